/* The keys of a rules file, with their limits and their help. */
#include "ufo/model/rules.h"

#define CHOICES(...) \
    .choices = (const char *const[]) { __VA_ARGS__, NULL }

#define FLIGHTS "ballistic", "arc", "physics", "straight", "hover", "still"

static const ph_field play_fields[] = {
    PH_FIELD(ufo_play, countdown, PH_INT, .max = 10, .initial = "0",
             .help = "Seconds counted down before the first round."),
    PH_FIELD(ufo_play, between_rounds, PH_CHOICE, CHOICES("button", "banner"), .initial = "button",
             .help = "Whether the next round waits for a button or follows a short banner."),
    PH_FIELD(ufo_play, first_round, PH_INT, .min = 1, .max = 10000, .initial = "1",
             .help = "The round to begin at."),
    PH_FIELD(ufo_play, continues, PH_BOOL, .initial = "no",
             .help = "Whether the start screen offers to go on from the last round reached."),
    PH_FIELD(ufo_play, win_score, PH_INT, .max = 1000000, .initial = "0",
             .help = "The total that wins after the last round; with 0, getting there wins."),
    PH_FIELD(
        ufo_play, adapt_to, PH_INT, .max = 95, .initial = "0",
        .help =
            "Changes size and speed to keep this percentage of hits, with no stars; 0 for off."),
    PH_FIELD(ufo_play, daily, PH_BOOL, .initial = "no",
             .help = "Whether the date is the seed, so that everyone gets the same discs all day."),
    PH_FIELD(ufo_play, lives, PH_INT, .max = 99, .initial = "0",
             .help = "Discs that escape take these away, and the game is lost at 0; 0 for off."),
    PH_FIELD(ufo_play, drill, PH_CHOICE, CHOICES("none", "flick", "track", "precision"),
             .initial = "none",
             .help = "Gives medals for stars, and that drill's report. In track, pointing fires."),
    PH_FIELD(ufo_play, bronze, PH_INT, .max = 1000000, .initial = "0",
             .help = "The score for a drill's first star."),
    PH_FIELD(ufo_play, silver, PH_INT, .max = 1000000, .initial = "0",
             .help = "The score for a drill's second star."),
    PH_FIELD(ufo_play, gold, PH_INT, .max = 1000000, .initial = "0",
             .help = "The score for a drill's third star."),
    {0}};

static const ph_field field_fields[] = {
    PH_FIELD(ufo_field, view, PH_CHOICE, CHOICES("close", "wide", "far"), .initial = "close",
             .help = "The camera: at z = 0 close shows x up to 14, wide 18, and far looks up."),
    PH_FIELD(ufo_field, facing, PH_CHOICE, CHOICES("north", "south"), .initial = "north",
             .help = "North looks along -z, with x to the right; south looks along +z."),
    PH_FIELD(ufo_field, ground, PH_CHOICE,
             CHOICES("lake", "meadow", "bay", "farm", "canyon", "desert", "town"),
             .initial = "lake", .help = "What lies under the discs, at y = -4."),
    PH_FIELD(ufo_field, light, PH_CHOICE, CHOICES("day", "morning", "evening", "night"),
             .initial = "day", .help = "The time of day."),
    PH_FIELD(ufo_field, weather, PH_CHOICE, CHOICES("fair", "overcast", "rain", "storm", "snow"),
             .initial = "fair", .help = "The sky, and what falls from it."),
    PH_FIELD(ufo_field, season, PH_CHOICE, CHOICES("summer", "spring", "autumn", "winter"),
             .initial = "summer", .help = "The colours of grass and leaves."),
    PH_FIELD(ufo_field, landmark, PH_CHOICE,
             CHOICES("none", "boats", "lighthouse", "castle", "bridge", "pagoda", "barn",
                     "windmill", "haystacks", "turbines", "water-tower", "arch", "pillars",
                     "railway", "dishes", "pyramids", "clock-tower", "big-wheel", "factory",
                     "towers", "mast"),
             .initial = "none", .help = "What stands behind the field."),
    {0}};

static const ph_field scoring_fields[] = {
    PH_FIELD(ufo_scoring, size_bonus, PH_FLOAT, .max = 4, .initial = "0",
             .help = "How much small discs earn: with 1, half the size doubles the points."),
    PH_FIELD(ufo_scoring, speed_bonus, PH_FLOAT, .max = 4, .initial = "0",
             .help = "How much fast discs earn: with 1, twice the speed doubles the points."),
    PH_FIELD(ufo_scoring, streak_step, PH_INT, .max = 100, .initial = "0",
             .help = "Hits in a row that raise the multiplier by one; 0 for no streaks."),
    PH_FIELD(ufo_scoring, top_multiplier, PH_INT, .min = 1, .max = 10, .initial = "4",
             .help = "The highest multiplier that a streak reaches."),
    PH_FIELD(ufo_scoring, miss_cost, PH_INT, .max = 1000, .initial = "0",
             .help = "Points lost for a shot that hits nothing."),
    {0}};

static const ph_field physics_fields[] = {
    PH_FIELD(ufo_physics, drag, PH_FLOAT, .max = 0.5, .initial = "0.02",
             .help = "The air slows a disc by this times the square of its air speed."),
    PH_FIELD(ufo_physics, lift, PH_FLOAT, .max = 0.5, .initial = "0.02",
             .help = "The air pushes a disc up by this times the square of its level air speed."),
    PH_FIELD(ufo_physics, bounce, PH_FLOAT, .max = 1, .initial = "0.75",
             .help = "The fraction of its speed that a disc keeps off the ground or another disc."),
    PH_FIELD(ufo_physics, bounces, PH_INT, .max = 20, .initial = "2",
             .help = "How often a disc bounces off the ground before it is gone."),
    {0}};

static const ph_field disc_fields[] = {
    PH_FIELD(ufo_disc, color, PH_COLOR, .initial = "#f4f1e8", .help = "The body's colour."),
    PH_FIELD(ufo_disc, marking, PH_CHOICE,
             CHOICES("plain", "ring", "spokes", "spots", "checks", "cross", "half"),
             .initial = "plain", .help = "The pattern that tells it apart without colour."),
    PH_FIELD(ufo_disc, size, PH_FLOAT, .min = 0.2, .max = 6, .initial = "1.35",
             .help = "Its width."),
    PH_FIELD(ufo_disc, speed, PH_FLOAT, .min = 0.5, .max = 60, .initial = "6",
             .help = "Units a second at launch, times the length of the launcher's direction."),
    PH_FIELD(ufo_disc, points, PH_INT, .min = -1000, .max = 1000, .initial = "1",
             .help = "What a hit earns; below 0 makes it a decoy, shaped like a balloon."),
    PH_FIELD(ufo_disc, flight, PH_CHOICE, CHOICES(FLIGHTS), .initial = "ballistic",
             .help = "How it flies, unless the ruler says otherwise."),
    PH_FIELD(ufo_disc, stay, PH_FLOAT, .min = 0.5, .max = 300, .initial = "3",
             .help =
                 "Seconds that it waits: at its target in hover flight, at its start in still."),
    PH_FIELD(ufo_disc, sway, PH_FLOAT, .max = 12, .initial = "0",
             .help = "How far it weaves, in straight, hover and still flight."),
    PH_FIELD(ufo_disc, health, PH_INT, .min = 1, .max = 99, .initial = "1",
             .help =
                 "The hits that it takes, after any shield; for a mothership, its weak points."),
    PH_FIELD(ufo_disc, damage, PH_INT, .max = 99, .initial = "1",
             .help = "The lives that are lost if it escapes."),
    PH_FIELD(ufo_disc, behaviour, PH_CHOICE,
             CHOICES("none", "shielded", "splitter", "blinker", "bomb", "golden", "abductor",
                     "leader", "ghost", "gunner", "missile", "mothership"),
             .initial = "none", .help = "What it does; each has an outline of its own."),
    PH_FIELD(ufo_disc, makes, PH_SHARES, .refers = "disc", .max = 1000, .initial = "",
             .help = "The discs that it splits into, leads or fires; if empty, plain ones."),
    PH_FIELD(ufo_disc, count, PH_INT, .max = 8, .initial = "3",
             .help = "How many a splitter, bomb, leader, gunner or mothership makes at once."),
    PH_FIELD(ufo_disc, seconds, PH_FLOAT, .min = 0.8, .max = 10, .initial = "2",
             .help =
                 "The time between its jumps, fades or shots; how long a golden one slows time."),
    PH_FIELD(ufo_disc, reach, PH_FLOAT, .min = 1, .max = 12, .initial = "4",
             .help = "How far a blinker jumps, a bomb blasts, or a leader's formation spreads."),
    {0}};

static const ph_field launcher_fields[] = {
    PH_FIELD(ufo_launcher, from_x, PH_RANGE, .min = -60, .max = 60, .initial = "-12",
             .help = "Where discs start, across the field; 0 is the middle."),
    PH_FIELD(ufo_launcher, from_y, PH_RANGE, .min = -4, .max = 40, .initial = "0 to 4",
             .help = "How high they start; the ground is at -4."),
    PH_FIELD(ufo_launcher, from_z, PH_RANGE, .min = -32, .max = 32, .initial = "0",
             .help = "Their z; the player stands at about 22, or facing south at -22."),
    PH_FIELD(ufo_launcher, to_x, PH_RANGE, .min = -60, .max = 60, .initial = "12",
             .help = "Where they head for, across the field; an arc ends there."),
    PH_FIELD(ufo_launcher, to_y, PH_RANGE, .min = -4, .max = 40, .initial = "0 to 4",
             .help = "How high that target is."),
    PH_FIELD(ufo_launcher, to_z, PH_RANGE, .min = -32, .max = 32, .initial = "0",
             .help = "The z of that target."),
    PH_FIELD(ufo_launcher, direction, PH_VEC3, .min = -2, .max = 2, .initial = "0 0 0",
             .help = "A thrown disc's velocity is its speed times this; 0 0 0 aims at the target."),
    PH_FIELD(ufo_launcher, angle, PH_RANGE, .min = -80, .max = 80, .initial = "0",
             .help = "Degrees by which a thrown disc is pitched up from that direction."),
    PH_FIELD(ufo_launcher, mirror, PH_BOOL, .initial = "yes",
             .help = "Whether half the launches have left and right swapped."),
    {0}};

static const ph_field ruler_fields[] = {
    PH_FIELD(ufo_ruler, discs, PH_SHARES, .refers = "disc", .max = 1000,
             .help = "The discs that it draws from, each with its share."),
    PH_FIELD(ufo_ruler, launchers, PH_SHARES, .refers = "launcher", .max = 1000,
             .help = "The launchers that it draws from, each with its share."),
    PH_FIELD(ufo_ruler, volley, PH_RANGE, .min = 1, .max = UFO_MOST_FLYING, .initial = "1",
             .help = "Discs in one trial; a fraction is the chance of one more."),
    PH_FIELD(ufo_ruler, stagger, PH_FLOAT, .max = 5, .initial = "0",
             .help = "Seconds between the discs of a volley."),
    PH_FIELD(ufo_ruler, size, PH_RANGE, .min = 0.25, .max = 3, .initial = "1",
             .help = "Multiplies each disc's size."),
    PH_FIELD(ufo_ruler, speed, PH_RANGE, .min = 0.25, .max = 3, .initial = "1",
             .help = "Multiplies how fast each disc flies, along the same path."),
    PH_FIELD(ufo_ruler, flight, PH_CHOICE, CHOICES("own", FLIGHTS), .initial = "own",
             .help = "How its discs fly; own leaves that to each disc."),
    PH_FIELD(ufo_ruler, gravity, PH_FLOAT, .min = 0.1, .max = 40, .initial = "9.8",
             .help = "Pulls down ballistic and physics discs."),
    PH_FIELD(ufo_ruler, wind, PH_RANGE, .min = -30, .max = 30, .initial = "0",
             .help = "Units a second along x, drawn for each trial; physics discs feel it."),
    PH_FIELD(ufo_ruler, shots, PH_INT, .max = UFO_MOST_FLYING, .initial = "0",
             .help = "Shots allowed in a trial, and never fewer than its discs; 0 for no limit."),
    PH_FIELD(ufo_ruler, apart, PH_FLOAT, .max = 30, .initial = "0",
             .help = "Each disc starts this far from the one before, if the launchers allow it."),
    {0}};

static const ph_field round_fields[] = {
    PH_FIELD(ufo_round, ruler, PH_SHARES, .refers = "ruler", .max = 1000,
             .help = "Its ruler, or several with shares, of which each trial draws one."),
    PH_FIELD(ufo_round, trials, PH_INT, .min = 1, .max = 1000, .initial = "10",
             .help = "How many volleys it has."),
    PH_FIELD(ufo_round, interval, PH_FLOAT, .min = 0.05, .max = 30, .initial = "1",
             .help = "Seconds before each trial."),
    PH_FIELD(ufo_round, pace, PH_CHOICE, CHOICES("steady", "clear"), .initial = "steady",
             .help = "With clear, the interval begins only once the sky is empty."),
    PH_FIELD(ufo_round, seconds, PH_INT, .max = 3600, .initial = "0",
             .help = "Ends the round after this long; 0 for no limit."),
    PH_FIELD(ufo_round, pass_mark, PH_INT, .max = 1000000, .initial = "0",
             .help = "The total score needed by its end to go on; 0 for none."),
    PH_FIELD(ufo_round, quota, PH_INT, .max = 100, .initial = "0",
             .help =
                 "The percentage of its discs, not counting decoys, that must be hit to go on."),
    PH_FIELD(ufo_round, travel, PH_FLOAT, .max = 24, .initial = "0",
             .help = "How far forward the camera has moved for this round."),
    {0}};

#define SINGLE(member, text)                                                  \
    {                                                                         \
#member, member##_fields, offsetof(ufo_rules, member), .help = (text) \
    }
#define REPEATED(item, limit, has_name, text)                                   \
    {                                                                           \
#item, item##_fields, offsetof(ufo_rules, item##s), sizeof(ufo_##item), \
            .least = 1, .most = (limit), .named = (has_name), .help = (text)    \
    }

static const ph_section sections[] = {
    SINGLE(play, "How a game runs from start to end."),
    SINGLE(field, "Where it is played."),
    SINGLE(scoring, "What shots earn, beyond each disc's own points."),
    SINGLE(physics, "The air and the ground, for discs of the physics flight model."),
    REPEATED(disc, UFO_MOST_KINDS, true, "A kind of disc."),
    REPEATED(launcher, 1000, true, "A place that discs come from, and the way they go."),
    REPEATED(ruler, 10000, true, "Chooses the discs of a trial at random."),
    REPEATED(round, 10000, false, "One round; they are played in order."),
    {0}};

static void check_round(const ufo_rules *rules, const ufo_round *round, ph_faults *faults)
{
    for (int i = 0; i < round->ruler.count; i++) {
        const ufo_ruler *ruler = &rules->rulers.items[round->ruler.items[i].index];
        int most = round->trials * (int)ceilf(ruler->volley.high);
        if (most > UFO_MOST_IN_ROUND)
            ph_fault(faults, &round->trials,
                     "%d trials of ruler \"%s\" could make %d discs, and a round holds %d at most",
                     round->trials, ruler->name, most, UFO_MOST_IN_ROUND);
    }
}

static void check(const void *values, ph_faults *faults)
{
    const ufo_rules *rules = values;
    if (rules->play.first_round > rules->rounds.count)
        ph_fault(faults, &rules->play.first_round, "first_round is %d, but the last round is %d",
                 rules->play.first_round, rules->rounds.count);
    for (int i = 0; i < rules->rounds.count; i++)
        check_round(rules, &rules->rounds.items[i], faults);
}

/* Stored runs are found by the normal form of their rules. So only the keys that version 1 of the
 * game had are always printed; they come first in each table. */
static bool omits_default(const void *values, const ph_field *field)
{
    static const int always[] = {7, 4, 5, 4, 6, 9, 10, 7};
    (void)values;
    for (int section = 0; section < PH_COUNT(always); section++)
        for (int i = 0; i < always[section]; i++)
            if (field == &sections[section].fields[i])
                return false;
    return true;
}

const ph_schema ufo_schema = {"ufo", sizeof(ufo_rules), sections, check, omits_default};
