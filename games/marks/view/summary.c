/* Draws the three stars with what they are for, and the numbers of a finished run. */
#include "marks/view/summary.h"

#include "marks/view/blessings.h"

static void draw_goal(ph_ui *ui, const char *text, bool earned, bool missed)
{
    float large = ph_ui_low(ui) ? 30 : 44;
    ph_open(ui, &(ph_box){.width = 134, .gap = 2});
    ph_stars(ui, !missed, 1, earned || missed ? large : 22);
    ph_label(ui, text, &(ph_text_style){PH_SMALL, earned ? PH_INK : PH_INK_DIM});
    ph_close(ui);
}

void marks_draw_star_goals(ph_ui *ui, const marks_battle *battle)
{
    const marks_keeper *keeper = &battle->keeper;
    const char *waves = ph_print(ui, "%d", battle->rules->waves.count);
    const bool earned[] = {keeper->stars > 0, keeper->health_star, keeper->priest_star};
    const char *const keys[] = {"marks.star.waves", "marks.star.health", "marks.star.priests"};
    ph_open(ui, &(ph_box){.row = true, .align = PH_ALIGN_START, .gap = 4});
    for (int i = 0; i < PH_COUNT(keys); i++)
        draw_goal(ui, ph_trf(ui, keys[i], waves), earned[i], battle->over && !earned[i]);
    ph_close(ui);
}

/* The cell has a fixed width, so that the numbers line up in columns. */
static void draw_number(ph_ui *ui, const char *key, int value)
{
    ph_open(ui, &(ph_box){.width = 118});
    ph_stat(ui, ph_print(ui, "final %s", key), ph_tr(ui, key), value);
    ph_close(ui);
}

void marks_draw_summary(ph_ui *ui, const marks_battle *battle)
{
    const marks_keeper *keeper = &battle->keeper;
    float width = ph_ui_low(ui) ? 790 : 410;
    bool later = keeper->priest_star && keeper->priests_struck > 0;
    marks_draw_star_goals(ui, battle);
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .wrap = true, .width = width});
    draw_number(ui, "score", keeper->score);
    draw_number(ui, "marks.wave", battle->number);
    draw_number(ui, "marks.felled", keeper->felled);
    draw_number(ui, "marks.best_strike", keeper->best_strike);
    ph_open(ui, &(ph_box){.width = 118});
    ph_stat_text(ui, ph_tr(ui, "marks.accuracy"),
                 keeper->strikes ? ph_print(ui, "%d%%", ph_percent(keeper->hits, keeper->strikes))
                                 : "–");
    ph_close(ui);
    draw_number(ui, later ? "marks.priests_struck.later" : "marks.priests_struck",
                keeper->priests_struck);
    ph_close(ui);
    ph_open(ui, &(ph_box){.width = width});
    marks_draw_held_list(ui, &keeper->held);
    ph_close(ui);
}
