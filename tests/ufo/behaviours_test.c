/* What each behaviour does, and the drills. */
#include "player.h"

#include "ufo/moves.h"

/* One disc with these keys, which stands still in the middle. It has just been launched. */
static ph_director *launch(const char *keys)
{
    char text[512];
    ph_director *director = start_rules(
        ph_format(text, sizeof text,
                  "[mode]\ngame = ufo\nname = t\n[play]\nlives = 10\n[field]\nview = wide\n"
                  "[launcher l]\nfrom_x = 0\nfrom_y = 4\nto_x = 12\nmirror = no\n"
                  "[ruler r]\ndiscs = d\nlaunchers = l\n[round]\nruler = r\ntrials = 1\n"
                  "[disc d]\nsize = 3\npoints = 10\nflight = still\nstay = 100\n%s\n",
                  keys),
        1);
    play(director, "wait 1.1");
    return director;
}

static int flying(ph_director *director) { return ufo_flying(run_of(director)->discs); }

static const ufo_flyer *first(ph_director *director)
{
    return ufo_find_disc(run_of(director)->discs, 1);
}

static bool hit(ph_director *director, const ufo_flyer *flyer)
{
    ph_move move = ufo_hit_move(flyer, false);
    return ufo_run_move(ph_director_scene(director), ph_director_self(director), &move);
}

static void finish(ph_director *director)
{
    assert_report_adds_up(run_of(director));
    assert_null(ph_scene_error(ph_director_scene(director)));
    ph_director_destroy(director);
}

static void click_beside(ph_director *director, float x)
{
    ph_vec2 at;
    ph_camera_project(ph_scene_camera(ph_director_scene(director)), ph_v2(1280, 720),
                      ph_v3(x, 4, 0), &at);
    play(director, "click %.0f %.0f", at.x, at.y);
}

TEST(a_shield_takes_one_hit_but_not_on_its_open_side)
{
    ph_director *director = launch("behaviour = shielded");
    click_beside(director, 0.5F);
    play(director, "expect hits 1\nexpect downed 0\nwait 0.1");
    click_beside(director, 0.5F);
    play(director, "expect hits 2\nexpect downed 1\nexpect misses 0");
    finish(director);
    director = launch("behaviour = shielded");
    click_beside(director, -1.1F);
    play(director, "expect hits 1\nexpect downed 1");
    finish(director);
}

TEST(a_splitter_that_makes_itself_stops_after_two_generations)
{
    ph_director *director = launch("behaviour = splitter\nmakes = d\ncount = 2");
    while (flying(director) > 0)
        assert_true(hit(director, ufo_flyer_at(run_of(director)->discs, 0)));
    play(director, "wait 0.1\nexpect downed 7\nexpect left 0\nexpect phase won");
    finish(director);
}

TEST(a_blinker_warns_and_then_jumps_its_reach)
{
    ph_director *director = launch("behaviour = blinker\nseconds = 1\nreach = 5");
    play(director, "wait 0.6");
    assert_true(first(director)->warned_at > 0);
    assert_near(ph_distance(first(director)->body.position, ph_v3(0, 4, 0)), 0, 1e-4);
    play(director, "wait 0.5");
    assert_near(ph_distance(first(director)->body.position, ph_v3(0, 4, 0)), 5, 1e-4);
    finish(director);
}

TEST(a_bomb_takes_its_guards_only_while_they_are_close)
{
    for (int close = 0; close < 2; close++) {
        ph_director *director = launch("behaviour = bomb\ncount = 6");
        play(director, close ? "wait 2.8" : "wait 1.1");
        assert_true(hit(director, first(director)));
        assert_int_equal(flying(director), close ? 0 : 6);
        assert_state(director, "score", close ? 10 + 6 * 2 * 5 : 10);
        play(director, "expect shots 1\nexpect hits 1");
        finish(director);
    }
}

TEST(slow_time_keeps_every_flight_on_its_path)
{
    for (ufo_flight flight = 0; flight < UFO_STILL; flight++) {
        ph_vec3 ends[2];
        for (int slow = 0; slow < 2; slow++) {
            ph_director *director = launch("behaviour = golden\nseconds = 2");
            ufo_discs *discs = run_of(director)->discs;
            ufo_disc plain = {.size = 1, .speed = 4, .points = 1, .health = 1, .stay = 3};
            ufo_launch_disc(
                discs, &(ufo_launch){&plain, flight, 1, 4, {-8, 4, 0}, {8, 4, 0}, {4, 0, 0}, 2}, 2);
            if (slow)
                assert_true(hit(director, first(director)));
            /* Two slow seconds are worth half of one. */
            play(director, slow ? "wait 2.5" : "wait 1");
            ends[slow] = ufo_find_disc(discs, 2)->body.position;
            finish(director);
        }
        assert_near(ph_distance(ends[0], ends[1]), 0, flight == UFO_ARC ? 0.5 : 0.1);
    }
}

TEST(a_formation_holds_until_its_leader_falls)
{
    ph_director *director = launch("behaviour = leader\ncount = 4");
    play(director, "wait 30");
    assert_int_equal(flying(director), 5);
    assert_true(hit(director, first(director)));
    play(director, "wait 10\nexpect escaped 4\nexpect lives 6\nexpect phase won");
    assert_int_equal(ufo_stars_of(run_of(director)), 2);
    finish(director);
}

TEST(a_faded_ghost_cannot_be_hit)
{
    ph_director *director = launch("behaviour = ghost\nseconds = 1");
    play(director, "wait 1.2\nexpect things 0");
    assert_false(hit(director, first(director)));
    play(director, "wait 1");
    assert_true(hit(director, first(director)));
    finish(director);
}

TEST(missiles_that_get_through_lose_the_game)
{
    ph_director *director = launch("behaviour = gunner\ncount = 1");
    play(director, "wait 30\nexpect lives 0\nexpect escaped 10\nexpect phase lost");
    finish(director);
}

TEST(a_mothership_falls_only_by_its_weak_points)
{
    ph_director *director = launch("behaviour = mothership\nhealth = 6\ncount = 0");
    int most_open = 0;
    assert_false(hit(director, first(director)));
    while (first(director)) {
        thing found[8];
        play(director, "wait 0.2");
        int count = things_in_state(director, found, PH_COUNT(found));
        int open = 0;
        for (int i = 0; i < count; i++)
            open += ph_same(found[i].kind, "weak-point");
        most_open = open > most_open ? open : most_open;
        if (count > 0)
            click_thing(director, found);
    }
    assert_int_equal(most_open, 2);
    play(director, "wait 3\nexpect phase playing\nwait 1\nexpect phase won\nexpect misses 0");
    finish(director);
}

TEST(a_won_stage_leads_to_the_next)
{
    ph_director *director = start_mode("invasion-01", 1);
    while (!is_over(director)) {
        play_round(director, 999);
        play(director, "wait 1");
    }
    assert_int_equal(ufo_stars_of(run_of(director)), 3);
    play(director,
         "press next-stage\nexpect mode invasion-02\npress start\nwait 60\nexpect phase lost");
    assert_false(has_button(director, "next-stage"));
    finish(director);
}

TEST(the_beam_scores_ten_times_a_second_in_any_window)
{
    static const ph_vec2 windows[] = {{1280, 720}, {390, 844}};
    for (int i = 0; i < PH_COUNT(windows); i++) {
        ph_director *director = start_mode("track", 1);
        ph_director_resize(director, windows[i], 1);
        play(director, "wait 5\nexpect hits 0");
        for (int step = 0; step < 80; step++) {
            thing disc;
            assert_int_equal(things_in_state(director, &disc, 1), 1);
            play(director, "move %.1f %.1f\nwait 0.05", disc.screen.x, disc.screen.y);
        }
        play(director, "expect hits 40\nexpect score 40");
        finish(director);
    }
}

TEST(flick_targets_are_far_apart_and_medals_go_by_score)
{
    ph_director *director = start_mode("flick", 1);
    ph_vec3 last = {0, 99, 0};
    for (thing disc; !is_over(director); play(director, "wait 0.8")) {
        if (things_in_state(director, &disc, 1) == 0)
            continue;
        assert_true(ph_distance(last, disc.position) >= 12);
        last = disc.position;
        click_thing(director, &disc);
    }
    assert_in_range(run_of(director)->score->total.points, 500, 699);
    assert_int_equal(ufo_stars_of(run_of(director)), 2);
    finish(director);
}

/* Stored runs of a player's own rules are found by the normal form. */
TEST(rules_without_the_later_keys_print_without_them)
{
    ph_rules *rules = ph_mode_rules(&ufo_game, "classic", NULL);
    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    assert_contains(text.chars, "daily = no\n\n[field]");
    assert_contains(text.chars, "flight = ballistic\n\n");
    assert_contains(text.chars, "shots = 0\n\n");
    assert_contains(text.chars, "quota = 0\n\n");
    assert_null(strstr(text.chars, "landmark"));
    ph_buffer_free(&text);
    ph_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shield_takes_one_hit_but_not_on_its_open_side),
        cmocka_unit_test(a_splitter_that_makes_itself_stops_after_two_generations),
        cmocka_unit_test(a_blinker_warns_and_then_jumps_its_reach),
        cmocka_unit_test(a_bomb_takes_its_guards_only_while_they_are_close),
        cmocka_unit_test(slow_time_keeps_every_flight_on_its_path),
        cmocka_unit_test(a_formation_holds_until_its_leader_falls),
        cmocka_unit_test(a_faded_ghost_cannot_be_hit),
        cmocka_unit_test(missiles_that_get_through_lose_the_game),
        cmocka_unit_test(a_mothership_falls_only_by_its_weak_points),
        cmocka_unit_test(a_won_stage_leads_to_the_next),
        cmocka_unit_test(the_beam_scores_ten_times_a_second_in_any_window),
        cmocka_unit_test(flick_targets_are_far_apart_and_medals_go_by_score),
        cmocka_unit_test(rules_without_the_later_keys_print_without_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
