/* The window and the sound output of a director. ph_main opens a display for you, so you need this
 * header only if you write your own main loop.
 *
 *     ph_display *display = ph_display_open(director, &(ph_display_desc){0}, &error);
 *     for (int frame = 1; frame <= 600; frame++) {
 *         ph_director_advance(director, frame / 60.0);
 *         ph_display_show(display);
 *     }
 */
#ifndef PLAYHOUSE_DISPLAY_H
#define PLAYHOUSE_DISPLAY_H

#include <playhouse/director.h>

typedef struct ph_display ph_display;

typedef struct ph_display_desc {
    const char *title; /* used if the strings have no "title" */
    bool offscreen;    /* no window and no sound, only screenshots */
    bool mute;
    bool unsynced; /* no vsync: ph_display_show waits only until the drawing is finished */
} ph_display_desc;

/* Opens a window of the director's size, or smaller if the desktop is smaller. It fails if there is
 * no screen or no OpenGL 3.3. If there is no sound device, it says so once and plays no sound. */
ph_display *ph_display_open(ph_director *director, const ph_display_desc *desc, ph_error *error);
void ph_display_close(ph_display *display);

/* Draws and shows one frame of the top scene, and plays its sounds. */
void ph_display_show(ph_display *display);
/* Draws the current frame into a PNG file. */
bool ph_display_screenshot(ph_display *display, const char *path, ph_error *error);

/* Waits up to `timeout` seconds for the player's next input. You must set its `time`. */
bool ph_display_poll(ph_display *display, ph_input *input, double timeout);
/* False if no new frame is needed: the window is hidden, or nothing is moving in a pause. */
bool ph_display_wants_frame(ph_display *display);
/* Seconds between two refreshes of the screen. */
double ph_display_period(ph_display *display);

/* False where there is no full screen, as on an iPhone. Do not offer the setting there. */
bool ph_fullscreen_makes_sense(void);

#endif
