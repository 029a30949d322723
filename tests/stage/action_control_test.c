/* Combinators, the order of callbacks, and pausing, finishing and taking over. */
#include "fixture.h"

SCENE_TEST(callbacks_come_by_time_then_by_start_in_steps_of_any_size)
{
    for (int ticks = 1; ticks <= 60; ticks += 59) {
        f->log[0] = '\0';
        ph_run(scene, node, ph_delay(0.9F, .on_done = note, .user = "f"));
        ph_run(scene, PH_NO_NODE,
               PH_PARALLEL(ph_delay(0.5F, .on_done = note, .user = "c"),
                           ph_delay(0.5F, .on_done = note, .user = "d"),
                           ph_delay(0.495F, .on_done = note, .user = "b")));
        ph_run(scene, node,
               PH_SEQUENCE(ph_delay(0.5F, .on_start = note, .user = "a"), ph_call(note, "e")));
        for (int i = 0; i < ticks; i++)
            ph_scene_step(scene, 1.0 / ticks);
        assert_string_equal(f->log, "abcdef");
    }
}

static void teleport_to_ten(ph_scene *scene, ph_node node, void *user)
{
    (void)user;
    ph_teleport(scene, node, along_x(10));
}

SCENE_TEST(a_move_starts_from_where_a_call_left_the_node)
{
    ph_action walk = ph_move_by(along_x(1), .seconds = 1);
    ph_run(scene, node, PH_SEQUENCE(walk, ph_call(teleport_to_ten, NULL), walk));
    ph_scene_step(scene, 1.5);
    assert_at(ph_position(scene, node), 10.5F, 0, 0);
}

static void walk_on(ph_scene *scene, ph_node node, void *user)
{
    assert_false(ph_is_busy(scene, node));
    ph_run(scene, node, ph_move_by(along_x(1), .seconds = 0.3F, .on_done = walk_on, .user = user));
}

SCENE_TEST(what_a_callback_starts_gets_the_time_left_over)
{
    walk_on(scene, node, NULL);
    ph_scene_step(scene, 1.05);
    assert_at(ph_position(scene, node), 3.5F, 0, 0);
}

SCENE_TEST(a_yoyo_retraces_a_nested_tree_and_calls_again)
{
    ph_vec3 home = {0.1F, 0.2F, 0.3F};
    ph_teleport(scene, node, home);
    ph_run(scene, node,
           PH_YOYO(PH_REPEAT(2, ph_move_by(along_x(1), .seconds = 1, .on_done = note, .user = "m")),
                   ph_call(note, "c"),
                   PH_PARALLEL(ph_jump_by(along_x(0), .height = 1, .seconds = 1),
                               ph_scale_to(ph_v3(3, 3, 3), .seconds = 2))));
    ph_scene_step(scene, 5);
    assert_at(ph_position(scene, node), 2.1F, 0.2F, 0.3F);
    assert_at(ph_scale(scene, node), 2, 2, 2);
    ph_scene_step(scene, 0.5);
    assert_at(ph_position(scene, node), 2.1F, 1.2F, 0.3F);
    ph_scene_step(scene, 2.5);
    assert_false(ph_is_busy(scene, node));
    assert_exactly(ph_position(scene, node), home);
    assert_string_equal(f->log, "mmcc");
}

typedef enum stop { CANCEL, CANCEL_ALL, PAUSE, REPLACE, FINISH, PUT_BACK_AND_CANCEL, STOPS } stop;

static void stop_the_move(ph_scene *scene, ph_node node, void *user)
{
    ph_running move = fixture_of(scene)->runs[0];
    stop how = *(const stop *)user;
    if (how == PUT_BACK_AND_CANCEL)
        ph_teleport(scene, node, along_x(0));
    if (how == CANCEL || how == PUT_BACK_AND_CANCEL)
        ph_cancel(scene, move);
    else if (how == CANCEL_ALL)
        ph_cancel_all(scene, node);
    else if (how == PAUSE)
        ph_set_paused(scene, move, true);
    else if (how == REPLACE)
        ph_run(scene, node, ph_move_by(along_x(1), .seconds = 0.1F));
    else
        ph_finish(scene, move);
}

SCENE_TEST(a_move_that_a_callback_stops_has_one_outcome_at_any_size_of_step)
{
    static const float outcomes[STOPS] = {5, 5, 5, 6, 10, 0};
    static const double steps[] = {0.5, 0.4, 1, 2, 1.0 / 7, 1.0 / 60};
    for (stop how = 0; how < STOPS; how++) {
        for (int i = 0; i < PH_COUNT(steps); i++) {
            ph_node mover = ph_spawn(scene, &(ph_prefab){0});
            f->runs[0] = ph_run(scene, mover, ph_move_to(along_x(10), .seconds = 1));
            ph_run(scene, mover, ph_delay(0.5F, .on_done = stop_the_move, .user = &how));
            for (int step = 0; step * steps[i] < 1.5; step++)
                ph_scene_step(scene, steps[i]);
            assert_exactly(ph_position(scene, mover), along_x(outcomes[how]));
        }
    }
}

SCENE_TEST(cancelled_timers_make_room_for_new_ones)
{
    for (int i = 0; i < 1000; i++) {
        ph_running timer = ph_run(scene, node, ph_delay((float)(1000 - i), .on_done = note));
        ph_scene_step(scene, 0);
        if (i % 10)
            ph_cancel(scene, timer);
    }
    for (int tens = 1; tens <= 100; tens++) {
        ph_scene_step(scene, 10);
        assert_int_equal(f->calls, tens);
    }
}

SCENE_TEST(a_paused_action_keeps_its_time)
{
    ph_running run = ph_run(scene, node, ph_move_to(along_x(2), .seconds = 2));
    ph_scene_step(scene, 0.5);
    ph_set_paused(scene, run, true);
    ph_scene_step(scene, 10);
    assert_at(ph_position(scene, node), 0.5F, 0, 0);
    assert_true(ph_is_busy(scene, node));
    ph_set_paused(scene, run, false);
    ph_scene_step(scene, 0.5);
    assert_at(ph_position(scene, node), 1, 0, 0);
}

SCENE_TEST(finishing_makes_every_call_on_the_way)
{
    ph_running run = ph_run(
        scene, node,
        PH_SEQUENCE(
            PH_PARALLEL(ph_delay(9, .on_done = note, .user = "b"),
                        ph_move_by(along_x(1), .seconds = 5, .on_done = note, .user = "a")),
            PH_FOREVER(ph_move_by(along_x(1), .seconds = 1), ph_call(note, "c")),
            ph_jump_by(along_x(7), .seconds = 1, .yoyo = true, .on_done = note, .user = "d")));
    ph_scene_step(scene, 1);
    ph_set_paused(scene, run, true);
    ph_finish(scene, run);
    assert_string_equal(f->log, "abcd");
    assert_at(ph_position(scene, node), 2, 0, 0);
    assert_false(ph_is_running(scene, run));
}

SCENE_TEST(a_later_action_takes_a_property_over)
{
    float numbers[200] = {0};
    ph_run(scene, node, ph_move_to(along_x(4), .seconds = 4, .on_done = note));
    for (int i = 0; i < PH_COUNT(numbers); i++)
        ph_run(scene, PH_NO_NODE, ph_float_to(&numbers[i], 4, .seconds = 4));
    ph_scene_step(scene, 1);
    ph_run(scene, node, ph_move_by(ph_v3(0, 1, 0), .seconds = 1));
    for (int i = 0; i < PH_COUNT(numbers); i += 2)
        ph_run(scene, node, ph_float_to(&numbers[i], -1, .seconds = 1));
    ph_scene_step(scene, 0.5);
    assert_at(ph_position(scene, node), 1, 0.5F, 0);
    assert_near(numbers[100], 0, 0);
    ph_scene_step(scene, 3);
    assert_at(ph_position(scene, node), 1, 1, 0);
    for (int i = 0; i < PH_COUNT(numbers); i++)
        assert_near(numbers[i], i % 2 ? 4 : -1, 0);
    assert_int_equal(f->calls, 1);
}

SCENE_TEST(a_loop_can_be_disturbed_after_an_hour)
{
    ph_running loop = ph_run(scene, node,
                             PH_FOREVER(ph_move_to(along_x(2), .seconds = 1),
                                        ph_move_to(along_x(4), .seconds = 1),
                                        ph_move_to(along_x(0), .seconds = 1)));
    ph_scene_step(scene, 0.5);
    ph_scene_step(scene, 3601);
    assert_at(ph_position(scene, node), 3, 0, 0);

    ph_set_paused(scene, loop, true);
    ph_run(scene, node, ph_jump_by(along_x(0), .height = 1, .seconds = 1));
    ph_scene_step(scene, 7);
    ph_set_paused(scene, loop, false);
    ph_scene_step(scene, 1);
    assert_at(ph_position(scene, node), 2, 0, 0);

    ph_scene_step(scene, 2);
    ph_finish(scene, loop);
    assert_at(ph_position(scene, node), 0, 0, 0);
}

SCENE_TEST(a_crowd_moves_as_each_would_alone)
{
    enum { COUNT = 1003 };
    ph_node crowd[COUNT];
    for (int i = 0; i < COUNT; i++) {
        ph_action out =
            ph_move_to(along_x(1), .seconds = (float)(1 + i % 37) / 60, .ease = (ph_ease)(i % 5));
        ph_action back = out;
        back.to.x = 0;
        crowd[i] = ph_spawn(scene, &(ph_prefab){0});
        ph_run(scene, crowd[i], PH_REPEAT(i % 2 ? PH_ENDLESS : 1, out, back));
    }
    for (int tick = 1; tick <= 90; tick++) {
        run_ticks(scene, 1);
        for (int i = 0; i < COUNT; i++) {
            int length = 1 + i % 37;
            int leg = tick / length;
            float fraction = ph_eased((ph_ease)(i % 5), (float)(tick % length) / (float)length);
            float expected = i % 2 == 0 && leg > 1 ? 0 : leg % 2 ? 1 - fraction : fraction;
            assert_near(ph_position(scene, crowd[i]).x, expected, 1e-5);
        }
    }
}

SCENE_TEST(long_delays_end_on_the_tick)
{
    for (int tenths = 1001; tenths < 1010; tenths++) {
        ph_run(scene, node, ph_delay((float)tenths / 10));
        ph_scene_step(scene, tenths / 10.0 - 1e-5);
        assert_true(ph_is_busy(scene, node));
        ph_scene_step(scene, 1e-5);
        assert_false(ph_is_busy(scene, node));
    }
}

SCENE_TEST(recipes_may_be_very_deep_or_very_wide)
{
    enum { COUNT = 100000 };
    ph_action *parts = ph_alloc(COUNT, sizeof *parts);
    for (int i = 0; i < COUNT - 1; i++)
        parts[i] = (ph_action){i % 2 ? PH_DO_SEQUENCE : PH_DO_PARALLEL, .parts = &parts[i + 1],
                               .part_count = 1};
    parts[COUNT - 1] = ph_move_by(along_x(1), .seconds = 1);
    ph_run(scene, node, parts[0]);
    for (int i = 0; i < COUNT / 4; i++)
        parts[i] = ph_delay((float)(i % 7) / 7, .on_done = note);
    ph_run(scene, node, (ph_action){PH_DO_PARALLEL, .parts = parts, .part_count = COUNT / 4});
    free(parts);
    ph_scene_step(scene, 1);
    assert_at(ph_position(scene, node), 1, 0, 0);
    assert_int_equal(f->calls, COUNT / 4);
    assert_false(ph_is_busy(scene, node));
}

static void step_again(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    (void)user;
    ph_scene_step(scene, 1);
}

SCENE_TEST(invalid_steps_are_refused)
{
    ph_scene_step(scene, -1);
    ph_scene_step(scene, NAN);
    assert_contains(ph_scene_error(scene), "is not from 0");
    ph_finish(scene, ph_run(scene, node, ph_call(step_again, NULL)));
    ph_run(scene, node, ph_call(step_again, NULL));
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), "its own scene");
    assert_int_equal(ph_scene_time(scene), PH_TICK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(callbacks_come_by_time_then_by_start_in_steps_of_any_size),
        WITH_SCENE(a_move_starts_from_where_a_call_left_the_node),
        WITH_SCENE(what_a_callback_starts_gets_the_time_left_over),
        WITH_SCENE(a_yoyo_retraces_a_nested_tree_and_calls_again),
        WITH_SCENE(a_move_that_a_callback_stops_has_one_outcome_at_any_size_of_step),
        WITH_SCENE(cancelled_timers_make_room_for_new_ones),
        WITH_SCENE(a_paused_action_keeps_its_time),
        WITH_SCENE(finishing_makes_every_call_on_the_way),
        WITH_SCENE(a_later_action_takes_a_property_over),
        WITH_SCENE(a_loop_can_be_disturbed_after_an_hour),
        WITH_SCENE(a_crowd_moves_as_each_would_alone),
        WITH_SCENE(long_delays_end_on_the_tick),
        WITH_SCENE(recipes_may_be_very_deep_or_very_wide),
        WITH_SCENE(invalid_steps_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
