/* Turns a table of pieces into a mesh, or into a flat picture. */
#include <playhouse/pieces.h>

#define HUNDREDTH 0.01F

static void build_roof(ph_builder *b)
{
    for (int turn = 0; turn < 360; turn += 180) {
        const ph_part part = {.rotation = {0, (float)turn, 0}, .scale = {0.5F, 0.5F, 0.5F}};
        ph_add_face(b, &part, (ph_vec3[]){{1, -1, 1}, {1, -1, -1}, {0, 1, -1}, {0, 1, 1}}, 4);
        ph_add_face(b, &part, (ph_vec3[]){{-1, -1, 1}, {1, -1, 1}, {0, 1, 1}}, 3);
    }
}

static void build_bell(ph_builder *b)
{
    static const ph_vec2 outline[] = {{0.5F, -0.5F}, {0.44F, 0}, {0.29F, 0.45F}, {0, 0.5F}};
    ph_add_lathe(b, &(ph_part){.sides = 12}, outline, PH_COUNT(outline));
}

typedef struct ring {
    float inner, degrees;
} ring;

static void build_ring(ph_builder *b)
{
    const ring *of = ph_builder_user(b);
    ph_add_ring(b, &(ph_part){.rotation = {90, 0, 0}, .sides = 24}, of->inner, 0.5F, of->degrees);
}

const ph_mesh ph_roof = {build_roof}, ph_bell = {build_bell};
const ph_mesh ph_disk = {build_ring, &(const ring){0, 360}};
const ph_mesh ph_hoop = {build_ring, &(const ring){0.46F, 360}};
const ph_mesh ph_half_hoop = {build_ring, &(const ring){0.39F, 180}};

static int copies_of(const ph_piece *piece) { return piece->copies ? piece->copies : 1; }

/* Its copies come first, and then their mirror images. */
static int count_parts(const ph_piece *piece) { return copies_of(piece) * (1 + piece->mirrored); }

static int sides_of(const ph_piece *piece)
{
    if (piece->facets || piece->sides)
        return piece->facets ? piece->facets : piece->sides;
    return piece->size.x >= 70 ? 20 : piece->size.x >= 30 ? 12 : 8;
}

static ph_part part_of(const ph_piece *piece, int index)
{
    float copy = (float)(index % copies_of(piece));
    float turn = ph_is_zero(piece->step) ? 360 * copy / (float)copies_of(piece) : 0;
    ph_vec3 center = ph_rotate(ph_quat_about(ph_v3(0, 0, 1), turn),
                               ph_add(piece->center, ph_times(piece->step, copy)));
    ph_vec3 rotation = ph_add(piece->rotation, ph_v3(0, 0, turn));
    float side = index < copies_of(piece) ? 1 : -1;
    return (ph_part){.mesh = piece->shape,
                     .position = ph_times(ph_mul(center, ph_v3(side, 1, 1)), HUNDREDTH),
                     .rotation = ph_mul(rotation, ph_v3(1, side, side)),
                     .scale = ph_times(piece->size, HUNDREDTH),
                     .color = piece->color,
                     .glowing = piece->glowing,
                     .faceted = piece->facets > 0,
                     .sides = sides_of(piece)};
}

void ph_add_pieces(ph_builder *builder, const ph_piece *pieces)
{
    for (const ph_piece *piece = pieces; piece && piece->shape; piece++)
        for (int i = 0; i < count_parts(piece); i++) {
            ph_part part = part_of(piece, i);
            ph_add_part(builder, &part);
        }
}

void ph_build_pieces(ph_builder *builder) { ph_add_pieces(builder, ph_builder_user(builder)); }

static ph_vec2 moved(ph_vec2 point, ph_vec2 way, float length)
{
    return ph_v2(point.x + way.x * length, point.y + way.y * length);
}

/* `half` is half the part's size on the screen. */
static void paint_part(ph_ui *ui, const ph_part *part, ph_vec2 at, ph_vec2 half)
{
    const ph_mesh *shape = part->mesh;
    float roll = ph_radians(part->rotation.z), thinner = ph_min(half.x, half.y);
    ph_vec2 up = {-ph_sin(roll), -ph_cos(roll)}, right = {-up.y, up.x};
    if (shape == &ph_hoop || shape == &ph_half_hoop) {
        ph_paint_ring(ui, at, 0.9F * half.y, 0.2F * half.y, shape == &ph_hoop ? 1 : 0.5F,
                      part->color);
    } else if (shape == &ph_cone || shape == &ph_roof) {
        ph_vec2 foot = moved(at, up, -half.y);
        ph_paint_triangle(ui, moved(at, up, half.y), moved(foot, right, -half.x),
                          moved(foot, right, half.x), part->color);
    } else if (roll != 0) {
        /* A line with round ends, along the longer side. */
        ph_vec2 way = half.x > half.y ? right : up;
        float length = fabsf(half.x - half.y) + 0.01F;
        ph_paint_line(ui, moved(at, way, -length), moved(at, way, length), 2 * thinner,
                      part->color);
    } else {
        ph_paint_rect(ui, (ph_rect){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y},
                      thinner * (shape == &ph_sphere || shape == &ph_disk ? 1 : 0.3F), part->color);
    }
}

void ph_paint_pieces(ph_ui *ui, const ph_piece *pieces, ph_vec2 origin, float unit, ph_color color)
{
    /* Seen from its edge, a thin piece such as a hat's brim would vanish. */
    const float thinnest = 1.5F;
    for (const ph_piece *piece = pieces; piece && piece->shape; piece++)
        for (int i = 0; i < count_parts(piece); i++) {
            ph_part part = part_of(piece, i);
            part.color = part.color ? part.color : color;
            paint_part(ui, &part, moved(origin, ph_v2(part.position.x, -part.position.y), unit),
                       ph_v2(part.scale.x * unit / 2, ph_max(part.scale.y * unit, thinnest) / 2));
        }
}
