/* Backups: the merge, the files that are refused, and the screen. */
#include "visit.h"

#include "shell/director/director.h"
#include "shell/save/progress.h"
#include "shell/save/restore.h"

#include <playhouse/exchange.h>

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static ph_director *open_folder(const char *name, const ph_game *game)
{
    return open_toy(game, (ph_director_desc){.settings.volume = 1,
                                             .data_dir = in_folder(name),
                                             .seeded = true,
                                             .seed = 5,
                                             .stepped = true});
}

static ph_buffer backup_of(const ph_director *director)
{
    ph_buffer text = {0};
    assert_int_equal(ph_backup_print(&director->save, toy_games, PH_BACKUP_MAX_BYTES, &text, NULL),
                     0);
    return text;
}

/* Frees the text. Returns how much came in, of all kinds. */
static int restore_text(ph_director *director, ph_buffer text)
{
    ph_backup backup = {text};
    assert_int_equal(ph_backup_parse(&backup, toy_games, "test", NULL), PH_FILE_VALID);
    ph_restore restore = {&backup, &director->history, &director->saved_settings, &director->host,
                          director->desc.games};
    while (!ph_restore_is_done(&restore))
        assert_true(ph_restore_step(&restore, 1, NULL));
    ph_backup_free(&backup);
    int added = 0;
    for (int kind = 0; kind < PH_DATA_KINDS; kind++)
        added += restore.added[kind];
    return added;
}

static int files_in(const char *folder)
{
    ph_listing listing = ph_list_folder(in_folder(folder), "");
    int count = listing.count;
    ph_listing_free(&listing);
    return count;
}

static const char *file_of(const ph_director *director, const char *name)
{
    static char path[PH_PATH_SIZE];
    assert_true(ph_data_path(director, name, path));
    return path;
}

/* ---- Two devices that play, and swap backups, in any order ---- */

enum { STEPS = 40 };

typedef struct device {
    ph_director *director;
    int scores[STEPS]; /* of the run that began at each step, or 0 if the device should lack it */
    bool modes[STEPS];
    int round;
} device;

static void save_run(device *on, int run, int score)
{
    char name[32];
    char text[32];
    ph_format(name, sizeof name, "replays/%d.replay", run);
    put_text(file_of(on->director, name), ph_format(text, sizeof text, "score %d", score));
    ph_history_row row = {{.when = 1000 + run / 3,
                           .game = "toy",
                           .mode = "",
                           .seconds = (float)score,
                           .result = {score, .round = run},
                           .replay = name},
                          .id = (uint64_t)run + 1,
                          .key = (uint64_t)score};
    ph_history_put(&on->director->history, &row, (uint64_t)on->scores[run]);
    on->scores[run] = score;
}

static void take_backup(device *to, const device *from)
{
    restore_text(to->director, backup_of(from->director));
    ph_buffer once = backup_of(to->director);
    assert_int_equal(restore_text(to->director, backup_of(from->director)), 0);
    ph_buffer twice = backup_of(to->director);
    assert_string_equal(once.chars, twice.chars);
    ph_buffer_free(&once);
    ph_buffer_free(&twice);
    for (int i = 0; i < STEPS; i++) {
        to->scores[i] = from->scores[i] > to->scores[i] ? from->scores[i] : to->scores[i];
        to->modes[i] |= from->modes[i];
    }
    to->round = from->round > to->round ? from->round : to->round;
}

static void assert_holds_all_once(const device *on)
{
    int count = 0;
    const ph_record *runs = ph_history(on->director, &count);
    int scores[STEPS] = {0};
    for (int i = 0; i < count; i++) {
        char text[32];
        const ph_result *result = &runs[i].result;
        assert_int_equal(scores[result->round], 0);
        scores[result->round] = result->score;
        assert_true(i == 0 || runs[i - 1].when <= runs[i].when);
        assert_string_equal(text_of(file_of(on->director, runs[i].replay)),
                            ph_format(text, sizeof text, "score %d", result->score));
    }
    assert_memory_equal(scores, on->scores, sizeof scores);
    assert_int_equal(ph_progress_load(&on->director->save, &toy_game, "mode"), on->round);

    bool modes[STEPS] = {0};
    ph_listing files = ph_list_folder(file_of(on->director, "modes"), ".ini");
    for (int i = 0; i < files.count; i++) {
        char name[PH_PATH_SIZE];
        ph_format(name, sizeof name, "modes/%s", files.names[i]);
        long step = strtol(text_of(file_of(on->director, name)), NULL, 10);
        assert_false(modes[step]);
        modes[step] = true;
    }
    ph_listing_free(&files);
    assert_memory_equal(modes, on->modes, sizeof modes);
}

static void act(device *on, const device *other, int step, uint64_t dice)
{
    char name[32];
    char text[32];
    int any = (int)(dice / 8 % STEPS);
    ph_format(name, sizeof name, "modes/%d.ini", any % 2);
    if (dice % 8 < 2) {
        take_backup(on, other);
    } else if (dice % 8 == 2 && !ph_file_exists(file_of(on->director, name))) {
        put_text(file_of(on->director, name),
                 ph_format(text, sizeof text, "%d 100%% 幽 \r\n", step));
        on->modes[step] = true;
    } else if (dice % 8 == 3) {
        ph_progress_save(&on->director->save, &toy_game, "mode", any + 1);
        on->round = any + 1 > on->round ? any + 1 : on->round;
    } else {
        int old = any % (step + 1);
        save_run(on, on->scores[old] ? old : step, step + 1);
    }
    assert_true(ph_save_flush(&on->director->save, NULL));
}

static void any_order_of_play_and_backups_loses_and_doubles_nothing(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        device devices[2] = {{open_folder("a", &toy_game)}, {open_folder("b", &toy_game)}};
        for (int step = 0; step < STEPS; step++) {
            uint64_t dice = ph_hash(seed * PH_HASH_START, &step, sizeof step) >> 24U;
            device *on = &devices[dice % 2];
            act(on, &devices[1 - dice % 2], step, dice / 2);
            assert_holds_all_once(on);
        }
        for (int i = 0; i < 2; i++) {
            remove_tree(devices[i].director->save.folder);
            ph_director_destroy(devices[i].director);
        }
    }
}

/* ---- Each kind of data ---- */

static void put_format1_runs(const char *path, int count)
{
    static const char line[] = "5\t3\t1\t0\t0\t9\t61\t3\t3\t30\t30\t150\ttoy\tm\t\t";
    ph_buffer text = {0};
    ph_buffer_print(&text, "playhouse-history 1\n");
    while (count-- > 0)
        ph_buffer_print(&text, "%s%08" PRIx32 "\n", line,
                        (uint32_t)ph_hash(PH_HASH_START, line, strlen(line)));
    put_text(in_folder(path), text.chars);
    ph_buffer_free(&text);
}

static void equal_runs_of_format_1_are_counted(void **state)
{
    (void)state;
    put_format1_runs("a/history/000001.log", 700);
    put_format1_runs("b/history/000001.log", 2);
    ph_director *a = open_folder("a", &toy_game);
    ph_director *b = open_folder("b", &toy_game);
    assert_int_equal(restore_text(b, backup_of(a)), 698);
    assert_int_equal(restore_text(b, backup_of(a)), 0);
    assert_int_equal(restore_text(a, backup_of(b)), 0);
    assert_int_equal(runs_in(b), 700);
    assert_int_equal(files_in("b/history"), 3);
    ph_director_destroy(a);
    ph_director_destroy(b);
}

/* Plays on at the folder's puzzle, and returns a backup made afterwards. */
static ph_buffer after_playing(const char *folder, const char *script)
{
    ph_director *director = open_folder(folder, &toy_puzzle);
    play(director, "press start\n%s\nkey escape", script);
    ph_buffer text = backup_of(director);
    ph_director_destroy(director);
    return text;
}

static int restore_into(const char *folder, const ph_buffer *text)
{
    ph_director *director = open_folder(folder, &toy_puzzle);
    director->desc.games = (const ph_game *[]){&toy_puzzle, NULL};
    int added = restore_text(director, ph_backup_copy(&(ph_backup_file){
                                           .bytes = text->chars, .size = (size_t)text->length}));
    ph_director_destroy(director);
    return added;
}

static void attempts_are_both_kept_unless_one_goes_on_from_the_other(void **state)
{
    (void)state;
    ph_buffer early = after_playing("a", "wait 1\nclick 640 600\nwait 1");
    assert_int_equal(restore_into("b", &early), 2); /* with its round */
    assert_int_equal(restore_into("c", &early), 2);
    ph_buffer late = after_playing("a", "wait 1\nclick 640 600");
    assert_int_equal(restore_into("a", &early), 0);
    assert_int_equal(restore_into("b", &late), 1);
    assert_int_equal(files_in("b/unfinished"), 1);

    ph_buffer other = after_playing("c", "wait 0.5\nclick 640 600");
    assert_int_equal(restore_into("b", &other), 1);
    assert_int_equal(restore_into("b", &other), 0);
    ph_director *director = open_folder("b", &toy_puzzle);
    assert_true(has_button(director, "other-attempt"));
    ph_director_destroy(director);

    ph_buffer won = after_playing("a", "key w\nwait 3");
    assert_int_equal(restore_into("a", &late), 0);
    ph_buffer *all[] = {&early, &late, &other, &won};
    for (int i = 0; i < PH_COUNT(all); i++)
        ph_buffer_free(all[i]);
}

static void the_oldest_replays_are_left_out_of_a_full_backup(void **state)
{
    (void)state;
    put_text(in_folder("a/replays/1.replay"), "old");
    put_text(in_folder("a/replays/2.replay"), "new");
    put_text(in_folder("a/modes/a:b.INI"), "");
    put_text(in_folder("a/own.ini"), "of the game");
    put_text(in_folder("a/modes/con.ini/not a mode"), "");
    ph_director *a = open_folder("a", &toy_game);
    ph_buffer text = backup_of(a);
    int limit = text.length - 1;
    ph_buffer_clear(&text);
    assert_int_equal(ph_backup_print(&a->save, toy_games, limit, &text, NULL), 1);
    assert_int_equal(restore_into("b", &text), 3);
    assert_string_equal(text_of(in_folder("b/own.ini")), "of the game");
    assert_string_equal(text_of(in_folder("b/replays/2.replay")), "new");
    assert_true(ph_file_exists(in_folder("b/modes/a_b.ini")));
    ph_buffer_free(&text);
    ph_director_destroy(a);
}

/* ---- Files that are refused ---- */

static ph_file_status status_of(const char *bytes, int size)
{
    ph_backup backup = {0};
    ph_error error = {0};
    ph_buffer_add(&backup.text, bytes, (size_t)size);
    ph_file_status status = ph_backup_parse(&backup, toy_games, "test", &error);
    assert_true((status == PH_FILE_VALID) == !error.message[0]);
    ph_backup_free(&backup);
    return status;
}

/* As whoever made the file on purpose would, this gives it the right sum. */
static ph_file_status status_with(const char *games, const char *name, const char *line)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, "playhouse-backup 1\ngames %s\nfile %s\n|%s\n", games, name, line);
    ph_buffer_print(&text, "sum %016" PRIx64,
                    ph_hash(PH_HASH_START, text.chars, (size_t)text.length));
    ph_file_status status = status_of(text.chars, text.length);
    ph_buffer_free(&text);
    return status;
}

static void a_path_that_leaves_its_folder_is_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"../a.ini",         "/tmp/a.ini",      "modes/../../a.ini",
                                        "modes/..%2fa.ini", "modes/..\\a.ini", "modes/c:a.ini",
                                        "modes/NUL.ini",    "modes/.ini",      "modes/a.sh",
                                        "modes/a%0ab.ini",  "modes/%ff.ini",   "lock",
                                        "exports/a.ini",    "settings.2.ini",  "modes/"};
    assert_int_equal(status_with("toy", "modes/a..b.ini", "x"), PH_FILE_VALID);
    assert_int_equal(status_with("other", "modes/a.ini", "x"), PH_FILE_REFUSED);
    for (int i = 0; i < PH_COUNT(names); i++)
        assert_int_equal(status_with("toy", names[i], "x"), PH_FILE_REFUSED);
    ph_buffer line = {0};
    ph_history_row_print(&(ph_history_row){{.game = "toy", .mode = "", .replay = "../a.replay"}},
                         &line);
    line.chars[line.length - 1] = '\0';
    assert_int_equal(status_with("toy", "history/000001.log", line.chars), PH_FILE_REFUSED);
    ph_buffer_free(&line);
}

static void every_cut_and_every_changed_byte_is_found(void **state)
{
    (void)state;
    ph_buffer text = after_playing("a", "key l\nwait 1");
    assert_int_equal(status_of(text.chars, text.length), PH_FILE_VALID);
    for (int at = 0; at < text.length; at++) {
        assert_int_not_equal(status_of(text.chars, at), PH_FILE_VALID);
        text.chars[at] ^= 1;
        assert_int_not_equal(status_of(text.chars, text.length), PH_FILE_VALID);
        text.chars[at] ^= 1;
    }
    ph_buffer_free(&text);
}

/* ---- The screen ---- */

static void drop(ph_director *director, const char *name)
{
    ph_director_input(director, &(ph_input){PH_FILE, director->now, .path = in_folder(name)});
    play(director, "wait 0.1");
}

static void a_dropped_backup_is_restored_only_if_the_player_agrees(void **state)
{
    (void)state;
    ph_director *a = open_folder("a", &toy_game);
    ph_director_settings(a)->crosshair = PH_CROSSHAIR_DOT;
    set_volume(a, 0.25F);
    play(a, "press backup\npress backup.save\npress close\npress start\nkey w\nwait 3");
    assert_int_equal(files_in("a/exports"), 1);
    ph_buffer text = backup_of(a);
    put_text(in_folder("renamed.txt"), text.chars);
    ph_buffer_free(&text);
    ph_director_destroy(a);

    ph_director *b = open_folder("b", &toy_game);
    set_volume(b, 0.5F);
    drop(b, "renamed.txt");
    play(b, "press close");
    assert_int_equal(runs_in(b), 0);
    drop(b, "renamed.txt");
    play(b, "press backup.restore\nwait 1\npress close");
    assert_phase(b, "ready");
    assert_int_equal(runs_in(b), 1);
    assert_near(ph_director_settings(b)->volume, 0.5F, 0);
    assert_int_equal(ph_director_settings(b)->crosshair, PH_CROSSHAIR_DOT);
    ph_director_destroy(b);
}

static void a_bad_backup_gets_its_message_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"playhouse-backup 1\ngames toy\nfile modes/a.ini\n|a\n", "cut short"},
        {"playhouse-backup 2\n", "newer version"},
        {"", "not a backup"},
        {"playhouse-backup 1\n", "too large"}};
    ph_director *director = open_folder("a", &toy_game);
    for (int i = 0; i < PH_COUNT(cases); i++) {
        put_text(in_folder("bad.backup"), cases[i][0]);
        if (i == PH_COUNT(cases) - 1)
            assert_int_equal(truncate(in_folder("bad.backup"), 2L * PH_BACKUP_MAX_BYTES), 0);
        drop(director, "bad.backup");
        assert_contains(director->alert.text.chars, cases[i][1]);
        play(director, "press alert.close");
    }
    assert_int_equal(files_in("a"), 0);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(any_order_of_play_and_backups_loses_and_doubles_nothing),
        folder_test(equal_runs_of_format_1_are_counted),
        folder_test(attempts_are_both_kept_unless_one_goes_on_from_the_other),
        folder_test(the_oldest_replays_are_left_out_of_a_full_backup),
        folder_test(a_path_that_leaves_its_folder_is_refused),
        folder_test(every_cut_and_every_changed_byte_is_found),
        folder_test(a_dropped_backup_is_restored_only_if_the_player_agrees),
        folder_test(a_bad_backup_gets_its_message_and_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
