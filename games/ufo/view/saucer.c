#include "ufo/view/saucer.h"

enum { RIM_LIGHTS = 8 };

#define GLASS PH_RGB(0x8FE3FF)
#define HULL PH_RGB(0x55607A)
#define LAMP PH_RGB(0xFFF1A8)

/* Outlines of (radius, y), from the bottom up. The last UFO_BANDS + 1 points bear the marking. Each
 * follows its collider, so that what is seen is what is hit. */
static const ph_vec2 saucer_top[] = {{0.5F, 0}, {0.46F, 0.064F}, {0.35F, 0.114F}, {0.21F, 0.145F}};
static const ph_vec2 saucer_belly[] = {{0, -0.16F}, {0.3F, -0.128F}, {0.46F, -0.063F}, {0.5F, 0}};
static const ph_vec2 dome_outline[] = {
    {0.235F, 0.11F}, {0.215F, 0.215F}, {0.135F, 0.31F}, {0, 0.35F}};
static const ph_vec2 balloon_waist[] = {
    {0.4F, -0.3F}, {0.495F, -0.08F}, {0.475F, 0.16F}, {0.34F, 0.37F}};
static const ph_vec2 balloon_neck[] = {{0.1F, -0.53F}, {0.22F, -0.45F}, {0.4F, -0.3F}};
static const ph_vec2 balloon_crown[] = {{0.34F, 0.37F}, {0.17F, 0.47F}, {0, 0.5F}};

static ph_vec3 round_point(ph_vec2 outline, float turns)
{
    float angle = 2 * PH_PI * turns;
    return ph_v3(outline.x * ph_sin(angle), outline.y, outline.x * ph_cos(angle));
}

static void build_saucer(ph_builder *b)
{
    ph_add_lathe(b, &(ph_part){.sides = UFO_SECTORS}, saucer_top, PH_COUNT(saucer_top));
    ph_add_lathe(b, &(ph_part){.color = HULL, .sides = UFO_SECTORS}, saucer_belly,
                 PH_COUNT(saucer_belly));
    for (int i = 0; i < RIM_LIGHTS; i++) {
        ph_vec3 at = round_point(ph_v2(0.475F, 0), (float)i / RIM_LIGHTS);
        ph_add_part(b, &(ph_part){&ph_sphere, at, .scale = {0.085F, 0.075F, 0.085F}, .color = LAMP,
                                  .glowing = true, .sides = 4});
    }
}

static void build_dome(ph_builder *b)
{
    ph_add_lathe(b, &(ph_part){.sides = 12}, dome_outline, PH_COUNT(dome_outline));
}

static void build_balloon(ph_builder *b)
{
    const ph_part skin = {.sides = UFO_SECTORS};
    ph_add_lathe(b, &skin, balloon_neck, PH_COUNT(balloon_neck));
    ph_add_lathe(b, &skin, balloon_waist, PH_COUNT(balloon_waist));
    ph_add_lathe(b, &skin, balloon_crown, PH_COUNT(balloon_crown));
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
    const ph_vec2 *outline;
} pattern;

static void build_marking(ph_builder *b)
{
    const pattern *p = ph_builder_user(b);
    /* Just clear of the body, however its facets fall. */
    const ph_part part = {.scale = {1.025F, 1.06F, 1.025F}};
    for (int band = 0; band < UFO_BANDS; band++) {
        for (int sector = 0; sector < UFO_SECTORS; sector++) {
            if (!ufo_marks_cell(p->marking, sector, band))
                continue;
            float from = (float)sector / UFO_SECTORS;
            float to = (float)(sector + 1) / UFO_SECTORS;
            const ph_vec3 corners[] = {
                round_point(p->outline[band], from), round_point(p->outline[band], to),
                round_point(p->outline[band + 1], to), round_point(p->outline[band + 1], from)};
            ph_add_face(b, &part, corners, PH_COUNT(corners));
        }
    }
}

#define MARKING(marking, outline) [marking] = {build_marking, &(const pattern){marking, outline}}
#define MARKINGS(outline)                                                                         \
    {                                                                                             \
        MARKING(UFO_RING, outline), MARKING(UFO_SPOKES, outline), MARKING(UFO_SPOTS, outline),    \
            MARKING(UFO_CHECKS, outline), MARKING(UFO_CROSS, outline), MARKING(UFO_HALF, outline) \
    }

static const ph_mesh saucer_markings[UFO_MARKINGS] = MARKINGS(saucer_top);
static const ph_mesh balloon_markings[UFO_MARKINGS] = MARKINGS(balloon_waist);
static const ph_mesh saucer_mesh = {build_saucer};
static const ph_mesh dome_mesh = {build_dome};
static const ph_mesh balloon_mesh = {build_balloon};
static const ph_mesh basket_mesh = {build_basket};

static const ph_prefab saucer_parts[] = {
    {.name = "marking", .style = PH_NO_SHADOW},
    {.name = "dome",
     .layer = UFO_DISC_LAYER,
     .mesh = &dome_mesh,
     .color = GLASS,
     .style = PH_NO_SHADOW,
     .collider = {PH_SPHERE, {0.48F, 0.48F, 0.48F}, {0, 0.115F, 0}}}};

const ph_prefab ufo_saucer = {.tag = "disc",
                              .layer = UFO_DISC_LAYER,
                              .mesh = &saucer_mesh,
                              .collider = {PH_ELLIPSOID, {1.03F, 0.34F, 1.03F}},
                              PH_CHILDREN(saucer_parts)};

static const ph_prefab balloon_parts[] = {
    {.name = "marking", .style = PH_NO_SHADOW},
    {.name = "basket",
     .layer = UFO_DISC_LAYER,
     .mesh = &basket_mesh,
     .color = PH_RGB(0x9A6A3C),
     .style = PH_NO_SHADOW,
     .collider = {PH_ELLIPSOID, {0.28F, 0.34F, 0.28F}, {0, -0.66F, 0}}}};

static const ph_prefab balloon = {.tag = "disc",
                                  .layer = UFO_DISC_LAYER,
                                  .mesh = &balloon_mesh,
                                  .collider = {PH_SPHERE},
                                  PH_CHILDREN(balloon_parts)};

const ph_prefab *ufo_prefab_of(const ufo_disc *disc)
{
    return ufo_is_decoy(disc) ? &balloon : &ufo_saucer;
}

ph_color ufo_marking_color(ph_color body)
{
    bool light = ph_dot(ph_color_rgb(body), ph_v3(0.3F, 0.59F, 0.11F)) > 0.62F;
    return light ? PH_RGB(0x27324A) : PH_RGB(0xFFFBEF);
}

void ufo_dress(ph_scene *scene, ph_node node, const ufo_disc *disc, float size)
{
    ph_set_scale(scene, node, ph_v3(size, size, size));
    ph_set_color(scene, node, disc->color);
    if (disc->marking == UFO_PLAIN)
        return;
    ph_node marking = ph_find(scene, node, "marking");
    ph_set_mesh(scene, marking,
                &(ufo_is_decoy(disc) ? balloon_markings : saucer_markings)[disc->marking]);
    ph_set_color(scene, marking, ufo_marking_color(disc->color));
}

ph_node ufo_spawn_likeness(ph_scene *scene, const ufo_disc *disc, float size)
{
    ph_node node = ph_spawn(scene, ufo_prefab_of(disc));
    ufo_dress(scene, node, disc, size);
    ph_set_collider(scene, node, (ph_collider){0});
    for (ph_node part = ph_first_child(scene, node); ph_exists(scene, part);
         part = ph_next_sibling(scene, part))
        ph_set_collider(scene, part, (ph_collider){0});
    return node;
}

ph_quat ufo_saucer_pose(const ufo_disc *disc, ph_vec3 to_player, ph_vec3 velocity, float seconds)
{
    bool decoy = ufo_is_decoy(disc);
    ph_vec3 towards = ph_normalize(to_player);
    /* Seen from below, a disc tips further, so that it is never edge on. */
    float tip = decoy ? 0 : 0.5F - towards.y;
    float bank = velocity.x / (fabsf(velocity.x) + 10) * (decoy ? 0.25F : 0.45F);
    ph_vec3 up = ph_normalize(ph_v3(towards.x * tip + bank, 1, towards.z * tip));
    float w = sqrtf((1 + up.y) / 2);
    ph_quat lean = {up.z / (2 * w), 0, -up.x / (2 * w), w};
    return ph_quat_mul(lean, ph_quat_about(ph_v3(0, 1, 0), seconds * (decoy ? 50.0F : 230.0F)));
}
