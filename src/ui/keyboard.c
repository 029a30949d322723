/* The focus, and what each key means. */
#include "ui/state.h"

#include <strings.h>

static bool in_reach(const ph_ui *ui, const ph_element *element)
{
    return element->focusable && element->root >= ui->modal;
}

/* Whether the arrows, Enter and Space are the interface's rather than the game's. */
static bool has_keyboard(const ph_ui *ui)
{
    return ui->modal || ui->pass.keyboard_is_free || ui->focus;
}

/* The focused control, or else the primary button. */
static ph_element *current(const ph_ui *ui)
{
    if (ui->focus || !has_keyboard(ui))
        return ph_ui_find(ui, ui->focus);
    for (int i = 1; i < ui->tree.count; i++)
        if (in_reach(ui, ph_ui_element(ui, i)) && ph_ui_element(ui, i)->button.primary)
            return ph_ui_element(ui, i);
    return NULL;
}

static void focus_on(ph_ui *ui, const ph_element *control)
{
    ui->focus = control ? control->key : 0;
    ui->focus_shown = ui->must_reveal = control != NULL;
}

/* In a game, Tab past the last control hands the keyboard back. */
static bool tab(ph_ui *ui, int step)
{
    const ph_element *from = current(ui);
    int count = ui->tree.count;
    int at = from ? (int)(from - ui->tree.elements) : 0;
    for (int tried = 0; tried < count; tried++) {
        at = (at + step + count) % count;
        bool leaves = at == 0 && from && !ui->modal && !ui->pass.keyboard_is_free;
        ui->tab_wrapped |= at == 0 && ui->focus;
        if (leaves || in_reach(ui, ph_ui_element(ui, at))) {
            focus_on(ui, ph_ui_link(ui, at));
            return true;
        }
    }
    return false;
}

static float gap_between(float a, float a_size, float b, float b_size)
{
    return ph_max(ph_max(b - a - a_size, a - b - b_size), 0);
}

/* How far `to` lies from `from` in a direction, with being out of line counting for much more. */
static float distance_towards(ph_rect from, ph_rect to, ph_vec2 way)
{
    ph_vec2 a = ph_rect_center(from);
    ph_vec2 b = ph_rect_center(to);
    ph_vec2 gap = {gap_between(from.x, from.width, to.x, to.width),
                   gap_between(from.y, from.height, to.y, to.height)};
    float ahead = (b.x - a.x) * way.x + (b.y - a.y) * way.y;
    if (ahead < (way.x != 0 ? from.width : from.height) / 2)
        return INFINITY;
    return way.x != 0 ? gap.x + 8 * gap.y + fabsf(b.y - a.y) / 16
                      : gap.y + gap.x / 8 + fabsf(b.x - a.x) / 64;
}

/* The scrolling box around the focus, or else the frontmost. */
static ph_element *scroller_of(const ph_ui *ui, ph_element *element)
{
    for (; element; element = ph_ui_link(ui, element->parent))
        if (element->overflow > 0)
            return element;
    for (int i = ui->tree.count - 1; i > 0 && ph_ui_element(ui, i)->root >= ui->modal; i--)
        if (ph_ui_element(ui, i)->overflow > 0)
            return ph_ui_element(ui, i);
    return NULL;
}

static bool move_focus(ph_ui *ui, ph_element *from, ph_vec2 way)
{
    if (!from)
        return tab(ui, 1);
    const ph_element *best = from;
    float nearest = INFINITY;
    for (int i = 1; i < ui->tree.count; i++) {
        const ph_element *to = ph_ui_element(ui, i);
        /* What is scrolled out of sight is reached only from within its own box. */
        bool hidden = ph_rect_is_empty(ph_rect_overlap(to->rect, to->clip)) &&
                      (to->clip.y != from->clip.y || to->clip.x != from->clip.x);
        float distance = distance_towards(from->rect, to->rect, way);
        if (in_reach(ui, to) && !hidden && distance < nearest) {
            nearest = distance;
            best = to;
        }
    }
    focus_on(ui, best);
    /* Past the last control there may still be text to read. */
    ph_element *scroller = scroller_of(ui, from);
    if (best == from && scroller) {
        ph_ui_scroll_by(scroller, way.y * PH_CONTROL_HEIGHT);
        ui->must_reveal = false;
    }
    return true;
}

static bool adjust(ph_ui *ui, const ph_element *control, const char *key)
{
    static const struct {
        const char *key;
        int steps;
    } keys[] = {{"left", -1},        {"right", 1},          {"shift+left", -10},
                {"shift+right", 10}, {"home", -1000000000}, {"end", 1000000000}};
    if (control->kind != PH_UI_SLIDER && control->kind != PH_UI_STEPPER)
        return false;
    for (int i = 0; i < PH_COUNT(keys); i++)
        if (ph_same(key, keys[i].key)) {
            ui->request = (ph_ui_request){control->key, PH_DO_STEP, .steps = keys[i].steps};
            return true;
        }
    return false;
}

static bool navigate(ph_ui *ui, const char *key)
{
    static const struct {
        const char *key;
        ph_vec2 way;
    } arrows[] = {{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};
    ph_element *control = current(ui);
    if (control && adjust(ui, control, key))
        return true;
    if (control && (ph_same(key, "enter") || ph_same(key, "space"))) {
        ui->request = (ph_ui_request){control->key, PH_DO_PRESS};
        return true;
    }
    for (int i = 0; i < PH_COUNT(arrows); i++)
        if (ph_same(key, arrows[i].key))
            return move_focus(ui, control, arrows[i].way);
    ph_element *scroller = scroller_of(ui, control);
    float pages = (float)(ph_same(key, "pagedown") - ph_same(key, "pageup"));
    if (scroller)
        ph_ui_scroll_by(scroller, pages * scroller->rect.height * 0.8F);
    return scroller && pages != 0;
}

static bool shortcut(ph_ui *ui, const char *key)
{
    for (int i = ui->tree.count - 1; i > 0; i--) {
        const ph_element *button = ph_ui_element(ui, i);
        if (in_reach(ui, button) && ph_same(button->button.key, key)) {
            ui->request = (ph_ui_request){button->key, PH_DO_PRESS};
            return true;
        }
    }
    return false;
}

static bool is_function_key(const char *key) { return key[0] == 'f' && key[1] != '\0'; }

/* False for the keys that a text box leaves to the rest of the interface. */
static bool type(ph_ui *ui, const ph_input *input)
{
    const char *key = input->text;
    if (input->kind == PH_KEY && !ui->editor.composing[0]) {
        /* These end the typing, and in a dialog they answer it too. */
        if (ph_same(key, "enter") || ph_same(key, "escape")) {
            focus_on(ui, NULL);
            return !ui->modal;
        }
        if (strstr(key, "tab") || ph_same(key, "up") || ph_same(key, "down") ||
            is_function_key(key) || ph_same(key, "ctrl+s") || ph_same(key, "ctrl+enter"))
            return false;
    }
    ui->request = (ph_ui_request){ui->editor.key, PH_DO_EDIT};
    ui->must_reveal = true;
    return true;
}

static bool press_key(ph_ui *ui, const char *key)
{
    if (ph_same(key, "tab") || ph_same(key, "shift+tab"))
        return tab(ui, key[0] == 't' ? 1 : -1);
    if (ph_same(key, "escape"))
        focus_on(ui, NULL);
    /* Players hit Space without looking, so over a game that uses it, it presses no other button.
     */
    const ph_element *focused = ph_ui_find(ui, ui->focus);
    if (focused && ph_same(key, "space") && !ui->modal &&
        ph_ui_element(ui, focused->root)->box.look != PH_PANEL &&
        (shortcut(ui, key) || !ui->pass.keyboard_is_free))
        focus_on(ui, NULL);
    /* A control that the player has moved to comes before a shortcut on the same key. */
    if (ui->focus)
        return navigate(ui, key) || shortcut(ui, key);
    return shortcut(ui, key) || (has_keyboard(ui) && navigate(ui, key));
}

void ph_ui_route_key(ph_ui *ui, const ph_input *input)
{
    if (input->kind != PH_KEY && input->kind != PH_TYPED && input->kind != PH_COMPOSING)
        return;
    ui->tab_wrapped = false;
    ui->uses_keys = true;
    bool used = (ui->editor.key && type(ui, input)) ||
                (input->kind == PH_KEY && press_key(ui, input->text));
    /* Escape and the function keys are for the program, not the world, so they pass a modal box. */
    bool for_program =
        input->kind == PH_KEY && (ph_same(input->text, "escape") || is_function_key(input->text));
    ui->outcome.taken = used || (ui->modal && !for_program);
}

static bool reveal(const ph_ui *ui, const ph_element *control)
{
    bool moved = false;
    ph_rect wanted = ph_rect_inset(control->rect, -20);
    for (ph_element *box = ph_ui_link(ui, control->parent); box;
         box = ph_ui_link(ui, box->parent)) {
        float before = box->state.scroll;
        float above = wanted.y - box->rect.y;
        float below = above + wanted.height - box->rect.height;
        ph_ui_scroll_by(box, ph_min(above, ph_max(below, 0)));
        wanted.y -= box->state.scroll - before;
        moved |= box->state.scroll != before;
    }
    return moved;
}

bool ph_ui_scroll_to(ph_ui *ui, const char *id)
{
    for (int i = 1; i < ui->tree.count; i++) {
        const ph_element *control = ph_ui_element(ui, i);
        if (control->clickable && control->root >= ui->modal && control->id &&
            strcasecmp(control->id, id) == 0)
            return reveal(ui, control);
    }
    return false;
}

bool ph_ui_reveal_selected(ph_ui *ui)
{
    bool moved = false;
    /* Backwards, so that a list is still new when its buttons are looked at. */
    for (int i = ui->tree.count - 1; i > 0; i--) {
        ph_element *element = ph_ui_element(ui, i);
        bool hidden =
            element->box.selected &&
            ph_rect_overlap(element->rect, element->clip).height < element->rect.height - 1;
        ph_element *list = hidden ? scroller_of(ui, element) : NULL;
        if (list && !list->state.laid_out) {
            ph_ui_scroll_by(list, ph_rect_center(element->rect).y - ph_rect_center(list->rect).y);
            list->state.shown = list->state.scroll;
            list->state.laid_out = moved = true;
        }
        element->state.laid_out = true;
    }
    return moved;
}

/* A dialog gives the keyboard back to the control that opened it, unless a game wants the keys. */
static void follow_modal(ph_ui *ui)
{
    if (ui->modal && !ui->had_modal && ui->focus_shown && ui->pass.keyboard_is_free)
        ui->focus_under_modal = ui->focus;
    if (!ui->modal && ui->focus_under_modal) {
        if (ui->uses_keys)
            focus_on(ui, ph_ui_find(ui, ui->focus_under_modal));
        ui->focus_under_modal = 0;
    }
    ui->had_modal = ui->modal != 0;
}

bool ph_ui_settle_focus(ph_ui *ui)
{
    follow_modal(ui);
    const ph_element *focused = ph_ui_find(ui, ui->focus);
    if (!focused || !in_reach(ui, focused)) {
        focus_on(ui, NULL);
        return false;
    }
    bool moved = ui->must_reveal && reveal(ui, focused);
    ui->must_reveal = false;
    return moved;
}
