/* The river's page: its chapters, with a tile for each level. Any level may be played. */
#include "menu/state.h"
#include "river/model/chapters.h"
#include "river/river.h"
#include "river/view/cast.h"
#include "river/view/words.h"

#include <playhouse/history.h>

enum { STARS = 3, TILE_WIDTH = 94, TILE_GAP = 5, HEAD_WIDTH = 210, MOST_LEVELS = 10 };

static int stars_in(menu *self, const char *level)
{
    return ph_history_best(self->director, river_game.id, level).stars;
}

/* The first with the fewest stars, so it is the first unsolved one until all are solved. */
const char *menu_next_river_level(menu *self)
{
    const char *const *levels = river_chapters[0].levels, *const *next = levels;
    for (const char *const *level = levels; *level; level++)
        if (stars_in(self, *level) < stars_in(self, *next))
            next = level;
    return *next;
}

void menu_draw_river_stars(menu *self, ph_ui *ui, const char *const *levels, int count)
{
    int earned = 0;
    for (int i = 0; i < count; i++)
        earned += stars_in(self, levels[i]);
    ph_open(ui, &(ph_box){.row = true, .gap = 3});
    ph_stars(ui, 1, 1, 14);
    ph_label(ui, ph_print(ui, "%d/%d", earned, STARS * count), &(ph_text_style){13, PH_GOLD});
    ph_close(ui);
}

void menu_read_river_levels(menu *self)
{
    const char *const *levels = river_chapters[0].levels;
    for (int i = 0; levels[i] && i < PH_COUNT(self->half_done); i++)
        self->half_done[i] = ph_has_unfinished_run(self->director, river_game.id, levels[i]);
}

static void paint_half_done(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
    ph_paint_ring(ui, middle, 7, 1.5F, 1, PH_CALM);
    ph_paint_ring(ui, middle, 3.5F, 7, 0.5F, PH_CALM);
}

static void draw_level(menu *self, ph_ui *ui, const char *mode, int place, bool next, float width)
{
    if (ph_open_button(ui, ph_print(ui, "%s.%s", river_game.id, mode),
                       &(ph_box){.look = PH_INSET,
                                 .selected = next,
                                 .width = width,
                                 .height = 52,
                                 .gap = 1,
                                 .padding = 3}))
        menu_play(self, &river_game, mode, NULL);
    ph_open(ui, &(ph_box){.row = true, .gap = 3});
    ph_label(ui, river_number_text(ui, place), &(ph_text_style){17, next ? PH_GOLD : PH_INK});
    ph_stars(ui, stars_in(self, mode), STARS, 14);
    if (self->half_done[river_level_number(mode) - 1])
        ph_canvas(ui, ph_v2(15, 15), paint_half_done, NULL);
    ph_close(ui);
    ph_label(ui, ph_shortened(ui, ph_mode_title(ui, &river_game, mode), 12, width - 7),
             &(ph_text_style){12, PH_INK_DIM});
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
             &(ph_text_style){15, .align = PH_ALIGN_START});
    menu_draw_river_stars(self, ui, chapter->levels, chapter->count);
    ph_close(ui);
    ph_close(ui);
    float room = ph_min(ph_ui_size(ui).x - 84, MOST_LEVELS * (TILE_WIDTH + TILE_GAP));
    int columns =
        wide ? river_max(chapter->count, 8) : river_max(1, (int)(room / (TILE_WIDTH + 12)));
    ph_open(ui, &(ph_box){.grow = wide, .align = PH_ALIGN_START, .gap = TILE_GAP});
    for (int first = 0; first < chapter->count; first += columns) {
        ph_open(ui, &(ph_box){.row = true, .gap = TILE_GAP});
        for (int i = first; i < river_min(first + columns, chapter->count); i++)
            draw_level(self, ui, chapter->levels[i], i + 1, chapter->levels[i] == next,
                       room / (float)columns - TILE_GAP);
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_levels(menu *self, ph_ui *ui)
{
    const float width = HEAD_WIDTH + MOST_LEVELS * (TILE_WIDTH + TILE_GAP) + 48;
    const char *next = menu_next_river_level(self);
    menu_open_page(self, ui, ph_tr(ui, "menu.levels.title"), width);
    ph_open(ui, &(ph_box){"levels", .scroll = true, .align = PH_ALIGN_STRETCH, .gap = TILE_GAP});
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++)
        draw_chapter(self, ui, chapter, next, ph_ui_size(ui).x >= width + 32);
    ph_close(ui);
    const char *label = ph_trf(ui, "menu.levels.next", river_level_text(ui, next),
                               ph_mode_title(ui, &river_game, next));
    if (ph_button(ui, "next", &(ph_button_desc){label, PH_ICON_PLAY, .primary = true}))
        menu_play(self, &river_game, next, NULL);
    ph_close(ui);
}
