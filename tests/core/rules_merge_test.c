/* Saving rules over a file that was written by hand. */
#include "core/toy_rules.h"
#include "support/check.h"

#include <playhouse/random.h>

static const char by_hand[] = "\xEF\xBB\xBF# c01 my mode\n"
                              "[Mode]\n"
                              "game: toy ; c02\n"
                              "name = mine #2 # c03\n"
                              "\n"
                              "# c04 the fast one\n"
                              "[disc white]   # c05\n"
                              "  speed = 1.50   # c06\n"
                              "  # c07\n"
                              "  color=#F80;c08\n"
                              "; c09 about white\n"
                              "\n"
                              "[round 1]\n"
                              "discs = white: 38 %, 灰色 62 # c10\n"
                              "decoys = white ; c11\n"
                              "\n"
                              "【disc 灰色】\n"
                              "speed ＝ 6 ＃ c12\n"
                              "\n"
                              "# c13 the last round\n"
                              "[round]  # 2\n"
                              "decoys =\n"
                              "discs = 灰色\n"
                              "height = 1-3\n"
                              "# c14\n";

static const ph_section *section(const char *name) { return ph_schema_section(&toy_schema, name); }

/* Checks that the text reads back as the rules, and has each of the comments once. */
static void save(const ph_rules *rules, const char *old, ph_buffer *text)
{
    ph_buffer_clear(text);
    ph_rules_print_over(rules, old, strlen(old), text);
    ph_buffer errors = {0};
    ph_rules *read = toy_parse(text->chars, &errors);
    if (!read || !toy_equal(read, rules))
        fail_msg("%s\n%s", errors.chars ? errors.chars : "other rules", text->chars);
    ph_rules_free(read);
    for (int i = 1; i <= 14; i++) {
        char comment[8];
        assert_contains(text->chars, ph_format(comment, sizeof comment, "c%02d", i));
        assert_null(strstr(strstr(text->chars, comment) + 1, comment));
    }
}

TEST(only_what_has_changed_is_rewritten)
{
    ph_rules *rules = toy_parse(by_hand, NULL);
    toy_rules *toy = rules->values;
    ph_buffer text = {0};
    save(rules, by_hand, &text);
    assert_string_equal(text.chars, by_hand);

    toy->discs.items[0].speed = 3;
    toy->discs.items[0].flight = 1;
    toy->scoring.streaks = true;
    ph_rules_rename(rules, section("disc"), 1, "dark grey", NULL);
    ph_rules_swap(rules, section("round"), 0, 1);
    save(rules, by_hand, &text);
    assert_contains(text.chars, "  speed = 3   # c06\n  # c07\n  color=#F80;c08\n"
                                "flight = high_arc\n; c09 about white\n");
    assert_contains(text.chars, "# c13 the last round\n[round]  # 1\ndecoys =\n"
                                "discs = \"dark grey\" 1\nheight = 1-3\n");
    assert_contains(text.chars, "【disc \"dark grey\"】\nspeed ＝ 6 ＃ c12\n\n[round 2]\n");
    assert_contains(text.chars, "[scoring]\nwin_score = 30\nstreaks = yes\n");
    ph_rules_free(rules);
    ph_buffer_free(&text);
}

TEST(a_file_with_errors_gives_its_comments)
{
    ph_rules *rules = toy_parse(by_hand, NULL);
    ph_buffer broken = {0};
    ph_buffer text = {0};
    ph_buffer_print(&broken, "%s[nonsense\nsped = 3\n", by_hand);
    save(rules, broken.chars, &text);
    ph_rules_free(rules);
    ph_buffer_free(&broken);
    ph_buffer_free(&text);
}

static void edit(ph_rules *rules, ph_random *random)
{
    static const char *const values[] = {"3",   "0.25",  "#123456", "high_arc", "yes",  "1 2 3",
                                         "",    "white", "a # b",   "2 to 5",   "none", "灰色 2",
                                         "[x]", "'q'",   "\";\"",   "white 2"};
    const ph_section *list = &toy_schema.sections[ph_random_int(random, 0, 2)];
    int count = ph_rules_count(rules, list);
    int index = ph_random_int(random, 0, count - 1);
    const char *value = values[ph_random_int(random, 0, PH_COUNT(values) - 1)];
    int kind = ph_random_int(random, 0, 7);
    if (kind == 0)
        ph_rules_add(rules, list, index);
    else if (kind == 1)
        ph_rules_remove(rules, list, index);
    else if (kind == 2)
        ph_rules_swap(rules, list, index, ph_random_int(random, 0, count - 1));
    else if (kind == 3)
        ph_rules_rename(rules, list, index, value, NULL);
    for (const ph_field *field = list->fields; field->key && kind > 3; field++) {
        ph_names names = ph_rules_names(rules, field);
        ph_field_read(field, ph_rules_item(rules, list, index), value, &names, NULL);
    }
}

TEST(any_edits_read_back_and_lose_no_comment)
{
    ph_buffer file = {0};
    ph_buffer text = {0};
    int saves = 0;
    for (unsigned seed = 1; seed <= 150; seed++) {
        ph_random random = ph_random_seeded(seed);
        ph_buffer_clear(&file);
        for (const char *at = by_hand; *at; at++)
            ph_buffer_add(&file, *at == '\n' && seed % 2 ? "\r\n" : at,
                          *at == '\n' ? 1 + seed % 2 : 1);
        ph_rules *rules = toy_parse(file.chars, NULL);
        for (int step = 0; step < 24; step++) {
            edit(rules, &random);
            if (step % 3 != 2 || ph_rules_check(rules, NULL, 0) > 0)
                continue;
            save(rules, file.chars, &text);
            save(rules, text.chars, &file);
            assert_string_equal(file.chars, text.chars);
            for (const char *at = strchr(text.chars, '\n'); at; at = strchr(at + 1, '\n'))
                assert_int_equal(at[-1] == '\r', seed % 2);
            saves++;
        }
        ph_rules_free(rules);
    }
    assert_true(saves > 500);
    ph_buffer_free(&file);
    ph_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_has_changed_is_rewritten),
        cmocka_unit_test(a_file_with_errors_gives_its_comments),
        cmocka_unit_test(any_edits_read_back_and_lose_no_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
