/* The scene in which a puzzle is set up. The valley behind the panel shows it, and the solver says
 * at every change whether it can be done. */
#include "river/model/analysis.h"
#include "river/river.h"
#include "river/view/view.h"

#include <playhouse/links.h>
#include <playhouse/storage.h>

/* The player's settings. They outlast this scene, even while they are not yet a valid puzzle. */
typedef struct draft {
    river_rules rules;
    char path[PH_PATH_SIZE]; /* where they are saved; empty if they are not */
    bool damaged;            /* the file could not be read, so it is left as it is */
} draft;

typedef struct custom {
    draft *draft;
    river_match match;
    river_view view;
    river_analysis analysis;
    const char *notice; /* the key of a message to show once */
} custom;

static void read_draft(ph_scene *scene, void *self)
{
    draft *d = self;
    d->rules = river_default_rules();
    if (!ph_data_path(ph_scene_director(scene), "river-custom.ini", d->path) ||
        !ph_file_exists(d->path))
        return;
    ph_buffer errors = {0};
    ph_rules *rules = ph_rules_load((const ph_schema *[]){&river_schema, NULL}, d->path, &errors);
    /* This scene sets up priests and devils only. */
    d->damaged = !rules || ((const river_rules *)rules->values)->kinds.count > 0;
    if (!d->damaged)
        d->rules = *(const river_rules *)rules->values;
    else if (!rules)
        ph_warn("%s", errors.chars);
    ph_rules_free(rules);
    ph_buffer_free(&errors);
}

static void save_draft(custom *c)
{
    draft *d = c->draft;
    if (!d->path[0] || d->damaged)
        return;
    ph_error error;
    ph_buffer text = {0};
    ph_rules_print(&(ph_rules){&river_schema, "custom", &d->rules}, false, &text);
    if (!ph_file_write(d->path, text.chars, (size_t)text.length, &error)) {
        ph_warn("%s", error.message);
        c->notice = "river.set.unsaved";
    }
    ph_buffer_free(&text);
}

static void set_up(custom *c, ph_scene *scene)
{
    river_puzzle puzzle = river_puzzle_of(&c->draft->rules);
    c->match = river_match_open(&puzzle, 0);
    river_view_open(&c->view, scene, &c->match, &c->draft->rules.play);
    river_analysis_begin(&c->analysis, &puzzle);
}

static void load(ph_scene *scene, void *self)
{
    custom *c = self;
    c->notice = c->draft->damaged ? "river.set.damaged" : NULL;
    set_up(c, scene);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    custom *c = self;
    river_match_close(&c->match);
    river_analysis_free(&c->analysis);
}

static void tick(ph_scene *scene, void *self)
{
    (void)scene;
    river_analysis_step(&((custom *)self)->analysis);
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

/* If all of a kind can row, any that are added later can row too. */
static bool rowers_row(ph_ui *ui, const char *id, int *rowers, int of)
{
    int shown = ph_min_int(*rowers, of);
    if (!number_row(ui, id, &shown, 0, of))
        return false;
    *rowers = shown == of ? RIVER_MAX_EACH : shown;
    return true;
}

/* A phone on its side has the settings in two columns. */
static bool has_columns(const ph_ui *ui) { return ph_ui_low(ui) && !ph_ui_narrow(ui); }

/* Its width is fixed, so that no button moves from under a finger when a row comes or goes. */
static void open_column(ph_ui *ui, float width)
{
    ph_open(ui,
            &(ph_box){.align = PH_ALIGN_STRETCH, .width = has_columns(ui) ? width : 0, .gap = 6});
}

static bool edit(ph_ui *ui, river_rules *rules)
{
    river_puzzle_rules *p = &rules->puzzle;
    open_column(ui, 370);
    bool changed = number_row(ui, "priests", &p->priests, 0, RIVER_MAX_EACH);
    changed |= number_row(ui, "devils", &p->devils, 0, RIVER_MAX_EACH);
    changed |= rowers_row(ui, "rowing_priests", &p->rowing_priests, p->priests);
    changed |= rowers_row(ui, "rowing_devils", &p->rowing_devils, p->devils);
    ph_close(ui);
    open_column(ui, 250);
    changed |= number_row(ui, "seats", &p->seats, RIVER_MIN_SEATS, RIVER_MAX_SEATS);
    changed |= toggle_row(ui, "island", &p->island);
    if (p->island)
        changed |= toggle_row(ui, "direct", &p->direct);
    else
        p->direct = true;
    bool walk = rules->play.motion == RIVER_WALK;
    changed |= toggle_row(ui, "walk", &walk);
    rules->play.motion = walk ? RIVER_WALK : RIVER_JUMP;
    ph_close(ui);
    return changed;
}

/* Why the puzzle cannot even be tried, as a string's key; NULL if it can. */
static const char *why_not_play(const river_puzzle *puzzle)
{
    river_crowd everyone = puzzle->everyone;
    if (river_people(everyone) == 0)
        return "river.set.nobody";
    if (river_broken_rule(puzzle, everyone) != RIVER_NONE)
        return "river.set.outnumbered";
    return river_can_sail(puzzle, everyone) ? NULL : "river.set.no_rower";
}

static void play(custom *c, ph_director *director)
{
    ph_rules rules = {&river_schema, "custom", &c->draft->rules};
    ph_error error;
    if (!ph_director_play(director, &(ph_play_desc){&river_game, .rules = &rules}, &error))
        ph_director_notify(director, error.message);
}

static void describe_footer(custom *c, ph_scene *scene, ph_ui *ui)
{
    const char *why = why_not_play(&c->match.puzzle);
    const river_analysis *answer = &c->analysis;
    bool solvable = !answer->done || answer->graph.par != RIVER_NONE;
    if (!answer->done)
        ph_label(ui, ph_tr(ui, "river.solving"), &(ph_text_style){.color = PH_INK_DIM});
    else if (solvable)
        ph_label(ui,
                 ph_trf(ui, "river.set.solvable", ph_print(ui, "%d", answer->graph.par),
                        answer->ways.chars),
                 &(ph_text_style){.color = PH_GOOD});
    else
        ph_label(ui, ph_tr(ui, why ? why : "river.unsolvable"), &(ph_text_style){.color = PH_BAD});
    ph_open(ui, &(ph_box){.row = true});
    if (ph_button(ui, "back",
                  &(ph_button_desc){ph_tr(ui, "river.set.back"), PH_ICON_BACK, "escape"}))
        ph_director_pop(ph_scene_director(scene));
    if (ph_button(ui, "share",
                  &(ph_button_desc){
                      .icon = PH_ICON_SHARE, .tip = ph_tr(ui, "share"), .disabled = why != NULL}))
        ph_share_rules(ph_scene_director(scene), &river_game,
                       &(ph_rules){&river_schema, "custom", &c->draft->rules});
    const char *label = ph_tr(ui, solvable || why ? "river.set.play" : "river.set.anyway");
    if (ph_button(ui, "play",
                  &(ph_button_desc){label, PH_ICON_PLAY, .primary = solvable,
                                    .disabled = why != NULL, .grow = true}))
        play(c, ph_scene_director(scene));
    ph_close(ui);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    enum { HEIGHT = 640 };
    custom *c = self;
    ph_vec2 size = ph_ui_size(ui);
    bool upright = river_upright(size), columns = has_columns(ui);
    float width = columns ? 680 : 420;
    ph_set_page(scene, "custom", ph_tr(ui, "river.custom.title"));
    ph_open(ui, &(ph_box){"custom", upright ? PH_BOTTOM : PH_RIGHT, .look = PH_PANEL,
                          .align = PH_ALIGN_STRETCH, .width = width, .gap = 6});
    ph_label(ui, ph_tr(ui, "river.custom.title"), &(ph_text_style){PH_HEADING});
    /* Only the settings scroll, so that Play is always in view. */
    ph_open(ui, &(ph_box){"settings", .row = columns, .scroll = true, .align = PH_ALIGN_STRETCH,
                          .gap = columns ? 24 : 6});
    if (edit(ui, &c->draft->rules)) {
        river_view_close(&c->view, scene);
        river_match_close(&c->match);
        set_up(c, scene);
        if (!why_not_play(&c->match.puzzle))
            save_draft(c);
    }
    ph_close(ui);
    describe_footer(c, scene, ui);
    ph_close(ui);
    if (c->notice)
        ph_director_notify(ph_scene_director(scene), ph_tr(ui, c->notice));
    c->notice = NULL;
    ph_rect beside = {20, 0.3F * size.y, ph_max(size.x - width - 60, 200), 0.6F * size.y};
    ph_rect above = {20, 10, size.x - 40, ph_max(size.y - HEIGHT - 20, 200)};
    river_view_frame(&c->view, scene, &(river_frame){size, upright ? above : beside});
}

void river_open_custom(ph_scene *from)
{
    static const ph_service drafts = {sizeof(draft), read_draft};
    static const ph_controller controller = {sizeof(custom), .load = load, .unload = unload,
                                             .tick = tick, .ui = ui};
    ph_director_push(ph_scene_director(from), &controller, &(custom){ph_service_of(from, &drafts)});
}
