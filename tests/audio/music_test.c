/* The notation, the synthesiser, cross-fades and layers, and every tune of the games. */
#include "listen.h"

#include "audio/synth.h"
#include "marks/view/music.h"
#include "menu/music.h"
#include "river/view/music.h"
#include "ufo/view/music.h"

static const ph_music *const tunes[] = {&menu_tune,        &river_tune,   &marks_day_tune,
                                        &marks_night_tune, &ufo_tunes[0], &ufo_tunes[1],
                                        &ufo_tunes[2],     &ufo_tunes[3], &ufo_tunes[4]};
static const ph_instrument pure = {.attack = 0.02F, .release = 0.01F};

TEST(notes_chords_holds_and_the_form_are_read)
{
    ph_music music = {
        .form = "AB", .chords = {"Am F#7", "Bb"}, .parts = {{&pure, {"c4 - bb3+C5 3'", "*"}}}};
    const ph_score_note expected[] = {{0, 0.5F, 60},      {0.5F, 0.25F, 58}, {0.5F, 0.25F, 72},
                                      {0.75F, 0.25F, 70}, {1, 1, 58},        {1, 1, 62},
                                      {1, 1, 53}};
    ph_score score;
    assert_true(ph_score_read(&music, &score, NULL));
    assert_int_equal(score.count, PH_COUNT(expected));
    for (int i = 0; i < score.count; i++) {
        int matches = 0;
        for (const ph_score_note *note = score.notes; note < score.notes + score.count; note++)
            matches += note->start == expected[i].start && note->length == expected[i].length &&
                       note->pitch == expected[i].pitch;
        assert_int_equal(matches, 1);
    }
    free(score.notes);
}

TEST(an_error_in_the_notes_says_where_it_is)
{
    static const struct {
        ph_music music;
        const char *message;
    } cases[] = {{{.parts = {{&pure, {"c4 | d4 h4"}}}}, "part 1, section A, bar 2: \"h4\""},
                 {{.parts = {{&pure, {"1"}}}}, "no chord"},
                 {{.chords = {"C | Gx"}, .parts = {{&pure, {"1"}}}}, "\"Gx\" is not a chord"},
                 {{.form = "AB", .parts = {{&pure, {"c4"}}}}, "no such section"},
                 {{.parts = {{&ph_drums, {"k+"}}}}, "k, s, h or t"},
                 {{.parts = {{NULL, {"c4"}}}}, "needs an instrument"},
                 {{.tempo = NAN}, "tempo"},
                 {{.tempo = 90}, "no notes"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_error error;
        assert_false(ph_load_music(&cases[i].music, &error));
        assert_contains(error.message, cases[i].message);
    }
}

TEST(music_goes_on_after_restart_waits_in_a_pause_and_cross_fades)
{
    static const ph_music rising = {240, .parts = {{&pure, {"a2 | a3 | a4 | a5"}}}};
    static const ph_music level = {20, .parts = {{&pure, {"a3"}}}};
    ears e = open_ears();
    ph_play_music(e.scene, &rising);
    assert_near(listen_for(&e, 1).hertz, 110, 3);
    change_scene(&e);
    ph_play_music(e.scene, &rising);
    hearing second = listen_for(&e, 1);
    assert_near(second.hertz, 220, 6);
    e.paused = true;
    listen_for(&e, 0.4F);
    assert_near(listen_for(&e, 2).peak, 0, 0);
    e.paused = false;
    assert_near(listen_for(&e, 0.5F).hertz, 440, 8);
    ph_play_music(e.scene, &level);
    for (int i = 0; i < 8; i++)
        assert_near(listen_for(&e, 0.2F).loudness / second.loudness, 0.85, 0.3);
    assert_near(listen_for(&e, 1).hertz, 220, 2);
    ph_play_music(e.scene, &rising);
    e.paused = true;
    listen_for(&e, 0.4F);
    e.paused = false;
    ph_play_music(e.scene, NULL);
    assert_near(listen_for(&e, 0.2F).peak, 0, 0);
    ph_play_music(e.scene, &level);
    assert_true(listen_for(&e, 0.2F).peak > 0.01F);
    ph_play_music(e.scene, NULL);
    listen_for(&e, 1.6F);
    assert_near(listen_for(&e, 0.1F).peak, 0, 0);
    close_ears(&e);
}

TEST(a_layer_joins_at_the_next_bar)
{
    static const ph_music music = {240, .parts = {{&pure, {"a4 a4 a4 a4"}, .layer = 1}}};
    ears e = open_ears();
    ph_play_music(e.scene, &music);
    listen_for(&e, 0.1F);
    ph_set_music_layer(e.scene, 1);
    assert_near(listen_for(&e, 0.89F).peak, 0, 1e-6);
    assert_true(listen_for(&e, 0.05F).peak > 0.01F);
    close_ears(&e);
}

TEST(every_tune_is_a_minute_long_in_key_and_has_a_bass)
{
    for (int i = 0; i < PH_COUNT(tunes); i++) {
        ph_score score;
        ph_error error = {0};
        if (!ph_score_read(tunes[i], &score, &error))
            fail_msg("tune %d: %s", i, error.message);
        assert_true((float)score.bars * score.bar_seconds >= 60);
        int low = 0;
        for (const ph_score_note *note = score.notes; note < score.notes + score.count; note++) {
            if (tunes[i]->parts[note->part].instrument == &ph_drums)
                continue;
            assert_int_equal("w.w.ww.w.w.w"[note->pitch % 12], 'w'); /* a white key */
            low += note->pitch < 52;
        }
        assert_true(low >= score.bars);
        free(score.notes);
    }
}

/* The effects peak at about 0.5. A low sample rate keeps this quick, and changes no level. */
TEST(with_every_layer_each_tune_stays_well_below_the_effects)
{
    enum { RATE = 2000 };
    ears e = open_ears();
    ph_play_sound(e.scene, &ph_sound_explosion);
    hearing effect = listen_for(&e, 0.2F);
    close_ears(&e);
    for (int i = 0; i < PH_COUNT(tunes); i++) {
        ph_score score;
        assert_true(ph_score_read(tunes[i], &score, NULL));
        int blocks = (int)((float)score.bars * score.bar_seconds * RATE / PH_MIX_BLOCK);
        ph_stream *stream = ph_synth_open(tunes[i], score, RATE);
        stream->layer = 9;
        double squares = 0;
        float peak = 0;
        for (int b = 0; b < blocks; b++) {
            float block[2][PH_MIX_BLOCK] = {0};
            stream->render(stream, 1, block);
            for (int j = 0; j < PH_MIX_BLOCK; j++) {
                squares += block[0][j] * block[0][j];
                peak = ph_max(peak, fabsf(block[0][j]));
            }
        }
        stream->close(stream);
        double loudness = PH_DEFAULT_MUSIC_VOLUME * sqrt(squares / blocks / PH_MIX_BLOCK);
        assert_true(loudness > effect.loudness / 10 && loudness < effect.loudness / 3);
        assert_true(peak < 0.5F);
    }
}

TEST(notes_and_echoes_ring_on_across_the_loop)
{
    static const ph_instrument ringing = {0.02F, .release = 0.3F, .reverb = 0.5F};
    static const ph_music music = {240, .parts = {{&ringing, {". . . a2"}}}};
    ears e = open_ears();
    ph_play_music(e.scene, &music);
    hearing before = listen_for(&e, 0.99F);
    hearing across = listen_for(&e, 0.1F);
    assert_true(across.peak > before.peak / 2 && across.jump < 1.5F * before.jump);
    close_ears(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_chords_holds_and_the_form_are_read),
        cmocka_unit_test(an_error_in_the_notes_says_where_it_is),
        cmocka_unit_test(music_goes_on_after_restart_waits_in_a_pause_and_cross_fades),
        cmocka_unit_test(a_layer_joins_at_the_next_bar),
        cmocka_unit_test(every_tune_is_a_minute_long_in_key_and_has_a_bass),
        cmocka_unit_test(with_every_layer_each_tune_stays_well_below_the_effects),
        cmocka_unit_test(notes_and_echoes_ring_on_across_the_loop)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
