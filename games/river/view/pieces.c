/* Turns a table of pieces into a mesh, or into a flat picture. */
#include "river/view/pieces.h"

static const ph_color palette[] = {
    [SKIN] = PH_RGB(0xFFD3AE),  [ROSE] = PH_RGB(0xFF9FA6),  [CREAM] = PH_RGB(0xFBF6EA),
    [DARK] = PH_RGB(0x3A2C35),  [BROWN] = PH_RGB(0x7A4A2B), [TAN] = PH_RGB(0xC99A62),
    [STRAW] = PH_RGB(0xF2D27A), [GOLD] = PH_GOLD,           [GINGER] = PH_RGB(0xE0782F),
    [RED] = PH_RGB(0xD8483C),   [PLUM] = PH_RGB(0x8A5CC0),  [BLUE] = PH_RGB(0x3F6FB5),
    [TEAL] = PH_RGB(0x2FA8A0),  [PINE] = PH_RGB(0x2F7550),  [LEAF] = PH_RGB(0x4FA845),
    [LIME] = PH_RGB(0xCDEB9A),  [STEEL] = PH_RGB(0xC9D3DE), [GREY] = PH_RGB(0x7C8698),
    [STONE] = PH_RGB(0xB9B4AA), [LAMP] = PH_RGB(0xFFE08A)};

static void build_bell(ph_builder *b)
{
    static const ph_vec2 outline[] = {{0.5F, -0.5F}, {0.44F, 0}, {0.29F, 0.45F}, {0, 0.5F}};
    ph_add_lathe(b, &(ph_part){.sides = 12}, outline, PH_COUNT(outline));
}

static void build_roof(ph_builder *b)
{
    for (int turn = 0; turn < 360; turn += 180) {
        const ph_part part = {.rotation = {0, (float)turn, 0}, .scale = {0.5F, 0.5F, 0.5F}};
        ph_add_face(b, &part, (ph_vec3[]){{1, -1, 1}, {1, -1, -1}, {0, 1, -1}, {0, 1, 1}}, 4);
        ph_add_face(b, &part, (ph_vec3[]){{-1, -1, 1}, {1, -1, 1}, {0, 1, 1}}, 3);
    }
}

static const ph_mesh bell = {build_bell}, roof = {build_roof};

void river_build_pieces(ph_builder *builder)
{
    static const ph_mesh *const shapes[] = {
        [BALL] = &ph_sphere,   [BOX] = &ph_cube, [CONE] = &ph_cone,
        [DRUM] = &ph_cylinder, [BELL] = &bell,   [ROOF] = &roof};
    for (const river_piece *p = ph_builder_user(builder); p->shape; p++)
        for (int side = 1; side >= (p->x < 0 ? -1 : 1); side -= 2)
            ph_add_part(builder,
                        &(ph_part){shapes[p->shape],
                                   ph_times(ph_v3((float)(side * p->x), p->y, p->z), 0.01F),
                                   {p->pitch, 0, (float)(side * p->roll)},
                                   ph_times(ph_v3(p->width, p->height, p->depth), 0.01F),
                                   palette[p->paint],
                                   p->paint == LAMP,
                                   .sides = p->width >= 70   ? 20
                                            : p->width >= 30 ? 12
                                                             : 8});
}

/* `half` is half the piece's size, and `up` its own upward direction on the screen. */
static void paint_shape(ph_ui *ui, int shape, ph_vec2 at, ph_vec2 half, ph_vec2 up, ph_color color)
{
    ph_vec2 top = {at.x + up.x * half.y, at.y + up.y * half.y};
    ph_vec2 foot = {2 * at.x - top.x, 2 * at.y - top.y};
    ph_vec2 across = {-up.y * half.x, up.x * half.x};
    if (shape == CONE)
        ph_paint_triangle(ui, top, ph_v2(foot.x - across.x, foot.y - across.y),
                          ph_v2(foot.x + across.x, foot.y + across.y), color);
    else if (up.x != 0 && half.y > half.x)
        ph_paint_line(ui, ph_v2(top.x - up.x * half.x, top.y - up.y * half.x),
                      ph_v2(foot.x + up.x * half.x, foot.y + up.y * half.x), 2 * half.x, color);
    else
        ph_paint_rect(ui, (ph_rect){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y},
                      ph_min(half.x, half.y) * (shape == BALL ? 1 : 0.3F), color);
}

void river_paint_pieces(ph_ui *ui, const river_piece *pieces, ph_vec2 origin, float unit,
                        ph_color tint)
{
    float k = unit / 100;
    for (const river_piece *p = pieces; p->shape; p++)
        for (int side = 1; side >= (p->x < 0 ? -1 : 1); side -= 2) {
            float roll = ph_radians((float)(side * p->roll));
            paint_shape(ui, p->shape,
                        ph_v2(origin.x + k * (float)(side * p->x), origin.y - k * (float)p->y),
                        ph_v2(k * (float)p->width / 2, k * (float)ph_max(p->height, 9) / 2),
                        ph_v2(-ph_sin(roll), -ph_cos(roll)),
                        p->paint == TINT ? tint : palette[p->paint]);
        }
}
