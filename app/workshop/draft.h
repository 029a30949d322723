/* Rules that are being edited, with their errors and the steps that can be undone. */
#ifndef APP_WORKSHOP_DRAFT_H
#define APP_WORKSHOP_DRAFT_H

#include <playhouse/rules.h>

enum { DRAFT_MOST_STEPS = 200 };

/* One item of one section. */
typedef struct draft_place {
    const ph_section *section;
    int index;
} draft_place;

typedef struct draft {
    ph_rules *rules;      /* change these, then call draft_commit */
    ph_rules_fault error; /* the first */
    int error_count;

    struct draft_step {
        ph_rules *rules;
        draft_place place; /* where the change that led here was made */
        int serial;
    } steps[DRAFT_MOST_STEPS];
    int step, step_count;
    int serials, saved_serial;
    const void *last_member;
} draft;

/* Replaces the draft with these rules, which it then owns. A draft starts as {0}. */
void draft_open(draft *self, ph_rules *rules);
void draft_close(draft *self);

/* Records the changes as one undo step. Several changes in a row to the same `member` make one
 * step, as when a slider is dragged. With a NULL member, the change is always a new step. */
void draft_commit(draft *self, draft_place place, const void *member);
/* These return where the change was. */
draft_place draft_undo(draft *self);
draft_place draft_redo(draft *self);
void draft_mark_saved(draft *self);
/* Says that no step is saved anywhere. */
void draft_mark_unsaved(draft *self);

static inline bool draft_can_undo(const draft *self) { return self->step > 0; }
static inline bool draft_can_redo(const draft *self) { return self->step + 1 < self->step_count; }
/* Each step has another. It is 0 only before a draft is opened. */
static inline int draft_serial(const draft *self) { return self->steps[self->step].serial; }
static inline bool draft_unsaved(const draft *self)
{
    return draft_serial(self) != self->saved_serial;
}

#endif
