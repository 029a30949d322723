/* A motion is a simple action with its start and its length filled in. What it does to its node is
 * a pure function of the time elapsed, which is why the size of a step cannot matter. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_MOTION_H
#define PLAYHOUSE_STAGE_ACTIONS_MOTION_H

#include <playhouse/action.h>

#define PH_MAX_SECONDS 1e9F
#define PH_LEAST_SECONDS (1.0F / PH_SECOND)
/* The length of an action that ends when it says so. */
#define PH_UNTIMED ((ph_time)1 << 60)

/* What an action changes. Those before PH_NUMBER belong to its node. */
typedef enum ph_property {
    PH_POSITION,
    PH_ROTATION,
    PH_SCALE,
    PH_COLOR,
    PH_NUMBER,
    PH_NO_PROPERTY
} ph_property;

typedef union ph_value {
    ph_vec3 vector;
    ph_quat rotation;
    ph_color color;
    float number;
} ph_value;

typedef struct ph_motion {
    const ph_action *recipe;
    ph_time length;
    ph_value from, to;
} ph_motion;

static inline ph_property ph_property_of(const ph_action *recipe)
{
    switch (recipe->kind) {
    case PH_DO_MOVE:
    case PH_DO_JUMP:
    case PH_DO_BALLISTIC:
    case PH_DO_ARC:
        return PH_POSITION;
    case PH_DO_ROTATE:
        return PH_ROTATION;
    case PH_DO_SCALE:
        return PH_SCALE;
    case PH_DO_TINT:
        return PH_COLOR;
    case PH_DO_FLOAT:
        return PH_NUMBER;
    default:
        return PH_NO_PROPERTY;
    }
}

/* The time that was meant by a float, which is too coarse to hold 100.1 s exactly. */
ph_time ph_duration(float seconds);

/* Works out a motion from where the node is. Refuses one that would never end. */
bool ph_motion_plan(ph_scene *scene, ph_node node, const ph_action *recipe, ph_motion *motion);
/* Puts the node where the motion has it after `elapsed`, from 0 to its length. */
void ph_motion_apply(ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed);

/* ---- The eases up to PH_EASE_IN_OUT are one formula, so that a sweep needs no branches ---- */

typedef struct ph_bend {
    float bow;  /* -1 eases in and 1 eases out */
    float wave; /* 1 does both */
} ph_bend;

static inline ph_bend ph_bend_of(ph_ease ease)
{
    static const ph_bend bends[] = {
        [PH_EASE_IN] = {-1, 0}, [PH_EASE_OUT] = {1, 0}, [PH_EASE_IN_OUT] = {0, 1}};
    return bends[ease];
}

static inline float ph_bent(float bow, float wave, float t)
{
    float middle = t - 0.5F;
    return t + bow * (t * (1 - t)) + wave * (middle * (1 - 2 * fabsf(middle)));
}

/* ---- Arcs ---- */

/* The steepest that the recipe's arc gets, in degrees. It arrives only if that is under 90. */
float ph_arc_steepest(const ph_action *recipe);
/* How many times longer than the straight line it is. */
float ph_arc_detour(const ph_action *recipe);
/* The point at `share` of its length. */
ph_vec3 ph_arc_point(const ph_action *recipe, ph_vec3 from, ph_vec3 to, float share);

#endif
