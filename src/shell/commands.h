/* The subcommands that every program on the kit has, and what they share. */
#ifndef PLAYHOUSE_SHELL_COMMANDS_H
#define PLAYHOUSE_SHELL_COMMANDS_H

#include "shell/options.h"

/* Writes "PROGRAM: message" to standard error and returns PH_EXIT_BAD_INPUT. */
int ph_refuse_usage(const ph_program *program, const char *message);

/* A director with the program's games and the player's data and settings, as the options say. */
ph_director *ph_open_director(const ph_program *program, const ph_options *options);
/* Plays what is on the director's stack to the end, destroys it, and returns the exit status. */
int ph_run_director(const ph_program *program, const ph_options *options, ph_director *director);

int ph_print_help(const ph_program *program);
int ph_replay_command(const ph_program *program, int argc, char **argv);
int ph_stats_command(const ph_program *program, int argc, char **argv);

#endif
