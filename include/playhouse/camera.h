/* The camera, and how to convert between the world and the screen.
 *
 *     *ph_scene_camera(scene) = (ph_camera){.position = {0, 6, 20}, .target = {0, 2, 0}};
 *
 * `screen` is the screen's size, in any unit. Screen points use that unit, from the top left. */
#ifndef PLAYHOUSE_CAMERA_H
#define PLAYHOUSE_CAMERA_H

#include <playhouse/node.h>

/* Fractions of the window's width and height. */
typedef struct ph_margins {
    float left, top, right, bottom;
} ph_margins;

typedef struct ph_camera {
    ph_vec3 position, target; /* if they are equal, position is target + (0, 4, 10) */
    float fov;                /* degrees from top to bottom; default 45 */
    float aspect; /* width over height of the play field; default 16:9. A narrower window shows more
                     above and below, a wider one more at the sides, so all of the field shows */
    ph_margins covered; /* what the interface covers; the play field is fitted into the rest */
    /* Above 0 the view is orthographic: things do not get smaller with distance, and `fov` is not
     * used. This is the height of the play field, in world units. Things behind `position` are
     * still not drawn, so put the camera far back. */
    float orthographic;
} ph_camera;

/* The scene's camera, to read and write. Move it with a rig (see below), or with ph_float_to or
 * ph_custom. */
ph_camera *ph_scene_camera(ph_scene *scene);
/* Moves the camera at once, with no smooth motion (a "cut"). This ends any rig. */
void ph_cut_to(ph_scene *scene, ph_camera camera);

/* ---- Rigs: cameras that move by themselves ----
 *
 *     ph_follow_camera(scene, &(ph_camera_rig){hero, .distance = 12, .pitch = 40});
 *
 * A rig sets the camera's position and target, after all else in each tick, so it is smooth and
 * never a tick late. It comes closer when a wall or the ground is in the way, and slowly goes back.
 * When its node is teleported, it jumps there too. ph_ground_movement (controls.h) gives the
 * player's movement as seen from the camera. */

/* Zero means the default. Angles are in degrees. */
typedef struct ph_camera_rig {
    ph_node node; /* what it watches. With none, or once that is gone, it stays where it is */
    /* The point that it looks at, measured from the node, or from the origin if there is no node.
     * For a first-person camera, this is where the eyes are. It does not turn with the node.
     * Default 1 above a node, and 1.5 for the eyes. */
    ph_vec3 offset;
    float distance;  /* default 10 */
    float yaw;       /* 0 looks along -z, and 90 along +x */
    float pitch;     /* how far it looks down; default 25, and level in the first person */
    float lag;       /* about how many seconds a follow camera is behind; default 0.15 */
    bool behind;     /* a follow camera swings round as the node turns, to look the way it faces */
    float spin;      /* it turns by itself, this much in a second */
    uint32_t layers; /* what it avoids, as in ph_filter; never its node or a character */
} ph_camera_rig;

/* Goes after the node, with some lag. */
void ph_follow_camera(ph_scene *scene, const ph_camera_rig *rig);
/* Keeps the node, or a fixed point, exactly in the middle. */
void ph_orbit_camera(ph_scene *scene, const ph_camera_rig *rig);
/* Looks out from the node. Give the node no mesh, or you will see the mesh from inside. */
void ph_first_person_camera(ph_scene *scene, const ph_camera_rig *rig);
/* Turns any rig's view, x to the right and y up: ph_turn_camera(scene, ph_look_motion(scene)). */
void ph_turn_camera(ph_scene *scene, ph_vec2 degrees);
/* Each step brings the camera about 10% closer. It stays between 1/4 and 4 times the rig's
 * `distance`. An orthographic view zooms too: ph_zoom_camera(scene, ph_wheel(scene)). */
void ph_zoom_camera(ph_scene *scene, float steps);

/* ---- Between the world and the screen ---- */

/* The camera's axes: x to the right of the picture, y up it, and z backwards. */
ph_transform ph_camera_transform(const ph_camera *camera);
/* The ray through a point of the screen. */
ph_ray ph_camera_ray(const ph_camera *camera, ph_vec2 screen, ph_vec2 point);
/* Where a point of the world shows; false if it is behind the camera. */
bool ph_camera_project(const ph_camera *camera, ph_vec2 screen, ph_vec3 world, ph_vec2 *point);
/* How long one world unit looks on the screen at that point; 0 behind the camera. */
float ph_camera_zoom(const ph_camera *camera, ph_vec2 screen, ph_vec3 world);
/* Where on the screen the target shows: the middle of what is not covered. */
ph_vec2 ph_camera_center(const ph_camera *camera, ph_vec2 screen);
/* The degrees from top to bottom that a screen of this shape shows; 0 if orthographic. */
float ph_camera_fov(const ph_camera *camera, ph_vec2 screen);

#endif
