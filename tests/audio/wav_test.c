/* Sounds from WAV files. */
#include "audio/mixer.h"
#include "audio/recording.h"
#include "support/check.h"

#include <stdlib.h>

enum { FRAMES = 1000, RATE = 24000, PCM = 1, FLOATS = 3 };

typedef struct layout {
    unsigned encoding, bits, channels;
    bool extensible;
    unsigned pad_before, pad_after; /* unused bytes in each sample's slot */
} layout;

static ph_error error;

static void put(ph_buffer *file, uint64_t number, unsigned size)
{
    for (; size > 0; size--, number >>= 8U)
        ph_buffer_add(file, &(char){(char)(number & 0xFFU)}, 1);
}

static void put_sample(ph_buffer *file, layout as, double sample)
{
    if (as.encoding != FLOATS) {
        int64_t whole = (int64_t)ldexp(sample, (int)as.bits - 1) + (as.bits == 8 ? 128 : 0);
        put(file, (uint64_t)whole, as.bits / 8);
    } else if (as.bits == 32) {
        ph_buffer_add(file, (const char *)&(float){(float)sample}, 4);
    } else {
        ph_buffer_add(file, (const char *)&sample, 8);
    }
}

/* A steady 0.5 on the left and -0.25 on the right, after an odd-sized chunk, of unstated length. */
static ph_buffer record(layout as)
{
    ph_buffer file = {0};
    ph_buffer_add(&file, "RIFF\xFF\xFF\xFF\xFFWAVEJUNK\3\0\0\0abc\0fmt ", 28);
    put(&file, as.extensible ? 26 : 16, 4);
    put(&file, as.extensible ? 0xFFFE : as.encoding, 2);
    put(&file, as.channels, 2);
    put(&file, RATE, 4);
    put(&file, 0, 4);
    put(&file, as.channels * (as.pad_before + as.bits / 8 + as.pad_after), 2);
    put(&file, as.bits, 2);
    if (as.extensible) {
        put(&file, 0, 8);
        put(&file, as.encoding, 2);
    }
    ph_buffer_add(&file, "data\xFF\xFF\xFF\xFF", 8);
    for (unsigned i = 0; i < FRAMES * as.channels; i++) {
        put(&file, 0, as.pad_before);
        put_sample(&file, as, i % as.channels ? -0.25 : 0.5);
        put(&file, 0, as.pad_after);
    }
    return file;
}

static ph_recording *read_first(const ph_buffer *file, int size)
{
    return ph_recording_read((ph_asset[]){{"a.wav", file->chars, (size_t)size}, {0}}, "a.wav",
                             &error);
}

TEST(every_uncompressed_layout_gives_the_same_sound)
{
    static const layout layouts[] = {{PCM, 8, 1},
                                     {PCM, 16, 2},
                                     {PCM, 24, 2, true},
                                     {PCM, 32, 1},
                                     {FLOATS, 32, 2, true},
                                     {FLOATS, 64, 2},
                                     {PCM, 24, 2, .pad_before = 1},
                                     {PCM, 24, 2, .pad_after = 1},
                                     {PCM, 24, 1, true, .pad_after = 1}};
    for (int i = 0; i < PH_COUNT(layouts); i++) {
        ph_buffer file = record(layouts[i]);
        ph_recording *clip = read_first(&file, file.length);
        assert_non_null(clip);
        assert_true(clip->frame_count == FRAMES && clip->sample_rate == RATE);
        assert_int_equal(clip->frames[FRAMES - 1][0], 16384);
        assert_int_equal(clip->frames[FRAMES - 1][1], layouts[i].channels == 1 ? 16384 : -8192);
        free(clip);
        ph_buffer_free(&file);
    }
}

TEST(a_file_that_cannot_be_played_says_why)
{
    static const struct {
        layout as;
        int size;
        const char *cause;
    } cases[] = {{{2, 8, 1}, 99, "a.wav: its samples are compressed"},
                 {{PCM, 16, 6}, 99, "neither mono nor stereo"},
                 {{PCM, 16, 1}, 11, "not a WAV file"},
                 {{PCM, 16, 1}, 40, "cut short"},
                 {{PCM, 16, 1}, 57, "no samples"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_buffer file = record(cases[i].as);
        assert_null(read_first(&file, cases[i].size));
        assert_contains(error.message, cases[i].cause);
        ph_buffer_free(&file);
    }
}

TEST(a_damaged_file_is_refused_or_fits_its_bytes)
{
    ph_random random = ph_random_seeded(2);
    ph_buffer file = record((layout){FLOATS, 32, 2, true});
    for (int round = 0; round < 20000; round++) {
        char *changed = &file.chars[ph_random_int(&random, 0, 90)];
        char was = *changed;
        *changed = (char)ph_random_int(&random, -128, 127);
        int size = ph_random_int(&random, 0, 200);
        ph_recording *clip = read_first(&file, size);
        assert_true(!clip || (clip->frame_count > 0 && clip->frame_count < size));
        free(clip);
        *changed = was;
    }
    ph_buffer_free(&file);
}

TEST(a_recording_plays_for_its_length_at_any_pitch_and_pan)
{
    ph_buffer file = record((layout){PCM, 16, 2});
    static ph_asset assets[2];
    assets[0] = (ph_asset){"a.wav", file.chars, (size_t)file.length};
    static const ph_sound sound = {.file = "a.wav", .assets = assets};
    assert_true(ph_load_sound(&sound, &error));
    ph_buffer_free(&file);

    static float samples[3 * FRAMES][2];
    for (int octaves = 0; octaves < 2; octaves++) {
        ph_mixer *mixer = ph_mixer_create(2 * RATE);
        ph_mixer_play(mixer, &sound, (ph_voice){12 * (float)octaves, .pan = (float)octaves},
                      PH_NO_OWNER);
        ph_mixer_render(mixer, samples[0], PH_COUNT(samples));
        int end = 2 * FRAMES / (1 + octaves);
        assert_near(samples[0][0], octaves ? 0 : 0.5, 1e-4);
        assert_near(samples[end - 2][1], -0.25, 1e-4);
        assert_near(samples[end][1], 0, 0);
        ph_mixer_destroy(mixer);
    }
    assert_false(ph_load_sound(&(ph_sound){.file = "b.wav", .assets = assets}, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_uncompressed_layout_gives_the_same_sound),
        cmocka_unit_test(a_file_that_cannot_be_played_says_why),
        cmocka_unit_test(a_damaged_file_is_refused_or_fits_its_bytes),
        cmocka_unit_test(a_recording_plays_for_its_length_at_any_pitch_and_pan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
