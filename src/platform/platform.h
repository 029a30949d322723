/* Everything that the kit needs from the operating system or the browser. */
#ifndef PLAYHOUSE_PLATFORM_PLATFORM_H
#define PLAYHOUSE_PLATFORM_PLATFORM_H

#include "ui/font.h"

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
/* Closes the console that a double click opens. If `failure` is set, a message box shows it. */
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
    bool stale;       /* needs a new frame, since it was uncovered or resized */
    int refresh_rate; /* in Hz; some systems round it down */
    int context; /* -1 while the OpenGL context is lost; a new number for each new, empty one */
} ph_window_state;

ph_window_state ph_window_measure(ph_window *window);
/* Waits up to `timeout` seconds for the next input. The caller sets its `time`. */
bool ph_window_poll(ph_window *window, ph_input *input, double timeout);
void ph_window_present(ph_window *window);
void ph_window_set_fullscreen(ph_window *window, bool fullscreen);

typedef struct ph_window_options {
    const char *title;
    ph_language language; /* for a page's own messages */
    ph_cursor cursor;
    bool focused;  /* a control has the focus; if none has it after Tab, the focus leaves a page */
    bool typing;   /* asks for PH_TYPED and PH_COMPOSING input */
    bool numeric;  /* asks a phone for a keypad */
    ph_rect caret; /* an input method's window opens beside it */
    bool locked;   /* hides the mouse, and asks for PH_MOUSE_MOTION in place of its position */
    const char *address; /* for the address bar of a page; NULL leaves it as it is */
} ph_window_options;

void ph_window_set(ph_window *window, const ph_window_options *options);

/* ---- In a browser, the page runs the main loop and calls the program ---- */

typedef enum ph_loop_state { PH_LOOP_IDLE, PH_LOOP_ANIMATING, PH_LOOP_ENDED } ph_loop_state;

typedef struct ph_loop_callbacks {
    /* Called at each input. `refresh` is true when a frame may be drawn: before each refresh of
     * the screen while animating, and a few times a second while idle. */
    ph_loop_state (*update)(void *user, bool refresh);
    bool (*may_leave)(void *user);
    /* Adds the state line, for the page's scripts. */
    void (*describe)(void *user, ph_buffer *line);
    /* The same for the end of a replay, or {"error": ...} if it does not verify. */
    void (*verify)(void *user, const char *path, ph_buffer *line);
    void *user;
} ph_loop_callbacks;

/* A page has no terminal. The linker drops terminal code that is behind this test. */
bool ph_platform_is_page(void);
/* Only for a page. It does not return. */
void ph_window_run_loop(ph_window *window, const ph_loop_callbacks *callbacks);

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

/* open(2), in binary mode. */
int ph_platform_open(const char *path, int flags);
bool ph_platform_make_folder(const char *path);
/* Returns once the file's bytes are on the disk. */
bool ph_platform_flush(int file);
/* Renames `from` over `to` in one step, which is safe even if the power fails. */
bool ph_platform_replace(const char *from, const char *to);
bool ph_platform_remove(const char *path);
/* Waits for the lock on the file. Closing the file releases it. */
bool ph_platform_lock(int file);
/* Follows symbolic links. Gives `path` itself if the file does not exist yet. */
void ph_platform_follow_links(const char *path, char *target, size_t size);

/* Lets the player pick a file, which comes as a PH_FILE. False where there is no such dialog. */
bool ph_platform_pick_file(void);
/* Hands a file to the browser's downloads. False elsewhere. */
bool ph_platform_download(const char *name, const char *bytes, size_t size);
/* Leaves for another page of the site. Does nothing outside a browser. */
void ph_platform_go_to_page(const char *address);
/* Puts the text on the clipboard. False if there is none, as on a page without HTTPS. */
bool ph_platform_copy(const char *text);

/* ---- The rest ---- */

/* Seconds from a fixed moment. It goes on counting while the machine sleeps. */
double ph_platform_now(void);
/* Whether reading from the file descriptor would return at once; waits up to `timeout` seconds. */
bool ph_platform_readable(int descriptor, double timeout);
void ph_platform_sleep(double seconds);
/* The folder where this system keeps a program's data for the user. If files there will be lost
 * when the program ends, it returns true but sets the error to the key of a string. */
bool ph_platform_data_dir(const char *program, char *path, size_t size, ph_error *error);
/* True if a browser will not promise to keep that data, and the player has never been told. */
bool ph_platform_take_storage_warning(void);
/* Draws Chinese characters with the system's font. NULL where the kit's font has to do it. */
ph_glyph_drawer *ph_platform_glyph_drawer(void);
/* Assets with a font that has more characters than the built-in one. The first call starts the
 * download, and the window needs a new frame when it ends. NULL until then, or if there is none. */
const ph_asset *ph_platform_extra_font(void);
/* The address of this page, without its query; NULL outside a browser. */
const char *ph_platform_site(void);
/* Opens the system's share sheet. False where there is none. */
bool ph_platform_share(const char *title, const char *text);
/* The language the system is set to. */
ph_language ph_platform_language(void);
/* Whether the system is set to show fewer animations. False where it cannot be asked. */
bool ph_platform_prefers_reduced_motion(void);

#endif
