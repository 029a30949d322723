/* Finds, measures and rasterises characters, with stb_truetype. */
#include "ui/font.h"

#include "core/span.h"
#include "ui/arena.h"

#include <stdlib.h>

/* The rasteriser works in an arena, so that a new character in mid-game allocates nothing. */
#define STBTT_malloc(size, arena) ph_arena_take(arena, size)
#define STBTT_free(pointer, arena) ((void)(pointer), (void)(arena))
#define STBTT_STATIC
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb/stb_truetype.h>

extern const ph_asset ph_font_assets[];

enum { CACHED_GLYPHS = 2048, ASCII = 128, FIRST_CHINESE = 0x3400, LAST_CHINESE = 0x9FFF };
/* The index of a glyph that the drawer makes. */
enum { DRAWN = -1 };

typedef struct face {
    stbtt_fontinfo info;
    float em; /* of one of the font's own units */
} face;

typedef struct glyph {
    int character;
    int face, index; /* index 0 is the box that stands for a missing character */
    float advance, shift, bottom;
} glyph;

struct ph_font {
    face *faces;
    int face_count, face_capacity;
    int chosen_count; /* a game's own faces, which come first */
    glyph glyphs[CACHED_GLYPHS];
    struct pair {
        bool known;
        int16_t kerning;
    } pairs[ASCII][ASCII];
    ph_arena scratch;
    ph_glyph_drawer *draw;
    bool lacking;
};

ph_font *ph_font_create(void)
{
    ph_font *font = ph_alloc(1, sizeof *font);
    ph_font_add(font, &ph_font_assets[0], false);
    return font;
}

void ph_font_destroy(ph_font *font)
{
    ph_arena_free(&font->scratch);
    free(font->faces);
    free(font);
}

static uint64_t big_endian(const unsigned char *b)
{
    return (uint64_t)b[0] << 24U | (uint64_t)b[1] << 16U | (uint64_t)b[2] << 8U | b[3];
}

/* Whether every table that the font lists lies inside the file. stb_truetype does not look. */
static bool is_whole(const unsigned char *bytes, size_t size, size_t start)
{
    if (start > size - 12)
        return false;
    uint64_t end = start + 12 + 16 * (big_endian(bytes + start + 4) >> 16U);
    for (size_t at = start + 12; at < end && end <= size; at += 16)
        if (big_endian(bytes + at + 8) + big_endian(bytes + at + 12) > size)
            return false;
    return end <= size;
}

void ph_font_add(ph_font *font, const ph_asset *file, bool chosen)
{
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    for (int i = 0; i < font->face_count; i++)
        if (font->faces[i].info.data == bytes)
            return;
    face added = {.info.userdata = &font->scratch};
    /* Of a collection, the first font is used. */
    int start = file->size < 16 ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    bool cut_short = start >= 0 && !is_whole(bytes, file->size, (size_t)start);
    if (start < 0 || cut_short || !stbtt_InitFont(&added.info, bytes, start)) {
        ph_warn("%s: not used: %s", file->path,
                cut_short ? "the file is cut short; copy it again"
                          : "it is not a TrueType or OpenType font with outlines");
        return;
    }
    added.em = stbtt_ScaleForMappingEmToPixels(&added.info, 1);
    PH_RESERVE(font->faces, font->face_capacity, font->face_count + 1);
    int place = chosen ? font->chosen_count++ : font->face_count;
    memmove(&font->faces[place + 1], &font->faces[place],
            (size_t)(font->face_count++ - place) * sizeof added);
    font->faces[place] = added;
    memset(font->glyphs, 0, sizeof font->glyphs);
    memset(font->pairs, 0, sizeof font->pairs);
}

void ph_font_set_drawer(ph_font *font, ph_glyph_drawer *draw) { font->draw = draw; }

/* A Chinese font gives these a whole em, which tears English text apart. */
static bool is_set_too_wide(int character)
{
    return character == 0xB7 || character == 0x2022 || (character >= 0x2018 && character <= 0x201D);
}

static glyph look_up(const ph_font *font, int character)
{
    glyph found = {.character = character};
    int drawn = character == '\t' || character == '\n' || character == '\r' ? ' ' : character;
    for (int i = 0; i < font->face_count && !found.index && drawn > 0; i++) {
        found.index = stbtt_FindGlyphIndex(&font->faces[i].info, drawn);
        /* A font that was cut down may still list the letters that it has lost. */
        if (ph_fold_ascii(drawn) != ' ' && found.index &&
            stbtt_IsGlyphEmpty(&font->faces[i].info, found.index))
            found.index = 0;
        found.face = found.index ? i : 0;
    }
    if (!found.index && font->draw && character >= FIRST_CHINESE && character <= LAST_CHINESE)
        return (glyph){character, .index = DRAWN, .advance = 1};
    const face *owner = &font->faces[found.face];
    int advance = 0;
    stbtt_GetGlyphHMetrics(&owner->info, found.index, &advance, NULL);
    found.advance = (float)advance * owner->em;
    int left = 0;
    int bottom = 0;
    int right = 0;
    stbtt_GetGlyphBox(&owner->info, found.index, &left, &bottom, &right, NULL);
    found.bottom = (float)bottom * owner->em;
    if (is_set_too_wide(character)) {
        const float bearing = 0.06F;
        found.advance = (float)(right - left) * owner->em + 2 * bearing;
        found.shift = bearing - (float)left * owner->em;
    }
    return found;
}

static const glyph *glyph_of(ph_font *font, int character)
{
    glyph *slot = &font->glyphs[(unsigned)character % CACHED_GLYPHS];
    if (slot->character != character) {
        *slot = look_up(font, character);
        font->lacking |= slot->index == 0;
    }
    return slot;
}

bool ph_font_has(ph_font *font, int character) { return glyph_of(font, character)->index != 0; }

bool ph_font_was_lacking(const ph_font *font) { return font->lacking; }

float ph_font_advance(ph_font *font, int character) { return glyph_of(font, character)->advance; }

float ph_font_bottom(ph_font *font, int character) { return glyph_of(font, character)->bottom; }

float ph_font_kerning(ph_font *font, int first, int second)
{
    if (first <= ' ' || first >= ASCII || second <= ' ' || second >= ASCII)
        return 0;
    struct pair *pair = &font->pairs[first][second];
    if (!pair->known)
        *pair = (struct pair){
            true, (int16_t)stbtt_GetCodepointKernAdvance(&font->faces[0].info, first, second)};
    return (float)pair->kerning * font->faces[0].em;
}

float ph_font_width(ph_font *font, const char *text, const char *end)
{
    float width = 0;
    for (int previous = 0; *text && (!end || text < end);) {
        int character = ph_next_character(&text);
        width += ph_font_kerning(font, previous, character) + ph_font_advance(font, character);
        previous = character;
    }
    return width;
}

static ph_bitmap blank_like(ph_font *font, ph_bitmap bitmap)
{
    size_t size = (size_t)bitmap.width * (size_t)bitmap.height;
    bitmap.pixels = memset(ph_arena_take(&font->scratch, size), 0, size);
    return bitmap;
}

/* Presses a soft-edged disc at every pixel of the shape's edge. A pixel's coverage says how far
 * into it the edge lies, so the outline is as smooth as the shape. The margin must hold it. */
static ph_bitmap grown(ph_font *font, ph_bitmap shape, float radius, int margin)
{
    ph_bitmap result = blank_like(font, shape);
    int stride = shape.width;
    for (int y = margin; y < shape.height - margin; y++)
        for (int x = margin; x < shape.width - margin; x++) {
            const unsigned char *from = &shape.pixels[y * stride + x];
            unsigned char *to = &result.pixels[y * stride + x];
            if (*from == 0)
                continue;
            bool inside = (from[-1] & from[1] & from[-stride] & from[stride]) == 255;
            int reach = inside ? 0 : margin;
            for (int dy = -reach; dy <= reach; dy++)
                for (int dx = -reach; dx <= reach; dx++) {
                    float cover = (radius - sqrtf((float)(dx * dx + dy * dy))) * 255 + (float)*from;
                    unsigned char *pixel = &to[dy * stride + dx];
                    *pixel = (unsigned char)ph_clamp(cover, *pixel, 255);
                }
        }
    return result;
}

ph_bitmap ph_font_render(ph_font *font, int character, float size, float shift, float outline)
{
    const glyph *shape = glyph_of(font, character);
    int margin = (int)ceilf(outline);
    ph_arena_clear(&font->scratch);
    if (shape->index == DRAWN) {
        /* A Chinese character fills a square of one em, of which 0.88 is above the baseline. */
        int side = (int)ceilf(size) + 3 + 2 * margin;
        int top = (int)ceilf(0.88F * size) + 1 + margin;
        ph_bitmap square = blank_like(font, (ph_bitmap){NULL, side, side, -1 - margin, -top});
        font->draw(character, size, ph_v2(shift + 1 + (float)margin, (float)top), square.pixels,
                   side);
        return margin > 0 ? grown(font, square, outline, margin) : square;
    }
    const stbtt_fontinfo *info = &font->faces[shape->face].info;
    float scale = size * font->faces[shape->face].em;
    shift += shape->shift * size;
    int box[4];
    stbtt_GetGlyphBitmapBoxSubpixel(info, shape->index, scale, scale, shift, 0, &box[0], &box[1],
                                    &box[2], &box[3]);
    int width = box[2] - box[0];
    int height = box[3] - box[1];
    if (width <= 0 || height <= 0)
        return (ph_bitmap){0};

    ph_bitmap bitmap = blank_like(font, (ph_bitmap){NULL, width + 2 * margin, height + 2 * margin,
                                                    box[0] - margin, box[1] - margin});
    stbtt_MakeGlyphBitmapSubpixel(info, &bitmap.pixels[margin * bitmap.width + margin], width,
                                  height, bitmap.width, scale, scale, shift, 0, shape->index);
    return margin > 0 ? grown(font, bitmap, outline, margin) : bitmap;
}
