/* Picking against slow and simple references. */
#include "rays.h"

#include "stage/pick/sight.h"

/* Under 1 inside a shape of the default size and over 1 outside; convex along any line. */
static double gauge(ph_shape shape, const ph_transform *inverse, ph_ray ray, double distance)
{
    ph_vec3 from = ph_transform_point(inverse, ray.origin);
    ph_vec3 way = ph_transform_vector(inverse, ray.direction);
    double x = fabs(from.x + way.x * distance);
    double y = fabs(from.y + way.y * distance);
    double z = fabs(from.z + way.z * distance);
    if (shape == PH_BOX)
        return 2 * fmax(x, fmax(y, z));
    y = shape == PH_CAPSULE ? fmax(y - 0.5, 0) : y;
    return 2 * sqrt(x * x + y * y + z * z);
}

static double deepest(ph_shape shape, const ph_transform *inverse, ph_ray ray)
{
    double low = 0;
    double high = 100;
    for (int i = 0; i < 50; i++) {
        double third = (high - low) / 3;
        if (gauge(shape, inverse, ray, low + third) < gauge(shape, inverse, ray, high - third))
            high -= third;
        else
            low += third;
    }
    return low;
}

static ph_prefab random_pose(ph_random *random, float reach)
{
    ph_prefab prefab = {.position = point_within(random, reach)};
    prefab.rotation = point_within(random, 180);
    prefab.scale = ph_random_point(random, ph_v3(0.4F, 0.4F, 0.4F), ph_v3(2, 2, 2));
    prefab.scale.x *= ph_random_chance(random, 0.2F) ? -1 : 1;
    return prefab;
}

SCENE_TEST(turned_sheared_and_mirrored_shapes_are_entered_on_their_surface)
{
    ph_random *random = ph_scene_random(scene);
    int hits = 0;
    for (int round = 0; round < 9000; round++) {
        ph_shape shape = (ph_shape)(PH_ELLIPSOID + round % 3);
        ph_prefab child = random_pose(random, 0.3F);
        child.collider.shape = shape;
        ph_prefab parent = random_pose(random, 0.3F);
        ph_node root = ph_spawn(scene, &parent);
        ph_transform inverse = ph_world_transform(scene, ph_spawn_in(scene, root, &child));
        assert_true(ph_transform_invert(&inverse, &inverse));
        ph_ray ray = random_ray(random, 4, 1);
        ph_hit hit = ph_raycast(scene, ray, anything);
        ph_remove(scene, root);

        double middle = deepest(shape, &inverse, ray);
        double least = gauge(shape, &inverse, ray, middle);
        if (fabs(least - 1) < 1e-3)
            continue;
        assert_int_equal(hit.found, least < 1 && gauge(shape, &inverse, ray, 0) > 1);
        if (!hit.found)
            continue;
        hits++;
        assert_true(hit.distance <= middle);
        assert_near(gauge(shape, &inverse, ray, hit.distance), 1, 1e-4);
        /* A convex shape lies wholly behind the plane that touches it. */
        ph_vec3 tangent = ph_normalize(ph_cross(hit.normal, ph_random_direction(random)));
        assert_true(gauge(shape, &inverse, (ph_ray){hit.point, tangent}, 0.01) > 1 - 2e-4);
        assert_true(ph_dot(hit.normal, ray.direction) < 0);
    }
    assert_in_range(hits, 2000, 8000);
}

SCENE_TEST(no_ray_slips_between_a_meshs_triangles)
{
    ph_set_mesh(scene, node, &ph_sphere);
    ph_set_collider(scene, node, (ph_collider){PH_MESH});
    ph_mesh_data mesh = {0};
    ph_mesh_build(&ph_sphere, 0, &mesh);
    for (int i = 0; i < mesh.index_count; i += 3) {
        ph_vec3 corner = mesh.vertices[mesh.indices[i]].position;
        ph_vec3 edge = ph_mix(corner, mesh.vertices[mesh.indices[i + 1]].position, 0.5F);
        ph_vec3 from = ph_add(ph_times(corner, 10), point_within(ph_scene_random(scene), 2));
        assert_near(ph_distance(ph_raycast(scene, towards(from, corner), anything).point, corner),
                    0, 1e-4);
        assert_near(ph_distance(ph_raycast(scene, towards(from, edge), anything).point, edge), 0,
                    1e-4);
    }
    ph_mesh_data_free(&mesh);
}

enum { MOST = 1500 };

typedef struct crowd {
    ph_scene *scene;
    ph_node nodes[MOST];
    ph_vec3 velocities[MOST];
    int count;
    float reach;
    bool nested;
} crowd;

static void replace(crowd *all, int i)
{
    ph_random *random = ph_scene_random(all->scene);
    ph_remove(all->scene, all->nodes[i]);
    ph_prefab prefab = random_pose(random, all->reach);
    prefab.mesh = &ph_cone;
    prefab.layer = ph_random_int(random, 0, 1);
    prefab.collider.shape =
        (ph_shape)ph_random_int(random, PH_SPHERE, all->nested ? PH_MESH : PH_PLANE);
    if (all->nested && ph_random_chance(random, 0.1F))
        prefab.collider.center = point_within(random, 1);
    all->nodes[i] = ph_spawn(all->scene, &prefab);
    all->velocities[i] = point_within(random, ph_random_chance(random, 0.01F) ? 1000 : 0.3F);
}

static void disturb(crowd *all)
{
    ph_scene *scene = all->scene;
    ph_random *random = ph_scene_random(scene);
    int i = ph_random_int(random, 0, all->count - 1);
    ph_node node = all->nodes[i];
    ph_node other = all->nodes[ph_random_int(random, 0, all->count - 1)];
    switch (ph_random_int(random, 0, 12)) {
    case 0:
        replace(all, i);
        break;
    case 1:
        ph_set_hidden(scene, node, ph_random_chance(random, 0.5F));
        break;
    case 2:
        ph_set_rotation(scene, node, ph_quat_euler(point_within(random, 180)));
        break;
    case 3:
        ph_set_scale(scene, node, ph_times(ph_v3(1, 2, 3), ph_random_float(random, 0.2F, 2)));
        break;
    case 4:
        if (all->nested && ph_exists(scene, other) && !ph_first_child(scene, node).slot &&
            !ph_same_node(node, other))
            ph_set_parent(scene, node, other);
        break;
    case 5:
        ph_set_collider(scene, node, (ph_collider){(ph_shape)ph_random_int(random, 0, PH_PLANE)});
        break;
    case 6:
        if (ph_exists(scene, node))
            ph_run(scene, node, ph_move_to(point_within(random, all->reach), .seconds = 0.2F));
        break;
    case 7:
        ph_set_position(scene, node, point_within(random, all->reach));
        break;
    case 8:
        ph_scene_step(scene, 1.0 / 60);
        break;
    case 9:
        ph_set_layer(scene, node, ph_random_int(random, 0, 1));
        break;
    case 10:
        ph_remove(scene, node);
        break;
    default:
        ph_move_nodes(scene, all->nodes, all->velocities, all->count);
    }
}

enum { MOST_HITS = 6 };

/* The reference: tries every collider. Returns the nearest hit that is beyond `after`. */
static ph_hit next_hit(ph_scene *scene, const ph_solid *solids, ph_ray ray, ph_filter filter,
                       ph_hit after)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    ph_hit best = {.distance = filter.reach > 0 ? filter.reach : 1e30F};
    for (int i = 0; i < nodes->collider_count; i++) {
        ph_node node = ph_nodes_handle(nodes, nodes->colliders[i].slot);
        ph_contact contact = ph_solid_cast(&solids[i], &ray, INFINITY);
        if (contact.distance < best.distance &&
            (!after.found || contact.distance > after.distance) &&
            (!filter.layers || filter.layers & PH_LAYER(ph_layer(scene, node))))
            best = (ph_hit){true, contact.distance, node, .normal = ph_normalize(contact.normal)};
    }
    return best;
}

/* Compares clicks at `blend`, or without a sight rays, with the reference. */
static int compare(crowd *all, ph_sight *sight, float blend, int rays)
{
    static ph_solid solids[MOST];
    ph_scene *scene = all->scene;
    ph_random *random = ph_scene_random(scene);
    const ph_nodes *nodes = ph_scene_nodes(scene);
    for (int i = 0; i < nodes->collider_count; i++)
        solids[i] = ph_solid_of(scene, nodes->colliders[i].slot, blend);
    if (sight)
        ph_sight_capture(sight, scene, blend);
    int total = 0;
    for (int i = 0; i < rays; i++) {
        ph_ray ray = random_ray(random, 2 * all->reach, all->reach);
        if (i % 8 == 7)
            ray = ahead(ray.origin.x / 2, ray.origin.y / 2);
        ph_filter filter = {(uint32_t)ph_random_int(random, 0, 2), .reach = i % 5 ? 0 : all->reach};
        int capacity = i % 2 ? 1 : MOST_HITS;
        ph_hit got[MOST_HITS] = {0};
        total += sight ? ph_pick_all(&(ph_click){ray, sight}, filter, got, capacity)
                       : ph_raycast_all(scene, ray, filter, got, capacity);
        for (int k = 0; sight && filter.reach == 0 && k < capacity && got[k].found; k++)
            assert_int_equal(ph_click_reaches(&(ph_click){ray, sight}, filter.layers, got[k].node),
                             k == 0);
        ph_hit wanted = {0};
        for (int k = 0; k < capacity && (k == 0 || wanted.found); k++) {
            wanted = next_hit(scene, solids, ray, filter, wanted);
            assert_node(got[k].node, wanted.node);
            assert_true(!wanted.found || got[k].distance == wanted.distance);
            assert_exactly(got[k].normal, wanted.normal);
        }
    }
    return total;
}

TEST(a_changing_crowd_is_picked_as_if_each_collider_were_tried)
{
    static const int counts[] = {1, 7, 33, 130, 300, MOST};
    ph_sight *sight = ph_sight_create();
    for (int round = 0; round < 2 * PH_COUNT(counts); round++) {
        crowd all = {ph_scene_create((uint64_t)round), .count = counts[round / 2],
                     .nested = round % 2};
        all.reach = sqrtf((float)all.count) / 2;
        for (int i = 0; i < all.count; i++)
            replace(&all, i);
        int hits = 0;
        for (int frame = 0; frame < 150; frame++) {
            for (int changes = frame % 3; changes >= 0; changes--)
                disturb(&all);
            int rays = frame / 10 % 3 ? 16 : 1;
            float blend = frame % 4 == 1 ? 0.3F : 1;
            hits += frame % 2 ? compare(&all, sight, blend, rays) : compare(&all, NULL, 1, rays);
            for (int i = 0; frame == 120 && i < all.count * 3 / 4; i++)
                ph_remove(all.scene, all.nodes[i]);
        }
        assert_true(hits > 10);
        ph_scene_destroy(all.scene);
    }
    ph_sight_destroy(sight);
}

/* Small moves leave the tree as it is, so these hits are found through its drift alone. */
TEST(a_crowd_that_creeps_is_picked_exactly_with_few_refits)
{
    static const float distances[] = {0, 3000};
    ph_sight *sight = ph_sight_create();
    for (int round = 0; round < PH_COUNT(distances); round++) {
        ph_scene *scene = ph_scene_create((uint64_t)round);
        ph_random *random = ph_scene_random(scene);
        ph_vec3 middle = {distances[round], 0, -distances[round]};
        static ph_node nodes[2000];
        static ph_vec3 steps[PH_COUNT(nodes)];
        for (int i = 0; i < PH_COUNT(nodes); i++) {
            ph_vec3 at = ph_add(middle, point_within(random, 40));
            nodes[i] =
                ph_spawn(scene, &(ph_prefab){.position = at, .collider = {PH_SPHERE, {0.1F}}});
            steps[i] = point_within(random, 0.1F);
        }
        ph_sight_capture(sight, scene, 1);
        for (int i = 0; i < 1000; i++) /* so that the tree gets its shape, and tight boxes */
            ph_pick(&(ph_click){{middle, point_within(random, 1)}, sight}, (ph_filter){0});
        int drifted = 0;
        for (int frame = 0; frame < 100; frame++) {
            ph_scene_step(scene, 1.0 / 60);
            ph_move_nodes(scene, nodes, steps, PH_COUNT(nodes));
            ph_sight_capture(sight, scene, frame % 2 ? 0.5F : 1);
            ph_node target = nodes[frame];
            ph_vec3 eye = ph_add(middle, point_within(random, 60));
            ph_click click = {{eye, ph_sub(ph_seen_at(&(ph_click){.sight = sight}, target), eye)},
                              sight};
            ph_hit hits[MOST_HITS];
            int count = ph_pick_all(&click, (ph_filter){0}, hits, MOST_HITS);
            while (count > 0 && !ph_same_node(hits[count - 1].node, target))
                count--;
            assert_true(count > 0);
            drifted += sight->tree.drift > 0.1;
        }
        assert_in_range(drifted, 20, 99);
        ph_scene_destroy(scene);
    }
    ph_sight_destroy(sight);
}

/* Moves stop being logged once many nodes have moved. Each reader must make them count again. */
TEST(a_move_after_a_crowd_has_moved_is_seen_by_rays_and_children)
{
    ph_scene *scene = ph_scene_create(1);
    ph_node parent = ph_spawn(scene, &(ph_prefab){0});
    ph_node child = ph_spawn_in(scene, parent, &(ph_prefab){.collider = {PH_SPHERE}});
    ph_node other = ph_spawn(scene, &(ph_prefab){0});
    for (int reader = 0; reader < 2; reader++)
        for (int x = 10; x < 100; x += 10) {
            for (int i = 0; x % 20 && i < 100; i++)
                ph_set_position(scene, other, ph_v3((float)i, 0, 0));
            ph_set_position(scene, parent, ph_v3((float)x, 0, 0));
            if (reader == 0)
                assert_exactly(ph_world_position(scene, child), ph_v3((float)x, 0, 0));
            else
                assert_node(ph_raycast(scene, ahead((float)x, 0), (ph_filter){0}).node, child);
        }
    ph_scene_destroy(scene);
}

static float count_visit(void *user, int item)
{
    (void)item;
    ++*(int *)user;
    return INFINITY;
}

TEST(the_tree_is_rebuilt_when_its_items_have_scattered)
{
    enum { ITEMS = 20000 };
    ph_random random = ph_random_seeded(1);
    ph_bvh tree = {0};
    ph_bvh_resize(&tree, ITEMS);
    int visits = 0;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < ITEMS; i++)
            tree.spheres[i] = (ph_bound){point_within(&random, 100), 0.5F};
        tree.fitted = false;
        for (int i = 0; i < 300; i++)
            ph_bvh_cast(&tree, (ph_ray[]){random_ray(&random, 100, 100)}, INFINITY, count_visit,
                        &visits);
        int64_t wasted = tree.wasted_steps;
        for (int i = 0; i < 100; i++)
            ph_bvh_cast(&tree, (ph_ray[]){random_ray(&random, 100, 100)}, INFINITY, count_visit,
                        &visits);
        /* An unsorted tree wastes over 1,000 steps a ray. */
        assert_in_range(tree.wasted_steps - wasted, 0, 100 * 50);
    }
    assert_in_range(visits, 50, 800);
    ph_bvh_free(&tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(turned_sheared_and_mirrored_shapes_are_entered_on_their_surface),
        WITH_SCENE(no_ray_slips_between_a_meshs_triangles),
        cmocka_unit_test(a_changing_crowd_is_picked_as_if_each_collider_were_tried),
        cmocka_unit_test(a_crowd_that_creeps_is_picked_exactly_with_few_refits),
        cmocka_unit_test(a_move_after_a_crowd_has_moved_is_seen_by_rays_and_children),
        cmocka_unit_test(the_tree_is_rebuilt_when_its_items_have_scattered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
