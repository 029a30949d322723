/* The files that a game brings: meshes, pictures and sounds, embedded or on disk. */
#ifndef PLAYHOUSE_STAGE_FILES_FILES_H
#define PLAYHOUSE_STAGE_FILES_FILES_H

#include "core/span.h"

#include <playhouse/mesh.h>

/* Adds the bytes at `path` among `assets` or, with no assets, on disk. */
bool ph_file_read(const ph_asset *assets, const char *path, ph_buffer *bytes, ph_error *error);

/* The path of the file that the file at `from` calls `name`. Free it afterwards. */
ph_buffer ph_file_find(const ph_asset *assets, const char *from, ph_span name);

/* Returns what it made of a file, or NULL. `path` lasts until the program ends. */
typedef void *ph_file_reader(const ph_asset *assets, const char *path, ph_error *error);

/* Calls `read` once and caches the result until the program ends. After a failure, a call with an
 * `error` tries again, and the first call without one reports the cause. */
const void *ph_file_once(ph_file_reader *read, const ph_asset *assets, const char *path,
                         ph_error *error);
/* Takes a result out of that cache, for the caller to free; NULL if it is not there. */
void *ph_file_forget(ph_file_reader *read, const ph_asset *assets, const char *path);

/* Caches know a mesh or a texture by its address. Each keeps the ph_unload_count at which it made
 * its copy, and drops the copy if the address has been unloaded since then. */
void ph_note_unload(const void *description);
unsigned ph_unload_count(void);
bool ph_unloaded_since(const void *description, unsigned count);

/* Warns of a file that the game needs and cannot use, and counts it so that a script can fail. */
void ph_report_file_error(const ph_error *error);
int ph_file_error_count(void);

/* Files are normally read when first drawn. After ph_check_files_early, ph_check_files reads them,
 * so that a script with no window finds errors too. Either pointer may be NULL. */
void ph_check_files_early(void);
bool ph_checks_files_early(void);
void ph_check_files(const ph_mesh *mesh, const ph_texture *texture);

enum { PH_LARGEST_TEXTURE = 4096 };

typedef struct ph_image {
    int width, height;
    uint8_t *pixels; /* red, green, blue and opacity, from the top; release them with free() */
} ph_image;

/* Paints or decodes a texture. */
bool ph_image_make(const ph_texture *texture, ph_image *image, ph_error *error);
/* A texture that lasts until the program ends, or NULL if the file is no usable image. */
const ph_texture *ph_texture_from_file(const ph_asset *assets, const char *path, ph_error *error);

#endif
