/* The character mover. In each tick it rides its platform, is pushed out of what overlaps it, walks
 * (stepping up if that gets it further), and then rises or falls.
 *
 * Every part of that is a sweep, so it cannot pass through anything. It stops a "skin" away from
 * what it hits, but only hits what would come nearer than half a skin. So it glides over the seams
 * between boxes, and nothing that it rests against pushes it back. */
#include "obstacles.h"
#include "stage/extent.h"
#include "stage/stage.h"

#include <playhouse/character.h>

enum { MAX_SLIDES = 5, MAX_PUSHES = 6 };

static const ph_vec3 up = {0, 1, 0};
static const float fastest = 1e9F;

typedef struct mover {
    ph_scene *scene;
    ph_convex capsule; /* its origin is where the mover has got to */
    ph_vec3 half_size;
    float skin, step_height;
    float min_ground_y, max_gradient; /* the cosine and the tangent of the steepest slope */
    ph_filter filter;
    ph_obstacles near;
} mover;

/* What stopped a motion. `obstacle` is NULL if nothing did. */
typedef struct contact {
    const ph_obstacle *obstacle;
    ph_separation at;
    float rest; /* the fraction of the motion that is left */
} contact;

static float feet_of(const mover *m) { return m->capsule.frame.origin.y - m->half_size.y; }
static ph_vec3 level(ph_vec3 v) { return ph_v3(v.x, 0, v.z); }
static bool is_gentle(const mover *m, ph_vec3 normal) { return normal.y >= m->min_ground_y; }

static ph_vec3 along_plane(ph_vec3 v, ph_vec3 normal)
{
    return ph_sub(v, ph_times(normal, ph_dot(v, normal)));
}

static ph_hit hit_of(const mover *m, const contact *c)
{
    return c->obstacle ? ph_obstacle_hit(m->scene, c->obstacle, &c->at, 0) : (ph_hit){0};
}

/* ---- Sweeping ---- */

static ph_aabb bounds_of(const mover *m, ph_vec3 motion)
{
    ph_vec3 from = m->capsule.frame.origin;
    ph_vec3 to = ph_add(from, motion);
    ph_aabb path = {ph_sub(ph_least(from, to), m->half_size),
                    ph_add(ph_most(from, to), m->half_size)};
    return ph_aabb_grown(path, 2 * m->skin);
}

/* Lists all that it could touch by going `aside` level, and `upright` up or down. */
static void look_around(mover *m, float aside, float upright)
{
    ph_aabb box = bounds_of(m, ph_v3(0, 0, 0));
    ph_vec3 reach = {aside, upright, aside};
    box = (ph_aabb){ph_sub(box.low, reach), ph_add(box.high, reach)};
    m->near = ph_obstacles_in(m->scene, box, &m->filter);
    for (int i = 0; i < m->near.count; i++) {
        m->near.items[i].separation = (ph_separation){-INFINITY};
        m->near.items[i].measured_from = m->capsule.frame.origin;
        m->near.items[i].passable = false;
    }
}

/* The gap after `motion` is at least this, since the obstacle is behind the plane last measured. */
static float least_gap(const mover *m, const ph_obstacle *obstacle, ph_vec3 motion)
{
    ph_vec3 moved = ph_add(ph_sub(m->capsule.frame.origin, obstacle->measured_from), motion);
    return obstacle->separation.gap + ph_dot(moved, obstacle->separation.normal);
}

static void measure(const mover *m, ph_obstacle *obstacle)
{
    obstacle->separation = ph_convex_separation(&m->capsule, &obstacle->shape);
    obstacle->measured_from = m->capsule.frame.origin;
}

/* Moves in a straight line until something is in the way. */
static contact advance(mover *m, ph_vec3 motion)
{
    contact first = {0};
    double fraction = 1;
    float margin = m->skin / 2;
    ph_aabb path = bounds_of(m, motion);
    for (int i = 0; i < m->near.count; i++) {
        const ph_obstacle *obstacle = &m->near.items[i];
        if (obstacle->passable || !ph_aabbs_meet(&path, &obstacle->bounds) ||
            ph_min(least_gap(m, obstacle, ph_v3(0, 0, 0)), least_gap(m, obstacle, motion)) > margin)
            continue;
        ph_impact impact = ph_convex_cast(&m->capsule, motion, &obstacle->shape, margin);
        if (impact.fraction < fraction || (first.obstacle && impact.fraction == fraction &&
                                           obstacle->rank < first.obstacle->rank)) {
            fraction = impact.fraction;
            first = (contact){obstacle, impact.separation};
        }
    }
    if (first.obstacle) {
        double closing = ph_max(-ph_dot(motion, first.at.normal), 1e-9F);
        fraction -= (m->skin - first.at.gap) / closing;
        /* So small a move is only rounding, and would make it shake. */
        fraction = fraction * closing > 0.05 * m->skin ? fraction : 0;
        first.rest = (float)(1 - fraction);
    }
    ph_vec3 *at = &m->capsule.frame.origin;
    *at = ph_v3((float)(at->x + motion.x * fraction), (float)(at->y + motion.y * fraction),
                (float)(at->z + motion.z * fraction));
    return first;
}

/* What is left of a motion after a contact. Between two planes it follows their crease. */
static ph_vec3 deflect(ph_vec3 motion, const contact *c, ph_vec3 earlier_normal)
{
    ph_vec3 rest = ph_times(motion, c->rest);
    ph_vec3 slid = along_plane(rest, c->at.normal);
    if (ph_dot(slid, earlier_normal) >= 0)
        return slid;
    ph_vec3 crease = ph_normalize(ph_cross(c->at.normal, earlier_normal));
    return ph_times(crease, ph_dot(rest, crease));
}

static void slide(mover *m, ph_vec3 motion)
{
    ph_vec3 normal = {0, 0, 0};
    for (int i = 0; i < MAX_SLIDES && !ph_is_zero(motion); i++) {
        contact c = advance(m, motion);
        motion = deflect(motion, &c, normal);
        normal = c.at.normal;
    }
}

/* ---- Being moved by other things ---- */

static bool same_transform(const ph_transform *a, const ph_transform *b)
{
    return ph_is_zero(ph_sub(a->origin, b->origin)) && ph_is_zero(ph_sub(a->x, b->x)) &&
           ph_is_zero(ph_sub(a->y, b->y)) && ph_is_zero(ph_sub(a->z, b->z));
}

/* Follows the node that it stands on, and turns with it. Returns how far that node took it. */
static ph_vec3 ride(mover *m, const ph_character *character)
{
    ph_node platform = character->ground.node;
    uint32_t slot = ph_nodes_slot(&m->scene->nodes, platform);
    const ph_transform *was = &character->last.ground_transform;
    ph_placed now = ph_nodes_place(&m->scene->nodes, slot, 1);
    ph_transform inverse;
    if (!slot || now.hidden || same_transform(was, &now.world) ||
        !ph_transform_invert(was, &inverse))
        return ph_v3(0, 0, 0);
    ph_vec3 feet = ph_sub(m->capsule.frame.origin, ph_v3(0, m->half_size.y, 0));
    ph_vec3 local = ph_transform_vector(&inverse, ph_sub(feet, was->origin));
    ph_vec3 motion =
        ph_add(ph_sub(now.world.origin, was->origin),
               ph_sub(ph_transform_vector(&now.world, local), ph_transform_vector(was, local)));
    look_around(m, ph_length(motion), ph_length(motion));
    for (int i = 0; i < m->near.count; i++)
        m->near.items[i].passable = ph_same_node(m->near.items[i].node, platform);
    slide(m, motion);

    ph_vec3 front = ph_transform_vector(&now.world, inverse.z);
    if (fabsf(front.x) > 1e-5F) {
        ph_quat turn = ph_quat_facing(level(front));
        ph_quat rotation = m->scene->nodes.now.rotation[character->node.slot];
        ph_set_rotation(m->scene, character->node, ph_quat_mul(turn, rotation));
    }
    return motion;
}

/* The obstacle that is furthest inside its skin, or NULL. */
static const ph_obstacle *deepest_overlap(mover *m)
{
    const ph_obstacle *deepest = NULL;
    ph_aabb bounds = bounds_of(m, ph_v3(0, 0, 0));
    for (int i = 0; i < m->near.count; i++) {
        ph_obstacle *obstacle = &m->near.items[i];
        if (!ph_aabbs_meet(&bounds, &obstacle->bounds))
            continue;
        measure(m, obstacle);
        float gap = obstacle->separation.gap;
        if (gap < m->skin / 4 &&
            (!deepest || gap < deepest->separation.gap ||
             (gap == deepest->separation.gap && obstacle->rank < deepest->rank)))
            deepest = obstacle;
    }
    return deepest;
}

/* Ends with all in reach listed. Returns false if there is no way out. */
static bool push_out(mover *m, float aside, float upright)
{
    for (int push = 0;; push++) {
        look_around(m, aside, upright);
        const ph_obstacle *deepest = deepest_overlap(m);
        if (!deepest || push == MAX_PUSHES)
            return !deepest || deepest->separation.gap > -m->capsule.radius / 4;
        float depth = m->skin - deepest->separation.gap;
        ph_vec3 motion = ph_times(deepest->separation.normal, depth);
        /* Only what it is clear of can stop it, so nothing pushes it into a wall. */
        look_around(m, depth, depth);
        deepest_overlap(m);
        for (int i = 0; i < m->near.count; i++) {
            float gap = m->near.items[i].separation.gap;
            m->near.items[i].passable = gap < 0 && gap > -INFINITY;
        }
        slide(m, motion);
    }
}

/* ---- The ground ---- */

/* Whether it can stand on a contact. On the edge of a step the contact's normal is steep, so a
 * short ray finds the slope of the surface just beyond the edge, and that replaces the normal. */
static bool find_footing(const mover *m, contact *c)
{
    if (!c->obstacle || is_gentle(m, c->at.normal))
        return c->obstacle;
    if (c->at.normal.y <= 0 || c->at.point.y - feet_of(m) > m->step_height + m->skin)
        return false;
    float height = 2 * m->skin * (1 + m->max_gradient);
    ph_vec3 inward = ph_times(ph_normalize(level(c->at.normal)), -2 * m->skin);
    ph_convex probe = {.frame.origin = ph_add(ph_add(c->at.point, inward), ph_v3(0, height, 0))};
    ph_aabb path = ph_aabb_grown(ph_convex_bounds(&probe), 2 * height);
    ph_impact first = {INFINITY};
    uint64_t first_rank = 0;
    for (int i = 0; i < m->near.count; i++) {
        const ph_obstacle *obstacle = &m->near.items[i];
        if (!ph_aabbs_meet(&path, &obstacle->bounds))
            continue;
        ph_impact impact =
            ph_convex_cast(&probe, ph_v3(0, -2 * height, 0), &obstacle->shape, m->skin / 16);
        if (impact.fraction < first.fraction ||
            (impact.fraction == first.fraction && obstacle->rank < first_rank)) {
            first = impact;
            first_rank = obstacle->rank;
        }
    }
    if (!(first.separation.gap > 0) || !is_gentle(m, first.separation.normal))
        return false;
    c->at.normal = first.separation.normal;
    return true;
}

/* Goes down to ground that is within `depth`. If there is none, it stays where it is. */
static contact snap_down(mover *m, float depth)
{
    ph_vec3 start = m->capsule.frame.origin;
    contact ground = advance(m, ph_v3(0, -depth, 0));
    if (find_footing(m, &ground))
        return ground;
    m->capsule.frame.origin = start;
    return (contact){0};
}

/* ---- Walking ---- */

/* Makes a level motion, going up gentle slopes and along all else. Returns the first wall. */
static contact walk(mover *m, ph_vec3 wish)
{
    contact wall = {0};
    ph_vec3 gradient = {0, 0, 0}; /* of the slope that it is going up */
    ph_vec3 earlier_normal = {0, 0, 0};
    ph_vec3 motion = wish;
    for (int i = 0; i < MAX_SLIDES && ph_dot(motion, wish) > 0; i++) {
        contact c = advance(m, ph_v3(motion.x, ph_dot(motion, gradient), motion.z));
        if (!c.obstacle)
            break;
        motion = ph_times(motion, c.rest);
        if (is_gentle(m, c.at.normal)) {
            gradient = ph_times(level(c.at.normal), -1 / c.at.normal.y);
            continue;
        }
        wall = wall.obstacle ? wall : c;
        /* Seen from above, this is the normal of the line where the wall meets the slope. */
        ph_vec3 normal =
            ph_normalize(ph_add(level(c.at.normal), ph_times(gradient, c.at.normal.y)));
        motion = along_plane(motion, normal);
        if (ph_dot(motion, earlier_normal) < -0.01F * m->skin)
            break; /* a corner */
        earlier_normal = normal;
    }
    return wall;
}

/* Walks from ground at the height `base`, and returns the ground that it ends on. */
static contact walk_on_ground(mover *m, ph_vec3 wish, float base, contact *wall)
{
    ph_vec3 *at = &m->capsule.frame.origin;
    ph_vec3 start = *at;
    float drop = m->step_height + 2 * m->skin + ph_length(wish) * m->max_gradient;
    *wall = walk(m, wish);
    contact ground = snap_down(m, drop);
    if (!wall->obstacle || m->step_height == 0)
        return ground;

    /* Tries again: up, along, and down. */
    ph_vec3 plain = *at;
    float highest = ph_max(base, feet_of(m) - m->skin) + m->step_height + m->skin / 2;
    *at = start;
    advance(m, ph_v3(0, m->step_height + m->skin + ph_max(plain.y - start.y, 0), 0));
    contact upper_wall = walk(m, wish);
    if (ph_dot(ph_sub(*at, plain), wish) > 0.01F * ph_dot(wish, wish)) {
        contact step = snap_down(m, ph_max(at->y - plain.y, 0) + drop);
        if (step.obstacle && step.at.point.y <= highest) {
            *wall = upper_wall;
            return step;
        }
    }
    *at = plain;
    return ground;
}

/* Rises or falls, sliding off what is steep. Returns the ceiling or the ground that stops it. */
static contact fly(mover *m, float rise)
{
    ph_vec3 motion = {0, rise, 0};
    ph_vec3 normal = {0, 0, 0};
    float start = feet_of(m);
    contact c = {0};
    for (int i = 0; i < MAX_SLIDES && motion.y * rise > 0; i++) {
        c = advance(m, motion);
        if (!c.obstacle || (rise > 0 ? c.at.normal.y < -0.7F : find_footing(m, &c)))
            return c;
        motion = deflect(motion, &c, normal);
        normal = c.at.normal;
    }
    /* Held between steep sides, it can stand, so that it can jump out. */
    return fabsf(feet_of(m) - start) <= m->skin ? c : (contact){0};
}

/* ---- The public calls ---- */

static float setting(float value, float usual) { return value == 0 ? usual : ph_max(value, 0); }
static float gravity_of(const ph_character *character) { return setting(character->gravity, 25); }

/* Why it cannot be moved, or NULL. */
static const char *problem_with(const ph_nodes *nodes, const ph_character *c, ph_vec3 velocity)
{
    uint32_t place = nodes->info[c->node.slot].collider;
    ph_shape shape = place ? nodes->colliders[place - 1].collider.shape : PH_NO_SHAPE;
    if (shape != PH_CAPSULE && shape != PH_SPHERE)
        return "the node needs a capsule or a sphere as its collider";
    if (nodes->family[c->node.slot].parent)
        return "the node must have no parent; it rides platforms by itself";
    if (!(c->max_slope >= 0 && c->max_slope <= 85))
        return "max_slope is not from 0 to 85 degrees";
    float sum = ph_length(velocity) + fabsf(c->vertical_speed) + fabsf(c->step_height) +
                fabsf(c->gravity) + fabsf(c->coyote_seconds);
    return sum <= fastest ? NULL : "a number is NaN or over 1e9";
}

/* False if the node is hidden, or scaled to nothing. */
static bool begin(mover *m, ph_scene *scene, const ph_character *character)
{
    ph_solid solid = ph_solid_of(scene, character->node.slot, 1);
    bool ball = solid.shape == PH_SPHERE;
    float radius =
        ball ? solid.bound.radius : ph_max(ph_length(solid.frame.x), ph_length(solid.frame.z));
    float shaft = ball ? 0 : ph_max(ph_length(solid.frame.y) * (1 + solid.shaft) - radius, 0);
    float slope = ph_radians(setting(character->max_slope, 46));
    float cosine = ph_cos(slope);
    ph_vec3 center = solid.frame.origin;
    *m = (mover){scene,
                 {PH_CORE_POINT, {{1, 0, 0}, up, {0, 0, 1}, center}, {0, shaft, 0}, radius},
                 {radius, radius + shaft, radius},
                 .skin = ph_max(radius / 64, 4e-6F * ph_largest(ph_absolute(center))),
                 .step_height = setting(character->step_height, 0.35F),
                 .min_ground_y = cosine - 1e-5F,
                 .max_gradient = sqrtf(1 - cosine * cosine) / cosine,
                 .filter = character->filter};
    m->filter.ignore = character->node;
    return radius > 0;
}

/* The part of a tick that the character does by itself. */
static void travel(mover *m, ph_character *character, ph_vec3 wish, float rise, float base)
{
    contact wall = {0};
    contact ground = {0};
    contact ceiling = {0};
    if (character->ground.found && rise <= 0)
        ground = walk_on_ground(m, wish, base, &wall);
    else
        wall = walk(m, wish);
    if (!ground.obstacle)
        *(rise > 0 ? &ceiling : &ground) = fly(m, rise);
    character->wall = hit_of(m, &wall);
    character->ground = hit_of(m, &ground);
    character->ceiling = hit_of(m, &ceiling);
}

void ph_move_character(ph_scene *scene, ph_character *character, ph_vec3 velocity)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(character) || !ph_exists(scene, character->node))
        return;
    ph_nodes *nodes = &scene->nodes;
    uint32_t slot = character->node.slot;
    const char *problem = problem_with(nodes, character, velocity);
    mover m;
    if (problem)
        ph_refuse(scene, "ph_move_character: %s", problem);
    if (problem || !begin(&m, scene, character))
        return;
    ph_vec3 *at = &m.capsule.frame.origin;
    ph_vec3 offset = ph_sub(nodes->now.position[slot], *at);
    ph_vec3 first = *at;
    if (!ph_is_zero(ph_sub(nodes->now.position[slot], character->last.position))) {
        character->ground = (ph_hit){0}; /* the game has put it somewhere else */
        character->last.ride_velocity = ph_v3(0, 0, 0);
    }
    if (character->ground.found)
        character->last.ride_velocity = ph_times(level(ride(&m, character)), PH_TICK_RATE);
    else
        velocity = ph_add(velocity, character->last.ride_velocity);

    /* Using the average speed of the tick makes a jump exactly as high as was asked. */
    float slowing = gravity_of(character) * PH_TICK_SECONDS;
    float rise = (velocity.y + character->vertical_speed - slowing / 2) * PH_TICK_SECONDS;
    ph_vec3 wish = ph_times(level(velocity), PH_TICK_SECONDS);
    float climb = m.step_height + 2 * m.skin + ph_length(wish) * m.max_gradient;
    character->crushed =
        !push_out(&m, ph_length(wish) + fabsf(rise) + 4 * m.skin, 2 * climb + fabsf(rise));
    ph_vec3 start = *at;
    travel(&m, character, wish, rise, character->ground.point.y + start.y - first.y);

    bool stopped = character->ground.found || character->ceiling.found;
    character->vertical_speed = stopped ? 0 : character->vertical_speed - slowing;
    character->velocity = ph_times(ph_sub(*at, start), PH_TICK_RATE);
    character->last.jump_seconds_left = character->ground.found ? character->coyote_seconds
                                        : rise > 0
                                            ? 0
                                            : character->last.jump_seconds_left - PH_TICK_SECONDS;
    character->last.ground_transform = ph_nodes_place(nodes, character->ground.node.slot, 1).world;
    if (!ph_is_zero(ph_sub(*at, first)))
        ph_nodes_move(nodes, slot, ph_add(*at, offset), false);
    character->last.position = nodes->now.position[slot];
}

bool ph_jump(ph_character *character, float height)
{
    if (!PH_GIVEN(character))
        return false;
    if (!(height > 0 && height <= fastest)) {
        ph_warn("playhouse: ph_jump: a height of %g is not above 0 and up to 1e9", height);
        return false;
    }
    if (!character->ground.found && character->last.jump_seconds_left <= 0)
        return false;
    character->vertical_speed = sqrtf(2 * gravity_of(character) * height);
    character->last.jump_seconds_left = 0;
    return true;
}
