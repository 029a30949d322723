/* A mistake with the API is refused with a message. It never crashes, and it harms nothing else. */
#include "fixture.h"

#include <playhouse/camera.h>
#include <playhouse/effects.h>
#include <playhouse/pool.h>

static const ph_prefab plain = {0};
static const ph_topic topic = {"topic"};

static void publish_twice(ph_scene *scene, const void *event, void *user)
{
    ++*(int *)user;
    ph_publish(scene, &topic, event);
    ph_publish(scene, &topic, event);
}

TEST(every_call_takes_a_null_scene)
{
    ph_node node = {1, 1};
    ph_running run = {1, 1};
    ph_vec3 v = {1, 2, 3};
    ph_scene_step(NULL, 1);
    ph_remove(NULL, node);
    ph_set_position(NULL, node, v);
    ph_set_rotation(NULL, node, PH_NO_ROTATION);
    ph_set_scale(NULL, node, v);
    ph_teleport(NULL, node, v);
    ph_set_positions(NULL, &node, &v, 1);
    ph_move_nodes(NULL, &node, &v, 1);
    ph_set_color(NULL, node, PH_BLACK);
    ph_set_mesh(NULL, node, &ph_sphere);
    ph_set_hidden(NULL, node, true);
    ph_set_glow(NULL, node, 1);
    ph_set_layer(NULL, node, 1);
    ph_set_collider(NULL, node, (ph_collider){PH_BOX});
    ph_set_paused(NULL, run, true);
    ph_cancel(NULL, run);
    ph_cancel_all(NULL, node);
    ph_cancel_all(NULL, PH_NO_NODE);
    ph_cancel_timers(NULL);
    ph_finish(NULL, run);
    ph_subscribe(NULL, &topic, publish_twice, NULL);
    ph_unsubscribe(NULL, &topic, publish_twice, NULL);
    ph_publish(NULL, &topic, NULL);
    ph_emit(NULL, &(ph_burst){PH_SMOKE});
    ph_float_text(NULL, v, 0, "text");
    ph_shake(NULL, 1);
    ph_cut_to(NULL, (ph_camera){0});
    ph_play_sound(NULL, NULL);

    const ph_node nodes[] = {ph_spawn(NULL, &plain),      ph_spawn_in(NULL, node, &plain),
                             ph_parent(NULL, node),       ph_first_child(NULL, node),
                             ph_next_sibling(NULL, node), ph_find(NULL, node, "name"),
                             ph_owner(NULL, node)};
    for (int i = 0; i < PH_COUNT(nodes); i++)
        assert_true(ph_same_node(nodes[i], PH_NO_NODE));
    assert_true(ph_is_zero(ph_position(NULL, node)) && ph_is_zero(ph_scale(NULL, node)) &&
                ph_is_zero(ph_world_position(NULL, node)) && ph_rotation(NULL, node).w == 0);
    assert_false(ph_exists(NULL, node) || ph_node_id(NULL, node) || ph_color_of(NULL, node) ||
                 ph_tag(NULL, node) || ph_layer(NULL, node) || ph_set_parent(NULL, node, node));
    assert_false(ph_run(NULL, node, ph_delay(1)).slot || ph_is_running(NULL, run) ||
                 ph_is_busy(NULL, node));
    assert_false(ph_scene_time(NULL) || ph_scene_random(NULL) || ph_scene_error(NULL) ||
                 ph_scene_count(NULL).nodes || ph_scene_camera(NULL) ||
                 ph_factory_create(NULL, &(ph_factory_desc){&plain}));
}

SCENE_TEST(other_pointers_may_be_null_too)
{
    ph_vec3 v = {1, 2, 3};
    assert_false(ph_take(NULL, v).slot || ph_take_as(NULL, &plain, v).slot ||
                 ph_return(NULL, node) || ph_factory_data(NULL, node) ||
                 ph_time_left(NULL, node) > 0 || ph_factory_live(NULL) ||
                 ph_factory_created(NULL) || ph_factory_at(NULL, 0).slot);
    assert_false(ph_take(ph_factory_create(scene, NULL), v).slot);
    assert_false(ph_pool_take(NULL).pool || ph_pool_get(NULL, (ph_handle){0}) ||
                 ph_pool_return(NULL, (ph_handle){0}) || ph_pool_live(NULL) ||
                 ph_pool_created(NULL) || ph_pool_at(NULL, 0).pool);
    assert_int_equal(ph_random_int(NULL, 3, 9), 3);
    assert_int_equal(ph_hash(7, NULL, 4), 7);
    assert_null(ph_service_of(scene, NULL));
    assert_false(ph_spawn(scene, NULL).slot || ph_find(scene, node, NULL).slot);
    ph_set_positions(scene, NULL, &v, 1);
    ph_move_nodes(scene, &node, NULL, 1);
    ph_publish(scene, NULL, NULL);
    ph_emit(scene, NULL);
    assert_near(ph_camera_fov(NULL, ph_v2(16, 9)), 45, 1e-3);
    assert_false(ph_camera_project(ph_scene_camera(scene), ph_v2(16, 9), v, NULL));
    assert_at(ph_position(scene, node), 0, 0, 0);
}

SCENE_TEST(nan_and_infinity_never_reach_a_node)
{
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&plain});
    for (int i = 0; i < 2; i++) {
        ph_vec3 bad = {0, i ? NAN : -INFINITY, 0};
        ph_set_position(scene, node, bad);
        assert_contains(ph_scene_error(scene), "ph_set_position: a number is infinite or NaN");
        ph_teleport(scene, node, bad);
        ph_set_scale(scene, node, bad);
        ph_set_rotation(scene, node, (ph_quat){bad.y});
        ph_set_collider(scene, node, (ph_collider){PH_BOX, bad});
        ph_emit(scene, &(ph_burst){PH_SMOKE, bad});
        assert_contains(ph_scene_error(scene), "ph_emit");
        ph_prefab child = {.rotation = bad};
        assert_false(ph_spawn(scene, &(ph_prefab){.children = &child, .child_count = 1}).slot);
        assert_false(ph_take(factory, bad).slot);
    }
    ph_set_collider(scene, node, (ph_collider){(ph_shape)(PH_MESH + 1)});
    assert_at(ph_position(scene, node), 0, 0, 0);
    assert_at(ph_scale(scene, node), 1, 1, 1);
    assert_near(ph_rotation(scene, node).w, 1, 0);
    assert_true(ph_scene_count(scene).nodes == 1 && ph_scene_count(scene).colliders == 0);
}

static void destroy_and_step(ph_scene *scene, void *self)
{
    ph_scene_destroy(scene);
    assert_contains(ph_scene_error(scene), "cannot destroy its own scene");
    if (self)
        ph_scene_step(scene, 1);
    fixture_of(scene)->calls++;
}

static void destroy_in_callback(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    destroy_and_step(scene, user);
}

static void destroy_in_listener(ph_scene *scene, const void *event, void *user)
{
    (void)event;
    destroy_and_step(scene, user);
}

SCENE_TEST(a_callback_cannot_destroy_its_scene)
{
    static const ph_service service = {1, .close = destroy_and_step,
                                       .before_step = destroy_and_step};
    ph_service_of(scene, &service);
    ph_subscribe(scene, &topic, destroy_in_listener, NULL);
    ph_publish(scene, &topic, NULL);
    ph_finish(scene, ph_run(scene, node, ph_call(destroy_in_callback, f)));
    ph_run(scene, node, ph_call(destroy_in_callback, f));
    run_ticks(scene, 1);
    assert_int_equal(f->calls, 4);
    assert_int_equal(ph_scene_time(scene), PH_TICK);
}

static void finish_another(ph_scene *scene, ph_node node, void *user)
{
    ph_running run = ph_run(scene, node, ph_delay(1, .on_done = finish_another, .user = user));
    ph_finish(scene, run);
}

SCENE_TEST(callbacks_that_call_themselves_are_stopped)
{
    finish_another(scene, node, NULL);
    assert_contains(ph_scene_error(scene), "ph_finish: callbacks are nested");
    ph_subscribe(scene, &topic, publish_twice, &f->calls);
    for (int round = 1; round <= 2; round++) {
        ph_publish(scene, &topic, NULL);
        assert_contains(ph_scene_error(scene), "ph_publish: callbacks are nested 1000 deep");
        assert_int_equal(f->calls, 1000 * round);
    }
}

SCENE_TEST(a_miss_or_a_full_factory_does_not_stop_the_timers)
{
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&plain, 1});
    ph_take(factory, along_x(0));
    ph_node none = ph_take(factory, along_x(0));
    ph_running timer = ph_run(scene, PH_NO_NODE, ph_delay(1));
    assert_false(ph_is_busy(scene, none));
    ph_cancel_all(scene, none);
    assert_true(ph_is_running(scene, timer));
    assert_contains(ph_scene_error(scene), "ph_cancel_timers");
    ph_cancel_timers(scene);
    assert_false(ph_is_running(scene, timer));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_takes_a_null_scene),
        WITH_SCENE(other_pointers_may_be_null_too),
        WITH_SCENE(nan_and_infinity_never_reach_a_node),
        WITH_SCENE(a_callback_cannot_destroy_its_scene),
        WITH_SCENE(callbacks_that_call_themselves_are_stopped),
        WITH_SCENE(a_miss_or_a_full_factory_does_not_stop_the_timers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
