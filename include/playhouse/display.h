/* A window and a speaker for a director. ph_main opens one; use this only for a loop of your own.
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
    const char *title; /* unless the strings have a "title" */
    bool offscreen;    /* for screenshots with no screen; silent too */
    bool mute;
    bool unsynced; /* ph_display_show waits for the drawing to finish, not for the screen */
} ph_display_desc;

/* As large as the director's window. Fails where there is no display or no OpenGL 3.3; with no
 * sound device it says so once and stays silent. */
ph_display *ph_display_open(ph_director *director, const ph_display_desc *desc, ph_error *error);
void ph_display_close(ph_display *display);

/* Composes, draws and shows a frame of the top scene, and plays its sounds. */
void ph_display_show(ph_display *display);
/* Writes the frame as it would be shown now to a PNG file. */
bool ph_display_screenshot(ph_display *display, const char *path, ph_error *error);

/* Takes the player's next input, leaving its `time` to the caller. Waits up to `patience` seconds.
 */
bool ph_display_poll(ph_display *display, ph_input *input, double patience);
/* False while a new frame would be wasted: the window is hidden, or paused with nothing moving. */
bool ph_display_wants_frame(ph_display *display);
/* Seconds between two refreshes of the screen. */
double ph_display_period(ph_display *display);

/* False where there is no full screen, as on an iPhone. Do not offer the setting there. */
bool ph_fullscreen_makes_sense(void);

#endif
