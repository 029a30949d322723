/* Bakes a picture into vertex colours where that looks the same. Low-poly models take their colours
 * from a palette of plain or smooth strips, and a triangle with no texture is far quicker to fill.
 */
#include "importer.h"

enum {
    TOLERANCE = 6,          /* out of 255 */
    MOST_SAMPLES = 30000000 /* for one surface: about half a second */
};

/* Bilinear and repeating, as the renderer reads it. */
static void sample(const ph_image *image, ph_vec2 uv, float *rgba)
{
    float x = (uv.x - floorf(uv.x) + 1) * (float)image->width - 0.5F;
    float y = (uv.y - floorf(uv.y) + 1) * (float)image->height - 0.5F;
    int left = (int)x % image->width;
    int right = (left + 1) % image->width;
    const uint8_t *upper = image->pixels + 4 * ((int)y % image->height * image->width);
    const uint8_t *lower = image->pixels + 4 * (((int)y + 1) % image->height * image->width);
    for (int i = 0; i < 4; i++)
        rgba[i] = ph_lerp(ph_lerp(upper[4 * left + i], upper[4 * right + i], x - floorf(x)),
                          ph_lerp(lower[4 * left + i], lower[4 * right + i], x - floorf(x)),
                          y - floorf(y));
}

static bool is_blend_at(const ph_image *image, const import_corner *corners, float colors[3][4],
                        ph_vec3 weights)
{
    ph_vec3 us = {corners[0].vertex.uv.x, corners[1].vertex.uv.x, corners[2].vertex.uv.x};
    ph_vec3 vs = {corners[0].vertex.uv.y, corners[1].vertex.uv.y, corners[2].vertex.uv.y};
    float actual[4];
    sample(image, ph_v2(ph_dot(us, weights), ph_dot(vs, weights)), actual);
    bool same = actual[3] > 254;
    for (int i = 0; i < 3; i++)
        same &= fabsf(ph_dot(ph_v3(colors[0][i], colors[1][i], colors[2][i]), weights) -
                      actual[i]) <= TOLERANCE;
    return same;
}

/* Whether the picture, all over the triangle, is the blend of its colours at the corners. It is
 * sampled about once a texel, in rows from the longest edge to the third corner. */
static bool bake_triangle(const ph_image *image, import_corner *corners, int *samples_left)
{
    float colors[3][4];
    ph_vec3 edges[3]; /* in texels, each from its corner to the next */
    int longest = 0;
    for (int k = 0; k < 3; k++) {
        ph_vec2 a = corners[k].vertex.uv;
        ph_vec2 b = corners[(k + 1) % 3].vertex.uv;
        edges[k] = ph_v3((b.x - a.x) * (float)image->width, (b.y - a.y) * (float)image->height, 0);
        longest = ph_length(edges[k]) > ph_length(edges[longest]) ? k : longest;
        sample(image, a, colors[k]);
    }
    float columns = floorf(ph_length(edges[longest])) + 1;
    float rows = floorf(ph_length(ph_cross(edges[0], edges[1])) / columns) + 2;
    if (!(rows * (columns + 1) <= (float)*samples_left))
        return false;
    for (int row = 0; row < (int)rows; row++)
        for (int column = 0; column <= (int)columns; column++, --*samples_left) {
            float weights[3];
            float up = weights[(longest + 2) % 3] = (float)row / rows;
            weights[(longest + 1) % 3] = (1 - up) * (float)column / columns;
            weights[longest] = 1 - up - weights[(longest + 1) % 3];
            if (!is_blend_at(image, corners, colors, ph_v3(weights[0], weights[1], weights[2])))
                return false;
        }
    for (int k = 0; k < 3; k++) {
        ph_color texel = 0;
        for (int i = 0; i < 4; i++)
            texel = texel << 8U | (ph_color)lroundf(colors[k][i]);
        corners[k].baked = ph_color_tint(corners[k].vertex.color, texel);
    }
    return true;
}

void import_bake(const ph_image *image, import_corner *corners, int count)
{
    /* A painted picture has plain patches too, but a second draw call for those would not pay. */
    int failures = 0;
    int samples_left = MOST_SAMPLES;
    for (int i = 0; i < count && 3 * failures <= count / 4; i += 3)
        failures += !bake_triangle(image, &corners[i], &samples_left);
    for (int i = 0; i < count && 3 * failures > count / 4; i++)
        corners[i].baked = 0;
}
