/* Replays and history. */
#define _GNU_SOURCE /* NOLINT: for nftw */
#include "workloads.h"

#include "program.h"
#include "shell/director/director.h"
#include "shell/save/restore.h"
#include "stats/stats.h"

#include <playhouse/display.h>
#include <playhouse/history.h>
#include <playhouse/links.h>
#include <playhouse/script.h>
#include <playhouse/storage.h>

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct scratch {
    char folder[PH_PATH_SIZE], replay[PH_PATH_SIZE];
    ph_director *director;
} scratch;

static bool open_scratch(scratch *s)
{
    bool made =
        mkdtemp(ph_format(s->folder, sizeof s->folder, "%s/playhouse-bench-XXXXXX", P_tmpdir));
    ph_format(s->replay, sizeof s->replay, "%s/run.replay", s->folder);
    return made;
}

static int remove_entry(const char *path, const struct stat *found, int type, struct FTW *place)
{
    (void)found;
    (void)type;
    (void)place;
    return remove(path);
}

static int close_scratch(scratch *s, int status)
{
    ph_director_destroy(s->director);
    nftw(s->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return status;
}

static ph_director *open_director(ph_director_desc desc)
{
    desc.games = playhouse_program.games;
    desc.assets = playhouse_program.assets;
    desc.settings.quality = PH_QUALITY_LOW;
    return ph_director_create(&desc);
}

/* ---- Replays ---- */

/* Clicks one of the things in the state line, which must be in `state`. */
static void click_a_thing(bench *run, ph_director *director, ph_buffer *state)
{
    const char *at = strstr(state->chars, "\"things\"");
    ph_vec2 chosen = {0};
    int seen = 0;
    for (ph_vec2 point; bench_next_point(&at, &point);)
        chosen = bench_draw(run, 0, ++seen) < 1 ? point : chosen;
    long x = (long)chosen.x;
    long y = (long)chosen.y;
    char line[64];
    if (x > 0 && x < 1280 && y > 100 && y < 720)
        ph_script_run(director, ph_format(line, sizeof line, "click %ld %ld", x, y), state, NULL);
}

/* Plays until the time is up or the game is over for good, and returns the seconds played. */
static double record(bench *run, const scratch *s, const ph_play_desc *game)
{
    const double pace = 0.25;
    ph_director *director = open_director(
        (ph_director_desc){.record = s->replay, .seeded = true, .seed = 1, .stepped = true});
    ph_director_play(director, game, NULL);
    ph_buffer state = {0};
    ph_script_run(director, "press start", &state, NULL);
    int steps = 0;
    for (; steps * pace < run->n; steps++) {
        ph_phase phase = ph_game_phase(ph_director_scene(director));
        if (phase >= PH_WON && !game->game->restart)
            break;
        if (phase >= PH_ROUND_OVER)
            ph_script_run(director, phase == PH_ROUND_OVER ? "press next" : "press restart", &state,
                          NULL);
        ph_buffer_clear(&state);
        ph_script_run(director, "wait 0.25\nstate", &state, NULL);
        click_a_thing(run, director, &state);
    }
    ph_buffer_free(&state);
    ph_director_destroy(director);
    return steps * pace;
}

static int verify(void *state)
{
    scratch *s = state;
    return ph_verify_replay(s->director, s->replay, NULL, NULL) == PH_EXIT_DONE;
}

int bench_replay(bench *run)
{
    scratch s = {.director = open_director((ph_director_desc){.stepped = true})};
    if (!open_scratch(&s))
        return close_scratch(&s, 1);
    double played =
        record(run, &s, &(ph_play_desc){ph_find_game(playhouse_program.games, "ufo"), "campaign"});
    double samples[15];
    double quickest = INFINITY;
    for (int i = 0; i < PH_COUNT(samples); i++) {
        double began = bench_seconds();
        if (!verify(&s))
            return close_scratch(&s, 1);
        samples[i] = bench_seconds() - began;
        quickest = fmin(quickest, samples[i]);
    }
    bench_field(run, "seconds_played", played);
    bench_field(run, "times_faster", round(played / quickest));
    bench_report(run, "ms", samples, PH_COUNT(samples));
    return close_scratch(&s, 0);
}

int bench_link(bench *run)
{
    scratch s = {.director = open_director((ph_director_desc){.stepped = true})};
    if (!open_scratch(&s))
        return close_scratch(&s, 1);
    double played =
        record(run, &s, &(ph_play_desc){ph_find_game(playhouse_program.games, "ufo"), "campaign"});
    /* The viewer's address is the link of its run. */
    if (!ph_director_replay(s.director, s.replay, NULL) || !ph_director_address(s.director))
        return close_scratch(&s, 1);
    const char *link = ph_director_address(s.director);
    double samples[15];
    for (int i = 0; i < PH_COUNT(samples); i++) {
        ph_submissions opened = {0};
        double began = bench_seconds();
        bool verified = ph_add_submissions(&opened, s.director, link) && opened.items[0].game;
        samples[i] = bench_seconds() - began;
        ph_submissions_free(&opened);
        if (!verified)
            return close_scratch(&s, 1);
    }
    bench_field(run, "seconds_played", played);
    bench_field(run, "characters", (double)strlen(link));
    bench_report(run, "ms", samples, PH_COUNT(samples));
    return close_scratch(&s, 0);
}

/* One frame as the window's loop makes it. Returns how long it took. */
static double timed_frame(ph_director *director, ph_display *display, double *now, const char *key)
{
    double began = bench_seconds();
    ph_input input = {PH_KEY, *now};
    if (key && ph_key_name(key, input.text))
        ph_director_input(director, &input);
    ph_director_advance(director, *now += 1.0 / 60);
    ph_display_show(display);
    return bench_seconds() - began;
}

static ph_display *open_display(ph_director *director)
{
    ph_error error;
    ph_display *display =
        ph_display_open(director, &(ph_display_desc){.offscreen = true, .unsynced = true}, &error);
    if (!display)
        ph_warn("playhouse-bench: %s", error.message);
    return display;
}

/* The longest frame of a jump to the end, and of one back from there, which begins the run anew. */
static double longest_seeking_frame(ph_director *director, ph_display *display, double *now)
{
    enum { FRAMES = 90 };
    const char *const keys[] = {"space", "end", "left", "home"};
    double longest = 0;
    for (int frame = 0; frame < FRAMES * PH_COUNT(keys); frame++) {
        double took =
            timed_frame(director, display, now, frame % FRAMES ? NULL : keys[frame / FRAMES]);
        longest = frame < FRAMES ? 0 : fmax(longest, took);
    }
    return longest;
}

int bench_seek(bench *run)
{
    scratch s = {.director = open_director((ph_director_desc){0})};
    ph_display *display = open_scratch(&s) ? open_display(s.director) : NULL;
    if (!display)
        return close_scratch(&s, 1);
    double longest = 0;
    double now = 0;
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        char name[64];
        bench_field(run, ph_format(name, sizeof name, "%s_seconds", (*game)->id),
                    record(run, &s, &(ph_play_desc){*game}));
        double took = ph_director_replay(s.director, s.replay, NULL)
                          ? longest_seeking_frame(s.director, display, &now)
                          : INFINITY;
        bench_field(run, ph_format(name, sizeof name, "%s_ms", (*game)->id), took * 1000);
        longest = fmax(longest, took);
        ph_director_pop(s.director);
    }
    bench_report(run, "ms", &longest, 1);
    ph_display_close(display);
    return close_scratch(&s, 0);
}

/* ---- History ---- */

/* Writes the files as docs/formats.md gives them; playing so many runs would take all day. */
static bool store_runs(bench *run, const char *folder)
{
    enum { RUNS_A_FILE = 500 };
    ph_buffer text = {0};
    bool written = true;
    for (int i = 0; i < run->n && written; i++) {
        if (i % RUNS_A_FILE == 0) {
            ph_buffer_clear(&text);
            ph_buffer_print(&text, "playhouse-history 1\n");
        }
        const ph_game *game = playhouse_program.games[0]; /* the most for one screen to add up */
        int hits = (int)bench_draw(run, 10, 100);
        int start = text.length;
        ph_buffer_print(&text,
                        "%d\t%d\t%d\t0\t0\t%d\t%d\t%d\t3\t100\t%d\t%d\t%s\t%s\treplays/"
                        "20270101-120000-%s-%08x.replay\t",
                        1700000000 + i * 900, i, hits > 50, hits * 2000, hits * 30, hits / 30, hits,
                        900 - 5 * hits, game->id, game->modes[i % 4], game->id, run->random);
        ph_buffer_print(
            &text, "%08x\n",
            (unsigned)ph_hash(PH_HASH_START, text.chars + start, (size_t)(text.length - start)));
        char path[PH_PATH_SIZE];
        if (i + 1 == run->n || (i + 1) % RUNS_A_FILE == 0)
            written = ph_file_write(
                ph_format(path, sizeof path, "%s/history/%06d.log", folder, i / RUNS_A_FILE + 1),
                text.chars, (size_t)text.length, NULL);
    }
    ph_buffer_free(&text);
    return written;
}

int bench_history(bench *run)
{
    scratch s = {0};
    if (!open_scratch(&s) || !store_runs(run, s.folder))
        return close_scratch(&s, 1);
    double samples[7];
    double start_up = INFINITY;
    int count = 0;
    for (int i = 0; i < PH_COUNT(samples); i++) {
        double began = bench_seconds();
        ph_director *director = open_director((ph_director_desc){.data_dir = s.folder});
        ph_director_push(director, playhouse_program.menu, NULL);
        ph_director_compose(director);
        start_up = fmin(start_up, bench_seconds() - began);
        began = bench_seconds();
        ph_director_push(director, &stats_controller, NULL);
        ph_director_compose(director);
        samples[i] = bench_seconds() - began;
        ph_history(director, &count);
        ph_director_destroy(director);
    }
    bench_field(run, "checksum", count);
    bench_field(run, "start_up_ms", start_up * 1000);
    bench_report(run, "ms", samples, PH_COUNT(samples));
    return close_scratch(&s, 0);
}

/* Returns how many runs came in, or -1. */
static int restore_file(ph_director *director, const char *path)
{
    ph_backup backup = {0};
    ph_restore restore = {&backup, &director->history, &director->saved_settings, &director->host,
                          director->desc.games};
    bool going = ph_backup_read(&backup, director->desc.games, path, NULL) == PH_FILE_VALID;
    while (going && !ph_restore_is_done(&restore))
        going = ph_restore_step(&restore, 1, NULL);
    ph_backup_free(&backup);
    return going ? restore.added[PH_DATA_HISTORY] : -1;
}

int bench_backup(bench *run)
{
    scratch s = {0};
    if (!open_scratch(&s) || !store_runs(run, s.folder))
        return close_scratch(&s, 1);
    s.director = open_director((ph_director_desc){.data_dir = s.folder});
    double began = bench_seconds();
    ph_buffer text = {0};
    ph_backup_print(&s.director->save, playhouse_program.games, PH_BACKUP_MAX_BYTES, &text, NULL);
    ph_file_write(s.replay, text.chars, (size_t)text.length, NULL);
    bench_field(run, "making_ms", (bench_seconds() - began) * 1000);
    bench_field(run, "megabytes", text.length / 1e6);
    ph_buffer_free(&text);
    ph_director_destroy(s.director);

    char other[PH_PATH_SIZE];
    s.director = open_director(
        (ph_director_desc){.data_dir = ph_format(other, sizeof other, "%s/other", s.folder)});
    began = bench_seconds();
    int added = restore_file(s.director, s.replay);
    double took = bench_seconds() - began;
    int added_again = restore_file(s.director, s.replay);
    bench_field(run, "again_ms", (bench_seconds() - began - took) * 1000);
    bench_report(run, "ms", &took, 1);
    return close_scratch(&s, added != run->n || added_again != 0);
}
