/* The score, the goal, banners and the crosshair, drawn over the field. */
#include "ufo/view/hud.h"

#include "ufo/behaviours.h"
#include "ufo/view/crosshair.h"
#include "ufo/view/display.h"
#include "ufo/view/signs.h"

#include <playhouse/game.h>

enum { MOST_PIPS = 12, TITLE_TICKS = 50 };

static const float kick_seconds = 0.22F;

static void scoreboard(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *total = &run->score->total;
    const ufo_schedule *schedule = &run->schedule;
    /* On a narrow window the shell's buttons have the top row. */
    bool narrow = ph_ui_narrow(ui);
    ph_open(ui, &(ph_box){.anchor = narrow ? PH_TOP : PH_TOP_LEFT,
                          .offset = {0, narrow ? 72 : 0},
                          .look = PH_GLASS,
                          .passive = true,
                          .row = true,
                          .gap = narrow ? 14 : 24});
    ph_stat(ui, "score", ph_tr(ui, "ufo.score"), total->points);
    if (ufo_is_practice(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.level"),
                     ufo_number(ui, ufo_difficulty_rank(&run->difficulty)));
    if (run->rules->rounds.count > 1 || !(ufo_is_practice(run) || run->rules->play.drill))
        ph_stat_text(ui, ph_tr(ui, "ufo.round"),
                     ufo_fraction(ui, run->score->round + 1, run->rules->rounds.count));
    if (schedule->round->seconds > 0)
        ph_stat_text(ui, ph_tr(ui, "ufo.seconds_left"),
                     ufo_number(ui, schedule->round->seconds - schedule->ticks / PH_TICK_RATE));
    else if (!ufo_mothership(run->discs))
        ph_stat_text(ui, ph_tr(ui, "ufo.left"), ufo_number(ui, ufo_discs_left(run)));
    if (!ufo_has_beam(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.misses"), ufo_number(ui, ufo_misses(total)));
    ph_stat_text(ui, ph_tr(ui, "ufo.accuracy"), ufo_percentage(ui, total->hits, total->shots));
    ph_close(ui);
}

/* What the player is working towards, and how near it is. */
typedef struct goal {
    const char *key;
    int reached, needed;
} goal;

static goal goal_of(const ufo_run *run)
{
    const ufo_round *round = run->schedule.round;
    int points = run->score->total.points;
    if (run->rules->play.drill) {
        static const char *const keys[] = {"ufo.goal.bronze", "ufo.goal.silver", "ufo.goal.gold",
                                           "ufo.goal.gold"};
        int medal = ufo_medal(&run->rules->play, points);
        return (goal){keys[medal], points,
                      ufo_medal_score(&run->rules->play, medal + (medal < UFO_MEDALS))};
    }
    if (round->quota > 0 && round->seconds == 0)
        return (goal){"ufo.goal.hits", ufo_round_tally(run->score, run->score->round)->downed,
                      ufo_quota(round, run->schedule.targets)};
    if (round->pass_mark > 0)
        return (goal){"ufo.goal.pass", points, round->pass_mark};
    return (goal){"ufo.goal.win", points, run->rules->play.win_score};
}

static void paint_bar(ph_ui *ui, ph_rect bar, float fraction, ph_color color)
{
    ph_paint_rect(ui, (ph_rect){bar.x - 2, bar.y - 2, bar.width + 4, bar.height + 4}, 6,
                  ph_color_fade(PH_NIGHT, 0.6F));
    bar.width *= ph_clamp(fraction, 0, 1);
    if (bar.width > 0)
        ph_paint_rect(ui, bar, 4, color);
}

static void lives(ph_ui *ui, const ufo_run *run, ph_vec2 at)
{
    int left = ufo_lives_left(run);
    ph_paint_icon(ui, PH_ICON_HEART, ph_v2(at.x + 13, at.y + 1), 32, PH_NIGHT);
    ph_paint_icon(ui, PH_ICON_HEART, ph_v2(at.x + 13, at.y), 27, PH_BAD);
    paint_bar(ui, (ph_rect){at.x + 34, at.y - 5, 120, 10},
              (float)left / (float)run->rules->play.lives, PH_BAD);
    ph_paint_text(ui, ph_v2(at.x + 164, at.y), ufo_number(ui, left),
                  &(ph_text_style){22, .align = PH_ALIGN_START, .outlined = true});
}

/* One part for each phase. */
static void mothership_health(ph_ui *ui, const ufo_flyer *ship)
{
    const float width = 96;
    ph_vec2 at = {ph_ui_size(ui).x / 2, ph_ui_bottom(ui) - (ph_ui_narrow(ui) ? 100.0F : 34)};
    ph_paint_text(ui, ph_v2(at.x, at.y - 17), ph_tr(ui, "ufo.mothership"),
                  &(ph_text_style){18, .outlined = true});
    float left = (float)(UFO_PHASES * ship->health) / (float)ship->launch.disc->health;
    for (int i = 0; i < UFO_PHASES; i++)
        paint_bar(ui,
                  (ph_rect){at.x + width * ((float)i - UFO_PHASES / 2.0F) + 4, at.y, width - 8, 12},
                  left - (float)i, PH_GOOD);
}

/* Painted, not boxed, so that it never takes a click from a disc behind it. */
static void footer(ph_ui *ui, const ufo_run *run)
{
    ph_vec2 size = {ph_ui_size(ui).x, ph_ui_bottom(ui)};
    const float margin = 22;
    float y = size.y - 26;
    goal aim = goal_of(run);
    if (aim.needed > 0) {
        bool met = aim.reached >= aim.needed;
        paint_bar(ui, (ph_rect){margin, y, 170, 8}, (float)aim.reached / (float)aim.needed,
                  met ? PH_GOOD : PH_GOLD);
        if (met)
            ph_paint_icon(ui, PH_ICON_CHECK, ph_v2(margin + 188, y + 3), 22, PH_GOOD);
        ph_paint_text(ui, ph_v2(margin, y - 17),
                      ph_trf(ui, aim.key, ufo_number(ui, aim.reached), ufo_number(ui, aim.needed)),
                      &(ph_text_style){18, .align = PH_ALIGN_START, .outlined = true});
    }
    if (run->rules->play.lives > 0)
        lives(ui, run, ph_v2(margin, aim.needed > 0 ? y - 50 : y));
    if (ufo_mothership(run->discs))
        mothership_health(ui, ufo_mothership(run->discs));
    int multiplier = ufo_multiplier(run->score);
    if (run->score->rule->streak_step > 0 && run->score->streak > 1) {
        ph_paint_text(ui, ph_v2(size.x - margin, y),
                      ph_trf(ui, "ufo.streak", ufo_number(ui, run->score->streak)),
                      &(ph_text_style){18, .align = PH_ALIGN_END, .outlined = true});
        if (multiplier > 1)
            ph_paint_text(ui, ph_v2(size.x - margin, y - 32), ph_print(ui, "×%d", multiplier),
                          &(ph_text_style){38, PH_GOLD, PH_ALIGN_END, true});
    }
}

static void shots_left(ph_ui *ui, const ufo_schedule *schedule, ph_vec2 at, float scale)
{
    int shots = schedule->trial.shots;
    if (shots > MOST_PIPS) {
        ph_paint_text(ui, at, ufo_number(ui, schedule->shots_left),
                      &(ph_text_style){16 * scale, PH_GOLD, .outlined = true});
        return;
    }
    for (int i = 0; i < shots; i++) {
        float x = at.x + ((float)i - (float)(shots - 1) / 2) * 9 * scale;
        ph_rect pip = {x - 2 * scale, at.y - 5 * scale, 4 * scale, 10 * scale};
        ph_paint_rect(ui, (ph_rect){pip.x - 1.5F, pip.y - 1.5F, pip.width + 3, pip.height + 3},
                      3 * scale, ph_color_fade(PH_NIGHT, 0.55F));
        if (i < schedule->shots_left)
            ph_paint_rect(ui, pip, 2 * scale, PH_GOLD);
    }
}

static void wind(ph_ui *ui, float speed, ph_vec2 at)
{
    int arrows = (int)ph_min(fabsf(speed) / 2 + 0.5F, 4);
    if (arrows == 0)
        return;
    float way = speed > 0 ? 1 : -1;
    const char *word = ph_tr(ui, "ufo.wind");
    ph_paint_text(ui, at, word, &(ph_text_style){18, .outlined = true});
    for (int i = 0; i < arrows; i++) {
        float x = at.x + way * (ph_text_width(ui, word, 18) / 2 + 8 + 13 * (float)i);
        ph_paint_triangle(ui, ph_v2(x, at.y - 8), ph_v2(x + way * 11, at.y), ph_v2(x, at.y + 8),
                          PH_INK);
    }
}

/* From 1 at a click down to 0. */
static float kick_of(ph_scene *scene, const ufo_display *display, float seconds)
{
    float since = (float)ph_seconds(ph_scene_time(scene) - display->shot_at);
    return display->shot == UFO_NO_SHOT ? 0 : ph_max(1 - since / seconds, 0);
}

/* It stays where the click was, since a finger leaves no pointer behind. */
static void shot_mark(ph_scene *scene, ph_ui *ui, const ufo_run *run, ph_phase phase)
{
    const ufo_display *display = ufo_display_of(scene);
    float kick = kick_of(scene, display, display->shot == UFO_HIT ? kick_seconds : 0.5F);
    float opacity = ph_min(2 * kick, 1);
    ph_vec2 at;
    if (kick == 0 || !ph_ui_project(ui, display->shot_through, &at))
        return;
    if (display->shot == UFO_HIT)
        ufo_paint_hit_mark(ui, at, 24 - 8 * kick, 30 - 5 * kick, ph_color_fade(PH_GOLD, opacity));
    else
        ufo_paint_hit_mark(ui, at, 0, display->shot == UFO_MISSED ? 5 : 9,
                           ph_color_fade(display->shot == UFO_MISSED ? PH_INK : PH_BAD, opacity));
    if (display->shot == UFO_REFUSED && phase == PH_PLAYING && run->schedule.trial.shots > 0 &&
        run->schedule.shots_left == 0)
        ph_paint_text(ui, ph_v2(at.x, at.y - 38), ph_tr(ui, "ufo.no_shots"),
                      &(ph_text_style){18, ph_color_fade(PH_BAD, opacity), .outlined = true});
}

static void crosshair(ph_scene *scene, ph_ui *ui, ph_vec2 at)
{
    const ufo_display *display = ufo_display_of(scene);
    float kick = display->shot == UFO_REFUSED ? 0 : kick_of(scene, display, kick_seconds);
    const ufo_flyer *hovered = ph_factory_data(display->discs->factory, display->hovered);
    ph_color color = PH_WHITE;
    if (hovered)
        color = ufo_is_decoy(hovered->launch.disc) ? PH_BAD : PH_GOLD;
    if (display->shot == UFO_HIT)
        color = ph_color_mix(color, PH_GOLD, ph_min(2 * kick, 1));
    if (!ph_ui_is_watching(ui))
        ph_ui_cursor(ui, PH_CURSOR_NONE);
    ufo_paint_crosshair(ui, ph_director_settings(ph_scene_director(scene))->crosshair, at,
                        (hovered ? 0.85F : 1) + 0.6F * kick * kick, color);
}

static const char *round_title(ph_ui *ui, const char *key, int round)
{
    return ph_trf(ui, key, ufo_number(ui, round + 1));
}

/* Names the first new thing in the next round. */
static void next_round_hint(ph_ui *ui, const ufo_run *run)
{
    static const char *const keys[UFO_TRAITS] = {[UFO_HAS_DECOYS] = "ufo.coming.decoys",
                                                 [UFO_HAS_WIND] = "ufo.coming.wind",
                                                 [UFO_HAS_PHYSICS] = "ufo.coming.physics",
                                                 [UFO_HAS_ARCS] = "ufo.coming.arcs",
                                                 [UFO_HAS_VOLLEYS] = "ufo.coming.volleys"};
    const ufo_round *next = &run->rules->rounds.items[run->score->round + 1];
    for (ufo_trait trait = 0; trait < UFO_TRAITS; trait++) {
        if (ufo_round_has(run->rules, next, trait) &&
            !ufo_round_has(run->rules, run->schedule.round, trait)) {
            ph_label(ui, ph_tr(ui, keys[trait]), &(ph_text_style){18, PH_CALM});
            return;
        }
    }
}

static void between_rounds(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *tally = ufo_round_tally(run->score, run->score->round);
    const char *title = round_title(ui, "ufo.round_over", run->score->round);
    const char *line = ph_trf(ui, "ufo.round_line", ufo_number(ui, tally->downed),
                              ufo_number(ui, ufo_ended(tally)), ph_print(ui, "%+d", tally->points));
    if (run->wait > 0) {
        ph_banner(ui, title, line);
        return;
    }
    ph_open(ui, &(ph_box){.id = "round_over", .anchor = PH_CENTER, .look = PH_PANEL, .gap = 14});
    ph_label(ui, title, &(ph_text_style){.size = 34});
    if (tally->hits > 0 && tally->escaped == 0 && ufo_misses(tally) == 0)
        ph_label(ui, ph_tr(ui, "ufo.perfect"), &(ph_text_style){PH_HEADING, PH_GOLD});
    ph_label(ui, line, &(ph_text_style){.color = PH_INK_DIM});
    next_round_hint(ui, run);
    ph_button(ui, "next",
              &(ph_button_desc){ph_tr(ui, "ufo.next"), PH_ICON_NEXT, "space", .primary = true});
    ph_close(ui);
}

static void announce(ph_ui *ui, const ufo_run *run, ph_phase phase)
{
    if (phase == PH_COUNTDOWN) {
        ph_banner(ui, ufo_number(ui, (run->wait + PH_TICK_RATE - 1) / PH_TICK_RATE), NULL);
    } else if (phase == PH_ROUND_OVER) {
        between_rounds(ui, run);
    } else if (phase == PH_PLAYING && run->schedule.trials == 0 &&
               run->schedule.ticks < TITLE_TICKS) {
        goal aim = goal_of(run);
        ph_banner(ui,
                  run->rules->rounds.count > 1
                      ? round_title(ui, "ufo.round_number", run->score->round)
                      : ph_tr(ui, "ufo.go"),
                  aim.needed > aim.reached && !run->rules->play.drill
                      ? ph_trf(ui, ph_print(ui, "%s.told", aim.key), ufo_number(ui, aim.needed))
                      : NULL);
    }
}

void ufo_hud(ph_scene *scene, void *self, ph_ui *ui)
{
    const ufo_run *run = self;
    ph_phase phase = ph_game_phase(scene);
    ufo_fit_display(ufo_display_of(scene), ph_ui_size(ui));
    if (phase == PH_WON || phase == PH_LOST)
        return;
    scoreboard(ui, run);
    footer(ui, run);
    if (phase == PH_PAUSED)
        return;
    ufo_paint_signs(scene, ui, run);
    announce(ui, run, phase);
    shot_mark(scene, ui, run, phase);
    ph_vec2 size = {ph_ui_size(ui).x, ph_ui_bottom(ui)};
    ph_vec2 pointer;
    bool pointing = ph_ui_pointer(ui, &pointer);
    if (phase == PH_PLAYING) {
        float lift = ph_ui_narrow(ui) ? 80 : 0;
        shots_left(ui, &run->schedule, ph_v2(size.x / 2, size.y - 28 - lift), 2);
        wind(ui, run->schedule.trial.wind * run->discs->frustum.right.x,
             ph_v2(size.x / 2, size.y - 58 - lift));
        if (pointing)
            shots_left(ui, &run->schedule, ph_v2(pointer.x, pointer.y + 33), 0.75F);
    }
    if (pointing)
        crosshair(scene, ui, pointer);
}
