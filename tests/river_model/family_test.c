/* Tests the whole family of puzzles: the famous ones, random ones, and the errors of their rules.
 */
#include "naive.h"
#include "solving.h"

#include "support/check.h"

#include "river/model/count.h"
#include "river/model/run.h"
#include "river/model/threats.h"

#include <playhouse/random.h>

static river_puzzle built_in(const char *mode)
{
    ph_rules *rules = river_built_in_rules(mode);
    river_puzzle puzzle = river_puzzle_of(rules->values);
    ph_rules_free(rules);
    return puzzle;
}

TEST(gives_the_published_answers)
{
    assert_int_equal(solve(built_in("wolf-goat-cabbage"), "2"), 7);
    assert_int_equal(solve(built_in("pairs-3"), "486"), 11);
    assert_int_equal(solve(built_in("heavy-family"), NULL), 9);
    assert_int_equal(solve(built_in("big-family"), "2"), 17);
    assert_int_equal(solve(built_in("bridge-and-torch"), "2"), 17);
    assert_int_equal(solve(built_in("thirty-minutes"), NULL), 29);
    river_puzzle four = built_in("pairs-4-island");
    assert_int_equal(solve(four, NULL), 16);
    four.via_island = true;
    assert_int_equal(solve(four, NULL), 26);
    four.island = four.via_island = false;
    assert_int_equal(solve(four, "0"), RIVER_NONE);
}

/* ---- Random puzzles, written as rules files ---- */

static ph_rules *parse(const char *sections, ph_buffer *errors)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, "[mode]\ngame = river\n%s", sections);
    ph_rules *rules = ph_rules_parse((const ph_schema *[]){&river_schema, NULL}, "mine.ini",
                                     text.chars, (size_t)text.length, errors);
    ph_buffer_free(&text);
    return rules;
}

static void write_threat(ph_buffer *text, ph_random *random, int kinds)
{
    static const char *const keys[] = {"who", "whom", "unless"};
    int parts[NAIVE_MAX_FIGURES];
    for (int kind = 0; kind < kinds; kind++)
        parts[kind] = ph_random_int(random, 0, 3);
    parts[ph_random_int(random, 0, kinds - 1)] = 0;
    ph_buffer_print(text, ph_random_chance(random, 0.6F) ? "[harm]" : "[outnumber]");
    for (int part = 0; part < PH_COUNT(keys); part++) {
        const char *before = "";
        ph_buffer_print(text, "\n%s = ", keys[part]);
        for (int kind = 0; kind < kinds; kind++)
            if (parts[kind] == part) {
                ph_buffer_print(text, "%s%c", before, 'a' + kind);
                before = ", ";
            }
    }
    ph_buffer_print(text, "\n");
}

static void write_puzzle(ph_buffer *text, ph_random *random)
{
    bool island = ph_random_chance(random, 0.25F), timed = ph_random_chance(random, 0.3F);
    bool direct = !island || ph_random_chance(random, 0.6F);
    int seats = ph_random_int(random, 2, 3);
    int limit = ph_random_chance(random, 0.3F) ? ph_random_int(random, 3, 6) : 0;
    ph_buffer_print(text, "[puzzle]\nisland = %d\ndirect = %d\nseats = %d\nweight_limit = %d\n",
                    island, direct, seats, limit);
    int kinds = 0, counts[NAIVE_MAX_FIGURES] = {0};
    for (int left = ph_random_int(random, 3, island ? 5 : NAIVE_MAX_FIGURES); left > 0; kinds++) {
        counts[kinds] = ph_random_int(random, 1, ph_min_int(left, 3));
        left -= counts[kinds];
        int rowers = ph_random_int(random, 0, 3), weight = ph_random_int(random, 0, 3);
        int minutes = timed ? ph_random_int(random, 1, 6) : 0;
        ph_buffer_print(text, "[kind %c]\ncount = %d\nrowers = %d\nweight = %d\nminutes = %d\n",
                        'a' + kinds, counts[kinds], rowers, weight, minutes);
    }
    for (int i = ph_random_int(random, 0, 2); i > 0; i--)
        write_threat(text, random, kinds);
    int guard = ph_random_int(random, 0, kinds - 1);
    for (int ward = 0; ward < kinds; ward++)
        if (ward != guard && counts[ward] == counts[guard] && counts[ward] > 1)
            ph_buffer_print(text, "[pairs]\nguard = %c\nward = %c\n", 'a' + guard, 'a' + ward);
}

TEST(agrees_with_a_naive_solver_on_thousands_of_random_puzzles)
{
    ph_random random = ph_random_seeded(15);
    ph_buffer text = {0};
    int solved = 0, unsolvable = 0, timed = 0, paired = 0;
    while (solved + unsolvable < 2500) {
        ph_buffer_clear(&text);
        write_puzzle(&text, &random);
        ph_rules *rules = parse(text.chars, NULL);
        if (!rules)
            continue;
        river_puzzle puzzle = river_puzzle_of(rules->values);
        naive_answer expected = naive_solve(rules->values);
        char ways[24];
        ph_format(ways, sizeof ways, "%llu", (unsigned long long)expected.ways);
        assert_int_equal(solve(puzzle, ways), expected.cost);
        ++*(expected.cost < 0 ? &unsolvable : &solved);
        timed += expected.cost > 0 && river_is_timed(&puzzle);
        paired += expected.cost > 0 && ((river_rules *)rules->values)->pairs.count > 0;
        ph_rules_free(rules);
    }
    assert_true(solved > 1500 && unsolvable > 200 && timed > 300 && paired > 100);
    ph_buffer_free(&text);
}

TEST(a_search_in_small_parts_gives_the_same_answer)
{
    river_puzzle puzzle = built_in("pairs-3");
    river_graph graph = river_graph_begin(&puzzle);
    int parts = 1;
    while (!river_graph_grow(&graph, 10))
        parts++;
    ph_buffer ways = {0};
    river_counter counter = river_counter_begin(&graph);
    while (!river_counter_step(&counter, 10, &ways))
        parts++;
    assert_true(parts > 30);
    assert_int_equal(graph.par, 11);
    assert_string_equal(ways.chars, "486");
    river_counter_free(&counter);
    river_graph_free(&graph);
    ph_buffer_free(&ways);
}

/* ---- Rules files ---- */

static void refused(const char *sections, const char *cause)
{
    ph_buffer errors = {0};
    assert_null(parse(sections, &errors));
    assert_contains(errors.chars, cause);
    ph_buffer_free(&errors);
}

#define TWO "[kind wolf]\n[kind goat]\n"

TEST(says_what_is_wrong_with_a_file)
{
    refused(TWO "[harm]\nwho = wolf\nwhom = gaot", "mine.ini:7: whom: there is no [kind] named");
    refused("[harm]\nwho = wolf", "there is no [kind] named \"wolf\"");
    refused(TWO "[harm]\nwho = wolf", "\"wolf\" harms \"goat\" at the start");
    refused(TWO "count = 2\n[outnumber]\nwho = goat", "\"goat\" outnumbers \"wolf\" at the start");
    refused(TWO "[harm]\nwho = wolf\nwhom = wolf", "only one of who, whom and unless");
    refused(TWO "[harm]\nwho = wolf\nunless = goat", "nobody to be harmed");
    refused(TWO "[harm]\nwho = wolf 2", "mine.ini:6:");
    refused(TWO "count = 2\n[pairs]\nguard = wolf\nward = goat", "pairs need equal counts");
    refused(TWO "[pairs]\nguard = wolf\nward = wolf", "another as the ward");
    refused(TWO "minutes = 2", "\"wolf\" has none");
    refused(TWO "weight = 5\n[puzzle]\nweight_limit = 4", "\"goat\" weighs 5");
    refused(TWO "[puzzle]\npriests = 4", "only for a puzzle with no [kind]");
    refused(TWO "[puzzle]\ndaily = yes", "drawn from the date");
    refused("[kind goat]\nrowers = 0", "nobody can row");
    refused("[kind a]\ncount = 12\n[kind b]\ncount = 12\n[kind c]", "25 figures");
    refused("[kind a]\ncount = 7\n[kind b]\ncount = 7\n[pairs]\nguard = a\nward = b", "14 sorts");
    refused("[puzzle]\nisland = yes\n[kind a]\ncount = 6\n[kind b]\ncount = 6\n"
            "[pairs]\nguard = a\nward = b",
            "more than 200000 ways");
}

static void assert_normal_form(const char *sections, const char *expected)
{
    ph_rules *rules = parse(sections, NULL);
    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    assert_string_equal(strstr(text.chars, "[puzzle]"), expected);
    ph_rules_free(rules);
    ph_buffer_free(&text);
}

/* Saved puzzles are found by the hash of this text. */
TEST(the_normal_form_of_priests_and_devils_is_fixed)
{
    assert_normal_form("", "[puzzle]\npriests = 3\ndevils = 3\nseats = 2\nrowing_priests = 12\n"
                           "rowing_devils = 12\nisland = no\ndirect = yes\n\n[play]\n"
                           "motion = jump\ntime_limit = 0\ndaylight = day\nnext = none\n");
}

TEST(a_name_with_a_number_is_not_taken_for_a_weight)
{
    static const char text[] = "[puzzle]\n\n[play]\n\n[kind a]\n\n[kind \"a 1\"]\n\n"
                               "[kind b]\n\n"
                               "[harm]\nwho = \"a 1\"\nunless = b\n";
    assert_normal_form(text, text);
}

/* ---- Playing ---- */

static river_run open_mode(const char *mode)
{
    ph_rules *rules = river_built_in_rules(mode);
    river_run run = river_run_open(rules->values, 0);
    ph_rules_free(rules);
    return run;
}

static void cross(river_match *match, river_place to)
{
    river_crossing move = river_match_cross(match, to);
    river_state landed = river_match_state(match, river_now(match));
    river_verdict verdict = river_judge(&match->puzzle, &landed, &move);
    river_match_decide(match, &verdict);
}

TEST(a_loss_names_its_rule_and_its_figures)
{
    enum { FARMER, WOLF, GOAT, CABBAGE };
    river_run run = open_mode("wolf-goat-cabbage");
    river_relations goat = river_relations_of(&run.match, GOAT);
    assert_int_equal(goat.threatens, 1U << CABBAGE);
    assert_int_equal(goat.threatened_by, 1U << WOLF);
    assert_int_equal(goat.guarded_by, 1U << FARMER);
    river_match_send(&run.match, FARMER);
    river_match_send(&run.match, WOLF);
    cross(&run.match, RIVER_FAR);
    assert_int_equal(river_now(&run.match)->verdict.rule, 1);
    river_involved involved = river_involved_now(&run.match);
    assert_int_equal(involved.attackers, 1U << GOAT);
    assert_int_equal(involved.victims, 1U << CABBAGE);
    assert_int_equal(involved.guards, 1U << FARMER);
    river_run_close(&run);
}

TEST(the_boat_refuses_too_much_weight)
{
    enum { FATHER, SON = 2 };
    river_run run = open_mode("heavy-family");
    assert_true(river_run_send(&run, SON));
    assert_int_equal(river_run_may_send(&run, FATHER), RIVER_TOO_HEAVY);
    assert_true(river_run_send(&run, SON + 1));
    river_run_close(&run);
}

TEST(minutes_add_up_and_undo_takes_them_back)
{
    river_run run = open_mode("bridge-and-torch");
    river_match_send(&run.match, 0);
    river_match_send(&run.match, 3);
    cross(&run.match, RIVER_FAR);
    assert_int_equal(river_now(&run.match)->cost, 10);
    assert_true(river_run_undo(&run));
    assert_int_equal(river_now(&run.match)->cost, 0);
    river_run_close(&run);
}

TEST(the_rules_can_lock_each_kind_of_help)
{
    static const char *const keys[] = {"allow_hint", "allow_solve", "allow_way"};
    for (int i = 0; i < PH_COUNT(keys); i++) {
        char text[64];
        ph_rules *rules = parse(ph_format(text, sizeof text, "[play]\n%s = no", keys[i]), NULL);
        river_run run = river_run_open(rules->values, 0);
        assert_int_equal(river_run_hint(&run), i != 0);
        assert_int_equal(river_run_solve(&run, 0), i != 1);
        assert_int_equal(river_run_show_way(&run), i != 2);
        river_run_close(&run);
        ph_rules_free(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_answers),
        cmocka_unit_test(agrees_with_a_naive_solver_on_thousands_of_random_puzzles),
        cmocka_unit_test(a_search_in_small_parts_gives_the_same_answer),
        cmocka_unit_test(says_what_is_wrong_with_a_file),
        cmocka_unit_test(the_normal_form_of_priests_and_devils_is_fixed),
        cmocka_unit_test(a_name_with_a_number_is_not_taken_for_a_weight),
        cmocka_unit_test(a_loss_names_its_rule_and_its_figures),
        cmocka_unit_test(the_boat_refuses_too_much_weight),
        cmocka_unit_test(minutes_add_up_and_undo_takes_them_back),
        cmocka_unit_test(the_rules_can_lock_each_kind_of_help)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
