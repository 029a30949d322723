/* Packs sprites into the atlas row by row ("shelf packing"), and draws them there. */
#include "ui/atlas.h"

#include <stdlib.h>

enum { GLYPH = 1, OUTLINE, ICON, CORNER };

static uint64_t key_of(unsigned kind, int what, int size, int detail)
{
    return (uint64_t)kind << 60U | (uint64_t)((unsigned)what & 0xFFFFFFU) << 32U |
           (uint64_t)size << 12U | (uint64_t)detail;
}

static void touch_rows(ph_atlas *atlas, int from, int to)
{
    if (atlas->dirty_to == 0 || from < atlas->dirty_from)
        atlas->dirty_from = from;
    if (to > atlas->dirty_to)
        atlas->dirty_to = to;
}

static struct ph_shelf *shelf_for(ph_atlas *atlas, int width, int height)
{
    height = (height + 7) / 8 * 8;
    for (int i = 0; i < atlas->shelf_count; i++) {
        struct ph_shelf *shelf = &atlas->shelves[i];
        if (shelf->height >= height && shelf->height <= height * 3 / 2 &&
            shelf->used + width <= PH_ATLAS_SIZE)
            return shelf;
    }
    int y = atlas->used_height;
    if (y + height > PH_ATLAS_SIZE || width > PH_ATLAS_SIZE)
        return NULL;
    atlas->used_height += height;
    atlas->pixels = ph_reserve(atlas->pixels, &atlas->height,
                               atlas->used_height > 512 ? atlas->used_height : 512, PH_ATLAS_SIZE);
    atlas->shelves[atlas->shelf_count] = (struct ph_shelf){y, height, 0};
    return &atlas->shelves[atlas->shelf_count++];
}

static unsigned char *row_of(const ph_atlas *atlas, ph_sprite sprite, int y)
{
    return &atlas->pixels[(sprite.y + y) * PH_ATLAS_SIZE + sprite.x];
}

/* Finds room, with a clear pixel all round so that smoothing picks up nothing from a neighbour. */
static ph_sprite add(ph_atlas *atlas, uint64_t key, ph_bitmap shape)
{
    ph_sprite sprite = {.key = key};
    struct ph_shelf *shelf =
        shape.width ? shelf_for(atlas, shape.width + 2, shape.height + 2) : NULL;
    if (shelf) {
        sprite = (ph_sprite){key,
                             (int16_t)(shelf->used + 1),
                             (int16_t)(shelf->y + 1),
                             (int16_t)shape.width,
                             (int16_t)shape.height,
                             (int16_t)shape.left,
                             (int16_t)shape.top};
        shelf->used += shape.width + 2;
        for (int y = -1; y <= shape.height; y++)
            memset(row_of(atlas, sprite, y) - 1, 0, (size_t)shape.width + 2);
        touch_rows(atlas, shelf->y, shelf->y + shape.height + 2);
    }
    return *(ph_sprite *)ph_table_add(&atlas->sprites, &key) = sprite;
}

void ph_atlas_begin(ph_atlas *atlas)
{
    if (atlas->frames == 1)
        atlas->first_frame_count = atlas->sprites.count;
    /* Emptying is no use if one frame alone needs all that is here. */
    bool crowded = atlas->used_height > PH_ATLAS_SIZE * 5 / 8 &&
                   atlas->sprites.count > atlas->first_frame_count;
    if (atlas->sprites.count == 0 || crowded) {
        ph_table_free(&atlas->sprites);
        atlas->sprites = PH_TABLE_OF(ph_sprite);
        atlas->shelf_count = atlas->used_height = atlas->frames = 0;
        ph_sprite white = add(atlas, 1, (ph_bitmap){.width = 2, .height = 2});
        for (int y = 0; y < white.height; y++)
            memset(row_of(atlas, white, y), 255, (size_t)white.width);
    }
    atlas->frames += atlas->frames < 2;
}

void ph_atlas_free(ph_atlas *atlas)
{
    free(atlas->pixels);
    ph_table_free(&atlas->sprites);
}

ph_sprite ph_atlas_glyph(ph_atlas *atlas, ph_font *font, int character, float size, int thirds,
                         bool outline)
{
    /* The box for a missing character has a key apart, since a font may yet bring it. */
    int drawn = ph_font_has(font, character) ? character : 0;
    uint64_t key = key_of(outline ? OUTLINE : GLYPH, drawn, (int)(size * 16), thirds);
    const ph_sprite *known = ph_table_find(&atlas->sprites, &key);
    if (known)
        return *known;
    ph_bitmap bitmap =
        ph_font_render(font, character, size, (float)thirds / 3, outline ? 1.1F + size * 0.05F : 0);
    ph_sprite sprite = add(atlas, key, bitmap);
    for (int y = 0; y < sprite.height; y++)
        memcpy(row_of(atlas, sprite, y), &bitmap.pixels[y * bitmap.width], (size_t)bitmap.width);
    return sprite;
}

static unsigned char grey(float coverage)
{
    return (unsigned char)lrintf(ph_clamp(coverage, 0, 1) * 255);
}

ph_sprite ph_atlas_icon(ph_atlas *atlas, ph_icon icon, int size)
{
    uint64_t key = key_of(ICON, (int)icon, size, 0);
    const ph_sprite *known = ph_table_find(&atlas->sprites, &key);
    if (known)
        return *known;
    ph_sprite sprite = add(atlas, key, (ph_bitmap){.width = size, .height = size});
    float pixel = 24 / (float)size;
    for (int y = 0; y < sprite.height; y++)
        for (int x = 0; x < sprite.width; x++) {
            ph_vec2 point = {((float)x + 0.5F) * pixel, ((float)y + 0.5F) * pixel};
            row_of(atlas, sprite, y)[x] = grey(0.5F - ph_icon_distance(icon, point) / pixel);
        }
    return sprite;
}

ph_sprite ph_atlas_corner(ph_atlas *atlas, int radius, int blur, int border)
{
    uint64_t key = key_of(CORNER, radius, blur, border);
    const ph_sprite *known = ph_table_find(&atlas->sprites, &key);
    if (known)
        return *known;
    int outside = blur;
    int inside = (int)ph_max((float)radius, (float)(blur + border)) + 1;
    ph_sprite sprite =
        add(atlas, key, (ph_bitmap){NULL, outside + inside, outside + inside, -outside, -outside});
    for (int y = 0; y < sprite.height; y++)
        for (int x = 0; x < sprite.width; x++) {
            float dx = (float)(outside + radius - x) - 0.5F;
            float dy = (float)(outside + radius - y) - 0.5F;
            float depth = (float)radius - (dx > 0 && dy > 0 ? hypotf(dx, dy) : ph_max(dx, dy));
            float cover = blur ? ph_smoothstep((float)-blur, (float)blur, depth) : depth + 0.5F;
            if (border)
                cover = ph_min(cover, (float)border - depth + 0.5F);
            row_of(atlas, sprite, y)[x] = grey(cover);
        }
    return sprite;
}
