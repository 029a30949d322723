/* `PROGRAM stats`: the history as a table of modes, or run by run as CSV or JSON. */
#include "shell/commands.h"

#include <playhouse/history.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* ---- Run by run ---- */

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

/* By whole numbers, so that no locale can put a comma in it. */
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
    int count = 0;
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

/* ---- Mode by mode ---- */

static int by_mode(const void *first, const void *second)
{
    const ph_record *a = first;
    const ph_record *b = second;
    int order = strcmp(a->game, b->game);
    order = order ? order : a->custom - b->custom;
    order = order ? order : strcmp(a->mode, b->mode);
    return order ? order : a->result.helped - b->result.helped;
}

/* The mode comes last, since no table can know how wide a terminal draws a name. */
static void print_mode(const ph_record *runs, int count)
{
    ph_best best = {0};
    double shots = 0;
    double hits = 0;
    double reactions = 0;
    int timed = 0;
    for (const ph_record *run = runs; run < runs + count; run++) {
        ph_best_include(&best, run);
        shots += run->result.shots;
        hits += run->result.hits;
        reactions += run->result.reaction;
        timed += run->result.reaction > 0;
    }
    char stars[16] = "-";
    char accuracy[32] = "-";
    char reaction[32] = "-";
    if (best.stars > 0)
        ph_format(stars, sizeof stars, "%d", best.stars);
    if (shots > 0)
        ph_format(accuracy, sizeof accuracy, "%.0f %%", 100 * hits / shots);
    if (timed > 0)
        ph_format(reaction, sizeof reaction, "%.0f ms", 1000 * reactions / timed);
    printf("%7d %7d %8d %6s %9s %9s  %s %s%s%s\n", best.runs, best.wins, best.score, stars,
           accuracy, reaction, runs->game, runs->mode, runs->custom ? " (changed rules)" : "",
           runs->result.helped ? " (with help)" : "");
}

static void print_modes(const ph_record *runs, int count)
{
    if (count == 0) {
        puts("No run has been finished yet.");
        return;
    }
    ph_record *sorted =
        memcpy(ph_alloc((size_t)count, sizeof *runs), runs, (size_t)count * sizeof *runs);
    qsort(sorted, (size_t)count, sizeof *sorted, by_mode);
    printf("%7s %7s %8s %6s %9s %9s  %s\n", "runs", "wins", "best", "stars", "accuracy", "reaction",
           "mode");
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && by_mode(&sorted[first], &sorted[end]) == 0)
            end++;
        print_mode(sorted + first, end - first);
    }
    free(sorted);
}

int ph_stats_command(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "csv json data-dir lang ", &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return ph_print_help(program);
    if (options.operand || (options.csv && options.json))
        return ph_refuse_usage(program, "expected stats [--csv | --json] [--data-dir DIR]");

    ph_director *director = ph_open_director(program, &options);
    int count = 0;
    const ph_record *runs = ph_history(director, &count);
    if (options.csv || options.json) {
        ph_buffer text = {0};
        ph_history_print(director, options.json, &text);
        fputs(text.chars, stdout);
        ph_buffer_free(&text);
    } else {
        print_modes(runs, count);
    }
    ph_director_destroy(director);
    return PH_EXIT_DONE;
}
