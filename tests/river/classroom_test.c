/* Dragging, holding, and the tools for a class, used as a player uses them. */
#include "player.h"

#include "river/model/threats.h"
#include "river/moves.h"
#include "river/view/animations.h"
#include "river/view/move_table.h"

static void drag(ph_director *director, ph_vec2 from, ph_vec2 to)
{
    play(director,
         "move %.0f %.0f\nhold mouse-left\nmove %.0f %.0f\nwait 0.1\nrelease mouse-left\nwait 1",
         from.x, from.y, to.x, to.y);
}

TEST(a_figure_is_dragged_aboard_and_ashore)
{
    static const ph_vec2 windows[] = {{1280, 720}, {390, 844}, {844, 390}};
    for (int i = 0; i < PH_COUNT(windows); i++) {
        river_rules rules = river_default_rules();
        ph_director *director = start_rules(&rules, windows[i]);
        board start = board_of(director);
        drag(director, start.figures[0].screen, start.figures[1].screen);
        play(director, "expect steps 0");
        drag(director, start.figures[0].screen, start.boat.screen);
        assert_string_equal(board_of(director).figures[0].place, "boat");
        drag(director, board_of(director).figures[0].screen, start.figures[2].screen);
        assert_near(ph_distance(board_of(director).figures[0].position, start.figures[0].position),
                    0, 1e-3);
        play(director, "expect steps 2\nexpect crossings 0");
        ph_director_destroy(director);
    }
}

TEST(a_finger_that_rests_on_a_figure_only_looks)
{
    ph_director *director = start_mode("wolf-goat-cabbage");
    ph_vec2 goat = board_of(director).figures[2].screen;
    play(director, "touch 1 %.0f %.0f\nwait 1\nlift 1\nexpect steps 0", goat.x, goat.y);
    play(director, "touch 1 %.0f %.0f\nwait 0.2\nlift 1\nexpect steps 1", goat.x, goat.y);
    ph_director_destroy(director);
}

/* The game's own state, which `tick` is given. */
static river_play *seen;
static void spy(ph_scene *scene, void *self)
{
    seen = self;
    river_game.controller.tick(scene, self);
}

static ph_buffer table;
static void print_table(ph_scene *scene, void *self, ph_ui *ui)
{
    ph_buffer_clear(&table);
    river_print_move_table(&((river_play *)self)->run.match, ui, &table);
    river_game.controller.ui(scene, self, ui);
}

static ph_director *start_watched(const char *mode)
{
    static ph_game game;
    game = river_game;
    game.controller.tick = spy;
    game.controller.ui = print_table;
    ph_director *director = open_game(&game, mode, 1);
    play(director, "press start\nwait 0.1");
    return director;
}

TEST(each_kind_of_loss_has_its_own_scene)
{
    static const struct {
        const char *mode, *keys;
        river_mishap mishap;
        bool aboard;
    } losses[] = {{"classic", "key 1", RIVER_SURROUNDED},
                  {"wolf-goat-cabbage", "key 1\nkey 4", RIVER_CHASED},
                  {"wolf-goat-cabbage", "key 1\nkey 2", RIVER_NIBBLED},
                  {"big-family", "key 2\nkey 3", RIVER_SCOLDED},
                  {"pairs-3", "key 1\nkey 2", RIVER_BOSSED},
                  {"level-10", "key 1\nkey 2\nkey 2", RIVER_SURROUNDED, true}};
    for (int i = 0; i < PH_COUNT(losses); i++) {
        ph_director *director = start_watched(losses[i].mode);
        play(director, "%s\nkey g\npress class\nwait 4\nexpect phase lost", losses[i].keys);
        assert_int_equal(river_mishap_of(&seen->view), losses[i].mishap);
        assert_int_equal(river_now(&seen->run.match)->verdict.place == RIVER_BOAT,
                         losses[i].aboard);
        ph_node attacker =
            seen->view.figures[__builtin_ctz(river_involved_now(&seen->run.match).attackers)].actor;
        assert_false(ph_is_zero(ph_position(ph_director_scene(director), attacker)));
        play(director, "key z\nwait 1\nexpect phase playing");
        for (int n = 0; n < seen->run.match.figure_count; n++)
            assert_true(
                ph_is_zero(ph_position(ph_director_scene(director), seen->view.figures[n].actor)));
        ph_director_destroy(director);
    }
}

TEST(the_table_has_a_row_for_each_crossing_of_this_attempt)
{
    ph_director *director = start_watched("bridge-and-torch");
    play(director,
         "key 4\nkey g\nwait 4\npress restart\nkey 1\nkey 2\nkey g\nwait 4\nkey w\nkey g\nwait 4");
    ph_director_compose(director);
    assert_string_equal(
        table.chars,
        "No.\tWho crosses\tFrom\tTo\tMinutes\tNear bank\tFar bank\n"
        "0\t\t\t\t0\t1 daughter, 1 son, 1 father and 1 elder\tnobody\n"
        "1\t1 daughter and 1 son\tNear bank\tFar bank\t2\t1 father and 1 elder\t1 daughter and 1 "
        "son\n"
        "2\t1 daughter\tFar bank\tNear bank\t3\t1 daughter, 1 father and 1 elder\t1 son\n");
    ph_director_destroy(director);
    ph_buffer_free(&table);
}

TEST(the_classroom_shows_only_what_was_visited_and_a_search_is_help)
{
    ph_director *director = start_watched("classic");
    const river_classroom *room = &seen->hud.classroom;
    play(director, "key 2\nkey 2\nkey g\nwait 3\nkey z\nwait 1\npress class\npress table\nexpect "
                   "helped false");
    assert_int_equal(room->spot_count, 2);
    play(director,
         "key 1\nkey g\nclick 700 400\nexpect steps 2\npress breadth-first\nexpect helped true");
    assert_int_equal(room->spot_count, 1);
    play(director, "press step\npress step\npress step-back");
    assert_int_equal(room->search.frontier, 3);
    play(director, "press run\nwait 9");
    assert_true(room->search.solved);
    play(director, "key k\nexpect phase playing");
    assert_true(has_button(director, "go"));
    ph_director_destroy(director);
}

TEST(the_graph_is_panned_and_zoomed_by_mouse_and_by_fingers)
{
    ph_director *director = start_watched("classic");
    const river_classroom *room = &seen->hud.classroom;
    play(director, "press class\npress zoom-out");
    river_classroom before = *room;
    drag(director, ph_v2(500, 300), ph_v2(600, 300));
    assert_near((before.middle.x - room->middle.x) * room->zoom, 100, 0.5);
    play(director, "wheel -1");
    assert_near(room->zoom, before.zoom / 1.2, 1e-3);
    play(director, "touch 1 500 300\ntouch 2 600 300\ntouch 1 400 300\nlift 1\nlift 2");
    assert_near(room->zoom, 2 * before.zoom / 1.2, 1e-3);
    ph_director_destroy(director);
}

TEST(locked_help_has_no_button)
{
    river_rules rules = river_default_rules();
    rules.play.allow_hint = rules.play.allow_solve = rules.play.allow_way = false;
    ph_director *director = start_rules(&rules, ph_v2(1280, 720));
    play(director, "key h\nkey s\npress graph");
    assert_false(has_button(director, "hint") || has_button(director, "solve") ||
                 has_button(director, "way"));
    play(director, "press class\nexpect helped false");
    assert_false(has_button(director, "a-star"));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_is_dragged_aboard_and_ashore),
        cmocka_unit_test(a_finger_that_rests_on_a_figure_only_looks),
        cmocka_unit_test(each_kind_of_loss_has_its_own_scene),
        cmocka_unit_test(the_table_has_a_row_for_each_crossing_of_this_attempt),
        cmocka_unit_test(the_classroom_shows_only_what_was_visited_and_a_search_is_help),
        cmocka_unit_test(the_graph_is_panned_and_zoomed_by_mouse_and_by_fingers),
        cmocka_unit_test(locked_help_has_no_button)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ph_buffer_free(&table);
    return failures;
}
