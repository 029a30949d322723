/* Builds each enemy from the kit's devil, with what it wears and carries. */
#include "marks/view/looks.h"

#include <playhouse/playhouse.h>

#define IRON 0x4B5263FF
#define STEEL 0xC8D0DCFF
#define BONE 0xFFEBC8FF
#define WOOD 0x8A5A36FF
#define EARTH 0x7A5230FF
#define WING 0x7A2E48FF
#define PELT 0x43283AFF
#define MANE 0xF0642AFF
#define GILT 0xFFC54DFF

/* clang-format off */
static const ph_mesh bat_body = PH_PIECES(
    {&ph_cone, 0, {20, 182, 10}, {30, 55, 18}, {0, 0, -18}, .mirrored = true, .sides = 4},
    {&ph_sphere, 0xFFFBD0FF, {14, 154, 37}, {20, 22, 12}, .mirrored = true, .glowing = true, .sides = 6},
    {&ph_cube, WING, {13, 154, 43}, {7, 12, 3}, .mirrored = true},
    {&ph_cone, BONE, {8, 128, 38}, {8, 18, 8}, {180, 0, 0}, .mirrored = true, .sides = 3},
    {&ph_sphere, 0, {0, 142, 8}, {72, 66, 70}, .sides = 8},
    {&ph_sphere, WING, {0, 110, -10}, {46, 60, 50}, .sides = 6});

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

static const ph_mesh jester = PH_PIECES(
    {&ph_cone, 0xFFE14AFF, {38, 168, 0}, {36, 85, 36}, {0, 0, -48}, .mirrored = true, .sides = 8},
    {&ph_sphere, BONE, {72, 198, 0}, {22, 22, 22}, .mirrored = true, .sides = 6},
    {&ph_devil_mesh, 0, {0, 0, 0}, {80, 115, 80}, .sides = 64},
    {&ph_cone, BONE, {0, 72, 0}, {95, 20, 95}, .facets = 8});
static const ph_mesh shaman = PH_PIECES(
    {&ph_devil_mesh, 0, {0, 0, 0}, {100, 100, 100}, .sides = 64},
    {&ph_cone, 0xF4F8E8FF, {0, 165, 0}, {62, 100, 62}, {-12, 0, 0}, .sides = 8},
    {&ph_cone, 0xF4F8E8FF, {0, 45, 0}, {95, 90, 95}, .sides = 8},
    {&ph_cylinder, WOOD, {55, 90, 25}, {7, 180, 7}, .sides = 4},
    {&ph_cube, 0x60FF80FF, {55, 195, 25}, {56, 18, 18}, .glowing = true},
    {&ph_cube, 0x60FF80FF, {55, 195, 25}, {18, 56, 18}, .glowing = true});
static const ph_mesh mole = PH_PIECES(
    {&ph_cone, BONE, {55, 30, 45}, {45, 70, 14}, {80, 20, 0}, .mirrored = true, .sides = 4},
    {&ph_devil_mesh, 0, {0, 0, 0}, {125, 72, 120}, .sides = 64},
    {&ph_cone, STEEL, {0, 125, 10}, {62, 80, 62}, {15, 0, 0}, .facets = 6},
    {&ph_cylinder, GILT, {0, 92, 2}, {80, 12, 80}, {15, 0, 0}, .sides = 8});
const ph_mesh marks_mound = PH_PIECES(
    {&ph_sphere, EARTH, {45, 0, -40}, {50, 40, 60}, .mirrored = true, .facets = 5},
    {&ph_sphere, EARTH, {0, 0, 0}, {110, 70, 130}, .facets = 6},
    {&ph_cone, STEEL, {0, 42, 20}, {25, 40, 25}, {25, 0, 0}, .facets = 5});
static const ph_mesh shield = PH_PIECES(
    {&ph_cube, STEEL, {36, 55, 62}, {76, 105, 10}, {-8, 18, 0}, .mirrored = true},
    {&ph_cube, GILT, {36, 108, 55}, {80, 10, 16}, {-8, 18, 0}, .mirrored = true},
    {&ph_cone, GILT, {0, 60, 85}, {40, 35, 40}, {90, 0, 0}, .facets = 4});
static const ph_mesh knight = PH_PIECES(
    {&ph_devil_mesh, 0, {0, 0, 0}, {100, 115, 100}, .sides = 64},
    {&ph_sphere, STEEL, {0, 135, 0}, {70, 45, 70}, .sides = 8},
    {&ph_sphere, 0xE8383AFF, {0, 165, -10}, {12, 45, 70}});
static const ph_mesh eyes = PH_PIECES(
    {&ph_cube, 0xFFE060FF, {14, 95, 36}, {17, 10, 10}, {0, 0, 20}, .mirrored = true, .glowing = true});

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

/* His skin may be as green as the grass, so a dark mantle and a red mane outline him. */
static const ph_mesh troll = PH_PIECES(
    {&ph_sphere, PELT, {52, 62, -8}, {66, 58, 70}, .mirrored = true, .facets = 5},
    {&ph_cone, PELT, {0, 52, -4}, {128, 84, 108}, .facets = 7},
    {&ph_sphere, MANE, {0, 112, -14}, {156, 104, 92}, .facets = 6},
    {&ph_cone, MANE, {0, 152, 6}, {44, 52, 60}, .facets = 4},
    {&ph_cone, BONE, {22, 85, 42}, {12, 40, 12}, {15, 0, -15}, .mirrored = true},
    {&ph_devil_mesh, 0, {0, 0, 0}, {140, 100, 125}, .sides = 64},
    {&ph_cylinder, WOOD, {-75, 80, 30}, {10, 140, 10}, {0, 0, 12}},
    {&ph_cube, IRON, {-88, 145, 30}, {70, 40, 40}, {0, 0, 12}});
static const ph_mesh stag = PH_PIECES(
    {&ph_cone, BONE, {60, 170, 0}, {14, 120, 14}, {0, 0, -52}, .mirrored = true},
    {&ph_cone, BONE, {42, 185, 0}, {10, 65, 10}, {0, 0, 8}, .mirrored = true},
    {&ph_cone, BONE, {72, 202, 0}, {9, 55, 9}, {0, 0, -5}, .mirrored = true},
    {&ph_devil_mesh, 0, {0, 0, 0}, {95, 115, 100}, .sides = 64},
    {&ph_cone, 0x3A6A3EFF, {0, 50, -5}, {115, 80, 100}, .facets = 8});
static const ph_mesh ettin = PH_PIECES(
    {&ph_devil_mesh, 0, {24, 10, 0}, {85, 100, 90}, {0, 12, -12}, .mirrored = true, .sides = 64},
    {&ph_cone, 0xBFEFFFFF, {75, 80, 20}, {25, 120, 25}, {0, 0, -25}, .mirrored = true, .facets = 4},
    {&ph_sphere, IRON, {0, 38, 0}, {115, 70, 85}, .facets = 8});
static const ph_mesh vampire = PH_PIECES(
    {&ph_cone, 0xB01838FF, {75, 105, -20}, {95, 140, 10}, {0, 0, -62}, .mirrored = true, .sides = 4},
    {&ph_cone, WING, {70, 60, -22}, {70, 100, 10}, {0, 0, -108}, .mirrored = true, .sides = 4},
    {&lord, 0, {0, 0, 0}, {100, 100, 100}, .sides = 64});
/* clang-format on */

const ph_mesh marks_bat_flap = {build_bat, &(const float){-0.25F}};
const ph_prefab marks_shield = {"shield", .mesh = &shield};
const ph_prefab marks_eyes = {"eyes", .mesh = &eyes, .style = PH_NO_SHADOW};
const ph_prefab marks_looks[MARKS_LOOK_COUNT] = {
    [MARKS_IMP] = {.mesh = &ph_devil_mesh},
    [MARKS_BAT] = {.mesh = &(const ph_mesh){build_bat, &(const float){0.35F}}},
    [MARKS_BRUTE] = {.mesh = &(const ph_mesh){build_brute}},
    [MARKS_JESTER] = {.mesh = &jester},
    [MARKS_SHAMAN] = {.mesh = &shaman},
    [MARKS_MOLE] = {.mesh = &mole},
    [MARKS_KNIGHT] = {.mesh = &knight},
    [MARKS_LORD] = {.mesh = &lord},
    [MARKS_TROLL] = {.mesh = &troll},
    [MARKS_STAG] = {.mesh = &stag},
    [MARKS_ETTIN] = {.mesh = &ettin},
    [MARKS_VAMPIRE] = {.mesh = &vampire}};
