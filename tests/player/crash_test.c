/* Failures and kills at every step of every write. The linker sends the program's calls on the disk
 * through the wrappers here; see tests/CMakeLists.txt. */
#include "support/wrap.h"
#include "visit.h"

#include <playhouse/program.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum mishap { NONE, FAILS_ONCE, DISK_FULL, READ_ONLY, KILLED } mishap;

enum { STRUCK = 3, SILENT_LOSS = 4 }; /* exit statuses */

static mishap planned;
static int steps_left; /* before it strikes */
static bool unflushed; /* something has been written that a power cut could still take */

static bool strikes(void)
{
    bool now = planned != NONE && (--steps_left == -1 || (steps_left < 0 && planned != FAILS_ONCE));
    if (now && planned == KILLED)
        _exit(STRUCK);
    if (now)
        errno = planned == READ_ONLY ? EROFS : planned == DISK_FULL ? ENOSPC : EIO;
    return now;
}

WRAP(int, ph_platform_open, (const char *path, int flags))
{
    return strikes() ? -1 : real_ph_platform_open(path, flags);
}
WRAP(int, mkdir, (const char *path, mode_t mode))
{
    return strikes() ? -1 : real_mkdir(path, mode);
}
WRAP(int, flock, (int file, int how)) { return strikes() ? -1 : real_flock(file, how); }
WRAP(int, close, (int file)) { return real_close(file) != 0 || strikes() ? -1 : 0; }

/* Takes only half of what it is given, so that a mishap can fall in the middle of a file. */
WRAP(ssize_t, write, (int file, const void *bytes, size_t size))
{
    unflushed = true;
    return strikes() ? -1 : real_write(file, bytes, size > 80 ? size / 2 + 20 : size);
}

/* A kill loses nothing that the system has been given, so the wait for the disk is left out. */
WRAP(int, fsync, (int file))
{
    (void)file;
    unflushed = false;
    return strikes() ? -1 : 0;
}

WRAP(int, rename, (const char *from, const char *to))
{
    if (unflushed)
        abort();
    return strikes() ? -1 : real_rename(from, to);
}

static void store_old_data(void)
{
    remove_tree(data_folder());
    ph_director *director = visit(&toy_puzzle, 1);
    set_volume(director, 0.25F);
    play(director, "press start\nkey w\npress restart\nclick 5 200");
    ph_director_destroy(director);
}

/* Writes each kind of file, and ends with whether the mishap came at all. */
static void store_new_data(mishap what, int step)
{
    assert_non_null(freopen("/dev/null", "w", stderr));
    ph_director *director = visit(&toy_puzzle, 1);
    planned = what;
    steps_left = step;
    set_volume(director, 0.75F);
    play(director, "press start\nkey n\nclick 5 200\nkey l");
    bool playable = strstr(state_of(director), "\"lost\"");
    bool told = strstr(notices_of(director), "Cannot save");
    bool struck = steps_left < 0;
    planned = NONE;
    ph_director *witness = visit(&toy_game, 1);
    bool saved = runs_in(witness) == 2 && ph_director_settings(witness)->volume == 0.75F &&
                 has_button(witness, "continue");
    _exit(!playable || !(saved || told) ? SILENT_LOSS : struck ? STRUCK : 0);
}

static void assert_replays_are_whole(ph_director *director, bool all_there)
{
    int count = 0;
    const ph_record *runs = ph_history(director, &count);
    for (int i = 0; i < count; i++) {
        char path[PH_PATH_SIZE];
        assert_true(ph_data_path(director, runs[i].replay, path));
        if (all_there || ph_file_exists(path))
            assert_int_equal(ph_verify_replay(director, path, NULL, NULL), PH_EXIT_DONE);
    }
}

static void assert_old_or_new(mishap what)
{
    ph_director *director = visit(&toy_puzzle, 1);
    assert_in_range(runs_in(director), 1, 2);
    assert_replays_are_whole(director, what == KILLED);
    assert_near(ph_director_settings(director)->volume, 0.5, 0.25);
    assert_in_range(number_in_state(director, "shots"), 1, 2);
    assert_string_equal(notices_of(director), "");
    ph_director_destroy(director);
}

TEST(a_mishap_at_any_step_leaves_the_old_data_or_the_new)
{
    for (mishap what = FAILS_ONCE; what <= KILLED; what++) {
        int step = 0;
        for (int status = STRUCK; status == STRUCK; step++) {
            store_old_data();
            fflush(NULL);
            if (fork() == 0)
                store_new_data(what, step);
            wait(&status);
            assert_true(WIFEXITED(status));
            status = WEXITSTATUS(status);
            assert_true(status == 0 || status == STRUCK);
            assert_old_or_new(what);
        }
        assert_true(step > 50);
    }
}

/* Finishes run after run, and sends the seed of each once its result has been shown. */
static void finish_runs(int pipe_end, uint64_t first_seed)
{
    ph_director *director = visit(&toy_game, 0);
    for (uint64_t seed = first_seed;; seed++) {
        ph_director_play(director,
                         &(ph_play_desc){&toy_game, .seeded = true, .seed = seed, .replace = true},
                         NULL);
        play(director, "press start\nkey w");
        if (real_write(pipe_end, &seed, sizeof seed) < 0)
            _exit(1);
    }
}

static int by_value(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Returns how many kills came in the middle of a save. */
static int kill_often(ph_random *random, int kills)
{
    uint64_t *finished = NULL;
    int count = 0;
    int capacity = 0;
    for (int kill_number = 0; kill_number < kills; kill_number++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0)
            finish_runs(ends[1], (uint64_t)kill_number << 32U);
        close(ends[1]);
        uint64_t seed = 0;
        for (int got = 0; read(ends[0], &seed, sizeof seed) == sizeof seed; got++) {
            PH_RESERVE(finished, capacity, count + 1);
            finished[count++] = seed;
            if (got == 0) {
                usleep((useconds_t)ph_random_int(random, 0, 1500));
                kill(child, SIGKILL);
            }
        }
        close(ends[0]);
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    }

    ph_director *director = visit(&toy_game, 1);
    int stored = 0;
    const ph_record *runs = ph_history(director, &stored);
    int found = 0;
    for (int i = 0; i < stored && finished; i++) {
        assert_true(i == 0 || runs[i].seed > runs[i - 1].seed);
        found +=
            bsearch(&runs[i].seed, finished, (size_t)count, sizeof *finished, by_value) != NULL;
    }
    assert_int_equal(found, count);
    assert_replays_are_whole(director, true);
    assert_string_equal(notices_of(director), "");
    ph_director_destroy(director);
    free(finished);

    ph_listing drafts = ph_list_folder(in_folder("data/history"), ".part");
    int interrupted = drafts.count + stored - count;
    ph_listing_free(&drafts);
    return interrupted;
}

TEST(a_thousand_kills_lose_no_finished_run)
{
    ph_random random = ph_random_seeded(1);
    int interrupted = 0;
    for (int batch = 0; batch < 10; batch++) {
        interrupted += kill_often(&random, 100);
        remove_tree(data_folder());
    }
    print_message("%d of the kills came while the history was being saved\n", interrupted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_mishap_at_any_step_leaves_the_old_data_or_the_new),
        folder_test(a_thousand_kills_lose_no_finished_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
