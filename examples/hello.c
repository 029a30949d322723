/* A first scene: a landscape, a camera, a cube that turns and a line of text. */
#include <playhouse/playhouse.h>

static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 7, .hills = 3, .clearing = 14});
    ph_cut_to(scene, (ph_camera){.position = {0, 3, 9}, .target = {0, 2, 0}});

    ph_node cube = ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                                .position = {0, 1.8F, 0},
                                                .rotation = {20, 30, 0},
                                                .scale = {1.8F, 1.8F, 1.8F},
                                                .color = PH_RGB(0xFF7043)});
    ph_run(scene, cube, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 6)));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM, .look = PH_GLASS});
    ph_label(ui, "Hello, Playhouse! F3 shows what a frame costs.", NULL);
    ph_close(ui);
}

int main(int argc, char **argv)
{
    return ph_scene_main(argc, argv, "hello", &(ph_controller){.load = load, .ui = ui});
}
