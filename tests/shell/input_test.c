/* Input and time: what a player does is judged by what they saw, at any frame rate. */
#include "support/live.h"
#include "support/toy.h"

static const ph_vec2 on_ground = {640, 600};
static const ph_vec2 in_sky = {640, 30};

static ph_director *start_live(void)
{
    ph_director *director =
        open_toy(&toy_game, (ph_director_desc){.settings.reduced_motion = true});
    play(director, "press start");
    show_frame(director, 0);
    return director;
}

static const toy *game_of(const ph_director *director) { return ph_director_self(director); }

TEST(two_clicks_in_one_slow_frame_are_two_shots_each_at_its_place)
{
    ph_director *director = start_live();
    show_frames(director, 1, 5);
    click_at(director, 1.05, ph_v2(300, 600));
    click_at(director, 1.06, ph_v2(900, 550));
    show_frame(director, 1.2);
    thing things[4];
    assert_int_equal(things_in_state(director, things, 4), 3);
    assert_near(things[1].screen.x, 300, 0.1);
    assert_near(things[1].screen.y, 600, 0.1);
    assert_near(things[2].screen.x, 900, 0.1);
    assert_near(things[2].screen.y, 550, 0.1);
    ph_director_destroy(director);
}

TEST(a_fast_disc_is_hit_where_the_frame_showed_it)
{
    const double rates[] = {5, 20, 60, 144, 240};
    for (int i = 0; i < PH_COUNT(rates); i++) {
        ph_director *director = start_live();
        for (int frame = 1; frame <= 40; frame++) {
            show_frame(director, frame / rates[i]);
            click_at(director, (frame + 0.9) / rates[i], toy_disc_on_screen(director));
        }
        assert_int_equal(game_of(director)->hits, 40);
        ph_director_destroy(director);
    }
}

TEST(a_frame_that_is_still_being_drawn_does_not_count)
{
    ph_director *director = start_live();
    show_frame(director, 0.1);
    ph_vec2 shown = toy_disc_on_screen(director);
    ph_director_advance(director, 0.2);
    ph_director_compose(director);
    ph_vec2 unshown = toy_disc_on_screen(director);
    click_at(director, 0.21, unshown);
    assert_int_equal(game_of(director)->hits, 0);
    click_at(director, 0.22, shown);
    assert_int_equal(game_of(director)->hits, 1);
    ph_director_destroy(director);
}

TEST(a_click_on_a_button_never_reaches_the_world)
{
    ph_director *director = start_live();
    play(director, "press pause");
    assert_phase(director, "paused");
    click_at(director, 0, ph_v2(100, 650));
    play(director, "press resume");
    assert_phase(director, "playing");
    assert_int_equal(game_of(director)->shots, 0);
    ph_director_destroy(director);
}

TEST(the_pointer_agrees_with_the_picture_at_any_scale_and_size)
{
    const float ratios[] = {1, 1.25F, 2};
    const ph_vec2 sizes[] = {{1280, 720}, {390, 844}, {2560, 1080}, {1920, 1080}};
    ph_director *director = start_live();
    int clicks = 0;
    for (int i = 0; i < PH_COUNT(ratios) * PH_COUNT(sizes); i++) {
        ph_director_resize(director, sizes[i / 3], ratios[i % 3]);
        show_frame(director, director->now + 0.07);
        click_at(director, director->now, toy_disc_on_screen(director));
        assert_int_equal(game_of(director)->hits, ++clicks);
        play(director, "press pause");
        assert_phase(director, "paused");
        play(director, "press resume");
    }
    ph_director_destroy(director);
}

TEST(pause_freezes_a_mark)
{
    ph_director *director = start_live();
    click_at(director, 0, on_ground);
    show_frames(director, 1, 60);
    play(director, "key p");
    uint64_t paused = hash_of_run(director);
    show_frames(director, 11, 10);
    assert_true(hash_of_run(director) == paused);
    play(director, "press resume");
    show_frames(director, 11.95, 60);
    assert_int_equal(ph_factory_live(game_of(director)->marks), 1);
    show_frames(director, 12.05, 60);
    assert_int_equal(ph_factory_live(game_of(director)->marks), 0);
    ph_director_destroy(director);
}

TEST(the_same_timed_input_is_the_same_game_at_any_frame_rate)
{
    const double rates[] = {30, 60, 144, 240};
    uint64_t first = 0;
    for (int i = 0; i < PH_COUNT(rates); i++) {
        ph_director *director = start_live();
        ph_random random = ph_random_seeded(5);
        double now = 0;
        for (int input = 0; input < 20; input++) {
            now += ph_random_float(&random, 0.01F, 0.3F);
            for (int frame = (int)(director->now * rates[i]) + 1; frame / rates[i] < now; frame++)
                show_frame(director, frame / rates[i]);
            if (input % 4 == 3)
                ph_director_input(director, &(ph_input){PH_KEY, now, .text = "n"});
            else
                click_at(director, now, ph_v2(ph_random_float(&random, 0, 1280), on_ground.y));
        }
        show_frames(director, now + 0.5, rates[i]);
        assert_int_equal(game_of(director)->shots, 15);
        first = i ? first : hash_of_run(director);
        assert_true(hash_of_run(director) == first);
        ph_director_destroy(director);
    }
}

TEST(after_an_hour_of_sleep_the_game_is_paused_where_it_was)
{
    ph_director *director = start_live();
    show_frames(director, 0.5, 60);
    uint64_t before = hash_of_run(director);
    show_frame(director, 3600.5);
    assert_phase(director, "paused");
    assert_true(hash_of_run(director) == before);
    ph_director_destroy(director);
}

TEST(losing_focus_pauses_and_the_click_that_brings_it_back_does_nothing)
{
    ph_director *director = start_live();
    ph_director_input(director, &(ph_input){PH_FOCUS_LOST, 0.1});
    show_frame(director, 0.5);
    ph_ui_target resume;
    assert_true(ph_ui_target_at(director->ui, 0, &resume));
    assert_string_equal(resume.id, "resume");
    ph_director_input(director, &(ph_input){PH_FOCUS_GAINED, 0.6});
    click_at(director, 0.61, resume.center);
    assert_phase(director, "paused");
    click_at(director, 0.9, resume.center);
    assert_phase(director, "playing");
    assert_int_equal(game_of(director)->shots, 0);
    ph_director_destroy(director);
}

TEST(restarting_in_mid_motion_gives_one_clean_game)
{
    ph_director *director = start_live();
    uint64_t fresh = hash_of_run(director);
    ph_scene_counts held = ph_scene_count(ph_director_scene(director));
    for (int i = 0; i < 50; i++) {
        click_at(director, director->now, i % 2 ? on_ground : in_sky);
        show_frame(director, director->now + 0.013 * i);
        play(director, i % 3 ? "press restart" : "press pause\npress restart");
        ph_scene_counts now = ph_scene_count(ph_director_scene(director));
        assert_true(hash_of_run(director) == fresh);
        assert_memory_equal(&now, &held, sizeof now);
    }
    ph_director_destroy(director);
}

TEST(many_short_waits_equal_one_long_one)
{
    ph_director *whole = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    ph_director *pieces = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    play(whole, "press start\nwait 7");
    play(pieces, "press start");
    for (int i = 0; i < 1000; i++)
        play(pieces, "wait 0.007");
    assert_near(number_in_state(pieces, "time"), 7, 0);
    assert_true(hash_of_run(whole) == hash_of_run(pieces));
    ph_director_destroy(whole);
    ph_director_destroy(pieces);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_clicks_in_one_slow_frame_are_two_shots_each_at_its_place),
        cmocka_unit_test(a_fast_disc_is_hit_where_the_frame_showed_it),
        cmocka_unit_test(a_frame_that_is_still_being_drawn_does_not_count),
        cmocka_unit_test(a_click_on_a_button_never_reaches_the_world),
        cmocka_unit_test(the_pointer_agrees_with_the_picture_at_any_scale_and_size),
        cmocka_unit_test(pause_freezes_a_mark),
        cmocka_unit_test(the_same_timed_input_is_the_same_game_at_any_frame_rate),
        cmocka_unit_test(after_an_hour_of_sleep_the_game_is_paused_where_it_was),
        cmocka_unit_test(losing_focus_pauses_and_the_click_that_brings_it_back_does_nothing),
        cmocka_unit_test(restarting_in_mid_motion_gives_one_clean_game),
        cmocka_unit_test(many_short_waits_equal_one_long_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
