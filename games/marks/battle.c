/* Runs the waves and the blessings, and gives the verdict. */
#include "marks/battle.h"

#define ENDING_SECONDS 1.5F
#define ROUT_SECONDS 2.5F
#define GATE_SECONDS 2.5F /* from the start of a wave until a gate sends its first pack */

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
                           ph_delay(battle->strikes.routed ? ROUT_SECONDS : ENDING_SECONDS,
                                    .on_done = give_verdict, .user = battle));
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

void marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point, bool early)
{
    if (marks_strike(scene, &battle->strikes, point, early) > 0)
        check_shrine(scene, battle);
}

/* ---- Waves ---- */

static ph_random *random_of(ph_scene *scene, marks_battle *battle)
{
    return battle->map.gate_count > 0 ? &battle->random : ph_scene_random(scene);
}

/* Plans the wave after this one, and shows its gates. False if there is none. */
static bool plan_next(ph_scene *scene, marks_battle *battle, marks_wave *wave)
{
    if (!marks_plan_wave(battle->rules, battle->number + 1, wave))
        return false;
    battle->random = ph_random_seeded(ph_game_seed(scene) * 1000 + (uint64_t)battle->number);
    marks_fit_wave(wave, &battle->map, &battle->random);
    battle->gates = wave->gates;
    marks_publish(scene, (marks_event){MARKS_GATES_CHOSEN});
    return true;
}

static void send(ph_scene *scene, marks_battle *battle, marks_pack pack)
{
    marks_enemies_send(scene, battle->rules, &pack, battle->wave.pace * powers_of(battle).pace);
    battle->bearing = pack.bearing;
}

static void find_newcomer(marks_battle *battle)
{
    const ph_shares *kinds = &battle->wave.enemies;
    battle->newcomer = NULL;
    for (int i = 0; i < kinds->count; i++) {
        const marks_enemy *kind = &battle->rules->enemies.items[kinds->items[i].index];
        unsigned habit = kind->trait ? 8U << kind->trait : 1U << kind->gait;
        if (!(battle->met & habit))
            battle->newcomer = kind;
        battle->met |= habit;
    }
}

static void draw_pack(ph_scene *scene, marks_battle *battle)
{
    battle->next =
        marks_draw_pack(battle->rules, &battle->wave, battle->bearing, random_of(scene, battle));
}

static ph_callback send_pack;

static void await_pack(ph_scene *scene, marks_battle *battle, float seconds)
{
    if (battle->map.gate_count > 0)
        draw_pack(scene, battle);
    battle->next_time = ph_scene_time(scene) + ph_time_from(seconds);
    battle->timer =
        ph_run(scene, PH_NO_NODE, ph_delay(seconds, .on_done = send_pack, .user = battle));
}

static void send_pack(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    marks_battle *battle = user;
    if (marks_enemies_have_room(scene)) {
        if (battle->map.gate_count == 0)
            draw_pack(scene, battle);
        send(scene, battle, battle->next);
        battle->packs_sent++;
    }
    if (battle->packs_sent < battle->wave.packs)
        await_pack(scene, battle, battle->wave.interval);
}

static void begin_wave(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    marks_battle *battle = user;
    if (battle->number > 0 && ph_refresh_rules(scene)) {
        battle->rules = ph_game_rules(scene);
        marks_keep_rules(&battle->keeper, battle->rules);
        ph_publish(scene, &marks_rules_changed, battle->rules);
    }
    if (!plan_next(scene, battle, &battle->wave)) {
        /* The new rules have no more waves, so the one that has just ended was the last. */
        marks_keep_wave(&battle->keeper, battle->rules, battle->number);
        end(scene, battle);
        return;
    }
    battle->number++;
    battle->packs_sent = 0;
    battle->began = ph_scene_time(scene);
    battle->strikes.routed = false;
    await_pack(scene, battle, battle->map.gate_count > 0 ? GATE_SECONDS : 1);
    find_newcomer(battle);
    marks_pack leader = marks_draw_leader(battle->rules, &battle->wave, random_of(scene, battle));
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
        marks_start_ward(scene, &battle->strikes);
    ph_publish(scene, &marks_rules_changed, battle->rules);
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

bool marks_battle_unlock(marks_battle *battle, int stars)
{
    if (!battle->rules || battle->rules->blessings.pool != MARKS_EARNED_POOL ||
        stars <= battle->unlocked)
        return false;
    battle->unlocked = stars;
    return true;
}

bool marks_battle_allows(const marks_battle *battle, int unlocked, int handicap)
{
    return handicap >= 0 && handicap < MARKS_BLESSING_COUNT && marks_is_handicap(handicap) &&
           unlocked >= marks_blessing_table[handicap].stars && battle->number == 1 &&
           battle->rules->blessings.pool == MARKS_EARNED_POOL && battle->keeper.strikes == 0 &&
           battle->offer.count == 0;
}

bool marks_battle_handicap(ph_scene *scene, marks_battle *battle, int handicap)
{
    if (!marks_battle_allows(battle, battle->unlocked, handicap))
        return false;
    battle->keeper.held.ranks[handicap] ^= 1;
    ph_publish(scene, &marks_rules_changed, battle->rules);
    return true;
}

static void rest(ph_scene *scene, marks_battle *battle)
{
    const marks_rules *rules = battle->rules;
    if (rules->blessings.every > 0 && battle->number % rules->blessings.every == 0)
        battle->offer =
            marks_draw_offer(&battle->keeper.held, battle->unlocked, random_of(scene, battle));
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
    static const int unlocked[] = {MARKS_BASIC_ONLY, 0, MARKS_ALL_STARS};
    battle->rules = ph_game_rules(scene);
    battle->unlocked = unlocked[battle->rules->blessings.pool];
    marks_build_map(&battle->map, battle->rules, ph_game_seed(scene));
    marks_field_of(scene)->map = &battle->map;
    marks_wave first;
    plan_next(scene, battle, &first);
    marks_keep_rules(&battle->keeper, battle->rules);
    marks_priests_gather(scene, battle->rules->waves.items[0].priests,
                         battle->rules->priests.speed);
    marks_strikes_load(scene, &battle->strikes, &battle->rules, &battle->keeper);
    ph_subscribe(scene, &marks_shrine_reached, on_shrine_reached, battle);
}

void marks_battle_start(ph_scene *scene, marks_battle *battle)
{
    begin_wave(scene, PH_NO_NODE, battle);
}

void marks_battle_tick(ph_scene *scene, marks_battle *battle)
{
    if (ph_game_phase(scene) == PH_PLAYING && battle->strikes.routed) {
        ph_cancel(scene, battle->timer);
        battle->packs_sent = battle->wave.packs;
        marks_enemies_clear(scene);
    }
    if (ph_game_phase(scene) != PH_PLAYING || battle->packs_sent < battle->wave.packs ||
        marks_enemies_count(scene) > 0)
        return;
    marks_keep_wave(&battle->keeper, battle->rules, battle->number);
    marks_publish(scene, (marks_event){MARKS_SHRINE_MENDED});
    marks_wave next;
    if (plan_next(scene, battle, &next))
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
    ph_report_int(report, "echoes", ph_factory_live(battle->strikes.echoes));
    ph_report_int(report, "score", keeper->score);
    ph_report_int(report, "health", keeper->health);
    ph_report_int(report, "strikes", keeper->strikes);
    ph_report_int(report, "hits", keeper->hits);
    ph_report_int(report, "streak", keeper->streak);
    ph_report_int(report, "felled", keeper->felled);
    ph_report_int(report, "priests struck", keeper->priests_struck);
    ph_report_int(report, "stars", keeper->stars);
    if (battle->unlocked > 0)
        ph_report_int(report, "unlocked", battle->unlocked);
    for (int i = 0; i < battle->offer.count; i++)
        ph_report_int(report, "offered", battle->offer.items[i]);
    /* Only those that are held, so that adding a kind of blessing changes no hash. */
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        for (int rank = 0; rank < keeper->held.ranks[i]; rank++)
            ph_report_int(report, "held", i);
}
