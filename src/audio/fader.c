/* Fades and pans a block of samples. */
#include "audio/fader.h"

/* A faster change of volume is heard as a click. */
#define SHORTEST_FADE_SECONDS 0.005F
/* Wind or music that stops at once sounds like an error. */
#define LOOP_MUTING_SECONDS 0.3F
#define LOUDEST 8.0F

static float blocks_in(float seconds, float sample_rate)
{
    return ph_max(seconds, SHORTEST_FADE_SECONDS) * sample_rate / PH_MIX_BLOCK;
}

/* A mono sound has equal power from side to side. A stereo one loses one of its sides. */
static float side_gain(const ph_fader *fader, int side, bool stereo)
{
    float pan = ph_clamp(fader->pan + fader->pan_offset, -1, 1);
    float toward = side ? 1 + pan : 1 - pan;
    return fader->volume * fader->gain * (1 - fader->muted) *
           (stereo ? ph_min(toward, 1) : ph_sin(toward * PH_PI / 4));
}

ph_fader ph_fader_make(const ph_sound_control *control, float sample_rate)
{
    float volume = ph_clamp(control->first_volume, 0, LOUDEST);
    ph_fader fader = {.volume = volume, .target = volume, .loop = control->loop};
    fader.muting = 1 / blocks_in(control->loop ? LOOP_MUTING_SECONDS : 0, sample_rate);
    ph_fader_set(&fader, control, sample_rate);
    for (int side = 0; side < 2; side++)
        fader.gains[side] = side_gain(&fader, side, true);
    return fader;
}

void ph_fader_set(ph_fader *fader, const ph_sound_control *control, float sample_rate)
{
    float target = control->ending ? 0 : ph_clamp(control->volume, 0, LOUDEST);
    float step = fabsf(target - fader->volume) / blocks_in(control->seconds, sample_rate);
    /* The same fade is asked for at every frame, and must not slow down as it nears its end. */
    fader->step = target == fader->target ? ph_max(step, fader->step) : step;
    fader->target = target;
    fader->ending = control->ending;
    fader->gain = control->gain;
    fader->pan = control->pan;
    fader->speed = exp2f(ph_clamp(control->semitones, -96, 96) / 12);
}

void ph_fader_step(ph_fader *fader)
{
    fader->volume =
        ph_clamp(fader->target, fader->volume - fader->step, fader->volume + fader->step);
    bool muting = fader->held || fader->stopped;
    fader->muted = ph_clamp(fader->muted + (muting ? fader->muting : -fader->muting), 0, 1);
}

void ph_fader_mix(ph_fader *fader, const float *left, const float *right, float level,
                  float *samples)
{
    for (int side = 0; side < 2; side++) {
        const float *block = side && right ? right : left;
        float from = fader->gains[side];
        fader->gains[side] = level * side_gain(fader, side, right != NULL);
        float step = (fader->gains[side] - from) / PH_MIX_BLOCK;
        for (int i = 0; i < PH_MIX_BLOCK; i++)
            samples[2 * i + side] += block[i] * (from + step * (float)i);
    }
}
