/* What a rules file of Attack Marks holds. Without waves it is a sandbox that has no end. */
#ifndef GAMES_MARKS_MODEL_RULES_H
#define GAMES_MARKS_MODEL_RULES_H

#include <playhouse/rules.h>

enum { MARKS_MOST_MARKS = 8, MARKS_MOST_PRIESTS = 16, MARKS_LARGEST_PACK = 60 };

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

typedef struct marks_blessing_rules {
    int every;
    float seconds;
    bool wait;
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
    MARKS_LORD,
    MARKS_LOOK_COUNT
} marks_look;

typedef struct marks_enemy {
    char name[PH_NAME_SIZE];
    marks_look look;
    ph_color color;
    float size;
    marks_gait gait;
    float speed;
    int health, damage, points, bulk;
} marks_enemy;

typedef struct marks_wave {
    ph_shares enemies, leader;
    int packs;
    ph_range pack;
    float interval, pace;
    int priests;
    float growth; /* only for endless waves */
} marks_wave;

typedef struct marks_rules {
    marks_stock marks;
    marks_shrine_rules shrine;
    marks_scoring scoring;
    marks_blessing_rules blessings;
    marks_priest_rules priests;
    PH_LIST(marks_enemy) enemies;
    PH_LIST(marks_wave) waves;
    PH_LIST(marks_wave) endless; /* none or one */
} marks_rules;

extern const ph_schema marks_schema;
extern const ph_asset marks_assets[];

#endif
