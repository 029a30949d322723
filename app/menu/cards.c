/* A card for each game. */
#include "common/emblem.h"
#include "menu/state.h"
#include "river/model/chapters.h"
#include "river/river.h"

#include <playhouse/history.h>

enum { CARD_GAP = 12, STARS = 3 };

static bool is_level(const char *mode) { return river_chapter_of(mode) != NULL; }

/* How the cards fit this window. */
typedef struct layout {
    bool stacked;
    float width;
    bool paired; /* two modes on each line */
    bool about;  /* there is room to say what each game is about */
} layout;

static layout layout_for(const ph_ui *ui)
{
    ph_vec2 size = ph_ui_size(ui);
    bool stacked = size.x < size.y * (size.y < 900 ? 0.8F : 1.05F);
    float width =
        stacked ? ph_min(size.x - 32, 560) : ph_min((size.x - 32 - 2 * CARD_GAP) / 3, 404);
    return (layout){stacked, floorf(width), width < 290,
                    size.y >= (stacked ? 1250.0F : 640) && width >= 340};
}

float menu_cards_height(const menu *self, const ph_ui *ui)
{
    layout fit = layout_for(ui);
    int card = 162 + CARD_GAP + 50 * fit.about + 60 * fit.paired;
    return (float)(card * (fit.stacked ? 3 : 1) + (menu_has_mode_row(self) ? 62 : 0));
}

/* Stars for a puzzle, and points for the rest. */
static void draw_best(menu *self, ph_ui *ui, const ph_game *game, const char *mode)
{
    ph_best best = ph_history_best(self->director, game->id, mode);
    if (game == &river_game && best.wins > 0)
        ph_stars(ui, best.stars, STARS, 16);
    else if (game != &river_game && best.score > 0)
        ph_label(ui, ph_trf(ui, "menu.best", ph_print(ui, "%d", best.score)),
                 &(ph_text_style){13, PH_GOLD});
}

static bool open_chip(ph_ui *ui, const ph_game *game, const char *name, const char *label)
{
    layout fit = layout_for(ui);
    bool pressed = ph_open_button(ui, ph_print(ui, "%s.%s", game->id, name),
                                  &(ph_box){.look = PH_INSET,
                                            .grow = true,
                                            .width = fit.paired ? fit.width / 2 - 14 : 0,
                                            .height = 54,
                                            .gap = -1,
                                            .padding = 4});
    ph_label(ui, label,
             &(ph_text_style){fit.width >= 380 && game != &river_game ? 17
                              : fit.width >= 170                      ? 15.0F
                                                                      : 12});
    return pressed;
}

static void draw_river_chips(menu *self, ph_ui *ui)
{
    int count = 0;
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++)
        count += chapter->count;
    if (open_chip(ui, &river_game, "levels", ph_tr(ui, "menu.levels")))
        self->page = MENU_LEVELS;
    menu_draw_river_stars(self, ui, river_chapters[0].levels, count);
    ph_close(ui);
    if (open_chip(ui, &river_game, "custom", ph_tr(ui, "menu.custom")))
        river_open_custom(ph_director_scene(self->director));
    ph_close(ui);
}

static void paint_play(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
    ph_paint_circle(ui, ph_v2(middle.x, middle.y + 3), 22, PH_RGB(0xC27D16));
    ph_paint_circle(ui, middle, 22, PH_GOLD);
    ph_paint_icon(ui, PH_ICON_PLAY, middle, 24, PH_RGB(0x4A2C05));
}

/* The top of the card plays the default mode, or the river's next level. */
static void draw_head(menu *self, ph_ui *ui, const ph_game *game)
{
    float width = layout_for(ui).width;
    const char *mode = game == &river_game ? menu_next_river_level(self) : game->modes[0];
    if (ph_open_button(ui, game->id,
                       &(ph_box){.look = PH_INSET, .row = true, .height = 80, .padding = 10}))
        menu_play(self, game, mode, NULL);
    if (width >= 270)
        emblem_draw(ui, game, 58);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_game_title(ui, game),
             &(ph_text_style){width >= 390   ? 24
                              : width >= 200 ? 18.0F
                                             : 14});
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    ph_label(ui, ph_mode_title(ui, game, mode), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    draw_best(self, ui, game, mode);
    ph_close(ui);
    ph_close(ui);
    if (width >= 345)
        ph_canvas(ui, ph_v2(48, 48), paint_play, NULL);
    ph_close(ui);
}

static void draw_card(menu *self, ph_ui *ui, const ph_game *game)
{
    layout fit = layout_for(ui);
    ph_open(ui, &(ph_box){.look = PH_GLASS,
                          .align = PH_ALIGN_STRETCH,
                          .width = fit.width,
                          .gap = 8,
                          .padding = 10});
    draw_head(self, ui, game);
    if (fit.about) {
        ph_open(ui, &(ph_box){.grow = true, .row = true, .height = 42});
        ph_open(ui, &(ph_box){.grow = true});
        ph_label(ui, ph_tr(ui, ph_print(ui, "%s.about", game->id)), &(ph_text_style){15});
        ph_close(ui);
        ph_close(ui);
    }
    ph_open(ui, &(ph_box){.row = true, .wrap = fit.paired, .gap = 6});
    for (const char *const *mode = game->modes + (game != &river_game);
         *mode && !ph_same(*mode, "flick"); mode++) {
        if (is_level(*mode))
            continue;
        if (open_chip(ui, game, *mode, ph_mode_title(ui, game, *mode)))
            menu_play(self, game, *mode, NULL);
        draw_best(self, ui, game, *mode);
        ph_close(ui);
    }
    if (game == &river_game)
        draw_river_chips(self, ui);
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_cards(menu *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){"cards", .anchor = PH_BOTTOM});
    menu_draw_mode_row(self, ui);
    ph_open(ui,
            &(ph_box){.row = !layout_for(ui).stacked, .align = PH_ALIGN_STRETCH, .gap = CARD_GAP});
    for (const ph_game *const *game = ph_director_games(self->director); *game; game++)
        draw_card(self, ui, *game);
    ph_close(ui);
    ph_close(ui);
}
