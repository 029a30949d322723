/* A walk through every screen of the program. review.h says what is checked on each. */
#include "screens/review.h"
#include "support/folder.h"
#include "support/screen.h"

#include "program.h"
#include "shell/director/director.h"
#include "shell/save/history_row.h"
#include "shell/screens/backup_screen.h"

#include <playhouse/date.h>
#include <playhouse/storage.h>

#include <time.h>

static const char *const links = SOURCE_DIR "/tests/links/1";

static void drop(ph_director *director, const char *folder, const char *file)
{
    char path[PH_PATH_SIZE];
    ph_format(path, sizeof path, "%s/%s", folder, file);
    ph_director_input(director, &(ph_input){PH_FILE, .path = path});
    play(director, "wait 0.5");
}

/* Runs the script, and reviews the screen that it leads to. */
static void visit(ph_director *director, const char *script, const char *name, const char *way_out)
{
    play(director, "%s\nwait 0.5", script);
    review(director, name, way_out);
}

static void play_to_the_end(ph_director *director)
{
    for (int i = 0; i < 30 && has_button(director, "pause"); i++)
        play(director, has_button(director, "next") ? "press next\nwait 10" : "wait 10");
}

/* Made-up runs of the first modes of every game, a few a day until today. */
static void put_history(int count)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, "playhouse-history 2\n");
    for (int i = 0; i < count; i++) {
        const ph_game *game = playhouse_program.games[i % 3];
        int days_ago = (count - i) / 12, shots = i % 3 == 1 ? 0 : 40;
        bool daily = i % 12 < 3 && days_ago % 9 != 5, won = i % 5 != 0;
        ph_history_row row = {.id = (uint64_t)i + 1, .key = (uint64_t)i + 1};
        row.record = (ph_record){.when = time(NULL) - (int64_t)(count - i) * 7200,
                                 .game = game->id,
                                 .mode = daily ? "daily" : game->modes[i / 3 * 7 % 8],
                                 .seed = daily ? ph_date_add(ph_today(), -days_ago) : 1,
                                 .won = won,
                                 .seconds = (float)(40 + i % 200),
                                 .result = {i * 731 % 12000, won ? 1 + i / 3 % 3 : 0, 1, shots,
                                            shots * (60 + i % 37) / 100, shots ? 0.45F : 0,
                                            i % 23 == 1, .moves = shots ? 0 : 11 + i % 4 * 2},
                                 .first_round = i % 27 ? 1 : 3,
                                 .replay = ""};
        ph_history_row_print(&row, &text);
    }
    put_text(in_folder("history/000001.log"), text.chars);
    ph_buffer_free(&text);
}

static void put_modes(void)
{
    put_text(in_folder("modes/broken.ini"),
             "[mode]\ngame = ufo\n[disc a]\nspeed = fast\nsiez = 2\n");
    put_text(in_folder("modes/long.ini"),
             "[mode]\ngame = river\nname = A river with a name that goes on and on and on\n");
    put_text(in_folder("modes/小河.ini"), "[mode]\ngame = river\nname = 小河\n");
}

TEST(every_mode_is_whole_from_start_to_result)
{
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        for (int i = 0; (*game)->modes[i]; i++) {
            char name[PH_NAME_SIZE];
            const char *id = (*game)->id, *mode = (*game)->modes[i];
            ph_director *director = open_game(*game, mode, 1);
            review(director, ph_format(name, sizeof name, "start-%s-%s", id, mode), "start");
            if (i < 4) {
                visit(director, "press start\nwait 4",
                      ph_format(name, sizeof name, "play-%s-%s", id, mode), "pause");
                play_to_the_end(director);
                review(director, ph_format(name, sizeof name, "end-%s-%s", id, mode), "restart");
            }
            end_review(director);
        }
    }
}

static void solve_at_once(ph_scene *scene, void *self, const char *key)
{
    (void)self;
    (void)key;
    ph_set_phase(scene, PH_WON);
}

static ph_result seven_moves(const void *self)
{
    (void)self;
    return (ph_result){.moves = 7};
}

TEST(a_puzzle_with_no_score_shows_its_moves)
{
    static const ph_game puzzle = {
        .id = "puzzle", .controller = {1, .key = solve_at_once}, .result = seven_moves};
    ph_director *director = open_game(&puzzle, NULL, 1);
    visit(director, "press start\nkey a", "end-puzzle", "restart");
    assert_contains(text_on_screen(director), "You win!|Moves|7|");
    end_review(director);
}

static void review_game_pages(ph_director *director)
{
    visit(director, "press ufo.invasion", "menu-ufo", "next");
    visit(director, "press back\npress river.levels", "menu-river", "next");
    visit(director, "press back\npress marks.maps", "menu-marks", "next");
    play(director, "press back");
}

TEST(the_screens_before_any_run_are_whole)
{
    ph_director *director = open_menu();
    visit(director, "", "menu-new", "settings");
    visit(director, "press marks.maps\npress unlock.3", "menu-marks-new", "next");
    visit(director, "press back\nkey f3", "menu-debug", "settings");
    visit(director, "key f3\nkey f3\npress settings", "menu-settings", "back");
    visit(director, "press back\npress river.custom", "menu-custom", "play");
    visit(director, "press devils.more\npress island", "menu-custom-impossible", "play");
    visit(director, "press back\nwait 1\npress stats", "stats-empty", "menu");
    visit(director, "press class", "class-empty", "class.back");
    static const char *const sent[] = {"ufo.txt",    "river.txt", "marks.txt",
                                       "custom.txt", "ufo.txt",   "expected.csv"};
    for (int i = 0; i < PH_COUNT(sent); i++)
        drop(director, links, sent[i]);
    review(director, "class-full", "class.back");
    end_review(director);
}

TEST(the_screens_after_many_runs_are_whole)
{
    put_history(480);
    put_modes();
    ph_director *director = open_menu();
    director->desc.seeded = false; /* so that a daily is today's */
    visit(director, "", "menu-played", "settings");
    review_game_pages(director);
    visit(director, "press mine", "mine-list", "back");
    visit(director, "press rename.long", "mine-rename", "dialog.cancel");
    visit(director, "press dialog.cancel\npress delete.long", "mine-delete", "dialog.cancel");
    visit(director, "press dialog.cancel\npress mine.broken", "mine-errors", "back");
    visit(director, "press back\npress stats", "stats-many", "game.0");
    visit(director, "press game.0\npress mode.all", "stats-ufo", "measure.0");
    visit(director, "press mode.classic", "stats-ufo-classic", "measure.0");
    visit(director, "press game.1\npress mode.classic", "stats-river-classic", "measure.0");
    visit(director, "press menu\nwait 1\npress ufo.daily", "daily-start", "start");
    visit(director, "press calendar", "daily-month", "calendar.close");
    visit(director, "press calendar.earlier", "daily-last-month", "calendar.close");
    play(director, "press calendar.close\npress start");
    play_to_the_end(director);
    review(director, "daily-result", "restart");
    end_review(director);
}

TEST(the_screens_of_a_run_are_whole)
{
    put_text(in_folder("progress/ufo.campaign.ini"),
             text_of(SOURCE_DIR "/tests/player/samples/2/progress/ufo.campaign.ini"));
    ph_director *director = open_menu();
    visit(director, "press ufo.invasion\npress ufo.campaign", "run-go-on", "continue");
    play(director, "press continue");
    play_to_the_end(director);
    review(director, "run-retry", "continue");
    play(director, "press menu\npress back");
    visit(director, "press ufo.arcade\nwait 1\npress start\nwait 6\npress pause", "run-pause",
          "resume");
    play(director, "press resume\nwait 1");
    ph_ui_target menu = {0};
    for (int i = 0; ph_ui_target_at(director->ui, i, &menu) && !ph_same(menu.id, "menu");)
        i++;
    play(director, "click %g %g", menu.center.x, menu.center.y);
    visit(director, "", "run-confirm", "resume");
    play(director, "press resume");
    play_to_the_end(director);
    visit(director, "press share", "run-share", "share.send");
    visit(director,
          "press share.cancel\npress menu\nwait 1\npress stats\nwait 1\npress mode.arcade",
          "stats-one", "run.0");
    visit(director, "press run.0\nwait 6", "replay-ufo", "pause");
    visit(director, "key end\nwait 1", "replay-end", "resume");
    end_review(director);
}

TEST(challenges_are_whole)
{
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        char name[PH_NAME_SIZE];
        const char *id = (*game)->id;
        ph_director *director = open_menu();
        drop(director, links, ph_format(name, sizeof name, "%s.txt", id));
        review(director, ph_format(name, sizeof name, "race-%s-start", id), "start");
        visit(director, "press watch\nwait 6", ph_format(name, sizeof name, "race-%s-watch", id),
              "pause");
        visit(director, "press menu\nwait 1\npress start\nwait 6",
              ph_format(name, sizeof name, "race-%s-play", id), "pause");
        if (has_button(director, "solve"))
            play(director, "press solve");
        if (!ph_same(id, "marks")) { /* its classic mode has no end */
            play_to_the_end(director);
            review(director, ph_format(name, sizeof name, "race-%s-end", id), "restart");
        }
        end_review(director);
    }
}

static void review_messages(ph_language language)
{
    put_modes();
    ph_director *director = open_menu();
    review_only_in(director, &language);
    visit(director, "press open", "message-notice", "settings");
    visit(director, "wait 20\npaste #run=1.cut", "message-link", "alert.close");
    play(director, "press alert.close");
    drop(director, in_folder("modes"), "broken.ini");
    review(director, "message-rules", "alert.close");
    play(director, "press alert.close");
    drop(director, SOURCE_DIR "/tests/player/backups", "1.backup");
    review(director, "message-restore", "backup.restore");
    visit(director, "press backup.restore\nwait 2", "message-restored", "close");
    play(director, "press close");
    drop(director, links, "mode.txt");
    review(director, "message-mode", "keep");
    play(director, "press menu");
    put_text(in_folder("friend.ini"), "[mode]\ngame = river\nname = From a friend\n");
    drop(director, in_folder("."), "friend.ini");
    put_text(in_folder("friend.ini"), "[mode]\ngame = river\n[puzzle]\nseats = many\nboats = 2\n");
    visit(director, "press start\nwait 1\npress restart", "message-changed", "pause");
    put_text(in_folder("friend.ini"), "[mode]\ngame = river\nname = From a friend\n");
    visit(director, "press menu", "message-keep", "keep");
    ph_open_backup_screen(director);
    visit(director, "", "message-backup", "backup.save");
    end_review(director);
}

static void review_storage_warnings(ph_language language)
{
    put_text(in_folder("history"), "a file where the folder should be");
    ph_director *director = open_menu();
    review_only_in(director, &language);
    play(director, "press ufo.classic\nwait 1\npress start");
    play_to_the_end(director);
    ph_director_cannot_save(director, NULL);
    visit(director, "", "storage-refused", "restart");
    assert_false(ph_may_quit(director));
    visit(director, "wait 20", "storage-quit", "alert.close");
    end_review(director);
}

TEST(storage_warnings_are_whole_in_english) { review_storage_warnings(PH_ENGLISH); }
TEST(storage_warnings_are_whole_in_chinese) { review_storage_warnings(PH_CHINESE); }

TEST(a_replay_that_differs_is_whole)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, "%s", text_of(SOURCE_DIR "/tests/replays/2/ufo.classic.replay"));
    strstr(text.chars, "\nseed 7")[strlen("\nseed ")] = '8';
    text.length = (int)(strstr(text.chars, "\nsum ") + 1 - text.chars);
    uint64_t sum = ph_hash(PH_HASH_START, text.chars, (size_t)text.length);
    ph_buffer_print(&text, "sum %016llx", (unsigned long long)sum);
    put_text(in_folder("changed.replay"), text.chars);
    ph_buffer_free(&text);
    ph_director *director = open_menu();
    drop(director, in_folder("."), "changed.replay");
    visit(director, "wait 3", "replay-differs", "menu");
    assert_contains(text_on_screen(director), "differs");
    assert_null(strstr(text_on_screen(director), "Round 1"));
    end_review(director);
}

TEST(the_choice_between_saved_attempts_is_whole)
{
    ph_director *windows[] = {open_menu(), open_menu()};
    for (int i = 0; i < PH_COUNT(windows); i++)
        play(windows[i], "press river.classic\nwait 1\npress start");
    for (int i = 0; i < PH_COUNT(windows); i++) {
        play(windows[i], "tap %s\nwait 2", i ? "priest" : "devil");
        ph_director_destroy(windows[i]);
    }
    ph_director *director = open_menu();
    visit(director, "press river.classic\nwait 1", "run-attempts", "other-attempt");
    end_review(director);
}

TEST(the_choice_of_modes_in_a_program_of_one_game_is_whole)
{
    const ph_game *marks = playhouse_program.games[2];
    ph_director *director = ph_director_create(
        &(ph_director_desc){playhouse_program.games, playhouse_program.assets, .stepped = true});
    ph_error error;
    assert_true(ph_director_play(director, &(ph_play_desc){marks, .offers_modes = true}, &error));
    visit(director, "press mode.bridge", "start-modes", "mode.night");
    end_review(director);
}

TEST(messages_are_whole_in_english) { review_messages(PH_ENGLISH); }
TEST(messages_are_whole_in_chinese) { review_messages(PH_CHINESE); }

static void review_tabs(ph_director *director, const char *game)
{
    char tab[PH_NAME_SIZE], name[PH_NAME_SIZE];
    for (int i = 0; has_button(director, ph_format(tab, sizeof tab, "tab.%d", i)); i++) {
        play(director, "press %s", tab);
        visit(director, "wait 1", ph_format(name, sizeof name, "workshop-%s-%d", game, i), "save");
    }
}

static void review_workshop(ph_language language)
{
    put_modes();
    ph_director *director = open_menu();
    review_only_in(director, &language);
    play(director, "press workshop\nwait 1");
    review_tabs(director, "ufo");
    visit(director, "press tab.0\npress list", "workshop-list", "save");
    visit(director, "press list\npress disc.color\npress remove", "workshop-fault", "fault");
    visit(director, "press open", "workshop-unsaved", "dialog.cancel");
    visit(director, "press dialog.discard", "workshop-open", "dialog.cancel");
    play(director, "press mode.river.big-family\nwait 1");
    review_tabs(director, "river");
    visit(director, "press save\nwait 20\npress save", "workshop-replace", "dialog.cancel");
    play(director, "press dialog.cancel\npress open\npress mode.marks.bridge\nwait 1");
    review_tabs(director, "marks");
    end_review(director);
}

TEST(the_workshop_is_whole_in_english) { review_workshop(PH_ENGLISH); }
TEST(the_workshop_is_whole_in_chinese) { review_workshop(PH_CHINESE); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_is_whole_from_start_to_result),
        cmocka_unit_test(a_puzzle_with_no_score_shows_its_moves),
        folder_test(the_screens_before_any_run_are_whole),
        folder_test(the_screens_after_many_runs_are_whole),
        folder_test(the_screens_of_a_run_are_whole),
        folder_test(challenges_are_whole),
        folder_test(messages_are_whole_in_english),
        folder_test(messages_are_whole_in_chinese),
        folder_test(storage_warnings_are_whole_in_english),
        folder_test(storage_warnings_are_whole_in_chinese),
        folder_test(a_replay_that_differs_is_whole),
        folder_test(the_choice_between_saved_attempts_is_whole),
        cmocka_unit_test(the_choice_of_modes_in_a_program_of_one_game_is_whole),
        folder_test(the_workshop_is_whole_in_english),
        folder_test(the_workshop_is_whole_in_chinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) || review_complaints() > 0;
}
