/* Paints the figures' labels, the head counts, and who threatens whom. */
#include "river/view/labels.h"

#include "river/model/threats.h"
#include "river/view/cast.h"
#include "river/view/pictures.h"
#include "river/view/words.h"

#include <playhouse/figures.h>

#define BACK ph_color_fade(PH_NIGHT, 0.8F)

enum { LABEL_SIZE = 22, COUNT_SIZE = 28 };

static ph_vec2 on_screen(ph_ui *ui, ph_vec3 world)
{
    ph_vec2 at = {-1000, -1000};
    ph_ui_project(ui, world, &at);
    return at;
}

static ph_vec2 figure_at(const river_view *view, ph_scene *scene, ph_ui *ui, int figure,
                         float height)
{
    return on_screen(
        ui, ph_add(ph_world_position(scene, view->figures[figure].actor), ph_v3(0, height, 0)));
}

static void add_amount(river_picture *picture, ph_ui *ui, river_sign sign, int amount, int limit)
{
    river_add_sign(picture, sign);
    river_add_text(picture, ui,
                   limit ? ph_print(ui, "%d/%d", amount, limit) : river_number_text(ui, amount));
}

void river_paint_labels(const river_view *view, ph_scene *scene, ph_ui *ui)
{
    for (int i = 0; i < view->match->figure_count; i++) {
        const river_kind *kind = river_figure_kind(view->match, i);
        const struct {
            river_sign sign;
            int amount;
        } labels[] = {{RIVER_SIGN_WEIGHT, view->match->puzzle.weight_limit ? kind->weight : 0},
                      {RIVER_SIGN_CLOCK, kind->minutes}};
        ph_vec2 at = figure_at(view, scene, ui, i, 0);
        int pair = river_figure_role(view->match, i)->pair;
        /* The letter moves aside for a label. */
        if (pair)
            river_paint_pair(
                ui, pair, labels[0].amount || labels[1].amount ? ph_v2(at.x - 19, at.y - 17) : at,
                10);
        for (int n = 0; n < PH_COUNT(labels); n++) {
            river_picture label = {LABEL_SIZE};
            if (labels[n].amount == 0)
                continue;
            add_amount(&label, ui, labels[n].sign, labels[n].amount, 0);
            river_paint_chip(ui, &label, ph_v2(at.x, at.y + 3), BACK);
            at.y += LABEL_SIZE + 2;
        }
    }
}

/* How far down from a figure's feet its labels reach. */
static float room_for_labels(const river_puzzle *puzzle)
{
    int lines = (puzzle->weight_limit > 0) + river_is_timed(puzzle);
    return ph_max(12, (float)(LABEL_SIZE * lines) - 4);
}

/* It stays in the window, and above the buttons. */
static void paint_count(const river_view *view, ph_ui *ui, const river_picture *count, ph_vec2 at)
{
    float half = count->width / 2 + 10;
    float lowest =
        view->frame.play.y + view->frame.play.height + view->frame.foot_room - COUNT_SIZE / 2.0F;
    river_paint_chip(ui, count,
                     ph_v2(ph_clamp(at.x, half, ph_ui_size(ui).x - half), ph_min(at.y, lowest)),
                     BACK);
}

void river_paint_counts(const river_view *view, ph_scene *scene, ph_ui *ui)
{
    const river_match *match = view->match;
    const river_puzzle *puzzle = &match->puzzle;
    const river_layout *layout = &view->layout;
    /* Kinds are counted apart where there are few of them, and several of a kind. */
    bool by_kind = puzzle->kind_count <= 4 && match->figure_count > puzzle->kind_count;
    float below = room_for_labels(puzzle) + COUNT_SIZE / 2.0F + 2;
    for (river_place place = 0; (int)place < layout->landings; place++) {
        river_crowd crowd = river_match_crowd(match, river_now(match), place);
        river_picture count = {COUNT_SIZE};
        for (int kind = 0; by_kind && kind < puzzle->kind_count; kind++) {
            river_roles roles = river_roles_of_kind(puzzle, kind);
            if (!roles)
                continue;
            river_add_portrait(&count, puzzle->kinds[kind].look, 0);
            river_add_text(&count, ui, river_number_text(ui, river_count(&crowd, roles)));
        }
        if (!by_kind)
            add_amount(&count, ui, RIVER_SIGN_PERSON, river_people(crowd), 0);
        ph_vec3 post = river_signpost(layout, place, river_low_window(view->frame.window));
        ph_vec2 at = on_screen(ui, post);
        paint_count(view, ui, &count,
                    ph_v2(at.x, at.y + (post.y > RIVER_BANK ? -COUNT_SIZE / 2.0F : below)));
    }

    river_crowd load = river_match_crowd(match, river_now(match), RIVER_BOAT);
    river_picture count = {COUNT_SIZE};
    add_amount(&count, ui, layout->bridge ? RIVER_SIGN_TORCH : RIVER_SIGN_BOAT, river_people(load),
               puzzle->seats);
    if (puzzle->weight_limit)
        add_amount(&count, ui, RIVER_SIGN_WEIGHT, river_weight(puzzle, load), puzzle->weight_limit);
    if (river_is_timed(puzzle) && river_people(load) > 0)
        add_amount(&count, ui, RIVER_SIGN_CLOCK, river_cost(puzzle, &load), 0);
    ph_vec3 side = {0, 0, river_boat_half_size(layout->seats).y + (layout->upright ? 0.3F : 0)};
    ph_vec2 at = on_screen(ui, ph_add(ph_world_position(scene, view->boat), side));
    paint_count(view, ui, &count,
                layout->upright ? ph_v2(at.x + count.width / 2 + 8, at.y)
                                : ph_v2(at.x, at.y + below / 2));
}

/* An arch from one head to another. An attacker's ends in an arrow, and a guard's is dotted. A
 * `rim` makes it thicker, for drawing an outline first. */
static void paint_arch(ph_ui *ui, ph_vec2 from, ph_vec2 to, bool guards, float rim)
{
    enum { STEPS = 12 };
    ph_color color = rim > 0 ? PH_INK : guards ? PH_RGB(0x1E9448) : PH_RGB(0xE82820);
    float rise = (guards ? 30.0F : 18.0F) + 0.14F * fabsf(to.x - from.x),
          bow = 0.14F * (to.y - from.y);
    ph_vec2 last = from;
    for (int i = 1; i < STEPS; i++) {
        float t = (float)i / STEPS, lift = 4 * t * (1 - t);
        ph_vec2 next = {ph_lerp(from.x, to.x, t) + bow * lift,
                        ph_lerp(from.y, to.y, t) - rise * lift};
        if (guards)
            ph_paint_circle(ui, next, 3.5F + rim, color);
        else
            ph_paint_line(ui, last, next, 4 + 2 * rim, color);
        last = next;
    }
    if (guards) {
        ph_paint_circle(ui, from, 16, PH_INK);
        river_paint_sign(ui, RIVER_SIGN_SHIELD, from, 28);
        return;
    }
    float k = (11 + 2 * rim) / ph_max(hypotf(to.x - last.x, to.y - last.y), 0.01F);
    ph_vec2 on = {k * (to.x - last.x), k * (to.y - last.y)}, base = {to.x - on.x, to.y - on.y};
    ph_paint_line(ui, last, base, 4 + 2 * rim, color);
    ph_paint_triangle(ui, ph_v2(to.x + 0.7F * on.x, to.y + 0.7F * on.y),
                      ph_v2(base.x - 0.9F * on.y, base.y + 0.9F * on.x),
                      ph_v2(base.x + 0.9F * on.y, base.y - 0.9F * on.x), color);
}

void river_paint_relations(const river_view *view, ph_scene *scene, ph_ui *ui, int figure)
{
    river_relations with = river_relations_of(view->match, figure);
    ph_vec2 own = figure_at(view, scene, ui, figure, PH_FIGURE_HEIGHT);
    const uint32_t sets[] = {with.threatens, with.threatened_by, with.guards, with.guarded_by};
    for (int set = 0; set < PH_COUNT(sets); set++)
        for (int pass = 0; pass < 2; pass++)
            for (int i = 0; i < view->match->figure_count; i++) {
                ph_vec2 other = figure_at(view, scene, ui, i, PH_FIGURE_HEIGHT);
                if (river_has(sets[set], i))
                    paint_arch(ui, set % 2 ? other : own, set % 2 ? own : other, set >= 2,
                               pass ? 0 : 1.6F);
            }
}
