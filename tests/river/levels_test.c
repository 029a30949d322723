/* Every level, won by clicking out the solver's answer. */
#include "player.h"

#include "river/model/chapters.h"
#include "river/model/daily.h"
#include "river/model/match.h"
#include "river/model/solver.h"

static void click_out(ph_director *director, const river_match *match, const river_crossing *move)
{
    board t = board_of(director);
    river_crowd wanted = move->load;
    bool stays[RIVER_MAX_FIGURES] = {0};
    for (int i = 0; i < t.count; i++) {
        if (!ph_same(t.figures[i].place, "boat"))
            continue;
        stays[i] = wanted.of[match->roles[i]] > 0;
        wanted.of[match->roles[i]] -= stays[i];
        if (!stays[i])
            click_on(director, t.figures[i]);
    }
    for (int i = 0; i < t.count; i++)
        if (ph_same(t.figures[i].place, t.boat.place) && wanted.of[match->roles[i]]-- > 0)
            click_on(director, t.figures[i]);
    river_place ways[2];
    river_match at_dock = *match;
    at_dock.history = &(river_snapshot){.boat = move->from};
    river_match_ways(&at_dock, ways);
    if (move->to == ways[0])
        play(director, "press go");
    else
        play(director, "press go-%s", river_place_name(move->to));
    settle(director);
}

TEST(every_mode_is_won_at_par)
{
    for (const char *const *mode = river_game.modes; *mode; mode++) {
        ph_rules *rules = ph_mode_rules(&river_game, *mode, NULL);
        assert_non_null(rules);
        river_puzzle puzzle = river_setup_of(rules->values, 1).puzzle;
        river_match match = river_match_open(&puzzle, 0);
        river_solution solution;
        assert_true(river_solve(&match.puzzle, &solution, NULL));
        ph_director *director = start_mode(*mode);
        for (int i = 0; i < solution.crossings; i++)
            click_out(director, &match, &solution.moves[i]);
        assert_phase(director, "won");
        assert_int_equal(number_in_state(director, "par"), solution.cost);
        assert_int_equal(number_in_state(director, "crossings"), solution.crossings);
        assert_int_equal(number_in_state(director, "stars"), 3);
        assert_int_equal(has_button(director, "next"), river_chapter_of(*mode) && mode[1]);
        ph_director_destroy(director);
        river_solution_free(&solution);
        river_match_close(&match);
        ph_rules_free(rules);
    }
}

TEST(a_won_level_leads_to_the_next)
{
    ph_director *director = start_mode("level-01");
    play(director, "press solve");
    settle(director);
    play(director, "press next");
    assert_contains(state_of(director), "\"mode\": \"level-02\"");
    assert_phase(director, "ready");
    ph_director_destroy(director);
}

/* Boards whoever fits and goes wherever the boat may, until that ends badly. */
static void play_at_random(ph_director *director, ph_random *random)
{
    for (int moves = 0; has_button(director, "go"); moves++) {
        assert_true(moves < 2000);
        play(director, "key %c\nwait 0.7", "1234qwer1234ggf"[ph_random_int(random, 0, 14)]);
    }
}

TEST(any_valid_rules_play_to_an_end)
{
    ph_random random = ph_random_seeded(5);
    int ends[2] = {0};
    while (ends[0] < 3 || ends[1] < 12) {
        river_rules rules = river_default_rules();
        river_puzzle_rules *p = &rules.puzzle;
        p->priests = ph_random_int(&random, 0, 6);
        p->devils = ph_random_int(&random, 0, 6);
        p->seats = ph_random_int(&random, RIVER_MIN_SEATS, ends[1] < 12 ? RIVER_MAX_SEATS : 2);
        p->rowing_priests = ph_random_int(&random, 0, 4);
        p->rowing_devils = ph_random_int(&random, 0, 4);
        p->island = ph_random_chance(&random, 0.4F);
        p->direct = ph_random_chance(&random, 0.7F);
        rules.play.motion = ph_random_chance(&random, 0.5F) ? RIVER_WALK : RIVER_JUMP;
        ph_rules_fault fault;
        if (ph_rules_check(&(ph_rules){&river_schema, "test", &rules}, &fault, 1) > 0)
            continue;
        ph_director *director = start_rules(&rules, ph_v2(1280, 720));
        bool solvable = number_in_state(director, "solvable") > 0;
        if (solvable) {
            play(director, "press solve");
            settle(director);
            assert_phase(director, "won");
        } else {
            play_at_random(director, &random);
            assert_phase(director, "lost");
        }
        assert_null(ph_scene_error(ph_director_scene(director)));
        ends[solvable]++;
        ph_director_destroy(director);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_mode_is_won_at_par),
                                       cmocka_unit_test(a_won_level_leads_to_the_next),
                                       cmocka_unit_test(any_valid_rules_play_to_an_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
