/* Plays a file that the player has brought: a replay, or rules for one of the games. */
#include "core/require.h"
#include "shell/director/director.h"
#include "shell/run/challenge.h"
#include "shell/run/modes.h"
#include "shell/screens/navigation.h"
#include "shell/screens/viewer.h"

#include <playhouse/exchange.h>

static void refuse(ph_director *director, const char *path, const char *text, const char *details)
{
    ph_warn("%s", details);
    ph_director_alert(director, ph_trf(director->ui, "file.cannot_open", ph_file_name(path)), text);
}

static void play_replay(ph_director *director, const char *path)
{
    static const char *const keys[] = {[PH_FILE_DAMAGED] = "replay.damaged",
                                       [PH_FILE_NEWER] = "replay.newer",
                                       [PH_FILE_REFUSED] = "replay.refused"};
    ph_error error;
    ph_file_status status = ph_watch_replay(director, path, &error);
    if (status != PH_FILE_VALID)
        refuse(director, path,
               ph_tr(director->ui, ph_file_exists(path) ? keys[status] : "file.missing"),
               error.message);
}

/* A link may be sent in a text file. */
static bool play_link_in(ph_director *director, const char *path)
{
    ph_buffer text = {0};
    ph_buffer_read(&text, path, PH_RULES_MAX_BYTES, NULL);
    const char *found = text.chars && !strstr(text.chars, "[mode]") ? ph_link_in_file(&text) : NULL;
    if (found)
        ph_open_link(director, found);
    ph_buffer_free(&text);
    return found != NULL;
}

static void play_rules(ph_director *director, const char *path)
{
    ph_buffer errors = {0};
    ph_error error;
    const ph_game *game = ph_game_of_file(director->desc.games, path, &errors);
    if (game && !ph_director_play(director, &(ph_play_desc){game, .rules_file = path}, &error))
        ph_buffer_print(&errors, "%s\n", error.message);
    if (errors.length > 0) {
        ph_ui *ui = director->ui;
        errors.chars[--errors.length] = '\0';
        refuse(director, path,
               ph_file_exists(path) ? ph_trf(ui, "rules.errors", ph_tr_errors(ui, errors.chars))
                                    : ph_tr(ui, "file.missing"),
               errors.chars);
    }
    ph_buffer_free(&errors);
}

void ph_play_file(ph_director *director, const char *path)
{
    PH_REQUIRE(director && path, );
    if (ph_find_link(path))
        ph_open_link(director, ph_find_link(path));
    else if (ph_has_ending(path, ".replay"))
        play_replay(director, path);
    else if (!play_link_in(director, path))
        play_rules(director, path);
}
