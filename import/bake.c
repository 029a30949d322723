/* Bakes a picture into vertex colours where that looks the same. Low-poly models take their colours
 * from a palette of plain or smooth strips, and a triangle with no texture is far quicker to fill.
 */
#include "importer.h"

enum { TOLERANCE = 6, MOST_SAMPLES_ALONG = 512 }; /* the tolerance is out of 255 */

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

/* Whether the picture, all over the triangle, is the blend of its colours at the corners. */
static bool bake_triangle(const ph_image *image, import_corner *corners)
{
    float colors[3][4];
    float texels = 1;
    for (int k = 0; k < 3; k++) {
        ph_vec2 a = corners[k].vertex.uv;
        ph_vec2 b = corners[(k + 1) % 3].vertex.uv;
        texels = ph_max(
            texels, hypotf((a.x - b.x) * (float)image->width, (a.y - b.y) * (float)image->height));
        sample(image, a, colors[k]);
    }
    if (texels > MOST_SAMPLES_ALONG)
        return false;
    float steps = ceilf(texels);
    for (int i = 0; i <= (int)steps; i++)
        for (int j = 0; i + j <= (int)steps; j++) {
            ph_vec3 weights = {(float)i / steps, (float)j / steps, 1 - (float)(i + j) / steps};
            if (!is_blend_at(image, corners, colors, weights))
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
    for (int i = 0; i < count && 3 * failures <= count / 4; i += 3)
        failures += !bake_triangle(image, &corners[i]);
    for (int i = 0; i < count && 3 * failures > count / 4; i++)
        corners[i].baked = 0;
}
