/* The camera, and how to convert between the world and the screen.
 *
 *     *ph_scene_camera(scene) = (ph_camera){.position = {0, 6, 20}, .target = {0, 2, 0}};
 *
 * Screen points have their origin at the top left, in whatever unit `screen` is given in. */
#ifndef PLAYHOUSE_CAMERA_H
#define PLAYHOUSE_CAMERA_H

#include <playhouse/scene.h>

/* Fractions of the window's width and height. */
typedef struct ph_margins {
    float left, top, right, bottom;
} ph_margins;

typedef struct ph_camera {
    ph_vec3 position, target; /* if they are equal, position is target + (0, 4, 10) */
    float fov;                /* degrees from top to bottom; default 45 */
    float aspect; /* width over height of the play field; default 16:9. A narrower window shows more
                     above and below, a wider one more at the sides, so all of the field shows */
    ph_margins covered; /* by the interface; the play field is fitted into the rest */
    /* Above 0 the view is orthographic: things do not get smaller with distance, and `fov` is not
     * used. This is the height of the play field, in world units. What is behind `position` is
     * still left out, so keep that well back. */
    float orthographic;
} ph_camera;

/* The scene's camera, to read and write. Move it with ph_float_to or ph_custom. */
ph_camera *ph_scene_camera(ph_scene *scene);
/* Sets it with no motion shown on the way. */
void ph_cut_to(ph_scene *scene, ph_camera camera);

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
