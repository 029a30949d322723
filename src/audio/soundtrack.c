/* Makes the mixer play what a scene has asked for, as its camera would hear it. */
#include "audio/soundtrack.h"

#include "core/given.h"
#include "stage/shown.h"

ph_soundtrack *ph_soundtrack_of(ph_scene *scene)
{
    static const ph_service service = {.size = sizeof(ph_soundtrack)};
    return ph_service_of(scene, &service);
}

static ph_sound_control control_of(const ph_cue *cue, const ph_camera *camera)
{
    /* The edge of the screen is only about 35 degrees to the side, but should sound well over. */
    const float widening = 1.3F;
    const ph_voice *voice = &cue->voice;
    ph_sound_control control = {cue->first_volume, voice->volume,    cue->seconds, 1,
                                voice->pan,        voice->semitones, voice->loop,  cue->ending};
    ph_vec3 offset = ph_sub(cue->place, camera->position);
    float distance = ph_length(offset);
    if (cue->placed && distance > 0) {
        float range = ph_positive_or(voice->range, ph_distance(camera->position, camera->target));
        control.gain = ph_min(range / distance, 1);
        control.pan += widening * ph_dot(offset, ph_camera_transform(camera).x) / distance;
    }
    return control;
}

void ph_play_cues(ph_mixer *mixer, ph_scene *scene, uint32_t owner)
{
    ph_cues *cues = ph_scene_cues(scene);
    ph_camera camera = ph_scene_shown_camera(scene, 1);
    for (int i = 0; i < cues->count; i++) {
        ph_cue *cue = &cues->list[i];
        ph_sound_control control = control_of(cue, &camera);
        if (!cue->started)
            ph_mixer_start(mixer, cue->sound, &control, owner, cue->id);
        cue->started = ph_mixer_change(mixer, owner, cue->id, &control);
        /* A loop that the mixer had no room for is tried again. */
        if (!cue->started && (!cue->voice.loop || cue->ending))
            ph_cues_remove(cues, i--);
    }
}

void ph_check_sounds(ph_scene *scene)
{
    const float any_sample_rate = 48000;
    for (ph_cue cue; ph_scene_next_cue(scene, &cue);)
        ph_load_sound(cue.sound, NULL);
    const ph_cues *loops = ph_scene_cues(scene);
    for (int i = 0; i < loops->count; i++)
        ph_load_sound(loops->list[i].sound, NULL);
    ph_soundtrack *track = ph_soundtrack_of(scene);
    ph_stream *stream = track->music && track->music != track->checked
                            ? track->open(track->music, any_sample_rate)
                            : NULL;
    track->checked = track->music;
    if (stream)
        stream->close(stream);
}
