/* Finding games and their built-in modes. */
#include <playhouse/program.h>

const ph_game *ph_find_game(const ph_game *const *games, const char *id)
{
    for (; *games; games++)
        if (ph_same((*games)->id, id))
            return *games;
    return NULL;
}

ph_rules *ph_mode_rules(const ph_game *game, const char *mode, ph_error *error)
{
    if (!mode && game->modes)
        mode = game->modes[0];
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
