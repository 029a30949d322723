/* How a rig takes over a scene's camera. */
#ifndef PLAYHOUSE_STAGE_CAMERA_H
#define PLAYHOUSE_STAGE_CAMERA_H

#include <playhouse/camera.h>

/* Sets the camera from the scene as it is now, and returns true for a cut. It is called whenever
 * the camera is read, and must then change nothing else: the number of frames may not matter. Only
 * when `keep` is true, as a step begins, does it store its new state. */
typedef bool ph_camera_driver(ph_scene *scene, ph_camera *camera, bool keep);

void ph_set_camera_driver(ph_scene *scene, ph_camera_driver *driver);

#endif
