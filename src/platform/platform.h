/* All that the kit asks of the machine it runs on. One file implements it for each kind of machine.
 */
#ifndef PLAYHOUSE_PLATFORM_PLATFORM_H
#define PLAYHOUSE_PLATFORM_PLATFORM_H

#include <playhouse/input.h>
#include <playhouse/ui.h>

/* ---- The window, with a current OpenGL context ---- */

enum { PH_SMALLEST_WINDOW = 200, PH_LARGEST_WINDOW = 8192 };

typedef struct ph_window ph_window;

typedef struct ph_window_desc {
    const char *title;
    int width, height;
    bool offscreen; /* never shown, and needs no display */
    bool vsync;
} ph_window_desc;

ph_window *ph_window_open(const ph_window_desc *desc, ph_error *error);
void ph_window_close(ph_window *window);
#ifdef _WIN32
/* Closes the console that a double click opens. A failure that it would have shown gets a box. */
void ph_platform_leave_console(const char *failure);
#else
static inline void ph_platform_leave_console(const char *failure) { (void)failure; }
#endif
/* For ph_gl_load. */
void *ph_window_gl_function(const char *name);

typedef struct ph_window_state {
    ph_vec2 size; /* in window coordinates */
    int pixel_width, pixel_height;
    bool visible;
    bool stale; /* uncovered or resized since it was last presented */
    int refresh_rate;
    int context; /* -1 while the OpenGL context is lost; a new number when it is back, empty */
} ph_window_state;

ph_window_state ph_window_measure(ph_window *window);
/* Takes the next input, leaving its `time` to the caller; waits up to `patience` seconds for one.
 */
bool ph_window_poll(ph_window *window, ph_input *input, double patience);
void ph_window_present(ph_window *window);

void ph_window_set_title(ph_window *window, const char *title);
void ph_window_set_fullscreen(ph_window *window, bool fullscreen);
void ph_window_set_cursor(ph_window *window, ph_cursor cursor);
/* Asks for PH_TYPED and PH_COMPOSING input, with an input method beside `caret`; NULL stops it. */
void ph_window_set_typing(ph_window *window, const ph_rect *caret);

/* ---- A main loop that is the machine's, as in a browser ---- */

typedef enum ph_turn { PH_TURN_IDLE, PH_TURN_MOVING, PH_TURN_LAST } ph_turn;

typedef struct ph_guest {
    /* Called at each input, and with `refresh` when a frame may be drawn: before each refresh of
     * the screen while it is moving, and otherwise a few times a second. */
    ph_turn (*turn)(void *user, bool refresh);
    bool (*may_leave)(void *user);
    /* Adds the script's `state` line, for the page's own scripts. */
    void (*describe)(void *user, ph_buffer *line);
    /* The same for the end of a replay, or {"error": ...} if it does not verify. */
    void (*verify)(void *user, const char *path, ph_buffer *line);
    void *user;
} ph_guest;

/* A page has no terminal either, and its download is the smaller for code that asks this first. */
bool ph_platform_is_page(void);
/* Only where the above is true. It does not return. */
void ph_window_give_turns(ph_window *window, const ph_guest *guest);

/* ---- Sound ---- */

enum { PH_SAMPLE_RATE = 48000 };

typedef struct ph_speaker ph_speaker;
/* Writes `frames` pairs of samples. It may be called on another thread. */
typedef void ph_speaker_source(void *user, float *samples, int frames);

ph_speaker *ph_speaker_open(ph_speaker_source *source, void *user, ph_error *error);
void ph_speaker_close(ph_speaker *speaker);
/* The source is not called between these. */
void ph_speaker_lock(ph_speaker *speaker);
void ph_speaker_unlock(ph_speaker *speaker);

/* ---- Files. A call that fails sets errno. ---- */

/* open(2), for bytes as they are. */
int ph_platform_open(const char *path, int flags);
bool ph_platform_make_folder(const char *path);
/* Returns once the file's bytes are on the disk. */
bool ph_platform_flush(int file);
/* Renames `from` over `to` in one step that outlasts a power cut. */
bool ph_platform_replace(const char *from, const char *to);
bool ph_platform_remove(const char *path);
/* Waits until no other program holds the file, and holds it until it is closed. */
bool ph_platform_lock(int file);
/* The file that `path` stands for; `path` itself if there is none yet. */
void ph_platform_follow_links(const char *path, char *target, size_t size);

/* Lets the player pick a file, which comes as a PH_FILE. False where there is no such dialog. */
bool ph_platform_pick_file(void);
/* Hands a file to the browser's downloads. False elsewhere. */
bool ph_platform_download(const char *name, const char *bytes, size_t size);

/* ---- The rest ---- */

/* Seconds from some fixed moment, counting those that the machine slept through. */
double ph_platform_now(void);
/* Whether reading from the file descriptor would return at once; waits up to `patience` seconds. */
bool ph_platform_readable(int descriptor, double patience);
void ph_platform_sleep(double seconds);
/* The folder where this system keeps a program's data for the user. If nothing there will outlast
 * the program, the error is set all the same, to a string's key. */
bool ph_platform_data_dir(const char *program, char *path, size_t size, ph_error *error);
/* Assets with a font of more characters than the built-in one. The first call sends for them, and
 * the window goes stale when they have come; until then, or if there are none, NULL. */
const ph_asset *ph_platform_wider_font(void);
/* The language the system is set to. */
ph_language ph_platform_language(void);
/* Whether the system is set to show fewer animations. False where it cannot be asked. */
bool ph_platform_prefers_reduced_motion(void);

#endif
