/* Keeps a game's oldest replays working. A new game does not need this header.
 *
 * A replay of format 1 holds clicks as rays, and hashes of the game's `report`. A game without a
 * `move` callback plays it as it is. If a game gets that callback later, it sets `format1` in its
 * ph_game to a second, small ph_game. That one has no `move`. It keeps the old colliders, timing
 * and `report`, and it is never drawn.
 *
 * The kit plays the old replay through it, and checks every hash. As it plays, it calls
 * ph_migrate_move for each thing that the player did. The kit then gives those moves to today's
 * game, and checks that the phase, the score and the time come out the same. */
#ifndef PLAYHOUSE_FORMAT1_H
#define PLAYHOUSE_FORMAT1_H

#include <playhouse/game.h>

/* Says that today's game must make this move, after the present tick. Any callback may call it. */
void ph_migrate_move(ph_scene *scene, ph_move move);

#endif
