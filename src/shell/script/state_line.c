/* Prints the script's `state` line. */
#include "shell/script/state_line.h"

#include "shell/director/director.h"
#include "shell/run/report.h"
#include "stage/pick/sight.h"
#include "stage/shown.h"

#include <inttypes.h>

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

/* Tries the middle of each of its colliders, then spirals outwards from them. */
static bool find_on_screen(ph_scene *scene, ph_node node, ph_vec2 *found)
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

    reach best = MISSES;
    for (int try = 0; try < TRIES * count && best != REACHES; try++) {
        const ph_bound *bound = &bounds[try % count];
        int turn = try / count;
        ph_vec3 center = bound->center;
        ph_vec2 point;
        if (!ph_frame_project(frame, center, &point))
            continue;
        float radius = bound->radius * ph_camera_zoom(&frame->camera, frame->window, center);
        point = ph_spiral(point, radius, turn, TRIES);
        reach there = reach_near(director, node, point);
        if (there > best) {
            best = there;
            *found = point;
        }
    }
    return true;
}

/* ---- The line ---- */

static void write_buttons(const ph_director *director, ph_buffer *line)
{
    ph_buffer_print(line, ", \"buttons\": [");
    ph_ui_target target;
    /* A button is listed as soon as a real click would press it. */
    bool guarded = !director->desc.stepped && director->now < director->guarded_until;
    for (int i = 0; !guarded && ph_ui_target_at(director->ui, i, &target); i++) {
        ph_json_separate(line);
        ph_buffer_print(line, "{\"id\": ");
        ph_buffer_quote(line, target.id);
        ph_json_numbers(line, "screen", (float[]){target.center.x, target.center.y}, 2, 1);
        ph_buffer_add(line, "}", 1);
    }
    ph_buffer_add(line, "]", 1);
}

void ph_print_state(ph_director *director, ph_buffer *line)
{
    static const char *const phases[] = {"menu",   "ready",      "countdown", "playing",
                                         "paused", "round-over", "won",       "lost"};
    const ph_match *match = ph_top(director)->match;
    ph_report report = {ph_director_scene(director), .locate = find_on_screen};
    report.into = &report.fields;
    ph_buffer_clear(&report.things);
    if (match) {
        if (match->game->report)
            match->game->report(match->scene, match->self, &report);
        while (report.depth > 0)
            ph_report_end(&report);
        ph_buffer_print(line, "{\"game\": ");
        ph_buffer_quote(line, match->game->id);
        ph_buffer_print(line, ", \"mode\": ");
        ph_buffer_quote(line, ph_match_mode(match));
    } else {
        ph_buffer_print(line, "{\"game\": null, \"mode\": null");
    }
    ph_buffer_print(line, ", \"phase\": \"%s\", \"time\": ", phases[ph_director_phase(director)]);
    ph_json_number(line, ph_game_time(ph_director_scene(director)), 4);
    ph_buffer_print(line, ", \"hash\": \"%016" PRIx64 "\"", match ? ph_match_hash(match) : 0);
    write_buttons(director, line);
    ph_buffer_print(line, ", \"things\": [%s]", report.things.chars);
    if (report.fields.length > 0)
        ph_buffer_print(line, ", %s", report.fields.chars);
    ph_buffer_print(line, "}\n");
    ph_buffer_free(&report.fields);
    ph_buffer_free(&report.things);
}
