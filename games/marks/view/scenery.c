/* The meshes of a map's scenery, and where each piece stands. */
#include "marks/view/scenery.h"

#include "marks/view/meadow.h"

#include <playhouse/playhouse.h>

#define WOOD 0x8A5A36FF
#define STONE 0xA8A69CFF
#define DARK_STONE 0x4A4058FF
#define PLASTER 0xF2E6CCFF
#define LAMP 0xFFD070FF
#define MAGIC 0xD060FFFF

/* clang-format off */
static const ph_mesh pine = PH_PIECES(
    {&ph_cylinder, WOOD, {0, 30, 0}, {30, 100, 30}, .sides = 5},
    {&ph_cone, 0, {0, 130, 0}, {190, 150, 190}, .facets = 7},
    {&ph_cone, 0, {0, 200, 0}, {145, 130, 145}, {0, 25, 0}, .facets = 7},
    {&ph_cone, 0, {0, 270, 0}, {95, 110, 95}, .facets = 7});
static const ph_mesh oak = PH_PIECES(
    {&ph_sphere, 0, {60, 210, 10}, {130, 110, 130}, {20, 0, 20}, .mirrored = true, .facets = 6},
    {&ph_cylinder, WOOD, {0, 90, 0}, {22, 220, 22}, .sides = 5},
    {&ph_sphere, 0, {0, 260, 0}, {170, 150, 170}, .facets = 7});
static const ph_mesh house = PH_PIECES(
    {&ph_cube, 0, {52, 172, 0}, {155, 16, 240}, {0, 0, -42}, .mirrored = true},
    {&ph_cube, LAMP, {50, 80, 0}, {28, 36, 206}, .mirrored = true, .glowing = true},
    {&ph_cube, PLASTER, {0, 40, 0}, {170, 180, 200}},
    {&ph_cube, PLASTER, {0, 130, 0}, {120, 120, 198}, {0, 0, 45}},
    {&ph_cube, WOOD, {0, 40, 0}, {42, 90, 208}}, {&ph_cube, STONE, {45, 210, -50}, {30, 80, 30}});
static const ph_mesh crop = PH_PIECES(
    {&ph_cone, 0, {30, 25, 0}, {50, 60, 50}, {0, 0, -12}, .mirrored = true, .facets = 4},
    {&ph_cone, 0, {0, 35, 0}, {50, 80, 50}, {0, 45, 0}, .facets = 4});
static const ph_mesh grave = PH_PIECES(
    {&ph_cube, STONE, {0, 40, 0}, {22, 130, 18}, {0, 0, 5}},
    {&ph_cube, STONE, {-3, 70, 0}, {70, 20, 18}, {0, 0, 5}},
    {&ph_cube, DARK_STONE, {0, 0, 50}, {60, 25, 100}});
static const ph_mesh boulder = PH_PIECES(
    {&ph_sphere, STONE, {0, 10, 0}, {160, 120, 130}, {20, 0, 30}, .facets = 5});
static const ph_mesh pebble = PH_PIECES(
    {&ph_sphere, STONE, {30, 15, 0}, {60, 50, 50}, .facets = 5});
/* One unit of a bridge, 4 wide. */
static const ph_mesh span = PH_PIECES(
    {&ph_cube, 0xB8402EFF, {200, -40, 0}, {26, 260, 26}, .mirrored = true},
    {&ph_cube, 0xB8402EFF, {200, 65, 0}, {14, 14, 110}, .mirrored = true},
    {&ph_cube, 0xC89A62FF, {0, -10, -25}, {420, 20, 46}},
    {&ph_cube, 0xB48650FF, {0, -10, 25}, {410, 20, 46}});
static const ph_mesh arch = PH_PIECES(
    {&ph_cone, DARK_STONE, {175, 130, 0}, {110, 360, 100}, {0, 0, -6}, .mirrored = true, .facets = 5},
    {&ph_cone, DARK_STONE, {130, 310, 0}, {60, 210, 60}, {0, 0, 42}, .mirrored = true, .facets = 5},
    {&ph_cone, DARK_STONE, {240, 40, 30}, {70, 150, 70}, {0, 0, -25}, .mirrored = true, .facets = 5},
    {&ph_cube, MAGIC, {170, 110, 30}, {25, 25, 30}, {0, 0, 45}, .mirrored = true, .glowing = true});
static const ph_mesh glow = PH_PIECES(
    {&ph_sphere, MAGIC, {0, 150, 0}, {300, 360, 30}, .glowing = true, .sides = 16},
    {&ph_sphere, 0x7A28C0FF, {0, 150, 0}, {250, 310, 60}, .glowing = true, .sides = 16},
    {&ph_sphere, 0x24083CFF, {0, 150, 0}, {170, 230, 80}, .glowing = true, .sides = 16});
/* clang-format on */

/* What fills each kind of ground: a mesh on a grid, with a colour for each season. */
static const struct filling {
    const ph_mesh *mesh;
    float pitch, disorder;
    ph_color colors[4];
} fillings[MARKS_GRASS] = {
    [MARKS_ROCK] = {&boulder, 2.4F, 1},
    [MARKS_WOODS] = {&pine, 1.45F, 1, {0x2E7A48FF, 0x3A8A4AFF, 0x3A6A3EFF, 0x7AA89CFF}},
    [MARKS_VILLAGE] = {&house, 3.2F, 0.3F, {0xC8553AFF, 0xC8553AFF, 0x5A6A8AFF, 0xB8402EFF}},
    [MARKS_FORD] = {&pebble, 1.3F, 1},
    [MARKS_THICKET] = {&oak, 1.9F, 1, {0x6AA83AFF, 0xF4B0C8FF, 0xF0A020FF, 0xE4ECF4FF}},
    [MARKS_FARM] = {&crop, 1, 0, {0xE8C048FF, 0x8AC83AFF, 0xD89030FF, 0xD8D0B0FF}},
    [MARKS_GRAVES] = {&grave, 2, 0.5F}};

static void fill(ph_scene *scene, ph_node root, const marks_map *map, const marks_patch *patch)
{
    const struct filling *filling = &fillings[patch->kind];
    ph_random random = ph_random_seeded((uint64_t)(patch - map->patches));
    ph_vec3 across = {-patch->along.z, 0, patch->along.x};
    int columns = (int)(2 * (patch->half_length + patch->radius) / filling->pitch);
    int rows = (int)(2 * patch->radius / filling->pitch + 0.5F);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        ph_vec3 roll = ph_times(ph_random_point(&random, ph_v3(-1, -1, -1), ph_v3(1, 1, 1)),
                                filling->disorder);
        float u = (float)(i % columns) - (float)(columns - 1) / 2 + 0.3F * roll.x;
        float v = (float)row - (float)(rows - 1) / 2 + 0.3F * roll.z;
        ph_vec3 at =
            ph_add(patch->center, ph_times(ph_add(ph_times(patch->along, u), ph_times(across, v)),
                                           filling->pitch));
        if (marks_patch_distance(patch, at) > -0.2F || marks_ground_at(map, at) != patch->kind ||
            (patch->kind >= MARKS_FARM && marks_road_distance(map, at) < 1.4F))
            continue;
        float size = (patch->kind == MARKS_VILLAGE ? 0.85F : 1) + 0.2F * roll.y;
        ph_color color =
            ph_color_mix(filling->colors[map->setting.season], 0xA04020FF, 0.25F * fabsf(roll.x));
        at.y = ph_ground_height(scene, at.x, at.z);
        ph_spawn_in(scene, root,
                    &(ph_prefab){.position = at,
                                 .rotation.y = 70 * roll.z -
                                               ph_degrees(ph_atan2(patch->along.z, patch->along.x)),
                                 .scale = {size, size, size},
                                 .mesh = filling->mesh,
                                 .color = color | 0xFF,
                                 .style = PH_STATIC});
    }
}

static void build_bridge(ph_scene *scene, ph_node root, const marks_patch *patch)
{
    int half = (int)(patch->half_length + 0.6F * patch->radius);
    for (int i = -half; i <= half; i++) {
        ph_vec3 at = ph_add(patch->center, ph_times(patch->along, (float)i));
        ph_spawn_in(scene, root,
                    &(ph_prefab){.tag = "ground",
                                 .position = {at.x, MARKS_DECK_HEIGHT, at.z},
                                 .rotation.y = ph_degrees(ph_atan2(patch->along.x, patch->along.z)),
                                 .scale = {patch->radius / 2, 1, 1},
                                 .mesh = &span,
                                 .style = PH_STATIC,
                                 .collider = {PH_BOX, {4, 0.2F, 1}, {0, -0.1F, 0}}});
    }
}

void marks_show_scenery(ph_scene *scene, ph_node root, const marks_map *map)
{
    for (const marks_patch *patch = map->patches; patch < map->patches + map->patch_count;
         patch++) {
        if (patch->kind == MARKS_BRIDGE)
            build_bridge(scene, root, patch);
        else if (patch->kind < MARKS_GRASS && fillings[patch->kind].pitch > 0)
            fill(scene, root, map, patch);
        if (patch->kind == MARKS_VILLAGE && marks_has_lamps(scene))
            ph_set_light(scene, ph_spawn_in(scene, root, &(ph_prefab){.position = patch->center}),
                         &(ph_light){LAMP, 1.2F, 8, .offset.y = 4});
    }
}

static const ph_prefab opening = {
    .scale = {0.01F, 0.01F, 0.01F}, .mesh = &glow, .style = PH_NO_SHADOW};

static void swirl(ph_scene *scene, ph_node node)
{
    ph_start_emitter(scene,
                     &(ph_emitter){{PH_GLOW, {0, 1.5F, 0}, {0, 0.8F, 0}, MAGIC, .size = 0.4F},
                                   node,
                                   12,
                                   PH_IN_BOX,
                                   {1.5F, 1.5F, 0.5F}});
}

ph_node marks_add_portal(ph_scene *scene, ph_node root, ph_vec3 point, ph_vec3 facing)
{
    ph_node gate = ph_spawn_in(scene, root,
                               &(ph_prefab){.position = marks_on_ground(scene, point),
                                            .rotation.y = ph_degrees(ph_atan2(facing.x, facing.z)),
                                            .mesh = &arch,
                                            .style = PH_STATIC});
    ph_node portal = ph_spawn_in(scene, gate, &opening);
    ph_set_hidden(scene, portal, true);
    if (marks_has_lamps(scene))
        ph_set_light(scene, portal, &(ph_light){MAGIC, 1.5F, 7, .offset = {0, 2, 1}});
    swirl(scene, portal);
    return portal;
}

void marks_open_portal(ph_scene *scene, ph_node portal, bool open)
{
    ph_set_hidden(scene, portal, !open);
    ph_run(scene, portal,
           ph_scale_to(open ? ph_v3(1, 1, 1) : opening.scale, .seconds = 0.6F,
                       .ease = open ? PH_EASE_BACK : PH_LINEAR));
}

void marks_show_rift(ph_scene *scene, ph_vec3 point, float width)
{
    ph_node rift = ph_spawn(scene, &opening);
    ph_teleport(scene, rift, point);
    ph_run(scene, rift,
           PH_SEQUENCE(ph_scale_to(ph_v3(width / 3, 1, 1), .seconds = 0.25F, .ease = PH_EASE_BACK),
                       ph_delay(1), ph_scale_to(ph_v3(0.01F, 1, 1), .seconds = 0.3F),
                       ph_remove_self()));
}
