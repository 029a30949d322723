/* Starts sounds, adds them together, and limits the volume. */
#include "audio/mixer.h"

#include "audio/note.h"
#include "audio/recording.h"
#include "core/given.h"

#include <stdlib.h>

/* Above MOST_NOTES, the quietest note is stopped. It fades out in one of the spare places. */
enum { MOST_NOTES = 64, SPARE_NOTES = 64, MOST_PLAYERS = 128 };

/* The limiter does not change samples below this. */
#define KNEE 0.7F

#define CROSS_FADE_SECONDS 1.5F

/* What goes on for longer than a note: a recording, music, or a loop that keeps starting notes. */
typedef struct player {
    ph_fader fader;
    ph_stream *stream;
    const ph_music *music; /* what the stream plays, if it is music */
    const ph_sound *loop;  /* if there is no stream */
    float wait;            /* seconds until the loop starts again */
} player;

struct ph_mixer {
    float sample_rate;
    ph_note notes[MOST_NOTES + SPARE_NOTES];
    int note_count;
    player players[MOST_PLAYERS];
    int player_count;
    const ph_music *unplayable; /* so that its error is reported once */
    uint32_t seed;              /* of the latest noise */
    ph_random random;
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
    mixer->random = ph_random_seeded(1);
    ph_cycles_fill(&mixer->cycles);
    return mixer;
}

static void remove_player(ph_mixer *mixer, player *gone)
{
    if (gone->stream)
        gone->stream->close(gone->stream);
    *gone = mixer->players[--mixer->player_count];
}

void ph_mixer_destroy(ph_mixer *mixer)
{
    while (mixer->player_count > 0)
        remove_player(mixer, mixer->players);
    free(mixer);
}

static int fader_count(const ph_mixer *mixer) { return mixer->note_count + mixer->player_count; }

static ph_fader *fader_at(ph_mixer *mixer, int index)
{
    return index < mixer->note_count ? &mixer->notes[index].fader
                                     : &mixer->players[index - mixer->note_count].fader;
}

void ph_mixer_set_volume(ph_mixer *mixer, float volume)
{
    mixer->volume = ph_clamp(volume, 0, 1);
    if (fader_count(mixer) == 0)
        mixer->gain = mixer->volume;
}

/* ---- Starting sounds ---- */

static void add_note(ph_mixer *mixer, ph_tone tone, const ph_fader *fader)
{
    mixer->seed += 0x9E3779B9U;
    ph_note note = ph_note_make(&mixer->cycles, tone, fader, mixer->sample_rate, mixer->seed);
    int sounding = 0;
    ph_note *quietest = NULL;
    for (ph_note *each = mixer->notes; each < mixer->notes + mixer->note_count; each++) {
        /* A loop's notes are kept, since a gap in a hum or in the wind is easy to hear. */
        if (each->fader.stopped || each->fader.loop)
            continue;
        sounding++;
        if (!quietest || ph_note_weight(each) < ph_note_weight(quietest))
            quietest = each;
    }
    if (sounding == MOST_NOTES && !fader->loop) {
        if (ph_note_weight(&note) < ph_note_weight(quietest))
            return;
        if (quietest->age <= 0) {
            *quietest = note;
            return;
        }
        quietest->fader.stopped = true;
    }
    if (mixer->note_count < PH_COUNT(mixer->notes))
        mixer->notes[mixer->note_count++] = note;
}

/* A bell is a few sine waves. The higher ones end sooner and are slightly out of tune. */
static void add_bell(ph_mixer *mixer, ph_tone tone, const ph_fader *fader)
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
            add_note(mixer, partial, fader);
    }
}

/* Starts the steady tones or the others. Returns how long they last. */
static float add_tones(ph_mixer *mixer, const ph_sound *sound, ph_fader fader, bool steady)
{
    const ph_variation *variation = &sound->variation;
    ph_random *random = &mixer->random;
    float semitones = ph_random_float(random, -1, 1) * ph_clamp(variation->semitones, 0, 48);
    float volume = 1 - ph_random_float(random, 0, ph_clamp(variation->volume, 0, 1));
    fader.pan_offset = ph_random_float(random, -1, 1) * ph_clamp(variation->pan, 0, 1);
    float transpose = fader.speed * exp2f(semitones / 12);
    float length = 0;
    for (int i = 0; i < PH_MAX_TONES; i++) {
        ph_tone tone = sound->tones[i];
        if (!(tone.seconds > 0) || tone.steady != steady)
            continue;
        tone.hertz = ph_positive_or(tone.hertz, 440) * transpose;
        tone.end_hertz = ph_positive_or(tone.end_hertz * transpose, tone.hertz);
        tone.attack = ph_positive_or(tone.attack, 0.004F);
        tone.volume = ph_min(ph_positive_or(tone.volume, 0.5F), 4) * volume;
        length = ph_max(length, ph_positive_or(tone.delay, 0) + tone.seconds);
        if (tone.wave == PH_BELL)
            add_bell(mixer, tone, &fader);
        else
            add_note(mixer, tone, &fader);
    }
    return length;
}

static void add_player(ph_mixer *mixer, player added)
{
    if (mixer->player_count < MOST_PLAYERS)
        mixer->players[mixer->player_count++] = added;
    else if (added.stream)
        added.stream->close(added.stream);
}

void ph_mixer_start(ph_mixer *mixer, const ph_sound *sound, const ph_sound_control *control,
                    uint32_t owner, uint32_t id)
{
    ph_fader fader = ph_fader_make(control, mixer->sample_rate);
    fader.owner = owner;
    fader.id = id;
    for (int i = 0; sound && i < PH_LONGEST_CHAIN; i++, sound = sound->with) {
        const ph_recording *recording = ph_recording_of(sound->assets, sound->file, NULL);
        if (recording)
            add_player(mixer, (player){fader, ph_recording_open(recording, fader.loop,
                                                                mixer->sample_rate)});
        add_tones(mixer, sound, fader, true);
        /* A loop with gaps begins part of the way into one, or all birds would start together. */
        float wait = ph_random_float(&mixer->random, 0, sound->variation.min_seconds);
        if (fader.loop)
            add_player(mixer, (player){fader, .loop = sound, .wait = wait});
        else
            add_tones(mixer, sound, fader, false);
    }
}

void ph_mixer_play(ph_mixer *mixer, const ph_sound *sound, ph_voice voice, uint32_t owner)
{
    float volume = ph_positive_or(voice.volume, 1);
    ph_sound_control control = {volume, volume, 0, 1, voice.pan, voice.semitones, voice.loop};
    ph_mixer_start(mixer, sound, &control, owner, 0);
}

/* ---- Changing what plays ---- */

bool ph_mixer_change(ph_mixer *mixer, uint32_t owner, uint32_t id, const ph_sound_control *control)
{
    bool found = false;
    for (int i = 0; i < fader_count(mixer); i++) {
        ph_fader *fader = fader_at(mixer, i);
        if (fader->id != id || fader->owner != owner)
            continue;
        ph_fader_set(fader, control, mixer->sample_rate);
        found = true;
    }
    return found;
}

void ph_mixer_set_owners(ph_mixer *mixer, const uint32_t *owners, int count, uint32_t playing)
{
    for (int i = 0; i < fader_count(mixer); i++) {
        ph_fader *fader = fader_at(mixer, i);
        if (fader->owner == PH_NO_OWNER)
            continue;
        bool exists = false;
        for (int j = 0; j < count; j++)
            exists |= fader->owner == owners[j];
        fader->stopped |= !exists;
        fader->held = fader->owner != playing;
    }
}

void ph_mixer_set_music(ph_mixer *mixer, const ph_soundtrack *wanted, float volume, bool paused)
{
    ph_sound_control control = {0, 1, 0, .loop = true};
    bool found = false;
    for (player *each = mixer->players; each < mixer->players + mixer->player_count; each++) {
        if (!each->music)
            continue;
        bool is_wanted = each->music == wanted->music;
        control.seconds = CROSS_FADE_SECONDS;
        control.gain = volume * ph_positive_or(each->music->volume, 1);
        ph_sound_control change = control;
        change.ending = !is_wanted;
        ph_fader_set(&each->fader, &change, mixer->sample_rate);
        /* Music that is left during a pause must not come back just to fade out. */
        each->fader.stopped = !is_wanted && (each->fader.held || each->fader.stopped);
        each->fader.held = paused || volume <= 0;
        if (is_wanted)
            each->stream->layer = wanted->layer;
        found |= is_wanted;
    }
    if (found || paused || volume <= 0 || !wanted->music || wanted->music == mixer->unplayable)
        return;
    ph_stream *stream = wanted->open(wanted->music, mixer->sample_rate);
    mixer->unplayable = stream ? NULL : wanted->music;
    if (stream) {
        stream->layer = wanted->layer;
        control.gain = volume * ph_positive_or(wanted->music->volume, 1);
        add_player(mixer,
                   (player){ph_fader_make(&control, mixer->sample_rate), stream, wanted->music});
    }
}

/* ---- Mixing ---- */

static void run_loop(ph_mixer *mixer, player *self)
{
    const float shortest_seconds = 0.02F;
    self->wait -= PH_MIX_BLOCK / mixer->sample_rate;
    if (self->wait > 0)
        return;
    const ph_variation *variation = &self->loop->variation;
    float length = add_tones(mixer, self->loop, self->fader, false);
    float least = ph_positive_or(variation->min_seconds, length);
    float gap = ph_random_float(&mixer->random, least, ph_max(variation->max_seconds, least));
    self->wait = ph_max(self->wait + gap, shortest_seconds);
}

/* False once it is over. */
static bool render_player(ph_mixer *mixer, player *self)
{
    if (ph_fader_is_over(&self->fader))
        return false;
    if (ph_fader_is_waiting(&self->fader))
        return true;
    if (!self->stream) {
        run_loop(mixer, self);
        ph_fader_step(&self->fader);
        return true;
    }
    float block[2][PH_MIX_BLOCK] = {0};
    bool more = self->stream->render(self->stream, self->fader.speed, block);
    ph_fader_step(&self->fader);
    ph_fader_mix(&self->fader, block[0], block[1], 1, mixer->block);
    return more;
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
    if (fader_count(mixer) == 0) {
        mixer->peak = 0;
        mixer->gain = mixer->volume;
        return;
    }
    for (int i = mixer->player_count - 1; i >= 0; i--)
        if (!render_player(mixer, &mixer->players[i]))
            remove_player(mixer, &mixer->players[i]);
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
        int count = ph_min_int(frames, mixer->unread);
        memcpy(samples, mixer->block + 2 * (PH_MIX_BLOCK - mixer->unread),
               2 * (size_t)count * sizeof *samples);
        samples += 2 * count;
        frames -= count;
        mixer->unread -= count;
    }
}
