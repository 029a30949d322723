/* Turns clicks into marks. Where the rules have waves, a mark that runs out is a strike. */
#include "marks/marks.h"

#include "marks/battle.h"
#include "marks/horde.h"
#include "marks/view/herald.h"
#include "marks/view/hud.h"
#include "marks/view/mark.h"
#include "marks/view/meadow.h"

static const char out_of_marks[] = "marks.refused.stock";

typedef struct game {
    marks_stock stock;
    ph_factory *marks;
    int placed, refused;
    bool at_war;
    marks_battle battle;

    /* For the eye alone. */
    ph_node preview;
    bool aiming;
    marks_remark remark;
    marks_hud hud;
} game;

static float reach_of(const game *self)
{
    return self->at_war ? marks_battle_reach(&self->battle) : self->stock.radius;
}

static void remark(ph_scene *scene, game *self, const char *key, ph_vec3 point)
{
    self->remark = (marks_remark){key, point, ph_scene_time(scene)};
}

static void on_mark_expired(ph_scene *scene, ph_node mark, void *user)
{
    game *self = user;
    ph_vec3 point = ph_position(scene, mark);
    if (!self->at_war) {
        marks_show_fading(scene, point, self->stock.radius);
        return;
    }
    if (marks_battle_strike(scene, &self->battle, point).priests > 0)
        remark(scene, self, "marks.refused.priest", point);
}

static void take_up_rules(ph_scene *scene, const void *rules, void *user)
{
    game *self = user;
    marks_stock stock = ((const marks_rules *)rules)->marks;
    if (stock.count != self->stock.count || stock.seconds != self->stock.seconds) {
        while (self->marks && ph_factory_live(self->marks) > 0)
            ph_return(self->marks, ph_factory_at(self->marks, 0));
        self->marks = ph_factory_create(scene, &(ph_factory_desc){.prefab = &marks_mark,
                                                                  .capacity = stock.count,
                                                                  .lifetime = stock.seconds,
                                                                  .on_expire = on_mark_expired,
                                                                  .user = self});
    }
    self->stock = stock;
}

/* Things that are not ground, at the far side of the meadow. */
static void place_onlookers(ph_scene *scene)
{
    marks_show_shrine(scene, ph_v3(8.4F, 0, -12.5F));
    const ph_prefab *const figures[] = {&ph_priest, &ph_devil};
    const ph_vec3 spots[] = {{4.6F, 0, -10.5F}, {-7.5F, 0, -11.5F}};
    for (int i = 0; i < PH_COUNT(figures); i++) {
        ph_node figure = ph_spawn(scene, figures[i]);
        ph_teleport(scene, figure, marks_on_ground(scene, spots[i]));
        ph_set_scale(scene, figure, ph_v3(1.4F, 1.4F, 1.4F));
        ph_set_mood(scene, figure, PH_BREATHING);
    }
}

static void load(ph_scene *scene, void *data)
{
    game *self = data;
    const marks_rules *rules = ph_game_rules(scene);
    self->at_war = rules->waves.count > 0;
    marks_show_meadow(scene, self->at_war);
    self->preview = ph_spawn(scene, &marks_preview);
    take_up_rules(scene, rules, self);
    ph_subscribe(scene, &marks_rules_changed, take_up_rules, self);
    if (self->at_war)
        marks_battle_load(scene, &self->battle);
    else
        place_onlookers(scene);
}

static void start(ph_scene *scene, void *data)
{
    game *self = data;
    if (self->at_war)
        marks_battle_start(scene, &self->battle);
}

static void tick(ph_scene *scene, void *data)
{
    game *self = data;
    if (self->at_war)
        marks_battle_tick(scene, &self->battle);
}

static bool is_ground(ph_hit hit) { return hit.found && ph_same(hit.tag, "ground"); }

static void refuse(ph_scene *scene, game *self, const char *why, ph_vec3 point)
{
    self->refused++;
    remark(scene, self, why, point);
    ph_play_sound(scene, &ph_sound_refuse);
}

static void click(ph_scene *scene, void *data, const ph_click *click)
{
    game *self = data;
    ph_hit hit = ph_pick(click, (ph_filter){0});
    if (!is_ground(hit)) {
        refuse(scene, self, "marks.refused.ground",
               hit.found ? hit.point : ph_ray_at(click->ray, 100));
        ph_gesture(scene, hit.owner, PH_SHAKE_HEAD);
        if (ph_same(hit.tag, "water"))
            ph_emit(scene, &(ph_burst){PH_SPLASH, hit.point});
        return;
    }
    ph_node mark = ph_take(self->marks, hit.point);
    if (!ph_exists(scene, mark)) {
        refuse(scene, self, out_of_marks, hit.point);
        return;
    }
    self->placed++;
    marks_show_mark(scene, mark, reach_of(self), self->stock.seconds);
    if (self->at_war)
        marks_battle_aim(scene, &self->battle, hit.point);
}

static void hover(ph_scene *scene, void *data, const ph_click *click)
{
    game *self = data;
    ph_hit hit = click ? ph_pick(click, (ph_filter){0}) : (ph_hit){0};
    bool in_stock = ph_factory_live(self->marks) < self->stock.count;
    self->aiming = is_ground(hit) && in_stock;
    ph_set_hidden(scene, self->preview, !is_ground(hit));
    ph_teleport(scene, self->preview, hit.point);
    ph_set_scale(scene, self->preview, ph_v3(reach_of(self), 1, reach_of(self)));
    ph_set_color(scene, self->preview,
                 in_stock ? ph_color_fade(PH_WHITE, 0.75F) : ph_color_fade(PH_NIGHT, 0.35F));
}

static void command(ph_scene *scene, void *data, const char *id)
{
    game *self = data;
    if (ph_same(id, "finish"))
        marks_battle_retire(scene, &self->battle);
    else
        marks_battle_bless(scene, &self->battle, id);
}

/* The marks in stock first, then those that are out, the soonest back first. */
static void take_stock(ph_scene *scene, game *self)
{
    marks_hud *hud = &self->hud;
    int in_stock = self->stock.count - ph_factory_live(self->marks);
    hud->count = self->stock.count;
    hud->alarmed = marks_remark_shows(scene, &self->remark) && self->remark.key == out_of_marks;
    for (int i = 0; i < hud->count; i++) {
        float left =
            i < in_stock ? 0 : ph_time_left(self->marks, ph_factory_at(self->marks, i - in_stock));
        float readiness = 1 - left / self->stock.seconds;
        int at = i;
        for (; at > 0 && hud->readiness[at - 1] < readiness; at--)
            hud->readiness[at] = hud->readiness[at - 1];
        hud->readiness[at] = readiness;
    }
}

static void frame(ph_scene *scene, void *data, ph_ui *ui)
{
    marks_frame_meadow(scene, ((const game *)data)->at_war, ph_ui_size(ui));
}

static void describe(ph_scene *scene, void *data, ph_ui *ui)
{
    game *self = data;
    const marks_battle *battle = &self->battle;
    frame(scene, self, ui);
    if (battle->over)
        return;
    if (self->aiming)
        ph_ui_cursor(ui, PH_CURSOR_HAND);
    if (self->at_war)
        marks_horde_draw_health(scene, ui);
    marks_draw_remark(scene, ui, &self->remark);
    take_stock(scene, self);

    ph_open(ui, &(ph_box){.id = "hud",
                          .anchor = PH_TOP_LEFT,
                          .look = PH_GLASS,
                          .row = !ph_ui_narrow(ui),
                          .gap = ph_ui_narrow(ui) ? 4 : 20});
    if (self->at_war)
        marks_draw_standing(ui, &battle->keeper, battle->rules, battle->number);
    marks_draw_stock(ui, &self->hud);
    if (battle->keeper.stars > 0)
        ph_button(ui, "finish",
                  &(ph_button_desc){ph_tr(ui, "marks.finish"), PH_ICON_CHECK,
                                    .tip = ph_tr(ui, "marks.finish.tip")});
    ph_close(ui);
    if (self->at_war)
        marks_announce(scene, ui, battle);
}

static void summary(ph_scene *scene, void *data, ph_ui *ui)
{
    (void)scene;
    const game *self = data;
    marks_draw_summary(ui, &self->battle.keeper, self->battle.number);
}

static void report(ph_scene *scene, const void *data, ph_report *report)
{
    const game *self = data;
    for (int i = 0; i < ph_factory_live(self->marks); i++) {
        ph_node mark = ph_factory_at(self->marks, i);
        ph_report_thing(report, mark, "mark");
        ph_report_number(report, "left", ph_time_left(self->marks, mark));
        ph_report_end(report);
    }
    if (self->at_war)
        marks_battle_report(scene, &self->battle, report);
    ph_report_int(report, "stock", self->stock.count);
    ph_report_int(report, "placed", self->placed);
    ph_report_int(report, "refused", self->refused);
    ph_report_pool(report, ph_factory_live(self->marks), ph_factory_created(self->marks));
}

static ph_result result(const void *data)
{
    const marks_battle *battle = &((const game *)data)->battle;
    const marks_keeper *keeper = &battle->keeper;
    const char *won = keeper->health > 0 ? "marks.saved" : "marks.last_stand";
    return (ph_result){.score = keeper->score,
                       .stars = keeper->stars,
                       .round = battle->number,
                       .shots = keeper->strikes,
                       .hits = keeper->hits,
                       .title = keeper->stars > 0 ? won : "marks.fallen"};
}

static const char *const modes[] = {"defence", "classic", "siege", NULL};

const ph_game marks_game = {.id = "marks",
                            .assets = marks_assets,
                            .modes = modes,
                            .schema = &marks_schema,
                            .controller = {.size = sizeof(game),
                                           .load = load,
                                           .tick = tick,
                                           .click = click,
                                           .command = command,
                                           .hover = hover,
                                           .ui = describe},
                            .start = start,
                            .report = report,
                            .result = result,
                            .briefing = frame,
                            .summary = summary};
