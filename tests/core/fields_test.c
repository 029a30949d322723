/* Reading, printing and checking single values. */
#include "core/toy_rules.h"
#include "support/check.h"

#include <playhouse/random.h>

#include <float.h>

TEST(numbers_print_in_their_shortest_form)
{
    static const struct {
        float number;
        const char *text;
    } cases[] = {{0.1F, "0.1"},       {-1.35F, "-1.35"},        {1500, "1500"},
                 {-0.0F, "0"},        {0.0025F, "0.0025"},      {3e9F, "3000000000"},
                 {1.5e-9F, "1.5e-9"}, {1 / 3.0F, "0.33333334"}, {FLT_MAX, "3.4028235e38"}};
    ph_buffer text = {0};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_buffer_clear(&text);
        ph_number_print(cases[i].number, &text);
        assert_string_equal(text.chars, cases[i].text);
    }
    ph_buffer_free(&text);
}

TEST(any_float_reads_back_with_the_same_bits)
{
    ph_random random = ph_random_seeded(1);
    ph_buffer text = {0};
    for (int i = 0; i < 5000; i++) {
        uint32_t bits = ph_random_bits(&random);
        float number = 0;
        memcpy(&number, &bits, sizeof number);
        ph_buffer_clear(&text);
        ph_number_print(number, &text);
        float read = 0;
        assert_int_equal(ph_number_read(text.chars, &read, NULL), !!isfinite(number));
        if (isfinite(number))
            assert_memory_equal(&read, &number, sizeof read);
    }
    ph_buffer_free(&text);
}

TEST(numbers_are_rounded_once)
{
    /* Just past halfway between two floats, which rounding through a double would forget. */
    float number = 0;
    assert_true(ph_number_read("1.00000005960464477539062500000001", &number, NULL));
    assert_true(number == 1 + FLT_EPSILON);
    assert_false(ph_number_read("1e-60", &number, NULL));
    assert_false(ph_number_read("1e-600", &number, NULL));
    assert_true(number == 1 + FLT_EPSILON);
}

TEST(a_damaged_flat_file_keeps_what_is_valid)
{
    const ph_field *fields = toy_schema.sections[0].fields;
    toy_scoring scoring = {0};
    ph_fields_reset(fields, &scoring);
    const char text[] = "win_score = -1\nstreaks = on\n???\nmotto = Level #1 ; note";
    ph_buffer out = {0};
    assert_false(ph_fields_read(fields, &scoring, "s.ini", text, strlen(text), &out));
    assert_contains(out.chars, "s.ini:1: win_score: -1 is out of range");
    assert_contains(out.chars, "s.ini:3: ");
    ph_buffer_clear(&out);
    ph_fields_print(fields, &scoring, false, &out);
    assert_string_equal(out.chars,
                        "win_score = 30\nstreaks = yes\nmotto = \"Level #1\"\nwind = 0 0 0\n");
    ph_buffer_free(&out);
}

TEST(shares_are_chosen_by_weight_and_never_at_zero)
{
    ph_shares shares = {4, {{7, 0}, {3, 38}, {5, 62}, {9, 0}}};
    int threes = 0;
    for (int i = 0; i < 1000; i++)
        threes += ph_shares_choose(&shares, ((float)i + 0.5F) / 1000) == 3;
    assert_int_equal(threes, 380);
    assert_int_equal(ph_shares_choose(&shares, 0), 3);
    assert_int_equal(ph_shares_choose(&shares, 1), 5);
    assert_int_equal(ph_shares_choose(&(ph_shares){0}, 0.5F), -1);
}

TEST(required_text_is_not_lost_as_a_comment)
{
    typedef struct row {
        char tiles[8];
    } row;
    static const ph_field tiles = PH_FIELD(row, tiles, PH_TEXT);
    row read = {""};
    ph_error error;
    assert_false(ph_field_read(&tiles, &read, "####", NULL, &error));
    assert_contains(error.message, "put it in straight double quotes");
    assert_true(ph_field_read(&tiles, &read, "\"####\" #top", NULL, NULL));
    assert_string_equal(read.tiles, "####");
    assert_true(ph_field_read(&tiles, &read, "# left empty", NULL, NULL));
    assert_string_equal(read.tiles, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_print_in_their_shortest_form),
        cmocka_unit_test(any_float_reads_back_with_the_same_bits),
        cmocka_unit_test(numbers_are_rounded_once),
        cmocka_unit_test(required_text_is_not_lost_as_a_comment),
        cmocka_unit_test(a_damaged_flat_file_keeps_what_is_valid),
        cmocka_unit_test(shares_are_chosen_by_weight_and_never_at_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
