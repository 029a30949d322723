/* The meshes, colliders and pose of saucers and balloons. */
#include "ufo/view/saucer.h"

#include "ufo/view/outlines.h"

#include <playhouse/action.h>

enum { RIM_LIGHTS = 8 };

#define LAMP PH_RGB(0xFFF1A8)
#define EDGE PH_RGB(0x232C44)

/* Outlines of (radius, y), from the bottom up. Each follows its collider, so that what is seen is
 * what is hit. */
static const ph_vec2 saucer_top[] = {{0.49F, 0.005F}, {0.42F, 0.075F}, {0.22F, 0.14F}};
static const ph_vec2 balloon_skin[] = {{0.1F, -0.53F},  {0.22F, -0.44F}, {0.39F, -0.28F},
                                       {0.48F, -0.06F}, {0.46F, 0.17F},  {0.33F, 0.36F},
                                       {0.17F, 0.455F}, {0, 0.48F}};

/* An outline from the top down makes a shell of which only the far, inner side is seen. That draws
 * a dark edge around a body, so it stands out against any sky. It is also a saucer's underside. */
static const ph_vec2 saucer_edge[] = {
    {0.4F, 0.115F}, {0.518F, 0.01F}, {0.47F, -0.085F}, {0, -0.175F}};
static const ph_vec2 balloon_edge[] = {{0, 0.5F},         {0.18F, 0.475F}, {0.345F, 0.375F},
                                       {0.48F, 0.18F},    {0.5F, -0.065F}, {0.41F, -0.29F},
                                       {0.235F, -0.455F}, {0.11F, -0.55F}};

/* The edges of the bands of a marking, just clear of the body. */
static const ph_vec2 saucer_bands[UFO_BANDS + 1] = {
    {0.425F, 0.084F}, {0.375F, 0.1F}, {0.315F, 0.12F}, {0.265F, 0.136F}};
static const ph_vec2 balloon_bands[UFO_BANDS + 1] = {
    {0.398F, -0.283F}, {0.489F, -0.06F}, {0.469F, 0.173F}, {0.337F, 0.366F}};

static ph_vec3 round_point(ph_vec2 outline, float turns)
{
    float angle = 2 * PH_PI * turns;
    return ph_v3(outline.x * ph_sin(angle), outline.y, outline.x * ph_cos(angle));
}

/* Hundreds may fly at once, so only a close-up gets more sides than a marking has. */
static int sides_for(const ph_builder *b) { return ph_builder_detail(b) > 0.6F ? 48 : UFO_SECTORS; }

#define LATHE(builder, outline, ...)                                                     \
    ph_add_lathe(builder, &(ph_part){.sides = sides_for(builder), __VA_ARGS__}, outline, \
                 PH_COUNT(outline))

static void build_saucer(ph_builder *b)
{
    LATHE(b, saucer_top);
    LATHE(b, saucer_edge, .color = EDGE, .glowing = true);
}

/* Flat and glowing, and facing +z until it is turned. */
static void add_oval(ph_builder *b, ph_vec3 at, ph_vec3 turn, ph_vec2 size, ph_color color)
{
    enum { MOST_CORNERS = 48 };
    ph_vec3 corners[MOST_CORNERS];
    int count = (int)ph_clamp(1.2F * sqrtf(size.x) * (float)sides_for(b), 6, MOST_CORNERS);
    for (int i = 0; i < count; i++) {
        float angle = 2 * PH_PI * (float)i / (float)count;
        corners[i] = ph_v3(size.x / 2 * ph_cos(angle), size.y / 2 * ph_sin(angle), 0);
    }
    ph_add_face(b, &(ph_part){NULL, at, turn, .color = color, .glowing = true}, corners, count);
}

/* A saucer always faces the player, so flat shapes serve for the glass and the pilot. */
static void build_dome(ph_builder *b)
{
    static const ph_vec3 head[] = {{0, -0.118F},      {0.045F, -0.104F}, {0.112F, -0.03F},
                                   {0.13F, 0.02F},    {0.108F, 0.072F},  {0.045F, 0.104F},
                                   {-0.045F, 0.104F}, {-0.108F, 0.072F}, {-0.13F, 0.02F},
                                   {-0.112F, -0.03F}, {-0.045F, -0.104F}};
    static const ph_vec3 eye[] = {{0.018F, -0.04F}, {0.062F, -0.033F}, {0.092F, 0},
                                  {0.096F, 0.036F}, {0.055F, 0.031F},  {0.025F, 0.002F}};
    const ph_vec3 tilt = {-27, 0, 0};
    add_oval(b, ph_v3(0, 0.126F, -0.02F), tilt, ph_v2(0.52F, 0.52F), EDGE);
    add_oval(b, ph_v3(0, 0.135F, 0), tilt, ph_v2(0.47F, 0.47F), UFO_GLASS);
    add_oval(b, ph_v3(0, 0.142F, 0), ph_v3(-90, 0, 0), ph_v2(0.47F, 0.47F), UFO_GLASS);
    ph_add_face(b, &(ph_part){NULL, {0, 0.236F, 0.03F}, tilt, .color = UFO_PILOT, .glowing = true},
                head, PH_COUNT(head));
    for (int side = -1; side <= 1; side += 2)
        ph_add_face(
            b,
            &(ph_part){NULL, {0, 0.246F, 0.05F}, tilt, {(float)side, 1, 1}, EDGE, .glowing = true},
            eye, PH_COUNT(eye));
}

static void build_balloon(ph_builder *b)
{
    LATHE(b, balloon_skin);
    LATHE(b, balloon_edge, .color = EDGE, .glowing = true);
}

static void build_basket(ph_builder *b)
{
    static const ph_vec2 basket[] = {{0, -0.8F}, {0.1F, -0.8F}, {0.13F, -0.64F}, {0, -0.64F}};
    ph_add_lathe(b, &(ph_part){.faceted = true, .sides = 6}, basket, PH_COUNT(basket));
    for (int i = 0; i < 3; i++) {
        const ph_vec3 rope[] = {round_point(ph_v2(0.11F, -0.65F), (float)i / 3),
                                round_point(ph_v2(0.15F, -0.48F), (float)i / 3)};
        ph_add_tube(b, &(ph_part){.sides = 3}, rope, PH_COUNT(rope), 0.014F, 0.014F);
    }
}

bool ufo_marks_cell(ufo_marking marking, int sector, int band)
{
    switch (marking) {
    case UFO_RING:
        return band == 1;
    case UFO_SPOKES:
        return sector % 2 == 0;
    case UFO_SPOTS:
        return band == 1 && sector % 2 == 0;
    case UFO_CHECKS:
        return (sector / 2 + band) % 2 == 0;
    case UFO_CROSS:
        return sector % 4 == 0;
    case UFO_HALF:
        return sector / 4 % 2 == 0;
    default:
        return false;
    }
}

typedef struct pattern {
    ufo_marking marking;
    const ph_vec2 *bands;
} pattern;

static void build_marking(ph_builder *b)
{
    const pattern *p = ph_builder_user(b);
    for (int cell = 0; cell < UFO_BANDS * UFO_SECTORS; cell++) {
        int band = cell / UFO_SECTORS;
        int sector = cell % UFO_SECTORS;
        if (!ufo_marks_cell(p->marking, sector, band))
            continue;
        float from = (float)sector / UFO_SECTORS;
        float to = (float)(sector + 1) / UFO_SECTORS;
        const ph_vec3 corners[] = {
            round_point(p->bands[band], from), round_point(p->bands[band], to),
            round_point(p->bands[band + 1], to), round_point(p->bands[band + 1], from)};
        ph_add_face(b, &(ph_part){.scale = {1.015F, 1, 1.015F}}, corners, PH_COUNT(corners));
    }
    for (int i = 0; i < RIM_LIGHTS && p->bands == saucer_bands; i++) {
        float turns = (float)i / RIM_LIGHTS;
        add_oval(b, round_point(ph_v2(0.495F, -0.026F), turns), ph_v3(-12, 360 * turns, 0),
                 ph_v2(0.085F, 0.06F), LAMP);
    }
}

#define MARKING(marking, bands) [marking] = {build_marking, &(const pattern){marking, bands}}
#define MARKINGS(bands)                                                                       \
    {                                                                                         \
        MARKING(UFO_PLAIN, bands), MARKING(UFO_RING, bands), MARKING(UFO_SPOKES, bands),      \
            MARKING(UFO_SPOTS, bands), MARKING(UFO_CHECKS, bands), MARKING(UFO_CROSS, bands), \
            MARKING(UFO_HALF, bands)                                                          \
    }

static const ph_mesh saucer_markings[UFO_MARKINGS] = MARKINGS(saucer_bands);
static const ph_mesh balloon_markings[UFO_MARKINGS] = MARKINGS(balloon_bands);
const ph_mesh ufo_hull = {build_saucer};
const ph_mesh ufo_dome = {build_dome};
static const ph_mesh balloon_mesh = {build_balloon};
static const ph_mesh basket_mesh = {build_basket};

static const ph_prefab saucer_parts[] = {
    {.name = "marking", .style = PH_NO_SHADOW},
    {.name = "dome",
     .layer = UFO_DISC_LAYER,
     .mesh = &ufo_dome,
     .style = PH_NO_SHADOW,
     .collider = {PH_SPHERE, {0.52F, 0.52F, 0.52F}, {0, 0.13F, 0}}}};

const ph_prefab ufo_saucer = {.name = "hull",
                              .tag = "disc",
                              .layer = UFO_DISC_LAYER,
                              .mesh = &ufo_hull,
                              .collider = {PH_ELLIPSOID, {1.05F, 0.36F, 1.05F}},
                              PH_CHILDREN(saucer_parts)};

static const ph_prefab balloon_parts[] = {
    {.name = "marking", .style = PH_NO_SHADOW},
    {.name = "basket",
     .layer = UFO_DECOY_LAYER,
     .mesh = &basket_mesh,
     .color = UFO_WICKER,
     .style = PH_NO_SHADOW,
     .collider = {PH_ELLIPSOID, {0.28F, 0.34F, 0.28F}, {0, -0.66F, 0}}}};

const ph_prefab ufo_balloon = {.name = "hull",
                               .tag = "disc",
                               .layer = UFO_DECOY_LAYER,
                               .mesh = &balloon_mesh,
                               .collider = {PH_SPHERE},
                               PH_CHILDREN(balloon_parts)};

ph_color ufo_marking_color(ph_color body)
{
    bool light = ph_dot(ph_color_rgb(body), ph_v3(0.3F, 0.59F, 0.11F)) > 0.62F;
    return light ? ph_color_mix(body, PH_RGB(0x27324A), 0.7F) : PH_RGB(0xFFFBEF);
}

static void add_outline(ph_scene *scene, ph_node node, const ufo_disc *disc)
{
    static const ph_prefab shield = {.tag = "shield",
                                     .layer = UFO_DISC_LAYER,
                                     .position = {0.24F, 0.04F, 0},
                                     .scale = {0.84F, 0.96F, 1.24F},
                                     .mesh = &ph_sphere,
                                     .color = 0x6FE8FF70,
                                     .style = PH_UNLIT | PH_NO_SHADOW,
                                     .collider = {PH_ELLIPSOID}};
    bool whole = ufo_outline_is_whole(disc);
    for (ph_node part = ph_first_child(scene, node); whole && ph_exists(scene, part);
         part = ph_next_sibling(scene, part))
        ph_set_hidden(scene, part, true);
    if (whole)
        ph_set_mesh(scene, node, NULL);
    /* A shield has its own collider, and a mothership is hit only at its weak points. */
    if (disc->behaviour == UFO_MOTHERSHIP)
        ph_set_collider(scene, node, (ph_collider){0});
    else if (whole)
        ph_set_collider(scene, node, (ph_collider){PH_SPHERE, {1.05F, 1.05F, 1.05F}});
    bool solid = !whole && disc->behaviour != UFO_SHIELDED;
    ph_spawn_in(scene, node,
                &(ph_prefab){.name = "outline",
                             .tag = "disc",
                             .layer = UFO_DISC_LAYER,
                             .mesh = ufo_outline_of(disc),
                             .color = disc->color,
                             .style = PH_NO_SHADOW,
                             .collider = {solid ? PH_MESH : PH_NO_SHAPE},
                             .children = &shield,
                             .child_count = disc->behaviour == UFO_SHIELDED});
}

void ufo_light_disc(ph_scene *scene, ph_node node, const ufo_disc *disc)
{
    ph_color glow = ph_color_mix(PH_BLACK, disc->color, 0.6F);
    ph_set_emission(scene, node, glow);
    ph_set_emission(scene, ph_find(scene, node, "outline"), ph_color_mix(PH_BLACK, glow, 0.35F));
}

static void remove_colliders(ph_scene *scene, ph_node node)
{
    ph_set_collider(scene, node, (ph_collider){0});
    for (ph_node part = ph_first_child(scene, node); ph_exists(scene, part);
         part = ph_next_sibling(scene, part)) {
        ph_set_collider(scene, part, (ph_collider){0});
        ph_set_collider(scene, ph_first_child(scene, part), (ph_collider){0});
    }
}

void ufo_style_disc(ph_scene *scene, ph_node node, const ufo_disc *disc)
{
    ph_set_color(scene, node, disc->color);
    if (disc->behaviour && !ufo_is_decoy(disc))
        add_outline(scene, node, disc);
    ph_node marking = ph_find(scene, node, "marking");
    ph_set_mesh(scene, marking,
                &(ufo_is_decoy(disc) ? balloon_markings : saucer_markings)[disc->marking]);
    ph_set_color(scene, marking, ufo_marking_color(disc->color));
    ph_run(scene, marking,
           PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = ufo_is_decoy(disc) ? 8 : 2.4F)));
}

ph_node ufo_spawn_prop(ph_scene *scene, const ufo_disc *disc, float size)
{
    ph_node node = ph_spawn(scene, ufo_is_decoy(disc) ? &ufo_balloon : &ufo_saucer);
    ufo_style_disc(scene, node, disc);
    ph_set_scale(scene, node, ph_v3(size, size, size));
    remove_colliders(scene, node);
    return node;
}

ph_quat ufo_saucer_pose(const ufo_disc *disc, ph_vec3 to_player, ph_vec3 velocity)
{
    bool decoy = ufo_is_decoy(disc);
    if (disc->behaviour == UFO_MOTHERSHIP)
        to_player = ph_v3(velocity.x / 2, to_player.y - 0.12F * fabsf(to_player.z), to_player.z);
    if (ufo_outline_is_whole(disc))
        return ph_quat_facing(to_player);
    ph_vec3 towards = ph_normalize(to_player);
    /* Seen from below, a disc tips further, so that it is never edge on. */
    float tip = decoy ? 0 : 0.5F - towards.y;
    float bank = velocity.x / (fabsf(velocity.x) + 10) * (decoy ? 0.25F : 0.45F);
    ph_vec3 up = ph_normalize(ph_v3(towards.x * tip + bank, 1, towards.z * tip));
    float w = sqrtf((1 + up.y) / 2);
    ph_quat lean = {up.z / (2 * w), 0, -up.x / (2 * w), w};
    float yaw_cosine = ph_clamp(ph_normalize(ph_v3(towards.x, 0, towards.z)).z, -1, 1);
    ph_quat yaw = {0, copysignf(sqrtf((1 - yaw_cosine) / 2), towards.x), 0,
                   sqrtf((1 + yaw_cosine) / 2)};
    return ph_quat_mul(lean, yaw);
}
