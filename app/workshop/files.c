/* Opening, saving and leaving, with the questions that keep work from being lost. */
#include "ufo/ufo.h"
#include "workshop/state.h"

#include <playhouse/exchange.h>

enum { DIALOG_WIDTH = 680 };

static ph_director *director_of(const workshop *self) { return ph_scene_director(self->scene); }

static void fail(workshop *self, const char *failure)
{
    self->failure = failure;
    self->dialog = WORKSHOP_FAILED;
    self->errand = WORKSHOP_STAY;
}

static void remember_file(workshop *self, const char *file)
{
    ph_format(self->file, sizeof self->file, "%s", file);
    ph_format(self->file_mode, sizeof self->file_mode, "%s", self->draft.rules->name);
}

/* ---- Opening ---- */

static void open_rules(workshop *self, ph_rules *rules, const char *file)
{
    if (!rules) {
        fail(self, "workshop.cannot_open");
        return;
    }
    draft_open(&self->draft, rules);
    remember_file(self, file);
    self->dialog = WORKSHOP_NO_DIALOG;
    memset(self->indexes, 0, sizeof self->indexes);
    workshop_go_to(self, (draft_place){ph_schema_section(rules->schema, "disc")});
}

void workshop_open_mode(workshop *self, ph_ui *ui, const char *mode)
{
    ph_rules *rules = ph_mode_rules(&ufo_game, mode, NULL);
    if (ui)
        ph_format(rules->name, sizeof rules->name, "%s",
                  ph_trf(ui, "workshop.copy_of", ph_mode_title(ui, &ufo_game, mode)));
    self->named = ui != NULL;
    open_rules(self, rules, "");
}

static void open_file(workshop *self, const char *file)
{
    open_rules(self, shelf_read(director_of(self), file, ufo_game.schema, &self->error), file);
}

/* ---- Errands ---- */

static void finish_errand(workshop *self)
{
    self->dialog = self->errand == WORKSHOP_OPEN ? WORKSHOP_OPENING : WORKSHOP_NO_DIALOG;
    if (self->errand == WORKSHOP_OPEN) {
        ph_listing_free(&self->saved);
        self->saved = shelf_list(director_of(self));
    } else if (self->errand == WORKSHOP_IMPORT) {
        open_rules(
            self, shelf_read_from(self->brought, self->brought, ufo_game.schema, &self->error), "");
    } else if (self->errand == WORKSHOP_LEAVE) {
        ph_director_pop(director_of(self));
    } else if (self->errand == WORKSHOP_QUIT) {
        ph_director_quit(director_of(self));
    }
    self->errand = WORKSHOP_STAY;
}

void workshop_run_errand(workshop *self, workshop_errand errand)
{
    self->errand = errand;
    /* The way to the dialog for opening has led past this question already. */
    bool asked = errand == WORKSHOP_IMPORT && self->dialog == WORKSHOP_OPENING;
    if (draft_unsaved(&self->draft) && !asked)
        self->dialog = WORKSHOP_ASKING_UNSAVED;
    else
        finish_errand(self);
}

/* ---- Saving ---- */

/* A mode goes back to its file for as long as it keeps its name. */
static void file_to_write(const workshop *self, char file[SHELF_FILE_SIZE])
{
    if (self->file[0] && ph_same(self->file_mode, self->draft.rules->name))
        ph_format(file, SHELF_FILE_SIZE, "%s", self->file);
    else
        shelf_file_for(self->draft.rules->name, file);
}

static void write_file(workshop *self, ph_ui *ui, const char *file)
{
    if (!shelf_write(director_of(self), file, self->draft.rules, &self->error)) {
        fail(self, "workshop.cannot_save");
        return;
    }
    draft_mark_saved(&self->draft);
    remember_file(self, file);
    ph_director_notify(director_of(self), ph_trf(ui, "workshop.saved", file));
    finish_errand(self);
}

void workshop_save(workshop *self, ph_ui *ui)
{
    char file[SHELF_FILE_SIZE];
    file_to_write(self, file);
    if (shelf_has(director_of(self), file))
        self->dialog = WORKSHOP_ASKING_REPLACE;
    else
        write_file(self, ui, file);
}

void workshop_export(workshop *self)
{
    char file[SHELF_FILE_SIZE];
    ph_buffer text = {0};
    shelf_file_for(self->draft.rules->name, file);
    ph_rules_print(self->draft.rules, true, &text);
    ph_offer_file(director_of(self), file, text.chars, (size_t)text.length);
    ph_buffer_free(&text);
}

/* Numbers the mode as well as its file, so that the menu tells the two apart. */
static void save_beside(workshop *self, ph_ui *ui)
{
    char *name = self->draft.rules->name;
    char stem[PH_NAME_SIZE - 12];
    char file[SHELF_FILE_SIZE];
    ph_format(stem, sizeof stem, "%s", name);
    int number = 2;
    do
        shelf_file_for(ph_format(name, PH_NAME_SIZE, "%s (%d)", stem, number++), file);
    while (shelf_has(director_of(self), file));
    workshop_edited(self, NULL);
    write_file(self, ui, file);
}

/* ---- Dialogs ---- */

static void open_dialog(ph_ui *ui, const char *title, const char *text)
{
    ph_open(ui, &(ph_box){.id = title, .look = PH_PANEL, .modal = true, .width = DIALOG_WIDTH});
    ph_label(ui, ph_tr(ui, title), &(ph_text_style){.size = PH_HEADING});
    if (text)
        ph_label(ui, text, &(ph_text_style){.color = PH_INK_DIM});
}

static bool answer(ph_ui *ui, const char *id, ph_button_desc button)
{
    button.label = ph_tr(ui, ph_print(ui, "workshop.%s", id));
    return ph_button(ui, ph_print(ui, "dialog.%s", id), &button);
}

static void way_out(workshop *self, ph_ui *ui, const char *id, bool primary)
{
    if (answer(ui, id, (ph_button_desc){.key = "escape", .primary = primary})) {
        self->dialog = WORKSHOP_NO_DIALOG;
        self->errand = WORKSHOP_STAY;
    }
}

static void ask_unsaved(workshop *self, ph_ui *ui)
{
    bool faulty = self->draft.fault_count > 0;
    open_dialog(ui, "workshop.unsaved",
                ph_trf(ui, faulty ? "workshop.unsaved.faulty" : "workshop.unsaved.text",
                       self->draft.rules->name));
    ph_open(ui, &(ph_box){.row = true});
    way_out(self, ui, "cancel", faulty);
    if (answer(ui, "discard", (ph_button_desc){0}))
        finish_errand(self);
    if (!faulty && answer(ui, "save", (ph_button_desc){.primary = true}))
        workshop_save(self, ui);
    ph_close(ui);
}

static void ask_replace(workshop *self, ph_ui *ui)
{
    char file[SHELF_FILE_SIZE];
    file_to_write(self, file);
    /* Enter replaces only the file that the draft came from. */
    bool own = ph_same(file, self->file);
    open_dialog(ui, "workshop.exists", ph_trf(ui, "workshop.exists.text", file));
    ph_open(ui, &(ph_box){.row = true});
    way_out(self, ui, "cancel", false);
    if (answer(ui, "keep_both", (ph_button_desc){.primary = !own}))
        save_beside(self, ui);
    if (answer(ui, "replace", (ph_button_desc){.primary = own}))
        write_file(self, ui, file);
    ph_close(ui);
}

static void open_group(ph_ui *ui, const char *title)
{
    ph_label(ui, ph_tr(ui, title), &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_open(ui, &(ph_box){.id = title, .row = true, .wrap = true, .scroll = true, .gap = 8});
}

static void offer_modes(workshop *self, ph_ui *ui)
{
    open_dialog(ui, "workshop.opening", NULL);
    open_group(ui, "workshop.built_in");
    for (const char *const *mode = ufo_game.modes; *mode; mode++)
        if (ph_button(ui, ph_print(ui, "mode.%s", *mode),
                      &(ph_button_desc){ph_mode_title(ui, &ufo_game, *mode)}))
            workshop_open_mode(self, ui, *mode);
    ph_close(ui);
    open_group(ui, "workshop.yours");
    for (int i = 0; i < self->saved.count; i++) {
        const char *file = self->saved.names[i];
        const char *stem = ph_print(ui, "%.*s", (int)(strlen(file) - strlen(".ini")), file);
        if (ph_button(ui, ph_print(ui, "file.%d", i),
                      &(ph_button_desc){ph_shortened(ui, stem, PH_BODY, 340)}))
            open_file(self, file);
    }
    if (self->saved.count == 0)
        ph_label(ui, ph_tr(ui, "workshop.none_yet"), &(ph_text_style){.color = PH_INK_DIM});
    ph_close(ui);
    ph_open(ui, &(ph_box){.row = true});
    way_out(self, ui, "cancel", false);
    if (answer(ui, "import", (ph_button_desc){.icon = PH_ICON_FOLDER}))
        ph_ask_for_file(director_of(self));
    ph_close(ui);
}

void workshop_dialogs(workshop *self, ph_ui *ui)
{
    switch (self->dialog) {
    case WORKSHOP_NO_DIALOG:
        return;
    case WORKSHOP_OPENING:
        offer_modes(self, ui);
        break;
    case WORKSHOP_ASKING_UNSAVED:
        ask_unsaved(self, ui);
        break;
    case WORKSHOP_ASKING_REPLACE:
        ask_replace(self, ui);
        break;
    case WORKSHOP_FAILED:
        open_dialog(ui, self->failure, self->error.message);
        way_out(self, ui, "ok", true);
        break;
    }
    ph_close(ui);
}
