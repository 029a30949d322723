/* Throw balls to knock a tower of boxes off its table. ODE moves them, through rigid.h. */
#include "rigid.h"

#include <playhouse/playhouse.h>

enum { FLOORS = 6, BOXES = FLOORS * (FLOORS + 1) / 2, BALLS = 8 };

static const float table_height = 1.6F;
static const ph_vec3 still = {0, 0, 0};

typedef struct tower {
    ph_node boxes[BOXES];
    int down, balls;
    float waited; /* seconds since the latest throw */
} tower;

static void build_crate(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cube, .scale = {0.99F, 0.99F, 0.99F}});
    const ph_vec3 panels[] = {{1, 0.7F, 0.7F}, {0.7F, 1, 0.7F}, {0.7F, 0.7F, 1}};
    for (int i = 0; i < PH_COUNT(panels); i++)
        ph_add_part(b, &(ph_part){&ph_cube, .scale = panels[i], PH_RGB(0xFFF3DC)});
}

static const ph_mesh crate_mesh = {build_crate};

static float yard(float x, float z) { return ph_smoothstep(7, 5, sqrtf(x * x + z * z)); }

static void load(ph_scene *scene, void *self)
{
    static const unsigned colors[FLOORS] = {0x7A5CC8, 0x2F8FD6, 0x4FB050,
                                            0xF5C431, 0xF2872B, 0xE2433C};
    tower *t = self;
    t->balls = BALLS;
    ph_set_landscape(scene, &(ph_landscape){6, .hills = 3, .clearing = 24, .bareness = yard});
    ph_cut_to(scene, (ph_camera){.position = {5, 5, 14}, .target = {0, 3.7F, 0}, .aspect = 1});
    ph_prefab table = {.position = {0, table_height / 2, 0},
                       .scale = {7, table_height, 1.5F},
                       &ph_cube,
                       .color = PH_RGB(0x9A6A42)};
    rigid_add(scene, ph_spawn(scene, &table), PH_BOX, 0, still);
    ph_node *box = t->boxes;
    for (int floor = 0; floor < FLOORS; floor++)
        for (int i = floor; i < FLOORS; i++, box++) {
            float x = 1.1F * ((float)i - (float)(FLOORS - 1 + floor) / 2);
            *box = ph_spawn(scene, &(ph_prefab){.position = {x, table_height + 0.5F + (float)floor},
                                                .mesh = &crate_mesh,
                                                .color = PH_RGB(colors[floor]),
                                                .collider = {PH_BOX}});
            rigid_add(scene, *box, PH_BOX, 1, still);
        }
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    tower *t = self;
    if (t->balls == 0)
        return;
    t->balls--;
    t->waited = 0;
    ph_node ball = ph_spawn(scene, &(ph_prefab){.position = ph_ray_at(click->ray, 3),
                                                .scale = {0.9F, 0.9F, 0.9F},
                                                &ph_sphere,
                                                .color = PH_RGB(0x39404E)});
    /* A little upwards, so that it falls back to the pointer by the time it reaches the tower. */
    rigid_add(scene, ball, PH_SPHERE, 6,
              ph_add(ph_times(click->ray.direction, 24), ph_v3(0, 3.4F, 0)));
    ph_run(scene, ball,
           PH_SEQUENCE(ph_delay(3), ph_scale_to(still, .seconds = 0.3F), ph_remove_self()));
    ph_play_sound(scene, &ph_sound_whoosh);
}

static void tick(ph_scene *scene, void *self)
{
    tower *t = self;
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    int down = 0;
    for (int i = 0; i < BOXES; i++)
        down += ph_position(scene, t->boxes[i]).y < table_height;
    if (down > t->down)
        ph_play_sound(scene, &ph_sound_thud);
    t->down = down;
    t->waited += PH_TICK_SECONDS;
    if (down == BOXES || (t->balls == 0 && t->waited > 4))
        ph_set_phase(scene, down == BOXES ? PH_WON : PH_LOST);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const tower *t = self;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    ph_stat(ui, "boxes", ph_tr(ui, "tower.boxes"), BOXES - t->down);
    ph_stat(ui, "balls", ph_tr(ui, "tower.balls"), t->balls);
    ph_close(ui);
}

static ph_result result(const void *self)
{
    const tower *t = self;
    return (ph_result){10 * t->down + (t->down == BOXES ? 50 * t->balls : 0)};
}

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const tower *t = self;
    ph_report_int(report, "down", t->down);
    ph_report_int(report, "balls", t->balls);
    for (int i = 0; i < BOXES; i++) {
        if (ph_position(scene, t->boxes[i]).y < table_height)
            continue;
        ph_report_thing(report, t->boxes[i], "box");
        ph_report_end(report);
    }
}

static const ph_asset texts[] = {
    PH_TEXT_ASSET("strings/en.ini",
                  "tower.title = Tower\n"
                  "tower.how = Click to throw a ball. Knock every box off the table.\n"
                  "tower.boxes = Boxes left\n"
                  "tower.balls = Balls"),
    {0}};

int main(int argc, char **argv)
{
    ph_game game = {"tower", texts, .report = report, .result = result};
    game.controller = (ph_controller){sizeof(tower), load, .tick = tick, .click = click, .ui = ui};
    return ph_game_main(argc, argv, &game);
}
