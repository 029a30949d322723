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

static void keep_two(ph_shares *shares, ph_random *random)
{
    while (shares->count > 2) {
        int dropped = ph_random_int(random, 0, --shares->count);
        shares->items[dropped] = shares->items[shares->count];
    }
    for (int i = 0; i < shares->count; i++)
        shares->items[i].weight = ph_max(shares->items[i].weight, 1);
}

void marks_fit_wave(marks_wave *wave, const marks_map *map, ph_random *random)
{
    ph_shares open = {0};
    for (int gate = 0; gate < map->gate_count; gate++) {
        bool named = wave->gates.count == 0;
        for (int i = 0; i < wave->gates.count; i++)
            named |= wave->gates.items[i].index % map->gate_count == gate;
        if (named)
            open.items[open.count++] = (struct ph_share){gate, 1};
    }
    wave->gates = open;
    if (map->setting.daily) {
        keep_two(&wave->gates, random);
        keep_two(&wave->enemies, random);
    }
}

const marks_enemy *marks_draw_kind(const marks_rules *rules, const ph_shares *kinds,
                                   ph_random *random)
{
    return &rules->enemies.items[ph_shares_choose(kinds, ph_random_float(random, 0, 1))];
}

/* The gates stand for equal parts of the field's edge. */
static int gate_at(const marks_wave *wave, float bearing)
{
    return ph_shares_choose(&wave->gates, 0.5F + bearing / (2 * MARKS_FIELD_SPREAD));
}

marks_pack marks_draw_pack(const marks_rules *rules, const marks_wave *wave, float last_bearing,
                           ph_random *random)
{
    const marks_enemy *kind = marks_draw_kind(rules, &wave->enemies, random), *head = NULL;
    int places = ph_random_int(random, (int)wave->pack.low, (int)wave->pack.high);
    float bearing = last_bearing + ph_random_float(random, 0.4F, 1.6F) * MARKS_FIELD_SPREAD;
    if (bearing > MARKS_FIELD_SPREAD)
        bearing -= 2 * MARKS_FIELD_SPREAD;
    if (kind->followers.count > 0) {
        head = kind;
        kind = marks_draw_kind(rules, &head->followers, random);
    }
    return (marks_pack){kind, places > kind->bulk ? places / kind->bulk : 1, bearing,
                        gate_at(wave, bearing), head};
}

marks_pack marks_draw_leader(const marks_rules *rules, const marks_wave *wave, ph_random *random)
{
    if (wave->leader.count == 0)
        return (marks_pack){0};
    const marks_enemy *kind = marks_draw_kind(rules, &wave->leader, random);
    float bearing = ph_random_float(random, -0.5F, 0.5F) * MARKS_FIELD_SPREAD;
    return (marks_pack){kind, 1, bearing, gate_at(wave, bearing)};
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
