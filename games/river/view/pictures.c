/* Lays out and paints the pictures of the rules. */
#include "river/view/pictures.h"

#include "river/view/cast.h"
#include "river/view/colors.h"
#include "river/view/words.h"

/* In place of a pair, for a portrait with a small paddle. */
enum { RIVER_ROWER_MARK = -1 };

void river_paint_sign(ph_ui *ui, river_sign sign, ph_vec2 center, float size)
{
    /* clang-format off */
    static const ph_piece signs[][5] = {
        [RIVER_SIGN_HARMS] = {{&ph_cube, 0, {0, 0, 0}, {66, 16}},
            {&ph_cone, 0, {26, 0, 0}, {56, 38}, {0, 0, -90}}},
        [RIVER_SIGN_MORE] = {{&ph_sphere, 0, {0, 13, 0}, {15, 64}, {0, 0, 60}},
            {&ph_sphere, 0, {0, -13, 0}, {15, 64}, {0, 0, -60}}},
        [RIVER_SIGN_SHIELD] = {{&ph_sphere, LEAF, {0, -6, 0}, {66, 74}},
            {&ph_cube, LEAF, {0, 18, 0}, {66, 40}}, {&ph_cube, CREAM, {0, 0, 0}, {11, 52}},
            {&ph_cube, CREAM, {0, 8, 0}, {42, 11}}},
        [RIVER_SIGN_PADDLE] = {{&ph_sphere, TAN, {0, -4, 0}, {11, 90}, {0, 0, -25}},
            {&ph_sphere, GOLD, {11, 20, 0}, {31, 56}, {0, 0, -25}}},
        [RIVER_SIGN_TORCH] = {{&ph_cube, TAN, {0, -20, 0}, {14, 56}},
            {&ph_sphere, GINGER, {0, 14, 0}, {36, 34}}, {&ph_cone, GINGER, {0, 36, 0}, {32, 30}},
            {&ph_sphere, LAMP, {0, 13, 0}, {18, 20}}},
        [RIVER_SIGN_BOAT] = {{&ph_sphere, TAN, {0, -20, 0}, {76, 30}},
            {&ph_cube, TAN, {0, -10, 0}, {88, 14}}, {&ph_cone, CREAM, {0, 24, 0}, {46, 50}}},
        [RIVER_SIGN_PERSON] = {{&ph_sphere, CREAM, {0, 20, 0}, {34, 34}},
            {&ph_sphere, CREAM, {0, -16, 0}, {54, 36}}, {&ph_cube, CREAM, {0, -26, 0}, {54, 20}}},
        [RIVER_SIGN_WEIGHT] = {{&ph_sphere, STEEL, {0, 22, 0}, {46, 42}},
            {&ph_sphere, DARK, {0, 22, 0}, {24, 22}}, {&ph_sphere, STEEL, {0, -12, 0}, {68, 58}},
            {&ph_cube, STEEL, {0, -33, 0}, {46, 16}}},
        [RIVER_SIGN_CLOCK] = {{&ph_sphere, CREAM, {0, 0, 0}, {76, 76}},
            {&ph_cube, DARK, {0, 12, 0}, {10, 32}}, {&ph_cube, DARK, {10, 0, 0}, {28, 10}}},
        [RIVER_SIGN_LAND] = {{&ph_sphere, STRAW, {0, -14, 0}, {84, 36}},
            {&ph_sphere, LEAF, {0, -8, 0}, {70, 32}}, {&ph_cone, PINE, {0, 18, 0}, {34, 46}}}};
    /* clang-format on */
    ph_paint_pieces(ui, signs[sign], center, size, PH_BAD);
}

static struct river_mark *add(river_picture *picture, float width, int sign, int look, int pair)
{
    picture->count = ph_min_int(picture->count + 1, PH_COUNT(picture->marks));
    struct river_mark *mark = &picture->marks[picture->count - 1];
    *mark =
        (struct river_mark){picture->width + width / 2, (int8_t)sign, (int8_t)look, (int8_t)pair};
    picture->width += width;
    return mark;
}

void river_add_sign(river_picture *picture, river_sign sign)
{
    add(picture, 0.72F * picture->size, (int)sign, -1, 0);
}

void river_add_portrait(river_picture *picture, river_look look, int pair)
{
    /* Neighbours overlap a little. */
    if (picture->count > 0 && picture->marks[picture->count - 1].look >= 0)
        picture->width -= 0.22F * picture->size;
    add(picture, 0.96F * picture->size, -1, (int)look, pair);
}

void river_add_role(river_picture *picture, const river_puzzle *puzzle, int role)
{
    const river_role *r = &puzzle->roles[role];
    river_add_portrait(picture, river_kind_of(puzzle, role)->look,
                       r->rows && !r->pair && river_is_split(puzzle, role) ? RIVER_ROWER_MARK
                                                                           : r->pair);
}

static float text_size(const river_picture *picture) { return ph_max(0.62F * picture->size, 5); }

void river_add_text(river_picture *picture, ph_ui *ui, const char *text)
{
    float width = ph_text_width(ui, text, text_size(picture)) + 0.2F * picture->size;
    struct river_mark *mark = add(picture, width, -1, -1, 0);
    ph_format(mark->text, sizeof mark->text, "%s", text);
}

void river_paint_picture(ph_ui *ui, const river_picture *picture, ph_vec2 center)
{
    for (const struct river_mark *m = picture->marks; m < picture->marks + picture->count; m++) {
        ph_vec2 at = {center.x - picture->width / 2 + m->x, center.y};
        if (m->sign >= 0)
            river_paint_sign(ui, (river_sign)m->sign, at, 0.72F * picture->size);
        else if (m->look >= 0)
            river_paint_portrait(ui, (river_look)m->look, ph_max_int(m->pair, 0), at,
                                 0.92F * picture->size);
        else
            ph_paint_text(ui, at, m->text, &(ph_text_style){text_size(picture)});
        if (m->pair == RIVER_ROWER_MARK)
            river_paint_sign(ui, RIVER_SIGN_PADDLE,
                             ph_v2(at.x - 0.3F * picture->size, at.y + 0.15F * picture->size),
                             0.6F * picture->size);
    }
}

void river_paint_chip(ph_ui *ui, const river_picture *picture, ph_vec2 center, ph_color back)
{
    float width = picture->width + 0.3F * picture->size, height = 1.08F * picture->size;
    ph_paint_rect(ui, (ph_rect){center.x - width / 2, center.y - height / 2, width, height},
                  0.3F * height, back);
    river_paint_picture(ui, picture, center);
}

/* One portrait for each kind, or for each figure in a pair if `paired` or only some of its kind are
 * meant. */
static void add_roles(river_picture *picture, const river_puzzle *puzzle, river_roles roles,
                      bool paired)
{
    int last = RIVER_NONE;
    for (int i = 0; i < puzzle->role_count; i++) {
        const river_role *role = &puzzle->roles[i];
        int pair = paired || river_roles_of_kind(puzzle, role->kind) & ~roles ? role->pair : 0;
        if (river_has(roles, i) && (pair || role->kind != last)) {
            river_add_portrait(picture, puzzle->kinds[role->kind].look, pair);
            last = role->kind;
        }
    }
}

river_card river_card_of(ph_ui *ui, const river_puzzle *puzzle, const river_rule *rule, float size)
{
    river_card card = {{size}, river_rule_text(ui, puzzle, rule)};
    bool paired = rule->type == RIVER_PAIR, outnumber = rule->type == RIVER_OUTNUMBER;
    /* One rival stands for all the others. */
    add_roles(&card.picture, puzzle, paired ? rule->attackers & -rule->attackers : rule->attackers,
              paired);
    if (outnumber && card.picture.count == 1)
        add_roles(&card.picture, puzzle, rule->attackers, false);
    river_add_sign(&card.picture, outnumber ? RIVER_SIGN_MORE : RIVER_SIGN_HARMS);
    add_roles(&card.picture, puzzle, rule->victims, paired);
    if (rule->guards) {
        card.picture.width += 0.25F * size;
        river_add_sign(&card.picture, RIVER_SIGN_SHIELD);
        add_roles(&card.picture, puzzle, rule->guards, paired);
    }
    return card;
}

void river_fill_cards(river_cards *cards, ph_ui *ui, const river_puzzle *puzzle, bool bridge,
                      float size)
{
    river_card *card = cards->of;
    for (int i = 0; i < puzzle->rule_count; i++) {
        const river_rule *rule = &puzzle->rules[i];
        if (rule->pair <= 1 && rule->attackers && rule->victims)
            *card++ = river_card_of(ui, puzzle, rule, size);
    }
    if (!river_all_row(puzzle)) {
        *card = (river_card){{size}, ph_tr(ui, river_key_for(ui, bridge, "river.brief.rowers"))};
        river_add_sign(&card->picture, bridge ? RIVER_SIGN_TORCH : RIVER_SIGN_PADDLE);
        add_roles(&card++->picture, puzzle, river_rowing_roles(puzzle), false);
    }
    if (puzzle->via_island) {
        *card = (river_card){{size}, ph_tr(ui, "river.brief.via")};
        for (int i = 0; i < 3; i++)
            river_add_sign(&card->picture, i == 1 ? RIVER_SIGN_LAND : RIVER_SIGN_BOAT);
        card++;
    }
    cards->count = (int)(card - cards->of);
}

static void paint_in(ph_ui *ui, ph_rect area, const void *picture)
{
    river_paint_picture(ui, picture, ph_rect_center(area));
}

void river_describe_picture(ph_ui *ui, const river_picture *picture)
{
    ph_canvas(ui, ph_v2(picture->width, picture->size), paint_in, picture);
}
