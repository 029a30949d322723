/* The Workshop scene: the tool bar, and the layout of the panels around the preview. */
#include "workshop/workshop.h"

#include "workshop/files.h"
#include "workshop/panel.h"
#include "workshop/problems.h"
#include "workshop/ufo/editor.h"

#include <playhouse/links.h>

#include <stdlib.h>

enum { MARGIN = 16, PANEL_WIDTH = 452, BAR_HEIGHT = 72, NARROW_BAR_HEIGHT = 132 };

/* ---- The tool bar ---- */

static void try_it(workshop *self)
{
    ph_error error;
    if (!ph_director_play(workshop_director(self),
                          &(ph_play_desc){self->editor->game, .rules = self->draft.rules}, &error))
        ph_warn("%s", error.message);
}

static void name_tools(workshop *self, ph_ui *ui)
{
    draft *work = &self->draft;
    if (workshop_icon_button(ui, "menu", PH_ICON_HOME, "escape", true))
        workshop_ask_for(self, WORKSHOP_LEAVE);
    if (ph_text_box(ui, "name", work->rules->name, sizeof work->rules->name))
        draft_commit(work, workshop_place(self), work->rules->name);
    if (workshop_icon_button(ui, "undo", PH_ICON_UNDO, "ctrl+z", draft_can_undo(work)))
        workshop_go_to(self, draft_undo(work));
    if (workshop_icon_button(ui, "redo", PH_ICON_REDO, "ctrl+y", draft_can_redo(work)))
        workshop_go_to(self, draft_redo(work));
}

static void file_tools(workshop *self, ph_ui *ui, bool grow)
{
    bool invalid = self->draft.error_count > 0;
    const char *tip = invalid ? ph_tr(ui, "workshop.fix_first") : NULL;
    const char *save = draft_unsaved(&self->draft) ? "workshop.save_unsaved" : "workshop.save";
    if (ph_button(ui, "open",
                  &(ph_button_desc){ph_tr(ui, "workshop.open"), .key = "ctrl+o", .grow = grow}))
        workshop_ask_for(self, WORKSHOP_OPEN);
    if (ph_button(ui, "save",
                  &(ph_button_desc){ph_tr(ui, save), .key = "ctrl+s", .tip = tip,
                                    .disabled = invalid, .grow = grow}))
        workshop_save(self, ui);
    if (workshop_icon_button(ui, "export", PH_ICON_DOWNLOAD, NULL, !invalid))
        workshop_export(self);
    if (workshop_icon_button(ui, "share", PH_ICON_SHARE, NULL, !invalid))
        ph_share_rules(workshop_director(self), self->editor->game, self->draft.rules);
    if (ph_button(ui, "try",
                  &(ph_button_desc){ph_tr(ui, "workshop.try"), PH_ICON_PLAY, "ctrl+enter", tip,
                                    .primary = true, .disabled = invalid, .grow = grow}))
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

/* ---- The scene ---- */

static void preview(workshop *self, ph_ui *ui, ph_margins covered)
{
    workshop_cover(self, covered);
    self->editor->paint(self, ui);
}

static void describe(ph_scene *scene, void *state, ph_ui *ui)
{
    workshop *self = state;
    ph_set_page(scene, "", ph_tr(ui, "menu.workshop"));
    if (self->first_mode)
        workshop_open_mode(self, ui, self->first_mode);
    ph_vec2 size = ph_ui_size(ui);
    if (ph_ui_narrow(ui) && size.y > size.x) {
        float top = NARROW_BAR_HEIGHT + MARGIN;
        float height = floorf(size.y - top - ph_min(size.x * 9 / 16, size.y / 4) - MARGIN);
        preview(self, ui, (ph_margins){.top = top / size.y, .bottom = (height + MARGIN) / size.y});
        workshop_panel(self, ui, &(ph_box){.anchor = PH_BOTTOM, .width = size.x, .height = height},
                       true);
        tool_bar(self, ui, size.x, true);
        workshop_problem_note(
            self, ui, (ph_box){.anchor = PH_BOTTOM, .offset.y = -height - 8, .width = size.x});
    } else {
        float width = size.x - PANEL_WIDTH - 3 * MARGIN;
        bool two_rows = width < 760;
        /* A phone on its side needs the whole panel for the fields. */
        bool is_short = ph_ui_low(ui);
        float top = (float)(two_rows ? NARROW_BAR_HEIGHT : BAR_HEIGHT) + MARGIN;
        preview(self, ui,
                (ph_margins){.left = (PANEL_WIDTH + MARGIN) / size.x, .top = top / size.y});
        workshop_panel(self, ui,
                       &(ph_box){.anchor = PH_LEFT, .width = PANEL_WIDTH, .height = size.y},
                       !is_short);
        tool_bar(self, ui, ph_min(width, 900), two_rows);
        ph_box corner = {.anchor = PH_BOTTOM_RIGHT,
                         .look = PH_PANEL,
                         .width = ph_min(width, 900),
                         .padding = 12};
        if (!workshop_problem_note(self, ui, corner) && is_short)
            workshop_help(self, ui, corner);
    }
    workshop_dialogs(self, ui);
}

static void load(ph_scene *scene, void *state)
{
    workshop *self = state;
    self->scene = scene;
    self->controller = &workshop_controller;
    if (!self->editor) {
        self->editor = &workshop_ufo;
        self->first_mode = "classic";
    }
    self->preview = ph_alloc(1, self->editor->preview_size);
    if (self->first_mode)
        workshop_open_mode(self, NULL, self->first_mode);
    else
        workshop_ask_for(self, WORKSHOP_IMPORT);
}

static void unload(ph_scene *scene, void *state)
{
    (void)scene;
    workshop *self = state;
    if (self->editor->unload)
        self->editor->unload(self);
    free(self->preview);
    draft_close(&self->draft);
    mode_file_free(&self->source);
    mode_file_free(&self->target);
    mode_file_free(&self->imported);
    mode_browser_free(&self->modes);
}

static void tick(ph_scene *scene, void *state)
{
    (void)scene;
    workshop *self = state;
    self->editor->tick(self);
}

static void click(ph_scene *scene, void *state, const ph_click *where)
{
    const workshop *self = state;
    if (self->editor->click)
        self->editor->click(scene, where);
}

/* A browser keeps F5 for reloading, so this key arrives only on the desktop. */
static void key(ph_scene *scene, void *state, const char *name)
{
    (void)scene;
    workshop *self = state;
    if (ph_same(name, "f5") && self->dialog == WORKSHOP_NO_DIALOG && self->draft.error_count == 0)
        try_it(self);
}

/* A browser asks the player itself, and does not tell us the answer. */
static bool may_close(ph_scene *scene, void *state)
{
    (void)scene;
    workshop *self = state;
    bool unsaved = draft_unsaved(&self->draft);
    if (unsaved && ph_quitting_makes_sense())
        workshop_ask_for(self, WORKSHOP_QUIT);
    return !unsaved;
}

static void open_file(ph_scene *scene, void *state, const char *path)
{
    (void)scene;
    workshop_import(state, path);
}

const ph_controller workshop_controller = {.size = sizeof(workshop),
                                           .load = load,
                                           .unload = unload,
                                           .tick = tick,
                                           .click = click,
                                           .key = key,
                                           .ui = describe,
                                           .may_close = may_close,
                                           .open_file = open_file};
