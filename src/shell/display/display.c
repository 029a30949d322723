/* Draws a director's frames in a window, and plays its sounds. */
#include "shell/display/display.h"

#include "audio/soundtrack.h"
#include "platform/platform.h"
#include "render/auto_quality.h"
#include "render/gl.h"
#include "render/overlay.h"
#include "render/renderer.h"
#include "shell/director/director.h"
#include "stage/shown.h"

#include <stb_image_write.h>

#include <errno.h>
#include <playhouse/links.h>

#include <stdlib.h>

struct ph_display {
    ph_director *director;
    ph_display_desc desc;
    ph_window *window;
    ph_renderer *renderer;
    ph_overlay *overlay;
    ph_auto_quality auto_quality;
    ph_mixer *mixer;
    ph_speaker *speaker;
    int context; /* that the renderer and the overlay were made in */
    bool fullscreen;
    bool widened;   /* the platform's wider font has been added */
    bool preparing; /* the last frame only got a new scene ready */
    bool unsettled; /* something has changed since the last frame, or is still changing */
};

static const char *title_of(const ph_display *display)
{
    const ph_ui *ui = display->director->ui;
    if (ph_has_string(ui, "title"))
        return ph_tr(ui, "title");
    const char *name = display->desc.title ? display->desc.title : "Playhouse";
    /* A program of one game is named after it. */
    char key[PH_NAME_SIZE];
    return ph_has_string(ui, ph_format(key, sizeof key, "%s.title", name)) ? ph_tr(ui, key) : name;
}

static bool start_drawing(ph_display *display, ph_error *error)
{
    display->context = ph_window_measure(display->window).context;
    display->renderer = ph_renderer_create(error);
    display->overlay = display->renderer ? ph_overlay_create(error) : NULL;
    return display->overlay != NULL;
}

static void stop_drawing(ph_display *display)
{
    ph_overlay_destroy(display->overlay);
    ph_renderer_destroy(display->renderer);
    display->overlay = NULL;
    display->renderer = NULL;
}

/* A browser may take the context away at any time, and later give it back empty. */
static bool can_draw(ph_display *display)
{
    int context = ph_window_measure(display->window).context;
    ph_error error;
    if (context == display->context)
        return display->overlay != NULL;
    stop_drawing(display);
    display->context = context;
    if (context >= 0 && !start_drawing(display, &error))
        ph_warn("%s", error.message);
    return display->overlay != NULL;
}

ph_display *ph_display_open(ph_director *director, const ph_display_desc *desc, ph_error *error)
{
    ph_display *display = ph_alloc(1, sizeof *display);
    *display = (ph_display){director, *desc, .unsettled = true};
    ph_vec2 size = director->desc.window;
    display->window =
        ph_window_open(&(ph_window_desc){title_of(display), (int)size.x, (int)size.y,
                                         desc->offscreen, !desc->unsynced && !desc->offscreen},
                       error);
    if (display->window && ph_gl_load(ph_window_gl_function, error) &&
        start_drawing(display, error))
        return display;
    ph_display_close(display);
    return NULL;
}

void ph_display_close(ph_display *display)
{
    if (!display)
        return;
    ph_speaker_close(display->speaker);
    if (display->mixer)
        ph_mixer_destroy(display->mixer);
    stop_drawing(display);
    ph_window_close(display->window);
    free(display);
}

/* ---- Sound ---- */

static void mix(void *mixer, float *samples, int frames)
{
    ph_mixer_render(mixer, samples, frames);
}

/* Not before the first frame: a sound server can be slow to answer. */
static void open_speaker(ph_display *display)
{
    ph_error error;
    display->mixer = ph_mixer_create(PH_SAMPLE_RATE);
    display->speaker = ph_speaker_open(mix, display->mixer, &error);
    if (!display->speaker)
        ph_director_warn(display->director, "no_sound", "", error.message);
}

/* A screen that chose no music keeps that of the screen below it. A game does not. */
static const ph_soundtrack *soundtrack_of(const ph_director *director)
{
    for (int i = director->depth - 1;; i--) {
        const ph_match *match = director->stack[i]->match;
        const ph_soundtrack *track =
            ph_soundtrack_of(match ? match->scene : director->stack[i]->scene);
        if (track->open || match || i == 0)
            return track;
    }
}

static void play_cues(ph_display *display)
{
    enum { MAX_OWNERS = 16 }; /* a scene that is deeper than this loses its sounds */
    ph_director *director = display->director;
    const ph_stack_entry *top = ph_top(director);
    if (!display->speaker)
        return;
    uint32_t owners[MAX_OWNERS];
    int count = 0;
    for (; count < MAX_OWNERS && count < director->depth; count++)
        owners[count] = director->stack[director->depth - 1 - count]->sound_owner;
    ph_speaker_lock(display->speaker);
    ph_mixer_set_volume(display->mixer, director->desc.settings.volume);
    ph_play_cues(display->mixer, ph_director_scene(director), top->sound_owner);
    ph_mixer_set_music(display->mixer, soundtrack_of(director),
                       ph_music_volume(&director->desc.settings), top->rate <= 0 && !top->waiting);
    if (director->ui_sound)
        ph_mixer_play(display->mixer, director->ui_sound, (ph_voice){0}, PH_NO_OWNER);
    director->ui_sound = NULL;
    ph_mixer_set_owners(display->mixer, owners, count,
                        top->rate > 0 ? top->sound_owner : PH_NO_OWNER);
    ph_speaker_unlock(display->speaker);
}

/* ---- Pictures ---- */

/* Draws the scene at the player's quality or the automatic one, which it keeps informed. */
static ph_frame_counts draw_scene(ph_display *display, ph_frame *frame)
{
    ph_director *director = display->director;
    ph_auto_quality *automatic = &display->auto_quality;
    director->machine_quality =
        ph_auto_quality_tier(automatic, ph_gl.software, frame->width, frame->height);
    director->fallback_quality = PH_QUALITY_AUTO;
    frame->quality = ph_director_quality(director);
    bool watched = !director->desc.settings.quality && !frame->finished;
    bool timed = watched && automatic->timing;
    if (timed)
        ph_renderer_wait();
    double began = ph_platform_now();
    ph_frame_counts counts = ph_renderer_draw(display->renderer, frame);
    if (timed)
        ph_renderer_wait();
    if (watched)
        ph_auto_quality_note(automatic,
                             (ph_frame_time){counts.quality, began, ph_platform_now() - began,
                                             ph_display_period(display)});
    if (counts.quality < frame->quality)
        director->fallback_quality = counts.quality;
    return counts;
}

/* Whether the camera or a light moved in the latest step. A player then sees no refined frame. */
static bool view_is_changing(ph_scene *scene)
{
    ph_camera before = ph_scene_shown_camera(scene, 0);
    ph_camera now = ph_scene_shown_camera(scene, 1);
    float change = ph_distance(before.position, now.position) +
                   ph_distance(before.target, now.target) + fabsf(before.fov - now.fov) +
                   fabsf(before.orthographic - now.orthographic);
    ph_light lights[2];
    for (int cursors[2] = {0, 0}; ph_scene_next_light(scene, 0, &cursors[0], &lights[0]) &&
                                  ph_scene_next_light(scene, 1, &cursors[1], &lights[1]);)
        change += ph_distance(lights[0].offset, lights[1].offset);
    return change > 1e-4F;
}

static ph_window_state draw(ph_display *display, bool finished)
{
    ph_director *director = display->director;
    const ph_settings *settings = &director->desc.settings;
    ph_window_state window = ph_window_measure(display->window);
    ph_director_resize(director, window.size, (float)window.pixel_width / window.size.x);
    if (display->preparing) /* the fade in waits, so that it runs smoothly from its start */
        director->arrived_at = director->now;
    ph_director_compose(director);
    const ph_asset *font = ph_ui_lacks_characters(director->ui) ? ph_platform_extra_font() : NULL;
    if (font && !display->widened) {
        display->widened = true;
        ph_ui_add_strings(director->ui, font);
        ph_director_compose(director);
    }
    ph_frame_counts counts = {0};
    if (!director->outcome.opaque)
        counts = draw_scene(display, &(ph_frame){.scene = ph_director_scene(director),
                                                 .blend = ph_director_blend(director),
                                                 .width = window.pixel_width,
                                                 .height = window.pixel_height,
                                                 .reduced_motion = settings->reduced_motion,
                                                 .ambient_seconds = director->ambient,
                                                 .finished = finished,
                                                 .hidden = ph_director_fade(director) == 1});
    display->preparing = counts.preparing;
    ph_overlay_draw(display->overlay, director->ui, window.pixel_width, window.pixel_height);
    director->frames.draw_calls = counts.draw_calls;
    director->frames.triangles = counts.triangles;
    display->unsettled = counts.refining || !ph_director_is_still(director);
    return window;
}

void ph_display_follow(ph_display *display)
{
    const ph_director *director = display->director;
    if (display->fullscreen != director->desc.settings.fullscreen) {
        display->fullscreen = director->desc.settings.fullscreen;
        ph_window_set_fullscreen(display->window, display->fullscreen);
    }
    const ph_ui_outcome *ui = &director->outcome;
    const ph_stack_entry *top = ph_top(director);
    char title[4 * PH_NAME_SIZE];
    const char *screen = top ? top->title : "";
    /* A program of one game is named after it, so its name may be there already. */
    const char *program = strstr(screen, title_of(display)) ? "" : title_of(display);
    ph_format(title, sizeof title, "%s%s%s", screen, *screen && *program ? " · " : "", program);
    ph_window_set(display->window,
                  &(ph_window_options){title, director->desc.settings.language, ui->cursor,
                                       ui->focused, ui->typing, ui->numeric, ui->caret,
                                       ph_wants_lock(director) && !director->touch.in_use,
                                       ph_director_address(director)});
}

void ph_display_show(ph_display *display)
{
    ph_frame_log *log = &display->director->frames;
    if (!ph_top(display->director) || !can_draw(display))
        return;
    double began = ph_platform_now();
    play_cues(display);
    draw(display, false);
    ph_window_present(display->window);
    if (display->desc.unsynced)
        ph_gl.Finish();
    log->seconds[log->count++ % PH_COUNT(log->seconds)] = (float)(ph_platform_now() - began);
    if (display->desc.offscreen)
        return;
    ph_display_follow(display);
    if (!display->mixer && !display->desc.mute)
        open_speaker(display);
}

bool ph_display_screenshot(ph_display *display, const char *path, ph_error *error)
{
    ph_window_state window = draw(display, !view_is_changing(ph_director_scene(display->director)));
    int width = window.pixel_width;
    int height = window.pixel_height;
    size_t count = (size_t)width * (size_t)height;
    unsigned char *pixels = ph_alloc(count, 4);
    ph_gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count; i++)
        memmove(pixels + i * 3, pixels + i * 4, 3);
    /* OpenGL's rows run upwards, hence the last row first and a negative stride. */
    bool written =
        stbi_write_png(path, width, height, 3, pixels + (count - (size_t)width) * 3, -width * 3);
    if (!written)
        ph_fail(error, "cannot write %s: %s", path, strerror(errno));
    free(pixels);
    display->unsettled = true;
    return written;
}

bool ph_display_poll(ph_display *display, ph_input *input, double timeout)
{
    bool any = ph_window_poll(display->window, input, timeout);
    display->unsettled |= any;
    return any;
}

bool ph_display_wants_frame(ph_display *display)
{
    ph_window_state window = ph_window_measure(display->window);
    return can_draw(display) && window.visible &&
           (window.stale || display->unsettled || !ph_director_is_still(display->director));
}

double ph_display_period(ph_display *display)
{
    return 1.0 / ph_window_measure(display->window).refresh_rate;
}

ph_window *ph_display_window(ph_display *display) { return display->window; }
