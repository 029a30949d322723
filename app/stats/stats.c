/* The scene: a game and a mode are chosen at the left, and their runs show at the right. */
#include "stats/stats.h"

#include "stats/state.h"

#include <playhouse/exchange.h>
#include <playhouse/landscape.h>

enum { MARGIN = 16, PADDING = 16, MODES_WIDTH = 400, WIDEST = 1400, MOST_GAMES = 8 };

static void choose(stats *self, const char *mode)
{
    int count = 0;
    const ph_record *history = ph_history(self->director, &count);
    digest_fill(&self->digest, history, count, stats_game(self)->id, mode);
    self->mode = mode;
    self->ranked = 0;
    self->measure = mode ? DIGEST_SCORE : DIGEST_ACCURACY;
    for (int i = 0; i < DIGEST_MEASURES; i++) {
        stats_date(self->digest.series[i].first, false, self->spans[i][0]);
        stats_date(self->digest.series[i].last, false, self->spans[i][1]);
    }
    stats_turn_to(self, 0);
}

/* The built-in mode at an index from 0, or NULL after the last. */
static const char *mode_at(const stats *self, int index)
{
    const char *const *modes = stats_game(self)->modes;
    return modes && index < STATS_MOST_MODES ? modes[index] : NULL;
}

static void choose_game(stats *self)
{
    choose(self, NULL);
    self->game_runs = self->digest.count;
    memset(self->mode_runs, 0, sizeof self->mode_runs);
    for (int run = 0; run < self->digest.count; run++) {
        int i = 0;
        while (mode_at(self, i) && !ph_same(mode_at(self, i), self->digest.runs[run]->mode))
            i++;
        if (mode_at(self, i))
            self->mode_runs[i]++;
    }
}

/* ---- The modes ---- */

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

static void mode_row(stats *self, ph_ui *ui, const char *mode, int runs, bool alone)
{
    const ph_game *game = stats_game(self);
    ph_best best = mode ? ph_history_best(self->director, game->id, mode) : (ph_best){0};
    ph_box box = {.look = PH_INSET,
                  .row = true,
                  .selected = !alone && mode == self->mode,
                  .gap = 10,
                  .padding = 11};
    if (ph_open_button(ui, ph_print(ui, "mode.%s", mode ? mode : "all"), &box)) {
        choose(self, mode);
        self->detailed = true;
    }
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, mode ? ph_mode_title(ui, game, mode) : ph_tr(ui, "stats.all"), NULL);
    ph_label(ui,
             ph_trf(ui, runs == 1 ? "stats.one_run" : "stats.many_runs", stats_number(ui, runs)),
             &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
    if (best.runs > 0) {
        ph_stars(ui, best.stars, 3, 20);
        ph_open(ui, &(ph_box){.width = 84, .align = PH_ALIGN_END});
        ph_label(ui, stats_number(ui, best.score),
                 &(ph_text_style){best.score < 100000 ? 24 : 16, PH_GOLD});
        ph_close(ui);
    }
    ph_close(ui);
}

/* Opens a panel under a heading; returns whether its way back, if it has one, was pressed. */
static bool open_panel(ph_ui *ui, ph_box box, const char *title, const char *back)
{
    box.look = PH_PANEL;
    box.align = PH_ALIGN_STRETCH;
    box.height = ph_ui_size(ui).y;
    box.gap = 10;
    box.padding = PADDING;
    ph_open(ui, &box);
    ph_open(ui, &(ph_box){.row = true, .height = 52, .gap = 14});
    bool pressed =
        back && ph_button(ui, back,
                          &(ph_button_desc){
                              .icon = PH_ICON_BACK, .key = "escape", .tip = ph_tr(ui, "back")});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, title, &(ph_text_style){.size = PH_HEADING});
    ph_close(ui);
    ph_close(ui);
    return pressed;
}

static void open_scroll(ph_ui *ui, const char *id)
{
    ph_open(ui,
            &(ph_box){.id = id, .grow = true, .scroll = true, .align = PH_ALIGN_STRETCH, .gap = 8});
}

static void export_button(const stats *self, ph_ui *ui)
{
    int count = 0;
    ph_history(self->director, &count);
    if (count == 0 ||
        !ph_button(ui, "export", &(ph_button_desc){ph_tr(ui, "stats.export"), PH_ICON_DOWNLOAD}))
        return;
    /* A spreadsheet takes the text for UTF-8 only after this mark. */
    ph_buffer text = {0};
    ph_buffer_print(&text, "\xEF\xBB\xBF");
    ph_history_print(self->director, false, &text);
    ph_offer_file(self->director, "playhouse.csv", text.chars, (size_t)text.length);
    ph_buffer_free(&text);
}

static void modes_panel(stats *self, ph_ui *ui, ph_box box, bool alone)
{
    if (open_panel(ui, box, ph_tr(ui, "stats.title"), "menu"))
        ph_director_pop(self->director);
    game_tabs(self, ui);
    open_scroll(ui, ph_print(ui, "modes.%d", self->game));
    mode_row(self, ui, NULL, self->game_runs, alone);
    for (int i = 0; mode_at(self, i); i++)
        if (self->mode_runs[i] > 0)
            mode_row(self, ui, mode_at(self, i), self->mode_runs[i], alone);
    ph_close(ui);
    export_button(self, ui);
    ph_close(ui);
}

/* ---- Their runs ---- */

static void paint_nothing(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_icon(ui, PH_ICON_CHART, ph_v2(area.x + area.width / 2, area.y + area.height - 60), 96,
                  ph_color_fade(PH_INK, 0.16F));
}

static void digest_panel(stats *self, ph_ui *ui, ph_box box, bool alone)
{
    const ph_game *game = stats_game(self);
    const char *title = self->mode ? ph_mode_title(ui, game, self->mode) : ph_tr(ui, "stats.all");
    if (!alone)
        title = ph_print(ui, "%s · %s", ph_game_title(ui, game), title);
    if (open_panel(ui, box, title, alone ? "modes" : NULL))
        self->detailed = false;
    open_scroll(ui, ph_print(ui, "runs.%d.%s", self->game, self->mode ? self->mode : ""));
    if (self->digest.count > 0) {
        stats_progress(self, ui);
        stats_runs(self, ui, box.width - 2 * PADDING);
    } else {
        ph_canvas(ui, ph_v2(0, ph_ui_size(ui).y * 0.38F), paint_nothing, NULL);
        ph_label(ui, ph_tr(ui, "stats.none"), &(ph_text_style){.color = PH_INK_DIM});
    }
    ph_close(ui);
    ph_close(ui);
}

/* ---- The scene ---- */

static void describe(ph_scene *scene, void *state, ph_ui *ui)
{
    (void)scene;
    stats *self = state;
    float width = ph_min(ph_ui_size(ui).x - 2 * MARGIN, WIDEST);
    if (width < 2.4F * MODES_WIDTH) {
        ph_box whole = {.anchor = PH_CENTER, .width = width + MARGIN};
        (self->detailed ? digest_panel : modes_panel)(self, ui, whole, true);
        return;
    }
    float side = (ph_ui_size(ui).x - width) / 2 - MARGIN;
    modes_panel(self, ui, (ph_box){.anchor = PH_LEFT, .offset.x = side, .width = MODES_WIDTH},
                false);
    digest_panel(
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
    int count = 0;
    const ph_record *history = ph_history(self->director, &count);
    const ph_game *const *games = ph_director_games(self->director);
    for (int i = 0; count > 0 && games[i] && i < MOST_GAMES; i++)
        if (ph_same(games[i]->id, history[count - 1].game))
            self->game = i;
    choose_game(self);
}

static void unload(ph_scene *scene, void *state)
{
    (void)scene;
    digest_free(&((stats *)state)->digest);
}

const ph_controller stats_controller = {
    .size = sizeof(stats), .load = load, .unload = unload, .ui = describe};
