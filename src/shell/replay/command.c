/* `PROGRAM replay FILE` */
#include "shell/commands.h"
#include "shell/replay/playback.h"
#include "shell/session.h"

#include <playhouse/history.h>

#include <stdio.h>

int ph_verify_replay(ph_director *director, const char *path, ph_buffer *state, ph_error *error)
{
    ph_replay replay;
    ph_condition condition = ph_replay_load(&replay, director->desc.games, path, error);
    int status = condition == PH_DAMAGED ? PH_EXIT_NO : PH_EXIT_BAD_INPUT;
    if (condition <= PH_DAMAGED && replay.journal.game) {
        ph_playback playback = {&replay, director};
        ph_playback_begin(&playback);
        status = ph_playback_verify(&playback, path, condition, error);
        ph_playback_free(&playback);
        if (status == PH_EXIT_DONE && state) {
            ph_session_adopt(director, playback.match);
            ph_compose(director, false);
            ph_print_state(director, state);
            ph_director_pop(director);
        } else {
            ph_match_destroy(playback.match);
        }
    }
    ph_journal_free(&replay.journal);
    return status;
}

int ph_replay_command(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "lang size quality mute data-dir script headless realtime ",
                         &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return ph_print_help(program);
    if (!options.operand)
        return ph_refuse_usage(program, "replay needs the name of a file");

    ph_director *director = ph_open_director(program, &options);
    bool watched = options.script || !options.headless;
    if (watched && ph_director_replay(director, options.operand, &error))
        return ph_run_director(program, &options, director);
    /* Verifying also finds the exit status, and the tick, of a file that could not be watched. */
    ph_buffer state = {0};
    int status = ph_verify_replay(director, options.operand, &state, &error);
    if (status == PH_EXIT_DONE)
        fputs(state.chars, stdout);
    else
        ph_warn("%s", error.message);
    ph_buffer_free(&state);
    ph_director_destroy(director);
    return status;
}
