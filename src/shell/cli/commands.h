/* The subcommands that every program on the kit has, and what they share. */
#ifndef PLAYHOUSE_SHELL_CLI_COMMANDS_H
#define PLAYHOUSE_SHELL_CLI_COMMANDS_H

#include "shell/cli/options.h"

/* ---- launch.c ---- */

/* Writes "PROGRAM: message" to standard error and returns PH_EXIT_BAD_INPUT. */
int ph_refuse_usage(const ph_program *program, const char *message);
/* Writes the lines to standard error, frees them, and returns PH_EXIT_BAD_INPUT. */
int ph_refuse_errors(ph_buffer *errors);
/* A director with the program's games and the player's data and settings, as the options say. */
ph_director *ph_open_director(const ph_program *program, const ph_options *options);
/* Plays what is on the director's stack to the end, destroys it, and returns the exit status. */
int ph_run_director(const ph_program *program, const ph_options *options, ph_director *director);

/* ---- Each returns the exit status, or PH_WANTS_HELP ---- */

enum { PH_WANTS_HELP = -1 };

int ph_replay_command(const ph_program *program, int argc, char **argv);
int ph_link_command(const ph_program *program, int argc, char **argv);
int ph_class_command(const ph_program *program, int argc, char **argv);
int ph_stats_command(const ph_program *program, int argc, char **argv);
int ph_backup_command(const ph_program *program, int argc, char **argv);
int ph_restore_command(const ph_program *program, int argc, char **argv);
int ph_rules_command(const ph_program *program, int argc, char **argv);
int ph_check_command(const ph_program *program, int argc, char **argv);

#endif
