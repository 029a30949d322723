/* The pixels of a texture. */
#include "files.h"

#include <stb_image.h>

#include <stdlib.h>

enum { USUAL_SIZE = 128 };

static ph_picture paint(const ph_texture *texture)
{
    int size = texture->size > 0 ? texture->size : USUAL_SIZE;
    ph_picture picture = {size, size, ph_alloc((size_t)size * (size_t)size, 4)};
    uint8_t *next = picture.pixels;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            ph_color color =
                texture->paint(((float)x + 0.5F) / (float)size, ((float)y + 0.5F) / (float)size);
            for (int shift = 24; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(color >> shift);
        }
    return picture;
}

static bool decode(const char *path, const ph_buffer *file, ph_picture *picture, ph_error *error)
{
    const uint8_t *bytes = (const uint8_t *)file->chars;
    if (!stbi_info_from_memory(bytes, file->length, &picture->width, &picture->height, NULL))
        return ph_fail(error, "%s: not a PNG or JPEG image", path);
    if (picture->width > PH_LARGEST_TEXTURE || picture->height > PH_LARGEST_TEXTURE)
        return ph_fail(error, "%s: %d by %d pixels, and the limit is %d along a side", path,
                       picture->width, picture->height, PH_LARGEST_TEXTURE);
    picture->pixels =
        stbi_load_from_memory(bytes, file->length, &picture->width, &picture->height, NULL, 4);
    return picture->pixels || ph_fail(error, "%s: the image is damaged or cut short", path);
}

bool ph_picture_make(const ph_texture *texture, ph_picture *picture, ph_error *error)
{
    *picture = (ph_picture){0};
    if (texture->file) {
        ph_buffer bytes = {0};
        bool made = ph_file_read(texture->assets, texture->file, &bytes, error) &&
                    decode(texture->file, &bytes, picture, error);
        ph_buffer_free(&bytes);
        return made;
    }
    if (!texture->paint)
        return ph_fail(error, "a texture needs .paint or .file");
    if (texture->size > PH_LARGEST_TEXTURE)
        return ph_fail(error, "a texture's size is %d at most", PH_LARGEST_TEXTURE);
    *picture = paint(texture);
    return true;
}

bool ph_load_texture(const ph_texture *texture, ph_error *error)
{
    ph_picture picture;
    bool made = ph_picture_make(texture, &picture, error);
    free(picture.pixels);
    return made;
}
