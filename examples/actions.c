/* Actions: each thing repeats one action. Click one to pause it, and again to resume it. */
#include <playhouse/playhouse.h>

static const char *const names[] = {"move", "jump", "rotate", "scale", "tint", "all"};
enum { THINGS = PH_COUNT(names) };

typedef struct gallery {
    ph_node things[THINGS];
    ph_running actions[THINGS];
    bool paused[THINGS];
} gallery;

static ph_vec3 place_of(int i) { return ph_v3(2.4F * (float)i - 6, 0.5F, 0); }

static void raise_dust(ph_scene *scene, ph_node node, void *user)
{
    ph_emit(scene, &(ph_burst){PH_SMOKE, ph_position(scene, node), .color = PH_WHITE});
}

static void load(ph_scene *scene, void *self)
{
    gallery *g = self;
    ph_set_landscape(scene, &(ph_landscape){.seed = 3, .hills = 3, .clearing = 18});
    ph_cut_to(scene, (ph_camera){.position = {0, 3.5F, 11}, .target = {0, 1.5F, 0}});

    const ph_vec3 up = {0, 2.5F, 0};
    const ph_vec3 here = {0, 0, 0};
    const ph_action recipes[THINGS] = {
        ph_move_by(up, .seconds = 1, .ease = PH_EASE_IN_OUT, .yoyo = true),
        PH_SEQUENCE(ph_jump_by(here, .height = 2.5F, .seconds = 0.9F), ph_delay(0.4F)),
        ph_rotate_by(ph_v3(0, 90, 0), .seconds = 1, .ease = PH_EASE_ELASTIC),
        ph_scale_to(ph_v3(1.6F, 1, 1.6F), .seconds = 0.8F, .ease = PH_EASE_BOUNCE, .yoyo = true),
        ph_tint_to(PH_RGB(0xFFFFFF), .seconds = 1, .yoyo = true),
        PH_SEQUENCE(
            PH_PARALLEL(ph_jump_by(here, .height = 3, .seconds = 1),
                        ph_rotate_by(ph_v3(0, 0, 360), .seconds = 1)),
            ph_call(raise_dust, NULL),
            PH_REPEAT(2, ph_scale_to(ph_v3(1.3F, 0.7F, 1.3F), .seconds = 0.15F, .yoyo = true)))};
    const uint32_t colors[THINGS] = {0xEF5350, 0xFFA726, 0xFFEE58, 0x26C6DA, 0x5C6BC0, 0xEC407A};
    for (int i = 0; i < THINGS; i++) {
        g->things[i] = ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                                    .position = place_of(i),
                                                    .color = PH_RGB(colors[i]),
                                                    .collider = {PH_BOX}});
        g->actions[i] = ph_run(scene, g->things[i], PH_FOREVER(recipes[i]));
    }
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    gallery *g = self;
    ph_hit hit = ph_pick(click, (ph_filter){0});
    for (int i = 0; i < THINGS; i++)
        if (ph_same_node(hit.node, g->things[i])) {
            g->paused[i] = !g->paused[i];
            ph_set_paused(scene, g->actions[i], g->paused[i]);
        }
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const gallery *g = self;
    ph_vec2 at;
    for (int i = 0; i < THINGS; i++)
        if (ph_ui_project(ui, ph_add(place_of(i), ph_v3(0, -0.5F, 1.6F)), &at))
            ph_paint_text(ui, at, g->paused[i] ? "paused" : names[i],
                          &(ph_text_style){.outlined = true});
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(gallery), .load = load, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "actions", &scene);
}
