/* What each rank of a blessing does, and which blessings are offered. */
#include "marks/model/blessings.h"

const marks_blessing_info marks_blessing_table[MARKS_BLESSING_COUNT] = {
    {"reach", 3, 0, MARKS_ECHO},    {"might", 3, 0, MARKS_BURST},  {"echo", 3, 0, MARKS_REACH},
    {"ward", 3, 0, MARKS_MIRE},     {"mire", 3, 0, MARKS_WARD},    {"walls", 3, 0, MARKS_MERCY},
    {"bounty", 3, 0, MARKS_CHAIN},  {"chain", 3, 0, MARKS_FROST},  {"embers", 2, 0, MARKS_FROST},
    {"spare", 1, 0, MARKS_TRIGGER}, {"vortex", 2, 1, MARKS_FOCUS}, {"trigger", 1, 2, MARKS_SPARE},
    {"frost", 2, 4, MARKS_CHAIN},   {"burst", 2, 5, MARKS_MIGHT},  {"focus", 2, 8, MARKS_VORTEX},
    {"haste", 2, 10, MARKS_SPARE},  {"mercy", 2, 12, MARKS_WALLS}, {"swift", .stars = 3},
    {"frail", .stars = 6},          {"narrow", .stars = 9}};

int marks_unlocked_at(int stars)
{
    for (int i = 0; stars > 0 && i < MARKS_BLESSING_COUNT; i++)
        if (marks_blessing_table[i].stars == stars)
            return i;
    return -1;
}

/* `first` at rank 1, and `step` more for each rank after it. */
static float graded(int rank, float first, float step)
{
    return rank ? first + step * (float)(rank - 1) : 0;
}

marks_powers marks_powers_of(const marks_blessings *held)
{
    const int *rank = held->ranks;
    int handicaps = rank[MARKS_SWIFT] + rank[MARKS_FRAIL] + rank[MARKS_NARROW];
    return (marks_powers){
        .reach = 1 + 0.1F * (float)rank[MARKS_REACH] - 0.15F * (float)rank[MARKS_NARROW],
        .pace = 1 - 0.08F * (float)rank[MARKS_MIRE] + 0.2F * (float)rank[MARKS_SWIFT],
        .points = 1 + 0.3F * (float)rank[MARKS_BOUNTY] + 0.2F * (float)handicaps,
        .fuse = 1 - 0.2F * (float)rank[MARKS_HASTE],
        .wound = 1 + rank[MARKS_MIGHT],
        .echo = rank[MARKS_ECHO] ? 0.4F + 0.2F * (float)rank[MARKS_ECHO] : 0,
        .ward = rank[MARKS_WARD] ? 4.5F / (float)rank[MARKS_WARD] : 0,
        .health = 10 * rank[MARKS_WALLS],
        .marks = rank[MARKS_SPARE],
        .jumps = 2 * rank[MARKS_CHAIN],
        .burns = 2 * rank[MARKS_EMBERS],
        .pull = graded(rank[MARKS_VORTEX], 1.4F, 0.8F),
        .frost = graded(rank[MARKS_FROST], 4, 2.5F),
        .burst = graded(rank[MARKS_BURST], 0.6F, 0.5F),
        .focus = 2 * rank[MARKS_FOCUS],
        .mercy = (int)graded(rank[MARKS_MERCY], 5, -2)};
}

marks_offer marks_draw_offer(const marks_blessings *held, int stars, ph_random *random)
{
    marks_blessing open[MARKS_BLESSING_COUNT];
    int count = 0;
    for (marks_blessing blessing = 0; blessing < MARKS_BLESSING_COUNT; blessing++) {
        const marks_blessing_info *info = &marks_blessing_table[blessing];
        if (held->ranks[blessing] < info->ranks &&
            (blessing <= MARKS_BOUNTY || stars >= info->stars))
            open[count++] = blessing;
    }
    marks_offer offer = {0};
    while (offer.count < MARKS_OFFERED && count > 0) {
        int drawn = ph_random_int(random, 0, count - 1);
        offer.items[offer.count++] = open[drawn];
        open[drawn] = open[--count];
    }
    return offer;
}
