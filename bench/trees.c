/* Unusual loads: deeply nested actions, deep and wide node trees, and large, still scenes. */
#include "workloads.h"

#include <playhouse/factory.h>
#include <playhouse/pick.h>

#include <stdlib.h>

typedef struct load {
    bench *run;
    ph_scene *scene;
    ph_node root, *nodes;
    ph_action *actions;
    int frame;
} load;

static load open_load(bench *run)
{
    load l = {run, ph_scene_create(1), .nodes = ph_alloc((size_t)run->n, sizeof(ph_node))};
    l.root = ph_spawn(l.scene, &(ph_prefab){0});
    return l;
}

static int measure(load *l, const char *unit, bench_step *step)
{
    step(l);
    bench_measure(l->run, unit, 0, step, l);
    int status = ph_scene_error(l->scene) != NULL;
    ph_scene_destroy(l->scene);
    free(l->nodes);
    free(l->actions);
    return status;
}

static void tick(load *l) { ph_scene_step(l->scene, 1.0 / 60); }

static void cast(load *l)
{
    ph_ray ray = {{0, 0, 100}, ph_normalize(ph_add(bench_point(l->run), ph_v3(0, 0, -100)))};
    ph_raycast(l->scene, ray, (ph_filter){0});
}

static void keep_moving(load *l, ph_node node)
{
    ph_run(l->scene, node,
           PH_PARALLEL(PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 5)),
                       PH_FOREVER(ph_move_by(ph_v3(1, 0, 0), .seconds = 1, .yoyo = true))));
}

static int run_actions(void *state)
{
    load *l = state;
    ph_running action = ph_run(l->scene, l->root, l->actions[0]);
    while (ph_is_running(l->scene, action))
        tick(l);
    return l->run->n;
}

/* Each level is a combinator that holds a motion and the next level. */
int bench_nest(bench *run)
{
    static const ph_action_kind kinds[] = {PH_DO_SEQUENCE, PH_DO_PARALLEL, PH_DO_REPEAT};
    load l = open_load(run);
    l.actions = ph_alloc(2 * (size_t)run->n + 1, sizeof(ph_action));
    for (int i = 0; i < run->n; i++) {
        ph_action *level = &l.actions[2 * i];
        level[0] = (ph_action){kinds[i % 3], .times = 1, .parts = level + 1, .part_count = 2};
        level[1] = i % 3 == 1 ? ph_delay(0.5F) : ph_move_to(bench_point(run), .seconds = 1.0F / 60);
    }
    return measure(&l, "ns/level", run_actions);
}

static int step_family(void *state)
{
    load *l = state;
    tick(l);
    cast(l);
    return l->run->n;
}

/* `chain` makes each node a child of the previous one; `family` gives them all one parent. */
int bench_family(bench *run)
{
    bool chain = ph_same(run->workload, "chain");
    load l = open_load(run);
    keep_moving(&l, l.root);
    for (int i = 0; i < run->n; i++) {
        ph_prefab child = {.position = ph_times(bench_point(run), chain ? 0.1F : 5),
                           .collider = {PH_BOX}};
        l.nodes[i] = ph_spawn_in(l.scene, chain && i > 0 ? l.nodes[i - 1] : l.root, &child);
    }
    return measure(&l, "ns/node/frame", step_family);
}

static ph_node add_still_node(load *l)
{
    ph_prefab still = {.position = ph_times(bench_point(l->run), 5), .collider = {PH_BOX}};
    ph_node node = ph_spawn(l->scene, &still);
    ph_run(l->scene, node, ph_delay(1e8F));
    return node;
}

static int step_quiet(void *state)
{
    for (int i = 0; i < 10; i++)
        tick(state);
    return 10;
}

static int step_edit(void *state)
{
    load *l = state;
    l->frame = (l->frame + 1) % l->run->n;
    ph_remove(l->scene, l->nodes[l->frame]);
    l->nodes[l->frame] = add_still_node(l);
    tick(l);
    cast(l);
    return 1;
}

/* `edit` is `quiet` with one node replaced, and a ray cast, in each frame. */
int bench_quiet(bench *run)
{
    load l = open_load(run);
    keep_moving(&l, l.root);
    for (int i = 0; i < run->n; i++)
        l.nodes[i] = add_still_node(&l);
    return ph_same(run->workload, "edit") ? measure(&l, "us/frame", step_edit)
                                          : measure(&l, "ns/tick", step_quiet);
}
