/* Starts each note of a score on time, and makes its samples by FM synthesis. */
#include "audio/synth.h"

#include "audio/note.h"
#include "audio/reverb.h"
#include "core/given.h"

#include <stdlib.h>

enum { SINE_BITS = 12, SINE_SIZE = 1 << SINE_BITS, MOST_VOICES = 48 };

/* Of one note. It leaves a full band well below the sound effects. */
#define NOTE_VOLUME 0.05F
#define INAUDIBLE 0.004F

/* Drums are instruments too, with a falling pitch and some noise. */
typedef struct drum {
    ph_instrument instrument;
    float hertz, drop, noise, volume;
} drum;

static const drum drums[] = {{{0.002F, 0.09F, 0.09F}, 52, 2.2F, 0, 2},
                             {{0.001F, 0.05F, 0.05F, .reverb = 0.3F}, 185, 0.5F, 0.55F, 0.9F},
                             {{0.001F, 0.02F, 0.02F, .reverb = 0.15F}, 0, 0, 1, 0.25F},
                             {{0.002F, 0.16F, 0.16F, .reverb = 0.4F}, 110, 0.7F, 0.04F, 1.3F}};

/* Defined here because the score and the synthesiser know it by its address. */
const ph_instrument ph_drums = {0};

typedef struct voice {
    const ph_instrument *instrument;
    float hertz, volume, sides[2];
    float age, length;           /* in seconds */
    float fading;                /* what decay and release have left, from 1 to 0 */
    float strike;                /* falls from 1 to 0 soon after the start */
    float drop, noise;           /* of a drum */
    float level, depth;          /* the envelope and the modulation, at the end of the last block */
    uint32_t carrier, modulator; /* phases, with 2^32 to a cycle */
} voice;

typedef struct synth {
    ph_stream stream;
    const ph_music *music;
    ph_score score;
    float sample_rate;
    double position; /* in bars */
    int next;        /* note */
    int bar, layer;  /* the layer is taken from the stream as each bar begins */
    voice voices[MOST_VOICES];
    int voice_count;
    ph_random random;
    uint32_t noise;
    float sine[SINE_SIZE];
    ph_reverb reverb;
} synth;

static void add_voice(synth *self, voice added, float pan)
{
    pan = ph_clamp(pan, -1, 1);
    added.sides[0] = sqrtf(1 - pan);
    added.sides[1] = sqrtf(1 + pan);
    if (self->voice_count < MOST_VOICES)
        self->voices[self->voice_count++] = added;
}

static void start_note(synth *self, const ph_score_note *note)
{
    const ph_music_part *part = &self->music->parts[note->part];
    /* A player stresses the first note of a bar, and never plays two notes quite alike. */
    float stress =
        note->start == floorf(note->start) ? 1 : ph_random_float(&self->random, 0.72F, 0.92F);
    voice added = {part->instrument,
                   440 * exp2f((float)(note->pitch - 69) / 12),
                   NOTE_VOLUME * stress * ph_min(ph_positive_or(part->volume, 1), 8),
                   .length = note->length * self->score.bar_seconds * 0.95F,
                   .fading = 1,
                   .strike = 1};
    if (part->instrument == &ph_drums) {
        const drum *hit = &drums[note->pitch];
        added.instrument = &hit->instrument;
        added.hertz = hit->hertz;
        added.drop = hit->drop;
        added.noise = hit->noise;
        added.volume *= hit->volume;
    }
    float chorus = ph_clamp(added.instrument->chorus, 0, 12);
    if (chorus == 0) {
        add_voice(self, added, part->pan);
        return;
    }
    added.volume *= 0.7F;
    added.hertz *= exp2f(-chorus / 24);
    add_voice(self, added, part->pan - 0.8F);
    added.hertz *= exp2f(chorus / 12);
    add_voice(self, added, part->pan + 0.8F);
}

static void start_due_notes(synth *self)
{
    if (self->position >= self->score.bars && self->next == self->score.count) {
        self->position -= self->score.bars;
        self->next = 0;
        self->bar = -1;
    }
    if ((int)self->position != self->bar) {
        self->bar = (int)self->position;
        self->layer = self->stream.layer;
    }
    for (; self->next < self->score.count; self->next++) {
        const ph_score_note *note = &self->score.notes[self->next];
        if (note->start > self->position)
            break;
        if (self->music->parts[note->part].layer <= self->layer)
            start_note(self, note);
    }
}

static uint32_t phase_step(const synth *self, float hertz)
{
    return (uint32_t)(ph_clamp(hertz / self->sample_rate, 0, 0.49F) * 0x1p32F);
}

/* Ages the voice by a block, and returns its envelope. */
static float advance_envelope(voice *v, float seconds)
{
    const float strike_seconds = 0.12F;
    const ph_instrument *instrument = v->instrument;
    v->age += seconds;
    float fall =
        v->age > v->length ? ph_positive_or(instrument->release, 0.05F) : instrument->decay;
    if (fall > 0)
        v->fading *= fall / (fall + seconds);
    v->strike = v->strike > INAUDIBLE ? v->strike * (1 - seconds / strike_seconds) : 0;
    float attack = ph_min(v->age / ph_positive_or(instrument->attack, 0.004F), 1);
    return v->fading > INAUDIBLE ? v->fading * attack * (2 - attack) : 0;
}

static void add_noise(synth *self, float amount, float *samples)
{
    /* The difference of two random numbers has few low pitches, like a cymbal. */
    float last = 0;
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        float white = ph_white_noise(&self->noise);
        samples[i] += amount * (white - 0.6F * last - samples[i]);
        last = white;
    }
}

static void oscillate(synth *self, voice *v, float envelope, float *samples)
{
    enum { SHIFT = 32 - SINE_BITS };
    const float vibrato_hertz = 5.2F;
    const float semitone = 0.0595F;
    const ph_instrument *instrument = v->instrument;
    float wobble = self->sine[(unsigned)(v->age * vibrato_hertz * SINE_SIZE) % SINE_SIZE];
    float sweep = v->strike * v->strike;
    float hertz = v->hertz * (1 + v->drop * sweep * sweep +
                              semitone * instrument->vibrato * ph_min(2 * v->age, 1) * wobble);
    uint32_t carrier_step = phase_step(self, hertz);
    uint32_t modulator_step = phase_step(self, hertz * ph_positive_or(instrument->ratio, 1));
    /* As on a real instrument, a note is brighter while it is louder. */
    float radians =
        instrument->brightness * (0.4F + 0.6F * envelope) + instrument->strike * v->strike;
    float depth = v->depth;
    v->depth = ph_clamp(radians, 0, 16) * (SINE_SIZE / (2 * PH_PI));
    float depth_step = (v->depth - depth) / PH_MIX_BLOCK;
    uint32_t carrier = v->carrier;
    uint32_t modulator = v->modulator;
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        int bend = (int)(depth * self->sine[modulator >> SHIFT]);
        samples[i] = self->sine[((carrier >> SHIFT) + (uint32_t)bend) % SINE_SIZE];
        carrier += carrier_step;
        modulator += modulator_step;
        depth += depth_step;
    }
    v->carrier = carrier;
    v->modulator = modulator;
}

/* False once the voice has died away. */
static bool render_voice(synth *self, voice *v, float block[2][PH_MIX_BLOCK], float *to_reverb)
{
    float envelope = advance_envelope(v, PH_MIX_BLOCK / self->sample_rate);
    float samples[PH_MIX_BLOCK];
    oscillate(self, v, envelope, samples);
    if (v->noise > 0)
        add_noise(self, v->noise, samples);
    float level = v->level;
    v->level = envelope * v->volume;
    float step = (v->level - level) / PH_MIX_BLOCK;
    float left = v->sides[0];
    float right = v->sides[1];
    float send = ph_clamp(v->instrument->reverb, 0, 1);
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        float sample = samples[i] * (level + step * (float)i);
        block[0][i] += sample * left;
        block[1][i] += sample * right;
        to_reverb[i] += sample * send;
    }
    return v->fading > INAUDIBLE;
}

static bool render(ph_stream *stream, float speed, float block[2][PH_MIX_BLOCK])
{
    synth *self = (synth *)stream;
    start_due_notes(self);
    float to_reverb[PH_MIX_BLOCK] = {0};
    for (int i = self->voice_count - 1; i >= 0; i--)
        if (!render_voice(self, &self->voices[i], block, to_reverb))
            self->voices[i] = self->voices[--self->voice_count];
    ph_reverb_add(&self->reverb, to_reverb, block);
    self->position += speed * PH_MIX_BLOCK / self->sample_rate / self->score.bar_seconds;
    return true;
}

static void close_synth(ph_stream *stream)
{
    free(((synth *)stream)->score.notes);
    free(stream);
}

ph_stream *ph_synth_open(const ph_music *music, ph_score score, float sample_rate)
{
    synth *self = ph_alloc(1, sizeof *self);
    self->stream = (ph_stream){render, close_synth};
    self->music = music;
    self->score = score;
    self->sample_rate = sample_rate;
    self->bar = -1;
    self->random = ph_random_seeded(1);
    for (int i = 0; i < SINE_SIZE; i++)
        self->sine[i] = ph_sin(2 * PH_PI * (float)i / SINE_SIZE);
    return &self->stream;
}
