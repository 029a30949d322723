/* Explains the puzzle before play, and the result after it. */
#include "river/view/panels.h"

#include "river/model/plain.h"
#include "river/model/score.h"
#include "river/view/words.h"

static const char *number_text(ph_ui *ui, int number) { return ph_print(ui, "%d", number); }

static void describe_level(const river_hud *hud, ph_ui *ui)
{
    if (hud->level > 0)
        ph_label(ui, ph_trf(ui, "river.level.number", number_text(ui, hud->level)),
                 &(ph_text_style){PH_SMALL, PH_GOLD});
}

static const char *stars_text(ph_ui *ui, int par)
{
    return ph_trf(ui, "river.stars", number_text(ui, par),
                  number_text(ui, river_two_star_limit(par)));
}

void river_describe_briefing(river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    river_hud_frame(hud, scene, ph_ui_size(ui));
    const river_puzzle *puzzle = &hud->run->match.puzzle;
    const ph_text_style twist = {.color = PH_GOLD};
    if (!river_all_row(puzzle))
        ph_label(ui, ph_tr(ui, "river.brief.rowers"), &twist);
    if (puzzle->island)
        ph_label(ui, ph_tr(ui, puzzle->via_island ? "river.brief.via" : "river.brief.island"),
                 &twist);
    if (hud->run->match.tick_limit > 0)
        ph_label(ui,
                 ph_trf(ui, "river.brief.time",
                        ph_print(ui, "%d", hud->run->match.tick_limit / PH_TICK_RATE)),
                 &twist);
    if (hud->run->graph.par == RIVER_NONE) {
        ph_label(ui, ph_tr(ui, "river.unsolvable"), &(ph_text_style){PH_HEADING, PH_BAD});
        return;
    }
    int par = hud->run->graph.par;
    const char *people = ph_trf(ui, hud->level > 0 ? "river.brief.level" : "river.brief.people",
                                river_crowd_text(ui, puzzle, puzzle->everyone),
                                number_text(ui, puzzle->seats), number_text(ui, hud->level));
    const char *par_text = ph_trf(ui, "river.brief.par", river_count_text(ui, "crossings", par));
    ph_label(ui, ph_print(ui, "%s\n%s\n%s", people, par_text, stars_text(ui, par)),
             &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

const char *river_best_text(const river_run *run, ph_ui *ui, const ph_best *best)
{
    int par = run->graph.par, crossings = best->moves;
    /* Some stored runs have a score but no count of crossings. */
    if (best->score > (crossings > 0 ? river_score(par, crossings) : 0))
        crossings = river_crossings_for_score(&run->match.puzzle, par, best->score);
    return crossings > 0 ? ph_trf(ui, "river.best", river_count_text(ui, "crossings", crossings))
                         : NULL;
}

static void offer_redo(const river_hud *hud, ph_ui *ui)
{
    if (river_can_redo(&hud->run->match))
        river_history_button(ui, "redo", (ph_button_desc){0});
}

static void describe_win(const river_hud *hud, ph_ui *ui)
{
    const river_snapshot *now = river_now(&hud->run->match);
    int par = hud->run->graph.par;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 16});
    ph_stars(ui, river_stars(&hud->run->match, par), 3, 36);
    ph_stat_text(ui, ph_tr(ui, "river.crossings"), number_text(ui, now->crossings));
    ph_stat_text(ui, ph_tr(ui, "river.par"), number_text(ui, par));
    ph_stat(ui, "steps taken", ph_tr(ui, "river.steps"), now->steps);
    river_history_button(ui, "undo", (ph_button_desc){0});
    offer_redo(hud, ui);
    ph_close(ui);
}

static const char *remark_on(const river_hud *hud, ph_ui *ui)
{
    const river_snapshot *now = river_now(&hud->run->match);
    const river_verdict *verdict = &now->verdict;
    if (verdict->outcome == RIVER_OUT_OF_TIME)
        return ph_tr(ui, "river.lost.time");
    if (verdict->outcome == RIVER_RULE_BROKEN)
        return ph_trf(
            ui, ph_print(ui, "river.lost.%s", river_place_name(verdict->place)),
            river_count_text(ui, "devils", river_devils(&hud->run->match.puzzle, verdict->crowd)),
            river_count_text(ui, "priests",
                             river_priests(&hud->run->match.puzzle, verdict->crowd)));
    if (river_attempt_now(&hud->run->match)->helped)
        return ph_tr(ui, "river.won.helped");
    int par = hud->run->graph.par;
    return now->cost == par ? ph_tr(ui, "river.won.par") : stars_text(ui, par);
}

void river_describe_summary(const river_hud *hud, ph_ui *ui, bool has_next)
{
    bool won = river_now(&hud->run->match)->verdict.outcome == RIVER_WON;
    describe_level(hud, ui);
    if (won)
        describe_win(hud, ui);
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
