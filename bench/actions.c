/* `actions`, `kinds`, `mix` and `churn`: many actions at once. */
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

/* ---- kinds: `actions` with each kind of motion, and with each ease ---- */

static bool note_progress(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)scene;
    (void)node;
    *(float *)user = progress.t;
    return true;
}

static void time_kind(bench *run, const char *name, ph_action model)
{
    crowd all = {ph_scene_create(1), run->n};
    float *numbers = ph_alloc((size_t)run->n, sizeof *numbers);
    for (int i = 0; i < run->n; i++) {
        ph_action parts[] = {model, model};
        for (ph_action *part = parts; part < parts + 2; part++) {
            part->seconds = (float)floor(bench_draw(run, 250, 750)) / 1000;
            part->to = ph_times(bench_point(run), model.kind == PH_DO_ROTATE ? 9 : 1);
            part->user = &numbers[i];
            if (model.kind == PH_DO_FLOAT)
                part->value = &numbers[i];
        }
        ph_run(all.scene, ph_spawn(all.scene, &plain), PH_FOREVER(parts[0], parts[1]));
    }
    for (int i = 0; i < 60; i++)
        step_actions(&all);
    double samples[15];
    for (int i = 0; i < PH_COUNT(samples); i++) {
        double units = 0;
        double start = bench_seconds();
        while (units < 200000)
            units += step_actions(&all);
        samples[i] = (bench_seconds() - start) / units;
    }
    ph_buffer_print(&run->fields, ", \"kind\": \"%s\"", name);
    bench_report(run, "ns/object/step", samples, PH_COUNT(samples));
    free(numbers);
    ph_scene_destroy(all.scene);
}

int bench_kinds(bench *run)
{
    static const char *const eases[] = {"move",          "move, in",    "move, out",
                                        "move, in_out",  "move, sine",  "move, back",
                                        "move, elastic", "move, bounce"};
    for (int ease = 0; ease < PH_COUNT(eases); ease++)
        time_kind(run, eases[ease], (ph_action){PH_DO_MOVE, .ease = (ph_ease)ease});
    time_kind(run, "jump", (ph_action){PH_DO_JUMP, .height = 2});
    time_kind(run, "throw", (ph_action){PH_DO_BALLISTIC, .gravity = 10});
    time_kind(run, "arc", (ph_action){PH_DO_ARC, .pitch = 45, .max_pitch = 40});
    time_kind(run, "rotate_to", (ph_action){PH_DO_ROTATE});
    time_kind(run, "rotate_by", (ph_action){PH_DO_ROTATE, .relative = true});
    time_kind(run, "scale", (ph_action){PH_DO_SCALE});
    time_kind(run, "tint", (ph_action){PH_DO_TINT});
    time_kind(run, "float", (ph_action){PH_DO_FLOAT});
    time_kind(run, "custom", ph_custom(note_progress));
    return 0;
}

/* ---- mix: each node runs one random recipe after another ---- */

static ph_vec3 draw_three(uint32_t *random, double low, double high)
{
    float x = (float)bench_draw_from(random, low, high);
    float y = (float)bench_draw_from(random, low, high);
    float z = (float)bench_draw_from(random, low, high);
    return ph_v3(x, y, z);
}

static void run_next_recipe(ph_scene *scene, ph_node node, void *random)
{
    int recipe = (int)bench_draw_from(random, 0, 6);
    float d1 = (float)(int)bench_draw_from(random, 250, 750) / 1000;
    float d2 = (float)(int)bench_draw_from(random, 250, 750) / 1000;
    ph_vec3 point = draw_three(random, -10, 10);
    ph_vec3 size = draw_three(random, 0.5, 2);
    ph_vec3 rgb = draw_three(random, 0, 256);
    ph_color color = PH_RGB((uint32_t)rgb.x << 16U | (uint32_t)rgb.y << 8U | (uint32_t)rgb.z);
    ph_vec3 yaw = {0, (float)bench_draw_from(random, -80, 80), 0};
    float height = (float)bench_draw_from(random, 1, 3);
#define RUN(kind, ...) \
    ph_run(scene, node, PH_ACTION(kind, .on_done = run_next_recipe, .user = random, __VA_ARGS__))
    if (recipe == 0)
        RUN(PH_DO_SEQUENCE, PH_PARTS(ph_delay(d1), ph_move_to(point, .seconds = d2)));
    else if (recipe == 1)
        RUN(PH_DO_SEQUENCE, PH_PARTS(ph_jump_to(point, .height = height, .seconds = d1),
                                     ph_scale_to(size, .seconds = d2, .ease = PH_EASE_BACK)));
    else if (recipe == 2)
        RUN(PH_DO_PARALLEL,
            PH_PARTS(ph_move_by(ph_times(point, 0.2F), .seconds = d1, .ease = PH_EASE_OUT),
                     ph_rotate_to(yaw, .seconds = d2, .ease = PH_EASE_SINE)));
    else if (recipe == 3)
        RUN(PH_DO_SCALE, .to = size, .seconds = d1, .ease = PH_EASE_OUT, .yoyo = true);
    else if (recipe == 4)
        RUN(PH_DO_TINT, .color = color, .seconds = d1);
    else
        RUN(PH_DO_SEQUENCE,
            PH_PARTS(PH_PARALLEL(ph_move_to(point, .seconds = d1, .ease = PH_EASE_SINE),
                                 ph_tint_to(color, .seconds = d2, .ease = PH_EASE_OUT)),
                     ph_rotate_to(yaw, .seconds = d1, .ease = PH_EASE_BACK)));
#undef RUN
}

int bench_mix(bench *run)
{
    crowd all = {ph_scene_create(1), run->n};
    ph_node *nodes = ph_alloc((size_t)run->n, sizeof *nodes);
    uint32_t *randoms = ph_alloc((size_t)run->n, sizeof *randoms);
    for (int i = 0; i < run->n; i++) {
        nodes[i] = ph_spawn(all.scene, &(ph_prefab){.position = bench_point(run)});
        randoms[i] = (uint32_t)bench_draw(run, 1, 4294967296.0);
        run_next_recipe(all.scene, nodes[i], &randoms[i]);
    }
    for (int i = 0; i < 120; i++)
        step_actions(&all);
    double checksum = 0;
    for (int i = 0; i < run->n; i++) {
        ph_quat turn = ph_rotation(all.scene, nodes[i]);
        double yaw = atan((double)turn.y / turn.w) * 360 / M_PI;
        checksum += bench_weigh(ph_position(all.scene, nodes[i])) +
                    bench_weigh(ph_scale(all.scene, nodes[i])) +
                    bench_weigh(ph_color_rgb(ph_color_of(all.scene, nodes[i]))) + yaw / 10;
    }
    bench_field(run, "checksum", checksum);
    bench_measure(run, "ns/object/step", 0, step_actions, &all);
    free(randoms);
    free(nodes);
    ph_scene_destroy(all.scene);
    return 0;
}

/* ---- churn: short moves on pooled nodes ---- */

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
