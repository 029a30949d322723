/* A card for each game: Play, the way to its page, its daily, and its short modes. */
#include "common/emblem.h"
#include "menu/state.h"
#include "river/river.h"

enum { CARD_GAP = 12, GAP = 6, PADDING = 10, ABOUT_HEIGHT = 38 };

/* How the cards fit this window. */
typedef struct layout {
    bool stacked;
    float width;
    bool about;       /* there is room to say what each game is about */
    float head, chip; /* the heights of the rows */
} layout;

static layout layout_for(const ph_ui *ui)
{
    ph_vec2 size = ph_ui_size(ui);
    bool stacked = size.x < size.y * (size.y < 900 ? 0.8F : 1.05F);
    float width =
        stacked ? ph_min(size.x - 32, 560) : ph_min((size.x - 32 - 2 * CARD_GAP) / 3, 404);
    bool tall = size.y >= (stacked ? 1250.0F : 640);
    return (layout){stacked, floorf(width), tall && width >= 340, tall ? 74.0F : 66,
                    tall ? 48.0F : 54};
}

float menu_cards_height(const menu *self, const ph_ui *ui)
{
    layout fit = layout_for(ui);
    float card = fit.head + 2 * (fit.chip + GAP + PADDING) + CARD_GAP +
                 (fit.about ? ABOUT_HEIGHT + GAP : 0.0F);
    return card * (fit.stacked ? 3.0F : 1) + (menu_has_mode_row(self) ? 62.0F : 0);
}

static void paint_play(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_vec2 middle = ph_rect_center(area);
    ph_paint_circle(ui, ph_v2(middle.x, middle.y + 3), 22, PH_RGB(0xC27D16));
    ph_paint_circle(ui, middle, 22, PH_GOLD);
    ph_paint_icon(ui, PH_ICON_PLAY, middle, 24, PH_RGB(0x4A2C05));
}

/* The top of the card plays what comes next. */
static void draw_head(menu *self, ph_ui *ui, const menu_game *each)
{
    layout fit = layout_for(ui);
    bool has_emblem = fit.width >= 320, has_arrow = fit.width >= 260;
    const char *mode = *menu_next(self, each);
    if (ph_open_button(ui, each->game->id,
                       &(ph_box){.look = PH_INSET, .row = true, .height = fit.head, .padding = 8}))
        menu_play(self, each->game, mode, NULL);
    if (has_emblem)
        emblem_draw(ui, each->game, fit.head - 20);
    float room = fit.width - 36 - (has_emblem ? fit.head - 10 : 0) - (has_arrow ? 56.0F : 0);
    const char *title = ph_game_title(ui, each->game);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, title, &(ph_text_style){floorf(ph_clamp(room / 9, 12, 24))});
    ph_label(ui, ph_shortened(ui, menu_stage_title(ui, each, mode), PH_SMALL, room),
             &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_close(ui);
    if (has_arrow)
        ph_canvas(ui, ph_v2(46, 48), paint_play, NULL);
    ph_close(ui);
}

/* Glass would let the valley show through, and blending so much of it is slow in software. */
static void paint_card(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_rect(ui, area, 18, PH_RGB(0x202E4A));
}

static void draw_card(menu *self, ph_ui *ui, const menu_game *each)
{
    const ph_game *game = each->game;
    layout fit = layout_for(ui);
    ph_open_canvas(ui,
                   &(ph_box){.look = PH_GLASS,
                             .align = PH_ALIGN_STRETCH,
                             .width = fit.width,
                             .gap = GAP,
                             .padding = PADDING},
                   paint_card, NULL);
    draw_head(self, ui, each);
    if (fit.about) {
        ph_open(ui, &(ph_box){.grow = true, .row = true, .height = ABOUT_HEIGHT});
        ph_open(ui, &(ph_box){.grow = true});
        ph_label(ui, ph_tr(ui, ph_print(ui, "%s.about", game->id)), &(ph_text_style){15});
        ph_close(ui);
        ph_close(ui);
    }
    ph_box chip = menu_chip(fit.chip);
    ph_open(ui, &(ph_box){.row = true, .gap = GAP});
    if (ph_open_button(ui, ph_print(ui, "%s.%s", game->id, each->list), &chip))
        self->page = each->page;
    ph_label(ui, ph_tr(ui, ph_print(ui, "menu.%s", each->list)), &(ph_text_style){PH_SMALL});
    menu_draw_star_total(self, ui, each, 13);
    ph_close(ui);
    menu_draw_chip(self, ui, game, "daily", fit.chip);
    ph_close(ui);

    ph_open(ui, &(ph_box){.row = true, .gap = GAP});
    for (const char *const *mode = each->short_modes; *mode; mode++)
        menu_draw_chip(self, ui, game, *mode, fit.chip);
    if (game == &river_game) {
        if (ph_open_button(ui, "river.custom", &chip))
            river_open_custom(ph_director_scene(self->director));
        ph_label(ui, ph_tr(ui, "menu.custom"), &(ph_text_style){PH_SMALL});
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_cards(menu *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){"cards", .anchor = PH_BOTTOM});
    menu_draw_mode_row(self, ui);
    ph_open(ui,
            &(ph_box){.row = !layout_for(ui).stacked, .align = PH_ALIGN_STRETCH, .gap = CARD_GAP});
    const menu_game *const games[] = {&menu_ufo, &menu_river, &menu_marks};
    for (int i = 0; i < PH_COUNT(games); i++)
        draw_card(self, ui, games[i]);
    ph_close(ui);
    ph_close(ui);
}
