/* Paints the plots of the result screen. */
#include "ufo/view/plots.h"

#include "ufo/view/hud.h"
#include "ufo/view/icon.h"

#include <playhouse/plot.h>

enum { REACTION_BINS = 15 };

#define EMPTY ph_color_fade(PH_INK, 0.06F)

static const float caption_size = 14;

/* With no tries it is NAN, which a plot leaves as a gap. */
static float fraction_of(int hits, int tries)
{
    return tries > 0 ? (float)hits / (float)tries : NAN;
}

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
        int discs = ufo_ended(tally);
        points[round - first] = (ph_plot_point){
            fraction_of(tally->downed, discs), round == last && !run->won ? PH_BAD : PH_GOOD,
            ufo_number(ui, round + 1), ufo_fraction(ui, tally->downed, discs)};
    }
    ph_paint_plot(ui, area, &(ph_plot){points, last - first + 1, .top = 1, .tracks = true});
}

void ufo_plot_accuracy(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    ph_plot_point points[UFO_SLICES];
    for (int i = 0; i < record->slices_used; i++)
        points[i] =
            (ph_plot_point){100 * fraction_of(record->slices[i].hits, record->slices[i].tries)};
    int seconds = record->slices_used * ufo_slice_seconds(record);
    ph_paint_plot(ui, area,
                  &(ph_plot){points, record->slices_used, .top = 100, .color = PH_GOOD,
                             .line = true, .unit = "%", .from = "0",
                             .to = ph_trf(ui, "ufo.seconds", ufo_number(ui, seconds))});
}

void ufo_plot_reactions(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    float median = record->median_reaction;
    /* A bin is a tenth of a second, or wider so that the median stays near the middle. */
    int bin_ticks = PH_TICK_RATE / 10 * (1 + (int)median);
    float span = (float)(bin_ticks * REACTION_BINS) / PH_TICK_RATE;
    ph_plot_point bins[REACTION_BINS] = {0};
    for (int ticks = 0; ticks <= UFO_LONGEST_REACTION; ticks++) {
        int bin = ph_min_int(ticks / bin_ticks, REACTION_BINS - 1);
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
    area = ph_paint_plot(
        ui, area,
        &(ph_plot){.from = ph_tr(ui, "ufo.shots.behind"), .to = ph_tr(ui, "ufo.shots.ahead")});
    ph_vec2 middle = ph_rect_center(area);
    ph_vec2 tip = {area.x + area.width, middle.y};
    float width = area.height * 0.5F;
    ph_paint_line(ui, ph_v2(area.x, middle.y), ph_v2(tip.x - 9, tip.y), 2,
                  ph_color_fade(PH_INK, 0.2F));
    ph_paint_triangle(ui, tip, ph_v2(tip.x - 10, tip.y - 6), ph_v2(tip.x - 10, tip.y + 6),
                      PH_INK_DIM);
    ufo_paint_disc(ui, &(ufo_disc){.color = PH_INK}, middle, width);
    for (int i = 0; i < ufo_near_misses(record) && i < UFO_MISSES_KEPT; i++) {
        ph_vec2 by = record->near_misses[i];
        ph_vec2 at = {middle.x + ph_clamp(by.x * width, 4 - area.width / 2, area.width / 2 - 4),
                      middle.y - ph_clamp(by.y * width, 4 - area.height / 2, area.height / 2 - 4)};
        ph_paint_circle(ui, at, 3.2F, ph_color_fade(PH_BAD, 0.85F));
    }
}

/* Discs came by, but none was ever shot at there. */
static bool is_neglected(const ufo_record *record, int row, int column)
{
    return record->zones[row][column].tries == 0 && record->passed[row][column] > 1;
}

static void paint_zone(ph_ui *ui, ph_rect cell, ufo_attempts zone, bool neglected)
{
    ph_vec2 middle = ph_rect_center(cell);
    if (zone.tries == 0) {
        ph_paint_rect(ui, cell, 4, neglected ? ph_color_fade(PH_BAD, 0.3F) : EMPTY);
        if (neglected)
            ph_paint_icon(ui, PH_ICON_CROSS, middle, caption_size, PH_BAD);
        return;
    }
    float strength = ph_smoothstep(0.4F, 0.95F, fraction_of(zone.hits, zone.tries));
    ph_paint_rect(ui, cell, 4,
                  strength < 0.5F ? ph_color_mix(PH_BAD, PH_GOLD, 2 * strength)
                                  : ph_color_mix(PH_GOLD, PH_GOOD, 2 * strength - 1));
    ph_paint_text(ui, middle, ufo_fraction(ui, zone.hits, zone.tries),
                  &(ph_text_style){caption_size, PH_NIGHT});
}

void ufo_plot_zones(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    bool has_legend = false;
    for (int i = 0; i < UFO_ZONES_ACROSS * UFO_ZONES_ACROSS; i++)
        has_legend |= is_neglected(record, i / UFO_ZONES_ACROSS, i % UFO_ZONES_ACROSS);
    if (has_legend) {
        area.height -= 20;
        float y = area.y + area.height + 12;
        ph_paint_icon(ui, PH_ICON_CROSS, ph_v2(area.x + 7, y), caption_size, PH_BAD);
        ph_paint_text(ui, ph_v2(area.x + 18, y), ph_tr(ui, "ufo.plot.neglected"),
                      &(ph_text_style){caption_size, PH_INK_DIM, PH_ALIGN_START});
    }
    float width = area.width / UFO_ZONES_ACROSS;
    float height = area.height / UFO_ZONES_ACROSS;
    for (int row = 0; row < UFO_ZONES_ACROSS; row++)
        for (int column = 0; column < UFO_ZONES_ACROSS; column++)
            paint_zone(ui,
                       (ph_rect){area.x + width * (float)column + 1,
                                 area.y + height * (float)row + 1, width - 2, height - 2},
                       record->zones[row][column], is_neglected(record, row, column));
}

/* A row for the hits, which come first, and for each other class that is not empty. */
static void paint_classes(ph_ui *ui, ph_rect area, const char *const *keys, const int *counts,
                          int classes)
{
    int rows = 0;
    int total = 0;
    for (int i = 0; i < classes; i++) {
        rows += i == 0 || counts[i] > 0;
        total += counts[i];
    }
    area.height = ph_min(area.height / (float)rows, 24);
    for (int i = 0; i < classes; i++) {
        if (i > 0 && counts[i] == 0)
            continue;
        ph_rect bar = {area.x, area.y + 1, area.width, area.height - 2};
        float y = area.y + area.height / 2;
        ph_paint_rect(ui, bar, 3, EMPTY);
        if (counts[i] > 0) {
            bar.width *= fraction_of(counts[i], total);
            ph_paint_rect(ui, bar, 3, ph_color_fade(i == 0 ? PH_GOOD : PH_BAD, 0.4F));
        }
        ph_paint_text(ui, ph_v2(area.x + 6, y), ph_tr(ui, keys[i]),
                      &(ph_text_style){caption_size, .align = PH_ALIGN_START});
        ph_paint_text(ui, ph_v2(area.x + area.width - 6, y), ufo_number(ui, counts[i]),
                      &(ph_text_style){caption_size, .align = PH_ALIGN_END});
        area.y += area.height;
    }
}

void ufo_plot_shots(ph_ui *ui, ph_rect area, const void *user)
{
    static const char *const keys[UFO_SHOT_CLASSES] = {
        [UFO_SHOT_HIT] = "ufo.shots.hit",     [UFO_SHOT_BEHIND] = "ufo.shots.behind",
        [UFO_SHOT_AHEAD] = "ufo.shots.ahead", [UFO_SHOT_ASIDE] = "ufo.shots.aside",
        [UFO_SHOT_LATE] = "ufo.shots.late",   [UFO_SHOT_FAR] = "ufo.shots.far",
        [UFO_SHOT_DECOY] = "ufo.shots.decoy"};
    paint_classes(ui, area, keys, ((const ufo_record *)user)->shots, UFO_SHOT_CLASSES);
}

void ufo_plot_discs(ph_ui *ui, ph_rect area, const void *user)
{
    static const char *const keys[UFO_DISC_CLASSES] = {[UFO_DISC_HIT] = "ufo.discs.hit",
                                                       [UFO_DISC_MISSED] = "ufo.discs.missed",
                                                       [UFO_DISC_IGNORED] = "ufo.discs.ignored",
                                                       [UFO_DISC_UNFINISHED] =
                                                           "ufo.discs.unfinished"};
    paint_classes(ui, area, keys, ((const ufo_record *)user)->discs, UFO_DISC_CLASSES);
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
