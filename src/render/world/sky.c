#include "render/world/sky.h"

#include "stage/files/files.h"

#include <stdlib.h>

void ph_sky_free(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    ph_gl.DeleteTextures(1, &sky->clouds);
}

static bool read_face(const ph_landscape *landscape, const char *name, ph_image *face,
                      ph_error *error)
{
    static const char *const endings[] = {"png", "jpg", "jpeg", "PNG", "JPG", "JPEG"};
    const char *folder = landscape->sky_folder;
    const char *slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    ph_buffer path = {0};
    ph_buffer bytes = {0};
    bool found = false;
    for (int i = 0; i < PH_COUNT(endings) && !found; i++) {
        ph_buffer_clear(&path);
        ph_buffer_print(&path, "%s%s%s.%s", folder, slash, name, endings[i]);
        found = ph_file_read(landscape->sky_assets, path.chars, &bytes, NULL);
    }
    ph_texture texture = {.file = path.chars, .assets = landscape->sky_assets};
    bool read = found
                    ? ph_image_make(&texture, face, error)
                    : ph_fail(error, "%s: cannot read %s.png or %s.jpg there", folder, name, name);
    ph_buffer_free(&path);
    ph_buffer_free(&bytes);
    return read;
}

static ph_vec3 middle_row_color(const ph_image *face)
{
    const uint8_t *pixel = face->pixels + (size_t)(face->height / 2 * face->width) * 4;
    ph_vec3 sum = {0, 0, 0};
    for (int x = 0; x < face->width; x++, pixel += 4)
        sum = ph_add(sum, ph_v3(pixel[0], pixel[1], pixel[2]));
    return ph_times(sum, 1 / (255 * (float)face->width));
}

static bool make_box(ph_sky *sky, const ph_landscape *landscape, ph_error *error)
{
    static const struct {
        const char *name;
        float share; /* of the horizon */
    } faces[] = {{"right", 0.25F}, {"left", 0.25F},  {"top", 0},
                 {"bottom", 0},    {"front", 0.25F}, {"back", 0.25F}};
    ph_gl.GenTextures(1, &sky->box);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    for (int i = 0, size = 0; i < PH_COUNT(faces); i++) {
        ph_image face = {0};
        if (!read_face(landscape, faces[i].name, &face, error))
            return false;
        size = i == 0 ? face.width : size;
        bool fits = face.width == size && face.height == size;
        if (fits) {
            ph_gl.TexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)i, 0, GL_RGBA8, size, size, 0,
                             GL_RGBA, GL_UNSIGNED_BYTE, face.pixels);
            sky->haze = ph_add(sky->haze, ph_times(middle_row_color(&face), faces[i].share));
        }
        free(face.pixels);
        if (!fits)
            return ph_fail(error,
                           "%s: %s is %d by %d pixels, and all six must be squares of one size",
                           landscape->sky_folder, faces[i].name, face.width, face.height);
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
    ph_error error;
    if (landscape->sky_folder && !make_box(sky, landscape, &error)) {
        ph_warn("sky box: %s", error.message);
        drop_box(sky);
    }
}

void ph_sky_draw(const ph_sky *sky, ph_drawing *d, const ph_view *view)
{
    ph_gpu_look(&d->gpu, view);
    d->gpu.uniforms.passage = ph_view_passage(view, NULL);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_gpu_add_quad(&d->gpu, &(ph_quad){.across = {1, 0, 0}, .up = {0, 1, 0}});
    ph_gpu_draw_quads(&d->gpu, sky->box ? PH_DRAW_SKY_BOX : PH_DRAW_SKY, PH_SOLID);
}
