/* Attack Marks' page: its maps, and what their stars unlock. Any map may be played. */
#include "marks/maps.h"
#include "marks/marks.h"
#include "menu/scenery.h"
#include "menu/state.h"

enum { GAP = 8, PADDING = 6, STARS = 3 };

static const char *const maps[] = {MARKS_MAP_MODES, NULL};
enum { MAPS = PH_COUNT(maps) - 1 };

static const char *const *list_maps(void) { return maps; }

const menu_game menu_marks = {&marks_game, MENU_MARKS, "maps",
                              list_maps,   NULL,       {"classic", "defence", "siege"}};

static void paint_map(ph_ui *ui, ph_rect area, const void *mode)
{
    menu_paint_place(ui, area, mode);
}

static void draw_map(menu *self, ph_ui *ui, const char *mode, float width)
{
    bool next = mode == *menu_next(self, &menu_marks);
    float inner = width - 2 * PADDING;
    menu_open_mode(
        self, ui, &marks_game, mode,
        (ph_box){
            .look = PH_INSET, .selected = next, .width = width, .gap = 3, .padding = PADDING + 2});
    ph_canvas(ui, ph_v2(0, floorf(inner / 1.25F)), paint_map, mode);
    ph_label(ui, ph_mode_title(ui, &marks_game, mode),
             &(ph_text_style){18, next ? PH_GOLD : PH_INK});
    ph_stars(ui, menu_best(self, &marks_game, mode).stars, STARS, 22);
    menu_draw_best(self, ui, &marks_game, mode);
    if (width > 180)
        ph_label(ui, ph_tr(ui, ph_print(ui, "marks.%s.about", mode)),
                 &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
}

/* The fewest stars above `stars` that unlock something, or 0. */
static int next_unlock(int stars)
{
    while (++stars <= STARS * MAPS)
        if (marks_unlocked_at(stars) >= 0)
            return stars;
    return 0;
}

/* The icons on a bar, each over the stars that it takes. */
static void paint_unlocks(ph_ui *ui, ph_rect area, const void *user)
{
    int held = marks_stars_held(((const menu *)user)->director), count = 0;
    for (int stars = next_unlock(0); stars; stars = next_unlock(stars))
        count++;
    float pitch = area.width / (float)count, size = ph_min(pitch - 5, area.height - 24);
    ph_vec2 at = {area.x + pitch / 2, area.y + (area.height - 20) / 2};
    for (int stars = next_unlock(0); stars; stars = next_unlock(stars)) {
        int after = next_unlock(stars);
        bool open = stars <= held, next = stars == next_unlock(held);
        ph_rect icon = {at.x - size / 2, at.y - size / 2, size, size};
        if (after)
            ph_paint_rect(ui, (ph_rect){at.x, at.y - 2, pitch, 4}, 0,
                          after <= held ? PH_GOLD : PH_RGB(0x3B4E75));
        ph_paint_circle(ui, at, size / 2 + 2, next ? PH_WHITE : open ? PH_GOLD : PH_RGB(0x3B4E75));
        marks_paint_icon(ui, (marks_blessing)marks_unlocked_at(stars), icon);
        if (!open && !next)
            ph_paint_circle(ui, at, size / 2, ph_color_fade(PH_NIGHT, 0.7F));
        if (!open) {
            ph_vec2 corner = {at.x + size * 0.33F, at.y + size * 0.33F};
            ph_paint_circle(ui, corner, size / 4.5F, PH_NIGHT);
            ph_paint_icon(ui, PH_ICON_LOCK, corner, floorf(size / 3.4F), PH_INK);
        }
        ph_color ink = open ? PH_GOLD : PH_INK_DIM;
        ph_vec2 foot = {at.x, at.y + size / 2 + 14};
        ph_paint_icon(ui, PH_ICON_STAR, ph_v2(foot.x - 8, foot.y), 14, ink);
        ph_paint_text(ui, foot, ph_print(ui, "%d", stars),
                      &(ph_text_style){14, ink, PH_ALIGN_START});
        at.x += pitch;
    }
}

static void draw_next_unlock(ph_ui *ui, int held)
{
    int stars = next_unlock(held), blessing = marks_unlocked_at(stars);
    if (blessing < 0) {
        ph_label(ui, ph_tr(ui, "menu.unlock.all"), &(ph_text_style){18, PH_GOLD});
        return;
    }
    const char *key = ph_print(ui, "marks.blessing.%s", marks_blessing_table[blessing].name);
    ph_label(ui,
             ph_trf(ui, stars - held == 1 ? "menu.unlock.next" : "menu.unlock.later",
                    ph_print(ui, "%d", stars - held),
                    ph_tr(ui, marks_is_handicap(blessing) ? "menu.handicap" : "menu.blessing")),
             &(ph_text_style){14, PH_INK_DIM});
    ph_label(ui, ph_tr(ui, key), &(ph_text_style){PH_BODY, PH_GOLD});
    ph_label(ui, ph_tr(ui, ph_print(ui, "%s.about", key)), &(ph_text_style){15});
}

void menu_draw_marks(menu *self, ph_ui *ui)
{
    float width = menu_page_width(ui);
    int columns = width > 800 ? MAPS : MAPS / 2;
    bool wide = columns == MAPS;
    menu_open_game_page(self, ui, &menu_marks);
    for (int first = 0; first < MAPS; first += columns) {
        ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_STRETCH, .gap = GAP});
        for (int i = first; i < first + columns; i++)
            draw_map(self, ui, maps[i], floorf((width + GAP) / (float)columns - GAP));
        ph_close(ui);
    }
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = wide, .padding = 10});
    ph_open(ui, &(ph_box){.align = wide ? PH_ALIGN_START : PH_ALIGN_CENTER,
                          .width = wide ? 300.0F : 0,
                          .gap = -1});
    draw_next_unlock(ui, marks_stars_held(self->director));
    ph_close(ui);
    ph_canvas(ui, ph_v2(0, wide ? 76 : 62), paint_unlocks, self);
    ph_close(ui);
    menu_close_game_page(self, ui, &menu_marks);
}
