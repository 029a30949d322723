/* Particles, floating text and screen shake. They depend only on the scene's time, so they pause
 * with the game, cost nothing without a window, and can never change its outcome.
 *
 *     ph_emit(scene, &(ph_burst){PH_DEBRIS, hit.point, .color = disc_color, .count = 30});
 */
#ifndef PLAYHOUSE_EFFECTS_H
#define PLAYHOUSE_EFFECTS_H

#include <playhouse/scene.h>

typedef enum ph_particle {
    PH_DEBRIS,   /* lit shards that tumble and fall */
    PH_SPARKS,   /* bright streaks that slow down */
    PH_SMOKE,    /* soft puffs that swell and rise */
    PH_FLASH,    /* one glow with a ring that spreads from it */
    PH_SPLASH,   /* drops thrown upwards */
    PH_RIPPLE,   /* one level ring that spreads: for wakes and shock waves */
    PH_CONFETTI, /* scraps that flutter down; of many colours unless one is given */
    PH_PARTICLE_KINDS
} ph_particle;

/* Zero means the default for the kind. */
typedef struct ph_burst {
    ph_particle kind;
    ph_vec3 position;
    ph_vec3 velocity; /* shared by all the particles */
    ph_color color;
    int count;
    float speed;   /* at which they fly apart */
    float size;    /* of one particle; of a flash or a ripple at its widest */
    float seconds; /* that they last */
} ph_burst;

void ph_emit(ph_scene *scene, const ph_burst *burst);
/* Text that rises from a point of the world and fades: "+2". */
void ph_float_text(ph_scene *scene, ph_vec3 position, ph_color color, const char *format, ...)
    PH_PRINTF(4, 5);
/* Screen shake, from 0 to 1, unless the player has asked for reduced motion. */
void ph_shake(ph_scene *scene, float strength);

#endif
