/* Draws the state graph: the start at the left, and one column for each crossing away from it. */
#include "river/view/graph_panel.h"

#include "river/model/plain.h"
#include "river/view/state.h"
#include "river/view/words.h"

#define FAINT PH_RGB(0x66758C)

enum { TOP = 82, CANVAS_HEIGHT = 140, SMALL_CANVAS_HEIGHT = 88, SMALL_ROWS = 5, COLUMN_GAP = 16 };
/* In a low window, the room that the counters and the corner buttons take. */
enum { LEFT_ROOM = 300, RIGHT_ROOM = 210 };

/* A kind is split if some of it can row and some cannot. Its count alone is then not enough. */
static bool is_split(const river_puzzle *puzzle, int kind)
{
    river_roles roles = river_roles_of_kind(puzzle, kind);
    return roles && !puzzle->roles[__builtin_ctz(roles)].pair &&
           river_is_split(puzzle, __builtin_ctz(roles));
}

/* "2", or "2(1)" if one of the two can row, or "AC" for those of pairs A and C. */
static const char *count_label(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd, int kind)
{
    const char *letters = "";
    for (int role = 0; role < puzzle->role_count; role++)
        if (puzzle->roles[role].kind == kind && puzzle->roles[role].pair && crowd.of[role] > 0)
            letters = ph_print(ui, "%s%c", letters, 'A' + puzzle->roles[role].pair - 1);
    if (letters[0])
        return letters;
    int rowers = river_rowers(puzzle, crowd, kind);
    int all = river_count(&crowd, river_roles_of_kind(puzzle, kind));
    return rowers > 0 && is_split(puzzle, kind) ? ph_print(ui, "%d(%d)", all, rowers)
                                                : ph_print(ui, "%d", all);
}

static const char *crowd_label(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd)
{
    const char *label = count_label(ui, puzzle, crowd, 0);
    for (int kind = 1; kind < puzzle->kind_count; kind++)
        label = ph_print(ui, "%s·%s", label, count_label(ui, puzzle, crowd, kind));
    return label;
}

static const char *state_label(ph_ui *ui, const river_puzzle *puzzle, const river_state *state)
{
    const char *label = crowd_label(ui, puzzle, state->at[RIVER_NEAR]);
    return puzzle->island
               ? ph_print(ui, "%s | %s", label, crowd_label(ui, puzzle, state->at[RIVER_ISLAND]))
               : label;
}

/* Wide enough for the longest label. */
static float node_width(ph_ui *ui, const river_puzzle *puzzle)
{
    river_state fullest = {{[RIVER_NEAR] = puzzle->everyone, [RIVER_ISLAND] = puzzle->everyone}};
    return ph_text_width(ui, state_label(ui, puzzle, &fullest), 14) + 10;
}

static ph_vec2 place_of(const river_map *map, ph_rect area, const river_map_node *node)
{
    float rows = (float)map->row_counts[node->column];
    float gap = ph_min(44, area.height / rows);
    return ph_v2(area.x + area.width * ((float)node->column + 0.5F) / (float)map->column_count,
                 area.y + area.height / 2 + gap * ((float)node->row - (rows - 1) / 2));
}

/* The shape tells where the boat is. */
static void paint_shape(ph_ui *ui, river_place boat, ph_vec2 at, ph_vec2 half, ph_color color)
{
    if (boat != RIVER_ISLAND) {
        ph_paint_rect(ui, (ph_rect){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y},
                      boat == RIVER_NEAR ? half.y : 1.5F, color);
        return;
    }
    float inner = half.x - half.y * 0.6F;
    ph_paint_rect(ui, (ph_rect){at.x - inner - 0.5F, at.y - half.y, 2 * inner + 1, 2 * half.y}, 0,
                  color);
    for (int side = -1; side <= 1; side += 2) {
        float x = at.x + (float)side * inner;
        ph_paint_triangle(ui, ph_v2(x, at.y - half.y), ph_v2(x, at.y + half.y),
                          ph_v2(x + (float)side * half.y, at.y), color);
    }
}

static void paint_node(ph_ui *ui, const river_graph_panel *panel, ph_rect area,
                       const river_map_node *node)
{
    const river_map *map = &panel->map;
    const river_puzzle *puzzle = &panel->match->puzzle;
    river_place boat = node->state.boat;
    ph_vec2 at = place_of(map, area, node);
    bool crowded = area.height / (float)map->row_counts[node->column] < 26;
    ph_vec2 half = {node_width(ui, puzzle) / 2, crowded ? 7.5F : 10};
    if (node->present)
        paint_shape(ui, boat, at, ph_v2(half.x + 5.5F, half.y + 5.5F), PH_WHITE);
    if (node->visited)
        paint_shape(ui, boat, at, ph_v2(half.x + 3, half.y + 3), PH_CALM);
    paint_shape(ui, boat, at, half, node->shortest ? PH_GOLD : FAINT);
    ph_color ink = node->shortest ? PH_NIGHT : PH_INK;
    /* With every label, the way could be read from the graph even without its gold line. */
    bool named = node->visited || map->way_shown || panel->graph->par == RIVER_NONE;
    if (node->goal)
        ph_paint_icon(ui, PH_ICON_STAR, at, 2 * half.y - 3, ink);
    else
        ph_paint_text(ui, at, named ? state_label(ui, puzzle, &node->state) : "?",
                      &(ph_text_style){crowded ? 12 : 14, ink});
}

/* The three kinds of line differ in thickness as well as in colour. */
static void paint_map(ph_ui *ui, ph_rect area, const void *user)
{
    static const struct {
        float thickness;
        ph_color color;
    } pens[] = {{1.5F, FAINT}, {7, PH_CALM}, {2.5F, PH_GOLD}};
    const river_graph_panel *panel = user;
    const river_map *map = &panel->map;
    for (int pen = 0; pen < PH_COUNT(pens); pen++)
        for (int i = 0; i < map->edge_count; i++) {
            const river_map_edge *edge = &map->edges[i];
            const bool uses[] = {!edge->shortest, edge->travelled, edge->shortest};
            if (uses[pen])
                ph_paint_line(ui, place_of(map, area, &map->nodes[edge->from]),
                              place_of(map, area, &map->nodes[edge->to]), pens[pen].thickness,
                              pens[pen].color);
        }
    for (int i = 0; i < map->node_count; i++)
        paint_node(ui, panel, area, &map->nodes[i]);
}

static void paint_heading(ph_ui *ui, ph_rect area, const void *user)
{
    const river_graph_panel *panel = user;
    float y = area.y + area.height / 2;
    const char *shown = ph_print(ui, "%d", panel->map.node_count);
    ph_paint_text(
        ui, ph_v2(area.x, y),
        panel->map.node_count == panel->graph->count
            ? ph_trf(ui, "river.map.title", shown)
            : ph_trf(ui, "river.map.part", shown, ph_print(ui, "%d", panel->graph->count)),
        &(ph_text_style){15, .align = PH_ALIGN_START});
    float x = area.x + area.width;
    for (int i = panel->map.way_shown ? 0 : 1; i < 2; i++) {
        const char *text = ph_tr(ui, i ? "river.map.path" : "river.map.shortest");
        ph_color color = i ? PH_CALM : PH_GOLD;
        ph_paint_text(ui, ph_v2(x, y), text, &(ph_text_style){14, color, PH_ALIGN_END});
        x -= ph_text_width(ui, text, 14) + 7;
        ph_paint_line(ui, ph_v2(x - 14, y), ph_v2(x, y), i ? 7 : 2.5F, color);
        x -= 28;
    }
}

static void describe_key(const river_graph_panel *panel, ph_ui *ui)
{
    const river_puzzle *puzzle = &panel->match->puzzle;
    const char *kinds = "";
    bool split = false;
    for (int kind = 0; kind < puzzle->kind_count; kind++) {
        kinds = ph_print(ui, "%s%s%s", kinds, kind ? "·" : "",
                         river_kind_text(ui, &puzzle->kinds[kind]));
        split |= is_split(puzzle, kind);
    }
    const char *text = ph_trf(ui, puzzle->island ? "river.map.key.island" : "river.map.key", kinds);
    if (split)
        text = ph_trf(ui, "river.map.key.rowers", text);
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, text, &(ph_text_style){13, PH_INK_DIM, PH_ALIGN_START});
    ph_close(ui);
    if (panel->way_allowed && !panel->map.way_shown && panel->graph->par != RIVER_NONE) {
        ph_open_button(ui, "way", &(ph_box){.look = PH_INSET, .gap = -1, .padding = 7});
        ph_label(ui, ph_tr(ui, "river.map.show"), &(ph_text_style){16});
        ph_label(ui, ph_tr(ui, "river.map.cost"), &(ph_text_style){13, PH_GOLD});
        ph_close(ui);
    }
    ph_close(ui);
}

/* On a phone the panel has no heading and fewer rows, so that the figures keep their size. */
static bool is_small(ph_vec2 window) { return river_low_window(window) || window.x < 600; }

float river_graph_panel_bottom(ph_vec2 window)
{
    return (float)((river_low_window(window) ? 0 : TOP) +
                   (is_small(window) ? SMALL_CANVAS_HEIGHT + 82 : CANVAS_HEIGHT + 118));
}

void river_graph_panel_describe(river_graph_panel *panel, ph_ui *ui)
{
    ph_vec2 window = ph_ui_size(ui);
    bool low = river_low_window(window), small = is_small(window);
    float room = window.x - (float)(low ? LEFT_ROOM + RIGHT_ROOM + 20 : 60);
    float column_width = node_width(ui, &panel->match->puzzle) + COLUMN_GAP;
    int columns = ph_max_int(1, (int)(room / column_width)),
        rows = small ? SMALL_ROWS : RIVER_MAP_ROWS;
    if (columns != panel->columns || rows != panel->rows ||
        panel->match->revision != panel->revision) {
        river_map_fill(&panel->map, panel->graph, panel->match, columns, rows);
        panel->columns = columns;
        panel->rows = rows;
        panel->revision = panel->match->revision;
    }
    float width = ph_min(room, ph_max(640, column_width * (float)panel->map.column_count));
    float padding = small ? 8 : 12;
    ph_open(ui, &(ph_box){"chart", PH_TOP,
                          low ? ph_v2((LEFT_ROOM - RIGHT_ROOM) / 2.0F, 0) : ph_v2(0, TOP), PH_PANEL,
                          .align = PH_ALIGN_STRETCH, .width = width + 2 * padding, .gap = 4,
                          .padding = padding});
    if (!small)
        ph_canvas(ui, ph_v2(0, 20), paint_heading, panel);
    ph_canvas(ui, ph_v2(0, small ? SMALL_CANVAS_HEIGHT : CANVAS_HEIGHT), paint_map, panel);
    describe_key(panel, ui);
    ph_close(ui);
}
