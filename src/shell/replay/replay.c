#include "shell/replay/replay.h"

#include "shell/lines.h"

#include <playhouse/program.h>
#include <playhouse/storage.h>

#include <inttypes.h>
#include <limits.h>

static const char format_name[] = "playhouse-replay";
static const char *const kind_names[] = {[PH_ENTRY_CHECK] = "check",
                                         [PH_ENTRY_CLICK] = "click",
                                         [PH_ENTRY_KEY] = "key",
                                         [PH_ENTRY_COMMAND] = "command",
                                         [PH_ENTRY_RESTART] = "restart"};

static uint64_t sum_with(uint64_t sum, const char *line, size_t length)
{
    return ph_hash(ph_hash(sum, line, length), "\n", 1);
}

/* ---- Writing ---- */

static void print_revision(const ph_revision *revision, ph_buffer *text)
{
    ph_buffer rules = {0};
    ph_rules_print(revision->rules, false, &rules);
    ph_buffer_print(text, "rules %d\n", revision->call);
    ph_lines lines = ph_lines_of(&rules);
    for (const char *line; (line = ph_next_line(&lines));)
        ph_buffer_print(text, "| %s\n", line);
    ph_buffer_free(&rules);
}

static void print_entry(const ph_journal *journal, const ph_entry *entry, ph_buffer *text)
{
    ph_buffer_print(text, "%d %s %08" PRIx32, entry->tick, kind_names[entry->kind], entry->hash);
    if (ph_kind_has_name(entry->kind))
        ph_buffer_print(text, " %s", ph_entry_name(journal, entry));
    if (entry->kind == PH_ENTRY_CLICK) {
        const int *from = entry->aim.origin;
        const int *along = entry->aim.direction;
        ph_buffer_print(text, " %d %d %d %d %d %d %d %d %d", from[0], from[1], from[2], along[0],
                        along[1], along[2], entry->seen.tick, entry->seen.entries,
                        entry->seen.blend);
    }
    ph_buffer_add(text, "\n", 1);
}

void ph_replay_print(const ph_match *match, ph_buffer *text)
{
    const ph_journal *journal = &match->journal;
    ph_buffer_clear(text);
    ph_buffer_print(text, "%s %d\ngame %s\nseed %" PRIu64 "\n", format_name, PH_REPLAY_VERSION,
                    match->game->id, journal->seed);
    for (int i = 0; i < journal->revision_count; i++)
        print_revision(&journal->revisions[i], text);
    for (int i = 0; i < journal->count; i++)
        print_entry(journal, &journal->entries[i], text);
    ph_buffer_print(text, "end %d %016" PRIx64 "\n", journal->ticks, ph_match_hash(match));
    /* No line ending, so that the loss of even one byte shows. */
    ph_buffer_print(text, "sum %016" PRIx64,
                    ph_hash(PH_HASH_START, text->chars, (size_t)text->length));
}

bool ph_replay_save(const ph_match *match, const char *path, ph_error *error)
{
    ph_buffer text = {0};
    ph_replay_print(match, &text);
    bool written = ph_file_write(path, text.chars, (size_t)text.length, error);
    ph_buffer_free(&text);
    return written;
}

/* ---- Reading ---- */

typedef struct reader {
    const char *file;
    ph_lines lines;
    const char *line; /* what is left of the present one; NULL at the end */
    uint64_t sum;     /* of the lines before it */
    uint64_t sum_after;
    ph_replay *replay;
    ph_condition condition;
    ph_error *error;
} reader;

static void next_line(reader *r)
{
    r->sum = r->sum_after;
    r->line = ph_next_line(&r->lines);
    if (r->line)
        r->sum_after = sum_with(r->sum, r->line, r->lines.length);
}

static bool fault(reader *r, ph_condition condition, const char *cause)
{
    r->condition = condition;
    ph_fail(r->error, "%s:%d: %s", r->file, r->lines.number, cause);
    return false;
}

static bool expected(reader *r, const char *what)
{
    char cause[128];
    bool last = !r->line || r->lines.rest == r->lines.end;
    return fault(r, PH_DAMAGED,
                 ph_format(cause, sizeof cause, "the replay has been %s: expected %s",
                           last ? "cut short" : "altered", what));
}

static bool past_limit(reader *r, int limit, const char *what)
{
    char cause[128];
    return fault(r, PH_REFUSED,
                 ph_format(cause, sizeof cause, "a replay may hold at most %d %s", limit, what));
}

static bool read_header(reader *r, const ph_game *const *games, const ph_game **game)
{
    char cause[256];
    next_line(r);
    int version = ph_version_in(r->line, format_name);
    if (version == 0) {
        r->condition = PH_REFUSED;
        ph_fail(r->error, "%s: not a replay, which is UTF-8 text that begins \"%s %d\"", r->file,
                format_name, PH_REPLAY_VERSION);
        return false;
    }
    if (version > PH_REPLAY_VERSION)
        return fault(
            r, PH_NEWER,
            ph_format(
                cause, sizeof cause,
                "a replay of format version %d is from a newer program; this one reads version %d",
                version, PH_REPLAY_VERSION));
    next_line(r);
    if (!r->line || !ph_read_word(&r->line, "game") || r->lines.rest == r->lines.end)
        return expected(r, "\"game NAME\"");
    *game = ph_find_game(games, r->line);
    if (!*game)
        return fault(r, PH_REFUSED, "the replay is of a game that this program does not have");
    next_line(r);
    if (!r->line || !ph_read_word(&r->line, "seed") ||
        !ph_read_unsigned(&r->line, 10, &r->replay->journal.seed) || *r->line)
        return expected(r, "\"seed N\"");
    next_line(r);
    return true;
}

static bool read_revision(reader *r, const ph_game *game)
{
    ph_journal *journal = &r->replay->journal;
    int count = journal->revision_count;
    if (count == PH_REPLAY_MOST_REVISIONS)
        return past_limit(r, PH_REPLAY_MOST_REVISIONS, "sets of rules");
    int call = 0;
    if (!game->schema ||
        !ph_read_int(&r->line, count ? journal->revisions[count - 1].call + 1 : 0,
                     count ? INT_MAX - 1 : 0, &call) ||
        *r->line)
        return expected(r, "\"rules N\", from 0 upwards");

    /* Each line keeps its number, so that a fault names the replay's own line. */
    ph_buffer text = {0};
    ph_buffer_clear(&text);
    int numbered = 1;
    for (next_line(r); r->line && ph_read_word(&r->line, "|"); next_line(r)) {
        for (; numbered < r->lines.number; numbered++)
            ph_buffer_add(&text, "\n", 1);
        ph_buffer_add(&text, r->line, strlen(r->line));
    }
    ph_buffer faults = {0};
    ph_rules *rules = r->line ? ph_rules_parse((const ph_schema *[]){game->schema, NULL}, r->file,
                                               text.chars, (size_t)text.length, &faults)
                              : NULL;
    if (rules) {
        ph_journal_revise(journal, call, rules);
    } else if (r->line) {
        r->condition = PH_DAMAGED;
        ph_fail(r->error, "%.*s", (int)strcspn(faults.chars, "\n"), faults.chars);
    } else {
        expected(r, "the rest of the rules");
    }
    ph_buffer_free(&text);
    ph_buffer_free(&faults);
    return rules != NULL;
}

static bool read_tick(reader *r, int *tick)
{
    if (!ph_read_int(&r->line, r->replay->journal.ticks, INT_MAX, tick))
        return expected(r, "a tick, no earlier than the one before");
    return *tick <= PH_REPLAY_MOST_HOURS * 3600 * PH_TICK_RATE ||
           past_limit(r, PH_REPLAY_MOST_HOURS, "hours");
}

static bool read_click(const char **line, ph_entry *entry, int earlier_entries)
{
    bool sound = true;
    for (int i = 0; i < 3; i++)
        sound &= ph_read_int(line, -INT_MAX, INT_MAX, &entry->aim.origin[i]);
    for (int i = 0; i < 3; i++)
        sound &= ph_read_int(line, -INT_MAX, INT_MAX, &entry->aim.direction[i]);
    return sound && ph_read_int(line, 0, entry->tick, &entry->seen.tick) &&
           ph_read_int(line, 0, earlier_entries, &entry->seen.entries) &&
           ph_read_int(line, 0, PH_BLEND_STEPS, &entry->seen.blend);
}

static bool read_entry(reader *r)
{
    ph_journal *journal = &r->replay->journal;
    if (journal->count == PH_REPLAY_MOST_ENTRIES)
        return past_limit(r, PH_REPLAY_MOST_ENTRIES, "inputs and checks");
    ph_entry entry = {0};
    if (!read_tick(r, &entry.tick))
        return false;
    while (entry.kind < PH_COUNT(kind_names) && !ph_read_word(&r->line, kind_names[entry.kind]))
        entry.kind++;
    uint64_t hash = 0;
    if (entry.kind == PH_COUNT(kind_names) || strcspn(r->line, " ") != 8 ||
        !ph_read_unsigned(&r->line, 16, &hash))
        return expected(r, "check, click, key, command or restart, and a hash");
    entry.hash = (uint32_t)hash;
    if (entry.kind == PH_ENTRY_CLICK && !read_click(&r->line, &entry, journal->count))
        return expected(r, "a ray, and the frame that it was aimed at");
    if (ph_kind_has_name(entry.kind) ? !*r->line || strlen(r->line) >= PH_NAME_SIZE : *r->line)
        return expected(r, ph_kind_has_name(entry.kind) ? "a name" : "the end of the line");
    /* A sound file never ends here, so this line may have lost its last digits. */
    if (r->lines.rest == r->lines.end)
        return expected(r, "\"end TICK HASH\"");
    ph_journal_add(journal, entry, ph_kind_has_name(entry.kind) ? r->line : NULL);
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
        return fault(r, PH_DAMAGED,
                     "the replay has been altered: its lines do not add up to its sum");
    next_line(r);
    return !r->line ||
           fault(r, PH_DAMAGED, "the replay has been altered: there is text after its sum");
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
    for (; r->line; next_line(r)) {
        if (ph_read_word(&r->line, "end"))
            return read_ending(r);
        if (!read_entry(r))
            return false;
    }
    return expected(r, "\"end TICK HASH\"");
}

ph_condition ph_replay_parse(ph_replay *replay, const ph_game *const *games, const char *file,
                             ph_buffer *text, ph_error *error)
{
    *replay = (ph_replay){0};
    reader r = {file, ph_lines_of(text), .sum_after = PH_HASH_START, .replay = replay,
                .error = error};
    read_all(&r, games);
    return r.condition;
}

ph_condition ph_replay_load(ph_replay *replay, const ph_game *const *games, const char *path,
                            ph_error *error)
{
    *replay = (ph_replay){0};
    ph_buffer text = {0};
    ph_condition condition = ph_buffer_read(&text, path, PH_REPLAY_MOST_BYTES, error)
                                 ? ph_replay_parse(replay, games, path, &text, error)
                                 : PH_REFUSED;
    ph_buffer_free(&text);
    return condition;
}
