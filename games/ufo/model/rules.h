/* What a rules file of Hit UFO says. The help of each key is in rules.c. */
#ifndef GAMES_UFO_MODEL_RULES_H
#define GAMES_UFO_MODEL_RULES_H

#include <playhouse/rules.h>

enum {
    UFO_MOST_FLYING = 1000,    /* discs at once; more wait their turn */
    UFO_MOST_IN_ROUND = 20000, /* discs */
    UFO_LONGEST_FLIGHT = 20    /* seconds, after which any disc leaves */
};

typedef enum ufo_flight { UFO_BALLISTIC, UFO_ARC, UFO_PHYSICS, UFO_FLIGHTS } ufo_flight;

typedef enum ufo_marking {
    UFO_PLAIN,
    UFO_RING,
    UFO_SPOKES,
    UFO_SPOTS,
    UFO_CHECKS,
    UFO_CROSS,
    UFO_HALF,
    UFO_MARKINGS
} ufo_marking;

typedef enum ufo_view { UFO_CLOSE, UFO_WIDE, UFO_FAR, UFO_VIEWS } ufo_view;
typedef enum ufo_facing { UFO_NORTH, UFO_SOUTH } ufo_facing;
typedef enum ufo_ground { UFO_LAKE, UFO_MEADOW } ufo_ground;
typedef enum ufo_light { UFO_DAY, UFO_MORNING, UFO_EVENING } ufo_light;
typedef enum ufo_interlude { UFO_BUTTON, UFO_BANNER } ufo_interlude;
typedef enum ufo_pace { UFO_STEADY, UFO_WHEN_CLEAR } ufo_pace;

typedef struct ufo_play {
    int countdown;
    ufo_interlude between_rounds;
    int first_round;
    bool continues;
    int win_score;
    int adapt_to;
    bool daily;
} ufo_play;

typedef struct ufo_field {
    ufo_view view;
    ufo_facing facing;
    ufo_ground ground;
    ufo_light light;
} ufo_field;

typedef struct ufo_scoring {
    float size_bonus, speed_bonus;
    int streak_step, top_multiplier;
    int miss_cost;
} ufo_scoring;

typedef struct ufo_physics {
    float drag, lift, bounce;
    int bounces;
} ufo_physics;

typedef struct ufo_disc {
    char name[PH_NAME_SIZE];
    ph_color color;
    ufo_marking marking;
    float size, speed;
    int points;
    ufo_flight flight;
} ufo_disc;

typedef struct ufo_launcher {
    char name[PH_NAME_SIZE];
    ph_range from_x, from_y, from_z;
    ph_range to_x, to_y, to_z;
    ph_vec3 direction;
    ph_range angle;
    bool mirror;
} ufo_launcher;

typedef struct ufo_ruler {
    char name[PH_NAME_SIZE];
    ph_shares discs, launchers;
    ph_range volley;
    float stagger;
    ph_range size, speed;
    int flight; /* 0 for each disc's own, or else 1 + a ufo_flight */
    float gravity;
    ph_range wind;
    int shots;
} ufo_ruler;

typedef struct ufo_round {
    ph_shares ruler;
    int trials;
    float interval;
    ufo_pace pace;
    int seconds;
    int pass_mark, quota;
} ufo_round;

typedef struct ufo_rules {
    ufo_play play;
    ufo_field field;
    ufo_scoring scoring;
    ufo_physics physics;
    PH_LIST(ufo_disc) discs;
    PH_LIST(ufo_launcher) launchers;
    PH_LIST(ufo_ruler) rulers;
    PH_LIST(ufo_round) rounds;
} ufo_rules;

extern const ph_schema ufo_schema;
/* The built-in modes and the strings. */
extern const ph_asset ufo_assets[];

/* Stars depend on the fraction of hits, and adaptive difficulty keeps that the same for everyone.
 */
static inline bool ufo_gives_stars(const ufo_rules *rules) { return rules->play.adapt_to == 0; }

static inline bool ufo_is_decoy(const ufo_disc *disc) { return disc->points < 0; }

#endif
