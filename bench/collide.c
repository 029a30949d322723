/* `characters`: a tick of N characters that walk, jump and bump among N walls, on one floor.
 * `sweeps`, `triggers` and `hills` use the same field. */
#include "workloads.h"

#include <playhouse/character.h>
#include <playhouse/collide.h>
#include <playhouse/landscape.h>

#include <stdlib.h>

static const float spacing = 5; /* one wall and one character for each square of this side */

typedef struct field {
    bench *run;
    ph_scene *scene;
    ph_character *characters;
    ph_vec3 *velocities;
    float half_side;
    int ticks, wall_contacts, events;
} field;

static ph_vec3 draw_heading(bench *run, float length)
{
    float angle = (float)bench_draw(run, 0, 2 * PH_PI);
    return ph_v3(length * ph_cos(angle), 0, length * ph_sin(angle));
}

/* Each keeps its heading for two seconds, so one that meets a wall goes on pushing along it. */
static int tick(void *state)
{
    field *f = state;
    ph_scene_step(f->scene, PH_TICK_SECONDS);
    f->ticks++;
    for (int i = 0; i < f->run->n; i++) {
        ph_character *character = &f->characters[i];
        if ((f->ticks + i) % 120 == 0) {
            ph_vec3 at = ph_position(f->scene, character->node);
            bool outside = ph_max(fabsf(at.x), fabsf(at.z)) > f->half_side;
            f->velocities[i] = outside ? ph_times(ph_normalize(ph_v3(at.x, 0, at.z)), -4)
                                       : draw_heading(f->run, 4);
            if (i % 4 == 0)
                ph_jump(character, 1);
        }
        ph_move_character(f->scene, character, f->velocities[i]);
        f->wall_contacts += character->wall.found;
    }
    return 1;
}

static int sweep(void *state)
{
    field *f = state;
    ph_volume ball = {PH_SPHERE, {0, 1.5F, 0}, {0.5F}};
    ball.center.x = (float)bench_draw(f->run, -f->half_side, f->half_side);
    ball.center.z = (float)bench_draw(f->run, -f->half_side, f->half_side);
    f->wall_contacts += ph_sweep(f->scene, ball, draw_heading(f->run, 20), (ph_filter){0}).found;
    return 1;
}

static void count_event(ph_scene *scene, const void *event, void *state)
{
    (void)scene, (void)event;
    ((field *)state)->events++;
}

static void fill(field *f, int across, float wall_length, bool triggers)
{
    float floor_side = 2 * f->half_side + 60;
    if (ph_same(f->run->workload, "hills"))
        ph_set_landscape(f->scene, &(ph_landscape){1, .size = floor_side, .hills = 3});
    else
        ph_spawn(f->scene, &(ph_prefab){.position = {0, -0.5F, 0},
                                        .collider = {PH_BOX, {floor_side, 1, floor_side}}});
    for (int i = 0; i < f->run->n; i++) {
        int row = i / across;
        ph_vec3 at = {(float)(i % across) * spacing - f->half_side, 1,
                      (float)row * spacing - f->half_side};
        at.y += ph_ground_height(f->scene, at.x, at.z);
        ph_spawn(f->scene, &(ph_prefab){.position = at,
                                        .rotation = {0, (float)bench_draw(f->run, 0, 180), 0},
                                        .collider = {PH_BOX, {wall_length, 2, 0.4F}}});
        ph_prefab body = {.position = ph_add(at, ph_v3(spacing / 2, 0, spacing / 2)),
                          .collider = {PH_CAPSULE, {0.8F, 1.8F}, .character = true}};
        f->characters[i].node = ph_spawn(f->scene, &body);
        f->velocities[i] = draw_heading(f->run, 4);
        body.collider = (ph_collider){PH_SPHERE, .trigger = true};
        if (triggers)
            ph_spawn(f->scene, &body);
    }
    if (triggers)
        ph_subscribe(f->scene, &ph_trigger_entered, count_event, f);
}

int bench_characters(bench *run)
{
    float wall_length = run->arguments[3] ? strtof(run->arguments[3], NULL) : 4;
    if (!(wall_length > 0 && wall_length <= 1000)) {
        ph_warn("playhouse-bench: the walls' length must be above 0, and at most 1000");
        return 2;
    }
    int across = (int)ceil(sqrt(run->n));
    field f = {run, ph_scene_create(1), ph_alloc((size_t)run->n, sizeof(ph_character)),
               ph_alloc((size_t)run->n, sizeof(ph_vec3)), (float)across * spacing / 2};
    fill(&f, across, wall_length, ph_same(run->workload, "triggers"));
    while (f.ticks < 120)
        tick(&f);
    bench_field(run, "touching_walls", f.wall_contacts / 120.0);
    if (ph_same(run->workload, "sweeps"))
        bench_measure(run, "us/sweep", 1000, sweep, &f);
    else
        bench_measure(run, "ms/tick", 1 + 10000 / run->n, tick, &f);
    free(f.characters);
    free(f.velocities);
    ph_scene_destroy(f.scene);
    return 0;
}
