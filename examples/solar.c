/* Parents: a child moves with its parent, so an orbit is just an arm that turns. */
#include <playhouse/playhouse.h>

static void build_orbit(ph_builder *b) { ph_add_ring(b, &(ph_part){0}, 0.995F, 1.005F, 360); }
static void build_rings(ph_builder *b) { ph_add_ring(b, &(ph_part){0}, 0.7F, 1.15F, 360); }
static const ph_mesh orbit = {build_orbit};
static const ph_mesh rings = {build_rings};

/* Returns the node at the centre of the new body. Its own moons go round that. */
static ph_node add_body(ph_scene *scene, ph_node center, float distance, float year, float size,
                        uint32_t color)
{
    ph_spawn_in(scene, center,
                &(ph_prefab){.mesh = &orbit,
                             .scale = {distance, 1, distance},
                             .color = PH_RGB(0x3A4468),
                             .style = PH_UNLIT | PH_NO_SHADOW});
    ph_node arm = ph_spawn_in(scene, center, &(ph_prefab){.rotation = {0, 70 * distance, 0}});
    ph_node place = ph_spawn_in(scene, arm, &(ph_prefab){.position = {distance, 0, 0}});
    /* The ball has its own node. Otherwise its moons would be scaled with it. */
    ph_spawn_in(scene, place,
                &(ph_prefab){.mesh = &ph_sphere,
                             .scale = {size, size, size},
                             .color = PH_RGB(color),
                             .style = PH_NO_SHADOW});
    ph_run(scene, arm, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = year)));
    return place;
}

static void add_stars(ph_scene *scene)
{
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 1500; i++) {
        float size = ph_random_float(&random, 0.1F, 0.35F);
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_sphere,
                                     .position = ph_times(ph_random_direction(&random), 90),
                                     .scale = {size, size, size},
                                     .style = PH_UNLIT | PH_NO_SHADOW});
    }
}

static void load(ph_scene *scene, void *self)
{
    ph_set_background(scene, PH_RGB(0x0A0E22));
    ph_cut_to(scene, (ph_camera){.position = {0, 12, 22}, .target = {0, -2, 0}});
    add_stars(scene);

    ph_node sun = ph_spawn(scene, &(ph_prefab){.rotation = {0, 0, 6}});
    ph_spawn_in(scene, sun,
                &(ph_prefab){.mesh = &ph_sphere,
                             .scale = {3, 3, 3},
                             .color = PH_RGB(0xFFD35C),
                             .style = PH_UNLIT | PH_NO_SHADOW});
    add_body(scene, sun, 2.6F, 5, 0.4F, 0xB8A999);
    add_body(scene, sun, 3.9F, 9, 0.7F, 0xF2C078);
    ph_node earth = add_body(scene, sun, 5.8F, 14, 0.8F, 0x4C9BE8);
    add_body(scene, earth, 0.85F, 2, 0.25F, 0xE0E0E0);
    add_body(scene, sun, 7.6F, 22, 0.6F, 0xE0663F);
    ph_node jupiter = add_body(scene, sun, 10, 40, 1.6F, 0xD9A066);
    add_body(scene, jupiter, 1.15F, 2.5F, 0.2F, 0xF5E48A);
    add_body(scene, jupiter, 1.55F, 4, 0.25F, 0xCFD8DC);
    ph_node saturn = add_body(scene, sun, 13, 64, 1.3F, 0xEBD9A5);
    ph_spawn_in(scene, saturn,
                &(ph_prefab){.mesh = &rings,
                             .rotation = {12, 0, 0},
                             .scale = {1.3F, 1, 1.3F},
                             .color = PH_RGB(0xC9B68A),
                             .style = PH_NO_SHADOW});
}

int main(int argc, char **argv)
{
    return ph_scene_main(argc, argv, "solar", &(ph_controller){.load = load});
}
