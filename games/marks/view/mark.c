/* The meshes, animations and sounds of marks and strikes. */
#include "marks/view/mark.h"

#include "marks/view/meadow.h"

#include <playhouse/playhouse.h>

enum { PIPS = 12, FLAT = PH_DRAPED | PH_UNLIT | PH_NO_SHADOW };

#define BLAZE PH_RGB(0xFFF3C4)
#define FALL_SECONDS 0.3F

static void add_disc(ph_builder *b, float height)
{
    ph_add_ring(b, &(ph_part){.position = {0, height, 0}, .sides = 24}, 0, 1, 360);
}

static void build_floor(ph_builder *b) { add_disc(b, 0.05F); }
static void build_fill(ph_builder *b)
{
    ph_add_ring(b, &(ph_part){.position = {0, 0.07F, 0}}, 0.9F, 1, 360);
}

static void build_sight(ph_builder *b)
{
    const float y = 0.1F;
    ph_add_ring(b, &(ph_part){.position = {0, y, 0}}, 0.92F, 1, 360);
    ph_add_ring(b, &(ph_part){.position = {0, y, 0}, .sides = 12}, 0, 0.07F, 360);
    for (int i = 0; i < 4; i++)
        ph_add_face(b, &(ph_part){.rotation = {0, 90 * (float)i, 0}},
                    (ph_vec3[]){{0, y, 0.17F}, {-0.08F, y, 0.46F}, {0.08F, y, 0.46F}}, 3);
}

static void build_pip(ph_builder *b)
{
    ph_add_ring(b, &(ph_part){.position = {0, 0.1F, 0}}, 0.7F, 0.86F, 360.0F / PIPS - 6);
}

static void build_streak(ph_builder *b)
{
    static const ph_vec2 comet[] = {{0, -0.3F}, {0.36F, 0}, {0.46F, 0.5F}, {0.24F, 2.6F}, {0, 8}};
    ph_add_lathe(b, &(ph_part){.sides = 8}, comet, PH_COUNT(comet));
}

static void build_pillar(ph_builder *b)
{
    static const ph_vec2 column[] = {{1, -0.5F}, {0.5F, 0.8F}, {0.32F, 3.5F}, {0, 20}};
    ph_add_lathe(b, &(ph_part){.sides = 12}, column, PH_COUNT(column));
}

static const ph_mesh floor_disc = {build_floor}, fill_disc = {build_fill}, sight = {build_sight};
static const ph_mesh pip = {build_pip}, streak = {build_streak}, pillar = {build_pillar};

#define PIP(hour)                                                                                \
    {                                                                                            \
        "pip", .rotation = {0, -3 - 30 * (hour), 0}, .mesh = &pip, .color = BLAZE, .style = FLAT \
    }

static const ph_prefab clock_face[PIPS] = {PIP(0), PIP(1), PIP(2), PIP(3), PIP(4),  PIP(5),
                                           PIP(6), PIP(7), PIP(8), PIP(9), PIP(10), PIP(11)};
static const ph_prefab mark_parts[] = {
    {"fill", .scale = {0.05F, 1, 0.05F}, .mesh = &fill_disc, .color = 0xFFF3C4C0, .style = FLAT},
    {"clock", PH_CHILDREN(clock_face)},
    {.mesh = &sight, .color = PH_GOLD, .style = FLAT}};

const ph_prefab marks_mark = {.tag = "mark",
                              .layer = PH_LAYER_IGNORED,
                              .collider = {PH_PLANE, {2, 0, 2}},
                              PH_CHILDREN(mark_parts)};
const ph_prefab marks_preview = {
    .layer = PH_LAYER_IGNORED, .mesh = &sight, .style = FLAT, .hidden = true};

static const ph_prefab bolt = {
    .mesh = &streak, .color = BLAZE, .style = PH_UNLIT | PH_NO_SHADOW, .hidden = true};
/* It shows where a mark lies when a crowd is standing on it. */
static const ph_prefab beacon = {.scale = {0.5F, 0.1F, 0.5F},
                                 .mesh = &streak,
                                 .color = 0xCFEBFFD0,
                                 .style = PH_UNLIT | PH_NO_SHADOW};
static const ph_prefab blast = {
    .mesh = &pillar, .color = 0xFFF3C4E0, .style = PH_UNLIT | PH_NO_SHADOW};
static const ph_prefab scorch = {.mesh = &floor_disc, .color = 0x4A301058, .style = FLAT};

static ph_color paint_pool(float u, float v)
{
    return ph_color_fade(PH_RGB(0xF0E090),
                         0.5F *
                             ph_smoothstep(0.5F, 0.05F, ph_length(ph_v3(u - 0.5F, 0, v - 0.5F))));
}

static const ph_prefab pool_of_light = {.mesh = &ph_plane,
                                        .texture = &(const ph_texture){paint_pool, 64},
                                        .style = PH_UNLIT | PH_NO_SHADOW};

static const ph_sound placing = {
    .tones = {{PH_TRIANGLE, .hertz = 420, .end_hertz = 700, .seconds = 0.09F},
              {PH_BELL, .hertz = 1050, .seconds = 0.3F, .delay = 0.05F, .volume = 0.3F}}};
static const ph_sound fading = {
    .tones = {{PH_SINE, .hertz = 700, .end_hertz = 350, .seconds = 0.18F, .volume = 0.3F}}};
static const ph_sound falling = {
    .tones = {{PH_SINE, .hertz = 2200, .end_hertz = 500, .seconds = FALL_SECONDS + 0.05F,
               .attack = 0.2F, .volume = 0.16F}}};
static const ph_sound thunder = {
    .tones = {{PH_SINE, .hertz = 130, .end_hertz = 34, .seconds = 0.6F, .volume = 0.85F},
              {PH_NOISE, .hertz = 4200, .end_hertz = 900, .seconds = 0.13F, .volume = 0.5F},
              {PH_NOISE, .hertz = 900, .end_hertz = 90, .seconds = 0.9F, .volume = 0.5F}}};

static void open_props(ph_scene *scene, void *self)
{
    *(ph_factory **)self = ph_factory_create(scene, &(ph_factory_desc){.prefab = &bolt});
}

/* A short-lived effect, which removes itself. */
static ph_node take_prop(ph_scene *scene, const ph_prefab *prefab, ph_vec3 position)
{
    static const ph_service props = {sizeof(ph_factory *), open_props};
    return ph_take_as(*(ph_factory **)ph_service_of(scene, &props), prefab, position);
}

void marks_show_mark(ph_scene *scene, ph_node mark, float radius, float seconds)
{
    ph_set_scale(scene, mark, ph_v3(radius * 0.7F, 1, radius * 0.7F));
    ph_run(scene, mark,
           ph_scale_to(ph_v3(radius, 1, radius), .seconds = 0.18F, .ease = PH_EASE_BACK));
    ph_run(scene, ph_find(scene, mark, "fill"), ph_scale_to(ph_v3(1, 1, 1), .seconds = seconds));
    ph_node hour = ph_first_child(scene, ph_find(scene, mark, "clock"));
    for (int i = 0; i < PIPS; i++, hour = ph_next_sibling(scene, hour))
        ph_run(scene, hour,
               PH_SEQUENCE(ph_delay(seconds * (float)i / PIPS),
                           ph_tint_to(ph_color_fade(BLAZE, 0), .seconds = seconds / PIPS)));
    ph_play_sound(scene, &placing);
}

static void reveal(ph_scene *scene, ph_node node, void *user)
{
    (void)user;
    ph_set_hidden(scene, node, false);
    ph_play_sound(scene, &falling);
}

static void add_prop(ph_scene *scene, ph_node parent, const ph_prefab *prefab, ph_vec3 at,
                     ph_action action)
{
    ph_node prop = ph_spawn_in(scene, parent, prefab);
    ph_teleport(scene, prop, at);
    ph_run(scene, prop, action);
}

void marks_show_bolt(ph_scene *scene, ph_node mark, float radius, float seconds, bool pulls)
{
    ph_vec3 point = marks_body_place(scene, ph_position(scene, mark));
    float fall = ph_min(seconds, FALL_SECONDS);
    add_prop(scene, mark, &beacon, point,
             ph_scale_to(ph_v3(0.3F, 0.6F, 0.3F), .seconds = fall, .ease = PH_EASE_OUT));
    add_prop(scene, mark, &bolt, ph_add(point, ph_v3(0, 20, 0)),
             PH_SEQUENCE(ph_delay(seconds - fall), ph_call(reveal, NULL),
                         ph_move_to(point, .seconds = fall)));
    float reach = pulls ? 1.5F * radius : radius;
    ph_start_emitter(
        scene,
        &(ph_emitter){
            {PH_GLOW, point, {0, 1.5F, 0}, pulls ? PH_RGB(0xB080FF) : PH_GOLD, .size = 0.35F, 0.6F},
            mark,
            40,
            PH_ON_RING,
            {reach, 0, reach},
            pulls ? 300 : 0});
    if (!marks_is_night(scene))
        return;
    float range = MARKS_LIGHT_RANGE * radius;
    if (marks_has_lamps(scene))
        ph_set_light(scene, mark, &(ph_light){BLAZE, 2.4F, 1.5F * range, .offset.y = point.y + 3});
    else
        add_prop(scene, mark, &pool_of_light, ph_add(point, ph_v3(0, 0.3F, 0)),
                 ph_scale_to(ph_v3(2 * range, 1, 2 * range), .seconds = 0.2F));
}

void marks_draw_rim(ph_scene *scene, ph_ui *ui, ph_vec3 center, float radius, float passed)
{
    enum { SIDES = 36 };
    ph_vec3 rim[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        float angle = 2 * PH_PI * (float)i / SIDES;
        rim[i] = ph_add(center, ph_v3(radius * ph_sin(angle), 0, -radius * ph_cos(angle)));
    }
    /* Thinner where the mark is small on the screen, or it would hide those who stand on it. */
    float on_screen = radius * ph_camera_zoom(ph_scene_camera(scene), ph_ui_size(ui), center);
    float pen = ph_clamp(on_screen / 75, 0.6F, 1);
    marks_paint_path(scene, ui, rim, SIDES + 1, 13 * pen, 0xFF902040);
    marks_paint_path(scene, ui, rim, SIDES + 1, 7.5F * pen, 0x8A3410FF);
    marks_paint_path(scene, ui, rim, SIDES + 1, 4 * pen, 0xFFB030FF);
    marks_paint_path(scene, ui, rim, 1 + (int)(passed * SIDES), 4 * pen, PH_WHITE);
}

void marks_show_fire(ph_scene *scene, ph_node fire, float radius)
{
    ph_vec3 ground = marks_body_place(scene, ph_position(scene, fire));
    ph_start_emitter(
        scene,
        &(ph_emitter){{PH_GLOW, ground, {0, 2, 0}, PH_GOLD, .size = 0.8F, 0.6F, PH_RGB(0xE03010)},
                      fire,
                      30,
                      PH_ON_DISC,
                      {radius, 0, radius}});
    ph_spawn_in(
        scene, fire,
        &(ph_prefab){
            .scale = {radius, 1, radius}, .mesh = &floor_disc, .color = 0xC03810A0, .style = FLAT});
}

void marks_show_lightning(ph_scene *scene, ph_vec3 from, ph_vec3 to)
{
    static const ph_prefab invisible = {"spark"};
    ph_node spark = take_prop(scene, &invisible, ph_add(from, ph_v3(0, 1, 0)));
    ph_start_trail(scene, &(ph_trail){spark, PH_WHITE, PH_CALM, 0.35F, 0.45F});
    ph_run(scene, spark,
           PH_SEQUENCE(
               ph_move_to(ph_add(ph_mix(from, to, 0.4F), ph_v3(0.5F, 2.2F, 0)), .seconds = 0.04F),
               ph_move_to(ph_add(ph_mix(from, to, 0.6F), ph_v3(-0.4F, 0.8F, 0)), .seconds = 0.04F),
               ph_move_to(ph_add(to, ph_v3(0, 1, 0)), .seconds = 0.04F), ph_delay(0.4F),
               ph_remove_self()));
}

/* At most three flashes a second, however fast the strikes come. */
static bool may_flash(ph_scene *scene)
{
    static const ph_service service = {sizeof(ph_time)};
    ph_time *next = ph_service_of(scene, &service);
    if (ph_scene_time(scene) < *next)
        return false;
    *next = ph_scene_time(scene) + ph_time_from(0.35);
    return true;
}

static void raise_pillar(ph_scene *scene, ph_vec3 point, float radius, ph_color color)
{
    ph_node column = take_prop(scene, &blast, point);
    ph_set_scale(scene, column, ph_v3(radius, 1, radius));
    ph_run(scene, column,
           PH_SEQUENCE(PH_PARALLEL(ph_scale_to(ph_v3(0.1F, 1.3F, 0.1F), .seconds = 0.3F,
                                               .ease = PH_EASE_IN),
                                   ph_tint_to(ph_color_fade(color, 0.3F), .seconds = 0.3F)),
                       ph_remove_self()));
}

void marks_show_blow(ph_scene *scene, ph_vec3 point, float radius)
{
    ph_vec3 above = ph_add(point, ph_v3(0, 0.5F, 0));
    raise_pillar(scene, point, 0.5F, PH_CALM);
    ph_emit(scene, &(ph_burst){PH_RIPPLE, above, .color = PH_CALM, .size = radius * 2.4F,
                               .seconds = 0.35F});
    ph_emit(scene, &(ph_burst){PH_SPARKS, above, {0, 4, 0}, PH_CALM, .count = 12, .speed = 8});
    ph_play_voice(scene, &thunder, (ph_voice){7, ph_clamp(point.x / 25, -1, 1), 0.4F});
}

void marks_show_strike(ph_scene *scene, ph_vec3 point, float radius)
{
    bool flashes = may_flash(scene);
    raise_pillar(scene, point, flashes ? radius * 0.8F : 0.5F, PH_GOLD);
    ph_node burn = take_prop(scene, &scorch, point);
    ph_set_scale(scene, burn, ph_v3(radius * 0.7F, 0.6F, radius * 0.7F));
    ph_run(
        scene, burn,
        PH_SEQUENCE(ph_tint_to(ph_color_fade(scorch.color, 0), .seconds = 1.5F), ph_remove_self()));

    ph_vec3 above = ph_add(point, ph_v3(0, 0.6F, 0));
    if (flashes)
        ph_emit(scene, &(ph_burst){PH_FLASH, above, .color = PH_GOLD, .size = radius * 2.2F});
    ph_emit(scene,
            &(ph_burst){PH_RIPPLE, above, .color = BLAZE, .size = radius * 2.8F, .seconds = 0.45F});
    ph_emit(scene, &(ph_burst){PH_SPARKS, above, {0, 5, 0}, PH_GOLD, .count = 22, .speed = 13});
    bool wet = marks_is_wet(scene, point);
    ph_emit(scene, &(ph_burst){wet ? PH_SPLASH : PH_DEBRIS,
                               above,
                               {0, 6, 0},
                               wet ? 0 : PH_RGB(0x7A5A3A),
                               .count = 18,
                               .speed = 6});
    ph_emit(scene, &(ph_burst){PH_SMOKE, above, .color = PH_RGB(0xE8DCC4), .count = 5,
                               .speed = radius, .size = radius * 0.5F, .seconds = 0.8F});
    ph_play_voice(scene, &thunder, (ph_voice){.pan = ph_clamp(point.x / 25, -1, 1)});
}

void marks_show_fading(ph_scene *scene, ph_vec3 point, float radius)
{
    ph_vec3 above = ph_add(point, ph_v3(0, 0.3F, 0));
    ph_emit(scene,
            &(ph_burst){PH_RIPPLE, above, .color = BLAZE, .size = radius * 2.6F, .seconds = 0.4F});
    ph_emit(scene, &(ph_burst){PH_SPARKS, above, {0, 3, 0}, PH_GOLD, .count = 12, .speed = 4});
    ph_play_sound(scene, &fading);
}
