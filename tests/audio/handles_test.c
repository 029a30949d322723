/* Loops, fades, pitch and places; Ogg files; and the ready-made ambience. */
#include "listen.h"

#include "stage/shown.h"

static const ph_sound hum = {{{PH_SINE, 100, .seconds = 0.2F, .attack = 0.02F, .steady = true}}};
static const ph_voice loop = {.loop = true};

TEST(a_loop_fades_bends_waits_and_stops_without_a_click)
{
    ears e = open_ears();
    ph_playing playing = ph_play_voice(e.scene, &hum, loop);
    listen_for(&e, 0.1F);
    hearing full = listen_for(&e, 1);
    assert_near(full.loudness, 0.25, 0.005);
    assert_near(full.hertz, 100, 1.5);
    ph_set_sound_pitch(e.scene, playing, 12);
    ph_fade_sound(e.scene, playing, 0.5F, 1);
    hearing fading = listen_for(&e, 1);
    assert_near(fading.loudness, 0.19, 0.005);
    assert_near(fading.hertz, 200, 1.5);
    assert_true(fading.jump < 2.1F * full.jump);
    e.paused = true;
    assert_true(listen_for(&e, 0.4F).jump < 1.1F * full.jump);
    assert_near(listen_for(&e, 0.5F).peak, 0, 0);
    e.paused = false;
    listen_for(&e, 0.4F);
    assert_near(listen_for(&e, 0.5F).loudness, 0.125, 0.005);
    ph_stop_sound(e.scene, playing, 0);
    assert_true(listen_for(&e, 0.02F).jump < 1.5F * full.jump);
    ph_fade_sound(e.scene, playing, 1, 0);
    assert_near(listen_for(&e, 0.2F).peak, 0, 0);
    assert_int_equal(ph_scene_cues(e.scene)->count, 0);
    assert_null(ph_scene_error(e.scene));
    close_ears(&e);
}

TEST(a_sound_follows_its_node_and_ends_with_it_or_with_its_scene)
{
    ears e = open_ears();
    ph_cut_to(e.scene, (ph_camera){ph_v3(0, 0, 10)});
    ph_node car = ph_spawn(e.scene, &(ph_prefab){0});
    ph_set_position(e.scene, car, ph_v3(-8, 0, 4));
    ph_play_voice(e.scene, &hum, (ph_voice){.loop = true, .node = car});
    hearing left = listen_for(&e, 0.5F);
    assert_true(left.sides[0] > 3 * left.sides[1]);
    ph_set_position(e.scene, car, ph_v3(32, 0, -14));
    listen_for(&e, 0.01F);
    hearing far = listen_for(&e, 0.5F);
    assert_true(far.sides[1] > 3 * far.sides[0]);
    assert_near(far.loudness, 0.25 / 4, 0.003);
    ph_remove(e.scene, car);
    listen_for(&e, 0.2F);
    assert_near(listen_for(&e, 0.1F).peak, 0, 0);
    ph_playing playing = ph_play_voice(e.scene, &hum, loop);
    assert_true(listen_for(&e, 0.1F).peak > 0.3F);
    ph_set_sound_position(e.scene, playing, ph_v3(-8, 0, 4));
    left = listen_for(&e, 0.5F);
    assert_true(left.sides[0] > 3 * left.sides[1]);
    change_scene(&e);
    listen_for(&e, 0.4F);
    assert_near(listen_for(&e, 0.1F).peak, 0, 0);
    close_ears(&e);
}

TEST(after_a_seek_only_the_loops_that_should_play_do)
{
    ears e = open_ears();
    ph_playing kept = ph_play_voice(e.scene, &hum, loop);
    for (int i = 0; i < 500; i++) {
        ph_play_sound(e.scene, &ph_sound_explosion);
        ph_stop_sound(e.scene, ph_play_voice(e.scene, &ph_sound_wind, loop), 5);
    }
    ph_set_sound_pitch(e.scene, kept, -12);
    for (ph_cue cue; ph_scene_next_cue(e.scene, &cue);) {
    }
    hearing heard = listen_for(&e, 1);
    assert_near(heard.hertz, 50, 1.5);
    assert_near(heard.loudness, 0.25, 0.005);
    assert_null(ph_scene_error(e.scene));
    close_ears(&e);
}

TEST(wrong_calls_are_refused_with_a_message)
{
    ph_scene *scene = ph_scene_create(1);
    assert_int_equal(ph_play_voice(scene, &hum, (ph_voice){.pan = NAN}).id, 0);
    assert_contains(ph_scene_error(scene), "not a number");
    ph_play_voice(scene, &hum, (ph_voice){.node = {5, 5}});
    assert_contains(ph_scene_error(scene), "does not exist");
    ph_fade_sound(scene, ph_play_sound(scene, &hum), -1, 0);
    assert_contains(ph_scene_error(scene), "ph_fade_sound: volume");
    ph_set_music_layer(scene, -1);
    assert_contains(ph_scene_error(scene), "layer");
    for (int i = 0; i <= PH_MAX_LOOPS; i++)
        ph_play_voice(scene, &hum, loop);
    assert_contains(ph_scene_error(scene), "32 loops");
    ph_stop_sound(NULL, (ph_playing){1}, 0);
    ph_scene_destroy(scene);
}

/* A quarter of a second of 110 Hz, so it ends half a cycle from where it began. */
#define OGG_PATH SOURCE_DIR "/tests/audio/hum.ogg"

TEST(an_ogg_file_plays_once_or_loops_without_a_click)
{
    static const ph_sound sound = {.file = OGG_PATH};
    static const ph_music music = {.file = OGG_PATH};
    ears e = open_ears();
    ph_play_sound(e.scene, &sound);
    assert_near(listen_for(&e, 0.2F).hertz, 110, 6);
    assert_true(listen_for(&e, 0.06F).peak > 0.2F);
    assert_near(listen_for(&e, 0.1F).peak, 0, 0);
    ph_play_music(e.scene, &music);
    listen_for(&e, 0.1F);
    hearing heard = listen_for(&e, 1);
    assert_near(heard.loudness, 0.3 * 0.707 * PH_DEFAULT_MUSIC_VOLUME, 0.02);
    assert_true(heard.jump < 0.02F);
    close_ears(&e);
}

TEST(a_bad_ogg_file_is_named)
{
    ph_buffer file = {0};
    assert_true(ph_buffer_read(&file, OGG_PATH, 1 << 16, NULL));
    static ph_asset assets[] = {{"cut.ogg"}, {0}};
    assets[0].bytes = file.chars;
    ph_error error;
    for (assets[0].size = 4; assets[0].size < 2000; assets[0].size += 97) {
        assert_false(ph_load_music(&(ph_music){.file = "cut.ogg", .assets = assets}, &error));
        assert_contains(error.message, "cut.ogg: it is damaged");
    }
    assets[0].size = (size_t)file.length;
    for (int i = 40; i < 200; i++) {
        file.chars[i] = (char)~file.chars[i];
        assert_false(ph_load_music(&(ph_music){.file = "cut.ogg", .assets = assets}, &error));
        file.chars[i] = (char)~file.chars[i];
    }
    memcpy(file.chars + 28, "OpusHead", sizeof "OpusHead");
    assert_false(ph_load_sound(&(ph_sound){.file = "cut.ogg", .assets = assets}, &error));
    assert_contains(error.message, "Opus");
    ph_buffer_free(&file);
}

TEST(ambience_is_quiet_keeps_changing_and_stops_at_zero)
{
    const ph_sound *const sounds[] = {&ph_sound_wind, &ph_sound_water, &ph_sound_birds,
                                      &ph_sound_crickets, &ph_sound_rain};
    for (int i = 0; i < PH_COUNT(sounds); i++) {
        ears e = open_ears();
        hearing heard[2];
        for (int j = 0; j < 2; j++) {
            ph_set_ambience(e.scene, sounds[i], 1);
            heard[j] = listen_for(&e, 5);
            assert_true(heard[j].peak > 0.003F && heard[j].loudness < 0.02F);
        }
        assert_true(heard[0].hertz != heard[1].hertz);
        assert_int_equal(ph_scene_cues(e.scene)->count, 1);
        ph_set_ambience(e.scene, sounds[i], 0);
        listen_for(&e, 1.6F);
        assert_near(listen_for(&e, 0.5F).peak, 0, 0);
        close_ears(&e);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_fades_bends_waits_and_stops_without_a_click),
        cmocka_unit_test(a_sound_follows_its_node_and_ends_with_it_or_with_its_scene),
        cmocka_unit_test(after_a_seek_only_the_loops_that_should_play_do),
        cmocka_unit_test(wrong_calls_are_refused_with_a_message),
        cmocka_unit_test(an_ogg_file_plays_once_or_loops_without_a_click),
        cmocka_unit_test(a_bad_ogg_file_is_named),
        cmocka_unit_test(ambience_is_quiet_keeps_changing_and_stops_at_zero)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
