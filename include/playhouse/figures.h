/* A priest and a devil, ready to spawn, with animations.
 *
 *     ph_node priest = ph_spawn(scene, &ph_priest);
 *     ph_set_mood(scene, priest, PH_CHEERING);
 *     ph_gesture(scene, priest, PH_SHAKE_HEAD);
 *
 * A figure stands on its origin and faces +z. Its root node has the collider and the tag "priest"
 * or "devil". The game may move, turn and scale the root. Moods and gestures only animate its
 * children, so they never make the root busy, and never change what a click hits. They do not use
 * the scene's random numbers, but each figure moves at a slightly different speed. */
#ifndef PLAYHOUSE_FIGURES_H
#define PLAYHOUSE_FIGURES_H

#include <playhouse/node.h>

/* The height to the top of the hat or the horns, and the width of the collider. */
#define PH_FIGURE_HEIGHT 1.6F
#define PH_FIGURE_WIDTH 0.84F

extern const ph_prefab ph_priest, ph_devil;

/* A mood sets the face and the motion, and lasts until the next. A new figure is PH_STILL. */
typedef enum ph_mood {
    PH_STILL,
    PH_BREATHING,
    PH_WALKING, /* without leaving its place */
    PH_CHEERING,
    PH_COWERING,
    PH_MENACING,
    PH_ROWING, /* starts at once and takes PH_STROKE_SECONDS a stroke, so oars can match it */
    PH_MOOD_COUNT
} ph_mood;

#define PH_STROKE_SECONDS 0.8F

/* Changes smoothly to the mood. Does nothing if the figure already has it. */
void ph_set_mood(ph_scene *scene, ph_node figure, ph_mood mood);

/* A gesture plays once, on top of the mood. */
typedef enum ph_gesture_kind {
    PH_HOP,       /* a little jump in place */
    PH_SQUASH,    /* on landing */
    PH_SHAKE_HEAD /* says "no" */
} ph_gesture_kind;

void ph_gesture(ph_scene *scene, ph_node figure, ph_gesture_kind gesture);

/* The right hand, for ph_spawn_in. At rest, its axes are close to the figure's. */
ph_node ph_figure_hand(const ph_scene *scene, ph_node figure);

/* To make a figure of your own, spawn one of these and give new meshes to its nodes "head", "body",
 * "left arm", "right arm", "left foot", "right foot" and, of a devil, "tail". The face fits an
 * ellipsoid of 0.8 by 0.7 by 0.72 whose middle is 0.28 above the head's origin. Move "neck" to move
 * the head. */

/* Each figure as one mesh, for crowds of hundreds. The priest's cape and the devil's skin take the
 * node's colour. */
extern const ph_mesh ph_priest_mesh, ph_devil_mesh;

#define PH_PRIEST_BLUE PH_RGB(0x3F7FD9)
#define PH_DEVIL_RED PH_RGB(0xE2453C)

#endif
