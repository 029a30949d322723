/* `actions` and `churn`: many moves at once, and many short ones on pooled nodes. */
#include "workloads.h"

#include <playhouse/factory.h>

#include <stdlib.h>

static const ph_prefab plain = {0};

typedef struct crowd {
    ph_scene *scene;
    int count;
} crowd;

static int step_actions(void *state)
{
    crowd *all = state;
    ph_scene_step(all->scene, 1.0 / 60);
    return all->count;
}

int bench_actions(bench *run)
{
    crowd all = {ph_scene_create(1), run->n};
    ph_node *nodes = ph_alloc((size_t)run->n, sizeof *nodes);
    for (int i = 0; i < run->n; i++) {
        ph_vec3 a = bench_point(run);
        ph_vec3 b = bench_point(run);
        float out = (float)floor(bench_draw(run, 250, 750)) / 1000;
        float back = (float)floor(bench_draw(run, 250, 750)) / 1000;
        nodes[i] = ph_spawn(all.scene, &(ph_prefab){.position = b});
        ph_run(all.scene, nodes[i],
               PH_FOREVER(ph_move_to(a, .seconds = out, .ease = PH_EASE_IN_OUT),
                          ph_move_to(b, .seconds = back, .ease = PH_EASE_IN_OUT)));
    }
    for (int i = 0; i < 60; i++)
        step_actions(&all);
    double checksum = 0;
    for (int i = 0; i < run->n; i++)
        checksum += bench_weigh(ph_position(all.scene, nodes[i]));
    bench_field(run, "checksum", checksum);
    bench_measure(run, "ns/object/step", 0, step_actions, &all);
    free(nodes);
    ph_scene_destroy(all.scene);
    return 0;
}

typedef struct churn {
    ph_scene *scene;
    ph_factory *factory;
    ph_vec3 targets[1024];
    int each_step, finished;
    unsigned started;
    double landed;
} churn;

static void land(ph_scene *scene, ph_node node, void *user)
{
    churn *work = user;
    work->landed += bench_weigh(ph_position(scene, node));
    work->finished++;
    ph_return(work->factory, node);
}

static int step_churn(void *state)
{
    churn *work = state;
    for (int i = 0; i < work->each_step; i++) {
        ph_vec3 target = work->targets[work->started++ % PH_COUNT(work->targets)];
        ph_run(work->scene, ph_take(work->factory, ph_v3(0, 0, 0)),
               ph_move_to(target, .seconds = 1, .ease = PH_EASE_IN_OUT, .on_done = land,
                          .user = work));
    }
    work->finished = 0;
    ph_scene_step(work->scene, 1.0 / 60);
    return work->finished;
}

int bench_churn(bench *run)
{
    churn work = {.scene = ph_scene_create(1), .each_step = (run->n + 59) / 60};
    work.factory = ph_factory_create(
        work.scene, &(ph_factory_desc){.prefab = &plain, .capacity = 62 * work.each_step});
    for (int i = 0; i < PH_COUNT(work.targets); i++)
        work.targets[i] = bench_point(run);
    for (int i = 0; i < 90; i++)
        step_churn(&work);
    double checksum = work.landed;
    for (int i = 0; i < ph_factory_live(work.factory); i++)
        checksum += bench_weigh(ph_position(work.scene, ph_factory_at(work.factory, i)));
    bench_field(run, "checksum", checksum);
    bench_measure(run, "ns/cycle", 0, step_churn, &work);
    ph_scene_destroy(work.scene);
    return 0;
}
