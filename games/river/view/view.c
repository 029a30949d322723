/* Spawns the scene, and moves the figures and the boat. */
#include "river/view/view.h"

#include "river/view/accessories.h"
#include "river/view/animations.h"
#include "river/view/boat.h"
#include "river/view/camera.h"
#include "river/view/cast.h"
#include "river/view/terrain.h"
#include "river/view/verdicts.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>
#include <playhouse/light.h>

#define WALKING_SPEED 6.5F

static float seconds_of(int ticks) { return (float)ticks / PH_TICK_RATE; }

static river_figure spawn_figure(ph_scene *scene, const river_view *view, int index)
{
    const river_role *role = river_figure_role(view->match, index);
    river_look look = river_figure_kind(view->match, index)->look;
    river_figure nodes = {ph_spawn(
        scene, &(ph_prefab){.tag = river_look_names[look], .collider = ph_priest.collider})};
    nodes.actor = river_spawn_actor(scene, nodes.root, look, role->pair);
    nodes.marker = ph_spawn_in(scene, nodes.root, &river_marker);
    if (river_all_row(&view->match->puzzle))
        return nodes;
    /* Nobody expects an animal or a cabbage to row, so they need no life ring. */
    if (role->rows)
        ph_spawn_in(scene, ph_figure_hand(scene, nodes.actor),
                    view->layout.bridge ? &river_stick : &river_paddle);
    else if (!view->layout.bridge && river_has_hands(look))
        ph_spawn_in(scene, ph_find(scene, nodes.actor, "body"), &river_life_ring);
    return nodes;
}

void river_view_open(river_view *view, ph_scene *scene, const river_match *match,
                     const river_play_rules *rules)
{
    *view = (river_view){match, river_layout_of(&match->puzzle, rules->place), rules->motion,
                         .cosmetic_random = ph_random_seeded(1)};
    ph_landscape landscape = river_landscape(view->layout.valley, rules);
    ph_set_landscape(scene, &landscape);
    /* The moon alone would leave the faces too dark to tell apart. */
    const ph_lighting night = {.sun = PH_RGB(0x8C98C8), .ambient = PH_RGB(0x7880A8)};
    ph_set_lighting(scene, landscape.daylight == PH_MIDNIGHT ? &night : NULL);
    view->props = river_spawn_props(scene, &view->layout, rules);
    view->boat = view->layout.bridge ? river_party_spawn(scene, match->puzzle.seats)
                                     : river_boat_spawn(scene, match->puzzle.seats, ph_v3(0, 0, 0));
    if (view->layout.bridge) {
        view->torch = ph_spawn_in(scene, view->boat, &river_torch);
        ph_run(scene, ph_find(scene, view->torch, "flame"),
               PH_FOREVER(ph_scale_to(ph_v3(0.8F, 1.2F, 0.8F), .seconds = 0.14F, .yoyo = true)));
    }
    for (int i = 0; i < match->figure_count; i++)
        view->figures[i] = spawn_figure(scene, view, i);
    view->ring = ph_spawn_in(scene, view->props.root, &river_trouble_ring);
    view->show = ph_spawn_in(scene, view->props.root, &(ph_prefab){0});
    ph_run(scene, view->props.root, PH_FOREVER(ph_delay(1.7F), ph_call(river_view_fidget, view)));
    river_view_catch_up(view, scene, 0);
}

void river_view_close(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        ph_remove(scene, view->figures[i].root);
    ph_remove(scene, view->boat);
    ph_remove(scene, view->props.root);
}

int river_view_figure(const river_view *view, ph_node node)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (ph_same_node(view->figures[i].root, node))
            return i;
    return -1;
}

bool river_view_busy(const river_view *view, const ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (ph_is_busy(scene, view->figures[i].root))
            return true;
    return ph_is_busy(scene, view->boat);
}

/* ---- Figures ---- */

static bool is_aboard(const river_view *view, int figure)
{
    return river_now(view->match)->places[figure] == RIVER_BOAT;
}

/* Stops the figure, attaches it to the boat or detaches it, and returns its spot in that space. */
static ph_vec3 reparent(river_view *view, ph_scene *scene, int figure)
{
    const river_snapshot *now = river_now(view->match);
    ph_node root = view->figures[figure].root;
    ph_cancel_all(scene, root);
    ph_node parent = is_aboard(view, figure) ? view->boat : PH_NO_NODE;
    if (!ph_same_node(ph_parent(scene, root), parent))
        ph_set_parent(scene, root, parent);
    return is_aboard(view, figure) ? river_seat(view->layout.seats, now->seats[figure])
                                   : river_spot(&view->layout, now->places[figure], figure);
}

void river_view_frame(river_view *view, ph_scene *scene, const river_frame *frame)
{
    bool resized =
        frame->window.x != view->frame.window.x || frame->window.y != view->frame.window.y;
    const ph_rect *now = &frame->play, *before = &view->frame.play;
    if (!resized && now->x == before->x && now->y == before->y && now->width == before->width &&
        now->height == before->height)
        return;
    view->frame = *frame;
    if (resized && river_view_arrange(view)) {
        for (int i = 0; i < view->match->figure_count; i++)
            ph_teleport(scene, view->figures[i].root, reparent(view, scene, i));
        if (view->focus.radius > 0)
            river_view_show_verdict(view, scene);
    }
    river_view_aim(view, scene, resized ? 0 : 0.3F);
    if (!resized)
        return;
    river_arrange_props(scene, &view->props, &view->layout);
    river_view_face_player(view, scene);
}

/* Each look has its own voice, and each figure differs a little. */
static void sound_from(const river_view *view, ph_scene *scene, int figure, const ph_sound *sound)
{
    float pitch = (float)(river_character_at(view, figure)->voice + figure % 3);
    float x = ph_world_position(scene, view->figures[figure].root).x;
    ph_play_voice(scene, sound, (ph_voice){pitch, ph_clamp(x / 16, -0.6F, 0.6F), 0.8F});
}

/* The first in the party who may carry the torch holds it. Otherwise it stands on the bridge. */
static void hand_over_torch(const river_view *view, ph_scene *scene)
{
    if (!view->layout.bridge)
        return;
    ph_node holder = view->boat;
    for (int i = view->match->figure_count - 1; i >= 0; i--)
        if (is_aboard(view, i) && river_figure_role(view->match, i)->rows)
            holder = ph_figure_hand(scene, view->figures[i].actor);
    bool stands = ph_same_node(holder, view->boat);
    ph_set_parent(scene, view->torch, holder);
    ph_teleport(scene, view->torch, ph_v3(0, stands ? 0.6F : 0, 0));
    ph_set_rotation(scene, view->torch, ph_quat_about(ph_v3(0, 0, 1), stands ? 0 : 16));
    ph_set_scale(scene, view->torch, ph_v3(1.02F, 1.02F, 1.02F));
}

static void arrive(ph_scene *scene, ph_node root, void *user)
{
    river_view *view = user;
    int figure = river_view_figure(view, root);
    river_view_pose(view, scene, figure);
    ph_gesture(scene, view->figures[figure].actor, PH_SQUASH);
    sound_from(view, scene, figure, &ph_sound_thud);
    hand_over_torch(view, scene);
    if (is_aboard(view, figure))
        river_boat_rock(scene, view->boat);
    else
        ph_emit(scene, &(ph_burst){PH_SMOKE, ph_world_position(scene, root), .count = 5,
                                   .color = PH_RGB(0xF1E4C3), .size = 0.4F, .seconds = 0.45F});
}

/* Takes `seconds` at most, and less for a short way. */
static void travel(river_view *view, ph_scene *scene, int figure, ph_vec3 to, float seconds)
{
    const river_figure *nodes = &view->figures[figure];
    ph_vec3 from = ph_position(scene, nodes->root);
    float yaw = ph_degrees(ph_atan2(to.x - from.x, to.z - from.z));
    ph_cancel_all(scene, nodes->actor);
    ph_run(scene, nodes->actor,
           PH_PARALLEL(ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.1F),
                       ph_move_to(ph_v3(0, 0, 0), .seconds = 0.1F),
                       ph_scale_to(river_size_of(view, figure), .seconds = 0.1F)));
    if (view->motion == RIVER_JUMP) {
        float height = ph_min(1.3F + 0.1F * ph_distance(from, to), 2.4F);
        seconds = ph_min(0.38F + 0.022F * ph_distance(from, to), seconds);
        ph_set_mood(scene, nodes->actor, PH_CHEERING);
        ph_run(
            scene, nodes->root,
            ph_jump_to(to, .height = height, .seconds = seconds, .on_done = arrive, .user = view));
        return;
    }
    /* A walk goes level and then down into the boat, or up and then level out of it. */
    float level = RIVER_BANK - (is_aboard(view, figure) ? ph_position(scene, view->boat).y : 0);
    ph_vec3 up = {from.x, level, from.z}, over = {to.x, level, to.z};
    float length = ph_distance(up, over) + 3 * (ph_distance(from, up) + ph_distance(over, to));
    float speed = ph_max(WALKING_SPEED, length / seconds);
    ph_set_mood(scene, nodes->actor, PH_WALKING);
    ph_run(scene, nodes->root,
           PH_SEQUENCE(ph_move_to(up, .speed = speed / 3), ph_move_to(over, .speed = speed),
                       ph_move_to(to, .speed = speed / 3), ph_call(arrive, view)));
}

void river_view_send(river_view *view, ph_scene *scene, int figure, int ticks)
{
    /* One that was dragged goes on from where it was dropped. */
    const river_figure *nodes = &view->figures[figure];
    ph_vec3 carried = ph_position(scene, nodes->actor);
    if (!ph_is_zero(carried)) {
        ph_teleport(scene, nodes->root, ph_add(ph_position(scene, nodes->root), carried));
        ph_teleport(scene, nodes->actor, ph_v3(0, 0, 0));
    }
    ph_vec3 to = reparent(view, scene, figure);
    if (!is_aboard(view, figure))
        hand_over_torch(view, scene);
    sound_from(view, scene, figure, &ph_sound_hop);
    travel(view, scene, figure, to, seconds_of(ticks));
}

void river_view_carry(river_view *view, ph_scene *scene, int figure, ph_vec3 feet)
{
    const river_figure *nodes = &view->figures[figure];
    ph_set_mood(scene, nodes->actor, PH_WALKING);
    ph_cancel_all(scene, nodes->actor);
    ph_set_position(scene, nodes->actor, ph_sub(feet, ph_world_position(scene, nodes->root)));
}

void river_view_mark(river_view *view, ph_scene *scene, uint32_t figures)
{
    for (int i = 0; i < view->match->figure_count; i++) {
        ph_node arrow = ph_find(scene, view->figures[i].marker, "arrow");
        bool shown = figures >> i & 1U;
        if (shown == ph_is_busy(scene, arrow))
            continue;
        ph_cancel_all(scene, arrow);
        ph_set_hidden(scene, view->figures[i].marker, !shown);
        if (shown)
            ph_run(scene, arrow,
                   PH_FOREVER(ph_jump_to(ph_v3(0, PH_FIGURE_HEIGHT, 0), .height = 0.3F,
                                         .seconds = 0.55F)));
    }
}

/* ---- The boat ---- */

void river_view_row(river_view *view, ph_scene *scene, river_place to, int ticks)
{
    ph_vec3 dock = river_dock(&view->layout, to);
    float way = dock.x - ph_position(scene, view->boat).x;
    view->heading = way > 0 ? 1 : -1;
    if (view->layout.bridge)
        ph_run(scene, view->boat, ph_move_to(dock, .seconds = seconds_of(ticks)));
    else
        river_boat_row(scene, view->boat, dock, seconds_of(ticks), NULL, NULL);
    river_view_pose_all(view, scene);
}

void river_view_catch_up(river_view *view, ph_scene *scene, int ticks)
{
    bool at_once = ticks == 0;
    ph_vec3 dock = river_dock(&view->layout, river_now(view->match)->boat);
    view->heading = 0;
    river_boat_halt(scene, view->boat);
    if (at_once)
        ph_teleport(scene, view->boat, dock);
    else if (ph_distance(ph_position(scene, view->boat), dock) > 0)
        ph_run(scene, view->boat,
               ph_move_to(dock, .seconds = seconds_of(ticks), .ease = PH_EASE_SINE));

    for (int i = 0; i < view->match->figure_count; i++) {
        ph_node root = view->figures[i].root;
        ph_vec3 to = reparent(view, scene, i);
        if (at_once) {
            ph_teleport(scene, root, to);
            ph_teleport(scene, view->figures[i].actor, ph_v3(0, 0, 0));
        } else if (ph_distance(ph_position(scene, root), to) > 0) {
            travel(view, scene, i, to, seconds_of(ticks));
        }
    }
    hand_over_torch(view, scene);
    river_view_show_verdict(view, scene);
}

void river_view_land(river_view *view, ph_scene *scene)
{
    river_boat_halt(scene, view->boat);
    ph_set_position(scene, view->boat, river_dock(&view->layout, river_now(view->match)->boat));
    river_boat_rock(scene, view->boat);
    ph_play_sound(scene, &ph_sound_thud);
    river_view_show_verdict(view, scene);
}
