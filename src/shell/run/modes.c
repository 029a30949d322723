/* Finds games, and the rules of their modes. */
#include "shell/run/modes.h"

#include <ctype.h>
#include <stdlib.h>

const ph_game *ph_find_game(const ph_game *const *games, const char *id)
{
    for (; games && *games; games++)
        if (ph_same((*games)->id, id))
            return *games;
    return NULL;
}

/* The next letter or digit, in lower case. Zeros at the start of a number are left out. */
static int next_letter(const char **text, int before)
{
    while (**text && (strchr("-_ ", **text) || (**text == '0' && !isdigit(before))))
        ++*text;
    return **text ? tolower((unsigned char)*(*text)++) : 0;
}

/* So "level-5" and "LEVEL-05" both find "level-05". */
static bool sounds_like(const char *a, const char *b)
{
    int letter = 0;
    do {
        int other = next_letter(&b, letter);
        letter = next_letter(&a, letter);
        if (letter != other)
            return false;
    } while (letter);
    return true;
}

static const char *usual_spelling(const ph_game *game, const char *mode)
{
    const char *found = NULL;
    for (const char *const *each = game->modes; each && *each; each++)
        if (ph_same(*each, mode) || (!found && (!mode || sounds_like(*each, mode))))
            found = *each;
    return found ? found : mode;
}

ph_rules *ph_mode_rules(const ph_game *game, const char *mode, ph_error *error)
{
    if (!game) {
        ph_fail(error, "ph_mode_rules needs a game");
        return NULL;
    }
    mode = usual_spelling(game, mode);
    char path[PH_NAME_SIZE + 16];
    const ph_asset *file =
        ph_asset_find(game->assets, ph_format(path, sizeof path, "modes/%s.ini", mode ? mode : ""));
    ph_buffer text = {0};
    ph_rules *rules = NULL;
    if (file && game->schema) {
        rules = ph_rules_parse((const ph_schema *[]){game->schema, NULL}, path, file->bytes,
                               file->size, &text);
    } else {
        ph_buffer_print(&text, "%s has no mode \"%s\"", game->id, mode ? mode : "");
        for (int i = 0; game->modes && game->modes[i]; i++)
            ph_buffer_print(&text, "%s%s", i ? ", " : "; its modes are ", game->modes[i]);
    }
    if (!rules)
        ph_fail(error, "%s", text.chars);
    ph_buffer_free(&text);
    return rules;
}

ph_rules *ph_rules_of_file(const ph_game *const *games, const char *path, ph_buffer *errors)
{
    size_t count = 0;
    while (games[count])
        count++;
    const ph_schema **schemas = ph_alloc(count + 1, sizeof *schemas);
    for (count = 0; *games; games++)
        if ((*games)->schema)
            schemas[count++] = (*games)->schema;
    ph_rules *rules = count ? ph_rules_load(schemas, path, errors) : NULL;
    if (count == 0)
        ph_buffer_print(errors, "%s: this game takes no rules files\n", path);
    free(schemas);
    return rules;
}

const ph_game *ph_game_of_file(const ph_game *const *games, const char *path, ph_buffer *errors)
{
    ph_rules *rules = ph_rules_of_file(games, path, errors);
    while (rules && *games && (*games)->schema != rules->schema)
        games++;
    const ph_game *game = rules ? *games : NULL;
    ph_rules_free(rules);
    return game;
}

uint64_t ph_rules_hash(const ph_rules *rules)
{
    ph_buffer text = {0};
    if (rules)
        ph_rules_print(rules, false, &text);
    uint64_t hash = ph_hash(PH_HASH_START, text.chars, (size_t)text.length);
    ph_buffer_free(&text);
    return hash;
}

bool ph_is_built_in(const ph_game *game, const ph_rules *rules)
{
    ph_rules *mode = rules ? ph_mode_rules(game, rules->name, NULL) : NULL;
    bool same = ph_rules_hash(mode) == ph_rules_hash(rules);
    ph_rules_free(mode);
    return same;
}
