/* The meshes of the faces: patches of flat colour, each drawn over the ones before it. */
#include "faces.h"

#define DARK PH_RGB(0x2A1B26)
#define WHITE PH_RGB(0xFFFFFF)
#define AMBER PH_RGB(0xFFE9A0)
#define BLUSH PH_RGB(0xFF9C8C)
#define TONGUE PH_RGB(0xF2707A)
#define GREY PH_RGB(0x8C7B78)

/* Two half ellipses that meet at their ends. Equal ones make an eye, a flat one a grin, and one
 * that bulges the wrong way a crescent. A patch that is not in the middle is mirrored. */
typedef struct patch {
    ph_color color;
    float x, y;
    float half_width;
    float up, down; /* how far each half bulges */
    float tilt;     /* how much higher the outer end is than the middle */
    bool vital;     /* eyes, pupils and mouths are drawn even at the lowest detail */
} patch;

/* clang-format off */
#define PRIEST_CHEEKS {BLUSH, 0.245F, -0.09F, 0.058F, 0.04F, 0.04F}
#define PRIEST_EYES {DARK, 0.14F, 0.02F, 0.054F, 0.074F, 0.074F, .vital = true}
#define PRIEST_GLINT {WHITE, 0.128F, 0.048F, 0.02F, 0.022F, 0.022F}
#define PRIEST_SMILE {DARK, 0, -0.125F, 0.085F, -0.03F, 0.066F, .vital = true}
#define DEVIL_GRIN {DARK, 0, -0.12F, 0.17F, -0.025F, 0.095F, .vital = true}, {WHITE, 0.085F, -0.143F, 0.028F, 0, 0.062F}
#define DEVIL_EYES {AMBER, 0.15F, 0.05F, 0.098F, 0.045F, 0.105F, 0.03F, true}, \
                   {DARK, 0.132F, 0.018F, 0.04F, 0.052F, 0.052F, .vital = true}
#define DEVIL_BROWS {DARK, 0.15F, 0.1F, 0.115F, 0.036F, 0.012F, 0.048F}

static const patch priest_calm[] = {PRIEST_CHEEKS, PRIEST_EYES, PRIEST_GLINT, PRIEST_SMILE, {0}};
static const patch priest_blinking[] = {
    PRIEST_CHEEKS, {DARK, 0.14F, 0.015F, 0.062F, -0.008F, 0.036F, .vital = true}, PRIEST_SMILE, {0}};
static const patch priest_glad[] = {
    PRIEST_CHEEKS, {DARK, 0.14F, 0, 0.068F, 0.075F, -0.035F, .vital = true},
    {DARK, 0, -0.11F, 0.11F, 0, 0.125F, .vital = true}, {TONGUE, 0, -0.195F, 0.055F, 0.028F, 0.028F}, {0}};
static const patch priest_afraid[] = {
    {WHITE, 0.145F, 0.015F, 0.088F, 0.098F, 0.098F, .vital = true}, {DARK, 0.135F, 0.015F, 0.034F, 0.04F, 0.04F, .vital = true},
    {GREY, 0.15F, 0.14F, 0.075F, 0.014F, 0.014F, -0.028F}, {DARK, 0, -0.215F, 0.065F, 0.085F, 0.012F, .vital = true}, {0}};
static const patch priest_fierce[] = {
    PRIEST_CHEEKS, PRIEST_EYES, PRIEST_GLINT, {GREY, 0.14F, 0.11F, 0.085F, 0.02F, 0.02F, 0.035F},
    {DARK, 0, -0.19F, 0.07F, 0.04F, -0.01F, .vital = true}, {0}};

static const patch devil_calm[] = {DEVIL_EYES, DEVIL_BROWS, DEVIL_GRIN, {0}};
static const patch devil_blinking[] = {
    {DARK, 0.15F, 0.02F, 0.09F, -0.01F, 0.04F, 0.02F, true}, DEVIL_BROWS, DEVIL_GRIN, {0}};
static const patch devil_glad[] = {
    {DARK, 0.15F, 0.025F, 0.085F, 0.085F, -0.04F, 0.015F, true}, {DARK, 0, -0.08F, 0.18F, 0, 0.16F, .vital = true},
    {TONGUE, 0, -0.195F, 0.08F, 0.032F, 0.032F}, {WHITE, 0.1F, -0.08F, 0.03F, 0, 0.068F}, {0}};
static const patch devil_afraid[] = {
    {AMBER, 0.15F, 0.035F, 0.095F, 0.1F, 0.1F, .vital = true}, {DARK, 0.138F, 0.035F, 0.028F, 0.034F, 0.034F, .vital = true},
    {DARK, 0.15F, 0.17F, 0.085F, 0.018F, 0.018F, -0.035F}, {DARK, 0, -0.21F, 0.1F, 0.095F, 0, .vital = true}, {0}};
static const patch devil_fierce[] = {
    DEVIL_EYES, {DARK, 0.145F, 0.088F, 0.125F, 0.042F, 0.022F, 0.066F},
    {DARK, 0, -0.095F, 0.2F, 0.005F, 0.16F, .vital = true}, {WHITE, 0.115F, -0.092F, 0.036F, 0, 0.095F},
    {WHITE, 0, -0.09F, 0.08F, 0, 0.036F}, {0}};
/* clang-format on */

static ph_vec3 on_head(float x, float y, float lift)
{
    ph_vec3 radius = ph_times(PH_HEAD_SIZE, 0.5F);
    float across = x / radius.x, up = y / radius.y;
    return ph_v3(x, y, radius.z * sqrtf(ph_max(1 - across * across - up * up, 0)) + lift);
}

/* In upright strips, so that a wide patch follows the curve of the head. */
static void add_patch(ph_builder *b, const patch *p, float side, float lift, int strips)
{
    ph_part paint = {.color = p->color, .glowing = p->color == WHITE || p->color == AMBER};
    ph_vec3 top = {0}, bottom = {0};
    for (int i = 0; i <= strips; i++) {
        float angle = PH_PI * (float)i / (float)strips;
        float along = -ph_cos(angle), bulge = ph_sin(angle);
        float x = side * p->x + along * p->half_width, y = p->y + side * along * p->tilt;
        ph_vec3 next_top = on_head(x, y + bulge * p->up, lift);
        ph_vec3 next_bottom = on_head(x, y - bulge * p->down, lift);
        if (i == 1)
            ph_add_face(b, &paint, (ph_vec3[]){top, next_bottom, next_top}, 3);
        else if (i > 1)
            ph_add_face(b, &paint, (ph_vec3[]){top, bottom, next_bottom, next_top},
                        i == strips ? 3 : 4);
        top = next_top;
        bottom = next_bottom;
    }
}

static void build_face(ph_builder *b)
{
    float detail = ph_builder_detail(b);
    int strips = 2 + (int)(detail * 6);
    float lift = 0.014F;
    for (const patch *p = ph_builder_user(b); p->color; p++) {
        lift += 0.003F;
        if (!p->vital && detail < 0.2F)
            continue;
        add_patch(b, p, 1, lift, strips);
        if (p->x > 0)
            add_patch(b, p, -1, lift, strips);
    }
}

const ph_mesh ph_priest_faces[PH_FACE_COUNT] = {{build_face, priest_calm},
                                                {build_face, priest_blinking},
                                                {build_face, priest_glad},
                                                {build_face, priest_afraid},
                                                {build_face, priest_fierce}};
const ph_mesh ph_devil_faces[PH_FACE_COUNT] = {{build_face, devil_calm},
                                               {build_face, devil_blinking},
                                               {build_face, devil_glad},
                                               {build_face, devil_afraid},
                                               {build_face, devil_fierce}};
