/* The game as format 1 knows it: its input, its timing and its report.
 *
 * Here the boat and the solver wait for the figures' actions to end, which today's model does not
 * follow. So today's game is told to wait, again and again, and is given each move when it comes.
 * If the replay ends meanwhile, that wait runs out and today's game goes on by itself. */
#include "river/format1/format1.h"

#include "river/format1/world.h"
#include "river/model/plain.h"
#include "river/model/run.h"
#include "river/model/score.h"
#include "river/model/solver.h"

#include <playhouse/format1.h>

enum { SOLVER_PACE = 11, BOAT_WAIT = 30, SOLVER_WAIT = 60 };

typedef struct old_game {
    river_match match;
    river_graph graph;
    river_old_world world;
    river_voyage voyage;
    river_place bound_for;
    bool solving, hinting;
    river_crossing hint;
    int solver_rest;            /* ticks until the solver's next move */
    int boat_wait, solver_wait; /* ticks until today's game must be told to wait again */
} old_game;

static void load(ph_scene *scene, void *self)
{
    old_game *game = self;
    const river_rules *rules = ph_game_rules(scene);
    river_puzzle puzzle = river_puzzle_of(rules);
    game->match = river_match_open(&puzzle, rules->play.time_limit);
    game->graph = river_graph_explore(&game->match.puzzle);
    game->world = river_old_open(scene, &game->match, rules->play.motion);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    old_game *game = self;
    river_match_close(&game->match);
    river_graph_free(&game->graph);
}

/* ---- Verdicts and history ---- */

static void follow_verdict(old_game *game, ph_scene *scene)
{
    river_outcome outcome = river_now(&game->match)->verdict.outcome;
    ph_phase phase = outcome == RIVER_OPEN ? PH_PLAYING : outcome == RIVER_WON ? PH_WON : PH_LOST;
    game->solving &= phase == PH_PLAYING;
    if (phase != ph_game_phase(scene))
        ph_set_phase(scene, phase);
}

static void start_over(old_game *game, ph_scene *scene, bool at_once)
{
    game->voyage = RIVER_DOCKED;
    game->solving = game->hinting = false;
    river_old_catch_up(&game->world, scene, at_once);
    follow_verdict(game, scene);
}

static void restart(ph_scene *scene, void *self)
{
    river_match_restart(&((old_game *)self)->match);
    start_over(self, scene, true);
}

static void undo(old_game *game, ph_scene *scene)
{
    if (game->voyage == RIVER_DOCKED && !river_can_undo(&game->match))
        return;
    if (game->voyage == RIVER_DOCKED)
        river_match_undo(&game->match);
    ph_migrate_move(scene, (ph_move){"undo"});
    start_over(game, scene, false);
}

static void redo(old_game *game, ph_scene *scene)
{
    if (!river_can_redo(&game->match))
        return;
    river_match_redo(&game->match);
    ph_migrate_move(scene, (ph_move){"redo"});
    start_over(game, scene, false);
}

/* ---- Figures and the boat ---- */

static bool is_moving(const old_game *game, const ph_scene *scene, int figure)
{
    return ph_is_busy(scene, game->world.figures[figure]);
}

static bool player_may_act(const old_game *game, const ph_scene *scene)
{
    return !game->solving && !ph_is_busy(scene, game->world.boat);
}

static void send(old_game *game, ph_scene *scene, int figure)
{
    if (is_moving(game, scene, figure) ||
        river_match_may_send(&game->match, figure) != RIVER_ALLOWED)
        return;
    river_match_send(&game->match, figure);
    river_old_send(&game->world, scene, figure);
    ph_migrate_move(scene, (ph_move){"send", {(float)figure}});
}

static void land(ph_scene *scene, ph_node boat, void *user)
{
    (void)boat;
    old_game *game = user;
    game->voyage = RIVER_DOCKED;
    river_crossing crossing = river_match_cross(&game->match, game->bound_for);
    river_state state = river_match_state(&game->match, river_now(&game->match));
    river_verdict verdict = river_judge(&game->match.puzzle, &state, &crossing);
    river_match_decide(&game->match, &verdict);
    follow_verdict(game, scene);
}

static void leave_when_ready(old_game *game, ph_scene *scene)
{
    if (game->voyage != RIVER_WAITING)
        return;
    if (river_old_busy(&game->world, scene)) {
        if (--game->boat_wait <= 0) {
            game->boat_wait = BOAT_WAIT;
            ph_migrate_move(scene, (ph_move){"go", {(float)game->bound_for, BOAT_WAIT + 1}});
        }
        return;
    }
    ph_migrate_move(scene, (ph_move){"go", {(float)game->bound_for, 0}});
    game->voyage = RIVER_DOCKED;
    if (river_match_may_cross(&game->match, game->bound_for) == RIVER_ALLOWED) {
        game->voyage = RIVER_UNDER_WAY;
        game->hinting = false;
        river_old_row(&game->world, scene, game->bound_for, land, game);
    }
}

static void go(old_game *game, ph_scene *scene, river_place to)
{
    if (river_match_may_cross(&game->match, to) != RIVER_ALLOWED)
        return;
    game->voyage = RIVER_WAITING;
    game->bound_for = to;
    game->boat_wait = 0;
    leave_when_ready(game, scene);
}

/* ---- Help ---- */

static bool find_next_crossing(const old_game *game, river_crossing *crossing)
{
    const river_snapshot *now = river_now(&game->match);
    river_state state = river_match_state(&game->match, now);
    return river_hint(&game->graph, &state, river_match_crowd(&game->match, now, RIVER_BOAT),
                      crossing);
}

static bool ask_for_help(old_game *game)
{
    bool found = find_next_crossing(game, &game->hint);
    if (found)
        river_match_mark_helped(&game->match);
    return found;
}

static void hold_solver(old_game *game, ph_scene *scene)
{
    game->solver_wait = SOLVER_WAIT;
    ph_migrate_move(scene, (ph_move){"solve", {SOLVER_WAIT + 1}});
}

static void toggle_solver(old_game *game, ph_scene *scene)
{
    if (game->solving)
        ph_migrate_move(scene, (ph_move){"stop"});
    game->solving = !game->solving && ask_for_help(game);
    game->solver_rest = 0;
    game->hinting = false;
    if (game->solving)
        hold_solver(game, scene);
}

static void step_solver(old_game *game, ph_scene *scene)
{
    river_crossing next;
    if (--game->solver_wait <= 0)
        hold_solver(game, scene);
    if (game->voyage != RIVER_DOCKED || ph_is_busy(scene, game->world.boat) ||
        --game->solver_rest > 0 || !find_next_crossing(game, &next))
        return;
    game->solver_rest = SOLVER_PACE;
    int figure = river_match_next_change(&game->match, next.load);
    if (figure < 0)
        go(game, scene, next.to);
    else
        send(game, scene, figure);
}

static void tick(ph_scene *scene, void *self)
{
    old_game *game = self;
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    if (river_match_count_down(&game->match)) {
        river_match_decide(&game->match, &(river_verdict){RIVER_OUT_OF_TIME});
        start_over(game, scene, false);
    }
    if (game->solving)
        step_solver(game, scene);
    leave_when_ready(game, scene);
}

/* ---- Input ---- */

static float miss_of(const old_game *game, const ph_click *click, int figure)
{
    ph_vec3 middle = ph_seen_at(click, game->world.figures[figure]);
    middle.y += RIVER_OLD_HEIGHT / 2;
    return ph_length(ph_cross(ph_sub(middle, click->ray.origin), click->ray.direction));
}

/* The figure that a click is meant for, or -1. */
static int figure_meant(const old_game *game, const ph_scene *scene, const ph_click *click,
                        const ph_hit *hit)
{
    int figure = -1;
    for (int i = 0; i < game->match.figure_count; i++)
        if (ph_same_node(game->world.figures[i], hit->owner))
            figure = i;
    float leeway = hit->found ? 0 : RIVER_OLD_WIDTH;
    if (figure >= 0 && is_moving(game, scene, figure))
        leeway = ph_min(miss_of(game, click, figure), RIVER_OLD_WIDTH / 2);
    for (int i = 0; i < game->match.figure_count; i++) {
        float miss = miss_of(game, click, i);
        if (miss < leeway && !is_moving(game, scene, i)) {
            leeway = miss;
            figure = i;
        }
    }
    return figure;
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    old_game *game = self;
    if (ph_game_phase(scene) != PH_PLAYING || !player_may_act(game, scene))
        return;
    ph_hit hit = ph_pick(click, (ph_filter){.layers = PH_LAYER(0)});
    int figure = figure_meant(game, scene, click, &hit);
    if (figure >= 0) {
        send(game, scene, figure);
    } else if (hit.found) {
        river_place ways[2];
        river_match_ways(&game->match, ways);
        for (river_place place = 0; place < RIVER_BOAT; place++)
            if (ph_same_node(hit.owner, game->world.jetties[place]))
                ways[0] = place;
        go(game, scene, ways[0]);
    }
}

static void command_in_play(old_game *game, ph_scene *scene, const char *id)
{
    river_place ways[2];
    int way_count = river_match_ways(&game->match, ways);
    for (int i = 0; i < way_count; i++) {
        const char *button = i == 0 ? "go" : ways[i] == RIVER_NEAR ? "go-near" : "go-island";
        if (ph_same(id, button) && player_may_act(game, scene))
            go(game, scene, ways[i]);
    }
    if (ph_same(id, "hint") && game->voyage == RIVER_DOCKED && ask_for_help(game)) {
        game->hinting = true;
        ph_migrate_move(scene, (ph_move){"hint"});
    } else if (ph_same(id, "solve")) {
        toggle_solver(game, scene);
    } else if (ph_same(id, "graph")) {
        ph_migrate_move(scene, (ph_move){"graph"});
    }
}

static void command(ph_scene *scene, void *self, const char *id)
{
    if (ph_same(id, "undo"))
        undo(self, scene);
    else if (ph_same(id, "redo"))
        redo(self, scene);
    else if (ph_game_phase(scene) == PH_PLAYING)
        command_in_play(self, scene, id);
}

static void send_role(old_game *game, ph_scene *scene, int role, bool boarding)
{
    const river_snapshot *now = river_now(&game->match);
    int chosen = -1;
    for (int i = 0; i < game->match.figure_count; i++)
        if (game->match.roles[i] == role && now->places[i] == (boarding ? now->boat : RIVER_BOAT) &&
            (chosen < 0 || is_moving(game, scene, chosen)))
            chosen = i;
    if (chosen >= 0)
        send(game, scene, chosen);
}

static void key(ph_scene *scene, void *self, const char *name)
{
    static const char *const aliases[][2] = {{"space", "go"},    {"enter", "go"},
                                             {"ctrl+z", "undo"}, {"backspace", "undo"},
                                             {"ctrl+y", "redo"}, {"ctrl+shift+z", "redo"}};
    static const char *const keys[][2] = {{"1", "q"}, {"2", "w"}, {"3", "e"}, {"4", "r"}};
    old_game *game = self;
    for (int i = 0; i < PH_COUNT(aliases); i++)
        if (ph_same(name, aliases[i][0]))
            command(scene, self, aliases[i][1]);
    if (ph_game_phase(scene) != PH_PLAYING || !player_may_act(game, scene))
        return;
    for (int role = 0; role < PH_COUNT(keys); role++)
        if (ph_same(name, keys[role][0]) || ph_same(name, keys[role][1]))
            send_role(game, scene, role, ph_same(name, keys[role][0]));
}

/* ---- What is checked ---- */

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const old_game *game = self;
    const river_match *match = &game->match;
    const river_snapshot *now = river_now(match);
    for (int i = 0; i < match->figure_count; i++) {
        ph_report_thing(report, game->world.figures[i], river_figure_kind(match, i)->name);
        ph_report_text(report, "place", river_place_name(now->places[i]));
        ph_report_bool(report, "rower", river_figure_role(match, i)->rows);
        ph_report_end(report);
    }
    ph_report_thing(report, game->world.boat, "boat");
    ph_report_text(report, "place", river_place_name(now->boat));
    ph_report_end(report);

    ph_report_int(report, "steps", now->steps);
    ph_report_int(report, "crossings", now->crossings);
    bool solvable = game->graph.par != RIVER_NONE;
    ph_report_number(report, "par", solvable ? (double)game->graph.par : (double)NAN);
    ph_report_bool(report, "solvable", solvable);
    ph_report_bool(report, "busy",
                   game->voyage != RIVER_DOCKED || game->solving ||
                       river_old_busy(&game->world, scene));
    ph_report_bool(report, "helped", river_attempt_now(match)->helped);
    ph_report_int(report, "stars", river_stars(match, game->graph.par));
    if (match->tick_limit > 0)
        ph_report_number(report, "time_left", (double)river_ticks_left(match) / PH_TICK_RATE);
    if (game->hinting) {
        ph_report_group(report, "hint");
        ph_report_int(report, "priests", river_priests(&match->puzzle, game->hint.load));
        ph_report_int(report, "devils", river_devils(&match->puzzle, game->hint.load));
        ph_report_text(report, "to", river_place_name(game->hint.to));
        ph_report_end(report);
    }
}

static ph_result result(const void *self)
{
    const old_game *game = self;
    const river_snapshot *now = river_now(&game->match);
    bool won = now->verdict.outcome == RIVER_WON;
    return (ph_result){.score = won ? river_score(game->graph.par, now->crossings) : 0,
                       .stars = river_stars(&game->match, game->graph.par)};
}

const ph_game river_format1 = {.id = "river",
                               .schema = &river_schema,
                               .controller = {sizeof(old_game), .load = load, .unload = unload,
                                              .tick = tick, .click = click, .key = key,
                                              .command = command},
                               .restart = restart,
                               .report = report,
                               .result = result};
