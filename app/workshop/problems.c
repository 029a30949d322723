/* Says what is wrong with the rules, in the player's language. */
#include "workshop/problems.h"

#include "workshop/panel.h"

/* The errors that editing can cause have strings of their own, which say what to do. */
static const char *cause_of(ph_ui *ui, const ph_rules_fault *error)
{
    const ph_field *field = error->field;
    const char *key = !error->section ? "workshop.error.mode_name"
                      : !field        ? "workshop.error.name"
                      : field->type == PH_SHARES
                          ? "workshop.error.shares"
                          : ph_print(ui, "workshop.error.%s.%s", error->section->name, field->key);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : ph_tr_errors(ui, error->cause);
}

static const char *place_of(workshop *self, ph_ui *ui, const ph_rules_fault *error)
{
    if (!error->section)
        return ph_tr(ui, "workshop.title");
    const char *item = workshop_item_title(self, ui, (draft_place){error->section, error->index});
    if (!error->field)
        return item;
    const char *strings = ph_print(ui, "workshop.%s", error->section->name);
    return ph_print(ui, "%s · %s", item, ph_field_label(ui, strings, error->field));
}

static bool note(ph_ui *ui, const char *id, ph_box box, ph_color color, const char *title,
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
    if (note(ui, "fault", box, PH_BAD, place, cause_of(ui, error)) && error->section)
        workshop_go_to(self, (draft_place){error->section, error->index});
}

static void unreachable_note(workshop *self, ph_ui *ui, ph_box box)
{
    workshop_unreachable score = self->unreachable;
    bool is_pass_mark = score.round >= 0;
    const char *text =
        ph_trf(ui, is_pass_mark ? "workshop.unreachable.round" : "workshop.unreachable.game",
               ph_print(ui, "%d", score.needed), ph_print(ui, "%d", score.highest),
               ph_print(ui, "%d", score.round + 1));
    const ph_section *section =
        ph_schema_section(self->draft.rules->schema, is_pass_mark ? "round" : "play");
    if (note(ui, "unreachable", box, PH_GOLD, ph_tr(ui, "workshop.unreachable"), text))
        workshop_go_to(self, (draft_place){section, score.round});
}

bool workshop_problem_note(workshop *self, ph_ui *ui, ph_box box)
{
    if (self->draft.error_count > 0)
        error_note(self, ui, box);
    else if (self->unreachable.needed > 0)
        unreachable_note(self, ui, box);
    else
        return false;
    return true;
}
