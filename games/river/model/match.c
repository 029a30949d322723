#include "river/model/match.h"

#include <stdlib.h>

river_match river_match_open(const river_rules *rules)
{
    river_match match = {river_puzzle_of(&rules->puzzle), .moment_count = 1,
                         .tick_limit = rules->play.time_limit * PH_TICK_RATE};
    for (river_kind kind = 0; kind < RIVER_KINDS; kind++)
        for (int i = 0; i < match.puzzle.everyone.of[kind]; i++)
            match.kinds[match.figure_count++] = kind;
    PH_RESERVE(match.moments, match.moment_capacity, 256);
    PH_RESERVE(match.attempts, match.attempt_capacity, 1);
    return match;
}

void river_match_close(river_match *match)
{
    free(match->moments);
    free(match->attempts);
}

/* ---- Reading ---- */

int river_ticks_left(const river_match *match)
{
    if (river_now(match)->verdict.outcome == RIVER_OUT_OF_TIME)
        return 0;
    return match->tick_limit - river_this_attempt(match)->ticks;
}

river_crowd river_match_crowd(const river_match *match, const river_moment *moment,
                              river_place place)
{
    river_crowd crowd = {0};
    for (int i = 0; i < match->figure_count; i++)
        crowd.of[match->kinds[i]] += moment->places[i] == place;
    return crowd;
}

river_state river_match_state(const river_match *match, const river_moment *moment)
{
    river_state state = {.boat = moment->boat};
    for (int i = 0; i < match->figure_count; i++) {
        river_place place = moment->places[i] == RIVER_BOAT ? moment->boat : moment->places[i];
        state.at[place].of[match->kinds[i]]++;
    }
    return state;
}

uint32_t river_match_changes(const river_match *match, river_crowd load)
{
    const river_moment *now = river_now(match);
    river_crowd aboard = river_match_crowd(match, now, RIVER_BOAT);
    uint32_t changes = 0;
    for (int i = 0; i < match->figure_count; i++) {
        river_kind kind = match->kinds[i];
        bool leaves = now->places[i] == RIVER_BOAT && aboard.of[kind] > load.of[kind];
        bool boards = now->places[i] == now->boat && aboard.of[kind] < load.of[kind];
        aboard.of[kind] += boards - leaves;
        changes |= (uint32_t)(leaves || boards) << i;
    }
    return changes;
}

int river_match_ways(const river_match *match, river_place ways[2])
{
    static const river_place preferred[] = {RIVER_FAR, RIVER_NEAR, RIVER_ISLAND};
    int count = 0;
    for (int i = 0; i < RIVER_LANDINGS && count < 2; i++)
        if (river_linked(&match->puzzle, river_now(match)->boat, preferred[i]))
            ways[count++] = preferred[i];
    return count;
}

int river_match_stars(const river_match *match, int par)
{
    const river_moment *now = river_now(match);
    if (now->verdict.outcome != RIVER_WON || river_this_attempt(match)->helped)
        return 0;
    return 1 + (now->crossings <= par + river_most(4, par / 4)) + (now->crossings <= par);
}

river_refusal river_match_may_send(const river_match *match, int figure)
{
    const river_moment *now = river_now(match);
    if (now->places[figure] == RIVER_BOAT)
        return RIVER_ALLOWED;
    if (now->places[figure] != now->boat)
        return RIVER_BOAT_ELSEWHERE;
    bool room = river_heads(river_match_crowd(match, now, RIVER_BOAT)) < match->puzzle.seats;
    return room ? RIVER_ALLOWED : RIVER_BOAT_FULL;
}

river_refusal river_match_may_cross(const river_match *match, river_place to)
{
    const river_moment *now = river_now(match);
    river_crowd load = river_match_crowd(match, now, RIVER_BOAT);
    if (!river_linked(&match->puzzle, now->boat, to))
        return to == now->boat ? RIVER_BOAT_HERE : RIVER_NO_WAY;
    if (!river_can_sail(load))
        return river_heads(load) == 0 ? RIVER_BOAT_EMPTY : RIVER_NO_ROWER;
    return RIVER_ALLOWED;
}

/* ---- Changing ---- */

/* Adds a copy of the present moment, and returns it to be changed. */
static river_moment *go_on(river_match *match)
{
    PH_RESERVE(match->moments, match->moment_capacity, match->now + 2);
    river_moment *next = &match->moments[match->now + 1];
    *next = *river_now(match);
    next->ticks = river_this_attempt(match)->ticks;
    match->moment_count = ++match->now + 1;
    match->revision++;
    return next;
}

void river_match_send(river_match *match, int figure)
{
    river_moment *next = go_on(match);
    next->steps++;
    if (next->places[figure] == RIVER_BOAT) {
        next->places[figure] = (uint8_t)next->boat;
        return;
    }
    unsigned taken = 0;
    for (int i = 0; i < match->figure_count; i++)
        taken |= (unsigned)(next->places[i] == RIVER_BOAT) << next->seats[i];
    uint8_t seat = 0;
    while (taken >> seat & 1U)
        seat++;
    next->places[figure] = RIVER_BOAT;
    next->seats[figure] = seat;
}

river_move river_match_cross(river_match *match, river_place to)
{
    river_moment *next = go_on(match);
    river_move move = {river_match_crowd(match, next, RIVER_BOAT), next->boat, to};
    next->boat = to;
    next->steps++;
    next->crossings++;
    return move;
}

void river_match_restart(river_match *match)
{
    int attempt = river_now(match)->attempt;
    bool untouched = river_now(match)->steps == 0 &&
                     river_now(match)->verdict.outcome == RIVER_OPEN && !river_can_redo(match);
    if (!untouched)
        *go_on(match) = (river_moment){.attempt = ++attempt};
    PH_RESERVE(match->attempts, match->attempt_capacity, attempt + 1);
    match->attempts[attempt] = (river_attempt){0};
}

bool river_match_tick(river_match *match)
{
    if (match->tick_limit == 0 ||
        ++match->attempts[river_now(match)->attempt].ticks < match->tick_limit)
        return false;
    go_on(match);
    return true;
}

void river_match_decide(river_match *match, const river_verdict *verdict)
{
    match->moments[match->now].verdict = *verdict;
}

void river_match_mark_helped(river_match *match)
{
    match->attempts[river_now(match)->attempt].helped = true;
}

void river_match_undo(river_match *match)
{
    bool timed_out = river_now(match)->verdict.outcome == RIVER_OUT_OF_TIME;
    match->now--;
    match->revision++;
    if (timed_out)
        match->attempts[river_now(match)->attempt] = (river_attempt){river_now(match)->ticks, true};
}

void river_match_redo(river_match *match)
{
    match->now++;
    match->revision++;
}
