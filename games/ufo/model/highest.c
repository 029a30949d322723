/* Works out an upper bound for the score. */
#include "ufo/model/highest.h"

#include "ufo/model/difficulty.h"
#include "ufo/model/schedule.h"
#include "ufo/model/score.h"

/* The most discs in one trial, and the most points for one disc. */
typedef struct best_trial {
    int discs, worth;
} best_trial;

static int highest_worth(const ufo_rules *rules, const ufo_ruler *ruler, const ufo_disc *disc)
{
    const float rounding_margin = 1.00001F;
    ufo_difficulty hardest = ufo_difficulty_for(rules->play.adapt_to);
    hardest.level = 1;
    ufo_launch launch = {disc, .size = disc->size, .speed = disc->speed};
    ufo_scale_launch(&launch, ruler->size.low / rounding_margin,
                     ruler->speed.high * rounding_margin);
    ufo_difficulty_apply(&hardest, &launch);
    return ufo_worth(&rules->scoring, &launch);
}

static best_trial best_trial_of(const ufo_rules *rules, const ufo_round *round)
{
    best_trial best = {0};
    for (int i = 0; i < round->ruler.count; i++) {
        const ufo_ruler *ruler = &rules->rulers.items[round->ruler.items[i].index];
        for (int j = 0; j < ruler->discs.count && round->ruler.items[i].weight > 0; j++) {
            const ufo_disc *disc = &rules->discs.items[ruler->discs.items[j].index];
            if (ruler->discs.items[j].weight > 0 && !ufo_is_decoy(disc))
                best = (best_trial){ph_max_int(best.discs, (int)ceilf(ruler->volley.high)),
                                    ph_max_int(best.worth, highest_worth(rules, ruler, disc))};
        }
    }
    return best;
}

int ufo_highest_score(const ufo_rules *rules, int last_round)
{
    /* Discs that make others, or take many hits, have no simple bound. */
    for (int i = 0; i < rules->discs.count; i++)
        if (rules->discs.items[i].behaviour || rules->discs.items[i].health > 1)
            return UFO_TOP_SCORE;
    ufo_score perfect = {&rules->scoring};
    int top_multiplier = rules->scoring.streak_step > 0 ? rules->scoring.top_multiplier : 1;
    int64_t total = 0;
    for (int i = rules->play.first_round - 1; i <= last_round && total < UFO_TOP_SCORE; i++) {
        best_trial best = best_trial_of(rules, &rules->rounds.items[i]);
        int64_t hits = (int64_t)best.discs * ufo_most_trials(&rules->rounds.items[i]);
        for (; hits > 0 && ufo_multiplier(&perfect) < top_multiplier; hits--, perfect.streak++)
            total += (int64_t)best.worth * ufo_multiplier(&perfect);
        total += hits * best.worth * top_multiplier;
    }
    return total < UFO_TOP_SCORE ? (int)total : UFO_TOP_SCORE;
}
