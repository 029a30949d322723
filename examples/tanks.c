/* Tanks: beat five waves of enemies that find their way to you. The walk map is made from the walls
 * and crates, and follows by itself when a crate is shot away or put back. */
#include <playhouse/playhouse.h>

enum { WAVES = 5, TILE = 2, PLAYER_HEALTH = 8 };
enum { WALLS, PLAYER, ENEMIES, KITS }; /* layers */

/* # is a wall, o a crate, E a place where enemies arrive, and P the player. */
/* clang-format off */
static const char arena[][20] = {
    "###################",
    "#E.......E.......E#",
    "#.................#",
    "#..##o##...##o##..#",
    "#..#...........#..#",
    "#..o...........o..#",
    "#......oo#oo......#",
    "###o.....#.....o###",
    "#......oo#oo......#",
    "#..o...........o..#",
    "#..#.....P.....#..#",
    "#..##o##...##o##..#",
    "#.................#",
    "#E...............E#",
    "###################",
};
/* clang-format on */
enum { COLUMNS = sizeof arena[0] - 1, ROWS = PH_COUNT(arena) };

/* ---- The things ---- */

#define STEEL PH_RGB(0x39414F)

static void build_hull(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cube, {0, 0.42F, 0}, .scale = {0.9F, 0.4F, 1.4F}});
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.52F * (float)side;
        ph_add_part(
            b, &(ph_part){&ph_capsule, {x, 0.23F, 0}, {90, 0, 0}, {0.36F, 0.82F, 0.46F}, STEEL});
        ph_add_part(b, &(ph_part){&ph_cube, {x, 0.5F, 0}, .scale = {0.34F, 0.08F, 1.1F}});
    }
}

static void build_turret(ph_builder *b)
{
    static const ph_vec2 dome[] = {{0.46F, 0.6F}, {0.42F, 0.88F}, {0.28F, 1}, {0, 1}};
    ph_add_lathe(b, &(ph_part){.faceted = true, .sides = 8}, dome, PH_COUNT(dome));
    ph_add_part(
        b, &(ph_part){&ph_cylinder, {0, 0.8F, 0.75F}, {90, 0, 0}, {0.16F, 0.9F, 0.16F}, STEEL});
    ph_add_part(b, &(ph_part){&ph_cylinder, {0, 0.8F, 1.15F}, {90, 0, 0}, {0.24F, 0.2F, 0.24F}});
    ph_add_part(b, &(ph_part){&ph_cylinder, {0, 1, -0.05F}, .scale = {0.3F, 0.1F, 0.3F}, PH_INK});
}

static void build_wall(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cube, {0, 0.45F, 0}, .scale = {2, 0.9F, 2}, PH_RGB(0x7C8698)});
    ph_add_part(b, &(ph_part){&ph_cube, {0, 1, 0}, .scale = {1.8F, 0.2F, 1.8F}, PH_RGB(0xAAB3C2)});
}

static void build_crate(ph_builder *b)
{
    ph_add_part(b,
                &(ph_part){&ph_cube, {0, 0.55F, 0}, .scale = {1.7F, 1.1F, 1.7F}, PH_RGB(0xD98F3F)});
    for (int i = 0; i < 4; i++) {
        ph_vec3 turn = {0, 90 * (float)i, 0};
        ph_vec3 at = ph_rotate(ph_quat_euler(turn), ph_v3(0.55F, 0.58F, 0));
        ph_add_part(b, &(ph_part){&ph_cube, at, turn, {0.2F, 1.16F, 1.8F}, PH_RGB(0x8A5226)});
    }
}

static void build_kit(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cube, .scale = {0.9F, 0.5F, 0.9F}, PH_WHITE});
    ph_add_part(b, &(ph_part){&ph_cube, .scale = {0.7F, 0.56F, 0.24F}, PH_RGB(0x1FB954)});
    ph_add_part(b, &(ph_part){&ph_cube, .scale = {0.24F, 0.56F, 0.7F}, PH_RGB(0x1FB954)});
}

static const ph_mesh hull_mesh = {build_hull}, turret_mesh = {build_turret},
                     wall_mesh = {build_wall}, crate_mesh = {build_crate}, kit_mesh = {build_kit};
static const ph_prefab turret = {.mesh = &turret_mesh};
static const ph_prefab wall = {
    .mesh = &wall_mesh, .style = PH_STATIC, .collider = {PH_BOX, {2, 2.2F, 2}}};
static const ph_prefab crate = {
    .tag = "crate", .mesh = &crate_mesh, .collider = {PH_BOX, {1.8F, 2.2F, 1.8F}}};
static const ph_prefab kit = {.tag = "kit", .layer = KITS, .mesh = &kit_mesh};
static const ph_prefab shell = {
    .mesh = &ph_sphere, .scale = {0.32F, 0.32F, 0.7F}, .style = PH_UNLIT};
static const ph_prefab hull = {.layer = PLAYER,
                               .mesh = &hull_mesh,
                               .collider = {PH_SPHERE, {1.5F}, {0, 0.8F, 0}, .character = true},
                               .children = &turret,
                               .child_count = 1};

/* ---- The game ---- */

typedef struct tank {
    int health, full_health;
    float reload; /* seconds until it can fire */
    float speed;
} tank;

typedef struct battle {
    ph_walk_map *map;
    ph_factory *tanks, *shells, *kits;
    ph_node player;
    ph_character mover;
    ph_vec3 gates[8];
    int gate_count;
    int to_come; /* enemies of this wave that have not arrived */
    ph_result result;
} battle;

static ph_vec3 gun_of(ph_scene *scene, ph_node node)
{
    return ph_add(ph_position(scene, node), ph_v3(0, 0.8F, 0));
}

static ph_node add_tank(ph_scene *scene, battle *b, ph_vec3 at, ph_color color, tank stats)
{
    ph_node node = ph_take(b->tanks, at);
    *(tank *)ph_factory_data(b->tanks, node) = stats;
    ph_set_color(scene, node, color);
    ph_set_color(scene, ph_first_child(scene, node), ph_color_mix(color, PH_WHITE, 0.2F));
    return node;
}

static void damage(ph_scene *scene, battle *b, ph_node node)
{
    tank *t = ph_factory_data(b->tanks, node);
    bool is_player = ph_same_node(node, b->player);
    ph_play_sound(scene, &ph_sound_thud);
    ph_shake(scene, is_player ? 0.5F : 0);
    b->result.hits += !is_player;
    if (--t->health > 0)
        return;
    ph_vec3 at = gun_of(scene, node);
    ph_emit(scene, &(ph_burst){PH_FLASH, at, .size = 5});
    ph_emit(scene, &(ph_burst){PH_SMOKE, at});
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = ph_color_of(scene, node), .count = 40});
    ph_play_sound(scene, &ph_sound_explosion);
    if (is_player) {
        ph_set_hidden(scene, node, true);
        ph_set_phase(scene, PH_LOST);
        return;
    }
    b->result.score += 50 * t->full_health;
    ph_float_text(scene, at, PH_GOLD, "+%d", 50 * t->full_health);
    ph_remove(scene, node);
}

static void break_crate(ph_scene *scene, battle *b, ph_node node)
{
    ph_vec3 at = ph_add(ph_position(scene, node), ph_v3(0, 0.4F, 0));
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = PH_RGB(0xD98F3F), .count = 30});
    ph_play_sound(scene, &ph_sound_thud);
    ph_remove(scene, node);
    if (ph_random_chance(ph_scene_random(scene), 0.3F))
        ph_run(scene, ph_take(b->kits, at),
               PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 3)));
}

/* A shell hits walls and the other side. Its own data is the mask of that side's layer. */
static bool fly(ph_scene *scene, ph_node node, ph_progress progress, void *self)
{
    battle *b = self;
    ph_ray way = {ph_position(scene, node), ph_world_transform(scene, node).z};
    way.direction = ph_normalize(way.direction);
    float reach = progress.action->speed * progress.step;
    uint32_t targets = *(uint32_t *)ph_factory_data(b->shells, node);
    ph_hit hit = ph_raycast(scene, way, (ph_filter){PH_LAYER(WALLS) | targets, .reach = reach});
    ph_set_position(scene, node, ph_ray_at(way, reach));
    if (!hit.found)
        return true;
    ph_emit(scene, &(ph_burst){PH_SPARKS, hit.point, .count = 12});
    if (ph_same(hit.tag, "crate"))
        break_crate(scene, b, hit.node);
    else if (ph_layer(scene, hit.node) != WALLS && ph_game_phase(scene) == PH_PLAYING)
        damage(scene, b, hit.node);
    return false;
}

/* Swings the turret towards `way`, and fires if `trigger` is pulled and the gun is loaded. */
static void work_gun(ph_scene *scene, battle *b, ph_node node, ph_vec3 way, bool trigger)
{
    tank *t = ph_factory_data(b->tanks, node);
    bool is_player = ph_same_node(node, b->player);
    ph_node top = ph_first_child(scene, node);
    ph_quat wanted = ph_quat_mul(ph_quat_inverse(ph_rotation(scene, node)), ph_quat_facing(way));
    ph_set_rotation(scene, top, ph_quat_mix(ph_rotation(scene, top), wanted, 0.25F));
    ph_vec3 barrel = ph_normalize(ph_world_transform(scene, top).z);
    t->reload -= PH_TICK_SECONDS;
    if (!trigger || t->reload > 0 || ph_dot(barrel, ph_normalize(way)) < 0.995F)
        return;
    t->reload = is_player ? 0.45F : 2;
    b->result.shots += is_player;
    ph_node shot = ph_take(b->shells, gun_of(scene, node));
    *(uint32_t *)ph_factory_data(b->shells, shot) = PH_LAYER(is_player ? ENEMIES : PLAYER);
    ph_set_rotation(scene, shot, ph_quat_facing(barrel));
    ph_set_color(scene, shot, is_player ? PH_RGB(0xFFF9D0) : PH_RGB(0xFF3B1F));
    ph_run(scene, shot,
           PH_SEQUENCE(ph_custom(fly, .user = b, .speed = is_player ? 22 : 10), ph_remove_self()));
    ph_emit(scene, &(ph_burst){PH_FLASH, ph_add(gun_of(scene, node), ph_times(barrel, 1.4F)),
                               .size = 1.2F});
    ph_play_voice(scene, &ph_sound_shot, (ph_voice){is_player ? -6 : -12, .volume = 0.6F});
}

/* Each enemy makes for its own place near the player, so that they come from all sides. */
static void manoeuvre(ph_scene *scene, ph_node node, void *self)
{
    battle *b = self;
    const tank *t = ph_factory_data(b->tanks, node);
    float angle = ph_random_float(ph_scene_random(scene), 0, 2 * PH_PI);
    ph_vec3 goal =
        ph_add(ph_position(scene, b->player), ph_v3(6 * ph_sin(angle), 0, 6 * ph_cos(angle)));
    ph_run(scene, node,
           PH_SEQUENCE(ph_walk_to(b->map, goal, .speed = t->speed, .seconds = 5), ph_delay(0.4F),
                       ph_call(manoeuvre, b)));
}

static ph_vec3 place_of(int tile)
{
    int row = tile / COLUMNS;
    return ph_v3((float)(TILE * (tile % COLUMNS) - COLUMNS + 1), 0, (float)(TILE * row - ROWS + 1));
}

/* Puts back each crate whose place is empty. */
static void stack_crates(ph_scene *scene)
{
    for (int tile = 0; tile < ROWS * COLUMNS; tile++) {
        ph_volume space = {PH_BOX, place_of(tile), {1.9F, 2, 1.9F}};
        if (arena[tile / COLUMNS][tile % COLUMNS] != 'o' ||
            ph_overlap(scene, space, (ph_filter){PH_LAYER(WALLS) | PH_LAYER(PLAYER)}).found)
            continue;
        ph_set_position(scene, ph_spawn(scene, &crate), space.center);
        if (ph_scene_time(scene) > 0)
            ph_emit(scene, &(ph_burst){PH_SMOKE, space.center, .color = PH_RGB(0xE8D2A6)});
    }
}

/* Once a second: sends the wave's next enemy or, when all are beaten, begins the next wave. */
static void reinforce(ph_scene *scene, ph_node node, void *self)
{
    battle *b = self;
    if (ph_game_phase(scene) != PH_PLAYING || (b->to_come == 0 && ph_factory_live(b->tanks) > 1))
        return;
    if (b->to_come == 0 && b->result.round == WAVES) {
        ph_set_phase(scene, PH_WON);
    } else if (b->to_come == 0) {
        b->to_come = 1 + 2 * ++b->result.round;
        stack_crates(scene);
        ph_play_sound(scene, &ph_sound_go);
    } else {
        bool heavy = b->to_come-- % 3 == 0 && b->result.round > 1;
        node = add_tank(scene, b, b->gates[b->to_come % b->gate_count],
                        heavy ? PH_RGB(0x8A3FC4) : PH_RGB(0xE2453C),
                        heavy ? (tank){5, 5, 2, 2.2F} : (tank){2, 2, 2, 3.4F});
        ph_set_layer(scene, node, ENEMIES);
        ph_emit(scene, &(ph_burst){PH_RIPPLE, gun_of(scene, node), .color = PH_BAD, .size = 5});
        manoeuvre(scene, node, b);
    }
}

static float sand(float x, float z)
{
    return ph_smoothstep(3, 0, ph_max(fabsf(x) - COLUMNS, fabsf(z) - ROWS));
}

static void load(ph_scene *scene, void *self)
{
    battle *b = self;
    b->map = ph_scene_walk_map(
        scene,
        &(ph_walk_desc){{COLUMNS * TILE, ROWS * TILE}, .radius = 0.8F, .layers = PH_LAYER(WALLS)});
    b->tanks = ph_factory_create(scene, &(ph_factory_desc){&hull, .data_size = sizeof(tank)});
    b->shells = ph_factory_create(scene, &(ph_factory_desc){&shell, .data_size = sizeof(uint32_t)});
    b->kits = ph_factory_create(scene, &(ph_factory_desc){&kit, .lifetime = 20});
    ph_set_landscape(scene,
                     &(ph_landscape){.seed = 9, .hills = 2, .clearing = 24, .bareness = sand});
    for (int tile = 0; tile < ROWS * COLUMNS; tile++) {
        char kind = arena[tile / COLUMNS][tile % COLUMNS];
        if (kind == '#')
            ph_set_position(scene, ph_spawn(scene, &wall), place_of(tile));
        else if (kind == 'E')
            b->gates[b->gate_count++] = place_of(tile);
        else if (kind == 'P')
            b->player = add_tank(scene, b, place_of(tile), PH_RGB(0x2F86F0),
                                 (tank){PLAYER_HEALTH, PLAYER_HEALTH, .speed = 5.5F});
    }
    stack_crates(scene);
    b->mover =
        (ph_character){b->player, .step_height = -1, .gravity = -1, .filter = {PH_LAYER(WALLS)}};
    ph_cut_to(scene, (ph_camera){.aspect = 1, .orthographic = 20});
    ph_follow_camera(
        scene, &(ph_camera_rig){b->player, {0, 1.5F, 0}, .distance = 30, .pitch = 48, .lag = 0.3F});
}

static void start(ph_scene *scene, void *self)
{
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_call(reinforce, self), ph_delay(1)));
}

static void drive(ph_scene *scene, battle *b, tank *own)
{
    ph_vec3 way = ph_ground_movement(scene);
    ph_move_character(scene, &b->mover, ph_times(way, own->speed));
    ph_turn_towards(scene, b->player, way, 0.15F);
    for (int i = ph_factory_live(b->kits) - 1; i >= 0 && own->health < own->full_health; i--) {
        ph_node found = ph_factory_at(b->kits, i);
        if (ph_distance(ph_position(scene, found), gun_of(scene, b->player)) < 1.4F) {
            own->health = (int)ph_min((float)own->health + 3, PLAYER_HEALTH);
            ph_play_sound(scene, &ph_sound_chime);
            ph_remove(scene, found);
        }
    }
}

static void tick(ph_scene *scene, void *self)
{
    battle *b = self;
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    drive(scene, b, ph_factory_data(b->tanks, b->player));
    ph_vec3 aim = ph_world_transform(scene, b->player).z; /* unless an enemy is in sight */
    float nearest = 14;
    for (int i = 0; i < ph_factory_live(b->tanks); i++) {
        ph_node enemy = ph_factory_at(b->tanks, i);
        if (ph_same_node(enemy, b->player))
            continue;
        ph_vec3 way = ph_sub(gun_of(scene, enemy), gun_of(scene, b->player));
        way.y = 0;
        float distance = ph_length(way);
        ph_hit cover = ph_raycast(scene, (ph_ray){gun_of(scene, b->player), way},
                                  (ph_filter){PH_LAYER(WALLS), .reach = distance});
        work_gun(scene, b, enemy, ph_times(way, -1),
                 distance < 11 && (!cover.found || ph_same(cover.tag, "crate")));
        if (!cover.found && distance < nearest) {
            nearest = distance;
            aim = way;
        }
    }
    work_gun(scene, b, b->player, aim, ph_held(scene, "fire"));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const battle *b = self;
    for (int i = 0; i < ph_factory_live(b->tanks); i++) {
        ph_node node = ph_factory_at(b->tanks, i);
        const tank *t = ph_factory_data(b->tanks, node);
        ph_meter_over(ui, scene, node, 2.4F, (float)t->health / (float)t->full_health,
                      ph_same_node(node, b->player) ? PH_GOOD : PH_BAD);
    }
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    ph_stat(ui, "score", ph_tr(ui, "score"), b->result.score);
    ph_stat_text(ui, ph_tr(ui, "tanks.wave"), ph_print(ui, "%d / %d", b->result.round, WAVES));
    ph_stat(ui, "left", ph_tr(ui, "tanks.left"), b->to_come + ph_factory_live(b->tanks) - 1);
    ph_close(ui);
    if (b->to_come >= 2 * b->result.round && b->to_come > 0 && ph_game_phase(scene) == PH_PLAYING)
        ph_banner(ui, ph_trf(ui, "tanks.wave.of", ph_print(ui, "%d", b->result.round)), NULL);
}

static ph_result result(const void *self) { return ((const battle *)self)->result; }

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const battle *b = self;
    ph_report_int(report, "score", b->result.score);
    ph_report_int(report, "wave", b->result.round);
    for (int i = 0; i < ph_factory_live(b->tanks); i++) {
        ph_node node = ph_factory_at(b->tanks, i);
        ph_report_thing(report, node, ph_same_node(node, b->player) ? "player" : "enemy");
        ph_report_int(report, "health", ((const tank *)ph_factory_data(b->tanks, node))->health);
        ph_report_end(report);
    }
    ph_report_things(report, b->kits);
}

int main(int argc, char **argv)
{
    static const ph_binding bindings[] = {{"fire", "space pad-a pad-rt"}, {0}};
    ph_game game = {
        .id = "tanks",
        .assets = game_assets,
        .controller = {sizeof(battle), load, .tick = tick, .ui = ui, .bindings = bindings},
        .start = start,
        .result = result,
        .report = report};
    return ph_game_main(argc, argv, &game);
}
