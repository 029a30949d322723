/* Reads and writes unfinished/GAME.MODE.replay. */
#include "shell/save/unfinished.h"

#include "shell/run/migration.h"
#include "shell/run/modes.h"
#include "shell/run/playback.h"

#include <inttypes.h>

#define STEM "unfinished/%s.%s"

/* Takes the place of a won run. With no file there, an older damaged one would be read again. */
static const char finished_mark[] = "finished";

static uint64_t hash_of(const ph_buffer *text)
{
    return ph_hash(PH_HASH_START, text->chars, (size_t)text->length);
}

bool ph_marks_finished(const char *text)
{
    return text && strncmp(text, finished_mark, strlen(finished_mark)) == 0;
}

/* ---- Reading ---- */

bool ph_unfinished_exists(const ph_save *save, const char *game, const char *mode)
{
    char stem[PH_SAVE_NAME_SIZE];
    char path[PH_PATH_SIZE];
    const ph_write *waiting = ph_save_find(save, ph_format(stem, sizeof stem, STEM, game, mode));
    bool found = waiting && !ph_marks_finished(waiting->text.chars);
    for (int n = 1; !waiting && !found && ph_save_numbered(save, stem, n, "replay", path); n++) {
        ph_buffer text = {0};
        found = ph_buffer_read(&text, path, PH_REPLAY_MAX_BYTES, NULL) &&
                !ph_marks_finished(text.chars);
        ph_buffer_free(&text);
    }
    return found;
}

/* Of a damaged file, the moves before the damage are kept. */
static ph_file_status play_back(ph_host *host, const ph_game *game, const char *path,
                                ph_buffer *text, ph_match **match, ph_error *error)
{
    ph_replay replay;
    ph_file_status status =
        ph_replay_open(&replay, host, (const ph_game *[]){game, NULL}, path, text, error);
    if (status <= PH_FILE_DAMAGED && replay.journal.game) {
        ph_playback playback = {&replay, host};
        status = ph_playback_verify(&playback, path, status, error);
        ph_journal_move_tracks(&replay.journal, &playback.match->journal);
        *match = playback.match;
    }
    ph_journal_free(&replay.journal);
    return status;
}

static ph_match *load_files(ph_unfinished *unfinished, const ph_save *save, ph_host *host,
                            const ph_game *game, int index)
{
    ph_match *chosen = NULL;
    char path[PH_PATH_SIZE];
    char next[PH_PATH_SIZE];
    for (int n = 1; ph_save_numbered(save, unfinished->stem, n, "replay", path); n++) {
        ph_buffer text = {0};
        ph_error cause;
        ph_match *match = NULL;
        ph_file_status status = ph_buffer_read(&text, path, PH_REPLAY_MAX_BYTES, &cause)
                                    ? PH_FILE_VALID
                                    : PH_FILE_REFUSED;
        uint64_t hash = hash_of(&text);
        if (status == PH_FILE_VALID && !ph_marks_finished(text.chars))
            status = play_back(host, game, path, &text, &match, &cause);
        ph_buffer_free(&text);
        /* Play on a file that is not valid has gone on in the next one, if there is one. */
        bool is_last = !ph_save_numbered(save, unfinished->stem, n + 1, "replay", next);
        if (status != PH_FILE_VALID && is_last)
            save->on_bad_file(save->user, status, path, &cause);
        if (match && (status == PH_FILE_VALID || is_last) && unfinished->count++ <= index) {
            ph_match_destroy(chosen);
            chosen = match;
            unfinished->index = unfinished->count - 1;
            unfinished->text_hash = status == PH_FILE_VALID ? hash : 0;
        } else {
            ph_match_destroy(match);
        }
    }
    return chosen;
}

ph_match *ph_unfinished_load(ph_unfinished *unfinished, const ph_save *save, ph_host *host,
                             const ph_match_desc *puzzle, bool custom, int index)
{
    *unfinished = (ph_unfinished){0};
    if (!save->folder[0] || !puzzle->game->resumes)
        return NULL;
    /* A player's own rules are known by what they say, since their name could be anything. */
    char name[PH_NAME_SIZE];
    if (puzzle->rules && custom)
        ph_format(name, sizeof name, "%016" PRIx64, ph_rules_hash(puzzle->rules));
    else
        ph_format(name, sizeof name, "%s", puzzle->rules ? puzzle->rules->name : "game");
    ph_format(unfinished->stem, sizeof unfinished->stem, STEM, puzzle->game->id, name);
    /* Each day's puzzle is another one. */
    if (ph_is_daily(puzzle->game, puzzle->rules)) {
        size_t length = strlen(unfinished->stem);
        ph_format(unfinished->stem + length, sizeof unfinished->stem - length, "-%" PRIu64,
                  puzzle->seed);
    }

    const ph_write *waiting = ph_save_find(save, unfinished->stem);
    if (!waiting)
        return load_files(unfinished, save, host, puzzle->game, index);
    ph_match *match = NULL;
    ph_buffer text = {0};
    ph_buffer_add(&text, waiting->text.chars, (size_t)waiting->text.length);
    unfinished->text_hash = hash_of(&text);
    play_back(host, puzzle->game, unfinished->stem, &text, &match, NULL);
    ph_buffer_free(&text);
    return match;
}

/* ---- Writing. A write's number is the hash of the text that it may replace. ---- */

/* Finds the file with that text. If there is none, gives a free file and returns false. */
static bool find_file(const ph_save *save, const ph_write *write, char path[PH_PATH_SIZE])
{
    ph_buffer text = {0};
    bool found = false;
    int count = 0;
    while (!found && ph_save_numbered(save, write->name, count + 1, "replay", path)) {
        count++;
        ph_buffer_clear(&text);
        found = ph_buffer_read(&text, path, PH_REPLAY_MAX_BYTES, NULL) &&
                !ph_marks_finished(text.chars) && hash_of(&text) == write->number;
    }
    if (ph_marks_finished(text.chars))
        ph_save_numbered(save, write->name, count, "replay", path);
    ph_buffer_free(&text);
    return found;
}

static bool write_over_own_file(ph_save *save, const ph_write *write, ph_error *error)
{
    char path[PH_PATH_SIZE];
    return !find_file(save, write, path) ||
           ph_file_write(path, write->text.chars, (size_t)write->text.length, error);
}

static bool write_own_or_free_file(ph_save *save, const ph_write *write, ph_error *error)
{
    char path[PH_PATH_SIZE];
    find_file(save, write, path);
    return ph_file_write(path, write->text.chars, (size_t)write->text.length, error);
}

void ph_unfinished_save(ph_unfinished *unfinished, ph_save *save, const ph_match *match,
                        bool new_moves)
{
    const ph_write *waiting = ph_save_find(save, unfinished->stem);
    uint64_t on_disk = waiting ? waiting->number : unfinished->text_hash;
    bool needs_file = new_moves || !on_disk || (waiting && waiting->writer != write_over_own_file);
    ph_write *write = ph_save_queue(save, unfinished->stem,
                                    needs_file ? write_own_or_free_file : write_over_own_file);
    write->number = on_disk;
    ph_buffer_clear(&write->text);
    if (match->phase == PH_WON)
        ph_buffer_print(&write->text, "%s", finished_mark);
    else
        ph_replay_print(match, &write->text);
    unfinished->text_hash = hash_of(&write->text);
}
