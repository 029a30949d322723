/* Loads and draws the sky. */
#include "render/world/sky.h"

#include "stage/files/files.h"

#include <stdlib.h>

void ph_sky_free(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    ph_gl.DeleteTextures(1, &sky->clouds);
}

static ph_vec3 middle_row_color(const ph_image *face)
{
    const uint8_t *pixel = face->pixels + (size_t)(face->height / 2 * face->width) * 4;
    ph_vec3 sum = {0, 0, 0};
    for (int x = 0; x < face->width; x++, pixel += 4)
        sum = ph_add(sum, ph_v3(pixel[0], pixel[1], pixel[2]));
    return ph_times(sum, 1 / (255 * (float)face->width));
}

static bool make_box(ph_sky *sky, const ph_landscape *landscape)
{
    static const float of_horizon[PH_SKY_FACES] = {0.25F, 0.25F, 0, 0, 0.25F, 0.25F};
    ph_gl.GenTextures(1, &sky->box);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_image face = {0};
    for (int i = 0; i < PH_SKY_FACES; i++) {
        if (!ph_sky_face_read(landscape, i, &face))
            return false;
        ph_gl.TexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)i, 0, GL_RGBA8, face.width,
                         face.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, face.pixels);
        sky->haze = ph_add(sky->haze, ph_times(middle_row_color(&face), of_horizon[i]));
        free(face.pixels);
    }
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return true;
}

static void drop_box(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    *sky = (ph_sky){.clouds = sky->clouds};
}

void ph_sky_make(ph_sky *sky, const ph_landscape *landscape)
{
    drop_box(sky);
    if (landscape->sky_folder && !make_box(sky, landscape))
        drop_box(sky);
}

void ph_sky_draw(const ph_sky *sky, ph_drawing *d, const ph_render_view *view)
{
    ph_gpu_look(&d->gpu, view);
    d->gpu.uniforms.reprojection = ph_view_reprojection(view, NULL);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_gpu_add_quad(&d->gpu, &(ph_quad){.across = {1, 0, 0}, .up = {0, 1, 0}});
    ph_gpu_draw_quads(&d->gpu, sky->box ? PH_DRAW_SKY_BOX : PH_DRAW_SKY, PH_SOLID);
}
