#include "river/view/hud.h"

static const char *count_text(ph_ui *ui, const char *kind, int count)
{
    const char *key = ph_print(ui, "river.%s.%s", kind, count == 1 ? "one" : "many");
    return ph_trf(ui, key, ph_print(ui, "%d", count));
}

const char *river_crowd_text(ph_ui *ui, river_crowd crowd)
{
    const char *priests = count_text(ui, "priests", river_priests(crowd));
    const char *devils = count_text(ui, "devils", river_devils(crowd));
    if (river_priests(crowd) > 0 && river_devils(crowd) > 0)
        return ph_trf(ui, "river.and", priests, devils);
    return river_priests(crowd) > 0 ? priests : devils;
}

void river_hud_brief(river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    river_hud_frame(hud, scene, ph_ui_size(ui));
    const river_puzzle *puzzle = &hud->match->puzzle;
    const ph_text_style twist = {.color = PH_GOLD};
    if (!river_all_row(puzzle))
        ph_label(ui, ph_tr(ui, "river.brief.rowers"), &twist);
    if (puzzle->island)
        ph_label(ui, ph_tr(ui, puzzle->via_island ? "river.brief.via" : "river.brief.island"),
                 &twist);
    if (hud->match->tick_limit > 0)
        ph_label(ui,
                 ph_trf(ui, "river.brief.time",
                        ph_print(ui, "%d", hud->match->tick_limit / PH_TICK_RATE)),
                 &twist);
    if (hud->graph->par == RIVER_NONE) {
        ph_label(ui, ph_tr(ui, "river.unsolvable"), &(ph_text_style){PH_HEADING, PH_BAD});
        return;
    }
    ph_label(ui,
             ph_trf(ui, "river.cast", river_crowd_text(ui, puzzle->everyone),
                    ph_print(ui, "%d", puzzle->seats), ph_print(ui, "%d", hud->graph->par)),
             &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

static void offer_redo(const river_hud *hud, ph_ui *ui)
{
    if (river_can_redo(hud->match))
        river_history_button(ui, "redo", (ph_button_desc){0});
}

static void sum_up_win(const river_hud *hud, ph_ui *ui)
{
    const river_moment *now = river_now(hud->match);
    int par = hud->graph->par;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 22});
    ph_stars(ui, river_match_stars(hud->match, par), 3, 40);
    ph_stat_text(ui, ph_tr(ui, "river.crossings"), ph_print(ui, "%d / %d", now->crossings, par));
    ph_stat(ui, "steps taken", ph_tr(ui, "river.steps"), now->steps);
    river_history_button(ui, "undo", (ph_button_desc){0});
    offer_redo(hud, ui);
    ph_close(ui);
}

static const char *remark_on(const river_hud *hud, ph_ui *ui)
{
    const river_moment *now = river_now(hud->match);
    const river_verdict *verdict = &now->verdict;
    if (verdict->outcome == RIVER_OUT_OF_TIME)
        return ph_tr(ui, "river.lost.time");
    if (verdict->outcome == RIVER_OUTNUMBERED)
        return ph_trf(ui, ph_print(ui, "river.lost.%s", river_place_name(verdict->place)),
                      count_text(ui, "devils", river_devils(verdict->crowd)),
                      count_text(ui, "priests", river_priests(verdict->crowd)));
    if (river_this_attempt(hud->match)->helped)
        return ph_tr(ui, "river.won.helped");
    return ph_trf(ui, now->crossings == hud->graph->par ? "river.won.par" : "river.won.over",
                  ph_print(ui, "%d", hud->graph->par));
}

void river_hud_sum_up(const river_hud *hud, ph_ui *ui, bool has_next)
{
    bool won = river_now(hud->match)->verdict.outcome == RIVER_WON;
    if (won)
        sum_up_win(hud, ui);
    ph_label(ui, remark_on(hud, ui), &(ph_text_style){.color = won ? PH_INK_DIM : PH_INK});
    if (won && !has_next)
        return;
    ph_open(ui, &(ph_box){.row = true, .width = 464});
    ph_button_desc button = {ph_tr(ui, won ? "river.next" : "river.undo"), PH_ICON_NEXT, "n",
                             .primary = true, .grow = true};
    if (won) {
        ph_button(ui, "next", &button);
    } else {
        river_history_button(ui, "undo", button);
        offer_redo(hud, ui);
    }
    ph_close(ui);
}
