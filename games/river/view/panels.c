/* Explains the puzzle before play, and the result after it. */
#include "river/view/panels.h"

#include "river/model/score.h"
#include "river/view/move_table.h"
#include "river/view/words.h"

static void describe_level(const river_hud *hud, ph_ui *ui)
{
    const char *level = river_level_text(ui, hud->mode);
    if (level)
        ph_label(ui, ph_trf(ui, "river.level.number", level), &(ph_text_style){PH_SMALL, PH_GOLD});
}

static const char *stars_text(ph_ui *ui, const river_run *run)
{
    int par = run->graph.par;
    return ph_trf(ui, river_is_timed(&run->match.puzzle) ? "river.stars.minutes" : "river.stars",
                  river_number_text(ui, par), river_number_text(ui, river_two_star_limit(par)));
}

/* A rule that is out of view is not read, so several rules get a wide panel and a line each. */
static void describe_cards(const river_cards *cards, ph_ui *ui)
{
    if (cards->count == 0)
        return;
    float width = cards->count > (ph_ui_low(ui) ? 1 : 3) ? 830 : 520;
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .width = width, .gap = 6});
    for (const river_card *card = cards->of; card < cards->of + cards->count; card++) {
        ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .padding = ph_ui_low(ui) ? 4 : 6});
        river_describe_picture(ui, &card->picture);
        ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
        ph_label(ui, card->text, &(ph_text_style){PH_SMALL, .align = PH_ALIGN_START});
        ph_close(ui);
        ph_close(ui);
    }
    ph_close(ui);
}

void river_describe_briefing(river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    river_hud_frame(hud, scene, ph_ui_size(ui));
    const river_puzzle *puzzle = &hud->run->match.puzzle;
    const ph_text_style twist = {.color = PH_GOLD};
    const char *level = river_level_text(ui, hud->mode);
    if (level)
        ph_label(ui,
                 ph_trf(ui, "river.brief.level", level,
                        ph_tr(ui, ph_print(ui, "river.%s.about", hud->mode))),
                 &twist);
    bool bridge = hud->view->layout.bridge;
    river_fill_cards(&hud->cards, ui, puzzle, bridge, 30);
    describe_cards(&hud->cards, ui);
    if (puzzle->island && !puzzle->via_island)
        ph_label(ui, ph_tr(ui, "river.brief.island"), &twist);
    if (puzzle->weight_limit)
        ph_label(ui,
                 ph_trf(ui, river_key_for(ui, bridge, "river.brief.weight"),
                        river_number_text(ui, puzzle->weight_limit)),
                 &twist);
    if (river_is_timed(puzzle))
        ph_label(ui, ph_tr(ui, river_key_for(ui, bridge, "river.brief.pace")), &twist);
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
    const char *people = ph_trf(ui, river_key_for(ui, bridge, "river.brief.people"),
                                river_crowd_text(ui, puzzle, puzzle->everyone, ~0U),
                                river_number_text(ui, puzzle->seats));
    const char *par_text = ph_trf(ui, "river.brief.par", river_cost_text(ui, puzzle, par));
    const char *between = ph_ui_low(ui) ? " " : "\n";
    ph_label(ui, ph_print(ui, "%s\n%s%s%s", people, par_text, between, stars_text(ui, hud->run)),
             &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

const char *river_best_text(const river_run *run, ph_ui *ui, const ph_best *best)
{
    int par = run->graph.par, crossings = best->moves;
    /* Some stored runs have a score but no count of crossings. */
    if (best->score > (crossings > 0 ? river_score(par, crossings) : 0))
        crossings = river_crossings_for_score(&run->match.puzzle, par, best->score);
    return crossings > 0
               ? ph_trf(ui, "river.best", river_cost_text(ui, &run->match.puzzle, crossings))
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
    ph_stat_text(
        ui,
        ph_tr(ui, river_is_timed(&hud->run->match.puzzle) ? "river.minutes" : "river.crossings"),
        river_number_text(ui, now->cost));
    ph_stat_text(ui, ph_tr(ui, "river.par"), river_number_text(ui, par));
    ph_stat(ui, "steps taken", ph_tr(ui, "river.steps"), now->steps);
    river_history_button(ui, "undo", (ph_button_desc){0});
    offer_redo(hud, ui);
    ph_close(ui);
}

/* What happened and where, and the rule that it broke. */
static const char *loss_text(const river_hud *hud, ph_ui *ui)
{
    const river_puzzle *puzzle = &hud->run->match.puzzle;
    const river_verdict *verdict = &river_now(&hud->run->match)->verdict;
    const river_rule *rule = &puzzle->rules[verdict->rule];
    const char *key = ph_print(ui, "river.at.%s", river_place_name(verdict->place));
    const char *where = ph_tr(ui, river_key_for(ui, hud->view->layout.bridge, key));
    if (rule->type != RIVER_OUTNUMBER)
        return ph_trf(ui, "river.lost.harmed", where, river_rule_text(ui, puzzle, rule));
    const char *what = ph_trf(ui, "river.lost.outnumbered",
                              river_crowd_text(ui, puzzle, verdict->crowd, rule->attackers),
                              river_crowd_text(ui, puzzle, verdict->crowd, rule->victims), where);
    return puzzle->plain ? what : ph_print(ui, "%s\n%s", what, river_rule_text(ui, puzzle, rule));
}

static const char *remark_on(const river_hud *hud, ph_ui *ui)
{
    const river_snapshot *now = river_now(&hud->run->match);
    const river_verdict *verdict = &now->verdict;
    if (verdict->outcome == RIVER_OUT_OF_TIME)
        return ph_tr(ui, "river.lost.time");
    if (verdict->outcome == RIVER_RULE_BROKEN)
        return loss_text(hud, ui);
    if (river_attempt_now(&hud->run->match)->helped)
        return ph_tr(ui, "river.won.helped");
    int par = hud->run->graph.par;
    return now->cost == par ? ph_tr(ui, "river.won.par") : stars_text(ui, hud->run);
}

void river_describe_summary(const river_hud *hud, ph_scene *scene, ph_ui *ui, bool has_next)
{
    bool won = river_now(&hud->run->match)->verdict.outcome == RIVER_WON;
    describe_level(hud, ui);
    if (won)
        describe_win(hud, ui);
    ph_open(ui, &(ph_box){.width = 464});
    ph_label(ui, remark_on(hud, ui), &(ph_text_style){.color = won ? PH_INK_DIM : PH_INK});
    ph_close(ui);
    if (won && !has_next) {
        river_describe_copy_button(&hud->run->match, scene, ui);
        return;
    }
    ph_open(ui, &(ph_box){.row = true, .width = 464});
    ph_button_desc button = {ph_tr(ui, won ? "river.next" : "river.undo"), PH_ICON_NEXT, "n",
                             .primary = true, .grow = true};
    if (won) {
        ph_button(ui, "next", &button);
    } else {
        river_history_button(ui, "undo", button);
        offer_redo(hud, ui);
    }
    river_describe_copy_button(&hud->run->match, scene, ui);
    ph_close(ui);
}
