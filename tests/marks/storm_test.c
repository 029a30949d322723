/* Thousands of random clicks, keys, pauses and restarts, with the invariants checked after each. */
#include "marks/enemies.h"
#include "marks/marks.h"
#include "marks/view/meadow.h"
#include "support/play.h"

static void do_something(ph_director *director, ph_random *random)
{
    static const char *const keys[] = {"p", "escape", "space", "a", "f3", "7"};
    static const char *const buttons[] = {"pause", "resume", "resume", "start", "menu", "restart"};
    int roll = ph_random_int(random, 0, 99);
    if (roll < 55) {
        float x = ph_random_float(random, 0, 1279);
        float y = ph_random_float(random, 0, 719);
        play(director, "click %g %g", x, y);
    } else if (roll < 88) {
        play(director, "wait %g", ph_random_float(random, 0, 1.2F));
    } else if (roll < 91) {
        play(director, "key %s", keys[ph_random_int(random, 0, PH_COUNT(keys) - 1)]);
    } else {
        /* Runs must mostly go on, or none would get far. */
        int choices = PH_COUNT(buttons) - (roll < 99 ? 2 : 0);
        const char *id = buttons[ph_random_int(random, 0, choices - 1)];
        if (has_button(director, id))
            play(director, "press %s", id);
    }
}

static void check_invariants(ph_director *director)
{
    static thing things[MARKS_MOST_ENEMIES + MARKS_MOST_PRIESTS + MARKS_MOST_MARKS];
    ph_scene *scene = ph_director_scene(director);
    int count = things_in_state(director, things, PH_COUNT(things)), marks = 0;
    for (int i = 0; i < count; i++) {
        ph_vec3 at = things[i].position;
        float above = at.y - marks_on_ground(scene, at).y;
        if (ph_same(things[i].kind, "mark")) {
            marks++;
            assert_near(above, 0, 0.02);
        }
        assert_true(above > -0.6F && above < 5);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(things[i].id, things[j].id);
    }
    int created = (int)number_in_state(director, "created");
    assert_int_equal(number_in_state(director, "live"), marks);
    assert_in_range(created, marks, 4);
    assert_null(ph_scene_error(scene));
    assert_true(ph_scene_count(scene).nodes < 800);
}

static void storm(const char *mode, int steps)
{
    ph_director *director = open_game(&marks_game, mode, 7);
    ph_random random = ph_random_seeded(7);
    double most_placed = 0;
    for (int i = 0; i < steps; i++) {
        do_something(director, &random);
        check_invariants(director);
        most_placed = fmax(most_placed, number_in_state(director, "placed"));
    }
    assert_true(most_placed > (steps > 1000 ? 10 : 1));
    ph_director_destroy(director);
}

TEST(classic_weathers_a_storm) { storm("classic", 2000); }
TEST(every_map_weathers_a_storm)
{
    static const char *const modes[] = {"bridge", "pass", "twin", "night", "daily"};
    for (int i = 0; i < PH_COUNT(modes); i++)
        storm(modes[i], 150);
}

TEST(defence_weathers_a_storm) { storm("defence", 1500); }

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(classic_weathers_a_storm),
                                       cmocka_unit_test(every_map_weathers_a_storm),
                                       cmocka_unit_test(defence_weathers_a_storm)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
