/* Buttons and the controls that change a value. Each looks whether the input was meant for it. */
#include "ui/state.h"

static bool is_asked(const ph_ui *ui, const ph_element *control, unsigned verb)
{
    return ui->request.key == control->key && ui->request.verb == verb;
}

static bool answer(ph_ui *ui, ph_element *control, bool accepted)
{
    *(accepted ? &control->state.pressed : &control->state.refused) = ui->pass.seconds;
    ui->outcome.sound = accepted ? &ph_sound_click : &ph_sound_refuse;
    ui->request = (ph_ui_request){0};
    return accepted;
}

static bool is_pressed(ph_ui *ui, ph_element *control)
{
    control->clickable = control->focusable = true;
    return is_asked(ui, control, PH_DO_PRESS) && answer(ui, control, !control->button.disabled);
}

/* Tells the shell too. */
static bool is_commanded(ph_ui *ui, ph_element *button)
{
    if (!is_pressed(ui, button))
        return false;
    ph_format(ui->outcome.pressed, sizeof ui->outcome.pressed, "%s", button->id);
    return true;
}

static ph_element *add_button(ph_ui *ui, const char *id, const ph_button_desc *desc, bool compact)
{
    ph_element *button = ph_ui_add(ui, PH_UI_BUTTON, id);
    button->button = desc ? *desc : (ph_button_desc){.label = id};
    desc = &button->button;
    button->button.label = desc->label && *desc->label ? ph_ui_copy(ui, desc->label) : NULL;
    button->button.key = ph_ui_copy(ui, desc->key);
    button->button.tip = ph_ui_copy(ui, desc->tip);
    button->compact = compact;
    button->fills = desc->grow;
    button->style.size = compact ? 18 : PH_BODY;

    float height = compact ? PH_CONTROL_HEIGHT - 8 : PH_CONTROL_HEIGHT;
    button->preferred = button->least = ph_v2(height, height);
    if (desc->label) {
        float content = ph_text_width(ui, desc->label, button->style.size) +
                        (float)(desc->icon ? PH_ICON_SIZE + PH_ICON_GAP : 0);
        float padding = compact ? 14 : desc->primary ? 32.0F : 20;
        button->preferred.x = ph_max(content + 2 * padding, height);
        button->least.x =
            ph_max(content + (compact ? PH_LABEL_PADDING + 2.0F : 2.0F * PH_LABEL_PADDING), height);
    }
    return button;
}

bool ph_button(ph_ui *ui, const char *id, const ph_button_desc *desc)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id, false);
    return is_commanded(ui, add_button(ui, id, desc, false));
}

bool ph_open_button(ph_ui *ui, const char *id, const ph_box *box)
{
    PH_REQUIRE(ph_in_ui_callback(ui), false);
    ph_box named = box ? *box : (ph_box){0};
    named.id = id;
    /* Without an id it opens all the same, so that its ph_close still matches. */
    ph_element *card = ph_ui_open(ui, PH_UI_CARD, &named);
    PH_REQUIRE(id && card->id, false);
    return is_commanded(ui, card);
}

bool ph_toggle(ph_ui *ui, const char *id, bool *value)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id && value, false);
    ph_element *toggle = ph_ui_add(ui, PH_UI_TOGGLE, id);
    toggle->preferred = toggle->least = ph_v2(68, PH_CONTROL_HEIGHT - 4);
    bool pressed = is_pressed(ui, toggle);
    *value ^= pressed;
    toggle->fraction = *value;
    return pressed;
}

bool ph_slider(ph_ui *ui, const char *id, float *value, float min, float max, float step)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id && value && isfinite(max - min) && min <= max, false);
    ph_element *slider = ph_ui_add(ui, PH_UI_SLIDER, id);
    slider->clickable = slider->focusable = slider->fills = true;
    slider->preferred = ph_v2(200, PH_CONTROL_HEIGHT - 8);
    slider->least.x = 110;

    float before = *value;
    bool pointed = is_asked(ui, slider, PH_DO_POINT);
    bool stepped = is_asked(ui, slider, PH_DO_STEP);
    if (pointed || stepped) {
        double span = (double)max - min;
        double travel = ph_max(ui->request.width - 2 * PH_KNOB_RADIUS, 1);
        double wanted = pointed ? min + span * (ui->request.along - PH_KNOB_RADIUS) / travel
                                : before + ui->request.steps * (step > 0 ? step : span / 20);
        /* A step such as 0.1 is inexact, and its inverse is not: dividing gives 0.3 as typed. */
        if (step > 0 && wanted < max)
            wanted = min + round((wanted - min) / step) / (1 / step);
        *value = ph_clamp((float)wanted, min, max);
        if (stepped || ui->pass.input->kind != PH_POINTER_MOVE)
            answer(ui, slider, pointed || *value != before);
    }
    slider->fraction = ph_clamp((*value - min) / (max - min), 0, 1);
    return (pointed || stepped) && *value != before;
}

/* The recess that holds the parts of a stepper or a choice. */
static ph_element *open_track(ph_ui *ui, ph_element_kind kind, const char *id)
{
    return ph_ui_open(ui, kind,
                      &(ph_box){.id = id, .look = PH_INSET, .row = true, .gap = 4, .padding = 4});
}

static bool step_button(ph_ui *ui, const char *id, ph_icon icon, bool disabled)
{
    ph_element *button =
        add_button(ui, id, &(ph_button_desc){.icon = icon, .disabled = disabled}, true);
    bool pressed = is_pressed(ui, button);
    button->focusable = false;
    return pressed;
}

static int stepped(int value, int steps, int min, int max)
{
    long long wanted = (long long)value + steps;
    return wanted < min ? min : wanted > max ? max : (int)wanted;
}

bool ph_stepper(ph_ui *ui, const char *id, int *value, int min, int max)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id && value && min <= max, false);
    int before = *value;
    ph_element *stepper = open_track(ui, PH_UI_STEPPER, id);
    stepper->focusable = true;
    if (is_asked(ui, stepper, PH_DO_STEP)) {
        *value = stepped(*value, ui->request.steps, min, max);
        answer(ui, stepper, *value != before);
    }
    if (step_button(ui, ph_print(ui, "%s.less", id), PH_ICON_MINUS, *value <= min))
        *value = stepped(*value, -1, min, max);
    int number = ui->tree.count;
    ph_ui_add(ui, PH_UI_NUMBER, NULL);
    if (step_button(ui, ph_print(ui, "%s.more", id), PH_ICON_PLUS, *value >= max))
        *value = stepped(*value, 1, min, max);

    ph_element *shown = ph_ui_element(ui, number);
    shown->text = ph_print(ui, "%d", *value);
    shown->style = ph_ui_style(&(ph_text_style){.size = 22});
    shown->box.width = ph_max(ph_text_width(ui, shown->text, 22) + 8, 48);
    shown->box.grow = true;
    ph_close(ui);
    return *value != before;
}

bool ph_choice(ph_ui *ui, const char *id, int *value, const char *const *labels, int count)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id && value && (labels || count == 0), false);
    int before = *value;
    open_track(ui, PH_UI_BOX, NULL);
    int first = ui->tree.count;
    for (int i = 0; i < count; i++) {
        ph_element *option =
            add_button(ui, ph_print(ui, "%s.%d", id, i), &(ph_button_desc){labels[i]}, true);
        option->box.grow = true;
        if (is_pressed(ui, option))
            *value = i;
    }
    if (*value >= 0 && *value < count)
        ph_ui_element(ui, first + *value)->button.selected = true;
    ph_close(ui);
    return *value != before;
}
