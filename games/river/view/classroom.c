/* Keeps the classroom's states and its search, and describes its buttons. */
#include "river/view/classroom.h"

#include "river/view/classroom_graph.h"
#include "river/view/move_table.h"
#include "river/view/words.h"

#include <stdlib.h>

static const char *const strategy_ids[] = {"breadth-first", "depth-first", "a-star"};

void river_classroom_free(river_classroom *room)
{
    river_search_free(&room->search);
    free(room->trips);
    free(room->spots);
    free(room->heights);
}

static int id_at(const river_run *run, const river_snapshot *snapshot)
{
    river_state state = river_match_state(&run->match, snapshot);
    return river_graph_find(&run->graph, &state);
}

void river_classroom_note_crossing(river_classroom *room)
{
    const river_snapshot *now = river_now(&room->run->match);
    room->open &= now->verdict.outcome == RIVER_OPEN;
    if (now->verdict.outcome == RIVER_RULE_BROKEN || now->verdict.outcome == RIVER_OUT_OF_TIME)
        return;
    PH_RESERVE(room->trips, room->trip_capacity, room->trip_count + 1);
    room->trips[room->trip_count++] =
        (struct river_trip){id_at(room->run, now - 1), id_at(room->run, now)};
    if (!room->search.graph)
        river_classroom_show(room, RIVER_NONE);
}

/* A column grows from its middle, to each side in turn. */
static void add_spot(river_classroom *room, int id, int column)
{
    PH_RESERVE(room->heights, room->height_capacity, column + 1);
    PH_RESERVE(room->spots, room->spot_capacity, room->spot_count + 1);
    int height = room->heights[column]++;
    room->tallest = ph_max_int(room->tallest, height + 1);
    room->spots[room->spot_count++] =
        (struct river_spot){id, column, height % 2 ? (height + 1) / 2 : -height / 2};
}

static void add_found_spots(river_classroom *room)
{
    while (room->spot_count < room->search.count) {
        int id = room->search.found[room->spot_count].id;
        add_spot(room, id, room->run->graph.nodes[id].depth);
    }
}

void river_classroom_show(river_classroom *room, int strategy)
{
    const river_graph *graph = &room->run->graph;
    river_search_free(&room->search);
    for (int i = 0; i < room->height_capacity; i++)
        room->heights[i] = 0;
    room->spot_count = room->tallest = 0;
    room->running = false;
    room->fitted = true;
    if (strategy != RIVER_NONE) {
        room->search = river_search_begin(graph, (river_strategy)strategy);
        add_found_spots(room);
        return;
    }
    /* A state is placed after the one from which the player first reached it. Its true depth would
     * tell whether there is a shorter way to it. */
    add_spot(room, 0, 0);
    for (const struct river_trip *trip = room->trips; trip < room->trips + room->trip_count; trip++)
        if (!river_spot_of(room, trip->to))
            add_spot(room, trip->to, river_spot_of(room, trip->from)->column + 1);
}

void river_classroom_open(river_classroom *room)
{
    room->open = true;
    river_classroom_show(room, RIVER_NONE);
}

int river_strategy_named(const char *id)
{
    for (int i = 0; i < RIVER_STRATEGIES; i++)
        if (ph_same(id, strategy_ids[i]))
            return i;
    return RIVER_NONE;
}

static void step(river_classroom *room, int count)
{
    while (count-- > 0 && river_search_step(&room->search))
        add_found_spots(room);
    room->running &= room->search.next != RIVER_NONE;
}

/* A long search speeds up. */
void river_classroom_tick(river_classroom *room)
{
    int steps = room->search.steps;
    if (room->open && room->running && ++room->ticks >= 30 - steps / 2) {
        room->ticks = 0;
        step(room, ph_min_int(1 + steps / 200, 16));
    }
}

void river_classroom_move(river_classroom *room, ph_vec2 around, float factor, ph_vec2 pan)
{
    float zoom = ph_clamp(room->zoom * factor, RIVER_LEAST_ZOOM, 2.5F);
    float shift = 1 / room->zoom - 1 / zoom;
    room->middle.x += (around.x - room->window.x / 2) * shift - pan.x / zoom;
    room->middle.y += (around.y - room->window.y / 2) * shift - pan.y / zoom;
    room->zoom = zoom;
    room->fitted = false;
}

void river_classroom_command(river_classroom *room, const char *id)
{
    ph_vec2 middle = {room->window.x / 2, room->window.y / 2};
    if (ph_same(id, "close"))
        room->open = false;
    else if (ph_same(id, "table"))
        room->table_open = !room->table_open;
    else if (ph_same(id, "mine"))
        river_classroom_show(room, RIVER_NONE);
    else if (ph_same(id, "zoom-in") || ph_same(id, "zoom-out"))
        river_classroom_move(room, middle, ph_same(id, "zoom-in") ? 1.5F : 1 / 1.5F, ph_v2(0, 0));
    room->fitted |= ph_same(id, "fit") || ph_same(id, "table");
    if (!room->search.graph)
        return;
    if (ph_same(id, "step") || ph_same(id, "run"))
        room->running = ph_same(id, "run") && !room->running;
    if (ph_same(id, "step") || (ph_same(id, "run") && room->running))
        step(room, 1);
    if (ph_same(id, "step-back")) {
        int steps = room->search.steps - 1;
        bool fitted = room->fitted;
        river_classroom_show(room, (int)room->search.strategy);
        step(room, steps);
        room->fitted = fitted;
    }
}

/* ---- The buttons ---- */

enum { TABLE_WIDTH = 480, TOP_ROOM = 84, FOOT_ROOM = 160, NARROW_FOOT_ROOM = 250 };

static void button(ph_ui *ui, const char *id, ph_button_desc desc)
{
    const char *text = ph_tr(ui, ph_print(ui, "river.class.%s", id));
    *(desc.icon && !desc.primary ? &desc.tip : &desc.label) = text;
    ph_button(ui, id, &desc);
}

static const char *status_text(const river_classroom *room, ph_ui *ui)
{
    const river_search *search = &room->search;
    if (!search->graph)
        return ph_trf(ui, room->run->rules.allow_way ? "river.class.visited" : "river.class.locked",
                      river_number_text(ui, room->spot_count));
    const char *steps = river_number_text(ui, search->steps);
    if (search->solved)
        return ph_trf(
            ui, "river.class.solved", steps,
            river_cost_text(ui, &search->graph->puzzle, search->found[search->taken].cost));
    if (search->next == RIVER_NONE)
        return ph_trf(ui, "river.class.failed", steps);
    return ph_trf(ui, "river.class.status", steps, river_number_text(ui, search->frontier),
                  ph_tr(ui, ph_print(ui, "river.class.%s.takes", strategy_ids[search->strategy])));
}

static void describe_foot(const river_classroom *room, ph_ui *ui)
{
    const river_search *search = &room->search;
    ph_open(ui, &(ph_box){"class-foot", PH_BOTTOM, .gap = 8});
    ph_label(ui, status_text(room, ui), &(ph_text_style){PH_SMALL + 1, .outlined = true});
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    if (room->run->rules.allow_way) {
        ph_open(ui, &(ph_box){.row = true, .gap = 6});
        button(ui, "mine", (ph_button_desc){.selected = !search->graph});
        for (int i = 0; i < RIVER_STRATEGIES; i++)
            button(ui, strategy_ids[i],
                   (ph_button_desc){.selected = search->graph && (int)search->strategy == i});
        ph_close(ui);
    }
    if (search->graph) {
        bool over = search->next == RIVER_NONE;
        ph_open(ui, &(ph_box){.row = true, .gap = 8});
        button(ui, "step-back",
               (ph_button_desc){.icon = PH_ICON_UNDO, "z", .disabled = search->steps == 0});
        button(ui, "step",
               (ph_button_desc){.icon = PH_ICON_NEXT, "n", .primary = true, .disabled = over});
        button(ui, "run",
               (ph_button_desc){
                   .icon = room->running ? PH_ICON_PAUSE : PH_ICON_PLAY, "s", .disabled = over});
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

static void describe_table(const river_classroom *room, ph_scene *scene, ph_ui *ui, float height)
{
    ph_open(ui, &(ph_box){"class-table",
                          PH_TOP_LEFT,
                          {0, TOP_ROOM - 16},
                          PH_PANEL,
                          .align = PH_ALIGN_STRETCH,
                          .width = TABLE_WIDTH,
                          .gap = 8,
                          .padding = 14});
    ph_open(ui, &(ph_box){"rows", .scroll = true, .align = PH_ALIGN_STRETCH, .height = height - 108,
                          .gap = 4});
    river_describe_move_table(&room->run->match, ui);
    ph_close(ui);
    river_describe_copy_button(&room->run->match, scene, ui);
    ph_close(ui);
}

void river_classroom_describe(river_classroom *room, ph_scene *scene, ph_ui *ui)
{
    ph_vec2 window = room->window = ph_ui_size(ui);
    bool narrow = window.x < 900;
    float foot = narrow ? (float)NARROW_FOOT_ROOM : window.y < 600 ? 110 : (float)FOOT_ROOM;
    ph_rect free = {16, TOP_ROOM, window.x - 100, ph_max(window.y - TOP_ROOM - foot, 140)};
    float table_height = narrow ? free.height / 2 : free.height + 16;
    if (room->table_open && narrow)
        free = (ph_rect){free.x, free.y + table_height, free.width, table_height};
    else if (room->table_open)
        free = (ph_rect){free.x + TABLE_WIDTH, free.y, free.width - TABLE_WIDTH, free.height};
    room->present = id_at(room->run, river_now(&room->run->match));
    if (room->fitted)
        river_fit_graph(room, free);
    river_paint_graph(room, ui);

    ph_open(ui, &(ph_box){"class-head", PH_TOP_LEFT, .row = true, .gap = 8});
    button(ui, "close", (ph_button_desc){.icon = PH_ICON_BACK, "k"});
    button(ui, "table", (ph_button_desc){.key = "t", .selected = room->table_open});
    ph_close(ui);
    ph_open(ui, &(ph_box){"class-zoom", PH_RIGHT, .gap = 8});
    button(ui, "zoom-in", (ph_button_desc){.icon = PH_ICON_PLUS});
    button(ui, "zoom-out", (ph_button_desc){.icon = PH_ICON_MINUS});
    button(ui, "fit", (ph_button_desc){.icon = PH_ICON_GRAPH, "f", .selected = room->fitted});
    ph_close(ui);
    describe_foot(room, ui);
    if (room->table_open)
        describe_table(room, scene, ui, table_height);
}
