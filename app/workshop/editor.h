/* The state of the Workshop, and the changes to it that all its parts make. */
#ifndef APP_WORKSHOP_EDITOR_H
#define APP_WORKSHOP_EDITOR_H

#include "modes/browser.h"
#include "workshop/draft.h"
#include "workshop/guides.h"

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

/* A score that the rules ask for, and that no run can reach. */
typedef struct workshop_unreachable {
    int needed, highest; /* `needed` is 0 if there is no such score */
    int round;           /* whose pass mark it is, from 0; -1 for the score to win */
} workshop_unreachable;

enum { WORKSHOP_MOST_SECTIONS = 32 };

typedef struct workshop {
    ph_scene *scene;
    draft draft;
    workshop_unreachable unreachable;
    bool named;             /* false until the language is known */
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

    int launch_in; /* ticks until the preview launches; 0 while discs are flying */
    ph_margins covered;
    guides guides;
} workshop;

static inline ph_director *workshop_director(const workshop *self)
{
    return ph_scene_director(self->scene);
}

/* The item that the panel shows. */
draft_place workshop_place(const workshop *self);
bool workshop_shows(const workshop *self, const char *section);
void workshop_go_to(workshop *self, draft_place place);
/* Call after changing the rules; `member` is as for draft_commit. */
void workshop_edited(workshop *self, const void *member);
/* Says which edges of the window the panels cover, so that the preview fits between them. */
void workshop_cover(workshop *self, ph_margins covered);
/* Call every tick. It launches the next disc once the last has gone. */
void workshop_run_preview(workshop *self);

#endif
