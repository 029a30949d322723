/* The puzzle and its rules. They are written once, for both the judge and the solver. */
#ifndef GAMES_RIVER_MODEL_PUZZLE_H
#define GAMES_RIVER_MODEL_PUZZLE_H

#include <limits.h>
#include <stdbool.h>

typedef enum river_place {
    RIVER_NEAR,
    RIVER_FAR,
    RIVER_ISLAND,
    RIVER_BOAT /* not a landing place */
} river_place;

enum { RIVER_LANDINGS = RIVER_BOAT };

/* People of one kind are interchangeable. */
typedef enum river_kind {
    RIVER_ROWING_PRIEST,
    RIVER_RIDING_PRIEST,
    RIVER_ROWING_DEVIL,
    RIVER_RIDING_DEVIL,
    RIVER_KINDS
} river_kind;

typedef struct river_crowd {
    int of[RIVER_KINDS];
} river_crowd;

typedef struct river_puzzle {
    river_crowd everyone;
    int seats;
    bool island;
    bool via_island; /* no trips straight from bank to bank */
} river_puzzle;

/* Between crossings. People in the docked boat count with its landing place. */
typedef struct river_state {
    river_crowd at[RIVER_LANDINGS];
    river_place boat;
} river_state;

typedef struct river_crossing {
    river_crowd load;
    river_place from, to;
} river_crossing;

static inline bool river_is_devil(river_kind kind) { return kind >= RIVER_ROWING_DEVIL; }
static inline bool river_can_row(river_kind kind)
{
    return kind == RIVER_ROWING_PRIEST || kind == RIVER_ROWING_DEVIL;
}

static inline int river_priests(river_crowd crowd)
{
    return crowd.of[RIVER_ROWING_PRIEST] + crowd.of[RIVER_RIDING_PRIEST];
}
static inline int river_devils(river_crowd crowd)
{
    return crowd.of[RIVER_ROWING_DEVIL] + crowd.of[RIVER_RIDING_DEVIL];
}
static inline int river_rowers(river_crowd crowd)
{
    return crowd.of[RIVER_ROWING_PRIEST] + crowd.of[RIVER_ROWING_DEVIL];
}
static inline int river_people(river_crowd crowd)
{
    return river_priests(crowd) + river_devils(crowd);
}

static inline int river_min(int a, int b) { return a < b ? a : b; }
static inline int river_max(int a, int b) { return a > b ? a : b; }

/* ---- The rules ---- */

/* The most devils that may be with this many priests, on land or in the boat under way. */
static inline int river_devils_allowed(int priests) { return priests > 0 ? priests : INT_MAX; }

static inline bool river_outnumbered(river_crowd crowd)
{
    return river_devils(crowd) > river_devils_allowed(river_priests(crowd));
}

/* The boat moves only with someone aboard who can row. */
static inline bool river_can_sail(river_crowd load) { return river_rowers(load) > 0; }

/* Whether the boat may go straight from one landing place to another. */
bool river_linked(const river_puzzle *puzzle, river_place from, river_place to);
/* Everyone, and the boat, at one place: the start at RIVER_NEAR and the goal at RIVER_FAR. */
river_state river_all_at(const river_puzzle *puzzle, river_place place);
river_state river_after(river_state state, const river_crossing *move);

/* ---- Helpers ---- */

/* If there are more rowers than people of a kind, all of that kind can row. */
river_crowd river_crowd_of(int priests, int devils, int rowing_priests, int rowing_devils);
static inline int river_landings(const river_puzzle *puzzle) { return puzzle->island ? 3 : 2; }
static inline bool river_all_row(const river_puzzle *puzzle)
{
    return river_rowers(puzzle->everyone) == river_people(puzzle->everyone);
}
/* "near", "far", "island" or "boat". */
const char *river_place_name(river_place place);

#endif
