/* What weather and particles cost, under a camera that stands still. */
#include "workloads.h"

#include "screen.h"

#include <playhouse/playhouse.h>

#include <stdlib.h>
#include <time.h>

static const struct sample {
    const char *name;
    ph_landscape landscape;
    bool glows; /* 1,000 particles and 8 trails */
} samples[] = {{"fair"},
               {"night", {.daylight = PH_MIDNIGHT}},
               {"storm", {.daylight = PH_MIDNIGHT, .weather = PH_STORM}},
               {"snow", {.season = PH_WINTER, .weather = PH_SNOWFALL}},
               {"canyon", {.daylight = PH_EVENING, .biome = PH_CANYON}},
               {"glow", {.daylight = PH_MIDNIGHT}, true}};

static void load(ph_scene *scene, void *self)
{
    struct sample *sample = self;
    sample->landscape.seed = 7;
    sample->landscape.hills = 3;
    ph_set_landscape(scene, &sample->landscape);
    ph_cut_to(scene, (ph_camera){{0, 6, 14}, {0, 5, 0}});
    for (int i = 0; i < 8 && sample->glows; i++) {
        ph_node arm =
            ph_spawn(scene, &(ph_prefab){.position = {0, 6, 0}, .rotation = {45 * (float)i}});
        ph_run(scene, arm, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 2)));
        ph_start_trail(scene, &(ph_trail){arm, .offset = {4, 0, 0}});
        ph_start_emitter(
            scene,
            &(ph_emitter){
                {PH_GLOW, .size = 0.25F, .seconds = 1.25F}, arm, 125, PH_ON_RING, {4, 0, 4}});
    }
}

int bench_weather(bench *run)
{
    const char *name = run->arguments[3] ? run->arguments[3] : "storm";
    const struct sample *sample = samples;
    while (!ph_same(sample->name, name))
        if (++sample == samples + PH_COUNT(samples)) {
            ph_warn("playhouse-bench: the weather is fair, night, storm, snow, canyon or glow");
            return 2;
        }
    static const ph_controller controller = {sizeof *sample, load};
    ph_director *director =
        ph_director_create(&(ph_director_desc){.settings.quality = PH_QUALITY_LOW});
    ph_director_push(director, &controller, sample);
    bench_screen screen;
    if (!bench_screen_open(&screen, director))
        return 1;
    while (screen.frames < 2 * PH_TICK_RATE) /* until the background is refined */
        bench_screen_step(&screen);
    int count = run->n * PH_TICK_RATE;
    double *times = ph_alloc((size_t)count, sizeof *times);
    clock_t spent = clock();
    for (int i = 0; i < count; i++) {
        double began = bench_seconds();
        bench_screen_step(&screen);
        times[i] = bench_seconds() - began;
    }
    bench_field(run, "cpu_ms", 1000.0 * (double)(clock() - spent) / CLOCKS_PER_SEC / count);
    bench_report(run, "ms/frame", times, count);
    free(times);
    bench_screen_close(&screen);
    return 0;
}
