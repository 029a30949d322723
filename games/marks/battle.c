#include "marks/battle.h"

#include "marks/flock.h"
#include "marks/horde.h"
#include "marks/model/route.h"
#include "marks/view/hud.h"
#include "marks/view/mark.h"
#include "marks/view/meadow.h"

#define ENDING_SECONDS 1.5F
#define ECHO_SECONDS 0.6F
#define WARD_RANGE 6.0F
#define WARD_RADIUS 0.8F

const ph_topic marks_rules_changed = {"rules changed"};

static marks_powers powers_of(const marks_battle *battle)
{
    return marks_powers_of(&battle->keeper.favour);
}

float marks_battle_reach(const marks_battle *battle)
{
    return battle->rules->marks.radius * powers_of(battle).reach;
}

static float health_share(const marks_battle *battle)
{
    return (float)battle->keeper.health / (float)battle->keeper.full_health;
}

/* A fall in endless play does not take back the win. */
static void give_verdict(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    const marks_battle *battle = user;
    ph_set_phase(scene, battle->keeper.stars > 0 ? PH_WON : PH_LOST);
}

/* The end is seen before the result screen covers it, and a last hasty click presses nothing. */
static void end(ph_scene *scene, marks_battle *battle)
{
    battle->over = true;
    battle->offer.count = 0;
    ph_cancel(scene, battle->timer);
    if (battle->keeper.health > 0) {
        marks_horde_rout(scene);
        marks_flock_halt(scene, PH_CHEERING);
    } else {
        marks_horde_gloat(scene);
        marks_flock_halt(scene, PH_COWERING);
        marks_show_ruin(scene, battle->shrine);
    }
    ph_set_phase(scene, PH_ROUND_OVER);
    battle->timer = ph_run(scene, PH_NO_NODE,
                           ph_delay(ENDING_SECONDS, .on_done = give_verdict, .user = battle));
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

/* ---- Blows ---- */

/* One that a blessing deals. It spares priests. */
static void deal_blow(ph_scene *scene, marks_battle *battle, ph_vec3 point, float radius)
{
    marks_toll toll = marks_horde_strike(scene, point, radius, 1);
    marks_show_blow(scene, point, radius);
    marks_show_earnings(scene, point, toll.felled,
                        marks_keep_blow(&battle->keeper, battle->rules, toll));
}

static void on_echo(ph_scene *scene, ph_node echo, void *user)
{
    marks_battle *battle = user;
    if (ph_game_phase(scene) == PH_PLAYING)
        deal_blow(scene, battle, ph_position(scene, echo),
                  marks_battle_reach(battle) * powers_of(battle).echo);
}

/* The ward looks out a few times a second, and rests after each blow. */
static void keep_watch(ph_scene *scene, ph_node shrine, void *user)
{
    marks_battle *battle = user;
    if (battle->over)
        return;
    ph_vec3 point;
    bool strikes = marks_horde_foremost(scene, WARD_RANGE, &point);
    if (strikes)
        deal_blow(scene, battle, point, WARD_RADIUS);
    ph_run(
        scene, shrine,
        ph_delay(strikes ? powers_of(battle).ward : 0.2F, .on_done = keep_watch, .user = battle));
}

void marks_battle_aim(ph_scene *scene, const marks_battle *battle, ph_vec3 point)
{
    marks_show_bolt(scene, point, battle->rules->marks.seconds);
    marks_flock_warn(scene, point, marks_battle_reach(battle), battle->rules->marks.seconds);
}

marks_toll marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point)
{
    float radius = marks_battle_reach(battle);
    marks_show_strike(scene, point, radius);
    /* A mark that outlasts its wave does no harm, and does not count against accuracy. */
    if (ph_game_phase(scene) != PH_PLAYING)
        return (marks_toll){0};
    marks_toll toll = marks_horde_strike(scene, point, radius, powers_of(battle).wound);
    toll.priests = marks_flock_strike(scene, point, radius);
    marks_show_earnings(scene, point, toll.felled,
                        marks_keep_strike(&battle->keeper, battle->rules, toll));
    if (powers_of(battle).echo > 0)
        ph_take(battle->echoes, point);
    if (toll.priests > 0) {
        marks_show_penalty(scene, point, toll.priests * battle->rules->priests.penalty);
        suffer(scene, battle);
    }
    return toll;
}

/* ---- Waves ---- */

static void send(ph_scene *scene, marks_battle *battle, marks_pack pack)
{
    marks_horde_send(scene, &pack, battle->wave.pace * powers_of(battle).pace);
    battle->bearing = pack.bearing;
}

static void find_newcomer(marks_battle *battle)
{
    const ph_shares *kinds = &battle->wave.enemies;
    battle->newcomer = NULL;
    for (int i = 0; i < kinds->count; i++) {
        const marks_enemy *kind = &battle->rules->enemies.items[kinds->items[i].index];
        if (!(battle->gaits_met & 1U << kind->gait))
            battle->newcomer = kind;
        battle->gaits_met |= 1U << kind->gait;
    }
}

static void send_pack(ph_scene *scene, ph_node none, void *user)
{
    marks_battle *battle = user;
    if (marks_horde_has_room(scene)) {
        send(
            scene, battle,
            marks_draw_pack(battle->rules, &battle->wave, battle->bearing, ph_scene_random(scene)));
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
    find_newcomer(battle);
    marks_pack leader = marks_draw_leader(battle->rules, &battle->wave, ph_scene_random(scene));
    if (leader.count > 0)
        send(scene, battle, leader);
    marks_flock_gather(scene, battle->wave.priests, battle->rules->priests.speed);
    ph_set_phase(scene, PH_PLAYING);
    ph_play_sound(scene, &ph_sound_go);
}

static void bless(ph_scene *scene, marks_battle *battle, marks_blessing blessing)
{
    bool warded = powers_of(battle).ward > 0;
    marks_keep_blessing(&battle->keeper, battle->rules, blessing);
    if (!warded && powers_of(battle).ward > 0)
        keep_watch(scene, battle->shrine, battle);
    marks_show_mending(scene, battle->shrine, health_share(battle));
    battle->offer.count = 0;
    battle->chosen = true;
    ph_cancel(scene, battle->timer);
    battle->timer =
        ph_run(scene, PH_NO_NODE, ph_delay(0.8F, .on_done = begin_wave, .user = battle));
}

static void on_undecided(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    marks_battle *battle = user;
    bless(scene, battle, battle->offer.items[0]);
}

void marks_battle_bless(ph_scene *scene, marks_battle *battle, const char *name)
{
    for (int i = 0; i < battle->offer.count; i++)
        if (ph_same(name, marks_blessing_names[battle->offer.items[i]]))
            bless(scene, battle, battle->offer.items[i]);
}

static void rest(ph_scene *scene, marks_battle *battle)
{
    const marks_rules *rules = battle->rules;
    if (rules->blessings.every > 0 && battle->number % rules->blessings.every == 0)
        battle->offer = marks_draw_offer(&battle->keeper.favour, ph_scene_random(scene));
    battle->chosen = false;
    bool choosing = battle->offer.count > 0;
    battle->began = ph_scene_time(scene);
    battle->timer =
        ph_run(scene, PH_NO_NODE,
               ph_delay(choosing ? rules->blessings.seconds : rules->shrine.rest,
                        .on_done = choosing ? on_undecided : begin_wave, .user = battle));
    marks_flock_halt(scene, PH_CHEERING);
    ph_set_phase(scene, PH_ROUND_OVER);
}

void marks_battle_load(ph_scene *scene, marks_battle *battle)
{
    static const ph_prefab echo = {0};
    battle->rules = ph_game_rules(scene);
    marks_keep_rules(&battle->keeper, battle->rules);
    battle->shrine = marks_show_shrine(scene, MARKS_SHRINE);
    /* Enemies must be in reach up to the last step, behind the shrine too. */
    ph_set_layer(scene, battle->shrine, PH_LAYER_IGNORED);
    marks_flock_gather(scene, battle->rules->waves.items[0].priests, battle->rules->priests.speed);
    battle->echoes =
        ph_factory_create(scene, &(ph_factory_desc){&echo, .lifetime = ECHO_SECONDS,
                                                    .on_expire = on_echo, .user = battle});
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
    if (marks_plan_wave(battle->rules, battle->number + 1, &next))
        rest(scene, battle);
    else
        end(scene, battle);
}

void marks_battle_retire(ph_scene *scene, marks_battle *battle)
{
    if (battle->keeper.stars > 0 && !battle->over) {
        end(scene, battle);
        ph_finish(scene, battle->timer);
    }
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
    ph_report_int(report, "streak", keeper->streak);
    ph_report_int(report, "felled", keeper->felled);
    ph_report_int(report, "priests_struck", keeper->priests_struck);
    ph_report_int(report, "stars", keeper->stars);
    ph_report_number(report, "radius", marks_battle_reach(battle));
    ph_report_group(report, "blessings");
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        ph_report_int(report, marks_blessing_names[i], keeper->favour.ranks[i]);
    ph_report_end(report);
}
