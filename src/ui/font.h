/* The embedded font: how wide text is, where its lines break, and the shapes of its characters.
 * Lengths are in ems, which a text's size turns into units or pixels. */
#ifndef PLAYHOUSE_UI_FONT_H
#define PLAYHOUSE_UI_FONT_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

#define PH_LINE_HEIGHT 1.35F
/* How far the baseline lies below the middle of a line. */
#define PH_BASELINE 0.375F

typedef struct ph_font ph_font;

ph_font *ph_font_create(void);
void ph_font_destroy(ph_font *font);
/* Adds a font file for the characters that earlier ones lack; a `chosen` one goes before the kit's.
 * The file must outlive the font. */
void ph_font_add(ph_font *font, const ph_asset *file, bool chosen);
/* Draws a Chinese character `size` pixels to the em into a square of `side` pixels, a byte each.
 * The pen is at `pen` in the square. */
typedef void ph_glyph_drawer(int character, float size, ph_vec2 pen, unsigned char *pixels,
                             int side);
/* Has it draw the Chinese characters that no font file has. NULL is allowed. */
void ph_font_set_drawer(ph_font *font, ph_glyph_drawer *draw);
bool ph_font_has(ph_font *font, int character);
/* Whether it has been asked for a character that it lacks. */
bool ph_font_was_lacking(const ph_font *font);

/* How far a character moves the pen. One that the font lacks is as wide as the box drawn for it. */
float ph_font_advance(ph_font *font, int character);
/* How far the lowest point of a character is above the baseline. */
float ph_font_bottom(ph_font *font, int character);
/* What to add between two characters. */
float ph_font_kerning(ph_font *font, int first, int second);
/* The width of the text up to `end`, or all of it if that is NULL. */
float ph_font_width(ph_font *font, const char *text, const char *end);

/* Coverage, a byte a pixel, with its top left corner at (left, top) from the pen. */
typedef struct ph_bitmap {
    unsigned char *pixels;
    int width, height, left, top;
} ph_bitmap;

/* A character `size` pixels to the em and `shift` pixels to the right, grown all round by `outline`
 * pixels. The bitmap lasts until the next call. */
ph_bitmap ph_font_render(ph_font *font, int character, float size, float shift, float outline);

typedef struct ph_line {
    const char *end;
    const char *next; /* where the following line starts, or NULL */
    float width;
    int last; /* its last character, or 0 if it ends in the middle of a word */
} ph_line;

/* As much of the text as fits in `room`, and at least one character. */
ph_line ph_font_line(ph_font *font, const char *text, float room);
/* The same, but it may end sooner: where that evens out the lines of the paragraph, or at
 * punctuation. The paragraph never takes more lines for it. */
ph_line ph_font_even_line(ph_font *font, const char *text, float room);

#endif
