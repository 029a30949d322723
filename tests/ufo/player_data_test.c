/* What outlasts a run: the round reached, past scores, and a rules file on disk. */
#include "player.h"

#include "support/folder.h"
#include "ufo/view/display.h"
#include "ufo/view/summary.h"

#include <playhouse/history.h>

static const ph_game *const games[] = {&ufo_game, NULL};

static ph_director *open_with_data(ph_play_desc desc)
{
    ph_director *director = ph_director_create(
        &(ph_director_desc){games, .data_dir = in_folder("data"), .stepped = true});
    desc.game = &ufo_game;
    assert_true(ph_director_play(director, &desc, NULL));
    return director;
}

static bool offers_to_continue_after_a_round(const char *mode)
{
    ph_director *director = open_with_data((ph_play_desc){.mode = mode, .seeded = true});
    assert_false(has_button(director, "continue"));
    play(director, "press start");
    play_round(director, 10);
    play(director, "press next");
    ph_director_destroy(director);
    director = open_with_data((ph_play_desc){.mode = mode});
    bool offered = has_button(director, "continue");
    if (offered) {
        play(director, "press continue");
        assert_contains(state_of(director), "\"score\": 0, \"round\": 2, \"launched\": 0");
    }
    ph_director_destroy(director);
    return offered;
}

TEST(only_the_campaign_goes_on_from_its_last_round)
{
    assert_true(offers_to_continue_after_a_round("campaign"));
    assert_false(offers_to_continue_after_a_round("classic"));
}

TEST(the_trend_holds_past_practice_and_nothing_else)
{
    int scores[3];
    for (int i = 0; i < PH_COUNT(scores); i++) {
        ph_director *director = open_with_data((ph_play_desc){.mode = "arcade"});
        play(director, "press start\nwait 45");
        assert_phase(director, "lost");
        ph_director_destroy(director);

        director = open_with_data((ph_play_desc){.mode = "practice", .seeded = true});
        play(director, "press start\nwait 3");
        play_round(director, 2 + 3 * i);
        scores[i] = run_of(director)->score->total.points;
        const ufo_trend *trend = ufo_trend_of(ph_director_scene(director), run_of(director));
        assert_int_equal(trend->count, i + 1);
        for (int back = 0; back <= i; back++)
            assert_int_equal(trend->scores[back], scores[i - back]);
        ph_director_destroy(director);
    }
}

static uint64_t seed_of(const char *mode)
{
    ph_director *director = open_with_data((ph_play_desc){.mode = mode});
    uint64_t seed = run_of(director)->seed;
    ph_director_destroy(director);
    return seed;
}

TEST(daily_is_the_same_all_day)
{
    uint64_t seeds[3];
    for (int i = 0; i < PH_COUNT(seeds); i++)
        seeds[i] = seed_of("daily");
    /* Midnight can fall between one pair, but not between both. */
    assert_true(seeds[0] == seeds[1] || seeds[1] == seeds[2]);
    assert_true(seeds[1] != seed_of("campaign"));
}

static void write_rules(const char *points, int rounds)
{
    ph_buffer text = {0};
    ph_buffer_print(&text,
                    "[mode]\ngame = ufo\nname = t\n[disc d]\npoints = %s\n[launcher l]\n"
                    "[ruler r]\ndiscs = d\nlaunchers = l\n",
                    points);
    for (int i = 0; i < rounds; i++)
        ph_buffer_print(&text, "[round]\nruler = r\ntrials = 2\n");
    put_text(in_folder("mine.ini"), text.chars);
    ph_buffer_free(&text);
}

TEST(a_changed_file_is_taken_up_at_the_next_round)
{
    write_rules("1", 5);
    ph_director *director =
        open_with_data((ph_play_desc){.rules_file = in_folder("mine.ini"), .seeded = true});
    play(director, "press start");
    write_rules("10", 5);
    play_round(director, 2);
    assert_state(director, "score", 2);
    play(director, "press next");
    play_round(director, 2);
    assert_state(director, "score", 22);

    write_rules("many", 5);
    play(director, "press next");
    play_round(director, 2);
    assert_state(director, "score", 42);

    write_rules("10", 1);
    play(director, "press next");
    assert_phase(director, "won");
    ph_director_destroy(director);
}

static ph_director *open_in_window(ph_vec2 window, const char *record)
{
    return ph_director_create(
        &(ph_director_desc){games, .window = window, .record = record, .stepped = true});
}

TEST(a_watched_crosshair_is_on_its_disc_in_a_window_of_another_shape)
{
    const ph_vec2 windows[] = {{390, 844}, {1280, 720}};
    char file[512];
    ph_format(file, sizeof file, "%s", in_folder("run.replay"));
    for (int i = 0; i < 2; i++) {
        thing disc;
        ph_director *director = open_in_window(windows[i], file);
        ph_director_play(director, &(ph_play_desc){&ufo_game, "classic", .seeded = true}, NULL);
        play(director, "press start\nwait 1.5");
        things_in_state(director, &disc, 1);
        play(director, "move %.1f %.1f\nstate\nwait 30", disc.screen.x, disc.screen.y);
        play(director, "press next");
        ph_director_destroy(director);

        director = open_in_window(windows[!i], NULL);
        assert_true(ph_director_replay(director, file, NULL));
        play(director, "wait 0.5\nstate\nwait 1\nstate");
        ph_scene *scene = ph_director_scene(director);
        assert_true(ph_exists(scene, ufo_display_of(scene)->hovered));
        ph_director_destroy(director);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(only_the_campaign_goes_on_from_its_last_round),
        folder_test(the_trend_holds_past_practice_and_nothing_else),
        folder_test(a_watched_crosshair_is_on_its_disc_in_a_window_of_another_shape),
        folder_test(daily_is_the_same_all_day),
        folder_test(a_changed_file_is_taken_up_at_the_next_round)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
