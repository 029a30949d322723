/* The maths of views: projection, frustum culling and sizes on the screen. */
#include "render/view.h"

#define CGLM_ALL_UNALIGNED
#include <cglm/affine.h>
#include <cglm/cam.h>
#include <cglm/frustum.h>

#define FARTHEST 3000.0F
#define ORTHOGRAPHIC_SETBACK 1000.0F
/* How far beyond its sphere the sun's view reaches, for tall things and long shadows. */
#define SUN_REACH 120.0F
/* Keeps pixel counts, and their products, within an int. */
#define WIDEST_COVER 16000.0F

ph_area ph_area_around(ph_area a, ph_area b)
{
    int x = ph_min_int(a.x, b.x);
    int y = ph_min_int(a.y, b.y);
    return (ph_area){x, y, ph_max_int(a.x + a.width, b.x + b.width) - x,
                     ph_max_int(a.y + a.height, b.y + b.height) - y};
}

ph_area ph_area_within(ph_area a, ph_area b)
{
    int x = ph_max_int(a.x, b.x);
    int y = ph_max_int(a.y, b.y);
    ph_area both = {x, y, ph_min_int(a.x + a.width, b.x + b.width) - x,
                    ph_min_int(a.y + a.height, b.y + b.height) - y};
    return both.width > 0 && both.height > 0 ? both : (ph_area){0};
}

static void transform_by(ph_render_view *view, mat4 left, mat4 right)
{
    mat4 product;
    glm_mat4_mul(left, right, product);
    glm_mat4_copy(product, view->to_clip.columns);
    glm_frustum_planes(product, view->planes);
}

static ph_render_view look(ph_vec3 eye, ph_vec3 direction, mat4 projection)
{
    ph_render_view view = {.eye = eye, .forward = ph_normalize(direction)};
    if (ph_is_zero(view.forward))
        view.forward = ph_v3(0, 0, -1);
    view.right = ph_normalize(ph_cross(view.forward, ph_v3(0, 1, 0)));
    if (ph_is_zero(view.right))
        view.right = ph_v3(1, 0, 0);
    view.up = ph_cross(view.right, view.forward);
    mat4 to_eye;
    glm_look((vec3){eye.x, eye.y, eye.z}, (vec3){view.forward.x, view.forward.y, view.forward.z},
             (vec3){view.up.x, view.up.y, view.up.z}, to_eye);
    transform_by(&view, projection, to_eye);
    return view;
}

ph_render_view ph_view_of_camera(const ph_camera *camera, int width, int height)
{
    ph_vec2 screen = {(float)width, (float)height};
    float fov = ph_radians(ph_camera_fov(camera, screen));
    ph_vec3 direction = ph_sub(camera->target, camera->position);
    float nearest = ph_clamp(ph_length(direction) / 40, 0.1F, 0.5F);
    mat4 projection;
    ph_vec2 center = ph_camera_center(camera, screen);
    bool parallel = camera->orthographic > 0;
    if (parallel) {
        float pixel = 1 / ph_camera_zoom(camera, screen, camera->target);
        glm_ortho(-center.x * pixel, (screen.x - center.x) * pixel, (center.y - screen.y) * pixel,
                  center.y * pixel, 0, FARTHEST, projection);
    } else {
        glm_perspective(fov, screen.x / screen.y, nearest, FARTHEST, projection);
        projection[2][0] = 1 - 2 * center.x / screen.x;
        projection[2][1] = 2 * center.y / screen.y - 1;
    }
    ph_render_view view = look(camera->position, direction, projection);
    view.focal = projection[1][1] * (float)height / 2;
    view.parallel = parallel;
    view.setback = parallel ? ORTHOGRAPHIC_SETBACK : 0;
    view.eye = ph_sub(view.eye, ph_times(view.forward, view.setback));
    view.target_distance = ph_length(direction);
    view.width = width;
    view.height = height;
    return view;
}

ph_render_view ph_view_of_sun(ph_vec3 to_sun, ph_bound bound, int size)
{
    float r = bound.radius;
    mat4 projection;
    glm_ortho(-r, r, -r, r, -r - SUN_REACH, r + SUN_REACH, projection);
    ph_render_view axes = look(bound.center, ph_times(to_sun, -1), projection);
    /* Moving by whole pixels keeps the edges of shadows from crawling. */
    float pixel = 2 * r / (float)size;
    ph_vec3 slack = ph_add(ph_times(axes.right, fmodf(ph_dot(bound.center, axes.right), pixel)),
                           ph_times(axes.up, fmodf(ph_dot(bound.center, axes.up), pixel)));
    ph_render_view view = look(ph_sub(bound.center, slack), axes.forward, projection);
    view.focal = 1 / pixel;
    view.parallel = true;
    view.width = view.height = size;
    return view;
}

ph_render_view ph_view_narrowed(const ph_render_view *view, ph_area area)
{
    mat4 crop = GLM_MAT4_IDENTITY_INIT;
    crop[0][0] = (float)view->width / (float)area.width;
    crop[1][1] = (float)view->height / (float)area.height;
    crop[3][0] = (float)(view->width - 2 * area.x - area.width) / (float)area.width;
    crop[3][1] = (float)(view->height - 2 * area.y - area.height) / (float)area.height;
    ph_render_view narrowed = *view;
    transform_by(&narrowed, crop, narrowed.to_clip.columns);
    narrowed.x += area.x;
    narrowed.y += area.y;
    narrowed.width = area.width;
    narrowed.height = area.height;
    return narrowed;
}

ph_render_view ph_view_resized(const ph_render_view *view, int width, int height)
{
    ph_render_view resized = *view;
    resized.focal *= (float)height / (float)view->height;
    resized.width = width;
    resized.height = height;
    return resized;
}

ph_render_view ph_view_mirrored(const ph_render_view *view, float level)
{
    mat4 flip = GLM_MAT4_IDENTITY_INIT;
    flip[1][1] = -1;
    flip[3][1] = 2 * level;
    ph_render_view mirrored = *view;
    transform_by(&mirrored, mirrored.to_clip.columns, flip);
    mirrored.eye.y = 2 * level - view->eye.y;
    mirrored.reflected = true;
    mirrored.mirrored = !view->mirrored;
    mirrored.forward.y = -view->forward.y;
    return mirrored;
}

ph_render_view ph_view_upside_down(const ph_render_view *view)
{
    ph_render_view turned = *view;
    for (int i = 0; i < 4; i++)
        turned.to_clip.columns[i][1] *= -1;
    turned.mirrored = !view->mirrored;
    return turned;
}

bool ph_view_sees(const ph_render_view *view, ph_bound bound)
{
    for (int i = 0; i < 6; i++) {
        const float *plane = view->planes[i];
        float inside = ph_dot(ph_v3(plane[0], plane[1], plane[2]), bound.center) + plane[3];
        if (!(inside >= -bound.radius))
            return false;
    }
    return true;
}

bool ph_view_sees_box(const ph_render_view *view, ph_vec3 center, ph_vec3 reach)
{
    for (int i = 0; i < 6; i++) {
        const float *plane = view->planes[i];
        float inside = ph_dot(ph_v3(plane[0], plane[1], plane[2]), center) + plane[3];
        if (!(inside >= -ph_dot(ph_v3(fabsf(plane[0]), fabsf(plane[1]), fabsf(plane[2])), reach)))
            return false;
    }
    return true;
}

float ph_view_zoom(const ph_render_view *view, ph_bound bound)
{
    if (view->parallel)
        return view->focal;
    ph_vec3 away = ph_sub(bound.center, view->eye);
    float depth = ph_max(ph_dot(away, view->forward) - bound.radius, 0.01F);
    /* Perspective stretches what is off to the side. */
    return view->focal * ph_max(ph_length(away) - bound.radius, depth) / (depth * depth);
}

/* Clip space's x, y and w. */
static ph_vec3 to_clip(const ph_render_view *view, ph_vec3 v, float w)
{
    const float(*m)[4] = view->to_clip.columns;
    return ph_v3(m[0][0] * v.x + m[1][0] * v.y + m[2][0] * v.z + m[3][0] * w,
                 m[0][1] * v.x + m[1][1] * v.y + m[2][1] * v.z + m[3][1] * w,
                 m[0][3] * v.x + m[1][3] * v.y + m[2][3] * v.z + m[3][3] * w);
}

static int to_pixel(float clip, int size)
{
    return (int)floorf(ph_clamp((clip + 1) / 2 * (float)size, -WIDEST_COVER, WIDEST_COVER));
}

bool ph_view_cover(const ph_render_view *view, const ph_transform *box, ph_area *area)
{
    ph_transform clip = {to_clip(view, box->x, 0), to_clip(view, box->y, 0),
                         to_clip(view, box->z, 0), to_clip(view, box->origin, 1)};
    ph_vec2 low = {INFINITY, INFINITY};
    ph_vec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 8; i++) {
        ph_vec3 p =
            ph_transform_point(&clip, ph_v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
        if (!(p.z > 0.01F))
            return false;
        ph_vec2 at = {p.x / p.z, p.y / p.z};
        low = ph_v2(ph_min(low.x, at.x), ph_min(low.y, at.y));
        high = ph_v2(ph_max(high.x, at.x), ph_max(high.y, at.y));
    }
    area->x = to_pixel(low.x, view->width);
    area->y = to_pixel(low.y, view->height);
    area->width = to_pixel(high.x, view->width) + 1 - area->x;
    area->height = to_pixel(high.y, view->height) + 1 - area->y;
    return true;
}

ph_matrix ph_view_reprojection(const ph_render_view *from, const ph_render_view *to)
{
    ph_matrix source = from->to_clip;
    ph_matrix to_world;
    glm_mat4_inv(source.columns, to_world.columns);
    if (!to)
        return to_world;
    ph_matrix target = to->to_clip;
    ph_matrix reprojection;
    glm_mat4_mul(target.columns, to_world.columns, reprojection.columns);
    return reprojection;
}
