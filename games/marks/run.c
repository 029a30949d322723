/* Carries out the player's moves. Where the rules have waves, a mark that runs out is a strike. */
#include "marks/run.h"

/* No landscape is this large. */
#define FURTHEST 10000.0F

float marks_run_reach(const marks_run *run)
{
    return run->has_waves ? marks_battle_reach(&run->battle) : run->stock.radius;
}

bool marks_is_spent(const marks_run *run, ph_node mark)
{
    return *(bool *)ph_factory_data(run->marks, mark);
}

static void on_mark_expired(ph_scene *scene, ph_node mark, void *user)
{
    marks_run *run = user;
    ph_vec3 point = ph_position(scene, mark);
    if (!run->has_waves)
        marks_publish(scene, (marks_event){MARKS_MARK_FADED, point, run->stock.radius});
    else if (!marks_is_spent(run, mark))
        marks_battle_strike(scene, &run->battle, point, false);
}

static void apply_rules(ph_scene *scene, const void *rules, void *user)
{
    static const ph_prefab invisible = {"mark"};
    marks_run *run = user;
    marks_stock stock = ((const marks_rules *)rules)->marks;
    marks_powers powers = marks_powers_of(&run->battle.keeper.held);
    stock.count += stock.count < MARKS_MOST_MARKS ? powers.marks : 0;
    stock.seconds *= powers.fuse;
    if (stock.count != run->stock.count || stock.seconds != run->stock.seconds) {
        while (run->marks && ph_factory_live(run->marks) > 0)
            ph_return(run->marks, ph_factory_at(run->marks, 0));
        run->marks = ph_factory_create(
            scene, &(ph_factory_desc){&invisible, .capacity = stock.count,
                                      .lifetime = stock.seconds, .data_size = sizeof(bool),
                                      .on_expire = on_mark_expired, .user = run});
    }
    run->stock = stock;
    marks_field *field = marks_field_of(scene);
    *field = (marks_field){field->map, run->marks, stock.radius * powers.reach, powers.pull};
}

void marks_run_load(ph_scene *scene, marks_run *run)
{
    const marks_rules *rules = ph_game_rules(scene);
    run->has_waves = rules->waves.count > 0;
    apply_rules(scene, rules, run);
    ph_subscribe(scene, &marks_rules_changed, apply_rules, run);
    if (run->has_waves)
        marks_battle_load(scene, &run->battle);
}

void marks_run_start(ph_scene *scene, void *run)
{
    marks_run *self = run;
    if (self->has_waves)
        marks_battle_start(scene, &self->battle);
}

void marks_run_tick(ph_scene *scene, void *run)
{
    marks_run *self = run;
    if (self->has_waves)
        marks_battle_tick(scene, &self->battle);
}

static void refuse(ph_scene *scene, marks_run *run, marks_event_kind why, ph_vec3 point)
{
    run->refused++;
    marks_publish(scene, (marks_event){why, point});
}

/* False if there is no mark at the point. */
static bool strike_early(ph_scene *scene, marks_run *run, ph_vec3 point)
{
    for (int i = 0; i < ph_factory_live(run->marks); i++) {
        ph_node mark = ph_factory_at(run->marks, i);
        ph_vec3 center = ph_position(scene, mark);
        if (marks_is_spent(run, mark) || ph_distance(center, point) > 0.5F * marks_run_reach(run))
            continue;
        *(bool *)ph_factory_data(run->marks, mark) = true;
        marks_publish(scene, (marks_event){MARKS_MARK_SPENT, center, .mark = mark});
        marks_battle_strike(scene, &run->battle, center, true);
        return true;
    }
    return false;
}

static void place_mark(ph_scene *scene, marks_run *run, ph_vec3 point)
{
    if (run->battle.keeper.held.ranks[MARKS_TRIGGER] && strike_early(scene, run, point))
        return;
    ph_node mark = ph_take(run->marks, point);
    if (!ph_exists(scene, mark)) {
        refuse(scene, run, MARKS_NO_MARK_LEFT, point);
        return;
    }
    run->placed++;
    if (run->has_waves)
        marks_priests_warn(scene, point, marks_run_reach(run), run->stock.seconds);
    marks_publish(scene,
                  (marks_event){MARKS_MARK_PLACED, point, marks_run_reach(run), .mark = mark});
}

bool marks_run_move(ph_scene *scene, void *run, const ph_move *move)
{
    marks_run *self = run;
    const float *values = move->values;
    ph_phase phase = ph_game_phase(scene);
    if ((phase != PH_PLAYING && phase != PH_ROUND_OVER) ||
        !(ph_length(ph_v3(values[0], values[1], values[2])) <= FURTHEST))
        return false;
    int number = values[0] == floorf(values[0]) ? (int)values[0] : -1;
    if (ph_same(move->name, "bless"))
        return marks_battle_bless(scene, &self->battle, number);
    if (ph_same(move->name, "unlock"))
        return marks_battle_unlock(&self->battle, number);
    if (ph_same(move->name, "handicap"))
        return marks_battle_handicap(scene, &self->battle, number);
    if (ph_same(move->name, "finish"))
        return marks_battle_finish(scene, &self->battle);
    if (ph_same(move->name, "mark"))
        place_mark(scene, self, ph_v3(values[0], 0, values[1]));
    else if (ph_same(move->name, "miss"))
        refuse(scene, self, MARKS_GROUND_MISSED, ph_v3(values[0], values[1], values[2]));
    else
        return false;
    return true;
}

ph_move marks_move_of_button(const char *id)
{
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        if (ph_same(id, marks_blessing_table[i].name))
            return (ph_move){marks_is_handicap(i) ? "handicap" : "bless", {(float)i}};
    return (ph_move){ph_same(id, "finish") ? "finish" : "none"};
}

void marks_run_report_model(ph_scene *scene, const void *run, ph_report *report)
{
    const marks_run *self = run;
    ph_report_int(report, "placed", self->placed);
    ph_report_int(report, "refused", self->refused);
    for (int i = 0; i < ph_factory_live(self->marks); i++) {
        ph_node mark = ph_factory_at(self->marks, i);
        ph_report_number(report, "mark x", ph_position(scene, mark).x);
        ph_report_number(report, "mark z", ph_position(scene, mark).z);
        ph_report_number(report, "left", ph_time_left(self->marks, mark));
        if (marks_is_spent(self, mark))
            ph_report_int(report, "spent", 1);
    }
    if (self->has_waves)
        marks_battle_report_model(scene, &self->battle, report);
}

ph_result marks_run_result(const void *run)
{
    const marks_battle *battle = &((const marks_run *)run)->battle;
    const marks_keeper *keeper = &battle->keeper;
    const char *won = keeper->health > 0 ? "marks.saved" : "marks.last_stand";
    return (ph_result){.score = keeper->score,
                       .stars = keeper->stars,
                       .round = battle->number,
                       .shots = keeper->strikes,
                       .hits = keeper->hits,
                       .title = keeper->stars > 0 ? won : "marks.fallen",
                       .already_won = keeper->stars > 0};
}
