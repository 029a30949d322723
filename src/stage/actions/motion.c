/* Plans a motion, and gives one motion's value to its node. */
#include "../model_hooks.h"
#include "../stage.h"
#include "curves.h"

/* An arc of fewer degrees than this is a straight line, since its formulas divide by the pitch. */
static const float flat_pitch = 0.05F;

float ph_eased(ph_ease ease, float t) { return ph_ease_at(ease, t); }

ph_time ph_duration(float seconds)
{
    enum { GRAIN = 240 }; /* divides both a tick and a millisecond */
    ph_time exact = (ph_time)((double)seconds * PH_SECOND + 0.5);
    if (seconds < 8)
        return exact;
    ph_time round = (exact + GRAIN / 2) / GRAIN * GRAIN;
    return (float)ph_seconds(round) == seconds ? round : exact;
}

static ph_formula arc_curve(const ph_action *recipe, ph_curve *curve)
{
    if (ph_arc_steepest(recipe) < flat_pitch)
        return PH_CURVE_MOVE;
    float *f = curve->floats;
    double *d = curve->doubles;
    double k = ph_radians(fabsf(recipe->pitch));
    f[PH_ARC_PITCH] = ph_radians(recipe->pitch);
    f[PH_ARC_STEEPEST] = ph_radians(ph_arc_steepest(recipe));
    f[PH_ARC_COSINE] = ph_cos(f[PH_ARC_STEEPEST]);
    f[PH_ARC_SINE] = ph_sin(f[PH_ARC_STEEPEST]);
    d[PH_ARC_KNEE] = f[PH_ARC_STEEPEST] / k;
    d[PH_ARC_INNER] = ph_inline_log((1.0 + f[PH_ARC_SINE]) / f[PH_ARC_COSINE]) / k;
    d[PH_ARC_WHOLE] = d[PH_ARC_INNER] + (1 - d[PH_ARC_KNEE]) / f[PH_ARC_COSINE];
    d[PH_ARC_SWING] = ph_arc_swing_left(curve, 1);
    return PH_CURVE_ARC;
}

ph_formula ph_curve_of(const ph_motion *motion, ph_curve *curve)
{
    const ph_action *recipe = motion->recipe;
    float *f = curve->floats;
    memcpy(f, &motion->from.vector, sizeof(ph_vec3));
    memcpy(f + 3, &motion->to.vector, sizeof(ph_vec3));
    switch (recipe->kind) {
    case PH_DO_JUMP:
        f[PH_JUMP_HEIGHT] = recipe->height;
        return PH_CURVE_JUMP;
    case PH_DO_BALLISTIC:
        memcpy(f + 3, &recipe->to, sizeof recipe->to);
        f[PH_THROW_GRAVITY] = recipe->gravity;
        curve->doubles[PH_THROW_SECONDS] = ph_seconds(motion->length);
        return PH_CURVE_THROW;
    case PH_DO_ARC:
        return arc_curve(recipe, curve);
    case PH_DO_ROTATE:
        memcpy(f, (ph_quat[]){motion->from.rotation, motion->to.rotation}, sizeof(ph_quat[2]));
        if (recipe->relative)
            memcpy(f + 4, &recipe->to, sizeof recipe->to);
        else
            f[PH_TURN_ANGLE] = ph_slerp_angle(motion->from.rotation, motion->to.rotation);
        return recipe->relative ? PH_CURVE_TURN_BY : PH_CURVE_TURN_TO;
    case PH_DO_TINT:
        memcpy(f,
               (ph_quat[]){ph_color_unpack(motion->from.color), ph_color_unpack(motion->to.color)},
               sizeof(ph_quat[2]));
        return PH_CURVE_TINT;
    case PH_DO_FLOAT:
        f[1] = motion->to.number;
        return PH_CURVE_NUMBER;
    default:
        return recipe->kind == PH_DO_SCALE ? PH_CURVE_SCALE : PH_CURVE_MOVE;
    }
}

/* A throw that stays under its floor ends as soon as it is not rising. */
static double plan_fall(const ph_action *recipe, ph_motion *motion)
{
    double height = (double)motion->from.vector.y - recipe->floor;
    double rise = recipe->to.y;
    double gravity = recipe->gravity;
    double impact = rise * rise + 2 * gravity * height; /* the speed at the floor, squared */
    double seconds = INFINITY;
    if (rise <= 0 && height <= 0)
        seconds = 0;
    else if (gravity > 0)
        seconds = (rise + sqrt(fmax(impact, 0))) / gravity;
    else if (rise < 0 && impact >= 0)
        seconds = 2 * height / (sqrt(impact) - rise);
    if (seconds <= PH_MAX_SECONDS)
        motion->to.vector = ph_thrown(motion->from.vector, recipe->to, recipe->gravity, seconds);
    if (seconds > 0 && impact >= 0)
        motion->to.vector.y = recipe->floor;
    return seconds;
}

/* Where the property that the recipe changes is stored. */
static inline const void *property_at(const ph_nodes *nodes, uint32_t slot, const ph_action *recipe)
{
    const void *own[] = {&nodes->now.position[slot], &nodes->now.rotation[slot],
                         &nodes->now.scale[slot], &nodes->color[slot]};
    return ph_property_of(recipe) < PH_PROPERTY_NUMBER ? own[ph_property_of(recipe)]
                                                       : recipe->value;
}

static inline void plan_ends(const ph_action *recipe, const void *now, ph_motion *motion)
{
    if (recipe->kind == PH_DO_ROTATE) {
        motion->from.rotation = *(const ph_quat *)now;
        motion->to.rotation = ph_quat_euler(recipe->to);
        /* Endless turning would let the length drift from 1. */
        if (recipe->relative) {
            ph_quat turned = ph_quat_mul(motion->from.rotation, motion->to.rotation);
            motion->to.rotation = ph_quat_mix(turned, turned, 0);
        }
    } else if (recipe->kind == PH_DO_TINT) {
        motion->from.color = *(const ph_color *)now;
        motion->to.color = recipe->color;
    } else if (recipe->kind == PH_DO_FLOAT) {
        motion->from.number = *(const float *)now;
        motion->to.number =
            recipe->relative ? motion->from.number + recipe->target : recipe->target;
    } else if (ph_property_of(recipe) != PH_NO_PROPERTY) {
        motion->from.vector = *(const ph_vec3 *)now;
        motion->to.vector = recipe->relative ? ph_add(motion->from.vector, recipe->to) : recipe->to;
    }
}

/* How far it goes, in the units of its `.speed`. */
static float distance_of(const ph_motion *motion)
{
    const ph_action *recipe = motion->recipe;
    ph_property_value from = motion->from;
    ph_property_value to = motion->to;
    if (recipe->kind == PH_DO_FLOAT)
        return fabsf(to.number - from.number);
    if (recipe->kind == PH_DO_TINT)
        return ph_max(ph_distance(ph_color_rgb(from.color), ph_color_rgb(to.color)),
                      fabsf(ph_color_unpack(from.color).w - ph_color_unpack(to.color).w) / 255);
    if (recipe->kind == PH_DO_ROTATE && !recipe->relative) {
        ph_quat turn = ph_quat_mul(to.rotation, ph_quat_inverse(from.rotation));
        return 2 * ph_degrees(ph_atan2(ph_length(ph_v3(turn.x, turn.y, turn.z)), fabsf(turn.w)));
    }
    float straight = recipe->relative ? ph_length(recipe->to) : ph_distance(from.vector, to.vector);
    ph_curve arc;
    bool curved = recipe->kind == PH_DO_ARC && arc_curve(recipe, &arc) == PH_CURVE_ARC;
    return curved ? straight * (float)arc.doubles[PH_ARC_WHOLE] : straight;
}

bool ph_motion_plan(ph_scene *scene, ph_node node, const ph_action *recipe, ph_motion *motion)
{
    motion->recipe = recipe;
    motion->length = ph_duration(recipe->seconds);
    plan_ends(recipe, property_at(&scene->nodes, node.slot, recipe), motion);
    if (ph_plays_model(recipe))
        return ph_linked_models->plan_clip(scene, node, motion);
    double seconds = 0;
    if (recipe->kind == PH_DO_BALLISTIC && recipe->seconds == 0) {
        seconds = plan_fall(recipe, motion);
        if (!(seconds <= PH_MAX_SECONDS))
            return ph_refuse(scene, "ph_throw: it never falls to its floor; give it .seconds");
    } else if (recipe->speed > 0 && recipe->kind != PH_DO_CUSTOM) {
        seconds = (double)distance_of(motion) / recipe->speed;
        if (!(seconds <= PH_MAX_SECONDS))
            return ph_refuse(scene, "an action at speed %g would never arrive", recipe->speed);
    } else {
        if (recipe->kind == PH_DO_BALLISTIC)
            motion->to.vector = ph_thrown(motion->from.vector, recipe->to, recipe->gravity,
                                          ph_seconds(motion->length));
        if (recipe->kind == PH_DO_CUSTOM && motion->length == 0)
            motion->length = recipe->seconds == 0 ? PH_UNTIMED : 1;
        return true;
    }
    motion->length = ph_time_from(seconds);
    return true;
}

/* The two ends are used as they are, so that rounding cannot change them. */
static inline const ph_property_value *value_at(const ph_motion *motion, ph_time elapsed,
                                                ph_property_value *between)
{
    if (elapsed == 0 || elapsed == motion->length)
        return elapsed == motion->length ? &motion->to : &motion->from;
    ph_curve curve = {0};
    ph_formula formula = ph_curve_of(motion, &curve);
    float t = ph_eased(motion->recipe->ease, (float)elapsed / (float)motion->length);
    ph_curve_at(formula, &curve, t, between);
    return between;
}

bool ph_motion_is_at(const ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed)
{
    return memcmp(property_at(&scene->nodes, node.slot, motion->recipe),
                  value_at(motion, elapsed, &(ph_property_value){0})->words,
                  ph_size_of(ph_property_of(motion->recipe))) == 0;
}

void ph_motion_apply(ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed)
{
    const ph_property_value *value = value_at(motion, elapsed, &(ph_property_value){0});
    ph_property property = ph_property_of(motion->recipe);
    if (property == PH_PROPERTY_NUMBER)
        *motion->recipe->value = value->number;
    else if (property == PH_PROPERTY_COLOR)
        scene->nodes.color[node.slot] = value->color;
    else if (property == PH_PROPERTY_ROTATION)
        ph_nodes_turn(&scene->nodes, node.slot, value->rotation);
    else if (property == PH_PROPERTY_SCALE)
        ph_nodes_resize(&scene->nodes, node.slot, value->vector);
    else /* a move that takes no time is a teleport */
        ph_nodes_move(&scene->nodes, node.slot, value->vector,
                      motion->length == 0 && ph_distance(motion->from.vector, value->vector) > 0);
}
