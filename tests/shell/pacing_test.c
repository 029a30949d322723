/* The main loop's frame limit. */
#include "shell/cli/loop.h"
#include "support/check.h"

static void the_limit_never_delays_a_screen_whose_rate_is_rounded_down(void **state)
{
    (void)state;
    static const double rates[] = {29.97, 50, 59.94, 60, 60.05, 74.97, 119.88, 143.86, 239.76};
    for (int i = 0; i < PH_COUNT(rates); i++) {
        double refreshes = ph_loop_frame_interval(1 / floor(rates[i])) * rates[i];
        assert_true(refreshes < 1);
        assert_true(refreshes > 0.97);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_never_delays_a_screen_whose_rate_is_rounded_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
