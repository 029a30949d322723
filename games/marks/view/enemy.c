/* Animates all that happens to the enemies. */
#include "marks/view/enemy.h"

#include "marks/enemies.h"
#include "marks/view/looks.h"
#include "marks/view/mark.h"
#include "marks/view/meadow.h"
#include "marks/view/music.h"
#include "marks/view/scenery.h"

enum { MOST_FLUNG = 90 };

#define HIT_STOP 0.12F /* the felled hang in the flash for this long */
#define ICE PH_RGB(0x2A6A9A)
#define LEAN_DEGREES 5.0F
#define RIFT PH_RGB(0x6B2A7A)

static const ph_sound growl = {.tones = {{PH_SAW, .hertz = 70, .end_hertz = 110, .seconds = 0.4F,
                                          .attack = 0.1F, .volume = 0.16F}}};

static const ph_sound clang = {
    .tones = {{PH_BELL, .hertz = 1320, .seconds = 0.25F, .volume = 0.3F}}};

static ph_vec3 evenly(float size) { return ph_v3(size, size, size); }

static float health_of(const marks_attacker *enemy)
{
    return (float)enemy->health / (float)enemy->kind->health;
}

static void emit(ph_scene *scene, ph_node body, ph_burst burst)
{
    burst.position =
        ph_add(ph_world_position(scene, body), ph_v3(0, 0.4F * ph_scale(scene, body).y, 0));
    ph_emit(scene, &burst);
}

/* Gives the body what its kind looks like, when it appears and at each new phase. */
static void dress(ph_scene *scene, ph_node body, const marks_enemy *kind)
{
    ph_remove(scene, ph_find(scene, body, "shield"));
    if (kind->trait == MARKS_SHIELDS)
        ph_spawn_in(scene, body, &marks_shield);
    ph_run(scene, body,
           PH_PARALLEL(ph_tint_to(kind->color, .seconds = 0.3F),
                       ph_scale_to(evenly(kind->size), .seconds = 0.45F, .ease = PH_EASE_BACK)));
}

static void appear(ph_scene *scene, ph_node node, const marks_enemy *kind)
{
    ph_node body = marks_add_body(scene, node, &marks_looks[kind->look]);
    ph_set_color(scene, body, kind->color);
    ph_set_scale(scene, body, evenly(0.1F));
    dress(scene, body, kind);
    if (marks_is_night(scene) && kind->look != MARKS_BAT)
        ph_spawn_in(scene, body, &marks_eyes);
    if (kind->look >= MARKS_LORD) {
        ph_play_voice(scene, &growl, (ph_voice){-7});
        ph_shake(scene, 0.35F);
    }
}

/* Ice, a healer's gift, or at night the light of a mark. */
static ph_color emission_of(ph_scene *scene, const marks_attacker *enemy)
{
    const marks_field *field = marks_field_of(scene);
    if (enemy->frozen_until > ph_scene_time(scene))
        return ICE;
    if (enemy->health > enemy->kind->health)
        return PH_RGB(0x106018);
    for (int i = 0; marks_is_night(scene) && i < ph_factory_live(field->marks); i++)
        if (ph_distance(enemy->stride.to, ph_position(scene, ph_factory_at(field->marks, i))) <
            MARKS_LIGHT_RANGE * field->reach)
            return ph_color_mix(PH_BLACK, enemy->kind->color, 0.55F);
    return 0;
}

/* The ground's height is looked up once a stride, not at every tick. */
static void hop(ph_scene *scene, ph_node body, const marks_attacker *enemy)
{
    static const float heights[] = {
        [MARKS_MARCH] = 0.22F, [MARKS_WEAVE] = 0.14F, [MARKS_LEAP] = 1.7F};
    const marks_stride *stride = &enemy->stride;
    const marks_route *route = &enemy->route;
    bool even = (int)ceilf(route->elapsed / route->beat - 0.01F) % 2 == 0;
    marks_look look = enemy->kind->look;
    const ph_mesh *mesh = look == MARKS_BAT && even ? &marks_bat_flap : marks_looks[look].mesh;
    ph_set_mesh(scene, body, enemy->buried ? &marks_mound : mesh);
    ph_set_hidden(scene, ph_find(scene, body, "eyes"), enemy->buried);
    ph_set_emission(scene, body, emission_of(scene, enemy));
    /* A dazed one leans back. */
    ph_vec3 lean = {enemy->dazed ? -35 : 0, 0, even ? LEAN_DEGREES : -LEAN_DEGREES};
    ph_set_rotation(scene, body, ph_quat_mul(ph_quat_facing(route->heading), ph_quat_euler(lean)));
    if (marks_is_wet(scene, stride->to) && route->gait != MARKS_WEAVE && even)
        emit(scene, body, (ph_burst){PH_SPLASH, .count = 3, .speed = 2});
    ph_action jump = ph_jump_to(
        marks_body_place(scene, stride->to), .seconds = stride->seconds,
        .height = enemy->buried ? 0 : heights[route->gait] * stride->total_seconds / route->beat);
    ph_run(scene, body, stride->rest > 0 ? PH_SEQUENCE(ph_delay(stride->rest), jump) : jump);
}

/* Where there are no gates, a portal opens for each pack. */
static void on_pack(ph_scene *scene, const void *event, void *user)
{
    (void)user;
    const marks_pack *pack = event;
    const marks_map *map = marks_field_of(scene)->map;
    float width = 3 + sqrtf((float)pack->count);
    ph_vec3 point = marks_on_ground(
        scene, map->gate_count > 0
                   ? map->lanes[pack->gate][0].points[0]
                   : marks_field_point(pack->bearing, MARKS_FIELD_DEPTH + 0.25F * width));
    if (map->gate_count == 0)
        marks_show_rift(scene, point, 0.8F * width);
    ph_vec3 above = ph_add(point, ph_v3(0, 0.4F, 0));
    ph_emit(scene, &(ph_burst){PH_RIPPLE, above, .color = RIFT, .size = width * 1.3F});
    ph_play_voice(scene, &growl, (ph_voice){.pan = ph_clamp(point.x / 20, -1, 1)});
}

static void show_wound(ph_scene *scene, ph_node enemy, const marks_enemy *kind, float health)
{
    /* Smaller as well as paler, for players who cannot tell the colours apart. */
    float size = kind->size * (0.72F + 0.28F * ph_min(health, 1.6F));
    /* One flash at a time, however fast the hits come. */
    if (ph_color_of(scene, enemy) == ph_color_mix(PH_INK, kind->color, 0.7F) ||
        ph_color_of(scene, enemy) == kind->color)
        ph_set_color(scene, enemy, PH_WHITE);
    ph_run(scene, enemy,
           PH_PARALLEL(ph_tint_to(ph_color_mix(PH_INK, kind->color, 0.7F), .seconds = 0.4F),
                       ph_scale_to(evenly(size), .seconds = 0.5F, .ease = PH_EASE_ELASTIC)));
}

static void draw_signs(ph_scene *scene, ph_ui *ui, const marks_attacker *enemy)
{
    ph_node body = marks_body_of(scene, enemy->node);
    float height = (enemy->buried ? 0.9F : 2.1F) * ph_scale(scene, body).y;
    ph_vec2 at;
    if (!ph_ui_project(ui, ph_add(ph_world_position(scene, body), ph_v3(0, height, 0)), &at))
        return;
    if (enemy->kind->look >= MARKS_LORD) {
        at.y = ph_max(at.y, 14);
        ph_paint_rect(ui, (ph_rect){at.x - 48, at.y - 7, 96, 14}, 7, PH_NIGHT);
        ph_paint_rect(ui, (ph_rect){at.x - 45, at.y - 4, ph_clamp(90 * health_of(enemy), 8, 90), 8},
                      4, PH_BAD);
        /* A heart for each phase that is still to come. */
        const marks_enemy *kind = enemy->kind;
        for (int i = 0; i < 4 && kind->becomes.count > 0; i++) {
            ph_paint_icon(ui, PH_ICON_HEART, ph_v2(at.x + 58 + 17 * (float)i, at.y), 16, PH_BAD);
            kind = &enemy->rules->enemies.items[kind->becomes.items[0].index];
        }
        at.y += 22;
    }
    if (enemy->buried) {
        ph_paint_circle(ui, at, 10, ph_color_fade(PH_NIGHT, 0.7F));
        ph_paint_ring(ui, at, 7, 4, ph_min(enemy->clock / MARKS_BURROW_SECONDS, 1), PH_GOLD);
    } else if (enemy->dazed) {
        ph_paint_icon(ui, PH_ICON_STAR, at, 20, PH_GOLD);
    }
}

void marks_draw_enemy_health(ph_scene *scene, ph_ui *ui)
{
    bool lord = false;
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = marks_enemies_at(scene, i);
        lord |= enemy->kind->look >= MARKS_LORD;
        if (enemy->kind->look >= MARKS_LORD || enemy->buried || enemy->dazed)
            draw_signs(scene, ui, enemy);
    }
    marks_set_boss_music(scene, lord);
}

static void open_flung(ph_scene *scene, void *self)
{
    *(ph_factory **)self =
        ph_factory_create(scene, &(ph_factory_desc){.prefab = marks_looks, .capacity = MOST_FLUNG});
}

static void land(ph_scene *scene, ph_node body, void *user)
{
    (void)user;
    bool wet = marks_is_wet(scene, ph_position(scene, body));
    emit(scene, body,
         (ph_burst){wet ? PH_SPLASH : PH_DEBRIS, .color = wet ? 0 : ph_color_of(scene, body),
                    wet ? 10 : 4, 3});
    ph_remove(scene, body);
}

static void crack(ph_scene *scene, ph_node body, void *user)
{
    (void)user;
    emit(scene, body, (ph_burst){PH_SPARKS, .color = PH_GOLD, 30, 14});
    emit(scene, body, (ph_burst){PH_RIPPLE, .color = PH_GOLD, .size = 12});
    ph_play_voice(scene, &ph_sound_explosion, (ph_voice){5, .volume = 0.4F});
}

static void explode(ph_scene *scene, ph_node body, void *user)
{
    crack(scene, body, user);
    emit(scene, body,
         (ph_burst){PH_DEBRIS, .velocity = {0, 8, 0}, ph_color_of(scene, body), 70, 11, 0.5F});
    emit(scene, body, (ph_burst){PH_CONFETTI, .velocity = {0, 6, 0}, .count = 80});
    marks_show_strike(scene, marks_on_ground(scene, ph_position(scene, body)), 5);
    ph_shake(scene, 0.9F);
    ph_remove(scene, body);
}

/* The enemy is gone at once, so a copy of it is thrown away from the strike. A lord rises, and
 * bursts. */
static void show_felled(ph_scene *scene, ph_node enemy, const marks_enemy *kind, ph_vec3 strike)
{
    static const ph_service flung = {sizeof(ph_factory *), open_flung};
    ph_vec3 at = ph_world_position(scene, enemy), away = ph_sub(at, marks_on_ground(scene, strike));
    ph_node body =
        ph_take_as(*(ph_factory **)ph_service_of(scene, &flung), &marks_looks[kind->look], at);
    if (!ph_exists(scene, body))
        return;
    ph_set_color(scene, body, kind->color);
    ph_set_scale(scene, body, ph_scale(scene, enemy));
    ph_set_rotation(scene, body, ph_rotation(scene, enemy));
    if (ph_director_settings(ph_scene_director(scene))->reduced_motion) {
        ph_run(scene, body,
               PH_SEQUENCE(ph_delay(HIT_STOP),
                           ph_scale_to(evenly(0.2F), .seconds = 0.2F * kind->size),
                           ph_call(land, NULL)));
        return;
    }
    if (kind->look >= MARKS_LORD) {
        ph_set_glow(scene, body, 0.4F);
        ph_run(scene, body,
               PH_SEQUENCE(
                   ph_delay(3 * HIT_STOP),
                   PH_PARALLEL(ph_move_by(ph_v3(0, 2.5F, 0), .seconds = 1.2F),
                               ph_rotate_by(ph_v3(0, 720, 0), .seconds = 1.2F, .ease = PH_EASE_IN),
                               PH_REPEAT(3, ph_delay(0.4F, .on_start = crack))),
                   ph_call(explode, NULL)));
        return;
    }
    float lift = 12 - ph_min(ph_length(away), 4), seconds = lift / 12;
    ph_run(scene, body,
           PH_SEQUENCE(ph_delay(HIT_STOP),
                       PH_PARALLEL(ph_throw(ph_v3(away.x * 2.5F, lift, away.z * 2.5F),
                                            .gravity = 24, .seconds = seconds),
                                   ph_rotate_by(ph_v3(away.z * 200, 240, -away.x * 200),
                                                .seconds = seconds),
                                   ph_scale_to(evenly(0.5F * kind->size), .seconds = seconds)),
                       ph_call(land, NULL)));
}

static void show_trait(ph_scene *scene, ph_node body, marks_trait trait)
{
    static const ph_burst bursts[] = {
        [MARKS_DODGES] = {PH_SMOKE, .color = PH_INK, 4, .seconds = 0.5F},
        [MARKS_HEALS] = {PH_RIPPLE, .color = PH_GOOD, .size = 2 * MARKS_HEALING_RANGE},
        [MARKS_BURROWS] = {PH_DEBRIS, .velocity = {0, 4, 0}, PH_RGB(0x7A5230), 10, 3},
        [MARKS_SUMMONS] = {PH_SMOKE, .color = RIFT, 8, 3, 1.2F, 0.8F}};
    emit(scene, body, bursts[trait]);
}

static void celebrate(ph_scene *scene, ph_node body)
{
    ph_cancel_all(scene, body);
    float seconds = 0.4F + 0.03F * (float)(ph_node_id(scene, body) % 7);
    ph_vec3 ground = marks_body_place(scene, ph_world_position(scene, body));
    ph_run(scene, body, PH_FOREVER(ph_jump_to(ground, .height = 0.7F, .seconds = seconds)));
}

static void on_enemy(ph_scene *scene, const void *data, void *user)
{
    (void)user;
    const marks_enemy_event *event = data;
    const marks_attacker *enemy = event->enemy;
    ph_node body = marks_body_of(scene, enemy->node);
    switch (event->change) {
    case MARKS_ENEMY_APPEARS:
        appear(scene, enemy->node, enemy->kind);
        break;
    case MARKS_ENEMY_STRIDES:
        hop(scene, body, enemy);
        break;
    case MARKS_ENEMY_IS_WOUNDED:
        show_wound(scene, body, enemy->kind, health_of(enemy));
        break;
    case MARKS_ENEMY_IS_FELLED:
        show_felled(scene, body, enemy->kind, event->strike);
        break;
    case MARKS_ENEMY_ARRIVES:
        ph_emit(scene,
                &(ph_burst){
                    PH_DEBRIS, ph_world_position(scene, body), {0, 3, 0}, enemy->kind->color, 6});
        break;
    case MARKS_ENEMY_USES_TRAIT:
        show_trait(scene, body, enemy->kind->trait);
        break;
    case MARKS_ENEMY_IS_HEALED:
        ph_run(scene, body, ph_scale_to(evenly(1.15F * enemy->kind->size), .seconds = 0.3F));
        emit(scene, body, (ph_burst){PH_GLOW, .velocity = {0, 2, 0}, PH_GOOD, 3});
        break;
    case MARKS_ENEMY_IS_SHIELDED:
        emit(scene, body, (ph_burst){PH_RIPPLE, .color = PH_CALM, .size = 5});
        ph_play_sound(scene, &clang);
        break;
    case MARKS_ENEMY_CHANGES_PHASE:
        dress(scene, body, enemy->kind);
        crack(scene, body, NULL);
        ph_shake(scene, 0.4F);
        break;
    case MARKS_ENEMY_CELEBRATES:
        celebrate(scene, body);
        break;
    }
}

void marks_show_enemies(ph_scene *scene)
{
    ph_subscribe(scene, &marks_enemy_changed, on_enemy, NULL);
    ph_subscribe(scene, &marks_pack_sent, on_pack, NULL);
}
