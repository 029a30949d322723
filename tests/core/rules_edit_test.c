/* Editing rules in memory, and seeded properties of reading and printing. */
#include "core/toy_rules.h"
#include "support/check.h"

#include <playhouse/random.h>

#define DISCS (&toy_schema.sections[1])
#define ROUNDS (&toy_schema.sections[2])

static void check_round_trip(const ph_rules *rules, bool commented)
{
    ph_buffer text = {0};
    ph_buffer errors = {0};
    ph_rules_print(rules, commented, &text);
    ph_rules *read = toy_parse(text.chars, &errors);
    if (!read || !toy_equal(rules, read))
        fail_msg("%s\ndoes not read back: %s", text.chars, read ? "" : errors.chars);
    ph_rules_free(read);
    ph_buffer_free(&text);
}

static void check_prints(const ph_rules *rules, const char *part)
{
    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    assert_contains(text.chars, part);
    ph_buffer_free(&text);
}

TEST(shares_follow_their_items)
{
    ph_rules *original = toy_parse(toy_text, NULL);
    ph_rules *rules = ph_rules_copy(original);
    assert_int_equal(ph_rules_add(rules, DISCS, 0), 1);
    assert_int_equal(ph_rules_add(rules, DISCS, 1), 2);
    check_prints(rules, "[disc \"white 3\"]\nspeed = 1.35");
    ph_rules_swap(rules, DISCS, 0, 3);
    check_prints(rules, "discs = white 38, 灰色 62");
    assert_true(ph_rules_rename(rules, DISCS, 0, "grey", NULL));
    assert_true(ph_rules_remove(rules, DISCS, 3));
    check_prints(rules, "discs = grey 62\n");
    assert_false(ph_rules_remove(rules, ROUNDS, 0));
    check_prints(original, toy_text);

    ph_error error;
    assert_false(ph_rules_rename(rules, DISCS, 1, "GREY", &error));
    assert_contains(error.message, "another [disc] is named");
    assert_false(ph_rules_rename(rules, DISCS, 1, "\u3000", &error));
    assert_false(ph_rules_rename(rules, DISCS, 1, "two\nlines", &error));
    while (ph_rules_add(rules, DISCS, 0) >= 0)
        assert_int_equal(ph_rules_check(rules, NULL, 0), 0);
    assert_int_equal(ph_rules_count(rules, DISCS), 50);
    ph_rules_free(rules);
    ph_rules_free(original);
}

TEST(errors_in_memory_say_where_they_lie)
{
    ph_rules *rules = toy_parse(toy_text, NULL);
    toy_rules *toy = rules->values;
    ph_rules_fault errors[2];
    toy->rounds.items[0].pass_mark = 41;
    assert_int_equal(ph_rules_check(rules, errors, 2), 1);
    assert_ptr_equal(errors[0].section, ROUNDS);
    assert_string_equal(errors[0].field->key, "pass_mark");

    toy->discs.items[1].speed = NAN;
    toy->discs.items[1].flight = 2;
    toy->rounds.items[0].discs.count = 0;
    assert_int_equal(ph_rules_check(rules, errors, 2), 3);
    assert_int_equal(errors[0].index, 1);
    assert_contains(errors[0].cause, "nan is out of range");
    assert_string_equal(errors[1].field->key, "flight");
    ph_rules_free(rules);
}

static const char *any_piece(ph_random *random)
{
    static const char *const pieces[] = {
        "a",  "B",  "none", "e",  "1",  "2",  " 1", " ",  "\t", "\"", "'",  "#",      ";",     "=",
        ":",  ",",  "[",    "]",  "%",  ".",  "-",  "_",  "\\", "“",  "”",  "‘",      "「",    "，",
        "：", "；", "＃",   "【", "】", "。", "、", "白", "１", "𠮷", "%s", "\u3000", "\uFEFF"};
    return pieces[ph_random_int(random, 0, PH_COUNT(pieces) - 1)];
}

static const char *any_name(ph_random *random, char name[24])
{
    memset(name, 0, 24);
    for (int count = ph_random_int(random, 1, 5); count > 0; count--)
        ph_format(name + strlen(name), 24 - strlen(name), "%s", any_piece(random));
    return name;
}

static void edit_at_random(ph_rules *rules, ph_random *random)
{
    toy_rules *toy = rules->values;
    char name[24];
    int disc = ph_random_int(random, 0, toy->discs.count - 1);
    toy_round *round = &toy->rounds.items[0];
    switch (ph_random_int(random, 0, 7)) {
    case 0:
        ph_rules_add(rules, DISCS, disc);
        break;
    case 1:
        ph_rules_remove(rules, DISCS, disc);
        break;
    case 2:
        any_name(random, toy->scoring.motto);
        any_name(random, rules->name);
        break;
    case 3:
        round->discs = (ph_shares){1, {{disc, (float)ph_random_int(random, 1, 3)}}};
        round->height.low = ph_random_float(random, -10, 4);
        toy->discs.items[disc].color = ph_random_bits(random);
        break;
    case 4:
        round->decoys = (ph_shares){0};
        for (int i = 0; i <= disc && i < PH_MAX_SHARES; i++)
            round->decoys.items[round->decoys.count++] = (struct ph_share){i, 1 + (float)i / 2};
        break;
    default:
        ph_rules_rename(rules, DISCS, disc, any_name(random, name), NULL);
    }
}

TEST(whatever_passes_the_check_reads_back_equal)
{
    ph_random random = ph_random_seeded(7);
    ph_rules *rules = toy_parse(toy_text, NULL);
    int valid = 0;
    for (int i = 0; i < 3000; i++) {
        edit_at_random(rules, &random);
        if (ph_rules_check(rules, NULL, 0) == 0)
            check_round_trip(rules, valid++ % 8 == 0);
    }
    assert_true(valid > 1500);
    ph_rules_free(rules);
}

TEST(a_mutated_file_is_refused_with_a_line_or_is_valid)
{
    ph_random random = ph_random_seeded(8);
    ph_buffer text = {0};
    int accepted = 0;
    for (int i = 0; i < 4000; i++) {
        int size = (int)strlen(toy_text);
        int at = ph_random_int(&random, 0, size - 3);
        int cut = ph_random_int(&random, 0, 3);
        ph_buffer_clear(&text);
        ph_buffer_print(&text, "%.*s%s%s", at, toy_text, any_piece(&random), toy_text + at + cut);
        ph_buffer errors = {0};
        ph_rules *rules = toy_parse(text.chars, &errors);
        if (rules) {
            accepted++;
            assert_null(errors.chars);
            assert_int_equal(ph_rules_check(rules, NULL, 0), 0);
            check_round_trip(rules, false);
        } else {
            assert_memory_equal(errors.chars, "toy.ini:", 8);
            assert_in_range(errors.chars[8], '1', '9');
        }
        ph_rules_free(rules);
        ph_buffer_free(&errors);
    }
    assert_in_range(accepted, 100, 2000);
    ph_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_follow_their_items),
        cmocka_unit_test(errors_in_memory_say_where_they_lie),
        cmocka_unit_test(whatever_passes_the_check_reads_back_equal),
        cmocka_unit_test(a_mutated_file_is_refused_with_a_line_or_is_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
