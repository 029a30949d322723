/* The moves of Hit UFO, which are what its replays hold:
 *
 *     hit DISC OPEN                 the disc's number in its round; 1 if the shot passed its shield
 *     miss X Y DISC AHEAD ABOVE     a ufo_miss; the values are for the report and the view alone
 *     next                          the button between rounds
 */
#ifndef GAMES_UFO_MOVES_H
#define GAMES_UFO_MOVES_H

#include "ufo/behaviours.h"
#include "ufo/run.h"

typedef struct ufo_shot {
    const ufo_flyer *flyer; /* the disc that was hit, or NULL */
    ph_vec2 aim;            /* of a miss */
    int points, streak;
    bool raised_multiplier;
    ufo_blow blow; /* of a hit */
    bool beam;
} ufo_shot;

/* An event with a ufo_shot, before the disc is taken away. */
extern const ph_topic ufo_shot_fired;

ph_move ufo_hit_move(const ufo_flyer *flyer, bool open_side);
ph_move ufo_miss_move(const ufo_miss *miss);

/* The `move` callback of a ph_game. `self` is a ufo_run. */
bool ufo_run_move(ph_scene *scene, void *self, const ph_move *move);
/* The `tick` callback: ufo_run_tick, and then the beam if the run has one. */
void ufo_tick_and_fire(ph_scene *scene, void *self);

enum { UFO_BEAM_RATE = 10 }; /* shots a second */

#endif
