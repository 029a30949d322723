/* Rules that are being edited, with their faults and the steps that can be undone. */
#ifndef APP_WORKSHOP_DRAFT_H
#define APP_WORKSHOP_DRAFT_H

#include <playhouse/rules.h>

enum { DRAFT_MOST_STEPS = 200 };

/* Which item is on the bench. */
typedef struct draft_place {
    const ph_section *section;
    int index;
} draft_place;

typedef struct draft {
    ph_rules *rules;      /* change these, then call draft_commit */
    ph_rules_fault fault; /* the first */
    int fault_count;

    struct draft_step {
        ph_rules *rules;
        draft_place place; /* where the change that led here was made */
        int serial;
    } steps[DRAFT_MOST_STEPS];
    int step, step_count;
    int serials, saved_serial;
    const void *last_member;
} draft;

/* Takes the rules over, in place of all that the draft had. It starts from {0}. */
void draft_open(draft *self, ph_rules *rules);
void draft_close(draft *self);

/* Makes a step of the changes. Those to one member in a row make one step, as when a slider is
 * dragged; with NULL, the step stands alone. */
void draft_commit(draft *self, draft_place place, const void *member);
/* Undoes with -1 and redoes with 1. Returns where the change was. */
draft_place draft_travel(draft *self, int direction);
void draft_mark_saved(draft *self);

static inline bool draft_can_undo(const draft *self) { return self->step > 0; }
static inline bool draft_can_redo(const draft *self) { return self->step + 1 < self->step_count; }
static inline bool draft_unsaved(const draft *self)
{
    return self->steps[self->step].serial != self->saved_serial;
}

#endif
