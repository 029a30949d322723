/* The list of runs, a page at a time. A press on one opens its replay. */
#include "stats/state.h"

#include <playhouse/storage.h>

enum { FIGURE_WIDTH = 76, WIDE_ENOUGH = 680 };

static int last_page(const stats *self) { return (self->digest.count - 1) / STATS_PAGE_RUNS; }

static int runs_on_page(const stats *self)
{
    int left = self->digest.count - self->page * STATS_PAGE_RUNS;
    return left < STATS_PAGE_RUNS ? left : STATS_PAGE_RUNS;
}

static const ph_record *run_on_page(const stats *self, int row)
{
    return self->digest.runs[self->page * STATS_PAGE_RUNS + row];
}

void stats_turn_to(stats *self, int page)
{
    self->page = page;
    for (int row = 0; row < runs_on_page(self); row++)
        stats_date(run_on_page(self, row)->when, true, self->dates[row]);
}

static void watch(const stats *self, ph_ui *ui, const ph_record *run)
{
    char path[PH_PATH_SIZE];
    ph_error error;
    if (!run->replay || !*run->replay || !ph_data_path(self->director, run->replay, path))
        ph_director_notify(self->director, ph_tr(ui, "stats.no_replay"));
    else if (!ph_director_replay(self->director, path, &error))
        ph_director_notify(self->director, ph_trf(ui, "stats.bad_replay", error.message));
}

static void paint_verdict(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_record *run = user;
    ph_paint_icon(ui, run->won ? PH_ICON_CHECK : PH_ICON_CROSS,
                  ph_v2(area.x + area.width / 2, area.y + area.height / 2), 20,
                  run->won ? PH_GOOD : PH_BAD);
}

static void paint_play(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_record *run = user;
    ph_paint_icon(ui, PH_ICON_PLAY, ph_v2(area.x + area.width / 2, area.y + area.height / 2), 20,
                  ph_color_fade(PH_INK, run->replay && *run->replay ? 0.9F : 0.15F));
}

static void cell(ph_ui *ui, const char *caption, const char *value, ph_color color)
{
    ph_open(ui, &(ph_box){.width = FIGURE_WIDTH, .align = PH_ALIGN_END, .gap = -1});
    if (value) {
        ph_label(ui, value, &(ph_text_style){strlen(value) > 7 ? 13 : 18, color});
        ph_label(ui, ph_tr(ui, caption), &(ph_text_style){13, PH_INK_DIM});
    }
    ph_close(ui);
}

/* A column that no run has is left out. */
static void measure_cell(const stats *self, ph_ui *ui, const ph_record *run, digest_measure measure,
                         const char *caption)
{
    float value = 0;
    if (self->digest.series[measure].count > 0)
        cell(ui, caption,
             digest_value(run, measure, &value) ? stats_value(ui, measure, value) : NULL, PH_INK);
}

static void name_and_date(const stats *self, ph_ui *ui, int row, float width)
{
    const ph_record *run = run_on_page(self, row);
    const char *title = ph_mode_title(ui, stats_game(self), run->mode);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_shortened(ui, title, 18, width), &(ph_text_style){18});
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    ph_label(ui, self->dates[row], &(ph_text_style){13, PH_INK_DIM});
    if (run->custom)
        ph_label(ui, ph_tr(ui, "stats.custom"), &(ph_text_style){13, PH_GOLD});
    if (run->result.helped)
        ph_label(ui, ph_tr(ui, "stats.helped"), &(ph_text_style){13, PH_GOLD});
    ph_close(ui);
    ph_close(ui);
}

static void run_row(const stats *self, ph_ui *ui, int row, float width)
{
    const ph_record *run = run_on_page(self, row);
    bool wide = width >= WIDE_ENOUGH;
    if (ph_open_button(ui, ph_print(ui, "run.%d", row),
                       &(ph_box){.look = PH_INSET, .row = true, .gap = 8, .padding = 9}))
        watch(self, ui, run);
    ph_canvas(ui, ph_v2(28, 24), paint_verdict, run);
    name_and_date(self, ui, row, width - (wide ? 520.0F : 250.0F));
    ph_stars(ui, run->result.stars, 3, 18);
    cell(ui, "score", stats_number(ui, run->result.score), ph_is_plain(run) ? PH_INK : PH_INK_DIM);
    if (wide) {
        measure_cell(self, ui, run, DIGEST_ACCURACY, "stats.accuracy");
        measure_cell(self, ui, run, DIGEST_REACTION, "stats.reaction");
        cell(ui, "stats.time", stats_duration(ui, run->seconds), PH_INK);
    }
    ph_canvas(ui, ph_v2(wide ? 40 : 24, 24), paint_play, run);
    ph_close(ui);
}

static bool page_button(ph_ui *ui, const char *id, ph_icon icon, bool enabled)
{
    return ph_button(ui, id,
                     &(ph_button_desc){.icon = icon,
                                       .tip = ph_tr(ui, ph_print(ui, "stats.%s", id)),
                                       .disabled = !enabled});
}

static void pager(stats *self, ph_ui *ui)
{
    float page = (float)self->page;
    ph_open(ui, &(ph_box){.row = true, .grow = true, .gap = 8});
    page -= (float)page_button(ui, "previous", PH_ICON_BACK, self->page > 0);
    ph_slider(ui, "page", &page, 0, (float)last_page(self), 1);
    page += (float)page_button(ui, "following", PH_ICON_NEXT, self->page < last_page(self));
    ph_close(ui);
    if ((int)page != self->page)
        stats_turn_to(self, (int)page);
}

static void list_heading(stats *self, ph_ui *ui)
{
    const char *const orders[] = {ph_tr(ui, "stats.newest"), ph_tr(ui, "stats.ranked")};
    int first = self->page * STATS_PAGE_RUNS;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 12});
    if (self->mode && ph_choice(ui, "order", &self->ranked, orders, PH_COUNT(orders))) {
        digest_order(&self->digest, self->ranked);
        stats_turn_to(self, 0);
    }
    ph_open(ui, &(ph_box){.width = 200});
    ph_label(ui,
             ph_trf(ui, "stats.page", stats_number(ui, first + 1),
                    stats_number(ui, first + runs_on_page(self)),
                    stats_number(ui, self->digest.count)),
             &(ph_text_style){15, PH_INK_DIM});
    ph_close(ui);
    if (last_page(self) > 0) {
        pager(self, ui);
    } else {
        ph_open(ui, &(ph_box){.grow = true});
        ph_close(ui);
    }
    ph_close(ui);
}

void stats_runs(stats *self, ph_ui *ui, float width)
{
    list_heading(self, ui);
    bool marked = false;
    for (int row = 0; row < runs_on_page(self); row++) {
        run_row(self, ui, row, width);
        marked |= !ph_is_plain(run_on_page(self, row));
    }
    if (marked)
        ph_label(ui, ph_tr(ui, "stats.marked"), &(ph_text_style){15, PH_INK_DIM});
}
