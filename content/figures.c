/* The meshes and prefabs of the priest and the devil. */
#include "faces.h"

#include <playhouse/figures.h>
#include <playhouse/pieces.h>

#define ROBE PH_RGB(0xFBF6EA)
#define SKIN PH_RGB(0xFFD3AE)
#define NOSE PH_RGB(0xFFB592)
#define GOLD PH_RGB(0xFFC54D)
#define SHOE PH_RGB(0x5A4034)
#define HORN PH_RGB(0xFFEBC8)
#define HOOF PH_RGB(0x43202E)
#define BELLY PH_RGB(0xFFB185)

/* Joints. A head turns about the neck, with its centre this far above. */
#define NECK_Y 0.62F
#define HEAD_Y 0.28F
#define SHOULDER_X 0.22F
#define SHOULDER_Y 0.55F
#define ARM_SPREAD 32
#define ARM_LENGTH 0.29F
#define FOOT_X 0.13F

static const float sides[] = {-1, 1};

/* Whether the figure is large enough on the screen to show hands, feet and small details. */
static bool is_near(const ph_builder *b) { return ph_builder_detail(b) >= 0.3F; }

/* A flat shape that shows from both sides. */
static void add_sheet(ph_builder *b, ph_color color, ph_vec3 first, ph_vec3 second, ph_vec3 third)
{
    ph_add_face(b, &(ph_part){.color = color}, (ph_vec3[]){first, second, third}, 3);
    ph_add_face(b, &(ph_part){.color = color}, (ph_vec3[]){third, second, first}, 3);
}

static void add_skull(ph_builder *b, ph_color color)
{
    ph_add_part(
        b,
        &(ph_part){&ph_sphere, {0, HEAD_Y, 0}, .scale = PH_HEAD_SIZE, .color = color, .sides = 24});
}

/* ---- The priest ---- */

static const ph_mesh cross = PH_PIECES({&ph_cube, GOLD, {0, 0, 0}, {26, 100, 20}},
                                       {&ph_cube, GOLD, {0, 12, 0}, {72, 26, 20}});

static void build_robe(ph_builder *b)
{
    static const ph_vec2 robe[] = {{0.38F, 0.11F}, {0.32F, 0.34F}, {0.2F, 0.62F}};
    static const ph_vec2 hem[] = {{0.34F, 0.03F}, {0.395F, 0.06F}, {0.38F, 0.11F}};
    static const ph_vec2 cape[] = {{0.315F, 0.42F}, {0.29F, 0.54F}, {0.17F, 0.65F}};
    ph_add_lathe(b, &(ph_part){.color = ROBE, .sides = 18}, robe, PH_COUNT(robe));
    ph_add_lathe(b, &(ph_part){.sides = 18}, cape, PH_COUNT(cape));
    /* The robe is smaller than the head, so at the same distance it has less detail. */
    if (ph_builder_detail(b) < 0.2F)
        return;
    ph_add_lathe(b, &(ph_part){.sides = 18}, hem, PH_COUNT(hem));
    ph_add_part(b, &(ph_part){&cross, {0, 0.3F, 0.335F}, {-14, 0, 0}, {0.19F, 0.19F, 0.19F}});
}

static void build_priest_head(ph_builder *b)
{
    static const ph_vec2 mitre[] = {{0.275F, 0.58F}, {0.3F, 0.7F}, {0.2F, 0.87F}, {0, 1}};
    static const ph_vec2 band[] = {{0.325F, 0.49F}, {0.32F, 0.56F}, {0.27F, 0.59F}};
    static const ph_piece details[] = {
        {&cross, 0, {0, 74.5F, 20}, {20, 20, 20}, {-20, 0, 0}},
        {&ph_sphere, NOSE, {0, 23, 36}, {10, 8, 8}},
        {&ph_sphere, ROBE, {0, 33, -14}, {88, 36, 54}, .sides = 12},
        {&ph_sphere, SKIN, {39, 24, 3}, {11, 15, 9}, .mirrored = true},
        {0}};
    const ph_part hat = {.rotation = {-5, 0, 0}, .scale = {1, 1, 0.9F}, .sides = 16};
    ph_part cloth = hat;
    cloth.color = ROBE;
    add_skull(b, SKIN);
    ph_add_lathe(b, &cloth, mitre, PH_COUNT(mitre));
    ph_add_lathe(b, &hat, band, PH_COUNT(band));
    if (is_near(b))
        ph_add_pieces(b, details);
}

static void build_sleeve(ph_builder *b)
{
    static const ph_vec2 sleeve[] = {{0, -0.23F}, {0.105F, -0.24F}, {0.07F, 0}, {0, 0.04F}};
    ph_add_lathe(b, &(ph_part){.color = ROBE, .sides = 10}, sleeve, PH_COUNT(sleeve));
    ph_add_pieces(b,
                  (ph_piece[]){{&ph_sphere, SKIN, {0, -100 * ARM_LENGTH, 0}, {15, 15, 15}}, {0}});
}

static const ph_mesh shoe = PH_PIECES({&ph_sphere, SHOE, {0, 4, 28}, {18, 12, 30}});

/* ---- The devil ---- */

static void build_devil_body(ph_builder *b)
{
    static const ph_vec2 pear[] = {
        {0, 0.1F}, {0.2F, 0.13F}, {0.3F, 0.29F}, {0.27F, 0.47F}, {0.16F, 0.64F}};
    static const ph_vec2 far_pear[] = {{0.14F, 0}, {0.31F, 0.28F}, {0.16F, 0.64F}};
    if (!is_near(b)) {
        ph_add_lathe(b, &(ph_part){.sides = 6}, far_pear, PH_COUNT(far_pear));
        return;
    }
    ph_add_lathe(b, &(ph_part){.sides = 16}, pear, PH_COUNT(pear));
    ph_add_pieces(b, (ph_piece[]){{&ph_sphere, BELLY, {0, 33, 17}, {36, 34, 30}}, {0}});
    for (int i = 0; i < 2; i++) {
        float s = sides[i];
        ph_vec3 root = {s * 0.08F, 0.48F, -0.22F}, peak = {s * 0.46F, 0.8F, -0.36F};
        add_sheet(b, HOOF, root, peak, ph_v3(s * 0.66F, 0.5F, -0.4F));
        add_sheet(b, HOOF, root, ph_v3(s * 0.5F, 0.56F, -0.37F), ph_v3(s * 0.42F, 0.36F, -0.33F));
    }
}

static void build_devil_head(ph_builder *b)
{
    add_skull(b, 0);
    for (int i = 0; i < 2; i++) {
        float s = sides[i];
        ph_vec3 horn[] = {{s * 0.19F, 0.5F, 0.03F},
                          {s * 0.31F, 0.66F, 0.04F},
                          {s * 0.33F, 0.82F, 0.03F},
                          {s * 0.25F, 0.98F, 0}};
        if (!is_near(b)) {
            ph_add_tube(b, &(ph_part){.color = HORN, .sides = 3}, (ph_vec3[]){horn[0], horn[2]}, 2,
                        0.14F, 0);
            continue;
        }
        ph_add_tube(b, &(ph_part){.color = HORN, .sides = 10}, horn, PH_COUNT(horn), 0.115F, 0);
        ph_add_part(b, &(ph_part){&ph_cone,
                                  {s * 0.46F, HEAD_Y + 0.05F, 0},
                                  {0, 0, s * -68},
                                  {0.2F, 0.24F, 0.11F},
                                  .sides = 8});
    }
}

static void build_devil_arm(ph_builder *b)
{
    static const ph_vec2 arm[] = {{0, -0.36F},      {0.07F, -0.33F}, {0.085F, -0.27F},
                                  {0.058F, -0.18F}, {0.06F, 0},      {0, 0.04F}};
    ph_add_lathe(b, &(ph_part){.sides = 8}, arm, PH_COUNT(arm));
}

static const ph_mesh hoof = PH_PIECES({&ph_sphere, HOOF, {0, 7, 5}, {20, 18, 27}});

/* It curls out to one side, so that it shows from the front too. */
static void build_tail(ph_builder *b)
{
    static const ph_vec3 curl[] = {{0, 0, 0},
                                   {0.14F, -0.08F, -0.16F},
                                   {0.36F, -0.08F, -0.2F},
                                   {0.5F, 0.02F, -0.14F},
                                   {0.55F, 0.16F, -0.08F}};
    if (!is_near(b)) {
        add_sheet(b, HOOF, curl[0], curl[2], ph_v3(0.6F, 0.3F, -0.1F));
        return;
    }
    ph_add_tube(b, &(ph_part){.sides = 6}, curl, PH_COUNT(curl), 0.05F, 0.028F);
    ph_add_part(b, &(ph_part){&ph_cone,
                              {0.57F, 0.24F, -0.06F},
                              {10, 0, -14},
                              {0.22F, 0.22F, 0.1F},
                              .faceted = true,
                              .sides = 4});
}

/* ---- Put together ---- */

static const ph_mesh robe = {build_robe}, priest_head = {build_priest_head};
static const ph_mesh sleeve = {build_sleeve};
static const ph_mesh devil_body = {build_devil_body}, devil_head = {build_devil_head};
static const ph_mesh devil_arm = {build_devil_arm}, tail = {build_tail};

typedef struct anatomy {
    const ph_mesh *body, *head, *face, *arm, *foot, *tail;
} anatomy;

static void build_whole(ph_builder *b)
{
    const anatomy *of = ph_builder_user(b);
    ph_add_part(b, &(ph_part){of->body});
    ph_add_part(b, &(ph_part){of->head, {0, NECK_Y, 0}});
    ph_add_part(b, &(ph_part){of->face, {0, NECK_Y + HEAD_Y, 0}});
    if (of->tail)
        ph_add_part(b, &(ph_part){of->tail, {0, 0.26F, -0.22F}});
    for (int i = 0; i < 2 && is_near(b); i++) {
        float s = sides[i];
        ph_add_part(b,
                    &(ph_part){of->arm, {s * SHOULDER_X, SHOULDER_Y, 0}, {0, 0, s * ARM_SPREAD}});
        ph_add_part(b, &(ph_part){of->foot, {s * FOOT_X, 0, 0}});
    }
}

static const anatomy priest = {&robe, &priest_head, ph_priest_faces, &sleeve, &shoe};
static const anatomy devil = {&devil_body, &devil_head, ph_devil_faces, &devil_arm, &hoof, &tail};
const ph_mesh ph_priest_mesh = {build_whole, &priest}, ph_devil_mesh = {build_whole, &devil};

/* Moods move "body", "head", the limbs and "face". Gestures move their parents, "stance" and
 * "neck", so both can play at once. */
/* clang-format off */
static const ph_prefab hand[] = {{"hand", .position = {0, -ARM_LENGTH, 0}, .rotation = {0, 0, ARM_SPREAD}}};

#define FACE(faces) {"face", .position = {0, HEAD_Y, 0}, .mesh = (faces), .style = PH_NO_SHADOW}
#define LIMBS(arm, foot, tint) \
    {"left arm", .position = {SHOULDER_X, SHOULDER_Y, 0}, .rotation = {0, 0, ARM_SPREAD}, \
     .mesh = &(arm), .color = (tint), .style = PH_NO_SHADOW}, \
    {"right arm", .position = {-SHOULDER_X, SHOULDER_Y, 0}, .rotation = {0, 0, -ARM_SPREAD}, \
     .mesh = &(arm), .color = (tint), .style = PH_NO_SHADOW, PH_CHILDREN(hand)}, \
    {"left foot", .position = {FOOT_X, 0, 0}, .mesh = &(foot), .style = PH_NO_SHADOW}, \
    {"right foot", .position = {-FOOT_X, 0, 0}, .mesh = &(foot), .style = PH_NO_SHADOW}
#define COLLIDER {PH_CAPSULE, {PH_FIGURE_WIDTH, PH_FIGURE_HEIGHT, PH_FIGURE_WIDTH}, {0, PH_FIGURE_HEIGHT / 2, 0}}

static const ph_prefab priest_face[] = {FACE(ph_priest_faces)};
static const ph_prefab priest_top[] = {
    {"head", .mesh = &priest_head, .color = PH_PRIEST_BLUE, PH_CHILDREN(priest_face)}};
static const ph_prefab priest_parts[] = {
    {"neck", .position = {0, NECK_Y, 0}, PH_CHILDREN(priest_top)}, LIMBS(sleeve, shoe, PH_PRIEST_BLUE)};
static const ph_prefab priest_trunk[] = {
    {"body", .mesh = &robe, .color = PH_PRIEST_BLUE, PH_CHILDREN(priest_parts)}};
static const ph_prefab priest_stance[] = {{"stance", PH_CHILDREN(priest_trunk)}};
const ph_prefab ph_priest = {.tag = "priest", .collider = COLLIDER, PH_CHILDREN(priest_stance)};

static const ph_prefab devil_face[] = {FACE(ph_devil_faces)};
static const ph_prefab devil_top[] = {
    {"head", .mesh = &devil_head, .color = PH_DEVIL_RED, PH_CHILDREN(devil_face)}};
static const ph_prefab devil_parts[] = {
    {"neck", .position = {0, NECK_Y, 0}, PH_CHILDREN(devil_top)}, LIMBS(devil_arm, hoof, PH_DEVIL_RED),
    {"tail", .position = {0, 0.26F, -0.22F}, .mesh = &tail, .color = PH_DEVIL_RED, .style = PH_NO_SHADOW}};
static const ph_prefab devil_trunk[] = {
    {"body", .mesh = &devil_body, .color = PH_DEVIL_RED, PH_CHILDREN(devil_parts)}};
static const ph_prefab devil_stance[] = {{"stance", PH_CHILDREN(devil_trunk)}};
const ph_prefab ph_devil = {.tag = "devil", .collider = COLLIDER, PH_CHILDREN(devil_stance)};
/* clang-format on */

ph_node ph_figure_hand(const ph_scene *scene, ph_node figure)
{
    return ph_find(scene, figure, "hand");
}
