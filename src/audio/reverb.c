/* Works out the reverb, sample by sample. */
#include "audio/reverb.h"

/* In frames. They are prime numbers, so that the echoes do not fall together. */
static const unsigned line_delays[PH_REVERB_LINES] = {1931, 2579, 3271, 4007};
static const unsigned diffuser_delays[2] = {241, 683};

#define FEEDBACK 0.78F
#define DAMPING 0.4F /* high pitches die away sooner */
/* Keeps the lines from fading into denormal numbers, which are very slow to work with. */
#define TINY 1e-12F

void ph_reverb_add(ph_reverb *reverb, const float *input, float block[2][PH_MIX_BLOCK])
{
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        unsigned now = ++reverb->frame % PH_REVERB_FRAMES;
        float sample = input[i] + TINY;
        /* All-pass filters smear each click into many. */
        for (int j = 0; j < 2; j++) {
            float delayed = reverb->diffusers[j][(now - diffuser_delays[j]) % PH_REVERB_FRAMES];
            reverb->diffusers[j][now] = sample + 0.6F * delayed;
            sample = delayed - 0.6F * reverb->diffusers[j][now];
        }
        float *out = reverb->damped;
        for (int j = 0; j < PH_REVERB_LINES; j++)
            out[j] +=
                DAMPING * (reverb->lines[j][(now - line_delays[j]) % PH_REVERB_FRAMES] - out[j]);
        /* A Householder matrix mixes the lines without making them louder. */
        float half_sum = (out[0] + out[1] + out[2] + out[3]) / 2;
        for (int j = 0; j < PH_REVERB_LINES; j++)
            reverb->lines[j][now] = sample + FEEDBACK * (out[(j + 1) % PH_REVERB_LINES] - half_sum);
        block[0][i] += (out[0] - out[2]) / 2;
        block[1][i] += (out[1] - out[3]) / 2;
    }
}
