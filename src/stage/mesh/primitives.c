/* Flat faces, and the six meshes that come with the kit. */
#include "builder.h"
#include "polygon.h"
#include "stage/extent.h"

void ph_add_face(ph_builder *builder, const ph_part *part, const ph_vec3 *corners, int count)
{
    if (count < 3 || count > PH_MOST_CORNERS) {
        ph_warn("ph_add_face needs 3 to %d corners, not %d", PH_MOST_CORNERS, count);
        return;
    }
    ph_vec3 normal = ph_polygon_area(corners, count);
    if (ph_is_zero(normal))
        return;
    normal = ph_normalize(normal);
    /* A picture stands on the first edge, and is stretched to cover the face. */
    ph_vec3 right = ph_normalize(ph_sub(corners[1], corners[0]));
    ph_vec3 down = ph_cross(right, normal);
    ph_vec3 low = {INFINITY, INFINITY, 0};
    ph_vec3 high = {-INFINITY, -INFINITY, 0};
    for (int i = 0; i < count; i++) {
        ph_vec3 flat = {ph_dot(corners[i], right), ph_dot(corners[i], down), 0};
        low = ph_least(low, flat);
        high = ph_most(high, flat);
    }
    ph_vec3 size = ph_most(ph_sub(high, low), ph_v3(1e-20F, 1e-20F, 0));
    for (int i = 0; i < count; i++) {
        ph_vec2 uv = {(ph_dot(corners[i], right) - low.x) / size.x,
                      (ph_dot(corners[i], down) - low.y) / size.y};
        ph_builder_vertex(builder, corners[i], normal, uv);
    }
    ph_mesh_data *piece = &builder->piece;
    piece->index_count = 3 * (count - 2);
    PH_RESERVE(piece->indices, piece->index_capacity, piece->index_count);
    ph_polygon_cut(corners, count, piece->indices);
    ph_placing outer = ph_builder_enter(builder, part);
    ph_builder_commit(builder, 0);
    builder->placing = outer;
}

static void add_square(ph_builder *builder, ph_vec3 center, ph_vec3 right, ph_vec3 up)
{
    ph_vec3 rising = ph_times(ph_add(right, up), 0.5F);
    ph_vec3 falling = ph_times(ph_sub(right, up), 0.5F);
    ph_vec3 corners[] = {ph_sub(center, rising), ph_add(center, falling), ph_add(center, rising),
                         ph_sub(center, falling)};
    ph_add_face(builder, NULL, corners, PH_COUNT(corners));
}

static void build_cube(ph_builder *builder)
{
    static const struct {
        ph_vec3 right, up;
    } faces[] = {{{1, 0, 0}, {0, 1, 0}}, {{0, 0, -1}, {0, 1, 0}}, {{-1, 0, 0}, {0, 1, 0}},
                 {{0, 0, 1}, {0, 1, 0}}, {{1, 0, 0}, {0, 0, -1}}, {{1, 0, 0}, {0, 0, 1}}};
    for (int i = 0; i < PH_COUNT(faces); i++)
        add_square(builder, ph_times(ph_cross(faces[i].right, faces[i].up), 0.5F), faces[i].right,
                   faces[i].up);
}

static void build_plane(ph_builder *builder)
{
    add_square(builder, ph_v3(0, 0, 0), ph_v3(1, 0, 0), ph_v3(0, 0, -1));
}

static void build_square(ph_builder *builder)
{
    add_square(builder, ph_v3(0, 0, 0), ph_v3(1, 0, 0), ph_v3(0, 1, 0));
}

static void build_sphere(ph_builder *builder) { ph_add_ball(builder, 0); }

static void build_capsule(ph_builder *builder) { ph_add_ball(builder, 1); }

static void build_cylinder(ph_builder *builder)
{
    static const ph_vec2 outline[] = {{0, -0.5F},   {0.5F, -0.5F}, {0.5F, -0.5F},
                                      {0.5F, 0.5F}, {0.5F, 0.5F},  {0, 0.5F}};
    ph_add_lathe(builder, NULL, outline, PH_COUNT(outline));
}

static void build_cone(ph_builder *builder)
{
    static const ph_vec2 outline[] = {{0, -0.5F}, {0.5F, -0.5F}, {0.5F, -0.5F}, {0, 0.5F}};
    ph_add_lathe(builder, NULL, outline, PH_COUNT(outline));
}

const ph_mesh ph_cube = {build_cube};
const ph_mesh ph_sphere = {build_sphere};
const ph_mesh ph_capsule = {build_capsule};
const ph_mesh ph_cylinder = {build_cylinder};
const ph_mesh ph_cone = {build_cone};
const ph_mesh ph_plane = {build_plane};
const ph_mesh ph_square = {build_square};
