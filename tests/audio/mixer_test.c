/* Tests of the mixer, by measuring what it plays. */
#include "audio/mixer.h"
#include "support/check.h"

#include <playhouse/random.h>

#include <stdlib.h>

enum { RATE = 48000, FRAMES = 2 * RATE, LEFT = 0, RIGHT = 1 };

typedef struct take {
    float frames[FRAMES][2];
} take;

static take *record(const ph_sound *sound, ph_voice voice)
{
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    ph_mixer_play(mixer, sound, voice, PH_NO_OWNER);
    ph_mixer_render(mixer, heard->frames[0], FRAMES);
    ph_mixer_destroy(mixer);
    return heard;
}

static float peak_of(const take *heard, int side)
{
    float peak = 0;
    for (int i = 0; i < FRAMES; i++) {
        assert_true(isfinite(heard->frames[i][side]));
        peak = ph_max(peak, fabsf(heard->frames[i][side]));
    }
    return peak;
}

static double first_sound(const take *heard)
{
    int first = 0;
    while (first < FRAMES && heard->frames[first][LEFT] == 0)
        first++;
    return (double)first / RATE;
}

static double last_sound(const take *heard)
{
    int last = FRAMES - 1;
    while (last > 0 && heard->frames[last][LEFT] == 0)
        last--;
    return (double)last / RATE;
}

static double pitch_between(const take *heard, double from, double to)
{
    int rises = 0;
    for (int i = (int)(from * RATE); i < (int)(to * RATE); i++)
        rises += heard->frames[i][LEFT] <= 0 && heard->frames[i + 1][LEFT] > 0;
    return rises / (to - from);
}

/* Of one frequency, over a Hann window on the first fifth of a second. */
static double strength_at(const take *heard, double hertz)
{
    enum { WINDOW = RATE / 5 };
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < WINDOW; i++) {
        double sample = heard->frames[i][LEFT] * (1 - cos(2.0 * PH_PI * i / WINDOW));
        real += sample * cos(2 * PH_PI * hertz * i / RATE);
        imaginary += sample * sin(2 * PH_PI * hertz * i / RATE);
    }
    return hypot(real, imaginary) / WINDOW;
}

static float steepest_step(const take *heard)
{
    float steepest = 0;
    for (int i = 1; i < FRAMES; i++)
        steepest = ph_max(steepest, fabsf(heard->frames[i][LEFT] - heard->frames[i - 1][LEFT]));
    return steepest;
}

TEST(every_wave_has_its_pitch_and_semitones_move_it)
{
    for (ph_wave wave = PH_SINE; wave <= PH_BELL; wave++) {
        ph_sound sound = {{{wave, 440, .seconds = 1.5F}}};
        take *plain = record(&sound, (ph_voice){0});
        take *fifth = record(&sound, (ph_voice){.semitones = 7});
        assert_near(pitch_between(plain, 0.1, 1.1), 440, 1.5);
        assert_near(pitch_between(fifth, 0.1, 1.1), 659.26, 1.5);
        free(plain);
        free(fifth);
    }
}

TEST(a_slide_is_even_in_octaves)
{
    take *heard = record(&(ph_sound){{{PH_SINE, 500, 2000, .seconds = 1}}}, (ph_voice){0});
    assert_near(pitch_between(heard, 0.45, 0.55), 1000, 15);
    assert_near(pitch_between(heard, 0.9, 1), 1867, 25);
    free(heard);
}

TEST(a_tone_keeps_its_times_and_is_silent_outside_them)
{
    ph_sound sound = {{{PH_SINE, 440, .seconds = 0.5F, .delay = 0.25F, .volume = 0.8F}}};
    take *heard = record(&sound, (ph_voice){.volume = 0.5F});
    assert_near(first_sound(heard), 0.25, 0.002);
    assert_near(last_sound(heard), 0.75, 0.003);
    assert_near(peak_of(heard, LEFT), 0.4 * sqrt(0.5), 0.005);
    free(heard);
}

TEST(panning_keeps_the_power)
{
    static const float pans[] = {-1, -0.4F, 0, 1};
    for (int i = 0; i < PH_COUNT(pans); i++) {
        take *heard = record(&(ph_sound){{{.seconds = 1}}}, (ph_voice){.pan = pans[i]});
        float left = peak_of(heard, LEFT);
        float right = peak_of(heard, RIGHT);
        assert_near(hypotf(left, right), 0.5, 0.005);
        assert_near(atan2f(right, left) * 4 / PH_PI - 1, pans[i], 0.001);
        free(heard);
    }
}

TEST(high_notes_have_no_aliases)
{
    for (ph_wave wave = PH_TRIANGLE; wave <= PH_SAW; wave++) {
        take *heard = record(&(ph_sound){{{wave, 2100, .seconds = 1}}}, (ph_voice){0});
        double fundamental = strength_at(heard, 2100);
        assert_true(strength_at(heard, 6300) > fundamental / 10);
        for (int harmonic = 13; harmonic <= 21; harmonic += 2)
            assert_true(strength_at(heard, RATE - 2100 * harmonic) < fundamental / 10000);
        free(heard);
    }
}

TEST(noise_is_as_bright_as_its_pitch_says)
{
    take *dull = record(&(ph_sound){{{PH_NOISE, 200, .seconds = 1}}}, (ph_voice){0});
    take *bright = record(&(ph_sound){{{PH_NOISE, 4000, .seconds = 1}}}, (ph_voice){0});
    take *air = record(&(ph_sound){{{PH_AIR, 2000, .seconds = 1}}}, (ph_voice){0});
    assert_in_range(pitch_between(dull, 0, 0.9), 100, 300);
    assert_in_range(pitch_between(bright, 0, 0.9), 2000, 5000);
    assert_in_range(pitch_between(air, 0, 0.9), 1800, 2600);
    assert_near(peak_of(dull, LEFT) / peak_of(bright, LEFT), 1, 0.5);
    free(dull);
    free(bright);
    free(air);
}

TEST(stolen_notes_and_changes_of_volume_do_not_click)
{
    static const ph_sound hum = {{{PH_SINE, 50, .seconds = 30, .volume = 0.05F}}};
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    for (int i = 0; i < FRAMES; i += 400) {
        ph_mixer_play(mixer, &hum, (ph_voice){0}, PH_NO_OWNER);
        ph_mixer_set_volume(mixer, i / 4000 % 2 ? 1 : 0.2F);
        ph_mixer_render(mixer, heard->frames[i], 400);
    }
    /* One note that stopped dead would step by up to 0.035. */
    assert_true(steepest_step(heard) < 0.003F);
    assert_true(peak_of(heard, LEFT) > 0.02F);
    ph_mixer_destroy(mixer);
    free(heard);
}

TEST(a_new_sound_is_heard_however_many_are_playing)
{
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    for (int i = 0; i < 500; i++)
        ph_mixer_play(mixer, &(ph_sound){{{PH_SINE, 100, .seconds = 1, .volume = 0.005F}}},
                      (ph_voice){0}, PH_NO_OWNER);
    ph_mixer_render(mixer, heard->frames[0], 1000);
    ph_mixer_play(mixer, &(ph_sound){{{PH_SINE, 3000, .seconds = 1}}}, (ph_voice){0}, PH_NO_OWNER);
    ph_mixer_render(mixer, heard->frames[0], RATE / 5);
    assert_true(strength_at(heard, 3000) > 0.1);
    ph_mixer_destroy(mixer);
    free(heard);
}

TEST(no_din_or_wild_recipe_passes_full_scale)
{
    static const float wild[] = {0, -1, 1e-9F, 0.3F, 1, 700, 1e9F, INFINITY, NAN};
    ph_random random = ph_random_seeded(4);
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    for (int i = 0; i < FRAMES / 2; i += 240) {
        float n[9];
        for (int j = 0; j < PH_COUNT(n); j++)
            n[j] = wild[ph_random_int(&random, 0, PH_COUNT(wild) - 1)];
        ph_wave wave = (ph_wave)ph_random_int(&random, PH_SINE, PH_AIR);
        ph_mixer_play(mixer, &(ph_sound){{{wave, n[0], n[1], n[2], n[3], n[4], n[5]}}},
                      (ph_voice){n[6], n[7], n[8]}, PH_NO_OWNER);
        ph_mixer_play(mixer, &ph_sound_explosion, (ph_voice){.volume = 3}, PH_NO_OWNER);
        ph_mixer_render(mixer, heard->frames[i], 240);
    }
    assert_in_range(peak_of(heard, LEFT) * 100, 65, 99);
    assert_in_range(peak_of(heard, RIGHT) * 100, 65, 99);
    ph_mixer_destroy(mixer);
    free(heard);
}

TEST(the_size_of_the_device_buffer_changes_nothing)
{
    take *whole = record(&ph_sound_splash, (ph_voice){0});
    take *pieces = ph_alloc(1, sizeof *pieces);
    ph_mixer *mixer = ph_mixer_create(RATE);
    ph_mixer_play(mixer, &ph_sound_splash, (ph_voice){0}, PH_NO_OWNER);
    for (int at = 0, size = 0; at < RATE; at += size)
        ph_mixer_render(mixer, pieces->frames[at], ++size);
    assert_memory_equal(whole, pieces, sizeof *whole);

    ph_mixer_set_volume(mixer, 0);
    ph_mixer_play(mixer, &ph_sound_shot, (ph_voice){0}, PH_NO_OWNER);
    ph_mixer_render(mixer, pieces->frames[0], FRAMES);
    assert_true(peak_of(pieces, LEFT) == 0);
    ph_mixer_destroy(mixer);
    free(whole);
    free(pieces);
}

TEST(ready_made_sounds_start_at_once_end_and_need_no_limiting)
{
    const ph_sound *const sounds[] = {
        &ph_sound_click,     &ph_sound_refuse, &ph_sound_tick, &ph_sound_go,   &ph_sound_shot,
        &ph_sound_explosion, &ph_sound_whoosh, &ph_sound_hop,  &ph_sound_thud, &ph_sound_splash,
        &ph_sound_chime,     &ph_sound_win,    &ph_sound_lose};
    for (int i = 0; i < PH_COUNT(sounds); i++) {
        take *heard = record(sounds[i], (ph_voice){0});
        assert_in_range(peak_of(heard, LEFT) * 100, 15, 69);
        assert_true(first_sound(heard) < 0.001);
        assert_in_range(last_sound(heard) * 1000, 50, 1950);
        free(heard);
    }
}

static const ph_sound long_hum = {{{PH_SINE, 50, .seconds = 1, .attack = 0.05F}}};

TEST(a_held_sound_waits_and_goes_on_from_the_same_place)
{
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    ph_mixer_play(mixer, &long_hum, (ph_voice){0}, 7);
    ph_mixer_render(mixer, heard->frames[0], RATE / 8);
    ph_mixer_set_owners(mixer, (uint32_t[]){7, 8}, 2, 8);
    ph_mixer_render(mixer, heard->frames[RATE / 8], RATE / 2);
    assert_near(last_sound(heard), 0.13, 0.003);
    ph_mixer_set_owners(mixer, (uint32_t[]){7}, 1, 7);
    ph_mixer_render(mixer, heard->frames[5 * RATE / 8], RATE);
    assert_near(last_sound(heard), 1.5, 0.01);
    assert_true(steepest_step(heard) < 0.004F);
    ph_mixer_destroy(mixer);
    free(heard);
}

TEST(a_sound_ends_with_its_owner_and_one_with_no_owner_plays_on)
{
    take *heard = ph_alloc(1, sizeof *heard);
    ph_mixer *mixer = ph_mixer_create(RATE);
    ph_mixer_play(mixer, &long_hum, (ph_voice){.pan = -1}, 7);
    ph_mixer_play(mixer, &long_hum, (ph_voice){.pan = 1}, PH_NO_OWNER);
    ph_mixer_render(mixer, heard->frames[0], RATE / 8);
    ph_mixer_set_owners(mixer, (uint32_t[]){8}, 1, PH_NO_OWNER);
    ph_mixer_render(mixer, heard->frames[RATE / 8], RATE / 8);
    assert_true(steepest_step(heard) < 0.005F);
    ph_mixer_set_owners(mixer, (uint32_t[]){7}, 1, 7);
    ph_mixer_render(mixer, heard->frames[0], RATE);
    assert_true(peak_of(heard, LEFT) < 1e-6F && peak_of(heard, RIGHT) > 0.1F);
    ph_mixer_destroy(mixer);
    free(heard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_has_its_pitch_and_semitones_move_it),
        cmocka_unit_test(a_slide_is_even_in_octaves),
        cmocka_unit_test(a_tone_keeps_its_times_and_is_silent_outside_them),
        cmocka_unit_test(panning_keeps_the_power),
        cmocka_unit_test(high_notes_have_no_aliases),
        cmocka_unit_test(noise_is_as_bright_as_its_pitch_says),
        cmocka_unit_test(stolen_notes_and_changes_of_volume_do_not_click),
        cmocka_unit_test(a_new_sound_is_heard_however_many_are_playing),
        cmocka_unit_test(a_held_sound_waits_and_goes_on_from_the_same_place),
        cmocka_unit_test(a_sound_ends_with_its_owner_and_one_with_no_owner_plays_on),
        cmocka_unit_test(no_din_or_wild_recipe_passes_full_scale),
        cmocka_unit_test(the_size_of_the_device_buffer_changes_nothing),
        cmocka_unit_test(ready_made_sounds_start_at_once_end_and_need_no_limiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
