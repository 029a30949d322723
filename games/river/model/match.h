/* A puzzle being played: where each figure is, and the history for undo and redo. */
#ifndef GAMES_RIVER_MODEL_MATCH_H
#define GAMES_RIVER_MODEL_MATCH_H

#include "river/model/judge.h"
#include "river/model/rules.h"

/* The state after a boarding, a landing, a crossing, a restart or the end of the time. */
typedef struct river_snapshot {
    uint8_t places[RIVER_MAX_FIGURES]; /* each is a river_place */
    uint8_t seats[RIVER_MAX_FIGURES];  /* of those in the boat */
    river_place boat;
    int steps, crossings;
    int cost; /* the crossings again, or the minutes of a timed puzzle */
    river_verdict verdict;
    int attempt;   /* an index into `attempts` */
    int time_used; /* that attempt's, when the snapshot was made */
} river_snapshot;

/* What undo does not take back. Each restart begins a new attempt. */
typedef struct river_attempt {
    int number;    /* how many restarts came before it */
    int ticks;     /* how long it has been played; this never goes back */
    int time_used; /* ticks of the time limit */
    bool helped;
    bool way_shown; /* the state graph shows the shortest ways */
} river_attempt;

typedef struct river_match {
    river_puzzle puzzle;
    int figure_count;
    int roles[RIVER_MAX_FIGURES]; /* of each figure, in rising order */
    int tick_limit;               /* 0 for none */
    river_snapshot *history;
    int now, history_count, history_capacity;
    river_attempt *attempts;
    int attempt_capacity, restarts;
    int revision; /* goes up whenever the state graph must be drawn again */
} river_match;

/* Why a move cannot be made. */
typedef enum river_refusal {
    RIVER_ALLOWED,
    RIVER_BOAT_ELSEWHERE,
    RIVER_BOAT_FULL,
    RIVER_BOAT_EMPTY,
    RIVER_NO_ROWER,
    RIVER_BOAT_HERE,
    RIVER_NO_WAY,
    RIVER_BOAT_MOVING,
    RIVER_TOO_HEAVY
} river_refusal;

/* The time limit is in seconds; 0 for none. */
river_match river_match_open(const river_puzzle *puzzle, int time_limit);
void river_match_close(river_match *match);

/* ---- Reading ---- */

static inline const river_snapshot *river_now(const river_match *match)
{
    return &match->history[match->now];
}
static inline const river_attempt *river_attempt_now(const river_match *match)
{
    return &match->attempts[river_now(match)->attempt];
}

static inline const river_role *river_figure_role(const river_match *match, int figure)
{
    return &match->puzzle.roles[match->roles[figure]];
}
static inline const river_kind *river_figure_kind(const river_match *match, int figure)
{
    return river_kind_of(&match->puzzle, match->roles[figure]);
}

/* Both are 0 if the puzzle has no time limit. The seconds are rounded up. */
int river_ticks_left(const river_match *match);
int river_seconds_left(const river_match *match);
/* Who is at a place. Here the boat counts as a place of its own. */
river_crowd river_match_crowd(const river_match *match, const river_snapshot *snapshot,
                              river_place place);
river_state river_match_state(const river_match *match, const river_snapshot *snapshot);
/* The figures, one bit each, that must board or land so that the boat holds `load`. */
uint32_t river_match_changes(const river_match *match, river_crowd load);
/* The one of those to move first, or -1 if there is none. Landing comes before boarding. */
int river_match_next_change(const river_match *match, river_crowd load);
/* Where the boat can go from here, the usual way first. Returns how many ways there are. */
int river_match_ways(const river_match *match, river_place ways[2]);

river_refusal river_match_may_send(const river_match *match, int figure);
river_refusal river_match_may_cross(const river_match *match, river_place to);

/* ---- Changing. The move must be allowed. It clears whatever could have been redone. ---- */

/* Boards the figure, or lands it. */
void river_match_send(river_match *match, int figure);
river_crossing river_match_cross(river_match *match, river_place to);
void river_match_restart(river_match *match);
/* Adds one tick to the attempt's length. */
void river_match_tick(river_match *match);
/* Uses one tick of the time limit. When the time is up, it adds a snapshot and returns true. */
bool river_match_count_down(river_match *match);
/* Writes the judge's verdict into the present snapshot. */
void river_match_decide(river_match *match, const river_verdict *verdict);
void river_match_mark_helped(river_match *match);
/* This counts as help. */
void river_match_show_way(river_match *match);

static inline bool river_can_undo(const river_match *match) { return match->now > 0; }
static inline bool river_can_redo(const river_match *match)
{
    return match->now + 1 < match->history_count;
}
/* Undo gives no time back. The exception is undoing the end of the time: that sets the clock back
 * to the last move, and counts as help. */
void river_match_undo(river_match *match);
void river_match_redo(river_match *match);

#endif
