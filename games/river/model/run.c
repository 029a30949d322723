/* Keeps the times at which figures arrive, the boat leaves and lands, and the solver moves. */
#include "river/model/run.h"

#include "river/model/daily.h"
#include "river/model/solver.h"

/* All in ticks. */
enum { JUMP = 30, WALK = 36, WALK_PER_FIGURE = 3, SHORT_TRIP = 96, LONG_TRIP = 144 };
enum { SOLVER_PACE = 11, TIMED_TRIP = 66, PER_MINUTE = 9, MAX_MINUTES_SHOWN = 12 };

river_run river_run_open(const river_rules *rules, uint64_t seed)
{
    river_setup setup = river_setup_of(rules, seed);
    river_run run = {river_match_open(&setup.puzzle, setup.play.time_limit), .rules = setup.play};
    run.graph = river_graph_explore(&run.match.puzzle);
    /* The back of a large crowd has further to walk. */
    run.step_ticks =
        setup.play.motion == RIVER_JUMP ? JUMP : WALK + WALK_PER_FIGURE * run.match.figure_count;
    run.rewind_ticks = 2 * run.step_ticks / 3;
    return run;
}

void river_run_close(river_run *run)
{
    river_match_close(&run->match);
    river_graph_free(&run->graph);
}

/* ---- Reading ---- */

static int ticks_now(const river_run *run) { return river_attempt_now(&run->match)->ticks; }

/* A trip past the island is long for a small boat. Above six of a kind, three seats are small. */
int river_run_trip_ticks(const river_run *run, river_place to)
{
    const river_puzzle *puzzle = &run->match.puzzle;
    bool passes_island =
        puzzle->island && to != RIVER_ISLAND && river_now(&run->match)->boat != RIVER_ISLAND;
    if (river_is_timed(puzzle)) {
        river_crowd load = river_match_crowd(&run->match, river_now(&run->match), RIVER_BOAT);
        return TIMED_TRIP + PER_MINUTE * ph_min_int(river_cost(puzzle, &load), MAX_MINUTES_SHOWN);
    }
    int most = 0;
    for (int kind = 0; kind < puzzle->kind_count; kind++)
        most = ph_max_int(most, river_count(&puzzle->everyone, river_roles_of_kind(puzzle, kind)));
    return passes_island && puzzle->seats <= (most > 6 ? 3 : 2) ? LONG_TRIP : SHORT_TRIP;
}

int river_run_settling_ticks(const river_run *run)
{
    return ph_max_int(0, run->activity.settled_at - ticks_now(run));
}

river_refusal river_run_may_send(const river_run *run, int figure)
{
    return run->activity.voyage == RIVER_UNDER_WAY ? RIVER_BOAT_MOVING
                                                   : river_match_may_send(&run->match, figure);
}

river_refusal river_run_may_go(const river_run *run, river_place to)
{
    return run->activity.voyage == RIVER_UNDER_WAY ? RIVER_BOAT_MOVING
                                                   : river_match_may_cross(&run->match, to);
}

static bool find_next_crossing(const river_run *run, river_crossing *crossing)
{
    const river_snapshot *now = river_now(&run->match);
    river_state state = river_match_state(&run->match, now);
    return river_hint(&run->graph, &state, river_match_crowd(&run->match, now, RIVER_BOAT),
                      crossing);
}

/* ---- Moves ---- */

bool river_run_send(river_run *run, int figure)
{
    river_activity *activity = &run->activity;
    if (!river_run_is_open(run) || river_run_may_send(run, figure) != RIVER_ALLOWED)
        return false;
    river_match_send(&run->match, figure);
    activity->settled_at = ticks_now(run) + run->step_ticks;
    if (activity->voyage == RIVER_WAITING)
        activity->boat_due = ph_max_int(activity->boat_due, activity->settled_at);
    return true;
}

bool river_run_go(river_run *run, river_place to, int delay)
{
    river_activity *activity = &run->activity;
    bool already_ordered = activity->voyage == RIVER_WAITING && activity->bound_for == to;
    if (!river_run_is_open(run) || (!already_ordered && river_run_may_go(run, to) != RIVER_ALLOWED))
        return false;
    activity->voyage = RIVER_WAITING;
    activity->bound_for = to;
    activity->boat_due = ticks_now(run) + delay;
    return true;
}

static void rewind_activity(river_run *run)
{
    run->activity = (river_activity){.settled_at = ticks_now(run) + run->rewind_ticks};
    run->verdict_repeated = true;
}

bool river_run_undo(river_run *run)
{
    if (run->activity.voyage == RIVER_DOCKED) {
        if (!river_can_undo(&run->match))
            return false;
        river_match_undo(&run->match);
    }
    rewind_activity(run);
    return true;
}

bool river_run_redo(river_run *run)
{
    if (!river_can_redo(&run->match))
        return false;
    river_match_redo(&run->match);
    rewind_activity(run);
    return true;
}

void river_run_restart(river_run *run)
{
    river_match_restart(&run->match);
    run->activity = (river_activity){0};
}

/* Until the verdict, every state of a solvable puzzle has a way to the goal. */
static bool can_help(const river_run *run)
{
    return river_run_is_open(run) && run->graph.par != RIVER_NONE;
}

bool river_run_hint(river_run *run)
{
    if (!run->rules.allow_hint || !can_help(run) || run->activity.voyage != RIVER_DOCKED)
        return false;
    river_match_mark_helped(&run->match);
    run->activity.hinting = find_next_crossing(run, &run->activity.hint);
    return true;
}

bool river_run_show_way(river_run *run)
{
    if (!run->rules.allow_way || !can_help(run))
        return false;
    river_match_show_way(&run->match);
    return true;
}

bool river_run_solve(river_run *run, int delay)
{
    if (!run->rules.allow_solve || !can_help(run))
        return false;
    river_match_mark_helped(&run->match);
    run->activity.hinting &= run->activity.solving;
    run->activity.solving = true;
    run->activity.solver_due = ticks_now(run) + delay;
    return true;
}

bool river_run_stop_solver(river_run *run)
{
    if (!run->activity.solving)
        return false;
    run->activity.solving = run->activity.hinting = false;
    return true;
}

/* ---- What comes due as time passes ---- */

static bool boat_is_due(const river_run *run, river_voyage voyage)
{
    return run->activity.voyage == voyage && ticks_now(run) >= run->activity.boat_due;
}

bool river_run_land(river_run *run, river_crossing *crossing)
{
    river_activity *activity = &run->activity;
    if (!boat_is_due(run, RIVER_UNDER_WAY))
        return false;
    activity->voyage = RIVER_DOCKED;
    activity->solver_due = ph_max_int(activity->solver_due, ticks_now(run) + SOLVER_PACE);
    *crossing = river_match_cross(&run->match, activity->bound_for);
    return true;
}

int river_run_step_solver(river_run *run)
{
    river_activity *activity = &run->activity;
    river_crossing next;
    if (!activity->solving || activity->voyage != RIVER_DOCKED ||
        ticks_now(run) < activity->solver_due || !find_next_crossing(run, &next))
        return -1;
    activity->solver_due = ticks_now(run) + SOLVER_PACE;
    int figure = river_match_next_change(&run->match, next.load);
    if (figure >= 0)
        river_run_send(run, figure);
    else
        river_run_go(run, next.to, river_run_settling_ticks(run));
    return figure;
}

bool river_run_end_wait(river_run *run, river_refusal *refusal)
{
    river_activity *activity = &run->activity;
    if (!boat_is_due(run, RIVER_WAITING))
        return false;
    /* The load may have changed during the wait. */
    *refusal = river_run_may_go(run, activity->bound_for);
    activity->voyage = RIVER_DOCKED;
    if (*refusal == RIVER_ALLOWED) {
        activity->voyage = RIVER_UNDER_WAY;
        activity->boat_due = ticks_now(run) + river_run_trip_ticks(run, activity->bound_for);
        activity->hinting = false;
    }
    return true;
}

void river_run_decide(river_run *run, const river_verdict *verdict)
{
    river_match_decide(&run->match, verdict);
    run->verdict_repeated = false;
    if (!river_run_is_open(run))
        run->activity = (river_activity){0};
}
