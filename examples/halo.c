/* A particle halo: two rings of glowing particles that circle opposite ways, and three comets with
 * trails. Nothing is updated here: each effect is described once. */
#include <playhouse/playhouse.h>

static void add_ring(ph_scene *scene, ph_node halo, float radius, float orbit, ph_color color)
{
    ph_start_emitter(scene, &(ph_emitter){{PH_GLOW, .color = color, .speed = 0.1F, .size = 0.2F,
                                           .seconds = 4, .end_color = PH_RGB(0xC04CFF)},
                                          .node = halo,
                                          .rate = 220,
                                          .shape = PH_ON_RING,
                                          .reach = {radius, 0.1F, radius},
                                          .orbit = orbit,
                                          .attached = true,
                                          .prewarmed = true});
}

static void add_comet(ph_scene *scene, float tilt, ph_color color)
{
    ph_node plane = ph_spawn(scene, &(ph_prefab){.rotation = {tilt, tilt * 2, 0}});
    ph_node arm = ph_spawn_in(scene, plane, &(ph_prefab){0});
    ph_run(scene, arm, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 2.4F)));
    ph_node comet = ph_spawn_in(scene, arm,
                                &(ph_prefab){.mesh = &ph_sphere,
                                             .position = {1.7F, 0, 0},
                                             .scale = {0.16F, 0.16F, 0.16F},
                                             .style = PH_UNLIT | PH_NO_SHADOW});
    ph_start_trail(scene,
                   &(ph_trail){comet, color, PH_RGB(0x5040FF), .width = 0.3F, .seconds = 1.2F});
}

static void load(ph_scene *scene, void *self)
{
    ph_set_background(scene, PH_RGB(0x080A1E));
    ph_cut_to(scene, (ph_camera){.position = {0, 4, 7.8F}, .target = {0, -1, 0}});

    ph_node halo = ph_spawn(scene, &(ph_prefab){.rotation = {0, 0, 12}});
    add_ring(scene, halo, 3, 30, PH_RGB(0x40C8FF));
    add_ring(scene, halo, 4.2F, -18, PH_RGB(0xFFB040));
    ph_start_emitter(scene, &(ph_emitter){{PH_GLOW, .size = 1.8F, .end_color = PH_RGB(0xFF4020)},
                                          .rate = 10,
                                          .prewarmed = true});
    add_comet(scene, 35, PH_RGB(0x60FFD0));
    add_comet(scene, 100, PH_RGB(0xFF70B0));
    add_comet(scene, 150, PH_RGB(0xFFE070));
}

int main(int argc, char **argv)
{
    return ph_scene_main(argc, argv, "halo", &(ph_controller){.load = load});
}
