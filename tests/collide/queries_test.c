/* Overlaps and sweeps: examples, mistakes, and random scenes against brute force. */
#include "brute_force.h"

#include "stage/mesh_data.h"
#include "stage/terrain.h"

enum { THINGS = 80 };

static const ph_filter any = {0};

static ph_volume shrunk(ph_volume volume)
{
    volume.size = ph_times(volume.size, 0.99F);
    return volume;
}

static ph_volume moved(ph_volume volume, ph_vec3 way, float distance)
{
    volume.center = ph_add(volume.center, ph_times(ph_normalize(way), distance));
    return volume;
}

typedef struct world {
    ph_scene *scene;
    ph_volume volumes[THINGS];
    ph_node nodes[THINGS];
} world;

static void fill(world *w, ph_random *random)
{
    w->scene = ph_scene_create(1);
    for (int i = 0; i < THINGS; i++) {
        w->volumes[i] = random_volume(random, 12, PH_MESH);
        w->nodes[i] = spawn_volume(w->scene, &w->volumes[i]);
    }
}

static void move_one(world *w, ph_random *random)
{
    int i = ph_random_int(random, 0, THINGS - 1);
    w->volumes[i].center = point_within(random, 12);
    ph_set_position(w->scene, w->nodes[i], w->volumes[i].center);
}

TEST(overlaps_agree_with_brute_force)
{
    ph_random random = ph_random_seeded(1);
    world w;
    fill(&w, &random);
    int found = 0;
    for (int round = 0; round < 5000; round++) {
        move_one(&w, &random);
        ph_volume volume = random_volume(&random, 12, PH_PLANE);
        ph_hit hits[THINGS];
        int count = ph_overlap_all(w.scene, volume, any, hits, THINGS);
        int at = 0;
        for (int i = 0; i < THINGS; i++) {
            if (at < count && ph_same_node(hits[at].node, w.nodes[i])) {
                assert_near(gap_between(&volume, &w.volumes[i]), 0, 0.01);
                ph_volume out = moved(volume, hits[at].normal, hits[at].distance + 0.002F);
                assert_true(w.volumes[i].shape == PH_MESH || gap_between(&out, &w.volumes[i]) > 0);
                at++;
            } else {
                ph_volume smaller = shrunk(volume);
                assert_true(gap_between(&smaller, &w.volumes[i]) > 0);
            }
        }
        assert_int_equal(at, count); /* each once, and the oldest first */
        found += count;
    }
    assert_true(found > 400);
    ph_scene_destroy(w.scene);
}

TEST(sweeps_agree_with_brute_force)
{
    ph_random random = ph_random_seeded(2);
    world w;
    fill(&w, &random);
    int found = 0;
    for (int round = 0; round < 800; round++) {
        move_one(&w, &random);
        ph_volume volume = random_volume(&random, 12, PH_PLANE);
        ph_vec3 motion = point_within(&random, round % 4 ? 12 : 5000);
        if (ph_overlap(w.scene, volume, any).found)
            continue;
        ph_hit hit = ph_sweep(w.scene, volume, motion, any);
        float free_run = hit.found ? hit.distance : ph_min(ph_length(motion), 25);
        ph_volume end = moved(volume, motion, free_run);
        assert_false(ph_overlap(w.scene, end, any).found);
        for (int i = 0; i < THINGS; i++) {
            for (int back = 0; back <= (int)(free_run * 2); back++) {
                ph_volume on_the_way = moved(shrunk(volume), motion, free_run - (float)back / 2);
                assert_true(gap_between(&on_the_way, &w.volumes[i]) > 0);
            }
            if (!ph_same_node(hit.node, w.nodes[i]))
                continue;
            found++;
            assert_near(gap_between(&end, &w.volumes[i]), 0, 0.02);
            assert_near(ph_distance(nearest_point(&(piece){end}, hit.point), hit.point), 0, 0.002);
            assert_true(ph_dot(hit.normal, motion) < 0);
        }
    }
    assert_true(found > 60);
    ph_scene_destroy(w.scene);
}

static float distance_to_triangle(ph_vec3 a, ph_vec3 b, ph_vec3 c, ph_vec3 point)
{
    bool far = ph_distance(a, point) > 3 + ph_distance(a, b) + ph_distance(a, c);
    return far ? 3 : ph_distance(nearest_point(&(piece){{PH_MESH}, {a, b, c}}, point), point);
}

/* Exact up to 3. */
static float distance_to_landscape(const ph_terrain *land, const ph_mesh_data *kinds, ph_vec3 point)
{
    float least = 3;
    for (const uint32_t *at = land->indices; at < land->indices + land->index_count; at += 3)
        least = ph_min(least, distance_to_triangle(land->points[at[0]].position,
                                                   land->points[at[1]].position,
                                                   land->points[at[2]].position, point));
    for (const ph_prop *prop = land->props; prop < land->props + land->prop_count; prop++) {
        const ph_mesh_data *mesh = &kinds[prop->kind];
        ph_transform place = ph_prop_transform(prop);
        for (int i = 0; i < mesh->index_count && ph_distance(prop->position, point) < 12; i += 3) {
            ph_vec3 c[3];
            for (int k = 0; k < 3; k++)
                c[k] = ph_transform_point(&place, mesh->vertices[mesh->indices[i + k]].position);
            least = ph_min(least, distance_to_triangle(c[0], c[1], c[2], point));
        }
    }
    return least;
}

static float thick_woods(float x, float z) { return x + z > -20 ? 1 : 0; }

TEST(the_landscape_agrees_with_all_its_triangles)
{
    ph_scene *scene = ph_scene_create(1);
    ph_random random = ph_random_seeded(3);
    ph_mesh_data kinds[PH_PROP_KINDS] = {0};
    for (int kind = 0; kind < PH_PROP_KINDS; kind++)
        ph_mesh_build(&ph_prop_meshes[kind], 0, &kinds[kind]);
    int trees = 0;
    int rocks = 0;
    for (uint32_t round = 0; round < 300; round++) {
        if (round % 150 == 0)
            ph_set_landscape(scene, &(ph_landscape){round, .size = 50, 4, .woods = thick_woods});
        const ph_terrain *land = ph_scene_terrain(scene);
        ph_vec3 aim = land->props[ph_random_int(&random, 0, land->prop_count - 1)].position;
        ph_volume ball = {PH_SPHERE, ph_add(aim, point_within(&random, 3)), {1}};
        ball.center.x = ph_clamp(ball.center.x, -24, 24);
        ball.center.z = ph_clamp(ball.center.z, -24, 24);
        float gap = distance_to_landscape(land, kinds, ball.center) - 0.5F;
        bool buried = ball.center.y < ph_ground_height(scene, ball.center.x, ball.center.z);
        assert_int_equal(ph_overlap(scene, ball, any).found, gap < 0 || buried);
        if (gap < 0 || buried)
            continue;
        ph_vec3 motion = ph_times(ph_sub(aim, ball.center), 3);
        ph_hit hit = ph_sweep(scene, ball, motion, any);
        ph_vec3 end = moved(ball, motion, hit.distance).center;
        assert_near(distance_to_landscape(land, kinds, end), 0.5, 0.001);
        trees += ph_same(hit.tag, "tree");
        rocks += ph_same(hit.tag, "rock");
    }
    assert_true(trees > 10 && rocks > 2);
    for (int kind = 0; kind < PH_PROP_KINDS; kind++)
        ph_mesh_data_free(&kinds[kind]);
    ph_scene_destroy(scene);
}

TEST(a_sweep_slides_along_and_leaves_what_it_touches)
{
    ph_scene *scene = ph_scene_create(1);
    ph_spawn(scene, &(ph_prefab){.position = {0, -1, 0}, .collider = {PH_BOX, {500, 2, 500}}});
    ph_volume crate = {PH_BOX, {3, 4.5F, 7}};
    ph_hit hit = ph_sweep(scene, crate, ph_v3(0, -1e6F, 0), any);
    assert_near(hit.distance, 4, 0.001);
    assert_at(hit.normal, 0, 1, 0);
    assert_false(ph_sweep(scene, crate, ph_v3(0, -9, 0), (ph_filter){.reach = 3.9F}).found);
    crate.center.y = 0.4F;
    assert_near(ph_overlap(scene, crate, any).distance, 0.1, 1e-5);
    assert_false(ph_sweep(scene, crate, ph_v3(50, 0, 20), any).found);
    assert_false(ph_sweep(scene, crate, ph_v3(0, 1, 0), any).found);
    hit = ph_sweep(scene, crate, ph_v3(1, -1, 0), any);
    assert_true(hit.found && hit.distance == 0);
    ph_scene_destroy(scene);
}

TEST(filters_choose_what_shapes_and_rays_hit)
{
    static const ph_prefab arm = {.position = {0, 0, -2}, .collider = {PH_BOX}};
    static const ph_prefab row[] = {
        {.tag = "zone", .position = {0, 0, -2}, .collider = {PH_BOX, .trigger = true}},
        {.tag = "guard", .position = {0, 0, -4}, .collider = {PH_CAPSULE, .character = true}},
        {.tag = "tank", .position = {0, 0, -6}, .collider = {PH_BOX}, &arm, 1},
        {.tag = "wall", .layer = 3, .position = {0, 0, -10}, .collider = {PH_BOX}}};
    ph_scene *scene = ph_scene_create(1);
    ph_node nodes[PH_COUNT(row)];
    for (int i = 0; i < PH_COUNT(row); i++)
        nodes[i] = ph_spawn(scene, &row[i]);
    const struct {
        ph_filter filter;
        const char *first;
    } cases[] = {{{0}, "guard"},
                 {{.triggers = true}, "zone"},
                 {{.skip_characters = true}, "tank"},
                 {{.ignore = nodes[2], .skip_characters = true}, "wall"},
                 {{.layers = PH_LAYER(3)}, "wall"},
                 {{.tag = "tank"}, "tank"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_filter filter = cases[i].filter;
        ph_hit hits[] = {ph_raycast(scene, (ph_ray){.direction.z = -1}, filter),
                         ph_sweep(scene, (ph_volume){PH_SPHERE}, ph_v3(0, 0, -20), filter),
                         ph_overlap(scene, (ph_volume){PH_BOX, .size = {1, 1, 40}}, filter)};
        for (int k = 0; k < PH_COUNT(hits); k++)
            assert_string_equal(hits[k].tag, cases[i].first);
    }
    ph_set_hidden(scene, nodes[1], true);
    assert_false(ph_overlap(scene, (ph_volume){PH_SPHERE, {0, 0, -4}}, any).found);
    ph_scene_destroy(scene);
}

TEST(wrong_calls_are_refused)
{
    ph_scene *scene = ph_scene_create(1);
    ph_spawn(scene, &(ph_prefab){.collider = {PH_BOX}});
    assert_false(ph_overlap(NULL, (ph_volume){PH_BOX}, any).found);
    assert_int_equal(ph_overlap_all(scene, (ph_volume){PH_BOX}, any, NULL, 4), 0);
    assert_false(ph_overlap(scene, (ph_volume){PH_MESH}, any).found);
    assert_contains(ph_scene_error(scene), "ph_overlap: the volume must be a sphere");
    assert_false(ph_sweep(scene, (ph_volume){PH_BOX, {NAN}}, ph_v3(1, 0, 0), any).found);
    assert_contains(ph_scene_error(scene), "ph_sweep: a number of the volume is NaN");
    assert_false(ph_sweep(scene, (ph_volume){PH_BOX}, ph_v3(INFINITY, 0, 0), any).found);
    assert_contains(ph_scene_error(scene), "the motion");
    ph_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlaps_agree_with_brute_force),
        cmocka_unit_test(sweeps_agree_with_brute_force),
        cmocka_unit_test(the_landscape_agrees_with_all_its_triangles),
        cmocka_unit_test(a_sweep_slides_along_and_leaves_what_it_touches),
        cmocka_unit_test(filters_choose_what_shapes_and_rays_hit),
        cmocka_unit_test(wrong_calls_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
