/* Three bots play Invasion and the drills over many seeds, and a table says how each fares. Their
 * hand is that of examples/bots/hand.py.
 *
 *     ufo-balance SEEDS [MODE...]
 */
#include "ufo/behaviours.h"
#include "ufo/run.h"
#include "ufo/stages.h"
#include "ufo/ufo.h"
#include "ufo/view/display.h"

#include <playhouse/script.h>

#include <stdio.h>
#include <stdlib.h>

static const ph_vec2 window = {1280, 720};

typedef struct skill {
    float reaction, per_bit, aim, timing, blunders;
} skill;

static const skill skills[] = {{0.40F, 0.15F, 10, 0.045F, 0.20F},
                               {0.30F, 0.11F, 6.5F, 0.030F, 0.08F},
                               {0.22F, 0.075F, 4, 0.018F, 0.02F}};

typedef struct bot {
    ph_director *director;
    ph_scene *scene;
    const ufo_run *run;
    const skill *skill;
    ph_random random;
    uint32_t seed;
    ph_vec3 hand; /* in pixels; z is 0 */
    bool behind;  /* the last disc was gone before it could be shot */
} bot;

static void command(const bot *self, const char *name, float a, float b)
{
    char line[64];
    ph_buffer output = {0};
    ph_error error;
    if (ph_same(name, "wait"))
        ph_format(line, sizeof line, "wait %.3f", a);
    else
        ph_format(line, sizeof line, "%s %.1f %.1f", name, ph_clamp(a, 1, window.x - 1),
                  ph_clamp(b, 80, window.y - 1));
    if (!ph_script_run(self->director, line, &output, &error))
        ph_warn("%s", error.message);
    ph_buffer_free(&output);
}

static float gauss(bot *self)
{
    float sum = -3;
    for (int i = 0; i < 6; i++)
        sum += ph_random_float(&self->random, 0, 1);
    return sum * sqrtf(2);
}

/* Where the disc was this many seconds ago, had it flown straight. */
static ph_vec3 on_screen(const bot *self, const ufo_flyer *flyer, float ago)
{
    ph_vec2 at = {0};
    ph_vec3 point = ph_world_position(self->scene, ufo_hull_of(ufo_display_of(self->scene), flyer));
    ph_camera_project(ph_scene_camera(self->scene), window,
                      ph_sub(point, ph_times(flyer->body.velocity, ago)), &at);
    return ph_v3(at.x, at.y, 0);
}

static ph_vec3 aim_at(bot *self, const ufo_flyer *flyer, float lag)
{
    float speed = ph_distance(on_screen(self, flyer, 0), on_screen(self, flyer, 0.01F)) * 100;
    float spread = self->skill->aim * (1 + speed / 400);
    ph_vec3 at = on_screen(self, flyer, lag + self->skill->timing * (gauss(self) + 1.0F / 3));
    at.x += spread * gauss(self);
    at.y += spread * gauss(self);
    return at;
}

/* The oldest disc, or to catch up the newest; but first those that a player learns to put first. */
static const ufo_flyer *choose(const bot *self)
{
    static const int urgency[UFO_BEHAVIOURS] = {[UFO_GOLDEN] = 2,
                                                [UFO_MISSILE] = 2,
                                                [UFO_BOMB] = 1,
                                                [UFO_ABDUCTOR] = 1,
                                                [UFO_WEAK_POINT] = 1};
    const ufo_flyer *best = NULL;
    int best_rank = INT32_MIN;
    for (int i = 0; i < ufo_flying(self->run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(self->run->discs, i);
        ph_random glance =
            ph_random_seeded(self->seed * 100000ULL + ph_node_id(self->scene, flyer->node));
        if (flyer->closed ||
            (ufo_is_decoy(flyer->launch.disc) && !ph_random_chance(&glance, self->skill->blunders)))
            continue;
        int rank =
            10000 * urgency[ufo_behaviour_of(flyer)] + (self->behind ? -flyer->age : flyer->age);
        if (rank > best_rank) {
            best = flyer;
            best_rank = rank;
        }
    }
    return best;
}

static void shoot(bot *self, const ufo_flyer *flyer)
{
    ph_node node = flyer->node;
    float bits = log2f(1 + ph_distance(on_screen(self, flyer, 0), self->hand) / 50);
    command(self, "wait",
            self->skill->reaction * ph_exp(0.2F * gauss(self)) + self->skill->per_bit * bits, 0);
    flyer = ph_factory_data(self->run->discs->factory, node);
    self->behind = !flyer;
    if (flyer && !flyer->closed && ph_game_phase(self->scene) == PH_PLAYING) {
        self->hand = aim_at(self, flyer, 0);
        command(self, "click", self->hand.x, self->hand.y);
    }
}

/* A hand that tracks is about half a reaction behind. */
static void track(bot *self, const ufo_flyer *flyer)
{
    self->hand = aim_at(self, flyer, self->skill->reaction / 2);
    command(self, "move", self->hand.x, self->hand.y);
    command(self, "wait", 0.05F, 0);
}

typedef struct totals {
    int wins, three_stars, downed, discs, score;
    double seconds;
} totals;

static void play(const char *mode, const skill *level, uint32_t seed, totals *sum)
{
    bot self = {
        .skill = level, .random = ph_random_seeded(seed), .seed = seed, .hand = {640, 360, 0}};
    self.director = ph_director_create(&(ph_director_desc){
        .games = (const ph_game *const[]){&ufo_game, NULL}, .window = window, .stepped = true});
    ph_buffer output = {0};
    ph_error error;
    if (!ph_director_play(self.director,
                          &(ph_play_desc){&ufo_game, mode, .seeded = true, .seed = seed}, &error) ||
        !ph_script_run(self.director, "press start", &output, &error)) {
        ph_warn("%s", error.message);
        exit(2);
    }
    self.scene = ph_director_scene(self.director);
    self.run = ph_director_self(self.director);
    while (ph_game_phase(self.scene) != PH_WON && ph_game_phase(self.scene) != PH_LOST) {
        const ufo_flyer *flyer = choose(&self);
        if (flyer)
            (ufo_has_beam(self.run) ? track : shoot)(&self, flyer);
        else
            command(&self, "wait", 0.1F, 0);
    }
    const ufo_tally *total = &self.run->score->total;
    sum->wins += self.run->won;
    sum->three_stars += ufo_stars_of(self.run) == 3;
    sum->downed += total->downed;
    sum->discs += ufo_ended(total);
    sum->score += total->points;
    sum->seconds += ph_game_time(self.scene);
    ph_buffer_free(&output);
    ph_director_destroy(self.director);
}

int main(int argc, char **argv)
{
    static const char *const all[] = {UFO_STAGE_MODES, UFO_DRILL_MODES};
    int seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1) {
        ph_warn("usage: ufo-balance SEEDS [MODE...]");
        return 2;
    }
    puts("games won, with 3 stars; discs downed; mean score and seconds: weak | average | strong");
    for (int i = 0; i < (argc > 2 ? argc - 2 : PH_COUNT(all)); i++) {
        const char *mode = argc > 2 ? argv[i + 2] : all[i];
        printf("%-12s", mode);
        for (const skill *level = skills; level < skills + PH_COUNT(skills); level++) {
            totals sum = {0};
            for (int seed = 1; seed <= seeds; seed++)
                play(mode, level, (uint32_t)seed, &sum);
            printf("| %3d%% %3d%% %3d%% %5d %3.0f ", ph_percent(sum.wins, seeds),
                   ph_percent(sum.three_stars, seeds), ph_percent(sum.downed, sum.discs),
                   sum.score / seeds, sum.seconds / seeds);
        }
        puts("");
    }
    return 0;
}
