/* Builds the meshes of the props. */
#include "river/view/props_mesh.h"

#include <playhouse/random.h>

#define TIMBER PH_RGB(0x7A4A2B)
#define PLASTER PH_RGB(0xFBF3E0)
#define PLANK PH_RGB(0xD2A269)
#define CANVAS PH_RGB(0xFBE3B5)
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

static void build_jetty(ph_builder *b)
{
    for (int i = 0; i < 6; i++)
        add_box(b, ph_v3((float)i * 0.4F - 1, -0.03F, i % 3 ? 0 : 0.04F), ph_v3(0.36F, 0.09F, 1.1F),
                i % 2 ? PLANK : PH_RGB(0xC4915A));
    for (int i = 0; i < 4; i++)
        ph_add_part(b, &(ph_part){&ph_cylinder,
                                  {i % 2 ? 1.05F : -1.05F, -0.4F, i / 2 ? 0.5F : -0.5F},
                                  .scale = {0.2F, 1.35F, 0.2F},
                                  .color = TIMBER,
                                  .sides = 7});
}

static void build_jetty_lamp(ph_builder *b)
{
    add_box(b, ph_v3(1.05F, 0.4F, -0.5F), ph_v3(0.2F, 0.25F, 0.2F), PH_RGB(0xE8B04A));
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
    add_gable(b, ph_v3(0, -0.05F, 0), ph_v3(1.25F, 1.7F, 1.2F), PH_RGB(0xF0A04B), CANVAS);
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

static void build_mill(ph_builder *b)
{
    static const ph_vec2 tower[] = {{1.15F, -0.6F}, {0.72F, 3}},
                         cap[] = {{0.9F, 2.95F}, {0.6F, 3.6F}, {0, 4}};
    ph_add_lathe(b, &(ph_part){.color = PLASTER, .faceted = true, .sides = 8}, tower,
                 PH_COUNT(tower));
    ph_add_lathe(b, &(ph_part){.color = PH_RGB(0xC8553D), .faceted = true, .sides = 8}, cap,
                 PH_COUNT(cap));
    add_box(b, ph_v3(0, 0.45F, 0.92F), ph_v3(0.5F, 0.95F, 0.3F), TIMBER);
    add_pole(b, ph_v3(0, 3.1F, 0), ph_v3(0, 3.1F, 1.2F), 0.1F, TIMBER);
}

static void build_sails(ph_builder *b)
{
    for (int turn = 0; turn < 360; turn += 90) {
        ph_quat spin = ph_quat_about(ph_v3(0, 0, 1), (float)turn);
        add_pole(b, ph_v3(0, 0, 0), ph_rotate(spin, ph_v3(0, 2.1F, 0)), 0.045F, TIMBER);
        ph_add_part(b, &(ph_part){&ph_cube,
                                  ph_rotate(spin, ph_v3(0.27F, 1.3F, 0)),
                                  {0, 0, (float)turn},
                                  {0.5F, 1.5F, 0.03F},
                                  CANVAS});
    }
}

static void add_foliage(ph_builder *b, ph_vec3 at, float size)
{
    ph_add_part(b, &(ph_part){&ph_sphere,
                              at,
                              {20, 70 * at.x, 10},
                              {size, 0.85F * size, size},
                              .faceted = true,
                              .sides = 7});
}

static void build_fruit_tree(ph_builder *b)
{
    const ph_vec3 trunk[] = {{0, -0.6F, 0}, {0.08F, 0.7F, 0}, {-0.05F, 1.6F, 0}};
    ph_add_tube(b, &(ph_part){.color = TIMBER, .sides = 5}, trunk, PH_COUNT(trunk), 0.2F, 0.1F);
    add_foliage(b, ph_v3(0, 2.3F, 0), 1.9F);
    add_foliage(b, ph_v3(0.8F, 1.8F, 0.3F), 1.3F);
    add_foliage(b, ph_v3(-0.75F, 1.85F, 0.25F), 1.2F);
}

static void build_bush(ph_builder *b)
{
    static const ph_color petals[] = {PH_RGB(0xFFF6E8), PH_RGB(0xFFB7D0), GOLD};
    ph_random random = ph_random_seeded(2);
    add_foliage(b, ph_v3(0, 0.2F, 0), 1.1F);
    add_foliage(b, ph_v3(0.6F, 0.1F, 0.2F), 0.75F);
    add_foliage(b, ph_v3(-0.55F, 0.1F, 0.25F), 0.65F);
    for (int i = 0; i < 12; i++) {
        ph_vec3 out = ph_random_direction(&random);
        ph_add_part(b, &(ph_part){&ph_sphere,
                                  {0.52F * out.x, 0.2F + 0.45F * fabsf(out.y), 0.52F * out.z},
                                  .scale = {0.15F, 0.15F, 0.15F},
                                  .color = petals[i % PH_COUNT(petals)],
                                  .sides = 4});
    }
}

static void build_fence(ph_builder *b)
{
    for (int i = 0; i < 4; i++)
        add_box(b, ph_v3((float)i * 1.1F - 1.65F, 0.3F, 0),
                ph_v3(0.13F, i % 2 ? 0.85F : 0.95F, 0.13F), TIMBER);
    for (int i = 0; i < 2; i++)
        add_box(b, ph_v3(0, 0.28F + 0.28F * (float)i, 0.07F), ph_v3(3.7F, 0.09F, 0.05F), PLANK);
}

static void build_sheep(ph_builder *b)
{
    add_blob(b, ph_v3(0, 0.5F, 0), ph_v3(0.68F, 0.6F, 0.95F), PLASTER);
    for (int i = 0; i < 4; i++)
        add_box(b, ph_v3(i % 2 ? 0.17F : -0.17F, 0.13F, i / 2 ? 0.24F : -0.24F),
                ph_v3(0.09F, 0.3F, 0.09F), SHADE);
}

static void build_sheep_head(ph_builder *b)
{
    add_blob(b, ph_v3(0, 0.04F, 0.26F), ph_v3(0.27F, 0.29F, 0.38F), SHADE);
    add_blob(b, ph_v3(0, 0.1F, 0.17F), ph_v3(0.54F, 0.09F, 0.12F), SHADE);
    add_blob(b, ph_v3(0, 0.19F, 0.18F), ph_v3(0.25F, 0.16F, 0.25F), PLASTER);
}

static void build_fish(ph_builder *b)
{
    add_blob(b, ph_v3(0, 0, 0), ph_v3(0.5F, 0.22F, 0.14F), 0);
    ph_add_part(
        b, &(ph_part){&ph_cone, {-0.3F, 0, 0}, {0, 0, -90}, {0.28F, 0.24F, 0.05F}, .sides = 4});
}

const ph_mesh river_jetty = {build_jetty}, river_jetty_lamp = {build_jetty_lamp},
              river_chapel = {build_chapel}, river_bell = {build_bell}, river_camp = {build_camp},
              river_flame = {build_flame}, river_reeds = {build_reeds}, river_duck = {build_duck},
              river_mill = {build_mill}, river_sails = {build_sails},
              river_fruit_tree = {build_fruit_tree}, river_bush = {build_bush},
              river_fence = {build_fence}, river_sheep = {build_sheep},
              river_sheep_head = {build_sheep_head}, river_fish = {build_fish};
