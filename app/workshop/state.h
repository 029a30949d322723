/* What the parts of the Workshop share. */
#ifndef APP_WORKSHOP_STATE_H
#define APP_WORKSHOP_STATE_H

#include "workshop/draft.h"
#include "workshop/guides.h"
#include "workshop/shelf.h"

#include <playhouse/camera.h>
#include <playhouse/director.h>
#include <playhouse/inspector.h>

typedef enum workshop_dialog {
    WORKSHOP_NO_DIALOG,
    WORKSHOP_OPENING,
    WORKSHOP_ASKING_UNSAVED,
    WORKSHOP_ASKING_REPLACE,
    WORKSHOP_FAILED
} workshop_dialog;

/* What the player set out to do, which waits while unsaved edits are asked about. */
typedef enum workshop_errand {
    WORKSHOP_STAY,
    WORKSHOP_OPEN,
    WORKSHOP_IMPORT,
    WORKSHOP_LEAVE,
    WORKSHOP_QUIT
} workshop_errand;

enum { WORKSHOP_MOST_SECTIONS = 32 };

typedef struct workshop {
    ph_scene *scene;
    draft draft;
    bool named;                   /* false until the language is known */
    char file[SHELF_FILE_SIZE];   /* that the draft came from or went to, if any */
    char file_mode[PH_NAME_SIZE]; /* the name of the mode in that file */

    const ph_section *section;           /* the list on the bench; NULL for the single sections */
    int indexes[WORKSHOP_MOST_SECTIONS]; /* the item last seen in each list */
    bool listing;                        /* its items' names show in place of one's fields */
    ph_inspector inspector;

    workshop_dialog dialog;
    workshop_errand errand;
    ph_listing saved;           /* the files offered for opening */
    char brought[PH_PATH_SIZE]; /* the file to import */
    const char *failure;        /* a string key */
    ph_error error;

    int launch_in; /* ticks; 0 while discs are flying */
    ph_margins covered;
    guides guides;
} workshop;

static inline draft_place workshop_place(const workshop *self)
{
    const ph_section *sections = self->draft.rules->schema->sections;
    return (draft_place){self->section,
                         self->section ? self->indexes[self->section - sections] : 0};
}

/* workshop.c */
void workshop_go_to(workshop *self, draft_place place);
/* Call after changing the rules; `member` is as for draft_commit. */
void workshop_edited(workshop *self, const void *member);
/* Its tip is the string "workshop.ID". */
bool workshop_icon_button(ph_ui *ui, const char *id, ph_icon icon, const char *key, bool enabled);

/* bench.c: the panel of tabs and fields. */
void workshop_bench(workshop *self, ph_ui *ui, const ph_box *panel);
/* What the item is called: "Disc white", "Round 2". */
const char *workshop_item_title(workshop *self, ph_ui *ui, draft_place place);

/* files.c: opening, saving and leaving, and their dialogs. */
/* Starts from a built-in mode; without `ui`, the copy is named later. */
void workshop_open_mode(workshop *self, ph_ui *ui, const char *mode);
void workshop_save(workshop *self, ph_ui *ui);
void workshop_export(workshop *self);
void workshop_run_errand(workshop *self, workshop_errand errand);
void workshop_dialogs(workshop *self, ph_ui *ui);

#endif
