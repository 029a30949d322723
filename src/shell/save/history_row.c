/* Turns a row of the history into a line of text, and back. */
#include "shell/save/history_row.h"

#include "shell/run/lines.h"

#include <inttypes.h>
#include <limits.h>

enum { CHECK_DIGITS = 8, FORMAT1_TABS = 15 };

static int milliseconds(float seconds) { return (int)lroundf(ph_clamp(seconds * 1000, 0, 2e9F)); }

static void print_name(ph_buffer *text, const char *name)
{
    for (; *name; name++)
        ph_buffer_add(text, (unsigned char)*name < ' ' ? " " : name, 1);
    ph_buffer_add(text, "\t", 1);
}

void ph_history_row_print(const ph_history_row *row, ph_buffer *text)
{
    const ph_record *run = &row->record;
    const ph_result *result = &run->result;
    int start = text->length;
    ph_buffer_print(text, "%" PRId64 "\t%" PRIx64 "\t%" PRIx64 "\t%" PRIx64 "\t%" PRIu64 "\t",
                    run->when, row->id, row->key, row->rules, run->seed);
    ph_buffer_print(text, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t", run->won, run->custom,
                    result->helped, milliseconds(run->seconds), result->score, result->stars,
                    result->round, result->shots, result->hits, milliseconds(result->reaction),
                    run->first_round, result->moves);
    print_name(text, run->game);
    print_name(text, run->mode);
    print_name(text, run->replay);
    ph_buffer_print(
        text, "%08" PRIx32 "\n",
        (uint32_t)ph_hash(PH_HASH_START, text->chars + start, (size_t)(text->length - start)));
}

static bool is_whole(const char *line, size_t length)
{
    const char *digits = line + (length > CHECK_DIGITS ? length - CHECK_DIGITS : 0);
    uint64_t check = 0;
    return length > CHECK_DIGITS && ph_read_unsigned(&digits, 16, &check) &&
           check == (uint32_t)ph_hash(PH_HASH_START, line, length - CHECK_DIGITS);
}

static bool read_name(const char **at, const char **name)
{
    char *end = strchr(*at, '\t');
    if (!end)
        return false;
    *end = '\0';
    *name = *at;
    *at = end + 1;
    return true;
}

bool ph_history_row_read(ph_history_row *row, char *line, size_t length)
{
    enum {
        WON,
        CUSTOM,
        HELPED,
        TIME,
        SCORE,
        STARS,
        ROUND,
        SHOTS,
        HITS,
        REACTION,
        FIRST,
        MOVES,
        ALL
    };
    *row = (ph_history_row){0};
    int tabs = 0;
    for (size_t i = 0; i < length; i++)
        tabs += line[i] == '\t';
    bool format1 = tabs == FORMAT1_TABS;
    const char *at = line;
    uint64_t when = 0;
    uint64_t seed = 0;
    bool valid = is_whole(line, length) && ph_read_unsigned(&at, 10, &when);
    if (!format1)
        valid = valid && ph_read_unsigned(&at, 16, &row->id) &&
                ph_read_unsigned(&at, 16, &row->key) && ph_read_unsigned(&at, 16, &row->rules);
    valid = valid && ph_read_unsigned(&at, 10, &seed);
    int n[ALL] = {0};
    for (int i = 0; i < (format1 ? FIRST : ALL) && valid; i++)
        valid = ph_read_int(&at, INT_MIN, INT_MAX, &n[i]);
    ph_record *run = &row->record;
    *run = (ph_record){.when = (int64_t)when,
                       .seed = seed,
                       .won = n[WON],
                       .custom = n[CUSTOM],
                       .seconds = (float)n[TIME] / 1000,
                       .result = {n[SCORE], n[STARS], n[ROUND], n[SHOTS], n[HITS],
                                  (float)n[REACTION] / 1000, n[HELPED], .moves = n[MOVES]},
                       .first_round = n[FIRST]};
    return valid && read_name(&at, &run->game) && read_name(&at, &run->mode) &&
           read_name(&at, &run->replay);
}
