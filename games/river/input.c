/* Works out what the player meant by an input. */
#include "river/input.h"

#include "river/moves.h"
#include "river/view/animations.h"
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

/* A figure that was only carried goes back to its spot. */
static void let_go(river_play *play, ph_scene *scene)
{
    int figure = play->hud.held;
    play->hud.held = -1;
    if (figure >= 0 && !ph_is_busy(scene, play->view.figures[figure].root))
        river_view_pose(&play->view, scene, figure);
}

/* A press only takes hold of a figure. It moves when it is let go. */
void river_click(ph_scene *scene, void *self, const ph_click *click)
{
    river_play *play = self;
    if (ph_game_phase(scene) != PH_PLAYING || play->hud.classroom.open)
        return;
    target found = target_of(play, scene, click);
    let_go(play, scene);
    play->hud.held = found.figure;
    play->pressed_at = ph_scene_time(scene);
    if (found.figure >= 0)
        ph_gesture(scene, play->view.figures[found.figure].actor, PH_SQUASH);
    else if (found.sails)
        ask_to_go(play, scene, found.to);
    else
        touch_scenery(play, scene, click);
}

/* Where a click is in the window, in units. */
static ph_vec2 point_of(const river_play *play, ph_scene *scene, const ph_click *click)
{
    ph_vec2 point = {0};
    ph_camera_project(ph_scene_camera(scene), play->view.frame.window, ph_ray_at(click->ray, 10),
                      &point);
    return point;
}

static float units_to(const river_play *play, ph_scene *scene, ph_vec2 point, ph_vec3 feet)
{
    ph_vec2 at = {0};
    ph_camera_project(ph_scene_camera(scene), play->view.frame.window,
                      ph_add(feet, ph_v3(0, PH_FIGURE_HEIGHT / 2, 0)), &at);
    return hypotf(at.x - point.x, at.y - point.y);
}

/* Where a figure that hangs from the pointer has its feet: just above the ground, or in the air
 * where the ground under the pointer is far away. */
static ph_vec3 hanging_from(const river_play *play, const ph_click *click, int figure)
{
    float height = PH_FIGURE_HEIGHT / 2;
    float farthest = 1.25F * ph_distance(click->ray.origin, river_home_of(&play->view, figure));
    float drop = click->ray.origin.y - RIVER_BANK - height - 0.2F;
    ph_vec3 at =
        ph_ray_at(click->ray, ph_min(drop / ph_max(-click->ray.direction.y, 0.01F), farthest));
    return ph_v3(at.x, at.y - height, at.z);
}

/* A drop on the figure itself is a click that slipped. Any other drop sends it if it is nearer to
 * where a click would send it than to where it is. */
static bool is_drop_meant(const river_play *play, ph_scene *scene, const ph_click *click,
                          int figure)
{
    const river_layout *layout = &play->view.layout;
    const river_snapshot *now = river_now(&play->run.match);
    ph_vec2 point = point_of(play, scene, click);
    float from_home = units_to(play, scene, point, river_home_of(&play->view, figure));
    float from_goal = units_to(play, scene, point, river_dock(layout, now->boat));
    if (now->places[figure] == RIVER_BOAT) {
        from_home = ph_min(from_home, from_goal);
        from_goal = INFINITY;
        for (int i = 0; i < layout->figures; i++)
            from_goal =
                ph_min(from_goal, units_to(play, scene, point, river_spot(layout, now->boat, i)));
    }
    return from_goal < from_home || miss_of(play, click, figure) < PH_FIGURE_WIDTH;
}

void river_drag(ph_scene *scene, void *self, const ph_drag *drag)
{
    river_play *play = self;
    int figure = play->hud.held;
    if (play->hud.classroom.open) {
        ph_vec2 from = play->dragged_to,
                to = play->dragged_to = point_of(play, scene, &drag->click);
        if (drag->stage == PH_DRAG_MOVED && drag->moved)
            river_classroom_move(&play->hud.classroom, to, 1, ph_v2(to.x - from.x, to.y - from.y));
    }
    if (figure < 0 || drag->stage == PH_DRAG_PRESSED)
        return;
    if (drag->stage == PH_DRAG_CANCELLED || ph_game_phase(scene) != PH_PLAYING) {
        let_go(play, scene);
    } else if (drag->stage == PH_DRAG_RELEASED) {
        /* A finger cannot hover, so it rests on a figure to see its relations. */
        bool looked = play->hud.fingertip > 0 && play->run.match.puzzle.rule_count > 0 &&
                      ph_scene_time(scene) - play->pressed_at > ph_time_from(0.6);
        if (drag->moved ? is_drop_meant(play, scene, &drag->click, figure) : !looked)
            ask_to_send(play, scene, figure);
        let_go(play, scene);
    } else if (drag->moved && !ph_is_busy(scene, play->view.figures[figure].root)) {
        river_view_carry(&play->view, scene, figure, hanging_from(play, &drag->click, figure));
    }
}

void river_zoom(ph_scene *scene, void *self, const ph_click *at, float factor)
{
    river_play *play = self;
    if (play->hud.classroom.open)
        river_classroom_move(&play->hud.classroom, point_of(play, scene, at), factor, ph_v2(0, 0));
}

void river_hover(ph_scene *scene, void *self, const ph_click *click)
{
    static const char *const trips[] = {"river.tip.near", "river.tip.far", "river.tip.island"};
    river_play *play = self;
    target found = {.figure = -1};
    if (click && ph_game_phase(scene) == PH_PLAYING && !play->hud.classroom.open)
        found = target_of(play, scene, click);
    /* One that has just been clicked leaps out from under the pointer, and needs no tip. */
    if (found.figure >= 0 && ph_is_busy(scene, found.node))
        found = (target){.figure = -1};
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
    else if (ph_same(id, "class"))
        river_classroom_open(&play->hud.classroom);
}

/* A search shows the way, so it is help, unless there is no way to show. */
static void command_in_class(river_play *play, ph_scene *scene, const char *id)
{
    const river_run *run = &play->run;
    int strategy = river_strategy_named(id);
    if (strategy == RIVER_NONE)
        river_classroom_command(&play->hud.classroom, id);
    else if (run->rules.allow_way &&
             (run->graph.par == RIVER_NONE || river_attempt_now(&run->match)->way_shown ||
              ph_make_move(scene, (ph_move){"way"})))
        river_classroom_show(&play->hud.classroom, strategy);
    else
        ph_play_sound(scene, &ph_sound_refuse); /* the boat is still on its way */
}

void river_command(ph_scene *scene, void *self, const char *id)
{
    ph_phase phase = ph_game_phase(scene);
    if (((river_play *)self)->hud.classroom.open)
        command_in_class(self, scene, id);
    else if (ph_same(id, "undo") && phase != PH_READY)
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
    if (play->hud.classroom.open) {
        river_command(scene, self, ph_same(name, "space") || ph_same(name, "enter") ? "step" : "");
        return;
    }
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
