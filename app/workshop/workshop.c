/* The scene: the preview, the tool bar and the faults. */
#include "workshop/workshop.h"

#include "ufo/preview.h"
#include "ufo/ufo.h"
#include "workshop/state.h"

enum { MARGIN = 16, PANEL_WIDTH = 452, BAR_HEIGHT = 72, NARROW_BAR_HEIGHT = 132 };
/* In ticks. A launch waits for a slider to come to rest. */
enum { LAUNCH_AFTER_EDIT = 15, LAUNCH_AFTER_LAST = 20 };

static const char first_mode[] = "classic";

/* ---- The preview ---- */

static bool shows(const workshop *self, const char *section)
{
    return self->section && ph_same(self->section->name, section);
}

static void refresh_preview(workshop *self)
{
    const ufo_rules *rules = self->draft.rules->values;
    ufo_preview_field(self->scene, rules);
    ph_camera camera = *ph_scene_camera(self->scene);
    camera.covered = self->covered;
    ph_cut_to(self->scene, camera);
    const ufo_disc *disc =
        shows(self, "disc") ? &rules->discs.items[workshop_place(self).index] : NULL;
    ufo_preview_close_up(self->scene, disc, ph_v2(0, 0.55F), 0.36F);
    self->launch_in = LAUNCH_AFTER_EDIT;
    self->guides.dot_count = 0;
}

static void launch(workshop *self)
{
    const ufo_rules *rules = self->draft.rules->values;
    int index = workshop_place(self).index;
    if (shows(self, "disc"))
        ufo_preview_disc(self->scene, rules, index);
    else if (shows(self, "launcher"))
        ufo_preview_launcher(self->scene, rules, index);
    else if (shows(self, "ruler"))
        ufo_preview_trial(self->scene, rules, index);
    else
        ufo_preview_round(self->scene, rules, self->section ? index : rules->play.first_round - 1);
}

static void tick(ph_scene *scene, void *state)
{
    workshop *self = state;
    if (self->draft.fault_count > 0)
        return;
    if (self->launch_in == 0)
        guides_follow(&self->guides, scene);
    if (self->launch_in > 0 && --self->launch_in == 0)
        launch(self);
    else if (self->launch_in == 0 && ufo_preview_idle(scene))
        self->launch_in = LAUNCH_AFTER_LAST;
}

static void click(ph_scene *scene, void *state, const ph_click *where)
{
    (void)state;
    ufo_preview_click(scene, where);
}

void workshop_go_to(workshop *self, draft_place place)
{
    const ph_rules *rules = self->draft.rules;
    self->section = place.section && place.section->item_size ? place.section : NULL;
    if (self->section) {
        int last = ph_rules_count(rules, self->section) - 1;
        self->indexes[self->section - rules->schema->sections] = place.index > last ? last
                                                                 : place.index < 0  ? 0
                                                                                    : place.index;
    }
    self->listing = false;
    self->inspector = (ph_inspector){0};
    self->guides = (guides){0};
    refresh_preview(self);
}

void workshop_edited(workshop *self, const void *member)
{
    draft_commit(&self->draft, workshop_place(self), member);
    refresh_preview(self);
}

/* ---- The tool bar ---- */

static void try_it(workshop *self)
{
    ph_play_desc desc = {&ufo_game, .rules = self->draft.rules};
    if (!ph_director_play(ph_scene_director(self->scene), &desc, &self->error)) {
        self->failure = "workshop.cannot_play";
        self->dialog = WORKSHOP_FAILED;
    }
}

bool workshop_icon_button(ph_ui *ui, const char *id, ph_icon icon, const char *key, bool enabled)
{
    const char *tip = ph_tr(ui, ph_print(ui, "workshop.%s", id));
    return ph_button(ui, id,
                     &(ph_button_desc){.icon = icon, .key = key, .tip = tip, .disabled = !enabled});
}

static void name_tools(workshop *self, ph_ui *ui)
{
    draft *work = &self->draft;
    if (workshop_icon_button(ui, "menu", PH_ICON_HOME, "escape", true))
        workshop_run_errand(self, WORKSHOP_LEAVE);
    if (ph_text_box(ui, "name", work->rules->name, sizeof work->rules->name))
        draft_commit(work, workshop_place(self), work->rules->name);
    if (workshop_icon_button(ui, "undo", PH_ICON_UNDO, "ctrl+z", draft_can_undo(work)))
        workshop_go_to(self, draft_travel(work, -1));
    if (workshop_icon_button(ui, "redo", PH_ICON_REDO, "ctrl+y", draft_can_redo(work)))
        workshop_go_to(self, draft_travel(work, 1));
}

static void file_tools(workshop *self, ph_ui *ui, bool grow)
{
    bool faulty = self->draft.fault_count > 0;
    const char *mend = faulty ? ph_tr(ui, "workshop.mend_first") : NULL;
    const char *save = draft_unsaved(&self->draft) ? "workshop.save_unsaved" : "workshop.save";
    if (ph_button(ui, "open",
                  &(ph_button_desc){ph_tr(ui, "workshop.open"), .key = "ctrl+o", .grow = grow}))
        workshop_run_errand(self, WORKSHOP_OPEN);
    if (ph_button(ui, "save",
                  &(ph_button_desc){ph_tr(ui, save), .key = "ctrl+s", .tip = mend,
                                    .disabled = faulty, .grow = grow}))
        workshop_save(self, ui);
    if (workshop_icon_button(ui, "export", PH_ICON_DOWNLOAD, NULL, !faulty))
        workshop_export(self);
    if (ph_button(ui, "try",
                  &(ph_button_desc){ph_tr(ui, "workshop.try"), PH_ICON_PLAY, "f5", mend,
                                    .primary = true, .disabled = faulty, .grow = grow}))
        try_it(self);
}

static void tool_bar(workshop *self, ph_ui *ui, float width, bool two_rows)
{
    ph_open(ui, &(ph_box){.anchor = PH_TOP_RIGHT,
                          .look = PH_PANEL,
                          .width = width,
                          .align = PH_ALIGN_STRETCH,
                          .gap = 8,
                          .padding = 10});
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    name_tools(self, ui);
    if (two_rows) {
        ph_close(ui);
        ph_open(ui, &(ph_box){.row = true, .gap = 8});
    }
    file_tools(self, ui, two_rows);
    ph_close(ui);
    ph_close(ui);
}

/* ---- Faults ---- */

/* The checks speak English, so the faults that editing can cause have strings of their own. */
static const char *cause_of(ph_ui *ui, const ph_rules_fault *fault)
{
    const ph_field *field = fault->field;
    const char *key = !fault->section ? "workshop.fault.mode_name"
                      : !field        ? "workshop.fault.name"
                      : field->type == PH_SHARES
                          ? "workshop.fault.shares"
                          : ph_print(ui, "workshop.fault.%s.%s", fault->section->name, field->key);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : fault->cause;
}

static const char *place_of(workshop *self, ph_ui *ui, const ph_rules_fault *fault)
{
    if (!fault->section)
        return ph_tr(ui, "workshop.title");
    const char *item = workshop_item_title(self, ui, (draft_place){fault->section, fault->index});
    if (!fault->field)
        return item;
    const char *strings = ph_print(ui, "workshop.%s", fault->section->name);
    return ph_print(ui, "%s · %s", item, ph_field_label(ui, strings, fault->field));
}

/* Shows the first fault, as a button that leads to it. */
static void fault_note(workshop *self, ph_ui *ui, ph_box box)
{
    const draft *work = &self->draft;
    if (work->fault_count == 0)
        return;
    const ph_rules_fault *fault = &work->fault;
    box.look = PH_PANEL;
    box.align = PH_ALIGN_START;
    box.gap = 2;
    box.padding = 14;
    bool pressed = ph_open_button(ui, "fault", &box);
    const char *place = place_of(self, ui, fault);
    if (work->fault_count > 1)
        place = ph_trf(ui, "workshop.fault.more", place, ph_print(ui, "%d", work->fault_count - 1));
    ph_label(ui, place, &(ph_text_style){18, PH_BAD});
    ph_label(ui, cause_of(ui, fault), &(ph_text_style){.size = 18});
    ph_close(ui);
    if (pressed && fault->section)
        workshop_go_to(self, (draft_place){fault->section, fault->index});
}

/* ---- The scene ---- */

static void cover(workshop *self, ph_margins covered)
{
    if (covered.left != self->covered.left || covered.top != self->covered.top ||
        covered.bottom != self->covered.bottom) {
        self->covered = covered;
        refresh_preview(self);
    }
}

static void describe(ph_scene *scene, void *state, ph_ui *ui)
{
    (void)scene;
    workshop *self = state;
    if (!self->named)
        workshop_open_mode(self, ui, first_mode);
    const ufo_rules *rules = self->draft.rules->values;
    guides_paint(&self->guides, ui,
                 shows(self, "launcher") ? &rules->launchers.items[workshop_place(self).index]
                                         : NULL);
    ph_vec2 size = ph_ui_size(ui);
    if (ph_ui_narrow(ui) && size.y > size.x) {
        float top = NARROW_BAR_HEIGHT + MARGIN;
        float height = floorf(size.y - top - ph_min(size.x * 9 / 16, size.y / 4) - MARGIN);
        cover(self, (ph_margins){.top = top / size.y, .bottom = (height + MARGIN) / size.y});
        workshop_bench(self, ui, &(ph_box){.anchor = PH_BOTTOM, .width = size.x, .height = height});
        tool_bar(self, ui, size.x, true);
        fault_note(self, ui,
                   (ph_box){.anchor = PH_BOTTOM, .offset.y = -height - 8, .width = size.x});
    } else {
        float width = size.x - PANEL_WIDTH - 3 * MARGIN;
        bool two_rows = width < 760;
        float top = (float)(two_rows ? NARROW_BAR_HEIGHT : BAR_HEIGHT) + MARGIN;
        cover(self, (ph_margins){.left = (PANEL_WIDTH + MARGIN) / size.x, .top = top / size.y});
        workshop_bench(self, ui,
                       &(ph_box){.anchor = PH_LEFT, .width = PANEL_WIDTH, .height = size.y});
        tool_bar(self, ui, ph_min(width, 900), two_rows);
        fault_note(self, ui, (ph_box){.anchor = PH_BOTTOM_RIGHT, .width = ph_min(width, 900)});
    }
    workshop_dialogs(self, ui);
}

static void load(ph_scene *scene, void *state)
{
    workshop *self = state;
    self->scene = scene;
    workshop_open_mode(self, NULL, first_mode);
}

static void unload(ph_scene *scene, void *state)
{
    (void)scene;
    workshop *self = state;
    draft_close(&self->draft);
    ph_listing_free(&self->saved);
}

static bool may_close(ph_scene *scene, void *state)
{
    (void)scene;
    workshop *self = state;
    if (draft_unsaved(&self->draft))
        workshop_run_errand(self, WORKSHOP_QUIT);
    return !draft_unsaved(&self->draft);
}

static void open_file(ph_scene *scene, void *state, const char *path)
{
    (void)scene;
    workshop *self = state;
    ph_format(self->brought, sizeof self->brought, "%s", path);
    workshop_run_errand(self, WORKSHOP_IMPORT);
}

const ph_controller workshop_controller = {.size = sizeof(workshop),
                                           .load = load,
                                           .unload = unload,
                                           .tick = tick,
                                           .click = click,
                                           .ui = describe,
                                           .may_close = may_close,
                                           .open_file = open_file};
