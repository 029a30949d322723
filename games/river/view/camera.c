/* Places the camera so that all that matters fits the free part of the window. */
#include "river/view/camera.h"

#include <playhouse/director.h>
#include <playhouse/figures.h>

/* A camera that is still to be placed. The free area of the window cuts a pyramid out of the
 * world. For each of the camera's two axes, this keeps how far the things to show stick out of it.
 */
typedef struct shot {
    ph_vec3 forward;
    struct extent {
        ph_vec3 axis;
        float low_slope, high_slope, low, high;
    } extents[2];
} shot;

static void include(shot *s, ph_vec3 center, float radius)
{
    float depth = ph_dot(center, s->forward);
    for (struct extent *e = s->extents; e < s->extents + 2; e++) {
        float along = ph_dot(center, e->axis);
        e->low = ph_min(e->low, along - e->low_slope * depth - radius);
        e->high = ph_max(e->high, along - e->high_slope * depth + radius);
    }
}

/* The nearest place from which all of it shows. With height to spare it stands low in the area,
 * which leaves the valley in view. */
static ph_vec3 eye_of(const shot *s)
{
    static const float bias[] = {0.5F, 0.9F};
    float depth = INFINITY;
    for (const struct extent *e = s->extents; e < s->extents + 2; e++)
        depth = ph_min(depth, (e->low - e->high) / (e->high_slope - e->low_slope));
    ph_vec3 eye = ph_times(s->forward, depth);
    for (int i = 0; i < 2; i++) {
        const struct extent *e = &s->extents[i];
        float along =
            ph_lerp(e->high + e->high_slope * depth, e->low + e->low_slope * depth, bias[i]);
        eye = ph_add(eye, ph_times(e->axis, along));
    }
    return eye;
}

static void include_field(shot *s, const river_layout *layout)
{
    ph_vec2 boat = river_boat_half_size(layout->seats);
    for (int place = 0; place < layout->landings; place++) {
        for (int i = 0; i < layout->figures; i++) {
            ph_vec3 spot = river_spot(layout, (river_place)place, i);
            include(s, ph_add(spot, ph_v3(0, PH_FIGURE_HEIGHT / 2, 0)), 0.8F);
        }
        ph_vec3 dock = river_dock(layout, (river_place)place);
        include(s, ph_add(dock, ph_v3(-boat.x, 0.3F, 0)), boat.y + 0.3F);
        include(s, ph_add(dock, ph_v3(boat.x, 0.3F, 0)), boat.y + 0.3F);
    }
}

static void include_circle(shot *s, river_circle circle)
{
    for (int i = 0; i < 8; i++) {
        float angle = (float)i * PH_PI / 4;
        ph_vec3 out = {circle.radius * ph_cos(angle), 1.1F, circle.radius * ph_sin(angle)};
        include(s, ph_add(circle.center, out), 1.7F);
    }
}

static ph_camera camera_for(const river_view *view, bool close)
{
    ph_vec2 window = view->frame.window;
    bool upright = view->layout.upright;
    ph_rect area = close ? view->frame.verdict : view->frame.play;
    /* A verdict on a bank keeps to its side, with the river in view beside it. */
    if (close && !upright) {
        float panel = view->frame.panel_width, side = ph_clamp(view->focus.center.x, -1, 1);
        float width = panel > 0 ? (area.width - panel) / 2 : 0.62F * area.width;
        area.x += (area.width - width) * (1 + (panel > 0 ? copysignf(1, side) : side)) / 2;
        area.width = width;
    }
    /* With rows of figures a longer lens shows them all from much the same angle. */
    float pitch = ph_radians(view->layout.pitch);
    float focal =
        ph_max(1.35F * (upright ? window.y : ph_min(window.x, window.y)), 0.77F * window.x) *
        ph_lerp(1, 1.4F, ph_smoothstep(12, 36, view->layout.pitch));

    ph_vec3 ahead = river_ahead(&view->layout), right = ph_cross(ahead, ph_v3(0, 1, 0));
    ph_vec3 forward = ph_add(ph_times(ahead, ph_cos(pitch)), ph_v3(0, -ph_sin(pitch), 0));
    float left = area.x - window.x / 2, top = window.y / 2 - area.y;
    shot s = {forward,
              {{right, left / focal, (left + area.width) / focal, INFINITY, -INFINITY},
               {ph_cross(right, forward), (top - area.height) / focal, top / focal, INFINITY,
                -INFINITY}}};
    if (close)
        include_circle(&s, view->focus);
    else
        include_field(&s, &view->layout);
    ph_vec3 eye = eye_of(&s);
    /* It looks at the ground, which is where the renderer draws its sharpest shadows. */
    return (ph_camera){eye, ph_add(eye, ph_times(forward, eye.y / ph_sin(pitch))),
                       2 * ph_degrees(ph_atan2(window.y / 2, focal)), window.x / window.y};
}

/* The least distance on the screen between two figures, wherever they stand or sit. */
static float least_gap(const river_view *view)
{
    const river_layout *layout = &view->layout;
    ph_camera camera = camera_for(view, false);
    float least = INFINITY;
    for (river_place place = 0; (int)place < layout->landings; place++) {
        ph_vec2 at[RIVER_MAX_FIGURES + RIVER_MAX_SEATS] = {0};
        for (int i = 0; i < layout->figures + layout->seats; i++) {
            ph_vec3 feet = i < layout->figures
                               ? river_spot(layout, place, i)
                               : ph_add(river_dock(layout, place),
                                        river_seat(layout->seats, i - layout->figures));
            ph_camera_project(&camera, view->frame.window, feet, &at[i]);
            for (int other = 0; other < i; other++)
                least = ph_min(least, hypotf(at[i].x - at[other].x, at[i].y - at[other].y));
        }
    }
    return least;
}

bool river_view_arrange(river_view *view)
{
    /* 44 pixels, in the units of ui.h, which are smaller on a phone. */
    const float finger = ph_min(view->frame.window.x, view->frame.window.y) < 600 ? 55 : 44;
    /* A preview in an upright window may have only a wide strip of it. */
    bool upright =
        river_upright(view->frame.window) && view->frame.play.width < 2 * view->frame.play.height;
    const river_layout before = view->layout;
    int best = 0;
    float widest = 0;
    for (int i = 0; i < RIVER_ARRANGEMENTS && widest < finger; i++) {
        float gap = river_arrange(&view->layout, upright, i) ? least_gap(view) : 0;
        if (gap > widest) {
            best = i;
            widest = gap;
        }
    }
    river_arrange(&view->layout, upright, best);
    return upright != before.upright || best != before.arrangement;
}

static bool move_camera(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)node;
    const river_view *view = user;
    ph_camera *camera = ph_scene_camera(scene);
    camera->position = ph_mix(view->camera_from.position, view->camera_to.position, progress.t);
    camera->target = ph_mix(view->camera_from.target, view->camera_to.target, progress.t);
    return true;
}

void river_view_aim(river_view *view, ph_scene *scene, float seconds)
{
    ph_cancel(scene, view->camera_move);
    view->camera_from = *ph_scene_camera(scene);
    view->camera_to = camera_for(view, view->focus.radius > 0);
    /* While the camera moves the whole valley is drawn for each frame, which needs a fast GPU.
     */
    ph_director *director = ph_scene_director(scene);
    if (seconds == 0 || ph_director_settings(director)->reduced_motion ||
        ph_director_quality(director) != PH_QUALITY_HIGH)
        ph_cut_to(scene, view->camera_to);
    else
        view->camera_move =
            ph_run(scene, view->props.root,
                   ph_custom(move_camera, .user = view, .seconds = seconds, .ease = PH_EASE_SINE));
}
