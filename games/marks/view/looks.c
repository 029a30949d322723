/* Builds each enemy from the kit's devil, with what it wears and carries. */
#include "marks/view/looks.h"

#include "marks/view/parts.h"

#include <playhouse/playhouse.h>

#define IRON 0x4B5263FF
#define STEEL 0xC8D0DCFF
#define BONE 0xFFEBC8FF
#define WOOD 0x8A5A36FF
#define EARTH 0x7A5230FF
#define WING 0x7A2E48FF
#define GILT 0xFFC54DFF
#define DEVIL                       \
    {                               \
        &ph_devil_mesh, .sides = 64 \
    }

static const ph_part bat[] = {
    {&ph_cone, {0.2F, 1.82F, 0.1F}, {0, 0, -18}, {0.3F, 0.55F, 0.18F}, .sides = 4},
    {&ph_sphere, {0.14F, 1.54F, 0.37F}, {0}, {0.2F, 0.22F, 0.12F}, 0xFFFBD0FF, true, .sides = 6},
    {&ph_cube, {0.13F, 1.54F, 0.43F}, {0}, {0.07F, 0.12F, 0.03F}, WING},
    {&ph_cone, {0.08F, 1.28F, 0.38F}, {180, 0, 0}, {0.08F, 0.18F, 0.08F}, BONE, .sides = 3},
    {&ph_sphere, {0, 1.42F, 0.08F}, {0}, {0.72F, 0.66F, 0.7F}},
    {&ph_sphere, {0, 1.1F, -0.1F}, {0}, {0.46F, 0.6F, 0.5F}, WING, .sides = 6}};
static const ph_mesh bat_body = MARKS_MESH(bat, 4);

/* It flies, but its origin stays on the ground, where its shadow is and where strikes are judged.
 * A wing is bones that fan out from a wrist, with skin between them. */
static void build_bat(ph_builder *b)
{
    static const ph_vec2 fingers[] = {{1.4F, 0.05F}, {1, -0.42F}, {0.58F, -0.55F}, {0.15F, -0.45F}};
    float lift = *(const float *)ph_builder_user(b);
    ph_add_part(b, &(ph_part){&bat_body});
    for (int side = -1; side <= 1; side += 2) {
        ph_vec3 wrist = {0.65F * (float)side, 1.75F + 0.65F * lift, -0.3F};
        ph_vec3 last = {0.2F * (float)side, 1.4F, 0};
        ph_add_tube(b, &(ph_part){.sides = 4}, (ph_vec3[]){last, wrist}, 2, 0.09F, 0.06F);
        for (int i = PH_COUNT(fingers) - 1; i >= 0; i--) {
            ph_vec3 tip = {fingers[i].x * (float)side, 1.4F + fingers[i].y + fingers[i].x * lift,
                           -0.4F * fingers[i].y};
            ph_vec3 notch = ph_mix(ph_mix(last, tip, 0.5F), wrist, 0.25F);
            ph_add_face(b, &(ph_part){.color = WING}, (ph_vec3[]){wrist, last, notch, tip}, 4);
            ph_add_face(b, &(ph_part){.color = WING}, (ph_vec3[]){wrist, tip, notch, last}, 4);
            if (i < 3)
                ph_add_tube(b, &(ph_part){.sides = 3}, (ph_vec3[]){wrist, tip}, 2, 0.05F, 0.02F);
            last = tip;
        }
    }
}

static const ph_part jester[] = {
    {&ph_cone, {0.38F, 1.68F, 0}, {0, 0, -48}, {0.36F, 0.85F, 0.36F}, 0xFFE14AFF},
    {&ph_sphere, {0.72F, 1.98F, 0}, {0}, {0.22F, 0.22F, 0.22F}, BONE, .sides = 6},
    {&ph_devil_mesh, .scale = {0.8F, 1.15F, 0.8F}, .sides = 64},
    {&ph_cone, {0, 0.72F, 0}, {0}, {0.95F, 0.2F, 0.95F}, BONE, .faceted = true}};
static const ph_part shaman[] = {
    DEVIL,
    {&ph_cone, {0, 1.65F, 0}, {-12, 0, 0}, {0.62F, 1, 0.62F}, 0xF4F8E8FF},
    {&ph_cone, {0, 0.45F, 0}, {0}, {0.95F, 0.9F, 0.95F}, 0xF4F8E8FF},
    {&ph_cylinder, {0.55F, 0.9F, 0.25F}, {0}, {0.07F, 1.8F, 0.07F}, WOOD, .sides = 4},
    {&ph_cube, {0.55F, 1.95F, 0.25F}, {0}, {0.56F, 0.18F, 0.18F}, 0x60FF80FF, true},
    {&ph_cube, {0.55F, 1.95F, 0.25F}, {0}, {0.18F, 0.56F, 0.18F}, 0x60FF80FF, true}};
static const ph_part mole[] = {
    {&ph_cone, {0.55F, 0.3F, 0.45F}, {80, 20, 0}, {0.45F, 0.7F, 0.14F}, BONE, .sides = 4},
    {&ph_devil_mesh, .scale = {1.25F, 0.72F, 1.2F}, .sides = 64},
    {&ph_cone,
     {0, 1.25F, 0.1F},
     {15, 0, 0},
     {0.62F, 0.8F, 0.62F},
     STEEL,
     .faceted = true,
     .sides = 6},
    {&ph_cylinder, {0, 0.92F, 0.02F}, {15, 0, 0}, {0.8F, 0.12F, 0.8F}, GILT}};
static const ph_part mound[] = {
    {&ph_sphere, {0.45F, 0, -0.4F}, {0}, {0.5F, 0.4F, 0.6F}, EARTH, .faceted = true, .sides = 5},
    {&ph_sphere, {0}, {0}, {1.1F, 0.7F, 1.3F}, EARTH, .faceted = true, .sides = 6},
    {&ph_cone,
     {0, 0.42F, 0.2F},
     {25, 0, 0},
     {0.25F, 0.4F, 0.25F},
     STEEL,
     .faceted = true,
     .sides = 5}};
static const ph_part shield[] = {
    {&ph_cube, {0.36F, 0.55F, 0.62F}, {-8, 18, 0}, {0.76F, 1.05F, 0.1F}, STEEL},
    {&ph_cube, {0.36F, 1.08F, 0.55F}, {-8, 18, 0}, {0.8F, 0.1F, 0.16F}, GILT},
    {&ph_cone,
     {0, 0.6F, 0.85F},
     {90, 0, 0},
     {0.4F, 0.35F, 0.4F},
     GILT,
     .faceted = true,
     .sides = 4}};
static const ph_mesh shield_mesh = MARKS_MESH(shield, 2);
static const ph_part knight[] = {
    {&ph_devil_mesh, .scale = {1, 1.15F, 1}, .sides = 64},
    {&ph_sphere, {0, 1.35F, 0}, {0}, {0.7F, 0.45F, 0.7F}, STEEL},
    {&ph_sphere, {0, 1.65F, -0.1F}, {0}, {0.12F, 0.45F, 0.7F}, 0xE8383AFF}};
static const ph_part eyes[] = {
    {&ph_cube, {0.14F, 0.95F, 0.36F}, {0, 0, 20}, {0.17F, 0.1F, 0.1F}, 0xFFE060FF, true}};

static void build_brute(ph_builder *b)
{
    static const ph_vec2 helmet[] = {{0.42F, 1.08F}, {0.3F, 1.24F}, {0.07F, 1.31F}, {0, 1.52F}};
    static const ph_vec2 club[] = {{0.04F, -0.1F}, {0.06F, 0.3F}, {0.17F, 0.78F}, {0, 0.92F}};
    const ph_vec3 stout = {1.2F, 0.92F, 1.1F};
    ph_add_part(b, &(ph_part){&ph_devil_mesh, .scale = stout});
    ph_add_lathe(b, &(ph_part){.scale = stout, .color = IRON, .faceted = true, .sides = 8}, helmet,
                 PH_COUNT(helmet));
    ph_add_lathe(b,
                 &(ph_part){.position = {-0.46F, 0.3F, 0.15F},
                            .rotation = {15, 0, 24},
                            .color = PH_RGB(0x8A5A36),
                            .faceted = true,
                            .sides = 5},
                 club, PH_COUNT(club));
}

static void build_lord(ph_builder *b)
{
    static const ph_vec2 band[] = {{0.2F, 1.24F}, {0.25F, 1.42F}, {0, 1.36F}};
    static const ph_vec3 shaft[] = {{0.5F, 0.05F, 0.25F}, {0.56F, 1.5F, 0.25F}};
    const ph_part gilt = {.color = PH_GOLD, .sides = 6};
    ph_add_part(b, &(ph_part){&ph_devil_mesh, .scale = {1.1F, 1, 1.1F}});
    ph_add_lathe(b, &gilt, band, PH_COUNT(band));
    ph_add_tube(b, &gilt, shaft, PH_COUNT(shaft), 0.035F, 0.035F);
    for (int i = 0; i < 5; i++) {
        float angle = 2 * PH_PI * (float)i / 5;
        ph_add_part(b, &(ph_part){&ph_cone,
                                  {0.19F * ph_sin(angle), 1.52F, 0.19F * ph_cos(angle)},
                                  .scale = {0.13F, 0.24F, 0.13F},
                                  .color = PH_GOLD,
                                  .sides = 4});
    }
    for (int i = -1; i <= 1; i++) {
        float x = 0.56F + 0.15F * (float)i;
        const ph_vec3 prong[] = {{0.555F, 1.3F, 0.25F}, {x, 1.42F, 0.25F}, {x, 1.78F, 0.25F}};
        ph_add_tube(b, &gilt, prong, PH_COUNT(prong), 0.05F, 0.01F);
    }
}

static const ph_mesh lord = {build_lord};

static const ph_part troll[] = {
    {&ph_sphere,
     {0.55F, 0.72F, -0.05F},
     {0},
     {0.55F, 0.45F, 0.55F},
     0x8A8A84FF,
     .faceted = true,
     .sides = 5},
    {&ph_cone, {0.22F, 0.85F, 0.42F}, {15, 0, -15}, {0.12F, 0.4F, 0.12F}, BONE},
    {&ph_devil_mesh, .scale = {1.4F, 1, 1.25F}, .sides = 64},
    {&ph_cylinder, {-0.75F, 0.8F, 0.3F}, {0, 0, 12}, {0.1F, 1.4F, 0.1F}, WOOD},
    {&ph_cube, {-0.88F, 1.45F, 0.3F}, {0, 0, 12}, {0.7F, 0.4F, 0.4F}, IRON}};
static const ph_part stag[] = {
    {&ph_cone, {0.6F, 1.7F, 0}, {0, 0, -52}, {0.14F, 1.2F, 0.14F}, BONE},
    {&ph_cone, {0.42F, 1.85F, 0}, {0, 0, 8}, {0.1F, 0.65F, 0.1F}, BONE},
    {&ph_cone, {0.72F, 2.02F, 0}, {0, 0, -5}, {0.09F, 0.55F, 0.09F}, BONE},
    {&ph_devil_mesh, .scale = {0.95F, 1.15F, 1}, .sides = 64},
    {&ph_cone, {0, 0.5F, -0.05F}, {0}, {1.15F, 0.8F, 1}, 0x3A6A3EFF, .faceted = true}};
static const ph_part ettin[] = {
    {&ph_devil_mesh, {0.24F, 0.1F, 0}, {0, 12, -12}, {0.85F, 1, 0.9F}, .sides = 64},
    {&ph_cone,
     {0.75F, 0.8F, 0.2F},
     {0, 0, -25},
     {0.25F, 1.2F, 0.25F},
     0xBFEFFFFF,
     .faceted = true,
     .sides = 4},
    {&ph_sphere, {0, 0.38F, 0}, {0}, {1.15F, 0.7F, 0.85F}, IRON, .faceted = true}};
static const ph_part vampire[] = {
    {&ph_cone, {0.75F, 1.05F, -0.2F}, {0, 0, -62}, {0.95F, 1.4F, 0.1F}, 0xB01838FF, .sides = 4},
    {&ph_cone, {0.7F, 0.6F, -0.22F}, {0, 0, -108}, {0.7F, 1, 0.1F}, WING, .sides = 4},
    {&lord, .sides = 64}};

#define LOOK(table, mirrored)                               \
    {                                                       \
        .mesh = &(const ph_mesh)MARKS_MESH(table, mirrored) \
    }

const ph_mesh marks_bat_flap = {build_bat, &(const float){-0.25F}},
              marks_mound = MARKS_MESH(mound, 1);
const ph_prefab marks_shield = {"shield", .mesh = &shield_mesh};
const ph_prefab marks_eyes = {"eyes", .mesh = &(const ph_mesh)MARKS_MESH(eyes, 1),
                              .style = PH_NO_SHADOW};
const ph_prefab marks_looks[MARKS_LOOK_COUNT] = {
    [MARKS_IMP] = {.mesh = &ph_devil_mesh},
    [MARKS_BAT] = {.mesh = &(const ph_mesh){build_bat, &(const float){0.35F}}},
    [MARKS_BRUTE] = {.mesh = &(const ph_mesh){build_brute}},
    [MARKS_JESTER] = LOOK(jester, 2),
    [MARKS_SHAMAN] = LOOK(shaman, 0),
    [MARKS_MOLE] = LOOK(mole, 1),
    [MARKS_KNIGHT] = LOOK(knight, 0),
    [MARKS_LORD] = {.mesh = &lord},
    [MARKS_TROLL] = LOOK(troll, 2),
    [MARKS_STAG] = LOOK(stag, 3),
    [MARKS_ETTIN] = LOOK(ettin, 2),
    [MARKS_VAMPIRE] = LOOK(vampire, 2)};
