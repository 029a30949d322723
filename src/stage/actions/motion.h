/* A motion is one simple action with its start, its end and its length filled in. Its value depends
 * only on the time that has elapsed, which is why the size of a step does not matter. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_MOTION_H
#define PLAYHOUSE_STAGE_ACTIONS_MOTION_H

#include <playhouse/action.h>

#define PH_MAX_SECONDS 1e9F
#define PH_LEAST_SECONDS (1.0F / PH_SECOND)
/* The length of a custom action that has no `.seconds`. */
#define PH_UNTIMED ((ph_time)1 << 60)

/* What an action changes. Those before PH_PROPERTY_NUMBER belong to its node. */
typedef enum ph_property {
    PH_PROPERTY_POSITION,
    PH_PROPERTY_ROTATION,
    PH_PROPERTY_SCALE,
    PH_PROPERTY_COLOR,
    PH_PROPERTY_NUMBER,
    PH_NO_PROPERTY
} ph_property;

/* Which formula gives a motion's value. */
typedef enum ph_formula {
    PH_CURVE_MOVE,
    PH_CURVE_JUMP,
    PH_CURVE_THROW,
    PH_CURVE_ARC,
    PH_CURVE_TURN_TO,
    PH_CURVE_TURN_BY,
    PH_CURVE_SCALE,
    PH_CURVE_TINT,
    PH_CURVE_NUMBER,
    PH_FORMULAS
} ph_formula;

typedef union ph_property_value {
    ph_vec3 vector;
    ph_quat rotation;
    ph_color color;
    float number;
    uint32_t words[4];
} ph_property_value;

typedef struct ph_motion {
    const ph_action *recipe;
    ph_time length;
    ph_property_value from, to;
} ph_motion;

static inline ph_property ph_property_of(const ph_action *recipe)
{
    ph_action_kind kind = recipe->kind;
    if (kind == PH_DO_DELAY || kind > PH_DO_FLOAT)
        return PH_NO_PROPERTY;
    /* The kinds from PH_DO_ROTATE on are in the same order as their properties. */
    return kind < PH_DO_ROTATE ? PH_PROPERTY_POSITION
                               : (ph_property)(kind - PH_DO_ROTATE + PH_PROPERTY_ROTATION);
}

/* Whether it is a ph_play_clip: a custom action whose length and pose come from a model. */
static inline bool ph_plays_model(const ph_action *recipe)
{
    return recipe->kind == PH_DO_CUSTOM && recipe->plays_clip;
}

static inline size_t ph_size_of(ph_property property)
{
    return sizeof(float) * (property == PH_PROPERTY_ROTATION ? 4
                            : property < PH_PROPERTY_COLOR   ? 3
                                                             : 1);
}

/* The time that a float was meant to be: a float cannot hold 100.1 s exactly. */
ph_time ph_duration(float seconds);
/* Plans a motion from where the node is. Refuses one that would never end. */
bool ph_motion_plan(ph_scene *scene, ph_node node, const ph_action *recipe, ph_motion *motion);
/* Gives the node, or the number, its value after `elapsed`, which is from 0 to the length. */
void ph_motion_apply(ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed);
/* Whether the node, or the number, has that value. */
bool ph_motion_is_at(const ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed);

#endif
