/* The table of a class: the runs that pupils have sent, each verified here. */
#include "stats/state.h"

#include <playhouse/exchange.h>

#include <strings.h>

enum { WIDEST = 980, WIDE_ENOUGH = 700, PAGE_ROWS = 50 };

void stats_add_to_class(stats *self, const char *source)
{
    const char *ending = strrchr(source, '.');
    bool is_rules = ending && strcasecmp(ending, ".ini") == 0;
    int count = self->pupils.count;
    if (!is_rules)
        self->class_is_full = !ph_add_submissions(&self->pupils, self->director, source);
    if (is_rules || (self->pupils.count == count && !self->shows_class && strstr(source, "#mode=")))
        ph_play_file(self->director, source);
    else
        self->shows_class = true;
}

static void paint_verdict(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_submission *run = user;
    ph_paint_icon(ui, run->game ? PH_ICON_CHECK : PH_ICON_CROSS,
                  ph_v2(area.x + area.width / 2, area.y + area.height / 2), 20,
                  run->game ? PH_GOOD : PH_BAD);
}

static void cell(ph_ui *ui, float width, const char *value, const char *caption, ph_color color)
{
    ph_open(ui, &(ph_box){.width = width, .align = PH_ALIGN_END, .gap = -1});
    ph_label(ui, value, &(ph_text_style){18, color});
    ph_label(ui, caption, &(ph_text_style){13, PH_INK_DIM});
    ph_close(ui);
}

static const char *played(ph_ui *ui, const ph_submission *run, bool wide)
{
    const char *mode = run->custom ? run->mode : ph_mode_title(ui, run->game, run->mode);
    return !wide
               ? mode
               : ph_print(ui, "%s · %s · %s", ph_game_title(ui, run->game), mode,
                          ph_trf(ui, "seed", ph_print(ui, "%llu", (unsigned long long)run->seed)));
}

static void describe_run(ph_ui *ui, const ph_submission *run, int number, float width)
{
    const ph_text_style note = {13, PH_GOLD, .align = PH_ALIGN_START};
    const ph_result *result = &run->result;
    bool wide = width >= WIDE_ENOUGH;
    float room = width - (wide ? 420.0F : 280.0F);
    const char *name = *run->name ? run->name : ph_tr(ui, "stats.class.no_name");
    ph_canvas(ui, ph_v2(24, 24), paint_verdict, run);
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
    cell(ui, 84, stats_number(ui, caption ? result->running : result->score),
         ph_tr(ui, caption ? caption : "score"), PH_INK);
    cell(ui, 104,
         ph_tr(ui, run->won    ? "race.won"
                   : run->lost ? "race.lost"
                               : "race.unfinished"),
         ph_print(ui, "%d:%02d", (int)result->seconds / 60, (int)result->seconds % 60),
         run->won ? PH_GOOD : PH_BAD);
}

static void tools(stats *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){.row = true, .height = 52, .gap = 8});
    if (ph_button(
            ui, "class.back",
            &(ph_button_desc){.icon = PH_ICON_BACK, .key = "escape", .tip = ph_tr(ui, "back")}))
        self->shows_class = false;
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, ph_tr(ui, "stats.class"), &(ph_text_style){.size = PH_HEADING});
    ph_close(ui);
    if (!ph_quitting_makes_sense() &&
        ph_button(ui, "class.open",
                  &(ph_button_desc){.icon = PH_ICON_FOLDER, .tip = ph_tr(ui, "menu.open")}))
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
    ph_close(ui);
}

void stats_draw_class(stats *self, ph_ui *ui)
{
    const ph_submissions *list = &self->pupils;
    float width = ph_min(ph_ui_size(ui).x - 16, WIDEST);
    ph_open(ui, &(ph_box){.anchor = PH_CENTER,
                          .look = PH_PANEL,
                          .align = PH_ALIGN_STRETCH,
                          .width = width,
                          .height = ph_ui_size(ui).y,
                          .gap = 10,
                          .padding = 16});
    tools(self, ui);
    ph_open(ui,
            &(ph_box){
                .id = "class", .grow = true, .scroll = true, .align = PH_ALIGN_STRETCH, .gap = 6});
    ph_label(ui, ph_tr(ui, self->class_is_full ? "stats.class.full" : "stats.class.how"),
             &(ph_text_style){list->count ? PH_SMALL : PH_BODY, .align = PH_ALIGN_START});
    ph_label(ui, ph_tr(ui, "stats.class.limits"),
             &(ph_text_style){PH_SMALL, PH_GOLD, .align = PH_ALIGN_START});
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
    ph_close(ui);
    int page = self->class_page + 1;
    if (list->count > PAGE_ROWS &&
        ph_stepper(ui, "class.page", &page, 1, (list->count + PAGE_ROWS - 1) / PAGE_ROWS))
        self->class_page = page - 1;
    ph_close(ui);
}
