/* A scene's choice of music. */
#include "audio/recording.h"
#include "audio/soundtrack.h"
#include "audio/synth.h"
#include "stage/files/files.h"
#include "stage/stage.h"

#include <stdlib.h>

static ph_stream *open_music(const ph_music *music, float sample_rate)
{
    if (music->file) {
        const ph_recording *recording = ph_recording_of(music->assets, music->file, NULL);
        return recording ? ph_recording_open(recording, true, sample_rate) : NULL;
    }
    ph_score score;
    ph_error error;
    if (ph_score_read(music, &score, &error))
        return ph_synth_open(music, score, sample_rate);
    ph_report_file_error(&error);
    return NULL;
}

void ph_play_music(ph_scene *scene, const ph_music *music)
{
    if (!PH_GIVEN(scene))
        return;
    ph_soundtrack *track = ph_soundtrack_of(scene);
    track->music = music;
    track->open = open_music;
}

void ph_set_music_layer(ph_scene *scene, int layer)
{
    if (!PH_GIVEN(scene))
        return;
    if (layer < 0)
        ph_refuse(scene, "ph_set_music_layer: the layer must be 0 or more, not %d", layer);
    else
        ph_soundtrack_of(scene)->layer = layer;
}

bool ph_load_music(const ph_music *music, ph_error *error)
{
    if (!PH_GIVEN(music))
        return ph_fail(error, "there is no music to load");
    if (music->file)
        return ph_recording_of(music->assets, music->file, error) != NULL;
    ph_score score;
    bool valid = ph_score_read(music, &score, error);
    free(score.notes);
    return valid;
}
