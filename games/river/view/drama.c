/* How the figures behave: at their ease, in triumph and in trouble. */
#include "river/view/boat.h"
#include "river/view/view.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

static const ph_sound bell = {
    .tones = {{PH_BELL, 784, .seconds = 1.4F, .volume = 0.22F},
              {PH_BELL, 587, .seconds = 1.6F, .delay = 0.6F, .volume = 0.22F}}};
static const ph_sound pop = {.tones = {{PH_NOISE, 2600, 500, 0.3F, .volume = 0.12F}}};
static const ph_sound cackle = {.tones = {{PH_SAW, 330, 260, 0.1F, 0.5F, .volume = 0.1F},
                                          {PH_SAW, 310, 240, 0.1F, 0.65F, .volume = 0.1F},
                                          {PH_SAW, 290, 220, 0.1F, 0.8F, .volume = 0.1F},
                                          {PH_SAW, 270, 170, 0.22F, 0.95F, .volume = 0.1F}}};

/* Where a figure belongs at this moment, in the world. */
static ph_vec3 home_of(const river_view *view, int figure)
{
    const river_moment *now = river_now(view->match);
    if (now->places[figure] != RIVER_BOAT)
        return river_spot(&view->layout, now->places[figure], figure);
    return ph_add(river_dock(&view->layout, now->boat),
                  river_seat(view->layout.seats, now->seats[figure]));
}

static bool in_trouble(const river_view *view, int figure)
{
    const river_moment *now = river_now(view->match);
    river_place place = now->places[figure];
    return now->verdict.outcome == RIVER_OUTNUMBERED &&
           (place == now->verdict.place ||
            (place == RIVER_BOAT && now->boat == now->verdict.place));
}

/* The way from a devil to the nearest priest that it has cornered. */
static ph_vec3 way_to_prey(const river_view *view, int devil)
{
    ph_vec3 nearest = {INFINITY, 0, 0};
    for (int priest = 0; priest < view->layout.priests; priest++) {
        ph_vec3 way = ph_sub(home_of(view, priest), home_of(view, devil));
        if (in_trouble(view, priest) && ph_length(way) < ph_length(nearest))
            nearest = way;
    }
    return nearest;
}

static ph_mood mood_of(const river_view *view, int figure)
{
    const river_moment *now = river_now(view->match);
    river_kind kind = view->match->kinds[figure];
    if (now->verdict.outcome == RIVER_WON)
        return PH_CHEERING;
    if (in_trouble(view, figure) || now->verdict.outcome == RIVER_OUT_OF_TIME)
        return river_is_devil(kind) ? PH_MENACING : PH_COWERING;
    bool rows = view->heading != 0 && now->places[figure] == RIVER_BOAT && river_can_row(kind);
    return rows ? PH_ROWING : PH_BREATHING;
}

/* Everyone keeps their face to the player, turned a little to the boat or to where it goes. */
static float yaw_of(const river_view *view, int figure)
{
    static const float to_river[] = {[RIVER_NEAR] = 30, [RIVER_FAR] = -30, [RIVER_BOAT] = 0};
    river_place place = river_now(view->match)->places[figure];
    float heading = place == RIVER_BOAT ? view->heading : 0;
    if (river_upright(view->window))
        return heading > 0 ? 70 : -80;
    return to_river[place] + 55 * heading;
}

void river_view_pose(river_view *view, ph_scene *scene, int figure)
{
    ph_node actor = view->pawns[figure].actor;
    ph_mood mood = mood_of(view, figure);
    float yaw = yaw_of(view, figure);
    ph_vec3 step = {0};
    float size = 1;
    if (mood == PH_MENACING && in_trouble(view, figure)) {
        /* It looms, and closes in if both stand on the same footing. */
        ph_vec3 way = way_to_prey(view, figure);
        if (way.y == 0)
            step = ph_times(way, 0.4F * ph_max(0, 1 - 1.1F / ph_length(way)));
        float aside = river_upright(view->window) ? way.z : way.x;
        yaw = (river_upright(view->window) ? -90.0F : 0) + (aside > 0 ? 50.0F : -50.0F);
        size = 1.22F;
    }
    ph_set_mood(scene, actor, mood);
    ph_cancel_all(scene, actor);
    ph_run(
        scene, actor,
        PH_PARALLEL(ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.22F, .ease = PH_EASE_OUT),
                    ph_move_to(step, .seconds = 0.35F, .ease = PH_EASE_OUT),
                    ph_scale_to(ph_v3(size, size, size), .seconds = 0.35F, .ease = PH_EASE_BACK)));
}

void river_view_fidget(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    river_view *view = user;
    int figure = ph_random_int(&view->whims, 0, river_most(0, view->match->figure_count - 1));
    const river_pawn *pawn = &view->pawns[figure];
    if (!ph_exists(scene, pawn->root) || mood_of(view, figure) != PH_BREATHING ||
        ph_is_busy(scene, pawn->root))
        return;
    /* Devils cannot keep still, and priests look over their shoulders. */
    if (river_is_devil(view->match->kinds[figure])) {
        ph_gesture(scene, pawn->actor, PH_HOP);
        return;
    }
    float yaw = yaw_of(view, figure);
    float glance = ph_random_chance(&view->whims, 0.5F) ? 50 : -50;
    ph_run(
        scene, pawn->actor,
        PH_SEQUENCE(ph_rotate_to(ph_v3(0, yaw + glance, 0), .seconds = 0.3F, .ease = PH_EASE_SINE),
                    ph_delay(0.6F),
                    ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.3F, .ease = PH_EASE_SINE)));
}

/* ---- Verdicts ---- */

ph_vec3 river_view_trouble(const river_view *view)
{
    const river_moment *now = river_now(view->match);
    return now->verdict.place == RIVER_BOAT ? river_dock(&view->layout, now->boat)
                                            : river_yard(&view->layout, now->verdict.place);
}

static void show_trouble(river_view *view, ph_scene *scene)
{
    const river_moment *now = river_now(view->match);
    ph_vec3 middle = river_view_trouble(view);
    ph_vec2 reach = river_yard_reach(&view->layout);
    ph_vec3 size = {reach.x * 1.25F + 0.8F, 1, reach.y * 1.3F + 1.2F};
    if (now->verdict.place == RIVER_BOAT) {
        reach = river_boat_reach(view->layout.seats);
        size = ph_v3(reach.x + 0.5F, 1, reach.y + 0.9F);
    }
    ph_set_hidden(scene, view->ring, false);
    ph_teleport(scene, view->ring, ph_v3(middle.x, 0.06F, middle.z));
    ph_set_scale(scene, view->ring, ph_mul(size, ph_v3(1.6F, 1, 1.6F)));
    ph_run(scene, view->ring,
           PH_SEQUENCE(ph_scale_to(size, .seconds = 0.3F, .ease = PH_EASE_OUT),
                       PH_FOREVER(ph_scale_to(ph_mul(size, ph_v3(1.05F, 1, 1.05F)), .seconds = 0.5F,
                                              .ease = PH_EASE_SINE, .yoyo = true))));
    for (int devil = view->layout.priests; devil < view->match->figure_count; devil++)
        if (in_trouble(view, devil))
            ph_emit(scene, &(ph_burst){PH_SPARKS, ph_add(home_of(view, devil), ph_v3(0, 1, 0)),
                                       .color = PH_RGB(0xFF6A2A), .count = 12, .speed = 4});
    ph_shake(scene, 0.35F);
    ph_play_sound(scene, &cackle);
}

static void launch_firework(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    static const ph_color colors[] = {PH_GOLD, PH_RGB(0xFF6FA8), PH_RGB(0x6EE7FF),
                                      PH_RGB(0xB98CFF)};
    river_view *view = user;
    ph_vec3 at = ph_random_point(&view->whims, ph_v3(-4, 3, -2.5F), ph_v3(2.5F, 5, 1));
    at = ph_add(at, river_yard(&view->layout, RIVER_FAR));
    ph_color color = colors[ph_random_int(&view->whims, 0, PH_COUNT(colors) - 1)];
    ph_emit(scene, &(ph_burst){PH_FLASH, at, .color = color, .size = 1.6F});
    ph_emit(scene,
            &(ph_burst){PH_SPARKS, at, .color = color, .count = 40, .speed = 6, .seconds = 0.9F});
    ph_emit(scene, &(ph_burst){PH_CONFETTI, at, .count = 26});
}

static void celebrate(river_view *view, ph_scene *scene)
{
    ph_vec3 above = ph_add(river_yard(&view->layout, RIVER_FAR), ph_v3(-1, 2, 0));
    ph_emit(scene, &(ph_burst){PH_CONFETTI, above, {0, 4, 0}, .count = 120});
    ph_run(scene, view->drama,
           PH_SEQUENCE(PH_REPEAT(8, ph_delay(0.4F), ph_call(launch_firework, view), ph_play(&pop)),
                       PH_FOREVER(ph_delay(1.1F), ph_call(launch_firework, view))));
    ph_run(scene, view->drama,
           PH_SEQUENCE(ph_delay(0.9F), PH_REPEAT(3, ph_play(&bell), ph_delay(1.2F))));
    ph_run(scene, view->props.bell,
           PH_FOREVER(ph_rotate_to(ph_v3(0, 0, 38), .seconds = 0.6F, .ease = PH_EASE_SINE),
                      ph_rotate_to(ph_v3(0, 0, -38), .seconds = 0.6F, .ease = PH_EASE_SINE)));
}

void river_view_act(river_view *view, ph_scene *scene)
{
    view->heading = 0;
    ph_cancel_all(scene, view->drama);
    ph_cancel_all(scene, view->ring);
    ph_cancel_all(scene, view->props.bell);
    ph_set_rotation(scene, view->props.bell, PH_NO_ROTATION);
    ph_set_hidden(scene, view->ring, true);
    for (int i = 0; i < view->match->figure_count; i++)
        if (!ph_is_busy(scene, view->pawns[i].root))
            river_view_pose(view, scene, i);

    river_outcome outcome = river_now(view->match)->verdict.outcome;
    if (outcome == RIVER_WON)
        celebrate(view, scene);
    else if (outcome == RIVER_OUTNUMBERED)
        show_trouble(view, scene);
}
