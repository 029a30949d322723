/* Text and icons, which are copied from the atlas. */
#include "ui/draw.h"

/* In pixels. Larger things are stretched; smaller text is placed to a third of a pixel. */
enum { LARGEST_SPRITE = 320, FINE_TEXT = 30 };

/* The pixel size to rasterise at. A whole number of units is a size at rest, and gets its own crisp
 * bitmap. Any other may be one frame of an animation, so it uses the next of a few fixed sizes. */
static float raster_size(const ph_ui *ui, float size)
{
    float pixels = size * ui->pixels;
    if (size != floorf(size))
        pixels = pixels <= 20 ? ceilf(pixels) : roundf(exp2f(ceilf(log2f(pixels) * 3) / 3));
    return ph_min(pixels, LARGEST_SPRITE);
}

static void draw_line(ph_ui *ui, ph_vec2 at, const char *text, const char *end, float size,
                      ph_color color, bool outline)
{
    float raster = raster_size(ui, size);
    float pixels = size * ui->pixels * ui->pen.zoom;
    float scale = pixels / raster;
    ph_vec2 pen = ph_pen_point(ui, ph_v2(at.x, at.y + size * PH_BASELINE));
    ph_rect clip = ph_rect_inset(ui->pen.clip, -2 * pixels);
    for (int previous = 0; *text && (!end || text < end);) {
        int character = ph_next_character(&text);
        pen.x += ph_font_kerning(ui->font, previous, character) * pixels;
        if (ph_rect_holds(clip, pen)) {
            ph_vec2 place = pen;
            int thirds = 0;
            /* A Chinese font sets the ellipsis at half height, and English sets it on the line. */
            if (character == 0x2026 && ui->pass.language == PH_ENGLISH)
                place.y += ph_font_bottom(ui->font, character) * pixels;
            if (scale == 1) {
                float x = raster < FINE_TEXT && character < 0x2000 ? roundf(pen.x * 3) / 3
                                                                   : roundf(pen.x);
                place = ph_v2(floorf(x), roundf(place.y));
                thirds = (int)roundf((x - place.x) * 3);
            }
            ph_draw_sprite(
                ui, ph_atlas_glyph(&ui->mesh.atlas, ui->font, character, raster, thirds, outline),
                place, scale, color);
        }
        pen.x += ph_font_advance(ui->font, character) * pixels;
        previous = character;
    }
}

void ph_draw_text(ph_ui *ui, ph_vec2 at, const char *text, const char *end,
                  const ph_text_style *style)
{
    if (style->outlined) {
        /* The outline shows through text that is fading, so it fades sooner. */
        float opacity = (float)(style->color & 0xFFU) / 255;
        ph_color dark = ph_color_fade(PH_NIGHT, opacity * opacity * ui->pen.opacity);
        /* Set a little low, a large outline doubles as a shadow. */
        float drop = style->size >= 40 ? style->size * 0.02F : 0;
        draw_line(ui, ph_v2(at.x, at.y + drop), text, end, style->size, dark, true);
    }
    draw_line(ui, at, text, end, style->size, style->color, false);
}

float ph_text_width(ph_ui *ui, const char *text, float size)
{
    PH_REQUIRE(ui, 0);
    return text ? ph_font_width(ui->font, text, NULL) * (size > 0 ? size : PH_BODY) : 0;
}

void ph_paint_text(ph_ui *ui, ph_vec2 at, const char *text, const ph_text_style *style)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && !isnan(at.x + at.y), );
    if (!ui->pass.visible || !text)
        return;
    ph_text_style full = ph_ui_style(style);
    at.x -= ph_text_width(ui, text, full.size) * ph_align_fraction(full.align);
    ph_draw_text(ui, at, text, NULL, &full);
}

void ph_paint_icon(ph_ui *ui, ph_icon icon, ph_vec2 center, float size, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && isfinite(center.x + center.y + size), );
    if (!ui->pass.visible || icon == PH_NO_ICON || !(size > 0))
        return;
    float raster = ceilf(raster_size(ui, size));
    bool at_rest = size == floorf(size) && ui->pen.zoom == 1 && raster < LARGEST_SPRITE;
    float pixels = at_rest ? raster : size * ui->pixels * ui->pen.zoom;
    center = ph_pen_point(ui, center);
    ph_vec2 corner = {center.x - pixels / 2, center.y - pixels / 2};
    if (at_rest)
        corner = ph_v2(roundf(corner.x), roundf(corner.y));
    ph_draw_sprite(ui, ph_atlas_icon(&ui->mesh.atlas, icon, (int)raster), corner, pixels / raster,
                   color ? color : PH_INK);
}
