/* Listens to the run's events, and starts the animation and the sound for each. */
#include "marks/view/world.h"

#include "marks/view/enemy.h"
#include "marks/view/mark.h"
#include "marks/view/meadow.h"
#include "marks/view/priest.h"
#include "marks/view/scenery.h"

static void show_notice(ph_scene *scene, marks_world *world, marks_notice_kind kind, ph_vec3 point)
{
    world->notice = (marks_notice){kind, point, ph_scene_time(scene)};
    ph_play_sound(scene, &ph_sound_refuse);
}

static void show_placed(ph_scene *scene, const marks_run *run, const marks_event *event)
{
    ph_node body = marks_add_body(scene, event->mark, &marks_mark);
    marks_show_mark(scene, body, event->radius, run->stock.seconds);
    if (run->has_waves)
        marks_show_bolt(scene, event->mark, event->radius, run->stock.seconds,
                        marks_field_of(scene)->pull > 0);
}

static void show_sum(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    struct marks_sum *sum = user;
    if (sum->felled > 0)
        ph_float_text(scene, ph_add(sum->point, ph_v3(0, 2.5F, 0)),
                      sum->felled > 1 ? PH_GOLD : PH_INK, "+%d", sum->earned);
    sum->felled = 0;
}

/* Lightning and explosions fell enemies one by one, and their numbers would lie on each other. */
static void add_to_sum(ph_scene *scene, struct marks_sum *sum, ph_vec3 point,
                       const marks_event *event)
{
    if (sum->felled == 0 || ph_distance(point, sum->point) > 7) {
        ph_cancel(scene, sum->timer);
        show_sum(scene, PH_NO_NODE, sum);
        *sum = (struct marks_sum){point};
        sum->timer = ph_run(scene, PH_NO_NODE, ph_delay(0.15F, .on_done = show_sum, .user = sum));
    }
    sum->earned += event->earned;
    sum->felled += event->felled;
}

static void show_points(ph_scene *scene, marks_world *world, const marks_event *event)
{
    ph_vec3 point = marks_on_ground(scene, event->point);
    if (event->felled > 0)
        add_to_sum(scene, &world->sum, point, event);
    /* A small kick, since there is aiming to do. */
    if (event->felled >= 6)
        ph_shake(scene, 0.25F);
    if (event->felled > 1)
        ph_play_voice(
            scene, &ph_sound_chime,
            (ph_voice){.semitones = ph_min((float)event->felled - 2, 12), .volume = 0.6F});
    if (event->priests > 0) {
        ph_float_text(scene, ph_add(point, ph_v3(0, 4.6F, 0)), PH_BAD, "%d",
                      -event->priests * world->run->battle.rules->priests.penalty);
        show_notice(scene, world, MARKS_NOTICE_PRIEST, point);
    }
}

static void show_shrines(ph_scene *scene, const marks_world *world, marks_event_kind kind)
{
    float health = marks_health_fraction(&world->run->battle.keeper);
    for (int i = 0; i < world->map.shrine_count; i++) {
        if (kind == MARKS_SHRINE_DAMAGED)
            marks_show_damage(scene, world->shrines[i], health);
        else if (kind == MARKS_SHRINE_MENDED)
            marks_show_mending(scene, world->shrines[i], health);
        else
            marks_show_ruin(scene, world->shrines[i]);
    }
}

static void open_gates(ph_scene *scene, const marks_world *world, const ph_shares *open)
{
    for (int gate = 0; gate < world->map.gate_count; gate++) {
        bool is_open = false;
        for (int i = 0; i < open->count; i++)
            is_open |= open->items[i].index == gate;
        marks_open_portal(scene, world->portals[gate], is_open);
    }
}

static void on_event(ph_scene *scene, const void *data, void *user)
{
    const marks_event *event = data;
    marks_world *world = user;
    ph_vec3 point = marks_on_ground(scene, event->point);
    switch (event->kind) {
    case MARKS_MARK_PLACED:
        show_placed(scene, world->run, event);
        break;
    case MARKS_MARK_FADED:
        marks_show_fading(scene, point, event->radius);
        break;
    case MARKS_NO_MARK_LEFT:
        show_notice(scene, world, MARKS_NOTICE_STOCK, point);
        break;
    case MARKS_GROUND_MISSED:
        show_notice(scene, world, MARKS_NOTICE_GROUND, event->point);
        break;
    case MARKS_STRIKE_LANDED:
        marks_show_strike(scene, point, event->radius);
        break;
    case MARKS_BLOW_LANDED:
        marks_show_blow(scene, point, event->radius);
        break;
    case MARKS_LIGHTNING_JUMPED:
        marks_show_lightning(scene, marks_on_ground(scene, event->from), point);
        break;
    case MARKS_FIRE_LIT:
        marks_show_fire(scene, event->mark, event->radius);
        break;
    case MARKS_GROUND_BURNT:
        ph_emit(scene,
                &(ph_burst){PH_SPARKS, point, {0, 4, 0}, PH_RGB(0xFF7030), 10, 5 * event->radius});
        break;
    case MARKS_MARK_SPENT:
        ph_set_hidden(scene, event->mark, true);
        break;
    case MARKS_GATES_CHOSEN:
        open_gates(scene, world, &world->run->battle.gates);
        break;
    case MARKS_WAVE_BEGUN:
        ph_play_sound(scene, &ph_sound_go);
        break;
    case MARKS_SHRINE_DAMAGED:
    case MARKS_SHRINE_MENDED:
    case MARKS_SHRINE_FALLEN:
        show_shrines(scene, world, event->kind);
        break;
    }
    show_points(scene, world, event);
}

/* Things that are not ground, at the far side of the meadow. */
static void place_onlookers(ph_scene *scene)
{
    marks_show_shrine(scene, ph_v3(8.4F, 0, -12.5F));
    const ph_prefab *const figures[] = {&ph_priest, &ph_devil};
    const ph_vec3 spots[] = {{4.6F, 0, -10.5F}, {-7.5F, 0, -11.5F}};
    for (int i = 0; i < PH_COUNT(figures); i++) {
        ph_node figure = ph_spawn(scene, figures[i]);
        ph_teleport(scene, figure, marks_on_ground(scene, spots[i]));
        ph_set_scale(scene, figure, ph_v3(1.4F, 1.4F, 1.4F));
        ph_set_mood(scene, figure, PH_BREATHING);
    }
}

void marks_show_map(ph_scene *scene, marks_world *world, const marks_rules *rules, uint64_t seed)
{
    marks_map *map = &world->map;
    ph_remove(scene, world->root);
    world->root = ph_spawn(scene, &(ph_prefab){0});
    marks_build_map(map, rules, seed);
    marks_show_scenery(scene, world->root, marks_show_meadow(scene, map));
    for (int i = 0; i < map->shrine_count; i++) {
        world->shrines[i] = marks_show_shrine(scene, map->shrines[i]);
        ph_set_parent(scene, world->shrines[i], world->root);
        /* A click goes through it, since enemies must be in reach behind it too. */
        ph_set_layer(scene, world->shrines[i], PH_LAYER_IGNORED);
    }
    for (int i = 0; i < map->gate_count; i++) {
        const marks_lane *lane = map->lanes[i];
        /* Turned half way to +z, so that it is never seen edge on. */
        ph_vec3 facing =
            ph_add(ph_normalize(ph_sub(lane->points[8], lane->points[0])), ph_v3(0.3F, 0, 0.6F));
        world->portals[i] = marks_add_portal(scene, world->root, lane->points[0], facing);
    }
}

void marks_show_world(ph_scene *scene, marks_world *world, const marks_run *run)
{
    const marks_rules *rules = ph_game_rules(scene);
    world->run = run;
    world->preview = ph_spawn(scene, &marks_preview);
    ph_subscribe(scene, &marks_happened, on_event, world);
    if (rules->waves.count == 0) {
        marks_show_meadow(scene, NULL);
        place_onlookers(scene);
        return;
    }
    marks_show_map(scene, world, rules, ph_game_seed(scene));
    marks_show_enemies(scene);
    marks_show_priests(scene);
}

void marks_draw_rims(ph_scene *scene, ph_ui *ui, const marks_run *run)
{
    for (int i = 0; i < ph_factory_live(run->marks); i++) {
        ph_node mark = ph_factory_at(run->marks, i);
        if (!marks_is_spent(run, mark))
            marks_draw_rim(scene, ui, ph_position(scene, mark), marks_run_reach(run),
                           1 - ph_time_left(run->marks, mark) / run->stock.seconds);
    }
}

void marks_show_aim(ph_scene *scene, const marks_world *world, const ph_vec3 *point, bool in_stock)
{
    ph_set_hidden(scene, world->preview, !point);
    if (!point)
        return;
    float reach = marks_run_reach(world->run);
    ph_teleport(scene, world->preview, *point);
    ph_set_scale(scene, world->preview, ph_v3(reach, 1, reach));
    ph_set_color(scene, world->preview,
                 in_stock ? ph_color_fade(PH_WHITE, 0.75F) : ph_color_fade(PH_NIGHT, 0.35F));
}
