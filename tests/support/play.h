/* Plays a game by script, with no window. */
#ifndef TESTS_SUPPORT_PLAY_H
#define TESTS_SUPPORT_PLAY_H

#include "support/check.h"

#include <playhouse/playhouse.h>
#include <playhouse/script.h>

/* A director at the start screen of the mode. Destroy it with ph_director_destroy. */
ph_director *open_game(const ph_game *game, const char *mode, uint64_t seed);
/* The whole program at its menu, with the seed 7 and its data in the test's folder (folder.h). */
ph_director *open_menu(void);
/* Runs script lines, and fails the test if one is refused. */
void play(ph_director *director, const char *format, ...) PH_PRINTF(2, 3);
/* Drops a file of the test's folder on the window. Unless `text` is NULL, it is written first. */
void drop_file(ph_director *director, const char *name, const char *text);

/* The state line, valid until the next call of any function here. */
const char *state_of(ph_director *director);
/* The number after the state line's last `"key":`, which is the game's own where things have one
 * too. */
double number_in_state(ph_director *director, const char *key);
bool has_button(ph_director *director, const char *id);

#define assert_phase(director, phase) \
    assert_contains(state_of(director), "\"phase\": \"" phase "\"")

typedef struct thing {
    int id;
    char kind[PH_NAME_SIZE];
    char place[16];
    ph_vec3 position;
    ph_vec2 screen;
} thing;

/* Fills `things` from the state line and returns how many it holds. */
int things_in_state(ph_director *director, thing *things, int capacity);

#endif
