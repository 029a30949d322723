/* One recipe for each place. A set of kinds has one bit for each, and is 0 for a kind left out. */
#include "river/model/generate.h"

typedef struct maker {
    river_candidate *made;
    river_rules *rules;
    ph_random *random;
} maker;

enum { ALL = RIVER_MAX_EACH };

static int draw(maker *m, int low, int high) { return ph_random_int(m->random, low, high); }
static bool one_in(maker *m, int n) { return draw(m, 1, n) == 1; }

/* Adds from `least` to `most` of a kind. A `least` below 0 makes it more often absent. */
static uint32_t add_kind(maker *m, river_look look, int least, int most, int rowers)
{
    int count = draw(m, least, most);
    if (count <= 0)
        return 0;
    river_kind_rules *kind = &m->made->kinds[m->rules->kinds.count];
    *kind = (river_kind_rules){"", count, rowers, .weight = 1, .look = RIVER_LOOKS};
    ph_format(kind->name, sizeof kind->name, "%s", river_look_names[look]);
    return 1U << m->rules->kinds.count++;
}

static river_kind_rules *kind_in(maker *m, uint32_t set)
{
    return &m->made->kinds[__builtin_ctz(set)];
}

static ph_shares names_of(uint32_t set)
{
    ph_shares names = {0};
    for (; set; set &= set - 1)
        names.items[names.count++] = (struct ph_share){__builtin_ctz(set), 1};
    return names;
}

static void add_threat(maker *m, river_rule_type type, uint32_t who, uint32_t whom, uint32_t unless)
{
    river_threat_rules threat = {names_of(who), names_of(whom), names_of(unless)};
    if (who && whom && type == RIVER_HARM)
        m->made->harms[m->rules->harms.count++] = threat;
    else if (who && whom)
        m->made->outnumbers[m->rules->outnumbers.count++] = threat;
}

static void weigh(maker *m, uint32_t set, int least, int most)
{
    if (set)
        kind_in(m, set)->weight = draw(m, least, most);
}

static void maybe_island(maker *m, int odds)
{
    m->rules->puzzle.island = one_in(m, odds);
    m->rules->puzzle.direct = !m->rules->puzzle.island || !one_in(m, 4);
}

/* All of a kind, none, or just one. */
static int draw_rowers(maker *m)
{
    static const int rowers[] = {ALL, ALL, 0, 1};
    return rowers[draw(m, 0, 3)];
}

/* ---- The places ---- */

/* Outnumbering, with an elder whom the devils respect, or a goat that they want. */
static void valley(maker *m)
{
    uint32_t priests = add_kind(m, RIVER_PRIEST, 2, 5, draw_rowers(m));
    int count = kind_in(m, priests)->count;
    uint32_t devils = add_kind(m, RIVER_DEVIL, count - 1, count + 1, draw_rowers(m));
    uint32_t elder = add_kind(m, RIVER_ELDER, 0, 1, draw(m, 0, 1) * ALL);
    uint32_t goat = add_kind(m, RIVER_GOAT, -1, 1, 0);
    add_threat(m, RIVER_OUTNUMBER, devils, priests, elder);
    add_threat(m, RIVER_HARM, devils, goat, priests);
    m->rules->puzzle.seats = draw(m, 2, 3);
    maybe_island(m, 5);
}

/* Food chains. The farmer's helper can row, but does not guard everything. */
static void farm(maker *m)
{
    uint32_t farmer = add_kind(m, RIVER_FARMER, 1, 1, ALL);
    uint32_t helper = add_kind(m, RIVER_DAUGHTER, 0, 1, ALL);
    uint32_t wolves = add_kind(m, RIVER_WOLF, 0, 3, 0);
    uint32_t goats = add_kind(m, RIVER_GOAT, 1, 4, 0);
    uint32_t cabbages = add_kind(m, RIVER_CABBAGE, !wolves, 3, 0);
    river_rule_type hunt = one_in(m, 4) ? RIVER_OUTNUMBER : RIVER_HARM;
    uint32_t prey = one_in(m, 2) ? goats | helper : goats;
    add_threat(m, hunt, wolves, prey, farmer);
    add_threat(m, RIVER_HARM, goats, cabbages, one_in(m, 2) ? farmer | helper : farmer);
    m->rules->puzzle.seats = draw(m, 2, 4);
    maybe_island(m, 5);
}

/* Weight. */
static void village(maker *m)
{
    uint32_t father = add_kind(m, RIVER_FATHER, 1, 1, ALL);
    uint32_t mother = add_kind(m, RIVER_MOTHER, 0, 1, draw(m, 0, 1) * ALL);
    uint32_t sons = add_kind(m, RIVER_SON, 1, 2, ALL);
    uint32_t daughter = add_kind(m, RIVER_DAUGHTER, 0, 1, draw(m, 0, 1) * ALL);
    uint32_t goat = add_kind(m, RIVER_GOAT, -1, 1, 0);
    uint32_t cabbage = add_kind(m, RIVER_CABBAGE, -1, 1, 0);
    weigh(m, father, 4, 7);
    weigh(m, mother, 4, kind_in(m, father)->weight);
    weigh(m, sons, 2, 3);
    weigh(m, daughter, 1, 3);
    weigh(m, goat, 2, 4);
    add_threat(m, RIVER_HARM, goat, cabbage, father | mother | (one_in(m, 2) ? sons : 0));
    m->rules->puzzle.weight_limit = kind_in(m, father)->weight + draw(m, 0, 2);
    m->rules->puzzle.seats = draw(m, 2, 3);
}

static void castle(maker *m)
{
    uint32_t knights = add_kind(m, RIVER_KNIGHT, 2, 4, draw_rowers(m));
    int count = kind_in(m, knights)->count;
    uint32_t squires = add_kind(m, RIVER_SQUIRE, count, count, draw_rowers(m));
    add_kind(m, RIVER_ELDER, -1, 1, draw(m, 0, 1) * ALL);
    m->made->pairs = (river_pairs_rules){names_of(knights), names_of(squires)};
    m->rules->pairs.count = 1;
    m->rules->puzzle.seats = draw(m, 2, 3);
    if (one_in(m, 4)) {
        weigh(m, knights, 2, 2);
        m->rules->puzzle.weight_limit = m->rules->puzzle.seats + 1;
    }
    maybe_island(m, 4);
}

/* Minutes. */
static void gorge(maker *m)
{
    static const river_look by_pace[] = {RIVER_DAUGHTER, RIVER_SON,    RIVER_MOTHER,
                                         RIVER_FATHER,   RIVER_FARMER, RIVER_ELDER};
    int left_out = draw(m, 0, 3), minutes = 0;
    for (int i = 0; i < PH_COUNT(by_pace); i++) {
        if (i >= PH_COUNT(by_pace) - 1 - left_out && by_pace[i] != RIVER_ELDER)
            continue;
        uint32_t walker = add_kind(m, by_pace[i], 1, 1, one_in(m, 7) ? 0 : ALL);
        minutes += draw(m, 1, 2 + i / 2);
        kind_in(m, walker)->minutes = minutes;
    }
    m->rules->puzzle.seats = one_in(m, 3) ? 3 : 2;
}

/* Several threats at once, each with another guard. */
static void woods(maker *m)
{
    uint32_t father = add_kind(m, RIVER_FATHER, 1, 1, ALL);
    uint32_t mother = add_kind(m, RIVER_MOTHER, 0, 1, ALL);
    uint32_t sons = add_kind(m, RIVER_SON, 0, 3, one_in(m, 5));
    uint32_t daughters = add_kind(m, RIVER_DAUGHTER, 0, 3, 0);
    uint32_t keeper = add_kind(m, RIVER_KEEPER, 1, 1, ALL);
    uint32_t beasts = add_kind(m, RIVER_BEAST, 1, 2, 0);
    uint32_t wolves = add_kind(m, RIVER_WOLF, -2, sons || daughters, 0);
    if (mother && !one_in(m, 4))
        add_threat(m, RIVER_HARM, father, daughters, mother);
    if (!one_in(m, 4))
        add_threat(m, RIVER_HARM, mother, sons, father);
    add_threat(m, RIVER_HARM, beasts, father | mother | sons | daughters, keeper);
    add_threat(m, RIVER_HARM, wolves, sons | daughters, father | mother);
    m->rules->puzzle.seats = draw(m, 2, 3);
    maybe_island(m, 8);
}

void river_generate(river_candidate *candidate, river_scenery place, ph_random *random)
{
    static void (*const recipes[])(maker *) = {
        [RIVER_VALLEY] = valley, [RIVER_FARM] = farm,   [RIVER_VILLAGE] = village,
        [RIVER_CASTLE] = castle, [RIVER_GORGE] = gorge, [RIVER_WOODS] = woods};
    candidate->rules =
        (river_rules){river_default_rules().puzzle, candidate->rules.play,   {candidate->kinds},
                      {candidate->harms},           {candidate->outnumbers}, {&candidate->pairs}};
    recipes[place](&(maker){candidate, &candidate->rules, random});
}
