/* The list of runs, a page at a time. A press on one opens its replay. */
#include "stats/state.h"

#include <playhouse/exchange.h>
#include <playhouse/storage.h>

enum { CELL_WIDTH = 76, WIDE_ENOUGH = 680 };

static int last_page(const stats *self) { return (self->summary.count - 1) / STATS_PAGE_RUNS; }

static int runs_on_page(const stats *self)
{
    return ph_min_int(self->summary.count - self->page * STATS_PAGE_RUNS, STATS_PAGE_RUNS);
}

static const ph_record *run_on_page(const stats *self, int row)
{
    return self->summary.runs[self->page * STATS_PAGE_RUNS + row];
}

void stats_show_page(stats *self, int page)
{
    self->page = page;
    for (int row = 0; row < runs_on_page(self); row++)
        stats_date(run_on_page(self, row)->when, true, self->dates[row]);
}

static void watch(const stats *self, ph_ui *ui, const ph_record *run)
{
    char path[PH_PATH_SIZE];
    if (run->replay && *run->replay && ph_data_path(self->director, run->replay, path) &&
        ph_file_exists(path))
        ph_play_file(self->director, path);
    else
        ph_director_notify(self->director, ph_tr(ui, "stats.no_replay"));
}

static void paint_play(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_record *run = user;
    ph_paint_icon(ui, PH_ICON_PLAY, ph_rect_center(area), 20,
                  ph_color_fade(PH_INK, run->replay && *run->replay ? 0.9F : 0.15F));
}

static void cell(const stats *self, ph_ui *ui, const ph_record *run, stats_measure measure)
{
    stats_draw_cell(ui, CELL_WIDTH, stats_run_value(ui, run, measure),
                    stats_measure_name(ui, stats_mode_of(&self->modes, run), measure),
                    stats_counts_for(run, measure) ? PH_INK : PH_INK_DIM);
}

/* A list of one mode does not repeat its name. */
static void name_and_date(const stats *self, ph_ui *ui, int row, const stats_mode *mode,
                          float width)
{
    const ph_record *run = run_on_page(self, row);
    const ph_text_style note = {13, PH_GOLD};
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    const char *title =
        self->mode ? self->dates[row] : stats_mode_title(ui, stats_game(self), mode);
    ph_label(ui, ph_shortened(ui, title, 18, width), &(ph_text_style){18});
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    if (!self->mode)
        ph_label(ui, self->dates[row], &(ph_text_style){13, PH_INK_DIM});
    if (mode->custom && !self->mode)
        ph_label(ui, stats_mode_note(ui, mode), &note);
    if (run->first_round > 1)
        ph_label(ui, ph_trf(ui, "stats.continued", stats_number(ui, run->first_round)), &note);
    if (run->result.helped)
        ph_label(ui, ph_tr(ui, "stats.helped"), &note);
    ph_close(ui);
    ph_close(ui);
}

static void run_row(const stats *self, ph_ui *ui, int row, float width)
{
    const ph_record *run = run_on_page(self, row);
    const stats_mode *mode = stats_mode_of(&self->modes, run);
    bool wide = width >= WIDE_ENOUGH;
    if (ph_open_button(ui, ph_print(ui, "run.%d", row),
                       &(ph_box){.look = PH_INSET, .row = true, .gap = 8, .padding = 9}))
        watch(self, ui, run);
    stats_draw_verdict(ui, run->won);
    name_and_date(self, ui, row, mode, width - (wide ? 520.0F : 250.0F));
    if (mode->has_stars)
        ph_stars(ui, run->result.stars, 3, 18);
    bool uncounted = run->won && run->result.moves == 0;
    cell(self, ui, run, uncounted ? STATS_SCORE : stats_main_measure(self));
    if (wide) {
        /* A column that no run has is left out. */
        if (self->summary.series[STATS_ACCURACY].values > 0)
            cell(self, ui, run, STATS_ACCURACY);
        if (self->summary.series[STATS_REACTION].values > 0)
            cell(self, ui, run, STATS_REACTION);
        cell(self, ui, run, STATS_TIME);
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
    int first = self->page * STATS_PAGE_RUNS;
    float page = (float)self->page;
    ph_open(ui, &(ph_box){.row = true, .grow = true, .gap = 8});
    ph_open(ui, &(ph_box){.width = 136, .align = PH_ALIGN_CENTER});
    ph_label(ui,
             ph_trf(ui, "stats.page", stats_number(ui, first + 1),
                    stats_number(ui, first + runs_on_page(self)),
                    stats_number(ui, self->summary.count)),
             &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
    page -= (float)page_button(ui, "previous", PH_ICON_BACK, self->page > 0);
    ph_slider(ui, "page", &page, 0, (float)last_page(self), 1);
    page += (float)page_button(ui, "following", PH_ICON_NEXT, self->page < last_page(self));
    ph_close(ui);
    if ((int)page != self->page)
        stats_show_page(self, (int)page);
}

static void list_heading(stats *self, ph_ui *ui)
{
    const char *const orders[] = {ph_tr(ui, "stats.newest"), ph_tr(ui, "stats.ranked")};
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 12});
    if (self->mode && ph_choice(ui, "order", &self->order, orders, PH_COUNT(orders))) {
        stats_sort(&self->summary, self->order);
        stats_show_page(self, 0);
    }
    if (last_page(self) > 0)
        pager(self, ui);
    ph_close(ui);
}

void stats_draw_runs(stats *self, ph_ui *ui, float width)
{
    list_heading(self, ui);
    bool helped = false, continued = false;
    for (int row = 0; row < runs_on_page(self); row++) {
        run_row(self, ui, row, width);
        helped |= run_on_page(self, row)->result.helped;
        continued |= run_on_page(self, row)->first_round > 1;
    }
    if (helped)
        ph_label(ui, ph_tr(ui, "stats.helped.about"), &(ph_text_style){15, PH_INK_DIM});
    if (continued)
        ph_label(ui, ph_tr(ui, "stats.continued.about"), &(ph_text_style){15, PH_INK_DIM});
}
