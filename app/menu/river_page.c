/* The river's page: its chapters, with a tile for each level. Any level may be played. */
#include "menu/state.h"
#include "river/model/chapters.h"
#include "river/river.h"
#include "river/view/cast.h"
#include "river/view/words.h"

enum { STARS = 3, TILE_WIDTH = 88, TILE_GAP = 5, HEAD_WIDTH = 210, COLUMNS = 8 };

static const char *const *list_levels(void) { return river_chapters[0].levels; }

const menu_game menu_river = {&river_game, MENU_RIVER,       "levels",
                              list_levels, river_level_text, {"classic", "timed"}};

void menu_read_river_levels(menu *self)
{
    const char *const *levels = list_levels();
    for (int i = 0; levels[i] && i < PH_COUNT(self->half_done); i++)
        self->half_done[i] = ph_has_unfinished_run(self->director, river_game.id, levels[i]);
}

static void paint_half_done(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_vec2 middle = ph_rect_center(area);
    ph_paint_ring(ui, middle, 7, 1.5F, 1, PH_CALM);
    ph_paint_ring(ui, middle, 3.5F, 7, 0.5F, PH_CALM);
}

static void draw_level(menu *self, ph_ui *ui, const char *mode, int place, bool next, float width)
{
    menu_open_mode(self, ui, &river_game, mode,
                   (ph_box){.look = PH_INSET,
                            .selected = next,
                            .width = width,
                            .height = 74,
                            .gap = 1,
                            .padding = 3});
    ph_open(ui, &(ph_box){.row = true, .gap = 3});
    ph_label(ui, river_number_text(ui, place), &(ph_text_style){17, next ? PH_GOLD : PH_INK});
    ph_stars(ui, menu_best(self, &river_game, mode).stars, STARS, 14);
    if (self->half_done[river_level_number(mode) - 1])
        ph_canvas(ui, ph_v2(15, 15), paint_half_done, NULL);
    ph_close(ui);
    /* Names take one line or two, and the numbers above them stay in line. */
    ph_open(ui, &(ph_box){.row = true, .height = 34});
    ph_open(ui, &(ph_box){.grow = true});
    ph_label(ui, ph_mode_title(ui, &river_game, mode), &(ph_text_style){13, PH_RGB(0xD5DEEA)});
    ph_close(ui);
    ph_close(ui);
    ph_close(ui);
}

static void paint_cast(ph_ui *ui, ph_rect area, const void *user)
{
    const river_chapter *chapter = user;
    for (int i = 1; i >= 0; i--)
        river_paint_portrait(ui, chapter->cast[i], 0,
                             ph_v2(area.x + 20 + 30 * (float)i, area.y + area.height / 2), 40);
}

static void draw_chapter(menu *self, ph_ui *ui, const river_chapter *chapter, const char *next,
                         bool wide)
{
    ph_open(ui, &(ph_box){.row = wide, .align = wide ? PH_ALIGN_CENTER : PH_ALIGN_START, .gap = 4});
    ph_open(ui, &(ph_box){.row = true, .width = wide ? HEAD_WIDTH : 400, .gap = 6});
    ph_canvas(ui, ph_v2(70, 46), paint_cast, chapter);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_tr(ui, ph_print(ui, "river.chapter.%s.title", chapter->id)),
             &(ph_text_style){wide ? 15 : 18, .align = PH_ALIGN_START});
    menu_draw_stars_of(self, ui, &river_game, chapter->levels, chapter->count, 13);
    ph_close(ui);
    ph_close(ui);
    float room = menu_page_width(ui) - (wide ? HEAD_WIDTH + 4.0F : 0) + TILE_GAP - 1;
    /* A long chapter gets narrower tiles, if that keeps it in one row. */
    int most = ph_max_int(1, (int)(room / (TILE_WIDTH + TILE_GAP + (wide ? 0 : 12.0F))));
    int columns =
        ph_min_int(most, chapter->count <= most ? ph_max_int(chapter->count, COLUMNS) : COLUMNS);
    ph_open(ui, &(ph_box){.grow = wide, .align = PH_ALIGN_START, .gap = TILE_GAP});
    for (int first = 0; first < chapter->count; first += columns) {
        ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_STRETCH, .gap = TILE_GAP});
        for (int i = first; i < ph_min_int(first + columns, chapter->count); i++)
            draw_level(self, ui, chapter->levels[i], i + 1, chapter->levels[i] == next,
                       room / (float)columns - TILE_GAP);
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_river(menu *self, ph_ui *ui)
{
    const char *next = *menu_next(self, &menu_river);
    bool wide = menu_page_width(ui) >= HEAD_WIDTH + COLUMNS * (TILE_WIDTH + TILE_GAP);
    menu_open_game_page(self, ui, &menu_river);
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++)
        draw_chapter(self, ui, chapter, next, wide);
    menu_close_game_page(self, ui, &menu_river);
}
