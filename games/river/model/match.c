/* Moves figures and the boat, and keeps a snapshot after every step. */
#include "river/model/match.h"

#include <stdlib.h>

river_match river_match_open(const river_puzzle *puzzle, int time_limit)
{
    river_match match = {*puzzle, .history_count = 1, .tick_limit = time_limit * PH_TICK_RATE};
    for (int role = 0; role < puzzle->role_count; role++)
        for (int i = 0; i < puzzle->everyone.of[role]; i++)
            match.roles[match.figure_count++] = role;
    PH_RESERVE(match.history, match.history_capacity, 256);
    PH_RESERVE(match.attempts, match.attempt_capacity, 1);
    return match;
}

void river_match_close(river_match *match)
{
    free(match->history);
    free(match->attempts);
}

/* ---- Reading ---- */

int river_ticks_left(const river_match *match)
{
    if (river_now(match)->verdict.outcome == RIVER_OUT_OF_TIME)
        return 0;
    return match->tick_limit - river_attempt_now(match)->time_used;
}

int river_seconds_left(const river_match *match)
{
    return (river_ticks_left(match) + PH_TICK_RATE - 1) / PH_TICK_RATE;
}

river_crowd river_match_crowd(const river_match *match, const river_snapshot *snapshot,
                              river_place place)
{
    river_crowd crowd = {0};
    for (int i = 0; i < match->figure_count; i++)
        crowd.of[match->roles[i]] += snapshot->places[i] == place;
    return crowd;
}

river_state river_match_state(const river_match *match, const river_snapshot *snapshot)
{
    river_state state = {.boat = snapshot->boat};
    for (int i = 0; i < match->figure_count; i++) {
        river_place place =
            snapshot->places[i] == RIVER_BOAT ? snapshot->boat : snapshot->places[i];
        state.at[place].of[match->roles[i]]++;
    }
    return state;
}

uint32_t river_match_changes(const river_match *match, river_crowd load)
{
    const river_snapshot *now = river_now(match);
    river_crowd aboard = river_match_crowd(match, now, RIVER_BOAT);
    uint32_t changes = 0;
    for (int i = 0; i < match->figure_count; i++) {
        int role = match->roles[i];
        bool leaves = now->places[i] == RIVER_BOAT && aboard.of[role] > load.of[role];
        bool boards = now->places[i] == now->boat && aboard.of[role] < load.of[role];
        aboard.of[role] += boards - leaves;
        changes |= (uint32_t)(leaves || boards) << i;
    }
    return changes;
}

int river_match_next_change(const river_match *match, river_crowd load)
{
    uint32_t changes = river_match_changes(match, load);
    int chosen = -1;
    for (int i = 0; i < match->figure_count; i++)
        if (changes >> i & 1U && (chosen < 0 || river_now(match)->places[i] == RIVER_BOAT))
            chosen = i;
    return chosen;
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

river_refusal river_match_may_send(const river_match *match, int figure)
{
    const river_snapshot *now = river_now(match);
    if (now->places[figure] == RIVER_BOAT)
        return RIVER_ALLOWED;
    if (now->places[figure] != now->boat)
        return RIVER_BOAT_ELSEWHERE;
    river_crowd load = river_match_crowd(match, now, RIVER_BOAT);
    load.of[match->roles[figure]]++;
    if (river_boat_bears(&match->puzzle, river_people(load), river_weight(&match->puzzle, load)))
        return RIVER_ALLOWED;
    return river_people(load) > match->puzzle.seats ? RIVER_BOAT_FULL : RIVER_TOO_HEAVY;
}

river_refusal river_match_may_cross(const river_match *match, river_place to)
{
    const river_snapshot *now = river_now(match);
    river_crowd load = river_match_crowd(match, now, RIVER_BOAT);
    if (!river_linked(&match->puzzle, now->boat, to))
        return to == now->boat ? RIVER_BOAT_HERE : RIVER_NO_WAY;
    if (!river_can_sail(&match->puzzle, load))
        return river_people(load) == 0 ? RIVER_BOAT_EMPTY : RIVER_NO_ROWER;
    return RIVER_ALLOWED;
}

/* ---- Changing ---- */

static river_attempt *attempt_to_change(river_match *match)
{
    return &match->attempts[river_now(match)->attempt];
}

/* Adds a copy of the present snapshot, and returns it to be changed. */
static river_snapshot *push_snapshot(river_match *match)
{
    PH_RESERVE(match->history, match->history_capacity, match->now + 2);
    river_snapshot *next = &match->history[match->now + 1];
    *next = *river_now(match);
    next->time_used = river_attempt_now(match)->time_used;
    match->history_count = ++match->now + 1;
    match->revision++;
    return next;
}

void river_match_send(river_match *match, int figure)
{
    river_snapshot *next = push_snapshot(match);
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

river_crossing river_match_cross(river_match *match, river_place to)
{
    river_snapshot *next = push_snapshot(match);
    river_crossing move = {river_match_crowd(match, next, RIVER_BOAT), next->boat, to};
    next->boat = to;
    next->steps++;
    next->crossings++;
    next->cost += river_cost(&match->puzzle, &move.load);
    return move;
}

void river_match_restart(river_match *match)
{
    int attempt = river_now(match)->attempt;
    bool untouched = river_now(match)->steps == 0 &&
                     river_now(match)->verdict.outcome == RIVER_OPEN && !river_can_redo(match);
    if (!untouched)
        *push_snapshot(match) = (river_snapshot){.attempt = ++attempt};
    PH_RESERVE(match->attempts, match->attempt_capacity, attempt + 1);
    match->attempts[attempt] = (river_attempt){.number = ++match->restarts};
    match->revision++;
}

void river_match_tick(river_match *match) { attempt_to_change(match)->ticks++; }

bool river_match_count_down(river_match *match)
{
    if (match->tick_limit == 0 || ++attempt_to_change(match)->time_used < match->tick_limit)
        return false;
    push_snapshot(match);
    return true;
}

void river_match_decide(river_match *match, const river_verdict *verdict)
{
    match->history[match->now].verdict = *verdict;
}

void river_match_mark_helped(river_match *match) { attempt_to_change(match)->helped = true; }

void river_match_show_way(river_match *match)
{
    attempt_to_change(match)->way_shown = true;
    river_match_mark_helped(match);
    match->revision++;
}

void river_match_undo(river_match *match)
{
    bool timed_out = river_now(match)->verdict.outcome == RIVER_OUT_OF_TIME;
    match->now--;
    match->revision++;
    if (timed_out) {
        attempt_to_change(match)->time_used = river_now(match)->time_used;
        river_match_mark_helped(match);
    }
}

void river_match_redo(river_match *match)
{
    match->now++;
    match->revision++;
}
