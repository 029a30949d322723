/* The names of games, modes and results, in the player's language. */
#include "shell/screens/titles.h"

#include "core/require.h"

const char *ph_game_string(ph_ui *ui, const ph_game *game, const char *mode, const char *what)
{
    const char *key = ph_print(ui, "%s.%s.%s", game->id, mode, what);
    if (!ph_has_string(ui, key))
        key = ph_print(ui, "%s.%s", game->id, what);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : NULL;
}

const char *ph_game_title(ph_ui *ui, const ph_game *game)
{
    PH_REQUIRE(game, "");
    const char *title = ph_game_string(ui, game, "", "title");
    return title ? title : game->id;
}

const char *ph_mode_title(ph_ui *ui, const ph_game *game, const char *mode)
{
    PH_REQUIRE(game && mode, "");
    const char *key = ph_print(ui, "%s.%s.title", game->id, mode);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : mode;
}

const char *ph_verdict_title(ph_ui *ui, const ph_match *match)
{
    const char *title = ph_match_result(match).title;
    return ph_tr(ui, title ? title : match->phase == PH_WON ? "won" : "lost");
}

const char *ph_run_title(ph_ui *ui, const ph_game *game, const char *mode, bool custom)
{
    return ph_print(ui, "%s%s%s", custom ? mode : ph_mode_title(ui, game, mode), *mode ? " · " : "",
                    ph_game_title(ui, game));
}
