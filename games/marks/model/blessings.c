/* What each rank of a blessing does, and which blessings are offered. */
#include "marks/model/blessings.h"

const char *const marks_blessing_names[MARKS_BLESSING_COUNT] = {"reach", "might", "echo",  "ward",
                                                                "mire",  "walls", "bounty"};

marks_powers marks_powers_of(const marks_blessings *held)
{
    const int *rank = held->ranks;
    return (marks_powers){.reach = 1 + 0.1F * (float)rank[MARKS_REACH],
                          .pace = 1 - 0.08F * (float)rank[MARKS_MIRE],
                          .points = 1 + 0.3F * (float)rank[MARKS_BOUNTY],
                          .wound = 1 + rank[MARKS_MIGHT],
                          .echo = rank[MARKS_ECHO] ? 0.4F + 0.2F * (float)rank[MARKS_ECHO] : 0,
                          .ward = rank[MARKS_WARD] ? 4.5F / (float)rank[MARKS_WARD] : 0,
                          .health = 10 * rank[MARKS_WALLS]};
}

marks_offer marks_draw_offer(const marks_blessings *held, ph_random *random)
{
    marks_blessing open[MARKS_BLESSING_COUNT];
    int count = 0;
    for (marks_blessing blessing = 0; blessing < MARKS_BLESSING_COUNT; blessing++)
        if (held->ranks[blessing] < MARKS_HIGHEST_RANK)
            open[count++] = blessing;
    marks_offer offer = {0};
    while (offer.count < MARKS_OFFERED && count > 0) {
        int drawn = ph_random_int(random, 0, count - 1);
        offer.items[offer.count++] = open[drawn];
        open[drawn] = open[--count];
    }
    return offer;
}
