/* Draws scenes off the screen, and reads their pixels back. */
#ifndef TESTS_RENDER_PIXELS_H
#define TESTS_RENDER_PIXELS_H

#include "support/check.h"

#include "render/gl.h"
#include "render/renderer.h"

#include <playhouse/playhouse.h>

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 200 };
#define MAGENTA PH_RGB(0xFF00FF)

typedef uint8_t picture[HEIGHT][WIDTH][4];

static struct {
    ph_director *director;
    ph_display *display; /* for its context alone */
    ph_renderer *renderer;
} gl;

static inline int open_gl(void **state)
{
    (void)state;
    ph_error error;
    gl.director = ph_director_create(&(ph_director_desc){.window = {WIDTH, HEIGHT}});
    gl.display = ph_display_open(gl.director, &(ph_display_desc){.offscreen = true}, &error);
    gl.renderer = gl.display ? ph_renderer_create(&error) : NULL;
    return !gl.renderer;
}

static inline int close_gl(void **state)
{
    (void)state;
    ph_renderer_destroy(gl.renderer);
    ph_display_close(gl.display);
    ph_director_destroy(gl.director);
    return 0;
}

/* Drops everything that is cached. */
static inline void renew_renderer(void)
{
    ph_renderer_destroy(gl.renderer);
    gl.renderer = ph_renderer_create(NULL);
}

static inline ph_frame_counts draw(ph_frame frame, picture pixels)
{
    frame.blend = 1;
    frame.width = WIDTH;
    frame.height = HEIGHT;
    ph_frame_counts counts = ph_renderer_draw(gl.renderer, &frame);
    ph_gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(ph_gl.GetError(), GL_NO_ERROR);
    return counts;
}

/* The pixel where a point of the world shows. */
static inline const uint8_t *pixel_at(ph_scene *scene, picture pixels, ph_vec3 world)
{
    ph_vec2 at;
    assert_true(ph_camera_project(ph_scene_camera(scene), ph_v2(WIDTH, HEIGHT), world, &at));
    assert_true(at.x >= 0 && at.x < WIDTH && at.y >= 0 && at.y < HEIGHT);
    return pixels[HEIGHT - 1 - (int)at.y][(int)at.x];
}

static inline bool is_magenta(const uint8_t *pixel)
{
    return pixel[0] > 200 && pixel[1] < 90 && pixel[2] > 200;
}

static inline int magenta_in(ph_scene *scene, ph_quality quality)
{
    static picture pixels;
    draw((ph_frame){scene, .quality = quality}, pixels);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += is_magenta(pixels[i / WIDTH][i % WIDTH]);
    return count;
}

static inline int differences(picture a, picture b)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int gap = 0;
        for (int channel = 0; channel < 3; channel++)
            gap += abs(a[i / WIDTH][i % WIDTH][channel] - b[i / WIDTH][i % WIDTH][channel]);
        count += gap > 12;
    }
    return count;
}

static inline ph_scene *open_meadow(bool flooded)
{
    ph_scene *scene = ph_scene_create(1);
    ph_set_landscape(
        scene,
        &(ph_landscape){.seed = 7, .hills = 3, .clearing = 14, .water = flooded, .water_level = 1});
    ph_cut_to(scene, (ph_camera){{0, 5, 12}, {0, 1, 0}});
    return scene;
}

#endif
