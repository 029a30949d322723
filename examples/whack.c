/* A whole game: hit ten devils before three get away, and do not hit the priests. */
#include <playhouse/playhouse.h>

typedef struct whack {
    ph_factory *figures;
    int score, lives;
} whack;

static ph_vec3 hole(int i) { return ph_v3((float)(i % 4) * 2.4F - 3.6F, 0, i < 4 ? -2 : 1.5F); }
static float yard(float x, float z) { return ph_smoothstep(6.5F, 5, sqrtf(x * x + z * z)); }

static void tally(ph_scene *scene, whack *w, bool good)
{
    w->score += good;
    w->lives -= !good;
    ph_play_sound(scene, good ? &ph_sound_chime : &ph_sound_refuse);
    if (w->score == 10 || w->lives == 0)
        ph_set_phase(scene, good ? PH_WON : PH_LOST);
}

static void on_gone(ph_scene *scene, ph_node node, void *self)
{
    if (ph_same(ph_tag(scene, node), "devil") && ph_game_phase(scene) == PH_PLAYING)
        tally(scene, self, false);
}

static void pop_up(ph_scene *scene, ph_node node, void *self)
{
    whack *w = self;
    bool priest = ph_random_chance(ph_scene_random(scene), 0.25F);
    ph_vec3 top = hole(ph_random_int(ph_scene_random(scene), 0, 7));
    ph_vec3 bottom = {top.x, -PH_FIGURE_HEIGHT, top.z};
    node = ph_take_as(w->figures, priest ? &ph_priest : &ph_devil, bottom);
    ph_set_mood(scene, node, priest ? PH_COWERING : PH_MENACING);
    ph_run(scene, node,
           PH_SEQUENCE(ph_move_to(top, .seconds = 0.25F, .ease = PH_EASE_BACK),
                       ph_delay(1 - 0.05F * (float)w->score), ph_move_to(bottom, .seconds = 0.2F),
                       ph_call(on_gone, w), ph_remove_self()));
}

static void load(ph_scene *scene, void *self)
{
    *(whack *)self = (whack){ph_factory_create(scene, &(ph_factory_desc){&ph_devil}), .lives = 3};
    ph_set_landscape(scene,
                     &(ph_landscape){.seed = 4, .hills = 3, .clearing = 9, .bareness = yard});
    ph_cut_to(scene, (ph_camera){.position = {0, 4.5F, 11}, .target = {0, 1, 0}, .aspect = 1.2F});
    ph_prefab pit = {.mesh = &ph_cylinder, .scale = {1.7F, 0.24F, 1.7F}, .color = PH_RGB(0x33241A)};
    for (int i = 0; i < 8; i++)
        ph_set_position(scene, ph_spawn(scene, &pit), hole(i));
}

static void start(ph_scene *scene, void *self)
{
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_delay(0.5F), ph_call(pop_up, self), ph_delay(1)));
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    if (!ph_exists(scene, hit.owner))
        return;
    ph_emit(scene, &(ph_burst){PH_CONFETTI, hit.point});
    tally(scene, self, ph_same(hit.tag, "devil"));
    ph_remove(scene, hit.owner);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const whack *w = self;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    ph_stat(ui, "score", ph_tr(ui, "score"), w->score);
    ph_stars(ui, w->lives, 3, 28);
    ph_close(ui);
}

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const whack *w = self;
    ph_report_int(report, "score", w->score);
    ph_report_int(report, "lives", w->lives);
    ph_report_things(report, w->figures);
}

static ph_result result(const void *self) { return (ph_result){((const whack *)self)->score}; }

static const ph_asset texts[] = {PH_TEXT_ASSET("strings/en.ini",
                                               "whack.title = Whack a Devil\n"
                                               "whack.how = Hit ten devils, but not the priests."),
                                 {0}};

int main(int argc, char **argv)
{
    ph_game game = {
        "whack",          texts,
        .start = start,   .report = report,
        .result = result, .controller = {sizeof(whack), load, .click = click, .ui = ui}};
    return ph_game_main(argc, argv, &game);
}
