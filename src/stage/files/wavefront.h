/* The lines, words and numbers that Wavefront OBJ and MTL files are made of. */
#ifndef PLAYHOUSE_STAGE_FILES_WAVEFRONT_H
#define PLAYHOUSE_STAGE_FILES_WAVEFRONT_H

#include "core/span.h"

#include <playhouse/maths.h>

typedef struct ph_wavefront {
    const char *path;
    ph_error *error;
    ph_buffer text;
    char *next;
    int line_number, next_line_number;
    ph_span line; /* what is left of it */
} ph_wavefront;

/* Whether or not this succeeds, free `text` afterwards. */
bool ph_wavefront_open(ph_wavefront *file, const ph_asset *assets, const char *path,
                       ph_error *error);
/* Goes to the next line that is not blank, and takes its first word. False at the end. */
bool ph_wavefront_next_line(ph_wavefront *file, ph_span *keyword);
/* Empty at the end of the line, or at a comment. */
ph_span ph_wavefront_word(ph_wavefront *file);
/* Takes the rest of the line as `least` to `most` numbers. Returns how many, or 0 on failure. */
int ph_wavefront_numbers(ph_wavefront *file, float *numbers, int least, int most);
/* ph_fail, with the file and the line in front. */
bool ph_wavefront_fail(ph_wavefront *file, const char *format, ...) PH_PRINTF(2, 3);

/* Red, green and blue from 0 to 1 or, if any is plainly more, to 255. */
ph_color ph_wavefront_color(const float rgb[3]);

/* ---- Materials, of which only the colour is used (materials.c) ---- */

/* Start from {0}, and free `items`. */
typedef struct ph_materials {
    struct ph_material *items;
    int count, capacity, libraries;
} ph_materials;

/* Reads the library that the rest of an OBJ file's line names. */
bool ph_materials_read(ph_materials *materials, ph_wavefront *obj, const ph_asset *assets);
/* White for a name that no library has. */
ph_color ph_material_color(const ph_materials *materials, ph_span name);

#endif
