/* Format 1 holds rays, and hashes how high everything is. So this file keeps that format's ground,
 * colliders and hops. It is never drawn, and no number in it may change. */
#include "marks/format1/format1.h"

#include "marks/run.h"

#include <playhouse/format1.h>

typedef struct old_game {
    marks_run run;
    float click_height;
    int celebrating;
} old_game;

/* ---- What rays hit ---- */

static float oval(float x, float z, ph_vec2 center, ph_vec2 radius)
{
    return ph_length(ph_v3((x - center.x) / radius.x, 0, (z - center.y) / radius.y));
}

static float from_open(float x, float z)
{
    return oval(x, ph_min(z, -1), ph_v2(0, -1), ph_v2(22, 17));
}

static float from_shrine(float x, float z) { return ph_distance(ph_v3(x, 0, z), ph_v3(0, 0, 8)); }

static float sculpt(float x, float z, float hills)
{
    float lake = oval(x, z, ph_v2(-13, -32), ph_v2(21, 13)) + 0.12F * ph_noise(5, x / 6, z / 6);
    float rolling = 0.5F + 1.25F * ph_noise(11, x / 9, z / 9) + 0.2F * ph_noise(12, x / 4, z / 4);
    rolling = ph_lerp(0.7F, ph_max(rolling, -0.3F), ph_smoothstep(2.6F, 7, from_shrine(x, z)));
    float height = ph_lerp(rolling, 2 + hills, ph_smoothstep(1, 2, from_open(x, z)));
    return ph_lerp(-1.15F - 1.6F, height, ph_smoothstep(0.6F, 1.2F, lake));
}

static float track(float x, float z)
{
    float aside = fabsf(x - 2.4F * ph_sin((8 - z) / 4.5F) - ph_max(8 - z, 0) * 0.32F);
    return 0.8F * (1 - ph_smoothstep(0.4F, 1.5F, aside));
}

static float track_and_yard(float x, float z)
{
    return ph_max(1 - ph_smoothstep(2.4F, 3.6F, from_shrine(x, z)), track(x, z));
}

static float woods(float x, float z) { return ph_smoothstep(1, 1.12F, from_open(x, z)); }

/* Only the height: a child's x and z are its parent's. */
static ph_vec3 ground_under(ph_scene *scene, ph_vec3 point)
{
    return ph_v3(0, ph_ground_height(scene, point.x, point.z), 0);
}

static void place_onlookers(ph_scene *scene)
{
    const ph_collider shrine = {PH_CAPSULE, {3, 4.6F, 3}, {0, 1.3F, 0}};
    const ph_collider figure = {PH_CAPSULE, {0.84F, 1.6F, 0.84F}, {0, 0.8F, 0}};
    ph_prefab things[] = {
        {.position = {8.4F, 0, -12.5F}, .collider = shrine},
        {.position = {4.6F, 0, -10.5F}, .scale = {1.4F, 1.4F, 1.4F}, .collider = figure},
        {.position = {-7.5F, 0, -11.5F}, .scale = {1.4F, 1.4F, 1.4F}, .collider = figure}};
    for (int i = 0; i < PH_COUNT(things); i++) {
        things[i].position.y = ground_under(scene, things[i].position).y;
        ph_spawn(scene, &things[i]);
    }
}

/* ---- Heights. Each of the model's nodes gets a child that moves up and down. ---- */

static void on_enemy(ph_scene *scene, const void *data, void *user)
{
    static const float heights[] = {
        [MARKS_MARCH] = 0.22F, [MARKS_WEAVE] = 0.14F, [MARKS_LEAP] = 1.7F};
    const marks_enemy_event *event = data;
    const marks_attacker *enemy = event->enemy;
    const marks_stride *stride = &enemy->stride;
    ph_node body = ph_first_child(scene, enemy->node);
    ph_vec3 at = ph_position(scene, enemy->node);
    if (event->change == MARKS_ENEMY_APPEARS) {
        ph_spawn_in(scene, enemy->node, &(ph_prefab){.position = ground_under(scene, at)});
    } else if (event->change == MARKS_ENEMY_STRIDES) {
        float height = heights[enemy->route.gait] * stride->total_seconds / enemy->route.beat;
        ph_action hop = ph_jump_to(ground_under(scene, stride->to), .height = height,
                                   .seconds = stride->seconds);
        ph_run(scene, body, stride->rest > 0 ? PH_SEQUENCE(ph_delay(stride->rest), hop) : hop);
    } else if (event->change == MARKS_ENEMY_CELEBRATES) {
        float seconds = 0.4F + 0.03F * (float)(((old_game *)user)->celebrating++ % 7);
        ph_cancel_all(scene, body);
        ph_run(scene, body,
               PH_FOREVER(ph_jump_to(ground_under(scene, at), .height = 0.7F, .seconds = seconds)));
    }
}

static void on_priest(ph_scene *scene, const void *data, void *user)
{
    (void)user;
    const marks_priest_event *event = data;
    ph_vec3 ground = ground_under(scene, event->to);
    if (event->change == MARKS_PRIEST_APPEARS)
        ph_spawn_in(scene, event->node, &(ph_prefab){.position = ground});
    ph_node body = ph_first_child(scene, event->node);
    ph_cancel_all(scene, body);
    if (event->change == MARKS_PRIEST_STEPS || event->change == MARKS_PRIEST_WAITS)
        ph_run(scene, body, ph_move_to(ground, .seconds = event->seconds));
    else if (event->change == MARKS_PRIEST_IS_STRUCK)
        ph_run(scene, body, ph_jump_to(ground, .height = 2.5F, .seconds = 0.6F));
    else if (event->change == MARKS_PRIEST_CHEERS || event->change == MARKS_PRIEST_DESPAIRS)
        ph_run(scene, body, ph_move_to(ground, .seconds = 0.2F));
}

static void on_event(ph_scene *scene, const void *data, void *user)
{
    const marks_event *event = data;
    if (event->kind == MARKS_MARK_PLACED)
        ph_spawn_in(scene, event->mark,
                    &(ph_prefab){.position.y = ((old_game *)user)->click_height});
}

/* ---- The game ---- */

static void load(ph_scene *scene, void *data)
{
    old_game *self = data;
    bool has_waves = ((const marks_rules *)ph_game_rules(scene))->waves.count > 0;
    ph_set_landscape(scene, &(ph_landscape){.seed = 23,
                                            .hills = 4,
                                            .sculpt = sculpt,
                                            .bareness = has_waves ? track_and_yard : track,
                                            .woods = woods,
                                            .water = true,
                                            .water_level = -1.15F});
    if (!has_waves)
        place_onlookers(scene);
    ph_subscribe(scene, &marks_enemy_changed, on_enemy, self);
    ph_subscribe(scene, &marks_priest_changed, on_priest, self);
    ph_subscribe(scene, &marks_happened, on_event, self);
    marks_run_load(scene, &self->run);
}

static void migrate(ph_scene *scene, old_game *self, ph_move move)
{
    if (marks_run_move(scene, &self->run, &move))
        ph_migrate_move(scene, move);
}

static void click(ph_scene *scene, void *data, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    ph_vec3 at = hit.found ? hit.point : ph_ray_at(click->ray, 100);
    ((old_game *)data)->click_height = at.y;
    migrate(scene, data,
            ph_same(hit.tag, "ground") ? (ph_move){"mark", {at.x, at.z}}
                                       : (ph_move){"miss", {at.x, at.y, at.z}});
}

static void command(ph_scene *scene, void *data, const char *id)
{
    migrate(scene, data, marks_move_of_button(id));
}

static void report_battle(ph_scene *scene, const marks_battle *battle, ph_report *report)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = marks_enemies_at(scene, i);
        ph_report_thing(report, ph_first_child(scene, enemy->node), enemy->kind->name);
        ph_report_int(report, "health", enemy->health);
        ph_report_end(report);
    }
    for (int i = 0; i < marks_priests_count(scene); i++) {
        ph_report_thing(report, ph_first_child(scene, marks_priests_at(scene, i)), "priest");
        ph_report_end(report);
    }
    /* Only the values are hashed, and not their names. */
    const marks_keeper *k = &battle->keeper;
    const int counts[] = {k->score,
                          battle->number,
                          battle->rules->waves.count,
                          battle->wave.packs - battle->packs_sent,
                          marks_enemies_count(scene),
                          k->health,
                          k->damage,
                          k->strikes,
                          k->hits,
                          k->streak,
                          k->felled,
                          k->priests_struck,
                          k->stars};
    for (int i = 0; i < PH_COUNT(counts); i++)
        ph_report_int(report, "count", counts[i]);
    ph_report_number(report, "radius", marks_battle_reach(battle));
    for (int i = MARKS_REACH; i <= MARKS_BOUNTY; i++)
        ph_report_int(report, "rank", k->held.ranks[i]);
}

static void report(ph_scene *scene, const void *data, ph_report *report)
{
    const marks_run *run = data;
    for (int i = 0; i < ph_factory_live(run->marks); i++) {
        ph_node mark = ph_factory_at(run->marks, i);
        ph_report_thing(report, ph_first_child(scene, mark), "mark");
        ph_report_number(report, "left", ph_time_left(run->marks, mark));
        ph_report_end(report);
    }
    if (run->has_waves)
        report_battle(scene, &run->battle, report);
    ph_report_int(report, "stock", run->stock.count);
    ph_report_int(report, "placed", run->placed);
    ph_report_int(report, "refused", run->refused);
    ph_report_pool(report, ph_factory_live(run->marks), ph_factory_created(run->marks));
}

const ph_game marks_format1_game = {.id = "marks",
                                    .schema = &marks_schema,
                                    .controller = {.size = sizeof(old_game),
                                                   .load = load,
                                                   .tick = marks_run_tick,
                                                   .click = click,
                                                   .command = command},
                                    .start = marks_run_start,
                                    .report = report,
                                    .result = marks_run_result};
