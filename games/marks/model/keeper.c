#include "marks/model/keeper.h"

enum { HIGHEST_COUNT = 999999999, HIGHEST_BONUS_RANK = 5, HIGHEST_MULTIPLIER = 4 };

static int within(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

void marks_keep_rules(marks_keeper *keeper, const marks_rules *rules)
{
    int lost = keeper->full_health - keeper->health;
    keeper->full_health = rules->shrine.health + marks_powers_of(&keeper->favour).health;
    keeper->health = within(keeper->full_health - lost, 1, keeper->full_health);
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

int marks_keep_blow(marks_keeper *keeper, const marks_rules *rules, marks_toll toll)
{
    int plain = (toll.points + marks_bonus(rules, toll.felled)) * marks_multiplier(keeper, rules);
    int earned = (int)floor(plain * (double)marks_powers_of(&keeper->favour).points + 0.5);
    int64_t score = (int64_t)keeper->score + earned - toll.priests * rules->priests.penalty;
    keeper->score = within(score, 0, HIGHEST_COUNT);
    keeper->felled += toll.felled;
    return earned;
}

int marks_keep_strike(marks_keeper *keeper, const marks_rules *rules, marks_toll toll)
{
    bool hit = toll.wounded + toll.felled > 0;
    keeper->strikes++;
    keeper->hits += hit;
    keeper->streak = hit && toll.priests == 0 ? keeper->streak + 1 : 0;
    if (toll.felled > keeper->best_strike)
        keeper->best_strike = toll.felled;
    keeper->priests_struck += toll.priests;
    marks_keep_damage(keeper, toll.priests * rules->priests.damage);
    return marks_keep_blow(keeper, rules, toll);
}

void marks_keep_damage(marks_keeper *keeper, int damage)
{
    keeper->health = within(keeper->health - damage, 0, keeper->full_health);
    keeper->damage = within((int64_t)keeper->damage + damage, 0, HIGHEST_COUNT);
}

void marks_keep_blessing(marks_keeper *keeper, const marks_rules *rules, marks_blessing blessing)
{
    keeper->favour.ranks[blessing]++;
    marks_keep_rules(keeper, rules);
}

void marks_keep_wave(marks_keeper *keeper, const marks_rules *rules, int number)
{
    if (number >= rules->waves.count && keeper->stars == 0)
        keeper->stars =
            1 + (2 * keeper->health >= keeper->full_health) + (keeper->priests_struck == 0);
    keeper->health = within(keeper->health + rules->shrine.mend, 0, keeper->full_health);
}
