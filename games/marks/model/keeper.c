/* Counts points, the streak, the shrine's health and the stars. */
#include "marks/model/keeper.h"

enum { HIGHEST_COUNT = 999999999, HIGHEST_BONUS_RANK = 5, HIGHEST_MULTIPLIER = 4 };

static int within(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

void marks_keep_rules(marks_keeper *keeper, const marks_rules *rules)
{
    int lost = keeper->full_health - keeper->health;
    keeper->full_health = rules->shrine.health + marks_powers_of(&keeper->held).health;
    keeper->health = within(keeper->full_health - lost, 1, keeper->full_health);
}

float marks_health_fraction(const marks_keeper *keeper)
{
    return (float)keeper->health / (float)keeper->full_health;
}

int marks_bonus(const marks_rules *rules, int felled)
{
    int bonus = 0;
    for (int rank = 1; rank < felled; rank++)
        bonus += rules->scoring.bonus * within(rank, 1, HIGHEST_BONUS_RANK);
    return bonus;
}

int marks_multiplier(const marks_keeper *keeper, const marks_rules *rules)
{
    int step = rules->scoring.streak;
    return step > 0 ? within(1 + keeper->streak / step, 1, HIGHEST_MULTIPLIER) : 1;
}

int marks_keep_blow(marks_keeper *keeper, const marks_rules *rules, marks_impact impact)
{
    int plain =
        (impact.points + marks_bonus(rules, impact.felled)) * marks_multiplier(keeper, rules);
    int earned = (int)floor(plain * (double)marks_powers_of(&keeper->held).points + 0.5);
    int64_t score = (int64_t)keeper->score + earned - impact.priests * rules->priests.penalty;
    keeper->score = within(score, 0, HIGHEST_COUNT);
    keeper->felled += impact.felled;
    return earned;
}

int marks_keep_strike(marks_keeper *keeper, const marks_rules *rules, marks_impact impact)
{
    bool hit = impact.wounded + impact.felled > 0;
    keeper->strikes++;
    keeper->hits += hit;
    keeper->streak = hit && impact.priests == 0 ? keeper->streak + 1 : 0;
    if (impact.felled > keeper->best_strike)
        keeper->best_strike = impact.felled;
    keeper->priests_struck += impact.priests;
    marks_keep_damage(keeper, impact.priests * rules->priests.damage);
    return marks_keep_blow(keeper, rules, impact);
}

void marks_keep_damage(marks_keeper *keeper, int damage)
{
    keeper->health = within(keeper->health - damage, 0, keeper->full_health);
    keeper->damage = within((int64_t)keeper->damage + damage, 0, HIGHEST_COUNT);
}

void marks_keep_mending(marks_keeper *keeper, int health)
{
    keeper->health = within(keeper->health + health, 0, keeper->full_health);
}

void marks_keep_blessing(marks_keeper *keeper, const marks_rules *rules, marks_blessing blessing)
{
    keeper->held.ranks[blessing]++;
    marks_keep_rules(keeper, rules);
}

void marks_keep_wave(marks_keeper *keeper, const marks_rules *rules, int number)
{
    if (number >= rules->waves.count && keeper->stars == 0) {
        keeper->health_star = 2 * keeper->health >= keeper->full_health;
        keeper->priest_star = keeper->priests_struck == 0;
        keeper->stars = 1 + keeper->health_star + keeper->priest_star;
    }
    if (!keeper->held.ranks[MARKS_FRAIL])
        marks_keep_mending(keeper, rules->shrine.mend);
}
