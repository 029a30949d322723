/* Opening, saving and leaving, with the dialogs that keep work from being lost. */
#include "workshop/files.h"

#include "common/dialog.h"
#include "common/emblem.h"
#include "workshop/marks/editor.h"
#include "workshop/river/editor.h"
#include "workshop/ufo/editor.h"

#include <playhouse/exchange.h>

static const workshop_game *const editors[] = {&workshop_ufo, &workshop_river, &workshop_marks};

static void close_dialog(workshop *self)
{
    self->dialog = WORKSHOP_NO_DIALOG;
    self->request = WORKSHOP_STAY;
}

/* ---- Opening ---- */

/* NULL if the Workshop does not edit this game. */
static const workshop_game *editor_of(const ph_game *game)
{
    for (int i = 0; i < PH_COUNT(editors); i++)
        if (editors[i]->game == game)
            return editors[i];
    return NULL;
}

/* The new scene opens the built-in mode or, if that is NULL, the imported file. */
static void change_game(workshop *self, const workshop_game *editor, const char *mode)
{
    workshop next = {editor, mode};
    mode_file_move(&next.imported, &self->imported);
    ph_director_replace(workshop_director(self), self->controller, &next);
}

/* Shows the first list that has an item. */
static void open_rules(workshop *self, ph_rules *rules)
{
    draft_open(&self->draft, rules);
    memset(self->indexes, 0, sizeof self->indexes);
    const ph_section *list = rules->schema->sections;
    while (list->name && (!list->item_size || ph_rules_count(rules, list) == 0))
        list++;
    workshop_go_to(self, (draft_place){list});
}

/* A name such as "gunner-2" is looked up as "gunner", and keeps its number. */
static void translate_name(ph_rules *rules, ph_ui *ui, const ph_section *section, int index)
{
    const char *name = ph_rules_item(rules, section, index);
    int length = (int)strcspn(name, "0123456789");
    length -= length > 0 && name[length] != '\0';
    char key[2 * PH_NAME_SIZE];
    ph_format(key, sizeof key, "workshop.name.%.*s", length, name);
    for (char *space = strchr(key, ' '); space; space = strchr(space, ' '))
        *space = '_';
    if (ph_has_string(ui, key))
        ph_rules_rename(rules, section, index, ph_print(ui, "%s%s", ph_tr(ui, key), name + length),
                        NULL);
}

static void translate_names(ph_rules *rules, ph_ui *ui)
{
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        for (int i = 0; section->named && i < ph_rules_count(rules, section); i++)
            translate_name(rules, ui, section, i);
}

void workshop_open_mode(workshop *self, ph_ui *ui, const char *mode)
{
    const ph_game *game = self->editor->game;
    ph_rules *rules = ph_mode_rules(game, mode, NULL);
    if (ui) {
        const char *title = ph_mode_title(ui, game, mode);
        title += strncmp(title, "The ", 4) == 0 ? 4 : 0; /* not "My The Bridge" */
        ph_format(rules->name, sizeof rules->name, "%s", ph_trf(ui, "workshop.copy_of", title));
        (self->editor->adopt ? self->editor->adopt : translate_names)(rules, ui);
        self->first_mode = NULL;
    }
    mode_file_free(&self->source);
    open_rules(self, rules);
}

/* A file from elsewhere counts as saved only if the modes folder has the same rules. */
static void open_imported(workshop *self)
{
    if (self->imported.game != self->editor->game) {
        change_game(self, editor_of(self->imported.game), NULL);
        return;
    }
    mode_file *source = &self->source;
    mode_file_move(source, &self->imported);
    open_rules(self, ph_rules_copy(source->rules));
    self->first_mode = NULL;
    if (source->name[0])
        return;
    mode_list_read(&self->modes.list, workshop_director(self));
    const char *same = mode_list_find(&self->modes.list, source->rules);
    if (same)
        mode_file_read(source, workshop_director(self), same);
    else
        draft_mark_unsaved(&self->draft);
}

/* ---- Requests ---- */

static void carry_out_request(workshop *self)
{
    workshop_request request = self->request;
    close_dialog(self);
    if (request == WORKSHOP_OPEN) {
        mode_list_read(&self->modes.list, workshop_director(self));
        self->modes.doing = MODE_BROWSING;
        self->dialog = WORKSHOP_OPENING;
    } else if (request == WORKSHOP_IMPORT) {
        open_imported(self);
    } else if (request == WORKSHOP_LEAVE) {
        ph_director_pop(workshop_director(self));
    } else if (request == WORKSHOP_QUIT) {
        ph_director_quit(workshop_director(self));
    }
}

void workshop_ask_for(workshop *self, workshop_request request)
{
    self->request = request;
    /* On the way to the Open dialog, the player has answered this question already. */
    bool asked = request == WORKSHOP_IMPORT && self->dialog == WORKSHOP_OPENING;
    if (draft_unsaved(&self->draft) && !asked)
        self->dialog = WORKSHOP_ASKING_UNSAVED;
    else
        carry_out_request(self);
}

static void open_or_play(workshop *self, mode_file *file, const char *path)
{
    if (editor_of(file->game)) {
        mode_file_move(&self->imported, file);
        workshop_ask_for(self, WORKSHOP_IMPORT);
    } else {
        ph_play_file(workshop_director(self), path);
    }
    mode_file_free(file);
}

void workshop_import(workshop *self, const char *path)
{
    mode_file file = {0};
    mode_file_read_path(&file, workshop_director(self), path);
    open_or_play(self, &file, path);
}

static void open_saved(workshop *self, const char *name)
{
    char path[PH_PATH_SIZE];
    mode_file file = {0};
    mode_file_read(&file, workshop_director(self), name);
    open_or_play(self, &file, mode_file_path(workshop_director(self), name, path));
}

/* ---- Saving ---- */

static void finish_saving(workshop *self, ph_ui *ui)
{
    draft_mark_saved(&self->draft);
    ph_director_notify(workshop_director(self),
                       ph_trf(ui, "workshop.saved", self->draft.rules->name));
    carry_out_request(self);
}

/* A mode goes back to its file for as long as it keeps its name. */
static void read_target(workshop *self)
{
    const mode_file *source = &self->source;
    char name[MODE_FILE_NAME_SIZE];
    if (source->name[0] && source->rules && ph_same(source->rules->name, self->draft.rules->name))
        ph_format(name, sizeof name, "%s", source->name);
    else
        mode_file_name_for(self->draft.rules->name, name);
    mode_file_read(&self->target, workshop_director(self), name);
}

static void write_target(workshop *self, ph_ui *ui)
{
    const mode_file *model = self->target.readable ? &self->target : &self->source;
    switch (mode_file_write(&self->target, workshop_director(self), self->draft.rules, model)) {
    case PH_WRITTEN:
        mode_file_move(&self->source, &self->target);
        finish_saving(self, ui);
        break;
    case PH_CHANGED_ELSEWHERE: /* The player has not seen this version, so ask again. */
        read_target(self);
        self->changed_elsewhere = true;
        self->dialog = WORKSHOP_ASKING_REPLACE;
        break;
    default:
        close_dialog(self);
    }
}

static bool target_is_source(const workshop *self)
{
    return ph_same(self->target.name, self->source.name);
}

void workshop_save(workshop *self, ph_ui *ui)
{
    read_target(self);
    self->changed_elsewhere =
        target_is_source(self) && !mode_file_same_text(&self->target, &self->source);
    if (self->target.exists)
        self->dialog = WORKSHOP_ASKING_REPLACE;
    else
        write_target(self, ui);
}

static void keep_both(workshop *self, ph_ui *ui)
{
    mode_list_read(&self->modes.list, workshop_director(self));
    if (mode_list_add(&self->modes.list, self->draft.rules, &self->source, &self->source)) {
        workshop_edited(self, NULL); /* its name now has a number */
        finish_saving(self, ui);
    } else {
        close_dialog(self);
    }
}

void workshop_export(workshop *self)
{
    char name[MODE_FILE_NAME_SIZE];
    ph_buffer text = {0};
    mode_file_name_for(self->draft.rules->name, name);
    mode_file_print(&self->source, self->draft.rules, &text);
    ph_offer_file(workshop_director(self), name, text.chars, (size_t)text.length);
    ph_buffer_free(&text);
}

/* ---- Dialogs ---- */

static void ask_unsaved(workshop *self, ph_ui *ui)
{
    bool valid = self->draft.error_count == 0;
    dialog_open(ui, "workshop.unsaved",
                ph_trf(ui, valid ? "workshop.unsaved.text" : "workshop.unsaved.invalid",
                       self->draft.rules->name));
    dialog_answers(ui);
    if (dialog_cancel(ui, !valid))
        close_dialog(self);
    if (dialog_button(ui, "discard", (ph_button_desc){0}))
        carry_out_request(self);
    if (valid && dialog_button(ui, "save", (ph_button_desc){.primary = true}))
        workshop_save(self, ui);
    dialog_close(ui);
}

static void ask_replace(workshop *self, ph_ui *ui)
{
    const char *title = self->changed_elsewhere ? "workshop.changed" : "workshop.exists";
    /* Enter replaces only the version that the draft came from. */
    bool safe = target_is_source(self) && !self->changed_elsewhere;
    dialog_open(ui, title, ph_trf(ui, ph_print(ui, "%s.text", title), self->draft.rules->name));
    dialog_answers(ui);
    if (dialog_cancel(ui, false))
        close_dialog(self);
    if (dialog_button(ui, "keep_both", (ph_button_desc){.primary = !safe}))
        keep_both(self, ui);
    if (dialog_button(ui, "replace", (ph_button_desc){.primary = safe}))
        write_target(self, ui);
    dialog_close(ui);
}

/* The draft's own file was renamed or deleted. Unsaved changes stay, as a mode with no file. */
static void follow_source(workshop *self)
{
    const mode_file *renamed = &self->modes.file;
    if (renamed->game == self->editor->game && !draft_unsaved(&self->draft)) {
        mode_file_move(&self->source, &self->modes.file);
        open_rules(self, ph_rules_copy(self->source.rules));
    } else {
        self->source.name[0] = '\0';
        draft_mark_unsaved(&self->draft);
    }
}

static const ph_text_style heading = {18, PH_GOLD};

/* The buttons are "mode.NAME" for the first game, and "mode.GAME.NAME" for the others. */
static void offer_built_in(workshop *self, ph_ui *ui, const workshop_game *editor)
{
    const ph_game *game = editor->game;
    const char *prefix = editor == editors[0] ? "mode" : ph_print(ui, "mode.%s", game->id);
    ph_open(ui, &(ph_box){.row = true, .gap = 8, .padding = 2});
    emblem_draw(ui, game, 30);
    ph_label(ui, ph_game_title(ui, game), &heading);
    ph_close(ui);
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    for (const char *const *mode = editor->modes ? editor->modes : game->modes; *mode; mode++) {
        if (!ph_button(ui, ph_print(ui, "%s.%s", prefix, *mode),
                       &(ph_button_desc){ph_mode_title(ui, game, *mode), .grow = true}))
            continue;
        if (editor == self->editor)
            workshop_open_mode(self, ui, *mode);
        else
            change_game(self, editor, *mode);
        close_dialog(self);
    }
    ph_close(ui);
}

static void offer_modes(workshop *self, ph_ui *ui)
{
    dialog_open(ui, "workshop.opening", NULL);
    ph_open(ui,
            &(ph_box){"modes", .scroll = true, .align = PH_ALIGN_START, .gap = 8, .padding = 4});
    mode_list *list = &self->modes.list;
    float width = ph_min(ph_ui_size(ui).x - 20, DIALOG_WIDTH) - 48;
    if (list->files.count > 0)
        ph_label(ui, ph_tr(ui, "workshop.yours"), &heading);
    for (int i = 0; i < list->files.count; i++)
        if (mode_browser_row(&self->modes, ui, i, ph_print(ui, "file.%d", i), width))
            open_saved(self, list->files.names[i]);
    for (int i = 0; i < PH_COUNT(editors); i++)
        offer_built_in(self, ui, editors[i]);
    ph_close(ui);

    dialog_answers(ui);
    if (dialog_cancel(ui, false))
        close_dialog(self);
    if (dialog_button(ui, "import", (ph_button_desc){.icon = PH_ICON_FOLDER}))
        ph_ask_for_file(workshop_director(self));
    dialog_close(ui);
}

void workshop_dialogs(workshop *self, ph_ui *ui)
{
    mode_browser *modes = &self->modes;
    switch (self->dialog) {
    case WORKSHOP_NO_DIALOG:
        break;
    case WORKSHOP_OPENING:
        if (modes->doing == MODE_BROWSING)
            offer_modes(self, ui);
        else if (mode_browser_dialog(modes, ui) && ph_same(modes->old_file, self->source.name))
            follow_source(self);
        break;
    case WORKSHOP_ASKING_UNSAVED:
        ask_unsaved(self, ui);
        break;
    case WORKSHOP_ASKING_REPLACE:
        ask_replace(self, ui);
        break;
    }
}
