/* The peers' town: 64 tiles and N walking knights, from real model files, in a real window. */
#include "workloads.h"

#include <playhouse/playhouse.h>

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

enum { KNIGHT = 4, MODELS, SIDE = 8, WARM_UP = 10, CPU_FRAMES = 40, LONGEST_PATH = 4096 };

static const char letters[] = "abtr";
static const char *const sources[MODELS] = {"city/building-small-a.glb",
                                            "city/building-small-b.glb", "city/grass-trees.glb",
                                            "city/road-straight.glb", "kaykit/Knight.glb"};
static const char map[SIDE][SIDE + 1] = {"babrrtab", "attrratb", "tarrrrta", "atrrrrat",
                                         "btrrrrtb", "tarrrrta", "btarrtta", "abtrrbab"};
static const char *const spare_weapons[] = {"1H_Sword_Offhand", "2H_Sword",     "Badge_Shield",
                                            "Rectangle_Shield", "Spike_Shield", NULL};

typedef struct town {
    bench *run;
    ph_model models[MODELS];
    char files[MODELS][LONGEST_PATH];
    struct knight {
        ph_node node;
        float radius, phase;
    } * knights;
    int frame;
    double checksum;
} town;

static void place_all(ph_scene *scene, const town *t)
{
    float seconds = (float)t->frame / 60;
    for (const struct knight *k = t->knights; k < t->knights + t->run->n; k++) {
        float a = k->phase + 0.4F * seconds / k->radius;
        ph_set_position(scene, k->node, ph_v3(k->radius * ph_sin(a), 0.05F, k->radius * ph_cos(a)));
        ph_set_rotation(scene, k->node, ph_quat_about(ph_v3(0, 1, 0), ph_degrees(a) + 90));
    }
    float b = 0.5F + seconds / 2;
    ph_scene_camera(scene)->position = ph_v3(6 * ph_sin(b), 5, 6 * ph_cos(b));
}

static void tick(ph_scene *scene, void *self)
{
    town *t = *(town **)self;
    t->frame++;
    place_all(scene, t);
    for (int i = 0; t->frame == WARM_UP - 1 && i < t->run->n; i++)
        t->checksum +=
            bench_weigh(ph_world_position(scene, ph_find(scene, t->knights[i].node, "1H_Sword")));
}

static void load(ph_scene *scene, void *self)
{
    town *t = *(town **)self;
    ph_set_background(scene, PH_RGB(0x80B3FF));
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            ph_spawn(scene, &(ph_prefab){
                                .position = {(float)column - 3.5F, 0, (float)row - 3.5F},
                                .style = PH_NO_SHADOW,
                                .model = &t->models[strchr(letters, map[row][column]) - letters]});
    for (struct knight *k = t->knights; k < t->knights + t->run->n; k++) {
        k->radius = (float)bench_draw(t->run, 0.6, 1.8);
        k->phase = (float)bench_draw(t->run, 0, 2 * PH_PI);
        float offset = (float)bench_draw(t->run, 0, 1);
        k->node = ph_spawn(scene, &(ph_prefab){.scale = {0.3F, 0.3F, 0.3F},
                                               .style = PH_NO_SHADOW,
                                               .model = &t->models[KNIGHT]});
        ph_run(scene, k->node, ph_play_clip("Walking_A", .loop = true, .offset = offset));
    }
    place_all(scene, t);
}

/* Runs the playhouse-import that lies beside this program. The peers ignore `doubleSided`. */
static bool import(const bench *run, const char *source, char *output, bool levels)
{
    const char *self = run->arguments[0];
    const char *slash = strrchr(self, '/');
    char program[LONGEST_PATH];
    char model[LONGEST_PATH];
    ph_format(program, sizeof program, "%.*splayhouse-import", slash ? (int)(slash + 1 - self) : 0,
              self);
    ph_format(model, sizeof model, "%s/%s", BENCH_ASSETS, source);
    char *arguments[] = {program, model, output, "--one-sided", levels ? NULL : "--no-levels",
                         NULL};
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, program, NULL, NULL, arguments, environ) == 0)
        waitpid(child, &status, 0);
    else
        ph_warn("playhouse-bench: there is no %s; run make importer", program);
    return status == 0;
}

static bool load_models(town *t, bool levels)
{
    for (int i = 0; i < MODELS; i++) {
        char *file = ph_format(t->files[i], LONGEST_PATH, "%s/town-XXXXXX", P_tmpdir);
        close(mkstemp(file));
        t->models[i] = (ph_model){file, .hidden = i == KNIGHT ? spare_weapons : NULL};
        bool loaded =
            import(t->run, sources[i], file, levels) && ph_load_model(&t->models[i], NULL);
        remove(file);
        if (!loaded)
            return false;
    }
    return true;
}

int bench_town(bench *run)
{
    static const ph_controller controller = {sizeof(town *), load, .tick = tick};
    static town t;
    t.run = run;
    if (!load_models(&t, ph_same(run->workload, "townlod")))
        return 1;
    t.knights = ph_alloc((size_t)run->n, sizeof *t.knights);
    ph_director *director =
        ph_director_create(&(ph_director_desc){.settings.quality = PH_QUALITY_LOW});
    ph_director_push(director, &controller, &(town *){&t});
    bench_screen screen;
    if (!bench_screen_open(&screen, director))
        return 1;
    for (int i = 0; i < WARM_UP; i++)
        bench_screen_step(&screen);
    if (run->arguments[3])
        ph_display_screenshot(screen.display, run->arguments[3], NULL);
    bench_field(run, "checksum", t.checksum);
    clock_t began = clock();
    for (int i = 0; i < CPU_FRAMES; i++)
        bench_screen_step(&screen);
    bench_field(run, "cpu_ms", 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / CPU_FRAMES);
    bench_measure(run, "ms/frame", 5, bench_screen_step, &screen);
    bench_screen_close(&screen);
    free(t.knights);
    return 0;
}
