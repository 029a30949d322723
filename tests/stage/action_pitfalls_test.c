/* The ways in which action managers and pools are known to go wrong. */
#include "fixture.h"

static void count_event(ph_scene *scene, const void *event, void *user)
{
    (void)scene;
    (void)event;
    ++*(int *)user;
}

SCENE_TEST(left_over_time_is_carried)
{
    ph_run(scene, node,
           PH_SEQUENCE(ph_move_to(along_x(1), .seconds = 1), ph_move_to(along_x(2), .seconds = 1)));
    ph_scene_step(scene, 1.5);
    assert_at(ph_position(scene, node), 1.5F, 0, 0);
}

SCENE_TEST(a_cycle_repeats_as_often_in_steps_of_any_size)
{
    static const int splits[] = {1, 2, 60};
    for (int i = 0; i < PH_COUNT(splits); i++) {
        f->calls = 0;
        ph_run(scene, node, PH_FOREVER(ph_move_by(along_x(1), .seconds = 0.2F, .on_done = note)));
        for (int step = 0; step < splits[i]; step++)
            ph_scene_step(scene, 1.0 / splits[i]);
        ph_cancel_all(scene, node);
        assert_int_equal(f->calls, 5);
        assert_at(ph_position(scene, node), 5 * (float)(i + 1), 0, 0);
    }
}

SCENE_TEST(fifty_turns_make_fifty_calls)
{
    ph_running run = ph_run(scene, node, PH_REPEAT(50, ph_call(note, NULL), ph_delay(1.0F / 50)));
    run_ticks(scene, 59);
    assert_true(ph_is_running(scene, run));
    run_ticks(scene, 1);
    assert_false(ph_is_running(scene, run));
    assert_int_equal(f->calls, 50);
}

SCENE_TEST(empty_actions_end_at_once_and_say_so_once)
{
    const ph_action empty[] = {
        {PH_DO_SEQUENCE},
        {PH_DO_PARALLEL},
        {PH_DO_SEQUENCE, .yoyo = true},
        PH_REPEAT(0, ph_call(note, "ran"), ph_move_by(along_x(9), .seconds = 1)),
        ph_move_to(along_x(0), .speed = 2),
        ph_move_to(along_x(3)),
    };
    int started = 0;
    int completed = 0;
    ph_subscribe(scene, &ph_action_started, count_event, &started);
    ph_subscribe(scene, &ph_action_completed, count_event, &completed);
    for (int i = 0; i < PH_COUNT(empty); i++) {
        ph_run(scene, node, PH_WITH(empty[i], .on_done = note, .user = "."));
        ph_scene_step(scene, 0);
        assert_false(ph_is_busy(scene, node));
        ph_scene_step(scene, 1);
        assert_int_equal(started, i + 1);
        assert_int_equal(completed, i + 1);
    }
    assert_string_equal(f->log, "......");
    assert_at(ph_position(scene, node), 3, 0, 0);
}

SCENE_TEST(an_endless_repeat_of_no_time_is_refused)
{
    const ph_action stuck[] = {
        {PH_DO_REPEAT, .times = PH_ENDLESS},
        PH_FOREVER(ph_call(note, NULL)),
        PH_FOREVER(PH_PARALLEL(ph_delay(0), ph_move_by(along_x(1)))),
        PH_SEQUENCE(ph_delay(1), PH_FOREVER(PH_REPEAT(0, ph_delay(1)))),
        PH_FOREVER(ph_delay(1e-9F)),
    };
    for (int i = 0; i < PH_COUNT(stuck); i++) {
        assert_false(ph_is_running(scene, ph_run(scene, node, stuck[i])));
        assert_contains(ph_scene_error(scene), "must take some time");
    }
    assert_int_equal(ph_scene_count(scene).actions, 0);
}

SCENE_TEST(an_endless_repeat_that_comes_to_take_no_time_is_stopped)
{
    ph_run(scene, node, PH_FOREVER(ph_move_to(along_x(1), .speed = 1)));
    ph_scene_step(scene, 0.5);
    assert_null(ph_scene_error(scene));
    ph_scene_step(scene, 0.5);
    assert_contains(ph_scene_error(scene), "takes no time");
    assert_false(ph_is_busy(scene, node));
}

static void call_twice_more(ph_scene *scene, ph_node node, void *user)
{
    ph_run(scene, node, ph_call(call_twice_more, user));
    ph_run(scene, node, ph_call(call_twice_more, user));
}

SCENE_TEST(callbacks_that_start_each_other_in_no_time_are_stopped)
{
    call_twice_more(scene, node, NULL);
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), "keep starting each other");
    assert_false(ph_is_busy(scene, node));
}

typedef enum surprise {
    CANCEL_ITSELF,
    CANCEL_NEIGHBOUR,
    CANCEL_ALL,
    START_MANY,
    REMOVE_NODE,
    FINISH_ITSELF,
    SURPRISES
} surprise;

static void misbehave(ph_scene *scene, ph_node node, void *user)
{
    fixture *f = fixture_of(scene);
    surprise what = *(const surprise *)user;
    note(scene, node, "m");
    if (what == CANCEL_ITSELF || what == CANCEL_NEIGHBOUR)
        ph_cancel(scene, f->runs[what]);
    if (what == CANCEL_ALL)
        ph_cancel_all(scene, node);
    for (int i = 0; what == START_MANY && i < 1000; i++)
        ph_run(scene, ph_spawn(scene, &(ph_prefab){0}), ph_move_by(along_x(1), .seconds = 1));
    if (what == REMOVE_NODE)
        ph_remove(scene, node);
    if (what == FINISH_ITSELF)
        ph_finish(scene, f->runs[0]);
}

SCENE_TEST(a_callback_may_do_anything)
{
    static const char *const logs[SURPRISES] = {"<mb>", "<ma>", "<m>", "<mab>", "<m>", "<mab>"};
    for (surprise what = 0; what < SURPRISES; what++) {
        ph_node before = ph_spawn(scene, &(ph_prefab){0});
        ph_node actor = ph_spawn(scene, &(ph_prefab){0});
        ph_node after = ph_spawn(scene, &(ph_prefab){0});
        ph_action walk = ph_move_by(along_x(1), .seconds = 1);
        f->log[0] = '\0';
        ph_run(scene, before, PH_SEQUENCE(walk, ph_call(note, "<"), walk));
        f->runs[0] =
            ph_run(scene, actor, PH_SEQUENCE(walk, ph_call(misbehave, &what), ph_call(note, "a")));
        f->runs[1] = ph_run(scene, actor, ph_delay(1, .on_done = note, .user = "b"));
        ph_run(scene, after, PH_SEQUENCE(walk, ph_call(note, ">"), walk));
        ph_scene_step(scene, 0.75);
        ph_scene_step(scene, 0.75);
        assert_at(ph_position(scene, before), 1.5F, 0, 0);
        assert_at(ph_position(scene, after), 1.5F, 0, 0);
        ph_scene_step(scene, 1);
        assert_string_equal(f->log, logs[what]);
        assert_int_equal(ph_scene_count(scene).actions, 0);
    }
}

SCENE_TEST(an_old_handle_does_not_reach_a_new_action)
{
    ph_running old = ph_run(scene, node, ph_delay(1));
    ph_scene_step(scene, 1);
    ph_running fresh = ph_run(scene, node, ph_move_to(along_x(2), .seconds = 1));
    assert_int_equal(fresh.slot, old.slot);
    ph_set_paused(scene, old, true);
    ph_finish(scene, old);
    ph_cancel(scene, old);
    ph_scene_step(scene, 0.5);
    assert_false(ph_is_running(scene, old));
    assert_true(ph_is_running(scene, fresh));
    assert_at(ph_position(scene, node), 1, 0, 0);
}

SCENE_TEST(a_node_returned_in_mid_action_comes_back_fresh)
{
    static const ph_prefab dome = {.name = "dome", .position = {0, 1, 0}};
    static const ph_prefab saucer = {
        .color = PH_RGB(0x102030), .layer = 2, .children = &dome, .child_count = 1};
    ph_factory *factory = ph_factory_create(
        scene, &(ph_factory_desc){&saucer, 1, .lifetime = 2, .data_size = sizeof(int)});
    ph_node old = ph_take(factory, along_x(1));
    *(int *)ph_factory_data(factory, old) = 7;
    ph_set_layer(scene, old, 5);
    ph_set_collider(scene, old, (ph_collider){PH_BOX});
    ph_run(scene, old,
           PH_PARALLEL(ph_tint_to(PH_BLACK, .seconds = 2), ph_scale_to(along_x(3), .seconds = 2),
                       ph_rotate_by(along_x(90), .seconds = 2, .on_done = note)));
    ph_run(scene, ph_find(scene, old, "dome"),
           ph_move_by(along_x(5), .seconds = 2, .on_done = note));
    ph_scene_step(scene, 1);
    assert_true(ph_return(factory, old));

    ph_node fresh = ph_take(factory, along_x(4));
    ph_set_position(scene, old, along_x(99));
    ph_scene_step(scene, 1.5);
    assert_int_equal(f->calls, 0);
    assert_at(ph_position(scene, fresh), 4, 0, 0);
    assert_at(ph_scale(scene, fresh), 1, 1, 1);
    assert_at(ph_world_position(scene, ph_find(scene, fresh, "dome")), 4, 1, 0);
    assert_near(ph_rotation(scene, fresh).w, 1, 0);
    assert_int_equal(ph_color_of(scene, fresh), saucer.color);
    assert_int_equal(ph_layer(scene, fresh), 2);
    assert_int_equal(*(int *)ph_factory_data(factory, fresh), 0);
    assert_int_equal(ph_scene_count(scene).colliders, 0);
    assert_near(ph_time_left(factory, fresh), 0.5, 0);
    assert_null(ph_factory_data(factory, old));
    assert_int_equal(ph_factory_created(factory), 1);
}

SCENE_TEST(returning_twice_or_to_another_factory_is_an_error)
{
    static const ph_prefab plain = {0};
    ph_factory *ours = ph_factory_create(scene, &(ph_factory_desc){&plain, 2});
    ph_factory *theirs = ph_factory_create(scene, &(ph_factory_desc){&plain, 2});
    ph_node first = ph_take(ours, along_x(0));
    ph_node foreign = ph_take(theirs, along_x(0));
    assert_true(ph_return(ours, first));
    ph_node second = ph_take(ours, along_x(0));
    assert_false(ph_return(ours, first));
    assert_contains(ph_scene_error(scene), "returned already");
    assert_false(ph_return(ours, foreign));
    assert_contains(ph_scene_error(scene), "not this factory's");
    assert_false(ph_return(ours, node));
    assert_true(ph_exists(scene, second) && ph_exists(scene, foreign) && ph_exists(scene, node));
    assert_true(ph_exists(scene, ph_take(ours, along_x(0))));
    assert_false(ph_exists(scene, ph_take(ours, along_x(0))));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(left_over_time_is_carried),
        WITH_SCENE(a_cycle_repeats_as_often_in_steps_of_any_size),
        WITH_SCENE(fifty_turns_make_fifty_calls),
        WITH_SCENE(empty_actions_end_at_once_and_say_so_once),
        WITH_SCENE(an_endless_repeat_of_no_time_is_refused),
        WITH_SCENE(an_endless_repeat_that_comes_to_take_no_time_is_stopped),
        WITH_SCENE(callbacks_that_start_each_other_in_no_time_are_stopped),
        WITH_SCENE(a_callback_may_do_anything),
        WITH_SCENE(an_old_handle_does_not_reach_a_new_action),
        WITH_SCENE(a_node_returned_in_mid_action_comes_back_fresh),
        WITH_SCENE(returning_twice_or_to_another_factory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
