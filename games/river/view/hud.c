/* Describes the counters, the clock, the buttons and the tips. */
#include "river/view/hud.h"

#include "river/view/labels.h"
#include "river/view/words.h"

#include <playhouse/figures.h>
#include <playhouse/game.h>

/* The room that the counters at the top, the buttons at the bottom and the result's panel take. */
enum { TOP_ROOM = 96, FOOT_ROOM = 112, NARROW_FOOT_ROOM = 180, RESULT_ROOM = 345, NARROW = 900 };

enum {
    LOW_FOOT_ROOM = 76,
    CLOCK_ROOM = 40,
    RESULT_WIDTH = 510,
    KEY_ROW = 28,
    KEY_COLUMNS = 3,
    KEY_WIDTH = 84
};

enum {
    CARD_SIZE = 34,
    CARD_PADDING = 5,
    CARD_GAP = 6,
    CARDS_TOP = 94,
    COUNTERS_WIDTH = 290,
    CORNER_WIDTH = 220,
    MARGIN = 16
};

/* For the head counts, which stand outside the play field. */
enum { COUNT_ROOM = 30 };

/* The radius of a tap that is still meant for a figure, in units. */
enum { FINGERTIP = 42 };

static bool is_narrow(ph_vec2 window) { return window.x < NARROW; }

/* The height of the list of keys; 0 in a window too small to have a keyboard. */
static float height_of_keys(const river_hud *hud, ph_vec2 window)
{
    int rows = (hud->run->match.puzzle.role_count + KEY_COLUMNS - 1) / KEY_COLUMNS;
    return window.x >= 1200 && window.y >= 600 ? (float)(KEY_ROW * rows) : 0;
}

/* The room for the rules' cards: under the counters or the graph or, in a low window, beside the
 * counters if the clock is not there. */
static ph_rect room_for_cards(const river_hud *hud, ph_vec2 window)
{
    bool graph = hud->graph_panel.open;
    if (!river_low_window(window))
        return (ph_rect){MARGIN, graph ? river_graph_panel_bottom(window) : (float)CARDS_TOP,
                         window.x - 2 * MARGIN};
    if (hud->run->match.tick_limit > 0)
        return (ph_rect){MARGIN, CARDS_TOP, COUNTERS_WIDTH};
    return (ph_rect){MARGIN + COUNTERS_WIDTH, MARGIN, window.x - COUNTERS_WIDTH - CORNER_WIDTH};
}

static bool clock_is_at_bottom(const river_hud *hud, ph_vec2 window)
{
    return hud->run->match.tick_limit > 0 && is_narrow(window);
}

void river_hud_frame(river_hud *hud, ph_scene *scene, ph_vec2 window)
{
    float top = hud->graph_panel.open ? river_graph_panel_bottom(window) : (float)TOP_ROOM;
    bool counts_above =
        river_upright(window) || river_low_window(window) || hud->run->match.puzzle.island;
    top = ph_max(top, room_for_cards(hud, window).y + hud->cards_height) +
          (counts_above ? (float)COUNT_ROOM : 0);
    float foot = is_narrow(window) ? (float)NARROW_FOOT_ROOM
                                   : ph_max((float)FOOT_ROOM, height_of_keys(hud, window) + 50);
    if (river_low_window(window))
        foot = LOW_FOOT_ROOM;
    if (clock_is_at_bottom(hud, window))
        foot += CLOCK_ROOM;
    float count_room = river_low_window(window) ? 0 : (float)COUNT_ROOM;
    foot += count_room;
    /* Room for the chapel. */
    if (river_upright(window))
        top = ph_max(top, 0.2F * window.y);
    float margin = 0.015F * window.x, width = window.x - 2 * margin;
    river_frame frame = {window,
                         {margin, top, width, ph_max(window.y - top - foot, 100)},
                         {margin, RESULT_ROOM, width, ph_max(window.y - RESULT_ROOM - 20, 100)},
                         .foot_room = count_room};
    /* A low window has more room beside the result's panel than under it. */
    if (river_low_window(window)) {
        frame.verdict = (ph_rect){margin, 0.3F * window.y, width, 0.5F * window.y};
        frame.panel_width = RESULT_WIDTH;
    }
    river_view_frame(hud->view, scene, &frame);
}

void river_hud_open(river_hud *hud, ph_scene *scene, river_view *view, const river_run *run)
{
    *hud = (river_hud){view,
                       run,
                       .graph_panel = {&run->match, &run->graph, run->rules.allow_way},
                       {run},
                       .card_asked = -1,
                       .held = -1};
    river_hud_frame(hud, scene, ph_v2(1280, 720));
}

void river_hud_say(river_hud *hud, ph_scene *scene, const char *key, bool refusal)
{
    hud->notice = key;
    hud->card_asked = -1;
    hud->refusal = refusal;
    hud->notice_ends = ph_scene_time(scene) + ph_time_from(2.5);
}

void river_hud_point(river_hud *hud, ph_scene *scene, ph_node node, const char *tip, bool allowed)
{
    int figure = river_view_figure(hud->view, node);
    if (allowed && figure >= 0 && !ph_same_node(node, hud->pointed))
        ph_gesture(scene, hud->view->figures[figure].actor, PH_SQUASH);
    ph_set_glow(scene, hud->pointed, 0);
    ph_set_glow(scene, node, allowed ? 0.45F : 0.15F);
    hud->pointed = node;
    hud->tip = tip;
    hud->tip_allowed = allowed;
}

const char *river_go_button(int way, river_place to)
{
    return way == 0 ? "go" : to == RIVER_NEAR ? "go-near" : "go-island";
}

int river_key_pairs(const river_puzzle *puzzle, river_key_pair pairs[RIVER_MAX_ROLES])
{
    static const char *const keys[RIVER_MAX_ROLES][2] = {
        {"1", "q"}, {"2", "w"}, {"3", "e"}, {"4", "r"}, {"5", "t"}, {"6", "u"},
        {"7", "i"}, {"8", "o"}, {"9", "p"}, {"0", "l"}, {"a", "x"}, {"d", "c"}};
    for (int role = 0; role < puzzle->role_count; role++)
        pairs[role] = (river_key_pair){role, keys[role][0], keys[role][1]};
    return puzzle->role_count;
}

static const char *key_for(const river_hud *hud, ph_ui *ui, const char *key)
{
    return river_key_for(ui, hud->view->layout.bridge, key);
}

/* ---- Over the world ---- */

typedef struct badge {
    float size;
    ph_color back, ink;
    bool pointed;
} badge;

static void paint_badge(ph_ui *ui, ph_vec3 world, const char *text, const badge *look)
{
    ph_vec2 at, window = ph_ui_size(ui);
    if (!ph_ui_project(ui, world, &at))
        return;
    float width = ph_text_width(ui, text, look->size) + look->size, height = 1.7F * look->size;
    float x = ph_clamp(at.x, width / 2 + 4, window.x - width / 2 - 4);
    ph_rect box = {x - width / 2, ph_min(at.y, window.y) - height - 7, width, height};
    ph_paint_rect(ui, box, 8, look->back);
    if (look->pointed)
        ph_paint_triangle(ui, ph_v2(at.x - 7, at.y - 8), ph_v2(at.x + 7, at.y - 8), at, look->back);
    ph_paint_text(ui, ph_v2(x, box.y + height / 2), text, &(ph_text_style){look->size, look->ink});
}

static void paint_tip(const river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    if (!hud->tip || hud->held >= 0)
        return;
    bool low = ph_same(ph_tag(scene, hud->pointed), "jetty");
    ph_vec3 above = {0, low ? 0.4F : PH_FIGURE_HEIGHT + 0.15F, 0};
    /* Over a figure, a tip that says nothing new would only cover the arrows. */
    if (!hud->tip_allowed || river_view_figure(hud->view, hud->pointed) < 0 ||
        hud->run->match.puzzle.rule_count == 0)
        paint_badge(ui, ph_add(ph_world_position(scene, hud->pointed), above),
                    ph_tr(ui, key_for(hud, ui, hud->tip)),
                    &(badge){PH_SMALL, PH_NIGHT, hud->tip_allowed ? PH_INK : PH_INK_DIM, true});
    if (hud->tip_allowed)
        ph_ui_cursor(ui, PH_CURSOR_HAND);
}

/* The broken rule, as its picture, with only those who were there. */
static void paint_trouble(const river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    const river_verdict *verdict = &river_now(&hud->run->match)->verdict;
    if (verdict->outcome != RIVER_RULE_BROKEN)
        return;
    /* At their feet, where the result's panel cannot cover it. */
    river_circle focus = hud->view->focus;
    bool boat_from_side = verdict->place == RIVER_BOAT && !hud->view->layout.upright;
    float reach = boat_from_side ? 1.6F : focus.radius;
    ph_vec3 before = ph_times(river_ahead(&hud->view->layout), -reach - 0.9F);
    river_paint_labels(hud->view, scene, ui);
    river_rule rule = hud->run->match.puzzle.rules[verdict->rule];
    for (int role = 0; role < RIVER_MAX_ROLES; role++)
        if (verdict->crowd.of[role] == 0) {
            rule.attackers &= ~(1U << role);
            rule.victims &= ~(1U << role);
        }
    river_card card = river_card_of(ui, &hud->run->match.puzzle, &rule, 46);
    ph_vec2 at, window = ph_ui_size(ui);
    float half = card.picture.width / 2 + 12;
    if (ph_ui_project(ui, ph_add(focus.center, before), &at))
        river_paint_chip(
            ui, &card.picture,
            ph_v2(ph_clamp(at.x, half, window.x - half), ph_min(at.y + 22, ph_ui_bottom(ui) - 32)),
            PH_RGB(0x5A1E26));
}

/* ---- The counters at the top ---- */

static void describe_counters(const river_hud *hud, ph_ui *ui)
{
    const river_snapshot *now = river_now(&hud->run->match);
    int par = hud->run->graph.par;
    ph_open(ui, &(ph_box){"counters", PH_TOP_LEFT, .look = PH_GLASS, .row = true});
    const char *level = river_level_text(ui, hud->mode);
    if (level)
        ph_stat_text(ui, ph_tr(ui, "river.level"), level);
    bool timed = river_is_timed(&hud->run->match.puzzle);
    ph_stat(ui, "steps", ph_tr(ui, "river.steps"), now->steps);
    ph_stat(ui, "crossings", ph_tr(ui, timed ? "river.minutes" : "river.crossings"), now->cost);
    ph_stat_text(ui, ph_tr(ui, "river.par"), par == RIVER_NONE ? "-" : ph_print(ui, "%d", par));
    ph_close(ui);
}

/* Each card is a button that says its rule in words. */
static void describe_cards(river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    ph_vec2 window = ph_ui_size(ui), at = {0};
    ph_rect room = room_for_cards(hud, window);
    river_fill_cards(&hud->cards, ui, &hud->run->match.puzzle, hud->view->layout.bridge,
                     window.x < 600 || window.y < 600 ? 0.85F * CARD_SIZE : (float)CARD_SIZE);
    hud->cards_height = 0;
    /* A phone has no room for both the graph and the cards. */
    if (hud->graph_panel.open && (window.x < 600 || window.y < 600))
        return;
    for (int i = 0; i < hud->cards.count; i++) {
        const river_picture *picture = &hud->cards.of[i].picture;
        float width = picture->width + 2 * CARD_PADDING + CARD_GAP;
        if (at.x > 0 && at.x + width - CARD_GAP > room.width)
            at = ph_v2(0, hud->cards_height);
        ph_box box = {NULL,
                      PH_TOP_LEFT,
                      {room.x + at.x - MARGIN, room.y + at.y - MARGIN},
                      PH_GLASS,
                      .padding = -1};
        const ph_box inside = {.padding = CARD_PADDING};
        ph_open(ui, &box);
        if (ph_ui_is_watching(ui)) {
            ph_open(ui, &inside);
        } else if (ph_open_button(ui, ph_print(ui, "rule-%d", i + 1), &inside)) {
            river_hud_say(hud, scene, NULL, false);
            hud->card_asked = i;
            hud->notice_ends += ph_time_from(3);
        }
        river_describe_picture(ui, picture);
        ph_close(ui);
        ph_close(ui);
        at.x += width;
        hud->cards_height = at.y + picture->size + 2 * CARD_PADDING + CARD_GAP;
    }
}

static void describe_clock(const river_hud *hud, ph_ui *ui)
{
    int left = river_ticks_left(&hud->run->match);
    int seconds = river_seconds_left(&hud->run->match);
    ph_color color = seconds <= RIVER_HURRY_SECONDS ? PH_BAD : PH_GOLD;
    ph_open(ui, &(ph_box){.look = PH_GLASS, .row = true, .width = 260, .padding = 8});
    ph_label(ui, ph_print_clock(ui, seconds), &(ph_text_style){24, color});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_STRETCH});
    ph_meter(ui, (float)left / (float)hud->run->match.tick_limit, color);
    ph_close(ui);
    ph_close(ui);
}

/* ---- The buttons at the bottom ---- */

static void paint_notice_back(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_rect(ui, area, 10, ph_color_fade(PH_NIGHT, 0.9F));
}

/* Its back is painted, so that it takes no click from a figure behind it. */
static void describe_line(ph_ui *ui, const char *text, float size, ph_color color)
{
    ph_open_canvas(ui, &(ph_box){.padding = 6}, paint_notice_back, NULL);
    ph_label(ui, text, &(ph_text_style){size, color});
    ph_close(ui);
}

static void describe_notice(const river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    if ((hud->notice || hud->card_asked >= 0) && ph_scene_time(scene) < hud->notice_ends) {
        describe_line(ui,
                      hud->notice ? ph_tr(ui, key_for(hud, ui, hud->notice))
                                  : hud->cards.of[hud->card_asked].text,
                      PH_BODY, hud->refusal ? PH_RGB(0xFFB0A6) : PH_INK);
    } else if (hud->run->activity.hinting) {
        const river_crossing *hint = &hud->run->activity.hint;
        const char *key = ph_print(ui, "river.hint.%s", river_place_name(hint->to));
        describe_line(ui, ph_trf(ui, key, river_load_text(ui, &hud->run->match.puzzle, hint->load)),
                      PH_BODY, PH_GOLD);
    } else if (hud->run->graph.par == RIVER_NONE) {
        describe_line(ui, ph_tr(ui, "river.unsolvable"), PH_BODY, PH_GOLD);
    } else if (river_attempt_now(&hud->run->match)->helped) {
        describe_line(ui, ph_tr(ui, "river.helped"), PH_SMALL, PH_GOLD);
    }
}

static void describe_go(const river_hud *hud, ph_ui *ui, int way, river_place to)
{
    static const char *const keys[] = {"g", "f"};
    bool island = hud->run->match.puzzle.island;
    const char *label =
        island ? ph_print(ui, "river.go.%s", river_place_name(to)) : key_for(hud, ui, "river.go");
    bool back = to == RIVER_NEAR || river_now(&hud->run->match)->boat == RIVER_FAR;
    ph_icon arrow = back ? PH_ICON_BACK : PH_ICON_NEXT;
    ph_button(ui, river_go_button(way, to),
              &(ph_button_desc){ph_tr(ui, label),
                                river_upright(ph_ui_size(ui)) ? PH_NO_ICON : arrow, keys[way],
                                .primary = way == 0, .grow = true});
}

static float width_of_moves(const river_hud *hud, ph_vec2 window)
{
    return hud->run->match.puzzle.island || is_narrow(window) ? 456 : 310;
}

static void describe_moves(const river_hud *hud, ph_ui *ui)
{
    river_place ways[2];
    ph_open(ui, &(ph_box){.row = true, .width = width_of_moves(hud, ph_ui_size(ui))});
    river_history_button(ui, "undo", (ph_button_desc){0});
    for (int way = river_match_ways(&hud->run->match, ways) - 1; way >= 0; way--)
        describe_go(hud, ui, way, ways[way]);
    river_history_button(ui, "redo", (ph_button_desc){0});
    ph_close(ui);
}

static void describe_helps(const river_hud *hud, ph_ui *ui, bool labelled)
{
    const struct {
        const char *id, *name;
        ph_button_desc button;
    } helps[] = {{"hint", "river.hint", {.icon = PH_ICON_HINT, .key = "h"}},
                 {"solve",
                  hud->run->activity.solving ? "river.stop" : "river.solve",
                  {.icon = hud->run->activity.solving ? PH_ICON_PAUSE : PH_ICON_PLAY,
                   .key = "s",
                   .selected = hud->run->activity.solving}},
                 {"graph",
                  "river.graph",
                  {.icon = PH_ICON_GRAPH, .key = "m", .selected = hud->graph_panel.open}},
                 {"class", "river.class", {.icon = PH_ICON_CHART, .key = "k"}}};
    const bool allowed[] = {hud->run->rules.allow_hint, hud->run->rules.allow_solve, true, true};
    for (int i = 0; i < PH_COUNT(helps); i++) {
        ph_button_desc button = helps[i].button;
        /* The classroom's button has no room for a label. */
        button.grow = labelled && !ph_same(helps[i].id, "class");
        button.label = button.grow ? ph_tr(ui, helps[i].name) : NULL;
        button.tip = ph_tr(ui, ph_print(ui, "%s.tip", helps[i].name));
        if (allowed[i])
            ph_button(ui, helps[i].id, &button);
    }
}

void river_history_button(ph_ui *ui, const char *id, ph_button_desc button)
{
    bool undo = ph_same(id, "undo");
    button.icon = undo ? PH_ICON_UNDO : PH_ICON_REDO;
    button.key = undo ? "z" : "y";
    button.tip = ph_tr(ui, undo ? "river.undo" : "river.redo");
    ph_button(ui, id, &button);
}

static void paint_key(ph_ui *ui, ph_vec2 at, const char *key)
{
    ph_paint_rect(ui, (ph_rect){at.x - 11, at.y - 11, 22, 22}, 5, PH_INK);
    int letter = key[0] >= 'a' ? key[0] - 'a' + 'A' : key[0];
    ph_paint_text(ui, at, ph_print(ui, "%c", letter), &(ph_text_style){14, PH_NIGHT});
}

/* For each role: its portrait, the key that boards it and the key that lands it. */
static void paint_keys(ph_ui *ui, ph_rect area, const void *user)
{
    const river_puzzle *puzzle = user;
    river_key_pair pairs[RIVER_MAX_ROLES];
    int count = river_key_pairs(puzzle, pairs);
    for (int i = 0; i < count; i++) {
        int row = i / KEY_COLUMNS, column = i % KEY_COLUMNS;
        ph_vec2 at = {area.x + 14 + (float)(KEY_WIDTH * column),
                      area.y + KEY_ROW * ((float)row + 0.5F)};
        river_picture who = {KEY_ROW};
        river_add_role(&who, puzzle, pairs[i].role);
        river_paint_picture(ui, &who, at);
        paint_key(ui, ph_v2(at.x + 28, at.y), pairs[i].board);
        paint_key(ui, ph_v2(at.x + 52, at.y), pairs[i].land);
    }
}

static void describe_keys(const river_hud *hud, ph_ui *ui)
{
    const river_puzzle *puzzle = &hud->run->match.puzzle;
    ph_vec2 size = {(float)(KEY_WIDTH * ph_min_int(puzzle->role_count, KEY_COLUMNS)),
                    height_of_keys(hud, ph_ui_size(ui))};
    if (size.y == 0 || ph_ui_is_touch(ui) || ph_ui_is_watching(ui))
        return;
    ph_open(ui, &(ph_box){"keys", PH_BOTTOM_LEFT, .look = PH_GLASS, .gap = 2, .padding = 8});
    ph_label(ui, ph_tr(ui, "river.keys"), &(ph_text_style){13, PH_INK_DIM});
    ph_canvas(ui, size, paint_keys, puzzle);
    ph_close(ui);
}

void river_hud_describe(river_hud *hud, ph_scene *scene, ph_ui *ui)
{
    ph_vec2 window = ph_ui_size(ui);
    bool narrow = is_narrow(window);
    ph_phase phase = ph_game_phase(scene);
    hud->fingertip = ph_ui_is_touch(ui) ? FINGERTIP : 0;
    if (phase == PH_WON || phase == PH_LOST) {
        river_hud_frame(hud, scene, window);
        paint_trouble(hud, scene, ui);
        return;
    }
    if (hud->classroom.open) {
        river_classroom_describe(&hud->classroom, scene, ui);
        return;
    }
    describe_counters(hud, ui);
    describe_cards(hud, scene, ui);
    river_hud_frame(hud, scene, window);
    river_paint_counts(hud->view, scene, ui);
    river_paint_labels(hud->view, scene, ui);
    int figure = hud->held >= 0 ? hud->held : river_view_figure(hud->view, hud->pointed);
    if (figure >= 0)
        river_paint_relations(hud->view, scene, ui, figure);
    paint_tip(hud, scene, ui);
    if (hud->graph_panel.open)
        river_graph_panel_describe(&hud->graph_panel, ui);
    describe_keys(hud, ui);

    if (hud->run->match.tick_limit > 0 && !clock_is_at_bottom(hud, window)) {
        bool aside = hud->graph_panel.open && river_low_window(window);
        ph_open(ui, &(ph_box){"clock", aside ? PH_TOP_LEFT : PH_TOP,
                              .offset.y = aside ? CARDS_TOP - MARGIN : 0});
        describe_clock(hud, ui);
        ph_close(ui);
    }
    /* A low window has no room for the notice between the boat and the buttons. */
    bool low = river_low_window(window);
    if (low) {
        float width = (window.x - width_of_moves(hud, window)) / 2 - 2 * MARGIN;
        ph_open(ui, &(ph_box){NULL, PH_BOTTOM_LEFT, .passive = true, .width = width});
        describe_notice(hud, scene, ui);
        ph_close(ui);
    }
    ph_open(ui, &(ph_box){"tools", PH_BOTTOM});
    if (!low)
        describe_notice(hud, scene, ui);
    if (clock_is_at_bottom(hud, window))
        describe_clock(hud, ui);
    describe_moves(hud, ui);
    /* On a phone the helps have a row of their own. Otherwise they are in the corner. */
    if (!narrow)
        ph_close(ui);
    bool labelled = narrow || window.x >= (hud->run->match.puzzle.island ? 1400.0F : 1260.0F);
    ph_open(ui, &(ph_box){"helps", narrow ? PH_IN_FLOW : PH_BOTTOM_RIGHT, .row = true,
                          .width = narrow     ? 456.0F
                                   : labelled ? 440.0F
                                              : 0});
    describe_helps(hud, ui, labelled);
    ph_close(ui);
    if (narrow)
        ph_close(ui);
}
