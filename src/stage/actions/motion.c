#include "motion.h"

#include "../stage.h"

/* Three hops, each a quarter as high as the last, after a fall that takes as long as the first. */
static float bounce(float t)
{
    static const float peaks[] = {0, 1.5F, 2.25F, 2.625F};
    float x = t * 2.75F;
    float half = 1;
    int hop = 0;
    for (; hop < 3 && x > peaks[hop] + half; hop++)
        half /= 2;
    return 1 - half * half + (x - peaks[hop]) * (x - peaks[hop]);
}

float ph_eased(ph_ease ease, float t)
{
    if (!(t > 0) || t >= 1)
        return t >= 1 ? 1.0F : 0.0F;
    float left = 1 - t;
    switch (ease) {
    case PH_EASE_IN:
    case PH_EASE_OUT:
    case PH_EASE_IN_OUT:
        return ph_bent(ph_bend_of(ease).bow, ph_bend_of(ease).wave, t);
    case PH_EASE_SINE:
        return (1 - ph_cos(PH_PI * t)) / 2;
    case PH_EASE_BACK:
        return 1 + left * left * (1.7F - 2.7F * left); /* overshoots by a tenth */
    case PH_EASE_ELASTIC:
        return 1 - ph_exp(-6.5F * t) * ph_cos(6.5F * PH_PI * t);
    case PH_EASE_BOUNCE:
        return bounce(t);
    default:
        return t;
    }
}

ph_time ph_duration(float seconds)
{
    enum { GRAIN = 240 }; /* ticks and milliseconds are both made of these */
    ph_time exact = (ph_time)((double)seconds * PH_SECOND + 0.5);
    if (seconds < 8)
        return exact;
    ph_time round = (exact + GRAIN / 2) / GRAIN * GRAIN;
    return (float)ph_seconds(round) == seconds ? round : exact;
}

static ph_vec3 thrown(const ph_action *recipe, ph_vec3 from, double seconds)
{
    ph_vec3 velocity = recipe->to;
    return ph_v3((float)(from.x + velocity.x * seconds),
                 (float)(from.y + (velocity.y - recipe->gravity * seconds / 2) * seconds),
                 (float)(from.z + velocity.z * seconds));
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
        motion->to.vector = thrown(recipe, motion->from.vector, seconds);
    if (seconds > 0 && impact >= 0)
        motion->to.vector.y = recipe->floor;
    return seconds;
}

/* Each of these fills in the two ends, and returns how far apart they are for `.speed`. */

static float plan_vector(const ph_action *recipe, ph_vec3 from, ph_motion *motion)
{
    motion->from.vector = from;
    motion->to.vector = recipe->relative ? ph_add(from, recipe->to) : recipe->to;
    if (recipe->speed == 0)
        return 0;
    float distance = recipe->relative ? ph_length(recipe->to) : ph_distance(from, recipe->to);
    return recipe->kind == PH_DO_ARC ? distance * ph_arc_detour(recipe) : distance;
}

static float plan_rotation(const ph_action *recipe, ph_quat from, ph_motion *motion)
{
    ph_quat to = ph_quat_euler(recipe->to);
    motion->from.rotation = from;
    if (recipe->relative) {
        to = ph_quat_mul(from, to);
        /* Mixing brings the length back to 1, which endless turning would wear away. */
        motion->to.rotation = ph_quat_mix(to, to, 0);
        return ph_length(recipe->to);
    }
    motion->to.rotation = to;
    ph_quat turn = ph_quat_mul(to, ph_quat_inverse(from));
    return 2 * ph_degrees(ph_atan2(ph_length(ph_v3(turn.x, turn.y, turn.z)), fabsf(turn.w)));
}

static float plan_color(const ph_action *recipe, ph_color from, ph_motion *motion)
{
    motion->from.color = from;
    motion->to.color = recipe->color;
    float fade = fabsf((float)(from & 0xFFU) - (float)(recipe->color & 0xFFU)) / 255;
    return ph_max(ph_distance(ph_color_rgb(from), ph_color_rgb(recipe->color)), fade);
}

static float plan_ends(const ph_scene *scene, ph_node node, ph_motion *motion)
{
    const ph_action *recipe = motion->recipe;
    const ph_nodes *nodes = &scene->nodes;
    switch (ph_property_of(recipe)) {
    case PH_POSITION:
        return plan_vector(recipe, nodes->now.position[node.slot], motion);
    case PH_ROTATION:
        return plan_rotation(recipe, nodes->now.rotation[node.slot], motion);
    case PH_SCALE:
        return plan_vector(recipe, nodes->now.scale[node.slot], motion);
    case PH_COLOR:
        return plan_color(recipe, nodes->info[node.slot].color, motion);
    case PH_NUMBER:
        motion->from.number = *recipe->value;
        motion->to.number = recipe->relative ? *recipe->value + recipe->target : recipe->target;
        return fabsf(motion->to.number - motion->from.number);
    default:
        return 0;
    }
}

bool ph_motion_plan(ph_scene *scene, ph_node node, const ph_action *recipe, ph_motion *motion)
{
    motion->recipe = recipe;
    motion->length = ph_duration(recipe->seconds);
    double distance = plan_ends(scene, node, motion);
    double seconds = 0;
    if (recipe->kind == PH_DO_BALLISTIC && recipe->seconds == 0) {
        seconds = plan_fall(recipe, motion);
        if (!(seconds <= PH_MAX_SECONDS))
            return ph_refuse(scene, "ph_throw: it never falls to its floor; give it .seconds");
    } else if (recipe->speed > 0) {
        seconds = distance / recipe->speed;
        if (!(seconds <= PH_MAX_SECONDS))
            return ph_refuse(scene, "an action at speed %g would never arrive", recipe->speed);
    } else {
        if (recipe->kind == PH_DO_BALLISTIC)
            motion->to.vector = thrown(recipe, motion->from.vector, ph_seconds(motion->length));
        if (recipe->kind == PH_DO_CUSTOM && motion->length == 0)
            motion->length = recipe->seconds == 0 ? PH_UNTIMED : 1;
        return true;
    }
    motion->length = ph_time_from(seconds);
    return true;
}

/* The position or scale at the eased share `t` of the way. */
static ph_vec3 vector_at(const ph_motion *motion, float t)
{
    const ph_action *recipe = motion->recipe;
    if (recipe->kind == PH_DO_BALLISTIC)
        return thrown(recipe, motion->from.vector, t * ph_seconds(motion->length));
    if (recipe->kind == PH_DO_ARC)
        return ph_arc_point(recipe, motion->from.vector, motion->to.vector, t);
    ph_vec3 point = ph_mix(motion->from.vector, motion->to.vector, t);
    if (recipe->kind == PH_DO_JUMP)
        point.y += recipe->height * 4 * t * (1 - t);
    return point;
}

static ph_quat rotation_at(const ph_motion *motion, float t)
{
    if (motion->recipe->relative)
        return ph_quat_mul(motion->from.rotation, ph_quat_euler(ph_times(motion->recipe->to, t)));
    return ph_quat_mix(motion->from.rotation, motion->to.rotation, t);
}

void ph_motion_apply(ph_scene *scene, ph_node node, const ph_motion *motion, ph_time elapsed)
{
    const ph_action *recipe = motion->recipe;
    const ph_value *from = &motion->from;
    const ph_value *to = &motion->to;
    /* The two ends are used as they are, so that rounding cannot spoil them. */
    const ph_value *end = elapsed == motion->length ? to : elapsed == 0 ? from : NULL;
    float t = end ? 0 : ph_eased(recipe->ease, (float)elapsed / (float)motion->length);
    switch (ph_property_of(recipe)) {
    case PH_POSITION:
        if (motion->length == 0 && ph_distance(from->vector, to->vector) > 0)
            ph_teleport(scene, node, to->vector);
        else
            ph_set_position(scene, node, end ? end->vector : vector_at(motion, t));
        break;
    case PH_ROTATION:
        ph_set_rotation(scene, node, end ? end->rotation : rotation_at(motion, t));
        break;
    case PH_SCALE:
        ph_set_scale(scene, node, end ? end->vector : vector_at(motion, t));
        break;
    case PH_COLOR:
        ph_set_color(scene, node, end ? end->color : ph_color_mix(from->color, to->color, t));
        break;
    case PH_NUMBER:
        *recipe->value = end ? end->number : ph_lerp(from->number, to->number, t);
        break;
    default:
        break;
    }
}
