#include "ufo/view/plots.h"

#include "ufo/view/hud.h"
#include "ufo/view/icon.h"

#include <playhouse/plot.h>

enum { REACTION_BINS = 15 };

static const float caption_size = 14;

static float share_of(int part, int whole) { return whole > 0 ? (float)part / (float)whole : 0; }

const char *ufo_seconds(ph_ui *ui, float seconds)
{
    int hundredths = (int)(seconds * 100 + 0.5F);
    return ph_trf(ui, "ufo.seconds", ph_print(ui, "%d.%02d", hundredths / 100, hundredths % 100));
}

void ufo_plot_rounds(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_run *run = user;
    int last = run->score->round;
    int first =
        last - run->first_round < UFO_ROUNDS_KEPT ? run->first_round : last - UFO_ROUNDS_KEPT + 1;
    ph_plot_point points[UFO_ROUNDS_KEPT];
    for (int round = first; round <= last; round++) {
        const ufo_tally *tally = ufo_round_tally(run->score, round);
        int discs = tally->hits + tally->escaped;
        points[round - first] = (ph_plot_point){
            share_of(tally->hits, discs), round == last && !run->won ? PH_BAD : PH_GOOD,
            ufo_number(ui, round + 1), ufo_fraction(ui, tally->hits, discs)};
    }
    ph_paint_plot(ui, area, &(ph_plot){points, last - first + 1, .top = 1, .tracks = true});
}

void ufo_plot_accuracy(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    ph_plot_point points[UFO_SLICES];
    for (int i = 0; i < record->slices_used; i++)
        points[i] =
            (ph_plot_point){100 * share_of(record->slices[i].hits, record->slices[i].tries)};
    int seconds = record->slices_used * ufo_slice_seconds(record);
    ph_paint_plot(ui, area,
                  &(ph_plot){points, record->slices_used, .top = 100, .color = PH_GOOD,
                             .tracks = true, .unit = "%", .from = "0",
                             .to = ph_trf(ui, "ufo.seconds", ufo_number(ui, seconds))});
}

void ufo_plot_reactions(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    float median = ufo_median_reaction(record);
    /* Bins are tenths of a second, or as many more as keep the median near the middle. */
    int bin_ticks = PH_TICK_RATE / 10 * (1 + (int)median);
    float span = (float)(bin_ticks * REACTION_BINS) / PH_TICK_RATE;
    ph_plot_point bins[REACTION_BINS] = {0};
    for (int ticks = 0; ticks <= UFO_LONGEST_REACTION; ticks++) {
        int bin = ticks / bin_ticks < REACTION_BINS ? ticks / bin_ticks : REACTION_BINS - 1;
        bins[bin].value += (float)record->reactions[ticks];
    }
    area = ph_paint_plot(
        ui, area,
        &(ph_plot){bins, REACTION_BINS, .unit = "", .from = "0", .to = ufo_seconds(ui, span)});
    float x = area.x + area.width * median / span;
    if (median > 0)
        ph_paint_line(ui, ph_v2(x, area.y), ph_v2(x, area.y + area.height + 3), 2, PH_GOLD);
}

void ufo_plot_misses(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    area =
        ph_paint_plot(ui, area,
                      &(ph_plot){.from = ph_trf(ui, "ufo.behind", ufo_number(ui, record->behind)),
                                 .to = ph_trf(ui, "ufo.ahead", ufo_number(ui, record->ahead))});
    ph_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
    ph_vec2 tip = {area.x + area.width, middle.y};
    float width = area.height * 0.5F;
    ph_paint_line(ui, ph_v2(area.x, middle.y), ph_v2(tip.x - 9, tip.y), 2,
                  ph_color_fade(PH_INK, 0.2F));
    ph_paint_triangle(ui, tip, ph_v2(tip.x - 10, tip.y - 6), ph_v2(tip.x - 10, tip.y + 6),
                      PH_INK_DIM);
    ufo_paint_disc(ui, &(ufo_disc){.color = PH_INK}, middle, width);
    int misses = record->ahead + record->behind;
    for (int i = 0; i < misses && i < UFO_MISSES_KEPT; i++) {
        ph_vec2 by = record->misses[i];
        ph_vec2 at = {middle.x + ph_clamp(by.x * width, 4 - area.width / 2, area.width / 2 - 4),
                      middle.y - ph_clamp(by.y * width, 4 - area.height / 2, area.height / 2 - 4)};
        ph_paint_circle(ui, at, 3.2F, ph_color_fade(PH_BAD, 0.85F));
    }
}

void ufo_plot_zones(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    float width = area.width / UFO_ZONE_COLUMNS;
    float height = area.height / UFO_ZONE_ROWS;
    for (int i = 0; i < UFO_ZONE_ROWS * UFO_ZONE_COLUMNS; i++) {
        int row = i / UFO_ZONE_COLUMNS;
        int across = i % UFO_ZONE_COLUMNS;
        ufo_attempts zone = record->zones[row][across];
        ph_rect cell = {area.x + width * (float)across + 1, area.y + height * (float)row + 1,
                        width - 2, height - 2};
        if (zone.tries == 0) {
            ph_paint_rect(ui, cell, 4, ph_color_fade(PH_INK, 0.06F));
            continue;
        }
        float strength = ph_smoothstep(0.4F, 0.95F, share_of(zone.hits, zone.tries));
        ph_color color = strength < 0.5F ? ph_color_mix(PH_BAD, PH_GOLD, 2 * strength)
                                         : ph_color_mix(PH_GOLD, PH_GOOD, 2 * strength - 1);
        ph_paint_rect(ui, cell, 4, color);
        ph_paint_text(ui, ph_v2(cell.x + cell.width / 2, cell.y + cell.height / 2),
                      ufo_fraction(ui, zone.hits, zone.tries),
                      &(ph_text_style){caption_size, PH_NIGHT});
    }
}

void ufo_plot_trend(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_trend *trend = user;
    ph_plot_point points[UFO_TREND_RUNS];
    for (int i = 0; i < trend->count; i++)
        points[i] = (ph_plot_point){(float)trend->scores[trend->count - 1 - i],
                                    i == trend->count - 1 ? PH_GOLD : PH_CALM};
    ph_paint_plot(ui, area,
                  &(ph_plot){points, trend->count, UFO_TREND_RUNS / 2, .unit = "",
                             .to = ph_tr(ui, "ufo.this_run")});
}
