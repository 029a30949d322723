/* Works out what the player meant by an input. */
#include "river/input.h"

#include "river/moves.h"
#include "river/view/boat.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

/* ---- Asking for moves. A reason is a string's key, or NULL if there is none. ---- */

static const char *why_not_send(const river_play *play, const ph_scene *scene, int figure)
{
    if (play->run.activity.solving)
        return "river.no.solving";
    /* So that a double click does not send a figure there and back. */
    if (ph_is_busy(scene, play->view.figures[figure].root))
        return "river.no.moving";
    return river_refusal_key(river_run_may_send(&play->run, figure));
}

static const char *why_not_go(const river_play *play, river_place to)
{
    return play->run.activity.solving ? "river.no.solving"
                                      : river_refusal_key(river_run_may_go(&play->run, to));
}

static void make_move_or_refuse(river_play *play, ph_scene *scene, ph_move move, const char *why)
{
    if (!ph_make_move(scene, move))
        river_refuse(play, scene, why);
}

static void ask_to_send(river_play *play, ph_scene *scene, int figure)
{
    const char *why = why_not_send(play, scene, figure);
    if (!why) {
        ph_make_move(scene, (ph_move){"send", {(float)figure}});
        return;
    }
    ph_gesture(scene, play->view.figures[figure].actor, PH_SHAKE_HEAD);
    river_refuse(play, scene, why);
}

/* Boards or lands any one of a role; if possible, one that is at rest. */
static void ask_to_send_role(river_play *play, ph_scene *scene, int role, bool boarding)
{
    const river_match *match = &play->run.match;
    const river_snapshot *now = river_now(match);
    int chosen = -1;
    for (int i = 0; i < match->figure_count; i++)
        if (match->roles[i] == role && now->places[i] == (boarding ? now->boat : RIVER_BOAT) &&
            (chosen < 0 || ph_is_busy(scene, play->view.figures[chosen].root)))
            chosen = i;
    if (chosen >= 0)
        ask_to_send(play, scene, chosen);
    else
        river_refuse(play, scene, boarding ? "river.no.ashore" : "river.no.aboard");
}

static void ask_to_go(river_play *play, ph_scene *scene, river_place to)
{
    const char *why = why_not_go(play, to);
    if (!why) {
        float delay = (float)river_run_settling_ticks(&play->run);
        ph_make_move(scene, (ph_move){"go", {(float)to, delay}});
        return;
    }
    river_boat_rock(scene, play->view.boat);
    river_refuse(play, scene, why);
}

/* ---- The pointer ---- */

/* What a click asks for: to send a figure, to row the boat somewhere, or neither. */
typedef struct target {
    ph_node node;
    int figure;
    bool sails;
    river_place to;
} target;

/* How far the click passes from the figure's middle. */
static float miss_of(const river_play *play, const ph_click *click, int figure)
{
    ph_vec3 middle = ph_seen_at(click, play->view.figures[figure].root);
    middle.y += PH_FIGURE_HEIGHT / 2;
    return ph_length(ph_cross(ph_sub(middle, click->ray.origin), click->ray.direction));
}

/* How far a click that hit this may pass from a figure, and still be meant for that figure. */
static float leeway_of(const river_play *play, ph_scene *scene, const ph_click *click,
                       const ph_hit *hit)
{
    int figure = river_view_figure(&play->view, hit->owner);
    /* A figure that flies past does not steal a click from the one behind it. */
    if (figure >= 0)
        return ph_is_busy(scene, hit->owner)
                   ? ph_min(miss_of(play, click, figure), PH_FIGURE_WIDTH / 2)
                   : 0;
    /* A wing or a hand counts as the figure. */
    if (!hit->found)
        return PH_FIGURE_WIDTH;
    /* Sailing by mistake costs a crossing, so a near miss goes to the figure. */
    float zoom = ph_camera_zoom(ph_scene_camera(scene), play->view.frame.window, hit->point);
    float fingertip = play->hud.fingertip / ph_max(zoom, 1);
    return ph_same(hit->tag, "deck") ? ph_max(1.5F * fingertip, 1.2F * PH_FIGURE_WIDTH) : fingertip;
}

static target target_of(const river_play *play, ph_scene *scene, const ph_click *click)
{
    const river_view *view = &play->view;
    ph_hit hit = ph_pick(click, (ph_filter){.layers = PH_LAYER(0) | PH_LAYER(RIVER_LAYER_BOAT)});
    int figure = river_view_figure(view, hit.owner);
    bool on_boat_or_jetty = hit.found && figure < 0;
    float leeway = leeway_of(play, scene, click, &hit);
    for (int i = 0; i < view->match->figure_count; i++) {
        float miss = miss_of(play, click, i);
        if (miss < leeway && (on_boat_or_jetty || !ph_is_busy(scene, view->figures[i].root))) {
            leeway = miss;
            figure = i;
        }
    }
    if (figure >= 0)
        return (target){view->figures[figure].root, figure};
    if (!hit.found)
        return (target){.figure = -1};
    for (river_place place = 0; place < RIVER_BOAT; place++)
        if (ph_same_node(hit.owner, view->props.jetties[place]))
            return (target){hit.owner, -1, true, place};
    river_place ways[2];
    river_match_ways(view->match, ways);
    return (target){view->boat, -1, true, ways[0]};
}

static void touch_scenery(river_play *play, ph_scene *scene, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    bool wet = ph_same(hit.tag, "water");
    if (wet) {
        ph_emit(scene, &(ph_burst){PH_RIPPLE, ph_add(hit.point, ph_v3(0, 0.03F, 0)), .size = 2});
        ph_emit(scene, &(ph_burst){PH_SPLASH, hit.point, .count = 8, .speed = 3, .size = 0.1F});
    } else if (hit.found) {
        ph_emit(scene, &(ph_burst){PH_DEBRIS,
                                   hit.point,
                                   {0, 2, 0},
                                   PH_RGB(0x7CC05A),
                                   .count = 7,
                                   .speed = 2,
                                   .size = 0.12F});
    }
    ph_play_voice(scene, wet ? &ph_sound_splash : &ph_sound_tick, (ph_voice){5, .volume = 0.5F});
    river_hud_say(&play->hud, scene, "river.no.target", false);
}

void river_click(ph_scene *scene, void *self, const ph_click *click)
{
    river_play *play = self;
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    target found = target_of(play, scene, click);
    if (found.figure >= 0)
        ask_to_send(play, scene, found.figure);
    else if (found.sails)
        ask_to_go(play, scene, found.to);
    else
        touch_scenery(play, scene, click);
}

void river_hover(ph_scene *scene, void *self, const ph_click *click)
{
    static const char *const trips[] = {"river.tip.near", "river.tip.far", "river.tip.island"};
    river_play *play = self;
    target found = {.figure = -1};
    if (click && ph_game_phase(scene) == PH_PLAYING)
        found = target_of(play, scene, click);
    const char *why = NULL, *tip = NULL;
    if (found.figure >= 0) {
        bool aboard = river_now(&play->run.match)->places[found.figure] == RIVER_BOAT;
        why = why_not_send(play, scene, found.figure);
        tip = aboard ? "river.tip.land" : "river.tip.board";
    } else if (found.sails) {
        why = why_not_go(play, found.to);
        tip = trips[found.to];
    }
    river_hud_point(&play->hud, scene, found.node, why ? why : tip, !why);
}

/* ---- Buttons and keys ---- */

static void command_in_play(river_play *play, ph_scene *scene, const char *id)
{
    const river_run *run = &play->run;
    river_place ways[2];
    int way_count = river_match_ways(&run->match, ways);
    for (int i = 0; i < way_count; i++)
        if (ph_same(id, river_go_button(i, ways[i])))
            ask_to_go(play, scene, ways[i]);
    const char *no_help = run->graph.par == RIVER_NONE ? "river.no.solution" : "river.no.sailing";
    if ((ph_same(id, "hint") && !run->rules.allow_hint) ||
        (ph_same(id, "way") && !run->rules.allow_way) ||
        (ph_same(id, "solve") && !run->rules.allow_solve))
        river_refuse(play, scene, "river.no.locked");
    else if (ph_same(id, "hint") || ph_same(id, "way"))
        make_move_or_refuse(play, scene, (ph_move){id}, no_help);
    else if (ph_same(id, "solve") && run->activity.solving)
        ph_make_move(scene, (ph_move){"stop"});
    else if (ph_same(id, "solve"))
        make_move_or_refuse(play, scene, (ph_move){id, {(float)river_run_settling_ticks(run)}},
                            no_help);
    else if (ph_same(id, "graph"))
        ph_make_move(scene, (ph_move){id});
}

void river_command(ph_scene *scene, void *self, const char *id)
{
    ph_phase phase = ph_game_phase(scene);
    if (ph_same(id, "undo") && phase != PH_READY)
        make_move_or_refuse(self, scene, (ph_move){id}, "river.no.undo");
    else if (ph_same(id, "redo") && phase != PH_READY)
        make_move_or_refuse(self, scene, (ph_move){id}, "river.no.redo");
    else if (phase == PH_PLAYING)
        command_in_play(self, scene, id);
}

/* Most keys are the buttons' own shortcuts. These are the rest. */
void river_key(ph_scene *scene, void *self, const char *name)
{
    static const char *const aliases[][2] = {{"space", "go"},    {"enter", "go"},
                                             {"ctrl+z", "undo"}, {"backspace", "undo"},
                                             {"ctrl+y", "redo"}, {"ctrl+shift+z", "redo"}};
    river_play *play = self;
    for (int i = 0; i < PH_COUNT(aliases); i++)
        if (ph_same(name, aliases[i][0]))
            river_command(scene, self, aliases[i][1]);
    river_key_pair pairs[RIVER_MAX_ROLES];
    int count =
        ph_game_phase(scene) == PH_PLAYING ? river_key_pairs(&play->run.match.puzzle, pairs) : 0;
    for (int i = 0; i < count; i++)
        if (ph_same(name, pairs[i].board) || ph_same(name, pairs[i].land))
            ask_to_send_role(play, scene, pairs[i].role, ph_same(name, pairs[i].board));
}
