/* `pick` and `pick64`: clicks on a crowd of spheres, all of which move in every frame.
 * `ray` and `ray64` are the same with ph_raycast. */
#include "workloads.h"

#include <playhouse/pick.h>

#include <stdlib.h>

enum { RAYS = 4096 };

typedef struct range {
    ph_scene *scene;
    ph_sight *sight; /* NULL for rays */
    ph_node *targets;
    ph_vec3 *positions;
    ph_vec3 *velocities[2]; /* out and back */
    ph_ray rays[RAYS];
    int count, rays_a_frame;
    unsigned frames_a_leg, frame, cast;
    double checksum;
} range;

static int step(void *state)
{
    range *r = state;
    const ph_vec3 *velocities = r->velocities[r->frame++ / r->frames_a_leg % 2];
    ph_scene *scene = r->scene;
    const ph_node *targets = r->targets;
    ph_vec3 *positions = r->positions;
    int count = r->count;
    for (int i = 0; i < count; i++)
        positions[i] = ph_add(positions[i], velocities[i]);
    for (int i = 0; i < count; i++)
        ph_set_position(scene, targets[i], positions[i]);
    if (r->sight)
        ph_sight_capture(r->sight, r->scene, 1);
    for (int i = 0; i < r->rays_a_frame; i++) {
        ph_click click = {r->rays[r->cast++ % RAYS], r->sight};
        ph_hit hit = r->sight ? ph_pick(&click, (ph_filter){0})
                              : ph_raycast(r->scene, click.ray, (ph_filter){0});
        r->checksum += ph_node_id(r->scene, hit.node);
    }
    return 1;
}

static ph_vec3 draw_vector(bench *run, double reach)
{
    float x = (float)bench_draw(run, -reach, reach);
    float y = (float)bench_draw(run, -reach, reach);
    return ph_v3(x, y, (float)bench_draw(run, -reach, reach));
}

/* `pickmix` is `pick64` made harder: turned boxes, capsules and ellipsoids among the spheres, which
 * cross the whole crowd before they turn back. */
int bench_pick(bench *run)
{
    static const ph_shape shapes[] = {PH_SPHERE, PH_BOX, PH_CAPSULE, PH_ELLIPSOID};
    bool mixed = ph_same(run->workload, "pickmix");
    double half = ceil(1.5 * cbrt(run->n) - 1e-6);
    range r = {.scene = ph_scene_create(1),
               .targets = ph_alloc((size_t)run->n, sizeof(ph_node)),
               .positions = ph_alloc((size_t)run->n, sizeof(ph_vec3)),
               .sight = strstr(run->workload, "pick") ? ph_sight_create() : NULL,
               .count = run->n,
               .rays_a_frame = mixed || strstr(run->workload, "64") ? 64 : 1,
               .frames_a_leg = mixed ? (unsigned)(half / 0.25) : 60};
    for (int leg = 0; leg < 2; leg++)
        r.velocities[leg] = ph_alloc((size_t)run->n, sizeof(ph_vec3));
    for (int i = 0; i < run->n; i++) {
        ph_prefab target = {.position = draw_vector(run, half)};
        float width = 2 * (float)bench_draw(run, 0.25, 0.75);
        target.collider = (ph_collider){shapes[mixed ? i % PH_COUNT(shapes) : 0], {width}};
        if (mixed)
            target.rotation = draw_vector(run, 180);
        r.positions[i] = target.position;
        r.targets[i] = ph_spawn(r.scene, &target);
        r.velocities[0][i] = draw_vector(run, mixed ? 0.25 : 0.05);
        r.velocities[1][i] = ph_times(r.velocities[0][i], -1);
    }
    for (int i = 0; i < RAYS; i++) {
        double x = bench_draw(run, -half, half);
        double y = bench_draw(run, -half, half);
        double z = 2 * half + 4;
        double length = sqrt(x * x + y * y + z * z);
        r.rays[i] = (ph_ray){{0, 0, (float)z},
                             {(float)(x / length), (float)(y / length), (float)(-z / length)}};
    }
    ph_scene_step(r.scene, 0);
    for (int i = 0; i < 16; i++)
        step(&r);
    bench_field(run, "checksum", r.checksum);
    bench_measure(run, "us/frame", 0, step, &r);
    ph_sight_destroy(r.sight);
    free(r.targets);
    free(r.positions);
    free(r.velocities[0]);
    free(r.velocities[1]);
    ph_scene_destroy(r.scene);
    return 0;
}
