/* The scene in which a puzzle is set up. The valley behind the panel shows it, and the solver says
 * at every change whether it can be done. */
#include "river/model/solver.h"
#include "river/river.h"
#include "river/view/view.h"

#include <playhouse/storage.h>

typedef struct custom {
    river_rules rules;
    river_match match;
    river_view view;
    int par;
    ph_buffer solutions;
    char path[PH_PATH_SIZE]; /* where the last puzzle played is kept; empty if it is not */
} custom;

static void set_up(custom *c, ph_scene *scene)
{
    c->match = river_match_open(&c->rules);
    river_view_open(&c->view, scene, &c->match, &c->rules.play);
    river_graph graph = river_graph_explore(&c->match.puzzle);
    c->par = graph.par;
    ph_buffer_clear(&c->solutions);
    river_count_solutions(&graph, &c->solutions);
    river_graph_free(&graph);
}

/* Coming back to the same puzzle is what finds it unfinished. A damaged file is left as it is. */
static void recall(custom *c, ph_director *director)
{
    if (!ph_data_path(director, "river-custom.ini", c->path) || !ph_file_exists(c->path))
        return;
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_load((const ph_schema *[]){&river_schema, NULL}, c->path, &faults);
    if (rules) {
        c->rules = *(const river_rules *)rules->values;
    } else {
        faults.chars[strcspn(faults.chars, "\n")] = '\0';
        ph_director_notify(director, faults.chars);
        c->path[0] = '\0';
    }
    ph_rules_free(rules);
    ph_buffer_free(&faults);
}

static void load(ph_scene *scene, void *self)
{
    custom *c = self;
    c->rules = river_default_rules();
    recall(c, ph_scene_director(scene));
    set_up(c, scene);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    custom *c = self;
    river_match_close(&c->match);
    ph_buffer_free(&c->solutions);
}

static void open_row(ph_ui *ui, const char *id)
{
    ph_open(ui, &(ph_box){.row = true});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, ph_tr(ui, ph_print(ui, "river.set.%s", id)),
             &(ph_text_style){.align = PH_ALIGN_START});
    ph_close(ui);
}

static bool number_row(ph_ui *ui, const char *id, int *value, int min, int max)
{
    open_row(ui, id);
    bool changed = ph_stepper(ui, id, value, min, max);
    ph_close(ui);
    return changed;
}

static bool toggle_row(ph_ui *ui, const char *id, bool *value)
{
    open_row(ui, id);
    bool changed = ph_toggle(ui, id, value);
    ph_close(ui);
    return changed;
}

/* While all of a kind can row, those who join them can too. */
static bool rowers_row(ph_ui *ui, const char *id, int *rowers, int of)
{
    int shown = river_least(*rowers, of);
    if (!number_row(ui, id, &shown, 0, of))
        return false;
    *rowers = shown == of ? RIVER_MAX_EACH : shown;
    return true;
}

static bool edit(ph_ui *ui, river_rules *rules)
{
    river_puzzle_rules *p = &rules->puzzle;
    bool changed = number_row(ui, "priests", &p->priests, 0, RIVER_MAX_EACH);
    changed |= number_row(ui, "devils", &p->devils, 0, RIVER_MAX_EACH);
    changed |= number_row(ui, "seats", &p->seats, RIVER_MIN_SEATS, RIVER_MAX_SEATS);
    changed |= rowers_row(ui, "rowing_priests", &p->rowing_priests, p->priests);
    changed |= rowers_row(ui, "rowing_devils", &p->rowing_devils, p->devils);
    changed |= toggle_row(ui, "island", &p->island);
    if (p->island)
        changed |= toggle_row(ui, "direct", &p->direct);
    else
        p->direct = true;
    bool walk = rules->play.motion == RIVER_WALK;
    if (toggle_row(ui, "walk", &walk))
        rules->play.motion = walk ? RIVER_WALK : RIVER_JUMP;
    return changed;
}

/* Why the puzzle cannot even be tried, as a string's key; NULL if it can. */
static const char *why_not_play(river_crowd everyone)
{
    if (river_heads(everyone) == 0)
        return "river.set.nobody";
    if (river_outnumbered(everyone))
        return "river.set.outnumbered";
    return river_can_sail(everyone) ? NULL : "river.set.no_rower";
}

static void play(custom *c, ph_director *director)
{
    ph_rules rules = {&river_schema, "custom", &c->rules};
    ph_error error;
    ph_buffer text = {0};
    ph_rules_print(&rules, false, &text);
    if (c->path[0] && !ph_file_write(c->path, text.chars, (size_t)text.length, &error))
        ph_director_notify(director, error.message);
    ph_buffer_free(&text);
    if (!ph_director_play(director, &(ph_play_desc){&river_game, .rules = &rules}, &error))
        ph_director_notify(director, error.message);
}

static void offer(custom *c, ph_scene *scene, ph_ui *ui)
{
    const char *why = why_not_play(c->match.puzzle.everyone);
    bool solvable = c->par != RIVER_NONE;
    ph_label(ui,
             solvable
                 ? ph_trf(ui, "river.set.solvable", ph_print(ui, "%d", c->par), c->solutions.chars)
                 : ph_tr(ui, why ? why : "river.unsolvable"),
             &(ph_text_style){.color = solvable ? PH_GOOD : PH_BAD});
    ph_open(ui, &(ph_box){.row = true});
    if (ph_button(ui, "back",
                  &(ph_button_desc){ph_tr(ui, "river.set.back"), PH_ICON_BACK, "escape"}))
        ph_director_pop(ph_scene_director(scene));
    const char *label = ph_tr(ui, solvable || why ? "river.set.play" : "river.set.anyway");
    if (ph_button(ui, "play",
                  &(ph_button_desc){label, PH_ICON_PLAY, .primary = solvable,
                                    .disabled = why != NULL, .grow = true}))
        play(c, ph_scene_director(scene));
    ph_close(ui);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    enum { WIDTH = 420, HEIGHT = 640 };
    custom *c = self;
    ph_vec2 size = ph_ui_size(ui);
    bool upright = river_upright(size);
    ph_open(ui, &(ph_box){"custom", upright ? PH_BOTTOM : PH_RIGHT, .look = PH_PANEL,
                          .scroll = true, .align = PH_ALIGN_STRETCH, .width = WIDTH, .gap = 6});
    ph_label(ui, ph_tr(ui, "river.custom.title"), &(ph_text_style){PH_HEADING});
    if (edit(ui, &c->rules)) {
        river_view_close(&c->view, scene);
        river_match_close(&c->match);
        set_up(c, scene);
    }
    offer(c, scene, ui);
    ph_close(ui);
    ph_rect beside = {20, 0.3F * size.y, ph_max(size.x - WIDTH - 60, 200), 0.6F * size.y};
    ph_rect above = {20, 10, size.x - 40, ph_max(size.y - HEIGHT - 20, 200)};
    river_view_frame(&c->view, scene, &(river_frame){size, upright ? above : beside});
}

const ph_controller river_custom_controller = {sizeof(custom), .load = load, .unload = unload,
                                               .ui = ui};
