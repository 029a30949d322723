/* Clouds are billboards that slowly circle the eye, beyond the mountains. */
#include "render/world/sky.h"

#include <playhouse/random.h>

#include <stdlib.h>

enum { WIDTH = 384, HEIGHT = 128, SHAPES = 4, BASE = 14 /* the row of the flat underside */ };
enum { CLOUDS = 46, LOW_CLOUDS = 24 };

#define DISTANCE 1500.0F

/* Red is how much the sun lights a pixel, and alpha how much of it the cloud covers. */
typedef uint8_t shape[HEIGHT][WIDTH][4];

static void paint_puff(shape pixels, ph_vec2 center, float radius)
{
    for (int y = BASE - 6; y < HEIGHT && (float)y < center.y + radius + 1; y++)
        for (int x = (int)ph_max(center.x - 1.25F * radius - 2, 1);
             x < WIDTH - 1 && (float)x < center.x + 1.25F * radius + 2; x++) {
            ph_vec2 off = {((float)x - center.x) / 1.25F, (float)y - center.y};
            if (off.y < 0) /* squashed, so that it comes down to the base and no further */
                off.y *= ph_max(radius / (center.y - BASE + 4), 1);
            float cover = ph_clamp((radius - sqrtf(off.x * off.x + off.y * off.y)) / 1.5F, 0, 1);
            if (cover == 0)
                continue;
            float lit = 0.22F + (float)(y - BASE) / 80 + (0.34F * off.y - 0.2F * off.x) / radius;
            uint8_t *pixel = pixels[y][x];
            float under = (float)pixel[3] / 255;
            float fraction = ph_lerp(1, cover * ph_smoothstep(-0.9F, 0.3F, off.y / radius), under);
            pixel[0] = (uint8_t)ph_lerp(pixel[0], 255 * ph_clamp(lit, 0, 1), fraction);
            pixel[3] = (uint8_t)(255 * ph_max(under, cover));
        }
}

static void paint_shape(shape pixels, ph_random *random, float tallness)
{
    float summit = ph_random_float(random, -0.3F, 0.3F);
    memset(pixels, 0, sizeof(shape));
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i / WIDTH][i % WIDTH][0] = 170;
    /* Rows of puffs, from the tall ones at the back to the low ones in front. */
    for (int row = 0; row < 3; row++) {
        int count = 3 + 2 * row;
        for (int i = 0; i < count; i++) {
            float along = (2 * (float)i / (float)(count - 1) - 1) * (0.3F + 0.25F * (float)row);
            along += summit * (1 - 0.5F * (float)row) + ph_random_float(random, -0.05F, 0.05F);
            float bulk = 1 - 0.75F * ph_min(fabsf(along - summit), 1);
            float radius =
                bulk * tallness * ph_random_float(random, 0.8F, 1.1F) * (44 - 6 * (float)row);
            paint_puff(
                pixels,
                ph_v2((1 + along * 0.92F) * WIDTH / 2, BASE + radius * (1.2F - 0.45F * (float)row)),
                ph_max(radius, 12));
        }
    }
}

static GLuint paint_shapes(void)
{
    shape *shapes = ph_alloc(SHAPES, sizeof(shape));
    ph_random random = ph_random_seeded(2);
    for (int i = 0; i < SHAPES; i++)
        paint_shape(shapes[i], &random, 1 - 0.08F * (float)i);
    GLuint texture = ph_gpu_texture(WIDTH, HEIGHT * SHAPES, shapes, GL_CLAMP_TO_EDGE);
    free(shapes);
    return texture;
}

/* Many small clouds lie along the horizon, and a few large ones stand over it. */
static ph_quad place_cloud(int index, ph_random *random, const ph_drawing *d)
{
    bool low = index < LOW_CLOUDS;
    ph_vec3 rolls = ph_random_point(random, ph_v3(0, 0, 0), ph_v3(1, 1, 1));
    float laps = d->gpu.uniforms.clock.z * (low ? 1.0F : 2);
    float bearing = 2 * PH_PI * (laps + (float)index * 0.618034F + rolls.x / 60);
    float rank = (float)(index - LOW_CLOUDS) / (CLOUDS - LOW_CLOUDS);
    float lift = low ? 0.075F + 0.08F * rolls.y : 0.17F + 0.55F * rank * rank + 0.1F * rank;
    float reach = DISTANCE * (low ? 0.07F + 0.07F * rolls.z : 0.1F + 0.08F * rolls.z + 0.1F * rank);
    reach *= d->terrain->landscape.weather == PH_FAIR ? 1 : 1.5F;
    ph_vec3 right = {ph_cos(bearing), 0, ph_sin(bearing)};
    ph_vec3 way = {right.z, ph_sin(lift) / ph_cos(lift), -right.x};
    return (ph_quad){.center = ph_times(way, DISTANCE),
                     .across = ph_times(right, reach),
                     .up = {0, reach * HEIGHT / WIDTH, 0},
                     .data = {(float)(index % SHAPES) / SHAPES, 1.0F / SHAPES, low ? 0.62F : 0.9F}};
}

void ph_sky_draw_clouds(ph_sky *sky, ph_drawing *d, const ph_render_view *view, bool masked)
{
    if (sky->box)
        return;
    if (!sky->clouds)
        sky->clouds = paint_shapes();
    ph_random random = ph_random_seeded(d->terrain->landscape.seed);
    for (int i = 0; i < CLOUDS; i++) {
        ph_quad cloud = place_cloud(i, &random, d);
        cloud.center = ph_add(cloud.center, view->eye);
        cloud.data[3] = masked ? 0 : 1;
        if (ph_view_sees(view, (ph_bound){cloud.center, ph_length(cloud.across)}))
            ph_gpu_add_quad(&d->gpu, &cloud);
    }
    ph_gpu_bind(PH_UNIT_PICTURE, d->background.color);
    ph_gpu_bind(PH_UNIT_EXTRA, sky->clouds);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_CLOUDS, masked ? PH_BLENDED_ON_TOP : PH_BLENDED);
}
