/* Patrol: take every gem from the rooms. Guards walk their beats, and chase you if they see you.
 */
#include <playhouse/playhouse.h>

typedef struct guard {
    struct patrol *game;
    ph_node node, cone;
    ph_vec3 room;
    float alarm; /* seconds until it gives up the chase; below 0, until it looks out again */
} guard;

typedef struct patrol {
    ph_character hero;
    ph_walk_map *map;
    guard guards[8];
    int score, gems;
    float health, breath;
} patrol;

static void build_wall(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cube, .scale = {4, 2.4F, 0.5F}, PH_RGB(0xEADCC0)});
    ph_add_part(b, &(ph_part){&ph_cube, {0, 1.2F}, .scale = {4, 0.2F, 0.7F}, PH_RGB(0xB9593C)});
    ph_add_part(b, &(ph_part){&ph_cube, {2}, .scale = {0.8F, 3, 0.8F}, PH_RGB(0xF3EAD6)});
    ph_add_part(b, &(ph_part){&ph_cube, {-2}, .scale = {0.8F, 3, 0.8F}, PH_RGB(0xF3EAD6)});
}

static float gravel(float x, float z) /* each room is a lawn with a path round it */
{
    float in_room = ph_max(fabsf(remainderf(x, 12)), fabsf(remainderf(z, 12)));
    return fabsf(x) < 18 && fabsf(z) < 18 ? ph_smoothstep(2.3F, 3.2F, in_room) : 0;
}

static void build_cone(ph_builder *b) { ph_add_ring(b, NULL, 0.6F, 5, 90); }
static const ph_mesh wall_mesh = {build_wall}, cone_mesh = {build_cone};
static const ph_prefab wall = {
    .mesh = &wall_mesh, .style = PH_STATIC, .collider = {PH_BOX, {4.8F, 2.6F, 0.7F}}};
static const ph_prefab gem = {.scale = {0.6F, 0.6F, 0.6F},
                              &ph_cube,
                              .color = 0x18C8FFFF,
                              .collider = {PH_BOX, .trigger = true}};
static const ph_prefab cone = {
    .position = {0, 0.1F}, {0, 225}, .mesh = &cone_mesh, .style = PH_UNLIT};
static const ph_topic scored = {"scored"}; /* its event is an int: the points */

static void on_scored(ph_scene *scene, const void *points, void *self)
{
    patrol *p = self;
    p->score += *(const int *)points;
    ph_float_text(scene, ph_position(scene, p->hero.node), PH_GOLD, "+%d", *(const int *)points);
    ph_play_sound(scene, &ph_sound_chime);
}

static void on_enter(ph_scene *scene, const void *event, void *self)
{
    const ph_trigger_event *touch = event;
    if (!ph_same(touch->other_tag, "priest"))
        return;
    ph_remove(scene, touch->trigger);
    ph_publish(scene, &scored, &(int){50});
    if (--((patrol *)self)->gems == 0)
        ph_set_phase(scene, PH_WON);
}

static ph_vec3 around(ph_vec3 center, int quarter_turns, ph_vec3 offset)
{
    return ph_add(center, ph_rotate(ph_quat_euler(ph_v3(0, 90 * (float)quarter_turns, 0)), offset));
}

static void walk_beat(ph_scene *scene, guard *g)
{
    ph_action legs[4];
    for (int i = 0, way = g->room.x > 0 ? -1 : 1; i < 4; i++)
        legs[i] = ph_walk_to(g->game->map, around(g->room, way * i, ph_v3(4, 0, 4)), .speed = 2);
    ph_cancel_all(scene, g->node);
    ph_run(scene, g->node, PH_FOREVER(ph_delay(1), legs[0], legs[1], legs[2], legs[3]));
    ph_set_color(scene, g->cone, 0xFFFFFF58);
}

static void caught(ph_scene *scene, ph_node node, void *self)
{
    guard *g = self;
    g->alarm = -3;
    walk_beat(scene, g);
    ph_play_sound(scene, &ph_sound_thud);
    ph_shake(scene, 0.6F);
    if (ph_game_phase(scene) == PH_PLAYING && (g->game->health -= 0.2F) < 0.1F)
        ph_set_phase(scene, PH_LOST);
}

static void look_out(ph_scene *scene, patrol *p, guard *g)
{
    ph_transform at = ph_world_transform(scene, g->node);
    ph_vec3 hero = ph_position(scene, p->hero.node);
    ph_ray look = {ph_add(at.origin, ph_v3(0, 1, 0)), ph_normalize(ph_sub(hero, at.origin))};
    bool sees = ph_same(ph_raycast(scene, look, (ph_filter){.reach = 5}).tag, "priest") &&
                ph_dot(at.z, look.direction) > 0.7F && ph_distance(hero, g->room) < 8;
    if (sees && g->alarm == 0) {
        ph_action chase = ph_chase(p->map, p->hero.node, .speed = 4, .on_done = caught, .user = g);
        ph_cancel_all(scene, g->node);
        ph_run(scene, g->node, PH_SEQUENCE(ph_play(&ph_sound_refuse), ph_delay(0.4F), chase));
        ph_set_color(scene, g->cone, 0xFF302068);
    } else if (!sees && g->alarm > 0 && g->alarm <= 1.0F / 60) {
        ph_publish(scene, &scored, &(int){20}); /* for getting away */
        walk_beat(scene, g);
    }
    g->alarm = sees && g->alarm >= 0 ? 1 : g->alarm - ph_clamp(g->alarm, -1.0F / 60, 1.0F / 60);
}

static ph_node put(ph_scene *scene, ph_prefab prefab, ph_vec3 room, int side, ph_vec3 offset)
{
    prefab.position = around(room, side, offset);
    prefab.rotation.y = 90 * (float)side;
    return ph_spawn(scene, &prefab);
}

static void build_room(ph_scene *scene, patrol *p, int column, int row)
{
    ph_vec3 room = {12 * (float)column, 0, 12 * (float)row};
    for (int side = 0; side < 4; side++) { /* south, east, north, west; inner walls have a door */
        bool outer = (side % 2 ? column : row) == (side < 2 ? 1 : -1);
        for (int piece = -1; piece <= 1 && (outer || side < 2); piece += outer ? 1 : 2)
            put(scene, wall, room, side, ph_v3(4 * (float)piece, 0, 6));
    }
    if (!column && !row)
        return;
    put(scene, wall, room, column + row + 1, ph_v3(0, 0, 0));
    int side = ph_random_int(ph_scene_random(scene), 0, 3);
    guard *g = &p->guards[p->gems / 3];
    *g = (guard){p, put(scene, ph_devil, room, side, ph_v3(0, 0, 4)), .room = room};
    g->cone = ph_spawn_in(scene, g->node, &cone);
    ph_set_mood(scene, g->node, PH_WALKING);
    walk_beat(scene, g);
    for (int i = 0; i < 3; i++, p->gems++)
        ph_run(scene, put(scene, gem, room, side + i, ph_v3(4.3F, 0.9F, 4.3F)),
               PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 360), .seconds = 3)));
}

static void load(ph_scene *scene, void *self)
{
    patrol *p = self;
    ph_prefab priest = ph_priest;
    priest.collider.character = true;
    *p = (patrol){{ph_spawn(scene, &priest)}, .health = 1, .breath = 1};
    p->map = ph_scene_walk_map(scene, &(ph_walk_desc){.size = {36, 36}});
    for (int i = 0; i < 9; i++)
        build_room(scene, p, i % 3 - 1, i / 3 - 1);
    ph_set_landscape(scene, &(ph_landscape){5, .hills = 3, .clearing = 26, .bareness = gravel});
    ph_cut_to(scene, (ph_camera){.aspect = 1});
    ph_follow_camera(scene, &(ph_camera_rig){p->hero.node, {0, 1.8F}, .distance = 19, .pitch = 52});
    ph_subscribe(scene, &ph_trigger_entered, on_enter, p);
    ph_subscribe(scene, &scored, on_scored, p);
}

static void tick(ph_scene *scene, void *self)
{
    patrol *p = self;
    ph_vec3 way = ph_ground_movement(scene);
    bool runs = ph_held(scene, "run") && !ph_is_zero(way);
    p->breath = ph_clamp(p->breath + (runs ? -0.5F : 0.4F) * PH_TICK_SECONDS, 0, 1);
    ph_move_character(scene, &p->hero, ph_times(way, runs && p->breath > 0 ? 8 : 4.5F));
    ph_set_mood(scene, p->hero.node, ph_is_zero(way) ? PH_BREATHING : PH_WALKING);
    ph_turn_towards(scene, p->hero.node, way, 0.3F);
    for (int i = 0; i < PH_COUNT(p->guards) && ph_game_phase(scene) == PH_PLAYING; i++)
        look_out(scene, p, &p->guards[i]);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const patrol *p = self;
    ph_meter_over(ui, scene, p->hero.node, 2.4F, p->health, p->health > 0.25F ? PH_GOOD : PH_BAD);
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = !ph_ui_narrow(ui)});
    ph_stat(ui, "score", ph_tr(ui, "score"), p->score);
    ph_stat(ui, "gems", ph_tr(ui, "patrol.gems"), p->gems);
    ph_meter(ui, p->breath, PH_CALM);
    ph_close(ui);
}

static ph_result result(const void *self) { return (ph_result){((const patrol *)self)->score}; }

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const patrol *p = self;
    ph_report_int(report, "score", p->score);
    ph_report_int(report, "gems", p->gems);
    ph_report_number(report, "health", p->health);
    for (int i = 0; i <= PH_COUNT(p->guards); i++) {
        ph_report_thing(report, i ? p->guards[i - 1].node : p->hero.node, i ? "guard" : "player");
        ph_report_end(report);
    }
}

int main(int argc, char **argv)
{
    ph_game game = {"patrol", game_assets, .report = report, .result = result};
    game.controller = (ph_controller){sizeof(patrol), load, .tick = tick, .ui = ui};
    game.controller.bindings = (const ph_binding[]){{"run", "shift space pad-a"}, {0}};
    return ph_game_main(argc, argv, &game);
}
