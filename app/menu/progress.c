/* What the player has earned in a list of modes, and the buttons that show it. */
#include "menu/state.h"

enum { STARS = 3 };

ph_best menu_best(const menu *self, const ph_game *game, const char *mode)
{
    return ph_history_best(self->director, game->id, mode);
}

const char *const *menu_next(const menu *self, const menu_game *each)
{
    const char *const *next = NULL;
    int lowest = STARS + 2;
    for (const char *const *mode = each->stages(); *mode && lowest > 0; mode++) {
        ph_best best = menu_best(self, each->game, *mode);
        int rank = (best.wins > 0) + best.stars;
        if (!next || rank < lowest) {
            next = mode;
            lowest = rank;
        }
    }
    return next;
}

const char *menu_stage_title(ph_ui *ui, const menu_game *each, const char *mode)
{
    const char *title = ph_mode_title(ui, each->game, mode);
    return each->number ? ph_print(ui, "%s · %s", each->number(ui, mode), title) : title;
}

void menu_draw_stars_of(menu *self, ph_ui *ui, const ph_game *game, const char *const *modes,
                        int count, float size)
{
    int earned = 0;
    for (int i = 0; i < count; i++)
        earned += menu_best(self, game, modes[i]).stars;
    ph_open(ui, &(ph_box){.row = true, .gap = 3});
    ph_stars(ui, 1, 1, size + 1);
    ph_label(ui, ph_print(ui, "%d/%d", earned, STARS * count), &(ph_text_style){size, PH_GOLD});
    ph_close(ui);
}

void menu_draw_star_total(menu *self, ph_ui *ui, const menu_game *each, float size)
{
    const char *const *stages = each->stages();
    int count = 0;
    while (stages[count])
        count++;
    menu_draw_stars_of(self, ui, each->game, stages, count, size);
}

/* Stars for a puzzle, and points for the rest. */
void menu_draw_best(menu *self, ph_ui *ui, const ph_game *game, const char *mode)
{
    ph_best best = menu_best(self, game, mode);
    if (best.moves > 0)
        ph_stars(ui, best.stars, STARS, 15);
    else if (best.score > 0)
        ph_label(ui, ph_trf(ui, "menu.best", ph_print(ui, "%d", best.score)),
                 &(ph_text_style){13, PH_GOLD});
}

static void paint_done(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_icon(ui, PH_ICON_CHECK, ph_rect_center(area), area.height, PH_GOOD);
}

static void draw_streak(menu *self, ph_ui *ui, const ph_game *game, const char *mode)
{
    uint64_t today = ph_today();
    bool played = ph_history_day(self->director, game->id, mode, today).played;
    int days = ph_history_streak(self->director, game->id, mode, today);
    ph_open(ui, &(ph_box){.row = true, .gap = 3});
    if (played)
        ph_canvas(ui, ph_v2(14, 14), paint_done, NULL);
    ph_label(ui,
             days == 0 ? ph_tr(ui, "menu.new_today")
                       : ph_trf(ui, days == 1 ? "streak.one" : "streak", ph_print(ui, "%d", days)),
             &(ph_text_style){13, played ? PH_GOOD : PH_GOLD});
    ph_close(ui);
}

void menu_draw_chip(menu *self, ph_ui *ui, const ph_game *game, const char *mode, float height)
{
    menu_open_mode(self, ui, game, mode, menu_chip(height));
    ph_label(ui, ph_mode_title(ui, game, mode), &(ph_text_style){PH_SMALL});
    (ph_same(mode, "daily") ? draw_streak : menu_draw_best)(self, ui, game, mode);
    ph_close(ui);
}
