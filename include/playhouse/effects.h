/* Particles, trails, floating text and screen shake. They follow the scene's time, so they pause
 * with the game, cost almost nothing without a window, and can never change its outcome.
 *
 *     ph_emit(scene, &(ph_burst){PH_DEBRIS, hit.point, .color = disc_color, .count = 30});
 *     ph_start_emitter(scene, &(ph_emitter){{PH_SMOKE}, .node = chimney, .rate = 4});
 *     ph_start_trail(scene, &(ph_trail){rocket, .color = PH_GOLD});
 */
#ifndef PLAYHOUSE_EFFECTS_H
#define PLAYHOUSE_EFFECTS_H

#include <playhouse/node.h>
#include <playhouse/scene.h>

typedef enum ph_particle {
    PH_DEBRIS,   /* small broken pieces that spin and fall */
    PH_SPARKS,   /* bright streaks that slow down */
    PH_SMOKE,    /* soft puffs that swell and rise */
    PH_FLASH,    /* one glow with a ring that spreads from it */
    PH_SPLASH,   /* drops thrown upwards */
    PH_RIPPLE,   /* one horizontal ring that spreads: for wakes and shock waves */
    PH_CONFETTI, /* bits of paper that fall slowly; in many colours unless one is given */
    PH_GLOW,     /* soft lights that drift, and add up where they overlap: fire, magic, fireflies */
    PH_LIGHTNING, /* one forked bolt that strikes the position from `size` above it */
    PH_PARTICLE_KINDS
} ph_particle;

/* Zero means the default for the kind. */
typedef struct ph_burst {
    ph_particle kind;
    ph_vec3 position;
    ph_vec3 velocity; /* shared by all the particles */
    ph_color color;
    int count;
    float speed;        /* how fast they fly apart */
    float size;         /* of one particle; for a flash or a ripple, its largest size */
    float seconds;      /* how long they last */
    ph_color end_color; /* `color` turns into this over a particle's life */
} ph_burst;

void ph_emit(ph_scene *scene, const ph_burst *burst);

/* ---- Emitters and trails, which go on until they are stopped or their node is removed. They leave
 * nothing new while the node is hidden. A scene can have 1,024 of them. ---- */

typedef struct ph_effect {
    uint32_t id; /* 0 for none, as when a call is refused */
} ph_effect;

/* Where particles are born. A ring and a disc are horizontal, and `reach.y` makes them thick. */
typedef enum ph_emitter_shape { PH_IN_SPHERE, PH_ON_RING, PH_ON_DISC, PH_IN_BOX } ph_emitter_shape;

/* Zero means the default. rate * seconds * count can be 10,000 particles at most. */
typedef struct ph_emitter {
    /* What is emitted each time; the default `count` is 1. With a node, the position and the
     * direction of the velocity are in the node's own space, and so is the shape. */
    ph_burst burst;
    ph_node node;
    float rate; /* times a second; default 20 */
    ph_emitter_shape shape;
    ph_vec3 reach;  /* half the size of the shape, along each axis; default a point */
    float orbit;    /* degrees a second at which particles circle the shape's y axis */
    bool attached;  /* particles move with the node; otherwise they are left behind */
    bool prewarmed; /* starts full, as if it had always been on */
} ph_emitter;

/* A ribbon along a node's path, which narrows and fades. ph_teleport leaves a gap in it. */
typedef struct ph_trail {
    ph_node node;
    ph_color color, end_color; /* default white, and the same at the end */
    float width;               /* default 0.4 */
    float seconds;             /* how much of the past it shows; default 0.5 */
    ph_vec3 offset;            /* in the node's own space */
    bool matte;                /* covers what is behind it, as smoke does; otherwise it glows */
} ph_trail;

/* These copy the description. */
ph_effect ph_start_emitter(ph_scene *scene, const ph_emitter *emitter);
ph_effect ph_start_trail(ph_scene *scene, const ph_trail *trail);
/* What it has already left fades as usual. Stopping it again does nothing. */
void ph_stop_effect(ph_scene *scene, ph_effect handle);

/* ---- Text and shake ---- */

/* Text that rises from a point of the world and fades: "+2". */
void ph_float_text(ph_scene *scene, ph_vec3 position, ph_color color, const char *format, ...)
    PH_PRINTF(4, 5);
/* Screen shake, from 0 to 1, unless the player has asked for reduced motion. */
void ph_shake(ph_scene *scene, float strength);

#endif
