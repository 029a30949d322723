/* Joins the run to its view: turns clicks and buttons into moves, and fills in the game's table. */
#include "marks/marks.h"

#include "marks/format1/format1.h"
#include "marks/maps.h"
#include "marks/view/announcements.h"
#include "marks/view/blessings.h"
#include "marks/view/enemy.h"
#include "marks/view/gates.h"
#include "marks/view/meadow.h"
#include "marks/view/music.h"
#include "marks/view/summary.h"
#include "marks/view/world.h"

typedef struct game {
    marks_run run; /* first, for the callbacks in run.h */
    marks_world world;
    marks_hud hud;
    bool aiming;
} game;

static void load(ph_scene *scene, void *data)
{
    game *self = data;
    marks_show_world(scene, &self->world, &self->run);
    marks_run_load(scene, &self->run);
    marks_open_music(scene, &self->run.battle.number);
    marks_set_night_music(scene, marks_is_night(scene));
}

/* On a map, enemies wade and fly over water, so that takes marks too. */
static bool is_ground(const game *self, ph_hit hit)
{
    return hit.found && (ph_same(hit.tag, "ground") ||
                         (self->world.map.gate_count > 0 && ph_same(hit.tag, "water")));
}

/* The player's stars go into the replay, as a move, before the first input that could need them. */
static void unlock(ph_scene *scene)
{
    ph_make_move(scene, (ph_move){"unlock", {(float)marks_stars_held(ph_scene_director(scene))}});
}

/* A thousandth of a unit is far less than a pixel, and keeps a replay short. */
static float rounded(float length) { return floorf(length * 1000 + 0.5F) / 1000; }

static void click(ph_scene *scene, void *data, const ph_click *click)
{
    unlock(scene);
    ph_hit hit = ph_pick(click, (ph_filter){0});
    ph_vec3 at = hit.found ? hit.point : ph_ray_at(click->ray, 100);
    if (is_ground(data, hit)) {
        ph_make_move(scene, (ph_move){"mark", {rounded(at.x), rounded(at.z)}});
        return;
    }
    ph_make_move(scene, (ph_move){"miss", {rounded(at.x), rounded(at.y), rounded(at.z)}});
    ph_gesture(scene, hit.owner, PH_SHAKE_HEAD);
    if (ph_same(hit.tag, "water"))
        ph_emit(scene, &(ph_burst){PH_SPLASH, hit.point});
}

static void command(ph_scene *scene, void *data, const char *id)
{
    (void)data;
    unlock(scene);
    ph_make_move(scene, marks_move_of_button(id));
}

static void hover(ph_scene *scene, void *data, const ph_click *click)
{
    game *self = data;
    ph_hit hit = click ? ph_pick(click, (ph_filter){0}) : (ph_hit){0};
    bool in_stock = ph_factory_live(self->run.marks) < self->run.stock.count;
    self->aiming = is_ground(self, hit) && in_stock;
    marks_show_aim(scene, &self->world, is_ground(self, hit) ? &hit.point : NULL, in_stock);
}

static void describe(ph_scene *scene, void *data, ph_ui *ui)
{
    game *self = data;
    const marks_run *run = &self->run;
    marks_frame_meadow(scene, run->has_waves, ph_ui_size(ui));
    if (run->battle.over)
        return;
    if (self->aiming)
        ph_ui_cursor(ui, PH_CURSOR_HAND);
    marks_draw_gates(scene, ui, &run->battle);
    marks_draw_rims(scene, ui, run);
    marks_draw_enemy_health(scene, ui);
    marks_draw_notice(scene, ui, &self->world.notice);
    marks_draw_hud(scene, ui, &self->hud, run, &self->world.notice);
    if (!run->has_waves)
        return;
    marks_announce(scene, ui, &run->battle);
    marks_draw_handicaps(ui, &run->battle, marks_stars_held(ph_scene_director(scene)));
}

static void briefing(ph_scene *scene, void *data, ph_ui *ui)
{
    const marks_run *run = data;
    marks_frame_meadow(scene, run->has_waves, ph_ui_size(ui));
    if (run->has_waves)
        marks_draw_star_goals(ui, &run->battle);
}

static void summary(ph_scene *scene, void *data, ph_ui *ui)
{
    (void)scene;
    marks_draw_summary(ui, &((const marks_run *)data)->battle);
}

/* ---- The state line. Its things are the nodes that are drawn, so that scripts can click them. */

static void report_battle(ph_scene *scene, const marks_battle *battle, ph_report *report)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = marks_enemies_at(scene, i);
        ph_report_thing(report, marks_body_of(scene, enemy->node), enemy->kind->name);
        ph_report_int(report, "health", enemy->health);
        if (enemy->buried)
            ph_report_int(report, "buried", 1);
        ph_report_end(report);
    }
    for (int i = 0; i < marks_priests_count(scene); i++) {
        ph_report_thing(report, marks_body_of(scene, marks_priests_at(scene, i)), "priest");
        ph_report_end(report);
    }
    const marks_keeper *keeper = &battle->keeper;
    ph_report_int(report, "score", keeper->score);
    ph_report_int(report, "wave", battle->number);
    ph_report_int(report, "waves", battle->rules->waves.count);
    ph_report_int(report, "packs", battle->wave.packs - battle->packs_sent);
    ph_report_int(report, "enemies", marks_enemies_count(scene));
    ph_report_int(report, "shrine", keeper->health);
    ph_report_int(report, "damage", keeper->damage);
    ph_report_int(report, "strikes", keeper->strikes);
    ph_report_int(report, "hits", keeper->hits);
    ph_report_int(report, "streak", keeper->streak);
    ph_report_int(report, "felled", keeper->felled);
    ph_report_int(report, "priests_struck", keeper->priests_struck);
    ph_report_int(report, "stars", keeper->stars);
    ph_report_number(report, "radius", marks_battle_reach(battle));
    ph_report_group(report, "blessings");
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        ph_report_int(report, marks_blessing_table[i].name, keeper->held.ranks[i]);
    ph_report_end(report);
}

static void report(ph_scene *scene, const void *data, ph_report *report)
{
    const marks_run *run = data;
    for (int i = 0; i < ph_factory_live(run->marks); i++) {
        ph_node mark = ph_factory_at(run->marks, i);
        ph_report_thing(report, marks_body_of(scene, mark), "mark");
        ph_report_number(report, "left", ph_time_left(run->marks, mark));
        ph_report_end(report);
    }
    if (run->has_waves)
        report_battle(scene, &run->battle, report);
    ph_report_int(report, "stock", run->stock.count);
    ph_report_int(report, "placed", run->placed);
    ph_report_int(report, "refused", run->refused);
    ph_report_pool(report, ph_factory_live(run->marks), ph_factory_created(run->marks));
}

static bool gives_stars(const void *rules) { return ((const marks_rules *)rules)->waves.count > 0; }

static bool is_daily(const void *values)
{
    const marks_rules *rules = values;
    return rules->settings.count > 0 && rules->settings.items[0].daily;
}

static const char *const modes[] = {"defence", "classic", "siege", "bridge", "pass",
                                    "twin",    "night",   "daily", NULL};

const ph_game marks_game = {.id = "marks",
                            .assets = marks_assets,
                            .modes = modes,
                            .schema = &marks_schema,
                            .controller = {.size = sizeof(game),
                                           .load = load,
                                           .tick = marks_run_tick,
                                           .click = click,
                                           .command = command,
                                           .hover = hover,
                                           .ui = describe},
                            .start = marks_run_start,
                            .report = report,
                            .result = marks_run_result,
                            .briefing = briefing,
                            .summary = summary,
                            .is_daily = is_daily,
                            .move = marks_run_move,
                            .model = marks_run_report_model,
                            .format1 = &marks_format1_game,
                            .gives_stars = gives_stars};
