/* Draws the emblems of the games. */
#include "common/emblem.h"

#include "marks/marks.h"
#include "river/river.h"
#include "ufo/ufo.h"

#include <playhouse/figures.h>

/* Emblems are drawn on a grid of 100 by 100, whatever their size. */
typedef struct grid {
    ph_ui *ui;
    ph_rect area;
} grid;

static float span(const grid *g, float length) { return length * g->area.width / 100; }

static ph_vec2 spot(const grid *g, float x, float y)
{
    return ph_v2(g->area.x + span(g, x), g->area.y + span(g, y));
}

static void disc(const grid *g, float x, float y, float radius, ph_color color)
{
    ph_paint_circle(g->ui, spot(g, x, y), span(g, radius), color);
}

static void bar(const grid *g, ph_rect rect, float corner, ph_color color)
{
    ph_vec2 at = spot(g, rect.x, rect.y);
    ph_paint_rect(g->ui, (ph_rect){at.x, at.y, span(g, rect.width), span(g, rect.height)},
                  span(g, corner), color);
}

/* A triangle on a horizontal base. */
static void triangle(const grid *g, float x, float y, float half_width, float height,
                     ph_color color)
{
    ph_paint_triangle(g->ui, spot(g, x - half_width, y), spot(g, x + half_width, y),
                      spot(g, x, y - height), color);
}

static void paint_saucer(const grid *g)
{
    triangle(g, 50, 88, 24, 52, ph_color_fade(PH_RGB(0xFFF3C4), 0.55F));
    disc(g, 50, 40, 18, PH_RGB(0xDDF6FF));
    bar(g, (ph_rect){11, 40, 78, 22}, 11, PH_RGB(0xEC4F3E));
    for (int i = 0; i < 4; i++)
        disc(g, 26 + 16 * (float)i, 51, 4, PH_RGB(0xFFE9A0));
}

static void paint_boat(const grid *g)
{
    triangle(g, 35, 72, 15, 42, PH_INK);
    disc(g, 35, 38, 10, PH_RGB(0xF6CFA6));
    triangle(g, 35, 32, 11, 20, PH_INK);
    triangle(g, 65, 72, 15, 42, PH_DEVIL_RED);
    triangle(g, 59, 34, 4, 14, PH_INK);
    triangle(g, 71, 34, 4, 14, PH_INK);
    disc(g, 65, 39, 11, PH_DEVIL_RED);
    bar(g, (ph_rect){14, 58, 72, 24}, 12, PH_RGB(0x7A4A28));
    bar(g, (ph_rect){10, 57, 80, 10}, 4, PH_RGB(0xC98B4E));
    bar(g, (ph_rect){10, 78, 80, 8}, 4, PH_RGB(0xC4F1F4));
}

static void paint_mark(const grid *g)
{
    disc(g, 50, 50, 36, PH_GOLD);
    disc(g, 50, 50, 30, PH_RGB(0x2457C0));
    ph_paint_ring(g->ui, spot(g, 50, 50), span(g, 21), span(g, 7), 0.7F, PH_RGB(0xFFF3C4));
    disc(g, 50, 50, 7, PH_GOLD);
}

static void paint_emblem(ph_ui *ui, ph_rect area, const void *game)
{
    static const struct {
        const ph_game *game;
        ph_color background;
        void (*paint)(const grid *g);
    } emblems[] = {{&ufo_game, PH_RGB(0x4C9BE8), paint_saucer},
                   {&river_game, PH_RGB(0x2BA6AE), paint_boat},
                   {&marks_game, PH_RGB(0x62A94A), paint_mark}};
    const grid g = {ui, area};
    for (int i = 0; i < PH_COUNT(emblems); i++)
        if (emblems[i].game == game) {
            bar(&g, (ph_rect){0, 0, 100, 100}, 20, emblems[i].background);
            emblems[i].paint(&g);
            return;
        }
    triangle(&g, 50, 90, 48, 82, PH_BAD);
    bar(&g, (ph_rect){45, 36, 10, 30}, 5, PH_NIGHT);
    disc(&g, 50, 77, 6, PH_NIGHT);
}

void emblem_draw(ph_ui *ui, const ph_game *game, float size)
{
    ph_canvas(ui, ph_v2(size, size), paint_emblem, game);
}
