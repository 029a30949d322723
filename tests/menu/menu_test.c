/* The menu, used as a player uses it. */
#include "program.h"
#include "shell/director/director.h"
#include "support/folder.h"
#include "support/screen.h"

#include <playhouse/storage.h>

#include <malloc.h>

#define QUICK_WIN \
    "[mode]\ngame = marks\nname = 快\n[enemy imp]\nspeed = 10\n[wave]\nenemies = imp\npacks = 1\n"

static const ph_vec2 windows[] = {{1280, 720}, {390, 844}, {844, 390}, {2560, 1080}, {800, 600}};

static void write_mode(const char *name, const char *text)
{
    char path[PH_PATH_SIZE];
    ph_error error;
    ph_format(path, sizeof path, "%s/%s.ini", in_folder(PH_MODES_FOLDER), name);
    assert_true(ph_file_write(path, text, strlen(text), &error));
}

static void expect_start_screen(ph_director *director, const char *game, const char *mode)
{
    char opening[200];
    assert_contains(state_of(director),
                    ph_format(opening, sizeof opening,
                              "{\"game\": \"%s\", \"mode\": \"%s\", \"phase\": \"ready\"", game,
                              mode));
}

/* The button to each game's page. */
static const char *page_of(const ph_game *game)
{
    return ph_same(game->id, "ufo")     ? "ufo.invasion"
           : ph_same(game->id, "river") ? "river.levels"
                                        : "marks.maps";
}

static void visit_mode(ph_director *director, const ph_game *game, const char *mode, bool starts)
{
    char id[PH_NAME_SIZE];
    bool on_page = !has_button(director, ph_format(id, sizeof id, "%s.%s", game->id, mode));
    if (on_page)
        play(director, "press %s", page_of(game));
    play(director, "press %s", id);
    expect_start_screen(director, game->id, mode);
    play(director, "%spress menu%s", starts ? "press start\nwait 0.2\npress pause\n" : "",
         on_page ? "\npress back" : "");
    assert_phase(director, "menu");
}

/* Plays a moment of each game's first and last mode. */
static void visit_games(ph_director *director)
{
    for (const ph_game *const *game = playhouse_program.games; *game; game++)
        for (const char *const *mode = (*game)->modes; *mode; mode++)
            if (mode == (*game)->modes || !mode[1])
                visit_mode(director, *game, *mode, true);
}

TEST(every_mode_has_its_button)
{
    ph_director *director = open_menu();
    for (const ph_game *const *game = playhouse_program.games; *game; game++)
        for (const char *const *mode = (*game)->modes; *mode; mode++)
            visit_mode(director, *game, *mode, false);
    ph_director_destroy(director);
}

TEST(the_buttons_are_in_reach_in_any_window_and_language)
{
    write_mode("a", QUICK_WIN);
    ph_director *director = open_menu();
    for (int i = 0; i < PH_COUNT(windows); i++) {
        ph_director_resize(director, windows[i], 1);
        play(director, "press settings\npress language.%d\npress back", i % 2);
        visit_games(director);
        play(director, "press mine.a\npress menu");
    }
    ph_director_destroy(director);
}

size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak)); /* NOLINT */

static size_t bytes_in_use(void)
{
    return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes()
                                                   : mallinfo2().uordblks + mallinfo2().hblkhd;
}

static void make_a_tour(ph_director *director)
{
    visit_games(director);
    play(director,
         "press river.custom\npress play\npress start\npress menu\nkey escape\n"
         "press workshop\nwait 0.2\npress menu\npress stats\nkey escape\n"
         "press settings\nkey escape\npress mine.a\npress menu\npress mine.b\nkey escape\n"
         "click 640 380\nclick 1000 380\nwait 3");
    assert_true(has_button(director, "quit"));
}

/* Memory that is still reachable counts too, which a leak checker would pass. The allowance is for
 * freed blocks that the allocator keeps at hand. */
TEST(going_in_and_out_of_every_scene_leaks_nothing)
{
    write_mode("a", QUICK_WIN);
    write_mode("b", "broken");
    ph_director *director = open_menu();
    make_a_tour(director);
    make_a_tour(director);
    size_t before = bytes_in_use();
    ph_scene_counts counts = ph_scene_count(ph_director_scene(director));
    for (int i = 0; i < 3; i++)
        make_a_tour(director);
    assert_in_range(bytes_in_use(), 1,
                    before + (__sanitizer_get_current_allocated_bytes ? 0 : 65536));
    assert_int_equal(ph_scene_count(ph_director_scene(director)).nodes, counts.nodes);
    ph_director_destroy(director);
}

TEST(a_file_of_the_players_is_a_mode_and_a_broken_one_shows_its_errors)
{
    ph_director *director = open_menu();
    assert_false(has_button(director, "mine.我的"));
    play(director, "press ufo");
    write_mode("我的", "[mode]\ngame = marks\nname = x\n[marks]\ncuont = 2\nx = 1\n");
    play(director, "press menu\npress mine.我的\npress again");
    assert_contains(text_on_screen(director), "Line 5: ");
    assert_contains(text_on_screen(director), "Line 6: ");
    assert_null(strstr(text_on_screen(director), in_folder("")));
    assert_phase(director, "menu");
    write_mode("我的", QUICK_WIN);
    play(director, "press again");
    expect_start_screen(director, "marks", "快");
    ph_director_destroy(director);
}

TEST(many_files_get_a_page_of_their_own)
{
    for (int i = 0; i < 9; i++)
        write_mode((char[]){(char)('a' + i), 0}, QUICK_WIN);
    ph_director *director = open_menu();
    assert_false(has_button(director, "mine.i"));
    play(director, "press mine\npress mine.i");
    expect_start_screen(director, "marks", "快");
    ph_director_destroy(director);
}

static void type_name(ph_director *director, const char *name)
{
    play(director, "press dialog.name\nkey ctrl+a\ntype %s\npress dialog.rename", name);
}

TEST(a_mode_of_any_game_is_renamed_without_touching_another)
{
    write_mode("a", "# My notes\n" QUICK_WIN);
    write_mode("Pond", "[mode]\ngame = river\nname = Pond\n");
    ph_director *director = open_menu();
    play(director, "press mine\npress rename.a");
    type_name(director, "pond");
    assert_contains(text_on_screen(director), "already have a mode");
    type_name(director, "A/B");
    assert_contains(text_of(in_folder("modes/A_B.ini")), "# My notes\n");
    assert_false(ph_file_exists(in_folder("modes/a.ini")));

    play(director, "press rename.Pond");
    write_mode("Pond", "[mode]\ngame = river\nname = Pond\n# From another tab\n");
    type_name(director, "Lake");
    assert_contains(text_of(in_folder("modes/Pond.ini")), "another tab");
    assert_false(ph_file_exists(in_folder("modes/Lake.ini")));
    play(director, "press mine.A_B");
    expect_start_screen(director, "marks", "A/B");
    ph_director_destroy(director);
}

TEST(a_mode_is_deleted_only_when_the_player_agrees)
{
    write_mode("a", QUICK_WIN);
    assert_true(ph_file_write(in_folder("modes/b.ini"), "\xFF\0\0broken", 9, NULL));
    ph_director *director = open_menu();
    play(director, "press mine\npress delete.a\nkey enter\npress delete.a");
    write_mode("a", "# From another tab\n" QUICK_WIN);
    play(director, "press dialog.delete");
    assert_contains(text_on_screen(director), "changed somewhere else");
    play(director, "press mine.a\npress menu\npress delete.a\npress dialog.delete");
    play(director, "press delete.b\npress dialog.delete");
    assert_false(ph_file_exists(in_folder("modes/a.ini")));
    assert_false(ph_file_exists(in_folder("modes/b.ini")));
    assert_true(has_button(director, "ufo"));
    assert_false(has_button(director, "keep"));
    ph_director_destroy(director);
}

static void open_friends_file(ph_director *director, const char *text)
{
    put_text(in_folder("friend.ini"), text);
    ph_director_input(director, &(ph_input){PH_FILE, .path = in_folder("friend.ini")});
    play(director, "press menu");
}

TEST(a_friends_mode_can_be_kept)
{
    ph_director *director = open_menu();
    open_friends_file(director, "# Enjoy\n" QUICK_WIN);
    play(director, "press opened");
    expect_start_screen(director, "marks", "快");
    play(director, "press menu\npress keep");
    assert_contains(text_of(in_folder("modes/快.ini")), "# Enjoy\n");
    open_friends_file(director, QUICK_WIN);
    assert_false(has_button(director, "keep"));

    open_friends_file(director, QUICK_WIN "[marks]\ncount = 2\n");
    play(director, "press keep\npress stats\nkey escape");
    assert_contains(text_of(in_folder("modes/快.ini")), "# Enjoy\n");
    assert_contains(text_of(in_folder("modes/快 (2).ini")), "count = 2");
    assert_false(has_button(director, "keep"));
    ph_director_destroy(director);
}

static bool has_fullscreen = true;

bool __wrap_ph_fullscreen_makes_sense(void);                           /* NOLINT */
bool __wrap_ph_fullscreen_makes_sense(void) { return has_fullscreen; } /* NOLINT */

TEST(full_screen_is_not_offered_where_there_is_none)
{
    ph_director *director = open_menu();
    has_fullscreen = false;
    play(director, "press settings");
    bool offered = has_button(director, "fullscreen");
    has_fullscreen = true;
    assert_false(offered);
    assert_true(has_button(director, "volume"));
    ph_director_destroy(director);
}

TEST(settings_are_changed_and_kept)
{
    ph_director *director = open_menu();
    play(director, "press settings\npress language.1\npress volume\npress quality.2\n"
                   "press fullscreen\npress reduced_motion\npress crosshair.3");
    ph_director_destroy(director);
    director = open_menu();
    const ph_settings *settings = ph_director_settings(director);
    assert_int_equal(settings->language, PH_CHINESE);
    assert_near(settings->volume, 0.5, 0.01);
    assert_int_equal(settings->quality, PH_QUALITY_MEDIUM);
    assert_true(settings->fullscreen && settings->reduced_motion);
    assert_int_equal(settings->crosshair, PH_CROSSHAIR_BRACKETS);
    ph_director_destroy(director);
}

TEST(the_keyboard_alone_will_do)
{
    ph_director *director = open_menu();
    play(director, "key tab\nkey right\nkey right\nkey enter");
    expect_start_screen(director, "marks", "bridge");
    play(director, "press menu\nkey tab\nkey right\nkey enter");
    expect_start_screen(director, "river", "level-01");
    ph_director_destroy(director);
}

TEST(play_opens_the_next_unsolved_level_and_a_half_done_one_is_known)
{
    ph_director *director = open_menu();
    play(director, "press river\npress start\nkey 1\nwait 1\npress menu");
    assert_true(ph_has_unfinished_run(director, "river", "level-01"));
    assert_false(ph_has_unfinished_run(director, "river", "level-02"));
    play(director, "press river\npress start\nkey 2\nkey g\nwait 3\nkey w\nkey g\nwait 3\n"
                   "key 1\nkey g\nwait 4\nexpect phase won\npress menu");
    assert_false(ph_has_unfinished_run(director, "river", "level-01"));
    play(director, "press river");
    expect_start_screen(director, "river", "level-02");
    ph_director_destroy(director);
}

TEST(the_buttons_of_the_first_release_are_on_the_first_page)
{
    static const char *const ids[] = {"ufo",          "ufo.classic",   "ufo.arcade",
                                      "ufo.practice", "ufo.daily",     "river",
                                      "river.timed",  "river.levels",  "river.custom",
                                      "marks",        "marks.classic", "marks.siege"};
    ph_director *director = open_menu();
    for (int i = 0; i < PH_COUNT(windows); i++) {
        ph_director_resize(director, windows[i], 1);
        for (int id = 0; id < PH_COUNT(ids); id++)
            assert_true(has_button(director, ids[id]));
    }
    ph_director_resize(director, ph_v2(844, 390), 1);
    play(director, "press river.levels");
    assert_false(has_button(director, "river.level-24"));
    play(director, "press river.level-24");
    expect_start_screen(director, "river", "level-24");
    ph_director_destroy(director);
}

static void earn(ph_director *director, const char *game, const char *mode, bool won, int stars)
{
    ph_record run = {.game = game, .mode = mode, .won = won, .result.stars = stars, .replay = ""};
    ph_history_put(&director->history, &(ph_history_row){run}, 0);
}

TEST(play_opens_the_first_stage_not_won_and_then_the_one_with_the_fewest_stars)
{
    ph_director *director = open_menu();
    play(director, "press ufo\nexpect mode invasion-01\npress start\npress menu");
    earn(director, "ufo", "invasion-01", true, 1);
    earn(director, "ufo", "invasion-02", false, 0);
    earn(director, "ufo", "invasion-03", true, 3);
    play(director, "press ufo\nexpect mode invasion-02\npress menu\npress ufo.invasion");
    assert_contains(text_on_screen(director), "4/60");
    for (int i = 1; i <= 20; i++) {
        char mode[PH_NAME_SIZE];
        earn(director, "ufo", ph_format(mode, sizeof mode, "invasion-%02d", i), true,
             i == 7 ? 1 : 2);
    }
    earn(director, "ufo", "track", true, 2);
    assert_contains(text_on_screen(director), "Track|Silver|");
    play(director, "press next\nexpect mode invasion-07");
    ph_director_destroy(director);
}

TEST(the_page_of_attack_marks_says_what_stars_unlock)
{
    ph_director *director = open_menu();
    assert_true(ph_open_address(director, "?page=marks"));
    assert_contains(text_on_screen(director), "Your next star unlocks a blessing|Vortex|");
    earn(director, "marks", "defence", true, 3);
    earn(director, "marks", "siege", true, 3);
    assert_contains(text_on_screen(director), "2 more stars unlock a blessing|Focus|");
    earn(director, "marks", "bridge", true, 3);
    earn(director, "marks", "night", true, 3);
    assert_contains(text_on_screen(director), "Everything is unlocked");
    play(director, "press unlock.1");
    assert_contains(text_on_screen(director), "You have unlocked a blessing|Vortex|");
    ph_director_destroy(director);
}

TEST(coming_back_finds_the_focus_and_the_list_as_they_were_left)
{
    ph_director *director = open_menu();
    ph_director_resize(director, ph_v2(844, 390), 1);
    play(director, "key tab\nkey right\nkey down\nkey enter\npress river.level-24\nkey escape");
    assert_true(has_button(director, "river.level-24"));
    play(director, "key escape\nkey enter\nkey down\nkey down\nkey enter");
    char mode[PH_NAME_SIZE];
    ph_format(mode, sizeof mode, "%.48s", state_of(director));
    assert_contains(mode, "river");
    play(director, "key escape\nkey enter");
    assert_contains(state_of(director), mode);
    play(director, "key escape\nkey escape\nkey down\nkey enter\nexpect game river");
    ph_director_destroy(director);
}

TEST(a_gamepad_follows_the_path_of_invasion)
{
    ph_director *director = open_menu();
    play(director, "press ufo.invasion\nkey pad-down\nkey pad-right\nkey pad-right\nkey pad-down\n"
                   "key pad-left\nkey pad-a\nexpect mode invasion-12\nkey pad-b\nkey pad-b");
    assert_true(has_button(director, "quit"));
    ph_director_destroy(director);
}

TEST(the_world_is_left_out_only_behind_a_games_page)
{
    static const char *const buttons[] = {"river.levels", "back", "settings"};
    ph_director *director = open_menu();
    for (int i = 0; i < PH_COUNT(buttons); i++) {
        play(director, "press %s", buttons[i]);
        ph_director_compose(director);
        assert_int_equal(director->outcome.opaque, i == 0);
    }
    ph_director_destroy(director);
}

TEST(every_page_has_an_address)
{
    static const char *const pages[][2] = {{"?page=settings", "volume"},
                                           {"?page=ufo", "ufo.invasion-20"},
                                           {"?page=river", "river.level-01"},
                                           {"?page=marks", "marks.night"},
                                           {"?page=mine", "mine.a"},
                                           {"?page=custom", "seats.more"},
                                           {"", "quit"}};
    write_mode("a", QUICK_WIN);
    ph_director *director = open_menu();
    for (int i = 0; i < PH_COUNT(pages); i++) {
        assert_true(ph_open_address(director, pages[i][0]));
        assert_true(has_button(director, pages[i][1]));
        assert_string_equal(ph_director_address(director), pages[i][0]);
    }
    assert_false(ph_open_address(director, "?page=nowhere"));
    ph_director_destroy(director);
}

TEST(quit_ends_the_program)
{
    ph_director *director = open_menu();
    play(director, "press quit");
    assert_null(ph_director_scene(director));
    ph_director_destroy(director);
}

TEST(random_clicks_on_the_valley_do_no_harm)
{
    ph_director *director = open_menu();
    ph_scene *scene = ph_director_scene(director);
    int nodes = ph_scene_count(scene).nodes;
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 600; i++) {
        float x = ph_random_float(&random, 0, 1279);
        play(director, "click %g %g\nwait 0.1", x, ph_random_float(&random, 90, 440));
    }
    assert_true(ph_scene_count(scene).pooled_created > 0);
    play(director, "wait 3");
    assert_int_equal(ph_scene_count(scene).nodes, nodes);
    assert_null(ph_scene_error(scene));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(every_mode_has_its_button),
        folder_test(the_buttons_are_in_reach_in_any_window_and_language),
        folder_test(going_in_and_out_of_every_scene_leaks_nothing),
        folder_test(a_file_of_the_players_is_a_mode_and_a_broken_one_shows_its_errors),
        folder_test(many_files_get_a_page_of_their_own),
        folder_test(a_mode_of_any_game_is_renamed_without_touching_another),
        folder_test(a_mode_is_deleted_only_when_the_player_agrees),
        folder_test(a_friends_mode_can_be_kept),
        folder_test(full_screen_is_not_offered_where_there_is_none),
        folder_test(settings_are_changed_and_kept),
        folder_test(the_keyboard_alone_will_do),
        folder_test(play_opens_the_next_unsolved_level_and_a_half_done_one_is_known),
        folder_test(the_buttons_of_the_first_release_are_on_the_first_page),
        folder_test(play_opens_the_first_stage_not_won_and_then_the_one_with_the_fewest_stars),
        folder_test(the_page_of_attack_marks_says_what_stars_unlock),
        folder_test(coming_back_finds_the_focus_and_the_list_as_they_were_left),
        folder_test(a_gamepad_follows_the_path_of_invasion),
        folder_test(the_world_is_left_out_only_behind_a_games_page),
        folder_test(every_page_has_an_address),
        folder_test(quit_ends_the_program),
        folder_test(random_clicks_on_the_valley_do_no_harm)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
