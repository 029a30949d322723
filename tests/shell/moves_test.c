/* Replays of moves, tracks, the callbacks that a game is promised, and mistakes with the API. */
#include "support/folder.h"
#include "support/live.h"
#include "support/screen.h"

#include "shell/run/pointer.h"

#include <playhouse/exchange.h>
#include <playhouse/history.h>

/* A game whose model is a sum. The key "a" adds a random number to it, and "n" is refused. */
typedef struct adder {
    float sum;
    int inputs, wakes, files;
    bool stays;
    bool pointed;
    ph_vec2 pointer;
} adder;

static ph_random numbers;
static int art; /* stands for all that is only shown */

static void key(ph_scene *scene, void *self, const char *name)
{
    ((adder *)self)->inputs++;
    float value =
        ph_random_float(&numbers, -1, 1) * powf(10, (float)ph_random_int(&numbers, -30, 30));
    if (ph_same(name, "a"))
        assert_true(ph_make_move(scene, (ph_move){"add", {-0.0F, value}}));
    if (ph_same(name, "n"))
        assert_false(ph_make_move(scene, (ph_move){"forbidden"}) ||
                     ph_make_move(scene, (ph_move){"two words"}) ||
                     ph_make_move(scene, (ph_move){"add", {NAN}}) ||
                     ph_make_move(scene, (ph_move){0}));
    if (ph_same(name, "d")) {
        ph_director *director = ph_scene_director(scene);
        ph_director_destroy(director);
        ph_director_advance(director, director->now + 1);
        ph_director_input(director, &(ph_input){PH_CLOSE});
        ph_director_compose(director);
        ph_director_push(director, NULL, NULL);
        assert_false(ph_script_run(director, "wait 1", NULL, NULL));
    }
}

static void tick(ph_scene *scene, void *self)
{
    (void)self;
    if (ph_game_time(scene) == 0.5)
        assert_false(ph_make_move(scene, (ph_move){"add"}));
}

static bool move(ph_scene *scene, void *self, const ph_move *made)
{
    (void)scene;
    if (ph_same(made->name, "add"))
        ((adder *)self)->sum = made->values[1];
    return ph_same(made->name, "add");
}

static void model(ph_scene *scene, const void *self, ph_report *out)
{
    (void)scene;
    ph_report_number(out, "sum", ((const adder *)self)->sum);
}

static void report(ph_scene *scene, const void *self, ph_report *out)
{
    (void)scene;
    ph_report_int(out, "inputs", ((const adder *)self)->inputs);
    ph_report_int(out, "art", art);
    ph_report_text(out, "nothing", NULL);
    ph_report_group(out, "left open");
}

static void describe(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    adder *game = self;
    game->pointed = ph_ui_pointer(ui, &game->pointer);
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM_LEFT});
    ph_button(ui, "own", &(ph_button_desc){"Own"});
    ph_close(ui);
}

static bool may_close(ph_scene *scene, void *self) { return scene && !((adder *)self)->stays; }
static void wake(ph_scene *scene, void *self) { ((adder *)self)->wakes += scene != NULL; }
static void open_file(ph_scene *scene, void *self, const char *path)
{
    ((adder *)self)->files += scene && ph_same(path, "dropped.txt");
}

static const ph_game game = {"adder",
                             .controller = {sizeof(adder), .tick = tick, .key = key, .ui = describe,
                                            .may_close = may_close, .open_file = open_file,
                                            .wake = wake},
                             .report = report, .move = move, .model = model};
static const ph_game *const games[] = {&game, NULL};

static ph_director *start(void)
{
    ph_director *director = ph_director_create(&(ph_director_desc){games, .stepped = true});
    assert_true(ph_director_play(director, &(ph_play_desc){&game}, NULL));
    play(director, "press start");
    return director;
}

TEST(a_game_with_no_report_shows_its_model_in_the_state_line)
{
    const ph_game plain = {"plain", .controller = {sizeof(adder)}, .move = move, .model = model};
    ph_director *director = open_game(&plain, NULL, 1);
    play(director, "expect sum 0");
    ph_director_destroy(director);
}

TEST(a_replay_holds_the_moves_exactly_and_nothing_that_is_only_shown)
{
    numbers = ph_random_seeded(1);
    ph_director *director = start();
    for (int i = 0; i < 200; i++)
        play(director, "key a\nwait 0.02");
    play(director, "key n\nkey x");
    assert_null(strstr(text_of(save_replay(director)), "forbidden"));
    assert_null(strstr(text_of(save_replay(director)), " key "));
    art++;
    ph_buffer line = {0};
    assert_int_equal(ph_verify_replay(director, save_replay(director), &line, NULL), PH_EXIT_DONE);
    assert_contains(line.chars, "\"inputs\": 0, \"art\": 1, \"nothing\": \"\", \"left open\": {}}");
    ph_buffer_free(&line);
    ph_director_destroy(director);
}

TEST(tracks_come_back_whole_and_take_room_only_when_they_change)
{
    enum { TICKS = 3600 };
    static ph_sample wanted[TICKS][3];
    const char *const names[] = {"w", "stick", "still"};
    ph_random random = ph_random_seeded(2);
    ph_director *director = start();
    ph_journal *journal = &ph_top(director)->match->journal;
    for (int tick = 0; tick < TICKS; tick++) {
        wanted[tick][0] = (ph_sample){tick, {tick / 90 % 2}};
        wanted[tick][1] = (ph_sample){tick, {(int)(100 * ph_sin((float)tick / 20))}};
        wanted[tick][1].values[1] = ph_random_int(&random, -4, 4);
        wanted[tick][2] = (ph_sample){tick, {1000000000, -1000000000, 7}};
        for (int i = 0; i < PH_COUNT(names); i++)
            ph_track_set(ph_journal_track(journal, names[i]), wanted[tick][i]);
        ph_match_tick(ph_top(director)->match);
    }
    ph_buffer text = {0};
    ph_replay_print(ph_top(director)->match, &text);
    /* A minute of a stick that never rests. At this rate an hour takes under 2 MB. */
    assert_in_range(text.length, TICKS, 2000000 / 60);
    ph_replay replay;
    assert_int_equal(ph_replay_parse(&replay, games, "text", &text, NULL), PH_FILE_VALID);
    for (int i = 0; i < PH_COUNT(names); i++)
        for (int tick = 0; tick < TICKS; tick++)
            assert_memory_equal(
                ph_track_at(ph_journal_track(&replay.journal, names[i]), tick).values,
                wanted[tick][i].values, sizeof wanted[tick][i].values);
    assert_int_equal(ph_journal_track(&replay.journal, "w")->count, TICKS / 90 - 1);
    assert_int_equal(ph_journal_track(&replay.journal, "still")->count, 1);
    ph_journal_free(&replay.journal);
    ph_buffer_free(&text);
    ph_director_destroy(director);
}

TEST(a_watched_game_sees_the_players_pointer_and_shows_no_buttons)
{
    ph_director *director = start();
    play(director, "move 300 200\nstate\nwait 1\nmove 900 500\nstate\nwait 1");
    assert_true(ph_director_replay(director, save_replay(director), NULL));
    const adder *watched = ph_director_self(director);
    const ph_vec2 points[] = {{300, 200}, {900, 500}};
    for (int i = 0; i < PH_COUNT(points); i++) {
        play(director, "move 50 400\nwait 0.75");
        assert_false(has_button(director, "own"));
        assert_true(watched->pointed);
        assert_near(watched->pointer.x, points[i].x, 1.5);
        assert_near(watched->pointer.y, points[i].y, 1.5);
    }
    ph_director_destroy(director);
}

TEST(a_game_is_asked_before_closing_and_told_of_files_and_of_waking)
{
    static const ph_controller other = {0};
    ph_director *director = start();
    adder *self = ph_director_self(director);
    ph_director_input(director, &(ph_input){PH_FILE, .path = "dropped.txt"});
    ph_director_push(director, &other, NULL);
    ph_director_pop(director);
    assert_true(self->files == 1 && self->wakes == 1);
    self->stays = true;
    ph_director_input(director, &(ph_input){PH_CLOSE});
    assert_non_null(ph_director_scene(director));
    self->stays = false;
    ph_director_input(director, &(ph_input){PH_CLOSE});
    assert_null(ph_director_scene(director));
    ph_director_destroy(director);
}

TEST(mistakes_with_the_shell_are_refused)
{
    ph_director *director = start();
    play(director, "key d\nexpect phase playing\nexpect time 0");
    ph_director_advance(director, NAN);
    ph_director_resize(director, ph_v2(0, NAN), 0);
    ph_director_input(director, NULL);
    ph_director_notify(director, NULL);
    ph_director_alert(director, NULL, NULL);
    play(director, "press alert.close\npress resume\nwait 1\nexpect time 1");
    ph_director_pop(NULL);
    ph_director_quit(NULL);
    ph_play_file(director, NULL);
    ph_offer_file(director, NULL, NULL, 0);
    assert_false(ph_director_play(director, &(ph_play_desc){0}, NULL) ||
                 ph_director_play(NULL, NULL, NULL) || ph_director_replay(director, NULL, NULL) ||
                 ph_file_write(NULL, NULL, 0, NULL) || ph_make_move(NULL, (ph_move){"add"}));
    assert_null(ph_scene_director(NULL));
    assert_null(ph_director_scene(NULL));
    assert_null(ph_game_rules(NULL));
    assert_null(ph_mode_rules(NULL, NULL, NULL));
    assert_null(ph_find_game(NULL, "adder"));
    assert_int_equal(ph_history_best(director, NULL, NULL).runs, 0);
    assert_int_equal(ph_verify_replay(director, NULL, NULL, NULL), PH_EXIT_BAD_INPUT);
    ph_director_destroy(director);
    ph_director_destroy(ph_director_create(NULL));
}

TEST(a_bad_rules_file_shows_all_its_errors_until_they_are_closed)
{
    ph_director *director = open_menu();
    put_text(in_folder("bad.ini"),
             "[mode]\ngame = marks\nname = x\n[marks]\ncount = many\nradius = wide\n");
    ph_director_input(director, &(ph_input){PH_FILE, .path = in_folder("bad.ini")});
    play(director, "wait 600");
    assert_contains(text_on_screen(director), "Cannot open bad.ini");
    assert_contains(text_on_screen(director), "many");
    assert_contains(text_on_screen(director), "wide");
    assert_null(strstr(text_on_screen(director), "playhouse-"));
    play(director, "key escape");
    assert_null(strstr(text_on_screen(director), "many"));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_no_report_shows_its_model_in_the_state_line),
        folder_test(a_replay_holds_the_moves_exactly_and_nothing_that_is_only_shown),
        folder_test(tracks_come_back_whole_and_take_room_only_when_they_change),
        folder_test(a_watched_game_sees_the_players_pointer_and_shows_no_buttons),
        folder_test(a_game_is_asked_before_closing_and_told_of_files_and_of_waking),
        folder_test(mistakes_with_the_shell_are_refused),
        folder_test(a_bad_rules_file_shows_all_its_errors_until_they_are_closed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
