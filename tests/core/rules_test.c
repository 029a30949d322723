#include "core/toy_rules.h"
#include "support/check.h"

TEST(normal_form_prints_as_it_reads)
{
    ph_buffer text = {0};
    ph_rules *rules = toy_parse(toy_text, &text);
    assert_null(text.chars);
    ph_rules_print(rules, false, &text);
    assert_string_equal(text.chars, toy_text);
    ph_buffer_free(&text);
    ph_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(normal_form_prints_as_it_reads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
