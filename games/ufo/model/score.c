/* Counts points, streaks and stars. */
#include "ufo/model/score.h"

static void add(ufo_tally *tally, ufo_tally change)
{
    int points = tally->points + change.points;
    if (points >= -UFO_TOP_SCORE && points <= UFO_TOP_SCORE)
        tally->points = points;
    tally->shots += change.shots;
    tally->hits += change.hits;
    tally->escaped += change.escaped;
    tally->decoys += change.decoys;
    tally->downed += change.downed;
}

static int count(ufo_score *score, ufo_tally change)
{
    add(&score->total, change);
    add(&score->rounds[score->round % UFO_ROUNDS_KEPT], change);
    if (change.shots > 0)
        score->streak = change.hits > 0 ? score->streak + 1 : 0;
    if (score->streak > score->best_streak)
        score->best_streak = score->streak;
    return change.points;
}

void ufo_score_begin_round(ufo_score *score, const ufo_scoring *rule, int round)
{
    score->rule = rule;
    score->round = round;
    score->rounds[round % UFO_ROUNDS_KEPT] = (ufo_tally){0};
}

int ufo_score_hit(ufo_score *score, const ufo_launch *launch)
{
    int worth = ufo_worth(score->rule, launch);
    if (ufo_is_decoy(launch->disc))
        return count(score, (ufo_tally){.points = worth, .shots = 1, .decoys = 1});
    return count(
        score,
        (ufo_tally){.points = worth * ufo_multiplier(score), .shots = 1, .hits = 1, .downed = 1});
}

int ufo_score_dent(ufo_score *score)
{
    return count(score, (ufo_tally){.points = ufo_multiplier(score), .shots = 1, .hits = 1});
}

int ufo_score_blast(ufo_score *score, const ufo_launch *launch)
{
    int points = 2 * ufo_worth(score->rule, launch) * ufo_multiplier(score);
    return count(score, (ufo_tally){.points = points, .downed = 1});
}

int ufo_score_miss(ufo_score *score)
{
    return count(score, (ufo_tally){.points = -score->rule->miss_cost, .shots = 1});
}

void ufo_score_escape(ufo_score *score, const ufo_launch *launch)
{
    count(score, (ufo_tally){.escaped = !ufo_is_decoy(launch->disc)});
}

/* However easy a disc has been made, it keeps a quarter of its points. */
static float bonus(float hardness, float weight)
{
    return ph_max(ph_lerp(1, hardness, weight), 0.5F);
}

int ufo_worth(const ufo_scoring *rule, const ufo_launch *launch)
{
    const ufo_disc *disc = launch->disc;
    if (disc->points <= 0)
        return disc->points;
    float worth = (float)disc->points * bonus(disc->size / launch->size, rule->size_bonus) *
                  bonus(launch->speed / disc->speed, rule->speed_bonus);
    return (int)ph_max(worth + 0.5F, 1);
}

int ufo_multiplier(const ufo_score *score)
{
    const ufo_scoring *rule = score->rule;
    int multiplier = rule->streak_step > 0 ? 1 + score->streak / rule->streak_step : 1;
    return ph_min_int(multiplier, rule->top_multiplier);
}

int ufo_quota(const ufo_round *round, int targets) { return (targets * round->quota + 99) / 100; }

bool ufo_score_passes(const ufo_score *score, const ufo_round *round)
{
    const ufo_tally *tally = ufo_round_tally(score, score->round);
    return (round->pass_mark == 0 || score->total.points >= round->pass_mark) &&
           tally->downed >= ufo_quota(round, ufo_ended(tally));
}

int ufo_stars(const ufo_tally *total)
{
    int percent = ph_percent(total->downed, ufo_ended(total));
    return (percent > 0) + (percent >= UFO_TWO_STARS_PERCENT) +
           (percent >= UFO_THREE_STARS_PERCENT);
}

int ufo_lives_for_stars(int stars, int lives) { return (lives * (stars == 2 ? 5 : 9) + 9) / 10; }

int ufo_stars_for_lives(int left, int lives)
{
    return 1 + (left >= ufo_lives_for_stars(2, lives)) + (left >= ufo_lives_for_stars(3, lives));
}

int ufo_medal(const ufo_play *play, int points)
{
    int medal = 0;
    while (medal < UFO_MEDALS && points > 0 && points >= ufo_medal_score(play, medal + 1))
        medal++;
    return medal;
}

int ufo_hits_for_stars(int stars, int discs)
{
    int low = 0;
    int high = discs;
    while (low < high) {
        int hits = low + (high - low) / 2;
        if (ufo_stars(&(ufo_tally){.downed = hits, .escaped = discs - hits}) < stars)
            low = hits + 1;
        else
            high = hits;
    }
    return low;
}
