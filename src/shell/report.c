/* A game's report, taken down either as a hash or as the script's `state` line. */
#include "shell/stack.h"
#include "stage/shown.h"

#include <inttypes.h>

struct ph_report {
    ph_scene *scene;
    uint64_t hash;
    /* The rest is for the line, and unused while only hashing. */
    const ph_director *director;
    ph_buffer fields, things;
    ph_buffer *into;
    int depth;
};

/* ---- Hashing, by value and never by memory layout, so that all machines agree ---- */

static void mix(ph_report *report, uint64_t value)
{
    report->hash = (report->hash ^ value) * 0x9E3779B97F4A7C15ULL;
    report->hash ^= report->hash >> 29U;
}

static void mix_number(ph_report *report, double value)
{
    uint64_t bits = 0;
    if (value != 0 && !isnan(value))
        memcpy(&bits, &value, sizeof bits);
    mix(report, bits);
}

static void mix_text(ph_report *report, const char *text)
{
    mix(report, ph_hash(PH_HASH_START, text, strlen(text)));
}

/* ---- JSON ---- */

static void separate(ph_buffer *text)
{
    if (text->length > 0 && !strchr("{[", text->chars[text->length - 1]))
        ph_buffer_add(text, ", ", 2);
}

/* Returns where the value goes, or NULL while only hashing. */
static ph_buffer *write_key(ph_report *report, const char *key)
{
    if (report->into) {
        separate(report->into);
        ph_buffer_quote(report->into, key);
        ph_buffer_add(report->into, ": ", 2);
    }
    return report->into;
}

/* By whole numbers, so that no locale can put a comma in it. */
static void write_number(ph_buffer *text, double value, int decimals)
{
    if (!(fabs(value) < 1e12)) {
        ph_buffer_print(text, "null");
        return;
    }
    int64_t unit = (int64_t)pow(10, decimals);
    int64_t scaled = llround(fabs(value) * (double)unit);
    ph_buffer_print(text, "%s%" PRId64, value < 0 && scaled > 0 ? "-" : "", scaled / unit);
    int64_t fraction = scaled % unit;
    for (; fraction > 0 && fraction % 10 == 0; fraction /= 10)
        decimals--;
    if (fraction > 0)
        ph_buffer_print(text, ".%0*" PRId64, decimals, fraction);
}

static void write_numbers(ph_buffer *text, const char *key, const float *values, int count,
                          int decimals)
{
    ph_buffer_print(text, ", \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        separate(text);
        write_number(text, values[i], decimals);
    }
    ph_buffer_add(text, "]", 1);
}

/* ---- Where a click reaches a thing ---- */

typedef enum reach { MISSES, UNDER_INTERFACE, REACHES } reach;

static reach reach_at(const ph_director *director, ph_node node, ph_vec2 point)
{
    const ph_view *view = director->views;
    if (point.x < 0 || point.y < 0 || point.x >= view->window.x || point.y >= view->window.y)
        return MISSES;
    ph_click click = ph_view_click(view, point);
    ph_hit hit =
        ph_pick(&click, (ph_filter){~(PH_LAYER(PH_LAYER_SCENERY) | PH_LAYER(PH_LAYER_IGNORED))});
    if (!ph_same_node(hit.node, node) && !ph_same_node(hit.owner, node))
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

static bool project(const ph_view *view, ph_vec3 world, ph_vec2 *point)
{
    if (!ph_camera_project(&view->camera, view->window, world, point))
        return false;
    *point = ph_v2(point->x + view->jolt.x, point->y + view->jolt.y);
    return true;
}

/* Tries the middle of each of its colliders, then spirals outwards from them. */
static bool find_on_screen(const ph_report *report, ph_node node, ph_vec2 *found)
{
    enum { MOST_COLLIDERS = 8, TRIES = 96 };
    const ph_view *view = report->director->views;
    ph_bound bounds[MOST_COLLIDERS];
    int count = ph_layer(report->scene, node) == PH_LAYER_IGNORED
                    ? 0
                    : ph_scene_bounds(report->scene, node, ph_director_blend(report->director),
                                      bounds, MOST_COLLIDERS);
    if (!project(view,
                 count ? bounds[0].center : ph_seen_at(&(ph_click){.sight = view->sight}, node),
                 found))
        return false;

    reach best = MISSES;
    for (int try = 0; try < TRIES * count && best != REACHES; try++) {
        const ph_bound *bound = &bounds[try % count];
        int turn = try / count;
        ph_vec3 center = bound->center;
        ph_vec2 point;
        if (!project(view, center, &point))
            continue;
        float radius = bound->radius * ph_camera_zoom(&view->camera, view->window, center);
        point = ph_spiral(point, radius, turn, TRIES);
        reach there = reach_near(report->director, node, point);
        if (there > best) {
            best = there;
            *found = point;
        }
    }
    return true;
}

/* ---- What a game calls ---- */

void ph_report_int(ph_report *report, const char *key, int64_t value)
{
    mix(report, (uint64_t)value);
    if (write_key(report, key))
        ph_buffer_print(report->into, "%" PRId64, value);
}

void ph_report_number(ph_report *report, const char *key, double value)
{
    mix_number(report, value);
    if (write_key(report, key))
        write_number(report->into, value, 4);
}

void ph_report_bool(ph_report *report, const char *key, bool value)
{
    mix(report, value);
    if (write_key(report, key))
        ph_buffer_print(report->into, "%s", value ? "true" : "false");
}

void ph_report_text(ph_report *report, const char *key, const char *value)
{
    mix_text(report, value);
    if (write_key(report, key))
        ph_buffer_quote(report->into, value);
}

void ph_report_group(ph_report *report, const char *key)
{
    report->depth++;
    if (write_key(report, key))
        ph_buffer_add(report->into, "{", 1);
}

void ph_report_thing(ph_report *report, ph_node node, const char *kind)
{
    ph_vec3 at = ph_world_position(report->scene, node);
    const float position[] = {at.x, at.y, at.z};
    report->depth++;
    mix_text(report, kind);
    for (int i = 0; i < PH_COUNT(position); i++)
        mix_number(report, position[i]);
    if (!report->into)
        return;
    report->into = &report->things;
    separate(report->into);
    ph_buffer_print(report->into,
                    "{\"id\": %" PRIu32 ", \"kind\": ", ph_node_id(report->scene, node));
    ph_buffer_quote(report->into, kind);
    write_numbers(report->into, "pos", position, 3, 4);
    ph_vec2 point;
    if (find_on_screen(report, node, &point))
        write_numbers(report->into, "screen", (float[]){point.x, point.y}, 2, 2);
}

void ph_report_end(ph_report *report)
{
    report->depth--;
    if (!report->into)
        return;
    ph_buffer_add(report->into, "}", 1);
    if (report->depth == 0)
        report->into = &report->fields;
}

void ph_report_things(ph_report *report, const ph_factory *factory)
{
    for (int i = 0; factory && i < ph_factory_live(factory); i++) {
        ph_node node = ph_factory_at(factory, i);
        const char *tag = ph_tag(report->scene, node);
        ph_report_thing(report, node, tag ? tag : "");
        ph_report_end(report);
    }
}

void ph_report_pool(ph_report *report, int live, int created)
{
    ph_report_group(report, "pool");
    ph_report_int(report, "live", live);
    ph_report_int(report, "created", created);
    ph_report_end(report);
}

/* ---- What the shell calls ---- */

static void take_down(const ph_match *match, ph_report *report)
{
    report->scene = match->scene;
    report->hash = PH_HASH_START;
    mix(report, match->phase);
    mix(report, (uint64_t)match->played);
    mix(report, ph_scene_random(match->scene)->state);
    if (match->game->report)
        match->game->report(match->scene, match->self, report);
}

uint64_t ph_match_hash(const ph_match *match)
{
    ph_report report = {0};
    take_down(match, &report);
    return report.hash;
}

static void write_buttons(const ph_director *director, ph_buffer *line)
{
    ph_buffer_print(line, ", \"buttons\": [");
    ph_ui_target target;
    for (int i = 0; ph_ui_target_at(director->ui, i, &target); i++) {
        separate(line);
        ph_buffer_print(line, "{\"id\": ");
        ph_buffer_quote(line, target.id);
        write_numbers(line, "screen", (float[]){target.center.x, target.center.y}, 2, 1);
        ph_buffer_add(line, "}", 1);
    }
    ph_buffer_add(line, "]", 1);
}

void ph_print_state(ph_director *director, ph_buffer *line)
{
    static const char *const phases[] = {"menu",   "ready",      "countdown", "playing",
                                         "paused", "round-over", "won",       "lost"};
    const ph_match *match = ph_top(director)->match;
    ph_report report = {.director = director};
    report.into = &report.fields;
    ph_buffer_clear(&report.things);
    if (match) {
        take_down(match, &report);
        ph_buffer_print(line, "{\"game\": ");
        ph_buffer_quote(line, match->game->id);
        ph_buffer_print(line, ", \"mode\": ");
        ph_buffer_quote(line, ph_match_mode(match));
    } else {
        ph_buffer_print(line, "{\"game\": null, \"mode\": null");
    }
    ph_buffer_print(line, ", \"phase\": \"%s\", \"time\": ", phases[ph_director_phase(director)]);
    write_number(line, ph_game_time(ph_director_scene(director)), 4);
    ph_buffer_print(line, ", \"hash\": \"%016" PRIx64 "\"", report.hash);
    write_buttons(director, line);
    ph_buffer_print(line, ", \"things\": [%s]", report.things.chars);
    if (report.fields.length > 0)
        ph_buffer_print(line, ", %s", report.fields.chars);
    ph_buffer_print(line, "}\n");
    ph_buffer_free(&report.fields);
    ph_buffer_free(&report.things);
}
