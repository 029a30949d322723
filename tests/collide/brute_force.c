/* Nearest points on each shape, and gaps by going to and fro between two shapes. */
#include "brute_force.h"

static const ph_vec3 faces[4][3] = {{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}},
                                    {{1, 1, 1}, {-1, 1, -1}, {-1, -1, 1}},
                                    {{1, 1, 1}, {-1, -1, 1}, {1, -1, -1}},
                                    {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}}};

static void build_tetrahedron(ph_builder *builder)
{
    for (int i = 0; i < 4; i++)
        ph_add_face(builder, NULL, faces[i], 3);
}

const ph_mesh tetrahedron = {build_tetrahedron};

ph_vec3 point_within(ph_random *random, float reach)
{
    return ph_random_point(random, ph_v3(-reach, -reach, -reach), ph_v3(reach, reach, reach));
}

ph_volume random_volume(ph_random *random, float reach, ph_shape last)
{
    ph_volume volume = {(ph_shape)ph_random_int(random, PH_SPHERE, (int)last)};
    volume.center = point_within(random, reach);
    volume.size = ph_random_point(random, ph_v3(0.4F, 0.4F, 0.4F), ph_v3(3, 3, 3));
    if (ph_random_chance(random, 0.7F))
        volume.rotation = point_within(random, 180);
    return volume;
}

ph_node spawn_volume(ph_scene *scene, const ph_volume *volume)
{
    ph_prefab prefab = {.position = volume->center,
                        .rotation = volume->rotation,
                        .mesh = &tetrahedron,
                        .collider = {volume->shape}};
    bool round = volume->shape == PH_SPHERE || volume->shape == PH_CAPSULE;
    *(round ? &prefab.collider.size : &prefab.scale) = volume->size;
    return ph_spawn(scene, &prefab);
}

static ph_vec3 on_segment(ph_vec3 a, ph_vec3 b, ph_vec3 point)
{
    ph_vec3 edge = ph_sub(b, a);
    return ph_mix(a, b, ph_clamp(ph_dot(ph_sub(point, a), edge) / ph_dot(edge, edge), 0, 1));
}

static ph_vec3 on_triangle(const ph_vec3 *c, ph_vec3 point)
{
    ph_vec3 normal = ph_normalize(ph_cross(ph_sub(c[1], c[0]), ph_sub(c[2], c[0])));
    ph_vec3 best = c[0];
    bool over = true;
    for (int i = 0; i < 3; i++) {
        ph_vec3 next = c[(i + 1) % 3];
        over &= ph_dot(ph_cross(ph_sub(next, c[i]), ph_sub(point, c[i])), normal) > 0;
        ph_vec3 on_edge = on_segment(c[i], next, point);
        best = ph_distance(on_edge, point) < ph_distance(best, point) ? on_edge : best;
    }
    return over ? ph_sub(point, ph_times(normal, ph_dot(ph_sub(point, c[0]), normal))) : best;
}

/* The nearest point is p * h² / (h² + t) along each axis, for the t that puts it on the surface. */
static ph_vec3 on_ellipsoid(ph_vec3 half, ph_vec3 p)
{
    ph_vec3 square = ph_mul(half, half);
    ph_vec3 unit = p;
    for (int i = 0, t = 0; i < 22; i++) {
        int tried = t | 1 << (21 - i); /* NOLINT(hicpp-signed-bitwise) */
        float s = (float)tried / 65536;
        unit = ph_v3(p.x * half.x / (square.x + s), p.y * half.y / (square.y + s),
                     p.z * half.z / (square.z + s));
        t = ph_dot(unit, unit) > 1 ? tried : t;
    }
    return ph_mul(unit, half);
}

static ph_vec3 on_volume(const ph_volume *volume, ph_vec3 p)
{
    ph_vec3 half = ph_times(volume->size, 0.5F);
    if (volume->shape == PH_ELLIPSOID)
        return on_ellipsoid(half, p);
    if (volume->shape == PH_BOX || volume->shape == PH_PLANE)
        return ph_v3(ph_clamp(p.x, -half.x, half.x),
                     volume->shape == PH_BOX ? ph_clamp(p.y, -half.y, half.y) : 0,
                     ph_clamp(p.z, -half.z, half.z));
    float shaft = volume->shape == PH_CAPSULE ? ph_max(half.y - half.x, 0) : 0;
    ph_vec3 core = {0, ph_clamp(p.y, -shaft, shaft), 0};
    return ph_distance(p, core) <= half.x
               ? p
               : ph_add(core, ph_times(ph_normalize(ph_sub(p, core)), half.x));
}

static ph_vec3 nearest_turned(const piece *to, ph_quat turn, ph_vec3 point)
{
    ph_vec3 local = ph_rotate(ph_quat_inverse(turn), ph_sub(point, to->volume.center));
    local = to->volume.shape == PH_MESH ? on_triangle(to->corners, local)
                                        : on_volume(&to->volume, local);
    return ph_add(ph_rotate(turn, local), to->volume.center);
}

ph_vec3 nearest_point(const piece *to, ph_vec3 point)
{
    return nearest_turned(to, ph_quat_euler(to->volume.rotation), point);
}

static float gap_of_pieces(const piece *a, const piece *b)
{
    ph_quat turns[] = {ph_quat_euler(a->volume.rotation), ph_quat_euler(b->volume.rotation)};
    ph_vec3 point = a->volume.center;
    float gap = INFINITY;
    for (int i = 0; i < 3000; i++) {
        ph_vec3 other = nearest_turned(b, turns[1], point);
        point = nearest_turned(a, turns[0], other);
        float last = gap;
        gap = ph_distance(point, other);
        if (gap < 5e-5F || last - gap < 1e-4F * gap * gap)
            break;
    }
    return gap < 5e-5F ? 0 : gap;
}

float gap_between(const ph_volume *volume, const ph_volume *spawned)
{
    float apart = ph_distance(volume->center, spawned->center) - ph_length(volume->size) / 2 -
                  ph_length(spawned->size);
    float gap = INFINITY;
    for (int face = 0; apart < 0.1F && face < (spawned->shape == PH_MESH ? 4 : 1); face++) {
        piece other = {*spawned};
        for (int i = 0; i < 3; i++)
            other.corners[i] = ph_mul(faces[face][i], spawned->size);
        gap = ph_min(gap, gap_of_pieces(&(piece){*volume}, &other));
    }
    return gap;
}
