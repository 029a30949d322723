/* Attack Marks' page: its maps, and what their stars unlock. Any map may be played. */
#include "marks/maps.h"
#include "marks/marks.h"
#include "menu/scenery.h"
#include "menu/state.h"

enum { GAP = 8, PADDING = 8, STARS = 3 };

static const char *const maps[] = {MARKS_MAP_MODES, NULL};
enum { MAPS = PH_COUNT(maps) - 1 };

static const char *const *list_maps(void) { return maps; }

const menu_game menu_marks = {&marks_game, MENU_MARKS, "maps",
                              list_maps,   NULL,       {"classic", "defence", "siege"}};

static void paint_map(ph_ui *ui, ph_rect area, const void *mode)
{
    menu_paint_place(ui, area, mode);
}

/* A card has its picture beside the text or, in a low window, over it. */
static void draw_map(menu *self, ph_ui *ui, const char *mode, float width, float picture)
{
    bool next = mode == *menu_next(self, &menu_marks), beside = picture < width - 2 * PADDING;
    bool large = beside && picture > 150;
    menu_open_mode(self, ui, &marks_game, mode,
                   (ph_box){.look = PH_INSET,
                            .row = beside,
                            .selected = next,
                            .width = width,
                            .gap = beside ? 12 : 3,
                            .padding = PADDING});
    ph_canvas(ui, ph_v2(picture, floorf(picture / 1.25F)), paint_map, mode);
    ph_open(ui, &(ph_box){.align = beside ? PH_ALIGN_START : PH_ALIGN_CENTER,
                          .width = beside ? width - picture - 2 * PADDING - 12 : picture,
                          .gap = large ? 5 : 2});
    ph_label(ui, ph_mode_title(ui, &marks_game, mode),
             &(ph_text_style){beside ? 20 : 18, next ? PH_GOLD : PH_INK});
    ph_open(ui, &(ph_box){.row = beside, .wrap = true, .gap = beside ? 8 : 2});
    ph_stars(ui, menu_best(self, &marks_game, mode).stars, STARS, 22);
    menu_draw_best(self, ui, &marks_game, mode);
    ph_close(ui);
    if (beside)
        ph_label(ui, ph_tr(ui, ph_print(ui, "marks.%s.about", mode)),
                 &(ph_text_style){large ? 15 : 14, PH_RGB(0xD5DEEA)});
    ph_close(ui);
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

static int count_unlocks(void)
{
    int count = 0;
    for (int stars = next_unlock(0); stars; stars = next_unlock(stars))
        count++;
    return count;
}

/* The one that the player has pressed, or else the next to be earned. 0 if there is neither. */
static int shown_unlock(const menu *self)
{
    return self->unlock ? self->unlock : next_unlock(marks_stars_held(self->director));
}

/* The icons on a bar, each over the stars that it takes. */
static void paint_unlocks(ph_ui *ui, ph_rect area, const void *user)
{
    const menu *self = user;
    int held = marks_stars_held(self->director), shown = shown_unlock(self);
    float pitch = area.width / (float)count_unlocks(), size = ph_min(pitch - 7, area.height - 28);
    ph_vec2 at = {area.x + pitch / 2, area.y + (area.height - 24) / 2};
    for (int stars = next_unlock(0); stars; stars = next_unlock(stars)) {
        int after = next_unlock(stars);
        bool open = stars <= held, lit = stars == shown;
        ph_rect icon = {at.x - size / 2, at.y - size / 2, size, size};
        if (after)
            ph_paint_rect(ui, (ph_rect){at.x, at.y - 2, pitch, 4}, 0,
                          after <= held ? PH_GOLD : PH_RGB(0x3B4E75));
        ph_paint_circle(ui, at, size / 2 + (lit ? 4.0F : 2),
                        lit    ? PH_WHITE
                        : open ? PH_GOLD
                               : PH_RGB(0x3B4E75));
        marks_paint_icon(ui, (marks_blessing)marks_unlocked_at(stars), icon);
        if (!open && !lit)
            ph_paint_circle(ui, at, size / 2, ph_color_fade(PH_NIGHT, 0.7F));
        if (!open) {
            ph_vec2 corner = {at.x + size * 0.33F, at.y + size * 0.33F};
            ph_paint_circle(ui, corner, size / 4.5F, PH_NIGHT);
            ph_paint_icon(ui, PH_ICON_LOCK, corner, floorf(size / 3.4F), PH_INK);
        }
        ph_color ink = open ? PH_GOLD : PH_INK_DIM;
        const char *number = ph_print(ui, "%d", stars);
        ph_vec2 foot = {at.x + 7 - ph_text_width(ui, number, 14) / 2, at.y + size / 2 + 14};
        ph_paint_icon(ui, PH_ICON_STAR, ph_v2(foot.x - 8, foot.y), 14, ink);
        ph_paint_text(ui, foot, number, &(ph_text_style){14, ink, PH_ALIGN_START});
        at.x += pitch;
    }
}

static void draw_unlock_buttons(menu *self, ph_ui *ui, float width, float height)
{
    ph_open_canvas(ui, &(ph_box){.row = true, .gap = -1}, paint_unlocks, self);
    for (int stars = next_unlock(0); stars; stars = next_unlock(stars)) {
        if (ph_open_button(ui, ph_print(ui, "unlock.%d", stars),
                           &(ph_box){.width = width / (float)count_unlocks(), .height = height}))
            self->unlock = stars;
        ph_close(ui);
    }
    ph_close(ui);
}

static void draw_unlock_text(const menu *self, ph_ui *ui)
{
    const ph_text_style caption = {14, PH_INK_DIM};
    int stars = shown_unlock(self), blessing = marks_unlocked_at(stars);
    if (blessing < 0) {
        ph_label(ui, ph_tr(ui, "menu.unlock.all"), &(ph_text_style){PH_BODY, PH_GOLD});
        ph_label(ui, ph_tr(ui, "menu.unlock.ask"), &caption);
        return;
    }
    int needed = stars - marks_stars_held(self->director);
    const char *key = ph_print(ui, "marks.blessing.%s", marks_blessing_table[blessing].name);
    ph_label(ui,
             ph_trf(ui,
                    needed <= 0   ? "menu.unlock.held"
                    : needed == 1 ? "menu.unlock.next"
                                  : "menu.unlock.later",
                    ph_print(ui, "%d", needed),
                    ph_tr(ui, marks_is_handicap(blessing) ? "menu.handicap" : "menu.blessing")),
             &caption);
    ph_label(ui, ph_tr(ui, key), &(ph_text_style){PH_BODY, PH_GOLD});
    ph_label(ui, ph_tr(ui, ph_print(ui, "%s.about", key)), &(ph_text_style){15});
}

static void draw_unlocks(menu *self, ph_ui *ui, float width)
{
    enum { TEXT_WIDTH = 340, RIM = 2 };
    bool wide = width > 800;
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = wide, .gap = 4, .padding = RIM});
    /* Its height does not follow the text, so the icons stay under the pointer. */
    ph_open(ui, &(ph_box){.row = true,
                          .width = wide ? TEXT_WIDTH : width,
                          .height = wide ? 92 : 72,
                          .padding = 4});
    ph_open(ui, &(ph_box){.grow = true, .gap = -1});
    draw_unlock_text(self, ui);
    ph_close(ui);
    ph_close(ui);
    draw_unlock_buttons(self, ui, width - 2 * RIM - (wide ? TEXT_WIDTH + 4.0F : 0), wide ? 80 : 68);
    ph_close(ui);
}

void menu_draw_marks(menu *self, ph_ui *ui)
{
    float width = menu_page_width(ui);
    bool low = ph_ui_low(ui) && width > 800;
    int columns = low ? MAPS : ph_clamp_int((int)(width / 360), 1, 3);
    float card = floorf((width + GAP) / (float)columns - GAP);
    float picture = low ? card - 2 * PADDING : columns == 3 ? floorf(card / 2) : 116;
    menu_open_game_page(self, ui, &menu_marks);
    for (int first = 0; first < MAPS; first += columns) {
        ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_STRETCH, .gap = GAP});
        for (int i = first; i < first + columns; i++)
            draw_map(self, ui, maps[i], card, picture);
        ph_close(ui);
    }
    draw_unlocks(self, ui, width);
    menu_close_game_page(self, ui, &menu_marks);
}
