/* The keys of a rules file, and the checks on them. */
#include "river/model/rules.h"

static const ph_field puzzle_fields[] = {
    PH_FIELD(river_puzzle_rules, priests, PH_INT, .max = RIVER_MAX_EACH, .initial = "3",
             .help = "How many priests wait on the near bank."),
    PH_FIELD(river_puzzle_rules, devils, PH_INT, .max = RIVER_MAX_EACH, .initial = "3",
             .help = "How many devils wait with them."),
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
    {0}};

static const char *const motions[] = {"jump", "walk", NULL};
static const char *const daylights[] = {"day", "morning", "evening", NULL};

static const ph_field play_fields[] = {
    PH_FIELD(river_play_rules, motion, PH_CHOICE, .choices = motions, .initial = "jump",
             .help = "How figures get into the boat and out of it."),
    PH_FIELD(river_play_rules, time_limit, PH_INT, .max = 3600, .initial = "0",
             .help = "Seconds to get everyone over; 0 for no limit."),
    PH_FIELD(river_play_rules, daylight, PH_CHOICE, .choices = daylights, .initial = "day",
             .help = "The time of day."),
    PH_FIELD(river_play_rules, next, PH_TEXT, .initial = "none",
             .help = "The built-in mode that a win leads on to, or none."),
    {0}};

static const ph_section sections[] = {
    {"puzzle", puzzle_fields, offsetof(river_rules, puzzle), .help = "Who must cross, and how."},
    {"play", play_fields, offsetof(river_rules, play), .help = "How the puzzle is played."},
    {0}};

/* A puzzle with no solution passes: the start screen calls it so, and it can be played to a loss.
 */
static void check(const void *values, ph_faults *faults)
{
    const river_rules *rules = values;
    const river_puzzle_rules *puzzle = &rules->puzzle;
    river_crowd everyone = river_puzzle_of(puzzle).everyone;
    if (river_people(everyone) == 0)
        ph_fault(faults, &puzzle->priests, "there is nobody to carry: no priests and no devils");
    else if (river_outnumbered(everyone))
        ph_fault(faults, &puzzle->devils, "unsolvable: %d devils outnumber %d priests at the start",
                 puzzle->devils, puzzle->priests);
    else if (!river_can_sail(everyone))
        ph_fault(faults, puzzle->priests ? &puzzle->rowing_priests : &puzzle->rowing_devils,
                 "unsolvable: nobody can row");
    if (!puzzle->direct && !puzzle->island)
        ph_fault(faults, &puzzle->direct, "direct = no needs island = yes");

    char path[PH_NAME_SIZE + 16];
    ph_format(path, sizeof path, "modes/%s.ini", rules->play.next);
    if (!ph_same(rules->play.next, "none") && !ph_asset_find(river_assets, path))
        ph_fault(faults, rules->play.next, "there is no built-in mode called \"%s\"",
                 rules->play.next);
}

const ph_schema river_schema = {"river", sizeof(river_rules), sections, check};

river_puzzle river_puzzle_of(const river_puzzle_rules *rules)
{
    return (river_puzzle){
        river_crowd_of(rules->priests, rules->devils, rules->rowing_priests, rules->rowing_devils),
        rules->seats, rules->island, rules->island && !rules->direct};
}

river_rules river_default_rules(void)
{
    river_rules rules = {0};
    ph_fields_reset(puzzle_fields, &rules.puzzle);
    ph_fields_reset(play_fields, &rules.play);
    return rules;
}
