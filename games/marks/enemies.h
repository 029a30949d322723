/* The enemies on the field. Each is an invisible node at y = 0 that moves along its route. */
#ifndef GAMES_MARKS_ENEMIES_H
#define GAMES_MARKS_ENEMIES_H

#include "marks/model/keeper.h"
#include "marks/model/route.h"
#include "marks/model/waves.h"

#include <playhouse/playhouse.h>

enum { MARKS_MOST_ENEMIES = 400 };

/* A burrower stays above the ground for this long, and then under it for as long. */
#define MARKS_BURROW_SECONDS 2.6F
#define MARKS_HEALING_RANGE 3.5F

typedef struct marks_attacker {
    ph_node node;
    const marks_rules *rules; /* that its kind is from */
    const marks_enemy *kind;
    marks_route route;
    marks_stride stride; /* the latest */
    int health;
    float pace;
    int phase;   /* how many times it has turned into another kind */
    float clock; /* seconds since it last used its trait */
    bool buried, dazed;
    ph_time frozen_until, last_hit;
} marks_attacker;

/* What the enemies know of the run. */
typedef struct marks_field {
    const marks_map *map;
    ph_factory *marks;
    float reach, pull; /* of a mark */
} marks_field;

typedef struct marks_hit {
    ph_vec3 point;
    float radius;
    int wound;
    bool aimed; /* a mark's own strike, which a shield can stop */
    int focus;  /* as in marks_powers */
    float frost;
} marks_hit;

/* Published with a marks_enemy_event. */
extern const ph_topic marks_enemy_changed;

typedef enum marks_enemy_change {
    MARKS_ENEMY_APPEARS,
    MARKS_ENEMY_STRIDES,
    MARKS_ENEMY_IS_WOUNDED,
    MARKS_ENEMY_IS_FELLED, /* after this or ARRIVES, the node is removed */
    MARKS_ENEMY_ARRIVES,
    MARKS_ENEMY_CELEBRATES,
    MARKS_ENEMY_USES_TRAIT,
    MARKS_ENEMY_IS_HEALED,
    MARKS_ENEMY_IS_SHIELDED,
    MARKS_ENEMY_CHANGES_PHASE
} marks_enemy_change;

typedef struct marks_enemy_event {
    marks_enemy_change change;
    const marks_attacker *enemy;
    ph_vec3 strike; /* where the strike that felled it landed */
} marks_enemy_event;

/* Published with the marks_pack that has just come on to the field. */
extern const ph_topic marks_pack_sent;
/* Published with the kind (marks_enemy) of an enemy that has reached the shrine and gone. */
extern const ph_topic marks_shrine_reached;

/* The run keeps this up to date. */
marks_field *marks_field_of(ph_scene *scene);

int marks_enemies_count(ph_scene *scene);
const marks_attacker *marks_enemies_at(ph_scene *scene, int index);
/* Whether a pack of any size would fit on the field. */
bool marks_enemies_have_room(ph_scene *scene);
void marks_enemies_send(ph_scene *scene, const marks_rules *rules, const marks_pack *pack,
                        float pace);
/* Wounds each enemy that it reaches. */
marks_impact marks_enemies_strike(ph_scene *scene, marks_hit hit);
/* Wounds the nearest enemy within `range` that nothing has hit in this tick, and moves `point` to
 * it. */
marks_impact marks_enemies_shock(ph_scene *scene, ph_vec3 *point, float range);
/* Where the enemy nearest to a shrine is. False if none is within `range` of one. */
bool marks_enemies_nearest(ph_scene *scene, float range, ph_vec3 *point);
/* Stops them all: they have won. */
void marks_enemies_stop(ph_scene *scene);
/* Fells them all, for no points. */
void marks_enemies_clear(ph_scene *scene);
void marks_enemies_report_model(ph_scene *scene, ph_report *report);

#endif
