/* Paints each state as a card with a line for each place, and the crossings between the cards. */
#include "river/view/classroom_graph.h"

#include "river/view/pictures.h"
#include "river/view/state.h"
#include "river/view/words.h"

#define FAINT PH_RGB(0x66758C)
#define CARD PH_RGB(0x3B4C69)

enum { LINE = 26 };

const struct river_spot *river_spot_of(const river_classroom *room, int id)
{
    for (int i = 0; i < room->spot_count; i++)
        if (room->spots[i].id == id)
            return &room->spots[i];
    return NULL;
}

/* A few figures are drawn one by one, and a crowd as a count for each role. */
static bool is_counted(const river_match *match)
{
    return match->figure_count > 2 * match->puzzle.role_count + 2;
}

static ph_vec2 card_size(const river_classroom *room)
{
    const river_match *match = &room->run->match;
    float people = is_counted(match) ? 1.9F * (float)match->puzzle.role_count
                                     : 0.74F * (float)match->figure_count;
    return ph_v2(LINE * ph_max(people + 1.4F, 3.6F),
                 LINE * 1.1F * (float)river_landings(&match->puzzle) + 6);
}

/* In the graph's own units. In an upright window it grows downwards. */
static ph_vec2 place_of(const river_classroom *room, const struct river_spot *spot)
{
    ph_vec2 card = card_size(room);
    bool upright = river_upright(room->window);
    ph_vec2 gap = upright ? ph_v2(card.y + 46, card.x + 22) : ph_v2(card.x + 40, card.y + 36);
    /* Tall columns stand further apart, or the whole graph would be a thin stripe. */
    gap.x = ph_max(gap.x,
                   1.5F * gap.y * (float)room->tallest / (float)(room->run->graph.max_depth + 8));
    float along = (float)spot->column * gap.x, across = (float)spot->row * gap.y;
    return upright ? ph_v2(across, along) : ph_v2(along, across);
}

static ph_vec2 on_screen(const river_classroom *room, const struct river_spot *spot)
{
    ph_vec2 at = place_of(room, spot);
    return ph_v2(room->window.x / 2 + (at.x - room->middle.x) * room->zoom,
                 room->window.y / 2 + (at.y - room->middle.y) * room->zoom);
}

void river_fit_graph(river_classroom *room, ph_rect area)
{
    const river_search *search = &room->search;
    ph_vec2 card = card_size(room), low = {0}, high = {0};
    for (int i = 0; i < room->spot_count; i++) {
        ph_vec2 at = place_of(room, &room->spots[i]);
        low = ph_v2(ph_min(low.x, at.x), ph_min(low.y, at.y));
        high = ph_v2(ph_max(high.x, at.x), ph_max(high.y, at.y));
    }
    ph_vec2 half = {(high.x - low.x + card.x) / 2 + 16, (high.y - low.y + card.y) / 2 + 24};
    bool whole = search->graph && (room->running || search->next == RIVER_NONE);
    room->zoom = ph_clamp(ph_min(area.width / half.x, area.height / half.y) / 2,
                          whole ? RIVER_LEAST_ZOOM : 0.7F, 1.5F);
    ph_vec2 focus = place_of(room, search->graph ? &room->spots[ph_max_int(0, search->next)]
                                                 : river_spot_of(room, room->present));
    ph_vec2 slack = {ph_max(half.x - area.width / 2 / room->zoom, 0),
                     ph_max(half.y - area.height / 2 / room->zoom, 0)};
    ph_vec2 center = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    room->middle = ph_v2(ph_clamp(focus.x, center.x - slack.x, center.x + slack.x) +
                             (room->window.x / 2 - area.x - area.width / 2) / room->zoom,
                         ph_clamp(focus.y, center.y - slack.y, center.y + slack.y) +
                             (room->window.y / 2 - area.y - area.height / 2) / room->zoom);
}

static void paint_edge(const river_classroom *room, ph_ui *ui, const struct river_spot *from,
                       const struct river_spot *to, float thickness, ph_color color)
{
    /* From the side of one card to the side of the next, so that it passes under no other. */
    ph_vec2 a = on_screen(room, from), b = on_screen(room, to), card = card_size(room);
    float way = room->zoom / 2 * ph_clamp((float)(to->column - from->column), -1, 1);
    ph_vec2 side = river_upright(room->window) ? ph_v2(0, way * card.y) : ph_v2(way * card.x, 0);
    ph_paint_line(ui, ph_v2(a.x + side.x, a.y + side.y), ph_v2(b.x - side.x, b.y - side.y),
                  ph_max(thickness * room->zoom, thickness / 3), color);
}

static void paint_state(const river_classroom *room, ph_ui *ui, int id, ph_rect card)
{
    static const river_place order[][RIVER_LANDINGS] = {{RIVER_FAR, RIVER_NEAR},
                                                        {RIVER_FAR, RIVER_ISLAND, RIVER_NEAR}};
    const river_match *match = &room->run->match;
    const river_puzzle *puzzle = &match->puzzle;
    river_state state = river_graph_state(&room->run->graph, id);
    int lines = river_landings(puzzle);
    for (int line = 0; line < lines; line++) {
        river_place place = order[puzzle->island][line];
        river_picture crowd = {LINE * room->zoom};
        for (int role = 0; role < puzzle->role_count; role++) {
            int count = state.at[place].of[role];
            for (int i = 0; i < (is_counted(match) ? count > 0 : count); i++)
                river_add_role(&crowd, puzzle, role);
            if (is_counted(match) && count > 0)
                river_add_text(&crowd, ui, river_number_text(ui, count));
        }
        float top = card.y + card.height * (float)line / (float)lines,
              y = top + card.height / (float)(2 * lines);
        if (line > 0)
            ph_paint_rect(ui, (ph_rect){card.x, top - room->zoom, card.width, 2 * room->zoom}, 0,
                          PH_CALM);
        if (place == state.boat)
            river_paint_sign(
                ui, room->run->rules.place == RIVER_GORGE ? RIVER_SIGN_TORCH : RIVER_SIGN_BOAT,
                ph_v2(card.x + 0.55F * crowd.size, y), 0.8F * crowd.size);
        river_paint_picture(ui, &crowd, ph_v2(card.x + crowd.size + crowd.width / 2, y));
    }
}

/* The frontier has a thick gold rim, and the state that comes next has an arrow too. */
static void paint_card(const river_classroom *room, ph_ui *ui, int index, bool pointed,
                       bool detailed)
{
    const river_search *search = &room->search;
    const river_found *found = search->graph ? &search->found[index] : NULL;
    int id = room->spots[index].id;
    float zoom = room->zoom;
    ph_vec2 at = on_screen(room, &room->spots[index]), size = card_size(room);
    ph_rect card = {at.x - size.x * zoom / 2, at.y - size.y * zoom / 2, size.x * zoom,
                    size.y * zoom};
    bool frontier = found && found->step == 0;
    float rim = ph_max((frontier || pointed ? 4.0F : 1.5F) * zoom, 0.7F);
    ph_paint_rect(
        ui, (ph_rect){card.x - rim, card.y - rim, card.width + 2 * rim, card.height + 2 * rim},
        8 * zoom + rim,
        pointed    ? PH_WHITE
        : frontier ? PH_GOLD
                   : FAINT);
    ph_paint_rect(ui, card, 8 * zoom, frontier ? PH_RGB(0x6B5A30) : CARD);
    float top = card.y - rim - 3;
    if (pointed)
        ph_paint_triangle(ui, ph_v2(at.x, top), ph_v2(at.x - 9, top - 12),
                          ph_v2(at.x + 9, top - 12), PH_WHITE);
    if (detailed)
        paint_state(room, ui, id, card);
    if (river_graph_to_go(&room->run->graph, id) == 0)
        ph_paint_icon(ui, PH_ICON_STAR, ph_v2(card.x + card.width, card.y), ph_max(30 * zoom, 18),
                      PH_GOLD);
    if (!detailed || !found)
        return;
    const char *note = found->step ? ph_print(ui, "#%d", found->step) : "";
    if (search->strategy == RIVER_A_STAR)
        note = ph_print(ui, "%s  %d+%d=%d", note, found->cost, found->estimate,
                        found->cost + found->estimate);
    ph_paint_text(
        ui, ph_v2(card.x, card.y + card.height + 13 * zoom), note,
        &(ph_text_style){15 * zoom, frontier ? PH_GOLD : PH_INK_DIM, PH_ALIGN_START, true});
}

static bool is_in_window(const river_classroom *room, int index)
{
    ph_vec2 at = on_screen(room, &room->spots[index]), size = card_size(room);
    return fabsf(at.x - room->window.x / 2) < room->window.x / 2 + size.x * room->zoom &&
           fabsf(at.y - room->window.y / 2) < room->window.y / 2 + size.y * room->zoom;
}

void river_paint_graph(const river_classroom *room, ph_ui *ui)
{
    enum { MOST_PORTRAITS = 700 };
    const river_search *search = &room->search;
    ph_paint_rect(ui, (ph_rect){-2, -2, room->window.x + 4, room->window.y + 4}, 0, PH_NIGHT);
    for (const struct river_trip *t = room->trips;
         !search->graph && t < room->trips + room->trip_count; t++)
        paint_edge(room, ui, river_spot_of(room, t->from), river_spot_of(room, t->to), 4, PH_CALM);
    int shown = 0;
    for (int i = 0; i < room->spot_count; i++) {
        shown += is_in_window(room, i);
        int parent = search->graph ? search->found[i].parent : RIVER_NONE;
        if (parent != RIVER_NONE && (is_in_window(room, i) || is_in_window(room, parent)))
            paint_edge(room, ui, &room->spots[parent], &room->spots[i], 2.5F, FAINT);
    }
    int pointed =
        search->graph ? search->next : (int)(river_spot_of(room, room->present) - room->spots);
    bool detailed =
        room->zoom > 0.3F && shown * room->run->match.puzzle.role_count < MOST_PORTRAITS;
    for (int i = 0; i < room->spot_count; i++)
        if (is_in_window(room, i))
            paint_card(room, ui, i, i == pointed, detailed);
    for (int i = search->solved ? search->taken : 0; i > 0; i = search->found[i].parent)
        paint_edge(room, ui, &room->spots[search->found[i].parent], &room->spots[i], 8, PH_GOOD);
}
