/* Finds the game that a rules file is for. */
#ifndef PLAYHOUSE_SHELL_RUN_MODES_H
#define PLAYHOUSE_SHELL_RUN_MODES_H

#include <playhouse/program.h>

/* Both return NULL if the file has errors, and add one line for each to `errors`. */
ph_rules *ph_rules_of_file(const ph_game *const *games, const char *path, ph_buffer *errors);
const ph_game *ph_game_of_file(const ph_game *const *games, const char *path, ph_buffer *errors);

/* The same for any two sets of rules that say the same. `rules` may be NULL. */
uint64_t ph_rules_hash(const ph_rules *rules);
/* Whether they are exactly those of the built-in mode of their name, or NULL. */
bool ph_is_built_in(const ph_game *game, const ph_rules *rules);

/* Whether the rules, which may be NULL, take their seed from the date. */
static inline bool ph_is_daily(const ph_game *game, const ph_rules *rules)
{
    return rules && game->is_daily && game->is_daily(rules->values);
}

#endif
