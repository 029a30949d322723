/* Draws the state graph: the start at the left, and one column for each crossing away from it. */
#include "river/view/hud.h"

#define FAINT PH_RGB(0x66758C)

enum { CANVAS_HEIGHT = 140, COLUMN_GAP = 22 };

/* Wide enough for the longest label. */
static float node_width(const river_puzzle *puzzle)
{
    int digits = 2 + (river_priests(puzzle->everyone) > 9) + (river_devils(puzzle->everyone) > 9);
    return (float)(16 + 7 * digits + (puzzle->island ? 24 : 0));
}

static const char *label_of(ph_ui *ui, river_crowd crowd)
{
    return ph_print(ui, "%d·%d", river_priests(crowd), river_devils(crowd));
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

static void paint_node(ph_ui *ui, const river_hud *hud, ph_rect area, const river_map_node *node)
{
    const river_state *state = &node->state;
    const river_puzzle *puzzle = &hud->match->puzzle;
    ph_vec2 at = place_of(&hud->map, area, node);
    ph_vec2 half = {node_width(puzzle) / 2, hud->map.row_counts[node->column] > 5 ? 7.5F : 10};
    if (node->present)
        paint_shape(ui, state->boat, at, ph_v2(half.x + 5.5F, half.y + 5.5F), PH_WHITE);
    if (node->visited)
        paint_shape(ui, state->boat, at, ph_v2(half.x + 3, half.y + 3), PH_CALM);
    paint_shape(ui, state->boat, at, half, node->shortest ? PH_GOLD : FAINT);
    if (node->goal) {
        ph_paint_icon(ui, PH_ICON_STAR, at, 2 * half.y - 3, PH_NIGHT);
        return;
    }
    const char *label = label_of(ui, state->at[RIVER_NEAR]);
    if (puzzle->island)
        label = ph_print(ui, "%s | %s", label, label_of(ui, state->at[RIVER_ISLAND]));
    ph_paint_text(ui, at, label,
                  &(ph_text_style){half.y > 8 ? 14 : 12, node->shortest ? PH_NIGHT : PH_INK});
}

/* The three kinds of line differ in thickness as well as in colour. */
static void paint_map(ph_ui *ui, ph_rect area, const void *user)
{
    static const struct {
        float thickness;
        ph_color color;
    } pens[] = {{1.5F, FAINT}, {7, PH_CALM}, {2.5F, PH_GOLD}};
    const river_hud *hud = user;
    const river_map *map = &hud->map;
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
        paint_node(ui, hud, area, &map->nodes[i]);
}

static void paint_heading(ph_ui *ui, ph_rect area, const void *user)
{
    const river_hud *hud = user;
    float y = area.y + area.height / 2;
    const char *shown = ph_print(ui, "%d", hud->map.node_count);
    ph_paint_text(ui, ph_v2(area.x, y),
                  hud->map.node_count == hud->graph->count
                      ? ph_trf(ui, "river.map.title", shown)
                      : ph_trf(ui, "river.map.part", shown, ph_print(ui, "%d", hud->graph->count)),
                  &(ph_text_style){15, .align = PH_ALIGN_START});
    float x = area.x + area.width;
    for (int i = 0; i < 2; i++) {
        const char *text = ph_tr(ui, i ? "river.map.path" : "river.map.shortest");
        ph_color color = i ? PH_CALM : PH_GOLD;
        ph_paint_text(ui, ph_v2(x, y), text, &(ph_text_style){14, color, PH_ALIGN_END});
        x -= ph_text_width(ui, text, 14) + 7;
        ph_paint_line(ui, ph_v2(x - 14, y), ph_v2(x, y), i ? 7 : 2.5F, color);
        x -= 28;
    }
}

void river_hud_chart(river_hud *hud, ph_ui *ui, float top)
{
    float room = ph_ui_size(ui).x - 60;
    float column_width = node_width(&hud->match->puzzle) + COLUMN_GAP;
    int columns = river_most(1, (int)(room / column_width));
    if (columns != hud->map_columns || hud->match->revision != hud->map_revision) {
        river_map_draw_up(&hud->map, hud->graph, hud->match, columns);
        hud->map_columns = columns;
        hud->map_revision = hud->match->revision;
    }
    float width = ph_min(room, ph_max(640, column_width * (float)hud->map.column_count));
    ph_open(ui, &(ph_box){"chart",
                          PH_TOP,
                          {0, top},
                          PH_PANEL,
                          .align = PH_ALIGN_STRETCH,
                          .width = width + 24,
                          .gap = 4,
                          .padding = 12});
    ph_canvas(ui, ph_v2(0, 20), paint_heading, hud);
    ph_canvas(ui, ph_v2(0, CANVAS_HEIGHT), paint_map, hud);
    ph_label(ui, ph_tr(ui, hud->match->puzzle.island ? "river.map.key.island" : "river.map.key"),
             &(ph_text_style){13, PH_INK_DIM});
    ph_close(ui);
}
