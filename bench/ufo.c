/* Hit UFO's simulation, with no window. */
#include "workloads.h"

#include "ufo/preview.h"
#include "ufo/run.h"
#include "ufo/ufo.h"

#include <playhouse/camera.h>
#include <playhouse/script.h>

static void command(ph_director *director, const char *line)
{
    ph_buffer output = {0};
    ph_error error;
    if (!ph_script_run(director, line, &output, &error))
        ph_warn("%s", error.message);
    ph_buffer_free(&output);
}

/* Opens the game, shoots at every other disc, and returns the score. */
static int play_classic(uint64_t seed)
{
    const ph_vec2 window = {1280, 720};
    ph_director *director = ph_director_create(&(ph_director_desc){
        .games = (const ph_game *const[]){&ufo_game, NULL}, .window = window, .stepped = true});
    ph_director_play(director, &(ph_play_desc){&ufo_game, "classic", .seeded = true, .seed = seed},
                     NULL);
    command(director, "press start\nwait 0.5");
    ph_scene *scene = ph_director_scene(director);
    const ufo_run *run = ph_director_self(director);
    while (ph_game_phase(scene) != PH_WON && ph_game_phase(scene) != PH_LOST) {
        ph_vec2 at;
        char line[64];
        if (ph_game_phase(scene) == PH_ROUND_OVER)
            command(director, "press next\nwait 0.5");
        else if (run->launched % 2 == 0 && ufo_flying(run->discs) > 0 &&
                 ph_camera_project(ph_scene_camera(scene), window,
                                   ufo_flyer_at(run->discs, 0)->body.position, &at))
            command(director, ph_format(line, sizeof line, "click %d %d", (int)at.x, (int)at.y));
        command(director, "wait 1");
    }
    int score = run->score->total.points;
    ph_director_destroy(director);
    return score;
}

static int classic_step(void *state)
{
    uint64_t *seed = state;
    play_classic(++*seed);
    return 1;
}

int bench_classic(bench *run)
{
    uint64_t seed = 0;
    bench_field(run, "checksum", play_classic(seed));
    bench_measure(run, "ms per game", run->n, classic_step, &seed);
    return 0;
}

typedef struct swarm {
    ph_scene *scene;
    const ufo_rules *rules;
    int discs;
} swarm;

void bench_keep_flying(ph_scene *scene, const void *values, int count)
{
    const ufo_rules *rules = values;
    ufo_discs *discs = ufo_discs_of(scene);
    ph_random *random = ph_scene_random(scene);
    while (ufo_flying(discs) < count) {
        ufo_trial trial = ufo_draw_trial(&rules->rulers.items[rules->rulers.count - 1], random);
        ufo_launch launch = ufo_draw_launch(rules, &trial, random);
        launch.flight = UFO_PHYSICS;
        ufo_launch_disc(discs, &launch, 0);
    }
}

static int physics_step(void *state)
{
    const swarm *s = state;
    bench_keep_flying(s->scene, s->rules, s->discs);
    ph_scene_step(s->scene, ph_seconds(PH_TICK));
    return 1;
}

int bench_physics(bench *run)
{
    if (run->n > UFO_MOST_FLYING) {
        ph_warn("playhouse-bench: at most %d discs fly at once", UFO_MOST_FLYING);
        return 2;
    }
    ph_rules *rules = ph_mode_rules(&ufo_game, "campaign", NULL);
    swarm s = {ph_scene_create(1), rules->values, run->n};
    ufo_discs *discs = ufo_discs_of(s.scene);
    ufo_preview_field(s.scene, s.rules);
    for (int i = 0; i < 5 * PH_TICK_RATE; i++)
        physics_step(&s);
    double checksum = 0;
    for (int i = 0; i < ufo_flying(discs); i++)
        checksum += bench_weigh(ufo_flyer_at(discs, i)->body.position);
    bench_field(run, "checksum", checksum);
    bench_measure(run, "ms per tick", PH_TICK_RATE, physics_step, &s);
    ph_scene_destroy(s.scene);
    ph_rules_free(rules);
    return 0;
}

static int state_step(void *director)
{
    command(director, "state");
    return 1;
}

int bench_state(bench *run)
{
    if (run->n > UFO_MOST_FLYING) {
        ph_warn("playhouse-bench: at most %d discs fly at once", UFO_MOST_FLYING);
        return 2;
    }
    ph_director *director = ph_director_create(
        &(ph_director_desc){(const ph_game *const[]){&ufo_game, NULL}, .stepped = true});
    ph_director_play(director, &(ph_play_desc){&ufo_game, "practice", .seeded = true}, NULL);
    command(director, "press start\nwait 4");
    ph_scene *scene = ph_director_scene(director);
    for (int i = 0; i < 3 * PH_TICK_RATE; i++) {
        bench_keep_flying(scene, ph_game_rules(scene), run->n);
        command(director, "wait 0.0167");
    }
    bench_field(run, "discs", ufo_flying(ufo_discs_of(scene)));
    bench_measure(run, "ms per line", 1, state_step, director);
    ph_director_destroy(director);
    return 0;
}
