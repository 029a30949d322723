/* The shapes of trees and rocks. Each reaches a little below y = 0, so that it sits in a slope. */
#include "stage/terrain.h"

/* An icosahedron one unit across, with its corners pushed in and out. */
static void build_lump(ph_builder *builder)
{
    ph_random random = ph_random_seeded(3);
    ph_vec3 belt[10];
    for (int i = 0; i < 10; i++) {
        float angle = PH_PI / 5 * (float)i;
        ph_vec3 corner = {0.45F * ph_sin(angle), i % 2 ? -0.22F : 0.22F, 0.45F * ph_cos(angle)};
        belt[i] = ph_times(corner, ph_random_float(&random, 0.88F, 1.14F));
    }
    for (int i = 0; i < 10; i += 2) {
        ph_vec3 upper = belt[i];
        ph_vec3 lower = belt[i + 1];
        ph_vec3 next_upper = belt[(i + 2) % 10];
        ph_vec3 next_lower = belt[(i + 3) % 10];
        const ph_vec3 faces[4][3] = {{upper, next_upper, {0.04F, 0.47F, 0}},
                                     {upper, lower, next_upper},
                                     {lower, next_lower, next_upper},
                                     {next_lower, lower, {0, -0.42F, 0}}};
        for (int face = 0; face < 4; face++)
            ph_add_face(builder, NULL, faces[face], 3);
    }
}

static const ph_mesh lump = {build_lump};

static void add_trunk(ph_builder *builder, float radius, float height)
{
    const ph_vec2 outline[] = {{radius * 1.2F, -0.08F}, {radius * 0.7F, height}};
    ph_add_lathe(builder, &(ph_part){.color = PH_RGB(0x7A5638), .sides = 5}, outline, 2);
}

static void build_pine(ph_builder *builder)
{
    static const struct {
        float foot, top, width;
    } tiers[] = {{0.15F, 0.6F, 0.56F}, {0.39F, 0.8F, 0.43F}, {0.62F, 1, 0.3F}};
    add_trunk(builder, 0.04F, 0.2F);
    for (int i = 0; i < PH_COUNT(tiers); i++)
        ph_add_part(
            builder,
            &(ph_part){&ph_cone, .position = {0, (tiers[i].foot + tiers[i].top) / 2, 0},
                       .rotation = {0, 25 * (float)i, 0},
                       .scale = {tiers[i].width, tiers[i].top - tiers[i].foot, tiers[i].width},
                       .faceted = true, .sides = 7});
}

static void build_far_pine(ph_builder *builder)
{
    static const ph_vec2 cones[2][2] = {{{0.27F, -0.02F}, {0, 0.9F}}, {{0.18F, 0.46F}, {0, 1}}};
    for (int i = 0; i < PH_COUNT(cones); i++)
        ph_add_lathe(builder, &(ph_part){.faceted = true, .sides = 5}, cones[i], 2);
}

static void build_oak(ph_builder *builder)
{
    static const ph_part crown[] = {
        {&lump, {0, 0.68F, 0}, {0, 0, 8}, {0.7F, 0.66F, 0.7F}},
        {&lump, {0.25F, 0.52F, 0.08F}, {20, 70, 0}, {0.44F, 0.4F, 0.44F}},
        {&lump, {-0.22F, 0.5F, -0.1F}, {-15, 160, 10}, {0.42F, 0.38F, 0.42F}}};
    add_trunk(builder, 0.06F, 0.5F);
    for (int i = 0; i < PH_COUNT(crown); i++)
        ph_add_part(builder, &crown[i]);
}

static void build_poplar(ph_builder *builder)
{
    static const ph_vec2 crown[] = {{0, 0.13F}, {0.15F, 0.3F}, {0.145F, 0.62F}, {0, 1}};
    add_trunk(builder, 0.032F, 0.22F);
    ph_add_lathe(builder, &(ph_part){.faceted = true, .sides = 6}, crown, PH_COUNT(crown));
}

static void build_cactus(ph_builder *builder)
{
    static const ph_vec2 stem[] = {{0.085F, -0.08F}, {0.1F, 0.88F}, {0.06F, 0.97F}, {0, 1}};
    const ph_part part = {.faceted = true, .sides = 5};
    ph_add_lathe(builder, &part, stem, PH_COUNT(stem));
    for (int arm = 0; arm < 2; arm++) {
        float out = arm ? -0.26F : 0.26F;
        float y = arm ? 0.33F : 0.47F;
        const ph_vec3 path[] = {
            {0, y, 0}, {out * 0.8F, y, 0}, {out, y + 0.1F, 0}, {out, y + 0.34F, 0}};
        ph_add_tube(builder, &part, path, PH_COUNT(path), 0.062F, 0.055F);
    }
}

static void build_palm(ph_builder *builder)
{
    enum { LEAVES = 7 };
    static const ph_vec3 trunk[] = {{0, -0.08F, 0}, {0.09F, 0.45F, 0}, {0.11F, 0.9F, 0}};
    /* A leaf is two triangles, bent where they meet. Each is added from both sides. */
    static const ph_vec3 leaf[] = {
        {0, 0, 0}, {-0.085F, 0.1F, 0.25F}, {0.085F, 0.1F, 0.25F}, {0, -0.1F, 0.52F}};
    static const int faces[4][3] = {{0, 1, 2}, {2, 1, 0}, {1, 3, 2}, {2, 3, 1}};
    ph_add_tube(builder, &(ph_part){.color = PH_RGB(0x96704A), .sides = 5}, trunk, 3, 0.045F,
                0.024F);
    for (int i = 0; i < LEAVES * 4; i++) {
        int index = i / 4;
        const int *face = faces[i % 4];
        ph_part part = {.position = trunk[2],
                        .rotation = {index % 2 ? -16.0F : 8, 360.0F / LEAVES * (float)index, 0}};
        ph_add_face(builder, &part, (ph_vec3[]){leaf[face[0]], leaf[face[1]], leaf[face[2]]}, 3);
    }
}

static void build_boulder(ph_builder *builder)
{
    ph_add_part(builder, &(ph_part){&lump, {0, 0.22F, 0}, {18, 0, 12}, {1.35F, 1.1F, 1.1F}});
}

static void build_flat_rock(ph_builder *builder)
{
    ph_add_part(builder, &(ph_part){&lump, {0, 0.08F, 0}, {0, 40, 9}, {1.7F, 0.7F, 1.2F}});
    ph_add_part(builder, &(ph_part){&lump, {0.8F, 0.08F, 0.45F}, {30, 0, 0}, {0.6F, 0.55F, 0.6F}});
}

const ph_mesh ph_prop_meshes[PH_PROP_KINDS] = {
    [PH_PINE] = {build_pine},       [PH_FAR_PINE] = {build_far_pine},  [PH_OAK] = {build_oak},
    [PH_POPLAR] = {build_poplar},   [PH_CACTUS] = {build_cactus},      [PH_PALM] = {build_palm},
    [PH_BOULDER] = {build_boulder}, [PH_FLAT_ROCK] = {build_flat_rock}};

ph_transform ph_prop_transform(const ph_prop *prop)
{
    return ph_transform_make(prop->position, ph_quat_about(ph_v3(0, 1, 0), prop->turn),
                             ph_v3(prop->size, prop->size, prop->size));
}
