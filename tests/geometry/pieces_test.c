/* Tables of pieces, as meshes. */
#include "shapes.h"
#include "support/check.h"

#include <playhouse/pieces.h>

static const ph_mesh hut = PH_PIECES({&ph_cube, PH_WHITE, {0, 40, 0}, {100, 80, 100}},
                                     {&ph_roof, 0, {0, 110, 0}, {120, 60, 120}});
static ph_mesh_data mesh;

static void build(ph_piece piece)
{
    ph_mesh_build(&(ph_mesh){ph_build_pieces, (ph_piece[]){piece, {0}}}, 0, &mesh);
}

static void assert_box(ph_vec3 low, ph_vec3 high, double volume)
{
    assert_near(ph_distance(mesh.low, low), 0, 1e-4);
    assert_near(ph_distance(mesh.high, high), 0, 1e-4);
    assert_near(volume_of(&mesh), volume, 1e-4);
}

TEST(lengths_are_hundredths)
{
    ph_mesh_build(&hut, 0, &mesh);
    assert_near(ph_distance(mesh.low, ph_v3(-0.6F, 0, -0.6F)), 0, 1e-4);
    assert_near(ph_distance(mesh.high, ph_v3(0.6F, 1.4F, 0.6F)), 0, 1e-4);
    assert_false(corner_of(&mesh, 0).tinted);
    assert_true(corner_of(&mesh, mesh.index_count - 1).tinted);
}

TEST(copies_stand_in_a_row_or_go_round)
{
    ph_piece piece = {&ph_cube, 0, {0, 200, 0}, {100, 200, 100}, .copies = 4};
    build(piece);
    assert_box(ph_v3(-3, -3, -0.5F), ph_v3(3, 3, 0.5F), 8);
    piece.step = ph_v3(200, 0, 0);
    build(piece);
    assert_box(ph_v3(-0.5F, 1, -0.5F), ph_v3(6.5F, 3, 0.5F), 8);
    piece.mirrored = true;
    build(piece);
    assert_box(ph_v3(-6.5F, 1, -0.5F), ph_v3(6.5F, 3, 0.5F), 16);
}

TEST(a_mirror_image_turns_the_other_way)
{
    build((ph_piece){&ph_cube, 0, {70, 10, 20}, {30, 90, 50}, {10, 25, 40}, .mirrored = true});
    for (int i = 0; i < mesh.vertex_count; i++) {
        ph_vec3 image = ph_mul(mesh.vertices[i].position, ph_v3(-1, 1, 1));
        float nearest = INFINITY;
        for (int other = 0; other < mesh.vertex_count; other++)
            nearest = ph_min(nearest, ph_distance(mesh.vertices[other].position, image));
        assert_near(nearest, 0, 1e-4);
    }
}

TEST(facets_give_flat_sides)
{
    build((ph_piece){&ph_cone, 0, {0}, {100, 300, 100}, .facets = 4, .glowing = true});
    assert_box(ph_v3(-0.5F, -1.5F, -0.5F), ph_v3(0.5F, 1.5F, 0.5F), 0.5);
    for (int i = 0; i < mesh.index_count; i++) {
        assert_true(corner_of(&mesh, i).glowing);
        assert_near(ph_dot(corner_of(&mesh, i).normal, ph_normalize(area_at(&mesh, i - i % 3))), 1,
                    1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_hundredths),
        cmocka_unit_test(copies_stand_in_a_row_or_go_round),
        cmocka_unit_test(a_mirror_image_turns_the_other_way),
        cmocka_unit_test(facets_give_flat_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
