/* The keys of a rules file, with their limits, defaults and help. */
#include "marks/model/rules.h"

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

static const ph_field blessing_fields[] = {
    PH_FIELD(marks_blessing_rules, every, PH_INT, .max = 1000, .initial = "0",
             .help = "A blessing is offered after this many waves, again and again; 0 for never."),
    PH_FIELD(
        marks_blessing_rules, seconds, PH_FLOAT, .min = 2, .max = 60, .initial = "15",
        .help =
            "The time to choose, after which the first on offer is given. Not used with `wait`."),
    PH_FIELD(marks_blessing_rules, wait, PH_BOOL, .initial = "no",
             .help = "The game waits for as long as the player takes to choose."),
    {0}};

static const ph_field priest_fields[] = {
    PH_FIELD(marks_priest_rules, speed, PH_FLOAT, .min = 0.1, .max = 5, .initial = "0.7",
             .help = "Units a second at which priests wander."),
    PH_FIELD(marks_priest_rules, penalty, PH_INT, .max = 10000, .initial = "100",
             .help = "Points lost for striking a priest."),
    PH_FIELD(marks_priest_rules, damage, PH_INT, .max = 9999, .initial = "2",
             .help = "The shrine's health lost for striking a priest."),
    {0}};

static const char *const looks[] = {"imp", "bat", "brute", "lord", NULL};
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
                 .help = "How many priests wander the field.")

static const ph_field wave_fields[] = {WAVE_FIELDS, {0}};
static const ph_field endless_fields[] = {
    WAVE_FIELDS,
    PH_FIELD(marks_wave, growth, PH_FLOAT, .min = 0.02, .max = 1, .initial = "0.1",
             .help = "The fraction by which packs, their size and their pace grow with each wave."),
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
    {0}};

static void check_pack(const marks_wave *wave, ph_faults *faults)
{
    if (floorf(wave->pack.low) != wave->pack.low || floorf(wave->pack.high) != wave->pack.high)
        ph_fault(faults, &wave->pack, "pack takes whole numbers");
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
}

const ph_schema marks_schema = {"marks", sizeof(marks_rules), sections, check};
