/* Blessings: between waves the player picks one of a few, and keeps it for the rest of the run.
 * A handicap is held in the same way, but is chosen at the start, and makes the run harder. */
#ifndef GAMES_MARKS_MODEL_BLESSINGS_H
#define GAMES_MARKS_MODEL_BLESSINGS_H

#include <playhouse/random.h>

/* Replays hold these numbers, so a new one goes at the end. */
typedef enum marks_blessing {
    MARKS_REACH,  /* wider strikes */
    MARKS_MIGHT,  /* deeper wounds */
    MARKS_ECHO,   /* a second blow after each strike */
    MARKS_WARD,   /* the shrine strikes for itself */
    MARKS_MIRE,   /* slower enemies */
    MARKS_WALLS,  /* more health */
    MARKS_BOUNTY, /* more points; the last of the basic ones */
    MARKS_CHAIN,
    MARKS_EMBERS,
    MARKS_SPARE,
    MARKS_VORTEX,
    MARKS_TRIGGER,
    MARKS_FROST,
    MARKS_BURST,
    MARKS_FOCUS,
    MARKS_HASTE,
    MARKS_MERCY,
    MARKS_SWIFT,
    MARKS_FRAIL,
    MARKS_NARROW,
    MARKS_BLESSING_COUNT
} marks_blessing;

enum { MARKS_HIGHEST_RANK = 3, MARKS_OFFERED = 3 };
/* In place of a player's stars: only the basic blessings, or all of them. */
enum { MARKS_BASIC_ONLY = -1, MARKS_ALL_STARS = 99 };

typedef struct marks_blessing_info {
    const char *name;       /* its strings are marks.blessing.NAME and marks.blessing.NAME.about */
    int ranks;              /* how often it can be taken; 0 for a handicap */
    int stars;              /* that unlock it */
    marks_blessing partner; /* one that it works well with */
} marks_blessing_info;

extern const marks_blessing_info marks_blessing_table[MARKS_BLESSING_COUNT];

static inline bool marks_is_handicap(int blessing)
{
    return marks_blessing_table[blessing].ranks == 0;
}

/* The marks_blessing that exactly this number of stars unlocks, or -1 if there is none. */
int marks_unlocked_at(int stars);

/* How many times each has been taken. */
typedef struct marks_blessings {
    int ranks[MARKS_BLESSING_COUNT];
} marks_blessings;

/* What those blessings do. A power that is not held is 0. */
typedef struct marks_powers {
    float reach, pace, points, fuse; /* each multiplies what the rules give */
    int wound;                       /* the health that a strike takes */
    float echo;                      /* the second blow's radius, as a fraction of the strike's */
    float ward;                      /* seconds between the shrine's own strikes */
    int health, marks;               /* added to the rules' */
    int jumps;                       /* of lightning, after a strike */
    int burns;                       /* how many times the ground burns after a strike */
    float pull;                      /* units a second towards a mark */
    float frost;                     /* seconds for which a strike slows those near it */
    float burst;                     /* the radius in which a felled enemy explodes */
    int focus;                       /* the extra wound at a strike's centre */
    int mercy;                       /* a strike that fells this many mends the shrine */
} marks_powers;

marks_powers marks_powers_of(const marks_blessings *held);

typedef struct marks_offer {
    int count;
    marks_blessing items[MARKS_OFFERED];
} marks_offer;

/* Different random blessings, from those that `stars` unlock and that have a rank left. */
marks_offer marks_draw_offer(const marks_blessings *held, int stars, ph_random *random);

#endif
