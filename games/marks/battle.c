/* Runs the waves, the strikes and the blessings, and gives the verdict. */
#include "marks/battle.h"

#define ENDING_SECONDS 1.5F
#define ECHO_SECONDS 0.6F
#define WARD_RANGE 6.0F
#define WARD_RADIUS 0.8F

const ph_topic marks_happened = {"happened"};
const ph_topic marks_rules_changed = {"rules changed"};

static marks_powers powers_of(const marks_battle *battle)
{
    return marks_powers_of(&battle->keeper.held);
}

float marks_battle_reach(const marks_battle *battle)
{
    return battle->rules->marks.radius * powers_of(battle).reach;
}

/* The win stands, even if the shrine falls later in endless play. */
static void give_verdict(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    const marks_battle *battle = user;
    ph_set_phase(scene, battle->keeper.stars > 0 ? PH_WON : PH_LOST);
}

/* The verdict waits a moment, so that the player sees the end before the result screen. */
static void end(ph_scene *scene, marks_battle *battle)
{
    battle->over = true;
    battle->offer.count = 0;
    ph_cancel(scene, battle->timer);
    if (battle->keeper.health > 0) {
        marks_enemies_clear(scene);
        marks_priests_stop(scene, MARKS_PRIEST_CHEERS);
    } else {
        marks_enemies_stop(scene);
        marks_priests_stop(scene, MARKS_PRIEST_DESPAIRS);
        marks_publish(scene, (marks_event){MARKS_SHRINE_FALLEN});
    }
    ph_set_phase(scene, PH_ROUND_OVER);
    battle->timer = ph_run(scene, PH_NO_NODE,
                           ph_delay(ENDING_SECONDS, .on_done = give_verdict, .user = battle));
}

static void check_shrine(ph_scene *scene, marks_battle *battle)
{
    marks_publish(scene, (marks_event){MARKS_SHRINE_DAMAGED});
    if (battle->keeper.health == 0)
        end(scene, battle);
}

static void on_shrine_reached(ph_scene *scene, const void *event, void *user)
{
    marks_battle *battle = user;
    if (battle->over)
        return;
    marks_keep_damage(&battle->keeper, ((const marks_enemy *)event)->damage);
    check_shrine(scene, battle);
}

/* ---- Strikes ---- */

/* A blow is a strike that a blessing makes. It never hits priests. */
static void deal_blow(ph_scene *scene, marks_battle *battle, ph_vec3 point, float radius)
{
    marks_impact impact = marks_enemies_strike(scene, point, radius, 1);
    int earned = marks_keep_blow(&battle->keeper, battle->rules, impact);
    marks_publish(scene, (marks_event){MARKS_BLOW_LANDED, point, radius, impact.felled, earned});
}

static void on_echo(ph_scene *scene, ph_node echo, void *user)
{
    marks_battle *battle = user;
    if (ph_game_phase(scene) == PH_PLAYING)
        deal_blow(scene, battle, ph_position(scene, echo),
                  marks_battle_reach(battle) * powers_of(battle).echo);
}

/* The ward looks for an enemy five times a second, and rests after each blow. */
static void run_ward(ph_scene *scene, ph_node none, void *user)
{
    marks_battle *battle = user;
    if (battle->over)
        return;
    ph_vec3 point;
    bool strikes = marks_enemies_nearest(scene, WARD_RANGE, &point);
    if (strikes)
        deal_blow(scene, battle, point, WARD_RADIUS);
    ph_run(scene, none,
           ph_delay(strikes ? powers_of(battle).ward : 0.2F, .on_done = run_ward, .user = battle));
}

void marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point)
{
    marks_event event = {MARKS_STRIKE_LANDED, point, marks_battle_reach(battle)};
    /* A mark that lasts past the end of its wave does no harm, and does not lower the accuracy. */
    if (ph_game_phase(scene) == PH_PLAYING) {
        marks_impact impact =
            marks_enemies_strike(scene, point, event.radius, powers_of(battle).wound);
        event.priests = impact.priests = marks_priests_strike(scene, point, event.radius);
        event.felled = impact.felled;
        event.earned = marks_keep_strike(&battle->keeper, battle->rules, impact);
        if (powers_of(battle).echo > 0)
            ph_take(battle->echoes, point);
    }
    marks_publish(scene, event);
    if (event.priests > 0)
        check_shrine(scene, battle);
}

/* ---- Waves ---- */

static void send(ph_scene *scene, marks_battle *battle, marks_pack pack)
{
    marks_enemies_send(scene, &pack, battle->wave.pace * powers_of(battle).pace);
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
    if (marks_enemies_have_room(scene)) {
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
        /* The new rules have no more waves, so the one that has just ended was the last. */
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
    marks_priests_gather(scene, battle->wave.priests, battle->rules->priests.speed);
    ph_set_phase(scene, PH_PLAYING);
    marks_publish(scene, (marks_event){MARKS_WAVE_BEGUN});
}

static void bless(ph_scene *scene, marks_battle *battle, marks_blessing blessing, bool timed_out)
{
    bool warded = powers_of(battle).ward > 0;
    marks_keep_blessing(&battle->keeper, battle->rules, blessing);
    if (!warded && powers_of(battle).ward > 0)
        run_ward(scene, PH_NO_NODE, battle);
    marks_publish(scene, (marks_event){MARKS_SHRINE_MENDED});
    battle->offer.count = 0;
    battle->latest.blessing = blessing;
    battle->latest.when = ph_scene_time(scene);
    battle->latest.timed_out = timed_out;
    ph_cancel(scene, battle->timer);
    battle->timer =
        ph_run(scene, PH_NO_NODE, ph_delay(0.8F, .on_done = begin_wave, .user = battle));
}

static void on_time_out(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    marks_battle *battle = user;
    bless(scene, battle, battle->offer.items[0], true);
}

bool marks_battle_bless(ph_scene *scene, marks_battle *battle, int blessing)
{
    for (int i = 0; i < battle->offer.count; i++)
        if ((int)battle->offer.items[i] == blessing) {
            bless(scene, battle, battle->offer.items[i], false);
            return true;
        }
    return false;
}

static void rest(ph_scene *scene, marks_battle *battle)
{
    const marks_rules *rules = battle->rules;
    if (rules->blessings.every > 0 && battle->number % rules->blessings.every == 0)
        battle->offer =
            marks_draw_offer(&battle->keeper.held, MARKS_BASIC_ONLY, ph_scene_random(scene));
    battle->began = ph_scene_time(scene);
    if (battle->offer.count == 0)
        battle->timer = ph_run(scene, PH_NO_NODE,
                               ph_delay(rules->shrine.rest, .on_done = begin_wave, .user = battle));
    else if (!rules->blessings.wait)
        battle->timer =
            ph_run(scene, PH_NO_NODE,
                   ph_delay(rules->blessings.seconds, .on_done = on_time_out, .user = battle));
    marks_priests_stop(scene, MARKS_PRIEST_CHEERS);
    ph_set_phase(scene, PH_ROUND_OVER);
}

void marks_battle_load(ph_scene *scene, marks_battle *battle)
{
    static const ph_prefab echo = {"echo"};
    battle->rules = ph_game_rules(scene);
    marks_keep_rules(&battle->keeper, battle->rules);
    marks_priests_gather(scene, battle->rules->waves.items[0].priests,
                         battle->rules->priests.speed);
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
        marks_enemies_count(scene) > 0)
        return;
    marks_keep_wave(&battle->keeper, battle->rules, battle->number);
    marks_publish(scene, (marks_event){MARKS_SHRINE_MENDED});
    marks_wave next;
    if (marks_plan_wave(battle->rules, battle->number + 1, &next))
        rest(scene, battle);
    else
        end(scene, battle);
}

bool marks_battle_finish(ph_scene *scene, marks_battle *battle)
{
    if (battle->keeper.stars == 0 || battle->over)
        return false;
    end(scene, battle);
    ph_finish(scene, battle->timer);
    return true;
}

void marks_battle_report_model(ph_scene *scene, const marks_battle *battle, ph_report *report)
{
    const marks_keeper *keeper = &battle->keeper;
    marks_enemies_report_model(scene, report);
    marks_priests_report_model(scene, report);
    ph_report_int(report, "wave", battle->number);
    ph_report_int(report, "packs sent", battle->packs_sent);
    ph_report_int(report, "echoes", ph_factory_live(battle->echoes));
    ph_report_int(report, "score", keeper->score);
    ph_report_int(report, "health", keeper->health);
    ph_report_int(report, "strikes", keeper->strikes);
    ph_report_int(report, "hits", keeper->hits);
    ph_report_int(report, "streak", keeper->streak);
    ph_report_int(report, "felled", keeper->felled);
    ph_report_int(report, "priests struck", keeper->priests_struck);
    ph_report_int(report, "stars", keeper->stars);
    for (int i = 0; i < battle->offer.count; i++)
        ph_report_int(report, "offered", battle->offer.items[i]);
    /* Only those that are held, so that adding a kind of blessing changes no hash. */
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        for (int rank = 0; rank < keeper->held.ranks[i]; rank++)
            ph_report_int(report, "held", i);
}
