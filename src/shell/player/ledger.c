/* Saving a run rewrites only the last file, and files are kept short so that this stays quick. */
#include "shell/player/ledger.h"

#include "shell/lines.h"
#include "shell/player/kept.h"
#include "shell/player/player.h"
#include "shell/stack.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum {
    VERSION = 1,
    RUNS_A_FILE = 500,
    FILES_A_FRAME = 4, /* a long history comes in by instalments, and holds up no frame */
    LARGEST_FILE = 256 * 1024 * 1024,
    CHECK_DIGITS = 8
};

static const char format_name[] = "playhouse-history";

/* ---- One run as a line ---- */

static int milliseconds(float seconds) { return (int)lroundf(ph_clamp(seconds * 1000, 0, 2e9F)); }

static void print_name(ph_buffer *line, const char *name)
{
    for (; *name; name++)
        ph_buffer_add(line, (unsigned char)*name < ' ' ? " " : name, 1);
    ph_buffer_add(line, "\t", 1);
}

static void print_record(const ph_record *record, ph_buffer *line)
{
    const ph_result *result = &record->result;
    ph_buffer_print(line, "%" PRId64 "\t%" PRIu64 "\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t",
                    record->when, record->seed, record->won, record->custom, result->helped,
                    milliseconds(record->seconds), result->score, result->stars, result->round,
                    result->shots, result->hits, milliseconds(result->reaction));
    print_name(line, record->game);
    print_name(line, record->mode);
    print_name(line, record->replay);
    ph_buffer_print(line, "%08" PRIx32,
                    (uint32_t)ph_hash(PH_HASH_START, line->chars, (size_t)line->length));
}

static bool is_whole(const char *line, size_t length)
{
    const char *digits = line + (length > CHECK_DIGITS ? length - CHECK_DIGITS : 0);
    uint64_t check = 0;
    return length > CHECK_DIGITS && ph_read_unsigned(&digits, 16, &check) &&
           check == (uint32_t)ph_hash(PH_HASH_START, line, length - CHECK_DIGITS);
}

/* Cuts the line up into the record's strings. */
static bool read_record(char *line, ph_record *record)
{
    enum { WON, CUSTOM, HELPED, LENGTH, SCORE, STARS, ROUND, SHOTS, HITS, REACTION, NUMBERS };
    const char *at = line;
    uint64_t when = 0;
    uint64_t seed = 0;
    int n[NUMBERS];
    bool sound = ph_read_unsigned(&at, 10, &when) && ph_read_unsigned(&at, 10, &seed);
    for (int i = 0; i < NUMBERS && sound; i++)
        sound = ph_read_int(&at, INT_MIN, INT_MAX, &n[i]);
    const char *names[3];
    for (int i = 0; i < PH_COUNT(names) && sound; i++) {
        char *end = strchr(at, '\t');
        sound = end != NULL;
        names[i] = at;
        if (end) {
            *end = '\0';
            at = end + 1;
        }
    }
    if (sound)
        *record = (ph_record){
            (int64_t)when,
            names[0],
            names[1],
            seed,
            n[WON],
            n[CUSTOM],
            (float)n[LENGTH] / 1000,
            {n[SCORE], n[STARS], n[ROUND], n[SHOTS], n[HITS], (float)n[REACTION] / 1000, n[HELPED]},
            names[2]};
    return sound;
}

/* ---- In memory ---- */

static uint64_t key_of(const char *game, const char *mode)
{
    return ph_hash(ph_hash(PH_HASH_START, game, strlen(game) + 1), mode, strlen(mode));
}

static ph_best *find_best(ph_ledger *ledger, uint64_t key)
{
    for (int i = 0; i < ledger->best_count; i++)
        if (ledger->bests[i].key == key)
            return &ledger->bests[i].best;
    return NULL;
}

void ph_best_include(ph_best *best, const ph_record *record)
{
    if (best->runs++ == 0 || record->result.score > best->score)
        best->score = record->result.score;
    if (record->result.stars > best->stars)
        best->stars = record->result.stars;
    if (record->won && (best->wins++ == 0 || record->seconds < best->seconds))
        best->seconds = record->seconds;
}

static bool remember(ph_ledger *ledger, char *line)
{
    PH_RESERVE(ledger->records, ledger->capacity, ledger->count + 1);
    ph_record *record = &ledger->records[ledger->count];
    if (!read_record(line, record))
        return false;
    ledger->count++;
    if (!ph_is_plain(record))
        return true;
    uint64_t key = key_of(record->game, record->mode);
    if (!find_best(ledger, key)) {
        PH_RESERVE(ledger->bests, ledger->best_capacity, ledger->best_count + 1);
        ledger->bests[ledger->best_count++] = (struct ph_mode_best){key};
    }
    ph_best_include(find_best(ledger, key), record);
    return true;
}

static void own_text(ph_ledger *ledger, char *text)
{
    PH_RESERVE(ledger->texts, ledger->text_capacity, ledger->text_count + 1);
    ledger->texts[ledger->text_count++] = text;
}

/* ---- Files ---- */

/* 0 for any other name, such as that of a copy which a file manager has made. */
static int number_of(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits == 6 && ph_same(name + digits, ".log") ? (int)strtol(name, NULL, 10) : 0;
}

static bool path_of(const ph_director *director, int number, char path[PH_PATH_SIZE])
{
    char name[32];
    return number > 0 &&
           ph_data_path(director, ph_format(name, sizeof name, "history/%06d.log", number), path);
}

static ph_listing list_files(const ph_director *director)
{
    char folder[PH_PATH_SIZE];
    return ph_data_path(director, "history", folder) ? ph_list_folder(folder, ".log")
                                                     : (ph_listing){0};
}

/* Hands each whole line of a file to `take`. They stay in `text`. */
static ph_condition read_file(const char *path, ph_buffer *text,
                              bool (*take)(void *user, char *line), void *user, ph_error *error)
{
    if (!ph_buffer_read(text, path, LARGEST_FILE, error))
        return PH_DAMAGED;
    ph_lines lines = ph_lines_of(text);
    char *line = ph_next_line(&lines);
    int version = ph_version_in(line, format_name);
    if (version > VERSION)
        return PH_NEWER;
    bool sound =
        version > 0 || ph_fail(error, "%s:1: expected \"%s %d\"", path, format_name, VERSION);
    for (line = version ? ph_next_line(&lines) : line; line; line = ph_next_line(&lines))
        if (!(is_whole(line, lines.length) && take(user, line)) && sound)
            sound = ph_fail(error, "%s:%d: the line does not match its check digits", path,
                            lines.number);
    return sound ? PH_SOUND : PH_DAMAGED;
}

static bool take_into_ledger(void *ledger, char *line) { return remember(ledger, line); }

static void read_files(ph_director *director, int most)
{
    ph_ledger *ledger = &director->player->ledger;
    ledger->read_at = director->now;
    for (; most > 0 && ledger->files_read < ledger->files.count; most--) {
        char path[PH_PATH_SIZE];
        if (!path_of(director, number_of(ledger->files.names[ledger->files_read++]), path))
            continue;
        ph_buffer text = {0};
        ph_error cause;
        ph_condition condition = read_file(path, &text, take_into_ledger, ledger, &cause);
        own_text(ledger, text.chars);
        if (condition != PH_SOUND)
            ph_complain_of_file(director, condition, path, &cause);
    }
}

void ph_ledger_open(ph_director *director)
{
    director->player->ledger.files = list_files(director);
    read_files(director, FILES_A_FRAME);
}

void ph_ledger_free(ph_ledger *ledger)
{
    for (int i = 0; i < ledger->text_count; i++)
        free(ledger->texts[i]);
    free(ledger->texts);
    free(ledger->records);
    free(ledger->bests);
    ph_listing_free(&ledger->files);
    ph_buffer_free(&ledger->unsaved);
}

void ph_ledger_add(ph_director *director, const ph_record *record)
{
    ph_ledger *ledger = &director->player->ledger;
    read_files(director, INT_MAX);
    ph_buffer line = {0};
    print_record(record, &line);
    if (director->desc.data_dir)
        ph_buffer_print(&ledger->unsaved, "%s\n", line.chars);
    own_text(ledger, line.chars);
    remember(ledger, line.chars);
}

typedef struct draft {
    ph_buffer lines;
    int runs;
} draft;

static bool take_into_draft(void *user, char *line)
{
    draft *d = user;
    ph_buffer_print(&d->lines, "%s\n", line);
    d->runs++;
    return read_record(line, &(ph_record){0});
}

/* The number of the file that takes the next runs, with what it holds already in `kept`. */
static int file_to_extend(const ph_director *director, draft *kept)
{
    int last = 0;
    ph_listing files = list_files(director);
    for (int i = 0; i < files.count; i++)
        last = number_of(files.names[i]) ? number_of(files.names[i]) : last;
    ph_listing_free(&files);

    char path[PH_PATH_SIZE];
    ph_buffer text = {0};
    bool has_room = path_of(director, last, path) &&
                    read_file(path, &text, take_into_draft, kept, NULL) == PH_SOUND &&
                    kept->runs < RUNS_A_FILE;
    ph_buffer_free(&text);
    if (has_room)
        return last;
    ph_buffer_clear(&kept->lines);
    /* A folder that could not be listed looks empty, and its first file must not be written over.
     */
    do
        last++;
    while (path_of(director, last, path) && ph_file_exists(path));
    return last;
}

bool ph_ledger_save(ph_director *director, ph_error *error)
{
    ph_ledger *ledger = &director->player->ledger;
    if (ledger->unsaved.length == 0)
        return true;
    int lock = ph_data_lock(director, error);
    if (lock < 0)
        return false;
    draft kept = {0};
    ph_buffer_clear(&kept.lines);
    char path[PH_PATH_SIZE];
    path_of(director, file_to_extend(director, &kept), path);
    ph_buffer text = {0};
    ph_buffer_print(&text, "%s %d\n%s%s", format_name, VERSION, kept.lines.chars,
                    ledger->unsaved.chars);
    bool written = ph_file_write(path, text.chars, (size_t)text.length, error);
    ph_data_unlock(lock);
    if (written)
        ph_buffer_clear(&ledger->unsaved);
    ph_buffer_free(&text);
    ph_buffer_free(&kept.lines);
    return written;
}

/* ---- What games and menus ask ---- */

const ph_record *ph_history(ph_director *director, int *count)
{
    read_files(director, INT_MAX);
    *count = director->player->ledger.count;
    return director->player->ledger.records;
}

ph_best ph_history_best(ph_director *director, const char *game, const char *mode)
{
    ph_ledger *ledger = &director->player->ledger;
    if (director->desc.stepped || director->now > ledger->read_at)
        read_files(director, director->desc.stepped ? INT_MAX : FILES_A_FRAME);
    const ph_best *best = find_best(ledger, key_of(game, mode));
    return best ? *best : (ph_best){0};
}
