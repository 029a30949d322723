/* Drives an interface for the tests. */
#include "desk.h"

#include <stdio.h>
#include <unistd.h>

static ph_ui_outcome run_pass(desk *self, const ph_input *input)
{
    self->pass.input = input;
    self->pass.visible = !input;
    ph_ui_begin(self->ui, &self->pass);
    self->describe(self->ui);
    self->pass.input = NULL;
    return ph_ui_end(self->ui);
}

desk open_desk(void (*describe)(ph_ui *ui), float width, float height)
{
    desk self = {
        ph_ui_create(), {{width, height}, 1, .instant = true, .keyboard_is_free = true}, describe};
    show(&self);
    return self;
}

ph_ui_outcome show(desk *self) { return run_pass(self, NULL); }

void give(desk *self, ph_input input)
{
    self->outcome = run_pass(self, &input);
    show(self);
}

void point(desk *self, ph_input_kind kind, ph_vec2 at)
{
    give(self, (ph_input){kind, .point = at});
}

void tap(desk *self, ph_vec2 at)
{
    point(self, PH_POINTER_DOWN, at);
    point(self, PH_POINTER_UP, at);
}

void say(desk *self, ph_input_kind kind, const char *text)
{
    ph_input input = {kind};
    ph_format(input.text, sizeof input.text, "%s", text);
    give(self, input);
}

void keys(desk *self, const char *names)
{
    while (*names) {
        char name[PH_INPUT_TEXT_SIZE];
        size_t length = strcspn(names, " ");
        say(self, PH_KEY, ph_format(name, sizeof name, "%.*s", (int)length, names));
        names += length + (names[length] == ' ');
    }
}

const ph_element *element_named(const desk *self, const char *id)
{
    int index = self->ui->tree.count - 1;
    while (index > 0 && !ph_same(ph_ui_element(self->ui, index)->id, id))
        index--;
    if (index == 0)
        fail_msg("there is no \"%s\"", id);
    return ph_ui_element(self->ui, index);
}

ph_rect rect_of(const desk *self, const char *id) { return element_named(self, id)->rect; }

ph_vec2 middle_of(const desk *self, const char *id)
{
    ph_vec2 middle = ph_rect_center(rect_of(self, id));
    return ph_v2(middle.x * self->ui->scale, middle.y * self->ui->scale);
}

const char *focus_of(const desk *self)
{
    const ph_element *focused = ph_ui_find(self->ui, self->ui->focus);
    return focused ? focused->id : "";
}

static FILE *warnings;
static int real_stderr;

void begin_warnings(void)
{
    warnings = tmpfile();
    real_stderr = dup(STDERR_FILENO);
    dup2(fileno(warnings), STDERR_FILENO);
}

const char *end_warnings(void)
{
    static char text[16384];
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    rewind(warnings);
    text[fread(text, 1, sizeof text - 1, warnings)] = '\0';
    fclose(warnings);
    return text;
}
