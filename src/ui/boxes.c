/* Boxes, and content that takes no input, such as labels and meters. */
#include "ui/state.h"

enum { DEEPEST_BOX = 100, MOST_STARS = 1000 };

/* A length from a game, cut to one that is safe to lay out. NaN gives 0 and a message. */
static float safe_length(float length)
{
    static bool warned;
    if (isnan(length))
        ph_warn_refused(&warned, "ui", "sizes and offsets are numbers, not NaN");
    return isnan(length) ? 0 : ph_clamp(length, -1e5F, 1e5F);
}

static float or_default(float given, float usual)
{
    given = safe_length(given);
    return given == 0 ? usual : ph_max(given, 0);
}

static bool is_valid_box(const ph_box *box)
{
    return !box || ((unsigned)box->anchor <= PH_BOTTOM_RIGHT && (unsigned)box->look <= PH_INSET);
}

ph_element *ph_ui_open(ph_ui *ui, ph_element_kind kind, const ph_box *box)
{
    static const float paddings[] = {[PH_GLASS] = 12, [PH_PANEL] = 28, [PH_INSET] = 14};
    static bool warned;
    int depth = ph_ui_element(ui, ui->open)->depth + 1;
    bool valid = is_valid_box(box) && depth <= DEEPEST_BOX;
    if (!valid)
        ph_warn_refused(&warned, "ph_open",
                        "the anchor and look exist, and at most 100 boxes are open");
    /* A box that is refused opens all the same, so that its ph_close still matches. */
    ph_box given = box && valid ? *box : (ph_box){0};
    given.offset = ph_v2(safe_length(given.offset.x), safe_length(given.offset.y));
    given.width = safe_length(given.width);
    given.height = safe_length(given.height);
    int resume = ui->open;
    if (given.anchor >= PH_BOTTOM_LEFT)
        given.offset.y -= ui->foot;
    if (given.anchor != PH_IN_FLOW || given.modal || !valid)
        ui->open = 0;
    ph_element *element = ph_ui_add(ui, kind, given.id);
    element->resume = resume;
    element->depth = depth;
    ui->open = ui->tree.count - 1;

    bool cramped = ph_ui_is_cramped(ui);
    float padding = given.look == PH_PANEL && cramped ? 20 : paddings[given.look];
    float gap = given.look == PH_PANEL && !cramped ? 16 : 10;
    if (given.look == PH_GLASS)
        gap = given.row ? (cramped ? 14.0F : 20) : 6;
    element->box = given;
    element->box.id = element->id;
    element->box.padding = or_default(given.padding, padding);
    element->box.gap = or_default(given.gap, gap);
    return element;
}

void ph_open(ph_ui *ui, const ph_box *box)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_ui_open(ui, PH_UI_BOX, box);
}

static bool a_box_is_open(const ph_ui *ui) { return ui->open != 0; }

void ph_close(ph_ui *ui)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && a_box_is_open(ui), );
    ui->open = ph_ui_element(ui, ui->open)->resume;
}

ph_text_style ph_ui_style(const ph_text_style *style)
{
    ph_text_style full = style ? *style : (ph_text_style){0};
    full.size = or_default(full.size < 0 ? 0 : full.size, PH_BODY);
    full.color = full.color ? full.color : PH_INK;
    return full;
}

void ph_label(ph_ui *ui, const char *text, const ph_text_style *style)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && text, );
    ph_element *label = ph_ui_add(ui, PH_UI_TEXT, NULL);
    label->text = ph_ui_copy(ui, text);
    label->style = ph_ui_style(style);
}

/* Opens a column with the caption, and adds the element for the value. */
static ph_element *open_stat(ph_ui *ui, const char *id, const char *caption)
{
    ph_open(ui, &(ph_box){.gap = -1});
    if (caption && *caption) {
        ph_element *label = ph_ui_add(ui, PH_UI_NUMBER, NULL);
        label->text = ph_ui_copy(ui, caption);
        label->style = ph_ui_style(&(ph_text_style){.size = 15, .color = PH_RGB(0xC5D1E0)});
    }
    ph_element *value = ph_ui_add(ui, PH_UI_NUMBER, id);
    value->style = ph_ui_style(&(ph_text_style){.size = PH_HEADING});
    return value;
}

static double counted(ph_ui *ui, const ph_element_state *state)
{
    float seconds = fabs(state->to - state->from) > 20 ? 0.7F : 0.3F;
    double left = 1 - ph_ui_progress(ui, state->changed, seconds);
    return state->to + (state->from - state->to) * left * left * left;
}

void ph_stat(ph_ui *ui, const char *id, const char *caption, int value)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_element *number = open_stat(ui, id, caption);
    ph_element_state *state = &number->state;
    if (!id || isnan(state->to)) {
        /* A result counts up from nothing; a number over the world starts as it is. */
        bool result = id && ph_ui_element(ui, number->root)->box.look == PH_PANEL;
        state->from = state->to = result ? 0 : value;
    }
    if (state->to != value) {
        state->from = counted(ui, state);
        state->to = value;
        state->changed = ui->pass.seconds;
    }
    /* The room is that of the final value, so nothing around it moves meanwhile. */
    number->box.width = ph_text_width(ui, ph_print(ui, "%d", value), PH_HEADING);
    number->text = ph_print(ui, "%d", (int)floor(counted(ui, state) + 0.5));
    ph_close(ui);
}

void ph_stat_text(ph_ui *ui, const char *caption, const char *value)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && value, );
    open_stat(ui, NULL, caption)->text = ph_ui_copy(ui, value);
    ph_close(ui);
}

void ph_meter(ph_ui *ui, float fraction, ph_color color)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_element *meter = ph_ui_add(ui, PH_UI_METER, NULL);
    meter->fraction = ph_clamp(fraction, 0, 1);
    meter->style.color = color ? color : PH_GOLD;
    meter->preferred = ph_v2(100, 10);
    meter->least.x = 40;
    meter->fills = true;
}

void ph_stars(ph_ui *ui, int earned, int of, float size)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && of <= MOST_STARS, );
    ph_element *stars = ph_ui_add(ui, PH_UI_STARS, NULL);
    size = or_default(size < 0 ? 0 : size, 40);
    stars->earned = earned;
    stars->count = of;
    stars->preferred = ph_v2(size * 1.08F * ph_max((float)of, 0), size);
    stars->least.x = stars->preferred.x;
}

/* All banners stand in one place, so only the last can be read. */
static void blank_earlier_banners(ph_ui *ui)
{
    for (int i = 1; i < ui->tree.count; i++) {
        ph_element *element = ph_ui_element(ui, i);
        if (ph_ui_element(ui, element->parent)->kind == PH_UI_BANNER)
            element->text = "";
    }
}

void ph_banner(ph_ui *ui, const char *title, const char *subtitle)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && title, );
    blank_earlier_banners(ui);
    float room = ui->size.x - 4 * PH_MARGIN;
    float ems = ph_max(ph_font_width(ui->font, title, NULL), 0.1F);
    float size = ph_clamp(floorf(room / ems), 40, ems < 1.3F ? 132 : 72);
    ph_ui_open(ui, PH_UI_BANNER,
               &(ph_box){.id = title, .anchor = PH_CENTER, .offset.y = -ui->size.y / 8, .gap = -1});
    ph_label(ui, title, &(ph_text_style){.size = size, .outlined = true});
    if (subtitle && *subtitle)
        ph_label(ui, subtitle,
                 &(ph_text_style){.size = PH_HEADING, .color = PH_GOLD, .outlined = true});
    ph_close(ui);
}

void ph_canvas(ph_ui *ui, ph_vec2 size, ph_painter *painter, const void *user)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_element *canvas = ph_ui_add(ui, PH_UI_CANVAS, NULL);
    canvas->painter = painter;
    canvas->user = user;
    canvas->preferred = ph_v2(or_default(size.x, 0), or_default(size.y, 0));
    canvas->least.x = ph_min(canvas->preferred.x, 200);
    canvas->fills = size.x <= 0;
}

void ph_open_canvas(ph_ui *ui, const ph_box *box, ph_painter *painter, const void *user)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_element *canvas = ph_ui_open(ui, PH_UI_BOX, box);
    canvas->painter = painter;
    canvas->user = user;
}

typedef struct picture {
    const struct ph_texture *texture;
    ph_vec2 size;
    ph_picture_style style;
} picture;

static void paint_picture(ph_ui *ui, ph_rect area, const void *user)
{
    picture p;
    memcpy(&p, user, sizeof p); /* the arena does not align what it holds */
    float scale = ph_min(area.width / p.size.x, area.height / p.size.y);
    ph_vec2 size = {p.size.x * scale, p.size.y * scale};
    ph_vec2 center = ph_rect_center(area);
    ph_paint_picture(ui, (ph_rect){center.x - size.x / 2, center.y - size.y / 2, size.x, size.y},
                     p.texture, &p.style);
}

void ph_picture(ph_ui *ui, const struct ph_texture *texture, ph_vec2 size,
                const ph_picture_style *style)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && texture != NULL, );
    picture p = {texture, {or_default(size.x, 64)}, style ? *style : (ph_picture_style){0}};
    p.size.y = or_default(size.y, p.size.x);
    ph_canvas(ui, p.size, paint_picture, ph_arena_copy(&ui->texts, (const char *)&p, sizeof p));
}
