/* Passes moves and ticks to the model, and tells the view what came of them. */
#include "river/moves.h"

#include "river/referee.h"
#include "river/view/boat.h"

#include <playhouse/figures.h>

enum { LONGEST_DELAY = 10 * PH_TICK_RATE };

const char *river_refusal_key(river_refusal refusal)
{
    static const char *const keys[] = {
        [RIVER_BOAT_ELSEWHERE] = "river.no.elsewhere", [RIVER_BOAT_FULL] = "river.no.full",
        [RIVER_BOAT_EMPTY] = "river.no.empty",         [RIVER_NO_ROWER] = "river.no.rower",
        [RIVER_BOAT_HERE] = "river.no.here",           [RIVER_NO_WAY] = "river.no.way",
        [RIVER_BOAT_MOVING] = "river.no.sailing",      [RIVER_TOO_HEAVY] = "river.no.heavy"};
    return keys[refusal];
}

void river_refuse(river_play *play, ph_scene *scene, const char *key)
{
    river_hud_say(&play->hud, scene, key, true);
    ph_play_sound(scene, &ph_sound_refuse);
}

/* Makes the phase and the hint's markers agree with the model. */
static void follow_model(river_play *play, ph_scene *scene)
{
    const river_run *run = &play->run;
    river_outcome outcome = river_now(&run->match)->verdict.outcome;
    ph_phase phase = outcome == RIVER_OPEN ? PH_PLAYING : outcome == RIVER_WON ? PH_WON : PH_LOST;
    if (phase != ph_game_phase(scene))
        ph_set_phase(scene, phase);
    river_view_mark(
        &play->view, scene,
        run->activity.hinting ? river_match_changes(&run->match, run->activity.hint.load) : 0);
}

static void leave_if_due(river_play *play, ph_scene *scene)
{
    river_refusal refusal;
    if (!river_run_end_wait(&play->run, &refusal))
        return;
    if (refusal != RIVER_ALLOWED) {
        river_refuse(play, scene, river_refusal_key(refusal));
        return;
    }
    river_place to = play->run.activity.bound_for;
    ph_play_sound(scene, play->view.layout.bridge ? &ph_sound_hop : &ph_sound_splash);
    river_view_row(&play->view, scene, to, river_run_trip_ticks(&play->run, to));
}

/* ---- Moves ---- */

/* Whether the value is a whole number from 0 to below `limit`. */
static bool is_below(float value, int limit)
{
    return value >= 0 && value < (float)limit && value == floorf(value);
}

static bool send(river_play *play, ph_scene *scene, const float *values)
{
    if (!is_below(values[0], play->run.match.figure_count) ||
        !river_run_send(&play->run, (int)values[0]))
        return false;
    river_view_send(&play->view, scene, (int)values[0], play->run.step_ticks);
    return true;
}

static bool go(river_play *play, ph_scene *scene, const float *values)
{
    bool new_order = play->run.activity.voyage == RIVER_DOCKED;
    if (!is_below(values[0], RIVER_LANDINGS) || !is_below(values[1], LONGEST_DELAY) ||
        !river_run_go(&play->run, (river_place)values[0], (int)values[1]))
        return false;
    if (new_order) {
        river_boat_rock(scene, play->view.boat);
        ph_play_sound(scene, &ph_sound_tick);
    }
    return true;
}

static bool solve(river_play *play, ph_scene *scene, const float *values)
{
    bool starting = !play->run.activity.solving;
    if (!is_below(values[0], LONGEST_DELAY) || !river_run_solve(&play->run, (int)values[0]))
        return false;
    if (starting)
        ph_play_sound(scene, &ph_sound_chime);
    return true;
}

static bool give_help(river_play *play, ph_scene *scene, bool (*help)(river_run *))
{
    if (!help(&play->run))
        return false;
    ph_play_sound(scene, &ph_sound_chime);
    return true;
}

static bool step_through_history(river_play *play, ph_scene *scene, bool (*step)(river_run *))
{
    if (!step(&play->run))
        return false;
    ph_play_sound(scene, &ph_sound_whoosh);
    river_view_catch_up(&play->view, scene, play->run.rewind_ticks);
    return true;
}

static bool carry_out(river_play *play, ph_scene *scene, const ph_move *move)
{
    if (ph_same(move->name, "send"))
        return send(play, scene, move->values);
    if (ph_same(move->name, "go"))
        return go(play, scene, move->values);
    if (ph_same(move->name, "solve"))
        return solve(play, scene, move->values);
    if (ph_same(move->name, "stop"))
        return river_run_stop_solver(&play->run);
    if (ph_same(move->name, "hint"))
        return give_help(play, scene, river_run_hint);
    if (ph_same(move->name, "way"))
        return give_help(play, scene, river_run_show_way);
    if (ph_same(move->name, "undo"))
        return step_through_history(play, scene, river_run_undo);
    if (ph_same(move->name, "redo"))
        return step_through_history(play, scene, river_run_redo);
    if (!ph_same(move->name, "graph"))
        return false;
    play->hud.graph_panel.open = !play->hud.graph_panel.open;
    /* The next click must be aimed through the camera that makes room for the panel. */
    river_hud_frame(&play->hud, scene, play->view.frame.window);
    return true;
}

bool river_play_move(river_play *play, ph_scene *scene, const ph_move *move)
{
    if (!carry_out(play, scene, move))
        return false;
    river_hud_say(&play->hud, scene, NULL, false);
    leave_if_due(play, scene);
    follow_model(play, scene);
    return true;
}

void river_play_restart(river_play *play, ph_scene *scene)
{
    river_run_restart(&play->run);
    play->hud.classroom.open = false;
    river_hud_say(&play->hud, scene, NULL, false);
    river_view_catch_up(&play->view, scene, 0);
    follow_model(play, scene);
    for (int i = 0; i < play->run.match.figure_count; i++)
        ph_gesture(scene, play->view.figures[i].actor, PH_HOP);
}

/* ---- Time ---- */

static void hear_verdict(ph_scene *scene, const void *event, void *user)
{
    river_play *play = user;
    const river_verdict *verdict = event;
    river_run_decide(&play->run, verdict);
    river_classroom_note_crossing(&play->hud.classroom);
    if (verdict->outcome == RIVER_OUT_OF_TIME)
        river_view_catch_up(&play->view, scene, play->run.rewind_ticks);
    else
        river_view_land(&play->view, scene);
}

static void land_if_due(river_run *run, ph_scene *scene)
{
    river_landing landing = {&run->match.puzzle};
    if (!river_run_land(run, &landing.move))
        return;
    landing.state = river_match_state(&run->match, river_now(&run->match));
    ph_publish(scene, &river_boat_landed, &landing);
}

static void count_down(river_match *match, ph_scene *scene)
{
    if (river_match_count_down(match))
        ph_publish(scene, &river_time_ran_out, NULL);
    int left = river_ticks_left(match);
    if (left > 0 && left <= RIVER_HURRY_SECONDS * PH_TICK_RATE && left % PH_TICK_RATE == 0)
        ph_play_sound(scene, &ph_sound_tick);
}

void river_play_tick(river_play *play, ph_scene *scene)
{
    river_run *run = &play->run;
    if (!river_run_is_open(run))
        return;
    river_classroom_tick(&play->hud.classroom);
    river_match_tick(&run->match);
    /* A boat that lands on the last tick of the time limit is in time. */
    land_if_due(run, scene);
    if (river_run_is_open(run))
        count_down(&run->match, scene);
    int sent = river_run_step_solver(run);
    if (sent >= 0)
        river_view_send(&play->view, scene, sent, run->step_ticks);
    leave_if_due(play, scene);
    follow_model(play, scene);
}

void river_play_open(river_play *play, ph_scene *scene, const river_rules *rules)
{
    play->run = river_run_open(rules, ph_game_seed(scene));
    river_view_open(&play->view, scene, &play->run.match, &play->run.rules);
    river_hud_open(&play->hud, scene, &play->view, &play->run);
    river_referee_subscribe(scene);
    ph_subscribe(scene, &river_verdict_given, hear_verdict, play);
}
