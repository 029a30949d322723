/* Finds the player's biggest weakness. */
#include "ufo/model/advice.h"

enum { FEWEST_IN_HALF = 4, WEAK_HALF_GAP = 40, CLEAN_PERCENT = 90 };

static ufo_advice half_of_map(const ufo_record *record, ufo_tip half)
{
    ufo_advice sum = {half};
    for (int row = 0; row < UFO_ZONES_ACROSS; row++) {
        for (int column = 0; column < UFO_ZONES_ACROSS; column++) {
            if (half == (row < UFO_ZONES_ACROSS / 2 ? UFO_TIP_TOP : UFO_TIP_BOTTOM) ||
                half == (column < UFO_ZONES_ACROSS / 2 ? UFO_TIP_LEFT : UFO_TIP_RIGHT)) {
                sum.part += record->zones[row][column].hits;
                sum.whole += record->zones[row][column].tries;
            }
        }
    }
    return sum;
}

/* Whether two halves differ by more than luck would explain: by three standard errors. */
static bool is_significant(ufo_advice a, ufo_advice b)
{
    if (a.whole < FEWEST_IN_HALF || b.whole < FEWEST_IN_HALF)
        return false;
    double gap = (double)a.part / a.whole - (double)b.part / b.whole;
    double mean = (double)(a.part + b.part) / (a.whole + b.whole);
    return gap * gap > 9 * mean * (1 - mean) * (1.0 / a.whole + 1.0 / b.whole);
}

/* A half is weak if its percentage of hits is WEAK_HALF_GAP or more below the other half's. */
static bool find_weak_half(const ufo_record *record, ufo_advice *weakest)
{
    static const ufo_tip halves[] = {UFO_TIP_LEFT, UFO_TIP_TOP, UFO_TIP_RIGHT, UFO_TIP_BOTTOM};
    int widest_gap = 0;
    for (int i = 0; i < PH_COUNT(halves); i++) {
        ufo_advice half = half_of_map(record, halves[i]);
        ufo_advice other = half_of_map(record, halves[(i + 2) % PH_COUNT(halves)]);
        int gap = ph_percent(other.part, other.whole) - ph_percent(half.part, half.whole);
        if (gap > widest_gap && is_significant(half, other)) {
            widest_gap = gap;
            *weakest = half;
        }
    }
    return widest_gap >= WEAK_HALF_GAP;
}

static ufo_advice commonest_mistake(const ufo_record *record, int misses, int discs)
{
    const int *shots = record->shots;
    int behind = shots[UFO_SHOT_BEHIND];
    int ahead = shots[UFO_SHOT_AHEAD];
    bool both_ways = behind < 2 * ahead && ahead < 2 * behind;
    const ufo_advice mistakes[] = {{UFO_TIP_LATE, shots[UFO_SHOT_LATE], misses},
                                   {UFO_TIP_BEHIND, behind, misses},
                                   {UFO_TIP_AHEAD, ahead, misses},
                                   {UFO_TIP_BOTH_WAYS, both_ways ? behind + ahead : 0, misses},
                                   {UFO_TIP_ASIDE, shots[UFO_SHOT_ASIDE], misses},
                                   {UFO_TIP_FAR, shots[UFO_SHOT_FAR], misses},
                                   {UFO_TIP_DECOYS, shots[UFO_SHOT_DECOY], misses},
                                   {UFO_TIP_IGNORED, record->discs[UFO_DISC_IGNORED], discs}};
    ufo_advice commonest = mistakes[0];
    for (int i = 1; i < PH_COUNT(mistakes); i++)
        if (mistakes[i].part > commonest.part)
            commonest = mistakes[i];
    return commonest;
}

ufo_advice ufo_advise(const ufo_record *record)
{
    int hits = record->shots[UFO_SHOT_HIT];
    int downed = record->discs[UFO_DISC_HIT];
    int discs = downed + record->discs[UFO_DISC_MISSED] + record->discs[UFO_DISC_IGNORED];
    int shots = 0;
    for (int kind = 0; kind < UFO_SHOT_CLASSES; kind++)
        shots += record->shots[kind];
    if (shots == 0)
        return (ufo_advice){UFO_TIP_NO_SHOTS};
    if (ph_percent(hits, shots) >= CLEAN_PERCENT && ph_percent(downed, discs) >= CLEAN_PERCENT)
        return (ufo_advice){UFO_TIP_CLEAN, downed, discs};
    ufo_advice half;
    return find_weak_half(record, &half) ? half : commonest_mistake(record, shots - hits, discs);
}
