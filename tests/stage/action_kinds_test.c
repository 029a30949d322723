/* Each kind of action, and the recipes that are refused. */
#include "fixture.h"

#include "stage/shown.h"

TEST(every_ease_runs_from_0_to_1_without_a_jump)
{
    for (ph_ease ease = PH_LINEAR; ease <= PH_EASE_BOUNCE; ease++) {
        assert_near(ph_eased(ease, 0), 0, 0);
        assert_near(ph_eased(ease, 1), 1, 0);
        for (int i = 0; i < 2000; i++)
            assert_near(ph_eased(ease, (float)(i + 1) / 2000), ph_eased(ease, (float)i / 2000),
                        0.01);
    }
    assert_near(ph_eased(PH_EASE_IN, 0.25F), 0.0625, 1e-7);
    assert_near(ph_eased(PH_EASE_OUT, 0.25F), 0.4375, 1e-7);
    assert_near(ph_eased(PH_EASE_IN_OUT, 0.25F), 0.125, 1e-7);
    assert_near(ph_eased(PH_EASE_IN_OUT, 0.75F), 0.875, 1e-7);
    assert_near(ph_eased(PH_EASE_BACK, 0.58F), 1.1, 0.01);
}

SCENE_TEST(a_move_by_speed_is_timed_from_where_its_turn_begins)
{
    ph_run(scene, node,
           PH_SEQUENCE(ph_move_to(ph_v3(3, 4, 0), .speed = 5),
                       ph_move_to(ph_v3(3, 4, 10), .speed = 5)));
    ph_scene_step(scene, 2);
    assert_at(ph_position(scene, node), 3, 4, 5);
    ph_scene_step(scene, 1);
    assert_false(ph_is_busy(scene, node));
}

SCENE_TEST(a_move_lands_exactly)
{
    ph_vec3 target = {0.1F, 1e-3F, -77.7F};
    ph_teleport(scene, node, ph_v3(1e5F, -3.3F, 0.7F));
    ph_run(scene, node, ph_move_to(target, .seconds = 0.31F));
    run_ticks(scene, 19);
    assert_exactly(ph_position(scene, node), target);
}

SCENE_TEST(a_jump_peaks_above_the_middle)
{
    ph_run(scene, node, ph_jump_to(ph_v3(4, 2, 0), .height = 3, .seconds = 1));
    ph_scene_step(scene, 0.5);
    assert_at(ph_position(scene, node), 2, 4, 0);
}

SCENE_TEST(a_throw_falls_to_its_floor)
{
    ph_run(scene, node, ph_throw(ph_v3(2, 5, 0), .gravity = 10, .floor = -10));
    ph_scene_step(scene, 0.5);
    assert_at(ph_position(scene, node), 1, 1.25F, 0);
    run_ticks(scene, 89);
    assert_true(ph_is_busy(scene, node));
    run_ticks(scene, 1);
    assert_false(ph_is_busy(scene, node));
    assert_exactly(ph_position(scene, node), ph_v3(4, -10, 0));
}

SCENE_TEST(a_throw_that_cannot_reach_its_floor_still_ends)
{
    ph_run(scene, node, ph_throw(ph_v3(0, 10, 0), .gravity = 10, .floor = 100));
    ph_scene_step(scene, 1);
    assert_false(ph_is_busy(scene, node));
    assert_at(ph_position(scene, node), 0, 5, 0);

    ph_run(scene, node, ph_throw(ph_v3(1, -2, 0), .floor = 1));
    ph_scene_step(scene, 2);
    assert_at(ph_position(scene, node), 2, 1, 0);
    assert_null(ph_scene_error(scene));

    ph_run(scene, node, ph_throw(ph_v3(1, 1, 0)));
    ph_scene_step(scene, 1);
    assert_false(ph_is_busy(scene, node));
    assert_contains(ph_scene_error(scene), "never falls");
}

SCENE_TEST(an_arc_keeps_its_speed_and_its_pitch_and_arrives)
{
    static const float pitches[][2] = {{45, 42}, {45, 0}, {120, 70}, {-30, 20}, {0, 0}};
    ph_vec3 start = {-4, 0, 0};
    ph_vec3 target = {32, 12, 30};
    for (int i = 0; i < PH_COUNT(pitches); i++) {
        float limit = pitches[i][1] > 0 ? pitches[i][1] : 90;
        ph_teleport(scene, node, start);
        ph_run(scene, node,
               ph_arc_to(target, .speed = 15, .pitch = pitches[i][0], .max_pitch = pitches[i][1]));
        for (;;) {
            ph_vec3 from = ph_position(scene, node);
            run_ticks(scene, 1);
            if (!ph_is_busy(scene, node))
                break;
            ph_vec3 flown = ph_sub(ph_position(scene, node), from);
            ph_vec3 ahead = ph_sub(target, ph_mix(from, ph_position(scene, node), 0.5F));
            float fraction = ph_length(ahead) / ph_distance(start, target);
            ph_vec3 side = ph_normalize(ph_v3(-30, 0, 36));
            float pitch = ph_atan2(ph_dot(ph_cross(ahead, flown), side), ph_dot(ahead, flown));
            assert_near(ph_length(flown) * PH_TICK_RATE, 15, 0.01);
            /* A chord strays from the curve, which counts for more near the target. */
            assert_near(ph_degrees(pitch), ph_clamp(pitches[i][0] * fraction, -limit, limit),
                        0.05 + 0.1 / ph_length(ahead));
        }
        assert_exactly(ph_position(scene, node), target);
    }
}

SCENE_TEST(rotations_go_the_short_way_or_count_whole_turns)
{
    ph_run(scene, node, ph_rotate_to(ph_v3(0, 270, 0), .speed = 90));
    ph_scene_step(scene, 0.5);
    assert_at(ph_world_transform(scene, node).z, -sqrtf(0.5F), 0, sqrtf(0.5F));
    ph_scene_step(scene, 0.5001);
    assert_false(ph_is_busy(scene, node));

    ph_run(scene, node, ph_rotate_by(ph_v3(720, 0, 0), .speed = 360));
    ph_scene_step(scene, 1.25);
    assert_at(ph_world_transform(scene, node).z, 0, -1, 0);
    assert_at(ph_world_transform(scene, node).x, 0, 0, 1);
}

SCENE_TEST(scale_tint_float_and_sound)
{
    static const ph_sound beep = {0};
    float number = 10;
    ph_cue cue;
    ph_run(scene, node,
           PH_PARALLEL(ph_scale_to(ph_v3(3, 1, 0), .seconds = 2),
                       ph_tint_to(PH_RGB(0x01FF01), .seconds = 2),
                       ph_float_to(&number, 20, .speed = 5),
                       PH_SEQUENCE(ph_delay(1.5F), ph_play(&beep))));
    ph_scene_step(scene, 1);
    assert_at(ph_scale(scene, node), 2, 1, 0.5F);
    assert_int_equal(ph_color_of(scene, node), PH_RGB(0x80FF80));
    assert_near(number, 15, 0);
    assert_false(ph_scene_next_cue(scene, &cue));
    ph_scene_step(scene, 1);
    assert_true(ph_scene_next_cue(scene, &cue) && cue.sound == &beep);
}

static bool keep_progress(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    note(scene, node, NULL);
    *(ph_progress *)user = progress;
    return progress.elapsed < 3;
}

SCENE_TEST(a_custom_action_hears_each_step_once)
{
    ph_progress heard = {0};
    ph_run(scene, node,
           PH_SEQUENCE(ph_delay(0.5F),
                       ph_custom(keep_progress, .user = &heard, .seconds = 1, .ease = PH_EASE_IN),
                       ph_move_by(along_x(1), .seconds = 1)));
    ph_scene_step(scene, 1);
    assert_true(heard.t == 0.25F && heard.elapsed == 0.5F && heard.step == 0.5F);
    ph_scene_step(scene, 0.75);
    assert_true(heard.t == 1 && heard.elapsed == 1 && heard.step == 0.5F);
    assert_int_equal(f->calls, 2);
    assert_at(ph_position(scene, node), 0.25F, 0, 0);
}

SCENE_TEST(an_untimed_custom_action_ends_when_it_says_and_can_be_played_back)
{
    ph_progress heard = {0};
    ph_run(scene, node, ph_custom(keep_progress, .user = &heard, .yoyo = true));
    run_ticks(scene, 180);
    assert_true(heard.t == 0 && heard.elapsed == 3);
    ph_scene_step(scene, 1);
    assert_true(heard.elapsed == 2 && heard.step == -1);
    ph_scene_step(scene, 2);
    assert_false(ph_is_busy(scene, node));
    assert_int_equal(f->calls, 182);
}

static bool remove_victim(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)progress;
    note(scene, node, NULL);
    ph_remove(scene, *(ph_node *)user);
    return true;
}

SCENE_TEST(an_updater_may_remove_nodes)
{
    ph_node crowd[4];
    for (int i = 0; i < 4; i++)
        crowd[i] = ph_spawn(scene, &(ph_prefab){0});
    static const int victims[] = {1, 3, 2, 0};
    for (int i = 0; i < 4; i++)
        ph_run(scene, crowd[i],
               PH_PARALLEL(ph_move_by(along_x(1), .seconds = 1),
                           ph_custom(remove_victim, .user = &crowd[victims[i]])));
    ph_scene_step(scene, 0.5);
    assert_int_equal(f->calls, 3);
    assert_int_equal(ph_scene_count(scene).actions, 1);
    assert_at(ph_position(scene, crowd[3]), 0.5F, 0, 0);
}

SCENE_TEST(removing_itself_completes_a_run_only_as_its_last_part)
{
    ph_node other = ph_spawn(scene, &(ph_prefab){0});
    ph_run(scene, node,
           PH_WITH(PH_SEQUENCE(ph_delay(1), ph_remove_self()), .on_done = note, .user = "done"));
    ph_run(scene, other,
           PH_PARALLEL(PH_SEQUENCE(ph_remove_self(), ph_call(note, "never")),
                       ph_delay(1, .on_done = note, .user = "never")));
    ph_scene_step(scene, 2);
    assert_string_equal(f->log, "done");
    assert_int_equal(ph_scene_count(scene).nodes + ph_scene_count(scene).actions, 0);
}

SCENE_TEST(invalid_recipes_are_refused_with_the_cause)
{
    ph_action itself = {PH_DO_SEQUENCE, .parts = &itself, .part_count = 1};
    const struct {
        ph_action recipe;
        const char *cause;
    } cases[] = {
        {ph_delay(-1), ".seconds"},
        {ph_delay(NAN), ".seconds"},
        {ph_delay(INFINITY), ".seconds"},
        {ph_move_to(along_x(NAN), .seconds = 1), "NaN"},
        {ph_move_to(along_x(1), .speed = -1), ".speed"},
        {ph_delay(1, .speed = 1), ".speed"},
        {PH_SEQUENCE(ph_delay(1), ph_jump_by(along_x(1), .height = INFINITY)), "part 3"},
        {PH_REPEAT(-2, ph_delay(1)), "count"},
        {PH_YOYO(PH_FOREVER(ph_delay(1))), "never come back"},
        {PH_WITH(ph_delay(1), .ease = PH_EASE_IN), ".ease"},
        {ph_arc_to(along_x(1), .speed = 1, .pitch = 90), "pitch"},
        {ph_float_to(NULL, 1), "NULL"},
        {ph_custom(NULL), "NULL"},
        {itself, "cannot hold itself"},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(ph_run(scene, node, cases[i].recipe).slot, 0);
        assert_contains(ph_scene_error(scene), cases[i].cause);
    }
    ph_run(scene, PH_NO_NODE, ph_move_by(along_x(1)));
    assert_contains(ph_scene_error(scene), "needs a node");
    ph_remove(scene, node);
    ph_run(scene, node, ph_delay(1));
    assert_contains(ph_scene_error(scene), "gone");
    assert_int_equal(ph_scene_count(scene).actions, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ease_runs_from_0_to_1_without_a_jump),
        WITH_SCENE(a_move_by_speed_is_timed_from_where_its_turn_begins),
        WITH_SCENE(a_move_lands_exactly),
        WITH_SCENE(a_jump_peaks_above_the_middle),
        WITH_SCENE(a_throw_falls_to_its_floor),
        WITH_SCENE(a_throw_that_cannot_reach_its_floor_still_ends),
        WITH_SCENE(an_arc_keeps_its_speed_and_its_pitch_and_arrives),
        WITH_SCENE(rotations_go_the_short_way_or_count_whole_turns),
        WITH_SCENE(scale_tint_float_and_sound),
        WITH_SCENE(a_custom_action_hears_each_step_once),
        WITH_SCENE(an_untimed_custom_action_ends_when_it_says_and_can_be_played_back),
        WITH_SCENE(an_updater_may_remove_nodes),
        WITH_SCENE(removing_itself_completes_a_run_only_as_its_last_part),
        WITH_SCENE(invalid_recipes_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
