/* Particles, floating text and screen shake. */
#include "fixture.h"

#include "stage/shown.h"

SCENE_TEST(effects_leave_the_simulations_numbers_alone)
{
    ph_random before = *ph_scene_random(scene);
    ph_emit(scene, &(ph_burst){PH_SPARKS, .count = 3});
    ph_emit(scene, &(ph_burst){PH_SPARKS});
    ph_shake(scene, 1);
    assert_int_equal(ph_scene_random(scene)->state, before.state);
    int count = 0;
    const ph_live_burst *bursts = ph_scene_bursts(scene, &count);
    assert_int_equal(count, 2);
    assert_true(bursts[0].burst.count == 3 && bursts[1].burst.count > 3 &&
                bursts[1].burst.seconds > 0);
    assert_int_not_equal(bursts[0].seed, bursts[1].seed);
    ph_emit(scene, &(ph_burst){.count = 1001});
    assert_contains(ph_scene_error(scene), "1001");
}

SCENE_TEST(a_long_burst_outlasts_any_number_of_short_ones)
{
    ph_emit(scene, &(ph_burst){PH_SMOKE, .seconds = 100});
    for (int i = 0; i < 2000; i++) {
        ph_emit(scene, &(ph_burst){PH_FLASH});
        ph_float_text(scene, along_x(0), 0, "+%d", i);
        run_ticks(scene, 1);
    }
    int count = 0;
    assert_int_equal(ph_scene_bursts(scene, &count)->burst.kind, PH_SMOKE);
    const ph_live_text *texts = ph_scene_texts(scene, &count);
    assert_string_equal(texts[count - 1].text, "+1999");
}

SCENE_TEST(shaking_dies_away)
{
    assert_true(ph_scene_shake(scene, 1).y == 0);
    ph_shake(scene, 1);
    assert_true(ph_scene_shake(scene, 1).y != 0);
    run_ticks(scene, 30);
    assert_true(ph_scene_shake(scene, 0).y == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(effects_leave_the_simulations_numbers_alone),
        WITH_SCENE(a_long_burst_outlasts_any_number_of_short_ones),
        WITH_SCENE(shaking_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
