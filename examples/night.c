/* A night scene: a moon and stars, a path with lamps, a camp fire and fireflies. */
#include <playhouse/playhouse.h>

static float path_x(float z) { return 2.5F * ph_sin(z / 6) + 2; }

static float path(float x, float z) { return ph_smoothstep(2.2F, 0.6F, fabsf(x - path_x(z))); }

static float woods(float x, float z) { return ph_smoothstep(5, 9, fabsf(x - path_x(z))); }

static void build_lamp(ph_builder *builder)
{
    const ph_color iron = PH_RGB(0x3A3440);
    ph_add_part(builder, &(ph_part){&ph_cylinder, {0, 1.3F, 0}, {0}, {0.13F, 2.8F, 0.13F}, iron});
    ph_add_part(builder, &(ph_part){&ph_cone, {0, 3.25F, 0}, {0}, {0.8F, 0.35F, 0.8F}, iron});
    ph_add_part(builder, &(ph_part){&ph_sphere,
                                    {0, 2.9F, 0},
                                    {0},
                                    {0.42F, 0.5F, 0.42F},
                                    PH_RGB(0xFFE6A8),
                                    .glowing = true});
}

static void build_logs(ph_builder *builder)
{
    for (int i = 0; i < 3; i++)
        ph_add_part(builder, &(ph_part){&ph_cylinder,
                                        {0, 0.12F, 0},
                                        {80, 120 * (float)i, 0},
                                        {0.22F, 1.4F, 0.22F},
                                        PH_RGB(0x6B4630)});
}

static const ph_mesh lamp = {build_lamp};
static const ph_mesh logs = {build_logs};
static const ph_light lamplight = {PH_RGB(0xFFB45A), 1.3F, .range = 9, .offset = {0, 2.9F, 0}};
static const ph_light firelight = {PH_RGB(0xFF8A3C), 2.2F, .range = 7, .offset = {0, 1, 0}};

static ph_node place(ph_scene *scene, const ph_mesh *mesh, const ph_light *light, float x, float z)
{
    return ph_spawn(scene, &(ph_prefab){.mesh = mesh,
                                        .position = {x, ph_ground_height(scene, x, z), z},
                                        .style = PH_STATIC,
                                        .light = light});
}

static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 7,
                                            .hills = 2,
                                            .clearing = 6,
                                            .bareness = path,
                                            .woods = woods,
                                            .daylight = PH_MIDNIGHT});
    ph_cut_to(scene, (ph_camera){.position = {0, 3.4F, 14}, .target = {0, 3.6F, 0}, .fov = 50});

    for (int i = 0; i < 5; i++) {
        float z = 3 - 10 * (float)i;
        ph_node post = place(scene, &lamp, &lamplight, path_x(z) + (i % 2 ? -2.0F : 2), z);
        ph_start_emitter(scene, &(ph_emitter){{PH_GLOW, lamplight.offset, .color = 0xFFB45A38,
                                               .speed = 0.01F, .size = 1.8F, .seconds = 4},
                                              post,
                                              .rate = 2,
                                              .prewarmed = true});
    }
    ph_node fire = place(scene, &logs, &firelight, -3.5F, 3);
    ph_start_emitter(scene, &(ph_emitter){{PH_GLOW,
                                           {0, 0.25F, 0},
                                           {0, 1.6F, 0},
                                           PH_RGB(0xFFA030),
                                           .size = 0.6F,
                                           .seconds = 1,
                                           .end_color = PH_RGB(0xE02810)},
                                          fire,
                                          .rate = 50,
                                          PH_ON_DISC,
                                          .reach = {0.3F, 0, 0.3F}});
    ph_start_emitter(
        scene, &(ph_emitter){
                   {PH_GLOW, {0, 1.4F, -4}, .color = PH_RGB(0xC8FF60), .size = 0.16F, .seconds = 5},
                   .rate = 16,
                   PH_IN_BOX,
                   {14, 1, 10},
                   .prewarmed = true});
}

int main(int argc, char **argv)
{
    return ph_scene_main(argc, argv, "night", &(ph_controller){.load = load});
}
