/* How each kind of element looks. */
#include "ui/draw.h"

#define SHADOW ((ph_color)0x070C1A00)
#define RECESS ((ph_color)0x080E1C66)
#define ON_GOLD PH_RGB(0x4A2C05)

enum { CORNER = 14, LIP = 4 };

/* A button is a face, lit from above, on a darker lip. */
typedef struct button_colors {
    ph_color top, bottom, lip, ink;
} button_colors;

static const button_colors usual = {0x51699BFF, 0x40557FFF, 0x283758FF, PH_INK};
static const button_colors gold = {0xFFD970FF, 0xFFB938FF, 0xC27D16FF, ON_GOLD};
static const button_colors chosen = {0x9AD6FFFF, 0x66B8F7FF, 0x3478B4FF, 0x10294AFF};
static const button_colors card = {0x3B4E75FF, 0x324365FF, 0x212E4AFF, PH_INK};
static const button_colors chosen_card = {0x3F6597FF, 0x355583FF, 0x233A5EFF, PH_INK};
static const button_colors idle = {0x37445EFF, 0x37445EFF, 0x2A354BFF, 0x8391A8FF};

static ph_color white(float opacity) { return ph_color_fade(PH_WHITE, opacity); }

static ph_rect lowered(ph_rect rect, float by)
{
    rect.y += by;
    return rect;
}

static void draw_focus(ph_ui *ui, const ph_element *control, ph_rect around, float corner)
{
    if (ui->focus_shown && ui->focus == control->key)
        ph_draw_round_rect(ui, ph_rect_inset(around, -4.5F),
                           &(ph_round_style){corner + 4.5F, PH_WHITE, .border = 2.5F});
}

static float hover_of(ph_ui *ui, ph_element *control)
{
    bool lit = ui->pointer.hovered == control->key || ui->pointer.held == control->key;
    return ph_draw_ease(ui, &control->state.hover, lit && !control->button.disabled ? 1.0F : 0);
}

/* 1 while held down, springing back to 0 after a press. */
static float depth_of(ph_ui *ui, const ph_element *control)
{
    if (ui->pointer.held == control->key && ui->pointer.hovered == control->key)
        return control->button.disabled ? 0 : 1.0F;
    return 1 - ph_ui_progress(ui, control->state.pressed, 0.14F);
}

static void draw_look(ph_ui *ui, ph_rect rect, ph_look look)
{
    if (look == PH_GLASS) {
        ph_draw_round_rect(ui, rect, &(ph_round_style){16, 0x1C2842CC});
    } else if (look == PH_INSET) {
        ph_draw_round_rect(ui, rect, &(ph_round_style){CORNER, RECESS});
    } else if (look == PH_PANEL) {
        ph_draw_round_rect(ui, lowered(rect, 8),
                           &(ph_round_style){PH_PANEL_CORNER, SHADOW | 0x70U, .blur = 16});
        ph_draw_round_rect(ui, rect, &(ph_round_style){PH_PANEL_CORNER, 0x2C3C5CFF, 0x1E2A42FF});
        ph_draw_round_rect(
            ui, rect,
            &(ph_round_style){PH_PANEL_CORNER, white(0.2F), white(0.05F), .border = 1.5F});
    }
}

/* Draws a raised button and returns its face. */
static ph_rect draw_raised(ph_ui *ui, ph_element *control, const button_colors *paint, float corner)
{
    float hover = hover_of(ui, control);
    float lip = control->compact ? LIP - 1 : LIP;
    ph_rect face = control->rect;
    face.height -= lip;
    if (!control->compact && ph_ui_element(ui, control->root)->box.look == PH_BARE)
        ph_draw_round_rect(ui, lowered(control->rect, 3),
                           &(ph_round_style){corner, SHADOW | 0x48U, .blur = 6});
    float rim = ph_min(2 * corner, face.height);
    ph_draw_round_rect(ui, (ph_rect){face.x, face.y + control->rect.height - rim, face.width, rim},
                       &(ph_round_style){corner, paint->lip});
    face.y += ph_lerp(-hover, lip - 1, depth_of(ui, control));
    float light = hover * (control->kind == PH_UI_CARD ? 0.05F : 0.14F);
    ph_draw_round_rect(ui, face,
                       &(ph_round_style){corner, ph_color_mix(paint->top, PH_WHITE, light),
                                         ph_color_mix(paint->bottom, PH_WHITE, light)});
    if (paint != &idle)
        ph_draw_round_rect(ui, (ph_rect){face.x, face.y, face.width, rim},
                           &(ph_round_style){corner, white(paint->ink == PH_INK ? 0.2F : 0.55F),
                                             white(0), .border = 1.2F});
    draw_focus(ui, control, control->rect, corner);
    return face;
}

/* A button with no face of its own lights up under the pointer. */
static void draw_glow(ph_ui *ui, ph_element *control, float corner)
{
    float light = 0.1F * hover_of(ui, control) + 0.08F * depth_of(ui, control);
    ph_paint_rect(ui, control->rect, corner, white(light));
    draw_focus(ui, control, control->rect, corner);
}

static void draw_button(ph_ui *ui, ph_element *button)
{
    const ph_button_desc *desc = &button->button;
    const button_colors *paint = desc->disabled   ? &idle
                                 : desc->primary  ? &gold
                                 : desc->selected ? &chosen
                                                  : &usual;
    float corner = button->compact ? CORNER - 3 : CORNER;
    ph_rect face = button->rect;
    ph_color ink = paint->ink;
    if (button->compact && desc->label && !desc->selected) {
        draw_glow(ui, button, corner);
        ink = ph_color_mix(PH_INK_DIM, PH_INK, 0.4F + 0.6F * button->state.hover);
    } else {
        face = draw_raised(ui, button, paint, corner);
    }

    ph_vec2 center = ph_rect_center(face);
    if (!desc->label) {
        ph_paint_icon(ui, desc->icon, center, button->compact ? 20 : PH_ICON_SIZE + 2, ink);
        return;
    }
    float icon = desc->icon ? PH_ICON_SIZE + PH_ICON_GAP : 0;
    float size = button->style.size;
    float width = ph_text_width(ui, desc->label, size);
    float room = face.width - PH_LABEL_PADDING - icon;
    if (width > room) {
        size = ph_max(floorf(size * room / width), 6);
        width = ph_text_width(ui, desc->label, size);
    }
    float left = center.x - (width + icon) / 2 - (desc->icon ? 2.0F : 0);
    ph_paint_icon(ui, desc->icon, ph_v2(left + PH_ICON_SIZE / 2.0F, center.y), PH_ICON_SIZE, ink);
    ph_draw_text(ui, ph_v2(left + icon, center.y), desc->label, NULL, &(ph_text_style){size, ink});
}

static void draw_card(ph_ui *ui, ph_element *element)
{
    if (element->box.look == PH_PANEL || element->box.look == PH_INSET) {
        float corner = element->box.look == PH_PANEL ? 20 : CORNER;
        bool selected = element->box.selected;
        ph_rect face = draw_raised(ui, element, selected ? &chosen_card : &card, corner);
        ph_color edge = selected ? PH_CALM : ph_color_fade(PH_GOLD, element->state.hover);
        if (selected || element->state.hover > 0)
            ph_draw_round_rect(ui, face, &(ph_round_style){corner, edge, .border = 2});
        ui->pen.shift.y += face.y - element->rect.y - LIP / 2.0F;
    } else {
        draw_look(ui, element->rect, element->box.look);
        draw_glow(ui, element, element->box.look == PH_GLASS ? 16 : CORNER);
    }
}

static void draw_label(ph_ui *ui, ph_element *label)
{
    const ph_rect *rect = &label->rect;
    float size = label->style.size;
    float y = rect->y + size * PH_LINE_HEIGHT / 2;
    bool evened = label->unbroken > rect->width && ph_align_fraction(label->style.align) == 0.5F;
    float room = rect->width / size;
    for (const char *text = label->text; text;) {
        ph_line line = (evened ? ph_font_even_line : ph_font_line)(ui->font, text, room);
        float x =
            rect->x + (rect->width - line.width * size) * ph_align_fraction(label->style.align);
        ph_draw_text(ui, ph_v2(x, y), text, line.end, &label->style);
        y += size * PH_LINE_HEIGHT;
        text = line.next;
    }
}

/* A number swells and flashes as it changes. */
static void draw_number(ph_ui *ui, ph_element *number)
{
    ph_text_style style = number->style;
    ph_vec2 center = ph_rect_center(number->rect);
    if (number->id) {
        float t = ph_ui_progress(ui, number->state.changed, 0.4F);
        ph_pen_zoom(ui, center, 1 + 1.5F * t * (1 - t) * (1 - t));
        style.color = ph_color_mix(PH_GOLD, style.color, t * t);
    }
    style.outlined = true;
    for (const ph_element *box = number; box; box = ph_ui_link(ui, box->parent))
        style.outlined &= box->box.look == PH_BARE;
    ph_paint_text(ui, center, number->text, &style);
}

static void draw_bar(ph_ui *ui, ph_rect bar, float filled, ph_color color)
{
    ph_paint_rect(ui, bar, bar.height, SHADOW | 0x90U);
    if (filled <= 0)
        return;
    bar.width = ph_max(filled, bar.height);
    ph_draw_round_rect(ui, bar,
                       &(ph_round_style){bar.height, ph_color_mix(color, PH_WHITE, 0.3F), color});
}

static void draw_stars(ph_ui *ui, ph_element *stars)
{
    float pitch = stars->rect.width / (float)stars->count;
    float size = ph_min(stars->rect.height, ceilf(pitch));
    /* Small ones are marks in a list, and only large ones an award. */
    bool award = size >= 32;
    for (int i = 0; i < stars->count; i++) {
        ph_vec2 center = {stars->rect.x + pitch * ((float)i + 0.5F), ph_rect_center(stars->rect).y};
        float t = i >= stars->earned ? 0
                  : award            ? ph_ui_progress(ui, stars->state.born + 0.3 + 0.28 * i, 0.35F)
                                     : 1;
        if (t < 1)
            ph_paint_icon(ui, PH_ICON_STAR, center, size, SHADOW | 0x88U);
        if (t == 0)
            continue;
        ph_pen outer = ui->pen;
        ph_pen_zoom(ui, center, ph_overshoot(t) + t * (1 - t));
        ph_paint_icon(ui, PH_ICON_STAR, ph_v2(center.x, center.y + size / 18), size, gold.lip);
        ph_paint_icon(ui, PH_ICON_STAR, center, size, ph_color_mix(PH_WHITE, PH_GOLD, t));
        if (award)
            ph_paint_icon(ui, PH_ICON_STAR, center, floorf(size * 0.56F), PH_RGB(0xFFDD85));
        ui->pen = outer;
    }
}

static void draw_knob(ph_ui *ui, ph_element *control, ph_vec2 center, float radius)
{
    radius += hover_of(ui, control);
    ph_paint_circle(ui, ph_v2(center.x, center.y + 2), radius, SHADOW | 0x60U);
    ph_paint_circle(ui, center, radius, ph_color_mix(PH_INK, PH_WHITE, control->state.hover));
}

static void draw_toggle(ph_ui *ui, ph_element *toggle)
{
    float on = ph_draw_ease(ui, &toggle->state.eased, toggle->fraction);
    ph_vec2 center = ph_rect_center(toggle->rect);
    ph_rect track = {center.x - 33, center.y - 18, 66, 36};
    ph_draw_round_rect(ui, track,
                       &(ph_round_style){18, ph_color_mix(0x121A2CFF, 0x45B56AFF, on),
                                         ph_color_mix(0x172136FF, 0x62D182FF, on)});
    ph_paint_icon(ui, PH_ICON_CHECK, ph_v2(center.x - 14, center.y), 18, white(on));
    ph_paint_ring(ui, ph_v2(center.x + 15, center.y), 5, 2, 1, white(0.3F * (1 - on)));
    draw_knob(ui, toggle, ph_v2(center.x + ph_lerp(-15, 15, on), center.y), 14);
    draw_focus(ui, toggle, track, 18);
}

static void draw_slider(ph_ui *ui, ph_element *slider)
{
    const ph_rect *rect = &slider->rect;
    float y = ph_rect_center(*rect).y;
    float knob = ph_lerp(PH_KNOB_RADIUS, rect->width - PH_KNOB_RADIUS, slider->fraction);
    draw_bar(ui, (ph_rect){rect->x + 2, y - 5, rect->width - 4, 10}, knob, PH_GOLD);
    draw_knob(ui, slider, ph_v2(rect->x + knob, y), PH_KNOB_RADIUS);
    draw_focus(ui, slider, (ph_rect){rect->x, y - 15, rect->width, 30}, 15);
}

static void draw_text_box(ph_ui *ui, ph_element *box)
{
    const ph_editor *editor = &ui->editor;
    const ph_text_style style = ph_ui_style(NULL);
    bool editing = editor->key == box->key;
    ph_color edge = editing ? PH_GOLD : white(0.14F + 0.2F * hover_of(ui, box));
    ph_paint_rect(ui, box->rect, 12, SHADOW | 0x90U);
    ph_draw_round_rect(ui, box->rect, &(ph_round_style){12, edge, .border = editing ? 2 : 1});
    ph_pen_clip(ui, ph_rect_inset(box->rect, 6));
    ph_vec2 at = {box->rect.x + PH_FIELD_PADDING, ph_rect_center(box->rect).y};
    if (!editing) {
        /* What nearly fits is set smaller, for a number that is cut off would mislead. */
        float room = box->rect.width - PH_FIELD_PADDING - 8;
        float size = ph_clamp(floorf(room / ph_text_width(ui, box->text, 1)), 15, PH_BODY);
        ph_draw_text(ui, at, ph_shortened(ui, box->text, size, room), NULL,
                     &(ph_text_style){size, PH_INK});
        return;
    }
    at.x -= editor->scroll;
    float caret = at.x + ph_ui_caret_offset(ui, box);
    float composed = ph_text_width(ui, editor->composing, PH_BODY);
    if (editor->all_selected)
        ph_paint_rect(ui, (ph_rect){at.x, at.y - 14, caret - at.x, 28}, 3,
                      ph_color_fade(PH_CALM, 0.4F));
    ph_draw_text(ui, at, box->text, box->text + editor->caret, &style);
    ph_draw_text(ui, ph_v2(caret - composed, at.y), editor->composing, NULL,
                 &(ph_text_style){PH_BODY, PH_GOLD});
    ph_paint_rect(ui, (ph_rect){caret - composed, at.y + 13, composed, 2}, 0, PH_GOLD);
    ph_draw_text(ui, ph_v2(caret, at.y), box->text + editor->caret, NULL, &style);
    /* The caret stops blinking after a while, so that an idle window can stop drawing. */
    float blinks = 8 * ph_ui_progress(ui, editor->moved, 8);
    if (blinks - floorf(blinks) < 0.6F)
        ph_paint_rect(ui, (ph_rect){caret - 1, at.y - 13, 2, 26}, 0, PH_GOLD);
}

static void draw_meter(ph_ui *ui, ph_element *meter)
{
    float filled = ph_draw_ease(ui, &meter->state.eased, meter->fraction);
    draw_bar(ui, meter->rect, filled * meter->rect.width, meter->style.color);
}

void ph_draw_element(ph_ui *ui, ph_element *element)
{
    static void (*const draw[PH_UI_KIND_COUNT])(ph_ui *, ph_element *) = {
        [PH_UI_CARD] = draw_card,        [PH_UI_TEXT] = draw_label,
        [PH_UI_NUMBER] = draw_number,    [PH_UI_METER] = draw_meter,
        [PH_UI_STARS] = draw_stars,      [PH_UI_BUTTON] = draw_button,
        [PH_UI_TOGGLE] = draw_toggle,    [PH_UI_SLIDER] = draw_slider,
        [PH_UI_TEXT_BOX] = draw_text_box};
    if (draw[element->kind]) {
        draw[element->kind](ui, element);
    } else if (element->painter) {
        element->painter(ui, element->rect, element->user);
    } else {
        draw_look(ui, element->rect, element->box.look);
        draw_focus(ui, element, element->rect, CORNER);
    }
}
