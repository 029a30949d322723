/* What a rules file of this game holds. */
#ifndef GAMES_RIVER_MODEL_RULES_H
#define GAMES_RIVER_MODEL_RULES_H

#include "river/model/puzzle.h"

#include <playhouse/rules.h>

/* The most that can be played. The solver alone takes far more. */
enum { RIVER_MAX_EACH = 12, RIVER_MAX_FIGURES = 2 * RIVER_MAX_EACH };
enum { RIVER_MIN_SEATS = 2, RIVER_MAX_SEATS = 6 };

typedef enum river_motion { RIVER_JUMP, RIVER_WALK } river_motion;

typedef struct river_puzzle_rules {
    int priests, devils, seats;
    int rowing_priests, rowing_devils;
    bool island, direct;
} river_puzzle_rules;

typedef struct river_play_rules {
    river_motion motion;
    int time_limit;
    int daylight; /* a ph_daylight */
    char next[PH_NAME_SIZE];
} river_play_rules;

typedef struct river_rules {
    river_puzzle_rules puzzle;
    river_play_rules play;
} river_rules;

extern const ph_schema river_schema;
/* The built-in modes and the strings. */
extern const ph_asset river_assets[];

river_puzzle river_puzzle_of(const river_puzzle_rules *rules);
/* The classic puzzle, untimed. */
river_rules river_default_rules(void);

#endif
