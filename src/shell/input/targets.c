/* Finds the points of the window that are worth a click. */
#include "shell/input/targets.h"

#include "shell/run/report.h"
#include "stage/pick/sight.h"
#include "stage/shown.h"

/* ---- Where a click reaches a thing ---- */

typedef enum reach { MISSES, UNDER_INTERFACE, REACHES } reach;

static reach reach_at(const ph_director *director, ph_node node, ph_vec2 point)
{
    const ph_shown_frame *frame = director->shown;
    if (point.x < 0 || point.y < 0 || point.x >= frame->window.x || point.y >= frame->window.y)
        return MISSES;
    ph_click click = ph_frame_click(frame, point);
    if (!ph_click_reaches(&click, PH_CLICKABLE.layers, node))
        return MISSES;
    return ph_ui_covers(director->ui, point) ? UNDER_INTERFACE : REACHES;
}

/* The worst of the four whole pixels around it, so that it still holds once a script has rounded
 * it. */
static reach reach_near(const ph_director *director, ph_node node, ph_vec2 point)
{
    reach worst = reach_at(director, node, point);
    for (unsigned corner = 0; corner < 4 && worst != MISSES; corner++) {
        reach there = reach_at(
            director, node,
            ph_v2(floorf(point.x) + (float)(corner & 1U), floorf(point.y) + (float)(corner >> 1U)));
        worst = there < worst ? there : worst;
    }
    return worst;
}

/* Tries the middle of each of its colliders, then spirals outwards from them. Only a thing that is
 * hidden takes all the tries, so the cost rises with how much of a crowd is hidden. */
bool ph_locate_thing(ph_scene *scene, ph_node node, ph_vec2 *found)
{
    enum { MOST_COLLIDERS = 8, TRIES = 96 };
    const ph_director *director = ph_scene_director(scene);
    const ph_shown_frame *frame = director->shown;
    ph_bound bounds[MOST_COLLIDERS];
    int count =
        ph_layer(scene, node) == PH_LAYER_IGNORED
            ? 0
            : ph_scene_bounds(scene, node, ph_director_blend(director), bounds, MOST_COLLIDERS);
    if (!ph_frame_project(
            frame, count ? bounds[0].center : ph_seen_at(&(ph_click){.sight = frame->sight}, node),
            found))
        return false;

    ph_vec2 middles[MOST_COLLIDERS];
    float radii[MOST_COLLIDERS];
    int ahead = 0;
    for (const ph_bound *bound = bounds; bound < bounds + count; bound++)
        if (ph_frame_project(frame, bound->center, &middles[ahead]))
            radii[ahead++] =
                bound->radius * ph_camera_zoom(&frame->camera, frame->window, bound->center);

    reach best = MISSES;
    for (int try = 0; try < TRIES * ahead && best != REACHES; try++) {
        ph_vec2 point = ph_spiral(middles[try % ahead], radii[try % ahead], try / ahead, TRIES);
        reach there = reach_near(director, node, point);
        if (there > best) {
            best = there;
            *found = point;
        }
    }
    return true;
}

/* ---- The nearest target ---- */

typedef struct search {
    ph_vec2 from, way, best;
    float cost;
} search;

static void consider(search *s, ph_vec2 point)
{
    ph_vec2 off = {point.x - s->from.x, point.y - s->from.y};
    float cost = hypotf(off.x, off.y);
    if (s->way.x != 0 || s->way.y != 0) {
        /* Being out of line counts double. What is under the pointer already is not ahead. */
        float ahead = off.x * s->way.x + off.y * s->way.y;
        float aside = fabsf(off.x * s->way.y - off.y * s->way.x);
        cost = ahead > 4 && cost > 12 ? ahead + 2 * aside : INFINITY;
    }
    if (cost < s->cost) {
        s->cost = cost;
        s->best = point;
    }
}

/* A report gives its `locate` only the scene, so the search is kept there. */
static search *search_of(ph_scene *scene)
{
    static const ph_service kept = {sizeof(search)};
    return ph_service_of(scene, &kept);
}

static bool consider_thing(ph_scene *scene, ph_node node, ph_vec2 *point)
{
    if (ph_locate_thing(scene, node, point) &&
        reach_at(ph_scene_director(scene), node, *point) == REACHES)
        consider(search_of(scene), *point);
    return false;
}

static search search_things(ph_director *director, search begun)
{
    if (director->desc.stepped || !director->shown[0].valid)
        ph_compose(director, false);
    ph_scene *scene = ph_director_scene(director);
    search *s = search_of(scene);
    *s = begun;
    const ph_match *match = ph_top(director)->match;
    ph_report report = {scene, .locate = consider_thing};
    report.into = &report.fields;
    ph_buffer_clear(&report.things);
    if (match && match->game->report)
        match->game->report(scene, match->self, &report);
    ph_buffer_free(&report.fields);
    ph_buffer_free(&report.things);
    return *s;
}

ph_vec2 ph_nearest_thing(ph_director *director, ph_vec2 from)
{
    return search_things(director, (search){from, .best = from, .cost = INFINITY}).best;
}

ph_vec2 ph_nearest_target(ph_director *director, ph_vec2 from, ph_vec2 way, float distance)
{
    search s = search_things(director, (search){from, way, from, distance});
    ph_ui_target button;
    for (int i = 0; ph_ui_target_at(director->ui, i, &button); i++)
        consider(&s, button.center);
    return s.best;
}
