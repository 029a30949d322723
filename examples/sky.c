/* A sky box from six images, in sky/dusk/. Click anywhere to turn the camera that way. */
#include <playhouse/playhouse.h>

static const ph_vec3 eye = {0, 5, 0};

/* Only the camera's target moves, and it is a node so that actions can move it. */
static bool follow(ph_scene *scene, ph_node target, ph_progress progress, void *user)
{
    ph_scene_camera(scene)->target = ph_position(scene, target);
    return true;
}

static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 2,
                                            .hills = 4,
                                            .water = true,
                                            .water_level = 0.4F,
                                            .clearing = 30,
                                            .daylight = PH_EVENING,
                                            .sky_folder = "dusk",
                                            .sky_assets = game_assets});
    ph_node *target = self;
    *target = ph_spawn(scene, &(ph_prefab){.position = {1, 6.5F, -10}});
    ph_cut_to(scene, (ph_camera){eye, ph_position(scene, *target), .fov = 55});
    ph_run(scene, *target, ph_custom(follow));
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    const ph_node *target = self;
    ph_vec3 way = click->ray.direction;
    way.y = ph_clamp(way.y, -0.3F, 0.8F);
    ph_run(scene, *target,
           ph_move_to(ph_add(eye, ph_times(way, 10)), .seconds = 0.8F, .ease = PH_EASE_IN_OUT));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM, .look = PH_GLASS});
    ph_label(ui, ph_ui_is_touch(ui) ? "Tap to look that way." : "Click to look that way.", NULL);
    ph_close(ui);
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(ph_node), .load = load, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "sky", &scene);
}
