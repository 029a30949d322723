/* Spawning a model, picking it, playing its clips and unloading it. The model is that of arm.h. */
#include "arm.h"
#include "stage/files/files.h"
#include "stage/fixture.h"
#include "stage/shown.h"

static ph_model arm;
static const ph_prefab prefab = {.tag = "arm", .layer = 3, .model = &arm, .collider = {PH_MESH}};

static ph_vec3 place_of(ph_scene *scene, ph_node node, const char *name)
{
    return ph_world_position(scene, ph_find(scene, node, name));
}

static float height_of(ph_scene *scene, ph_node node)
{
    return place_of(scene, node, "Shoulder").y;
}

static ph_hit hit_at(ph_scene *scene, float x, float y)
{
    return ph_raycast(scene, (ph_ray){{x, y, 5}, {0, 0, -1}}, (ph_filter){PH_LAYER(3)});
}

/* The middle of the skin's far end, as a frame shows it. */
static ph_vec3 drawn_tip(ph_scene *scene, float blend)
{
    int count = 0;
    const ph_visual *visual = ph_scene_visuals(scene, blend, &count);
    while (--count > 0 && !visual->skin)
        visual++;
    ph_mesh_data scratch = {0};
    ph_mesh_data rest = {0};
    ph_mesh_build(visual->mesh, 0, &rest);
    ph_mesh_data posed = visual->skin->build(visual->skin, 0, &scratch);
    ph_vec3 sum = {0};
    for (int i = 0; i < posed.vertex_count; i++) {
        ph_vec3 p = posed.vertices[i].position;
        assert_true(p.x >= visual->skin->low.x - 1e-4F && p.y <= visual->skin->high.y + 1e-4F);
        sum = rest.vertices[i].position.y > 1.5F ? ph_add(sum, p) : sum;
    }
    ph_mesh_data_free(&scratch);
    ph_mesh_data_free(&rest);
    return ph_transform_point(&visual->world, ph_times(sum, 0.5F));
}

SCENE_TEST(skin_colliders_and_attachments_follow_the_bones)
{
    node = ph_spawn(scene, &prefab);
    ph_node held =
        ph_spawn_in(scene, ph_find(scene, node, "Elbow"), &(ph_prefab){.position = {0, 2}});
    assert_at(drawn_tip(scene, 1), 0, 2, 0);
    ph_hit hit = hit_at(scene, 0, 1.8F);
    assert_true(ph_same_node(hit.owner, node) && ph_same(hit.tag, "arm"));
    assert_true(ph_same_node(hit_at(scene, 3, 2).node, ph_find(scene, node, "Plate")));
    assert_false(hit_at(scene, -0.8F, 1).found);

    ph_run(scene, node, ph_play_clip("Bend"));
    ph_scene_step(scene, 1);
    assert_at(drawn_tip(scene, 1), -1, 1, 0);
    assert_at(drawn_tip(scene, 0.5F), -0.70711F, 1.70711F, 0);
    assert_at(ph_world_position(scene, held), -2, 1, 0);
    assert_true(hit_at(scene, -0.8F, 1).found && hit_at(scene, -1, 4).found);
    assert_false(hit_at(scene, 0, 1.8F).found);

    ph_set_position(scene, node, ph_v3(10, 0, 0));
    ph_set_scale(scene, node, ph_v3(2, 2, 2));
    assert_at(drawn_tip(scene, 1), 8, 2, 0);
    ph_remove(scene, ph_find(scene, node, "Elbow"));
    assert_at(drawn_tip(scene, 1), 10, 0, 0);
    assert_null(ph_scene_error(scene));
}

SCENE_TEST(a_model_is_collided_with_or_is_a_trigger)
{
    const ph_volume ball = {PH_SPHERE, {0.3F, 1.5F, 0}, {0.5F}};
    for (ph_shape shape = PH_BOX; shape <= PH_MESH; shape += PH_MESH - PH_BOX)
        for (int trigger = 0; trigger < 2; trigger++) {
            node = ph_spawn(scene,
                            &(ph_prefab){.model = &arm, .collider = {shape, .trigger = trigger}});
            assert_int_equal(ph_overlap(scene, ball, (ph_filter){0}).found, !trigger);
            assert_true(
                ph_same_node(ph_overlap(scene, ball, (ph_filter){.triggers = true}).owner, node));
            ph_remove(scene, node);
        }
}

SCENE_TEST(a_factory_gives_fresh_models_that_are_tinted_and_fitted)
{
    const ph_model plain = {arm.file, .hidden = PH_NAMES("Plate")};
    const ph_prefab boxed = {.layer = 3, .model = &plain, .collider = {PH_BOX}};
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&boxed});
    for (int i = 0; i < 2; i++) {
        node = ph_take(factory, ph_v3(5, 0, 0));
        assert_null(ph_current_clip(scene, node).name);
        assert_at(drawn_tip(scene, 1), 5, 2, 0);
        assert_true(ph_same_node(hit_at(scene, 5.09F, 1.9F).node, node));
        assert_false(hit_at(scene, 5.11F, 1.9F).found);
        ph_run(scene, node, PH_PARALLEL(ph_play_clip("Lift"), ph_tint_to(0xFF8000FF)));
        ph_set_color(scene, ph_find(scene, node, "Skin"), 0x80FFFFFF);
        ph_scene_step(scene, 0.5);
        int count = 0;
        assert_int_equal(ph_scene_visuals(scene, 1, &count)->color, 0x808000FF);
        assert_int_equal(count, 1);
        assert_true(ph_return(factory, node));
        assert_int_equal(ph_scene_count(scene).nodes, 1);
    }
}

SCENE_TEST(a_clip_has_speed_length_offset_loop_and_callback)
{
    node = ph_spawn(scene, &prefab);
    ph_run(scene, node,
           PH_SEQUENCE(ph_play_clip("Lift", .offset = 0.5F, .on_done = note, .user = "a"),
                       ph_play_clip("Lift", .speed = 2, .on_done = note, .user = "b"),
                       ph_play_clip("Lift", .seconds = 4, .yoyo = true),
                       ph_play_clip("Lift", .loop = true, .on_done = note, .user = "c")));
    assert_near(height_of(scene, node), 2, 0.001); /* before any step */
    const float steps[][2] = {{0.25F, 3}, {0.375F, 1}, {1.375F, 1}, {4, 3}, {3.25F, 1}, {1e5F, 1}};
    for (int i = 0; i < PH_COUNT(steps); i++) {
        ph_scene_step(scene, steps[i][0]);
        assert_near(height_of(scene, node), steps[i][1], 0.001);
    }
    assert_string_equal(f->log, "ab");
    assert_near(ph_current_clip(scene, node).at, 0.25, 0.001);
    ph_run(scene, node, ph_play_clip("Bend"));
    run_ticks(scene, 61);
    assert_string_equal(f->log, "abc");
    assert_false(ph_is_busy(scene, node));
    assert_at(place_of(scene, node, "Plate"), 0, 4, 0);
}

static void loop_for(ph_scene *scene, ph_node node, const char *name, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        ph_loop_clip(scene, node, name, 0.2F);
        run_ticks(scene, 1);
    }
}

SCENE_TEST(a_loop_asked_for_in_every_tick_plays_on_and_waits_for_a_single_clip)
{
    node = ph_spawn(scene, &prefab);
    loop_for(scene, node, "Lift", 90);
    assert_near(ph_current_clip(scene, node).at, 0.5, 0.001);
    loop_for(scene, node, "Bend", 15);
    assert_string_equal(ph_current_clip(scene, node).name, "Bend");
    assert_near(ph_current_clip(scene, node).at, 0.25, 0.001);
    assert_int_equal(ph_scene_count(scene).actions, 1);

    ph_run(scene, node, PH_SEQUENCE(ph_play_clip("Bend", .offset = 0.5F), ph_delay(9)));
    loop_for(scene, node, "Lift", 30);
    assert_string_equal(ph_current_clip(scene, node).name, "Bend");
    loop_for(scene, node, "Lift", 15);
    assert_string_equal(ph_current_clip(scene, node).name, "Lift");
    assert_near(ph_current_clip(scene, node).at, 0.25, 0.001);

    ph_cancel_all(scene, node);
    loop_for(scene, node, "Lift", 6);
    assert_near(ph_current_clip(scene, node).at, 0.1, 0.001);
    ph_remove(scene, node);
    loop_for(scene, node, "Lift", 1);
    assert_null(ph_scene_error(scene));
    loop_for(scene, ph_spawn(scene, &(ph_prefab){0}), "Lift", 1);
    assert_non_null(ph_scene_error(scene));
}

SCENE_TEST(a_cross_fade_blends_with_a_clip_that_plays_on_or_has_stopped)
{
    for (int cancelled = 0; cancelled < 2; cancelled++) {
        node = ph_spawn(scene, &prefab);
        ph_running lift = ph_run(scene, node, ph_play_clip("Lift", .loop = true));
        ph_scene_step(scene, 0.25);
        if (cancelled)
            ph_cancel(scene, lift);
        ph_run(scene, node, ph_play_clip("Bend", .fade = 0.5F));
        ph_scene_step(scene, 0.25);
        assert_near(height_of(scene, node), cancelled ? 0.5 : 1, 0.001);
        ph_scene_step(scene, 0.25);
        assert_near(height_of(scene, node), 0, 0.001);
    }
}

/* Clips take over from each other at random, and the scene is stepped in steps of this length. */
static ph_transform play_at_random(uint64_t seed, double step)
{
    ph_scene *scene = ph_scene_create(1);
    static const ph_model stored = {SOURCE_DIR "/tests/models/arm.model"};
    ph_node node = ph_spawn(scene, &(ph_prefab){.model = &stored});
    ph_random random = ph_random_seeded(seed);
    for (int i = 0; i < 5; i++) {
        float delay = ph_random_float(&random, 0, 1.9F);
        float fade = ph_random_float(&random, 0, 1.5F);
        float speed = ph_random_float(&random, 0.3F, 2);
        ph_run(scene, node,
               PH_SEQUENCE(ph_delay(delay), ph_play_clip(i % 2 ? "Lift" : "Bend", .loop = true,
                                                         .fade = fade, .speed = speed)));
    }
    while (ph_scene_time(scene) < 2 * PH_SECOND)
        ph_scene_step(scene, step);
    ph_transform result = ph_world_transform(scene, ph_find(scene, node, "Plate"));
    ph_scene_destroy(scene);
    return result;
}

TEST(poses_have_the_same_bits_whatever_the_step)
{
    uint64_t hash = PH_HASH_START;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        ph_transform fine = play_at_random(seed, 1.0 / 60);
        ph_transform coarse = play_at_random(seed, 0.5);
        assert_memory_equal(&fine, &coarse, sizeof fine);
        hash = ph_hash(hash, &fine, sizeof fine);
    }
    assert_int_equal(hash, 0x3679B6C53A047C8F); /* under every compiler */
}

SCENE_TEST(mistakes_are_refused)
{
    ph_run(scene, node, ph_play_clip("Lift"));
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), "has no model");
    node = ph_spawn(scene, &prefab);
    ph_run(scene, node, ph_play_clip("lift"));
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), "no clip called lift; the nearest is Lift");
    ph_run(scene, node, ph_play_clip(NULL));
    ph_run(scene, node, ph_play_clip("Lift", .fade = NAN, .offset = INFINITY));
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), ".fade");
    assert_false(ph_is_busy(scene, node));

    int errors = ph_file_error_count();
    assert_true(ph_exists(scene, ph_spawn(scene, &(ph_prefab){.model = &(ph_model){"lost.glb"}})));
    ph_spawn(scene, &(ph_prefab){.model = &(ph_model){arm.file, NULL, PH_NAMES("plate")}});
    assert_int_equal(ph_file_error_count(), errors + 2);
    ph_error error;
    assert_false(ph_load_model(&(ph_model){SOURCE_DIR "/LICENSE"}, &error));
    assert_contains(error.message, "not a converted model");
}

SCENE_TEST(an_unloaded_model_lasts_as_long_as_any_of_its_nodes)
{
    node = ph_spawn(scene, &prefab);
    ph_node plate = ph_find(scene, node, "Plate");
    int count = 0;
    const ph_mesh *mesh = ph_scene_visuals(scene, 1, &count)->mesh;
    unsigned before = ph_unload_count();
    ph_unload_model(&arm);
    ph_set_parent(scene, plate, PH_NO_NODE);
    ph_run(scene, node, ph_play_clip("Lift"));
    run_ticks(scene, 30);
    ph_remove(scene, node);
    assert_true(hit_at(scene, 3, 1.1F).found);
    assert_false(ph_unloaded_since(mesh, before));
    ph_remove(scene, plate);
    assert_true(ph_unloaded_since(mesh, before));
    ph_spawn(scene, &prefab);
    assert_true(hit_at(scene, 3, 2).found);
}

static int convert_arm(void **state)
{
    int status = make_folder(state);
    write_arm(NULL, NULL);
    arm = *load_converted("arm.gltf");
    *state = NULL;
    return status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(skin_colliders_and_attachments_follow_the_bones),
        WITH_SCENE(a_model_is_collided_with_or_is_a_trigger),
        WITH_SCENE(a_factory_gives_fresh_models_that_are_tinted_and_fitted),
        WITH_SCENE(a_clip_has_speed_length_offset_loop_and_callback),
        WITH_SCENE(a_loop_asked_for_in_every_tick_plays_on_and_waits_for_a_single_clip),
        WITH_SCENE(a_cross_fade_blends_with_a_clip_that_plays_on_or_has_stopped),
        cmocka_unit_test(poses_have_the_same_bits_whatever_the_step),
        WITH_SCENE(mistakes_are_refused),
        WITH_SCENE(an_unloaded_model_lasts_as_long_as_any_of_its_nodes)};
    return cmocka_run_group_tests(tests, convert_arm, remove_folder);
}
