/* Bots play Attack Marks' maps with no view, and print the tables of docs/marks.md.
 *
 *     marks-balance SEEDS MODE...              how each strength of bot fares
 *     marks-balance SEEDS blessings MODE...    how the average bot fares with each first blessing
 */
#include "marks/run.h"

#include <playhouse/script.h>
#include <stdio.h>
#include <stdlib.h>

#define DOUBLE_CLICK 0.25F

typedef struct bot_skill {
    const char *name;
    float pause;      /* seconds between clicks */
    float lead_error; /* a fraction of the lead */
    float aim_error;  /* in units */
    float care;       /* how much further than a strike's reach it keeps from priests */
    int spots;        /* compared for one click; 0 clicks anywhere */
} bot_skill;

static const bot_skill skills[] = {{"random", 0.7F},
                                   {"weak", 1.3F, 0.35F, 0.9F, 0, 2},
                                   {"average", 0.95F, 0.22F, 0.6F, 0.4F, 4},
                                   {"strong", 0.55F, 0.1F, 0.3F, 0.7F, 12}};

typedef struct bot {
    marks_run run; /* first, for the callbacks in run.h */
    const bot_skill *skill;
    int first_blessing; /* -1: whatever is offered */
    ph_random random;
    double next_click;
    ph_move second_click; /* of a double click, which makes a mark strike at once */
} bot;

/* Most often near 0, with a standard deviation of `spread`. */
static float error(bot *self, float spread)
{
    float sum = 0;
    for (int i = 0; i < 3; i++)
        sum += ph_random_float(&self->random, -spread, spread);
    return sum;
}

/* A player sees the road, so the bot follows it too. */
static ph_vec3 foresee(ph_scene *scene, const bot *self, const marks_attacker *enemy, float seconds)
{
    const marks_route *route = &enemy->route;
    ph_vec3 at = ph_position(scene, enemy->node);
    bool slow = enemy->frozen_until > ph_scene_time(scene) ||
                (route->lane && marks_ground_at(&self->run.battle.map, at) == MARKS_FORD);
    float lead = enemy->dazed ? 0 : route->speed * seconds * (slow ? 0.6F : 1);
    if (!route->lane)
        return ph_add(at, ph_times(route->heading, lead));
    return marks_lane_point(route->lane, (route->elapsed - route->beat / 2) * route->speed + lead);
}

/* How much a hit on this enemy in `seconds` is worth, given the marks that are already out. */
static float worth_of(ph_scene *scene, const bot *self, const marks_attacker *enemy, float seconds)
{
    const marks_run *run = &self->run;
    int health = enemy->health + (enemy->kind->trait == MARKS_DODGES && !enemy->dazed);
    for (int i = 0; i < ph_factory_live(run->marks); i++) {
        ph_node mark = ph_factory_at(run->marks, i);
        ph_vec3 then = foresee(scene, self, enemy, ph_time_left(run->marks, mark));
        if (!marks_is_spent(run, mark) &&
            ph_distance(then, ph_position(scene, mark)) < marks_run_reach(run))
            health -= marks_powers_of(&run->battle.keeper.held).wound;
    }
    bool turns =
        enemy->kind->trait == MARKS_BURROWS && enemy->clock + seconds > MARKS_BURROW_SECONDS + 0.3F;
    float left = enemy->route.length / enemy->route.speed - enemy->route.elapsed - seconds;
    if (health <= 0 || enemy->buried != turns || left < 0)
        return 0;
    return (enemy->kind->routs || enemy->kind->becomes.count ? 25 : (float)enemy->kind->damage) /
           (1 + left);
}

static float worth_at(ph_scene *scene, const bot *self, ph_vec3 spot, float seconds)
{
    float reach = marks_run_reach(&self->run), worth = 0;
    for (int i = 0; i < marks_priests_count(scene); i++)
        if (ph_distance(spot, ph_position(scene, marks_priests_at(scene, i))) <
            reach + self->skill->care)
            return 0;
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = marks_enemies_at(scene, i);
        if (ph_distance(spot, foresee(scene, self, enemy, seconds)) < reach)
            worth += worth_of(scene, self, enemy, seconds);
    }
    return worth;
}

static bool strikes_early(const bot *self)
{
    return self->run.battle.keeper.held.ranks[MARKS_TRIGGER];
}

static bool choose_spot(ph_scene *scene, bot *self, ph_vec3 *best)
{
    float seconds = strikes_early(self) ? DOUBLE_CLICK : self->run.stock.seconds, most = 0;
    float lead = seconds * (1 + error(self, self->skill->lead_error));
    for (int tries = 0, found = 0;
         tries < 40 && found < self->skill->spots && marks_enemies_count(scene) > 0; tries++) {
        const marks_attacker *enemy = marks_enemies_at(
            scene, ph_random_int(&self->random, 0, marks_enemies_count(scene) - 1));
        ph_vec3 spot = foresee(scene, self, enemy, lead);
        if (enemy->kind->trait == MARKS_SHIELDS)
            spot = ph_sub(spot, ph_times(enemy->route.heading, 1.2F));
        spot.x += error(self, 0.1F * (float)tries);
        float worth =
            worth_of(scene, self, enemy, seconds) > 0 ? worth_at(scene, self, spot, seconds) : 0;
        found += worth > 0;
        if (worth > most) {
            most = worth;
            *best = spot;
        }
    }
    return most > 0;
}

static void tick(ph_scene *scene, void *data)
{
    bot *self = data;
    marks_battle *battle = &self->run.battle;
    marks_run_tick(scene, self);
    marks_battle_unlock(battle, self->first_blessing < 0 ? 0 : MARKS_ALL_STARS);
    if (battle->offer.count > 0) {
        if (battle->number == 1 && self->first_blessing >= 0)
            battle->offer.items[0] = (marks_blessing)self->first_blessing;
        marks_battle_bless(scene, battle, (int)battle->offer.items[0]);
    }
    if (ph_game_time(scene) < self->next_click)
        return;
    if (self->second_click.name) {
        marks_run_move(scene, self, &self->second_click);
        self->second_click.name = NULL;
        self->next_click += self->skill->pause;
        return;
    }
    ph_vec3 spot = ph_random_point(&self->random, ph_v3(-15, 0, -13), ph_v3(15, 0, 10));
    bool in_stock = ph_factory_live(self->run.marks) < self->run.stock.count;
    bool clicks = self->skill->spots == 0 || (in_stock && choose_spot(scene, self, &spot));
    self->next_click = ph_game_time(scene) + (clicks ? self->skill->pause : 0.15F);
    spot.x += error(self, self->skill->aim_error);
    spot.z += error(self, self->skill->aim_error);
    ph_move mark = {"mark", {spot.x, spot.z}};
    if (clicks && marks_run_move(scene, self, &mark) && strikes_early(self)) {
        self->second_click = mark;
        self->next_click = ph_game_time(scene) + DOUBLE_CLICK;
    }
}

static void load(ph_scene *scene, void *self) { marks_run_load(scene, self); }

static const char *const modes[] = {"bridge", "pass", "twin", "night", "daily", NULL};
static const ph_game game = {"marks",
                             marks_assets,
                             modes,
                             &marks_schema,
                             .controller = {sizeof(bot), load, .tick = tick},
                             .start = marks_run_start};

typedef struct outcome {
    marks_keeper keeper;
    int wave;
    double seconds;
} outcome;

static outcome play(const char *mode, int seed, const bot_skill *skill, int first_blessing)
{
    ph_error error;
    ph_buffer output = {0};
    ph_director *director = ph_director_create(&(ph_director_desc){.stepped = true});
    if (!ph_director_play(director,
                          &(ph_play_desc){&game, mode, .seeded = true, .seed = (uint64_t)seed},
                          &error) ||
        !ph_script_run(director, "press start", &output, &error)) {
        fprintf(stderr, "cannot play %s\n", mode);
        exit(2);
    }
    bot *self = ph_director_self(director);
    self->skill = skill;
    self->first_blessing = first_blessing;
    self->random = ph_random_seeded((uint64_t)seed);
    while (!self->run.battle.over)
        ph_script_run(director, "wait 5", &output, &error);
    outcome result = {self->run.battle.keeper, self->run.battle.number,
                      ph_game_time(ph_director_scene(director))};
    ph_director_destroy(director);
    ph_buffer_free(&output);
    return result;
}

static void compare_skills(const char *mode, int seeds)
{
    for (const bot_skill *skill = skills; skill < skills + PH_COUNT(skills); skill++) {
        int wins = 0, perfect = 0;
        double waves = 0, seconds = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            outcome run = play(mode, seed, skill, -1);
            wins += run.keeper.stars > 0;
            perfect += run.keeper.stars == 3;
            waves += run.wave;
            seconds += run.seconds;
        }
        printf("| `%s` | %s | %d %% | %d %% | %.1f | %.1f |\n", mode, skill->name,
               ph_percent(wins, seeds), ph_percent(perfect, seeds), waves / seeds,
               seconds / seeds / 60);
    }
}

/* Stars count first, then the health that is left, and then the score. */
static double merit_of(const marks_keeper *keeper)
{
    return 1000 * keeper->stars + keeper->health + 1e-9 * keeper->score;
}

static void compare_blessings(char **names, int count, int seeds)
{
    int wins[MARKS_SWIFT] = {0}, best[MARKS_SWIFT] = {0}, richest[MARKS_SWIFT] = {0};
    for (int game_number = 0; game_number < count * seeds; game_number++) {
        int leader = 0, scorer = 0, top_score = 0;
        marks_keeper most = {0};
        for (int b = 0; b < MARKS_SWIFT; b++) {
            marks_keeper keeper =
                play(names[game_number % count], 1 + game_number / count, &skills[2], b).keeper;
            wins[b] += keeper.stars > 0;
            if (keeper.score > top_score) {
                top_score = keeper.score;
                scorer = b;
            }
            if (b == 0 || merit_of(&keeper) > merit_of(&most)) {
                most = keeper;
                leader = b;
            }
        }
        best[leader]++;
        richest[scorer]++;
    }
    for (int b = 0; b < MARKS_SWIFT; b++)
        printf("| `%s` | %d %% | %d | %d |\n", marks_blessing_table[b].name,
               ph_percent(wins[b], count * seeds), best[b], richest[b]);
}

int main(int argc, char **argv)
{
    int seeds = argc > 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1 || seeds > 10000) {
        fputs("usage: marks-balance SEEDS [blessings] MODE...\n", stderr);
        return 2;
    }
    if (ph_same(argv[2], "blessings"))
        compare_blessings(argv + 3, argc - 3, seeds);
    else
        for (int i = 2; i < argc; i++)
            compare_skills(argv[i], seeds);
    return 0;
}
