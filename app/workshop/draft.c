/* Keeps a copy of the rules for each undo step. */
#include "workshop/draft.h"

/* Huge rules keep fewer steps. */
enum { MOST_HISTORY_BYTES = 24 * 1024 * 1024 };

static void drop_steps_from(draft *self, int first)
{
    while (self->step_count > first)
        ph_rules_free(self->steps[--self->step_count].rules);
}

static void check(draft *self) { self->error_count = ph_rules_check(self->rules, &self->error, 1); }

static bool history_is_full(const draft *self)
{
    size_t bytes = 0;
    for (const ph_section *section = self->rules->schema->sections; section->name; section++)
        bytes += (size_t)ph_rules_count(self->rules, section) * section->item_size;
    return self->step_count == DRAFT_MOST_STEPS ||
           (self->step_count > 1 && bytes * (size_t)self->step_count > MOST_HISTORY_BYTES);
}

void draft_commit(draft *self, draft_place place, const void *member)
{
    bool continues = member && member == self->last_member;
    drop_steps_from(self, continues ? self->step : self->step + 1);
    while (history_is_full(self)) {
        ph_rules_free(self->steps[0].rules);
        memmove(self->steps, self->steps + 1, (size_t)--self->step_count * sizeof *self->steps);
    }
    self->step = self->step_count++;
    self->steps[self->step] =
        (struct draft_step){ph_rules_copy(self->rules), place, ++self->serials};
    self->last_member = member;
    check(self);
}

static draft_place take_step(draft *self, int direction)
{
    draft_place place = self->steps[self->step + (direction > 0)].place;
    self->step += direction;
    ph_rules_free(self->rules);
    self->rules = ph_rules_copy(self->steps[self->step].rules);
    self->last_member = NULL;
    check(self);
    return place;
}

draft_place draft_undo(draft *self) { return take_step(self, -1); }
draft_place draft_redo(draft *self) { return take_step(self, 1); }

void draft_mark_unsaved(draft *self) { self->saved_serial = 0; }

void draft_mark_saved(draft *self)
{
    self->saved_serial = self->steps[self->step].serial;
    self->last_member = NULL;
}

void draft_open(draft *self, ph_rules *rules)
{
    int serials = self->serials;
    draft_close(self);
    self->serials = serials;
    self->rules = rules;
    draft_commit(self, (draft_place){0}, NULL);
    draft_mark_saved(self);
}

void draft_close(draft *self)
{
    drop_steps_from(self, 0);
    ph_rules_free(self->rules);
    *self = (draft){0};
}
