/* [mode], the section that every file has. */
#include "core/rules.h"

#include <stdlib.h>

void ph_mode_fields(const char *const *games, ph_field fields[PH_MODE_FIELDS + 1])
{
    const ph_field table[] = {
        PH_FIELD(ph_mode, game, PH_CHOICE, .choices = games, .help = "The game to play."),
        PH_FIELD(ph_mode, name, PH_TEXT, .initial = "",
                 .help = "What the menu calls this mode; if empty, the file's name."),
        PH_FIELD(ph_mode, version, PH_INT, .min = 1, .initial = "1",
                 .help = "The version of the file format."),
        {0}};
    memcpy(fields, table, sizeof table);
}

static bool is_mode(const ph_ini_line *line)
{
    ph_span heading;
    return ph_ini_heading(line->text, &heading) && ph_span_is(heading, "mode");
}

/* A newer file may hold anything, so its version is looked at before all else. */
static bool refuse_newer(ph_ini *ini, const ph_field *version)
{
    bool inside = false;
    for (ph_ini_line line = {0}; ph_ini_next(ini, &line);) {
        ph_span key;
        ph_span value;
        ph_mode mode = {0};
        if (ph_ini_is_heading(&line) && inside)
            break;
        if (ph_ini_is_heading(&line))
            inside = is_mode(&line);
        else if (inside && ph_ini_split(line.text, &key, &value) && ph_span_is(key, version->key))
            ph_value_read(version, &mode, value, NULL, NULL);
        if (mode.version > PH_RULES_VERSION) {
            ph_ini_error(
                ini, line.number,
                "the file is of version %d, from a newer release; this one reads version %d",
                mode.version, PH_RULES_VERSION);
            return true;
        }
    }
    return false;
}

/* Returns the line of its heading, or 0. */
static int fill_mode(ph_ini *ini, const ph_ini_block *block)
{
    int mode_line = 0;
    for (ph_ini_line line = {0}; ph_ini_next(ini, &line);) {
        if (!mode_line)
            mode_line = ph_ini_is_heading(&line) && is_mode(&line) ? line.number : 0;
        else if (ph_ini_is_heading(&line))
            break;
        else
            ph_ini_read_entry(ini, &line, block);
    }
    if (mode_line)
        ph_ini_require(ini, mode_line, block);
    else
        ph_ini_error(
            ini, 1, "there is no [mode] section: a rules file begins with [mode] and \"game = %s\"",
            block->fields[PH_MODE_GAME].choices[0]);
    return mode_line;
}

static void name_after_file(ph_ini *ini, int mode_line, ph_rules *rules)
{
    const char *start = ph_file_name(ini->file);
    const char *dot = strrchr(start, '.');
    ph_buffer name = {0};
    ph_buffer_add(&name, start, dot && dot > start ? (size_t)(dot - start) : strlen(start));
    ph_error error;
    if (ph_name_check(name.chars, &error))
        memcpy(rules->name, name.chars, (size_t)name.length + 1);
    else
        ph_ini_error(ini, mode_line, "give the mode a name, since the file's name will not do: %s",
                     error.message);
    ph_buffer_free(&name);
}

ph_rules *ph_mode_read(ph_ini *ini, const ph_schema *const *schemas, int *line)
{
    size_t count = 0;
    while (schemas[count])
        count++;
    const char **games = ph_alloc(count + 1, sizeof *games);
    for (size_t i = 0; i < count; i++)
        games[i] = schemas[i]->game;
    ph_field fields[PH_MODE_FIELDS + 1];
    ph_mode_fields(games, fields);
    ph_mode mode = {.game = -1};
    if (!refuse_newer(ini, &fields[PH_MODE_VERSION]))
        *line = fill_mode(ini, &(ph_ini_block){"mode", fields, &mode, (int[PH_MODE_FIELDS]){0}});
    free(games);
    if (mode.game < 0)
        return NULL;
    ph_rules *rules = ph_alloc(1, sizeof *rules);
    rules->schema = schemas[mode.game];
    rules->values = ph_alloc(1, rules->schema->size);
    if (ph_name_check(mode.name, NULL))
        memcpy(rules->name, mode.name, sizeof mode.name);
    else
        name_after_file(ini, *line, rules);
    return rules;
}
