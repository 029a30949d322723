/* The panel: a tab for each of the schema's lists and one for its single sections, and under them
 * the fields of one item. Nothing here depends on the game. */
#include "workshop/panel.h"

bool workshop_icon_button(ph_ui *ui, const char *id, ph_icon icon, const char *key, bool enabled)
{
    const char *tip = ph_tr(ui, ph_print(ui, "workshop.%s", id));
    return ph_button(ui, id,
                     &(ph_button_desc){.icon = icon, .key = key, .tip = tip, .disabled = !enabled});
}

static const char *string_of(const workshop *self, ph_ui *ui, const ph_section *section,
                             const char *ending)
{
    const char *key = ph_print(ui, "%s%s", workshop_key(self, ui, section), ending);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : section->name;
}

const char *workshop_item_title(workshop *self, ph_ui *ui, draft_place place)
{
    if (!place.section->item_size || place.index < 0)
        return string_of(self, ui, place.section, "");
    const char *name = ph_print(ui, "%d", place.index + 1);
    if (place.section->named)
        name = ph_shortened(ui, ph_rules_item(self->draft.rules, place.section, place.index),
                            PH_BODY, 200);
    return ph_trf(ui, ph_print(ui, "%s.item", workshop_key(self, ui, place.section)), name);
}

static void tabs(workshop *self, ph_ui *ui)
{
    const ph_section *sections = self->draft.rules->schema->sections;
    const ph_section *lists[WORKSHOP_MOST_SECTIONS + 1] = {0};
    const char *labels[WORKSHOP_MOST_SECTIONS + 1];
    int count = 0;
    for (const ph_section *section = sections; section->name; section++) {
        if (section->item_size) {
            lists[count] = section;
            labels[count++] = string_of(self, ui, section, "");
        }
    }
    labels[count++] = ph_tr(ui, "workshop.singles");
    int tab = 0;
    while (lists[tab] != self->section)
        tab++;
    if (ph_choice(ui, "tab", &tab, labels, count))
        workshop_go_to(
            self, (draft_place){lists[tab], lists[tab] ? self->indexes[lists[tab] - sections] : 0});
}

static void item_bar(workshop *self, ph_ui *ui)
{
    ph_rules *rules = self->draft.rules;
    const ph_section *section = self->section;
    int index = workshop_place(self).index;
    int count = ph_rules_count(rules, section);
    ph_open(ui, &(ph_box){.row = true, .gap = 6});
    int step = -workshop_icon_button(ui, "previous", PH_ICON_BACK, "ctrl+left", count > 1);
    if (ph_button(ui, "list",
                  &(ph_button_desc){ph_print(ui, "%d / %d", index + (count > 0), count),
                                    .tip = ph_tr(ui, "workshop.list"), .selected = self->listing,
                                    .disabled = count == 0, .grow = true}))
        self->listing = !self->listing;
    step += workshop_icon_button(ui, "following", PH_ICON_NEXT, "ctrl+right", count > 1);
    bool add =
        workshop_icon_button(ui, "add", PH_ICON_PLUS, "ctrl+d", count < ph_section_most(section));
    bool remove = workshop_icon_button(ui, "remove", PH_ICON_MINUS, NULL, count > section->least);
    ph_close(ui);

    if (add)
        index = self->editor->add ? self->editor->add(rules, ui, workshop_place(self))
                                  : ph_rules_add(rules, section, index);
    if (remove)
        ph_rules_remove(rules, section, index);
    if (step && count > 1)
        index = (index + step + count) % count;
    if (step || add || remove)
        workshop_go_to(self, (draft_place){section, index});
    if (add || remove)
        workshop_edited(self, NULL);
}

static void inspect(workshop *self, ph_ui *ui, draft_place place, const ph_field *fields)
{
    const workshop_game *editor = self->editor;
    ph_inspect_desc desc = {place.section->name,
                            fields,
                            ph_rules_item(self->draft.rules, place.section, place.index),
                            workshop_key(self, ui, place.section),
                            self->draft.rules,
                            editor->hides};
    const ph_field *changed = ph_inspect(ui, &self->inspector, &desc);
    if (changed)
        workshop_edited(self, ph_field_in(changed, desc.object));
}

static void order_buttons(workshop *self, ph_ui *ui, draft_place place)
{
    int last = ph_rules_count(self->draft.rules, place.section) - 1;
    ph_open(ui, &(ph_box){.row = true, .gap = 6});
    int step = -ph_button(ui, "earlier",
                          &(ph_button_desc){ph_tr(ui, "workshop.earlier"),
                                            .disabled = place.index == 0, .grow = true});
    step += ph_button(ui, "later",
                      &(ph_button_desc){ph_tr(ui, "workshop.later"),
                                        .disabled = place.index == last, .grow = true});
    ph_close(ui);
    if (step) {
        ph_rules_swap(self->draft.rules, place.section, place.index, place.index + step);
        workshop_go_to(self, (draft_place){place.section, place.index + step});
        workshop_edited(self, NULL);
    }
}

static void item_fields(workshop *self, ph_ui *ui)
{
    static const ph_field name[] = {{"name", PH_TEXT, .size = PH_NAME_SIZE}, {0}};
    draft_place place = workshop_place(self);
    if (place.section->named)
        inspect(self, ui, place, name);
    inspect(self, ui, place, place.section->fields);
    /* The order matters only for items that have no name. */
    if (!place.section->named && ph_rules_count(self->draft.rules, place.section) > 1)
        order_buttons(self, ui, place);
}

static void item_list(workshop *self, ph_ui *ui)
{
    draft_place place = workshop_place(self);
    const ph_section *section = place.section;
    ph_names names = {section->named ? ph_rules_item(self->draft.rules, section, 0) : NULL,
                      section->item_size, ph_rules_count(self->draft.rules, section)};
    place.index =
        ph_inspect_names(ui, &self->inspector, "item", &names, &(ph_shares){1, {{place.index}}});
    if (place.index >= 0)
        workshop_go_to(self, place);
}

static void single_sections(workshop *self, ph_ui *ui)
{
    for (const ph_section *section = self->draft.rules->schema->sections; section->name;
         section++) {
        if (!section->item_size) {
            ph_label(ui, string_of(self, ui, section, ""),
                     &(ph_text_style){22, PH_GOLD, PH_ALIGN_START});
            inspect(self, ui, (draft_place){section}, section->fields);
        }
    }
}

void workshop_panel(workshop *self, ph_ui *ui, const ph_box *panel, bool with_help)
{
    ph_box box = *panel;
    box.look = PH_PANEL;
    box.align = PH_ALIGN_STRETCH;
    box.gap = 6;
    box.padding = 10;
    ph_open(ui, &box);
    tabs(self, ui);
    if (self->section)
        item_bar(self, ui);

    /* Each page keeps its own scroll position. */
    const char *page = self->listing ? "list" : self->section ? self->section->name : "singles";
    ph_open(ui, &(ph_box){.id = ph_print(ui, "page.%s", page),
                          .grow = true,
                          .scroll = true,
                          .align = PH_ALIGN_STRETCH,
                          .gap = 6,
                          .padding = 4});
    if (!self->section)
        single_sections(self, ui);
    else if (ph_rules_count(self->draft.rules, self->section) == 0)
        ph_label(ui, ph_tr(ui, "workshop.empty"), &(ph_text_style){.color = PH_INK_DIM});
    else if (self->listing)
        item_list(self, ui);
    else
        item_fields(self, ui);
    ph_close(ui);

    if (with_help)
        workshop_help(self, ui, (ph_box){.look = PH_INSET, .height = 58, .padding = 7});
    ph_close(ui);
}

void workshop_help(workshop *self, ph_ui *ui, ph_box box)
{
    const char *help = ph_inspector_help(ui, &self->inspector);
    if (!*help)
        help = self->section ? string_of(self, ui, self->section, ".about")
                             : ph_tr(ui, "workshop.singles.about");
    box.align = PH_ALIGN_START;
    ph_open(ui, &box);
    ph_label(ui, help, &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_close(ui);
}
