/* Held input: what a game is told, and that a replay tells it the same. */
#include "support/folder.h"
#include "support/live.h"
#include "support/rover.h"

#include "shell/run/playback.h"

#include <stdlib.h>

static ph_director *start(const ph_game *game)
{
    ph_director *director = open_game(game, NULL, 1);
    play(director, "press start\nwait 0.05");
    return director;
}

static void run(const ph_game *game, const char *lines)
{
    ph_director *director = start(game);
    play(director, "%s", lines);
    ph_director_destroy(director);
}

/* Returns the size of the replay. */
static int assert_replays(ph_director *director)
{
    const ph_match *match = ph_top(director)->match;
    ph_buffer text = {0};
    ph_replay_print(match, &text);
    int size = text.length;
    ph_replay replay;
    ph_error error = {0};
    ph_file_status status =
        ph_replay_parse(&replay, (const ph_game *[]){match->game, NULL}, "run", &text, &error);
    ph_playback playback = {&replay, &director->host};
    if (ph_playback_verify(&playback, "run", status, &error) != PH_FILE_VALID)
        fail_msg("%s", error.message);
    assert_int_equal(ph_match_hash(playback.match), ph_match_hash(match));
    ph_match_destroy(playback.match);
    ph_journal_free(&replay.journal);
    ph_buffer_free(&text);
    return size;
}

TEST(every_device_moves_the_same_way_and_never_faster_than_1)
{
    run(&rover_game, "hold w\nwait 1\nexpect z -1 0.001\nexpect x 0\n"
                     "hold up\nhold pad-up\nstick 0 1\nwait 1\nexpect z -2 0.001\n"
                     "blur\npress resume\nhold d\nhold S\nwait 1\n"
                     "expect x 0.707 0.001\nexpect z -1.293 0.001\n"
                     "hold left\nrelease s\nwait 1\nexpect x 0.707 0.001\n"
                     "stick -0.5 0\nwait 1\nexpect x 0.207 0.001");
}

TEST(taps_within_one_tick_are_all_counted_and_two_buttons_make_one_press)
{
    run(&rover_game, "key space\nkey space\nkey space\nwait 1\nexpect jumps 3\nexpect landings 3\n"
                     "hold space\nwait 0.1\nhold pad-a\nwait 0.1\nrelease space\nwait 0.1\n"
                     "expect jumps 4\nexpect landings 3\nrelease pad-a\nwait 0.1\n"
                     "expect landings 4\nkey mouse-right\nwait 1\nexpect firing 1");
}

TEST(the_press_that_starts_or_resumes_is_not_the_games_and_a_pause_releases_the_rest)
{
    ph_director *director = open_game(&rover_game, NULL, 1);
    play(director, "hold w\nhold space\nwait 1\nexpect phase playing\nexpect jumps 0\n"
                   "expect z < -0.9\nhold f\nkey escape\nwait 1\nhold pad-a\nwait 1\n"
                   "expect phase playing\nexpect jumps 0\nexpect firing 0\nexpect z > -1.1\n"
                   "key pad-start\nexpect phase paused\nkey f\nkey pad-b\nwait 1\n"
                   "expect phase playing\nexpect firing 0");
    ph_director_destroy(director);
}

TEST(a_key_is_held_by_its_place_whatever_it_types)
{
    ph_director *director = start(&rover_game);
    ph_director_input(director, &(ph_input){PH_KEY, director->now, .text = "z", .button = "w"});
    play(director, "wait 1\nexpect z -1 0.001");
    ph_director_destroy(director);
}

static void count_key(ph_scene *scene, void *self, const char *key)
{
    (void)scene;
    (void)key;
    ((rover *)self)->keys++;
}

TEST(a_game_may_claim_the_shells_keys_during_play)
{
    ph_game game = rover_game;
    game.controller.key = count_key;
    game.controller.claims = "escape tab f3";
    game.controller.bindings = (const ph_binding[]){{"jump", "p w"}, {"fire"}, {0}};
    ph_director *director = start(&game);
    play(director, "key escape\nkey tab\nkey f3\nkey p\nwait 0.1\nhold w\nwait 1\n"
                   "expect phase playing\nexpect jumps 2\nexpect z 0");
    assert_int_equal(((rover *)ph_director_self(director))->keys, 5);
    assert_int_equal(director->debugging, PH_DEBUG_OFF);
    play(director, "key pad-start\nexpect phase paused\nkey escape\nexpect phase playing");
    ph_director_destroy(director);
}

TEST(the_view_turns_by_a_locked_mouse_a_right_drag_and_the_right_stick)
{
    ph_director *director = start(&rover_game);
    play(director, "key l\nlook 90 10\nwheel 2\nwait 0.1\nexpect yaw 90\nexpect pitch 10\n"
                   "expect wheel 2");
    assert_true(ph_wants_lock(director));
    ph_director_input(director, &(ph_input){PH_LOCK_ENDED, director->now});
    assert_false(ph_wants_lock(director));
    play(director, "expect phase paused\npress resume\nright-stick -1 0\nwait 0.5\n"
                   "right-stick 0 0\nexpect yaw -10 0.02\n"
                   "move 100 300\nhold mouse-right\nmove 140 300\nwait 0.1\nexpect yaw 0 0.02");
    ph_director_destroy(director);
}

TEST(several_fingers_steer_press_and_look_at_once)
{
    run(&rover_game, "touch 1 200 500\ntouch 1 200 400\ntouch 2 1218 624\n"
                     "touch 3 700 300\ntouch 3 800 300\nwait 1\n"
                     "expect z -1 0.001\nexpect jumps 1\nexpect yaw 30\n"
                     "lift 2\nlift 3\nwait 1\nexpect z -2 0.001\nexpect landings 1\n"
                     "touch 2 1238 42\nlift 2\nexpect phase paused\npress resume\n"
                     "touch 1 200 300\nwait 1\nexpect z -2 0.001");
}

TEST(a_plain_scene_has_the_same_controls)
{
    ph_director *director = ph_director_create(&(ph_director_desc){.stepped = true});
    ph_director_push(director, &rover_game.controller, NULL);
    play(director, "hold d\nkey space\nkey l\nwait 1\nblur\nwait 1");
    const rover *r = ph_director_self(director);
    assert_at(r->at, 1, 0, 0);
    assert_int_equal(r->jumps, 1);
    assert_true(ph_wants_lock(director));
    play(director, "key escape");
    assert_false(ph_wants_lock(director));
    ph_director_destroy(director);
}

static void only_move(ph_scene *scene, void *self)
{
    ((rover *)self)->at.x += ph_movement(scene).x / PH_TICK_RATE;
}

TEST(a_game_with_no_bindings_keeps_the_arrows_and_the_stick_from_its_first_moment)
{
    ph_game game = rover_game;
    game.controller = (ph_controller){sizeof(rover), .tick = only_move};
    ph_director *director = open_game(&game, NULL, 1);
    play(director, "press start\nhold right\nstick 1 0\nwait 1\nhold up\nrelease up\nkey enter\n"
                   "key pad-a\nexpect phase playing\nexpect x 1 0.001");
    assert_false(director->outcome.focused);
    ph_director_destroy(director);
}

static void ask(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    rover *r = self;
    if (r->clicks > 0)
        return;
    ph_open(ui, &(ph_box){.look = PH_PANEL, .modal = true, .row = true});
    ph_button(ui, "no", &(ph_button_desc){"No", .primary = true});
    r->clicks += ph_button(ui, "yes", &(ph_button_desc){"Yes"});
    ph_close(ui);
}

TEST(a_games_own_dialog_gets_the_keys_that_steer)
{
    static const char *const scripts[] = {"hold right\nwait 1\nrelease right\nkey space",
                                          "stick 1 0\nwait 0.3\nstick 0 0\nkey pad-a"};
    ph_game game = rover_game;
    game.controller.ui = ask;
    for (int i = 0; i < PH_COUNT(scripts); i++) {
        ph_director *director = start(&game);
        play(director, "state\n%s\nwait 1\nexpect x 0\nexpect jumps 0", scripts[i]);
        assert_int_equal(((rover *)ph_director_self(director))->clicks, 1);
        ph_director_destroy(director);
    }
}

TEST(expect_compares_numbers_and_indexes_lists)
{
    static const char *const wrong[] = {"x < 0",
                                        "x > 0",
                                        "x 0.5 0.4",
                                        "x != 0",
                                        "phase < 1",
                                        "x < big",
                                        "x <1",
                                        "x 0 -1",
                                        "x 0 1 2",
                                        "buttons.3.id pause",
                                        "buttons.-1.id menu",
                                        "buttons..id menu"};
    ph_director *director = start(&rover_game);
    play(director, "expect x < 0.1\nexpect x >= 0 # a comment\nexpect x 0.3 0.3\n"
                   "expect x = 0.1 +- 0.2\nexpect phase != won\nexpect buttons > 2\n"
                   "expect buttons.2.id pause\nexpect buttons.2.screen.0 > 1000");
    for (int i = 0; i < PH_COUNT(wrong); i++) {
        char line[64];
        ph_error error;
        assert_false(ph_script_run(director, ph_format(line, sizeof line, "expect %s", wrong[i]),
                                   NULL, &error));
    }
    ph_director_destroy(director);
}

/* ---- Drags ---- */

static void drop(ph_scene *scene, void *self, const ph_drag *drag)
{
    ((rover *)self)->cancels += drag->stage == PH_DRAG_CANCELLED;
    if (drag->stage == PH_DRAG_RELEASED && drag->moved)
        ph_make_move(scene, (ph_move){"drop", {drag->click.ray.direction.x}});
}

static bool move(ph_scene *scene, void *self, const ph_move *made)
{
    (void)scene;
    ((rover *)self)->drops++;
    ((rover *)self)->at.x += made->values[0];
    return true;
}

static ph_game game_with_moves(void)
{
    ph_game game = rover_game;
    game.controller.drag = drop;
    game.move = move;
    return game;
}

TEST(a_drag_is_followed_to_its_end_or_cancelled)
{
    ph_game game = game_with_moves();
    ph_director *director = start(&game);
    const rover *r = ph_director_self(director);
    play(director, "click 300 300\ndrag 300 300 900 300 0.5\nexpect time 0.55 0.001\n"
                   "expect x > 0.1\nwait 0.1\nexpect aim > 1");
    assert_int_equal(r->drops, 1);
    play(director, "hold mouse-left\nmove 200 200\nkey p\nkey p\nrelease mouse-left");
    assert_int_equal(r->drops, 1);
    assert_int_equal(r->cancels, 1);
    assert_replays(director);
    ph_director_destroy(director);
}

/* ---- Replays ---- */

static void play_at_random(ph_director *director, ph_random *random)
{
    static const char *const buttons[] = {"w", "a",          "down",        "space", "f",
                                          "l", "mouse-left", "mouse-right", "pad-a", "pad-left"};
    for (int i = 0; i < 150; i++) {
        const char *button = buttons[ph_random_int(random, 0, PH_COUNT(buttons) - 1)];
        int x = ph_random_int(random, -99, 99);
        int y = ph_random_int(random, -99, 99);
        switch (ph_random_int(random, 0, 9)) {
        case 0:
            play(director, "stick %de-2 %de-2\nlook %d %d\nwheel %d", x, y, y, x, x / 30);
            break;
        case 1:
            play(director, "move %d %d", 600 + 5 * x, 400 + 2 * y);
            break;
        case 2:
            play(director, "key escape\nkey %s\nkey escape", x > 0 ? "f" : "w");
            break;
        case 3:
        case 4:
            play(director, "%s %s", x > 0 ? "hold" : "release", button);
            break;
        case 5:
            play(director, "key %s", button);
            break;
        default:
            play(director, "wait %de-3", abs(x));
        }
    }
}

TEST(random_input_replays_to_the_bit_with_and_without_moves)
{
    const ph_game games[] = {rover_game, game_with_moves()};
    for (uint64_t seed = 0; seed < 8; seed++) {
        ph_random random = ph_random_seeded(seed);
        ph_director *director = start(&games[seed % 2]);
        play_at_random(director, &random);
        assert_true(((rover *)ph_director_self(director))->at.z != 0);
        assert_replays(director);
        ph_director_destroy(director);
    }
}

TEST(a_resumed_run_goes_on_with_everything_released_and_still_replays)
{
    ph_game game = rover_game;
    game.resumes = true;
    for (int visit = 1; visit <= 3; visit++) {
        ph_director *director =
            ph_director_create(&(ph_director_desc){.data_dir = in_folder("."), .stepped = true});
        assert_true(ph_director_play(director, &(ph_play_desc){&game}, NULL));
        play(director,
             "press start\nwait 0.5\nexpect landings %d\nhold space\nhold d\nwait 1\n"
             "expect jumps %d\nexpect x %d 0.001",
             visit - 1, visit, visit);
        assert_replays(director);
        ph_director_destroy(director);
    }
}

TEST(an_hour_of_a_stick_that_jumps_about_is_under_2_megabytes)
{
    ph_director *director = start(&rover_game);
    ph_random random = ph_random_seeded(1);
    /* A tenth of the hour, with a new place at every tick. */
    for (int tick = 0; tick < 6 * 60 * PH_TICK_RATE; tick++) {
        float angle = ph_random_float(&random, 0, 2 * PH_PI);
        ph_director_input(director, &(ph_input){PH_LEFT_STICK, director->now + PH_TICK_SECONDS,
                                                .point = {ph_cos(angle), ph_sin(angle)}});
    }
    assert_in_range(10 * assert_replays(director), 1000000, 2000000);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_moves_the_same_way_and_never_faster_than_1),
        cmocka_unit_test(taps_within_one_tick_are_all_counted_and_two_buttons_make_one_press),
        cmocka_unit_test(
            the_press_that_starts_or_resumes_is_not_the_games_and_a_pause_releases_the_rest),
        cmocka_unit_test(a_key_is_held_by_its_place_whatever_it_types),
        cmocka_unit_test(a_game_may_claim_the_shells_keys_during_play),
        cmocka_unit_test(the_view_turns_by_a_locked_mouse_a_right_drag_and_the_right_stick),
        cmocka_unit_test(several_fingers_steer_press_and_look_at_once),
        cmocka_unit_test(a_plain_scene_has_the_same_controls),
        cmocka_unit_test(
            a_game_with_no_bindings_keeps_the_arrows_and_the_stick_from_its_first_moment),
        cmocka_unit_test(a_games_own_dialog_gets_the_keys_that_steer),
        cmocka_unit_test(expect_compares_numbers_and_indexes_lists),
        cmocka_unit_test(a_drag_is_followed_to_its_end_or_cancelled),
        cmocka_unit_test(random_input_replays_to_the_bit_with_and_without_moves),
        folder_test(a_resumed_run_goes_on_with_everything_released_and_still_replays),
        cmocka_unit_test(an_hour_of_a_stick_that_jumps_about_is_under_2_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
