/* The automatic quality on simulated machines. */
#include "support/check.h"

#include "render/auto_quality.h"

#include <playhouse/random.h>

typedef struct machine {
    double drawing[3]; /* milliseconds at low, medium and high */
    double game;       /* milliseconds of other work in each frame */
    double refresh;    /* frames are shown at whole multiples of 1 / this; 0 for no vsync */
    double reported;   /* the refresh rate that the platform tells; 0 for 60 */
    float hitches;     /* the fraction of frames that take half a second longer to draw */
} machine;

typedef struct outcome {
    ph_quality quality;
    double settled; /* the second of the last change */
    double timed;   /* the fraction of frames that waited for the GPU */
} outcome;

/* Plays for ten minutes, and checks that the quality never rises. */
static outcome play(machine m)
{
    ph_auto_quality state = {0};
    ph_random random = ph_random_seeded(1);
    outcome result = {PH_QUALITY_HIGH};
    double now = 1000;
    int frames = 0;
    for (; now < 1600; frames++) {
        ph_quality quality = ph_auto_quality_tier(&state, false, 1920, 1080);
        assert_in_range(quality, PH_QUALITY_LOW, result.quality);
        result.settled = quality < result.quality ? now - 1000 : result.settled;
        result.quality = quality;
        result.timed += state.timing;
        double drawing =
            m.drawing[quality - PH_QUALITY_LOW] / 1000 * ph_random_float(&random, 0.9F, 1.1F);
        drawing += ph_random_chance(&random, m.hitches) ? 0.5 : 0;
        ph_auto_quality_note(&state, (ph_frame_time){quality, now, state.timing ? drawing : 0,
                                                     1 / (m.reported > 0 ? m.reported : 60)});
        double work = drawing + m.game / 1000;
        now += m.refresh > 0 ? ceil(work * m.refresh) / m.refresh : work;
    }
    result.timed /= frames;
    return result;
}

TEST(a_machine_that_keeps_up_stays_at_high_and_is_never_timed)
{
    const machine machines[] = {
        {{1, 2, 14}, 0, 60}, {{1, 2, 12}, 0, 144, 144}, {{1, 2, 25}, 0, 30, 30}, {{1, 2, 5}}};
    for (int i = 0; i < PH_COUNT(machines); i++) {
        outcome result = play(machines[i]);
        assert_int_equal(result.quality, PH_QUALITY_HIGH);
        assert_true(result.timed == 0);
    }
}

TEST(slow_drawing_steps_down_soon_and_only_as_far_as_needed)
{
    const struct {
        machine machine;
        ph_quality quality;
        double within;
    } cases[] = {{{{3, 6, 19}, 0, 60}, PH_QUALITY_MEDIUM, 2.5},
                 {{{3, 6, 25}}, PH_QUALITY_MEDIUM, 2.5},
                 {{{3, 6, 400}, 0, 60}, PH_QUALITY_MEDIUM, 6},
                 {{{3, 6, 25}, 0, 30}, PH_QUALITY_MEDIUM, 2.5},
                 {{{9, 22, 90}, 0, 60}, PH_QUALITY_LOW, 5},
                 {{{40, 60, 90}, 0, 60}, PH_QUALITY_LOW, 5}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        outcome result = play(cases[i].machine);
        assert_int_equal(result.quality, cases[i].quality);
        assert_true(result.settled < cases[i].within);
    }
}

TEST(late_frames_with_another_cause_change_nothing)
{
    const machine power_saving = {{1, 2, 8}, 0, 30};
    const machine slow_game = {{1, 2, 8}, 40, 60};
    const machine paused = {{1, 2, 8}, 3000, 60};
    const machine hitching = {{1, 2, 8}, 0, 60, .hitches = 0.05F};
    const machine machines[] = {power_saving, slow_game, paused, hitching};
    for (int i = 0; i < PH_COUNT(machines); i++) {
        outcome result = play(machines[i]);
        assert_int_equal(result.quality, PH_QUALITY_HIGH);
        assert_true(result.timed < 0.25);
    }
}

TEST(software_starts_low_and_a_huge_window_at_medium)
{
    const ph_auto_quality fresh = {0};
    assert_int_equal(ph_auto_quality_tier(&fresh, true, 1280, 720), PH_QUALITY_LOW);
    assert_int_equal(ph_auto_quality_tier(&fresh, false, 2560, 1440), PH_QUALITY_HIGH);
    assert_int_equal(ph_auto_quality_tier(&fresh, false, 3840, 2160), PH_QUALITY_MEDIUM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_that_keeps_up_stays_at_high_and_is_never_timed),
        cmocka_unit_test(slow_drawing_steps_down_soon_and_only_as_far_as_needed),
        cmocka_unit_test(late_frames_with_another_cause_change_nothing),
        cmocka_unit_test(software_starts_low_and_a_huge_window_at_medium)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
