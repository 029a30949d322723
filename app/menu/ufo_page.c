/* Hit UFO's page: a map of Invasion with a path through its stages, then the drills and the other
 * modes. Any stage may be played. */
#include "menu/scenery.h"
#include "menu/state.h"
#include "ufo/stages.h"
#include "ufo/ufo.h"

enum { GAP = 8, STARS = 3, CHIP_HEIGHT = 58, DOT_PITCH = 14 };

static const char *const stages[] = {UFO_STAGE_MODES, NULL};

static const char *const *list_stages(void) { return stages; }

static const char *stage_number(ph_ui *ui, const char *mode)
{
    return ph_print(ui, "%d", ufo_stage_index(mode) + 1);
}

const menu_game menu_ufo = {&ufo_game,   MENU_UFO,     "invasion",
                            list_stages, stage_number, {"classic", "arcade", "practice"}};

/* The acts are pictures in one or two columns. */
typedef struct layout {
    int columns;
    ph_vec2 act; /* its size */
    bool named;  /* there is room for the stages' names and scores */
} layout;

static layout layout_for(const ph_ui *ui)
{
    ph_vec2 window = ph_ui_size(ui);
    bool upright = window.x < window.y;
    float width = upright ? menu_page_width(ui) : floorf((menu_page_width(ui) - GAP) / 2);
    float room = upright ? (window.y - 400) / 4 : (window.y - (ph_ui_low(ui) ? 222 : 234.0F)) / 2;
    float height = floorf(ph_clamp(room, width / 3.9F, width / 2.5F));
    return (layout){upright ? 1 : 2, {width, height}, height >= 225};
}

/* The path runs through the acts row by row, and turns round at the end of each row. */
static bool runs_left(layout fit, int act) { return act / fit.columns % 2 == 1; }

static ph_rect act_area(layout fit, ph_vec2 corner, int act)
{
    int row = act / fit.columns;
    int column = runs_left(fit, act) ? fit.columns - 1 - act % fit.columns : act % fit.columns;
    return (ph_rect){corner.x + (float)column * (fit.act.x + GAP),
                     corner.y + (float)row * (fit.act.y + GAP), fit.act.x, fit.act.y};
}

static ph_vec2 stage_point(layout fit, ph_vec2 corner, int index)
{
    static const float heights[UFO_STAGES_IN_ACT] = {0.66F, 0.58F, 0.68F, 0.58F, 0.66F};
    int act = index / UFO_STAGES_IN_ACT, stage = index % UFO_STAGES_IN_ACT;
    ph_rect area = act_area(fit, corner, act);
    float along = ((float)stage + 0.5F) / UFO_STAGES_IN_ACT;
    return ph_v2(area.x + area.width * (runs_left(fit, act) ? 1 - along : along),
                 area.y + area.height * heights[stage]);
}

/* ---- Painting ---- */

/* A curve of dots. On its way down to the next row it swings out by `swing`, past the stars. */
static void paint_path(ph_ui *ui, ph_vec2 from, ph_vec2 to, float swing, ph_color color)
{
    int dots = (int)((fabsf(to.x - from.x) + fabsf(to.y - from.y)) / DOT_PITCH);
    for (int i = 1; i < dots; i++) {
        float t = (float)i / (float)dots;
        ph_vec2 at = {ph_lerp(from.x, to.x, t) + swing * sqrtf(ph_sin(PH_PI * t)),
                      ph_lerp(from.y, to.y, swing != 0 ? t : ph_smoothstep(0, 1, t))};
        ph_paint_rect(ui, (ph_rect){at.x - 4.5F, at.y - 4, 9, 9}, 5,
                      ph_color_fade(PH_NIGHT, 0.55F));
        ph_paint_rect(ui, (ph_rect){at.x - 3, at.y - 3, 6, 6}, 3, color);
    }
}

static void paint_stage(ph_ui *ui, ph_vec2 at, int index, ph_best best, bool next, bool named)
{
    ufo_stage stage = ufo_stage_at(index);
    float radius = (named ? 21.0F : 18) + (next || stage.boss ? 3.0F : 0);
    ph_color face = next ? PH_GOLD : best.wins ? PH_INK : PH_RGB(0x40557F);
    if (stage.boss)
        menu_paint_saucer(ui, ph_v2(at.x, at.y - radius * 2.1F), radius * 3.6F,
                          best.wins ? PH_RGB(0x8391A8) : PH_RGB(0xD63C8C));
    if (next)
        ph_paint_ring(ui, at, radius + 6, 4, 1, PH_WHITE);
    ph_paint_circle(ui, ph_v2(at.x, at.y + 1.5F), radius + 3, PH_NIGHT);
    ph_paint_circle(ui, at, radius, face);
    ph_paint_text(ui, at, ph_print(ui, "%d", index + 1),
                  &(ph_text_style){radius, next || best.wins ? PH_NIGHT : PH_INK});

    float y = at.y + radius + 4;
    ph_paint_rect(ui, (ph_rect){at.x - 27, y - 9, 54, 19}, 10, PH_NIGHT);
    for (int i = 0; i < STARS; i++)
        ph_paint_icon(ui, PH_ICON_STAR, ph_v2(at.x + 15 * (float)(i - 1), y), 15,
                      i < best.stars ? PH_GOLD : PH_RGB(0x46567A));
    if (!named)
        return;
    ph_paint_text(ui, ph_v2(at.x, y + 20), ph_mode_title(ui, &ufo_game, stage.mode),
                  &(ph_text_style){14, PH_WHITE, .outlined = true});
    if (best.score > 0)
        ph_paint_text(ui, ph_v2(at.x, y + 37),
                      ph_trf(ui, "menu.best", ph_print(ui, "%d", best.score)),
                      &(ph_text_style){13, PH_RGB(0xFFDD7A), .outlined = true});
}

static void paint_map(ph_ui *ui, ph_rect area, const void *user)
{
    const menu *self = user;
    layout fit = layout_for(ui);
    ph_vec2 corner = {area.x, area.y};
    for (int act = 0; act < UFO_ACTS; act++) {
        ph_rect picture = act_area(fit, corner, act);
        const char *place = ufo_stage_at(act * UFO_STAGES_IN_ACT).place;
        bool left = runs_left(fit, act);
        menu_paint_place(ui, picture, place);
        /* At the end where the act begins, clear of the path that comes down there. */
        float inset = act > 0 && act % fit.columns == 0 ? 28 : 14;
        ph_paint_text(ui, ph_v2(picture.x + (left ? picture.width - inset : inset), picture.y + 21),
                      ph_tr(ui, ph_print(ui, "ufo.act.%s.title", place)),
                      &(ph_text_style){fit.named ? 22 : 18.0F, PH_WHITE,
                                       left ? PH_ALIGN_END : PH_ALIGN_START, .outlined = true});
    }
    int next = (int)(menu_next(self, &menu_ufo) - stages);
    for (int i = 0; i < UFO_STAGES; i++) {
        ph_best best = menu_best(self, &ufo_game, stages[i]);
        ph_vec2 at = stage_point(fit, corner, i);
        bool turns = (i + 1) % (UFO_STAGES_IN_ACT * fit.columns) == 0;
        float swing = fit.act.x * (runs_left(fit, i / UFO_STAGES_IN_ACT) ? -0.085F : 0.085F);
        if (i + 1 < UFO_STAGES)
            paint_path(ui, at, stage_point(fit, corner, i + 1), turns ? swing : 0,
                       best.wins ? PH_GOLD : PH_INK);
        paint_stage(ui, at, i, best, i == next, fit.named);
    }
}

/* ---- Controls ---- */

/* A stage's button is bare, and covers its fifth of the picture below the sky. The buttons come in
 * the order of play, so in a row that runs left they are moved to the opposite side. */
static void draw_map(menu *self, ph_ui *ui)
{
    layout fit = layout_for(ui);
    int in_row = UFO_STAGES_IN_ACT * fit.columns;
    float width = (fit.act.x + GAP) * (float)fit.columns - GAP;
    float pitch = floorf(width / (float)in_row);
    ph_open_canvas(ui, &(ph_box){.width = width, .gap = GAP}, paint_map, self);
    for (int first = 0; first < UFO_STAGES; first += in_row) {
        bool left = runs_left(fit, first / UFO_STAGES_IN_ACT);
        ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_END, .height = fit.act.y, .gap = -1});
        for (int i = 0; i < in_row; i++) {
            menu_open_mode(self, ui, &ufo_game, stages[first + i],
                           (ph_box){.offset.x = left ? pitch * (float)(in_row - 1 - 2 * i) : 0,
                                    .width = pitch,
                                    .height = fit.act.y * 0.68F});
            ph_close(ui);
        }
        ph_close(ui);
    }
    ph_close(ui);
}

/* `user` points to the metal; an empty place is only a ring. */
static void paint_medal(ph_ui *ui, ph_rect area, const void *user)
{
    ph_color metal = *(const ph_color *)user;
    ph_vec2 at = {ph_rect_center(area).x, ph_rect_center(area).y + 4};
    if (!metal) {
        ph_paint_ring(ui, ph_rect_center(area), 11, 2, 1, PH_RGB(0x66789B));
        return;
    }
    ph_paint_triangle(ui, ph_v2(at.x - 11, area.y), ph_v2(at.x + 11, area.y), at, PH_BAD);
    ph_paint_circle(ui, at, 13, metal);
    ph_paint_icon(ui, PH_ICON_STAR, at, 16, ph_color_mix(metal, PH_NIGHT, 0.35F));
}

static void draw_drill(menu *self, ph_ui *ui, const char *mode)
{
    static const ph_color metals[STARS + 1] = {0, PH_RGB(0xDB9256), PH_RGB(0xD5DEEA), PH_GOLD};
    int medal = (int)ph_clamp((float)menu_best(self, &ufo_game, mode).stars, 0, STARS);
    ph_box box = menu_chip(CHIP_HEIGHT);
    box.row = true;
    box.gap = 6;
    menu_open_mode(self, ui, &ufo_game, mode, box);
    ph_canvas(ui, ph_v2(28, 38), paint_medal, &metals[medal]);
    ph_open(ui, &(ph_box){.align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_mode_title(ui, &ufo_game, mode), &(ph_text_style){PH_SMALL});
    ph_label(ui, ph_tr(ui, ph_print(ui, "ufo.medal.%d", medal)),
             &(ph_text_style){13, medal ? metals[medal] : PH_INK_DIM});
    ph_close(ui);
    ph_close(ui);
}

/* A caption over a row. A width of 0 takes all there is. */
static void open_group(ph_ui *ui, const char *caption, float width)
{
    ph_open(ui, &(ph_box){.grow = width == 0, .align = PH_ALIGN_START, .width = width, .gap = 3});
    ph_label(ui, ph_tr(ui, caption), &(ph_text_style){14, PH_INK_DIM});
    ph_open(ui, &(ph_box){.row = true, .gap = 6});
}

static void close_group(ph_ui *ui)
{
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_ufo(menu *self, ph_ui *ui)
{
    static const char *const drills[] = {UFO_DRILL_MODES};
    static const char *const others[] = {"campaign", "classic", "arcade", "practice"};
    bool wide = menu_page_width(ui) > 900;
    menu_open_game_page(self, ui, &menu_ufo);
    draw_map(self, ui);
    ph_open(ui, &(ph_box){.row = wide, .align = PH_ALIGN_STRETCH, .gap = wide ? 20 : GAP});
    open_group(ui, "menu.drills", 0);
    for (int i = 0; i < PH_COUNT(drills); i++)
        draw_drill(self, ui, drills[i]);
    close_group(ui);
    open_group(ui, "menu.more", wide ? menu_page_width(ui) * 0.52F : 0);
    for (int i = 0; i < PH_COUNT(others); i++)
        menu_draw_chip(self, ui, &ufo_game, others[i], CHIP_HEIGHT);
    close_group(ui);
    ph_close(ui);
    menu_close_game_page(self, ui, &menu_ufo);
}
