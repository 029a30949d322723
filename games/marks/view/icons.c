/* Draws each icon from a short list of strokes. */
#include "marks/view/icons.h"

#include <string.h>

/* Strokes have spaces between them. A point is two digits, x and y, from 0 to 8. "oXYR" is a ring,
 * "*XYR" a disc, "t" and three points a triangle, and any other stroke a line through its points.
 */
typedef struct icon {
    ph_color color;
    const char *strokes;
} icon;

static const icon icons[MARKS_BLESSING_COUNT] = {
    [MARKS_REACH] = {0xE2552EFF, "o442 t402262 t482666 t042226 t846266"},
    [MARKS_MIGHT] = {0x9A5BE0FF, "7117 1447 t805183 *171"},
    [MARKS_ECHO] = {0x3F9BE0FF, "*441 o442 o444"},
    [MARKS_WARD] = {0x22A5A8FF, "t034083 2327 6367 1777 *451"},
    [MARKS_MIRE] = {0x9A7446FF, "0322436283 0625466586"},
    [MARKS_WALLS] = {0x45A85EFF, "171131335351717717"},
    [MARKS_BOUNTY] = {0xE09A1EFF, "216183480321 0383"},
    [MARKS_CHAIN] = {0x5560E8FF, "t601545 t437328"},
    [MARKS_EMBERS] = {0xD8401EFF, "t402666 t122646 t726646 *462"},
    [MARKS_SPARE] = {0x2F6FD8FF, "o222 o622 o262 6567 5676"},
    [MARKS_VORTEX] = {0x7A3FB8FF, "445455362432517376572705"},
    [MARKS_TRIGGER] = {0xD8508AFF, "t202775 4558"},
    [MARKS_FROST] = {0x3AA6CCFF, "4048 1276 1672 304150 384758"},
    [MARKS_BURST] = {0xE8741EFF, "*441 4042 4648 0424 6484 1122 6677 7162 1726"},
    [MARKS_FOCUS] = {0xC23A4EFF, "o443 4048 0484"},
    [MARKS_HASTE] = {0x78A82AFF, "t115417 t418447"},
    [MARKS_MERCY] = {0xE86A7AFF, "*232 *632 t044884"},
    [MARKS_SWIFT] = {0x4A2438FF, "1232 0444 1636 518457"},
    [MARKS_FRAIL] = {0x4A2438FF, "1171771711 41335547"},
    [MARKS_NARROW] = {0x4A2438FF, "*441 012407 816487"}};

static ph_vec2 point_of(const char *digits, ph_vec2 middle, float unit)
{
    return ph_v2(middle.x + unit * (float)(digits[0] - '4'),
                 middle.y + unit * (float)(digits[1] - '4'));
}

static void paint(ph_ui *ui, ph_rect area, const void *user)
{
    const icon *shown = user;
    ph_vec2 middle = ph_rect_center(area);
    float unit = area.height * 0.072F;
    ph_paint_circle(ui, middle, area.height / 2, PH_INK);
    ph_paint_circle(ui, middle, area.height * 0.455F, shown->color);
    for (const char *s = shown->strokes; *s; s += strspn(s, " ")) {
        const char *end = s + strcspn(s, " ");
        ph_vec2 first = point_of(s + 1, middle, unit);
        if (*s == 'o')
            ph_paint_ring(ui, first, unit * (float)(s[3] - '0'), unit * 0.8F, 1, PH_INK);
        else if (*s == '*')
            ph_paint_circle(ui, first, unit * (float)(s[3] - '0'), PH_INK);
        else if (*s == 't')
            ph_paint_triangle(ui, first, point_of(s + 3, middle, unit),
                              point_of(s + 5, middle, unit), PH_INK);
        else
            for (; s + 2 < end; s += 2)
                ph_paint_line(ui, point_of(s, middle, unit), point_of(s + 2, middle, unit),
                              unit * 0.9F, PH_INK);
        s = end;
    }
}

void marks_paint_icon(ph_ui *ui, marks_blessing blessing, ph_rect area)
{
    paint(ui, area, &icons[blessing]);
}

void marks_draw_icon(ph_ui *ui, marks_blessing blessing, float size)
{
    ph_canvas(ui, ph_v2(size, size), paint, &icons[blessing]);
}
