/* The subcommand `replay`. */
#include "shell/cli/commands.h"

#include <playhouse/history.h>

#include <stdio.h>

int ph_replay_command(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "lang size quality mute data-dir script headless realtime ",
                         &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return PH_WANTS_HELP;
    if (!options.operand)
        return ph_refuse_usage(program, "replay needs the name of a file, or a link");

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
