/* The table of a class: the runs that pupils have sent, each verified here. */
#include "stats/state.h"

#include <playhouse/exchange.h>

enum { WIDEST = 980, WIDE_ENOUGH = 700, PAGE_ROWS = 50 };

void stats_add_to_class(stats *self, const char *source)
{
    bool is_rules = ph_has_ending(source, ".ini");
    int count = self->pupils.count;
    if (!is_rules)
        self->class_is_full = !ph_add_submissions(&self->pupils, self->director, source);
    if (is_rules || (self->pupils.count == count && !self->shows_class && strstr(source, "#mode=")))
        ph_play_file(self->director, source);
    else
        self->shows_class = true;
}

static const char *played(ph_ui *ui, const ph_submission *run, bool wide)
{
    const char *mode = run->custom ? run->mode : ph_mode_title(ui, run->game, run->mode);
    const char *text = ph_print(ui, "%s · %s", mode, ph_game_title(ui, run->game));
    const char *seed = ph_trf(ui, "seed", ph_print(ui, "%llu", (unsigned long long)run->seed));
    return wide ? ph_print(ui, "%s · %s", text, seed) : text;
}

static void describe_run(ph_ui *ui, const ph_submission *run, int number, float width)
{
    const ph_text_style note = {13, PH_GOLD, .align = PH_ALIGN_START};
    const ph_result *result = &run->result;
    bool wide = width >= WIDE_ENOUGH;
    float room = width - (wide ? 420.0F : 280.0F);
    const char *name = *run->name ? run->name : ph_tr(ui, "stats.class.no_name");
    stats_draw_verdict(ui, run->game != NULL);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_shortened(ui, ph_print(ui, "%d. %s", number, name), 18, room),
             &(ph_text_style){18});
    if (run->game)
        ph_label(ui, ph_shortened(ui, played(ui, run, wide), 13, room),
                 &(ph_text_style){13, PH_INK_DIM});
    else
        ph_label(ui, ph_tr(ui, ph_print(ui, "link.%s", run->problem)),
                 &(ph_text_style){13, PH_BAD, .align = PH_ALIGN_START});
    if (result->helped)
        ph_label(ui, ph_tr(ui, "race.helped"), &note);
    if (run->custom)
        ph_label(ui, ph_tr(ui, "stats.class.custom"), &note);
    if (run->same_as)
        ph_label(ui, ph_trf(ui, "stats.class.same", stats_number(ui, run->same_as)), &note);
    ph_close(ui);
    if (!run->game)
        return;
    if (wide && result->stars > 0)
        ph_stars(ui, result->stars, 3, 18);
    const char *caption = result->running_caption;
    stats_draw_cell(ui, 84, stats_number(ui, caption ? result->running : result->score),
                    ph_tr(ui, caption ? caption : "score"), PH_INK);
    stats_draw_cell(ui, wide ? 116 : 96,
                    ph_tr(ui, run->won    ? "race.won"
                              : run->lost ? "race.lost"
                                          : "race.unfinished"),
                    ph_print_clock(ui, (int)result->seconds), run->won ? PH_GOOD : PH_BAD);
}

static void tools(stats *self, ph_ui *ui)
{
    if (!ph_quitting_makes_sense() &&
        ph_button(ui, "class.open",
                  &(ph_button_desc){.icon = PH_ICON_FOLDER, .tip = ph_tr(ui, "stats.class.open")}))
        ph_ask_for_file(self->director);
    if (ph_button(
            ui, "class.export",
            &(ph_button_desc){"CSV", PH_ICON_DOWNLOAD, .disabled = self->pupils.count == 0})) {
        ph_buffer csv = {0};
        ph_buffer_print(&csv, STATS_BYTE_ORDER_MARK);
        ph_print_submissions(&self->pupils, &csv);
        ph_offer_file(self->director, "class.csv", csv.chars, (size_t)csv.length);
        ph_buffer_free(&csv);
    }
}

void stats_draw_class(stats *self, ph_ui *ui)
{
    static const ph_icon folder = PH_ICON_FOLDER;
    const ph_submissions *list = &self->pupils;
    float width = ph_min(ph_ui_size(ui).x - 16, WIDEST);
    if (stats_open_panel(ui, (ph_box){.anchor = PH_CENTER, .width = width},
                         ph_tr(ui, "stats.class"), "class.back"))
        self->shows_class = false;
    tools(self, ui);
    ph_close(ui);
    stats_open_list(ui, "class");
    if (list->count == 0)
        stats_draw_empty(ui, &folder, ph_tr(ui, "stats.class.how"));
    if (self->class_is_full)
        ph_label(ui, ph_tr(ui, "stats.class.full"), &(ph_text_style){PH_SMALL, PH_GOLD});
    int first = self->class_page * PAGE_ROWS;
    for (int i = first; i < list->count && i < first + PAGE_ROWS; i++) {
        const ph_submission *run = &list->items[i];
        if (ph_open_button(ui, ph_print(ui, "class.%d", i),
                           &(ph_box){.look = PH_INSET, .row = true, .gap = 8, .padding = 9}) &&
            run->game)
            ph_director_replay(self->director, run->source.chars, NULL);
        describe_run(ui, run, i + 1, width);
        ph_close(ui);
    }
    ph_open(ui, &(ph_box){.width = 660, .padding = 12});
    ph_label(ui, ph_tr(ui, "stats.class.limits"), &(ph_text_style){15, PH_INK_DIM});
    ph_close(ui);
    ph_close(ui);
    int page = self->class_page + 1;
    if (list->count > PAGE_ROWS &&
        ph_stepper(ui, "class.page", &page, 1, (list->count + PAGE_ROWS - 1) / PAGE_ROWS))
        self->class_page = page - 1;
    ph_close(ui);
}
