/* The subcommands `rules` and `check`. */
#ifndef PLAYHOUSE_SHELL_RULES_COMMANDS_H
#define PLAYHOUSE_SHELL_RULES_COMMANDS_H

#include <playhouse/program.h>

int ph_rules_command(const ph_program *program, int argc, char **argv);
int ph_check_command(const ph_program *program, int argc, char **argv);

/* Which of `games` a rules file is for; NULL if it has faults, which are added a line each. */
const ph_game *ph_game_of_file(const ph_game *const *games, const char *path, ph_buffer *faults);
/* Writes them to standard error, frees them, and returns the exit status. */
int ph_refuse_faults(ph_buffer *faults);

#endif
