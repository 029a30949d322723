/* Blessings: between waves the player picks one of a few, and keeps it for the rest of the run. */
#ifndef GAMES_MARKS_MODEL_BLESSINGS_H
#define GAMES_MARKS_MODEL_BLESSINGS_H

#include <playhouse/random.h>

typedef enum marks_blessing {
    MARKS_REACH,  /* wider strikes */
    MARKS_MIGHT,  /* deeper wounds */
    MARKS_ECHO,   /* a second blow after each strike */
    MARKS_WARD,   /* the shrine strikes for itself */
    MARKS_MIRE,   /* slower enemies */
    MARKS_WALLS,  /* more health */
    MARKS_BOUNTY, /* more points */
    MARKS_BLESSING_COUNT
} marks_blessing;

enum { MARKS_HIGHEST_RANK = 3, MARKS_OFFERED = 3 };

extern const char *const marks_blessing_names[MARKS_BLESSING_COUNT];

/* How many times each has been taken. */
typedef struct marks_blessings {
    int ranks[MARKS_BLESSING_COUNT];
} marks_blessings;

/* What those blessings do. */
typedef struct marks_powers {
    float reach, pace, points; /* each multiplies what the rules give */
    int wound;                 /* the health that a strike takes */
    float echo; /* the second blow's radius, as a fraction of the strike's; 0 for none */
    float ward; /* seconds between the shrine's own strikes; 0 for none */
    int health; /* added to the shrine's */
} marks_powers;

marks_powers marks_powers_of(const marks_blessings *held);

typedef struct marks_offer {
    int count;
    marks_blessing items[MARKS_OFFERED];
} marks_offer;

/* Different random blessings, from those that are not yet at the highest rank. */
marks_offer marks_draw_offer(const marks_blessings *held, ph_random *random);

#endif
