/* The files that a game brings: meshes, pictures and sounds, embedded or on disk. */
#ifndef PLAYHOUSE_STAGE_FILES_FILES_H
#define PLAYHOUSE_STAGE_FILES_FILES_H

#include <playhouse/mesh.h>

/* Adds the bytes at `path` among `assets` or, with no assets, on disk. */
bool ph_file_read(const ph_asset *assets, const char *path, ph_buffer *bytes, ph_error *error);

/* Returns what it made of a file, or NULL. */
typedef void *ph_file_reader(const ph_asset *assets, const char *path, ph_error *error);

/* What `read` made of the file the first time. That lasts as long as the program, like the static
 * recipes that name it: the renderer and the mixer outlive any scene. A file that has failed is
 * tried again only with an `error` to fill; without one it is reported, once, on standard error. */
const void *ph_file_once(ph_file_reader *read, const ph_asset *assets, const char *path,
                         ph_error *error);

enum { PH_LARGEST_TEXTURE = 4096 };

typedef struct ph_picture {
    int width, height;
    uint8_t *pixels; /* red, green, blue and opacity, from the top; release them with free() */
} ph_picture;

/* Paints or decodes a texture. */
bool ph_picture_make(const ph_texture *texture, ph_picture *picture, ph_error *error);

#endif
