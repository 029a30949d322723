/* A match, and all in it that takes time: boarding, the boat's trips and the solver's pace. The
 * view is told how long it has for each motion, so its speed never decides anything. */
#ifndef GAMES_RIVER_MODEL_RUN_H
#define GAMES_RIVER_MODEL_RUN_H

#include "river/model/graph.h"
#include "river/model/match.h"

typedef enum river_voyage { RIVER_DOCKED, RIVER_WAITING, RIVER_UNDER_WAY } river_voyage;

/* What is going on. Undo, redo and restart clear it. Times are values of the attempt's `ticks`. */
typedef struct river_activity {
    int settled_at; /* when every figure has reached its place */
    river_voyage voyage;
    river_place bound_for;
    int boat_due; /* when a waiting boat leaves, or a moving boat lands */
    bool solving;
    int solver_due; /* when the solver makes its next move */
    bool hinting;
    river_crossing hint;
} river_activity;

typedef struct river_run {
    river_match match;
    river_graph graph;
    river_play_rules rules;
    int step_ticks;   /* for a figure to board or to land */
    int rewind_ticks; /* for everyone to go back after an undo or a redo */
    river_activity activity;
    bool verdict_repeated; /* undo or redo brought it back */
} river_run;

/* Only a daily puzzle depends on the seed. */
river_run river_run_open(const river_rules *rules, uint64_t seed);
void river_run_close(river_run *run);

/* ---- Reading ---- */

static inline bool river_run_is_open(const river_run *run)
{
    return river_now(&run->match)->verdict.outcome == RIVER_OPEN;
}
/* How long the boat takes from where it lies. */
int river_run_trip_ticks(const river_run *run, river_place to);
/* How long until every figure has reached its place. */
int river_run_settling_ticks(const river_run *run);
river_refusal river_run_may_send(const river_run *run, int figure);
river_refusal river_run_may_go(const river_run *run, river_place to);

/* ---- Moves. Each returns false, and changes nothing, if it is not allowed. ---- */

/* Boards the figure, or lands it. A waiting boat waits for it. */
bool river_run_send(river_run *run, int figure);
/* The boat will leave after `delay` ticks. While it waits, its load and this order may change. */
bool river_run_go(river_run *run, river_place to, int delay);
/* Undo calls off a trip, if there is one, in place of a step. */
bool river_run_undo(river_run *run);
bool river_run_redo(river_run *run);
void river_run_restart(river_run *run);
/* These three count as help, and the rules may forbid each. A hint stays until the boat leaves. */
bool river_run_hint(river_run *run);
bool river_run_show_way(river_run *run);
/* The solver will make its next move after `delay` ticks. */
bool river_run_solve(river_run *run, int delay);
bool river_run_stop_solver(river_run *run);

/* ---- What comes due as time passes ---- */

/* Lands the boat if its trip is over. The crossing then needs a verdict. */
bool river_run_land(river_run *run, river_crossing *crossing);
/* Lets the solver move if it is time. Returns the figure that it sent, or else -1. */
int river_run_step_solver(river_run *run);
/* Ends the boat's wait if it is time. The boat leaves, unless `refusal` says why it cannot. */
bool river_run_end_wait(river_run *run, river_refusal *refusal);
void river_run_decide(river_run *run, const river_verdict *verdict);

#endif
