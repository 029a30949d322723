/* A puzzle and its rules. The rules are written once, here, for the judge, the solver, the hints
 * and the graph. rules.h makes a puzzle from a rules file. */
#ifndef GAMES_RIVER_MODEL_PUZZLE_H
#define GAMES_RIVER_MODEL_PUZZLE_H

#include <playhouse/fields.h>

#include <limits.h>

typedef enum river_place {
    RIVER_NEAR,
    RIVER_FAR,
    RIVER_ISLAND,
    RIVER_BOAT /* not a landing place */
} river_place;

enum { RIVER_LANDINGS = RIVER_BOAT };
enum { RIVER_MAX_KINDS = 12, RIVER_MAX_ROLES = 12, RIVER_MAX_RULES = 24 };

/* How a figure is drawn. It decides nothing. */
typedef enum river_look {
    RIVER_PRIEST,
    RIVER_DEVIL,
    RIVER_FARMER,
    RIVER_WOLF,
    RIVER_GOAT,
    RIVER_CABBAGE,
    RIVER_KNIGHT,
    RIVER_SQUIRE,
    RIVER_FATHER,
    RIVER_MOTHER,
    RIVER_SON,
    RIVER_DAUGHTER,
    RIVER_ELDER,
    RIVER_KEEPER,
    RIVER_BEAST,
    RIVER_LOOKS
} river_look;

typedef struct river_kind {
    char name[PH_NAME_SIZE]; /* the player's own text, unless it is the name of a look */
    river_look look;
    int weight;
    int minutes; /* to cross; 0 in a puzzle that counts crossings */
} river_kind;

/* Figures that the rules cannot tell apart. A kind has one role, or two if only some of it can row,
 * or one for each figure if it is in pairs. Roles are in the order of their kinds, rowers first. */
typedef struct river_role {
    int kind;
    bool rows;
    int pair; /* from 1; 0 if it is in none */
    /* Rules, one bit each. */
    uint32_t bounded_by; /* it attacks, and no later role is a victim or a guard */
    uint32_t tested_by;  /* it is a victim or a guard, and no later role takes part */
} river_role;

/* A set of roles, one bit each. */
typedef uint32_t river_roles;

/* How many there are of each role. */
typedef struct river_crowd {
    int of[RIVER_MAX_ROLES];
} river_crowd;

typedef enum river_rule_type {
    RIVER_HARM,      /* one attacker is too many */
    RIVER_OUTNUMBER, /* there may be as many attackers as victims */
    RIVER_PAIR       /* as RIVER_HARM: the other pairs' guards attack this pair's ward */
} river_rule_type;

/* No role is in two of these sets. */
typedef struct river_rule {
    river_rule_type type;
    river_roles attackers, victims, guards;
    int pair; /* for RIVER_PAIR, from 1: each pair has a rule of its own */
} river_rule;

typedef struct river_puzzle {
    river_crowd everyone;
    int seats;
    bool island;
    bool via_island;  /* no trips straight from bank to bank */
    int weight_limit; /* 0 for none */
    bool plain;       /* only priests and devils; see plain.h */
    int kind_count, role_count, rule_count;
    river_kind kinds[RIVER_MAX_KINDS];
    river_role roles[RIVER_MAX_ROLES];
    river_rule rules[RIVER_MAX_RULES];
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

enum { RIVER_NONE = -1 };

/* ---- Counting ---- */

static inline bool river_has(uint32_t set, int member) { return set >> (unsigned)member & 1U; }

static inline int river_count(const river_crowd *crowd, river_roles roles)
{
    int count = 0;
    for (; roles; roles &= roles - 1)
        count += crowd->of[__builtin_ctz(roles)];
    return count;
}

static inline const river_kind *river_kind_of(const river_puzzle *puzzle, int role)
{
    return &puzzle->kinds[puzzle->roles[role].kind];
}

river_roles river_roles_of_kind(const river_puzzle *puzzle, int kind);
river_roles river_rowing_roles(const river_puzzle *puzzle);
int river_people(river_crowd crowd);
int river_weight(const river_puzzle *puzzle, river_crowd crowd);

/* ---- The rules ---- */

/* The most attackers that may be with this many victims and guards, on land or under way. */
static inline int river_attackers_allowed(const river_rule *rule, int victims, int guards)
{
    if (victims == 0 || guards > 0)
        return INT_MAX;
    return rule->type == RIVER_OUTNUMBER ? victims : 0;
}

/* The first rule that this crowd breaks, or RIVER_NONE. */
int river_broken_rule(const river_puzzle *puzzle, river_crowd crowd);

static inline bool river_boat_bears(const river_puzzle *puzzle, int people, int weight)
{
    return people <= puzzle->seats && (!puzzle->weight_limit || weight <= puzzle->weight_limit);
}

/* The boat moves only with someone aboard who can row. */
bool river_can_sail(const river_puzzle *puzzle, river_crowd load);
/* Whether the boat may go straight from one landing place to another. */
bool river_linked(const river_puzzle *puzzle, river_place from, river_place to);

/* A timed puzzle asks for the fewest minutes, and any other for the fewest crossings. */
static inline bool river_is_timed(const river_puzzle *puzzle)
{
    return puzzle->kinds[0].minutes > 0;
}
/* What a crossing costs with this role aboard: its minutes, or 1. */
static inline int river_pace(const river_puzzle *puzzle, int role)
{
    return ph_max_int(1, river_kind_of(puzzle, role)->minutes);
}
/* The boat goes at the pace of the slowest aboard. */
int river_cost(const river_puzzle *puzzle, const river_crowd *load);

/* Everyone, and the boat, at one place: the start at RIVER_NEAR and the goal at RIVER_FAR. */
river_state river_all_at(const river_puzzle *puzzle, river_place place);
river_state river_after(river_state state, const river_crossing *move);

/* ---- Helpers ---- */

static inline int river_landings(const river_puzzle *puzzle) { return puzzle->island ? 3 : 2; }
bool river_all_row(const river_puzzle *puzzle);
/* Whether some of this role's kind can row, and some cannot. */
bool river_is_split(const river_puzzle *puzzle, int role);

/* "near", "far", "island" or "boat". */
const char *river_place_name(river_place place);
/* As in a rules file; the list ends with NULL. It has "auto" at RIVER_LOOKS. */
extern const char *const river_look_names[];

enum { RIVER_ROLE_NAME_SIZE = PH_NAME_SIZE + 16 };
/* For scripts and commands: "wolf", "knight 2", or "rowing priest" if only some priests row. */
const char *river_role_name(const river_puzzle *puzzle, int role, char name[RIVER_ROLE_NAME_SIZE]);

#endif
