/* Generates the noise textures of the ground and the water. */
#include "render/world/noise.h"

#include <playhouse/random.h>

#include <stdlib.h>

enum { SIZE = 128, WAVES = 11 };

typedef float field[SIZE * SIZE];

static GLuint upload(field *channels)
{
    uint8_t *bytes = ph_alloc(sizeof(uint8_t[SIZE][SIZE]), 4);
    for (int i = 0; i < SIZE * SIZE * 4; i++)
        bytes[i] = (uint8_t)(ph_clamp(0.5F + channels[i % 4][i / 4], 0, 1) * 255);
    GLuint texture = ph_gpu_texture(SIZE, SIZE, bytes, GL_REPEAT);
    free(bytes);
    free(channels);
    return texture;
}

/* Adds random heights, `cells` along each side, with smooth slopes between them. */
static void add_bumps(float *to, ph_random *random, int cells, float height)
{
    float knots[SIZE / 2][SIZE / 2];
    for (int i = 0; i < cells * cells; i++)
        knots[i / cells][i % cells] = ph_random_float(random, -height, height);
    int step = SIZE / cells;
    for (int y = 0; y < SIZE; y++) {
        const float *near = knots[y / step];
        const float *far = knots[(y / step + 1) % cells];
        float v = ph_smoothstep(0, (float)step, (float)(y % step));
        for (int x = 0; x < SIZE; x++) {
            int left = x / step;
            int right = (left + 1) % cells;
            to[y * SIZE + x] +=
                ph_lerp(ph_lerp(near[left], far[left], v), ph_lerp(near[right], far[right], v),
                        ph_smoothstep(0, (float)step, (float)(x % step)));
        }
    }
}

static float between_texels(const float *channel, int x, int y, ph_vec2 part)
{
    const float *near = &channel[y % SIZE * SIZE];
    const float *far = &channel[(y + 1) % SIZE * SIZE];
    return ph_lerp(ph_lerp(near[x % SIZE], near[(x + 1) % SIZE], part.x),
                   ph_lerp(far[x % SIZE], far[(x + 1) % SIZE], part.x), part.y);
}

static GLuint upload_large(const float *red, const float *green)
{
    enum { ZOOM = 4, LARGE = ZOOM * SIZE };
    uint8_t *bytes = ph_alloc(sizeof(uint8_t[LARGE][LARGE]), 2);
    for (int i = 0; i < LARGE * LARGE * 2; i++) {
        /* Counted from the middle of a small texel. */
        int x = i / 2 % LARGE + LARGE - ZOOM / 2;
        int y = i / 2 / LARGE + LARGE - ZOOM / 2;
        ph_vec2 part = {((float)(x % ZOOM) + 0.5F) / ZOOM, ((float)(y % ZOOM) + 0.5F) / ZOOM};
        bytes[i] =
            (uint8_t)((0.5F + between_texels(i % 2 ? green : red, x / ZOOM, y / ZOOM, part)) * 255);
    }
    GLuint texture = ph_gpu_new_texture(GL_NEAREST, GL_REPEAT);
    ph_gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RG8, LARGE, LARGE, 0, GL_RG, GL_UNSIGNED_BYTE, bytes);
    free(bytes);
    return texture;
}

GLuint ph_grain_texture(GLuint *large)
{
    static const int cells[4][2] = {{8, 32}, {8, 16}, {16, 32}, {32, 64}};
    field *channels = ph_alloc(4, sizeof(field));
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 4; i++) {
        add_bumps(channels[i], &random, cells[i][0], 0.33F);
        add_bumps(channels[i], &random, cells[i][1], 0.17F);
    }
    *large = upload_large(channels[1], channels[3]);
    return upload(channels);
}

GLuint ph_wave_texture(void)
{
    float sine[SIZE];
    for (int i = 0; i < SIZE; i++)
        sine[i] = 0.062F * ph_sin(2 * PH_PI * (float)i / SIZE);
    field *channels = ph_alloc(4, sizeof(field));
    ph_random random = ph_random_seeded(5);
    for (int wave = 0; wave < 2 * WAVES; wave++) {
        bool fine = wave >= WAVES;
        int across = fine ? ph_random_int(&random, -9, 9) : ph_random_int(&random, -3, 3);
        int along = fine ? ph_random_int(&random, 5, 19) : ph_random_int(&random, 2, 10);
        int phase = ph_random_int(&random, 0, SIZE);
        field *parts = fine ? channels + 2 : channels;
        for (int i = 0; i < SIZE * SIZE; i++) {
            unsigned angle = (unsigned)(i % SIZE * across + i / SIZE * along + phase);
            parts[0][i] += sine[(angle + SIZE / 4) % SIZE];
            parts[1][i] += sine[angle % SIZE];
        }
    }
    return upload(channels);
}
