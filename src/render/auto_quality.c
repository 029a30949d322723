/* Steps the quality down when drawing is too slow. */
#include "render/auto_quality.h"

#include <math.h>

/* The targets of `high` take 40 bytes a pixel: 164 MB at this size, and 330 MB at 4K. */
enum { MOST_PIXELS_AT_HIGH = 2560 * 1600, FEWEST_FRAMES = 6, REST_SECONDS = 4 };

ph_quality ph_auto_quality_tier(const ph_auto_quality *state, bool software, int width, int height)
{
    if (software || state->lowered_to)
        return software ? PH_QUALITY_LOW : state->lowered_to;
    return (double)width * height > MOST_PIXELS_AT_HIGH ? PH_QUALITY_MEDIUM : PH_QUALITY_HIGH;
}

void ph_auto_quality_note(ph_auto_quality *state, ph_frame_time frame)
{
    /* 60 frames a second are enough on a faster screen too. */
    double aim = fmax(frame.period, 1.0 / 60);
    double interval = frame.shown - state->last_shown;
    state->last_shown = frame.shown;
    state->watched += fmin(interval, 0.2); /* a pause or a hitch counts as one slow frame */
    if (state->watched < 0)
        return;
    state->frames++;
    state->slow_frames += state->timing ? frame.drawing > 0.9 * aim : interval > 1.2 * aim;
    if (state->watched < 1 || state->frames < FEWEST_FRAMES)
        return;

    bool slow = state->slow_frames * (state->timing ? 2 : 4) > state->frames;
    if (state->timing && slow)
        state->lowered_to = frame.quality == PH_QUALITY_HIGH ? PH_QUALITY_MEDIUM : PH_QUALITY_LOW;
    /* Timing slows the frames a little, so it rests after finding nothing. */
    state->watched = state->timing && !slow ? -REST_SECONDS : 0;
    state->timing = !state->timing && slow && frame.quality > PH_QUALITY_LOW;
    state->frames = state->slow_frames = 0;
}
