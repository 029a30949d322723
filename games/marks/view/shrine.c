/* The shrine: a six-sided pavilion with a light floating in it. */
#include "marks/view/meadow.h"

#include <playhouse/playhouse.h>

#define STONE PH_RGB(0xD9D2C3)
#define LACQUER PH_RGB(0xF6EEDC)
#define EAVES_Y 2.25F

static void build_base(ph_builder *b)
{
    static const ph_vec2 steps[] = {{1.85F, -0.8F}, {1.85F, 0.16F}, {1.5F, 0.16F}, {1.5F, 0.38F},
                                    {0.4F, 0.38F},  {0.28F, 0.7F},  {0.42F, 0.8F}, {0, 0.8F}};
    ph_add_lathe(b, &(ph_part){.color = STONE, .faceted = true, .sides = 6}, steps,
                 PH_COUNT(steps));
}

static void build_roof(ph_builder *b)
{
    static const ph_vec2 tiles[] = {{1.7F, 0.14F}, {1.15F, 0.3F}, {0.6F, 0.66F}, {0.12F, 1.2F}};
    static const ph_vec2 eaves[] = {{0, 0}, {1.3F, -0.06F}, {1.8F, 0.1F}, {1.62F, 0.19F}};
    static const ph_vec2 finial[] = {{0.2F, 1.08F}, {0.07F, 1.28F}, {0.19F, 1.42F}, {0, 1.85F}};
    const ph_part gilt = {.color = PH_GOLD, .faceted = true, .sides = 6};
    ph_add_lathe(b, &(ph_part){.faceted = true, .sides = 6}, tiles, PH_COUNT(tiles));
    ph_add_lathe(b, &gilt, eaves, PH_COUNT(eaves));
    ph_add_lathe(b, &gilt, finial, PH_COUNT(finial));
}

static void build_pillar(ph_builder *b)
{
    ph_add_part(
        b, &(ph_part){
               &ph_cylinder, {0, 1, 0}, .scale = {0.2F, 2, 0.2F}, .color = LACQUER, .sides = 8});
}

static void build_light(ph_builder *b)
{
    static const ph_vec2 gem[] = {{0, -0.4F}, {0.32F, 0}, {0, 0.46F}};
    ph_add_lathe(b, &(ph_part){.glowing = true, .faceted = true, .sides = 5}, gem, PH_COUNT(gem));
}

static const ph_mesh base = {build_base}, roof = {build_roof}, light = {build_light};
static const ph_mesh pillar = {build_pillar};

#define PILLAR(x, z)                               \
    {                                              \
        .position = {x, 0.35F, z}, .mesh = &pillar \
    }

/* In the order in which they fall. */
static const ph_prefab pillars[] = {PILLAR(0.58F, 1),  PILLAR(-1.15F, 0), PILLAR(1.15F, 0),
                                    PILLAR(-0.58F, 1), PILLAR(0.58F, -1), PILLAR(-0.58F, -1)};
static const ph_prefab parts[] = {
    {"pillars", PH_CHILDREN(pillars)},
    {"smoke", .position = {0.6F, 2.7F, 0.4F}, .hidden = true},
    {"fire", .position = {0, 2.8F, 0}, .hidden = true},
    {"roof", .position = {0, EAVES_Y, 0}, .mesh = &roof, .color = PH_PRIEST_BLUE},
    {"light", .position = {0, 1.2F, 0}, .mesh = &light, .color = PH_GOLD, .style = PH_NO_SHADOW}};

static const ph_prefab whole_shrine = {.tag = "shrine",
                                       .mesh = &base,
                                       .style = PH_STATIC | PH_NO_SHADOW,
                                       .collider = {PH_CAPSULE, {3, 4.6F, 3}, {0, 1.3F, 0}},
                                       PH_CHILDREN(parts)};

static const ph_sound gong = {.tones = {{PH_BELL, .hertz = 147, .seconds = 0.8F, .volume = 0.5F},
                                        {PH_BELL, .hertz = 208, .seconds = 0.6F, .volume = 0.3F},
                                        {PH_NOISE, .hertz = 700, .seconds = 0.12F}}};

ph_node marks_show_shrine(ph_scene *scene, ph_vec3 where)
{
    ph_node shrine = ph_spawn(scene, &whole_shrine);
    ph_teleport(scene, shrine, marks_on_ground(scene, where));
    ph_run(scene, ph_find(scene, shrine, "light"),
           PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 4)));
    ph_start_emitter(scene, &(ph_emitter){{PH_SMOKE, .velocity = {0.5F, 1.2F, 0}, PH_RGB(0x4A4048),
                                           .size = 0.8F},
                                          ph_find(scene, shrine, "smoke"),
                                          4});
    ph_start_emitter(scene, &(ph_emitter){{PH_GLOW, .velocity = {0, 2, 0}, PH_GOLD, .size = 1.5F,
                                           0.7F, PH_RGB(0xE03010)},
                                          ph_find(scene, shrine, "fire"),
                                          30,
                                          PH_ON_DISC,
                                          {1.2F, 0, 1.2F}});
    if (marks_is_night(scene))
        ph_set_light(scene, shrine,
                     &(ph_light){PH_RGB(0xFFC878), 1.8F, 9, .offset = {0, 3.8F, 1.5F}});
    return shrine;
}

static ph_vec3 heart_of(ph_scene *scene, ph_node shrine)
{
    return ph_add(ph_position(scene, shrine), ph_v3(0, 1.6F, 0));
}

static void show_health(ph_scene *scene, ph_node shrine, float health)
{
    ph_set_color(scene, ph_find(scene, shrine, "light"), ph_color_mix(PH_BAD, PH_GOLD, health));
    ph_node column = ph_first_child(scene, ph_find(scene, shrine, "pillars"));
    for (int i = 0; i < 4; i++, column = ph_next_sibling(scene, column)) {
        float tilt = health <= 0.8F - 0.2F * (float)i ? 85 : 0;
        ph_run(scene, column,
               ph_rotate_to(ph_v3(tilt * pillars[i].position.z, 0, -tilt * pillars[i].position.x),
                            .seconds = 0.7F, .ease = PH_EASE_BOUNCE));
    }
    ph_node top = ph_find(scene, shrine, "roof");
    ph_set_rotation(scene, top, ph_quat_euler(ph_times(ph_v3(14, 0, -24), 1 - health)));
    ph_set_color(scene, top, ph_color_mix(PH_RGB(0x3A3440), PH_PRIEST_BLUE, health));
    ph_set_hidden(scene, ph_find(scene, shrine, "smoke"), health > 0.7F);
    ph_set_hidden(scene, ph_find(scene, shrine, "fire"), health > 0.45F);
}

void marks_show_damage(ph_scene *scene, ph_node shrine, float health)
{
    show_health(scene, shrine, health);
    ph_node top = ph_find(scene, shrine, "roof");
    /* A crowd arriving makes one sound, not hundreds. */
    if (ph_is_busy(scene, top))
        return;
    ph_run(scene, top, ph_jump_to(ph_v3(0, EAVES_Y, 0), .height = 0.35F, .seconds = 0.35F));
    ph_emit(scene, &(ph_burst){PH_FLASH, heart_of(scene, shrine), .color = PH_BAD, .size = 4});
    ph_emit(scene, &(ph_burst){PH_DEBRIS, heart_of(scene, shrine), .color = STONE, .count = 10});
    ph_play_sound(scene, &gong);
}

void marks_show_mending(ph_scene *scene, ph_node shrine, float health)
{
    show_health(scene, shrine, health);
    ph_emit(scene, &(ph_burst){PH_CONFETTI, ph_add(heart_of(scene, shrine), ph_v3(0, 2.5F, 0))});
    ph_play_sound(scene, &ph_sound_chime);
}

void marks_show_ruin(ph_scene *scene, ph_node shrine)
{
    ph_node top = ph_find(scene, shrine, "roof");
    ph_cancel_all(scene, top);
    ph_run(scene, top,
           PH_PARALLEL(ph_jump_to(ph_v3(2.7F, 0.8F, 0.6F), .height = 3, .seconds = 0.9F),
                       ph_rotate_to(ph_v3(10, 40, -38), .seconds = 0.9F)));
    ph_set_hidden(scene, ph_find(scene, shrine, "light"), true);
    ph_emit(scene, &(ph_burst){PH_SMOKE, heart_of(scene, shrine), .color = PH_RGB(0x4A4048),
                               .count = 14, .size = 2, .seconds = 2.5F});
    ph_shake(scene, 1);
    ph_play_sound(scene, &ph_sound_explosion);
}
