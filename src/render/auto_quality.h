/* Chooses the tier for PH_QUALITY_AUTO from measured frame times. It only steps down, so it never
 * switches back and forth.
 *
 * Late frames alone prove nothing: a browser may limit a page to 30 frames a second, a paused game
 * draws seldom, and a game's own code may be slow. So a second of late frames only starts a second
 * of timing. In that second the caller waits for the GPU around each frame, and measures the
 * drawing alone. The tier steps down if most of those frames took too long. */
#ifndef PLAYHOUSE_RENDER_AUTO_QUALITY_H
#define PLAYHOUSE_RENDER_AUTO_QUALITY_H

#include <playhouse/settings.h>

/* Start from {0}. */
typedef struct ph_auto_quality {
    ph_quality lowered_to; /* PH_QUALITY_AUTO until it has stepped down */
    bool timing;           /* the caller must measure `drawing` */
    double last_shown;
    double watched; /* seconds; negative during a rest */
    int frames, slow_frames;
} ph_auto_quality;

/* All times are in seconds. */
typedef struct ph_frame_time {
    ph_quality quality; /* that was drawn */
    double shown;       /* when, by any steady clock */
    double drawing;     /* how long it took, without the wait for the screen */
    double period;      /* between two refreshes of the screen */
} ph_frame_time;

/* The tier for the next frame. `software` is for a driver that draws with the processor. */
ph_quality ph_auto_quality_tier(const ph_auto_quality *state, bool software, int width, int height);
/* Call after each frame that was drawn at that tier. */
void ph_auto_quality_note(ph_auto_quality *state, ph_frame_time frame);

#endif
