/* Says what is wrong with the rules, in the player's language. */
#include "workshop/problems.h"

#include "workshop/panel.h"

/* The errors that editing can cause have strings of their own, which say what to do. */
static const char *key_of(workshop *self, ph_ui *ui, const ph_rules_fault *error)
{
    const ph_field *field = error->field;
    if (!error->section || !field)
        return error->section ? "workshop.error.name" : "workshop.error.mode_name";
    if (field->type == PH_SHARES && ph_field_has_weights(field))
        return "workshop.error.shares";
    const void *item = ph_rules_item(self->draft.rules, error->section, error->index);
    if (field->type == PH_SHARES && !field->initial &&
        ((const ph_shares *)ph_field_in(field, item))->count == 0)
        return "workshop.error.names";
    return ph_print(ui, "%s.error.%s.%s", self->editor->strings, error->section->name, field->key);
}

static const char *cause_of(workshop *self, ph_ui *ui, const ph_rules_fault *error)
{
    const char *key = key_of(self, ui, error);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : ph_tr_errors(ui, error->cause);
}

static const char *place_of(workshop *self, ph_ui *ui, const ph_rules_fault *error)
{
    if (!error->section)
        return ph_tr(ui, "workshop.title");
    const char *item = workshop_item_title(self, ui, (draft_place){error->section, error->index});
    if (!error->field)
        return item;
    const char *strings = workshop_key(self, ui, error->section);
    return ph_print(ui, "%s · %s", item, ph_field_label(ui, strings, error->field));
}

bool workshop_note(ph_ui *ui, const char *id, ph_box box, ph_color color, const char *title,
                   const char *text)
{
    box.look = PH_PANEL;
    box.align = PH_ALIGN_START;
    box.gap = 2;
    box.padding = 14;
    bool pressed = ph_open_button(ui, id, &box);
    ph_label(ui, title, &(ph_text_style){18, color});
    ph_label(ui, text, &(ph_text_style){.size = 18});
    ph_close(ui);
    return pressed;
}

static void error_note(workshop *self, ph_ui *ui, ph_box box)
{
    const ph_rules_fault *error = &self->draft.error;
    const char *place = place_of(self, ui, error);
    int more = self->draft.error_count - 1;
    if (more > 0)
        place = ph_trf(ui, "workshop.error.more", place, ph_print(ui, "%d", more));
    if (workshop_note(ui, "fault", box, PH_BAD, place, cause_of(self, ui, error)) && error->section)
        workshop_go_to(self, (draft_place){error->section, error->index});
}

bool workshop_problem_note(workshop *self, ph_ui *ui, ph_box box)
{
    if (self->draft.error_count == 0)
        return self->editor->note(self, ui, box);
    error_note(self, ui, box);
    return true;
}
