/* Numbers, rotations and transforms. */
#include "support/check.h"

#include <playhouse/random.h>

TEST(trigonometry_agrees_with_the_c_library)
{
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        float x = ph_random_float(&random, -100, 100);
        float y = ph_random_float(&random, -100, 100);
        assert_near(ph_sin(x), sin((double)x), 1e-7);
        assert_near(ph_cos(x), cos((double)x), 1e-7);
        assert_near(ph_atan2(y, x), atan2((double)y, (double)x), 3e-7);
        assert_near(ph_exp(x / 4) / exp((double)x / 4), 1, 2e-7);
    }
}

TEST(rotations_turn_anticlockwise)
{
    assert_at(ph_rotate(ph_quat_euler(ph_v3(0, 90, 0)), ph_v3(0, 0, 1)), 1, 0, 0);
    assert_at(ph_rotate(ph_quat_euler(ph_v3(0, 0, 90)), ph_v3(1, 0, 0)), 0, 1, 0);
    ph_quat quarter = ph_quat_mix(PH_NO_ROTATION, ph_quat_euler(ph_v3(0, 120, 0)), 0.25F);
    assert_at(ph_rotate(quarter, ph_v3(0, 0, 1)), 0.5F, 0, sqrtf(0.75F));
}

TEST(facing_points_the_front_along_the_direction)
{
    ph_random random = ph_random_seeded(2);
    for (int i = 0; i < 1000; i++) {
        ph_vec3 to = ph_random_direction(&random);
        assert_at(ph_rotate(ph_quat_facing(to), ph_v3(0, 0, 1)), to.x, to.y, to.z);
    }
}

TEST(a_transform_and_its_inverse_cancel)
{
    ph_random random = ph_random_seeded(3);
    for (int i = 0; i < 1000; i++) {
        ph_vec3 p = ph_random_point(&random, ph_v3(-5, -5, -5), ph_v3(5, 5, 5));
        ph_vec3 scale = ph_random_point(&random, ph_v3(0.5F, 0.5F, 0.5F), ph_v3(2, 2, 2));
        ph_quat turn = ph_quat_euler(ph_times(ph_random_direction(&random), 180));
        ph_transform there = ph_transform_make(ph_v3(1, 2, 3), turn, scale);
        ph_vec3 moved = ph_add(ph_rotate(turn, ph_mul(p, scale)), ph_v3(1, 2, 3));
        assert_at(ph_transform_point(&there, p), moved.x, moved.y, moved.z);
        ph_transform back;
        assert_true(ph_transform_invert(&there, &back));
        assert_at(ph_transform_point(&back, moved), p.x, p.y, p.z);
    }
    ph_transform flat = ph_transform_make(ph_v3(0, 0, 0), PH_NO_ROTATION, ph_v3(1, 0, 1));
    assert_false(ph_transform_invert(&flat, &flat));
}

TEST(random_integers_cover_their_range_evenly)
{
    ph_random random = ph_random_seeded(4);
    int seen[7] = {0};
    for (int i = 0; i < 70000; i++)
        seen[ph_random_int(&random, -3, 3) + 3]++;
    for (int i = 0; i < PH_COUNT(seen); i++)
        assert_in_range(seen[i], 9600, 10400);
}

TEST(formatting_never_cuts_a_character)
{
    char text[8];
    assert_string_equal(ph_format(text, sizeof text, "%s", "牧师魔鬼"), "牧师");
    assert_string_equal(ph_format(text, sizeof text, "a%s", "牧师魔鬼"), "a牧师");
}

TEST(malformed_utf8_is_told_apart)
{
    const char *bad[] = {"\x80", "\xC0\xAF", "\xE0\x80\x80", "\xED\xA0\x80", "\xE7\x89", "\xF5"};
    for (int i = 0; i < PH_COUNT(bad); i++)
        assert_int_equal(ph_next_character(&bad[i]), -1);
    assert_int_equal(ph_next_character(&(const char *){"😀"}), 0x1F600);
}

TEST(json_strings_are_escaped)
{
    ph_buffer text = {0};
    ph_buffer_quote(&text, "a\"\\\n船\xFF");
    assert_string_equal(text.chars, "\"a\\\"\\\\\\u000a船\\ufffd\"");
    ph_buffer_free(&text);
}

TEST(only_all_is_100_percent_and_only_none_is_0)
{
    static const int cases[][3] = {{0, 0, 0},   {0, 7, 0},   {1, 999, 1},
                                   {1, 8, 13},  {2, 3, 67},  {998, 999, 99},
                                   {9, 9, 100}, {3, 2, 150}, {INT32_MAX - 1, INT32_MAX, 99}};
    for (int i = 0; i < PH_COUNT(cases); i++)
        assert_int_equal(ph_percent(cases[i][0], cases[i][1]), cases[i][2]);
}

TEST(a_path_gives_its_name_and_its_ending_in_any_case)
{
    assert_string_equal(ph_file_name("C:\\art/maps\\oak.png"), "oak.png");
    assert_true(ph_has_ending("My Mode.INI", ".ini"));
    assert_true(ph_has_ending(".ini", ".ini"));
    assert_false(ph_has_ending("ini", ".ini"));
    assert_false(ph_has_ending("mode.ini.txt", ".ini"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(rotations_turn_anticlockwise),
        cmocka_unit_test(a_path_gives_its_name_and_its_ending_in_any_case),
        cmocka_unit_test(facing_points_the_front_along_the_direction),
        cmocka_unit_test(a_transform_and_its_inverse_cancel),
        cmocka_unit_test(random_integers_cover_their_range_evenly),
        cmocka_unit_test(formatting_never_cuts_a_character),
        cmocka_unit_test(malformed_utf8_is_told_apart),
        cmocka_unit_test(json_strings_are_escaped),
        cmocka_unit_test(only_all_is_100_percent_and_only_none_is_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
