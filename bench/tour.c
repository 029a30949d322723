/* A camera that never stops: it follows a walker round a wooded valley with a lake. */
#include "workloads.h"

#include <playhouse/playhouse.h>

enum { WALKERS = 6 };
#define LAP_SECONDS 20.0F

typedef struct tour {
    int lights;
    ph_node walkers[WALKERS];
    int ticks;
} tour;

static ph_vec3 on_path(ph_scene *scene, float laps, float radius, float height)
{
    float x = radius * ph_sin(2 * PH_PI * laps);
    float z = radius * ph_cos(2 * PH_PI * laps);
    return ph_v3(x, ph_max(ph_ground_height(scene, x, z), -1) + height, z);
}

static void walk(ph_scene *scene, void *self)
{
    tour *t = self;
    float laps = (float)t->ticks++ / PH_TICK_RATE / LAP_SECONDS;
    for (int i = 0; i < WALKERS; i++)
        ph_set_position(scene, t->walkers[i],
                        on_path(scene, laps + 0.012F * (float)i, 18 + 2 * (float)(i % 3), 1));
    ph_camera *camera = ph_scene_camera(scene);
    camera->target = on_path(scene, laps, 18, 2);
    camera->position = on_path(scene, laps - 0.08F, 18, 4.5F);
}

static void load(ph_scene *scene, void *self)
{
    tour *t = self;
    ph_set_landscape(scene,
                     &(ph_landscape){.seed = 7, .hills = 3, .water = true, .water_level = -1});
    for (int i = 0; i < WALKERS; i++)
        t->walkers[i] = ph_spawn(scene, &(ph_prefab){.mesh = &ph_capsule,
                                                     .scale = {0.9F, 0.9F, 0.9F},
                                                     .color = PH_RGB(0xE8503A)});
    if (t->lights)
        ph_set_lighting(scene,
                        &(ph_lighting){.sun = PH_RGB(0x405070), .ambient = PH_RGB(0x303850)});
    /* The walkers carry them, so all of them move and all are in view. */
    for (int i = 0; i < t->lights; i++)
        ph_spawn_in(scene, t->walkers[i % WALKERS],
                    &(ph_prefab){.position = {3 * ph_sin((float)i), 2, 3 * ph_cos((float)i)},
                                 .light = &(ph_light){PH_RGB(0xFFC070), .strength = 0.6F}});
    walk(scene, self);
}

void bench_push_tour(ph_director *director, int lights)
{
    static const ph_controller controller = {sizeof(tour), load, .tick = walk};
    ph_director_push(director, &controller, &(tour){lights});
}
