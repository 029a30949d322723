/* Makes the samples of one note. */
#include "audio/note.h"

enum { RELEASE_BLOCKS = 16 }; /* of a steady tone */

/* In cycles per frame: a little under the Nyquist limit of 0.5. */
#define HIGHEST_PITCH 0.45F
/* Harmonics above this only sound harsh. */
#define BRIGHTEST_HERTZ 9000.0F

static float harmonic_of(ph_wave wave, int number)
{
    float n = (float)number;
    if (wave == PH_SAW)
        return 0.6F / n;
    if (number % 2 == 0 || (wave == PH_SINE && number > 1))
        return 0;
    if (wave == PH_TRIANGLE)
        return (number % 4 == 1 ? 0.81F : -0.81F) / (n * n);
    return wave == PH_SQUARE ? 0.8F / n : 1;
}

void ph_cycles_fill(ph_cycles *cycles)
{
    float sine[PH_CYCLE];
    for (int i = 0; i < PH_CYCLE; i++)
        sine[i] = ph_sin(2 * PH_PI * (float)i / PH_CYCLE);
    for (ph_wave wave = PH_SINE; wave <= PH_SAW; wave++) {
        float sum[PH_CYCLE + 1] = {0};
        for (int level = 0, number = 1; level < PH_CYCLE_LEVELS; level++) {
            for (; number <= 1 << level; number++) {
                float amount = harmonic_of(wave, number);
                for (int i = 0; amount != 0 && i <= PH_CYCLE; i++)
                    sum[i] += amount * sine[i * number % PH_CYCLE];
            }
            memcpy(cycles->of[wave][level], sum, sizeof sum);
        }
    }
}

static int blocks_in(float seconds, float sample_rate)
{
    return (int)(ph_clamp(seconds, 0, 600) * sample_rate / PH_MIX_BLOCK + 0.5F);
}

ph_note ph_note_make(const ph_cycles *cycles, ph_tone tone, const ph_fader *fader,
                     float sample_rate, uint32_t seed)
{
    float from = ph_clamp(tone.hertz, 1, HIGHEST_PITCH * sample_rate);
    float to = ph_clamp(tone.end_hertz, 1, HIGHEST_PITCH * sample_rate);
    ph_note note = {.wave = tone.wave,
                    .pitch = from / sample_rate / fader->speed,
                    .volume = tone.volume,
                    .steady = tone.steady,
                    .fader = *fader,
                    .age = -blocks_in(tone.delay, sample_rate),
                    .attack = 1 + blocks_in(ph_min(tone.attack, tone.seconds * 0.9F), sample_rate),
                    .length = blocks_in(tone.seconds, sample_rate)};
    note.fader.gains[0] = note.fader.gains[1] = 0;
    note.length = ph_max_int(note.length, note.attack + 1);
    note.slide = powf(to / from, 1 / (float)note.length);
    if (tone.wave > PH_SAW) {
        note.phase = seed;
        return note;
    }
    float harmonics = ph_min(BRIGHTEST_HERTZ, HIGHEST_PITCH * sample_rate) / ph_max(from, to);
    int level = 0;
    while (level + 1 < PH_CYCLE_LEVELS && (float)(2 << level) <= harmonics)
        level++;
    note.cycle = cycles->of[tone.wave][level];
    return note;
}

/* Rises quickly, then falls like the sound of a struck object, and ends at exactly 0. */
static float envelope(const ph_note *note)
{
    if (note->age < note->attack)
        return ph_smoothstep(0, (float)note->attack, (float)note->age);
    if (note->steady)
        return note->fader.loop ? 1 : ph_min((float)(note->length - note->age) / RELEASE_BLOCKS, 1);
    float left = (float)(note->length - note->age) / (float)(note->length - note->attack);
    return left * left * (0.4F + 0.6F * left);
}

float ph_note_weight(const ph_note *note)
{
    return note->volume * note->fader.target * note->fader.gain *
           (note->age < note->attack ? 1 : envelope(note));
}

static void oscillate(ph_note *note, float *block)
{
    enum { FRACTION_BITS = 32 - PH_CYCLE_BITS };
    uint32_t step = (uint32_t)(ph_min(note->pitch * note->fader.speed, HIGHEST_PITCH) * 0x1p32F);
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        const float *at = note->cycle + (note->phase >> FRACTION_BITS);
        block[i] = ph_lerp(at[0], at[1], (float)(note->phase << PH_CYCLE_BITS >> 8U) * 0x1p-24F);
        note->phase += step;
    }
}

/* White noise through a state-variable filter, in the form that stays stable as it sweeps. */
static void filter_noise(ph_note *note, float *block)
{
    bool air = note->wave == PH_AIR;
    float angle = PH_PI * ph_min(note->pitch * note->fader.speed, HIGHEST_PITCH);
    float g = ph_sin(angle) / ph_cos(angle);
    float damping = air ? 0.55F : 1.3F;
    float scale = 1 / (1 + g * (g + damping));
    /* A narrow filter lets little through, so it gets more gain. */
    float gain = 0.55F * sqrtf(damping * (1 + g) / g);
    /* A band-pass filter still lets some high pitches through, which would hiss. */
    float softening = 3 * g / (1 + 3 * g);
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        float white = ph_white_noise(&note->phase);
        float band = scale * (note->band + g * (white - note->low));
        float low = note->low + g * band;
        note->band = 2 * band - note->band;
        note->low = 2 * low - note->low;
        note->softened = ph_lerp(note->softened, 1.25F * band, softening);
        block[i] = gain * (air ? note->softened : low);
    }
}

bool ph_note_render(ph_note *note, float *samples)
{
    ph_fader *fader = &note->fader;
    if (ph_fader_is_over(fader) || (fader->stopped && note->age <= 0))
        return false;
    if (ph_fader_is_waiting(fader) || (fader->held && note->age <= 0))
        return true;
    ph_fader_step(fader);
    if (note->age++ < 0)
        return true;
    float block[PH_MIX_BLOCK];
    if (note->cycle)
        oscillate(note, block);
    else
        filter_noise(note, block);
    ph_fader_mix(fader, block, NULL, note->volume * envelope(note), samples);
    if (note->age < note->length)
        note->pitch *= note->slide;
    else
        note->age = note->length;
    return note->age < note->length || (note->steady && fader->loop);
}
