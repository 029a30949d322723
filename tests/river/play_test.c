/* Plays the game with clicks, keys and buttons, and checks the state line. */
#include "player.h"

static const ph_vec2 desktop = {1280, 720}, phone = {390, 844};

static void assert_exactly_at(thing moved, thing before)
{
    assert_memory_equal(&moved.position, &before.position, sizeof moved.position);
}

TEST(a_figure_jumps_aboard_and_lands_back_on_its_spot)
{
    ph_director *director = start_mode("classic");
    board start = board_of(director);
    click_on(director, start.figures[0]);
    play(director, "wait 0.2");
    board midway = board_of(director);
    assert_true(is_busy(director));
    assert_true(midway.figures[0].position.y > start.figures[0].position.y + 1);
    click_on(director, midway.figures[0]);
    assert_int_equal(number_in_state(director, "steps"), 1);

    settle(director);
    click_one(director, "priest", "boat");
    settle(director);
    assert_exactly_at(board_of(director).figures[0], start.figures[0]);
    assert_int_equal(number_in_state(director, "steps"), 2);
    ph_director_destroy(director);
}

TEST(a_walk_is_level_then_down_and_up_then_level)
{
    river_rules rules = river_default_rules();
    rules.play.motion = RIVER_WALK;
    ph_director *director = start_rules(&rules, desktop);
    for (int landing = 0; landing < 2; landing++) {
        int walker = click_one(director, "devil", landing ? "boat" : "near");
        ph_vec3 was = board_of(director).figures[walker].position;
        int corners = 0;
        for (bool upright = landing; is_busy(director);) {
            play(director, "wait 0.05");
            ph_vec3 at = board_of(director).figures[walker].position;
            assert_true(landing ? at.y >= was.y : at.y <= was.y);
            if (at.x == was.x || at.y == was.y) {
                corners += upright != (at.x == was.x);
                upright = at.x == was.x;
            }
            was = at;
        }
        assert_int_equal(corners, 1);
    }
    ph_director_destroy(director);
}

TEST(go_waits_for_both_and_they_ride_with_the_boat)
{
    ph_director *director = start_mode("classic");
    board start = board_of(director);
    click_on(director, start.figures[3]);
    click_on(director, start.figures[4]);
    play(director, "press go\nwait 0.3");
    assert_exactly_at(board_of(director).boat, start.boat);
    play(director, "wait 1");
    board sailing = board_of(director);
    assert_true(sailing.boat.position.x > start.boat.position.x + 1);
    assert_true(ph_distance(sailing.figures[3].position, sailing.boat.position) < 1.2F);

    click_on(director, sailing.figures[3]);
    click_on(director, sailing.figures[0]);
    click_on(director, sailing.boat);
    settle(director);
    assert_int_equal(count_at(director, "devil", "boat"), 2);
    assert_int_equal(count_at(director, "boat", "far"), 1);
    assert_int_equal(number_in_state(director, "steps"), 3);
    assert_int_equal(number_in_state(director, "crossings"), 1);
    ph_director_destroy(director);
}

TEST(refused_clicks_change_nothing)
{
    ph_director *director = start_mode("classic");
    play(director, "press go\npress undo\npress redo\nclick 640 20");
    assert_false(is_busy(director));
    for (int i = 0; i < 3; i++) {
        click_one(director, "devil", "near");
        settle(director);
    }
    click_on(director, board_of(director).boat);
    settle(director);
    click_one(director, "priest", "near");
    assert_int_equal(number_in_state(director, "steps"), 3);
    assert_int_equal(count_at(director, "priest", "near"), 3);
    ph_director_destroy(director);
}

TEST(undo_and_redo_pass_through_a_loss_and_a_restart)
{
    ph_director *director = start_mode("classic");
    play(director, "key 1\nkey g\nwait 1.5");
    assert_phase(director, "playing");
    settle(director);
    assert_phase(director, "lost");
    play(director, "press undo");
    assert_phase(director, "playing");
    assert_int_equal(count_at(director, "boat", "near"), 1);
    play(director, "press redo");
    assert_phase(director, "lost");

    play(director, "press restart");
    assert_phase(director, "playing");
    assert_false(is_busy(director));
    assert_int_equal(count_at(director, "priest", "near"), 3);
    play(director, "press undo");
    assert_phase(director, "lost");
    play(director, "press redo");
    assert_phase(director, "playing");
    assert_int_equal(number_in_state(director, "steps"), 0);
    play(director, "press undo\npress undo");
    assert_int_equal(number_in_state(director, "steps"), 1);
    ph_director_destroy(director);
}

TEST(a_restart_in_mid_motion_is_a_fresh_game)
{
    ph_director *director = start_mode("timed");
    char fresh[HASH_SIZE], again[HASH_SIZE];
    hash_of(director, fresh);
    for (int tenths = 1; tenths < 40; tenths += 3) {
        play(director, "key 1\nkey g\nwait %.1f\npress restart", tenths / 10.0);
        assert_string_equal(hash_of(director, again), fresh);
    }
    ph_director_destroy(director);
}

TEST(the_hash_is_blind_to_window_settings_and_hovering)
{
    const ph_vec2 windows[] = {desktop, phone, {2520, 1080}};
    char hashes[PH_COUNT(windows)][HASH_SIZE];
    for (int i = 0; i < PH_COUNT(windows); i++) {
        river_rules rules = river_default_rules();
        ph_director *director = start_rules(&rules, windows[i]);
        ph_director_settings(director)->language = i == 1 ? PH_CHINESE : PH_ENGLISH;
        ph_director_settings(director)->quality = i == 2 ? PH_QUALITY_HIGH : PH_QUALITY_LOW;
        thing hovered = board_of(director).figures[i];
        play(director, "move %.0f %.0f\nwait 0.1\npress graph", hovered.screen.x, hovered.screen.y);
        click_one(director, "priest", "near");
        play(director, "press go\nwait 3\npress undo\nwait 1\npress solve\nwait 5.3");
        assert_true(is_busy(director));
        assert_string_equal(hash_of(director, hashes[i]), hashes[0]);
        ph_director_destroy(director);
    }
}

TEST(a_near_miss_is_forgiven_and_a_far_one_is_not)
{
    ph_director *director = start_mode("classic");
    thing priest = board_of(director).figures[0];
    ph_vec3 middle = ph_add(priest.position, ph_v3(0, 0.8F, 0));
    const ph_camera *camera = ph_scene_camera(ph_director_scene(director));
    for (int steps = 0; steps < 2; steps++) {
        ph_vec2 point;
        ph_camera_project(camera, desktop,
                          ph_add(middle, ph_v3(steps ? -0.7F : 0, steps ? 0 : 1.5F, 0)), &point);
        play(director, "click %.2f %.2f", point.x, point.y);
        assert_int_equal(number_in_state(director, "steps"), steps);
    }
    assert_string_equal(board_of(director).figures[0].place, "boat");
    ph_director_destroy(director);
}

TEST(the_keyboard_alone_wins)
{
    ph_director *director = open_game(&river_game, "classic", 1);
    play(director, "key enter");
    for (const char *key = "22gwg2gwgw11gq2gw1gqq2g2gwg2g"; *key; key++) {
        play(director, "key %c", *key);
        settle(director);
    }
    assert_phase(director, "won");
    assert_int_equal(number_in_state(director, "crossings"), 11);
    assert_contains(state_of(director), "\"helped\": false");
    ph_director_destroy(director);
}

TEST(hint_and_solve_work_from_anywhere_and_count_as_help)
{
    ph_director *director = start_mode("classic");
    play(director, "key 1\npress hint");
    assert_contains(state_of(director),
                    "\"hint\": {\"priests\": 1, \"devils\": 1, \"to\": \"far\"}");
    assert_contains(state_of(director), "\"helped\": true");
    play(director, "press restart\nkey 1\nkey 1\npress solve\npress graph");
    settle(director);
    assert_phase(director, "won");
    assert_int_equal(number_in_state(director, "crossings"), 11);
    assert_int_equal(number_in_state(director, "stars"), 0);
    ph_director_destroy(director);

    river_rules rules = river_default_rules();
    rules.puzzle.priests = rules.puzzle.devils = 4;
    director = start_rules(&rules, desktop);
    play(director, "press hint\npress solve\npress graph");
    assert_false(is_busy(director));
    assert_contains(state_of(director), "\"par\": null, \"solvable\": false");
    assert_contains(state_of(director), "\"helped\": false");
    ph_director_destroy(director);
}

TEST(the_clock_stops_for_a_pause_and_ends_the_game)
{
    ph_director *director = start_mode("timed");
    play(director, "wait 59\npress pause\nwait 5\npress resume\nkey 2\nkey g\nwait 0.9");
    assert_phase(director, "playing");
    play(director, "wait 0.1");
    assert_phase(director, "lost");
    play(director, "press restart");
    assert_near(number_in_state(director, "time_left"), 60, 0);
    ph_director_destroy(director);
}

/* Clicks each figure at the boat's place, in and out again, while the one before is still in the
 * air. */
static void try_each_figure(ph_director *director)
{
    board t = board_of(director);
    for (int i = 0; i < t.count; i++) {
        if (!ph_same(t.figures[i].place, t.boat.place))
            continue;
        for (int other = 0; other < i; other++)
            assert_true(hypotf(t.figures[i].screen.x - t.figures[other].screen.x,
                               t.figures[i].screen.y - t.figures[other].screen.y) > 14);
        click_on(director, t.figures[i]);
        assert_string_equal(board_of(director).figures[i].place, "boat");
        play(director, "press undo\nwait 0.1");
    }
}

TEST(each_of_a_crowd_and_a_full_boat_can_be_clicked_in_any_window)
{
    const ph_vec2 windows[] = {desktop, phone, {2560, 1080}, {844, 390}, {700, 700}};
    for (int i = 0; i < PH_COUNT(windows); i++) {
        river_rules rules = {{12, 12, 2 + (i + 4) % 5, 12, 12, i % 2, true}, {.next = "none"}};
        ph_director *director = start_rules(&rules, windows[i]);
        try_each_figure(director);
        for (int seat = 0; seat < rules.puzzle.seats; seat++)
            play(director, "key 2");
        settle(director);
        click_on(director, board_of(director).boat);
        settle(director);
        assert_int_equal(number_in_state(director, "crossings"), 1);
        for (int seat = 0; seat < rules.puzzle.seats; seat++) {
            int passenger = click_one(director, "devil", "boat");
            assert_string_equal(board_of(director).figures[passenger].place, "far");
            settle(director);
        }
        try_each_figure(director);
        ph_director_destroy(director);
    }
}

TEST(the_graph_is_free_and_the_way_in_it_is_help)
{
    ph_director *director = start_mode("classic");
    play(director, "press graph\nexpect helped false\npress way\nexpect helped true");
    assert_false(has_button(director, "way"));
    play(director, "press restart\nexpect helped false");
    assert_true(has_button(director, "way"));
    ph_director_destroy(director);
}

TEST(a_hint_says_who_rows)
{
    ph_director *director = start_mode("level-13");
    play(director, "key 1\npress hint\nexpect hint.priests 1\nexpect hint.devils 1\n"
                   "expect hint.rowing_priests 1\nexpect hint.rowing_devils 0");
    ph_director_destroy(director);
}

TEST(a_move_with_bad_values_changes_nothing)
{
    const ph_move moves[] = {
        {"send", {-1}},     {"send", {6}}, {"send", {0.5F}}, {"send", {NAN}},       {"go", {0}},
        {"go", {2}},        {"go", {3}},   {"go", {1, -1}},  {"go", {1, INFINITY}}, {"redo"},
        {"solve", {1e30F}}, {"stop"},      {"swim"}};
    ph_director *director = start_mode("classic");
    play(director, "key 2");
    char before[HASH_SIZE], after[HASH_SIZE];
    hash_of(director, before);
    for (int i = 0; i < PH_COUNT(moves); i++)
        assert_false(ph_make_move(ph_director_scene(director), moves[i]));
    assert_string_equal(hash_of(director, after), before);
    ph_director_destroy(director);
}

TEST(a_custom_puzzle_keeps_its_edits_and_is_played)
{
    static const ph_game *const games[] = {&river_game, NULL};
    static const ph_controller menu = {0};
    ph_director *director = ph_director_create(&(ph_director_desc){games, .stepped = true});
    ph_director_push(director, &menu, NULL);
    river_open_custom(ph_director_scene(director));
    play(director, "press devils.more\npress back");
    river_open_custom(ph_director_scene(director));
    play(director, "press play");
    assert_phase(director, "menu");
    play(director, "press priests.more\npress island\npress play");
    assert_phase(director, "ready");
    assert_contains(state_of(director), "\"mode\": \"custom\"");
    assert_int_equal(count_at(director, "devil", "near"), 4);
    assert_int_equal(number_in_state(director, "par"), 15);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_jumps_aboard_and_lands_back_on_its_spot),
        cmocka_unit_test(a_walk_is_level_then_down_and_up_then_level),
        cmocka_unit_test(go_waits_for_both_and_they_ride_with_the_boat),
        cmocka_unit_test(refused_clicks_change_nothing),
        cmocka_unit_test(undo_and_redo_pass_through_a_loss_and_a_restart),
        cmocka_unit_test(a_restart_in_mid_motion_is_a_fresh_game),
        cmocka_unit_test(the_hash_is_blind_to_window_settings_and_hovering),
        cmocka_unit_test(a_near_miss_is_forgiven_and_a_far_one_is_not),
        cmocka_unit_test(the_keyboard_alone_wins),
        cmocka_unit_test(hint_and_solve_work_from_anywhere_and_count_as_help),
        cmocka_unit_test(the_clock_stops_for_a_pause_and_ends_the_game),
        cmocka_unit_test(each_of_a_crowd_and_a_full_boat_can_be_clicked_in_any_window),
        cmocka_unit_test(the_graph_is_free_and_the_way_in_it_is_help),
        cmocka_unit_test(a_hint_says_who_rows),
        cmocka_unit_test(a_move_with_bad_values_changes_nothing),
        cmocka_unit_test(a_custom_puzzle_keeps_its_edits_and_is_played)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
