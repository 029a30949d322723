#include "river/view/boat.h"
#include "river/view/land.h"

#include <playhouse/action.h>

#define TIMBER PH_RGB(0x7A4A2B)
#define PLASTER PH_RGB(0xFBF3E0)
#define TILES PH_RGB(0x3F6FB5)
#define GOLD PH_RGB(0xFFC54D)
#define SHADE PH_RGB(0x3A2C35)

static void add_box(ph_builder *b, ph_vec3 at, ph_vec3 size, ph_color color)
{
    ph_add_part(b, &(ph_part){&ph_cube, at, .scale = size, .color = color});
}

static void add_blob(ph_builder *b, ph_vec3 at, ph_vec3 size, ph_color color)
{
    ph_add_part(b, &(ph_part){&ph_sphere, at, .scale = size, .color = color, .sides = 8});
}

static void add_pole(ph_builder *b, ph_vec3 from, ph_vec3 to, float radius, ph_color color)
{
    ph_add_tube(b, &(ph_part){.color = color, .sides = 6}, (ph_vec3[]){from, to}, 2, radius,
                radius);
}

/* A ridge along z over a rectangle whose middle is `at`; `size` is half its width, its height and
 * half its length. */
static void add_gable(ph_builder *b, ph_vec3 at, ph_vec3 size, ph_color slopes, ph_color ends)
{
    for (int turn = 0; turn < 360; turn += 180) {
        ph_part part = {
            .position = at, .rotation = {0, (float)turn, 0}, .scale = size, .color = slopes};
        ph_add_face(b, &part, (ph_vec3[]){{1, 0, 1}, {1, 0, -1}, {0, 1, -1}, {0, 1, 1}}, 4);
        part.color = ends;
        ph_add_face(b, &part, (ph_vec3[]){{-1, 0, 0.92F}, {1, 0, 0.92F}, {0, 1, 0.92F}}, 3);
    }
}

/* ---- Meshes ---- */

static void build_jetty(ph_builder *b)
{
    for (int i = 0; i < 8; i++)
        add_box(b, ph_v3((float)i * 0.4F - 1.4F, -0.03F, i % 3 ? 0 : 0.04F),
                ph_v3(0.36F, 0.09F, 1.1F), i % 2 ? PH_RGB(0xD2A269) : PH_RGB(0xC4915A));
    for (int i = 0; i < 4; i++)
        ph_add_part(b, &(ph_part){&ph_cylinder,
                                  {i % 2 ? 1.45F : -1.45F, -0.4F, i / 2 ? 0.5F : -0.5F},
                                  .scale = {0.2F, 1.35F, 0.2F},
                                  .color = TIMBER,
                                  .sides = 7});
}

static void build_chapel(ph_builder *b)
{
    add_box(b, ph_v3(0, 0.7F, 0), ph_v3(2.2F, 1.9F, 2.6F), PLASTER);
    add_box(b, ph_v3(0, 0.03F, 0.15F), ph_v3(2.45F, 0.3F, 3.1F), PH_RGB(0xB9B4AA));
    add_gable(b, ph_v3(0, 1.55F, 0), ph_v3(1.38F, 1.1F, 1.45F), TILES, PLASTER);
    add_box(b, ph_v3(0, 0.6F, 1.3F), ph_v3(0.7F, 0.85F, 0.08F), TIMBER);
    ph_add_part(
        b,
        &(ph_part){
            &ph_cylinder, {0, 1.02F, 1.3F}, {90, 0, 0}, {0.7F, 0.08F, 0.7F}, TIMBER, .sides = 12});
    ph_add_part(b, &(ph_part){&ph_cylinder,
                              {0, 1.88F, 1.34F},
                              {90, 0, 0},
                              {0.42F, 0.06F, 0.42F},
                              GOLD,
                              .glowing = true,
                              .sides = 10});
    for (int i = 0; i < 4; i++) {
        float x = i % 2 ? 1.0F : -1.0F, z = i / 2 ? 1.0F : -1.0F;
        add_box(b, ph_v3(x * 1.1F, 0.95F, z * 0.55F), ph_v3(0.06F, 0.6F, 0.34F), SHADE);
        add_box(b, ph_v3(x * 0.34F, 2.8F, 0.8F + z * 0.34F), ph_v3(0.12F, 1.1F, 0.12F), PLASTER);
    }
    ph_add_part(b, &(ph_part){&ph_cone,
                              {0, 3.75F, 0.8F},
                              {0, 45, 0},
                              {1.5F, 0.85F, 1.5F},
                              TILES,
                              .faceted = true,
                              .sides = 4});
    add_box(b, ph_v3(0, 4.35F, 0.8F), ph_v3(0.07F, 0.55F, 0.07F), GOLD);
    add_box(b, ph_v3(0, 4.43F, 0.8F), ph_v3(0.32F, 0.07F, 0.07F), GOLD);
}

static void build_bell(ph_builder *b)
{
    static const ph_vec2 outline[] = {
        {0.24F, -0.5F}, {0.16F, -0.36F}, {0.12F, -0.12F}, {0, -0.04F}};
    ph_add_lathe(b, &(ph_part){.color = GOLD, .sides = 10}, outline, PH_COUNT(outline));
}

static void build_camp(ph_builder *b)
{
    add_gable(b, ph_v3(0, -0.05F, 0), ph_v3(1.25F, 1.7F, 1.2F), PH_RGB(0xF0A04B), PH_RGB(0xFBE3B5));
    ph_add_face(b, &(ph_part){.color = SHADE},
                (ph_vec3[]){{-0.45F, 0, 1.12F}, {0.45F, 0, 1.12F}, {0, 1.25F, 1.12F}}, 3);
    add_pole(b, ph_v3(0, 1.66F, -1.4F), ph_v3(0, 1.66F, 1.45F), 0.05F, TIMBER);
    for (int i = 0; i < 7; i++) {
        float angle = (float)i * 2 * PH_PI / 7;
        add_blob(b, ph_v3(2.2F + 0.45F * ph_cos(angle), 0.04F, 0.8F + 0.45F * ph_sin(angle)),
                 ph_v3(0.3F, 0.22F, 0.28F), PH_RGB(0x9C9A98));
    }
    add_pole(b, ph_v3(1.95F, 0.08F, 0.65F), ph_v3(2.45F, 0.14F, 0.95F), 0.07F, TIMBER);
}

static void build_flame(ph_builder *b)
{
    static const ph_vec2 drop[] = {{0.08F, 0}, {0.21F, 0.16F}, {0.12F, 0.42F}, {0, 0.66F}};
    ph_add_lathe(b, &(ph_part){.color = PH_RGB(0xFF9A3C), .glowing = true, .sides = 6}, drop,
                 PH_COUNT(drop));
}

static void build_reeds(ph_builder *b)
{
    ph_random random = ph_random_seeded(4);
    for (int i = 0; i < 7; i++) {
        ph_vec3 foot =
            ph_random_point(&random, ph_v3(-0.3F, -0.2F, -0.5F), ph_v3(0.3F, -0.2F, 0.5F));
        ph_vec3 rise = ph_random_point(&random, ph_v3(-0.2F, 0.9F, -0.2F), ph_v3(0.2F, 1.4F, 0.2F));
        ph_vec3 tip = ph_add(foot, rise);
        ph_add_tube(b, &(ph_part){.color = PH_RGB(0x5E9E4A), .sides = 3}, (ph_vec3[]){foot, tip}, 2,
                    0.05F, 0.012F);
        if (i % 2)
            add_pole(b, ph_mix(foot, tip, 0.72F), ph_mix(foot, tip, 0.92F), 0.05F, TIMBER);
    }
    for (int i = 0; i < 3; i++)
        ph_add_ring(b,
                    &(ph_part){.position = {0.8F + 0.45F * (float)i, 0.04F, i % 2 ? 0.5F : -0.2F},
                               .rotation = {0, 130 * (float)i, 0},
                               .color = PH_RGB(0x63B35C),
                               .sides = 9},
                    0, 0.32F - 0.04F * (float)i, 320);
    add_blob(b, ph_v3(0.8F, 0.1F, -0.2F), ph_v3(0.22F, 0.16F, 0.22F), PH_RGB(0xFFB7D0));
}

static void build_duck(ph_builder *b)
{
    add_blob(b, ph_v3(0, 0.08F, 0), ph_v3(0.36F, 0.3F, 0.54F), 0);
    add_blob(b, ph_v3(0, 0.2F, -0.25F), ph_v3(0.14F, 0.16F, 0.18F), 0);
    add_blob(b, ph_v3(0, 0.34F, 0.17F), ph_v3(0.24F, 0.25F, 0.25F), 0);
    add_blob(b, ph_v3(0, 0.31F, 0.32F), ph_v3(0.13F, 0.06F, 0.17F), PH_RGB(0xFF8A2A));
}

static const ph_mesh jetty = {build_jetty}, chapel = {build_chapel}, bell = {build_bell};
static const ph_mesh camp = {build_camp}, flame = {build_flame}, reeds = {build_reeds};
static const ph_mesh duck = {build_duck};

/* ---- Placing them ---- */

static void stand(ph_scene *scene, ph_node node, float x, float z, float yaw)
{
    ph_teleport(scene, node, ph_v3(x, RIVER_BANK, z));
    ph_set_rotation(scene, node, ph_quat_euler(ph_v3(0, yaw, 0)));
}

void river_place_buildings(ph_scene *scene, const river_props *props, const river_layout *layout,
                           bool upright)
{
    const river_shores *shores = &river_shores_of[layout->reach];
    ph_vec3 green = river_green(layout, RIVER_FAR, 0);
    float shore = shores->half_width, back = green.z - layout->depth / 2;
    if (upright) {
        stand(scene, props->chapel, shore + 7.5F + 0.45F * layout->depth, green.z - 1.2F, -72);
        stand(scene, props->camp, -shore - 2.6F, back - 4.6F, -110);
    } else {
        stand(scene, props->chapel, shore + 6.6F, back - 5.5F, -30);
        stand(scene, props->camp, -shore - 5.6F, back - 7, 14);
    }
}

static void spawn_buildings(ph_scene *scene, const river_layout *layout, river_props *props)
{
    props->chapel = ph_spawn_in(scene, props->root, &(ph_prefab){.mesh = &chapel});
    props->bell = ph_spawn_in(scene, props->chapel,
                              &(ph_prefab){.position = {0, 3.35F, 0.8F}, .mesh = &bell});
    props->camp = ph_spawn_in(scene, props->root, &(ph_prefab){.mesh = &camp});
    river_place_buildings(scene, props, layout, false);
    ph_node fire = ph_spawn_in(
        scene, props->camp,
        &(ph_prefab){.position = {2.2F, 0.08F, 0.8F}, .mesh = &flame, .style = PH_NO_SHADOW});
    ph_run(scene, fire,
           PH_FOREVER(ph_scale_to(ph_v3(0.85F, 1.25F, 0.85F), .seconds = 0.17F, .yoyo = true),
                      ph_scale_to(ph_v3(1.1F, 0.85F, 1.1F), .seconds = 0.11F, .yoyo = true)));
}

/* A duck leads two ducklings round and round, out of the boat's way. */
static void spawn_ducks(ph_scene *scene, ph_node parent, ph_vec3 at)
{
    static const ph_prefab family[] = {
        {.position = {-1.3F, 0, 0}, .mesh = &duck, .style = PH_NO_SHADOW},
        {.position = {-1.17F, 0, -0.57F},
         .rotation = {0, -26, 0},
         .scale = {0.55F, 0.55F, 0.55F},
         .mesh = &duck,
         .color = PH_RGB(0xFFDD55),
         .style = PH_NO_SHADOW},
        {.position = {-0.9F, 0, -0.93F},
         .rotation = {0, -46, 0},
         .scale = {0.55F, 0.55F, 0.55F},
         .mesh = &duck,
         .color = PH_RGB(0xFFDD55),
         .style = PH_NO_SHADOW}};
    ph_node pivot = ph_spawn_in(scene, parent, &(ph_prefab){.position = at, PH_CHILDREN(family)});
    ph_run(scene, pivot, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 22)));
}

river_props river_spawn_props(ph_scene *scene, const river_layout *layout)
{
    const river_shores *shores = &river_shores_of[layout->reach];
    bool island = shores->island.x > 0;
    river_props props = {ph_spawn(scene, &(ph_prefab){0})};
    const float along[] = {1.2F - shores->half_width, shores->half_width - 1.2F, 0};
    for (int place = 0; place < (island ? 3 : 2); place++)
        props.jetties[place] =
            ph_spawn_in(scene, props.root,
                        &(ph_prefab){.tag = "jetty",
                                     .mesh = &jetty,
                                     .position = {along[place], RIVER_BANK,
                                                  -river_boat_reach(layout->seats).y - 0.8F},
                                     .collider = {PH_BOX, {3.2F, 0.3F, 1.1F}, {0, -0.1F, 0}}});

    static const ph_vec2 clumps[] = {{-1, 3.4F}, {1, 4.2F}, {-1, -6.2F}, {1, -4.6F}};
    for (int i = 0; i < PH_COUNT(clumps); i++)
        ph_spawn_in(
            scene, props.root,
            &(ph_prefab){.position = {clumps[i].x * (shores->half_width - 0.6F), 0, clumps[i].y},
                         .rotation = {0, clumps[i].x > 0 ? 180 : 0, 0},
                         .mesh = &reeds,
                         .style = PH_NO_SHADOW});
    spawn_buildings(scene, layout, &props);
    spawn_ducks(scene, props.root, island ? ph_v3(2.5F, 0, 4.2F) : ph_v3(-0.4F, 0, -6));
    return props;
}
