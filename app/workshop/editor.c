/* Moves between items, records edits, and keeps the preview up to date. */
#include "workshop/editor.h"

draft_place workshop_place(const workshop *self)
{
    const ph_section *sections = self->draft.rules->schema->sections;
    return (draft_place){self->section,
                         self->section ? self->indexes[self->section - sections] : 0};
}

const char *workshop_key(const workshop *self, ph_ui *ui, const ph_section *section)
{
    return ph_print(ui, "%s.%s", self->editor->strings, section->name);
}

bool workshop_shows(const workshop *self, const char *section)
{
    return self->section && ph_same(self->section->name, section);
}

void workshop_go_to(workshop *self, draft_place place)
{
    const ph_rules *rules = self->draft.rules;
    self->section = place.section && place.section->item_size ? place.section : NULL;
    if (self->section) {
        int last = ph_rules_count(rules, self->section) - 1;
        int index = ph_min_int(place.index, last);
        self->indexes[self->section - rules->schema->sections] = ph_max_int(index, 0);
    }
    self->listing = false;
    self->inspector = (ph_inspector){0};
    self->editor->refresh(self, true);
}

void workshop_edited(workshop *self, const void *member)
{
    draft_commit(&self->draft, workshop_place(self), member);
    self->editor->refresh(self, false);
}

void workshop_cover(workshop *self, ph_margins covered)
{
    if (covered.left != self->covered.left || covered.top != self->covered.top ||
        covered.bottom != self->covered.bottom) {
        self->covered = covered;
        if (self->editor->fit)
            self->editor->fit(self);
    }
}
