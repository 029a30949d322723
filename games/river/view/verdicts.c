/* Acts out a verdict: a dance for a win, and a gentle scene for each way to lose. */
#include "river/view/verdicts.h"

#include "river/model/threats.h"
#include "river/view/animations.h"
#include "river/view/boat.h"
#include "river/view/camera.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

/* The distance between neighbours in a circle. */
#define NEIGHBOUR_GAP 1.45F
#define GATHERING_SECONDS 0.5F
#define HORSESHOE (1.25F * PH_PI)

static const ph_sound bell = {
    .tones = {{PH_BELL, 784, .seconds = 1.4F, .volume = 0.22F},
              {PH_BELL, 587, .seconds = 1.6F, .delay = 0.6F, .volume = 0.22F}}};
static const ph_sound pop = {.tones = {{PH_NOISE, 2600, 500, 0.3F, .volume = 0.12F}}};
static const ph_sound cackle = {.tones = {{PH_SAW, 330, 260, 0.1F, 0.5F, .volume = 0.1F},
                                          {PH_SAW, 310, 240, 0.1F, 0.65F, .volume = 0.1F},
                                          {PH_SAW, 290, 220, 0.1F, 0.8F, .volume = 0.1F},
                                          {PH_SAW, 270, 170, 0.22F, 0.95F, .volume = 0.1F}}};

/* Shows an actor at x to the player's right of the focus and z behind it. It leaps there first. */
static void put(const river_view *view, ph_scene *scene, int figure, ph_vec3 at, float yaw,
                float elapsed)
{
    ph_vec3 ahead = river_ahead(&view->layout), right = ph_cross(ahead, ph_v3(0, 1, 0));
    ph_vec3 offset = ph_add(ph_times(right, at.x), ph_times(ahead, at.z));
    float gathered = ph_min(elapsed / GATHERING_SECONDS, 1);
    offset =
        ph_times(ph_sub(ph_add(view->focus.center, offset), river_home_of(view, figure)), gathered);
    offset.y += at.y + 5 * gathered * (1 - gathered);
    ph_set_position(scene, view->figures[figure].actor, offset);
    ph_set_rotation(scene, view->figures[figure].actor,
                    ph_quat_about(ph_v3(0, 1, 0), (view->layout.upright ? -90.0F : 0) + yaw));
}

/* ---- A loss ---- */

static int count_of(uint32_t figures) { return __builtin_popcount(figures); }
static int rank_in(uint32_t figures, int figure)
{
    return count_of(figures & ((1U << figure) - 1));
}

/* In rows of `abreast`, from the front to the back. */
static ph_vec3 in_rows(int rank, int count, int abreast, float gap)
{
    int row = rank / abreast, in_row = ph_min_int(abreast, count - row * abreast);
    return ph_v3(gap * ((float)(rank % abreast) - (float)(in_row - 1) / 2), 0, 1.1F * (float)row);
}

/* Where one of those involved is after `t` seconds, and which way it faces. */
static ph_vec3 part_of(const river_view *view, river_involved who, int figure, float t, float *yaw)
{
    bool attacks = river_has(who.attackers, figure);
    uint32_t side = attacks ? who.attackers : who.victims;
    int rank = rank_in(side, figure), count = count_of(side);
    float radius = view->focus.radius, sign = attacks ? -1 : 1;
    river_mishap mishap = river_mishap_of(view);
    if (mishap == RIVER_SURROUNDED) {
        float angle = HORSESHOE * (((float)rank + 0.5F) / (float)count - 0.5F);
        ph_vec3 at = attacks ? ph_v3(radius * ph_sin(angle), 0, 0.8F * radius * ph_cos(angle))
                             : in_rows(rank, count, 4, 0.82F);
        at.z -= attacks ? 0 : 0.6F + 0.14F * (float)count;
        *yaw = (attacks ? -42.0F : 30.0F) * at.x / radius;
        return at;
    }
    if (mishap == RIVER_CHASED) {
        /* The victims stay ahead for ever. */
        float angle = (3 * t - 1.2F * (float)rank) / radius + (attacks ? 0 : PH_PI);
        *yaw = 90 + ph_degrees(angle);
        return ph_v3(radius * ph_sin(angle), 0.25F * fabsf(ph_sin(9 * t + (float)figure)),
                     -0.7F * radius * ph_cos(angle));
    }
    /* The two sides face each other. A nibbler lunges, a scold stamps, and a squire scrubs. */
    ph_vec3 at = {sign * (0.62F + 0.85F * (float)rank), 0, 0.7F * (float)(rank % 2)};
    float beat = fabsf(ph_sin(5 * t + (float)rank));
    if (mishap == RIVER_NIBBLED && attacks)
        at.x += 0.35F * beat - 0.35F;
    if (mishap == RIVER_SCOLDED)
        at = ph_add(at, ph_v3(0.3F * sign, attacks ? 0.22F * beat : 0, 0));
    *yaw = -sign * (attacks ? 58.0F : mishap == RIVER_BOSSED ? 65.0F : 20.0F);
    return at;
}

static bool act_out_loss(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)node;
    const river_view *view = user;
    river_involved who = river_involved_now(view->match);
    uint32_t involved = who.attackers | who.victims, watching = river_present(view) & ~involved;
    for (int i = 0; i < view->match->figure_count; i++) {
        float yaw = 0;
        ph_vec3 at = ph_add(in_rows(rank_in(watching, i), count_of(watching), 6, 1.1F),
                            ph_v3(0, 0, 0.8F * view->focus.radius + 1.3F));
        if (river_has(involved, i))
            at = part_of(view, who, i, progress.elapsed, &yaw);
        if (river_has(involved | watching, i))
            put(view, scene, i, at, yaw, progress.elapsed);
    }
    return true;
}

/* In the boat nobody can leave a seat. The attackers lunge at the victims, who start back. */
static bool act_out_aboard(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)node;
    const river_view *view = user;
    river_involved who = river_involved_now(view->match);
    river_mishap mishap = river_mishap_of(view);
    float beat = fabsf(ph_sin(4 * progress.elapsed));
    for (int i = 0; i < view->match->figure_count; i++) {
        if (!river_has(who.attackers | who.victims, i))
            continue;
        bool attacks = river_has(who.attackers, i);
        int other = __builtin_ctz(attacks ? who.victims : who.attackers);
        ph_vec3 way = ph_normalize(ph_sub(river_home_of(view, other), river_home_of(view, i)));
        ph_vec3 at = ph_times(way, attacks ? 0.5F * beat : -0.15F * beat);
        at.y = beat * (attacks ? 0.15F : mishap == RIVER_CHASED ? 0.6F : 0);
        /* Half turned to the player, so that the face shows. */
        ph_vec3 facing = ph_sub(way, ph_times(river_ahead(&view->layout), 1.1F));
        ph_set_position(scene, view->figures[i].actor, at);
        ph_set_rotation(scene, view->figures[i].actor,
                        ph_quat_about(ph_v3(0, 1, 0), ph_degrees(ph_atan2(facing.x, facing.z))));
    }
    return true;
}

static void rock_boat(ph_scene *scene, ph_node node, void *view)
{
    (void)node;
    river_boat_rock(scene, ((const river_view *)view)->boat);
}

/* Leaves fly, armour gleams, dust rises or a temper steams. */
static void emit_signs(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    static const ph_burst signs[] = {
        [RIVER_SURROUNDED] =
            {PH_SPARKS, {0, 1.5F, 0}, .color = PH_RGB(0xFF6A2A), .count = 4, .speed = 2},
        [RIVER_CHASED] = {PH_SMOKE, .color = PH_RGB(0xF1E4C3), .count = 3, .size = 0.4F,
                          .seconds = 0.6F},
        [RIVER_NIBBLED] =
            {PH_CONFETTI, {0, 0.8F, 0}, {0, 1.5F, 0}, PH_RGB(0x6CC04E), 5, 1.5F, 0.16F},
        [RIVER_SCOLDED] =
            {PH_SMOKE, {0, 1.9F, 0}, {0, 1, 0}, PH_WHITE, 3, .size = 0.3F, .seconds = 0.6F},
        [RIVER_BOSSED] = {PH_SPARKS, {0, 0.7F, 0}, .color = PH_WHITE, .count = 8, .speed = 2.5F}};
    const river_view *view = user;
    river_involved who = river_involved_now(view->match);
    river_mishap mishap = river_mishap_of(view);
    ph_burst burst = signs[mishap];
    int figure = __builtin_ctz(mishap == RIVER_NIBBLED ? who.victims : who.attackers);
    burst.position = ph_add(burst.position, ph_world_position(scene, view->figures[figure].actor));
    ph_emit(scene, &burst);
}

static void show_trouble(river_view *view, ph_scene *scene)
{
    const river_snapshot *now = river_now(view->match);
    river_involved who = river_involved_now(view->match);
    river_mishap mishap = river_mishap_of(view);
    float attackers = (float)count_of(who.attackers), victims = (float)count_of(who.victims);
    float radius = ph_max(1.5F + 0.2F * ph_min(victims, 4), attackers * NEIGHBOUR_GAP / HORSESHOE);
    if (mishap != RIVER_SURROUNDED)
        radius = 0.9F + 0.6F * ph_max(attackers, victims);
    ph_vec3 size = {radius + 0.9F, 1, radius + 0.9F};
    if (now->verdict.place == RIVER_BOAT) {
        ph_vec2 reach = river_boat_half_size(view->layout.seats);
        view->focus = (river_circle){river_dock(&view->layout, now->boat), reach.x};
        size = ph_v3(reach.x + 0.6F, 1, reach.y + 1.1F);
        ph_run(scene, view->show, ph_custom(act_out_aboard, .user = view));
        ph_run(scene, view->show, PH_FOREVER(ph_delay(PH_PI / 4), ph_call(rock_boat, view)));
    } else {
        view->focus =
            (river_circle){river_clearing(&view->layout, now->verdict.place, radius), radius};
        ph_run(scene, view->show, ph_custom(act_out_loss, .user = view));
    }
    ph_set_hidden(scene, view->ring, false);
    ph_teleport(scene, view->ring, ph_add(view->focus.center, ph_v3(0, 0.06F, 0)));
    ph_set_scale(scene, view->ring, ph_mul(size, ph_v3(1.6F, 1, 1.6F)));
    ph_run(scene, view->ring,
           PH_SEQUENCE(ph_scale_to(size, .seconds = 0.3F, .ease = PH_EASE_OUT),
                       PH_FOREVER(ph_scale_to(ph_mul(size, ph_v3(1.04F, 1, 1.04F)), .seconds = 0.5F,
                                              .ease = PH_EASE_SINE, .yoyo = true))));
    ph_run(scene, view->show, PH_FOREVER(ph_delay(0.5F), ph_call(emit_signs, view)));
    ph_shake(scene, 0.35F);
    const river_character *attacker = river_character_at(view, __builtin_ctz(who.attackers));
    ph_play_voice(scene, &cackle, (ph_voice){(float)attacker->voice - 4});
}

/* ---- A win: a dance, with bells and fireworks ---- */

static bool dance(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)node;
    const river_view *view = user;
    int count = view->match->figure_count, half = (count + 1) / 2;
    float radius = view->focus.radius;
    for (int i = 0; i < count; i++) {
        /* The second half stand between the first, which mixes the kinds. */
        int place = i < half ? 2 * i : 2 * (i - half) + 1;
        float angle = 2 * PH_PI * (float)place / (float)count + 1.3F * progress.elapsed / radius;
        /* A twirl runs round the circle like a wave. */
        float turns = 0.28F * progress.elapsed + angle / (2 * PH_PI);
        put(view, scene, i, ph_v3(radius * ph_sin(angle), 0, -radius * ph_cos(angle)),
            360 * ph_smoothstep(0.8F, 1, turns - floorf(turns)), progress.elapsed);
    }
    return true;
}

static void launch_firework(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    static const ph_color colors[] = {PH_GOLD, PH_RGB(0xFF5C9E), PH_RGB(0x5CE1FF),
                                      PH_RGB(0xFF8A3C)};
    river_view *view = user;
    ph_vec3 ahead = river_ahead(&view->layout), right = ph_cross(ahead, ph_v3(0, 1, 0));
    float aside = (view->focus.radius + 2.5F) * (view->layout.upright ? 0.6F : 1.5F);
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
    ph_run(scene, view->show, ph_custom(dance, .user = view));
    ph_run(scene, view->show,
           PH_SEQUENCE(PH_REPEAT(8, ph_delay(0.4F), ph_call(launch_firework, view), ph_play(&pop)),
                       PH_FOREVER(ph_delay(0.8F), ph_call(launch_firework, view))));
    ph_run(scene, view->show,
           PH_SEQUENCE(ph_delay(0.9F), PH_REPEAT(3, ph_play(&bell), ph_delay(1.2F))));
    if (ph_exists(scene, view->props.bell))
        ph_run(scene, view->props.bell,
               PH_FOREVER(ph_rotate_to(ph_v3(0, 0, 38), .seconds = 0.6F, .ease = PH_EASE_SINE),
                          ph_rotate_to(ph_v3(0, 0, -38), .seconds = 0.6F, .ease = PH_EASE_SINE)));
}

void river_view_show_verdict(river_view *view, ph_scene *scene)
{
    bool was_close = view->focus.radius > 0;
    view->heading = 0;
    view->focus.radius = 0;
    ph_cancel_all(scene, view->show);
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
