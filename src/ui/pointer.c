/* What the pointer is over, and what its presses, drags and wheel mean. All of it goes by where
 * things come to rest, so a click never depends on how far an animation has got. */
#include "ui/state.h"

enum { DRAG_THRESHOLD = 10, WHEEL_NOTCH = 72, SCROLL_BAR_REACH = 16 };
/* In window coordinates: to a finger, every control is at least this wide and high. */
enum { FINGER_SIZE = 48 };
/* How quickly a flicked list slows down, and its speeds in units a second. */
enum { FRICTION = 3, SLOWEST_FLICK = 40, FASTEST_FLICK = 6000 };

static ph_rect seen_part(const ph_element *element)
{
    return ph_rect_overlap(element->rect, element->clip);
}

static ph_vec2 in_units(const ph_ui *ui, ph_vec2 point)
{
    return ph_v2(point.x / ui->scale, point.y / ui->scale);
}

/* The frontmost thing that takes clicks at the point. */
static const struct ph_hit_area *hit_area_at(const ph_ui *ui, ph_vec2 point)
{
    for (int i = ui->hit_area_count - 1; i >= 0; i--)
        if (ph_rect_holds(ui->hit_areas[i].area, point))
            return &ui->hit_areas[i];
    return NULL;
}

static bool is_covered(const ph_ui *ui, ph_vec2 point)
{
    return ui->modal || hit_area_at(ui, point);
}

static bool scrolls(const ph_element *element) { return element->overflow > 0; }
static bool is_clickable(const ph_element *element) { return element->clickable; }

/* The innermost element at the point that passes the test. */
static ph_element *element_at(const ph_ui *ui, ph_vec2 point, bool (*test)(const ph_element *))
{
    const struct ph_hit_area *hit = hit_area_at(ui, point);
    ph_element *element = hit ? ph_ui_element(ui, hit->element) : NULL;
    while (element && !test(element))
        element = ph_ui_link(ui, element->parent);
    return element;
}

/* The control under the pointer, or else the nearest small one that a finger just missed. */
static const ph_element *control_at_pointer(const ph_ui *ui)
{
    ph_vec2 point = ui->pointer.point;
    const ph_element *best = element_at(ui, point, is_clickable);
    if (best || !ui->pointer.finger)
        return best;
    const struct ph_hit_area *front = hit_area_at(ui, point);
    float reach = FINGER_SIZE / ui->scale / 2;
    float nearest = INFINITY;
    for (int i = 0; i < ui->hit_area_count; i++) {
        const struct ph_hit_area *hit = &ui->hit_areas[i];
        const ph_element *control = ph_ui_element(ui, hit->element);
        ph_vec2 center = ph_rect_center(hit->area);
        ph_vec2 half = {hit->area.width / 2, hit->area.height / 2};
        ph_vec2 off = {fabsf(point.x - center.x), fabsf(point.y - center.y)};
        float distance = ph_max(off.x - half.x, off.y - half.y);
        if (hit->target && off.x <= ph_max(half.x, reach) && off.y <= ph_max(half.y, reach) &&
            distance < nearest &&
            (!front || ph_ui_element(ui, front->element)->root == control->root)) {
            nearest = distance;
            best = control;
        }
    }
    return best;
}

void ph_ui_scroll_by(ph_element *scroller, float distance)
{
    scroller->state.scroll = ph_clamp(scroller->state.scroll + distance, 0, scroller->overflow);
}

/* An inner box that has reached its end leaves the rest to the one around it. Returns the box that
 * moved, or NULL. */
static ph_element *scroll_outwards(const ph_ui *ui, ph_element *box, float distance)
{
    for (; box; box = ph_ui_link(ui, box->parent)) {
        float before = box->state.scroll;
        ph_ui_scroll_by(box, distance);
        if (box->state.scroll != before)
            break;
    }
    return box;
}

/* Scrolls at once, with no easing, so that the content stays under the pointer. */
static bool drag_content(const ph_ui *ui, float distance)
{
    ph_element *moved = scroll_outwards(ui, ph_ui_find(ui, ui->pointer.scroller), distance);
    if (moved)
        moved->state.shown = moved->state.scroll;
    return moved != NULL;
}

static bool is_coasting(const ph_pointer *pointer)
{
    return !pointer->holding && fabsf(pointer->velocity) > SLOWEST_FLICK;
}

void ph_ui_coast(ph_ui *ui, float seconds)
{
    ph_pointer *pointer = &ui->pointer;
    if (is_coasting(pointer) && seconds > 0) {
        float lost = pointer->velocity * (1 - ph_exp(-FRICTION * ph_min(seconds, 0.1F)));
        pointer->velocity = drag_content(ui, lost / FRICTION) ? pointer->velocity - lost : 0;
    }
}

static void point_within(ph_ui *ui, const ph_element *control)
{
    ui->request = (ph_ui_request){control->key, PH_DO_POINT, ui->pointer.point.x - control->rect.x,
                                  control->rect.width};
}

static bool follows_pointer(const ph_element *control)
{
    return control && (control->kind == PH_UI_SLIDER || control->kind == PH_UI_TEXT_BOX);
}

static void focus_for_typing(ph_ui *ui, const ph_element *control)
{
    ui->focus = control && control->kind == PH_UI_TEXT_BOX ? control->key : 0;
    ui->focus_shown = ui->tab_wrapped = false;
}

static void press(ph_ui *ui, double time)
{
    ph_pointer *pointer = &ui->pointer;
    const ph_element *scroller = element_at(ui, pointer->point, scrolls);
    /* A finger that stops a moving list does not mean the control that is passing under it. */
    bool stops = pointer->finger && scroller && fabsf(pointer->velocity) > 4 * SLOWEST_FLICK;
    const ph_element *control = stops ? NULL : control_at_pointer(ui);
    ui->uses_keys = false;
    pointer->holding = control || is_covered(ui, pointer->point);
    pointer->held = control ? control->key : 0;
    pointer->start = pointer->point;
    pointer->moved_at = time;
    pointer->velocity = 0;
    pointer->dragging = false;
    /* Where a finger may be starting a swipe, nothing happens until it moves or lifts. */
    bool may_scroll = scroller && (pointer->finger || !follows_pointer(control));
    pointer->scroller = may_scroll ? scroller->key : 0;
    if (!may_scroll || !pointer->finger)
        focus_for_typing(ui, control);
    if (may_scroll) {
        /* The content follows a drag. A mouse can drag the scroll bar too. */
        const ph_rect *rect = &scroller->rect;
        bool on_bar = !control && !pointer->finger &&
                      pointer->point.x > rect->x + rect->width - SCROLL_BAR_REACH;
        pointer->drag_from = pointer->point.y;
        pointer->drag_rate = on_bar ? 1 + scroller->overflow / rect->height : -1;
    } else if (follows_pointer(control)) {
        point_within(ui, control);
    }
}

static void drag(ph_ui *ui, double time)
{
    ph_pointer *pointer = &ui->pointer;
    const ph_element *control = ph_ui_find(ui, pointer->held);
    float across = pointer->finger ? fabsf(pointer->point.x - pointer->start.x) : 0;
    float down = fabsf(pointer->point.y - pointer->start.y);
    if (pointer->scroller && !pointer->dragging && ph_max(across, down) > DRAG_THRESHOLD) {
        /* The first direction decides between a slider and the list that it is in. */
        pointer->dragging = !(control && control->kind == PH_UI_SLIDER && across > down);
        *(pointer->dragging ? &pointer->held : &pointer->scroller) = 0;
    }
    if (pointer->dragging) {
        float distance = (pointer->point.y - pointer->drag_from) * pointer->drag_rate;
        float seconds = (float)(time - pointer->moved_at);
        drag_content(ui, distance);
        /* The speed is an average over about the last twentieth of a second. */
        if (seconds > 0 && pointer->drag_rate < 0)
            pointer->velocity = ph_lerp(ph_clamp(distance / seconds, -FASTEST_FLICK, FASTEST_FLICK),
                                        pointer->velocity, ph_exp(-30 * seconds));
        pointer->drag_from = pointer->point.y;
        pointer->moved_at = time;
    } else if (!pointer->scroller && follows_pointer(control)) {
        point_within(ui, control);
    }
}

static void let_go(ph_pointer *pointer, bool flicked)
{
    pointer->holding = pointer->dragging = false;
    pointer->held = 0;
    pointer->velocity = flicked ? pointer->velocity : 0;
}

static void release(ph_ui *ui, double time)
{
    ph_pointer *pointer = &ui->pointer;
    const ph_element *control = control_at_pointer(ui);
    if (control && control->key != pointer->held)
        control = NULL;
    if (pointer->holding && pointer->finger && pointer->scroller && !pointer->dragging) {
        focus_for_typing(ui, control);
        if (follows_pointer(control))
            point_within(ui, control);
    }
    if (control && !follows_pointer(control))
        ui->request = (ph_ui_request){control->key, PH_DO_PRESS};
    pointer->hovered_since = INFINITY; /* no tip for what has just been used */
    let_go(pointer, pointer->finger && time - pointer->moved_at < 0.1);
}

static void turn_wheel(ph_ui *ui, float notches)
{
    ph_element *box = element_at(ui, ui->pointer.point, scrolls);
    scroll_outwards(ui, box ? box : ph_ui_link(ui, ui->modal), -notches * WHEEL_NOTCH);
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
        if (pointer->holding)
            drag(ui, input->time);
        break;
    case PH_POINTER_DOWN:
        press(ui, input->time);
        ui->outcome.taken = pointer->holding;
        break;
    case PH_POINTER_UP:
        ui->outcome.taken = pointer->holding || ui->modal;
        release(ui, input->time);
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
        let_go(pointer, false);
        break;
    default:
        break;
    }
}

static void list_hit_areas(ph_ui *ui, int index)
{
    const ph_element *element = ph_ui_element(ui, index);
    ph_rect area = seen_part(element);
    bool hit = element->clickable || element->box.look != PH_BARE || scrolls(element);
    if (hit && !ph_rect_is_empty(area)) {
        PH_RESERVE(ui->hit_areas, ui->hit_area_capacity, ui->hit_area_count + 1);
        ui->hit_areas[ui->hit_area_count++] = (struct ph_hit_area){index, area};
    }
    for (int child = element->first; child; child = ph_ui_element(ui, child)->next)
        list_hit_areas(ui, child);
}

/* The middle, unless something lies over it; then any of a few other points that is free. */
static void aim_at(const ph_ui *ui, struct ph_hit_area *hit)
{
    static const ph_vec2 tries[] = {
        {0.5F, 0.5F}, {0.5F, 0.1F}, {0.1F, 0.5F}, {0.9F, 0.5F}, {0.5F, 0.9F}};
    const ph_element *control = ph_ui_element(ui, hit->element);
    ph_rect area = hit->area;
    for (int i = 0; i < PH_COUNT(tries) && !hit->target; i++) {
        hit->center = ph_v2(area.x + area.width * tries[i].x, area.y + area.height * tries[i].y);
        hit->target = element_at(ui, hit->center, is_clickable) == control;
    }
}

void ph_ui_find_hit_areas(ph_ui *ui)
{
    ui->hit_area_count = 0;
    PH_EACH_CHILD(ui, root, ph_ui_element(ui, 0))
    if (root->root >= ui->modal && !root->box.passive)
        list_hit_areas(ui, root->root);
    for (int i = 0; i < ui->hit_area_count; i++)
        if (ph_ui_element(ui, ui->hit_areas[i].element)->clickable &&
            ui->hit_areas[i].area.height >= 8)
            aim_at(ui, &ui->hit_areas[i]);

    ph_pointer *pointer = &ui->pointer;
    const ph_element *over = pointer->present ? control_at_pointer(ui) : NULL;
    if (over && pointer->holding && over->key != pointer->held)
        over = NULL;
    uint64_t hovered = over ? over->key : 0;
    if (hovered != pointer->hovered)
        pointer->hovered_since = ui->pass.seconds;
    pointer->hovered = hovered;
    ui->outcome.animating |= is_coasting(pointer);
    if (over && !over->button.disabled)
        ui->outcome.cursor = over->kind == PH_UI_TEXT_BOX ? PH_CURSOR_TEXT : PH_CURSOR_HAND;
    else if (pointer->holding || is_covered(ui, pointer->point))
        ui->outcome.cursor = PH_CURSOR_ARROW;
}

bool ph_ui_pointer(const ph_ui *ui, ph_vec2 *point)
{
    PH_REQUIRE(ui && point, false);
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
    for (int i = 0; i < ui->hit_area_count; i++) {
        const struct ph_hit_area *hit = &ui->hit_areas[i];
        if (hit->target && index-- == 0) {
            *target = (ph_ui_target){ph_ui_element(ui, hit->element)->id,
                                     {hit->center.x * ui->scale, hit->center.y * ui->scale}};
            return true;
        }
    }
    return false;
}
