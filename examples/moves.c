/* A puzzle whose replays hold moves, not clicks. Change the camera or the lamps as you like, and
 * its old replays still play. A click flips a lamp and its neighbours; light them all to win. */
#include <playhouse/playhouse.h>

enum { LAMPS = 7 };

typedef struct puzzle {
    bool lit[LAMPS];      /* the model: all that decides the game */
    ph_node lamps[LAMPS]; /* the view: what shows it */
} puzzle;

static void flip(ph_scene *scene, puzzle *p, int lamp)
{
    int lit = 0;
    for (int i = 0; i < LAMPS; i++) {
        if (i >= lamp - 1 && i <= lamp + 1) {
            p->lit[i] = !p->lit[i];
            ph_run(scene, p->lamps[i], ph_tint_to(p->lit[i] ? PH_GOLD : PH_NIGHT, .seconds = 0.2F));
        }
        lit += p->lit[i];
    }
    ph_play_sound(scene, &ph_sound_chime);
    if (lit == LAMPS)
        ph_set_phase(scene, PH_WON);
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    const puzzle *p = self;
    ph_hit hit = ph_pick(click, (ph_filter){0});
    for (int i = 0; i < LAMPS; i++)
        if (ph_same_node(hit.node, p->lamps[i]))
            ph_make_move(scene, (ph_move){"flip", {(float)i}});
}

static bool move(ph_scene *scene, void *self, const ph_move *move)
{
    float lamp = move->values[0];
    bool valid = ph_same(move->name, "flip") && lamp >= 0 && lamp < LAMPS;
    if (valid)
        flip(scene, self, (int)lamp);
    return valid;
}

static void model(ph_scene *scene, const void *self, ph_report *report)
{
    const puzzle *p = self;
    int bits = 0;
    for (int i = 0; i < LAMPS; i++)
        bits = 2 * bits + p->lit[i];
    ph_report_int(report, "lit", bits);
}

static void load(ph_scene *scene, void *self)
{
    static const ph_prefab lamp = {
        .mesh = &ph_sphere, .color = PH_NIGHT, .collider = {PH_ELLIPSOID}};
    puzzle *p = self;
    ph_set_landscape(scene, &(ph_landscape){.seed = 2, .hills = 3, .clearing = 9});
    ph_cut_to(scene, (ph_camera){.position = {0, 2.5F, 9}, .target = {0, 1, 0}, .aspect = 1.6F});
    for (int i = 0; i < LAMPS; i++) {
        p->lamps[i] = ph_spawn(scene, &lamp);
        ph_set_position(scene, p->lamps[i], ph_v3(1.3F * ((float)i - 3), 1, 0));
    }
}

static const ph_asset texts[] = {
    PH_TEXT_ASSET("strings/en.ini",
                  "lamps.title = Lamps\n"
                  "lamps.how = Each lamp flips its neighbours too. Light them all."),
    {0}};

int main(int argc, char **argv)
{
    ph_game game = {.id = "lamps",
                    .assets = texts,
                    .controller = {sizeof(puzzle), load, .click = click},
                    .report = model,
                    .move = move,
                    .model = model};
    return ph_game_main(argc, argv, &game);
}
