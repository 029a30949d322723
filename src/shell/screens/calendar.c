/* Draws a daily's week and month, and writes its result as text. */
#include "shell/screens/calendar.h"

#include <playhouse/date.h>
#include <playhouse/exchange.h>

enum { WEEK = 7, SMALL_DAY = 27, MONTH_HEIGHT = 310, HEAD_HEIGHT = 22, STARS = 3 };

static const char *number_text(ph_ui *ui, uint64_t number)
{
    return ph_print(ui, "%d", (int)number);
}

/* The string `key` gets the year, the month's name and the day. */
static const char *date_text(ph_ui *ui, const char *key, uint64_t date)
{
    return ph_trf(ui, key, number_text(ui, date / 10000),
                  ph_tr(ui, ph_print(ui, "month.%d", (int)(date / 100 % 100))),
                  number_text(ui, date % 100));
}

static uint64_t first_of_month(uint64_t date) { return date / 100 * 100 + 1; }
static uint64_t month_after(uint64_t month) { return first_of_month(ph_date_add(month, 31)); }

static ph_day day_of(const ph_calendar *self, uint64_t date)
{
    return ph_history_day(self->director, self->game->id, self->mode, date);
}

static const char *streak_text(const ph_calendar *self, ph_ui *ui)
{
    int days = ph_history_streak(self->director, self->game->id, self->mode, self->date);
    return ph_trf(ui,
                  days == 0   ? "streak.none"
                  : days == 1 ? "streak.one"
                              : "streak",
                  ph_print(ui, "%d", days));
}

static void copy_result(const ph_calendar *self, ph_ui *ui, const ph_record *run)
{
    static const char *const stars[STARS + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    int earned = run->won ? (int)ph_clamp((float)run->result.stars, 0, STARS) : 0;
    const char *outcome = !run->won ? "day.played" : run->result.helped ? "day.helped" : "day.won";
    ph_copy_text(self->director,
                 ph_print(ui, "%s · %s · %s\n%s · %s %d%s%s\n%s", ph_game_title(ui, self->game),
                          ph_mode_title(ui, self->game, self->mode),
                          date_text(ui, "date", self->date), ph_tr(ui, outcome), ph_tr(ui, "score"),
                          run->result.score, self->has_stars ? " · " : "",
                          self->has_stars ? stars[earned] : "", streak_text(self, ui)));
}

/* A day that was won is a gold disc, and one that was only played is a ring. */
static void paint_disc(ph_ui *ui, ph_vec2 at, float radius, ph_day day)
{
    ph_paint_circle(ui, at, radius, day.won ? PH_GOLD : ph_color_fade(PH_BLACK, 0.22F));
    if (day.played && !day.won)
        ph_paint_ring(ui, at, radius * 0.9F, radius * 0.2F, 1, PH_CALM);
}

static void paint_day(const ph_calendar *self, ph_ui *ui, ph_vec2 at, float size, uint64_t date)
{
    ph_day day = day_of(self, date);
    if (date <= self->date || day.played)
        paint_disc(ui, at, size * 0.41F, day);
    if (date == self->date)
        ph_paint_ring(ui, at, size * 0.49F, 1.5F, 1, PH_INK);
    ph_color ink = day.won ? PH_NIGHT : day.played || date == self->date ? PH_INK : PH_INK_DIM;
    ph_paint_text(ui, at, number_text(ui, date % 100),
                  &(ph_text_style){floorf(6 + size * 0.24F), ink});
}

static void paint_weekday(ph_ui *ui, ph_vec2 at, int weekday, float size)
{
    ph_paint_text(ui, at, ph_tr(ui, ph_print(ui, "weekday.%d", weekday)),
                  &(ph_text_style){size, PH_INK_DIM});
}

static void paint_week(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_calendar *self = user;
    for (int i = 0; i < WEEK; i++) {
        uint64_t date = ph_date_add(self->date, i + 1 - WEEK);
        float x = area.x + area.width * ((float)i + 0.5F) / WEEK;
        paint_weekday(ui, ph_v2(x, area.y + 7), ph_weekday(date), 12);
        paint_day(self, ui, ph_v2(x, area.y + area.height - SMALL_DAY / 2.0F), SMALL_DAY, date);
    }
}

static void copy_button(const ph_calendar *self, ph_ui *ui, const ph_record *run, bool labelled)
{
    const char *text = ph_tr(ui, labelled ? "day.copy.best" : "day.copy");
    if (ph_button(
            ui, PH_CALENDAR_ID ".copy",
            &(ph_button_desc){labelled ? text : NULL, PH_ICON_COPY, .tip = labelled ? NULL : text}))
        copy_result(self, ui, run);
}

void ph_describe_week(ph_calendar *calendar, ph_ui *ui, const ph_record *result)
{
    if (!calendar->date)
        return;
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    if (ph_open_button(ui, PH_CALENDAR_ID,
                       &(ph_box){.look = PH_INSET, .row = true, .gap = 8, .padding = 9}))
        calendar->month = first_of_month(calendar->date);
    ph_open(ui, &(ph_box){.align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, date_text(ui, "date", calendar->date), &(ph_text_style){PH_SMALL});
    ph_label(ui, streak_text(calendar, ui), &(ph_text_style){14, PH_GOLD});
    ph_close(ui);
    ph_canvas(ui, ph_v2(WEEK * SMALL_DAY, SMALL_DAY + 16), paint_week, calendar);
    ph_close(ui);
    if (result)
        copy_button(calendar, ui, result, false);
    ph_close(ui);
}

static void paint_month(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_calendar *self = user;
    int days = (int)(ph_date_add(month_after(self->month), -1) % 100);
    int weeks = (ph_weekday(self->month) + days + WEEK - 1) / WEEK;
    ph_vec2 cell = {area.width / WEEK, (area.height - HEAD_HEIGHT) / (float)weeks};
    for (int i = 0; i < WEEK; i++)
        paint_weekday(ui, ph_v2(area.x + cell.x * ((float)i + 0.5F), area.y + 8), i, PH_SMALL);
    int place = ph_weekday(self->month);
    for (uint64_t date = self->month; date / 100 == self->month / 100; place++) {
        int week = place / WEEK;
        ph_vec2 at = {area.x + cell.x * ((float)(place % WEEK) + 0.5F),
                      area.y + HEAD_HEIGHT + cell.y * ((float)week + 0.5F)};
        paint_day(self, ui, at, ph_min(cell.x, cell.y), date);
        date = ph_date_add(date, 1);
    }
}

static void paint_key(ph_ui *ui, ph_rect area, const void *day)
{
    paint_disc(ui, ph_v2(area.x + area.width - 9, ph_rect_center(area).y), 9, *(const ph_day *)day);
}

static void describe_key(const ph_calendar *self, ph_ui *ui)
{
    static const ph_day kinds[] = {{.played = true, .won = true}, {.played = true}};
    ph_open(ui, &(ph_box){.row = true, .gap = 4});
    for (int i = 0; i < PH_COUNT(kinds); i++) {
        ph_canvas(ui, ph_v2(i ? 34 : 18, 20), paint_key, &kinds[i]);
        ph_label(ui, ph_tr(ui, kinds[i].won ? "day.won" : "day.played"),
                 &(ph_text_style){14, PH_INK_DIM});
    }
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_END});
    ph_label(ui, streak_text(self, ui), &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_close(ui);
    ph_close(ui);
}

void ph_describe_month(ph_calendar *calendar, ph_ui *ui)
{
    uint64_t month = calendar->month;
    ph_open(ui, &(ph_box){PH_CALENDAR_ID "-screen", PH_CENTER, .look = PH_PANEL, .modal = true,
                          .align = PH_ALIGN_STRETCH, .width = 440});
    ph_open(ui, &(ph_box){.row = true});
    if (ph_button(ui, PH_CALENDAR_ID ".earlier", &(ph_button_desc){.icon = PH_ICON_BACK}))
        calendar->month = first_of_month(ph_date_add(month, -1));
    ph_open(ui, &(ph_box){.grow = true});
    ph_label(ui, date_text(ui, "date.month", month), &(ph_text_style){24});
    ph_close(ui);
    if (ph_button(ui, PH_CALENDAR_ID ".later",
                  &(ph_button_desc){.icon = PH_ICON_NEXT,
                                    .disabled = month / 100 >= calendar->date / 100}))
        calendar->month = month_after(month);
    ph_close(ui);
    float height = ph_clamp(ph_ui_size(ui).y - 220, 200, MONTH_HEIGHT);
    ph_canvas(ui, ph_v2(0, height), paint_month, calendar);
    describe_key(calendar, ui);
    ph_open(ui, &(ph_box){.row = true});
    if (ph_button(
            ui, PH_CALENDAR_ID ".close",
            &(ph_button_desc){ph_tr(ui, "close"), .key = "escape", .primary = true, .grow = true}))
        calendar->month = 0;
    ph_best best = day_of(calendar, calendar->date).best;
    if (best.runs > 0)
        copy_button(calendar, ui,
                    &(ph_record){.won = best.wins > 0, .result = {best.score, best.stars}}, true);
    ph_close(ui);
    ph_close(ui);
}
