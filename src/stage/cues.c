/* Playing, changing and stopping a scene's sounds. */
#include "stage.h"

#define AMBIENCE_FADE_SECONDS 1.5F
#define NODE_GONE_FADE_SECONDS 0.1F

void ph_cues_remove(ph_cues *cues, int index)
{
    memmove(cues->list + index, cues->list + index + 1,
            (size_t)(--cues->count - index) * sizeof *cues->list);
}

static void stop(ph_cues *cues, ph_cue *cue, float seconds)
{
    cue->ending = true;
    cue->seconds = seconds;
    /* A loop may have begun long ago, in a replay that is seeking, so it must not start now. */
    if (!cue->started && (cue->voice.loop || seconds == 0))
        ph_cues_remove(cues, (int)(cue - cues->list));
}

static bool has_node(const ph_voice *voice) { return !ph_same_node(voice->node, PH_NO_NODE); }

static void follow_node(ph_scene *scene, ph_cue *cue)
{
    if (!has_node(&cue->voice)) {
        cue->place = cue->voice.position;
    } else if (ph_exists(scene, cue->voice.node)) {
        ph_transform world = ph_world_transform(scene, cue->voice.node);
        cue->place = ph_transform_point(&world, cue->voice.position);
    } else if (cue->voice.loop && !cue->ending) {
        stop(&scene->cues, cue, NODE_GONE_FADE_SECONDS);
    }
}

ph_cues *ph_scene_cues(ph_scene *scene)
{
    for (int i = scene->cues.count - 1; i >= 0; i--)
        follow_node(scene, &scene->cues.list[i]);
    return &scene->cues;
}

static bool is_queued(const ph_cue *cue) { return !cue->started && !cue->voice.loop; }
static bool is_looping(const ph_cue *cue) { return cue->voice.loop && !cue->ending; }
static bool plays_once(const ph_cue *cue) { return !cue->voice.loop; }

static int count_of(const ph_cues *cues, bool (*matches)(const ph_cue *))
{
    int count = 0;
    for (int i = 0; i < cues->count; i++)
        count += matches(&cues->list[i]);
    return count;
}

static bool take_oldest(ph_cues *cues, bool (*matches)(const ph_cue *), ph_cue *taken)
{
    for (int i = 0; i < cues->count; i++)
        if (matches(&cues->list[i])) {
            *taken = cues->list[i];
            ph_cues_remove(cues, i);
            return true;
        }
    return false;
}

bool ph_scene_next_cue(ph_scene *scene, ph_cue *cue)
{
    return take_oldest(&scene->cues, is_queued, cue);
}

static bool check_amount(ph_scene *scene, const char *caller, const char *name, float value)
{
    return (value >= 0 && isfinite(value)) ||
           ph_refuse(scene, "%s: %s must be 0 or more, not %g", caller, name, (double)value);
}

static bool check_voice(ph_scene *scene, const ph_voice *voice)
{
    const char *caller = "ph_play_voice";
    if (!ph_is_finite(voice->position) || !isfinite(voice->semitones + voice->pan))
        return ph_refuse(scene, "%s: the pitch, pan or position is not a number", caller);
    if (has_node(voice) && !ph_exists(scene, voice->node))
        return ph_refuse(scene, "%s: the node to follow does not exist", caller);
    if (voice->loop && count_of(ph_scene_cues(scene), is_looping) == PH_MAX_LOOPS)
        return ph_refuse(scene, "%s: the scene already has %d loops; stop one with ph_stop_sound",
                         caller, PH_MAX_LOOPS);
    return check_amount(scene, caller, "volume", voice->volume) &&
           check_amount(scene, caller, "fade_in", voice->fade_in) &&
           check_amount(scene, caller, "range", voice->range);
}

ph_playing ph_play_sound(ph_scene *scene, const ph_sound *sound)
{
    return ph_play_voice(scene, sound, (ph_voice){0});
}

ph_playing ph_play_voice(ph_scene *scene, const ph_sound *sound, ph_voice voice)
{
    if (!PH_GIVEN(scene) || !sound || !check_voice(scene, &voice))
        return (ph_playing){0};
    ph_cues *cues = &scene->cues;
    ph_cue dropped;
    if (count_of(cues, is_queued) == PH_MAX_CUES && !voice.loop)
        take_oldest(cues, is_queued, &dropped);
    /* A sound that is dropped after it has started still plays to its end. */
    if (cues->count == PH_COUNT(cues->list) && !take_oldest(cues, plays_once, &dropped))
        return (ph_playing){++cues->last_id};
    if (voice.volume == 0)
        voice.volume = 1;
    ph_cue *cue = &cues->list[cues->count++];
    *cue = (ph_cue){sound,
                    voice,
                    ++cues->last_id,
                    voice.fade_in,
                    voice.fade_in > 0 ? 0 : voice.volume,
                    .placed = has_node(&voice) || !ph_is_zero(voice.position) || voice.range > 0};
    follow_node(scene, cue);
    return (ph_playing){cue->id};
}

static ph_cue *find(ph_scene *scene, ph_playing playing)
{
    for (int i = 0; i < scene->cues.count; i++)
        if (scene->cues.list[i].id == playing.id)
            return &scene->cues.list[i];
    return NULL;
}

void ph_stop_sound(ph_scene *scene, ph_playing playing, float seconds)
{
    if (!PH_GIVEN(scene) || !check_amount(scene, __func__, "seconds", seconds))
        return;
    ph_cue *cue = find(scene, playing);
    if (cue)
        stop(&scene->cues, cue, seconds);
}

void ph_fade_sound(ph_scene *scene, ph_playing playing, float volume, float seconds)
{
    if (!PH_GIVEN(scene) || !check_amount(scene, __func__, "volume", volume) ||
        !check_amount(scene, __func__, "seconds", seconds))
        return;
    ph_cue *cue = find(scene, playing);
    if (!cue || cue->ending)
        return;
    cue->voice.volume = volume;
    cue->seconds = seconds;
    if (seconds == 0)
        cue->first_volume = volume;
}

void ph_set_sound_pitch(ph_scene *scene, ph_playing playing, float semitones)
{
    if (!PH_GIVEN(scene))
        return;
    ph_cue *cue = find(scene, playing);
    if (!isfinite(semitones))
        ph_refuse(scene, "%s: the pitch is not a number", __func__);
    else if (cue)
        cue->voice.semitones = semitones;
}

void ph_set_sound_position(ph_scene *scene, ph_playing playing, ph_vec3 position)
{
    if (!PH_GIVEN(scene))
        return;
    ph_cue *cue = find(scene, playing);
    if (!ph_is_finite(position)) {
        ph_refuse(scene, "%s: the position is not a number", __func__);
    } else if (cue) {
        cue->voice.position = position;
        cue->placed = true;
    }
}

void ph_set_ambience(ph_scene *scene, const ph_sound *sound, float volume)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(sound) || !check_amount(scene, __func__, "volume", volume))
        return;
    for (ph_cue *cue = scene->cues.list; cue < scene->cues.list + scene->cues.count; cue++) {
        if (cue->sound != sound || !cue->ambience || cue->ending)
            continue;
        cue->voice.volume = volume;
        if (volume == 0)
            stop(&scene->cues, cue, AMBIENCE_FADE_SECONDS);
        return;
    }
    ph_voice voice = {.volume = volume, .loop = true, .fade_in = AMBIENCE_FADE_SECONDS};
    ph_cue *added = volume > 0 ? find(scene, ph_play_voice(scene, sound, voice)) : NULL;
    if (added)
        added->ambience = true;
}
