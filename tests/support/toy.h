/* A small game for testing the shell, which stays the same while the real ones change.
 *
 * A magenta disc flies to and fro. A click on it scores, one on the ground leaves a mark for two
 * seconds, and any other is a miss. The key "w" wins, "l" loses, and "n" begins the next round. */
#ifndef TESTS_SUPPORT_TOY_H
#define TESTS_SUPPORT_TOY_H

#include "support/play.h"

typedef struct toy {
    ph_node disc;
    ph_factory *marks;
    int shots, hits, round;
    ph_vec3 last_direction;
} toy;

extern const ph_game toy_game;
/* The same, but an unfinished run is kept. */
extern const ph_game toy_puzzle;
extern const ph_game *const toy_games[];

/* A director at the toy's start screen. Without a seed in `desc`, it takes 1. */
ph_director *open_toy(const ph_game *game, ph_director_desc desc);
/* Where the disc's middle was in the latest composed frame. */
ph_vec2 toy_disc_on_screen(ph_director *director);

#endif
