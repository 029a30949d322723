/* Verifies a replay with no window, and gives its last state line. */
#include "shell/run/migration.h"
#include "shell/run/playback.h"
#include "shell/screens/session.h"
#include "shell/script/state_line.h"

#include <playhouse/program.h>

int ph_verify_replay(ph_director *director, const char *path, ph_buffer *state, ph_error *error)
{
    if (!director || !path || (state && director->busy)) {
        ph_fail(error, "ph_verify_replay needs a director and a path, and gives no state line "
                       "within a callback");
        return PH_EXIT_BAD_INPUT;
    }
    ph_replay replay;
    ph_playback playback = {&replay, &director->host};
    ph_file_status status =
        ph_replay_load(&replay, playback.host, director->desc.games, path, error);
    if (status <= PH_FILE_DAMAGED && replay.journal.game)
        status = ph_playback_verify(&playback, path, status, error);
    if (status == PH_FILE_VALID && state) {
        ph_session_adopt(director, playback.match);
        ph_compose(director, false);
        ph_print_state(director, state);
        ph_director_pop(director);
    } else {
        ph_match_destroy(playback.match);
    }
    ph_journal_free(&replay.journal);
    return status == PH_FILE_VALID     ? PH_EXIT_DONE
           : status == PH_FILE_DAMAGED ? PH_EXIT_NO
                                       : PH_EXIT_BAD_INPUT;
}
