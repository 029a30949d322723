/* The campaign, practice and the preview, played by script. */
#include "player.h"

#include "ufo/preview.h"

#define RULES(disc, ruler, more)                                                   \
    "[mode]\ngame = ufo\nname = t\n[disc d]\n" disc "\n[launcher l]\nangle = 50\n" \
    "[ruler r]\ndiscs = d\nlaunchers = l\n" ruler "\n[round]\nruler = r\npace = clear\n" more

TEST(the_campaign_is_the_default_and_a_sure_shot_wins_it)
{
    ph_director *director = start_mode(NULL, 1);
    assert_contains(state_of(director), "\"mode\": \"campaign\"");
    for (play_round(director, 1000); !is_over(director); play_round(director, 1000))
        play(director, "press next");
    assert_phase(director, "won");
    assert_state(director, "round", 12);
    ph_director_destroy(director);
}

TEST(a_round_is_lost_one_hit_short_of_its_quota)
{
    for (int hits = 4; hits <= 5; hits++) {
        ph_director *director = start_mode("campaign", 1);
        play_round(director, hits);
        assert_int_equal(phase_of(director), hits == 5 ? PH_ROUND_OVER : PH_LOST);
        ph_director_destroy(director);
    }
}

TEST(shots_run_out_and_come_back_with_the_next_trial)
{
    ph_director *director = start_rules(RULES("", "shots = 2", ""), 1);
    thing disc;
    play(director, "wait 1.2\nclick 640 200\nclick 640 200");
    things_in_state(director, &disc, 1);
    click_thing(director, &disc);
    assert_contains(state_of(director), "\"shots\": 2, \"hits\": 0");
    play(director, "wait 0.45");
    assert_state(director, "escaped", 1); /* with no shot left for it, it does not linger */
    play(director, "wait 1");
    things_in_state(director, &disc, 1);
    click_thing(director, &disc);
    assert_contains(state_of(director), "\"shots\": 3, \"hits\": 1");
    assert_state(director, "shots_left", 1);
    ph_director_destroy(director);
}

TEST(a_decoy_costs_points_and_is_no_hit)
{
    ph_director *director = start_rules(RULES("points = -7", "", ""), 1);
    thing disc;
    play(director, "wait 1.2");
    things_in_state(director, &disc, 1);
    click_thing(director, &disc);
    assert_state(director, "score", -7);
    assert_contains(state_of(director), "\"shots\": 1, \"hits\": 0, \"pool\": {\"live\": 0");
    ph_director_destroy(director);
}

/* The score after a press this far below the only disc, on a phone. */
static double score_of_press(const char *rules, float below, bool finger)
{
    ph_director *director = start_rules(rules, 1);
    thing disc;
    ph_director_resize(director, ph_v2(390, 844), 3);
    play(director, "state\nwait 1.2");
    things_in_state(director, &disc, 1);
    ph_director_input(director, &(ph_input){PH_POINTER_DOWN,
                                            1.2,
                                            {disc.screen.x, disc.screen.y + below},
                                            .finger = finger});
    assert_state(director, "shots", 1);
    double score = number_in_state(director, "score");
    ph_director_destroy(director);
    return score;
}

TEST(a_finger_reaches_a_disc_that_it_just_misses_but_never_a_decoy)
{
    assert_near(score_of_press(RULES("", "", ""), 24, false), 0, 0);
    assert_near(score_of_press(RULES("", "", ""), 24, true), 1, 0);
    assert_near(score_of_press(RULES("", "", ""), 40, true), 0, 0);
    assert_near(score_of_press(RULES("points = -7", "", ""), -32, true), 0, 0);
    assert_near(score_of_press(RULES("points = -7", "", ""), 0, true), -7, 0);
}

TEST(any_ruler_may_name_any_flight)
{
    static const char *const texts[] = {RULES("flight = arc", "flight = ballistic", ""),
                                        RULES("", "flight = arc", ""),
                                        RULES("", "flight = physics", "")};
    for (int flight = 0; flight < PH_COUNT(texts); flight++) {
        ph_director *director = start_rules(texts[flight], 1);
        play(director, "wait 1");
        const ufo_discs *discs = run_of(director)->discs;
        ufo_flyer last = {0};
        for (; ufo_flying(discs) > 0; play(director, "wait 0.02"))
            last = *ufo_flyer_at(discs, 0);
        assert_int_equal(last.body.bounces, flight == UFO_PHYSICS ? 2 : 0);
        assert_int_equal(ph_distance(last.body.position, last.launch.to) < 0.5F, flight == UFO_ARC);
        ph_director_destroy(director);
    }
}

TEST(a_later_first_round_has_the_discs_that_it_would_have_had)
{
    ph_director *whole = start_rules(RULES("", "", "[round]\nruler = r\n"), 9);
    ph_director *resumed =
        start_rules(RULES("", "", "[round]\nruler = r\n[play]\nfirst_round = 2\n"), 9);
    thing a;
    thing b;
    play_round(whole, 3);
    play(whole, "press next\nwait 1.5");
    play(resumed, "wait 1.5");
    things_in_state(whole, &a, 1);
    things_in_state(resumed, &b, 1);
    assert_at(a.position, b.position.x, b.position.y, b.position.z);
    assert_state(resumed, "round", 2);
    ph_director_destroy(whole);
    ph_director_destroy(resumed);
}

static double level_after_practice(int hits)
{
    ph_director *director = start_mode("practice", 1);
    play(director, "wait 3");
    play_round(director, hits);
    assert_phase(director, "won");
    assert_near(number_in_state(director, "time"), 63, 0.02);
    assert_state(director, "live", 0);
    double level = number_in_state(director, "level");
    ph_director_destroy(director);
    return level;
}

TEST(practice_lasts_a_minute_and_follows_the_player)
{
    assert_near(level_after_practice(0), 1, 0);
    assert_near(level_after_practice(1000), 20, 0);
}

static ph_result result_of_doing_nothing(ph_director *director)
{
    while (!is_over(director))
        play(director, has_button(director, "next") ? "press next" : "wait 20");
    return ufo_game.result(run_of(director));
}

TEST(doing_nothing_loses_and_never_earns_a_star)
{
    for (const char *const *mode = ufo_game.modes; *mode; mode++) {
        ph_director *director = start_mode(*mode, 1);
        bool practice = ph_same(*mode, "practice");
        assert_int_equal(result_of_doing_nothing(director).stars, 0);
        assert_int_equal(phase_of(director),
                         practice || run_of(director)->rules->play.drill ? PH_WON : PH_LOST);
        assert_int_equal(ufo_game.gives_stars(run_of(director)->rules), !practice);
        ph_director_destroy(director);
    }
    ph_director *director = start_rules(RULES("", "", ""), 1);
    assert_int_equal(result_of_doing_nothing(director).stars, 0);
    ph_director_destroy(director);
}

TEST(a_run_from_a_later_round_earns_its_stars)
{
    ph_director *director =
        start_rules(RULES("", "", "[round]\nruler = r\n[play]\nfirst_round = 2\n"), 1);
    play_round(director, 8);
    assert_int_equal(ufo_game.result(run_of(director)).stars, 2);
    ph_director_destroy(director);
}

TEST(the_preview_outlives_the_rules_that_it_was_shown)
{
    ph_scene *scene = ph_scene_create(1);
    ph_rules *rules = ph_mode_rules(&ufo_game, "campaign", NULL);
    const ufo_rules *values = rules->values;
    ufo_discs *discs = ufo_discs_of(scene);
    ufo_preview_field(scene, values);
    ufo_preview_disc(scene, values, 3);
    ph_scene_step(scene, ph_seconds(PH_TICK));
    assert_int_equal(ufo_flying(discs), 1);
    assert_string_equal(ufo_flyer_at(discs, 0)->launch.disc->name, "red");
    ufo_preview_round(scene, values, values->rounds.count - 1);
    ph_rules_free(rules);
    for (int tick = 0; !ufo_preview_idle(scene); tick++) {
        assert_true(tick < 10 * PH_TICK_RATE);
        ph_scene_step(scene, ph_seconds(PH_TICK));
    }
    assert_in_range(ph_factory_created(discs->factory), 4, 5);
    assert_null(ph_scene_error(scene));
    ph_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_is_the_default_and_a_sure_shot_wins_it),
        cmocka_unit_test(a_round_is_lost_one_hit_short_of_its_quota),
        cmocka_unit_test(shots_run_out_and_come_back_with_the_next_trial),
        cmocka_unit_test(a_decoy_costs_points_and_is_no_hit),
        cmocka_unit_test(a_finger_reaches_a_disc_that_it_just_misses_but_never_a_decoy),
        cmocka_unit_test(any_ruler_may_name_any_flight),
        cmocka_unit_test(a_later_first_round_has_the_discs_that_it_would_have_had),
        cmocka_unit_test(practice_lasts_a_minute_and_follows_the_player),
        cmocka_unit_test(doing_nothing_loses_and_never_earns_a_star),
        cmocka_unit_test(a_run_from_a_later_round_earns_its_stars),
        cmocka_unit_test(the_preview_outlives_the_rules_that_it_was_shown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
