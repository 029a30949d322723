/* Built meshes: closed, facing outwards, and near their true shape at every level of detail. */
#include "shapes.h"
#include "support/check.h"

#include <playhouse/random.h>

/* Every edge is run along once in each direction, so a hash that changes sign with it sums to 0. */
static void assert_closed(const ph_mesh_data *mesh)
{
    uint64_t sum = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        ph_vec3 zero = {0, 0, 0}; /* adding it turns -0 into 0 */
        ph_vec3 from = ph_add(corner_of(mesh, i).position, zero);
        ph_vec3 to = ph_add(corner_of(mesh, i % 3 == 2 ? i - 2 : i + 1).position, zero);
        sum += ph_hash(PH_HASH_START, (ph_vec3[]){from, to}, 2 * sizeof to) -
               ph_hash(PH_HASH_START, (ph_vec3[]){to, from}, 2 * sizeof to);
    }
    assert_int_equal(sum, 0);
}

static void assert_lit_from_the_front(const ph_mesh_data *mesh)
{
    for (int i = 0; i < mesh->index_count; i++) {
        assert_near(ph_length(corner_of(mesh, i).normal), 1, 1e-4);
        assert_true(ph_dot(corner_of(mesh, i).normal, area_at(mesh, i - i % 3)) > 0);
        assert_true(ph_distance(corner_of(mesh, i).position, mesh->center) <= mesh->radius);
    }
}

static void build_part(ph_builder *builder) { ph_add_part(builder, ph_builder_user(builder)); }

static void build_vase(ph_builder *builder)
{
    static const ph_vec2 outline[] = {{0, 0}, {1, 0}, {1, 0}, {1, 1}, {0.5F, 2}, {0.5F, 2}, {0, 2}};
    ph_add_lathe(builder, NULL, outline, PH_COUNT(outline));
}

static void build_pipe(ph_builder *builder)
{
    static const ph_vec3 path[] = {
        {0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {0.6F, 2.8F, 0}, {1.2F, 3.6F, 0}};
    ph_add_tube(builder, NULL, path, PH_COUNT(path), 0.25F, 0.25F);
}

TEST(solids_are_closed_and_face_outwards_at_every_level_however_placed)
{
    static const ph_mesh vase = {build_vase};
    static const ph_mesh pipe = {build_pipe};
    static const struct {
        const ph_mesh *mesh;
        double volume;
    } solids[] = {{&ph_cube, 1},
                  {&ph_sphere, PH_PI / 6},
                  {&ph_capsule, PH_PI * 5 / 12},
                  {&ph_cylinder, PH_PI / 4},
                  {&ph_cone, PH_PI / 12},
                  {&vase, PH_PI * 19 / 12},
                  {&pipe, PH_PI / 4}};
    static const ph_part placings[] = {{0},
                                       {.scale = {-2, 1, 0.5F}, .rotation = {10, 20, 30}},
                                       {.faceted = true, .position = {1, 2, 3}}};
    ph_mesh_data mesh = {0};
    for (int i = 0; i < PH_COUNT(solids) * PH_COUNT(placings); i++) {
        ph_part part = placings[i % PH_COUNT(placings)];
        part.mesh = solids[i / PH_COUNT(placings)].mesh;
        double volume = solids[i / PH_COUNT(placings)].volume;
        int finer = INT32_MAX;
        for (int level = 0; level < PH_MESH_LEVELS; level++) {
            ph_mesh_build(&(ph_mesh){build_part, &part}, level, &mesh);
            assert_closed(&mesh);
            assert_lit_from_the_front(&mesh);
            assert_near(volume_of(&mesh), volume, volume * (level == 0 ? 0.08 : 0.7));
            assert_true(mesh.index_count <= finer);
            finer = mesh.index_count;
        }
    }
    ph_mesh_data_free(&mesh);
}

TEST(primitives_are_one_unit_across_with_pictures_inside_their_bounds)
{
    const ph_mesh *meshes[] = {&ph_cube, &ph_sphere,  &ph_cylinder,
                               &ph_cone, &ph_capsule, &ph_plane};
    const float heights[] = {1, 1, 1, 1, 2, 0};
    ph_mesh_data mesh = {0};
    for (int i = 0; i < PH_COUNT(meshes); i++) {
        ph_mesh_build(meshes[i], 0, &mesh);
        ph_vec3 corner = {0.5F, heights[i] / 2, 0.5F};
        assert_near(ph_distance(mesh.high, corner), 0, mesh.error);
        assert_near(ph_distance(mesh.low, ph_times(corner, -1)), 0, mesh.error);
        for (int k = 0; k < mesh.vertex_count; k++) {
            assert_near(mesh.vertices[k].uv.x, 0.5, 0.5001);
            assert_near(mesh.vertices[k].uv.y, 0.5, 0.5001);
        }
    }
    assert_at(area_at(&mesh, 0), 0, 0.5F, 0);
    ph_mesh_data_free(&mesh);
}

TEST(a_level_is_no_further_from_the_true_shape_than_it_says)
{
    ph_mesh_data mesh = {0};
    for (int level = 0; level < PH_MESH_LEVELS; level++) {
        ph_mesh_build(&ph_sphere, level, &mesh);
        float worst = 0;
        for (int i = 0; i < mesh.index_count; i += 3)
            worst = ph_max(worst, 0.5F - ph_dot(corner_of(&mesh, i).position,
                                                ph_normalize(area_at(&mesh, i))));
        assert_true(worst <= mesh.error && mesh.error < 2 * worst);
        ph_mesh_build(&ph_cube, level, &mesh);
        assert_true(mesh.error == 0 && mesh.vertex_count == 24 && mesh.index_count == 36);
    }
    ph_mesh_data_free(&mesh);
}

static void build_lamp(ph_builder *builder)
{
    static const ph_part bulb = {&ph_cube, .position = {1, 0, 0}, .glowing = true};
    static const ph_mesh inner = {build_part, &bulb};
    ph_add_part(builder, &(ph_part){&ph_cube});
    ph_add_part(builder, &(ph_part){&inner, .rotation = {0, 0, 90}, .scale = {2, 2, 2},
                                    .color = PH_RGB(0x123456)});
}

TEST(parts_inherit_place_and_colour)
{
    ph_mesh_data mesh = {0};
    ph_mesh_build(&(ph_mesh){build_lamp}, 0, &mesh);
    assert_at(mesh.high, 1, 3, 1);
    ph_vertex plain = mesh.vertices[0];
    ph_vertex lit = mesh.vertices[mesh.vertex_count - 1];
    assert_true(plain.tinted && !plain.glowing && plain.color == PH_WHITE);
    assert_true(!lit.tinted && lit.glowing && lit.color == PH_RGB(0x123456));
    ph_mesh_data_free(&mesh);
}

static void build_quarter(ph_builder *builder) { ph_add_ring(builder, NULL, 1, 2, 90); }

TEST(a_ring_goes_clockwise_from_the_back_and_faces_up)
{
    ph_mesh_data mesh = {0};
    ph_mesh_build(&(ph_mesh){build_quarter}, 0, &mesh);
    assert_at(mesh.low, 0, 0, -2);
    assert_at(mesh.high, 2, 0, 0);
    assert_near(area_of(&mesh), PH_PI * 3 / 4, 0.01);
    assert_lit_from_the_front(&mesh);
    ph_mesh_data_free(&mesh);
}

typedef struct star {
    ph_vec3 corners[200];
    int count;
} star;

static void build_star(ph_builder *builder)
{
    const star *shape = ph_builder_user(builder);
    ph_add_face(builder, NULL, shape->corners, shape->count);
}

TEST(any_star_shaped_face_is_covered_exactly_once)
{
    ph_random random = ph_random_seeded(5);
    ph_mesh_data mesh = {0};
    for (int count = 3; count <= 200; count++) {
        star shape = {.count = count};
        ph_quat turned = ph_quat_about(ph_random_direction(&random), (float)count * 7);
        for (int i = 0; i < count; i++) {
            float angle = 2 * PH_PI * (float)i / (float)count;
            ph_vec3 way = ph_rotate(turned, ph_v3(ph_cos(angle), ph_sin(angle), 0));
            shape.corners[i] = ph_times(way, ph_random_float(&random, 0.2F, 2));
        }
        double area = 0;
        for (int i = 0; i < count; i++)
            area += ph_length(ph_cross(shape.corners[i], shape.corners[(i + 1) % count])) / 2;
        ph_mesh_build(&(ph_mesh){build_star, &shape}, 0, &mesh);
        assert_near(area_of(&mesh), area, 1e-4);
    }
    ph_mesh_data_free(&mesh);
}

TEST(a_mesh_that_holds_itself_or_nothing_still_ends)
{
    static ph_part itself;
    static const ph_mesh endless = {build_part, &itself};
    itself.mesh = &endless;
    ph_mesh_data mesh = {0};
    ph_mesh_build(&endless, 0, &mesh);
    assert_int_equal(mesh.index_count, 0);
    ph_mesh_build(&(ph_mesh){0}, 0, &mesh);
    assert_int_equal(mesh.index_count, 0);
    ph_mesh_data_free(&mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_face_outwards_at_every_level_however_placed),
        cmocka_unit_test(primitives_are_one_unit_across_with_pictures_inside_their_bounds),
        cmocka_unit_test(a_level_is_no_further_from_the_true_shape_than_it_says),
        cmocka_unit_test(parts_inherit_place_and_colour),
        cmocka_unit_test(a_ring_goes_clockwise_from_the_back_and_faces_up),
        cmocka_unit_test(any_star_shaped_face_is_covered_exactly_once),
        cmocka_unit_test(a_mesh_that_holds_itself_or_nothing_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
