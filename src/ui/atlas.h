/* One grey picture that holds every glyph, icon and rounded corner drawn recently. */
#ifndef PLAYHOUSE_UI_ATLAS_H
#define PLAYHOUSE_UI_ATLAS_H

#include "ui/font.h"

#include <playhouse/paint.h>
#include <playhouse/table.h>

/* The largest texture that OpenGL ES 3 promises, and the middle of a patch of solid white. */
enum { PH_ATLAS_SIZE = 2048, PH_ATLAS_WHITE = 2 };

/* A picture's place in the atlas, and its top left corner from the point it is drawn at. */
typedef struct ph_sprite {
    uint64_t key;
    int16_t x, y, width, height, left, top;
} ph_sprite;

/* Start from {0}. */
typedef struct ph_atlas {
    unsigned char *pixels; /* PH_ATLAS_SIZE wide */
    int height;
    int dirty_from, dirty_to; /* the rows changed since whoever draws last zeroed these */
    struct ph_shelf {
        int y, height, used;
    } shelves[PH_ATLAS_SIZE / 8];
    int shelf_count, used_height;
    ph_table sprites;
    int frames, first_frame_count; /* since it was emptied */
} ph_atlas;

/* Call before each frame. Sprites stay where they are until the next call, which makes room if
 * there is little left. */
void ph_atlas_begin(ph_atlas *atlas);
void ph_atlas_free(ph_atlas *atlas);

/* Sizes are in pixels. What finds no room comes back with no width. */
ph_sprite ph_atlas_glyph(ph_atlas *atlas, ph_font *font, int character, float size, int thirds,
                         bool outline);
ph_sprite ph_atlas_icon(ph_atlas *atlas, ph_icon icon, int size);
/* The top left corner of a rounded rectangle, long enough to end in straight edges. Its edge fades
 * over `blur` pixels each way; with a `border` only a band that wide is filled. */
ph_sprite ph_atlas_corner(ph_atlas *atlas, int radius, int blur, int border);

/* How far a point lies outside an icon, both measured on a square of 24. */
float ph_icon_distance(ph_icon icon, ph_vec2 point);

#endif
