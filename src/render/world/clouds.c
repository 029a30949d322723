/* Clouds are billboards that slowly circle the eye, beyond the mountains. */
#include "render/world/sky.h"

#include <playhouse/random.h>

#include <stdlib.h>

enum { WIDTH = 384, HEIGHT = 128, BASE = 14 /* the row of the flat underside */ };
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

/* How many pixels of a row are clear from the left or the right, less one for the filter. */
static int clear_pixels(shape pixels, int y, bool from_right)
{
    int count = 0;
    while (count < WIDTH && pixels[y][from_right ? WIDTH - 1 - count : count][3] == 0)
        count++;
    return count - 1;
}

static struct ph_cloud_outline outline_of(shape pixels)
{
    int rows = HEIGHT;
    while (clear_pixels(pixels, rows - 1, false) == WIDTH - 1)
        rows--;
    float height = (float)ph_min_int(rows + 1, HEIGHT);
    struct ph_cloud_outline outline = {.height = height / HEIGHT};
    for (int side = 0; side < 2; side++) {
        int margins[HEIGHT];
        for (int y = 0; y < rows; y++)
            margins[y] = clear_pixels(pixels, y, side);
        /* Of the lines that miss the cloud, this finds the one that cuts most off. */
        float best = -1;
        for (int foot = 0; foot < WIDTH / 2; foot += 4) {
            float top = WIDTH / 2.0F;
            for (int y = 0; y < rows; y++)
                top = ph_min(top,
                             (float)foot + (float)(margins[y] - foot) * height / ((float)y + 1.5F));
            if (top < (float)foot || (float)foot + top <= best)
                continue;
            best = (float)foot + top;
            outline.foot[side] = fabsf((float)side - (float)foot / WIDTH);
            outline.top[side] = fabsf((float)side - top / WIDTH);
        }
    }
    return outline;
}

static void paint_shapes(ph_sky *sky)
{
    shape *shapes = ph_alloc(PH_CLOUD_SHAPES, sizeof(shape));
    ph_random random = ph_random_seeded(2);
    for (int i = 0; i < PH_CLOUD_SHAPES; i++) {
        paint_shape(shapes[i], &random, 1 - 0.08F * (float)i);
        sky->outlines[i] = outline_of(shapes[i]);
    }
    sky->clouds = ph_gpu_texture(WIDTH, HEIGHT * PH_CLOUD_SHAPES, shapes, GL_CLAMP_TO_EDGE);
    free(shapes);
}

/* Many small clouds lie along the horizon, and a few large ones stand over it. */
static ph_quad place_cloud(const ph_sky *sky, int index, ph_random *random, const ph_drawing *d)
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
    int row = index % PH_CLOUD_SHAPES;
    const struct ph_cloud_outline *outline = &sky->outlines[row];
    return (ph_quad){ph_times(way, DISTANCE),
                     (float)row,
                     ph_times(right, reach),
                     outline->height,
                     {0, reach * HEIGHT / WIDTH, 0},
                     low ? 0.62F : 0.9F,
                     {outline->foot[0], outline->foot[1], outline->top[0], outline->top[1]}};
}

void ph_sky_draw_clouds(ph_sky *sky, ph_drawing *d, const ph_render_view *view, bool masked)
{
    if (sky->box)
        return;
    if (!sky->clouds)
        paint_shapes(sky);
    ph_random random = ph_random_seeded(d->terrain->landscape.seed);
    for (int i = 0; i < CLOUDS; i++) {
        ph_quad cloud = place_cloud(sky, i, &random, d);
        cloud.center = ph_add(cloud.center, view->eye);
        if (ph_view_sees(view, (ph_bound){cloud.center, ph_length(cloud.across)}))
            ph_gpu_add_quad(&d->gpu, &cloud);
    }
    d->gpu.uniforms.draw.x = masked ? 0 : 1;
    ph_gpu_bind(PH_UNIT_PICTURE, d->background.color);
    ph_gpu_bind(PH_UNIT_EXTRA, sky->clouds);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_CLOUDS, masked ? PH_BLENDED_ON_TOP : PH_BLENDED);
}
