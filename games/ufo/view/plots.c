#include "ufo/view/plots.h"

#include "ufo/view/hud.h"

enum { REACTION_BINS = 15 };

#define FAINT ph_color_fade(PH_INK, 0.13F)

static const float caption_size = 14;
static const float caption_row = 18;

static void caption(ph_ui *ui, float x, float y, ph_align align, const char *text)
{
    ph_paint_text(ui, ph_v2(x, y), text, &(ph_text_style){caption_size, PH_INK_DIM, align});
}

/* Takes a row for captions off the foot of the area, and returns its middle. */
static float take_foot(ph_rect *area)
{
    area->height -= caption_row;
    return area->y + area->height + caption_row / 2 + 2;
}

/* Writes the two ends of the horizontal axis under the area. */
static void axis(ph_ui *ui, ph_rect *area, const char *from, const char *to)
{
    float y = take_foot(area);
    caption(ui, area->x, y, PH_ALIGN_START, from);
    caption(ui, area->x + area->width, y, PH_ALIGN_END, to);
}

static float share_of(int part, int whole) { return whole > 0 ? (float)part / (float)whole : 0; }

/* One of `count` columns side by side. */
static ph_rect column(ph_rect area, int index, int count)
{
    float pitch = area.width / (float)count;
    float width = ph_min(pitch * 0.8F, 54);
    return (ph_rect){area.x + pitch * ((float)index + 0.5F) - width / 2, area.y, width,
                     area.height};
}

static void fill(ph_ui *ui, ph_rect bar, float share, ph_color color)
{
    if (share > 0)
        ph_paint_rect(
            ui, (ph_rect){bar.x, bar.y + bar.height * (1 - share), bar.width, bar.height * share},
            3, color);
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
    int count = last - first + 1;
    float foot = take_foot(&area);
    for (int round = first; round <= last; round++) {
        const ufo_tally *tally = ufo_round_tally(run->score, round);
        int discs = tally->hits + tally->escaped;
        ph_rect bar = column(area, round - first, count);
        float middle = bar.x + bar.width / 2;
        if (bar.width > 36) {
            ph_paint_text(ui, ph_v2(middle, bar.y + 7), ufo_fraction(ui, tally->hits, discs),
                          &(ph_text_style){.size = caption_size});
            bar.y += caption_row;
            bar.height -= caption_row;
        }
        ph_paint_rect(ui, bar, 3, FAINT);
        fill(ui, bar, share_of(tally->hits, discs), round == last && !run->won ? PH_BAD : PH_GOOD);
        caption(ui, middle, foot, PH_ALIGN_CENTER, ufo_number(ui, round + 1));
    }
}

void ufo_plot_accuracy(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    int seconds = record->slices_used * ufo_slice_seconds(record);
    axis(ui, &area, "0", ph_trf(ui, "ufo.seconds", ufo_number(ui, seconds)));
    const float scale_width = 40;
    caption(ui, area.x, area.y + 6, PH_ALIGN_START, "100%");
    caption(ui, area.x, area.y + area.height / 2, PH_ALIGN_START, "50%");
    area.x += scale_width;
    area.width -= scale_width;
    for (int i = 0; i < record->slices_used; i++) {
        ph_rect bar = column(area, i, record->slices_used);
        ph_paint_rect(ui, bar, 3, FAINT);
        fill(ui, bar, share_of(record->slices[i].hits, record->slices[i].tries), PH_GOOD);
    }
}

void ufo_plot_reactions(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    float median = ufo_median_reaction(record);
    /* Bins are tenths of a second, or as many more as keep the median near the middle. */
    int bin_ticks = PH_TICK_RATE / 10 * (1 + (int)median);
    float span = (float)(bin_ticks * REACTION_BINS) / PH_TICK_RATE;
    int bins[REACTION_BINS] = {0};
    int most = 0;
    for (int ticks = 0; ticks <= UFO_LONGEST_REACTION; ticks++) {
        int *bin = &bins[ticks / bin_ticks < REACTION_BINS ? ticks / bin_ticks : REACTION_BINS - 1];
        *bin += record->reactions[ticks];
        most = *bin > most ? *bin : most;
    }
    axis(ui, &area, "0", ufo_seconds(ui, span));
    ph_paint_rect(ui, (ph_rect){area.x, area.y + area.height, area.width, 1}, 0, FAINT);
    for (int i = 0; i < REACTION_BINS; i++)
        fill(ui, column(area, i, REACTION_BINS), share_of(bins[i], most), PH_CALM);
    float x = area.x + area.width * median / span;
    if (most > 0)
        ph_paint_line(ui, ph_v2(x, area.y), ph_v2(x, area.y + area.height + 4), 2, PH_GOLD);
}

void ufo_plot_misses(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_record *record = user;
    axis(ui, &area, ph_trf(ui, "ufo.behind", ufo_number(ui, record->behind)),
         ph_trf(ui, "ufo.ahead", ufo_number(ui, record->ahead)));
    ph_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
    ph_vec2 tip = {area.x + area.width, middle.y};
    float width = area.height * 0.36F;
    ph_paint_line(ui, ph_v2(area.x, middle.y), ph_v2(tip.x - 9, tip.y), 2, FAINT);
    ph_paint_triangle(ui, tip, ph_v2(tip.x - 10, tip.y - 6), ph_v2(tip.x - 10, tip.y + 6),
                      PH_INK_DIM);
    ph_paint_circle(ui, ph_v2(middle.x, middle.y - width * 0.14F), width * 0.22F, PH_CALM);
    ph_paint_rect(ui,
                  (ph_rect){middle.x - width / 2, middle.y - width * 0.14F, width, width * 0.3F},
                  width * 0.15F, PH_INK);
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
