/* Reads clicks, keys and buttons as requests (moves.h), and fills in the game's table. */
#include "river/moves.h"
#include "river/river.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

static void load(ph_scene *scene, void *self)
{
    river_play_open(self, scene, ph_game_rules(scene));
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    river_play_close(self);
}

static void tick(ph_scene *scene, void *self) { river_play_tick(self, scene); }
static void restart(ph_scene *scene, void *self) { river_restart(self, scene); }

/* ---- The pointer ---- */

/* What a click asks for: a figure sent, the boat rowed somewhere, or neither. */
typedef struct target {
    ph_node node;
    int figure;
    bool sails;
    river_place to;
} target;

/* How far the click passes from the figure's middle. */
static float miss_of(const river_play *play, const ph_click *click, int figure)
{
    ph_vec3 middle = ph_seen_at(click, play->view.pawns[figure].root);
    middle.y += PH_FIGURE_HEIGHT / 2;
    return ph_length(ph_cross(ph_sub(middle, click->ray.origin), click->ray.direction));
}

/* The figure at rest that the click passes nearest to, if that is less than `within`. */
static int nearest_figure(const river_play *play, const ph_scene *scene, const ph_click *click,
                          float within)
{
    int nearest = -1;
    for (int i = 0; i < play->match.figure_count; i++) {
        float miss = miss_of(play, click, i);
        if (miss < within && !ph_is_busy(scene, play->view.pawns[i].root)) {
            within = miss;
            nearest = i;
        }
    }
    return nearest;
}

static target target_of(const river_play *play, const ph_scene *scene, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){.layers = PH_LAYER(0)});
    target found = {hit.owner, river_view_figure(&play->view, hit.owner)};
    /* A wing or a hand counts as the figure, and one that flies past does not steal the click. */
    float leeway = hit.found ? 0 : PH_FIGURE_WIDTH;
    if (found.figure >= 0 && ph_is_busy(scene, found.node))
        leeway = ph_min(miss_of(play, click, found.figure), PH_FIGURE_WIDTH / 2);
    int meant = nearest_figure(play, scene, click, leeway);
    if (meant >= 0)
        return (target){play->view.pawns[meant].root, meant};
    if (!hit.found)
        return found;
    river_place ways[2];
    river_match_ways(&play->match, ways);
    found.to = ways[0];
    found.sails = found.figure < 0;
    for (river_place place = 0; place < RIVER_BOAT; place++)
        if (ph_same_node(hit.owner, play->view.props.jetties[place]))
            found.to = place;
    return found;
}

static void touch_scenery(river_play *play, ph_scene *scene, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    bool wet = ph_same(hit.tag, "water");
    if (wet) {
        ph_emit(scene, &(ph_burst){PH_RIPPLE, ph_add(hit.point, ph_v3(0, 0.03F, 0)), .size = 2});
        ph_emit(scene, &(ph_burst){PH_SPLASH, hit.point, .count = 8, .speed = 3, .size = 0.1F});
    } else if (hit.found) {
        ph_emit(scene, &(ph_burst){PH_DEBRIS,
                                   hit.point,
                                   {0, 2, 0},
                                   PH_RGB(0x7CC05A),
                                   .count = 7,
                                   .speed = 2,
                                   .size = 0.12F});
    }
    ph_play_voice(scene, wet ? &ph_sound_splash : &ph_sound_tick, (ph_voice){5, .volume = 0.5F});
    river_hud_say(&play->hud, scene, "river.no.target", false);
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    river_play *play = self;
    if (ph_game_phase(scene) != PH_PLAYING)
        return;
    target found = target_of(play, scene, click);
    if (found.figure >= 0)
        river_send(play, scene, found.figure);
    else if (found.sails)
        river_go(play, scene, found.to);
    else
        touch_scenery(play, scene, click);
}

static void hover(ph_scene *scene, void *self, const ph_click *click)
{
    static const char *const trips[] = {"river.tip.near", "river.tip.far", "river.tip.island"};
    river_play *play = self;
    target found = {.figure = -1};
    if (click && ph_game_phase(scene) == PH_PLAYING)
        found = target_of(play, scene, click);
    const char *why = NULL, *tip = NULL;
    if (found.figure >= 0) {
        bool aboard = river_now(&play->match)->places[found.figure] == RIVER_BOAT;
        why = river_why_not_send(play, scene, found.figure);
        tip = aboard ? "river.tip.land" : "river.tip.board";
    } else if (found.sails) {
        why = river_why_not_go(play, scene, found.to);
        tip = trips[found.to];
    }
    river_hud_point(&play->hud, scene, found.node, why ? why : tip, !why);
}

/* ---- Buttons and keys ---- */

static void play_next(const river_play *play, ph_director *director)
{
    ph_error error;
    if (!ph_director_play(director, &(ph_play_desc){&river_game, play->next, .replace = true},
                          &error))
        ph_director_notify(director, error.message);
}

static void command(ph_scene *scene, void *self, const char *id)
{
    river_play *play = self;
    ph_phase phase = ph_game_phase(scene);
    if (ph_same(id, "next") && phase == PH_WON)
        play_next(play, ph_scene_director(scene));
    else if (ph_same(id, "undo") && phase != PH_READY)
        river_undo(play, scene);
    else if (ph_same(id, "redo") && phase != PH_READY)
        river_redo(play, scene);
    if (phase != PH_PLAYING)
        return;

    river_place ways[2];
    int way_count = river_match_ways(&play->match, ways);
    for (int i = 0; i < way_count; i++)
        if (ph_same(id, river_go_button(i, ways[i])))
            river_go(play, scene, ways[i]);
    if (ph_same(id, "hint"))
        river_give_hint(play, scene);
    else if (ph_same(id, "solve"))
        river_toggle_solver(play, scene);
    else if (ph_same(id, "graph"))
        river_hud_toggle_chart(&play->hud, scene);
}

/* Most keys are the buttons' own shortcuts. These are the rest. */
static void key(ph_scene *scene, void *self, const char *name)
{
    static const char *const aliases[][2] = {{"space", "go"},    {"enter", "go"},
                                             {"ctrl+z", "undo"}, {"backspace", "undo"},
                                             {"ctrl+y", "redo"}, {"ctrl+shift+z", "redo"}};
    river_play *play = self;
    for (int i = 0; i < PH_COUNT(aliases); i++)
        if (ph_same(name, aliases[i][0]))
            command(scene, self, aliases[i][1]);
    river_key_pair pairs[RIVER_KINDS];
    int count =
        ph_game_phase(scene) == PH_PLAYING ? river_key_pairs(&play->match.puzzle, pairs) : 0;
    for (int i = 0; i < count; i++)
        if (ph_same(name, pairs[i].board) || ph_same(name, pairs[i].land))
            river_send_one(play, scene, pairs[i].kind, ph_same(name, pairs[i].board));
}

/* ---- What the shell asks ---- */

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    river_hud_describe(&((river_play *)self)->hud, scene, ui);
}

static void briefing(ph_scene *scene, void *self, ph_ui *ui)
{
    river_hud_brief(&((river_play *)self)->hud, scene, ui);
}

static bool has_next(const river_play *play)
{
    return river_now(&play->match)->verdict.outcome == RIVER_WON && !ph_same(play->next, "none");
}

static void summary(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    river_hud_sum_up(&((river_play *)self)->hud, ui, has_next(self));
}

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const river_play *play = self;
    const river_match *match = &play->match;
    const river_moment *now = river_now(match);
    for (int i = 0; i < match->figure_count; i++) {
        ph_report_thing(report, play->view.pawns[i].root,
                        river_is_devil(match->kinds[i]) ? "devil" : "priest");
        ph_report_text(report, "place", river_place_name(now->places[i]));
        ph_report_bool(report, "rower", river_can_row(match->kinds[i]));
        ph_report_end(report);
    }
    ph_report_thing(report, play->view.boat, "boat");
    ph_report_text(report, "place", river_place_name(now->boat));
    ph_report_end(report);

    ph_report_int(report, "steps", now->steps);
    ph_report_int(report, "crossings", now->crossings);
    bool solvable = play->graph.par != RIVER_NONE;
    ph_report_number(report, "par", solvable ? (double)play->graph.par : (double)NAN);
    ph_report_bool(report, "solvable", solvable);
    ph_report_bool(report, "busy", river_play_busy(play, scene));
    ph_report_bool(report, "helped", river_this_attempt(match)->helped);
    ph_report_int(report, "stars", river_match_stars(match, play->graph.par));
    if (match->tick_limit > 0)
        ph_report_number(report, "time_left", (double)river_ticks_left(match) / PH_TICK_RATE);
    if (play->hud.hinting) {
        ph_report_group(report, "hint");
        ph_report_int(report, "priests", river_priests(play->hud.hint.load));
        ph_report_int(report, "devils", river_devils(play->hud.hint.load));
        ph_report_text(report, "to", river_place_name(play->hud.hint.to));
        ph_report_end(report);
    }
}

static ph_result result(const void *self)
{
    static const char *const titles[] = {[RIVER_WON] = "river.won",
                                         [RIVER_OUTNUMBERED] = "river.outnumbered",
                                         [RIVER_OUT_OF_TIME] = "river.out_of_time"};
    const river_play *play = self;
    const river_moment *now = river_now(&play->match);
    bool won = now->verdict.outcome == RIVER_WON;
    return (ph_result){.score = won ? 100 * play->graph.par / now->crossings : 0,
                       .stars = river_match_stars(&play->match, play->graph.par),
                       .helped = river_this_attempt(&play->match)->helped,
                       .leads_on = !won || has_next(play),
                       .repeated = play->revisited,
                       .title = titles[now->verdict.outcome]};
}

static const char *const modes[] = {
    "classic",  "timed",    "level-01", "level-02", "level-03", "level-04", "level-05",
    "level-06", "level-07", "level-08", "level-09", "level-10", "level-11", "level-12",
    "level-13", "level-14", "level-15", "level-16", "level-17", "level-18", "level-19",
    "level-20", "level-21", "level-22", "level-23", "level-24", NULL};

const ph_game river_game = {.id = "river",
                            .assets = river_assets,
                            .modes = modes,
                            .schema = &river_schema,
                            .controller = {sizeof(river_play), .load = load, .unload = unload,
                                           .tick = tick, .click = click, .key = key,
                                           .command = command, .hover = hover, .ui = ui},
                            .restart = restart,
                            .report = report,
                            .result = result,
                            .briefing = briefing,
                            .summary = summary,
                            .panel_anchor = PH_TOP,
                            .resumes = true,
                            .touch_layers = PH_LAYER(0)};
