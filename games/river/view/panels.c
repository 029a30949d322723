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

static void sum_up_win(const river_hud *hud, ph_ui *ui, bool has_next)
{
    const river_moment *now = river_now(hud->match);
    int par = hud->graph->par;
    ph_open(ui, &(ph_box){.row = true, .gap = 24});
    ph_stars(ui, river_match_stars(hud->match, par), 3, 40);
    ph_stat_text(ui, ph_tr(ui, "river.crossings"), ph_print(ui, "%d / %d", now->crossings, par));
    ph_stat(ui, "steps taken", ph_tr(ui, "river.steps"), now->steps);
    ph_close(ui);
    const char *remark = river_this_attempt(hud->match)->helped ? "river.won.helped"
                         : now->crossings == par                ? "river.won.par"
                                                                : "river.won.over";
    ph_label(ui, ph_trf(ui, remark, ph_print(ui, "%d", par)),
             &(ph_text_style){.color = PH_INK_DIM});
    if (has_next)
        ph_button(ui, "next",
                  &(ph_button_desc){ph_tr(ui, "river.next"), PH_ICON_NEXT, "n", .primary = true});
}

void river_hud_sum_up(const river_hud *hud, ph_ui *ui, bool has_next)
{
    const river_verdict *verdict = &river_now(hud->match)->verdict;
    if (verdict->outcome == RIVER_WON) {
        sum_up_win(hud, ui, has_next);
        return;
    }
    const char *key = verdict->outcome == RIVER_OUT_OF_TIME
                          ? "river.lost.time"
                          : ph_print(ui, "river.lost.%s", river_place_name(verdict->place));
    ph_label(ui,
             ph_trf(ui, key, count_text(ui, "devils", river_devils(verdict->crowd)),
                    count_text(ui, "priests", river_priests(verdict->crowd))),
             NULL);
    ph_button(ui, "undo",
              &(ph_button_desc){ph_tr(ui, "river.undo"), PH_ICON_UNDO, "z", .primary = true});
}
