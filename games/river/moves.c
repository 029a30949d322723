#include "river/moves.h"

#include "river/model/solver.h"
#include "river/referee.h"
#include "river/view/boat.h"

#include <playhouse/figures.h>
#include <playhouse/game.h>

/* Ticks between the solver's moves. */
enum { SOLVER_PACE = 11 };

/* ---- Refusals ---- */

static const char *const refusal_keys[] = {
    [RIVER_BOAT_ELSEWHERE] = "river.no.elsewhere", [RIVER_BOAT_FULL] = "river.no.full",
    [RIVER_BOAT_EMPTY] = "river.no.empty",         [RIVER_NO_ROWER] = "river.no.rower",
    [RIVER_BOAT_HERE] = "river.no.here",           [RIVER_NO_WAY] = "river.no.way"};

static const char *why_not_now(const river_play *play, const ph_scene *scene)
{
    if (play->hud.solving)
        return "river.no.solving";
    return ph_is_busy(scene, play->view.boat) ? "river.no.sailing" : NULL;
}

const char *river_why_not_send(const river_play *play, const ph_scene *scene, int figure)
{
    const char *why = why_not_now(play, scene);
    if (!why && ph_is_busy(scene, play->view.pawns[figure].root))
        why = "river.no.moving";
    return why ? why : refusal_keys[river_match_may_send(&play->match, figure)];
}

const char *river_why_not_go(const river_play *play, const ph_scene *scene, river_place to)
{
    const char *why = why_not_now(play, scene);
    return why ? why : refusal_keys[river_match_may_cross(&play->match, to)];
}

void river_refuse(river_play *play, ph_scene *scene, const char *why)
{
    river_hud_say(&play->hud, scene, why, true);
    ph_play_sound(scene, &ph_sound_refuse);
}

/* ---- Hints ---- */

static bool find_next_crossing(const river_play *play, river_move *move)
{
    const river_moment *now = river_now(&play->match);
    river_state state = river_match_state(&play->match, now);
    return river_hint(&play->graph, &state, river_match_crowd(&play->match, now, RIVER_BOAT), move);
}

/* A hint stands until the boat leaves, and points at whoever has yet to move for it. */
static void show_hint(river_play *play, ph_scene *scene, bool hinting)
{
    play->hud.hinting = hinting;
    river_view_mark(&play->view, scene,
                    hinting ? river_match_changes(&play->match, play->hud.hint.load) : 0);
}

/* Marks the run as helped, unless there is no help to give. */
static bool ask_for_help(river_play *play, ph_scene *scene)
{
    if (!find_next_crossing(play, &play->hud.hint)) {
        river_refuse(play, scene, "river.no.solution");
        return false;
    }
    river_match_mark_helped(&play->match);
    river_hud_say(&play->hud, scene, NULL, false);
    ph_play_sound(scene, &ph_sound_chime);
    return true;
}

void river_give_hint(river_play *play, ph_scene *scene)
{
    if (play->voyage != RIVER_DOCKED)
        river_refuse(play, scene, "river.no.sailing");
    else if (ask_for_help(play, scene))
        show_hint(play, scene, true);
}

void river_toggle_solver(river_play *play, ph_scene *scene)
{
    play->hud.solving = !play->hud.solving && ask_for_help(play, scene);
    play->solver_rest = 0;
    show_hint(play, scene, false);
}

/* ---- Figures and the boat ---- */

static void send(river_play *play, ph_scene *scene, int figure)
{
    river_match_send(&play->match, figure);
    river_view_send(&play->view, scene, figure);
    river_hud_say(&play->hud, scene, NULL, false);
    show_hint(play, scene, play->hud.hinting);
}

void river_send(river_play *play, ph_scene *scene, int figure)
{
    const char *why = river_why_not_send(play, scene, figure);
    if (!why) {
        send(play, scene, figure);
        return;
    }
    ph_gesture(scene, play->view.pawns[figure].actor, PH_SHAKE_HEAD);
    river_refuse(play, scene, why);
}

void river_send_one(river_play *play, ph_scene *scene, river_kind kind, bool aboard)
{
    const river_moment *now = river_now(&play->match);
    int chosen = -1;
    for (int i = 0; i < play->match.figure_count; i++)
        if (play->match.kinds[i] == kind && now->places[i] == (aboard ? now->boat : RIVER_BOAT) &&
            (chosen < 0 || ph_is_busy(scene, play->view.pawns[chosen].root)))
            chosen = i;
    if (chosen >= 0)
        river_send(play, scene, chosen);
    else
        river_refuse(play, scene, aboard ? "river.no.ashore" : "river.no.aboard");
}

static void land(ph_scene *scene, ph_node boat, void *user)
{
    river_play *play = user;
    play->voyage = RIVER_DOCKED;
    river_landing landing = {.move = river_match_cross(&play->match, play->bound_for)};
    landing.state = river_match_state(&play->match, river_now(&play->match));
    river_boat_rock(scene, boat);
    ph_play_sound(scene, &ph_sound_thud);
    ph_publish(scene, &river_boat_landed, &landing);
}

/* The load may have changed while the boat waited, so it is looked at again. */
static void cast_off_when_ready(river_play *play, ph_scene *scene)
{
    if (play->voyage != RIVER_CASTING_OFF || river_view_busy(&play->view, scene))
        return;
    river_refusal refusal = river_match_may_cross(&play->match, play->bound_for);
    play->voyage = refusal == RIVER_ALLOWED ? RIVER_UNDER_WAY : RIVER_DOCKED;
    if (refusal != RIVER_ALLOWED) {
        river_refuse(play, scene, refusal_keys[refusal]);
        return;
    }
    show_hint(play, scene, false);
    ph_play_sound(scene, &ph_sound_splash);
    river_view_row(&play->view, scene, play->bound_for, land, play);
}

static void go(river_play *play, ph_scene *scene, river_place to)
{
    play->voyage = RIVER_CASTING_OFF;
    play->bound_for = to;
    river_hud_say(&play->hud, scene, NULL, false);
    cast_off_when_ready(play, scene);
}

void river_go(river_play *play, ph_scene *scene, river_place to)
{
    const char *why = river_why_not_go(play, scene, to);
    river_boat_rock(scene, play->view.boat);
    if (why) {
        river_refuse(play, scene, why);
        return;
    }
    ph_play_sound(scene, &ph_sound_tick);
    go(play, scene, to);
}

/* Lands those who must leave, boards those who must come, one at a time, and then casts off. */
static void let_solver_move(river_play *play, ph_scene *scene)
{
    river_move move;
    if (play->voyage != RIVER_DOCKED || ph_is_busy(scene, play->view.boat) ||
        --play->solver_rest > 0)
        return;
    play->solver_rest = SOLVER_PACE;
    play->hud.solving = find_next_crossing(play, &move);
    if (!play->hud.solving)
        return;
    uint32_t changes = river_match_changes(&play->match, move.load);
    int chosen = -1;
    for (int i = 0; i < play->match.figure_count; i++)
        if (changes >> i & 1U && (chosen < 0 || river_now(&play->match)->places[i] == RIVER_BOAT))
            chosen = i;
    if (chosen < 0)
        go(play, scene, move.to);
    else if (!ph_is_busy(scene, play->view.pawns[chosen].root))
        send(play, scene, chosen);
}

/* ---- Verdicts and history ---- */

static void follow_verdict(river_play *play, ph_scene *scene)
{
    river_outcome outcome = river_now(&play->match)->verdict.outcome;
    ph_phase phase = outcome == RIVER_OPEN ? PH_PLAYING : outcome == RIVER_WON ? PH_WON : PH_LOST;
    if (phase != PH_PLAYING)
        play->hud.solving = false;
    if (phase != ph_game_phase(scene))
        ph_set_phase(scene, phase);
}

/* The match has jumped to another moment, so whatever was going on is dropped. */
static void start_over(river_play *play, ph_scene *scene, bool at_once)
{
    play->voyage = RIVER_DOCKED;
    play->hud.solving = false;
    river_hud_say(&play->hud, scene, NULL, false);
    show_hint(play, scene, false);
    river_view_catch_up(&play->view, scene, at_once);
    follow_verdict(play, scene);
}

static void hear_verdict(ph_scene *scene, const void *event, void *user)
{
    river_play *play = user;
    const river_verdict *verdict = event;
    river_match_decide(&play->match, verdict);
    play->revisited = false;
    if (verdict->outcome == RIVER_OUT_OF_TIME) {
        start_over(play, scene, false);
        return;
    }
    river_view_act(&play->view, scene);
    follow_verdict(play, scene);
}

static void revisit(river_play *play, ph_scene *scene)
{
    play->revisited = true;
    ph_play_sound(scene, &ph_sound_whoosh);
    start_over(play, scene, false);
}

void river_undo(river_play *play, ph_scene *scene)
{
    /* A crossing is not in the history until the boat lands: until then, undo calls it off. */
    if (play->voyage == RIVER_DOCKED && !river_can_undo(&play->match)) {
        river_refuse(play, scene, "river.no.undo");
        return;
    }
    if (play->voyage == RIVER_DOCKED)
        river_match_undo(&play->match);
    revisit(play, scene);
}

void river_redo(river_play *play, ph_scene *scene)
{
    if (!river_can_redo(&play->match)) {
        river_refuse(play, scene, "river.no.redo");
        return;
    }
    river_match_redo(&play->match);
    revisit(play, scene);
}

void river_restart(river_play *play, ph_scene *scene)
{
    river_match_restart(&play->match);
    start_over(play, scene, true);
    for (int i = 0; i < play->match.figure_count; i++)
        ph_gesture(scene, play->view.pawns[i].actor, PH_HOP);
}

/* ---- Life ---- */

void river_play_open(river_play *play, ph_scene *scene, const river_rules *rules)
{
    play->next = rules->play.next;
    play->match = river_match_open(rules);
    play->graph = river_graph_explore(&play->match.puzzle);
    river_view_open(&play->view, scene, &play->match, &rules->play);
    river_hud_open(&play->hud, scene, &play->view, &play->graph);
    river_referee_seat(scene);
    ph_subscribe(scene, &river_verdict_given, hear_verdict, play);
}

void river_play_close(river_play *play)
{
    river_match_close(&play->match);
    river_graph_free(&play->graph);
}

void river_play_tick(river_play *play, ph_scene *scene)
{
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    if (river_match_tick(&play->match)) {
        ph_publish(scene, &river_time_ran_out, NULL);
        return;
    }
    int left = river_ticks_left(&play->match);
    if (left > 0 && left <= RIVER_HURRY_SECONDS * PH_TICK_RATE && left % PH_TICK_RATE == 0)
        ph_play_sound(scene, &ph_sound_tick);
    if (play->hud.solving)
        let_solver_move(play, scene);
    cast_off_when_ready(play, scene);
}

bool river_play_busy(const river_play *play, const ph_scene *scene)
{
    return play->voyage != RIVER_DOCKED || play->hud.solving || river_view_busy(&play->view, scene);
}
