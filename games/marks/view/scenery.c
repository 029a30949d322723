/* The meshes of a map's scenery, and where each piece stands. */
#include "marks/view/scenery.h"

#include "marks/view/meadow.h"
#include "marks/view/parts.h"

#include <playhouse/playhouse.h>

#define WOOD 0x8A5A36FF
#define STONE 0xA8A69CFF
#define DARK_STONE 0x4A4058FF
#define PLASTER 0xF2E6CCFF
#define LAMP 0xFFD070FF
#define MAGIC 0xD060FFFF

static const ph_part pine[] = {
    {&ph_cylinder, {0, 0.3F, 0}, {0}, {0.3F, 1, 0.3F}, WOOD, .sides = 5},
    {&ph_cone, {0, 1.3F, 0}, {0}, {1.9F, 1.5F, 1.9F}, .faceted = true, .sides = 7},
    {&ph_cone, {0, 2, 0}, {0, 25, 0}, {1.45F, 1.3F, 1.45F}, .faceted = true, .sides = 7},
    {&ph_cone, {0, 2.7F, 0}, {0}, {0.95F, 1.1F, 0.95F}, .faceted = true, .sides = 7}};
static const ph_part oak[] = {
    {&ph_sphere, {0.6F, 2.1F, 0.1F}, {20, 0, 20}, {1.3F, 1.1F, 1.3F}, .faceted = true, .sides = 6},
    {&ph_cylinder, {0, 0.9F, 0}, {0}, {0.22F, 2.2F, 0.22F}, WOOD, .sides = 5},
    {&ph_sphere, {0, 2.6F, 0}, {0}, {1.7F, 1.5F, 1.7F}, .faceted = true, .sides = 7}};
static const ph_part house[] = {{&ph_cube, {0.52F, 1.72F, 0}, {0, 0, -42}, {1.55F, 0.16F, 2.4F}},
                                {&ph_cube, {0.5F, 0.8F, 0}, {0}, {0.28F, 0.36F, 2.06F}, LAMP, true},
                                {&ph_cube, {0, 0.4F, 0}, {0}, {1.7F, 1.8F, 2}, PLASTER},
                                {&ph_cube, {0, 1.3F, 0}, {0, 0, 45}, {1.2F, 1.2F, 1.98F}, PLASTER},
                                {&ph_cube, {0, 0.4F, 0}, {0}, {0.42F, 0.9F, 2.08F}, WOOD},
                                {&ph_cube, {0.45F, 2.1F, -0.5F}, {0}, {0.3F, 0.8F, 0.3F}, STONE}};
static const ph_part crop[] = {
    {&ph_cone, {0.3F, 0.25F, 0}, {0, 0, -12}, {0.5F, 0.6F, 0.5F}, .faceted = true, .sides = 4},
    {&ph_cone, {0, 0.35F, 0}, {0, 45, 0}, {0.5F, 0.8F, 0.5F}, .faceted = true, .sides = 4}};
static const ph_part grave[] = {
    {&ph_cube, {0, 0.4F, 0}, {0, 0, 5}, {0.22F, 1.3F, 0.18F}, STONE},
    {&ph_cube, {-0.03F, 0.7F, 0}, {0, 0, 5}, {0.7F, 0.2F, 0.18F}, STONE},
    {&ph_cube, {0, 0, 0.5F}, {0}, {0.6F, 0.25F, 1}, DARK_STONE}};
static const ph_part boulder[] = {{&ph_sphere,
                                   {0, 0.1F, 0},
                                   {20, 0, 30},
                                   {1.6F, 1.2F, 1.3F},
                                   STONE,
                                   .faceted = true,
                                   .sides = 5}};
static const ph_part pebble[] = {
    {&ph_sphere, {0.3F, 0.15F, 0}, {0}, {0.6F, 0.5F, 0.5F}, STONE, .faceted = true, .sides = 5}};
/* One unit of a bridge, 4 wide. */
static const ph_part span[] = {{&ph_cube, {2, -0.4F, 0}, {0}, {0.26F, 2.6F, 0.26F}, 0xB8402EFF},
                               {&ph_cube, {2, 0.65F, 0}, {0}, {0.14F, 0.14F, 1.1F}, 0xB8402EFF},
                               {&ph_cube, {0, -0.1F, -0.25F}, {0}, {4.2F, 0.2F, 0.46F}, 0xC89A62FF},
                               {&ph_cube, {0, -0.1F, 0.25F}, {0}, {4.1F, 0.2F, 0.46F}, 0xB48650FF}};
static const ph_part arch[] = {
    {&ph_cone,
     {1.75F, 1.3F, 0},
     {0, 0, -6},
     {1.1F, 3.6F, 1},
     DARK_STONE,
     .faceted = true,
     .sides = 5},
    {&ph_cone,
     {1.3F, 3.1F, 0},
     {0, 0, 42},
     {0.6F, 2.1F, 0.6F},
     DARK_STONE,
     .faceted = true,
     .sides = 5},
    {&ph_cone,
     {2.4F, 0.4F, 0.3F},
     {0, 0, -25},
     {0.7F, 1.5F, 0.7F},
     DARK_STONE,
     .faceted = true,
     .sides = 5},
    {&ph_cube, {1.7F, 1.1F, 0.3F}, {0, 0, 45}, {0.25F, 0.25F, 0.3F}, MAGIC, true}};
static const ph_part glow[] = {
    {&ph_sphere, {0, 1.5F, 0}, {0}, {3, 3.6F, 0.3F}, MAGIC, true, .sides = 16},
    {&ph_sphere, {0, 1.5F, 0}, {0}, {2.5F, 3.1F, 0.6F}, 0x7A28C0FF, true, .sides = 16},
    {&ph_sphere, {0, 1.5F, 0}, {0}, {1.7F, 2.3F, 0.8F}, 0x24083CFF, true, .sides = 16}};

static const ph_mesh span_mesh = MARKS_MESH(span, 2), arch_mesh = MARKS_MESH(arch, 4),
                     glow_mesh = MARKS_MESH(glow, 0);

/* What fills each kind of ground: a mesh on a grid, with a colour for each season. */
static const struct filling {
    ph_mesh mesh;
    float pitch, disorder;
    ph_color colors[4];
} fillings[MARKS_GRASS] = {
    [MARKS_ROCK] = {MARKS_MESH(boulder, 0), 2.4F, 1},
    [MARKS_WOODS] = {MARKS_MESH(pine, 0),
                     1.45F,
                     1,
                     {0x2E7A48FF, 0x3A8A4AFF, 0x3A6A3EFF, 0x7AA89CFF}},
    [MARKS_VILLAGE] = {MARKS_MESH(house, 2),
                       3.2F,
                       0.3F,
                       {0xC8553AFF, 0xC8553AFF, 0x5A6A8AFF, 0xB8402EFF}},
    [MARKS_FORD] = {MARKS_MESH(pebble, 0), 1.3F, 1},
    [MARKS_THICKET] = {MARKS_MESH(oak, 1),
                       1.9F,
                       1,
                       {0x6AA83AFF, 0xF4B0C8FF, 0xF0A020FF, 0xE4ECF4FF}},
    [MARKS_FARM] = {MARKS_MESH(crop, 1), 1, 0, {0xE8C048FF, 0x8AC83AFF, 0xD89030FF, 0xD8D0B0FF}},
    [MARKS_GRAVES] = {MARKS_MESH(grave, 0), 2, 0.5F}};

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
                                 .mesh = &filling->mesh,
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
                                 .mesh = &span_mesh,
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
    .scale = {0.01F, 0.01F, 0.01F}, .mesh = &glow_mesh, .style = PH_NO_SHADOW};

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
                                            .mesh = &arch_mesh,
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
