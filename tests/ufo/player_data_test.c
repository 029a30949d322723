/* What outlasts a run: the round reached, past scores, and a rules file on disk. */
#include "player.h"

#include "support/folder.h"
#include "ufo/view/summary.h"

static ph_director *open_with_data(ph_play_desc desc)
{
    ph_director *director = ph_director_create(&(ph_director_desc){
        (const ph_game *const[]){&ufo_game, NULL}, .data_dir = in_folder("data"), .stepped = true});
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

int main(void)
{
    const struct CMUnitTest tests[] = {folder_test(only_the_campaign_goes_on_from_its_last_round),
                                       folder_test(the_trend_holds_past_practice_and_nothing_else),
                                       folder_test(daily_is_the_same_all_day),
                                       folder_test(a_changed_file_is_taken_up_at_the_next_round)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
