/* Walks the tree from back to front, moving the pen for whatever is sliding, shaking or scrolling,
 * and adds what lies over it all. */
#include "ui/draw.h"

#include <ctype.h>

#define DIM ((ph_color)0x0E162670)
#define BACKDROP PH_RGB(0x16213A)
#define TIP_DELAY 0.45

float ph_draw_ease(ph_ui *ui, float *value, float goal)
{
    if (ui->pass.instant || !(fabsf(goal - *value) > 0.004F))
        return *value = goal;
    ui->outcome.animating = true;
    return *value = ph_lerp(goal, *value, ph_exp(-20 * ui->frame_seconds));
}

float ph_overshoot(float t)
{
    t -= 1;
    return 1 + t * t * (2.7F * t + 1.7F);
}

/* A box comes in from the edge that it is held to, or rises in the middle. */
static void slide_in(ph_ui *ui, const ph_element *box)
{
    float t = ph_ui_progress(ui, box->state.born, 0.32F);
    ph_anchor anchor = box->box.anchor;
    ph_vec2 from = {0, box->parent ? 10 : 36};
    if (anchor >= PH_TOP_LEFT && anchor <= PH_TOP_RIGHT)
        from.y = -36;
    else if (anchor == PH_LEFT || anchor == PH_RIGHT)
        from = ph_v2(anchor == PH_LEFT ? -36 : 36, 0);
    ui->pen.shift.x += from.x * (1 - ph_overshoot(t));
    ui->pen.shift.y += from.y * (1 - ph_overshoot(t));
    ui->pen.opacity *= ph_min(t * 2.5F, 1);
}

static void move_pen(ph_ui *ui, const ph_element *element)
{
    if (element->kind == PH_UI_BOX && element->id) {
        slide_in(ui, element);
    } else if (element->kind == PH_UI_BANNER) {
        float t = ph_ui_progress(ui, element->state.born, 0.3F);
        ph_pen_zoom(ui, ph_rect_center(element->rect), ph_lerp(0.4F, 1, ph_overshoot(t)));
        ui->pen.opacity *= ph_min(t * 4, 1);
    } else if (element->focusable || element->clickable) {
        float t = ph_ui_progress(ui, element->state.refused, 0.35F);
        ui->pen.shift.x += 7 * (1 - t) * ph_sin(t * 6 * PH_PI);
    }
}

static void draw_scroll_bar(ph_ui *ui, const ph_element *box)
{
    const ph_rect *rect = &box->rect;
    float end = box->box.look == PH_BARE ? 2 : 18;
    float inset = box->box.look == PH_BARE ? box->box.padding - 4 : 10;
    ph_rect track = {rect->x + rect->width - inset, rect->y + end, 5, rect->height - 2 * end};
    ph_rect thumb = track;
    thumb.height = ph_max(track.height * rect->height / (rect->height + box->overflow), 24);
    thumb.y += (track.height - thumb.height) * ph_min(box->state.shown / box->overflow, 1);
    ph_paint_rect(ui, track, 3, ph_color_fade(PH_INK, 0.08F));
    ph_paint_rect(ui, thumb, 3, ph_color_fade(PH_INK, 0.45F));
}

static void draw_branch(ph_ui *ui, ph_element *element)
{
    ph_pen outer = ui->pen;
    move_pen(ui, element);
    ph_rect reach = ph_pen_rect(ui, ph_rect_inset(element->rect, -PH_MARGIN));
    if (!ph_rect_is_empty(ph_rect_overlap(reach, ui->pen.clip))) {
        ph_draw_element(ui, element);
        if (element->overflow > 0) {
            ph_element_state *state = &element->state;
            ph_draw_ease(ui, &state->shown, state->scroll);
            draw_scroll_bar(ui, element);
            /* Focus rings may reach out at the sides. */
            ph_rect window = ph_rect_inset(element->rect, element->box.look == PH_BARE ? 0 : 3);
            ph_pen_clip(ui, (ph_rect){window.x - 6, window.y, window.width + 12, window.height});
            ui->pen.shift.y += state->scroll - state->shown;
        }
        PH_EACH_CHILD(ui, child, element)
        draw_branch(ui, child);
    }
    ui->pen = outer;
}

/* Dims the window, except where the panel is about to cover it. */
static void dim_behind(ph_ui *ui, const ph_element *modal)
{
    float t = ph_ui_progress(ui, modal->state.born, 0.32F);
    ph_color color = ph_color_fade(modal->box.hides_world ? BACKDROP : DIM, ph_min(t * 2, 1));
    ui->outcome.opaque = modal->box.hides_world && t >= 0.5F;
    ph_vec2 size = ui->mesh.size;
    ph_rect hole = {0};
    if (t == 1 && modal->box.look == PH_PANEL)
        hole = ph_pen_rect(ui, ph_rect_inset(modal->rect, PH_PANEL_CORNER / 3.0F));
    ph_vec2 end = {hole.x + hole.width, hole.y + hole.height};
    ph_draw_area(ui, (ph_rect){0, 0, size.x, hole.y}, color);
    ph_draw_area(ui, (ph_rect){0, hole.y, hole.x, hole.height}, color);
    ph_draw_area(ui, (ph_rect){end.x, hole.y, size.x - end.x, hole.height}, color);
    ph_draw_area(ui, (ph_rect){0, end.y, size.x, size.y - end.y}, color);
}

/* "ctrl+z" as "Ctrl+Z". */
static const char *key_cap(ph_ui *ui, const char *key)
{
    if (ph_same(key, "escape"))
        return "Esc";
    char *cap = ph_arena_copy(&ui->texts, key, strlen(key));
    for (char *c = cap; *c; c++)
        if (c == cap || c[-1] == '+')
            *c = (char)toupper((unsigned char)*c);
    return cap;
}

static const ph_element *tipped(ph_ui *ui)
{
    const ph_element *button = ph_ui_find(ui, ui->focus_shown ? ui->focus : ui->pointer.hovered);
    if (!button || !button->button.tip || ui->pointer.holding)
        return NULL;
    if (ui->focus_shown || ui->pass.seconds >= ui->pointer.hovered_since + TIP_DELAY)
        return button;
    ui->outcome.animating |= isfinite(ui->pointer.hovered_since);
    return NULL;
}

static void draw_tip(ph_ui *ui, const ph_element *button)
{
    const float padding = 11;
    const float line_height = PH_SMALL * PH_LINE_HEIGHT;
    const char *cap = button->button.key ? key_cap(ui, button->button.key) : NULL;
    float cap_width = cap ? ph_max(ph_text_width(ui, cap, 13) + 12, 22) : 0;
    ph_line lines[8];
    int count = 0;
    float width = 0;
    for (const char *text = button->button.tip; text && count < PH_COUNT(lines); count++) {
        lines[count] = ph_font_line(ui->font, text, 20);
        width = ph_max(width, lines[count].width * PH_SMALL);
        text = lines[count].next;
    }
    ph_rect tip = {.width = width + 2 * padding + (cap ? cap_width + 6 : 0),
                   .height = (float)count * line_height + 14};
    const ph_rect *of = &button->rect;
    tip.x = ph_clamp(ph_rect_center(*of).x - tip.width / 2, 6, ui->size.x - tip.width - 6);
    tip.y = of->y - tip.height > 14 ? of->y - tip.height - 10 : of->y + of->height + 10;
    ph_draw_round_rect(ui, (ph_rect){tip.x, tip.y + 3, tip.width, tip.height},
                       &(ph_round_style){10, 0x00000050, .blur = 6});
    ph_paint_rect(ui, tip, 10, PH_INK);

    const char *text = button->button.tip;
    for (int i = 0; i < count; text = lines[i++].next)
        ph_draw_text(ui, ph_v2(tip.x + padding, tip.y + 7 + ((float)i + 0.5F) * line_height), text,
                     lines[i].end, &(ph_text_style){PH_SMALL, PH_NIGHT});
    if (cap) {
        ph_rect key = {tip.x + tip.width - cap_width - 8, ph_rect_center(tip).y - 11, cap_width,
                       22};
        ph_paint_rect(ui, key, 6, ph_color_fade(PH_NIGHT, 0.14F));
        ph_paint_text(ui, ph_rect_center(key), cap, &(ph_text_style){13, PH_NIGHT});
    }
}

void ph_draw_tree(ph_ui *ui)
{
    /* Frames stop while nothing moves, so the first after a rest must not count as a long one. */
    ui->frame_seconds = ph_clamp((float)(ui->pass.seconds - ui->drawn_at), 0, 0.05F);
    ui->drawn_at = ui->pass.seconds;
    PH_EACH_CHILD(ui, root, ph_ui_element(ui, 0))
    {
        if (root->root == ui->modal && !root->box.clear)
            dim_behind(ui, root);
        draw_branch(ui, root);
    }
    const ph_element *button = tipped(ui);
    if (button)
        draw_tip(ui, button);
    ph_draw_area(ui, ui->pen.clip, ui->veil);
}
