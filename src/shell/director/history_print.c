/* Prints runs one to a row: the history as CSV or JSON, and those of a class as CSV. */
#include "core/require.h"
#include "shell/director/director.h"

#include <playhouse/links.h>

#include <inttypes.h>

typedef enum cell_type { NUMBER, FLAG, TEXT, NOTHING } cell_type;

typedef struct row {
    ph_buffer *text;
    enum { CSV_HEADER, CSV, JSON } form;
    int cells;
} row;

/* A spreadsheet would run text that begins with one of these as a formula. */
static bool looks_like_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " ");
    for (int i = 0; i < PH_COUNT(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return true;
    return false;
}

static void add_csv_text(ph_buffer *line, const char *text)
{
    /* Semicolons too, since spreadsheets of many countries split there. */
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    ph_buffer_print(line, "%s%s", quote, looks_like_formula(text) ? "'" : "");
    for (; *text; text++)
        ph_buffer_add(line, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    ph_buffer_add(line, quote, strlen(quote));
}

static void cell(row *r, const char *key, cell_type type, const char *value)
{
    if (r->cells++ > 0)
        ph_buffer_add(r->text, ", ", r->form == JSON ? 2 : 1);
    if (r->form == JSON)
        ph_buffer_print(r->text, "\"%s\": ", key);
    if (r->form == CSV_HEADER)
        value = key;
    else if (type == NOTHING)
        value = r->form == JSON ? "null" : "";

    if (type == TEXT && r->form == JSON)
        ph_buffer_quote(r->text, value);
    else if (type == TEXT)
        add_csv_text(r->text, value);
    else
        ph_buffer_add(r->text, value, strlen(value));
}

static void whole_cell(row *r, const char *key, int value)
{
    char text[16];
    cell(r, key, NUMBER, ph_format(text, sizeof text, "%d", value));
}

static void flag_cell(row *r, const char *key, bool value)
{
    cell(r, key, FLAG, value ? "true" : "false");
}

/* Prints whole numbers only, so that no locale can put a comma in it. */
static const char *thousandths(char text[32], double value)
{
    long long parts = llround(fabs(value) * 1000);
    return ph_format(text, 32, "%lld.%03lld", parts / 1000, parts % 1000);
}

static void describe_run(row *r, const ph_record *run)
{
    const ph_result *result = &run->result;
    char text[32] = "";
    time_t when = (time_t)run->when;
    const struct tm *date = gmtime(&when);
    if (date)
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", date);
    cell(r, "when", TEXT, text);
    cell(r, "game", TEXT, run->game);
    cell(r, "mode", TEXT, run->mode);
    cell(r, "seed", NUMBER, ph_format(text, sizeof text, "%" PRIu64, run->seed));
    cell(r, "result", TEXT, run->won ? "won" : "lost");
    whole_cell(r, "score", result->score);
    whole_cell(r, "stars", result->stars);
    whole_cell(r, "round", result->round);
    cell(r, "seconds", NUMBER, thousandths(text, run->seconds));
    whole_cell(r, "shots", result->shots);
    whole_cell(r, "hits", result->hits);
    cell(r, "accuracy", result->shots ? NUMBER : NOTHING,
         thousandths(text, result->shots ? (double)result->hits / result->shots : 0));
    cell(r, "reaction", result->reaction > 0 ? NUMBER : NOTHING,
         thousandths(text, result->reaction));
    flag_cell(r, "custom", run->custom);
    flag_cell(r, "helped", result->helped);
    cell(r, "replay", TEXT, run->replay);
    if (r->form == JSON && run->first_round > 1)
        whole_cell(r, "first_round", run->first_round);
    if (r->form == JSON && result->moves > 0)
        whole_cell(r, "moves", result->moves);
}

static void print_run(row *r, const ph_record *run, const char *before, const char *after)
{
    ph_buffer_print(r->text, "%s", before);
    r->cells = 0;
    describe_run(r, run);
    ph_buffer_print(r->text, "%s", after);
}

void ph_history_print(ph_director *director, bool json, ph_buffer *text)
{
    PH_REQUIRE(director && text, );
    int count = 0;
    ph_refresh_history(director, true);
    const ph_record *runs = ph_history(director, &count);
    row r = {text, CSV_HEADER};
    if (json)
        ph_buffer_print(text, "[");
    else
        print_run(&r, &(ph_record){.game = "", .mode = "", .replay = ""}, "", "\n");
    r.form = json ? JSON : CSV;
    for (int i = 0; i < count; i++)
        print_run(&r, &runs[i], json ? (i ? ",\n {" : "{") : "", json ? "}" : "\n");
    if (json)
        ph_buffer_print(text, "]\n");
}

static void print_submission(row *r, const ph_submission *run, int number)
{
    const ph_result *result = &run->result;
    cell_type type = run->game ? NUMBER : NOTHING;
    char text[32];
    r->cells = 0;
    whole_cell(r, "number", number);
    cell(r, "name", TEXT, run->name);
    flag_cell(r, "verified", run->game != NULL);
    cell(r, "game", TEXT, run->game ? run->game->id : "");
    cell(r, "mode", TEXT, run->mode);
    cell(r, "seed", type, ph_format(text, sizeof text, "%" PRIu64, run->seed));
    cell(r, "result", run->game ? TEXT : NOTHING,
         run->won    ? "won"
         : run->lost ? "lost"
                     : "unfinished");
    cell(r, "score", type, ph_format(text, sizeof text, "%d", result->score));
    cell(r, "stars", type, ph_format(text, sizeof text, "%d", result->stars));
    cell(r, "moves", result->moves ? NUMBER : NOTHING,
         ph_format(text, sizeof text, "%d", result->moves));
    cell(r, "seconds", type, thousandths(text, result->seconds));
    cell(r, "helped", type, result->helped ? "true" : "false");
    cell(r, "custom", type, run->custom ? "true" : "false");
    cell(r, "same_as", run->same_as ? NUMBER : NOTHING,
         ph_format(text, sizeof text, "%d", run->same_as));
    cell(r, "problem", TEXT, run->problem ? run->problem : "");
    ph_buffer_add(r->text, "\n", 1);
}

void ph_print_submissions(const ph_submissions *list, ph_buffer *text)
{
    PH_REQUIRE(list && text, );
    print_submission(&(row){text, CSV_HEADER}, &(ph_submission){0}, 0);
    for (int i = 0; i < list->count; i++)
        print_submission(&(row){text, CSV}, &list->items[i], i + 1);
}
