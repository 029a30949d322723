/* Shapes as triangles. Rectangles take their corners from the atlas; other shapes get their smooth
 * edge from a fringe, one pixel wide, that fades to nothing. */
#include "ui/draw.h"

/* In pixels: an area that is worth a batch of its own, and the largest rounding of a corner. */
enum { LARGE_AREA = 2000, LARGEST_CORNER = 256, MOST_SEGMENTS = 96 };
enum { CORNER_POINTS = 13 }; /* of a picture */

void ph_draw_begin(ph_ui *ui)
{
    ph_ui_mesh *mesh = &ui->mesh;
    mesh->size = ph_v2(roundf(ui->size.x * ui->pixels), roundf(ui->size.y * ui->pixels));
    mesh->vertex_count = mesh->batch_count = 0;
    ph_atlas_begin(&mesh->atlas);
    ui->pen = (ph_pen){.zoom = 1, .opacity = 1, .clip = {0, 0, mesh->size.x, mesh->size.y}};
}

ph_vec2 ph_pen_point(const ph_ui *ui, ph_vec2 point)
{
    return ph_v2((point.x * ui->pen.zoom + ui->pen.shift.x) * ui->pixels,
                 (point.y * ui->pen.zoom + ui->pen.shift.y) * ui->pixels);
}

static float pen_length(const ph_ui *ui, float length)
{
    return length * ui->pen.zoom * ui->pixels;
}

ph_rect ph_pen_rect(const ph_ui *ui, ph_rect rect)
{
    ph_vec2 from = ph_pen_point(ui, ph_v2(rect.x, rect.y));
    ph_vec2 to = ph_pen_point(ui, ph_v2(rect.x + rect.width, rect.y + rect.height));
    from = ph_v2(roundf(from.x), roundf(from.y));
    return (ph_rect){from.x, from.y, ph_max(roundf(to.x) - from.x, 1),
                     ph_max(roundf(to.y) - from.y, 1)};
}

void ph_pen_zoom(ph_ui *ui, ph_vec2 center, float zoom)
{
    ph_pen *pen = &ui->pen;
    pen->shift.x += center.x * pen->zoom * (1 - zoom);
    pen->shift.y += center.y * pen->zoom * (1 - zoom);
    pen->zoom *= zoom;
}

void ph_pen_clip(ph_ui *ui, ph_rect rect)
{
    ui->pen.clip = ph_rect_overlap(ui->pen.clip, ph_pen_rect(ui, rect));
}

static ph_ui_vertex vertex(const ph_ui *ui, ph_vec2 at, ph_vec2 texel, ph_color color)
{
    return (ph_ui_vertex){at.x,
                          at.y,
                          texel.x,
                          texel.y,
                          {(uint8_t)(color >> 24U), (uint8_t)(color >> 16U), (uint8_t)(color >> 8U),
                           (uint8_t)((float)(color & 0xFFU) * ui->pen.opacity)}};
}

static ph_ui_vertex plain(const ph_ui *ui, ph_vec2 at, ph_color color)
{
    return vertex(ui, at, ph_v2(PH_ATLAS_WHITE, PH_ATLAS_WHITE), color);
}

static bool same_rect(ph_rect a, ph_rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static void triangle(ph_ui *ui, ph_fill fill, ph_ui_vertex a, ph_ui_vertex b, ph_ui_vertex c)
{
    ph_ui_mesh *mesh = &ui->mesh;
    ph_ui_batch *batch = mesh->batch_count ? &mesh->batches[mesh->batch_count - 1] : NULL;
    if (!batch || batch->fill != fill || batch->picture != ui->pen.picture ||
        !same_rect(batch->clip, ui->pen.clip)) {
        PH_RESERVE(mesh->batches, mesh->batch_capacity, mesh->batch_count + 64);
        batch = &mesh->batches[mesh->batch_count++];
        *batch = (ph_ui_batch){fill, ui->pen.clip, mesh->vertex_count, 0, ui->pen.picture};
    }
    if (mesh->vertex_count + 3 > mesh->vertex_capacity)
        PH_RESERVE(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + 16384);
    mesh->vertices[mesh->vertex_count++] = a;
    mesh->vertices[mesh->vertex_count++] = b;
    mesh->vertices[mesh->vertex_count++] = c;
    batch->count += 3;
}

static void quad(ph_ui *ui, ph_fill fill, ph_ui_vertex a, ph_ui_vertex b, ph_ui_vertex c,
                 ph_ui_vertex d)
{
    triangle(ui, fill, a, b, c);
    triangle(ui, fill, a, c, d);
}

/* An upright rectangle, given by its top left and bottom right corners. */
static void upright_quad(ph_ui *ui, ph_fill fill, ph_ui_vertex from, ph_ui_vertex to)
{
    ph_rect area = {from.x, from.y, to.x - from.x, to.y - from.y};
    if (ph_rect_is_empty(area) || !(from.color[3] | to.color[3]) ||
        ph_rect_is_empty(ph_rect_overlap(area, ui->pen.clip)))
        return;
    ph_ui_vertex right = from;
    ph_ui_vertex left = to;
    right.x = to.x;
    right.u = to.u;
    left.x = from.x;
    left.u = from.u;
    quad(ui, fill, from, right, to, left);
}

/* A large area shades slowly enough to be made of plain bands. */
static void shade_area(ph_ui *ui, ph_rect area, ph_color top, ph_color bottom)
{
    float right = area.x + area.width;
    bool large = area.width * area.height >= LARGE_AREA;
    if (!large || (top != bottom && area.height < 100)) {
        bool opaque = (top & bottom & 0xFFU) == 0xFF && ui->pen.opacity == 1;
        upright_quad(ui, large && opaque ? PH_FILL_OPAQUE : PH_FILL_ATLAS,
                     plain(ui, ph_v2(area.x, area.y), top),
                     plain(ui, ph_v2(right, area.y + area.height), bottom));
        return;
    }
    int bands = top == bottom ? 1 : (int)ph_min(area.height / 12, 28);
    float band = area.height / (float)bands;
    for (int i = 0; i < bands; i++) {
        ph_color color = ph_color_mix(top, bottom, ((float)i + 0.5F) / (float)bands);
        ph_ui_vertex from = plain(ui, ph_v2(area.x, roundf(area.y + band * (float)i)), color);
        upright_quad(ui, from.color[3] == 0xFF ? PH_FILL_OPAQUE : PH_FILL_PLAIN, from,
                     plain(ui, ph_v2(right, roundf(area.y + band * (float)(i + 1))), color));
    }
}

void ph_draw_area(ph_ui *ui, ph_rect area, ph_color color) { shade_area(ui, area, color, color); }

void ph_draw_sprite(ph_ui *ui, ph_sprite sprite, ph_vec2 at, float scale, ph_color color)
{
    if (sprite.width == 0)
        return;
    /* Stretched, its edge spreads into the clear pixels around it. */
    float rim = scale == 1 ? 0 : 0.5F;
    ph_vec2 size = {(float)sprite.width + 2 * rim, (float)sprite.height + 2 * rim};
    ph_vec2 texel = {(float)sprite.x - rim, (float)sprite.y - rim};
    at = ph_v2(at.x + ((float)sprite.left - rim) * scale, at.y + ((float)sprite.top - rim) * scale);
    upright_quad(ui, scale == 1 ? PH_FILL_ATLAS : PH_FILL_STRETCHED, vertex(ui, at, texel, color),
                 vertex(ui, ph_v2(at.x + size.x * scale, at.y + size.y * scale),
                        ph_v2(texel.x + size.x, texel.y + size.y), color));
}

/* A rounded rectangle in pixels, with the sprite of its top left corner. */
typedef struct round_rect {
    const ph_round_style *style;
    ph_sprite corner;
    ph_rect whole;
    ph_vec2 reach; /* of each corner */
} round_rect;

static ph_color color_at(const round_rect *cut, float y)
{
    const ph_round_style *style = cut->style;
    return style->bottom ? ph_color_mix(style->color, style->bottom, y / cut->whole.height)
                         : style->color;
}

/* The sprite is mirrored into each corner, and its straight ends are drawn out between them. */
static ph_ui_vertex round_vertex(const ph_ui *ui, const round_rect *cut, float x, float y)
{
    ph_vec2 texel = {ph_min(ph_min(x, cut->whole.width - x), cut->reach.x),
                     ph_min(ph_min(y, cut->whole.height - y), cut->reach.y)};
    return vertex(ui, ph_v2(cut->whole.x + x, cut->whole.y + y),
                  ph_v2((float)cut->corner.x + texel.x, (float)cut->corner.y + texel.y),
                  color_at(cut, y));
}

static void sprite_part(ph_ui *ui, const round_rect *cut, ph_rect part)
{
    upright_quad(ui, PH_FILL_ATLAS, round_vertex(ui, cut, part.x, part.y),
                 round_vertex(ui, cut, part.x + part.width, part.y + part.height));
}

static void fill_part(ph_ui *ui, const round_rect *cut, ph_rect part)
{
    shade_area(ui, (ph_rect){cut->whole.x + part.x, cut->whole.y + part.y, part.width, part.height},
               color_at(cut, part.y), color_at(cut, part.y + part.height));
}

void ph_draw_round_rect(ph_ui *ui, ph_rect rect, const ph_round_style *style)
{
    if (ph_rect_is_empty(rect))
        return;
    rect = ph_pen_rect(ui, rect);
    float half = ph_min(ph_min(rect.width, rect.height) / 2, LARGEST_CORNER);
    int radius = (int)ph_clamp(pen_length(ui, style->corner) + 0.5F, 0, half);
    int border = style->border > 0 ? (int)ph_max(pen_length(ui, style->border) + 0.5F, 1) : 0;
    int blur = (int)pen_length(ui, style->blur);
    round_rect cut = {style, ph_atlas_corner(&ui->mesh.atlas, radius, blur, border),
                      ph_rect_inset(rect, (float)-blur)};
    if (cut.corner.width == 0)
        return;
    ph_vec2 size = {cut.whole.width, cut.whole.height};
    ph_vec2 reach = cut.reach = ph_v2(ph_min((float)cut.corner.width - 1, floorf(size.x / 2)),
                                      ph_min((float)cut.corner.width - 1, floorf(size.y / 2)));
    ph_vec2 side = {size.x - 2 * reach.x, size.y - 2 * reach.y};
    if (!border && !blur) {
        fill_part(ui, &cut, (ph_rect){0, reach.y, size.x, side.y});
        fill_part(ui, &cut, (ph_rect){reach.x, 0, side.x, reach.y});
        fill_part(ui, &cut, (ph_rect){reach.x, size.y - reach.y, side.x, reach.y});
    } else {
        float depth = ph_min((float)border + (float)blur * 1.6F, ph_min(reach.x, reach.y));
        depth = floorf(depth);
        sprite_part(ui, &cut, (ph_rect){reach.x, 0, side.x, depth});
        sprite_part(ui, &cut, (ph_rect){reach.x, size.y - depth, side.x, depth});
        sprite_part(ui, &cut, (ph_rect){0, reach.y, depth, side.y});
        sprite_part(ui, &cut, (ph_rect){size.x - depth, reach.y, depth, side.y});
    }
    for (int i = 0; i < 4; i++)
        sprite_part(ui, &cut,
                    (ph_rect){i % 2 ? size.x - reach.x : 0, i / 2 ? size.y - reach.y : 0, reach.x,
                              reach.y});
}

void ph_paint_rect(ph_ui *ui, ph_rect rect, float corner, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) &&
                   !isnan(rect.x + rect.y + rect.width + rect.height + corner), );
    if (!ui->pass.visible || ph_rect_is_empty(rect))
        return;
    if (corner > 0)
        ph_draw_round_rect(ui, rect, &(ph_round_style){corner, color});
    else
        ph_draw_area(ui, ph_pen_rect(ui, rect), color);
}

static ph_vec2 moved(ph_vec2 from, ph_vec2 way, float distance)
{
    return ph_v2(from.x + way.x * distance, from.y + way.y * distance);
}

static ph_vec2 direction(ph_vec2 from, ph_vec2 to)
{
    ph_vec3 way = ph_normalize(ph_v3(to.x - from.x, to.y - from.y, 0));
    return ph_v2(way.x, way.y);
}

static ph_vec2 clockwise_from_top(float radians)
{
    return ph_v2(ph_sin(radians), -ph_cos(radians));
}

static ph_color clear(ph_color color) { return color & 0xFFFFFF00U; }

/* A convex shape, from the points of its edge in pixels and the way outwards at each. */
static void fill_convex(ph_ui *ui, const ph_vec2 *points, const ph_vec2 *outwards, int count,
                        ph_color color)
{
    ph_ui_vertex inner[MOST_SEGMENTS + 2];
    ph_ui_vertex outer[MOST_SEGMENTS + 2];
    for (int i = 0; i < count; i++) {
        inner[i] = plain(ui, moved(points[i], outwards[i], -0.5F), color);
        outer[i] = plain(ui, moved(points[i], outwards[i], 0.5F), clear(color));
    }
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        if (i > 0 && next > 0)
            triangle(ui, PH_FILL_ATLAS, inner[0], inner[i], inner[next]);
        quad(ui, PH_FILL_ATLAS, inner[i], outer[i], outer[next], inner[next]);
    }
}

/* Enough to stay within a sixth of a pixel of the circle. */
static int segments_for(float radius)
{
    return (int)ph_clamp(5.5F * sqrtf(radius), 4, MOST_SEGMENTS);
}

/* Below a pixel, a stroke grows fainter instead of thinner. */
static ph_color thinned(ph_color color, float *width)
{
    color = ph_color_fade(color, ph_min(*width, 1));
    *width = ph_max(*width, 1);
    return color;
}

void ph_paint_line(ph_ui *ui, ph_vec2 from, ph_vec2 to, float thickness, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && isfinite(from.x + from.y + to.x + to.y + thickness), );
    if (!ui->pass.visible || !(thickness > 0))
        return;
    float width = pen_length(ui, thickness);
    color = thinned(color, &width);
    ph_vec2 way = from.x == to.x && from.y == to.y ? ph_v2(1, 0) : direction(from, to);
    const ph_vec2 ends[] = {ph_pen_point(ui, to), ph_pen_point(ui, from)};
    int steps = segments_for(width / 2) / 2;
    ph_vec2 points[MOST_SEGMENTS + 2];
    ph_vec2 outwards[MOST_SEGMENTS + 2];
    int count = 0;
    for (int end = 0; end < 2; end++)
        for (int i = 0; i <= steps; i++, count++) {
            ph_vec2 turn = clockwise_from_top(PH_PI * ((float)end + (float)i / (float)steps));
            outwards[count] =
                ph_v2(way.x * turn.x - way.y * turn.y, way.y * turn.x + way.x * turn.y);
            points[count] = moved(ends[end], outwards[count], width / 2);
        }
    fill_convex(ui, points, outwards, count, color);
}

/* From the middle of a stroke to its edge at this point, for a stroke two wide. */
static ph_vec2 mitre_at(const ph_vec2 *points, int count, int i)
{
    ph_vec2 in = direction(points[ph_max_int(i - 1, 0)], points[ph_max_int(i, 1)]);
    ph_vec2 on = i + 1 < count ? direction(points[i], points[i + 1]) : in;
    float length = ph_max(1 + in.x * on.x + in.y * on.y, 0.4F);
    return ph_v2(-(in.y + on.y) / length, (in.x + on.x) / length);
}

void ph_paint_polyline(ph_ui *ui, const ph_vec2 *points, int count, float thickness, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && points && isfinite(thickness), );
    for (int i = 0; i < count; i++)
        PH_REQUIRE(isfinite(points[i].x + points[i].y), );
    if (!ui->pass.visible || !(thickness > 0) || count < 2)
        return;
    float width = pen_length(ui, thickness);
    color = thinned(color, &width);
    const float offsets[] = {-width - 1, 1 - width, width - 1, width + 1};
    ph_ui_vertex before[4], now[4];
    for (int i = 0; i < count; i++) {
        ph_vec2 at = ph_pen_point(ui, points[i]), mitre = mitre_at(points, count, i);
        for (int k = 0; k < 4; k++)
            now[k] = plain(ui, moved(at, mitre, offsets[k] / 2), k % 3 ? color : clear(color));
        for (int k = 0; k < 3 && i > 0; k++)
            quad(ui, PH_FILL_ATLAS, before[k], before[k + 1], now[k + 1], now[k]);
        memcpy(before, now, sizeof now);
    }
}

void ph_draw_under_line(ph_ui *ui, ph_vec2 from, ph_vec2 to, float base, ph_color from_color,
                        ph_color to_color)
{
    if (ui->pass.visible)
        quad(ui, PH_FILL_ATLAS, plain(ui, ph_pen_point(ui, from), from_color),
             plain(ui, ph_pen_point(ui, to), to_color),
             plain(ui, ph_pen_point(ui, ph_v2(to.x, base)), clear(to_color)),
             plain(ui, ph_pen_point(ui, ph_v2(from.x, base)), clear(from_color)));
}

void ph_paint_circle(ph_ui *ui, ph_vec2 center, float radius, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && isfinite(center.x + center.y + radius), );
    ph_paint_line(ui, center, center, 2 * radius, color);
}

void ph_paint_triangle(ph_ui *ui, ph_vec2 a, ph_vec2 b, ph_vec2 c, ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && isfinite(a.x + a.y + b.x + b.y + c.x + c.y), );
    float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (!ui->pass.visible || !isnormal(area))
        return;
    const ph_vec2 points[] = {ph_pen_point(ui, a), ph_pen_point(ui, b), ph_pen_point(ui, c)};
    ph_vec2 outwards[3];
    for (int i = 0; i < 3; i++) {
        ph_vec2 in = direction(points[(i + 1) % 3], points[i]);
        ph_vec2 on = direction(points[(i + 2) % 3], points[i]);
        /* The mitre, kept short at a sharp point. */
        float sine = ph_max(fabsf(in.x * on.y - in.y * on.x), 0.25F);
        outwards[i] = ph_v2((in.x + on.x) / sine, (in.y + on.y) / sine);
    }
    fill_convex(ui, points, outwards, 3, color);
}

void ph_paint_ring(ph_ui *ui, ph_vec2 center, float radius, float thickness, float fraction,
                   ph_color color)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && isfinite(center.x + center.y + radius + thickness), );
    if (!ui->pass.visible || !(fraction > 0 && radius > 0 && thickness > 0))
        return;
    center = ph_pen_point(ui, center);
    radius = pen_length(ui, radius);
    fraction = ph_min(fraction, 1);
    float width = pen_length(ui, thickness);
    color = thinned(color, &width);
    const float offsets[] = {-width - 1, 1 - width, width - 1, width + 1};
    int steps = (int)ceilf((float)segments_for(radius + width) * fraction * 1.3F);
    /* An open ring has one more slice at each end, which fades. */
    int fringe = fraction < 1;
    ph_ui_vertex before[4];
    for (int i = -fringe; i <= steps + fringe; i++) {
        float step = ph_clamp((float)i, 0, (float)steps);
        ph_vec2 way = clockwise_from_top(2 * PH_PI * fraction * step / (float)steps);
        ph_vec2 origin = moved(center, ph_v2(-way.y, way.x), (float)i - step);
        ph_ui_vertex slice[4];
        for (int j = 0; j < 4; j++)
            slice[j] = plain(ui, moved(origin, way, ph_max(radius + offsets[j] / 2, 0)),
                             j % 3 && i >= 0 && i <= steps ? color : clear(color));
        for (int j = 0; j < 3 && i > -fringe; j++)
            quad(ui, PH_FILL_ATLAS, before[j], before[j + 1], slice[j + 1], slice[j]);
        memcpy(before, slice, sizeof slice);
    }
}

/* Point `index` of the outline of a rounded rectangle, moved outwards by `grown` pixels. */
static ph_vec2 outline_point(ph_rect area, float corner, int index, float grown)
{
    int quarter = index / CORNER_POINTS % 4;
    float angle =
        PH_PI / 2 * ((float)quarter + (float)(index % CORNER_POINTS) / (CORNER_POINTS - 1));
    return ph_v2(
        area.x + (quarter % 3 ? corner : area.width - corner) + (corner + grown) * ph_cos(angle),
        area.y + (quarter / 2 ? corner : area.height - corner) + (corner + grown) * ph_sin(angle));
}

static ph_ui_vertex picture_vertex(const ph_ui *ui, ph_rect area, ph_rect part, ph_vec2 at,
                                   ph_color color)
{
    return vertex(ui, at,
                  ph_v2(part.x + part.width * (at.x - area.x) / area.width,
                        part.y + part.height * (at.y - area.y) / area.height),
                  color);
}

void ph_paint_picture(ph_ui *ui, ph_rect rect, const struct ph_texture *texture,
                      const ph_picture_style *style)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && texture != NULL &&
                   isfinite(rect.x + rect.y + rect.width + rect.height), );
    if (ph_rect_is_empty(rect))
        return;
    ph_picture_style look = style ? *style : (ph_picture_style){0};
    ph_rect part =
        look.part.width != 0 && look.part.height != 0 ? look.part : (ph_rect){0, 0, 1, 1};
    ph_color tint = look.tint ? look.tint : PH_WHITE;
    ph_rect area = ph_pen_rect(ui, rect);
    float corner = ph_max(pen_length(ui, look.corner), 0.5F);
    corner = ph_min(corner, ph_min(area.width, area.height) / 2);
    ph_ui_vertex middle = picture_vertex(ui, area, part, ph_rect_center(area), tint);
    ph_ui_vertex inner[2] = {0};
    ph_ui_vertex outer[2] = {0};
    ui->pen.picture = texture;
    for (int i = 0; i <= 4 * CORNER_POINTS; i++) {
        inner[i % 2] = picture_vertex(ui, area, part, outline_point(area, corner, i, -0.5F), tint);
        outer[i % 2] =
            picture_vertex(ui, area, part, outline_point(area, corner, i, 0.5F), tint & ~0xFFU);
        if (i > 0) {
            triangle(ui, PH_FILL_PICTURE, middle, inner[0], inner[1]);
            quad(ui, PH_FILL_PICTURE, inner[0], outer[0], outer[1], inner[1]);
        }
    }
    ui->pen.picture = NULL;
}
