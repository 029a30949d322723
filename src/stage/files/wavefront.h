/* The lines, words and numbers that Wavefront OBJ and MTL files are made of. */
#ifndef PLAYHOUSE_STAGE_FILES_WAVEFRONT_H
#define PLAYHOUSE_STAGE_FILES_WAVEFRONT_H

#include "core/span.h"

#include <playhouse/mesh.h>

typedef struct ph_wavefront {
    const ph_asset *assets;
    const char *path;
    ph_error *error;
    ph_buffer text;
    char *next;
    int line_number, next_line_number, warnings;
    ph_span line; /* what is left of it */
} ph_wavefront;

/* Whether or not this succeeds, free `text` afterwards. */
bool ph_wavefront_open(ph_wavefront *file, const ph_asset *assets, const char *path,
                       ph_error *error);
/* Goes to the next line that is not blank, and takes its first word. False at the end. */
bool ph_wavefront_next_line(ph_wavefront *file, ph_span *keyword);
/* Empty at the end of the line, or at a comment. */
ph_span ph_wavefront_word(ph_wavefront *file);
/* These take the next word only if it is `word`, or a number. */
bool ph_wavefront_take(ph_wavefront *file, const char *word);
bool ph_wavefront_take_number(ph_wavefront *file, float *number);
/* The rest of the line without its comment. It may hold spaces, and need not be UTF-8. */
ph_span ph_wavefront_name(ph_wavefront *file);
/* Takes the rest of the line as `least` to `most` numbers. Returns how many, or 0 on failure. */
int ph_wavefront_numbers(ph_wavefront *file, float *numbers, int least, int most);
/* ph_fail and ph_warn, with the file and the line in front. A warning returns true. */
bool ph_wavefront_fail(ph_wavefront *file, const char *format, ...) PH_PRINTF(2, 3);
bool ph_wavefront_warn(ph_wavefront *file, const char *format, ...) PH_PRINTF(2, 3);

/* Red, green and blue from 0 to 1 or, if any is 2 or more, to 255. */
ph_color ph_wavefront_color(const float rgb[3]);

/* ---- Materials (materials.c) ---- */

typedef struct ph_obj_material {
    uint64_t name; /* hashed */
    ph_color color;
    float opacity;
    const ph_texture *texture; /* shown in place of the colour */
    ph_vec2 uv_scale, uv_offset;
} ph_obj_material;

/* Start from {0}, and free `items`. */
typedef struct ph_obj_materials {
    ph_obj_material *items;
    int count, capacity, libraries;
    bool incomplete; /* a library is missing, and a warning has said so */
} ph_obj_materials;

/* These two read the rest of an OBJ file's line: "mtllib NAMES" and "usemtl NAME". */
bool ph_obj_materials_read(ph_obj_materials *all, ph_wavefront *obj);
int ph_obj_material_named(ph_obj_materials *all, ph_wavefront *obj);
/* Index -1, which an unknown name gets, is plain white. */
const ph_obj_material *ph_obj_material_at(const ph_obj_materials *all, int index);

#endif
