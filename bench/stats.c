/* `stats`: from pressing Statistics to its first frame being composed, with N runs on the disk. */
#include "workloads.h"

#include "program.h"
#include "stats/stats.h"

#include <playhouse/history.h>
#include <playhouse/storage.h>

#include <inttypes.h>
#include <stdio.h>

enum { RUNS_A_FILE = 500, SAMPLES = 9 };

/* Made in the working directory, and removed again. */
static const char folder[] = "playhouse-bench-data";

static const char *file_of(int run, char path[PH_PATH_SIZE])
{
    return ph_format(path, PH_PATH_SIZE, "%s/history/%06d.log", folder, run / RUNS_A_FILE + 1);
}

/* All of one game, which is the most that the screen can have to add up. */
static void add_run(bench *run, int index, ph_buffer *file)
{
    static const char *const modes[] = {"campaign", "classic", "arcade", "practice"};
    int start = file->length;
    int hits = (int)bench_draw(run, 5, 40);
    int reaction = (int)bench_draw(run, 300, 900);
    ph_buffer_print(file, "%d\t%d\t%d\t%d\t0\t60000\t%d\t%d\t3\t40\t%d\t%d\t",
                    1700000000 + index * 90, index, hits > 20, index % 50 == 0, 3 * hits, hits / 10,
                    hits, reaction);
    ph_buffer_print(file, "ufo\t%s\treplays/%d.replay\t", modes[index % PH_COUNT(modes)], index);
    uint64_t check = ph_hash(PH_HASH_START, file->chars + start, (size_t)(file->length - start));
    ph_buffer_print(file, "%08" PRIx32 "\n", (uint32_t)check);
}

static bool write_history(bench *run, ph_error *error)
{
    char path[PH_PATH_SIZE];
    ph_buffer file = {0};
    bool written = true;
    for (int first = 0; first < run->n && written; first += RUNS_A_FILE) {
        ph_buffer_clear(&file);
        ph_buffer_print(&file, "playhouse-history 1\n");
        for (int i = first; i < first + RUNS_A_FILE && i < run->n; i++)
            add_run(run, i, &file);
        written = ph_file_write(file_of(first, path), file.chars, (size_t)file.length, error);
    }
    ph_buffer_free(&file);
    return written;
}

static void remove_history(int runs)
{
    char path[PH_PATH_SIZE];
    for (int first = 0; first < runs; first += RUNS_A_FILE)
        remove(file_of(first, path));
    remove(ph_format(path, sizeof path, "%s/history", folder));
    remove(folder);
}

/* Returns how many runs the screen had. */
static int open_screen(double *seconds)
{
    ph_director *director = ph_director_create(
        &(ph_director_desc){playhouse_program.games, playhouse_program.assets, .data_dir = folder});
    double start = bench_seconds();
    ph_director_push(director, &stats_controller, NULL);
    ph_director_compose(director);
    *seconds = bench_seconds() - start;
    int count = 0;
    ph_history(director, &count);
    ph_director_destroy(director);
    return count;
}

int bench_stats(bench *run)
{
    if (ph_file_exists(folder)) {
        ph_warn("playhouse-bench: %s is in the way", folder);
        return 2;
    }
    ph_error error;
    bool written = write_history(run, &error);
    double samples[SAMPLES];
    int count = 0;
    for (int i = 0; i < SAMPLES && written; i++)
        count = open_screen(&samples[i]);
    remove_history(run->n);
    if (!written) {
        ph_warn("playhouse-bench: %s", error.message);
        return 2;
    }
    bench_field(run, "runs", count);
    bench_report(run, "ms/opening", samples, SAMPLES);
    return 0;
}
