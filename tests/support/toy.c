/* The toy game that toy.h describes. */
#include "support/toy.h"

#include "shell/director/director.h"

typedef struct toy_rules {
    float speed;
    int first_round;
} toy_rules;

static const ph_field fields[] = {PH_FIELD(toy_rules, speed, PH_FLOAT, .min = 1, .max = 100,
                                           .initial = "30", .help = "Of the disc."),
                                  PH_FIELD(toy_rules, first_round, PH_INT, .min = 1, .max = 99,
                                           .initial = "1", .help = "To begin at."),
                                  {0}};
static const ph_section sections[] = {{"play", fields, .help = "All there is."}, {0}};
static const ph_schema schema = {"toy", sizeof(toy_rules), sections};

static const char plain[] = "[mode]\ngame = toy\nname = plain\n[play]\n";
static const ph_asset assets[] = {{"modes/plain.ini", plain, sizeof plain - 1}, {0}};
static const char *const modes[] = {"plain", NULL};

static const ph_prefab disc = {.position = {-6, 3, 0},
                               .scale = {0.5F, 0.5F, 0.5F},
                               .mesh = &ph_sphere,
                               .color = PH_RGB(0xFF00FF),
                               .style = PH_UNLIT,
                               .collider = {PH_SPHERE}};
static const ph_prefab ground = {
    .tag = "ground", .scale = {40, 1, 40}, .mesh = &ph_plane, .collider = {PH_PLANE}};
static const ph_prefab mark = {.layer = PH_LAYER_IGNORED, .mesh = &ph_cube};

static void load(ph_scene *scene, void *self)
{
    toy *game = self;
    ph_cut_to(scene, (ph_camera){{0, 3, 12}, {0, 2, 0}, .covered = {.bottom = 0.1F}});
    ph_spawn(scene, &ground);
    game->disc = ph_spawn(scene, &disc);
    game->marks = ph_factory_create(scene, &(ph_factory_desc){&mark, .capacity = 3, .lifetime = 2});
}

static void launch(ph_scene *scene, toy *game)
{
    const toy_rules *rules = ph_game_rules(scene);
    float height = ph_random_float(ph_scene_random(scene), 2, 5);
    ph_cancel_all(scene, game->disc);
    ph_run(scene, game->disc,
           PH_FOREVER(ph_move_to(ph_v3(6, height, 0), .speed = rules->speed),
                      ph_move_to(ph_v3(-6, 3, 0), .speed = rules->speed)));
}

static void start(ph_scene *scene, void *self)
{
    toy *game = self;
    game->round = ((const toy_rules *)ph_game_rules(scene))->first_round;
    launch(scene, game);
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    toy *game = self;
    ph_hit hit = ph_pick(made, (ph_filter){0});
    game->shots++;
    game->last_direction = made->ray.direction;
    if (ph_same(hit.tag, "ground")) {
        ph_take(game->marks, hit.point);
    } else if (hit.found) {
        game->hits++;
        ph_shake(scene, 1);
    }
}

static void key(ph_scene *scene, void *self, const char *name)
{
    toy *game = self;
    if (ph_same(name, "w") || ph_same(name, "l"))
        ph_set_phase(scene, ph_same(name, "w") ? PH_WON : PH_LOST);
    if (ph_same(name, "n")) {
        game->round++;
        ph_refresh_rules(scene);
        launch(scene, game);
    }
}

static void report(ph_scene *scene, const void *self, ph_report *out)
{
    (void)scene;
    const toy *game = self;
    ph_report_thing(out, game->disc, "disc");
    ph_report_end(out);
    for (int i = 0; i < ph_factory_live(game->marks); i++) {
        ph_report_thing(out, ph_factory_at(game->marks, i), "mark");
        ph_report_end(out);
    }
    ph_report_int(out, "shots", game->shots);
    ph_report_int(out, "hits", game->hits);
    ph_report_int(out, "round", game->round);
    ph_report_pool(out, ph_factory_live(game->marks), ph_factory_created(game->marks));
}

static ph_result result(const void *self)
{
    const toy *game = self;
    return (ph_result){
        .score = game->hits, .round = game->round, .shots = game->shots, .hits = game->hits};
}

static bool begin_at(void *rules, int round)
{
    ((toy_rules *)rules)->first_round = round;
    return true;
}

#define TOY                                                                                 \
    "toy", assets, modes, &schema, {sizeof(toy), .load = load, .click = click, .key = key}, \
        .start = start, .report = report, .result = result, .begin_at = begin_at

const ph_game toy_game = {TOY};
const ph_game toy_puzzle = {TOY, .resumes = true};
const ph_game *const toy_games[] = {&toy_game, NULL};

ph_director *open_toy(const ph_game *game, ph_director_desc desc)
{
    desc.games = toy_games;
    desc.seed = desc.seeded ? desc.seed : 1;
    desc.seeded = true;
    ph_director *director = ph_director_create(&desc);
    assert_true(ph_director_play(director, &(ph_play_desc){game}, NULL));
    return director;
}

ph_vec2 toy_disc_on_screen(ph_director *director)
{
    const ph_shown_frame *view = director->shown;
    const toy *game = ph_director_self(director);
    ph_vec2 point;
    assert_true(ph_camera_project(&view->camera, view->window,
                                  ph_seen_at(&(ph_click){.sight = view->sight}, game->disc),
                                  &point));
    return ph_v2(point.x + view->shake.x, point.y + view->shake.y);
}
