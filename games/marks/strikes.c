/* Lands strikes, and the echoes, lightning, fires and explosions that follow them. */
#include "marks/strikes.h"

#include "marks/events.h"
#include "marks/priests.h"

#define ECHO_SECONDS 0.6F
#define BURN_SECONDS 1.0F
#define JUMP_RANGE 4.5F
#define WARD_RANGE 6.0F
#define WARD_RADIUS 0.8F

static marks_powers powers_of(const marks_strikes *self)
{
    return marks_powers_of(&self->keeper->held);
}

static float reach_of(const marks_strikes *self)
{
    return (*self->rules)->marks.radius * powers_of(self).reach;
}

static void count_blow(ph_scene *scene, marks_strikes *self, marks_event event, marks_impact impact)
{
    event.felled = impact.felled;
    event.earned = marks_keep_blow(self->keeper, *self->rules, impact);
    marks_publish(scene, event);
}

static void deal_blow(ph_scene *scene, marks_strikes *self, marks_event_kind kind, ph_vec3 point,
                      float radius)
{
    if (ph_game_phase(scene) == PH_PLAYING)
        count_blow(scene, self, (marks_event){kind, point, radius},
                   marks_enemies_strike(scene, (marks_hit){point, radius, 1}));
}

static void on_echo(ph_scene *scene, ph_node echo, void *self)
{
    deal_blow(scene, self, MARKS_BLOW_LANDED, ph_position(scene, echo),
              reach_of(self) * powers_of(self).echo);
}

static void on_burn(ph_scene *scene, ph_node fire, void *self)
{
    deal_blow(scene, self, MARKS_GROUND_BURNT, ph_position(scene, fire), 0.4F * reach_of(self));
}

static void on_burst(ph_scene *scene, ph_node burst, void *self)
{
    deal_blow(scene, self, MARKS_GROUND_BURNT, ph_position(scene, burst), powers_of(self).burst);
}

static void on_enemy(ph_scene *scene, const void *data, void *user)
{
    const marks_enemy_event *event = data;
    marks_strikes *self = user;
    if (event->change != MARKS_ENEMY_IS_FELLED)
        return;
    self->routed |= event->enemy->kind->routs;
    if (powers_of(self).burst > 0)
        ph_take(self->bursts, ph_position(scene, event->enemy->node));
}

/* The ward looks for an enemy five times a second, and rests after each blow. */
static void run_ward(ph_scene *scene, ph_node none, void *self)
{
    ph_vec3 point;
    bool strikes = marks_enemies_nearest(scene, WARD_RANGE, &point);
    if (strikes)
        deal_blow(scene, self, MARKS_BLOW_LANDED, point, WARD_RADIUS);
    ph_run(scene, none,
           ph_delay(strikes ? powers_of(self).ward : 0.2F, .on_done = run_ward, .user = self));
}

void marks_start_ward(ph_scene *scene, marks_strikes *self) { run_ward(scene, PH_NO_NODE, self); }

static void follow_strike(ph_scene *scene, marks_strikes *self, ph_vec3 point, int felled)
{
    marks_powers powers = powers_of(self);
    if (powers.echo > 0)
        ph_take(self->echoes, point);
    if (powers.mercy > 0 && felled >= powers.mercy && self->keeper->health > 0) {
        marks_keep_mending(self->keeper, 1);
        marks_publish(scene, (marks_event){MARKS_SHRINE_MENDED});
    }
    if (powers.burns > 0) {
        ph_node fire = ph_take(self->fires, point);
        ph_run(scene, fire,
               PH_SEQUENCE(PH_REPEAT(powers.burns,
                                     ph_delay(BURN_SECONDS, .on_done = on_burn, .user = self)),
                           ph_remove_self()));
        marks_publish(scene,
                      (marks_event){MARKS_FIRE_LIT, point, 0.4F * reach_of(self), .mark = fire});
    }
    for (int jump = 0; jump < powers.jumps; jump++) {
        ph_vec3 from = point;
        marks_impact impact = marks_enemies_shock(scene, &point, JUMP_RANGE);
        if (impact.wounded + impact.felled > 0)
            count_blow(scene, self, (marks_event){MARKS_LIGHTNING_JUMPED, point, .from = from},
                       impact);
    }
}

int marks_strike(ph_scene *scene, marks_strikes *self, ph_vec3 point, bool early)
{
    marks_powers powers = powers_of(self);
    marks_event event = {MARKS_STRIKE_LANDED, point, reach_of(self) * (early ? 0.8F : 1)};
    /* A mark that lasts past the end of its wave does no harm, and does not lower the accuracy. */
    if (ph_game_phase(scene) == PH_PLAYING) {
        marks_impact impact =
            marks_enemies_strike(scene, (marks_hit){point, event.radius, powers.wound, true,
                                                    powers.focus, powers.frost});
        event.priests = impact.priests = marks_priests_strike(scene, point, event.radius);
        event.felled = impact.felled;
        event.earned = marks_keep_strike(self->keeper, *self->rules, impact);
        follow_strike(scene, self, point, impact.felled);
    }
    marks_publish(scene, event);
    return event.priests;
}

void marks_strikes_load(ph_scene *scene, marks_strikes *self, const marks_rules *const *rules,
                        marks_keeper *keeper)
{
    static const ph_prefab invisible = {"blow"};
    *self = (marks_strikes){rules, keeper};
    self->echoes = ph_factory_create(scene, &(ph_factory_desc){&invisible, .lifetime = ECHO_SECONDS,
                                                               .on_expire = on_echo, .user = self});
    self->fires = ph_factory_create(scene, &(ph_factory_desc){&invisible});
    self->bursts =
        ph_factory_create(scene, &(ph_factory_desc){&invisible, .capacity = 8, .lifetime = 0.35F,
                                                    .on_expire = on_burst, .user = self});
    ph_subscribe(scene, &marks_enemy_changed, on_enemy, self);
}
