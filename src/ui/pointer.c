/* What the pointer is over, and what its presses, drags and wheel mean. All of it goes by where
 * things come to rest, so a click never depends on how far an animation has got. */
#include "ui/state.h"

enum { DRAG_THRESHOLD = 10, WHEEL_NOTCH = 72, SCROLL_BAR_REACH = 16 };

static ph_rect seen_part(const ph_element *element)
{
    return ph_rect_overlap(element->rect, element->clip);
}

static ph_vec2 in_units(const ph_ui *ui, ph_vec2 point)
{
    return ph_v2(point.x / ui->scale, point.y / ui->scale);
}

/* The frontmost thing that takes clicks at the point. */
static const struct ph_solid *solid_at(const ph_ui *ui, ph_vec2 point)
{
    for (int i = ui->solid_count - 1; i >= 0; i--)
        if (ph_rect_holds(ui->solids[i].area, point))
            return &ui->solids[i];
    return NULL;
}

static bool is_covered(const ph_ui *ui, ph_vec2 point) { return ui->modal || solid_at(ui, point); }

static bool scrolls(const ph_element *element) { return element->overflow > 0; }
static bool is_clickable(const ph_element *element) { return element->clickable; }

/* The innermost element at the point that passes the test. */
static ph_element *element_at(const ph_ui *ui, ph_vec2 point, bool (*test)(const ph_element *))
{
    const struct ph_solid *solid = solid_at(ui, point);
    ph_element *element = solid ? ph_ui_element(ui, solid->element) : NULL;
    while (element && !test(element))
        element = ph_ui_link(ui, element->parent);
    return element;
}

void ph_ui_scroll_by(ph_element *scroller, float distance)
{
    scroller->memory.scroll = ph_clamp(scroller->memory.scroll + distance, 0, scroller->overflow);
}

static void point_within(ph_ui *ui, const ph_element *control)
{
    ui->intent = (ph_intent){control->key, PH_DO_POINT, ui->pointer.point.x - control->rect.x,
                             control->rect.width};
}

static bool follows_pointer(const ph_element *control)
{
    return control && (control->kind == PH_UI_SLIDER || control->kind == PH_UI_TEXT_BOX);
}

static void press(ph_ui *ui)
{
    ph_pointer *pointer = &ui->pointer;
    const ph_element *control = element_at(ui, pointer->point, is_clickable);
    const ph_element *scroller = element_at(ui, pointer->point, scrolls);
    pointer->holding = is_covered(ui, pointer->point);
    pointer->held = control ? control->key : 0;
    pointer->scroller = 0;
    pointer->dragging = false;
    ui->focus = control && control->kind == PH_UI_TEXT_BOX ? control->key : 0;
    ui->focus_shown = false;
    if (follows_pointer(control)) {
        point_within(ui, control);
    } else if (scroller) {
        /* The content follows a drag; on the bar, the thumb does. */
        const ph_rect *rect = &scroller->rect;
        bool on_bar = !control && pointer->point.x > rect->x + rect->width - SCROLL_BAR_REACH;
        pointer->scroller = scroller->key;
        pointer->drag_from = pointer->point.y;
        pointer->drag_rate = on_bar ? 1 + scroller->overflow / rect->height : -1;
    }
}

static void drag(ph_ui *ui)
{
    ph_pointer *pointer = &ui->pointer;
    const ph_element *control = ph_ui_find(ui, pointer->held);
    if (follows_pointer(control))
        point_within(ui, control);
    ph_element *scroller = ph_ui_find(ui, pointer->scroller);
    float moved = pointer->point.y - pointer->drag_from;
    if (scroller && (pointer->dragging || fabsf(moved) > DRAG_THRESHOLD)) {
        ph_ui_scroll_by(scroller, moved * pointer->drag_rate);
        scroller->memory.shown = scroller->memory.scroll;
        pointer->drag_from = pointer->point.y;
        pointer->dragging = true;
        pointer->held = 0;
    }
}

static void let_go(ph_pointer *pointer)
{
    pointer->holding = pointer->dragging = false;
    pointer->held = pointer->scroller = 0;
}

static void release(ph_ui *ui)
{
    const ph_element *control = element_at(ui, ui->pointer.point, is_clickable);
    if (control && control->key == ui->pointer.held && !follows_pointer(control))
        ui->intent = (ph_intent){control->key, PH_DO_PRESS};
    ui->pointer.hovered_since = INFINITY; /* no tip for what has just been used */
    let_go(&ui->pointer);
}

/* An inner box that has reached its end leaves the wheel to the one around it. */
static void turn_wheel(ph_ui *ui, float notches)
{
    ph_element *element = element_at(ui, ui->pointer.point, scrolls);
    if (!element)
        element = ph_ui_link(ui, ui->modal);
    for (; element; element = ph_ui_link(ui, element->parent)) {
        float before = element->memory.scroll;
        ph_ui_scroll_by(element, -notches * WHEEL_NOTCH);
        if (element->memory.scroll != before)
            return;
    }
}

void ph_ui_route_pointer(ph_ui *ui, const ph_input *input)
{
    ph_pointer *pointer = &ui->pointer;
    if (input->kind <= PH_POINTER_UP) {
        pointer->point = in_units(ui, input->point);
        pointer->present = true;
        pointer->finger = input->finger;
    }
    switch (input->kind) {
    case PH_POINTER_MOVE:
        ui->outcome.taken = pointer->holding || is_covered(ui, pointer->point);
        drag(ui);
        break;
    case PH_POINTER_DOWN:
        press(ui);
        ui->outcome.taken = pointer->holding;
        break;
    case PH_POINTER_UP:
        ui->outcome.taken = pointer->holding || ui->modal;
        release(ui);
        break;
    case PH_WHEEL:
        ui->outcome.taken = is_covered(ui, pointer->point);
        turn_wheel(ui, input->wheel);
        break;
    case PH_POINTER_LEAVE:
        pointer->present = false;
        pointer->finger |= input->finger;
        break;
    case PH_FOCUS_LOST:
        let_go(pointer);
        break;
    default:
        break;
    }
}

static void list_solids(ph_ui *ui, int index)
{
    const ph_element *element = ph_ui_element(ui, index);
    ph_rect area = seen_part(element);
    bool solid = element->clickable || element->box.look != PH_BARE || scrolls(element);
    if (solid && !ph_rect_is_empty(area)) {
        PH_RESERVE(ui->solids, ui->solid_capacity, ui->solid_count + 1);
        ui->solids[ui->solid_count++] = (struct ph_solid){index, area};
    }
    for (int child = element->first; child; child = ph_ui_element(ui, child)->next)
        list_solids(ui, child);
}

/* The middle, unless something lies over it; then any of a few other points that is free. */
static void aim_at(const ph_ui *ui, struct ph_solid *solid)
{
    static const ph_vec2 tries[] = {
        {0.5F, 0.5F}, {0.5F, 0.1F}, {0.1F, 0.5F}, {0.9F, 0.5F}, {0.5F, 0.9F}};
    const ph_element *control = ph_ui_element(ui, solid->element);
    ph_rect area = solid->area;
    for (int i = 0; i < PH_COUNT(tries) && !solid->target; i++) {
        solid->center = ph_v2(area.x + area.width * tries[i].x, area.y + area.height * tries[i].y);
        solid->target = element_at(ui, solid->center, is_clickable) == control;
    }
}

void ph_ui_survey(ph_ui *ui)
{
    ui->solid_count = 0;
    PH_EACH_CHILD(ui, root, ph_ui_element(ui, 0))
    if (root->root >= ui->modal && !root->box.passive)
        list_solids(ui, root->root);
    for (int i = 0; i < ui->solid_count; i++)
        if (ph_ui_element(ui, ui->solids[i].element)->clickable && ui->solids[i].area.height >= 8)
            aim_at(ui, &ui->solids[i]);

    ph_pointer *pointer = &ui->pointer;
    const ph_element *over = pointer->present ? element_at(ui, pointer->point, is_clickable) : NULL;
    if (over && pointer->holding && over->key != pointer->held)
        over = NULL;
    uint64_t hovered = over ? over->key : 0;
    if (hovered != pointer->hovered)
        pointer->hovered_since = ui->pass.seconds;
    pointer->hovered = hovered;
    if (over && !over->button.disabled)
        ui->outcome.cursor = over->kind == PH_UI_TEXT_BOX ? PH_CURSOR_TEXT : PH_CURSOR_HAND;
    else if (pointer->holding || is_covered(ui, pointer->point))
        ui->outcome.cursor = PH_CURSOR_ARROW;
}

bool ph_ui_pointer(const ph_ui *ui, ph_vec2 *point)
{
    if (ph_ui_is_watching(ui)) {
        *point = ui->watching.pointer;
        return ui->watching.has_pointer;
    }
    *point = ui->pointer.point;
    return ui->pointer.present && !ui->pointer.holding && !is_covered(ui, *point);
}

bool ph_ui_covers(const ph_ui *ui, ph_vec2 point) { return is_covered(ui, in_units(ui, point)); }

bool ph_ui_target_at(const ph_ui *ui, int index, ph_ui_target *target)
{
    for (int i = 0; i < ui->solid_count; i++) {
        const struct ph_solid *solid = &ui->solids[i];
        if (solid->target && index-- == 0) {
            *target = (ph_ui_target){ph_ui_element(ui, solid->element)->id,
                                     {solid->center.x * ui->scale, solid->center.y * ui->scale}};
            return true;
        }
    }
    return false;
}
