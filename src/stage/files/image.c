/* Makes the pixels of a texture: paints them, or decodes a PNG or JPEG file. */
#include "files.h"

#include <stb_image.h>

#include <stdlib.h>

enum { USUAL_SIZE = 128 };

static ph_image paint(const ph_texture *texture)
{
    int size = texture->size > 0 ? texture->size : USUAL_SIZE;
    ph_image image = {size, size, ph_alloc((size_t)size * (size_t)size, 4)};
    uint8_t *next = image.pixels;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            ph_color color =
                texture->paint(((float)x + 0.5F) / (float)size, ((float)y + 0.5F) / (float)size);
            for (int shift = 24; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(color >> shift);
        }
    return image;
}

static size_t number_at(const uint8_t *bytes, int size, bool little_endian)
{
    size_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8U | bytes[little_endian ? size - 1 - i : i];
    return number;
}

/* A camera stores the pixels as its sensor saw them, and an EXIF tag from 1 to 8 to say how it was
 * held. The tag is in a TIFF directory of 12-byte entries, in one of the JPEG's first segments. */
static size_t exif_orientation(const uint8_t *file, size_t size)
{
    size_t at = 2;
    while (at + 18 < size && file[at] == 0xFF && memcmp(file + at + 4, "Exif\0", 6) != 0)
        at += 2 + number_at(file + at + 2, 2, false);
    if (at + 18 >= size || file[at] != 0xFF)
        return 1;
    const uint8_t *tiff = file + at + 10;
    bool little = *tiff == 'I';
    uint64_t entry = (uint64_t)number_at(tiff + 4, 4, little) + 2, end = size - at - 10;
    for (size_t left = entry <= end ? number_at(tiff + entry - 2, 2, little) : 0;
         left > 0 && entry + 12 <= end; left--, entry += 12)
        if (number_at(tiff + entry, 2, little) == 0x112)
            return number_at(tiff + entry + 8, 2, little);
    return 1;
}

static void turn_upright(ph_image *image, size_t orientation)
{
    if (orientation < 2 || orientation > 8)
        return;
    bool swapped = orientation >= 5, flip_x = orientation % 4 >= 2;
    bool flip_y = orientation % 4 == 0 || orientation % 4 == 3;
    int width = swapped ? image->height : image->width;
    int height = swapped ? image->width : image->height;
    uint8_t *pixels = ph_alloc((size_t)width * (size_t)height, 4);
    for (int i = 0; i < width * height; i++) {
        int x = flip_x ? width - 1 - i % width : i % width;
        int y = flip_y ? height - 1 - i / width : i / width;
        memcpy(pixels + 4 * i, image->pixels + 4 * (swapped ? x * height + y : y * width + x), 4);
    }
    free(image->pixels);
    *image = (ph_image){width, height, pixels};
}

static bool decode(const char *path, const ph_buffer *file, ph_image *image, ph_error *error)
{
    const uint8_t *bytes = (const uint8_t *)file->chars;
    if (!stbi_info_from_memory(bytes, file->length, &image->width, &image->height, NULL))
        return ph_fail(error, "%s: not a PNG or JPEG image", path);
    if (image->width > PH_LARGEST_TEXTURE || image->height > PH_LARGEST_TEXTURE)
        return ph_fail(error, "%s: %d by %d pixels, and the limit is %d along a side", path,
                       image->width, image->height, PH_LARGEST_TEXTURE);
    image->pixels =
        stbi_load_from_memory(bytes, file->length, &image->width, &image->height, NULL, 4);
    if (image->pixels)
        turn_upright(image, exif_orientation(bytes, (size_t)file->length));
    return image->pixels || ph_fail(error, "%s: the image is damaged or cut short", path);
}

bool ph_image_make(const ph_texture *texture, ph_image *image, ph_error *error)
{
    *image = (ph_image){0};
    if (texture->file) {
        ph_buffer bytes = {0};
        bool made = ph_file_read(texture->assets, texture->file, &bytes, error) &&
                    decode(texture->file, &bytes, image, error);
        ph_buffer_free(&bytes);
        return made;
    }
    if (!texture->paint)
        return ph_fail(error, "a texture needs .paint or .file");
    if (texture->size > PH_LARGEST_TEXTURE)
        return ph_fail(error, "a texture's size is %d at most", PH_LARGEST_TEXTURE);
    *image = paint(texture);
    return true;
}

bool ph_load_texture(const ph_texture *texture, ph_error *error)
{
    ph_image image;
    bool made = ph_image_make(texture, &image, error);
    free(image.pixels);
    return made;
}

void ph_unload_texture(const ph_texture *texture)
{
    if (texture)
        ph_note_unload(texture);
}

static void *read_texture(const ph_asset *assets, const char *path, ph_error *error)
{
    ph_texture texture = {.file = path, .assets = assets};
    return ph_load_texture(&texture, error)
               ? memcpy(ph_alloc(1, sizeof texture), &texture, sizeof texture)
               : NULL;
}

const ph_texture *ph_texture_from_file(const ph_asset *assets, const char *path, ph_error *error)
{
    return ph_file_once(read_texture, assets, path, error);
}
