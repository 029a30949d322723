/* The keys of a rules file, with their limits, defaults and help. */
#include "marks/model/rules.h"

#include "marks/model/map.h"

static const ph_field stock_fields[] = {
    PH_FIELD(marks_stock, count, PH_INT, .min = 1, .max = MARKS_MOST_MARKS, .initial = "3",
             .help = "How many marks can be out at once."),
    PH_FIELD(marks_stock, seconds, PH_FLOAT, .min = 0.25, .max = 30, .initial = "2",
             .help = "How long a mark lasts; against waves, it strikes when this time ends."),
    PH_FIELD(marks_stock, radius, PH_FLOAT, .min = 0.25, .max = 8, .initial = "1.5",
             .help = "How far a mark reaches from its centre."),
    {0}};

static const ph_field shrine_fields[] = {
    PH_FIELD(marks_shrine_rules, health, PH_INT, .min = 1, .max = 9999, .initial = "20",
             .help = "How much damage the shrine can take."),
    PH_FIELD(marks_shrine_rules, mend, PH_INT, .max = 9999, .initial = "2",
             .help = "Health regained after each wave."),
    PH_FIELD(marks_shrine_rules, rest, PH_FLOAT, .min = 0.5, .max = 30, .initial = "3",
             .help = "Seconds between waves."),
    {0}};

static const ph_field scoring_fields[] = {
    PH_FIELD(marks_scoring, bonus, PH_INT, .max = 1000, .initial = "5",
             .help = "Extra points for the second enemy that one strike fells; the third earns "
                     "twice this, and so on up to five times."),
    PH_FIELD(marks_scoring, streak, PH_INT, .max = 1000, .initial = "6",
             .help = "Each run of this many hits raises the multiplier, up to 4; 0 for none."),
    {0}};

static const char *const pools[] = {"basic", "earned", "all", NULL};

static const ph_field blessing_fields[] = {
    PH_FIELD(marks_blessing_rules, every, PH_INT, .max = 1000, .initial = "0",
             .help = "A blessing is offered after this many waves, again and again; 0 for never."),
    PH_FIELD(
        marks_blessing_rules, seconds, PH_FLOAT, .min = 2, .max = 60, .initial = "15",
        .help =
            "The time to choose, after which the first on offer is given. Not used with `wait`."),
    PH_FIELD(marks_blessing_rules, wait, PH_BOOL, .initial = "no",
             .help = "The game waits for as long as the player takes to choose."),
    PH_FIELD(marks_blessing_rules, pool, PH_CHOICE, .choices = pools, .initial = "basic",
             .help = "Offers the first seven, those that the player's stars unlock, or all."),
    {0}};

static const ph_field priest_fields[] = {
    PH_FIELD(marks_priest_rules, speed, PH_FLOAT, .min = 0.1, .max = 5, .initial = "0.7",
             .help = "Units a second at which priests wander."),
    PH_FIELD(marks_priest_rules, penalty, PH_INT, .max = 10000, .initial = "100",
             .help = "Points lost for striking a priest."),
    PH_FIELD(marks_priest_rules, damage, PH_INT, .max = 9999, .initial = "2",
             .help = "The shrine's health lost for striking a priest."),
    {0}};

static const char *const looks[] = {"imp",  "bat",   "brute", "jester", "shaman",  "mole", "knight",
                                    "lord", "troll", "stag",  "ettin",  "vampire", NULL};
static const char *const traits[] = {"none",    "dodges",  "heals", "burrows",
                                     "shields", "summons", NULL};
static const char *const gaits[] = {"march", "weave", "leap", NULL};

static const ph_field enemy_fields[] = {
    PH_FIELD(marks_enemy, look, PH_CHOICE, .choices = looks, .initial = "imp",
             .help = "Its shape."),
    PH_FIELD(marks_enemy, color, PH_COLOR, .initial = "#e2453c", .help = "Its skin."),
    PH_FIELD(marks_enemy, size, PH_FLOAT, .min = 0.5, .max = 3, .initial = "1",
             .help = "Its size; a priest's is 1."),
    PH_FIELD(marks_enemy, gait, PH_CHOICE, .choices = gaits, .initial = "march",
             .help = "Straight on, swinging from side to side, or in leaps with a rest between."),
    PH_FIELD(marks_enemy, speed, PH_FLOAT, .min = 0.4, .max = 10, .initial = "1.5",
             .help = "Units a second towards the shrine, which is 20 away."),
    PH_FIELD(marks_enemy, health, PH_INT, .min = 1, .max = 99, .initial = "1",
             .help = "How many strikes it takes to fell it."),
    PH_FIELD(marks_enemy, damage, PH_INT, .min = 1, .max = 9999, .initial = "1",
             .help = "What it costs the shrine on arriving."),
    PH_FIELD(marks_enemy, points, PH_INT, .max = 10000, .initial = "10",
             .help = "Points for felling it."),
    PH_FIELD(marks_enemy, bulk, PH_INT, .min = 1, .max = MARKS_LARGEST_PACK, .initial = "1",
             .help = "How many places it takes in a pack."),
    PH_FIELD(marks_enemy, trait, PH_CHOICE, .choices = traits, .initial = "none",
             .help = "What it does besides walking."),
    PH_FIELD(marks_enemy, followers, PH_SHARES, .refers = "enemy", .max = 1000, .initial = "",
             .help = "The kinds that fill its pack, and that it summons."),
    PH_FIELD(marks_enemy, becomes, PH_SHARES, .refers = "enemy", .max = 1000, .initial = "",
             .help = "Its next phase: when its health is gone, it turns into this kind."),
    PH_FIELD(marks_enemy, routs, PH_BOOL, .initial = "no", .help = "Felling it ends the wave."),
    {0}};

#define WAVE_FIELDS                                                                            \
    PH_FIELD(marks_wave, enemies, PH_SHARES, .refers = "enemy", .max = 1000,                   \
             .help = "The kinds of enemy, each with its share of the packs."),                 \
        PH_FIELD(marks_wave, leader, PH_SHARES, .refers = "enemy", .max = 1000, .initial = "", \
                 .help = "One enemy of these kinds comes alone, before the packs."),           \
        PH_FIELD(marks_wave, packs, PH_INT, .min = 1, .max = 100, .initial = "5",              \
                 .help = "How many packs come."),                                              \
        PH_FIELD(marks_wave, pack, PH_RANGE, .min = 1, .max = MARKS_LARGEST_PACK,              \
                 .initial = "2 to 4", .help = "The places in one pack."),                      \
        PH_FIELD(marks_wave, interval, PH_FLOAT, .min = 0.1, .max = 30, .initial = "3",        \
                 .help = "Seconds between packs."),                                            \
        PH_FIELD(marks_wave, pace, PH_FLOAT, .min = 0.25, .max = 4, .initial = "1",            \
                 .help = "Multiplies every enemy's speed."),                                   \
        PH_FIELD(marks_wave, priests, PH_INT, .max = MARKS_MOST_PRIESTS, .initial = "2",       \
                 .help = "How many priests wander the field."),                                \
        PH_FIELD(marks_wave, gates, PH_SHARES, .refers = "gate", .min = 1, .max = 1,           \
                 .initial = "", .help = "The gates that open; all, if none is named.")

static const ph_field wave_fields[] = {WAVE_FIELDS, {0}};
static const ph_field endless_fields[] = {
    WAVE_FIELDS,
    PH_FIELD(marks_wave, growth, PH_FLOAT, .min = 0.02, .max = 1, .initial = "0.1",
             .help = "The fraction by which packs, their size and their pace grow with each wave."),
    {0}};

static const char *const seasons[] = {"summer", "spring", "autumn", "winter", NULL};
static const char *const lights[] = {"day", "morning", "evening", "night", NULL};
static const char *const grounds[] = {"water",   "rock", "woods",  "village", "ford",   "bridge",
                                      "thicket", "farm", "graves", "grass",   "shrine", NULL};

static const ph_field map_fields[] = {
    PH_FIELD(marks_setting, season, PH_CHOICE, .choices = seasons, .initial = "summer",
             .help = "The time of year."),
    PH_FIELD(marks_setting, light, PH_CHOICE, .choices = lights, .initial = "day",
             .help = "The time of day. At night, marks give light."),
    PH_FIELD(marks_setting, daily, PH_BOOL, .initial = "no",
             .help = "The date makes the map, and picks each wave's gates and enemies."),
    {0}};

#define PLACE_FIELDS(type, side, depth)                                                \
    PH_FIELD(type, x, PH_FLOAT, .min = -(side), .max = (side), .initial = "0",         \
             .help = "To the right of the field's middle."),                           \
        PH_FIELD(type, z, PH_FLOAT, .min = -(depth), .max = (depth), .initial = "-12", \
                 .help = "Towards the player from the field's middle.")

static const ph_field feature_fields[] = {
    PH_FIELD(marks_feature, kind, PH_CHOICE, .choices = grounds, .initial = "woods",
             .help = "Enemies go round water, rock, woods and villages, and are slow in a ford."),
    PLACE_FIELDS(marks_feature, 30, 30),
    PH_FIELD(marks_feature, width, PH_FLOAT, .min = 1, .max = 16, .initial = "4",
             .help = "Its width."),
    PH_FIELD(marks_feature, length, PH_FLOAT, .max = 80, .initial = "0",
             .help = "Its length, without its round ends."),
    PH_FIELD(marks_feature, angle, PH_FLOAT, .min = -90, .max = 90, .initial = "0",
             .help = "Degrees that it is turned clockwise."),
    {0}};

static const ph_field gate_fields[] = {PLACE_FIELDS(marks_gate, 16, 13),
                                       PH_FIELD(marks_gate, splits, PH_BOOL, .initial = "no",
                                                .help = "Half of each pack takes another way."),
                                       {0}};

static const ph_section sections[] = {
    {"marks", stock_fields, offsetof(marks_rules, marks), .help = "The player's marks."},
    {"shrine", shrine_fields, offsetof(marks_rules, shrine), .help = "What is defended."},
    {"scoring", scoring_fields, offsetof(marks_rules, scoring), .help = "What good aim earns."},
    {"blessings", blessing_fields, offsetof(marks_rules, blessings),
     .help = "Lasting powers, chosen between waves."},
    {"priests", priest_fields, offsetof(marks_rules, priests),
     .help = "The figures that the player must not strike."},
    {"enemy", enemy_fields, offsetof(marks_rules, enemies), sizeof(marks_enemy), .most = 64,
     .named = true, .help = "A kind of enemy."},
    {"wave", wave_fields, offsetof(marks_rules, waves), sizeof(marks_wave), .most = 1000,
     .help = "A wave. Surviving the last one wins. With no waves, marks strike nothing."},
    {"endless", endless_fields, offsetof(marks_rules, endless), sizeof(marks_wave), .most = 1,
     .help = "The first of ever harder waves that follow the win, until the shrine falls."},
    {"map", map_fields, offsetof(marks_rules, settings), sizeof(marks_setting), .most = 1,
     .help = "How the map looks."},
    {"feature", feature_fields, offsetof(marks_rules, features), sizeof(marks_feature),
     .most = MARKS_MOST_FEATURES,
     .help = "A piece of ground, or a shrine. A later one covers an earlier one."},
    {"gate", gate_fields, offsetof(marks_rules, gates), sizeof(marks_gate),
     .most = MARKS_MOST_GATES, .named = true,
     .help = "Where enemies come from. With none, they come from all along the field's edge."},
    {0}};

static void check_pack(const marks_wave *wave, ph_faults *faults)
{
    if (floorf(wave->pack.low) != wave->pack.low || floorf(wave->pack.high) != wave->pack.high)
        ph_fault(faults, &wave->pack, "pack takes whole numbers");
}

static void check_map(const marks_rules *rules, ph_faults *faults)
{
    int shrines = 0;
    for (int i = 0; i < rules->features.count; i++) {
        const marks_feature *feature = &rules->features.items[i];
        if (feature->kind == MARKS_SHRINE_SITE &&
            (++shrines > MARKS_MOST_SHRINES || fabsf(feature->x) > 16 || fabsf(feature->z) > 13))
            ph_fault(faults, feature,
                     "a map has 3 shrines at most, with x within 16 and z within 13");
    }
    marks_map map;
    int shut_in = marks_build_map(&map, rules, 0);
    if (shut_in >= 0)
        ph_fault(faults, &rules->gates.items[shut_in],
                 "there is no way from this gate to a shrine");
    if (map.gate_count == 0 && rules->features.count > 0)
        ph_fault(faults, &rules->features, "a map with features needs a [gate]");
}

static void check(const void *values, ph_faults *faults)
{
    const marks_rules *rules = values;
    if (rules->waves.count == 0 && rules->endless.count > 0)
        ph_fault(faults, &rules->endless.items[0].enemies,
                 "[endless] follows the last [wave], and there is none");
    else if (rules->waves.count == 0 && rules->enemies.count > 0)
        ph_fault(faults, &rules->enemies, "there is no [wave] for this enemy to come in");
    for (int i = 0; i < rules->waves.count; i++)
        check_pack(&rules->waves.items[i], faults);
    if (rules->endless.count > 0)
        check_pack(rules->endless.items, faults);
    check_map(rules, faults);
}

/* Keys that older rules files do not have, so that their normal form stays the same. */
static bool omits_default(const void *values, const ph_field *field)
{
    (void)values;
    static const char *const keys[] = {"pool", "trait", "followers", "becomes", "routs", "gates"};
    for (int i = 0; i < PH_COUNT(keys); i++)
        if (ph_same(field->key, keys[i]))
            return true;
    return false;
}

const ph_schema marks_schema = {"marks", sizeof(marks_rules), sections, check, omits_default};
