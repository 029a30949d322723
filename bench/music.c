/* `music`: mixes tune N with every layer, over the wind, water and birds. 10 ms for each second of
 * sound is 1 % of a core. With `--wav FILE` it writes the tune, once round and a little more. */
#include "workloads.h"

#include "audio/score.h"
#include "audio/soundtrack.h"
#include "marks/view/music.h"
#include "menu/music.h"
#include "river/view/music.h"
#include "ufo/view/music.h"

#include <playhouse/settings.h>

#include <stdio.h>
#include <stdlib.h>

enum { RATE = 48000 };

static float second[RATE][2];

static int mix_second(void *mixer)
{
    ph_mixer_render(mixer, second[0], RATE);
    return 1;
}

static bool write_wav(ph_mixer *mixer, const ph_music *music, const char *path)
{
    enum { STEREO_FLOATS = 2 << 16 | 3, BITS_AND_STRIDE = 32 << 16 | 8 };
    ph_score score;
    FILE *file = ph_score_read(music, &score, NULL) ? fopen(path, "wb") : NULL;
    free(score.notes);
    if (!file)
        return false;
    uint32_t seconds = (uint32_t)((float)score.bars * score.bar_seconds) + 4;
    uint32_t size = seconds * (uint32_t)sizeof second;
    struct {
        char riff[4];
        uint32_t file_size;
        char names[8];
        uint32_t format[5];
        char data[4];
        uint32_t data_size;
    } header = {"RIFF", size + 36, "WAVEfmt ", {16, STEREO_FLOATS, RATE, 8 * RATE, BITS_AND_STRIDE},
                "data", size};
    bool written = fwrite(&header, sizeof header, 1, file) == 1;
    for (; written && seconds > 0; seconds--)
        written = mix_second(mixer) && fwrite(second, sizeof second, 1, file) == 1;
    return fclose(file) == 0 && written;
}

int bench_music(bench *run)
{
    const ph_music *const tunes[] = {&menu_tune,        &river_tune,   &marks_day_tune,
                                     &marks_night_tune, &ufo_tunes[0], &ufo_tunes[1],
                                     &ufo_tunes[2],     &ufo_tunes[3], &ufo_tunes[4]};
    const ph_music *music = tunes[(run->n - 1) % PH_COUNT(tunes)];
    const char *path = NULL;
    for (char **argument = run->arguments; *argument; argument++)
        path = ph_same(*argument, "--wav") ? argument[1] : path;
    ph_scene *scene = ph_scene_create(1);
    ph_mixer *mixer = ph_mixer_create(RATE);
    menu_open_music(scene);
    ph_play_music(scene, music);
    ph_set_music_layer(scene, PH_MAX_MUSIC_PARTS);
    ph_play_cues(mixer, scene, PH_NO_OWNER);
    ph_mixer_set_music(mixer, ph_soundtrack_of(scene), PH_DEFAULT_MUSIC_VOLUME, false);
    bool failed = path && !write_wav(mixer, music, path);
    if (failed)
        ph_warn("cannot write %s", path);
    if (!path)
        bench_measure(run, "ms/s", 4, mix_second, mixer);
    ph_mixer_destroy(mixer);
    ph_scene_destroy(scene);
    return failed ? 2 : 0;
}
