/* The keys of a rules file. */
#include "river/model/rules.h"

#include "river/model/check.h"

static const ph_field puzzle_fields[] = {
    PH_FIELD(river_puzzle_rules, priests, PH_INT, .max = RIVER_MAX_EACH, .initial = "3",
             .help = "How many priests wait on the near bank, if the file has no [kind]."),
    PH_FIELD(river_puzzle_rules, devils, PH_INT, .max = RIVER_MAX_EACH, .initial = "3",
             .help = "How many devils wait with them. They must never outnumber the priests."),
    PH_FIELD(river_puzzle_rules, seats, PH_INT, .min = RIVER_MIN_SEATS, .max = RIVER_MAX_SEATS,
             .initial = "2", .help = "How many the boat carries."),
    PH_FIELD(river_puzzle_rules, rowing_priests, PH_INT, .max = RIVER_MAX_EACH, .initial = "12",
             .help = "At most this many of the priests can row."),
    PH_FIELD(river_puzzle_rules, rowing_devils, PH_INT, .max = RIVER_MAX_EACH, .initial = "12",
             .help = "At most this many of the devils can row."),
    PH_FIELD(river_puzzle_rules, island, PH_BOOL, .initial = "no",
             .help = "Whether an island gives a third landing place."),
    PH_FIELD(river_puzzle_rules, direct, PH_BOOL, .initial = "yes",
             .help = "Whether the boat may pass the island and go straight from bank to bank."),
    PH_FIELD(river_puzzle_rules, weight_limit, PH_INT, .max = 9999, .initial = "0",
             .help = "The most weight that the boat bears; 0 for no limit."),
    PH_FIELD(river_puzzle_rules, daily, PH_BOOL, .initial = "no",
             .help = "Whether the date chooses the puzzle, its season and its place, instead of "
                     "the other keys."),
    {0}};

static const char *const motions[] = {"jump", "walk", NULL};
static const char *const daylights[] = {"day", "morning", "evening", "night", NULL};
static const char *const seasons[] = {"summer", "spring", "autumn", "winter", NULL};
const char *const river_scenery_names[] = {"valley", "farm",  "village", "castle",
                                           "gorge",  "woods", NULL};

static const ph_field play_fields[] = {
    PH_FIELD(river_play_rules, motion, PH_CHOICE, .choices = motions, .initial = "jump",
             .help = "How figures get into the boat and out of it."),
    PH_FIELD(river_play_rules, time_limit, PH_INT, .max = 3600, .initial = "0",
             .help = "Seconds to get everyone over; 0 for no limit."),
    PH_FIELD(river_play_rules, daylight, PH_CHOICE, .choices = daylights, .initial = "day",
             .help = "The time of day."),
    PH_FIELD(river_play_rules, next, PH_TEXT, .initial = "none",
             .help = "The built-in mode that a win leads on to, or none."),
    PH_FIELD(river_play_rules, season, PH_CHOICE, .choices = seasons, .initial = "summer",
             .help = "The time of year."),
    PH_FIELD(river_play_rules, place, PH_CHOICE, .choices = river_scenery_names,
             .initial = "valley", .help = "Where the river runs."),
    PH_FIELD(river_play_rules, allow_hint, PH_BOOL, .initial = "yes",
             .help = "Whether the player may ask for a hint."),
    PH_FIELD(river_play_rules, allow_solve, PH_BOOL, .initial = "yes",
             .help = "Whether the player may let the solver play."),
    PH_FIELD(river_play_rules, allow_way, PH_BOOL, .initial = "yes",
             .help = "Whether the state graph may show the best ways."),
    {0}};

static const ph_field kind_fields[] = {
    PH_FIELD(river_kind_rules, count, PH_INT, .min = 1, .max = RIVER_MAX_EACH, .initial = "1",
             .help = "How many of this kind wait on the near bank."),
    PH_FIELD(river_kind_rules, rowers, PH_INT, .max = RIVER_MAX_EACH, .initial = "12",
             .help = "At most this many of them can row."),
    PH_FIELD(river_kind_rules, weight, PH_INT, .max = 999, .initial = "1",
             .help = "What each of them weighs, if the boat has a weight_limit."),
    PH_FIELD(river_kind_rules, minutes, PH_INT, .max = 999, .initial = "0",
             .help = "How long each takes to cross. With minutes, the boat goes at the pace of "
                     "the slowest aboard, and the aim is the fewest minutes."),
    PH_FIELD(river_kind_rules, look, PH_CHOICE, .choices = river_look_names, .initial = "auto",
             .help = "How they are drawn; auto goes by the name of the kind."),
    {0}};

#define KINDS(owner, key, ...) \
    PH_FIELD(owner, key, PH_SHARES, .refers = "kind", .min = 1, .max = 1, __VA_ARGS__)

static const ph_field threat_fields[] = {
    KINDS(river_threat_rules, who, .help = "The kinds that attack."),
    KINDS(river_threat_rules, whom, .initial = "",
          .help = "The kinds that are attacked; if empty, all the others."),
    KINDS(river_threat_rules, unless, .initial = "",
          .help = "Nothing happens while any one of these kinds is there."),
    {0}};

static const ph_field pairs_fields[] = {
    KINDS(river_pairs_rules, guard, .help = "The kind that guards, such as knights."),
    KINDS(river_pairs_rules, ward, .help = "The kind that is guarded, such as squires."),
    {0}};

enum { MAX_HARMS = 8, MAX_OUTNUMBERS = 4, MAX_PAIRS = 2 };
_Static_assert(MAX_HARMS + MAX_OUTNUMBERS + MAX_PAIRS * RIVER_MAX_ROLES / 2 <= RIVER_MAX_RULES,
               "a puzzle has room for every rule");

static const ph_section sections[] = {
    {"puzzle", puzzle_fields, offsetof(river_rules, puzzle), .help = "Who must cross, and how."},
    {"play", play_fields, offsetof(river_rules, play), .help = "How the puzzle is played."},
    {"kind", kind_fields, offsetof(river_rules, kinds), sizeof(river_kind_rules),
     .most = RIVER_MAX_KINDS, .named = true,
     .help = "A kind of figure. Kinds take the place of the priests, the devils and their rule."},
    {"harm", threat_fields, offsetof(river_rules, harms), sizeof(river_threat_rules),
     .most = MAX_HARMS, .help = "The game is lost when one of `who` is with one of `whom`."},
    {"outnumber", threat_fields, offsetof(river_rules, outnumbers), sizeof(river_threat_rules),
     .most = MAX_OUTNUMBERS,
     .help = "The game is lost when some of `whom` are with a larger number of `who`."},
    {"pairs", pairs_fields, offsetof(river_rules, pairs), sizeof(river_pairs_rules),
     .most = MAX_PAIRS,
     .help = "Each ward has a guard, and must not be with another guard without its own."},
    {0}};

/* A saved puzzle is found by its normal form. So for priests and devils, that always has the same
 * keys: those up to `direct`, and those up to `next`. */
static bool omits_default(const void *values, const ph_field *field)
{
    enum { PUZZLE_KEYS = 7, PLAY_KEYS = 4 };
    bool fixed = false;
    for (int i = 0; i < PUZZLE_KEYS; i++)
        fixed |= field == &puzzle_fields[i] || (i < PLAY_KEYS && field == &play_fields[i]);
    return !fixed || ((const river_rules *)values)->kinds.count > 0;
}

const ph_schema river_schema = {"river", sizeof(river_rules), sections, river_check, omits_default};

river_rules river_default_rules(void)
{
    river_rules rules = {0};
    ph_fields_reset(puzzle_fields, &rules.puzzle);
    ph_fields_reset(play_fields, &rules.play);
    return rules;
}

ph_rules *river_built_in_rules(const char *mode)
{
    char path[PH_NAME_SIZE];
    const ph_asset *file =
        ph_asset_find(river_assets, ph_format(path, sizeof path, "modes/%s.ini", mode));
    return ph_rules_parse((const ph_schema *[]){&river_schema, NULL}, path, file->bytes, file->size,
                          NULL);
}
