/* Plays with a finger on a phone, held upright and on its side. */
#include "player.h"

#include <stdlib.h>

static const ph_vec2 phones[] = {{390, 844}, {844, 390}};

static void tap(ph_director *director, ph_vec2 point)
{
    static const ph_input_kind kinds[] = {PH_POINTER_DOWN, PH_POINTER_UP, PH_POINTER_LEAVE};
    double now = ph_game_time(ph_director_scene(director));
    ph_director_compose(director);
    ph_director_shown(director, now);
    for (int i = 0; i < PH_COUNT(kinds); i++)
        ph_director_input(director, &(ph_input){kinds[i], now, point, .finger = true});
}

static float gap_between(ph_vec2 a, ph_vec2 b) { return hypotf(a.x - b.x, a.y - b.y); }

/* The classic puzzle, with the first two devils in the boat. */
static ph_director *start_with_passengers(ph_vec2 window)
{
    river_rules rules = river_default_rules();
    ph_director *director = start_rules(&rules, window);
    play(director, "key 2\nkey 2\nwait 1");
    return director;
}

TEST(passengers_are_a_finger_apart_and_a_near_miss_never_sails)
{
    for (int i = 0; i < PH_COUNT(phones); i++) {
        ph_director *director = start_with_passengers(phones[i]);
        board start = board_of(director);
        assert_true(gap_between(start.figures[3].screen, start.figures[4].screen) >= 44);
        for (int try = 0; try < 96; try++) {
            ph_vec2 aim = start.figures[3 + try % 2].screen;
            float miss = 6 + (float)try / 4, angle = 2.4F * (float)try;
            tap(director, ph_v2(aim.x + miss * cosf(angle), aim.y + miss * sinf(angle)));
            play(director, "wait 2.5\nexpect crossings 0");
            if (number_in_state(director, "steps") > 2)
                play(director, "key z\nwait 1");
        }
        tap(director, start.boat.screen);
        play(director, "wait 2.5\nexpect crossings 1");
        ph_director_destroy(director);
    }
}

TEST(the_graph_does_not_squeeze_the_figures)
{
    for (int i = 0; i < PH_COUNT(phones); i++) {
        ph_director *director = start_with_passengers(phones[i]);
        play(director, "press graph\nwait 1");
        board shown = board_of(director);
        assert_true(gap_between(shown.figures[3].screen, shown.figures[4].screen) >= 44);
        tap(director, shown.figures[5].screen);
        tap(director, shown.figures[3].screen);
        assert_string_equal(board_of(director).figures[3].place, "near");
        ph_director_destroy(director);
    }
}

TEST(a_custom_puzzle_always_shows_its_play_button)
{
    static const ph_game *const games[] = {&river_game, NULL};
    static const ph_controller menu = {0};
    static const char label[] = "{\"id\": \"play\", \"screen\": [";
    for (int i = 0; i < PH_COUNT(phones); i++) {
        ph_director *director =
            ph_director_create(&(ph_director_desc){games, .window = phones[i], .stepped = true});
        ph_director_push(director, &menu, NULL);
        river_open_custom(ph_director_scene(director));
        assert_contains(state_of(director), label);
        char *rest = strstr(state_of(director), label) + strlen(label);
        float x = strtof(rest, &rest), y = strtof(rest + 1, NULL);
        tap(director, ph_v2(x, y));
        assert_phase(director, "ready");
        ph_director_destroy(director);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passengers_are_a_finger_apart_and_a_near_miss_never_sails),
        cmocka_unit_test(the_graph_does_not_squeeze_the_figures),
        cmocka_unit_test(a_custom_puzzle_always_shows_its_play_button)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
