#include "river/view/view.h"

#include "river/view/boat.h"
#include "river/view/gear.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

#define WALKING_SPEED 6.5F
#define CATCH_UP_SECONDS 0.32F

static river_pawn spawn_pawn(ph_scene *scene, river_kind kind, bool all_row)
{
    const ph_prefab *figure = river_is_devil(kind) ? &ph_devil : &ph_priest;
    river_pawn pawn = {
        ph_spawn(scene, &(ph_prefab){.tag = figure->tag, .collider = figure->collider})};
    pawn.actor = ph_spawn_in(scene, pawn.root, figure);
    ph_set_collider(scene, pawn.actor, (ph_collider){0});
    pawn.marker = ph_spawn_in(scene, pawn.root, &river_marker);
    if (all_row)
        return pawn;
    if (river_can_row(kind))
        ph_spawn_in(scene, ph_figure_hand(scene, pawn.actor), &river_paddle);
    else
        ph_spawn_in(scene, ph_find(scene, pawn.actor, "body"), &river_life_ring);
    return pawn;
}

void river_view_open(river_view *view, ph_scene *scene, const river_match *match,
                     const river_play_rules *rules)
{
    *view = (river_view){match, river_layout_of(&match->puzzle), rules->motion,
                         .whims = ph_random_seeded(1)};
    ph_landscape landscape = river_landscape(view->layout.reach, (ph_daylight)rules->daylight);
    ph_set_landscape(scene, &landscape);
    view->props = river_spawn_props(scene, &view->layout);
    view->boat = river_boat_spawn(scene, match->puzzle.seats, ph_v3(0, 0, 0));
    for (int i = 0; i < match->figure_count; i++)
        view->pawns[i] = spawn_pawn(scene, match->kinds[i], river_all_row(&match->puzzle));
    view->ring = ph_spawn_in(scene, view->props.root, &river_trouble_ring);
    view->drama = ph_spawn_in(scene, view->props.root, &(ph_prefab){0});
    ph_run(scene, view->props.root, PH_FOREVER(ph_delay(2.3F), ph_call(river_view_fidget, view)));
    river_view_catch_up(view, scene, true);
}

void river_view_close(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        ph_remove(scene, view->pawns[i].root);
    ph_remove(scene, view->boat);
    ph_remove(scene, view->props.root);
}

int river_view_figure(const river_view *view, ph_node node)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (ph_same_node(view->pawns[i].root, node))
            return i;
    return -1;
}

bool river_view_busy(const river_view *view, const ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (ph_is_busy(scene, view->pawns[i].root))
            return true;
    return ph_is_busy(scene, view->boat);
}

/* ---- Figures ---- */

static bool is_aboard(const river_view *view, int figure)
{
    return river_now(view->match)->places[figure] == RIVER_BOAT;
}

/* Stops the figure, hangs it on the boat or takes it off, and returns its spot in that space. */
static ph_vec3 rehang(river_view *view, ph_scene *scene, int figure)
{
    const river_moment *now = river_now(view->match);
    ph_node root = view->pawns[figure].root;
    ph_cancel_all(scene, root);
    ph_node parent = is_aboard(view, figure) ? view->boat : PH_NO_NODE;
    if (!ph_same_node(ph_parent(scene, root), parent))
        ph_set_parent(scene, root, parent);
    return is_aboard(view, figure) ? river_seat(view->layout.seats, now->seats[figure])
                                   : river_spot(&view->layout, now->places[figure], figure);
}

/* Priests speak low and devils high, each a little differently. */
static void sound_from(const river_view *view, ph_scene *scene, int figure, const ph_sound *sound)
{
    float pitch = (river_is_devil(view->match->kinds[figure]) ? 4.0F : -3.0F) + (float)(figure % 3);
    float x = ph_world_position(scene, view->pawns[figure].root).x;
    ph_play_voice(scene, sound, (ph_voice){pitch, ph_clamp(x / 16, -0.6F, 0.6F), 0.8F});
}

static void arrive(ph_scene *scene, ph_node root, void *user)
{
    river_view *view = user;
    int figure = river_view_figure(view, root);
    river_view_pose(view, scene, figure);
    ph_gesture(scene, view->pawns[figure].actor, PH_SQUASH);
    sound_from(view, scene, figure, &ph_sound_thud);
    if (is_aboard(view, figure))
        river_boat_rock(scene, view->boat);
    else
        ph_emit(scene, &(ph_burst){PH_SMOKE, ph_world_position(scene, root), .count = 5,
                                   .color = PH_RGB(0xF1E4C3), .size = 0.4F, .seconds = 0.45F});
}

/* Jumps take `seconds`; a walk takes as long as it is, at `speed`. */
static void travel(river_view *view, ph_scene *scene, int figure, ph_vec3 to, float seconds,
                   float speed)
{
    const river_pawn *pawn = &view->pawns[figure];
    ph_vec3 from = ph_position(scene, pawn->root);
    float yaw = ph_degrees(ph_atan2(to.x - from.x, to.z - from.z));
    ph_cancel_all(scene, pawn->actor);
    ph_run(scene, pawn->actor,
           PH_PARALLEL(ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.1F),
                       ph_move_to(ph_v3(0, 0, 0), .seconds = 0.1F),
                       ph_scale_to(ph_v3(1, 1, 1), .seconds = 0.1F)));
    if (view->motion == RIVER_JUMP) {
        float height = ph_min(1.3F + 0.1F * ph_distance(from, to), 2.4F);
        ph_set_mood(scene, pawn->actor, PH_CHEERING);
        ph_run(
            scene, pawn->root,
            ph_jump_to(to, .height = height, .seconds = seconds, .on_done = arrive, .user = view));
        return;
    }
    /* One of the upright legs has no length: level then down into the boat, up then level out. */
    ph_set_mood(scene, pawn->actor, PH_WALKING);
    ph_run(scene, pawn->root,
           PH_SEQUENCE(ph_move_to(ph_v3(from.x, RIVER_BANK, from.z), .speed = speed / 3),
                       ph_move_to(ph_v3(to.x, RIVER_BANK, to.z), .speed = speed),
                       ph_move_to(to, .speed = speed / 3), ph_call(arrive, view)));
}

void river_view_send(river_view *view, ph_scene *scene, int figure)
{
    ph_vec3 to = rehang(view, scene, figure);
    float distance = ph_distance(ph_position(scene, view->pawns[figure].root), to);
    sound_from(view, scene, figure, &ph_sound_hop);
    travel(view, scene, figure, to, 0.38F + 0.022F * distance, WALKING_SPEED);
}

void river_view_mark(river_view *view, ph_scene *scene, uint32_t figures)
{
    for (int i = 0; i < view->match->figure_count; i++) {
        ph_node arrow = ph_find(scene, view->pawns[i].marker, "arrow");
        bool shown = figures >> i & 1U;
        if (shown == ph_is_busy(scene, arrow))
            continue;
        ph_cancel_all(scene, arrow);
        ph_set_hidden(scene, view->pawns[i].marker, !shown);
        if (shown)
            ph_run(scene, arrow,
                   PH_FOREVER(ph_jump_to(ph_v3(0, PH_FIGURE_HEIGHT, 0), .height = 0.3F,
                                         .seconds = 0.55F)));
    }
}

/* ---- The boat ---- */

void river_view_row(river_view *view, ph_scene *scene, river_place to, ph_callback *landed,
                    void *user)
{
    ph_vec3 dock = river_dock(&view->layout, to);
    float way = dock.x - ph_position(scene, view->boat).x;
    view->heading = way > 0 ? 1 : -1;
    river_boat_row(scene, view->boat, dock, fabsf(way) > 9 ? 3 : 2, landed, user);
    river_view_pose_all(view, scene);
}

void river_view_catch_up(river_view *view, ph_scene *scene, bool at_once)
{
    ph_vec3 dock = river_dock(&view->layout, river_now(view->match)->boat);
    view->heading = 0;
    river_boat_halt(scene, view->boat);
    if (at_once)
        ph_teleport(scene, view->boat, dock);
    else if (ph_distance(ph_position(scene, view->boat), dock) > 0)
        ph_run(scene, view->boat,
               ph_move_to(dock, .seconds = CATCH_UP_SECONDS, .ease = PH_EASE_SINE));

    for (int i = 0; i < view->match->figure_count; i++) {
        ph_node root = view->pawns[i].root;
        ph_vec3 to = rehang(view, scene, i);
        if (at_once) {
            ph_teleport(scene, root, to);
            ph_teleport(scene, view->pawns[i].actor, ph_v3(0, 0, 0));
        } else if (ph_distance(ph_position(scene, root), to) > 0) {
            travel(view, scene, i, to, CATCH_UP_SECONDS, 3 * WALKING_SPEED);
        }
    }
    river_view_act(view, scene);
}
