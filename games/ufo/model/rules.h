/* What a rules file of Hit UFO says. The help of each key is in rules.c. */
#ifndef GAMES_UFO_MODEL_RULES_H
#define GAMES_UFO_MODEL_RULES_H

#include <playhouse/rules.h>

enum {
    UFO_MOST_FLYING = 1000,    /* discs at once; more wait their turn */
    UFO_MOST_IN_ROUND = 20000, /* discs */
    UFO_LONGEST_FLIGHT = 20,   /* seconds, after which any disc leaves; its `stay` is added */
    UFO_MOST_KINDS = 1000,     /* of disc */
    UFO_MEDALS = 3
};

typedef enum ufo_flight {
    UFO_BALLISTIC,
    UFO_ARC,
    UFO_PHYSICS,
    UFO_STRAIGHT,
    UFO_HOVER,
    UFO_STILL,
    UFO_FOLLOWING, /* beside a leader; rules cannot choose it */
    UFO_FLIGHTS
} ufo_flight;

typedef enum ufo_behaviour {
    UFO_NO_BEHAVIOUR,
    UFO_SHIELDED,
    UFO_SPLITTER,
    UFO_BLINKER,
    UFO_BOMB,
    UFO_GOLDEN,
    UFO_ABDUCTOR,
    UFO_LEADER,
    UFO_GHOST,
    UFO_GUNNER,
    UFO_MISSILE,
    UFO_MOTHERSHIP,
    UFO_WEAK_POINT, /* of a mothership; rules cannot choose it */
    UFO_BEHAVIOURS
} ufo_behaviour;

typedef enum ufo_landmark {
    UFO_NO_LANDMARK,
    UFO_BOATS,
    UFO_LIGHTHOUSE,
    UFO_CASTLE,
    UFO_BRIDGE,
    UFO_PAGODA,
    UFO_BARN,
    UFO_WINDMILL,
    UFO_HAYSTACKS,
    UFO_TURBINES,
    UFO_WATER_TOWER,
    UFO_ARCH,
    UFO_PILLARS,
    UFO_RAILWAY,
    UFO_DISHES,
    UFO_PYRAMIDS,
    UFO_CLOCK_TOWER,
    UFO_BIG_WHEEL,
    UFO_FACTORY,
    UFO_TOWERS,
    UFO_MAST,
    UFO_LANDMARKS
} ufo_landmark;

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
typedef enum ufo_ground {
    UFO_LAKE,
    UFO_MEADOW,
    UFO_BAY,
    UFO_FARM,
    UFO_CANYON,
    UFO_DESERT,
    UFO_TOWN
} ufo_ground;
typedef enum ufo_light { UFO_DAY, UFO_MORNING, UFO_EVENING, UFO_NIGHT } ufo_light;
typedef enum ufo_weather { UFO_FAIR, UFO_OVERCAST, UFO_RAIN, UFO_STORM, UFO_SNOW } ufo_weather;
typedef enum ufo_season { UFO_SUMMER, UFO_SPRING, UFO_AUTUMN, UFO_WINTER } ufo_season;
typedef enum ufo_drill { UFO_NO_DRILL, UFO_FLICK, UFO_TRACK, UFO_PRECISION } ufo_drill;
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
    int lives;
    ufo_drill drill;
    int bronze, silver, gold;
} ufo_play;

typedef struct ufo_field {
    ufo_view view;
    ufo_facing facing;
    ufo_ground ground;
    ufo_light light;
    ufo_weather weather;
    ufo_season season;
    ufo_landmark landmark;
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
    float stay, sway;
    int health, damage;
    ufo_behaviour behaviour;
    ph_shares makes;
    int count;
    float seconds, reach;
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
    float apart;
} ufo_ruler;

typedef struct ufo_round {
    ph_shares ruler;
    int trials;
    float interval;
    ufo_pace pace;
    int seconds;
    int pass_mark, quota;
    float travel;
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

/* The score for bronze, silver or gold, which are medals 1 to 3. */
static inline int ufo_medal_score(const ufo_play *play, int medal)
{
    return (const int[UFO_MEDALS]){play->bronze, play->silver, play->gold}[medal - 1];
}

static inline bool ufo_is_decoy(const ufo_disc *disc) { return disc->points < 0; }

#endif
