/* The enemies' meshes, and the animation of all that happens to them. */
#include "marks/view/enemy.h"

#include "marks/enemies.h"
#include "marks/view/meadow.h"

enum { MOST_FLUNG = 90 };

#define IRON PH_RGB(0x4B5263)
#define LEAN_DEGREES 5.0F
#define RIFT PH_RGB(0x6B2A7A)

/* It flies, but its origin stays on the ground, where its shadow is and where strikes are judged.
 */
static void build_bat(ph_builder *b)
{
    const float lift = 0.75F;
    ph_add_part(b, &(ph_part){&ph_devil_mesh, {0, lift, 0}, .scale = {0.9F, 0.8F, 0.9F}});
    for (int wing = 0; wing < 2; wing++) {
        float s = wing ? 1 : -1;
        ph_vec3 root = {s * 0.15F, lift + 0.45F, 0}, peak = {s * 0.8F, lift + 1.2F, -0.3F};
        const ph_vec3 ribs[][3] = {
            {root, peak, {s * 1.45F, lift + 0.65F, 0}},
            {root, {s * 1.05F, lift + 0.6F, 0}, {s * 0.85F, lift + 0.15F, 0.2F}}};
        for (int i = 0; i < PH_COUNT(ribs); i++) {
            ph_add_face(b, &(ph_part){0}, ribs[i], 3);
            ph_add_face(b, &(ph_part){0}, (ph_vec3[]){ribs[i][2], ribs[i][1], ribs[i][0]}, 3);
        }
    }
}

static void build_brute(ph_builder *b)
{
    static const ph_vec2 helmet[] = {{0.42F, 1.08F}, {0.3F, 1.24F}, {0.07F, 1.31F}, {0, 1.52F}};
    static const ph_vec2 club[] = {{0.04F, -0.1F}, {0.06F, 0.3F}, {0.17F, 0.78F}, {0, 0.92F}};
    const ph_vec3 stout = {1.2F, 0.92F, 1.1F};
    ph_add_part(b, &(ph_part){&ph_devil_mesh, .scale = stout});
    ph_add_lathe(b, &(ph_part){.scale = stout, .color = IRON, .faceted = true, .sides = 8}, helmet,
                 PH_COUNT(helmet));
    ph_add_lathe(b,
                 &(ph_part){.position = {-0.46F, 0.3F, 0.15F},
                            .rotation = {15, 0, 24},
                            .color = PH_RGB(0x8A5A36),
                            .faceted = true,
                            .sides = 5},
                 club, PH_COUNT(club));
}

static void build_lord(ph_builder *b)
{
    static const ph_vec2 band[] = {{0.2F, 1.24F}, {0.25F, 1.42F}, {0, 1.36F}};
    static const ph_vec3 shaft[] = {{0.5F, 0.05F, 0.25F}, {0.56F, 1.5F, 0.25F}};
    const ph_part gilt = {.color = PH_GOLD, .sides = 6};
    ph_add_part(b, &(ph_part){&ph_devil_mesh, .scale = {1.1F, 1, 1.1F}});
    ph_add_lathe(b, &gilt, band, PH_COUNT(band));
    ph_add_tube(b, &gilt, shaft, PH_COUNT(shaft), 0.035F, 0.035F);
    for (int i = 0; i < 5; i++) {
        float angle = 2 * PH_PI * (float)i / 5;
        ph_add_part(b, &(ph_part){&ph_cone,
                                  {0.19F * ph_sin(angle), 1.52F, 0.19F * ph_cos(angle)},
                                  .scale = {0.13F, 0.24F, 0.13F},
                                  .color = PH_GOLD,
                                  .sides = 4});
    }
    for (int i = -1; i <= 1; i++) {
        float x = 0.56F + 0.15F * (float)i;
        const ph_vec3 prong[] = {{0.555F, 1.3F, 0.25F}, {x, 1.42F, 0.25F}, {x, 1.78F, 0.25F}};
        ph_add_tube(b, &gilt, prong, PH_COUNT(prong), 0.05F, 0.01F);
    }
}

static const ph_mesh bat = {build_bat}, brute = {build_brute}, lord = {build_lord};

/* They have no colliders, so a click on one reaches the ground. */
static const ph_prefab prefabs[MARKS_LOOK_COUNT] = {[MARKS_IMP] = {.mesh = &ph_devil_mesh},
                                                    [MARKS_BAT] = {.mesh = &bat},
                                                    [MARKS_BRUTE] = {.mesh = &brute},
                                                    [MARKS_LORD] = {.mesh = &lord}};

static const ph_sound growl = {.tones = {{PH_SAW, .hertz = 70, .end_hertz = 110, .seconds = 0.4F,
                                          .attack = 0.1F, .volume = 0.16F}}};

static ph_vec3 evenly(float size) { return ph_v3(size, size, size); }

static void appear(ph_scene *scene, ph_node node, const marks_enemy *kind)
{
    ph_node enemy = marks_add_body(scene, node, &prefabs[kind->look]);
    ph_set_color(scene, enemy, kind->color);
    ph_set_scale(scene, enemy, evenly(0.1F));
    ph_run(scene, enemy, ph_scale_to(evenly(kind->size), .seconds = 0.45F, .ease = PH_EASE_BACK));
}

/* The ground's height is looked up once a stride, not at every tick. */
static void hop(ph_scene *scene, ph_node body, const marks_attacker *enemy)
{
    static const float heights[] = {
        [MARKS_MARCH] = 0.22F, [MARKS_WEAVE] = 0.14F, [MARKS_LEAP] = 1.7F};
    const marks_stride *stride = &enemy->stride;
    const marks_route *route = &enemy->route;
    bool even = (int)ceilf(route->elapsed / route->beat - 0.01F) % 2 == 0;
    ph_set_rotation(
        scene, body,
        ph_quat_mul(ph_quat_facing(ph_sub(stride->to, ph_position(scene, enemy->node))),
                    ph_quat_about(ph_v3(0, 0, 1), even ? LEAN_DEGREES : -LEAN_DEGREES)));
    ph_action jump =
        ph_jump_to(marks_body_place(scene, stride->to), .seconds = stride->seconds,
                   .height = heights[route->gait] * stride->total_seconds / route->beat);
    ph_run(scene, body, stride->rest > 0 ? PH_SEQUENCE(ph_delay(stride->rest), jump) : jump);
}

/* A pack comes out of a purple rift in the ground. */
static void on_pack(ph_scene *scene, const void *event, void *user)
{
    (void)user;
    const marks_pack *pack = event;
    ph_vec3 point = marks_on_ground(scene, marks_field_point(pack->bearing, MARKS_FIELD_DEPTH));
    float width = 3 + sqrtf((float)pack->count);
    ph_vec3 above = ph_add(point, ph_v3(0, 0.4F, 0));
    ph_emit(scene, &(ph_burst){PH_RIPPLE, above, .color = RIFT, .size = width * 1.3F});
    ph_emit(scene, &(ph_burst){PH_SMOKE, above, .color = RIFT, .count = 7, .speed = width / 2,
                               .size = 1.4F, .seconds = 0.9F});
    ph_play_voice(scene, &growl, (ph_voice){.pan = ph_clamp(point.x / 20, -1, 1)});
}

static float health_of(const marks_attacker *enemy)
{
    return (float)enemy->health / (float)enemy->kind->health;
}

static void show_wound(ph_scene *scene, ph_node enemy, const marks_enemy *kind, float health)
{
    /* Smaller as well as paler, for players who cannot tell the colours apart. */
    float size = kind->size * (0.72F + 0.28F * health);
    ph_set_color(scene, enemy, PH_WHITE);
    ph_run(scene, enemy,
           PH_PARALLEL(ph_tint_to(ph_color_mix(PH_INK, kind->color, 0.55F + 0.45F * health),
                                  .seconds = 0.4F),
                       ph_scale_to(evenly(size), .seconds = 0.5F, .ease = PH_EASE_ELASTIC)));
}

static void draw_health(ph_scene *scene, ph_ui *ui, ph_node enemy, float health)
{
    ph_vec3 over =
        ph_add(ph_world_position(scene, enemy), ph_v3(0, 2.1F * ph_scale(scene, enemy).y, 0));
    ph_vec2 at;
    if (!ph_ui_project(ui, over, &at))
        return;
    ph_paint_rect(ui, (ph_rect){at.x - 38, at.y - 6, 76, 12}, 6, PH_NIGHT);
    ph_paint_rect(ui, (ph_rect){at.x - 35, at.y - 3, ph_max(70 * health, 6), 6}, 3, PH_BAD);
}

void marks_draw_enemy_health(ph_scene *scene, ph_ui *ui)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = marks_enemies_at(scene, i);
        if (enemy->kind->look == MARKS_LORD)
            draw_health(scene, ui, marks_body_of(scene, enemy->node), health_of(enemy));
    }
}

static void open_flung(ph_scene *scene, void *self)
{
    *(ph_factory **)self = ph_factory_create(
        scene, &(ph_factory_desc){.prefab = prefabs, .capacity = MOST_FLUNG, .lifetime = 0.9F});
}

/* The enemy is gone at once, so a copy of it is thrown away from the strike. */
static void show_felled(ph_scene *scene, ph_node enemy, const marks_enemy *kind, ph_vec3 strike)
{
    static const ph_service flung = {sizeof(ph_factory *), open_flung};
    ph_vec3 at = ph_world_position(scene, enemy), away = ph_sub(at, marks_on_ground(scene, strike));
    ph_node body =
        ph_take_as(*(ph_factory **)ph_service_of(scene, &flung), &prefabs[kind->look], at);
    if (!ph_exists(scene, body))
        return;
    ph_set_color(scene, body, kind->color);
    ph_set_scale(scene, body, ph_scale(scene, enemy));
    float lift = 15 - 1.5F * ph_min(ph_length(away), 4);
    ph_run(
        scene, body,
        PH_PARALLEL(ph_throw(ph_v3(away.x * 3, lift, away.z * 3), .gravity = 24, .seconds = 0.9F),
                    ph_rotate_by(ph_v3(away.z * 200, 240, -away.x * 200), .seconds = 0.9F),
                    PH_SEQUENCE(ph_delay(0.5F), ph_scale_to(evenly(0.05F), .seconds = 0.4F))));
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
