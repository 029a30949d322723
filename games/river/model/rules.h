/* What a rules file of this game holds, and the puzzle that it describes. */
#ifndef GAMES_RIVER_MODEL_RULES_H
#define GAMES_RIVER_MODEL_RULES_H

#include "river/model/puzzle.h"

#include <playhouse/rules.h>

/* The most that can be played. The solver alone takes far more priests and devils. */
enum { RIVER_MAX_EACH = 12, RIVER_MAX_FIGURES = 2 * RIVER_MAX_EACH };
enum { RIVER_MIN_SEATS = 2, RIVER_MAX_SEATS = 6 };

typedef enum river_motion { RIVER_JUMP, RIVER_WALK } river_motion;
typedef enum river_season { RIVER_SUMMER, RIVER_SPRING, RIVER_AUTUMN, RIVER_WINTER } river_season;

/* Where the river runs. It decides nothing. */
typedef enum river_scenery {
    RIVER_VALLEY,
    RIVER_FARM,
    RIVER_VILLAGE,
    RIVER_CASTLE,
    RIVER_GORGE,
    RIVER_WOODS
} river_scenery;

/* Ends with NULL. */
extern const char *const river_scenery_names[];

typedef struct river_puzzle_rules {
    int priests, devils, seats;
    int rowing_priests, rowing_devils;
    bool island, direct;
    int weight_limit;
    bool daily;
} river_puzzle_rules;

typedef struct river_play_rules {
    river_motion motion;
    int time_limit;
    int daylight; /* a ph_daylight */
    char next[PH_NAME_SIZE];
    river_season season;
    river_scenery place;
    bool allow_hint, allow_solve, allow_way;
} river_play_rules;

typedef struct river_kind_rules {
    char name[PH_NAME_SIZE];
    int count, rowers;
    int weight, minutes;
    river_look look; /* RIVER_LOOKS for "auto" */
} river_kind_rules;

/* A [harm] or an [outnumber]. Each member lists kinds. */
typedef struct river_threat_rules {
    ph_shares who, whom, unless;
} river_threat_rules;

typedef struct river_pairs_rules {
    ph_shares guard, ward;
} river_pairs_rules;

typedef struct river_rules {
    river_puzzle_rules puzzle;
    river_play_rules play;
    PH_LIST(river_kind_rules) kinds;
    PH_LIST(river_threat_rules) harms;
    PH_LIST(river_threat_rules) outnumbers;
    PH_LIST(river_pairs_rules) pairs;
} river_rules;

extern const ph_schema river_schema;
/* The built-in modes and the strings. */
extern const ph_asset river_assets[];

/* The classic puzzle, untimed. */
river_rules river_default_rules(void);
/* Free them with ph_rules_free. The mode must exist. */
ph_rules *river_built_in_rules(const char *mode);
/* The rules must have passed their check, or have no [kind]. */
river_puzzle river_puzzle_of(const river_rules *rules);
/* How many roles the kinds have together. It may be more than RIVER_MAX_ROLES. */
int river_role_count(const river_rules *rules);
/* The kinds that a key names, one bit each. */
uint32_t river_kinds_in(const ph_shares *names);

#endif
