/* The field tables and a sample file of the toy rules. */
#include "core/toy_rules.h"

static const char *const flights[] = {"ballistic", "high_arc", NULL};

static const ph_field scoring_fields[] = {
    PH_FIELD(toy_scoring, win_score, PH_INT, .min = 0, .max = 5000, .initial = "30",
             .help = "Points to win."),
    PH_FIELD(toy_scoring, streaks, PH_BOOL, .initial = "no"),
    PH_FIELD(toy_scoring, motto, PH_TEXT, .initial = ""),
    PH_FIELD(toy_scoring, wind, PH_VEC3, .min = -9, .max = 9, .initial = "0 0 0"),
    {0}};

static const ph_field disc_fields[] = {
    PH_FIELD(toy_disc, speed, PH_FLOAT, .min = 0.1, .max = 40),
    PH_FIELD(toy_disc, color, PH_COLOR, .initial = "#ffffff"),
    PH_FIELD(toy_disc, flight, PH_CHOICE, .choices = flights, .initial = "ballistic"),
    {0}};

static const ph_field round_fields[] = {
    PH_FIELD(toy_round, discs, PH_SHARES, .refers = "disc"),
    PH_FIELD(toy_round, decoys, PH_SHARES, .refers = "disc", .initial = ""),
    PH_FIELD(toy_round, height, PH_RANGE, .min = -10, .max = 10, .initial = "0 to 4"),
    PH_FIELD(toy_round, pass_mark, PH_INT, .min = 0, .max = 5000, .initial = "0"),
    {0}};

static const ph_section sections[] = {
    {"scoring", scoring_fields, offsetof(toy_rules, scoring), .help = "How to win."},
    {"disc", disc_fields, offsetof(toy_rules, discs), sizeof(toy_disc), 1, 50, true},
    {"round", round_fields, offsetof(toy_rules, rounds), sizeof(toy_round), 1},
    {0}};

static void check(const void *values, ph_faults *errors)
{
    const toy_rules *rules = values;
    for (int i = 0; i < rules->rounds.count; i++)
        if (rules->rounds.items[i].pass_mark > rules->scoring.win_score)
            ph_fault(errors, &rules->rounds.items[i].pass_mark, "pass_mark is above win_score");
}

const ph_schema toy_schema = {"toy", sizeof(toy_rules), sections, check};

const char toy_text[] = "[mode]\n"
                        "game = toy\n"
                        "name = first\n"
                        "version = 1\n"
                        "\n"
                        "[scoring]\n"
                        "win_score = 40\n"
                        "streaks = yes\n"
                        "motto = 百发百中\n"
                        "wind = 1 0 -2.5\n"
                        "\n"
                        "[disc white]\n"
                        "speed = 1.35\n"
                        "color = #ff8800\n"
                        "flight = high_arc\n"
                        "\n"
                        "[disc 灰色]\n"
                        "speed = 6\n"
                        "color = #ffffff\n"
                        "flight = ballistic\n"
                        "\n"
                        "[round]\n"
                        "discs = white 38, 灰色 62\n"
                        "decoys =\n"
                        "height = -2 to 4\n"
                        "pass_mark = 10\n";

ph_rules *toy_parse(const char *text, ph_buffer *errors)
{
    const ph_schema *const schemas[] = {&toy_schema, NULL};
    return ph_rules_parse(schemas, "toy.ini", text, strlen(text), errors);
}

bool toy_equal(const ph_rules *a, const ph_rules *b)
{
    for (const ph_section *section = sections; section->name; section++) {
        int count = ph_rules_count(a, section);
        size_t size = section->item_size ? section->item_size : sizeof(toy_scoring);
        if (count != ph_rules_count(b, section) ||
            memcmp(ph_rules_item(a, section, 0), ph_rules_item(b, section, 0),
                   size * (size_t)count) != 0)
            return false;
    }
    return ph_same(a->name, b->name);
}
