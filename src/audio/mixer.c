/* Starts notes, adds them together, and limits the volume. */
#include "audio/mixer.h"

#include "audio/note.h"

#include <stdlib.h>

/* Above MOST_NOTES, the quietest note is stopped. It fades out in one of the spare places. */
enum { MOST_NOTES = 64, SPARE_NOTES = 64 };

/* The limiter does not change samples below this. */
#define KNEE 0.7F

struct ph_mixer {
    float sample_rate;
    ph_note notes[MOST_NOTES + SPARE_NOTES];
    int note_count;
    uint32_t seed;
    float volume;
    float gain; /* volume and limiting together, at the end of the last block */
    float peak;
    float block[2 * PH_MIX_BLOCK];
    int unread; /* frames at the end of the block */
    ph_cycles cycles;
};

ph_mixer *ph_mixer_create(int sample_rate)
{
    ph_mixer *mixer = ph_alloc(1, sizeof *mixer);
    mixer->sample_rate = (float)sample_rate;
    mixer->volume = mixer->gain = 1;
    ph_cycles_fill(&mixer->cycles);
    return mixer;
}

void ph_mixer_destroy(ph_mixer *mixer) { free(mixer); }

void ph_mixer_set_volume(ph_mixer *mixer, float volume)
{
    mixer->volume = ph_clamp(volume, 0, 1);
    if (mixer->note_count == 0)
        mixer->gain = mixer->volume;
}

static void add_note(ph_mixer *mixer, ph_note note, uint32_t owner)
{
    note.owner = owner;
    int sounding = 0;
    ph_note *quietest = NULL;
    for (ph_note *each = mixer->notes; each < mixer->notes + mixer->note_count; each++) {
        if (each->stopped)
            continue;
        sounding++;
        if (!quietest || ph_note_weight(each) < ph_note_weight(quietest))
            quietest = each;
    }
    if (sounding == MOST_NOTES) {
        if (ph_note_weight(&note) < ph_note_weight(quietest))
            return;
        if (quietest->age <= 0) {
            *quietest = note;
            return;
        }
        quietest->stopped = true;
    }
    if (mixer->note_count < PH_COUNT(mixer->notes))
        mixer->notes[mixer->note_count++] = note;
}

static void start_note(ph_mixer *mixer, ph_tone tone, float pan, uint32_t owner)
{
    mixer->seed += 0x9E3779B9U;
    add_note(mixer, ph_note_make(&mixer->cycles, tone, pan, mixer->sample_rate, mixer->seed),
             owner);
}

/* A bell is a few sine waves. The higher ones end sooner and are slightly out of tune. */
static void start_bell(ph_mixer *mixer, ph_tone tone, float pan, uint32_t owner)
{
    static const struct {
        float pitch, volume, length;
    } partials[] = {{1, 0.72F, 1}, {2.003F, 0.2F, 0.6F}, {4.16F, 0.1F, 0.22F}};
    for (int i = 0; i < PH_COUNT(partials); i++) {
        ph_tone partial = tone;
        partial.wave = PH_SINE;
        partial.hertz *= partials[i].pitch;
        partial.end_hertz *= partials[i].pitch;
        partial.volume *= partials[i].volume;
        partial.seconds *= partials[i].length;
        if (partial.hertz < mixer->sample_rate * 0.4F)
            start_note(mixer, partial, pan, owner);
    }
}

static float or_default(float value, float fallback) { return value > 0 ? value : fallback; }

void ph_mixer_play(ph_mixer *mixer, const ph_sound *sound, ph_voice voice, uint32_t owner)
{
    float transpose = exp2f(ph_clamp(voice.semitones, -96, 96) / 12);
    voice.volume = ph_min(or_default(voice.volume, 1), 8);
    const ph_clip *clip = ph_clip_of(sound);
    if (clip)
        add_note(mixer, ph_note_of_clip(clip, transpose, voice, mixer->sample_rate), owner);
    for (int i = 0; i < PH_MAX_TONES; i++) {
        ph_tone tone = sound->tones[i];
        if (!(tone.seconds > 0))
            continue;
        tone.hertz = or_default(tone.hertz, 440) * transpose;
        tone.end_hertz = or_default(tone.end_hertz * transpose, tone.hertz);
        tone.attack = or_default(tone.attack, 0.004F);
        tone.volume = ph_min(or_default(tone.volume, 0.5F) * voice.volume, 4);
        if (tone.wave == PH_BELL)
            start_bell(mixer, tone, voice.pan, owner);
        else
            start_note(mixer, tone, voice.pan, owner);
    }
}

void ph_mixer_set_owners(ph_mixer *mixer, const uint32_t *owners, int count, uint32_t playing)
{
    for (ph_note *note = mixer->notes; note < mixer->notes + mixer->note_count; note++) {
        bool exists = note->owner == PH_NO_OWNER;
        for (int i = 0; i < count; i++)
            exists |= note->owner == owners[i];
        note->stopped |= !exists;
        note->held = note->owner != PH_NO_OWNER && note->owner != playing;
    }
}

/* Soft clipping: bends what is above the knee so that it never reaches 1. */
static float soften(float sample)
{
    float over = fabsf(sample) - KNEE;
    return over <= 0 ? sample : copysignf(KNEE + over / (1 + over / (1 - KNEE)), sample);
}

/* Turns a loud passage down at once, and back up over about a sixth of a second. */
static void limit(ph_mixer *mixer)
{
    float peak = ph_max(mixer->peak * (1 - 6 * PH_MIX_BLOCK / mixer->sample_rate), KNEE);
    for (int i = 0; i < 2 * PH_MIX_BLOCK; i++)
        peak = ph_max(peak, fabsf(mixer->block[i]));
    mixer->peak = peak;
    float wanted = mixer->volume * KNEE / peak;
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        float gain = ph_lerp(mixer->gain, wanted, (float)i / PH_MIX_BLOCK);
        mixer->block[2 * i] = soften(mixer->block[2 * i] * gain);
        mixer->block[2 * i + 1] = soften(mixer->block[2 * i + 1] * gain);
    }
    mixer->gain = wanted;
}

static void mix_block(ph_mixer *mixer)
{
    memset(mixer->block, 0, sizeof mixer->block);
    mixer->unread = PH_MIX_BLOCK;
    if (mixer->note_count == 0) {
        mixer->peak = 0;
        mixer->gain = mixer->volume;
        return;
    }
    for (int i = mixer->note_count - 1; i >= 0; i--)
        if (!ph_note_render(&mixer->notes[i], mixer->block))
            mixer->notes[i] = mixer->notes[--mixer->note_count];
    limit(mixer);
}

void ph_mixer_render(ph_mixer *mixer, float *samples, int frames)
{
    while (frames > 0) {
        if (mixer->unread == 0)
            mix_block(mixer);
        int count = frames < mixer->unread ? frames : mixer->unread;
        memcpy(samples, mixer->block + 2 * (PH_MIX_BLOCK - mixer->unread),
               2 * (size_t)count * sizeof *samples);
        samples += 2 * count;
        frames -= count;
        mixer->unread -= count;
    }
}
