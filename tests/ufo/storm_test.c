/* Random input and random rules. */
#include "player.h"

#include "ufo/model/highest.h"
#include "ufo/moves.h"
#include "ufo/stages.h"

static void assert_valid(ph_director *director)
{
    ph_scene *scene = ph_director_scene(director);
    const ufo_run *run = run_of(director);
    const ufo_tally *total = &run->score->total;
    int flying = ufo_flying(run->discs);
    int targets = 0;
    for (int i = 0; i < flying; i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        targets += !ufo_is_decoy(flyer->launch.disc);
        assert_true(ph_is_busy(scene, flyer->node));
        assert_true(ph_length(ph_position(scene, flyer->node)) < 1e6F);
    }
    assert_null(ph_scene_error(scene));
    assert_report_adds_up(run);
    assert_true(total->points <= ufo_highest_score(run->rules, run->score->round));
    assert_true(total->hits + total->decoys <= total->shots);
    assert_true(ufo_ended(total) + total->decoys + flying <= run->launched);
    assert_int_equal(ph_scene_count(scene).pooled_live, flying);
    if (phase_of(director) == PH_PLAYING)
        assert_int_equal(ufo_discs_left(run),
                         run->schedule.targets - run->schedule.targets_launched + targets);
    else
        assert_int_equal(flying, 0);
}

/* All that stays is what the run began with: the scenery and its timers. */
static void assert_nothing_left(ph_director *director, ph_scene_counts at_start)
{
    ph_scene_counts counts = ph_scene_count(ph_director_scene(director));
    assert_int_equal(counts.nodes, at_start.nodes);
    assert_int_equal(counts.actions, at_start.actions);
}

static void act_at_random(ph_director *director, ph_random *random, ph_scene_counts at_start)
{
    static const char *const buttons[] = {"start", "resume", "resume", "next", "next", "pause"};
    static const char *const keys[] = {"space", "enter", "escape", "p", "tab", "left", "r", "f3"};
    int roll = ph_random_int(random, 0, 199);
    int pick = ph_random_int(random, 0, 719);
    thing discs[8];
    if (roll < 90) {
        play(director, "wait 0.%03d", pick);
    } else if (roll < 120) {
        play(director, "click %d %d", ph_random_int(random, 0, 1279), pick);
    } else if (roll < 160) {
        if (things_in_state(director, discs, PH_COUNT(discs)) > 0)
            click_thing(director, discs);
    } else if (roll < 194) {
        if (has_button(director, buttons[pick % PH_COUNT(buttons)]))
            play(director, "press %s", buttons[pick % PH_COUNT(buttons)]);
    } else if (roll < 199) {
        play(director, "key %s", keys[pick % PH_COUNT(keys)]);
    } else if (has_button(director, "restart")) {
        play(director, "press restart");
        assert_nothing_left(director, at_start);
        assert_state(director, "score", 0);
    }
}

TEST(a_storm_of_input_leaves_every_mode_valid)
{
    for (int mode = 0; ufo_game.modes[mode]; mode++) {
        ph_random random = ph_random_seeded((uint64_t)mode);
        ph_director *director = start_mode(ufo_game.modes[mode], 7);
        int most_hits = 0;
        ph_scene_counts at_start = ph_scene_count(ph_director_scene(director));
        bool stage = ufo_stage_index(ufo_game.modes[mode]) >= 0;
        for (int i = 0; i < (stage ? 300 : 1000); i++) {
            act_at_random(director, &random, at_start);
            assert_valid(director);
            assert_true(ph_factory_created(run_of(director)->discs->factory) <= (stage ? 30 : 7));
            if (run_of(director)->score->total.hits > most_hits)
                most_hits = run_of(director)->score->total.hits;
        }
        assert_true(most_hits >= (stage ? 2 : 5));
        ph_director_destroy(director);
    }
}

/* Often a bound itself, since that is where trouble is. */
static double extreme(ph_random *random, double low, double high)
{
    int roll = ph_random_int(random, 0, 4);
    if (roll < 3)
        return (double[]){low, high, low < 0 ? 0 : low}[roll];
    return low + (high - low) * ph_random_float(random, 0, 1);
}

static void print_random_value(ph_buffer *text, const ph_field *field, ph_random *random)
{
    /* Those that only make a game longer are kept small. */
    bool lengthens = ph_same(field->key, "trials") || ph_same(field->key, "volley") ||
                     ph_same(field->key, "interval") || ph_same(field->key, "stay") ||
                     ph_same(field->key, "count");
    double high = lengthens ? 3 : field->max;
    double a = extreme(random, field->min, high);
    double b = extreme(random, field->min, high);
    int choices = 0;
    while (field->choices && field->choices[choices])
        choices++;
    if (ph_same(field->key, "first_round"))
        ph_buffer_print(text, "1");
    else if (field->type == PH_INT)
        ph_buffer_print(text, "%d", (int)a);
    else if (field->type == PH_FLOAT)
        ph_buffer_print(text, "%.3f", a);
    else if (field->type == PH_RANGE)
        ph_buffer_print(text, "%.3f to %.3f", fmin(a, b), fmax(a, b));
    else if (field->type == PH_VEC3)
        ph_buffer_print(text, "%.3f %.3f 0", a, b);
    else if (field->type == PH_SHARES)
        ph_buffer_print(text, "n0 %d, n1 1", ph_random_int(random, 0, 3));
    else if (choices > 0)
        ph_buffer_print(text, "%s", field->choices[ph_random_int(random, 0, choices - 1)]);
    else
        ph_buffer_print(text, "%s", field->initial);
}

static void print_random_rules(ph_buffer *text, ph_random *random)
{
    ph_buffer_print(text, "[mode]\ngame = ufo\nname = random\n");
    for (const ph_section *section = ufo_schema.sections; section->name; section++) {
        for (int item = 0; item < (section->item_size ? 2 : 1); item++) {
            ph_buffer_print(text, section->named ? "[%s n%d]\n" : "[%s]\n", section->name, item);
            for (const ph_field *field = section->fields; field->key; field++) {
                ph_buffer_print(text, "%s = ", field->key);
                print_random_value(text, field, random);
                ph_buffer_print(text, "\n");
            }
        }
    }
}

static void hit_every_target(ph_director *director)
{
    const ufo_discs *discs = run_of(director)->discs;
    for (int i = ufo_flying(discs) - 1; i >= 0; i--) {
        /* One hit can take several discs away. */
        if (i >= ufo_flying(discs))
            continue;
        ph_move hit = ufo_hit_move(ufo_flyer_at(discs, i), false);
        if (!ufo_is_decoy(ufo_flyer_at(discs, i)->launch.disc))
            ufo_run_move(ph_director_scene(director), ph_director_self(director), &hit);
    }
}

static void play_to_the_end(ph_director *director, int most_seconds, bool shooting)
{
    ph_scene_counts at_start = ph_scene_count(ph_director_scene(director));
    for (int second = 0; !is_over(director); second++) {
        assert_true(second < most_seconds);
        play(director, phase_of(director) == PH_ROUND_OVER && has_button(director, "next")
                           ? "press next"
                           : "wait 1");
        if (shooting)
            hit_every_target(director);
        assert_valid(director);
    }
    play(director, "wait 4");
    assert_nothing_left(director, at_start);
}

TEST(any_rules_play_to_an_end)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        ph_random random = ph_random_seeded(seed);
        ph_buffer text = {0};
        print_random_rules(&text, &random);
        ph_director *director = start_rules(text.chars, seed);
        /* Two rounds of three trials, each with its interval, two staggers and the flights of
         * three generations. Slow time can make that longer. */
        play_to_the_end(director, 15 + 6 * UFO_SLOWNESS * (3 + 10 + 3 * UFO_LONGEST_FLIGHT),
                        seed % 2);
        ph_director_destroy(director);
        ph_buffer_free(&text);
    }
}

TEST(discs_past_the_limit_wait_their_turn)
{
    ph_director *director =
        start_rules("[mode]\ngame = ufo\nname = t\n[disc d]\nspeed = 0.5\n"
                    "[launcher l]\nfrom_y = -3\n[ruler r]\ndiscs = d\nlaunchers = l\nvolley = 700\n"
                    "[round]\nruler = r\ntrials = 3\ninterval = 0.05\n",
                    1);
    play_to_the_end(director, 10, false);
    assert_state(director, "launched", 2100);
    assert_state(director, "created", UFO_MOST_FLYING);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_storm_of_input_leaves_every_mode_valid),
                                       cmocka_unit_test(any_rules_play_to_an_end),
                                       cmocka_unit_test(discs_past_the_limit_wait_their_turn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
