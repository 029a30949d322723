/* Controls for a game that you steer. Ask about them in `tick`:
 *
 *     static void tick(ph_scene *scene, void *self)
 *     {
 *         ph_vec3 way = ph_ground_movement(scene);
 *         if (ph_pressed(scene, "jump"))
 *             ...
 *     }
 *     static const ph_binding bindings[] = {{"jump", "space pad-a"}, {"run", "shift pad-x"}, {0}};
 *     static const ph_game game = {.id = "hop",
 *                                  .controller = {.tick = tick, .bindings = bindings}};
 *
 * Each answer stays the same for a whole tick, and goes into the replay. Everything is released
 * when the window loses the focus. A touch screen gets a stick if the game asks for movement, and a
 * button for each binding. docs/input.md has more. */
#ifndef PLAYHOUSE_CONTROLS_H
#define PLAYHOUSE_CONTROLS_H

#include <playhouse/paint.h>
#include <playhouse/pick.h>

/* ---- Movement: W A S D, the arrows, a gamepad's left stick and d-pad, the on-screen stick ---- */

/* x is to the right and y is forward, so W gives (0, 1). It is never longer than 1. */
ph_vec2 ph_movement(ph_scene *scene);
/* The same movement, as a horizontal direction in the world. Forward is away from the camera. The
 * replay holds this direction, so the camera may be changed without breaking it. */
ph_vec3 ph_ground_movement(ph_scene *scene);

/* ---- Buttons and named actions ---- */

enum { PH_MAX_BINDINGS = 16 };

/* Names an action, and lists the buttons that do it. A key in the list is then not used for
 * movement. The shell (see game.h) does not use it during play either. */
typedef struct ph_binding {
    const char *action;  /* one word of up to 24 characters */
    const char *buttons; /* up to 8, with spaces between them; see ph_input.button */
    ph_icon icon;        /* for its on-screen button; default: the text ph_tr gives for `action` */
    bool hidden;         /* it has no on-screen button */
} ph_binding;

/* `action` is the name of a binding, or else of one button, such as "q" or "mouse-right". A press
 * counts as held for at least one tick, so even the quickest tap is never lost. */
bool ph_held(ph_scene *scene, const char *action);
/* Whether it went down, or came up, in this tick. */
bool ph_pressed(ph_scene *scene, const char *action);
bool ph_released(ph_scene *scene, const char *action);

/* ---- The pointer and the wheel ---- */

/* The ray from the camera through the pointer; false while the pointer is not over the game. With
 * ph_held(scene, "mouse-left") it makes a drag. While the pointer is locked, it is the ray through
 * the middle of the view. */
bool ph_pointer_ray(ph_scene *scene, ph_ray *ray);
/* Steps of the wheel in this tick; positive is away from the player. */
float ph_wheel(ph_scene *scene);
/* Degrees to turn the view in this tick: x to the right, y up. They come from a locked mouse, a
 * drag with the right button or a finger, and a gamepad's right stick. */
ph_vec2 ph_look_motion(ph_scene *scene);
/* Hides the pointer and keeps it in the window, for mouse look. The shell frees it for the start,
 * pause and result screens. */
void ph_lock_pointer(ph_scene *scene, bool locked);

/* ---- For the `drag` callback of director.h ---- */

typedef enum ph_drag_stage {
    PH_DRAG_PRESSED, /* just after `click` */
    PH_DRAG_MOVED,
    PH_DRAG_RELEASED,
    PH_DRAG_CANCELLED /* by a pause, for example; put back what was picked up */
} ph_drag_stage;

typedef struct ph_drag {
    ph_drag_stage stage;
    ph_click click; /* where the pointer is now, for ph_pick */
    bool moved;     /* far enough to be a drag; a release without this is only a click */
} ph_drag;

#endif
