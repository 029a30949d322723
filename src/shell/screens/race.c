/* Draws the sender of a challenge: their result, their ghost and their running score. */
#include "shell/screens/race.h"

#include "shell/run/pointer.h"

#define GHOST_COLOR PH_RGB(0x8FE3FF)

enum { NAME_WIDTH = 130, PADDING = 10 };

static const char *rival_name(ph_ui *ui, const ph_challenge *rival)
{
    return *rival->link.name ? rival->link.name : ph_tr(ui, "race.friend");
}

static const char *caption_of(ph_ui *ui, const ph_result *result)
{
    return ph_tr(ui, result->running_caption ? result->running_caption : "score");
}

const char *ph_result_text(ph_ui *ui, const ph_result *result)
{
    return ph_print(ui, "%s %d", caption_of(ui, result), ph_running_score(result));
}

static const char *outcome_text(ph_ui *ui, const ph_outcome *outcome)
{
    const ph_result *result = &outcome->result;
    const char *word = outcome->won ? "race.won" : outcome->lost ? "race.lost" : "race.unfinished";
    return ph_print(ui, "%s · %s%s%s", ph_tr(ui, word), ph_print_clock(ui, (int)result->seconds),
                    result->helped ? " · " : "", result->helped ? ph_tr(ui, "race.helped") : "");
}

static void open_outcome(ph_ui *ui, const char *name, ph_color color, const ph_outcome *outcome)
{
    bool low = ph_ui_low(ui);
    ph_open(ui, &(ph_box){.look = PH_INSET, .grow = true, .gap = low ? -1 : 2, .padding = 10});
    ph_open(ui, &(ph_box){.row = low, .wrap = true, .gap = low ? 12 : 2});
    ph_label(ui, name, &(ph_text_style){low ? 18 : 20, color});
    ph_label(ui, ph_result_text(ui, &outcome->result), &(ph_text_style){low ? 20 : 26});
    ph_close(ui);
    ph_label(ui, outcome_text(ui, outcome), &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

void ph_describe_challenge(ph_ui *ui, const ph_challenge *rival)
{
    ph_open(ui, &(ph_box){.row = true, .width = 464});
    open_outcome(ui, ph_trf(ui, "race.challenge", rival_name(ui, rival)), GHOST_COLOR,
                 &rival->outcome);
    ph_label(ui, ph_tr(ui, "race.verified"), &(ph_text_style){PH_SMALL, PH_GOOD});
    if (rival->link.replay.journal.revision_count > 1)
        ph_label(ui, ph_tr(ui, "race.revised"), &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_close(ui);
    ph_close(ui);
}

void ph_describe_race_winner(ph_ui *ui, const ph_challenge *rival, const ph_match *own)
{
    ph_outcome outcome = ph_outcome_of(own);
    int lead = ph_compare_outcomes(&outcome, &rival->outcome);
    const char *key = lead > 0 ? "race.ahead" : lead < 0 ? "race.behind" : "race.tie";
    ph_label(ui, ph_trf(ui, key, ph_shortened(ui, rival_name(ui, rival), 22, 170)),
             &(ph_text_style){22, lead < 0 ? GHOST_COLOR : PH_GOLD});
}

void ph_describe_race_result(ph_ui *ui, const ph_challenge *rival, const ph_match *own)
{
    ph_outcome outcome = ph_outcome_of(own);
    ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_STRETCH, .width = 464, .gap = 8});
    open_outcome(ui, ph_tr(ui, "race.you"), PH_GOLD, &outcome);
    ph_close(ui);
    open_outcome(ui, ph_shortened(ui, rival_name(ui, rival), 20, 170), GHOST_COLOR,
                 &rival->outcome);
    ph_close(ui);
    ph_close(ui);
}

void ph_paint_click(ph_ui *ui, ph_vec2 at, int age, ph_color color)
{
    float fraction = (float)age / PH_RING_TICKS;
    float strength = ph_smoothstep(1, 0.5F, fraction);
    float radius = 14 + 16 * ph_smoothstep(0, 0.5F, fraction);
    ph_paint_ring(ui, at, radius, 7, 1, ph_color_fade(PH_NIGHT, 0.6F * strength));
    ph_paint_ring(ui, at, radius, 3.5F, 1, ph_color_fade(color, strength));
    ph_paint_circle(ui, at, 5.5F, ph_color_fade(PH_NIGHT, 0.6F * strength));
    ph_paint_circle(ui, at, 3.5F, ph_color_fade(color, strength));
}

/* The ghost is the rival's pointer or, in a steered game, what their camera followed. */
static void paint_ghost(ph_ui *ui, ph_challenge *rival, const ph_match *own, int tick, float blend)
{
    const ph_track *clicks = ph_click_track(&rival->link.replay.journal);
    ph_vec2 at;
    for (int i = ph_track_count_at(clicks, tick - PH_RING_TICKS);
         i < ph_track_count_at(clicks, tick); i++)
        if (clicks->samples[i].tick >= rival->link.replay.start &&
            ph_ui_project(ui, ph_sample_point(clicks->samples[i], own), &at))
            ph_paint_click(ui, at, tick - clicks->samples[i].tick, GHOST_COLOR);
    const ph_track *track = rival->path.count > 1 ? &rival->path : clicks;
    if (track->count == 0 || tick > rival->link.replay.journal.ticks + PH_RING_TICKS)
        return;
    ph_vec3 from = ph_sample_point(ph_glide_at(track, tick - 1), own);
    ph_vec3 to = ph_sample_point(ph_glide_at(track, tick), own);
    if (!ph_ui_project(ui, ph_add(from, ph_times(ph_sub(to, from), blend)), &at))
        return;
    ph_paint_circle(ui, at, 13, ph_color_fade(GHOST_COLOR, 0.25F));
    ph_paint_ring(ui, at, 13, 5, 1, ph_color_fade(PH_NIGHT, 0.35F));
    ph_paint_ring(ui, at, 13, 2.5F, 1, ph_color_fade(GHOST_COLOR, 0.9F));
    ph_paint_text(ui, ph_v2(at.x, at.y + 30),
                  ph_shortened(ui, rival_name(ui, rival), 16, NAME_WIDTH),
                  &(ph_text_style){16, GHOST_COLOR, .outlined = true});
}

static void standing(ph_ui *ui, const char *name, int score, ph_color color, float width)
{
    const char *number = ph_print(ui, "%d", score);
    float room = width - 9 - ph_text_width(ui, number, 20);
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, ph_shortened(ui, name, PH_SMALL, room), &(ph_text_style){PH_SMALL, color});
    ph_close(ui);
    ph_label(ui, number, &(ph_text_style){20, color});
    ph_close(ui);
}

void ph_describe_race(ph_ui *ui, ph_challenge *rival, const ph_match *own, float blend)
{
    ph_result result = ph_match_result(own);
    int tick = rival->link.replay.start + own->journal.ticks - ph_match_attempt_start(own);
    paint_ghost(ui, rival, own, tick, blend);
    /* On an upright phone, games put their own numbers under the buttons in the corner. */
    bool upright = ph_ui_narrow(ui) && ph_ui_size(ui).y > ph_ui_size(ui).x;
    bool low = !upright && ph_ui_low(ui);
    float width = upright || low ? 120 : 152;
    ph_open(ui, &(ph_box){.id = "race",
                          .anchor = PH_TOP_RIGHT,
                          .offset.y = upright ? 156 : 62,
                          .look = PH_GLASS,
                          .row = low,
                          .passive = true,
                          .align = PH_ALIGN_STRETCH,
                          .width = low ? 0 : width + 2 * PADDING,
                          .gap = low ? 18 : -1,
                          .padding = low ? 7 : PADDING});
    if (!upright && !low)
        ph_label(ui, caption_of(ui, &result), &(ph_text_style){13, PH_INK_DIM});
    standing(ui, ph_tr(ui, "race.you"), ph_running_score(&result), PH_GOLD, width);
    standing(ui, rival_name(ui, rival), ph_track_at(&rival->scores, tick).values[0], GHOST_COLOR,
             width);
    ph_close(ui);
}
