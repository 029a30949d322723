/* Listens to the run's events, and starts the animation and the sound for each. */
#include "marks/view/world.h"

#include "marks/view/enemy.h"
#include "marks/view/mark.h"
#include "marks/view/meadow.h"
#include "marks/view/priest.h"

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
        marks_show_bolt(scene, marks_on_ground(scene, event->point), run->stock.seconds);
}

static void show_points(ph_scene *scene, marks_world *world, const marks_event *event)
{
    ph_vec3 point = marks_on_ground(scene, event->point);
    if (event->felled > 0)
        ph_float_text(scene, ph_add(point, ph_v3(0, 2.5F, 0)), event->felled > 1 ? PH_GOLD : PH_INK,
                      "+%d", event->earned);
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

static void on_event(ph_scene *scene, const void *data, void *user)
{
    const marks_event *event = data;
    marks_world *world = user;
    const marks_keeper *keeper = &world->run->battle.keeper;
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
    case MARKS_WAVE_BEGUN:
        ph_play_sound(scene, &ph_sound_go);
        break;
    case MARKS_SHRINE_DAMAGED:
        marks_show_damage(scene, world->shrine, marks_health_fraction(keeper));
        break;
    case MARKS_SHRINE_MENDED:
        marks_show_mending(scene, world->shrine, marks_health_fraction(keeper));
        break;
    case MARKS_SHRINE_FALLEN:
        marks_show_ruin(scene, world->shrine);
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

void marks_show_world(ph_scene *scene, marks_world *world, const marks_run *run)
{
    bool has_waves = ((const marks_rules *)ph_game_rules(scene))->waves.count > 0;
    marks_show_meadow(scene, has_waves);
    *world = (marks_world){run, .preview = ph_spawn(scene, &marks_preview)};
    ph_subscribe(scene, &marks_happened, on_event, world);
    if (!has_waves) {
        place_onlookers(scene);
        return;
    }
    world->shrine = marks_show_shrine(scene, MARKS_SHRINE);
    /* A click goes through it, since enemies must be in reach behind it too. */
    ph_set_layer(scene, world->shrine, PH_LAYER_IGNORED);
    marks_show_enemies(scene);
    marks_show_priests(scene);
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
