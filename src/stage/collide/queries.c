/* The public overlap and sweep queries. */
#include "obstacles.h"
#include "stage/extent.h"
#include "stage/stage.h"

#include <playhouse/collide.h>

enum { MAX_SECTIONS = 16 };

static const float longest = 1e9F;

static bool is_in_range(ph_vec3 v) { return ph_is_finite(v) && ph_length(v) <= longest; }

static bool place_volume(ph_scene *scene, const ph_volume *volume, const char *caller,
                         ph_solid *solid)
{
    if (!PH_GIVEN(scene))
        return false;
    bool has_shape = volume->shape >= PH_SPHERE && volume->shape < PH_MESH;
    if (!has_shape || !is_in_range(volume->center) || !is_in_range(volume->size) ||
        !is_in_range(volume->rotation)) {
        ph_refuse(scene, "%s: %s", caller,
                  has_shape ? "a number of the volume is NaN or over 1e9"
                            : "the volume must be a sphere, ellipsoid, box, capsule or plane");
        return false;
    }
    ph_quat turn = ph_is_zero(volume->rotation) ? PH_NO_ROTATION : ph_quat_euler(volume->rotation);
    ph_transform world = ph_transform_make(volume->center, turn, ph_v3(1, 1, 1));
    *solid = ph_solid_of_shape(&(ph_collider){volume->shape, volume->size}, &world);
    return true;
}

int ph_overlap_all(ph_scene *scene, ph_volume volume, ph_filter filter, ph_hit *hits, int capacity)
{
    ph_solid solid;
    if (!place_volume(scene, &volume, "ph_overlap", &solid) || capacity <= 0 || !PH_GIVEN(hits))
        return 0;
    ph_obstacles found = ph_obstacles_touching(scene, &solid, &filter);
    int count = found.count < capacity ? found.count : capacity;
    for (int i = 0; i < count; i++) {
        const ph_separation *at = &found.items[i].separation;
        hits[i] = ph_obstacle_hit(scene, &found.items[i], at, -at->gap);
    }
    return count;
}

ph_hit ph_overlap(ph_scene *scene, ph_volume volume, ph_filter filter)
{
    ph_hit hit = {0};
    ph_overlap_all(scene, volume, filter, &hit, 1);
    return hit;
}

ph_hit ph_sweep(ph_scene *scene, ph_volume volume, ph_vec3 motion, ph_filter filter)
{
    ph_hit hit = {0};
    ph_solid solid;
    if (!place_volume(scene, &volume, __func__, &solid))
        return hit;
    if (!is_in_range(motion)) {
        ph_refuse(scene, "ph_sweep: the motion is NaN or over 1e9");
        return hit;
    }
    if (filter.reach > 0 && ph_length(motion) > filter.reach)
        motion = ph_times(ph_normalize(motion), filter.reach);
    float length = ph_length(motion);
    /* It stops a little short, so that after rounding the volume still fits there. */
    float margin = 1e-4F + 1e-6F * ph_largest(ph_absolute(volume.center));
    ph_convex shape = ph_convex_of(&solid);
    ph_aabb start = ph_aabb_grown(ph_convex_bounds(&shape), 2 * margin);

    /* A box round the whole of a long path would hold too much, so it is searched in sections. */
    int sections = 1 + (int)ph_min(length / (2 + 4 * solid.bound.radius), MAX_SECTIONS - 1);
    double first = INFINITY;
    uint64_t first_rank = 0;
    for (int section = 0; section < sections && first * sections >= section; section++) {
        ph_vec3 from = ph_times(motion, (float)section / (float)sections);
        ph_vec3 to = ph_times(motion, (float)(section + 1) / (float)sections);
        ph_aabb box = {ph_add(start.low, ph_least(from, to)),
                       ph_add(start.high, ph_most(from, to))};
        ph_obstacles near = ph_obstacles_in(scene, box, &filter);
        for (int i = 0; i < near.count; i++) {
            const ph_obstacle *obstacle = &near.items[i];
            ph_impact impact = ph_convex_cast(&shape, motion, &obstacle->shape, margin);
            if (impact.fraction < first ||
                (impact.fraction == first && obstacle->rank < first_rank)) {
                first = impact.fraction;
                first_rank = obstacle->rank;
                hit = ph_obstacle_hit(scene, obstacle, &impact.separation, (float)(first * length));
            }
        }
    }
    return hit;
}
