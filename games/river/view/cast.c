/* Dresses the kit's priest and devil as every other figure, so that all share their faces and
 * moods.
 */
#include "river/view/cast.h"

#include "river/view/colors.h"

#include <playhouse/figures.h>

/* The middle of a head is this far above its neck. */
#define HEAD_Y 0.28F

typedef struct costume {
    river_character character;
    bool fanged; /* it has the devil's face, and a tail */
    ph_color color;
    float neck_y, neck_z; /* in hundredths; 0 for a person's */
    const ph_mesh *arm, *foot;
    ph_mesh head, body, tail; /* with no body, the head is only for the portrait */
} costume;

/* clang-format off */
static const ph_mesh sleeve = PH_PIECES(
    {&ph_sphere, 0, {0, -10, 0}, {18, 34, 18}}, {&ph_sphere, SKIN, {0, -29, 0}, {15, 15, 15}});
static const ph_mesh gauntlet = PH_PIECES(
    {&ph_sphere, STEEL, {0, 0, 0}, {28, 22, 28}}, {&ph_sphere, GREY, {0, -19, 0}, {17, 36, 17}});
static const ph_mesh paw = PH_PIECES(
    {&ph_sphere, 0, {0, -18, 4}, {30, 52, 30}},
    {&ph_cone, CREAM, {0, -44, 8}, {16, 14, 10}, {0, 0, 127}});
static const ph_mesh boot = PH_PIECES(
    {&ph_sphere, BROWN, {0, 6, 9}, {20, 16, 32}}, {&ph_cylinder, DARK, {0, 16, 0}, {15, 22, 15}});
static const ph_mesh hoof = PH_PIECES(
    {&ph_cylinder, 0, {0, 20, 14}, {14, 32, 14}}, {&ph_sphere, DARK, {0, 5, 16}, {17, 13, 20}});

#define SKULL(paint) {&ph_sphere, paint, {0, 0, 0}, {80, 70, 72}}
#define FACE SKULL(SKIN), {&ph_sphere, ROSE, {0, -5, 36}, {10, 8, 8}}, \
    {&ph_sphere, SKIN, {-39, -4, 3}, {11, 15, 9}, .mirrored = true}
#define HAIR(paint) {&ph_sphere, paint, {0, 6, -8}, {88, 70, 74}}
#define FRINGE(paint) {&ph_sphere, paint, {0, 26, 10}, {60, 22, 46}}
#define COAT(paint) {&ph_bell, paint, {0, 42, 0}, {60, 46, 54}}
#define GOWN(paint) {&ph_bell, paint, {0, 35, 0}, {80, 62, 76}}
#define BELT {&ph_cylinder, BROWN, {0, 33, 0}, {58, 7, 53}}, \
    {&ph_cube, GOLD, {0, 33, 26}, {11, 10, 4}}
#define FOUR_LEGS {&ph_sphere, 0, {0, 44, -12}, {54, 48, 86}}, \
    {&ph_cylinder, 0, {-15, 18, -36}, {15, 34, 15}, .mirrored = true}, \
    {&ph_sphere, DARK, {-15, 5, -35}, {18, 13, 20}, .mirrored = true}

static const costume costumes[RIVER_LOOKS] = {
    [RIVER_PRIEST] = {{RIVER_GLANCES, -3}, .color = PH_PRIEST_BLUE,
        .head = PH_PIECES(
            FACE, {&ph_cone, CREAM, {0, 52, 0}, {66, 48}}, {&ph_cube, 0, {0, 27, 0}, {68, 14}})},
    [RIVER_DEVIL] = {{RIVER_HOPS, 4, .is_wild = true}, true, PH_DEVIL_RED,
        .head = PH_PIECES(
            {&ph_cone, CREAM, {-28, 46, 0}, {24, 46}, {0, 0, 14}, .mirrored = true},
            {&ph_cone, 0, {-46, 5, 0}, {20, 24}, {0, 0, 68}, .mirrored = true}, SKULL(0))},
    [RIVER_FARMER] = {{RIVER_GLANCES, -4}, false, PH_RGB(0xD8483C), 0, 0, &sleeve, &boot,
        PH_PIECES(
            HAIR(GINGER), FACE,
            {&ph_sphere, GINGER, {-10, -10, 33}, {22, 9, 9}, {0, 0, 14}, .mirrored = true},
            {&ph_sphere, STRAW, {0, 38, -14}, {56, 46, 56}, {-26, 0, 0}},
            {&ph_cylinder, RED, {0, 33, -11}, {59, 9, 59}, {-26, 0, 0}},
            {&ph_cylinder, STRAW, {0, 27, -8}, {112, 4, 100}, {-26, 0, 0}}),
        PH_PIECES(
            COAT(0), {&ph_sphere, BLUE, {0, 30, 1}, {66, 40, 60}},
            {&ph_cube, BLUE, {0, 47, 22}, {30, 18, 8}, {-14, 0, 0}},
            {&ph_sphere, GOLD, {-10, 51, 27}, {6, 6, 4}, .mirrored = true})},
    [RIVER_WOLF] = {{RIVER_GLANCES, -7, .is_wild = true, true}, true, PH_RGB(0x7C8698), 50, 14, NULL, &hoof,
        PH_PIECES(
            {&ph_cone, 0, {-25, 46, 0}, {32, 44, 18}, {0, 0, 14}, .mirrored = true},
            {&ph_cone, DARK, {-25, 44, 6}, {16, 28, 8}, {0, 0, 14}, .mirrored = true},
            {&ph_cone, STEEL, {-44, -14, 4}, {28, 26, 22}, {0, 0, 112}, .mirrored = true},
            SKULL(0), {&ph_sphere, STEEL, {0, -5, 42}, {25, 16, 40}},
            {&ph_sphere, DARK, {0, -2, 61}, {15, 11, 12}}),
        PH_PIECES(
            FOUR_LEGS, {&ph_sphere, STEEL, {0, 42, 21}, {40, 42, 26}}),
        PH_PIECES(
            {&ph_sphere, 0, {12, 44, -38}, {25, 58, 25}, {-28, 0, -24}},
            {&ph_cone, CREAM, {26, 73, -53}, {18, 22, 18}, {-28, 0, -24}})},
    [RIVER_GOAT] = {{RIVER_BOWS, 7, .is_wild = true, true}, false, PH_RGB(0xFBF6EA), 50, 14, NULL, &hoof,
        PH_PIECES(
            {&ph_cone, BROWN, {-16, 48, -8}, {17, 48, 17}, {-22, 0, 14}, .mirrored = true},
            {&ph_sphere, TAN, {-49, 4, 0}, {16, 38, 10}, {0, 0, 108}, .mirrored = true},
            {&ph_cone, TAN, {0, -43, 24}, {20, 28, 14}, {127, 0, 0}}, SKULL(0),
            {&ph_sphere, TAN, {0, 31, 12}, {24, 16, 24}},
            {&ph_sphere, ROSE, {0, -6, 36}, {17, 10, 10}}),
        PH_PIECES(
            FOUR_LEGS, {&ph_sphere, TAN, {0, 54, -26}, {50, 32, 40}},
            {&ph_cone, 0, {0, 66, -54}, {14, 24, 12}, {-35, 0, 0}},
            {&ph_bell, GOLD, {0, 38, 36}, {16, 16, 16}})},
    [RIVER_CABBAGE] = {{RIVER_WOBBLES, 10}, false, PH_RGB(0x4FA845), 14, 0, NULL, NULL,
        PH_PIECES(
            {&ph_sphere, PINE, {0, 10, -26}, {78, 82, 30}, {-14, 0, 0}},
            {&ph_sphere, 0, {-37, 0, -4}, {28, 74, 66}, {0, 0, 16}, .mirrored = true},
            SKULL(LIME),
            {&ph_sphere, 0, {-13, 29, 0}, {50, 20, 56}, {0, 0, 24}, .mirrored = true},
            {&ph_sphere, LIME, {4, 44, 0}, {11, 24, 8}, {0, 0, -24}}),
        PH_PIECES(
            {&ph_sphere, PINE, {-30, 10, 12}, {50, 14, 50}, {0, 0, -18}, .mirrored = true},
            {&ph_sphere, 0, {0, 10, 28}, {54, 14, 44}, {-14, 0, 0}})},
    [RIVER_KNIGHT] = {{RIVER_BOWS, -5}, false, PH_RGB(0xD8483C), 0, 0, &gauntlet, &boot,
        PH_PIECES(
            {&ph_sphere, 0, {0, 56, -14}, {20, 34, 58}, {-20, 0, 0}},
            {&ph_sphere, STEEL, {0, 5, -8}, {94, 84, 78}}, FACE,
            {&ph_sphere, STEEL, {-38, -8, 10}, {16, 46, 38}, .mirrored = true},
            {&ph_sphere, GREY, {0, 27, 16}, {74, 22, 44}, {-16, 0, 0}},
            {&ph_sphere, BROWN, {-9, -10, 33}, {20, 7, 8}, {0, 0, -16}, .mirrored = true}),
        PH_PIECES(
            COAT(STEEL), {&ph_cube, 0, {0, 38, 23}, {30, 40, 10}, {-12, 0, 0}}, BELT,
            {&ph_sphere, GOLD, {34, 36, 26}, {42, 54, 8}},
            {&ph_sphere, 0, {34, 36, 29}, {34, 46, 8}},
            {&ph_sphere, GOLD, {34, 38, 33}, {11, 11, 6}})},
    [RIVER_SQUIRE] = {{RIVER_HOPS, 3, true}, false, PH_RGB(0xD8483C), 0, 0, &sleeve, &boot,
        PH_PIECES(
            {&ph_bell, STRAW, {0, 2, -10}, {98, 60, 72}}, FACE, FRINGE(STRAW),
            {&ph_sphere, CREAM, {28, 54, -2}, {13, 46, 7}, {0, 0, -32}},
            {&ph_sphere, 0, {0, 35, -4}, {78, 25, 72}, {-12, 0, 8}}),
        PH_PIECES(
            COAT(0), BELT, {&ph_cylinder, BROWN, {50, 85, 8}, {4, 170, 4}},
            {&ph_cone, 0, {68, 127, 8}, {26, 36, 3}, {0, 0, -90}})},
    [RIVER_FATHER] = {{RIVER_GLANCES, -6}, false, PH_RGB(0x3F6FB5), 0, 0, &sleeve, &boot,
        PH_PIECES(
            HAIR(BROWN), {&ph_sphere, BROWN, {0, -21, 5}, {70, 42, 56}}, FACE,
            {&ph_sphere, BROWN, {-10, -10, 33}, {22, 9, 9}, {0, 0, 14}, .mirrored = true},
            {&ph_cylinder, 0, {0, 50, -11}, {50, 42, 50}, {-14, 0, 0}},
            {&ph_cylinder, CREAM, {0, 36, -8}, {52, 9, 52}, {-14, 0, 0}},
            {&ph_cylinder, 0, {0, 30, -6}, {82, 4, 78}, {-14, 0, 0}}),
        PH_PIECES(
            {&ph_sphere, 0, {0, 40, 0}, {70, 56, 62}},
            {&ph_sphere, CREAM, {0, 42, 19}, {30, 40, 28}},
            {&ph_sphere, GOLD, {0, 38, 33}, {6, 6, 4}})},
    [RIVER_MOTHER] = {{RIVER_GLANCES, 2}, false, PH_RGB(0xC8467C), 0, 0, &sleeve, NULL,
        PH_PIECES(
            {&ph_sphere, GINGER, {0, 52, -10}, {40, 38, 40}},
            {&ph_cylinder, CREAM, {0, 39, -8}, {36, 8, 36}}, HAIR(GINGER), FACE,
            {&ph_sphere, GINGER, {-19, 24, 14}, {44, 22, 38}, {0, 0, 28}, .mirrored = true},
            {&ph_sphere, GOLD, {-41, -15, 5}, {9, 9, 9}, .mirrored = true}),
        PH_PIECES(
            GOWN(0), {&ph_sphere, CREAM, {0, 26, 27}, {44, 42, 20}, {-10, 0, 0}},
            {&ph_cylinder, CREAM, {0, 46, 0}, {64, 6, 61}})},
    [RIVER_SON] = {{RIVER_HOPS, 5, true}, false, PH_RGB(0xF0A030), 0, 0, &sleeve, &boot,
        PH_PIECES(
            {&ph_cone, BROWN, {0, 48, 0}, {26, 32, 26}},
            {&ph_cone, BROWN, {-20, 42, 0}, {26, 32, 26}, {0, 0, 32}, .mirrored = true},
            {&ph_cone, BROWN, {-37, 27, 0}, {22, 28, 22}, {0, 0, 62}, .mirrored = true},
            HAIR(BROWN), FACE, FRINGE(BROWN)),
        PH_PIECES(
            COAT(0), {&ph_cylinder, CREAM, {0, 42, 0}, {55, 7, 50}},
            {&ph_cylinder, BLUE, {0, 23, 0}, {60, 14, 54}})},
    [RIVER_DAUGHTER] = {{RIVER_SPINS, 8, true}, false, PH_RGB(0x2FA8A0), 0, 0, &sleeve, &boot,
        PH_PIECES(
            {&ph_sphere, GOLD, {-53, -2, -6}, {26, 50, 26}, {0, 0, -20}, .mirrored = true},
            HAIR(GOLD), FACE, FRINGE(GOLD),
            {&ph_sphere, RED, {-44, 21, 0}, {17, 17, 20}, .mirrored = true}),
        PH_PIECES(
            {&ph_bell, 0, {0, 42, 0}, {76, 46, 72}},
            {&ph_cylinder, CREAM, {0, 20, 0}, {79, 6, 75}})},
    [RIVER_ELDER] = {{RIVER_BOWS, -8}, false, PH_RGB(0x8A5CC0), 54, 8, &sleeve, NULL,
        PH_PIECES(
            {&ph_sphere, CREAM, {-38, 8, -8}, {24, 32, 44}, .mirrored = true}, FACE,
            {&ph_sphere, CREAM, {-15, 14, 31}, {21, 9, 9}, {0, 0, 14}, .mirrored = true},
            {&ph_sphere, CREAM, {0, -40, 27}, {44, 50, 22}, {-10, 0, 0}},
            {&ph_sphere, CREAM, {-12, -11, 33}, {26, 10, 9}, {0, 0, 20}, .mirrored = true}),
        PH_PIECES(
            GOWN(0), {&ph_sphere, 0, {0, 54, -14}, {56, 42, 44}},
            {&ph_cylinder, BROWN, {46, 62, 18}, {6, 124, 6}},
            {&ph_sphere, TAN, {46, 127, 18}, {17, 17, 17}})},
    [RIVER_KEEPER] = {{RIVER_GLANCES, -1}, false, PH_RGB(0x2F7550), 0, 0, &sleeve, &boot,
        PH_PIECES(
            {&ph_cone, 0, {0, 50, -16}, {62, 52, 58}, {-18, 0, 0}},
            {&ph_sphere, 0, {0, 3, -9}, {96, 82, 78}}, FACE, FRINGE(DARK),
            {&ph_sphere, RED, {0, -31, 6}, {62, 16, 56}}),
        PH_PIECES(
            COAT(TAN), {&ph_bell, 0, {0, 38, -10}, {78, 56, 50}}, BELT,
            {&ph_cube, LAMP, {44, 20, 12}, {15, 19, 15}, .glowing = true},
            {&ph_cone, DARK, {44, 35, 12}, {24, 11, 24}})},
    [RIVER_BEAST] = {{RIVER_WOBBLES, -12, .is_wild = true}, true, PH_RGB(0x8A5CC0), 72, 10, &paw, &hoof,
        PH_PIECES(
            {&ph_cone, CREAM, {-46, 30, 0}, {19, 40, 19}, {0, 0, 48}, .mirrored = true},
            {&ph_cone, DARK, {0, 42, -6}, {26, 30, 30}},
            {&ph_cone, DARK, {-18, 37, -6}, {22, 26, 26}, {0, 0, 26}, .mirrored = true},
            {&ph_sphere, DARK, {0, -4, -14}, {104, 84, 60}}, SKULL(0),
            {&ph_sphere, DARK, {0, -4, 36}, {18, 10, 10}},
            {&ph_cone, CREAM, {-22, -12, 30}, {10, 22, 10}, {10, 0, 10}, .mirrored = true}),
        PH_PIECES(
            {&ph_sphere, 0, {0, 48, -4}, {88, 76, 76}},
            {&ph_sphere, ROSE, {0, 38, 22}, {50, 44, 28}},
            {&ph_cone, DARK, {0, 64, -42}, {22, 26, 22}, {-70, 0, 0}}),
        PH_PIECES({&ph_sphere, DARK, {0, 0, -22}, {26, 26, 26}})}};

static const ph_piece round_eyes[] = {{&ph_sphere, DARK, {-15, 3, 0}, {12, 16}, .mirrored = true}, {0}};
static const ph_piece wild_eyes[] = {{&ph_sphere, LAMP, {-17, 6, 0}, {21, 15}, .mirrored = true}, {&ph_sphere, DARK, {-14, 5, 0}, {10, 13}, .mirrored = true}, {0}};
/* clang-format on */

static ph_color pair_color(int pair)
{
    static const ph_color colors[] = {PH_RGB(0xD8483C), PH_RGB(0x2F74D8), PH_RGB(0xC98A10),
                                      PH_RGB(0x8A4CC8), PH_RGB(0x1E9470), PH_RGB(0xD8569C)};
    return colors[(pair - 1) % PH_COUNT(colors)];
}

/* A pair wears its colour, but an animal keeps its own. */
static ph_color color_of(river_look look, int pair)
{
    const costume *c = &costumes[look];
    return pair && river_has_hands(look) && c->body.build ? pair_color(pair) : c->color;
}

const river_character *river_character_of(river_look look) { return &costumes[look].character; }

bool river_has_hands(river_look look)
{
    return costumes[look].arm == &sleeve || costumes[look].arm == &gauntlet ||
           !costumes[look].body.build;
}

/* A head's table is measured from its middle, and its mesh from the neck. */
static void build_head(ph_builder *builder)
{
    ph_add_part(builder, &(ph_part){ph_builder_user(builder), {0, HEAD_Y, 0}});
}

ph_node river_spawn_actor(ph_scene *scene, ph_node parent, river_look look, int pair)
{
    static const char *const parts[] = {"head",      "body",      "tail",      "left arm",
                                        "right arm", "left foot", "right foot"};
    static ph_mesh heads[RIVER_LOOKS];
    const costume *c = &costumes[look];
    ph_node actor = ph_spawn_in(scene, parent, c->fanged ? &ph_devil : &ph_priest);
    ph_set_collider(scene, actor, (ph_collider){0});
    if (!c->body.build)
        return actor;
    heads[look] = (ph_mesh){build_head, &c->head};
    const ph_mesh *meshes[] = {&heads[look], &c->body, &c->tail, c->arm, c->arm, c->foot, c->foot};
    for (int i = 0; i < PH_COUNT(parts); i++) {
        ph_node part = ph_find(scene, actor, parts[i]);
        ph_set_mesh(scene, part, meshes[i]);
        ph_set_color(scene, part, color_of(look, pair));
        /* A beast is broader than a person. */
        if (meshes[i] == &paw)
            ph_set_position(scene, part, ph_mul(ph_position(scene, part), ph_v3(1.3F, 1.2F, 1)));
    }
    if (c->neck_y > 0)
        ph_set_position(scene, ph_find(scene, actor, "neck"),
                        ph_times(ph_v3(0, c->neck_y, c->neck_z), 0.01F));
    return actor;
}

void river_paint_pair(ph_ui *ui, int pair, ph_vec2 center, float radius)
{
    ph_paint_circle(ui, center, radius + 1.2F, PH_INK);
    ph_paint_circle(ui, center, radius, pair_color(pair));
    ph_paint_text(ui, center, (char[]){(char)('A' + pair - 1), 0},
                  &(ph_text_style){1.5F * radius, PH_WHITE});
}

void river_paint_portrait(ph_ui *ui, river_look look, int pair, ph_vec2 center, float size)
{
    ph_vec2 middle = {center.x, center.y + 0.1F * size};
    float unit = size / 1.2F;
    ph_paint_pieces(ui, costumes[look].head.user, middle, unit, color_of(look, pair));
    ph_paint_pieces(ui, costumes[look].fanged ? wild_eyes : round_eyes, middle, unit, 0);
    if (pair)
        river_paint_pair(ui, pair, ph_v2(center.x + 0.3F * size, center.y + 0.33F * size),
                         0.2F * size);
}
