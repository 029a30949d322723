/* The state of the Workshop, and the changes to it that all its parts make. */
#ifndef APP_WORKSHOP_EDITOR_H
#define APP_WORKSHOP_EDITOR_H

#include "modes/browser.h"
#include "workshop/draft.h"

#include <playhouse/camera.h>
#include <playhouse/inspector.h>

typedef enum workshop_dialog {
    WORKSHOP_NO_DIALOG,
    WORKSHOP_OPENING,
    WORKSHOP_ASKING_UNSAVED,
    WORKSHOP_ASKING_REPLACE
} workshop_dialog;

/* What the player asked for. It waits while a dialog asks about unsaved changes. */
typedef enum workshop_request {
    WORKSHOP_STAY,
    WORKSHOP_OPEN,
    WORKSHOP_IMPORT,
    WORKSHOP_LEAVE,
    WORKSHOP_QUIT
} workshop_request;

typedef struct workshop workshop;

/* What the Workshop needs to edit one game's rules. The game's schema gives the tabs and fields. */
typedef struct workshop_game {
    const ph_game *game;
    const char *strings;      /* the prefix of the keys for its sections and fields */
    size_t preview_size;      /* of its own state, which starts as zeros */
    const char *const *modes; /* to start from; default all of the game's */

    /* The rules have changed, or the panel has `moved` to another item. There may be errors. */
    void (*refresh)(workshop *self, bool moved);
    void (*tick)(workshop *self);
    /* Draws over the preview. */
    void (*paint)(workshop *self, ph_ui *ui);
    /* Says something about rules that have no errors, or returns false. */
    bool (*note)(workshop *self, ph_ui *ui, ph_box box);

    /* The rest are optional. */
    void (*fit)(workshop *self); /* the panels cover another part of the window */
    void (*click)(ph_scene *scene, const ph_click *click);
    void (*unload)(workshop *self);
    /* Makes a copy of a built-in mode the player's own. By default its names are translated. */
    void (*adopt)(ph_rules *rules, ph_ui *ui);
    /* Takes the place of ph_rules_add. */
    int (*add)(ph_rules *rules, ph_ui *ui, draft_place place);
    /* Whether the field means nothing in these rules. */
    bool (*hides)(const ph_rules *rules, const ph_field *field);
} workshop_game;

enum { WORKSHOP_MOST_SECTIONS = 32 };

/* A scene edits one game. To open another game's mode, a new scene takes its place. */
struct workshop {
    const workshop_game *editor;
    const char *first_mode; /* opened once the language is known, and then NULL */
    const ph_controller *controller;
    ph_scene *scene;
    void *preview;
    draft draft;
    mode_file source;       /* the file that the draft came from or was last saved to, if any */
    mode_file target;       /* the file that Save would replace, while the dialog asks about it */
    bool changed_elsewhere; /* another window or tab has written to `target` */
    mode_file imported;     /* a file that the player brought, until it is opened */

    const ph_section *section;           /* the list in the panel; NULL for the single sections */
    int indexes[WORKSHOP_MOST_SECTIONS]; /* the item last seen in each list */
    bool listing;                        /* the panel shows all the items' names */
    ph_inspector inspector;

    workshop_dialog dialog;
    workshop_request request;
    mode_browser modes;

    ph_margins covered;
};

static inline ph_director *workshop_director(const workshop *self)
{
    return ph_scene_director(self->scene);
}

/* The item that the panel shows. */
draft_place workshop_place(const workshop *self);
/* The key of a section's string, and the prefix of its fields' keys. */
const char *workshop_key(const workshop *self, ph_ui *ui, const ph_section *section);
bool workshop_shows(const workshop *self, const char *section);
void workshop_go_to(workshop *self, draft_place place);
/* Call after changing the rules; `member` is as for draft_commit. */
void workshop_edited(workshop *self, const void *member);
/* Says which edges of the window the panels cover, so that the preview fits between them. */
void workshop_cover(workshop *self, ph_margins covered);

#endif
