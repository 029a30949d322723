/* Pop ten balloons in twenty seconds. The kit's tutorial builds this up step by step. */
#include <playhouse/playhouse.h>

/* Builds the scene: once behind the start screen, and again for each run. */
static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 7, .hills = 3, .clearing = 14});
    ph_cut_to(scene, (ph_camera){.position = {0, 3, 13}, .target = {0, 4.5F, 0}, .aspect = 1.2F});
}

/* Everything that a run must remember. It starts as zeros, and every callback gets it as `self`. */
typedef struct game {
    ph_factory *balloons;
    int score;
} game;

static const ph_mesh shape = {.file = "meshes/balloon.obj", .assets = game_assets};
static const ph_texture stripes = {.file = "images/stripes.png", .assets = game_assets};
static const ph_prefab balloon = {
    .tag = "balloon", .mesh = &shape, .texture = &stripes, .collider = {PH_MESH}};

static void launch(ph_scene *scene, ph_node node, void *self)
{
    static const ph_color colors[] = {PH_BAD, PH_GOLD, PH_GOOD, PH_CALM};
    game *g = self;
    ph_random *random = ph_scene_random(scene);
    ph_node one = ph_take(g->balloons, ph_v3(ph_random_float(random, -5, 5), -1, 0));
    ph_set_color(scene, one, colors[ph_random_int(random, 0, 3)]);
    ph_run(scene, one, PH_SEQUENCE(ph_move_by(ph_v3(0, 24, 0), .speed = 3), ph_remove_self()));
    ph_run(scene, one, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 4)));
}

static void start(ph_scene *scene, void *self)
{
    game *g = self;
    g->balloons = ph_factory_create(scene, &(ph_factory_desc){.prefab = &balloon});
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_call(launch, g), ph_delay(0.8F)));
}

static const ph_sound pop = {.file = "sounds/pop.wav", .assets = game_assets};

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    game *g = self;
    ph_hit hit = ph_pick(click, (ph_filter){0});
    if (!ph_same(hit.tag, "balloon"))
        return;
    ph_emit(scene, &(ph_burst){PH_DEBRIS, hit.point, .color = ph_color_of(scene, hit.node)});
    ph_play_sound(scene, &pop);
    ph_remove(scene, hit.node);
    if (++g->score == 10)
        ph_set_phase(scene, PH_WON);
}

static int seconds_left(ph_scene *scene) { return (int)ceil(20 - ph_game_time(scene)); }

static void tick(ph_scene *scene, void *self)
{
    if (seconds_left(scene) == 0)
        ph_set_phase(scene, PH_LOST);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const game *g = self;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    ph_stat(ui, "score", ph_tr(ui, "score"), g->score);
    ph_stat(ui, "time", ph_tr(ui, "balloons.time"), seconds_left(scene));
    ph_close(ui);
}

static ph_result result(const void *self)
{
    const game *g = self;
    return (ph_result){.score = g->score};
}

/* What scripts can see, and what replays are checked against. */
static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const game *g = self;
    ph_report_int(report, "score", g->score);
    ph_report_things(report, g->balloons);
}

int main(int argc, char **argv)
{
    ph_game table = {.id = "balloons", .assets = game_assets, .start = start};
    table.controller = (ph_controller){sizeof(game), load, .click = click, .tick = tick, .ui = ui};
    table.result = result;
    table.report = report;
    return ph_game_main(argc, argv, &table);
}
