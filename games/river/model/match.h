/* A puzzle being played: where each figure is, and every moment so far, for undo and redo. */
#ifndef GAMES_RIVER_MODEL_MATCH_H
#define GAMES_RIVER_MODEL_MATCH_H

#include "river/model/judge.h"
#include "river/model/rules.h"

/* How things stand after a boarding, a landing, a crossing, a restart or the end of the time. */
typedef struct river_moment {
    uint8_t places[RIVER_MAX_FIGURES]; /* each a river_place */
    uint8_t seats[RIVER_MAX_FIGURES];  /* of those in the boat */
    river_place boat;
    int steps, crossings;
    river_verdict verdict;
    int attempt, ticks; /* which attempt, and how far into it */
} river_moment;

/* What undo does not take back. Each restart begins another. */
typedef struct river_attempt {
    int ticks;
    bool helped;
} river_attempt;

typedef struct river_match {
    river_puzzle puzzle;
    int figure_count;
    river_kind kinds[RIVER_MAX_FIGURES]; /* the priests come first */
    int tick_limit;                      /* 0 for none */
    river_moment *moments;
    int now, moment_count, moment_capacity;
    river_attempt *attempts;
    int attempt_capacity;
    int revision; /* goes up at every change of moment */
} river_match;

/* Why a move cannot be made. */
typedef enum river_refusal {
    RIVER_ALLOWED,
    RIVER_BOAT_ELSEWHERE,
    RIVER_BOAT_FULL,
    RIVER_BOAT_EMPTY,
    RIVER_NO_ROWER,
    RIVER_BOAT_HERE,
    RIVER_NO_WAY
} river_refusal;

river_match river_match_open(const river_rules *rules);
void river_match_close(river_match *match);

/* ---- Reading ---- */

static inline const river_moment *river_now(const river_match *match)
{
    return &match->moments[match->now];
}
static inline const river_attempt *river_this_attempt(const river_match *match)
{
    return &match->attempts[river_now(match)->attempt];
}

/* Of a timed puzzle; otherwise 0. */
int river_ticks_left(const river_match *match);
/* Who is at a place, the boat being one of its own. */
river_crowd river_match_crowd(const river_match *match, const river_moment *moment,
                              river_place place);
river_state river_match_state(const river_match *match, const river_moment *moment);
/* The figures, one bit each, that must board or land for the boat to hold `load`. */
uint32_t river_match_changes(const river_match *match, river_crowd load);
/* Where the boat can go from here, the usual way first. Returns how many there are. */
int river_match_ways(const river_match *match, river_place ways[2]);
/* 3 for par, 2 for near it and 1 for any other win; none with help. */
int river_match_stars(const river_match *match, int par);

river_refusal river_match_may_send(const river_match *match, int figure);
river_refusal river_match_may_cross(const river_match *match, river_place to);

/* ---- Changing. A move must be allowed, and drops whatever could have been redone. ---- */

/* Boards the figure, or lands it. */
void river_match_send(river_match *match, int figure);
river_move river_match_cross(river_match *match, river_place to);
void river_match_restart(river_match *match);
/* Runs the clock. True, with a new moment, when the time is up. */
bool river_match_tick(river_match *match);
/* Writes the judge's verdict into the present moment. */
void river_match_decide(river_match *match, const river_verdict *verdict);
void river_match_mark_helped(river_match *match);

static inline bool river_can_undo(const river_match *match) { return match->now > 0; }
static inline bool river_can_redo(const river_match *match)
{
    return match->now + 1 < match->moment_count;
}
/* The clock runs on, except that undoing the end of the time winds it back to the last move, which
 * counts as help. */
void river_match_undo(river_match *match);
void river_match_redo(river_match *match);

#endif
