/* Distance by GJK (Gilbert, Johnson and Keerthi), and casts by conservative advancement.
 *
 * Subtract each point of the obstacle from each point of the shape, and you get a convex set. Its
 * nearest point to zero is the gap. GJK finds that with a simplex: up to four points of the set,
 * which it improves one at a time. It works in double, so a large floor gives an exact normal. */
#include "convex.h"

#include "stage/extent.h"

enum { MAX_GJK_STEPS = 48, MAX_ADVANCES = 32 };

static const double tolerance = 1e-7;

typedef struct vec {
    double x, y, z;
} vec;

static inline vec widen(ph_vec3 v) { return (vec){v.x, v.y, v.z}; }
static inline ph_vec3 narrow(vec v) { return ph_v3((float)v.x, (float)v.y, (float)v.z); }
static inline vec add(vec a, vec b) { return (vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec sub(vec a, vec b) { return (vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec times(vec v, double k) { return (vec){v.x * k, v.y * k, v.z * k}; }
static inline double dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static inline vec cross(vec a, vec b)
{
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* ---- Shapes ---- */

/* Whether the axes are of one length and at right angles, so that round things stay round. */
static bool is_uniform(const ph_transform *t)
{
    float square = ph_dot(t->x, t->x);
    float error = fabsf(ph_dot(t->y, t->y) - square) + fabsf(ph_dot(t->z, t->z) - square) +
                  fabsf(ph_dot(t->x, t->y)) + fabsf(ph_dot(t->y, t->z)) + fabsf(ph_dot(t->z, t->x));
    return error <= 1e-5F * square;
}

ph_convex ph_convex_of(const ph_solid *solid)
{
    ph_convex shape = {PH_CORE_BOX, solid->frame, ph_times(solid->frame.y, solid->shaft)};
    if (solid->shape == PH_PLANE) {
        shape.frame.y = ph_v3(0, 0, 0);
    } else if (solid->shape == PH_SPHERE) {
        shape.core = PH_CORE_POINT;
        shape.radius = solid->bound.radius;
    } else if (solid->shape != PH_BOX) {
        bool round = is_uniform(&solid->frame);
        shape.core = round ? PH_CORE_POINT : PH_CORE_ELLIPSOID;
        shape.radius = round ? ph_length(solid->frame.x) : 0;
    }
    return shape;
}

ph_aabb ph_convex_bounds(const ph_convex *shape)
{
    const ph_transform *f = &shape->frame;
    ph_aabb core = {0};
    if (shape->core == PH_CORE_TRIANGLE) {
        core = (ph_aabb){ph_least(f->x, ph_least(f->y, f->z)), ph_most(f->x, ph_most(f->y, f->z))};
    } else if (shape->core != PH_CORE_POINT) {
        core.high = ph_add(ph_absolute(f->x), ph_add(ph_absolute(f->y), ph_absolute(f->z)));
        core.low = ph_times(core.high, -1);
    }
    ph_vec3 extra =
        ph_add(ph_absolute(shape->shaft), ph_v3(shape->radius, shape->radius, shape->radius));
    return (ph_aabb){ph_add(core.low, ph_sub(f->origin, extra)),
                     ph_add(core.high, ph_add(f->origin, extra))};
}

/* The furthest point along `way`, without the radius. */
static inline vec support(const ph_convex *shape, vec way)
{
    vec shaft = widen(shape->shaft);
    vec point = add(widen(shape->frame.origin), times(shaft, dot(shaft, way) < 0 ? -1 : 1));
    if (shape->core == PH_CORE_POINT)
        return point;
    vec x = widen(shape->frame.x);
    vec y = widen(shape->frame.y);
    vec z = widen(shape->frame.z);
    vec local = {dot(x, way), dot(y, way), dot(z, way)};
    if (shape->core == PH_CORE_TRIANGLE)
        return add(point, local.x >= local.y && local.x >= local.z ? x
                          : local.y >= local.z                     ? y
                                                                   : z);
    if (shape->core == PH_CORE_BOX)
        local = (vec){local.x < 0 ? -1 : 1, local.y < 0 ? -1 : 1, local.z < 0 ? -1 : 1};
    else if (dot(local, local) > 0)
        local = times(local, 1 / sqrt(dot(local, local)));
    return add(add(point, times(x, local.x)), add(times(y, local.y), times(z, local.z)));
}

/* The point from -half to half that is nearest to `target`. */
static inline vec clamp_along(ph_vec3 half, vec target)
{
    double along = dot(widen(half), target);
    double square = dot(widen(half), widen(half));
    return times(widen(half), along >= square ? 1 : along <= -square ? -1 : along / square);
}

/* A point of the core that is near `target`. For boxes and capsules it is the nearest. */
static inline vec point_near(const ph_convex *shape, vec target)
{
    const ph_transform *f = &shape->frame;
    vec point = widen(f->origin);
    if (shape->core == PH_CORE_TRIANGLE)
        point = add(point, widen(f->x));
    vec way = sub(target, point);
    if (shape->core != PH_CORE_BOX)
        return add(point, clamp_along(shape->shaft, way));
    return add(add(point, clamp_along(f->x, way)),
               add(clamp_along(f->y, way), clamp_along(f->z, way)));
}

/* ---- The point of a simplex that is nearest to zero ---- */

typedef struct nearest {
    vec point;
    double square;    /* of its distance */
    double weight[4]; /* of each corner; 0 for one that is not needed */
} nearest;

static inline nearest nearer(nearest a, nearest b) { return b.square < a.square ? b : a; }

static nearest on_edge(const vec *corners, int i, int j)
{
    vec edge = sub(corners[j], corners[i]);
    double along = -dot(corners[i], edge);
    double t = along <= 0 ? 0 : along >= dot(edge, edge) ? 1 : along / dot(edge, edge);
    vec point = add(corners[i], times(edge, t));
    nearest found = {point, dot(point, point)};
    found.weight[i] = 1 - t;
    found.weight[j] = t;
    return found;
}

static nearest on_triangle(const vec *corners, int i, int j, int k)
{
    const int at[] = {i, j, k, i, j};
    vec normal = cross(sub(corners[j], corners[i]), sub(corners[k], corners[i]));
    double square = dot(normal, normal);
    nearest inside = {0};
    nearest outside = {.square = INFINITY};
    for (int side = 0; side < 3; side++) {
        double area = dot(normal, cross(corners[at[side + 1]], corners[at[side + 2]]));
        if (area > 0)
            inside.weight[at[side]] = area / square;
        else
            outside = nearer(outside, on_edge(corners, at[side + 1], at[side + 2]));
    }
    if (outside.square < INFINITY)
        return outside;
    inside.point = times(normal, dot(normal, corners[i]) / square);
    inside.square = dot(inside.point, inside.point);
    return inside;
}

static nearest on_tetrahedron(const vec *corners)
{
    static const int faces[4][3] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    double volumes[4];
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        volumes[i] = dot(corners[faces[i][0]], cross(corners[faces[i][1]], corners[faces[i][2]]));
        sum += volumes[i];
    }
    nearest outside = {.square = INFINITY};
    for (int i = 0; i < 4; i++)
        if (volumes[i] * sum <= 0)
            outside = nearer(outside, on_triangle(corners, faces[i][0], faces[i][1], faces[i][2]));
    if (outside.square < INFINITY)
        return outside;
    return (nearest){
        .weight = {volumes[0] / sum, volumes[1] / sum, volumes[2] / sum, volumes[3] / sum}};
}

/* ---- Distance ---- */

typedef struct pair {
    const ph_convex *shape, *obstacle;
    vec offset; /* added to the shape's place */
} pair;

/* The room between two cores, measured along one direction. No direction gives more than the gap.
 */
typedef struct axis {
    double gap;
    vec normal;
} axis;

/* Keeps `way` if it is the best axis so far. Returns the corner of the set that it measured to. */
static inline vec try_axis(const pair *p, vec way, axis *best, vec *on_obstacle)
{
    vec normal = times(way, 1 / sqrt(dot(way, way)));
    *on_obstacle = support(p->obstacle, way);
    vec corner = sub(add(support(p->shape, times(way, -1)), p->offset), *on_obstacle);
    if (dot(corner, normal) > best->gap)
        *best = (axis){dot(corner, normal), normal};
    return corner;
}

static void try_both_ways(const pair *p, ph_vec3 way, axis *best)
{
    vec unused;
    for (int sign = 1; sign >= -1 && !ph_is_zero(way); sign -= 2)
        try_axis(p, times(widen(way), sign), best, &unused);
}

static void try_faces(const pair *p, const ph_convex *of, axis *best)
{
    const ph_transform *f = &of->frame;
    if (of->core == PH_CORE_TRIANGLE) {
        try_both_ways(p, ph_cross(ph_sub(f->y, f->x), ph_sub(f->z, f->x)), best);
    } else {
        try_both_ways(p, ph_cross(f->y, f->z), best);
        try_both_ways(p, ph_cross(f->z, f->x), best);
        try_both_ways(p, ph_cross(f->x, f->y), best);
    }
}

/* For cores that overlap. The way out of the ground is always up. */
static axis way_out(const pair *p)
{
    axis best = {-INFINITY};
    vec unused;
    try_axis(p, (vec){0, 1, 0}, &best, &unused);
    if (p->obstacle->core != PH_CORE_TRIANGLE || ph_is_zero(p->obstacle->shaft)) {
        try_faces(p, p->obstacle, &best);
        try_faces(p, p->shape, &best);
    }
    return best;
}

/* A point of the obstacle to start from. For a character on a floor or at a wall, it is usually the
 * nearest one already. */
static inline vec first_guess(const pair *p)
{
    const ph_transform *f = &p->obstacle->frame;
    if (p->obstacle->core != PH_CORE_TRIANGLE)
        return point_near(p->obstacle, add(widen(p->shape->frame.origin), p->offset));
    vec top = add(widen(f->origin), widen(p->obstacle->shaft));
    vec from = add(point_near(p->shape, sub(add(top, widen(f->x)), p->offset)), p->offset);
    vec shift = sub(top, from);
    vec corners[] = {add(widen(f->x), shift), add(widen(f->y), shift), add(widen(f->z), shift)};
    return add(from, on_triangle(corners, 0, 1, 2).point);
}

static ph_separation separation_of(const pair *p)
{
    vec corners[4];
    vec on_obstacle[4];
    axis best = {-INFINITY};
    on_obstacle[0] = first_guess(p);
    vec target = sub(on_obstacle[0], p->offset);
    corners[0] = sub(point_near(p->shape, target), target);
    nearest now = {corners[0], dot(corners[0], corners[0]), {1}};
    vec point = on_obstacle[0];
    int count = 1;
    for (int step = 0; step < MAX_GJK_STEPS && count < 4 && now.square > 1e-16; step++) {
        corners[count] = try_axis(p, now.point, &best, &on_obstacle[count]);
        if (sqrt(now.square) - best.gap <= tolerance)
            break;
        nearest next = count == 1   ? on_edge(corners, 0, 1)
                       : count == 2 ? on_triangle(corners, 0, 1, 2)
                                    : on_tetrahedron(corners);
        if (!(next.square < now.square))
            break;
        now = next;
        point = (vec){0};
        int kept = 0;
        for (int i = 0; i <= count; i++)
            if (now.weight[i] > 0) {
                point = add(point, times(on_obstacle[i], now.weight[i]));
                corners[kept] = corners[i];
                on_obstacle[kept++] = on_obstacle[i];
            }
        count = kept;
    }
    if (best.gap <= 0)
        best = way_out(p);
    return (ph_separation){(float)(best.gap - p->shape->radius - p->obstacle->radius),
                           narrow(best.normal),
                           narrow(add(point, times(best.normal, p->obstacle->radius)))};
}

ph_separation ph_convex_separation(const ph_convex *shape, const ph_convex *obstacle)
{
    return separation_of(&(pair){shape, obstacle});
}

/* The shape cannot touch the obstacle before it reaches the plane between them. So it moves to that
 * plane, measures again, and repeats. */
ph_impact ph_convex_cast(const ph_convex *shape, ph_vec3 motion, const ph_convex *obstacle,
                         float margin)
{
    double fraction = 0;
    for (int step = 0;; step++) {
        ph_separation now = separation_of(&(pair){shape, obstacle, times(widen(motion), fraction)});
        double closing = -dot(widen(motion), widen(now.normal));
        /* The small part lets a shape that is too near slide along, in spite of rounding. */
        double room = now.gap > margin ? now.gap - margin : 0;
        if (closing * (1 - fraction) <= room + 0.01 * margin)
            return (ph_impact){INFINITY};
        fraction += room / closing;
        if (room <= 0.001 * margin || step == MAX_ADVANCES)
            return (ph_impact){fraction, now};
    }
}
