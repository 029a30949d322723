/* Saves a backup, asks before restoring one, and says what came in. */
#include "shell/screens/backup_screen.h"

#include "core/require.h"
#include "platform/platform.h"
#include "shell/director/director.h"
#include "shell/save/files.h"
#include "shell/save/restore.h"

#include <playhouse/exchange.h>

enum { WIDTH = 520 };

static const double step_seconds = 0.03;
/* A browser needs a moment to move replays out of its small storage, before more can go in. */
static const double patience_seconds = 3;

typedef struct backup_screen {
    enum { OFFERING, ADVISING, ASKING, RESTORING, RESTORED, STOPPED } stage;
    ph_backup backup;
    ph_restore restore;
    double stepped_at, advanced_at;
} backup_screen;

void ph_offer_backup(ph_director *director)
{
    PH_REQUIRE(director, );
    const ph_game *const *games = director->desc.games;
    ph_error error;
    ph_buffer text = {0};
    ph_flush_player_data(director);
    /* Data that can only be read still needs a backup, so the lock may fail. */
    int lock = ph_save_lock(&director->save, NULL);
    int left_out = ph_backup_print(&director->save, games, PH_BACKUP_MAX_BYTES, &text, &error);
    ph_unlock_file(lock);
    if (left_out < 0) {
        ph_director_warn(director, "backup.failed", "", error.message);
    } else {
        char date[16];
        char name[PH_SAVE_NAME_SIZE];
        strftime(date, sizeof date, "%Y%m%d", localtime(&(time_t){time(NULL)}));
        ph_format(name, sizeof name, "%s-%s.backup",
                  games && games[0] && !games[1] ? games[0]->id : "playhouse", date);
        ph_offer_file(director, name, text.chars, (size_t)text.length);
    }
    if (left_out > 0)
        ph_director_warn(director, "backup.left_out", ph_print(director->ui, "%d", left_out), "");
    ph_buffer_free(&text);
}

static void restore_more(backup_screen *self, ph_director *director)
{
    ph_restore *restore = &self->restore;
    ph_error error;
    int done = restore->done;
    int settings = restore->added[PH_DATA_SETTINGS];
    bool going = ph_restore_step(restore, step_seconds, &error);
    if (restore->added[PH_DATA_SETTINGS] > settings) {
        director->desc.settings = director->saved_settings.defaults;
        ph_settings_load(&director->save, &director->saved_settings, &director->desc.settings);
    }
    if (restore->done > done)
        self->advanced_at = director->now;
    if (going && ph_restore_is_done(restore)) {
        self->stage = RESTORED;
    } else if (!going && director->now > self->advanced_at + patience_seconds) {
        ph_director_cannot_save(director, &error);
        self->stage = STOPPED;
    }
}

/* Several ticks may come before a frame, and one step is enough for them all. */
static void tick(ph_scene *scene, void *state)
{
    backup_screen *self = state;
    ph_director *director = ph_scene_director(scene);
    if (self->stage == RESTORING && (director->desc.stepped || director->now > self->stepped_at))
        restore_more(self, director);
    self->stepped_at = director->now;
}

/* Returns whether any is above 0. */
static bool list_amounts(ph_ui *ui, const int amounts[PH_DATA_KINDS])
{
    bool any = false;
    for (int kind = 0; kind < PH_DATA_KINDS; kind++) {
        if (amounts[kind] == 0)
            continue;
        if (!any)
            ph_open(ui, &(ph_box){.look = PH_INSET, .gap = 4, .align = PH_ALIGN_STRETCH});
        any = true;
        ph_open(ui, &(ph_box){.row = true, .width = 300});
        ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
        ph_label(ui, ph_tr(ui, ph_print(ui, "backup.kind.%d", kind)), NULL);
        ph_close(ui);
        ph_label(ui, ph_print(ui, "%d", amounts[kind]), &(ph_text_style){.color = PH_GOLD});
        ph_close(ui);
    }
    if (any)
        ph_close(ui);
    return any;
}

static bool button(ph_ui *ui, const char *id, ph_icon icon, bool primary)
{
    return ph_button(ui, id,
                     &(ph_button_desc){ph_tr(ui, id), icon, .primary = primary, .grow = true});
}

static void describe(ph_scene *scene, void *state, ph_ui *ui)
{
    static const char *const stages[] = {"offer", "advice", "ask", "ask", "done", "stopped"};
    backup_screen *self = state;
    ph_director *director = ph_scene_director(scene);
    const ph_text_style body = {18};
    const char *key = ph_print(ui, "backup.%s", stages[self->stage]);
    ph_open(ui, &(ph_box){"backup", .look = PH_PANEL, .modal = true, .width = WIDTH, .gap = 16,
                          .hides_world = true});
    ph_label(ui, ph_tr(ui, key), &(ph_text_style){30});
    ph_open(ui, &(ph_box){"backup.body", .scroll = true, .gap = 14});
    ph_label(ui, ph_tr(ui, ph_print(ui, "%s.text", key)), &body);
    if (self->stage >= ASKING &&
        !list_amounts(ui, self->stage > RESTORING ? self->restore.added : self->backup.holds))
        ph_label(ui, ph_tr(ui, "backup.nothing"), &(ph_text_style){.color = PH_GOLD});
    ph_close(ui);
    if (self->stage == RESTORING) {
        ph_meter(ui, (float)self->restore.done / (float)(self->backup.count + 1), PH_GOLD);
        ph_close(ui);
        return;
    }
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = WIDTH});
    if (ph_button(ui, "close",
                  &(ph_button_desc){ph_tr(ui, self->stage == ASKING ? "back" : "close"),
                                    .key = "escape", .primary = self->stage > RESTORING,
                                    .grow = true}))
        ph_director_pop(director);
    if (self->stage == OFFERING && button(ui, "backup.open", PH_ICON_FOLDER, false))
        ph_ask_for_file(director);
    if (self->stage < ASKING && button(ui, "backup.save", PH_ICON_DOWNLOAD, true))
        ph_offer_backup(director);
    if (self->stage == ASKING && button(ui, "backup.restore", PH_ICON_CHECK, true)) {
        self->restore = (ph_restore){&self->backup, &director->history, &director->saved_settings,
                                     &director->host, director->desc.games};
        self->stage = RESTORING;
        self->advanced_at = director->now;
    }
    ph_close(ui);
    ph_close(ui);
}

static void unload(ph_scene *scene, void *state)
{
    (void)scene;
    ph_backup_free(&((backup_screen *)state)->backup);
}

static const ph_controller controller = {sizeof(backup_screen), .unload = unload, .tick = tick,
                                         .ui = describe};

void ph_open_backup_screen(ph_director *director) { ph_director_push(director, &controller, NULL); }

void ph_ask_to_restore(ph_director *director, const char *path)
{
    static const char *const keys[] = {[PH_FILE_DAMAGED] = "backup.damaged",
                                       [PH_FILE_NEWER] = "backup.newer",
                                       [PH_FILE_REFUSED] = "backup.refused"};
    backup_screen screen = {ASKING};
    ph_error error;
    ph_file_status status = ph_backup_read(&screen.backup, director->desc.games, path, &error);
    const ph_stack_entry *top = ph_top(director);
    if (status != PH_FILE_VALID) {
        ph_backup_free(&screen.backup);
        ph_warn("%s", error.message);
        ph_director_alert(
            director, ph_trf(director->ui, "file.cannot_open", ph_file_name(path)),
            ph_tr(director->ui, ph_file_exists(path) ? keys[status] : "file.missing"));
    } else if (top && top->controller == &controller &&
               ((backup_screen *)top->self)->stage != RESTORING) {
        ph_director_replace(director, &controller, &screen);
    } else {
        ph_director_push(director, &controller, &screen);
    }
}

void ph_advise_backup(ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    ph_phase phase = ph_director_phase(director);
    if (top->match && !top->watched && (phase == PH_WON || phase == PH_LOST))
        director->has_earned |= phase == PH_WON || ph_match_result(top->match).score > 0;
    bool between_runs = phase == PH_READY || top->controller == director->desc.menu;
    if (director->has_earned && between_runs && director->change_count == 0 &&
        ph_platform_take_storage_warning())
        ph_director_push(director, &controller, &(backup_screen){ADVISING});
}
