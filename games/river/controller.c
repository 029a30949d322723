/* Fills in the game's table: the callbacks through which the shell runs the game. */
#include "river/format1/format1.h"
#include "river/input.h"
#include "river/model/chapters.h"
#include "river/model/plain.h"
#include "river/model/score.h"
#include "river/moves.h"
#include "river/river.h"
#include "river/view/music.h"
#include "river/view/panels.h"

static void load(ph_scene *scene, void *self)
{
    river_play_open(self, scene, ph_game_rules(scene));
    river_open_music(scene);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    river_classroom_free(&((river_play *)self)->hud.classroom);
    river_run_close(&((river_play *)self)->run);
}

static void tick(ph_scene *scene, void *self) { river_play_tick(self, scene); }
static void restart(ph_scene *scene, void *self) { river_play_restart(self, scene); }

static bool move(ph_scene *scene, void *self, const ph_move *move)
{
    return river_play_move(self, scene, move);
}

static bool has_next(const river_play *play)
{
    return river_now(&play->run.match)->verdict.outcome == RIVER_WON &&
           !ph_same(play->run.rules.next, "none");
}

static void command(ph_scene *scene, void *self, const char *id)
{
    const river_play *play = self;
    ph_director *director = ph_scene_director(scene);
    ph_play_desc next = {&river_game, play->run.rules.next, .replace = true};
    ph_error error;
    if (!ph_same(id, "next") || !has_next(play))
        river_command(scene, self, id);
    else if (!ph_director_play(director, &next, &error))
        ph_warn("%s", error.message);
}

/* ---- Screens ---- */

/* The mode is not known yet in `load`. */
static river_hud *hud_of(ph_scene *scene, river_play *play)
{
    play->hud.mode = ph_game_mode(scene);
    return &play->hud;
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    river_hud_describe(hud_of(scene, self), scene, ui);
}

static void briefing(ph_scene *scene, void *self, ph_ui *ui)
{
    river_describe_briefing(hud_of(scene, self), scene, ui);
}

static const char *best_text(const void *self, ph_ui *ui, const ph_best *best)
{
    return river_best_text(&((const river_play *)self)->run, ui, best);
}

static void summary(ph_scene *scene, void *self, ph_ui *ui)
{
    river_describe_summary(hud_of(scene, self), scene, ui, has_next(self));
}

/* ---- Reports ---- */

/* The shell saves the puzzle whenever this changes, so nothing here changes at every tick. The
 * history is left out, so that a restart gives the same hash as a fresh puzzle. */
static void model(ph_scene *scene, const void *self, ph_report *report)
{
    (void)scene;
    const river_match *match = &((const river_play *)self)->run.match;
    const river_activity *activity = &((const river_play *)self)->run.activity;
    const river_snapshot *now = river_now(match);
    for (int i = 0; i < match->figure_count; i++)
        ph_report_int(report, "place", now->places[i]);
    ph_report_int(report, "boat", now->boat);
    ph_report_int(report, "steps", now->steps);
    ph_report_int(report, "crossings", now->crossings);
    if (river_is_timed(&match->puzzle))
        ph_report_int(report, "minutes", now->cost);
    ph_report_int(report, "outcome", now->verdict.outcome);
    ph_report_bool(report, "helped", river_attempt_now(match)->helped);
    ph_report_int(report, "seconds_left", river_seconds_left(match));
    ph_report_int(report, "settled_at", activity->settled_at);
    ph_report_int(report, "voyage", activity->voyage);
    ph_report_int(report, "bound_for", activity->bound_for);
    ph_report_int(report, "boat_due", activity->boat_due);
    ph_report_bool(report, "solving", activity->solving);
    ph_report_int(report, "solver_due", activity->solver_due);
}

static void report_plain_load(const river_puzzle *puzzle, river_crowd load, ph_report *report)
{
    ph_report_int(report, "priests", river_priests(puzzle, load));
    ph_report_int(report, "devils", river_devils(puzzle, load));
    if (river_all_row(puzzle))
        return;
    ph_report_int(report, "rowing_priests", river_rowers(puzzle, load, RIVER_PRIEST));
    ph_report_int(report, "rowing_devils", river_rowers(puzzle, load, RIVER_DEVIL));
}

static void report_load(const river_puzzle *puzzle, river_crowd load, ph_report *report)
{
    char name[RIVER_ROLE_NAME_SIZE];
    ph_report_group(report, "load");
    for (int role = 0; role < puzzle->role_count; role++)
        if (load.of[role] > 0)
            ph_report_int(report, river_role_name(puzzle, role, name), load.of[role]);
    ph_report_end(report);
}

static void report_hint(const river_run *run, ph_report *report)
{
    const river_puzzle *puzzle = &run->match.puzzle;
    ph_report_group(report, "hint");
    (puzzle->plain ? report_plain_load : report_load)(puzzle, run->activity.hint.load, report);
    ph_report_text(report, "to", river_place_name(run->activity.hint.to));
    ph_report_end(report);
}

static void report_figure(const river_play *play, int figure, ph_report *report)
{
    const river_match *match = &play->run.match;
    const river_kind *kind = river_figure_kind(match, figure);
    const river_role *role = river_figure_role(match, figure);
    char name[RIVER_ROLE_NAME_SIZE];
    ph_report_thing(report, play->view.figures[figure].root, kind->name);
    ph_report_text(report, "place", river_place_name(river_now(match)->places[figure]));
    ph_report_bool(report, "rower", role->rows);
    if (!match->puzzle.plain)
        ph_report_text(report, "role", river_role_name(&match->puzzle, match->roles[figure], name));
    if (role->pair)
        ph_report_int(report, "pair", role->pair);
    if (match->puzzle.weight_limit)
        ph_report_int(report, "weight", kind->weight);
    if (kind->minutes)
        ph_report_int(report, "minutes", kind->minutes);
    ph_report_end(report);
}

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const river_play *play = self;
    const river_run *run = &play->run;
    const river_match *match = &run->match;
    const river_snapshot *now = river_now(match);
    for (int i = 0; i < match->figure_count; i++)
        report_figure(play, i, report);
    ph_report_thing(report, play->view.boat, "boat");
    ph_report_text(report, "place", river_place_name(now->boat));
    ph_report_end(report);

    ph_report_int(report, "steps", now->steps);
    ph_report_int(report, "crossings", now->crossings);
    if (river_is_timed(&match->puzzle))
        ph_report_int(report, "minutes", now->cost);
    bool solvable = run->graph.par != RIVER_NONE;
    ph_report_number(report, "par", solvable ? (double)run->graph.par : (double)NAN);
    ph_report_bool(report, "solvable", solvable);
    ph_report_bool(report, "busy",
                   run->activity.voyage != RIVER_DOCKED || run->activity.solving ||
                       river_view_busy(&play->view, scene));
    ph_report_bool(report, "helped", river_attempt_now(match)->helped);
    ph_report_int(report, "stars", river_stars(match, run->graph.par));
    if (match->tick_limit > 0)
        ph_report_number(report, "time_left", (double)river_ticks_left(match) / PH_TICK_RATE);
    if (run->activity.hinting)
        report_hint(run, report);
}

static const char *title_of(const river_match *match)
{
    static const char *const titles[] = {[RIVER_WON] = "river.won",
                                         [RIVER_RULE_BROKEN] = "river.harmed",
                                         [RIVER_OUT_OF_TIME] = "river.out_of_time"};
    const river_verdict *verdict = &river_now(match)->verdict;
    bool outnumbered = verdict->outcome == RIVER_RULE_BROKEN &&
                       match->puzzle.rules[verdict->rule].type == RIVER_OUTNUMBER;
    return outnumbered ? "river.outnumbered" : titles[verdict->outcome];
}

static ph_result result(const void *self)
{
    const river_run *run = &((const river_play *)self)->run;
    const river_snapshot *now = river_now(&run->match);
    const river_attempt *attempt = river_attempt_now(&run->match);
    bool won = now->verdict.outcome == RIVER_WON;
    return (ph_result){.score = won ? river_score(run->graph.par, now->cost) : 0,
                       .stars = river_stars(&run->match, run->graph.par),
                       .helped = attempt->helped,
                       .leads_on = !won || has_next(self),
                       .repeated = run->verdict_repeated,
                       .title = title_of(&run->match),
                       .moves = won ? now->cost : 0,
                       .attempt = attempt->number,
                       .seconds = (float)attempt->ticks / PH_TICK_RATE,
                       .running = now->cost,
                       .running_caption = river_is_timed(&run->match.puzzle) ? "river.minutes"
                                                                             : "river.crossings"};
}

static bool is_daily(const void *rules) { return ((const river_rules *)rules)->puzzle.daily; }

const ph_game river_game = {.id = "river",
                            .assets = river_assets,
                            .modes = river_modes,
                            .schema = &river_schema,
                            .controller = {sizeof(river_play), .load = load, .unload = unload,
                                           .tick = tick, .click = river_click, .key = river_key,
                                           .command = command, .hover = river_hover, .ui = ui,
                                           .drag = river_drag, .zoom = river_zoom},
                            .restart = restart,
                            .report = report,
                            .result = result,
                            .briefing = briefing,
                            .summary = summary,
                            .panel_anchor = PH_TOP,
                            .is_daily = is_daily,
                            .resumes = true,
                            .touch_layers = PH_LAYER(0),
                            .move = move,
                            .model = model,
                            .format1 = &river_format1,
                            .best_text = best_text};
