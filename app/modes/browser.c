/* The buttons of the saved modes, and the dialogs that rename and delete one. */
#include "modes/browser.h"

#include "common/dialog.h"
#include "common/emblem.h"

enum { ROW_GAP = 6, ICON_BUTTON_WIDTH = 52 };

void mode_browser_free(mode_browser *self)
{
    mode_list_free(&self->list);
    mode_file_free(&self->file);
}

const char *mode_button_id(ph_ui *ui, const char *prefix, const mode_entry *mode)
{
    return ph_print(ui, "%s.%.*s", prefix, (int)(strlen(mode->file) - strlen(".ini")), mode->file);
}

/* The file's name is shown only where it says more than the mode's name does. */
static const char *note_for(ph_ui *ui, const mode_entry *mode)
{
    char usual_file[MODE_FILE_NAME_SIZE];
    mode_file_name_for(mode->name, usual_file);
    if (!mode->game)
        return ph_tr(ui, "modes.broken");
    return ph_same(mode->file, usual_file) ? ph_game_title(ui, mode->game) : mode->file;
}

bool mode_button(ph_ui *ui, const char *id, const mode_entry *mode, const char *note, float width)
{
    bool pressed = ph_open_button(ui, id,
                                  &(ph_box){.look = PH_INSET,
                                            .row = true,
                                            .width = width,
                                            .height = MODE_BUTTON_HEIGHT,
                                            .gap = 8,
                                            .padding = 8});
    emblem_draw(ui, mode->game, 38);
    float room = width - 66;
    ph_color note_color = note ? PH_GOLD : mode->game ? PH_INK_DIM : PH_BAD;
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_shortened(ui, mode->name, 17, room), &(ph_text_style){17});
    ph_label(ui, ph_shortened(ui, note ? note : note_for(ui, mode), 13, room),
             &(ph_text_style){13, note_color});
    ph_close(ui);
    ph_close(ui);
    return pressed;
}

static void choose(mode_browser *self, const mode_entry *mode)
{
    self->chosen = *mode;
    self->chosen.file = ph_format(self->old_file, sizeof self->old_file, "%s", mode->file);
    ph_format(self->new_name, sizeof self->new_name, "%s", mode->name);
    mode_file_read(&self->file, self->list.director, mode->file);
}

bool mode_browser_row(mode_browser *self, ph_ui *ui, int index, const char *id, float width)
{
    const mode_entry *mode = mode_list_at(&self->list, index);
    ph_open(ui, &(ph_box){.row = true, .gap = ROW_GAP});
    bool pressed = mode_button(ui, id, mode, NULL, width - 2 * (ICON_BUTTON_WIDTH + ROW_GAP));
    if (ph_button(ui, mode_button_id(ui, "rename", mode),
                  &(ph_button_desc){.icon = PH_ICON_EDIT,
                                    .tip = ph_tr(ui, "dialog.rename"),
                                    .disabled = !mode->game})) {
        choose(self, mode);
        self->doing = MODE_RENAMING;
    }
    if (ph_button(ui, mode_button_id(ui, "delete", mode),
                  &(ph_button_desc){.icon = PH_ICON_TRASH, .tip = ph_tr(ui, "dialog.delete")})) {
        choose(self, mode);
        self->doing = MODE_DELETING;
    }
    ph_close(ui);
    return pressed;
}

static bool finish(mode_browser *self, ph_ui *ui, ph_write_outcome outcome)
{
    ph_director *director = self->list.director;
    if (outcome == PH_CHANGED_ELSEWHERE)
        ph_director_notify(director, ph_trf(ui, "modes.changed", self->chosen.name));
    self->doing = MODE_BROWSING;
    mode_list_read(&self->list, director);
    return outcome == PH_WRITTEN;
}

static bool ask_rename(mode_browser *self, ph_ui *ui)
{
    const char *name = self->new_name;
    const char *problem = NULL;
    if (name[strspn(name, " ")] == '\0')
        problem = "modes.rename.empty";
    else if (!ph_same(name, self->chosen.name) &&
             mode_list_has_name(&self->list, name, self->old_file))
        problem = "modes.rename.taken";

    dialog_open(ui, "modes.rename.title", NULL);
    ph_open(ui, &(ph_box){.width = 520, .align = PH_ALIGN_STRETCH});
    ph_text_box(ui, "dialog.name", self->new_name, sizeof self->new_name);
    ph_close(ui);
    ph_label(ui, ph_tr(ui, problem ? problem : "modes.rename.text"),
             &(ph_text_style){PH_SMALL, problem ? PH_BAD : PH_INK_DIM});
    dialog_answers(ui);
    if (dialog_cancel(ui, false))
        self->doing = MODE_BROWSING;
    bool agreed =
        dialog_button(ui, "rename", (ph_button_desc){.primary = true, .disabled = problem != NULL});
    dialog_close(ui);
    return agreed && finish(self, ui, mode_file_rename(&self->file, self->list.director, name));
}

/* Enter cancels, so one stray key deletes nothing. */
static bool ask_delete(mode_browser *self, ph_ui *ui)
{
    dialog_open(ui, "modes.delete.title", ph_trf(ui, "modes.delete.text", self->chosen.name));
    dialog_answers(ui);
    if (dialog_cancel(ui, true))
        self->doing = MODE_BROWSING;
    bool agreed = dialog_button(ui, "delete", (ph_button_desc){.icon = PH_ICON_TRASH});
    dialog_close(ui);
    if (!agreed || !finish(self, ui, mode_file_delete(&self->file, self->list.director)))
        return false;
    mode_file_free(&self->file);
    ph_director_notify(self->list.director, ph_trf(ui, "modes.deleted", self->chosen.name));
    return true;
}

bool mode_browser_dialog(mode_browser *self, ph_ui *ui)
{
    return self->doing == MODE_RENAMING ? ask_rename(self, ui) : ask_delete(self, ui);
}
