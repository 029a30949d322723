/* Animates the figures: idle poses, the dance after a win and the huddle after a loss. */
#include "river/view/animations.h"

#include "river/model/plain.h"
#include "river/view/camera.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

/* The distance between neighbours in a circle. */
#define NEIGHBOUR_GAP 1.45F
#define GATHERING_SECONDS 0.5F

static const ph_sound bell = {
    .tones = {{PH_BELL, 784, .seconds = 1.4F, .volume = 0.22F},
              {PH_BELL, 587, .seconds = 1.6F, .delay = 0.6F, .volume = 0.22F}}};
static const ph_sound pop = {.tones = {{PH_NOISE, 2600, 500, 0.3F, .volume = 0.12F}}};
static const ph_sound cackle = {.tones = {{PH_SAW, 330, 260, 0.1F, 0.5F, .volume = 0.1F},
                                          {PH_SAW, 310, 240, 0.1F, 0.65F, .volume = 0.1F},
                                          {PH_SAW, 290, 220, 0.1F, 0.8F, .volume = 0.1F},
                                          {PH_SAW, 270, 170, 0.22F, 0.95F, .volume = 0.1F}}};

/* Where a figure belongs now, in the world. */
static ph_vec3 home_of(const river_view *view, int figure)
{
    const river_snapshot *now = river_now(view->match);
    if (now->places[figure] != RIVER_BOAT)
        return river_spot(&view->layout, now->places[figure], figure);
    return ph_add(river_dock(&view->layout, now->boat),
                  river_seat(view->layout.seats, now->seats[figure]));
}

/* Priests who are about to be outnumbered show it as soon as the boat leaves. */
static bool in_trouble(const river_view *view, int figure)
{
    const river_snapshot *now = river_now(view->match);
    river_place place = now->places[figure];
    if (view->heading != 0)
        return river_broken_rule(&view->match->puzzle,
                                 river_match_crowd(view->match, now, place)) != RIVER_NONE;
    return now->verdict.outcome == RIVER_RULE_BROKEN &&
           (place == now->verdict.place ||
            (place == RIVER_BOAT && now->boat == now->verdict.place));
}

static ph_mood mood_of(const river_view *view, int figure)
{
    const river_snapshot *now = river_now(view->match);
    if (now->verdict.outcome == RIVER_WON)
        return PH_CHEERING;
    if (in_trouble(view, figure) || now->verdict.outcome == RIVER_OUT_OF_TIME)
        return river_figure_kind(view->match, figure)->look == RIVER_DEVIL ? PH_MENACING
                                                                           : PH_COWERING;
    bool rows = view->heading != 0 && now->places[figure] == RIVER_BOAT &&
                river_figure_role(view->match, figure)->rows;
    return rows ? PH_ROWING : PH_BREATHING;
}

static float yaw_to_player(const river_view *view)
{
    return river_upright(view->frame.window) ? -90 : 0;
}

/* Everyone keeps their face to the player, turned a little to the boat or to where it goes. */
static float yaw_of(const river_view *view, int figure)
{
    static const float to_river[] = {[RIVER_NEAR] = 1, [RIVER_FAR] = -1, [RIVER_BOAT] = 0};
    river_place place = river_now(view->match)->places[figure];
    float heading = place == RIVER_BOAT ? view->heading : 0;
    if (river_upright(view->frame.window))
        return heading > 0 ? -40 : -85;
    return to_river[place] * (view->heading != 0 ? 55.0F : 32.0F) + 45 * heading;
}

/* ---- A loss: the priests stand close together, and the devils surround them ---- */

#define HORSESHOE (1.25F * PH_PI)

static float horseshoe_radius(const river_view *view, river_crowd crowd)
{
    return ph_max(1.5F + 0.2F * (float)river_min(river_priests(&view->match->puzzle, crowd), 4),
                  (float)river_devils(&view->match->puzzle, crowd) * NEIGHBOUR_GAP / HORSESHOE);
}

/* From the focus's centre: x to the player's right, and y away from the player. */
static ph_vec2 cornered_at(const river_view *view, int figure)
{
    enum { ABREAST = 4 };
    river_crowd crowd = river_now(view->match)->verdict.crowd;
    bool devil = figure >= view->layout.priests;
    int rank = 0;
    for (int i = devil ? view->layout.priests : 0; i < figure; i++)
        rank += in_trouble(view, i);
    if (devil) {
        float angle =
            HORSESHOE *
            (((float)rank + 0.5F) / (float)river_devils(&view->match->puzzle, crowd) - 0.5F);
        return ph_v2(view->focus.radius * ph_sin(angle), view->focus.radius * ph_cos(angle) * 0.8F);
    }
    int row = rank / ABREAST,
        in_row = river_min(ABREAST, river_priests(&view->match->puzzle, crowd) - row * ABREAST);
    float depth = (float)row - (float)river_priests(&view->match->puzzle, crowd) / (2 * ABREAST);
    return ph_v2(0.82F * ((float)(rank % ABREAST) - (float)(in_row - 1) / 2), 1.1F * depth - 0.6F);
}

void river_view_pose(river_view *view, ph_scene *scene, int figure)
{
    const river_verdict *verdict = &river_now(view->match)->verdict;
    ph_node actor = view->figures[figure].actor;
    ph_mood mood = mood_of(view, figure);
    float yaw = yaw_of(view, figure), size = mood == PH_MENACING ? 1.2F : 1;
    ph_vec3 step = {0};
    if (verdict->outcome == RIVER_RULE_BROKEN && verdict->place != RIVER_BOAT &&
        in_trouble(view, figure)) {
        ph_vec2 at = cornered_at(view, figure);
        ph_vec3 ahead = river_ahead(view->frame.window), right = ph_cross(ahead, ph_v3(0, 1, 0));
        ph_vec3 offset = ph_add(ph_times(right, at.x), ph_times(ahead, at.y));
        step = ph_sub(ph_add(view->focus.center, offset), home_of(view, figure));
        yaw = yaw_to_player(view) +
              (mood == PH_MENACING ? -42.0F : 30.0F) * at.x / view->focus.radius;
    }
    ph_set_mood(scene, actor, mood);
    ph_cancel_all(scene, actor);
    ph_action turn = ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.22F, .ease = PH_EASE_OUT);
    ph_run(scene, actor,
           PH_PARALLEL(
               turn, ph_scale_to(ph_v3(size, size, size), .seconds = 0.35F, .ease = PH_EASE_BACK)));
    float way = ph_distance(ph_position(scene, actor), step);
    if (way > 0 && verdict->outcome != RIVER_WON)
        ph_run(scene, actor,
               ph_jump_to(step, .height = ph_min(0.3F * way, 1.5F), .seconds = 0.32F));
}

void river_view_pose_all(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (!ph_is_busy(scene, view->figures[i].root))
            river_view_pose(view, scene, i);
}

void river_view_face_player(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        ph_set_rotation(scene, view->figures[i].actor, ph_quat_euler(ph_v3(0, yaw_of(view, i), 0)));
    river_view_pose_all(view, scene);
}

void river_view_fidget(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    river_view *view = user;
    int figure =
        ph_random_int(&view->cosmetic_random, 0, river_max(0, view->match->figure_count - 1));
    const river_figure *nodes = &view->figures[figure];
    if (!ph_exists(scene, nodes->root) || mood_of(view, figure) != PH_BREATHING ||
        ph_is_busy(scene, nodes->root))
        return;
    /* Devils cannot keep still, and priests look over their shoulders. */
    if (river_figure_kind(view->match, figure)->look == RIVER_DEVIL) {
        ph_gesture(scene, nodes->actor, PH_HOP);
        return;
    }
    float yaw = yaw_of(view, figure);
    float glance = ph_random_chance(&view->cosmetic_random, 0.5F) ? 50 : -50;
    ph_run(
        scene, nodes->actor,
        PH_SEQUENCE(ph_rotate_to(ph_v3(0, yaw + glance, 0), .seconds = 0.3F, .ease = PH_EASE_SINE),
                    ph_delay(0.6F),
                    ph_rotate_to(ph_v3(0, yaw, 0), .seconds = 0.3F, .ease = PH_EASE_SINE)));
}

static void show_trouble(river_view *view, ph_scene *scene)
{
    const river_snapshot *now = river_now(view->match);
    float radius = horseshoe_radius(view, now->verdict.crowd);
    ph_vec3 size = {radius + 0.9F, 1, radius + 0.9F};
    if (now->verdict.place == RIVER_BOAT) {
        ph_vec2 reach = river_boat_half_size(view->layout.seats);
        view->focus = (river_circle){river_dock(&view->layout, now->boat), reach.x};
        size = ph_v3(reach.x + 0.6F, 1, reach.y + 1.1F);
    } else {
        view->focus =
            (river_circle){river_clearing(&view->layout, now->verdict.place, radius), radius};
    }
    ph_vec3 middle = view->focus.center;
    ph_set_hidden(scene, view->ring, false);
    ph_teleport(scene, view->ring, ph_add(middle, ph_v3(0, 0.06F, 0)));
    ph_set_scale(scene, view->ring, ph_mul(size, ph_v3(1.6F, 1, 1.6F)));
    ph_run(scene, view->ring,
           PH_SEQUENCE(ph_scale_to(size, .seconds = 0.3F, .ease = PH_EASE_OUT),
                       PH_FOREVER(ph_scale_to(ph_mul(size, ph_v3(1.04F, 1, 1.04F)), .seconds = 0.5F,
                                              .ease = PH_EASE_SINE, .yoyo = true))));
    for (int devil = view->layout.priests; devil < view->match->figure_count; devil++)
        if (in_trouble(view, devil))
            ph_emit(scene, &(ph_burst){PH_SPARKS, ph_add(home_of(view, devil), ph_v3(0, 1, 0)),
                                       .color = PH_RGB(0xFF6A2A), .count = 12, .speed = 4});
    ph_shake(scene, 0.35F);
    ph_play_sound(scene, &cackle);
}

/* ---- A win: a dance in front of the chapel, with bells and fireworks ---- */

/* Each kind is spread evenly round the circle, so that priests and devils alternate. */
static int place_in_dance(const river_layout *layout, int figure)
{
    int priests = layout->priests, devils = layout->devils;
    if (figure < priests)
        return figure + ((2 * figure + 1) * devils + priests - 1) / (2 * priests);
    int devil = figure - priests;
    return devil + ((2 * devil + 1) * priests + devils) / (2 * devils);
}

static bool dance(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)node;
    const river_view *view = user;
    int count = view->match->figure_count;
    float radius = view->focus.radius;
    float gathered = ph_min(progress.elapsed / GATHERING_SECONDS, 1);
    for (int i = 0; i < count; i++) {
        float angle = 2 * PH_PI * (float)place_in_dance(&view->layout, i) / (float)count +
                      1.3F * progress.elapsed / radius;
        ph_vec3 at = {radius * ph_sin(angle), 0, radius * ph_cos(angle)};
        at = ph_times(ph_sub(ph_add(view->focus.center, at), home_of(view, i)), gathered);
        at.y += 5 * gathered * (1 - gathered);
        ph_set_position(scene, view->figures[i].actor, at);
        /* A twirl runs round the circle like a wave. */
        float turns = 0.28F * progress.elapsed + angle / (2 * PH_PI);
        float twirl = 360 * ph_smoothstep(0.8F, 1, turns - floorf(turns));
        ph_set_rotation(scene, view->figures[i].actor,
                        ph_quat_about(ph_v3(0, 1, 0), yaw_to_player(view) + twirl));
    }
    return true;
}

static void launch_firework(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    static const ph_color colors[] = {PH_GOLD, PH_RGB(0xFF5C9E), PH_RGB(0x5CE1FF),
                                      PH_RGB(0xFF8A3C)};
    river_view *view = user;
    ph_vec3 ahead = river_ahead(view->frame.window), right = ph_cross(ahead, ph_v3(0, 1, 0));
    float aside = (view->focus.radius + 2.5F) * (river_upright(view->frame.window) ? 0.6F : 1.5F);
    ph_vec3 at =
        ph_random_point(&view->cosmetic_random, ph_v3(-aside, 2.6F, 0), ph_v3(aside, 4.2F, 3));
    at = ph_add(ph_add(ph_times(right, at.x), ph_times(ahead, at.z)), ph_v3(0, at.y, 0));
    at = ph_add(at, view->focus.center);
    ph_color color = colors[ph_random_int(&view->cosmetic_random, 0, PH_COUNT(colors) - 1)];
    ph_emit(scene, &(ph_burst){PH_FLASH, at, .color = color, .size = 1.6F});
    ph_emit(scene,
            &(ph_burst){PH_SPARKS, at, .color = color, .count = 40, .speed = 6, .seconds = 0.9F});
    ph_emit(scene, &(ph_burst){PH_CONFETTI, at, .count = 26, .size = 0.14F});
}

static void celebrate(river_view *view, ph_scene *scene)
{
    float radius = ph_max(1.5F, (float)view->match->figure_count * 1.2F / (2 * PH_PI) + 0.6F);
    view->focus = (river_circle){river_clearing(&view->layout, RIVER_FAR, radius), radius};
    ph_vec3 above = ph_add(view->focus.center, ph_v3(0, 2, 0));
    ph_emit(scene, &(ph_burst){PH_CONFETTI, above, {0, 4, 0}, .count = 120, .size = 0.14F});
    ph_run(scene, view->celebration, ph_custom(dance, .user = view));
    ph_run(scene, view->celebration,
           PH_SEQUENCE(PH_REPEAT(8, ph_delay(0.4F), ph_call(launch_firework, view), ph_play(&pop)),
                       PH_FOREVER(ph_delay(0.8F), ph_call(launch_firework, view))));
    ph_run(scene, view->celebration,
           PH_SEQUENCE(ph_delay(0.9F), PH_REPEAT(3, ph_play(&bell), ph_delay(1.2F))));
    ph_run(scene, view->props.bell,
           PH_FOREVER(ph_rotate_to(ph_v3(0, 0, 38), .seconds = 0.6F, .ease = PH_EASE_SINE),
                      ph_rotate_to(ph_v3(0, 0, -38), .seconds = 0.6F, .ease = PH_EASE_SINE)));
}

void river_view_show_verdict(river_view *view, ph_scene *scene)
{
    bool was_close = view->focus.radius > 0;
    view->heading = 0;
    view->focus.radius = 0;
    ph_cancel_all(scene, view->celebration);
    ph_cancel_all(scene, view->ring);
    ph_cancel_all(scene, view->props.bell);
    ph_set_rotation(scene, view->props.bell, PH_NO_ROTATION);
    ph_set_hidden(scene, view->ring, true);

    river_outcome outcome = river_now(view->match)->verdict.outcome;
    if (outcome == RIVER_WON)
        celebrate(view, scene);
    else if (outcome == RIVER_RULE_BROKEN)
        show_trouble(view, scene);
    river_view_pose_all(view, scene);
    /* Play goes on at once, so the camera jumps back. */
    if (view->focus.radius > 0 || was_close)
        river_view_aim(view, scene, view->focus.radius > 0 ? 0.9F : 0);
}
