#include "marks/battle.h"

#include "marks/flock.h"
#include "marks/horde.h"
#include "marks/model/route.h"
#include "marks/view/meadow.h"

const ph_topic marks_rules_changed = {"rules changed"};

static float health_share(const marks_battle *battle)
{
    return (float)battle->keeper.health / (float)battle->keeper.full_health;
}

static void end(ph_scene *scene, marks_battle *battle)
{
    battle->over = true;
    ph_cancel(scene, battle->timer);
    if (battle->keeper.health > 0) {
        marks_horde_rout(scene);
        marks_flock_halt(scene, PH_CHEERING);
    } else {
        marks_horde_gloat(scene);
        marks_flock_halt(scene, PH_COWERING);
        marks_show_ruin(scene, battle->shrine);
    }
    /* A fall in endless play does not take back the win. */
    ph_set_phase(scene, battle->keeper.stars > 0 ? PH_WON : PH_LOST);
}

static void suffer(ph_scene *scene, marks_battle *battle)
{
    marks_show_damage(scene, battle->shrine, health_share(battle));
    if (battle->keeper.health == 0)
        end(scene, battle);
}

static void on_shrine_reached(ph_scene *scene, const void *event, void *user)
{
    marks_battle *battle = user;
    if (battle->over)
        return;
    marks_keep_damage(&battle->keeper, ((const marks_enemy *)event)->damage);
    suffer(scene, battle);
}

static void send_pack(ph_scene *scene, ph_node none, void *user)
{
    marks_battle *battle = user;
    if (marks_horde_has_room(scene)) {
        marks_pack pack =
            marks_draw_pack(battle->rules, &battle->wave, battle->bearing, ph_scene_random(scene));
        marks_horde_send(scene, &pack, battle->wave.pace);
        battle->bearing = pack.bearing;
        battle->packs_sent++;
    }
    if (battle->packs_sent < battle->wave.packs)
        battle->timer = ph_run(
            scene, none, ph_delay(battle->wave.interval, .on_done = send_pack, .user = battle));
}

static void begin_wave(ph_scene *scene, ph_node none, void *user)
{
    marks_battle *battle = user;
    if (battle->number > 0 && ph_refresh_rules(scene)) {
        battle->rules = ph_game_rules(scene);
        marks_keep_rules(&battle->keeper, battle->rules);
        ph_publish(scene, &marks_rules_changed, battle->rules);
    }
    if (!marks_plan_wave(battle->rules, battle->number + 1, &battle->wave)) {
        /* The new rules have no more waves, so the one just outlasted was the last. */
        marks_keep_wave(&battle->keeper, battle->rules, battle->number);
        end(scene, battle);
        return;
    }
    battle->number++;
    battle->packs_sent = 0;
    battle->began = ph_scene_time(scene);
    battle->timer = ph_run(scene, none, ph_delay(1, .on_done = send_pack, .user = battle));
    marks_flock_gather(scene, battle->wave.priests, battle->rules->priests.speed);
    ph_set_phase(scene, PH_PLAYING);
    ph_play_sound(scene, &ph_sound_go);
}

void marks_battle_load(ph_scene *scene, marks_battle *battle)
{
    battle->rules = ph_game_rules(scene);
    marks_keep_rules(&battle->keeper, battle->rules);
    battle->shrine = marks_show_shrine(scene, MARKS_SHRINE);
    /* Enemies must be in reach up to the last step, behind the shrine too. */
    ph_set_layer(scene, battle->shrine, PH_LAYER_IGNORED);
    marks_flock_gather(scene, battle->rules->waves.items[0].priests, battle->rules->priests.speed);
    ph_subscribe(scene, &marks_shrine_reached, on_shrine_reached, battle);
}

void marks_battle_start(ph_scene *scene, marks_battle *battle)
{
    begin_wave(scene, PH_NO_NODE, battle);
}

void marks_battle_tick(ph_scene *scene, marks_battle *battle)
{
    if (ph_game_phase(scene) != PH_PLAYING || battle->packs_sent < battle->wave.packs ||
        marks_horde_count(scene) > 0)
        return;
    marks_keep_wave(&battle->keeper, battle->rules, battle->number);
    marks_show_mending(scene, battle->shrine, health_share(battle));
    marks_wave next;
    if (!marks_plan_wave(battle->rules, battle->number + 1, &next)) {
        end(scene, battle);
        return;
    }
    marks_flock_halt(scene, PH_CHEERING);
    ph_set_phase(scene, PH_ROUND_OVER);
    battle->timer =
        ph_run(scene, PH_NO_NODE,
               ph_delay(battle->rules->shrine.rest, .on_done = begin_wave, .user = battle));
}

marks_toll marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point, float radius)
{
    marks_toll toll = {0};
    /* A mark that outlasts its wave does no harm, and does not count against accuracy. */
    if (ph_game_phase(scene) != PH_PLAYING)
        return toll;
    marks_horde_strike(scene, point, radius, &toll);
    marks_flock_strike(scene, point, radius, &toll);
    marks_keep_strike(&battle->keeper, battle->rules, toll);
    if (toll.priests > 0)
        suffer(scene, battle);
    return toll;
}

void marks_battle_retire(ph_scene *scene, marks_battle *battle)
{
    if (battle->keeper.stars > 0 && !battle->over)
        end(scene, battle);
}

void marks_battle_report(ph_scene *scene, const marks_battle *battle, ph_report *report)
{
    const marks_keeper *keeper = &battle->keeper;
    marks_horde_report(scene, report);
    marks_flock_report(scene, report);
    ph_report_int(report, "score", keeper->score);
    ph_report_int(report, "wave", battle->number);
    ph_report_int(report, "waves", battle->rules->waves.count);
    ph_report_int(report, "packs", battle->wave.packs - battle->packs_sent);
    ph_report_int(report, "enemies", marks_horde_count(scene));
    ph_report_int(report, "shrine", keeper->health);
    ph_report_int(report, "damage", keeper->damage);
    ph_report_int(report, "strikes", keeper->strikes);
    ph_report_int(report, "hits", keeper->hits);
    ph_report_int(report, "felled", keeper->felled);
    ph_report_int(report, "priests_struck", keeper->priests_struck);
    ph_report_int(report, "stars", keeper->stars);
}
