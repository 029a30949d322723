/* Round shapes. Each is a row of rings, with as few rings and sides as the level of detail allows.
 */
#include "builder.h"
#include "stage/extent.h"

#include <stdlib.h>

enum { MOST_SIDES = 48 };

/* One circle of a round shape. Its axis is `front` x `right`. */
typedef struct ph_ring {
    ph_vec3 center, right, front;
    float radius;
    ph_vec2 normal; /* outwards, and along the axis */
} ph_ring;

typedef struct circle {
    int sides;
    float error;
    float swell; /* how far out its corners are, as a fraction of the radius */
} circle;

/* A polygon that straddles its circle is half as far from it as one that lies inside. */
static circle choose_circle(const ph_builder *builder, float radius, bool straddles)
{
    int wanted = builder->placing.sides;
    int most = wanted > 0 && wanted < MOST_SIDES ? wanted : MOST_SIDES;
    for (int sides = 4;; sides += 2) {
        float inner = ph_cos(PH_PI / (float)sides);
        float swell = straddles && sides < most ? 2 / (1 + inner) : 1;
        float error = radius * (1 - inner * swell);
        if (sides >= most) /* A polygon that was asked for is the true shape. */
            return (circle){most < 3 ? 3 : most, most == wanted ? 0 : error, 1};
        if (error <= builder->tolerance * 1.001F)
            return (circle){sides, error, swell};
    }
}

/* How much the placing widens a circle about the y axis. */
static float level_scale(const ph_builder *builder)
{
    return ph_max(ph_length(builder->placing.transform.x), ph_length(builder->placing.transform.z));
}

static ph_ring level_ring(float radius, float y, ph_vec2 normal)
{
    return (ph_ring){{0, y, 0}, {1, 0, 0}, {0, 0, 1}, radius, normal};
}

static ph_vec2 unit(ph_vec2 v)
{
    ph_vec3 normal = ph_normalize(ph_v3(v.x, v.y, 0));
    return ph_v2(normal.x, normal.y);
}

/* `turn` goes from 0 to 1, starting at the back so that a picture's seam is out of sight. */
static ph_vec2 around(float turn)
{
    float angle = turn < 1 ? 2 * PH_PI * turn : 0;
    return ph_v2(-ph_sin(angle), -ph_cos(angle));
}

static uint32_t ring_vertex(ph_builder *builder, const ph_ring *ring, ph_vec2 way, ph_vec2 uv)
{
    ph_vec3 out = ph_add(ph_times(ring->right, way.x), ph_times(ring->front, way.y));
    ph_vec3 axis = ph_cross(ring->front, ring->right);
    ph_vec3 normal = ph_add(ph_times(out, ring->normal.x), ph_times(axis, ring->normal.y));
    return ph_builder_vertex(builder, ph_add(ring->center, ph_times(out, ring->radius)), normal,
                             uv);
}

static ph_vec2 seen_from_above(ph_vec2 way, float fraction)
{
    return ph_v2(0.5F + way.x * fraction / 2, 0.5F + way.y * fraction / 2);
}

/* A flat end needs no vertex in its middle. */
static void add_lid(ph_builder *builder, const ph_ring *rim, const ph_vec2 *ways, int sides)
{
    uint32_t first = (uint32_t)builder->piece.vertex_count;
    for (int i = 0; i < sides; i++) {
        ph_vec2 way = ways[rim->normal.y > 0 ? i : sides - i];
        uint32_t corner = ring_vertex(builder, rim, way, seen_from_above(way, 1));
        if (i >= 2)
            ph_builder_triangle(builder, first, corner - 1, corner);
    }
}

static void join_rows(ph_builder *builder, uint32_t lower, uint32_t upper, int sides)
{
    for (uint32_t i = 0; i < (uint32_t)sides; i++) {
        ph_builder_triangle(builder, lower + i, lower + i + 1, upper + i + 1);
        ph_builder_triangle(builder, lower + i, upper + i + 1, upper + i);
    }
}

static float ring_gap(const ph_ring *a, const ph_ring *b)
{
    ph_vec3 step = ph_sub(b->center, a->center);
    return sqrtf(ph_dot(step, step) + (b->radius - a->radius) * (b->radius - a->radius));
}

static bool is_lid(const ph_ring *a, const ph_ring *b)
{
    return ph_is_zero(ph_sub(a->center, b->center)) && (a->radius == 0 || b->radius == 0) &&
           a->normal.x == 0 && b->normal.x == 0;
}

/* How much of a picture's height the band between two rings takes. */
static float band_length(const ph_ring *a, const ph_ring *b)
{
    return is_lid(a, b) ? 0 : ring_gap(a, b);
}

static uint32_t add_row(ph_builder *builder, const ph_ring *ring, const ph_vec2 *ways, int sides,
                        float v)
{
    uint32_t first = (uint32_t)builder->piece.vertex_count;
    for (int i = 0; i <= sides; i++)
        ring_vertex(builder, ring, ways[i], ph_v2((float)i / (float)sides, v));
    return first;
}

static void add_skin(ph_builder *builder, const ph_ring *rings, int count, int sides)
{
    ph_vec2 ways[MOST_SIDES + 1];
    for (int i = 0; i <= sides; i++)
        ways[i] = around((float)i / (float)sides);
    float length = 0;
    for (int i = 1; i < count; i++)
        length += band_length(&rings[i - 1], &rings[i]);
    float v = 1;
    uint32_t row = 0;
    bool joined = false;
    for (int i = 1; i < count; i++) {
        const ph_ring *lower = &rings[i - 1];
        const ph_ring *upper = &rings[i];
        float band = band_length(lower, upper);
        if (band > 0) {
            uint32_t below = joined ? row : add_row(builder, lower, ways, sides, v);
            v -= band / length;
            row = add_row(builder, upper, ways, sides, v);
            join_rows(builder, below, row, sides);
        } else if (lower->radius != upper->radius) {
            add_lid(builder, lower->radius == 0 ? upper : lower, ways, sides);
        }
        joined = band > 0;
    }
}

/* The furthest that the rings between two are from the straight band that would replace them. */
static float shortcut_error(const ph_ring *from, const ph_ring *to)
{
    float length = ring_gap(from, to);
    float error = 0;
    for (const ph_ring *ring = from + 1; ring < to; ring++) {
        bool sharp = ring_gap(ring, ring - 1) == 0 || ring_gap(ring, ring + 1) == 0;
        if (sharp || length == 0)
            return INFINITY;
        float near = ring_gap(from, ring);
        float far = ring_gap(to, ring);
        float along = ph_clamp((near * near - far * far) / (2 * length * length) + 0.5F, 0, 1);
        ph_ring nearest = {.center = ph_mix(from->center, to->center, along),
                           .radius = ph_lerp(from->radius, to->radius, along)};
        error = ph_max(error, ring_gap(ring, &nearest));
    }
    return error;
}

/* Leaves out the rings that the level of detail would not show, and commits the rest. */
static void add_rings(ph_builder *builder, ph_ring *rings, int count, float width_scale)
{
    enum { LONGEST_SHORTCUT = 32 };
    float widest = 0;
    for (int i = 0; i < count; i++)
        widest = ph_max(widest, fabsf(rings[i].radius));
    float scale = ph_largest_scale(&builder->placing.transform);
    /* However coarse the level, a shape keeps some of its width. */
    float allowed = ph_min(builder->tolerance, widest * scale) / 2;
    float worst = 0;
    int kept = 1;
    for (int from = 0; from < count - 1;) {
        int to = from + 1;
        for (; to + 1 < count && to - from < LONGEST_SHORTCUT; to++) {
            float error = shortcut_error(&rings[from], &rings[to + 1]) * scale;
            if (!(error <= allowed))
                break;
            worst = ph_max(worst, error);
        }
        rings[kept++] = rings[to];
        from = to;
    }
    circle chosen = choose_circle(builder, widest * width_scale, builder->detail < 1);
    for (int i = 0; i < kept; i++)
        rings[i].radius *= chosen.swell;
    add_skin(builder, rings, kept, chosen.sides);
    ph_builder_commit(builder, chosen.error + worst);
}

static ph_vec2 outline_normal(const ph_vec2 *outline, int count, int at)
{
    ph_vec2 sum = {0, 0};
    for (int i = at > 0 ? at - 1 : 0; i <= at && i + 1 < count; i++) {
        ph_vec2 side =
            unit(ph_v2(outline[i + 1].y - outline[i].y, outline[i].x - outline[i + 1].x));
        sum = ph_v2(sum.x + side.x, sum.y + side.y);
    }
    ph_vec2 normal = unit(sum);
    bool blunt_tip = outline[at].x == 0 && fabsf(normal.y) > 0.8F;
    return blunt_tip ? ph_v2(0, copysignf(1, normal.y)) : normal;
}

void ph_add_lathe(ph_builder *builder, const ph_part *part, const ph_vec2 *outline, int count)
{
    if (count < 2) {
        ph_warn("ph_add_lathe needs at least 2 points, not %d", count);
        return;
    }
    ph_ring *rings = ph_alloc((size_t)count, sizeof *rings);
    for (int i = 0; i < count; i++)
        rings[i] = level_ring(outline[i].x, outline[i].y, outline_normal(outline, count, i));
    ph_placing outer = ph_builder_enter(builder, part);
    add_rings(builder, rings, count, level_scale(builder));
    builder->placing = outer;
    free(rings);
}

/* The unit vector perpendicular to `axis` that is nearest to `previous`, so that a tube does not
 * twist. */
static ph_vec3 square_to(ph_vec3 axis, ph_vec3 previous)
{
    ph_vec3 rest = ph_sub(previous, ph_times(axis, ph_dot(axis, previous)));
    if (ph_length(rest) < 0.01F)
        rest = ph_cross(axis, fabsf(axis.y) < 0.9F ? ph_v3(0, 1, 0) : ph_v3(1, 0, 0));
    return ph_normalize(rest);
}

static ph_ring lid_ring(ph_ring end, float fraction, float facing)
{
    end.radius *= fraction;
    end.normal = ph_v2(0, facing);
    return end;
}

void ph_add_tube(ph_builder *builder, const ph_part *part, const ph_vec3 *path, int count,
                 float first, float last)
{
    float length = 0;
    for (int i = 1; i < count; i++)
        length += ph_distance(path[i - 1], path[i]);
    if (!(length > 0)) {
        ph_warn("ph_add_tube needs at least 2 different points");
        return;
    }
    ph_ring *rings = ph_alloc((size_t)count + 4, sizeof *rings);
    ph_ring *body = rings + 2;
    ph_vec3 axis = {0, 1, 0};
    ph_vec3 right = {1, 0, 0};
    float gone = 0;
    for (int i = 0; i < count; i++) {
        ph_vec3 in = ph_sub(path[i], path[i > 0 ? i - 1 : i]);
        ph_vec3 out = ph_sub(path[i + 1 < count ? i + 1 : i], path[i]);
        ph_vec3 heading = ph_add(ph_normalize(in), ph_normalize(out));
        axis = ph_is_zero(heading) ? axis : ph_normalize(heading);
        right = square_to(axis, right);
        gone += ph_length(in);
        body[i] = (ph_ring){path[i], right, ph_cross(right, axis),
                            ph_lerp(first, last, gone / length), unit(ph_v2(length, first - last))};
    }
    rings[0] = lid_ring(body[0], 0, -1);
    rings[1] = lid_ring(body[0], 1, -1);
    body[count] = lid_ring(body[count - 1], 1, 1);
    body[count + 1] = lid_ring(body[count - 1], 0, 1);
    ph_placing outer = ph_builder_enter(builder, part);
    add_rings(builder, rings, count + 4, ph_largest_scale(&builder->placing.transform));
    builder->placing = outer;
    free(rings);
}

void ph_add_ball(ph_builder *builder, float gap)
{
    circle equator = choose_circle(builder, level_scale(builder) / 2, false);
    float scale = ph_largest_scale(&builder->placing.transform);
    circle meridian = choose_circle(builder, scale / 2, false);
    int steps = (meridian.sides + 3) / 4; /* from the equator to a pole */
    ph_ring rings[MOST_SIDES / 2 + 2];
    int count = 0;
    for (int i = -steps; i <= steps; i++) {
        float angle = PH_PI / 2 * (float)i / (float)steps;
        ph_vec2 normal = {abs(i) == steps ? 0 : ph_cos(angle), ph_sin(angle)};
        if (i <= 0)
            rings[count++] = level_ring(normal.x / 2, (normal.y - gap) / 2, normal);
        if (i > 0 || (i == 0 && gap > 0))
            rings[count++] = level_ring(normal.x / 2, (normal.y + gap) / 2, normal);
    }
    add_skin(builder, rings, count, equator.sides);
    float sag = scale / 2 * (1 - ph_cos(PH_PI / 4 / (float)steps));
    ph_builder_commit(builder, equator.error + ph_min(sag, meridian.error));
}

void ph_add_ring(ph_builder *builder, const ph_part *part, float inner, float outer, float degrees)
{
    if (!(inner >= 0 && outer > inner)) {
        ph_warn("ph_add_ring needs 0 <= inner < outer, not %g and %g", inner, outer);
        return;
    }
    float fraction = ph_min(degrees / 360, 1);
    if (!(fraction > 0))
        return;
    ph_placing enclosing = ph_builder_enter(builder, part);
    circle chosen = choose_circle(builder, outer * level_scale(builder), false);
    int sides = (int)ceilf((float)chosen.sides * fraction);
    /* A wide ring is cut into bands, so that it can be draped over hills. */
    int bands = (int)ceilf((1 - inner / outer) * (float)chosen.sides / 12);
    for (int band = 0; band <= bands; band++) {
        float radius = ph_lerp(inner, outer, (float)band / (float)bands);
        ph_ring ring = level_ring(radius, 0, ph_v2(0, 1));
        uint32_t row = (uint32_t)builder->piece.vertex_count;
        for (int i = 0; i <= sides; i++) {
            ph_vec2 way = around(fraction * (float)i / (float)sides);
            way.x = -way.x; /* clockwise */
            ring_vertex(builder, &ring, way, seen_from_above(way, radius / outer));
        }
        if (band > 0)
            join_rows(builder, row - (uint32_t)sides - 1, row, sides);
    }
    ph_builder_commit(builder, chosen.error);
    builder->placing = enclosing;
}
