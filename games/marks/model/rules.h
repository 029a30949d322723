/* What a rules file of Attack Marks holds. Without waves it is a sandbox that has no end. */
#ifndef GAMES_MARKS_MODEL_RULES_H
#define GAMES_MARKS_MODEL_RULES_H

#include <playhouse/rules.h>

enum { MARKS_MOST_MARKS = 8, MARKS_MOST_PRIESTS = 16, MARKS_LARGEST_PACK = 60 };
enum { MARKS_MOST_GATES = 8, MARKS_MOST_FEATURES = 32, MARKS_MOST_SHRINES = 3 };

typedef struct marks_stock {
    int count;
    float seconds, radius;
} marks_stock;

typedef struct marks_shrine_rules {
    int health, mend;
    float rest;
} marks_shrine_rules;

typedef struct marks_scoring {
    int bonus, streak;
} marks_scoring;

typedef enum marks_pool { MARKS_BASIC_POOL, MARKS_EARNED_POOL, MARKS_WHOLE_POOL } marks_pool;

typedef struct marks_blessing_rules {
    int every;
    float seconds;
    bool wait;
    marks_pool pool;
} marks_blessing_rules;

typedef struct marks_priest_rules {
    float speed;
    int penalty, damage;
} marks_priest_rules;

typedef enum marks_gait { MARKS_MARCH, MARKS_WEAVE, MARKS_LEAP } marks_gait;
typedef enum marks_look {
    MARKS_IMP,
    MARKS_BAT,
    MARKS_BRUTE,
    MARKS_JESTER,
    MARKS_SHAMAN,
    MARKS_MOLE,
    MARKS_KNIGHT,
    MARKS_LORD, /* this and all after it are lords */
    MARKS_TROLL,
    MARKS_STAG,
    MARKS_ETTIN,
    MARKS_VAMPIRE,
    MARKS_LOOK_COUNT
} marks_look;
typedef enum marks_trait {
    MARKS_NO_TRAIT,
    MARKS_DODGES,
    MARKS_HEALS,
    MARKS_BURROWS,
    MARKS_SHIELDS,
    MARKS_SUMMONS
} marks_trait;

typedef struct marks_enemy {
    char name[PH_NAME_SIZE];
    marks_look look;
    ph_color color;
    float size;
    marks_gait gait;
    float speed;
    int health, damage, points, bulk;
    marks_trait trait;
    ph_shares followers, becomes;
    bool routs;
} marks_enemy;

typedef struct marks_wave {
    ph_shares enemies, leader, gates;
    int packs;
    ph_range pack;
    float interval, pace;
    int priests;
    float growth; /* only for endless waves */
} marks_wave;

typedef struct marks_setting {
    int season, light; /* in the order of ph_season and ph_daylight */
    bool daily;
} marks_setting;

typedef enum marks_ground {
    MARKS_WATER,
    MARKS_ROCK,
    MARKS_WOODS,
    MARKS_VILLAGE, /* this and all before it are in the way */
    MARKS_FORD,
    MARKS_BRIDGE,
    MARKS_THICKET,
    MARKS_FARM,
    MARKS_GRAVES,
    MARKS_GRASS,
    MARKS_SHRINE_SITE
} marks_ground;

typedef struct marks_feature {
    marks_ground kind;
    float x, z, width, length, angle;
} marks_feature;

typedef struct marks_gate {
    char name[PH_NAME_SIZE];
    float x, z;
    bool splits;
} marks_gate;

typedef struct marks_rules {
    marks_stock marks;
    marks_shrine_rules shrine;
    marks_scoring scoring;
    marks_blessing_rules blessings;
    marks_priest_rules priests;
    PH_LIST(marks_enemy) enemies;
    PH_LIST(marks_wave) waves;
    PH_LIST(marks_wave) endless;     /* none or one */
    PH_LIST(marks_setting) settings; /* none or one */
    PH_LIST(marks_feature) features;
    PH_LIST(marks_gate) gates;
} marks_rules;

extern const ph_schema marks_schema;
extern const ph_asset marks_assets[];

#endif
