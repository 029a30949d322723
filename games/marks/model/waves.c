/* Works out each wave, and draws its packs at random. */
#include "marks/model/waves.h"

#include "marks/model/route.h"

bool marks_plan_wave(const marks_rules *rules, int number, marks_wave *wave)
{
    int beyond = number - rules->waves.count;
    if (beyond <= 0) {
        *wave = rules->waves.items[number - 1];
        return true;
    }
    if (rules->endless.count == 0 || beyond > MARKS_MOST_ENDLESS_WAVES)
        return false;
    *wave = rules->endless.items[0];
    float grown = 1 + wave->growth * (float)(beyond - 1);
    wave->packs = (int)((float)wave->packs * grown);
    wave->pack.low = ph_min(wave->pack.low * grown, MARKS_LARGEST_PACK);
    wave->pack.high = ph_min(wave->pack.high * grown, MARKS_LARGEST_PACK);
    wave->pace *= grown;
    return true;
}

marks_pack marks_draw_pack(const marks_rules *rules, const marks_wave *wave, float last_bearing,
                           ph_random *random)
{
    float roll = ph_random_float(random, 0, 1);
    const marks_enemy *kind = &rules->enemies.items[ph_shares_choose(&wave->enemies, roll)];
    int places = ph_random_int(random, (int)wave->pack.low, (int)wave->pack.high);
    float bearing = last_bearing + ph_random_float(random, 0.4F, 1.6F) * MARKS_FIELD_SPREAD;
    if (bearing > MARKS_FIELD_SPREAD)
        bearing -= 2 * MARKS_FIELD_SPREAD;
    return (marks_pack){kind, places > kind->bulk ? places / kind->bulk : 1, bearing};
}

marks_pack marks_draw_leader(const marks_rules *rules, const marks_wave *wave, ph_random *random)
{
    if (wave->leader.count == 0)
        return (marks_pack){0};
    float roll = ph_random_float(random, 0, 1);
    float bearing = ph_random_float(random, -0.5F, 0.5F) * MARKS_FIELD_SPREAD;
    return (marks_pack){&rules->enemies.items[ph_shares_choose(&wave->leader, roll)], 1, bearing};
}

/* A sunflower spiral, which spreads any number of points evenly. */
ph_vec3 marks_pack_place(const marks_pack *pack, int member)
{
    const float golden_angle = 2.399963F, widest = 4;
    float spacing = ph_min(0.72F * pack->kind->size, widest / sqrtf((float)pack->count));
    float radius = spacing * sqrtf((float)member + 0.4F);
    float angle = golden_angle * (float)member + pack->bearing;
    return ph_v3(radius * ph_cos(angle), 0, radius * ph_sin(angle));
}
