/* The statistics scene. The player chooses a game and a mode on the left, and sees their runs on
 * the right. */
#include "stats/stats.h"

#include "stats/crossings.h"
#include "stats/state.h"

#include <playhouse/exchange.h>
#include <playhouse/landscape.h>

#include <stdlib.h>

enum { MARGIN = 16, MODES_WIDTH = 400, WIDEST = 1400, MOST_GAMES = 8 };

static void choose_mode(stats *self, const stats_mode *mode)
{
    stats_summarize(&self->summary, self->history, self->history_count, stats_game(self)->id, mode);
    self->mode = mode;
    self->order = 0;
    self->measure = mode ? (int)stats_main_measure(self) : STATS_ACCURACY;
    for (int i = 0; i < STATS_MEASURES; i++) {
        stats_date(self->summary.series[i].first, false, self->plot_dates[i][0]);
        stats_date(self->summary.series[i].last, false, self->plot_dates[i][1]);
    }
    stats_show_page(self, 0);
}

static void choose_game(stats *self)
{
    stats_list_modes(&self->modes, self->history, self->history_count, stats_game(self));
    if (stats_main_measure(self) == STATS_MOVES)
        stats_name_moves(&self->modes);
    choose_mode(self, NULL);
}

/* Returns false if the history has not changed. */
static bool copy_history(stats *self)
{
    int count = 0;
    const ph_record *stored = ph_history(self->director, &count);
    if (stored == self->stored && count == self->history_count)
        return false;
    free(self->history);
    self->stored = stored;
    self->history = ph_alloc((size_t)count + 1, sizeof *stored);
    self->history_count = count;
    for (int i = 0; i < count; i++)
        self->history[i] = stored[i];
    stats_add_crossings(self->history, count);
    return true;
}

/* Another copy of the program may add runs at any time. */
static void follow_history(stats *self)
{
    if (!copy_history(self))
        return;
    stats_mode chosen = self->mode ? *self->mode : (stats_mode){0};
    choose_game(self);
    const ph_record sample = {.mode = chosen.name, .custom = chosen.custom};
    if (chosen.runs > 0)
        choose_mode(self, stats_mode_of(&self->modes, &sample));
}

/* ---- The modes ---- */

static const char *title_of(const stats *self, ph_ui *ui, const stats_mode *mode)
{
    return mode ? stats_mode_title(ui, stats_game(self), mode) : ph_tr(ui, "stats.all");
}

static void game_tabs(stats *self, ph_ui *ui)
{
    const ph_game *const *games = ph_director_games(self->director);
    const char *labels[MOST_GAMES];
    int count = 0;
    for (; games[count] && count < MOST_GAMES; count++) {
        const char *brief = ph_print(ui, "stats.game.%s", games[count]->id);
        labels[count] =
            ph_has_string(ui, brief) ? ph_tr(ui, brief) : ph_game_title(ui, games[count]);
    }
    if (ph_choice(ui, "game", &self->game, labels, count))
        choose_game(self);
}

static void best_of(const stats *self, ph_ui *ui, const stats_mode *mode)
{
    stats_measure measure = stats_main_measure(self);
    int best = measure == STATS_MOVES ? mode->best.moves : mode->best.score;
    if (mode->has_stars)
        ph_stars(ui, mode->best.stars, 3, 20);
    ph_open(ui, &(ph_box){.width = 84, .align = PH_ALIGN_END, .gap = -1});
    if (best != 0) {
        ph_label(ui, stats_number(ui, best), &(ph_text_style){best < 100000 ? 24 : 16, PH_GOLD});
        if (measure == STATS_MOVES)
            ph_label(ui, stats_measure_name(ui, mode, measure), &(ph_text_style){13, PH_INK_DIM});
    }
    ph_close(ui);
}

/* With a NULL mode, the row for all modes. `alone` is true when the runs are not in view. */
static void mode_row(stats *self, ph_ui *ui, const stats_mode *mode, float width, bool alone)
{
    const char *id =
        mode ? ph_print(ui, "%s.%s", mode->custom ? "mine" : "mode", mode->name) : "mode.all";
    ph_box box = {.look = PH_INSET,
                  .row = true,
                  .selected = !alone && mode == self->mode,
                  .gap = 10,
                  .padding = 11};
    if (ph_open_button(ui, id, &box)) {
        choose_mode(self, mode);
        self->detailed = true;
    }
    int runs = mode ? mode->runs : self->modes.runs;
    const char *count =
        ph_trf(ui, runs == 1 ? "stats.one_run" : "stats.many_runs", stats_number(ui, runs));
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_shortened(ui, title_of(self, ui, mode), PH_BODY, width - 230), NULL);
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    ph_label(ui, count, &(ph_text_style){14, PH_INK_DIM});
    if (mode && mode->custom)
        ph_label(ui, stats_mode_note(ui, mode), &(ph_text_style){14, PH_GOLD});
    ph_close(ui);
    ph_close(ui);
    if (mode)
        best_of(self, ui, mode);
    ph_close(ui);
}

static void export_button(const stats *self, ph_ui *ui, bool labelled)
{
    const char *text = ph_tr(ui, "stats.export");
    ph_button_desc button = {labelled ? text : NULL, PH_ICON_DOWNLOAD,
                             .tip = labelled ? NULL : text};
    if (self->history_count == 0 || !ph_button(ui, "export", &button))
        return;
    ph_buffer csv = {0};
    ph_buffer_print(&csv, STATS_BYTE_ORDER_MARK);
    ph_history_print(self->director, false, &csv);
    ph_offer_file(self->director, "playhouse.csv", csv.chars, (size_t)csv.length);
    ph_buffer_free(&csv);
}

static void no_runs(ph_ui *ui)
{
    static const ph_icon icon = PH_ICON_CHART;
    stats_draw_empty(ui, &icon, ph_tr(ui, "stats.none"));
}

static void modes_panel(stats *self, ph_ui *ui, ph_box box, bool alone)
{
    if (stats_open_panel(ui, box, ph_tr(ui, "stats.title"), "menu"))
        ph_director_pop(self->director);
    bool is_short = ph_ui_low(ui);
    if (is_short)
        export_button(self, ui, false);
    self->shows_class |= ph_button(ui, "class", &(ph_button_desc){ph_tr(ui, "stats.class.button")});
    ph_close(ui);
    game_tabs(self, ui);
    stats_open_list(ui, ph_print(ui, "modes.%d", self->game));
    mode_row(self, ui, NULL, box.width, alone);
    for (int i = 0; i < self->modes.count; i++)
        mode_row(self, ui, &self->modes.items[i], box.width, alone);
    if (alone && self->modes.runs == 0)
        no_runs(ui);
    ph_close(ui);
    if (!is_short)
        export_button(self, ui, true);
    ph_close(ui);
}

/* ---- Their runs ---- */

static void runs_panel(stats *self, ph_ui *ui, ph_box box, bool alone)
{
    const char *title = title_of(self, ui, self->mode);
    if (!alone)
        title = ph_print(ui, "%s · %s", ph_game_title(ui, stats_game(self)), title);
    if (stats_open_panel(ui, box, title, alone ? "modes" : NULL))
        self->detailed = false;
    ph_close(ui);
    stats_open_list(ui, ph_print(ui, "runs.%d.%d", self->game,
                                 self->mode ? (int)(self->mode - self->modes.items) : -1));
    if (self->summary.count > 0) {
        stats_draw_overview(self, ui);
        stats_draw_runs(self, ui, box.width - 2 * STATS_PADDING);
    } else {
        no_runs(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

/* ---- The scene ---- */

static void describe(ph_scene *scene, void *state, ph_ui *ui)
{
    stats *self = state;
    ph_set_page(scene, self->shows_class ? "class" : "",
                ph_tr(ui, self->shows_class ? "stats.class" : "stats.title"));
    if (self->shows_class) {
        stats_draw_class(self, ui);
        return;
    }
    follow_history(self);
    float width = ph_min(ph_ui_size(ui).x - 2 * MARGIN, WIDEST);
    if (width < 2.4F * MODES_WIDTH) {
        ph_box whole = {.anchor = PH_CENTER, .width = width + MARGIN};
        (self->detailed ? runs_panel : modes_panel)(self, ui, whole, true);
        return;
    }
    float side = (ph_ui_size(ui).x - width) / 2 - MARGIN;
    modes_panel(self, ui, (ph_box){.anchor = PH_LEFT, .offset.x = side, .width = MODES_WIDTH},
                false);
    runs_panel(
        self, ui,
        (ph_box){.anchor = PH_RIGHT, .offset.x = -side, .width = width - MODES_WIDTH - MARGIN},
        false);
}

/* Opens on the game that was played last. */
static void load(ph_scene *scene, void *state)
{
    stats *self = state;
    self->director = ph_scene_director(scene);
    ph_set_background(scene, PH_RGB(0x121A2B));
    copy_history(self);
    const ph_game *const *games = ph_director_games(self->director);
    for (int i = 0; self->history_count > 0 && games[i] && i < MOST_GAMES; i++)
        if (ph_same(games[i]->id, self->history[self->history_count - 1].game))
            self->game = i;
    choose_game(self);
}

static void unload(ph_scene *scene, void *state)
{
    (void)scene;
    stats *self = state;
    stats_summary_free(&self->summary);
    stats_modes_free(&self->modes);
    free(self->history);
    ph_submissions_free(&self->pupils);
}

static void open_file(ph_scene *scene, void *state, const char *path)
{
    (void)scene;
    stats_add_to_class(state, path);
}

static bool open_page(ph_scene *scene, void *state, const char *page)
{
    (void)scene;
    stats *self = state;
    self->shows_class = ph_same(page, "class");
    return self->shows_class || !*page;
}

const ph_controller stats_controller = {.size = sizeof(stats),
                                        .load = load,
                                        .unload = unload,
                                        .ui = describe,
                                        .open_file = open_file,
                                        .open_page = open_page};
