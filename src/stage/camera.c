/* The camera, and projection between the world and the screen. */
#include "camera.h"

#include "core/given.h"
#include "shown.h"

typedef struct cameras {
    ph_camera now, before;
    bool stepped; /* until then there is no `before` */
    ph_camera_driver *driver;
} cameras;

static void drive(ph_scene *scene, cameras *both, bool keep)
{
    if (both->driver && both->driver(scene, &both->now, keep))
        both->before = both->now;
}

static void remember(ph_scene *scene, void *self)
{
    cameras *both = self;
    drive(scene, both, true);
    both->before = both->now;
    both->stepped = true;
}

static const ph_service camera_service = {sizeof(cameras), .before_step = remember};

static ph_camera with_defaults(const ph_camera *camera)
{
    ph_camera filled = PH_GIVEN(camera) ? *camera : (ph_camera){0};
    if (ph_is_zero(ph_sub(filled.position, filled.target)))
        filled.position = ph_add(filled.target, ph_v3(0, 4, 10));
    filled.fov = filled.fov > 0 ? ph_min(filled.fov, 179) : 45;
    filled.aspect = ph_positive_or(filled.aspect, 16.0F / 9);
    filled.orthographic = ph_positive_or(filled.orthographic, 0);
    return filled;
}

ph_camera *ph_scene_camera(ph_scene *scene)
{
    cameras *both = ph_service_of(scene, &camera_service);
    if (!both)
        return NULL;
    drive(scene, both, false);
    return &both->now;
}

void ph_set_camera_driver(ph_scene *scene, ph_camera_driver *driver)
{
    cameras *both = ph_service_of(scene, &camera_service);
    both->driver = driver;
    drive(scene, both, true);
}

void ph_cut_to(ph_scene *scene, ph_camera camera)
{
    cameras *both = ph_service_of(scene, &camera_service);
    if (both)
        *both = (cameras){camera, camera, both->stepped};
}

ph_camera ph_scene_shown_camera(ph_scene *scene, float blend)
{
    cameras *both = ph_service_of(scene, &camera_service);
    drive(scene, both, false);
    ph_camera now = with_defaults(&both->now);
    if (blend == 1 || !both->stepped)
        return now;
    ph_camera before = with_defaults(&both->before);
    if ((before.orthographic > 0) != (now.orthographic > 0))
        return now; /* there is no view between the two kinds */
    return (ph_camera){ph_mix(before.position, now.position, blend),
                       ph_mix(before.target, now.target, blend),
                       ph_lerp(before.fov, now.fov, blend),
                       ph_lerp(before.aspect, now.aspect, blend),
                       now.covered,
                       ph_lerp(before.orthographic, now.orthographic, blend)};
}

ph_transform ph_camera_transform(const ph_camera *camera)
{
    ph_camera filled = with_defaults(camera);
    ph_vec3 back = ph_normalize(ph_sub(filled.position, filled.target));
    ph_vec3 right = ph_normalize(ph_v3(back.z, 0, -back.x));
    if (ph_is_zero(right))
        right.x = 1;
    return (ph_transform){right, ph_cross(back, right), back, filled.position};
}

/* How many screen units long one world unit looks, one unit in front of the camera. In an
 * orthographic view it is the same at every distance. */
static float focal_length(const ph_camera *camera, ph_vec2 screen)
{
    ph_camera filled = with_defaults(camera);
    float half = ph_radians(filled.fov / 2);
    ph_margins covered = filled.covered;
    float field_height = ph_min(screen.y * (1 - covered.top - covered.bottom),
                                screen.x * (1 - covered.left - covered.right) / filled.aspect);
    if (!(field_height > 0))
        return 1;
    return filled.orthographic > 0 ? field_height / filled.orthographic
                                   : field_height / 2 * ph_cos(half) / ph_sin(half);
}

ph_vec2 ph_camera_center(const ph_camera *camera, ph_vec2 screen)
{
    ph_margins covered = with_defaults(camera).covered;
    return ph_v2(screen.x * (1 + covered.left - covered.right) / 2,
                 screen.y * (1 + covered.top - covered.bottom) / 2);
}

float ph_camera_fov(const ph_camera *camera, ph_vec2 screen)
{
    if (with_defaults(camera).orthographic > 0)
        return 0;
    return 2 * ph_degrees(ph_atan2(screen.y / 2, focal_length(camera, screen)));
}

ph_ray ph_camera_ray(const ph_camera *camera, ph_vec2 screen, ph_vec2 point)
{
    ph_transform eye = ph_camera_transform(camera);
    ph_vec2 center = ph_camera_center(camera, screen);
    ph_vec3 through = {point.x - center.x, center.y - point.y, -focal_length(camera, screen)};
    if (with_defaults(camera).orthographic > 0) {
        ph_vec3 aside = {through.x / -through.z, through.y / -through.z, 0};
        return (ph_ray){ph_transform_point(&eye, aside), ph_times(eye.z, -1)};
    }
    return (ph_ray){eye.origin, ph_normalize(ph_transform_vector(&eye, through))};
}

float ph_camera_zoom(const ph_camera *camera, ph_vec2 screen, ph_vec3 world)
{
    ph_transform eye = ph_camera_transform(camera);
    float depth = ph_dot(ph_sub(eye.origin, world), eye.z);
    if (!(depth > 0))
        return 0;
    return focal_length(camera, screen) / (with_defaults(camera).orthographic > 0 ? 1 : depth);
}

bool ph_camera_project(const ph_camera *camera, ph_vec2 screen, ph_vec3 world, ph_vec2 *point)
{
    float zoom = ph_camera_zoom(camera, screen, world);
    if (!(zoom > 0) || !PH_GIVEN(point))
        return false;
    ph_transform eye = ph_camera_transform(camera);
    ph_vec3 offset = ph_sub(world, eye.origin);
    ph_vec2 center = ph_camera_center(camera, screen);
    *point =
        ph_v2(center.x + ph_dot(offset, eye.x) * zoom, center.y - ph_dot(offset, eye.y) * zoom);
    return true;
}
