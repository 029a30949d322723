/* The subcommands `rules` and `check`. */
#ifndef PLAYHOUSE_SHELL_RULES_COMMANDS_H
#define PLAYHOUSE_SHELL_RULES_COMMANDS_H

#include <playhouse/program.h>

int ph_rules_command(const ph_program *program, int argc, char **argv);
int ph_check_command(const ph_program *program, int argc, char **argv);

/* Reads a rules file for any of `games`. If it has faults, writes them to standard error and
 * returns NULL. */
ph_rules *ph_rules_of_file(const ph_game *const *games, const char *path);

#endif
