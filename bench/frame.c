/* The peers' scene of tumbling discs, in a real window. */
#include "workloads.h"

#include <playhouse/display.h>
#include <playhouse/playhouse.h>

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

typedef struct flock {
    bench *run;
    struct disc {
        ph_node node;
        ph_vec3 home;
        float phase;
    } * discs;
    int ticks;
} flock;

static void build_disc(ph_builder *builder)
{
    ph_add_part(builder, &(ph_part){&ph_cylinder, .scale = {1, 0.1F, 1}, .sides = 24});
}

/* The same as an OBJ file, which has no levels of detail: always the peers' 96 triangles. */
static const ph_mesh *full_disc(void)
{
    enum { SIDES = 24 };
    static ph_buffer text;
    static ph_asset files[2];
    static const ph_mesh mesh = {.file = "disc.obj", .assets = files};
    ph_buffer_print(&text, "v 0 .05 0\nv 0 -.05 0\nvn 0 1 0\nvn 0 -1 0\n");
    for (int i = 0; i < SIDES; i++) {
        double x = ph_sin(2 * PH_PI * (float)i / SIDES);
        double z = ph_cos(2 * PH_PI * (float)i / SIDES);
        ph_buffer_print(&text, "v %f .05 %f\nv %f -.05 %f\nvn %f 0 %f\n", x / 2, z / 2, x / 2,
                        z / 2, x, z);
    }
    for (int i = 0; i < SIDES; i++) {
        int next = (i + 1) % SIDES;
        int a = 3 + 2 * i; /* on top; the one below it comes next */
        int b = 3 + 2 * next;
        ph_buffer_print(&text, "f 1//1 %d//1 %d//1\nf 2//2 %d//2 %d//2\n", a, b, b + 1, a + 1);
        ph_buffer_print(&text, "f %d//%d %d//%d %d//%d %d//%d\n", a, 3 + i, a + 1, 3 + i, b + 1,
                        3 + next, b, 3 + next);
    }
    files[0] = (ph_asset){"disc.obj", text.chars, (size_t)text.length};
    return &mesh;
}

static void tumble(ph_scene *scene, void *self)
{
    flock *f = self;
    for (const struct disc *disc = f->discs; disc < f->discs + f->run->n; disc++) {
        float angle = (float)f->ticks / 60 + disc->phase;
        ph_set_position(scene, disc->node,
                        ph_add(disc->home, ph_v3(ph_sin(angle), ph_cos(angle), 0)));
        ph_set_rotation(scene, disc->node, ph_quat_about(ph_v3(1, 0, 0), ph_degrees(angle)));
    }
    f->ticks++;
}

static void load(ph_scene *scene, void *self)
{
    static const ph_mesh built = {build_disc};
    flock *f = self;
    const ph_mesh *mesh = ph_same(f->run->workload, "framefull") ? full_disc() : &built;
    ph_cut_to(scene, (ph_camera){{0, 6, 20}, {0, 6, 0}, .fov = 60});
    ph_set_background(scene, PH_RGB(0x80B3FF));
    ph_spawn(scene, &(ph_prefab){.scale = {200, 1, 200},
                                 .mesh = &ph_plane,
                                 .color = PH_RGB(0x4D994D),
                                 .style = PH_NO_SHADOW});
    f->discs = ph_alloc((size_t)f->run->n, sizeof *f->discs);
    for (struct disc *disc = f->discs; disc < f->discs + f->run->n; disc++) {
        disc->home.x = (float)bench_draw(f->run, -18, 18);
        disc->home.y = (float)bench_draw(f->run, 2, 16);
        disc->home.z = (float)bench_draw(f->run, -30, 0);
        disc->phase = (float)bench_draw(f->run, 0, 2 * PH_PI);
        disc->node = ph_spawn(
            scene, &(ph_prefab){.mesh = mesh, .color = PH_RGB(0xFF661A), .style = PH_NO_SHADOW});
    }
    tumble(scene, self);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    free(((flock *)self)->discs);
}

static bool open_flock(bench *run, bench_screen *screen)
{
    static const ph_controller controller = {sizeof(flock), load, unload, tumble};
    ph_director *director =
        ph_director_create(&(ph_director_desc){.settings.quality = PH_QUALITY_LOW});
    ph_director_push(director, &controller, &(flock){run});
    return bench_screen_open(screen, director);
}

int bench_frame(bench *run)
{
    bench_screen screen;
    if (!open_flock(run, &screen))
        return 1;
    for (int i = 0; i < 10; i++)
        bench_screen_step(&screen);
    bench_measure(run, "ms/frame", 5, bench_screen_step, &screen);
    bench_screen_close(&screen);
    return 0;
}

int bench_first_frame(bench *run)
{
    bench_screen screen;
    if (!open_flock(run, &screen))
        return 1;
    bench_screen_step(&screen);
    puts("drawn");
    fflush(stdout);
    bench_screen_close(&screen);
    return 0;
}

/* Runs `first N` in a process of its own. */
static bool time_start(const bench *run, double *seconds, double *mebibytes)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *arguments[] = {run->arguments[0], "first", run->arguments[2], NULL};
    pid_t child = 0;
    double began = bench_seconds();
    bool spawned = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0;
    close(ends[1]);
    char line[8];
    bool drawn = read(ends[0], line, sizeof line) > 0;
    *seconds = bench_seconds() - began;
    struct rusage usage = {0};
    if (spawned)
        wait4(child, NULL, 0, &usage);
    *mebibytes = (double)usage.ru_maxrss / 1024;
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    return drawn;
}

int bench_start(bench *run)
{
    enum { RUNS = 5 }; /* after one that warms the caches */
    double seconds[1 + RUNS];
    double mebibytes[1 + RUNS];
    for (int i = 0; i <= RUNS; i++)
        if (!time_start(run, &seconds[i], &mebibytes[i])) {
            ph_warn("playhouse-bench: no frame was drawn");
            return 1;
        }
    bench_field(run, "peak_rss_mib", bench_percentile(mebibytes + 1, RUNS, 50));
    bench_report(run, "ms", seconds + 1, RUNS);
    return 0;
}
