/* Reads the text of a replay into a journal. */
#include "shell/run/lines.h"
#include "shell/run/replay.h"

#include <playhouse/program.h>

#include <limits.h>

enum { MAX_TICKS = PH_REPLAY_MAX_HOURS * 3600 * PH_TICK_RATE };

typedef struct reader {
    const char *file;
    ph_lines lines;
    const char *line; /* what is left of the present one; NULL at the end */
    uint64_t sum;     /* of the lines before it */
    uint64_t sum_after;
    int samples;
    ph_replay *replay;
    ph_file_status status;
    ph_error *error;
} reader;

static void next_line(reader *r)
{
    r->sum = r->sum_after;
    r->line = ph_next_line(&r->lines);
    if (r->line)
        r->sum_after = ph_hash(ph_hash(r->sum, r->line, r->lines.length), "\n", 1);
}

static bool fail(reader *r, ph_file_status status, const char *cause)
{
    r->status = status;
    ph_fail(r->error, "%s:%d: %s", r->file, r->lines.number, cause);
    return false;
}

static bool expected(reader *r, const char *what)
{
    char cause[128];
    bool last = !r->line || r->lines.rest == r->lines.end;
    return fail(r, PH_FILE_DAMAGED,
                ph_format(cause, sizeof cause, "the replay has been %s: expected %s",
                          last ? "cut short" : "altered", what));
}

static bool past_limit(reader *r, int limit, const char *what)
{
    char cause[128];
    return fail(r, PH_FILE_REFUSED,
                ph_format(cause, sizeof cause, "a replay may hold at most %d %s", limit, what));
}

static bool read_header(reader *r, const ph_game *const *games, const ph_game **game)
{
    char cause[256];
    next_line(r);
    int version = ph_version_in(r->line, PH_REPLAY_FORMAT);
    r->replay->version = version;
    if (version == 0) {
        r->status = PH_FILE_REFUSED;
        ph_fail(r->error, "%s: not a replay, which is UTF-8 text that begins \"%s %d\"", r->file,
                PH_REPLAY_FORMAT, PH_REPLAY_VERSION);
        return false;
    }
    if (version > PH_REPLAY_VERSION)
        return fail(
            r, PH_FILE_NEWER,
            ph_format(
                cause, sizeof cause,
                "a replay of format version %d is from a newer program; this one reads version %d",
                version, PH_REPLAY_VERSION));
    next_line(r);
    if (!r->line || !ph_read_word(&r->line, "game") || r->lines.rest == r->lines.end)
        return expected(r, "\"game NAME\"");
    *game = ph_find_game(games, r->line);
    if (!*game)
        return fail(r, PH_FILE_REFUSED, "the replay is of a game that this program does not have");
    next_line(r);
    if (!r->line || !ph_read_word(&r->line, "seed") ||
        !ph_read_unsigned(&r->line, 10, &r->replay->journal.seed) || *r->line)
        return expected(r, "\"seed N\"");
    next_line(r);
    r->replay->journal.format1_timing = ph_same(r->line, "timing 1");
    if (r->replay->journal.format1_timing)
        next_line(r);
    if (!r->line || !ph_read_word(&r->line, "start"))
        return true;
    if (!ph_read_int(&r->line, 1, MAX_TICKS, &r->replay->start) || *r->line)
        return expected(r, "\"start TICK\"");
    next_line(r);
    return true;
}

static bool read_revision(reader *r, const ph_game *game)
{
    ph_journal *journal = &r->replay->journal;
    int count = journal->revision_count;
    if (count == PH_REPLAY_MAX_REVISIONS)
        return past_limit(r, PH_REPLAY_MAX_REVISIONS, "sets of rules");
    int call = 0;
    if (!game->schema ||
        !ph_read_int(&r->line, count ? journal->revisions[count - 1].call + 1 : 0,
                     count ? INT_MAX - 1 : 0, &call) ||
        *r->line)
        return expected(r, "\"rules N\", from 0 upwards");

    /* Each line keeps its number, so that an error names the replay's own line. */
    ph_buffer text = {0};
    ph_buffer_clear(&text);
    int numbered = 1;
    for (next_line(r); r->line && ph_read_word(&r->line, "|"); next_line(r)) {
        for (; numbered < r->lines.number; numbered++)
            ph_buffer_add(&text, "\n", 1);
        ph_buffer_add(&text, r->line, strlen(r->line));
    }
    ph_buffer errors = {0};
    ph_rules *rules = r->line ? ph_rules_parse((const ph_schema *[]){game->schema, NULL}, r->file,
                                               text.chars, (size_t)text.length, &errors)
                              : NULL;
    if (rules) {
        ph_journal_revise(journal, call, rules);
    } else if (r->line) {
        r->status = PH_FILE_DAMAGED;
        ph_fail(r->error, "%.*s", (int)strcspn(errors.chars, "\n"), errors.chars);
    } else {
        expected(r, "the rest of the rules");
    }
    ph_buffer_free(&text);
    ph_buffer_free(&errors);
    return rules != NULL;
}

/* One line of a track. `sample` is the latest so far. */
static bool read_samples(reader *r, ph_track *track, int width, ph_sample *sample)
{
    if (!ph_read_int(&r->line, sample->tick + 1, MAX_TICKS, &sample->tick))
        return expected(r, "a tick, later than the one before");
    for (;; sample->tick++) {
        for (int *value = sample->values, step = 0; value < sample->values + width;
             *value++ += step)
            if (!ph_read_int(&r->line, -PH_REPLAY_MAX_VALUE - *value, PH_REPLAY_MAX_VALUE - *value,
                             &step))
                return expected(r, "a whole number");
        if (++r->samples > PH_REPLAY_MAX_SAMPLES)
            return past_limit(r, PH_REPLAY_MAX_SAMPLES, "samples in its tracks");
        ph_track_add(track, *sample);
        if (!*r->line)
            return true;
    }
}

static bool read_track(reader *r)
{
    ph_journal *journal = &r->replay->journal;
    if (journal->track_count == PH_REPLAY_MAX_TRACKS)
        return past_limit(r, PH_REPLAY_MAX_TRACKS, "tracks");
    char name[PH_TRACK_NAME_SIZE];
    int width = 0;
    if (!ph_read_name(&r->line, name, sizeof name) ||
        !ph_read_int(&r->line, 1, PH_TRACK_VALUES, &width) || *r->line)
        return expected(r, "\"track NAME WIDTH\"");
    ph_track *track = ph_journal_track(journal, name);
    ph_sample sample = {-1};
    for (next_line(r); r->line && ph_read_word(&r->line, "@"); next_line(r))
        if (!read_samples(r, track, width, &sample))
            return false;
    return true;
}

static bool read_tick(reader *r, int *tick)
{
    if (!ph_read_int(&r->line, r->replay->journal.ticks, INT_MAX, tick))
        return expected(r, "a tick, no earlier than the one before");
    return *tick <= MAX_TICKS || past_limit(r, PH_REPLAY_MAX_HOURS, "hours");
}

static bool read_click(const char **line, ph_entry *entry, int earlier_entries)
{
    bool valid = true;
    for (int i = 0; i < 3; i++)
        valid &= ph_read_int(line, -INT_MAX, INT_MAX, &entry->aim.origin[i]);
    for (int i = 0; i < 3; i++)
        valid &= ph_read_int(line, -INT_MAX, INT_MAX, &entry->aim.direction[i]);
    return valid && ph_read_int(line, 0, entry->tick, &entry->seen.tick) &&
           ph_read_int(line, 0, earlier_entries, &entry->seen.entries) &&
           ph_read_int(line, 0, PH_BLEND_STEPS, &entry->seen.blend);
}

static bool read_move(const char **line, ph_entry *entry, char name[PH_NAME_SIZE])
{
    bool valid = ph_read_name(line, name, PH_NAME_SIZE);
    char number[32];
    for (int i = 0; valid && **line && i < PH_MOVE_VALUES; i++)
        valid = ph_read_name(line, number, sizeof number) &&
                ph_number_read(number, &entry->values[i], NULL);
    return valid;
}

/* Reads what follows the hash. Returns what was expected, or NULL if all is well. */
static const char *read_details(reader *r, ph_entry *entry, char name[PH_NAME_SIZE])
{
    if (entry->kind == PH_ENTRY_KEY || entry->kind == PH_ENTRY_COMMAND) {
        ph_format(name, PH_NAME_SIZE, "%s", r->line);
        return *name && ph_same(name, r->line) ? NULL : "a name";
    }
    if (entry->kind == PH_ENTRY_CLICK && !read_click(&r->line, entry, r->replay->journal.count))
        return "a ray, and the frame that it was aimed at";
    if (entry->kind == PH_ENTRY_MOVE && !read_move(&r->line, entry, name))
        return "a name and numbers";
    return *r->line ? "the end of the line" : NULL;
}

static bool read_entry(reader *r)
{
    static const char *const words[] = {PH_ENTRY_WORDS};
    ph_journal *journal = &r->replay->journal;
    if (journal->count == PH_REPLAY_MAX_ENTRIES)
        return past_limit(r, PH_REPLAY_MAX_ENTRIES, "inputs and checks");
    ph_entry entry = {0};
    if (!read_tick(r, &entry.tick))
        return false;
    while (entry.kind < PH_COUNT(words) && !ph_read_word(&r->line, words[entry.kind]))
        entry.kind++;
    uint64_t hash = 0;
    if (entry.kind == PH_COUNT(words) || strcspn(r->line, " ") != 8 ||
        !ph_read_unsigned(&r->line, 16, &hash))
        return expected(r, "check, move, click, key, command or restart, and a hash");
    entry.hash = (uint32_t)hash;
    char name[PH_NAME_SIZE];
    const char *missing = read_details(r, &entry, name);
    /* A valid file never ends here, so this line may have lost its last digits. */
    if (missing || r->lines.rest == r->lines.end)
        return expected(r, missing ? missing : "\"end TICK HASH\"");
    ph_journal_add(journal, entry, ph_kind_has_name(entry.kind) ? name : NULL);
    journal->ticks = entry.tick;
    return true;
}

static bool read_ending(reader *r)
{
    ph_replay *replay = r->replay;
    int ticks = 0;
    if (!read_tick(r, &ticks))
        return false;
    if (strlen(r->line) != 16 || !ph_read_unsigned(&r->line, 16, &replay->hash))
        return expected(r, "the last state's hash");
    replay->journal.ticks = ticks;
    replay->ended = true;
    next_line(r);
    uint64_t sum = 0;
    if (!r->line || !ph_read_word(&r->line, "sum") || r->lines.length != strlen("sum ") + 16 ||
        !ph_read_unsigned(&r->line, 16, &sum) || *r->line)
        return expected(r, "\"sum HASH\"");
    if (sum != r->sum)
        return fail(r, PH_FILE_DAMAGED,
                    "the replay has been altered: its lines do not add up to its sum");
    next_line(r);
    return !r->line ||
           fail(r, PH_FILE_DAMAGED, "the replay has been altered: there is text after its sum");
}

static bool read_all(reader *r, const ph_game *const *games)
{
    const ph_game *game = NULL;
    if (!read_header(r, games, &game))
        return false;
    while (r->line && ph_read_word(&r->line, "rules"))
        if (!read_revision(r, game))
            return false;
    if (game->modes && r->replay->journal.revision_count == 0)
        return expected(r, "\"rules 0\"");
    r->replay->journal.game = game;
    while (r->line && ph_read_word(&r->line, "track"))
        if (!read_track(r))
            return false;
    for (; r->line; next_line(r)) {
        if (ph_read_word(&r->line, "end"))
            return read_ending(r);
        if (!read_entry(r))
            return false;
    }
    return expected(r, "\"end TICK HASH\"");
}

ph_file_status ph_replay_parse(ph_replay *replay, const ph_game *const *games, const char *file,
                               ph_buffer *text, ph_error *error)
{
    *replay = (ph_replay){0};
    reader r = {file, ph_lines_of(text), .sum_after = PH_HASH_START, .replay = replay,
                .error = error};
    read_all(&r, games);
    return r.status;
}
