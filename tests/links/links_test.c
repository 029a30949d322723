/* Links: what they hold, what a stranger can do with one, addresses, races and the class table. */
#include "program.h"
#include "shell/director/director.h"
#include "shell/run/challenge.h"
#include "shell/run/coder.h"
#include "support/folder.h"
#include "support/rover.h"
#include "support/screen.h"
#include "support/toy.h"

#include <stdlib.h>

#define QUICK_WIN \
    "[mode]\ngame = marks\nname = 快\n[enemy imp]\nspeed = 10\n[wave]\nenemies = imp\npacks = 1\n"

enum { SITE_LENGTH = 120 };

static char made[PH_LINK_MAX_LENGTH + 1];

static const char *printed(const ph_link *link)
{
    ph_buffer text = {0};
    assert_true(ph_link_print(link, &text));
    ph_format(made, sizeof made, "%s", text.chars);
    ph_buffer_free(&text);
    return made;
}

static ph_link run_of(ph_director *director, const char *name)
{
    const ph_match *match = ph_top(director)->match;
    ph_link link = {PH_LINK_RUN,
                    .replay = {.journal = match->journal, .hash = ph_match_hash(match)}};
    ph_format(link.name, sizeof link.name, "%s", name);
    return link;
}

static const char *link_of(ph_director *director, const char *name)
{
    ph_link link = run_of(director, name);
    return printed(&link);
}

static ph_link_status status_of(ph_director *director, const char *text)
{
    ph_challenge challenge;
    ph_link_status status =
        ph_challenge_open(&challenge, &director->host, director->desc.games, ph_find_link(text));
    ph_challenge_free(&challenge);
    return status;
}

/* Returns the length of the run's link. */
static size_t assert_travels(ph_director *director)
{
    assert_int_equal(status_of(director, link_of(director, "Somebody with a long name")),
                     PH_LINK_VALID);
    assert_int_equal(ph_verify_replay(director, made, NULL, NULL), PH_EXIT_DONE);
    return strlen(made);
}

/* With no clipboard, what is shared goes into a file. */
static const char *shared(void)
{
    ph_format(made, sizeof made, "%s", text_of(in_folder("exports/copied.txt")));
    remove_tree(in_folder("exports"));
    return made;
}

static void assert_refused(ph_director *director, const char *address, const char *key)
{
    assert_false(ph_open_address(director, address));
    assert_string_equal(director->alert.text.chars, ph_tr(director->ui, key));
    assert_phase(director, "menu");
}

/* ---- The format ---- */

TEST(the_coder_gives_back_any_numbers_and_text)
{
    ph_buffer digits = {0};
    ph_buffer text = {0};
    for (int reading = 0; reading < 2; reading++) {
        ph_coder coder = reading ? ph_coder_reader(digits.chars, (size_t)digits.length)
                                 : ph_coder_writer(&digits);
        uint64_t seed = 1;
        for (int i = 0; i < 5000; i++) {
            seed = ph_hash(seed, &i, sizeof i);
            int32_t value = i < 2 ? INT32_MIN + i : (int32_t)(seed >> 32) / (1 << i % 31);
            assert_int_equal(ph_code_signed(&coder, (uint32_t)i % 3, 0, reading ? 0 : value),
                             value);
        }
        ph_code_text(&coder, reading ? NULL : "小明\xFF", 7, &text);
        assert_string_equal(text.chars, "小明\xFF");
        assert_false(ph_coder_failed(&coder));
        ph_coder_close(&coder);
    }
    ph_buffer_free(&digits);
    ph_buffer_free(&text);
}

TEST(the_clicks_of_a_small_game_and_the_controls_of_a_steered_one_travel)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){0});
    play(director,
         "press start\nwait 0.7\nclick 640 600\nwait 1.3\nclick 300 500\nkey n\nwait 2\nkey w");
    assert_travels(director);
    ph_director_destroy(director);

    static const ph_game *const games[] = {&rover_game, NULL};
    director = ph_director_create(&(ph_director_desc){games, .stepped = true});
    assert_true(ph_open_address(director, "?game=rover&seed=18446744073709551615"));
    play(director,
         "press start\nhold w\nwait 1\nkey space\nstick 0.3 -1\ndrag 300 300 900 500 1\nwait 1");
    assert_travels(director);
    ph_director_destroy(director);
}

TEST(careless_play_stays_within_the_promised_lengths)
{
    ph_random random = ph_random_seeded(3);
    ph_director *director = open_game(playhouse_program.games[0], "daily", 20270102);
    play(director, "press start");
    for (int i = 0; i < 800 && !ph_match_is_over(ph_top(director)->match); i++) {
        int x = ph_random_int(&random, 100, 1000);
        play(director, "click %d %d\nwait 0.23", x, ph_random_int(&random, 150, 600));
    }
    assert_true(ph_match_is_over(ph_top(director)->match));
    assert_in_range(assert_travels(director), 500, 4000 - SITE_LENGTH);
    ph_director_destroy(director);

    static const char *const inputs[] = {"tap priest", "tap devil", "key 1",     "key 2",
                                         "key q",      "key w",     "key space", "key ctrl+z"};
    director = open_game(playhouse_program.games[1], "level-08", 1);
    play(director, "press start");
    const ph_match *match = ph_top(director)->match;
    for (int i = 0; match->journal.count - match->journal.ticks / PH_CHECK_TICKS < 300; i++) {
        assert_in_range(i, 0, 2000);
        int input = ph_random_int(&random, 0, PH_COUNT(inputs) - 1);
        play(director, "%s", ph_match_is_over(match) ? "key ctrl+z" : inputs[input]);
        play(director, "wait %g", (double)ph_random_float(&random, 0.2F, 2));
    }
    assert_in_range(assert_travels(director), 300, 1000 - SITE_LENGTH);
    ph_director_destroy(director);
}

/* ---- From a stranger ---- */

static const char *lost_run(ph_director *director, const char *name)
{
    assert_true(ph_open_address(director, "?game=marks&mode=classic&seed=5"));
    play(director, "press start\nwait 1\nclick 200 600\nwait 1");
    link_of(director, name);
    play(director, "press menu");
    return made;
}

TEST(a_link_that_is_cut_or_altered_anywhere_is_refused)
{
    ph_director *director = open_menu();
    char *link = strdup(lost_run(director, "Ada"));
    for (size_t i = 2; i < strlen(link); i++) {
        char was = link[i];
        link[i] = '\0';
        assert_refused(director, link, "link.damaged");
        link[i] = was == '0' ? 'A' : '0';
        if (i >= strlen("#run="))
            assert_refused(director, link, "link.damaged");
        link[i] = was;
    }
    link[strlen("#run=")] = '2';
    assert_refused(director, link, "link.newer");
    free(link);
    ph_director_destroy(director);
}

/* Anyone can work out the sum of digits of their own. */
static void assert_forged(ph_director *director, const ph_buffer *digits, const char *key)
{
    ph_buffer link = {0};
    ph_buffer_print(&link, "#mode=1.%s%08x", digits->chars,
                    (unsigned)ph_hash(PH_HASH_START, digits->chars, (size_t)digits->length));
    assert_refused(director, link.chars, key);
    ph_buffer_free(&link);
}

TEST(a_link_that_is_too_long_or_unpacks_to_too_much_is_refused)
{
    enum { HUGE = 210000 };
    ph_director *director = open_menu();
    ph_buffer digits = {0};
    ph_buffer text = {0};
    char *spaces = memset(ph_alloc(HUGE + 1, 1), ' ', HUGE);
    ph_coder coder = ph_coder_writer(&digits);
    ph_code_text(&coder, "ufo", 9, &text);
    for (int i = 0; i < 3; i++)
        ph_code_number(&coder, 0, 0, i == 0);
    ph_code_text(&coder, spaces, HUGE, &text);
    ph_coder_close(&coder);
    assert_in_range(digits.length, 10, 1000);
    assert_forged(director, &digits, "link.too_large");
    while (digits.length < PH_LINK_MAX_LENGTH)
        ph_buffer_print(&digits, "AAAA");
    assert_forged(director, &digits, "link.too_large");
    free(spaces);
    ph_buffer_free(&digits);
    ph_buffer_free(&text);
    ph_director_destroy(director);
}

TEST(a_link_outlives_a_change_to_its_mode_or_says_that_it_cannot)
{
    static const char *const versions[] = {QUICK_WIN, QUICK_WIN "[enemy unused]\nspeed = 1\n",
                                           QUICK_WIN "[wave]\nenemies = imp\npacks = 1\n"};
    ph_asset assets[2] = {0};
    ph_game game = *playhouse_program.games[2];
    game.assets = assets;
    game.modes = (const char *[]){"快", NULL};
    const ph_game *games[] = {&game, NULL};
    for (int i = 0; i < PH_COUNT(versions); i++) {
        assets[0] = (ph_asset){"modes/快.ini", versions[i], strlen(versions[i])};
        ph_director *director = ph_director_create(&(ph_director_desc){games, .stepped = true});
        if (i == 0) {
            ph_open_address(director, "");
            play(director, "press start\nwait 30");
            ph_link link = run_of(director, "");
            link.replay.hash++;
            assert_int_equal(status_of(director, printed(&link)), PH_LINK_DIFFERS);
            link_of(director, "");
        }
        assert_int_equal(status_of(director, made), i < 2 ? PH_LINK_VALID : PH_LINK_CHANGED);
        ph_director_destroy(director);
    }
}

/* ---- Addresses ---- */

TEST(each_screen_has_an_address_that_opens_it)
{
    static const char *const addresses[] = {"?game=scores&page=class",
                                            "?game=scores",
                                            "?game=workshop",
                                            "",
                                            "?game=ufo&mode=classic&seed=3",
                                            "?game=river&mode=level-05&seed=7"};
    ph_director *director = open_menu();
    for (int i = 0; i < PH_COUNT(addresses); i++) {
        assert_true(ph_open_address(director, addresses[i]));
        assert_string_equal(ph_director_address(director), addresses[i]);
        assert_in_range(director->depth, 1, 2);
    }
    assert_true(ph_open_address(director, "https://example.org/?Game=RIVER&x=1&mode=LEVEL-5#top"));
    assert_contains(state_of(director), "\"level-05\"");
    assert_true(ph_open_address(director, "?game=river&mode=level-020"));
    assert_contains(state_of(director), "\"level-20\"");
    play(director, "press menu");
    static const char *const wrong[] = {
        "?game=river&mode=level-0", "?game=river&priests=4", "?game=chess", "?mode=classic",
        "?game=ufo&seed=-1",        "?game=scores&page=x",   "?game=solve"};
    for (int i = 0; i < PH_COUNT(wrong); i++)
        assert_refused(director, wrong[i], "link.unknown");
    ph_director_destroy(director);
}

TEST(one_step_back_loses_neither_a_run_nor_an_edit)
{
    ph_director *director = open_menu();
    ph_open_address(director, "?game=ufo&mode=classic");
    play(director, "press start\nwait 4");
    assert_false(ph_open_address(director, ""));
    assert_phase(director, "paused");
    play(director, "press resume\nwait 1");
    assert_false(ph_open_address(director, ""));
    assert_true(ph_open_address(director, ""));

    ph_open_address(director, "?game=workshop");
    play(director, "press name\ntype x\nkey enter\npress try");
    assert_true(ph_open_address(director, "?game=workshop"));
    assert_false(ph_open_address(director, ""));
    assert_string_equal(ph_director_address(director), "?game=workshop");
    ph_director_destroy(director);
}

/* ---- Sharing and racing ---- */

TEST(a_mode_travels_whole_and_is_stored_only_when_it_is_kept)
{
    ph_director *director = open_menu();
    play(director, "press workshop\npress name\nkey ctrl+a\ntype 礼物\nkey enter\npress share");
    ph_director_destroy(director);
    director = open_menu();
    play(director, "paste Try this (%s).", shared());
    assert_contains(state_of(director), "\"mode\": \"礼物\", \"phase\": \"ready\"");
    assert_false(ph_file_exists(in_folder("modes")));
    play(director, "press keep\npress keep");
    ph_listing kept = ph_list_folder(in_folder("modes"), ".ini");
    assert_int_equal(kept.count, 1);
    ph_listing_free(&kept);
    ph_director_destroy(director);
}

TEST(a_challenge_is_watched_raced_and_sent_back)
{
    ph_director *director = open_menu();
    put_text(in_folder("quick.ini"), QUICK_WIN);
    ph_play_file(director, in_folder("quick.ini"));
    play(director,
         "press start\nwait 1\nclick 200 600\nwait 30\npress share\npress share.name\ntype Ada\n"
         "press share.send\npress menu");
    assert_true(ph_open_address(director, shared()));
    char *first = strdup(made);
    assert_string_equal(ph_director_address(director), ph_find_link(first));
    play(director, "press watch");
    assert_contains(ph_director_address(director), "#watch=1.");
    assert_true(ph_open_address(director, first));
    play(director, "press start\nwait 30\npress share\npress share.name\nkey ctrl+a\ntype =Bob\n"
                   "press share.send");

    ph_submissions list = {0};
    ph_add_submissions(&list, director, first);
    ph_add_submissions(&list, director, shared());
    assert_int_equal(list.count, 2);
    assert_string_equal(list.items[0].name, "Ada");
    assert_string_equal(list.items[1].name, "=Bob");
    assert_true(list.items[1].custom && list.items[1].seed == 7 && !list.items[1].same_as);
    ph_submissions_free(&list);
    free(first);
    ph_director_destroy(director);
}

TEST(a_run_too_long_for_a_link_is_shared_as_a_file)
{
    ph_director *director =
        open_toy(&toy_game, (ph_director_desc){.data_dir = in_folder("."), .stepped = true});
    play(director, "press start");
    ph_top(director)->match->journal.ticks = PH_LINK_MAX_TICKS; /* playing them would be slow */
    play(director, "wait 1\nkey w\npress share\npress share.send");
    assert_contains(text_on_screen(director), ph_tr(director->ui, "share.as_file"));
    assert_false(ph_file_exists(in_folder("exports/copied.txt")));
    assert_contains(text_of(in_folder("exports/toy-1.replay")), " key ");
    ph_director_destroy(director);
}

TEST(a_watched_level_shows_its_number)
{
    ph_director *director = open_menu();
    play(director, "paste ?game=river&mode=level-02\npress start\npress solve\nwait 20\n"
                   "press share\npress share.send\npress menu");
    play(director, "paste %s\npress watch", shared());
    assert_true(has_button(director, "seek"));
    assert_string_equal(ph_game_mode(ph_director_scene(director)), "level-02");
    assert_contains(text_on_screen(director), "Level|");
    ph_director_destroy(director);
}

TEST(a_race_leaves_an_unfinished_puzzle_as_it_is)
{
    ph_director *director = open_menu();
    ph_open_address(director, "?game=river&mode=classic");
    play(director, "press start\nwait 1\ntap devil\nwait 2");
    link_of(director, "");
    play(director, "press menu");
    char *saved = strdup(text_of(in_folder("unfinished/river.classic.replay")));
    assert_true(ph_open_address(director, made));
    play(director, "press start\nexpect time 0\nwait 1\ntap priest\nwait 2\npress menu");
    assert_string_equal(text_of(in_folder("unfinished/river.classic.replay")), saved);
    assert_false(ph_file_exists(in_folder("unfinished/river.classic.2.replay")));
    free(saved);
    ph_director_destroy(director);
}

TEST(a_class_gets_one_table_whose_names_stay_text)
{
    ph_director *director = open_menu();
    ph_buffer mail = {0};
    ph_buffer_print(&mail,
                    "\xEF\xBB\xBF"
                    "Hello,\r\n<%s>\r\n",
                    lost_run(director, "\t=1+1,\"x\"\n\x1B"));
    ph_buffer_print(&mail, "%s, and cut: %.30s\r\n", made, made);
    ph_buffer_print(&mail, "_%s_\r\n", lost_run(director, "小明"));
    put_text(in_folder("mail.txt"), mail.chars);
    ph_buffer_free(&mail);
    play(director, "press stats");
    ph_director_input(director, &(ph_input){PH_FILE, .path = in_folder("mail.txt")});
    ph_director_input(
        director, &(ph_input){PH_FILE, .path = SOURCE_DIR "/tests/replays/2/river.classic.replay"});
    play(director, "press class.export\npress class.0");
    assert_true(has_button(director, "seek"));
    const char *csv = text_of(in_folder("exports/class.csv"));
    assert_contains(csv, "\n1,\"'=1+1,\"\"x\"\"\",true,marks,classic,5,unfinished,");
    assert_contains(csv, "\n2,mail,false,,,,,,,,,,,,damaged\n3,小明,true,");
    assert_contains(csv, ",false,false,1,\n4,river.classic,true,river,classic,");
    assert_contains(csv, ",true,false,,\n");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_coder_gives_back_any_numbers_and_text),
        cmocka_unit_test(the_clicks_of_a_small_game_and_the_controls_of_a_steered_one_travel),
        cmocka_unit_test(careless_play_stays_within_the_promised_lengths),
        folder_test(a_link_that_is_cut_or_altered_anywhere_is_refused),
        folder_test(a_link_that_is_too_long_or_unpacks_to_too_much_is_refused),
        cmocka_unit_test(a_link_outlives_a_change_to_its_mode_or_says_that_it_cannot),
        folder_test(each_screen_has_an_address_that_opens_it),
        folder_test(one_step_back_loses_neither_a_run_nor_an_edit),
        folder_test(a_mode_travels_whole_and_is_stored_only_when_it_is_kept),
        folder_test(a_challenge_is_watched_raced_and_sent_back),
        folder_test(a_run_too_long_for_a_link_is_shared_as_a_file),
        folder_test(a_watched_level_shows_its_number),
        folder_test(a_race_leaves_an_unfinished_puzzle_as_it_is),
        folder_test(a_class_gets_one_table_whose_names_stay_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
