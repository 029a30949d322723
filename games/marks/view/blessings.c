/* Draws the list of the blessings held, and the panel that offers new ones. */
#include "marks/view/blessings.h"

#include "marks/view/icons.h"

#define NOTICE_SECONDS 5
#define HELD_PITCH 34.0F

static const char *name_of(ph_ui *ui, marks_blessing blessing)
{
    return ph_tr(ui, ph_print(ui, "marks.blessing.%s", marks_blessing_table[blessing].name));
}

static void draw_effect(ph_ui *ui, marks_blessing blessing, ph_color color)
{
    ph_label(
        ui, ph_tr(ui, ph_print(ui, "marks.blessing.%s.about", marks_blessing_table[blessing].name)),
        &(ph_text_style){PH_SMALL, color});
}

static int count_held(const marks_blessings *held)
{
    int count = 0;
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        count += held->ranks[i] > 0;
    return count;
}

/* One dot under an icon for each rank. */
static void paint_held(ph_ui *ui, ph_rect area, const void *user)
{
    const marks_blessings *held = user;
    ph_rect icon = {area.x + 2, area.y, HELD_PITCH - 4, HELD_PITCH - 4};
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++) {
        int rank = held->ranks[i];
        if (rank == 0)
            continue;
        marks_paint_icon(ui, (marks_blessing)i, icon);
        for (int dot = 0; dot < rank; dot++) {
            float x = icon.x + icon.width / 2 + 4 * (float)(2 * dot + 1 - rank);
            ph_paint_circle(ui, ph_v2(x, area.y + area.height - 3), 3, PH_GOLD);
        }
        icon.x += HELD_PITCH;
    }
}

void marks_draw_held_list(ph_ui *ui, const marks_blessings *held)
{
    if (count_held(held) == 0)
        return;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 10});
    ph_label(ui, ph_tr(ui, "marks.held"), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    for (marks_blessing blessing = 0; blessing < MARKS_BLESSING_COUNT; blessing++) {
        int rank = held->ranks[blessing];
        if (rank == 0)
            continue;
        const char *name = name_of(ui, blessing);
        ph_open(ui, &(ph_box){.row = true, .gap = 4});
        marks_draw_icon(ui, blessing, 20);
        ph_label(ui, rank > 1 ? ph_print(ui, "%s ×%d", name, rank) : name,
                 &(ph_text_style){PH_SMALL});
        ph_close(ui);
    }
    ph_close(ui);
}

static void draw_choice(ph_ui *ui, marks_blessing blessing, const marks_blessings *held,
                        bool compact)
{
    int rank = held->ranks[blessing];
    marks_blessing partner = marks_blessing_table[blessing].partner;
    float width = compact ? 278 : 200;
    ph_open_button(ui, marks_blessing_table[blessing].name,
                   &(ph_box){.look = PH_INSET,
                             .row = compact,
                             .gap = compact ? 10 : 6,
                             .width = ph_ui_narrow(ui) ? 400 : width});
    marks_draw_icon(ui, blessing, compact ? 44 : 56);
    ph_open(
        ui,
        &(ph_box){.grow = compact, .align = compact ? PH_ALIGN_START : PH_ALIGN_CENTER, .gap = 2});
    ph_open(ui, &(ph_box){.row = true});
    ph_label(ui, name_of(ui, blessing), &(ph_text_style){compact ? PH_BODY : 22});
    if (rank > 0)
        ph_label(ui, ph_print(ui, "×%d", rank + 1), &(ph_text_style){.color = PH_GOLD});
    ph_close(ui);
    draw_effect(ui, blessing, PH_INK_DIM);
    if (held->ranks[partner] > 0)
        ph_label(ui, ph_trf(ui, "marks.partner", name_of(ui, partner)),
                 &(ph_text_style){PH_SMALL, PH_GOOD});
    ph_close(ui);
    ph_close(ui);
}

static void draw_countdown(ph_ui *ui, const marks_battle *battle, float waited)
{
    float seconds = battle->rules->blessings.seconds;
    ph_label(ui,
             ph_trf(ui, "marks.choose.countdown", ph_print(ui, "%d", (int)ceilf(seconds - waited)),
                    name_of(ui, battle->offer.items[0])),
             &(ph_text_style){PH_SMALL});
    ph_meter(ui, 1 - waited / seconds, PH_GOLD);
}

void marks_draw_offer_panel(ph_ui *ui, const marks_battle *battle, const char *title, float waited)
{
    /* In a low window the panel is a strip at the bottom, so the shrine's health stays in view.
     * So it is on a map, where the next wave's gates help with the choice. */
    bool narrow = ph_ui_narrow(ui);
    bool low = ph_ui_low(ui) || (!narrow && battle->map.gate_count > 0);
    float width = low ? 880 : 680;
    const marks_offer *offer = &battle->offer;
    ph_open(ui,
            &(ph_box){"offer", narrow || low ? PH_BOTTOM : PH_CENTER, .look = PH_PANEL,
                      .width = narrow ? 440 : width, .gap = low ? 6 : 10, .padding = low ? 12 : 0});
    ph_open(ui, &(ph_box){.row = low, .gap = low ? 20 : 10});
    ph_label(ui, title, &(ph_text_style){low ? PH_BODY : PH_HEADING});
    ph_label(ui, ph_tr(ui, "marks.choose"), &(ph_text_style){.color = PH_GOLD});
    ph_close(ui);
    ph_open(ui, &(ph_box){.row = !narrow, .align = PH_ALIGN_STRETCH});
    for (int i = 0; i < offer->count; i++)
        draw_choice(ui, offer->items[i], &battle->keeper.held, narrow || low);
    ph_close(ui);
    marks_draw_held_list(ui, &battle->keeper.held);
    if (!battle->rules->blessings.wait)
        draw_countdown(ui, battle, waited);
    ph_close(ui);
}

static void draw_latest(ph_ui *ui, const marks_battle *battle)
{
    marks_blessing blessing = battle->latest.blessing;
    const char *key = battle->latest.timed_out ? "marks.given" : "marks.chosen";
    ph_open(ui, &(ph_box){.align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_trf(ui, key, name_of(ui, blessing)), &(ph_text_style){.color = PH_GOLD});
    draw_effect(ui, blessing, PH_INK_DIM);
    ph_close(ui);
}

void marks_draw_held_corner(ph_scene *scene, ph_ui *ui, const marks_battle *battle)
{
    int count = count_held(&battle->keeper.held);
    if (count == 0 || (battle->number == 1 && battle->keeper.strikes == 0))
        return;
    ph_open(ui, &(ph_box){"held", PH_BOTTOM_LEFT, .look = PH_GLASS, .passive = true,
                          .align = PH_ALIGN_START, .gap = 6});
    if (battle->latest.when > 0 &&
        ph_seconds(ph_scene_time(scene) - battle->latest.when) < NOTICE_SECONDS)
        draw_latest(ui, battle);
    ph_canvas(ui, ph_v2(HELD_PITCH * (float)count, HELD_PITCH + 4), paint_held,
              &battle->keeper.held);
    ph_close(ui);
}

void marks_draw_handicaps(ph_ui *ui, const marks_battle *battle, int stars)
{
    if (!marks_battle_allows(battle, stars, MARKS_SWIFT))
        return;
    ph_open(ui, &(ph_box){"handicaps", PH_BOTTOM, .look = PH_GLASS, .gap = 4});
    ph_label(ui, ph_tr(ui, "marks.handicaps"), &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_STRETCH});
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++) {
        if (!marks_battle_allows(battle, stars, i))
            continue;
        bool held = battle->keeper.held.ranks[i] > 0;
        ph_open_button(ui, marks_blessing_table[i].name,
                       &(ph_box){.look = PH_INSET,
                                 .row = true,
                                 .selected = held,
                                 .width = ph_ui_narrow(ui) ? 140 : 250,
                                 .padding = 6});
        if (!ph_ui_narrow(ui))
            marks_draw_icon(ui, (marks_blessing)i, 30);
        draw_effect(ui, (marks_blessing)i, PH_INK);
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}
