/* The program's name, and the games' emblems. */
#include "marks/marks.h"
#include "menu/parts.h"
#include "river/river.h"
#include "ufo/ufo.h"

void menu_draw_logo(ph_ui *ui, ph_vec2 room)
{
    /* Beside the buttons in the corner or, where there is more height than width, under them. */
    bool under = ph_ui_narrow(ui) && room.y >= 420;
    float size = under ? 72 : floorf(ph_clamp(ph_min(room.y / 6, (room.x - 340) / 5.2F), 28, 80));
    ph_vec2 at = under ? ph_v2(room.x / 2, 122) : ph_v2(size / 2.5F, 18 + size / 2);
    ph_text_style style = {size, PH_RGB(0xE0851F), under ? PH_ALIGN_CENTER : PH_ALIGN_START,
                           .outlined = true};
    const char *title = ph_tr(ui, "title");
    /* Three layers make the letters stand out as blocks. */
    ph_paint_text(ui, at, title, &style);
    ph_paint_text(ui, ph_v2(at.x, at.y + size / 18), title, &style);
    ph_paint_text(ui, at, title, &(ph_text_style){size, PH_RGB(0xFFDD7A), style.align});
    if (size >= 60)
        ph_paint_text(ui, ph_v2(at.x + (under ? 0 : 4.0F), at.y + size * 0.84F),
                      ph_tr(ui, "menu.motto"),
                      &(ph_text_style){19, PH_WHITE, style.align, .outlined = true});
}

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

/* A triangle on a level base. */
static void peak(const grid *g, float x, float y, float half_width, float height, ph_color color)
{
    ph_paint_triangle(g->ui, spot(g, x - half_width, y), spot(g, x + half_width, y),
                      spot(g, x, y - height), color);
}

static void paint_saucer(const grid *g)
{
    peak(g, 50, 88, 24, 52, ph_color_fade(PH_RGB(0xFFF3C4), 0.55F));
    disc(g, 50, 40, 18, PH_RGB(0xDDF6FF));
    bar(g, (ph_rect){11, 40, 78, 22}, 11, PH_RGB(0xEC4F3E));
    for (int i = 0; i < 4; i++)
        disc(g, 26 + 16 * (float)i, 51, 4, PH_RGB(0xFFE9A0));
}

static void paint_boat(const grid *g)
{
    peak(g, 35, 72, 15, 42, PH_INK);
    disc(g, 35, 38, 10, PH_RGB(0xF6CFA6));
    peak(g, 35, 32, 11, 20, PH_INK);
    peak(g, 65, 72, 15, 42, PH_DEVIL_RED);
    peak(g, 59, 34, 4, 14, PH_INK);
    peak(g, 71, 34, 4, 14, PH_INK);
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
        ph_color ground;
        void (*paint)(const grid *g);
    } emblems[] = {{&ufo_game, PH_RGB(0x4C9BE8), paint_saucer},
                   {&river_game, PH_RGB(0x2BA6AE), paint_boat},
                   {&marks_game, PH_RGB(0x62A94A), paint_mark}};
    const grid g = {ui, area};
    for (int i = 0; i < PH_COUNT(emblems); i++)
        if (emblems[i].game == game) {
            bar(&g, (ph_rect){0, 0, 100, 100}, 20, emblems[i].ground);
            emblems[i].paint(&g);
            return;
        }
    peak(&g, 50, 90, 48, 82, PH_BAD);
    bar(&g, (ph_rect){45, 36, 10, 30}, 5, PH_NIGHT);
    disc(&g, 50, 77, 6, PH_NIGHT);
}

void menu_draw_emblem(ph_ui *ui, const ph_game *game, float size)
{
    ph_canvas(ui, ph_v2(size, size), paint_emblem, game);
}
