/* Rules files as people save and type them, and the errors that they make. */
#include "core/toy_rules.h"
#include "support/check.h"

#include <stdlib.h>

typedef struct edit {
    const char *from, *to, *error;
} edit;

/* The toy file with every `from` replaced. */
static ph_buffer edited(edit change)
{
    ph_buffer text = {0};
    const char *rest = toy_text;
    assert_contains(toy_text, change.from);
    for (const char *at = NULL; (at = strstr(rest, change.from)); rest = at + strlen(change.from))
        ph_buffer_print(&text, "%.*s%s", (int)(at - rest), rest, change.to);
    ph_buffer_print(&text, "%s", rest);
    return text;
}

static void check_refused(const char *text, size_t size, const char *error)
{
    ph_buffer errors = {0};
    const ph_schema *const schemas[] = {&toy_schema, NULL};
    ph_rules *rules = ph_rules_parse(schemas, "toy.ini", text, size, &errors);
    assert_contains(errors.chars, error);
    assert_null(rules);
    ph_buffer_free(&errors);
}

TEST(values_land_in_the_games_structs)
{
    ph_rules *rules = toy_parse(toy_text, NULL);
    const toy_rules *toy = rules->values;
    assert_string_equal(rules->name, "first");
    assert_int_equal(toy->scoring.win_score, 40);
    assert_true(toy->scoring.streaks);
    assert_string_equal(toy->scoring.motto, "百发百中");
    assert_at(toy->scoring.wind, 1, 0, -2.5F);
    assert_int_equal(toy->discs.count, 2);
    assert_true(toy->discs.items[0].speed == 1.35F);
    assert_int_equal(toy->discs.items[0].color, PH_RGB(0xFF8800));
    assert_int_equal(toy->discs.items[0].flight, 1);
    assert_string_equal(toy->discs.items[1].name, "灰色");
    assert_int_equal(toy->rounds.items[0].discs.items[1].index, 1);
    assert_true(toy->rounds.items[0].discs.items[1].weight == 62);
    assert_true(toy->rounds.items[0].height.low == -2);

    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    assert_string_equal(text.chars, toy_text);
    ph_buffer_free(&text);
    ph_rules_free(rules);
}

TEST(what_is_left_out_takes_its_default_and_order_is_free)
{
    const char text[] = "[round]\ndiscs = a\n[disc a]\nspeed = 1\n[mode]\ngame = toy";
    const ph_schema *const schemas[] = {&toy_schema, NULL};
    ph_rules *rules = ph_rules_parse(schemas, "my.modes/v1.2 快.ini", text, strlen(text), NULL);
    const toy_rules *toy = rules->values;
    assert_string_equal(rules->name, "v1.2 快");
    assert_int_equal(toy->scoring.win_score, 30);
    assert_true(toy->rounds.items[0].height.high == 4);
    assert_int_equal(toy->rounds.items[0].discs.count, 1);
    assert_int_equal(toy->rounds.items[0].decoys.count, 0);
    ph_rules_free(rules);
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one)
{
    static const edit edits[] = {
        {"[mode]", "\xEF\xBB\xBF[mode]"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n\n\t  "},
        {"\n", "\u00A0\u3000\u200B\n\u3000"},
        {"\n", " # it's \"a\" [note]; x = 1\n"},
        {"\n", "\t;note\n; line\n＃ 注释\n"},
        {"\n", " ；注释\n"},
        {" = ", "="},
        {" = ", ": "},
        {" = ", "："},
        {" = ", "\u3000＝\u3000"},
        {"[", "【"},
        {"]", "】"},
        {"[", "［ "},
        {"[mode]\ngame = toy", "[MODE]\nGame = \"TOY\";why not"},
        {"win_score", "Win Score"},
        {"win_score", "\"win-score\""},
        {"= 40", "= ４０"},
        {"= 40", "= +40.0#note"},
        {"= 40", "= 4e1"},
        {"= 40", "= “40”"},
        {"yes", "TRUE"},
        {"yes", "是"},
        {"百发百中", "“百发百中”"},
        {"百发百中", "'百发百中'"},
        {"百发百中", "「百发百中」# 注释"},
        {"百发百中", "\"百发百中”"},
        {"1 0 -2.5", "(1, 0, −2.5)"},
        {"1 0 -2.5", "1，0，－２．５"},
        {"1 0 -2.5", "1,-0,-2.5"},
        {"1.35", "1。35"},
        {"1.35", "01.3500"},
        {"#ff8800", "#F80 #ffffff"},
        {"#ff8800", "＃ＦＦ８８００"},
        {"#ff8800", "'#ff8800ff'"},
        {"#ff8800", "ff8800"},
        {"high_arc", "High Arc"},
        {"[disc white]", "[Disc: \"white\"]"},
        {"[disc 灰色]", "【disc灰色】"},
        {"[round]", "[Round 1]"},
        {"white 38, 灰色 62", "WHITE 38 %，灰色62％"},
        {"white 38, 灰色 62", "“white”: 38、'灰色' = 62,"},
        {"white 38, 灰色 62", "\"white 38, 灰色 62\""},
        {"white 38, 灰色 62", "white 38,灰色 62;note"},
        {"white 38, 灰色 62", "white38, 灰色 62 #1 of 3"},
        {"decoys =", "decoys = none"},
        {"decoys =", "decoys = \"\""},
        {"-2 to 4", "−2 – 4"},
        {"-2 to 4", "-2-4"},
        {"-2 to 4", "-2..4"},
        {"-2 to 4", "-2～4"},
        {"-2 to 4", "[-2, 4]"},
        {"-2 to 4", "-2到4"},
    };
    ph_rules *clean = toy_parse(toy_text, NULL);
    for (int i = 0; i < PH_COUNT(edits); i++) {
        ph_buffer text = edited(edits[i]);
        ph_buffer errors = {0};
        ph_rules *rules = toy_parse(text.chars, &errors);
        if (!rules || !toy_equal(rules, clean))
            fail_msg("\"%s\" is misread: %s", edits[i].to, rules ? "" : errors.chars);
        ph_rules_free(rules);
        ph_buffer_free(&text);
    }
    ph_rules_free(clean);
}

TEST(an_error_names_its_file_line_and_cause)
{
    static const edit edits[] = {
        {"win_score", "win_scroe",
         "toy.ini:7: unknown key \"win_scroe\" in [scoring]; the nearest is \"win_score\"\n"},
        {"color = #ff8", "colour = #ff8", "the nearest is \"color\""},
        {"pass_mark", "pass", "the nearest is \"pass_mark\""},
        {"[disc white]", "[disk white]",
         ":12: unknown section \"disk white\" for the game toy; the nearest is [disc]"},
        {"streaks = yes", "Win Score = 1", ":8: the key \"win_score\" is repeated: line 7"},
        {"[disc 灰色]", "[disc WHITE]",
         ":17: the name \"WHITE\" is repeated: the [disc] on line 12"},
        {"[disc 灰色]", "[scoring]", ":17: [scoring] is repeated: line 6"},
        {"[disc 灰色]", "[mode]", ":17: [mode] is repeated: line 1"},
        {"[disc 灰色]", "[disc]", ":17: the name is missing"},
        {"[disc 灰色]", "[disc 灰色", ":17: the heading \"[disc 灰色\" must end in ]"},
        {"[disc 灰色]", "[disc 灰色] speed = 2", ":17: the heading"},
        {"[round]", "[round 2]", ":22: this [round] is number 1"},
        {"[round]", "[round easy]", ":22: [round] takes no name"},
        {"[round]", "[roundabout]", ":1: the game needs at least 1 [round]"},
        {"1.35", "1,35", ":13: speed: \"1,35\" has a decimal comma"},
        {"1.35", "１，３５", "decimal comma"},
        {"= 40", "= 1,000", "thousands separator"},
        {"-2 to 4", "1,5", "decimal comma"},
        {"1 0 -2.5", "1 2,5", "decimal comma"},
        {"white 38", "white 38,5", "decimal comma"},
        {"1.35", "40.5", ":13: speed: 40.5 is out of range: give a number from 0.1 to 40\n"},
        {"1.35", "NaN", ":13: speed: \"NaN\" is not a number from 0.1 to 40"},
        {"1.35", "1e999", "is not a number"},
        {"1.35", "4 m/s", "is not a number"},
        {"1.35", "0x10", "is not a number"},
        {"1.35", "# later", ":13: speed: the value is missing"},
        {"= 40", "= 40.5", "is not a whole number"},
        {"= 40", "= 4294967336", "is not a whole number from 0 to 5000"},
        {"speed = 6\n", "", ":17: the key \"speed\" is missing from [disc]"},
        {"speed = 6", "speed 6", ":18: \"speed 6\" is not \"key = value\""},
        {"百发百中", "百发百中百发百中",
         ":9: motto: \"百发百中百发百中\" is too long: the limit is 23"},
        {"百发百中", "\"百发", "never closed"},
        {"百发百中", "a\x1b[2J", "control character U+001B"},
        {"百发百中", "\xB0\xD9\xB7\xA2", ":9: the byte 0xB0 is not UTF-8"},
        {"high_arc", "low", "\"low\" is not ballistic or high_arc"},
        {"#ff8800", "#ff880", "is not a colour"},
        {"-2 to 4", "4 to -2", "runs backwards"},
        {"-2 to 4", "-2;4", "would be lost"},
        {"white 38,", "white 38;", ":23: discs: a semicolon begins a comment"},
        {"white 38,", "white 38；", "would be lost"},
        {"white 38", "whiet 38", "no [disc] named \"whiet\"; the nearest is \"white\""},
        {"white 38", "灰色 38", "\"灰色\" is repeated"},
        {"white 38", "white", "to some names only"},
        {"white 38, 灰色 62", "white2", "no [disc] named \"white2\""},
        {"white 38", "white -1", "out of range"},
        {"white 38, 灰色 62", "white 0", "every share is 0"},
        {"white 38, 灰色 62", "", "name at least one [disc]"},
        {"pass_mark = 10", "pass_mark = 41", "toy.ini:26: pass_mark is above win_score\n"},
        {"game = toy", "game = chess", ":2: game: \"chess\" is not toy"},
        {"game = toy", "", ":1: the key \"game\" is missing from [mode]"},
        {"[mode]", "", ":1: there is no [mode] section"},
        {"[mode]", "My rules\n[mode]", ":1: \"My rules\" stands before any [section]"},
    };
    for (int i = 0; i < PH_COUNT(edits); i++) {
        ph_buffer text = edited(edits[i]);
        check_refused(text.chars, (size_t)text.length, edits[i].error);
        ph_buffer_free(&text);
    }
}

TEST(files_that_are_not_text_are_named_for_what_they_are)
{
    check_refused("\xFF\xFE[\0m\0", 6, "toy.ini:1: the file is UTF-16");
    check_refused("\0[\0m\0o", 6, "UTF-16");
    check_refused("[mode]\r\n\r\0", 10, "toy.ini:3: a NUL byte");
    check_refused("[mode]\n\xE7\x99\xBE", 9, "toy.ini:2: the byte 0xE7");
    check_refused("", 0, "no [mode] section");
    ph_buffer errors = {0};
    assert_null(ph_rules_load((const ph_schema *[]){&toy_schema, NULL}, "no/such.ini", &errors));
    assert_contains(errors.chars, "no/such.ini: No such file");
    ph_buffer_free(&errors);
}

TEST(a_newer_file_gets_that_one_error)
{
    ph_buffer errors = {0};
    assert_null(toy_parse("[mode]\ngame = chess\nboard = 8\nversion = 2\n[king]", &errors));
    assert_string_equal(errors.chars, "toy.ini:4: the file is of version 2, from a newer release; "
                                      "this one reads version 1\n");
    ph_buffer_free(&errors);
}

TEST(errors_come_together_in_order_up_to_a_limit)
{
    ph_buffer text = edited((edit){"= 40\n", "= x\n[oops]\n"});
    ph_buffer errors = {0};
    assert_null(toy_parse(text.chars, &errors));
    assert_ptr_equal(strstr(errors.chars, "toy.ini:7: win_score"), errors.chars);
    assert_contains(errors.chars, "\ntoy.ini:8: unknown section");

    for (int i = 0; i < 1000; i++)
        ph_buffer_print(&text, "what\n");
    ph_buffer_clear(&errors);
    assert_null(toy_parse(text.chars, &errors));
    int lines = 0;
    for (const char *at = errors.chars; *at; at++)
        lines += *at == '\n';
    assert_int_equal(lines, PH_RULES_MAX_FAULTS + 1);
    assert_contains(errors.chars, "there are more faults");
    ph_buffer_free(&errors);
    ph_buffer_free(&text);
}

TEST(limits_are_exact)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, "%s", toy_text);
    for (int i = 1; i < PH_RULES_MAX_ITEMS; i++)
        ph_buffer_print(&text, "[round]\ndiscs=white\n");
    ph_rules *rules = toy_parse(text.chars, NULL);
    assert_int_equal(((toy_rules *)rules->values)->rounds.count, PH_RULES_MAX_ITEMS);
    ph_rules_free(rules);
    ph_buffer_print(&text, "[round]\n");
    check_refused(text.chars, (size_t)text.length, "more than the limit of 10000 of [round]");
    ph_buffer_free(&text);

    char *huge = ph_alloc(PH_RULES_MAX_BYTES + 1, 1);
    check_refused(huge, PH_RULES_MAX_BYTES + 1, "larger than the limit");
    free(huge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_land_in_the_games_structs),
        cmocka_unit_test(what_is_left_out_takes_its_default_and_order_is_free),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(an_error_names_its_file_line_and_cause),
        cmocka_unit_test(files_that_are_not_text_are_named_for_what_they_are),
        cmocka_unit_test(a_newer_file_gets_that_one_error),
        cmocka_unit_test(errors_come_together_in_order_up_to_a_limit),
        cmocka_unit_test(limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
