/* Places and animates the props. */
#include "river/view/props.h"

#include "river/view/buildings.h"
#include "river/view/props_mesh.h"

#include <playhouse/action.h>
#include <playhouse/effects.h>

/* ---- On the banks ---- */

static const ph_prefab belfry[] = {{"bell", .position = {0, 3.35F, 0.8F}, .mesh = &river_bell}};
static const ph_prefab hearth[] = {
    {"fire", .position = {2.2F, 0.08F, 0.8F}, .mesh = &river_flame, .style = PH_NO_SHADOW}};
static const ph_prefab hub[] = {
    {"sails", .position = {0, 3.1F, 1.15F}, .mesh = &river_sails, .style = PH_NO_SHADOW}};
static const ph_prefab neck[] = {
    {"grazing", .position = {0, 0.55F, 0.3F}, .mesh = &river_sheep_head, .style = PH_NO_SHADOW}};

static const ph_prefab chapel = {.mesh = &river_chapel, .style = PH_STATIC, PH_CHILDREN(belfry)};
static const ph_prefab camp = {.mesh = &river_camp, .style = PH_STATIC, PH_CHILDREN(hearth)};
static const ph_prefab mill = {.mesh = &river_mill, .style = PH_STATIC, PH_CHILDREN(hub)};
static const ph_prefab sheep = {.mesh = &river_sheep, .style = PH_STATIC, PH_CHILDREN(neck)};
static const ph_prefab cherry = {
    .mesh = &river_fruit_tree, .style = PH_STATIC, .color = PH_RGB(0xFFB3C7)};
static const ph_prefab apple = {
    .mesh = &river_fruit_tree, .style = PH_STATIC, .color = PH_RGB(0x7DBB4B)};
static const ph_prefab bush = {.mesh = &river_bush, .style = PH_STATIC, .color = PH_RGB(0x4C9A4A)};
static const ph_prefab fence = {.mesh = &river_fence, .style = PH_STATIC};

/* A place beside the crowd on a bank, however large that is. */
typedef struct plot {
    enum { BEHIND, BEFORE, BEYOND } side; /* towards -z, towards +z, or further inland */
    float x, z;                           /* x from the shore, and negative on the near bank */
    float yaw;
} plot;

/* Each has a place for a wide window and one for an upright window, so it never hides a figure. */
/* clang-format off */
static const struct ornament {
    const ph_prefab *prefab;
    plot plots[2];
} ornaments[] = {
    {&chapel, {{BEHIND, 6.4F, -5.2F, -30},  {BEYOND, 1.6F, -1.4F, -76}}},
    {&cherry, {{BEHIND, 3, -7.4F, 0},       {BEYOND, 2.2F, -4.6F, -80}}},
    {&cherry, {{BEHIND, 11, -5, 70},        {BEYOND, 6.5F, -7, -20}}},
    {&fence,  {{BEHIND, 10, -2.6F, -8},     {BEYOND, 0.1F, 4.6F, -96} }},
    {&sheep,  {{BEHIND, 2.4F, -3.6F, -60},  {BEYOND, 1, 3.6F, -140}}},
    {&sheep,  {{BEHIND, 3.7F, -5, 40},      {BEYOND, 2.2F, 5.2F, -40}}},
    {&mill,   {{BEHIND, -9, -10.5F, 24},    {BEYOND, 7, 5.2F, -105}}},
    {&camp,   {{BEHIND, -4.6F, -6.5F, 14},   {BEHIND, -2.6F, -4.6F, -110}}},
    {&apple,  {{BEHIND, -12, -2.6F, 0},     {BEHIND, 3.4F, -3.4F, -60}}},
    {&bush,   {{BEFORE, 1.9F, 2.6F, 0},     {BEFORE, 1.5F, 1.8F, -90}}},
    {&bush,   {{BEHIND, -8.6F, -4, 10},     {BEFORE, -1.6F, 2.2F, -70}}},
    {&bush,   {{BEHIND, 8.8F, -4.4F, -20},  {BEYOND, 0.4F, -3.6F, -100}}}};
/* clang-format on */

_Static_assert(PH_COUNT(ornaments) == RIVER_ORNAMENTS, "a node for each");

static ph_vec3 position_of(const river_layout *layout, const plot *at)
{
    float inland = fabsf(at->x), z = river_clearing(layout, RIVER_FAR, 0).z + at->z;
    if (at->side == BEYOND)
        inland += 4.6F + layout->size.x;
    else
        z += (at->side == BEHIND ? -0.5F : 0.5F) *
             ph_max(layout->size.y, layout->upright ? 4.0F : 3.0F);
    return ph_v3(copysignf(river_shores_of[layout->valley].half_width + inland, at->x), RIVER_BANK,
                 z);
}

void river_arrange_props(ph_scene *scene, const river_props *props, const river_layout *layout)
{
    for (int i = 0; i < RIVER_ORNAMENTS; i++) {
        const plot *at = &ornaments[i].plots[layout->upright];
        ph_teleport(scene, props->ornaments[i], position_of(layout, at));
        ph_set_rotation(scene, props->ornaments[i], ph_quat_euler(ph_v3(0, at->yaw, 0)));
    }
}

/* What stands in place of one of the valley's ornaments, in another place or season. */
static ph_prefab prefab_for(const ph_prefab *usual, const river_play_rules *rules)
{
    static const ph_prefab *const replaced[] = {&chapel, &mill, &camp, &sheep};
    static const ph_mesh *const others[][PH_COUNT(replaced)] = {
        [RIVER_FARM] = {&river_barn, NULL, &river_haystacks},
        [RIVER_VILLAGE] = {NULL, &river_cottages, &river_cottage, &river_barrels},
        [RIVER_CASTLE] = {&river_castle, &river_tower, &river_pavilion, &river_barrels},
        [RIVER_GORGE] = {&river_cottage, &river_tower, NULL, &river_boulders},
        [RIVER_WOODS] = {&river_cabin, &river_firs, NULL, &river_boulders}};
    /* Of the cherry trees, the apple tree and the bushes. */
    static const ph_color leaves[][3] = {
        [RIVER_SUMMER] = {PH_RGB(0xFFB3C7), PH_RGB(0x7DBB4B), PH_RGB(0x4C9A4A)},
        [RIVER_SPRING] = {PH_RGB(0xFFB3C7), PH_RGB(0xFFF0F0), PH_RGB(0x6CB84E)},
        [RIVER_AUTUMN] = {PH_RGB(0xE0582F), PH_RGB(0xF0B030), PH_RGB(0xB8862F)},
        [RIVER_WINTER] = {PH_RGB(0xEEF3FA), PH_RGB(0xEEF3FA), PH_RGB(0xDDE6F0)}};
    for (int i = 0; i < PH_COUNT(replaced); i++)
        if (usual == replaced[i] && others[rules->place][i])
            return (ph_prefab){
                .scale = {3, 3, 3}, .mesh = others[rules->place][i], .style = PH_STATIC};
    ph_prefab prefab = *usual;
    river_season season =
        rules->place == RIVER_GORGE ? RIVER_AUTUMN : rules->season; /* it is dry */
    if (prefab.color)
        prefab.color = leaves[season][(usual != &cherry) + (usual == &bush)];
    return prefab;
}

static void spawn_ornaments(ph_scene *scene, river_props *props, const river_play_rules *rules)
{
    for (int i = 0; i < RIVER_ORNAMENTS; i++) {
        ph_prefab prefab = prefab_for(ornaments[i].prefab, rules);
        props->ornaments[i] = ph_spawn_in(scene, props->root, &prefab);
        if (prefab.mesh == &river_sheep)
            ph_run(scene, ph_find(scene, props->ornaments[i], "grazing"),
                   PH_FOREVER(
                       PH_YOYO(ph_delay(0.4F * (float)i),
                               ph_rotate_to(ph_v3(62, 0, 0), .seconds = 0.6F, .ease = PH_EASE_SINE),
                               ph_delay(1.3F))));
    }
    props->bell = ph_find(scene, props->root, "bell");
    ph_node sails = ph_find(scene, props->root, "sails"),
            fire = ph_find(scene, props->root, "fire");
    if (ph_exists(scene, sails))
        ph_run(scene, sails, PH_FOREVER(ph_rotate_by(ph_v3(0, 0, 360), .seconds = 14)));
    if (ph_exists(scene, fire))
        ph_run(scene, fire,
               PH_FOREVER(ph_scale_to(ph_v3(0.85F, 1.25F, 0.85F), .seconds = 0.17F, .yoyo = true),
                          ph_scale_to(ph_v3(1.1F, 0.85F, 1.1F), .seconds = 0.11F, .yoyo = true)));
}

/* ---- On the water ---- */

/* A duck leads two ducklings round and round, out of the boat's way. */
static void spawn_ducks(ph_scene *scene, ph_node parent, ph_vec3 at)
{
    static const ph_prefab family[] = {
        {.position = {-1.3F, 0, 0}, .mesh = &river_duck, .style = PH_NO_SHADOW},
        {.position = {-1.17F, 0, -0.57F},
         .rotation = {0, -26, 0},
         .scale = {0.55F, 0.55F, 0.55F},
         .mesh = &river_duck,
         .color = PH_RGB(0xFFDD55),
         .style = PH_NO_SHADOW},
        {.position = {-0.9F, 0, -0.93F},
         .rotation = {0, -46, 0},
         .scale = {0.55F, 0.55F, 0.55F},
         .mesh = &river_duck,
         .color = PH_RGB(0xFFDD55),
         .style = PH_NO_SHADOW}};
    ph_node pivot = ph_spawn_in(scene, parent, &(ph_prefab){.position = at, PH_CHILDREN(family)});
    ph_run(scene, pivot, PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 22)));
}

static void break_surface(ph_scene *scene, ph_node fish, void *user)
{
    (void)user;
    ph_vec3 at = ph_world_position(scene, fish);
    at.y = 0.03F;
    ph_emit(scene, &(ph_burst){PH_RIPPLE, at, .size = 1.4F});
    ph_emit(scene, &(ph_burst){PH_SPLASH, at, .count = 6, .speed = 2.2F, .size = 0.07F});
}

/* It leaps now and then, and is too small to see in between. */
static void spawn_fish(ph_scene *scene, ph_node parent, ph_vec3 at)
{
    ph_node fish = ph_spawn_in(scene, parent,
                               &(ph_prefab){.position = at,
                                            .scale = {0.01F, 0.01F, 0.01F},
                                            .mesh = &river_fish,
                                            .color = PH_RGB(0xFF8A3C),
                                            .style = PH_NO_SHADOW});
    ph_action splash = ph_call(break_surface, NULL);
    ph_run(scene, fish,
           PH_FOREVER(ph_delay(7), ph_move_to(at), ph_rotate_to(ph_v3(0, 0, 70)),
                      ph_scale_to(ph_v3(1, 1, 1)), splash,
                      PH_PARALLEL(ph_jump_by(ph_v3(1.5F, 0, 0), .height = 0.9F, .seconds = 0.7F),
                                  ph_rotate_by(ph_v3(0, 0, -140), .seconds = 0.7F)),
                      splash, ph_scale_to(ph_v3(0.01F, 0.01F, 0.01F))));
}

static void spawn_waterside(ph_scene *scene, const river_layout *layout, river_props *props)
{
    static const ph_vec2 clumps[] = {{-1, 3.9F}, {1, 4.4F}, {-1, -6.2F}, {1, -4.6F}};
    const river_shores *shores = &river_shores_of[layout->valley];
    const float along[] = {0.8F - shores->half_width, shores->half_width - 0.8F, 0};
    for (int place = 0; place < layout->landings; place++) {
        ph_vec3 at = {along[place], RIVER_BANK, -river_boat_half_size(layout->seats).y - 0.8F};
        ph_spawn_in(scene, props->root,
                    &(ph_prefab){.position = at, .mesh = &river_jetty, .style = PH_STATIC});
        /* Hovering lights only the lamp: changing the planks would redraw the whole valley.
         */
        props->jetties[place] =
            ph_spawn_in(scene, props->root,
                        &(ph_prefab){.tag = "jetty",
                                     .layer = RIVER_LAYER_BOAT,
                                     .position = at,
                                     .mesh = &river_jetty_lamp,
                                     .style = PH_NO_SHADOW,
                                     .collider = {PH_BOX, {2.4F, 0.3F, 1.1F}, {0, -0.1F, 0}}});
    }
    for (int i = 0; i < PH_COUNT(clumps); i++)
        ph_spawn_in(
            scene, props->root,
            &(ph_prefab){.position = {clumps[i].x * (shores->half_width - 0.6F), 0, clumps[i].y},
                         .rotation = {0, clumps[i].x > 0 ? 180 : 0, 0},
                         .mesh = &river_reeds,
                         .style = PH_NO_SHADOW | PH_STATIC});
}

/* It spans the water in lengths of about one unit, with a rail along each side. */
static void spawn_bridge(ph_scene *scene, const river_layout *layout, ph_node parent)
{
    float span = 2 * river_shores_of[layout->valley].half_width + 0.6F;
    float side = river_boat_half_size(layout->seats).y, length = span / 10;
    for (int i = 0; i < 10; i++) {
        float x = ((float)i - 4.5F) * length;
        ph_spawn_in(scene, parent,
                    &(ph_prefab){.position = {x, RIVER_BANK, 0},
                                 .rotation = {0, 90, 0},
                                 .scale = {side, 1, length},
                                 .mesh = i % 9 ? &river_bridge_span : &river_bridge_end,
                                 .style = PH_STATIC});
    }
}

river_props river_spawn_props(ph_scene *scene, const river_layout *layout,
                              const river_play_rules *rules)
{
    const river_shores *shores = &river_shores_of[layout->valley];
    bool island = shores->island.x > 0;
    river_props props = {ph_spawn(scene, &(ph_prefab){0})};
    spawn_ornaments(scene, &props, rules);
    if (layout->bridge)
        spawn_bridge(scene, layout, props.root);
    if (layout->valley == RIVER_CHASM)
        return props;
    spawn_waterside(scene, layout, &props);
    spawn_ducks(scene, props.root, island ? ph_v3(3, 0, 3.4F) : ph_v3(-0.4F, 0, -7));
    spawn_fish(scene, props.root, ph_v3(-1.8F, 0, 3));
    if (island) {
        ph_prefab tree = prefab_for(&cherry, rules);
        tree.position =
            ph_v3(0.8F * shores->island.x, RIVER_BANK, shores->island_z - 0.8F * shores->island.y);
        ph_spawn_in(scene, props.root, &tree);
    }
    return props;
}
