/* An interface by itself, with no director: a description, a window and a hand to work it. */
#ifndef TESTS_UI_DESK_H
#define TESTS_UI_DESK_H

#include "support/check.h"

#include "ui/state.h"

typedef struct desk {
    ph_ui *ui;
    ph_ui_pass pass;
    void (*describe)(ph_ui *ui);
    ph_ui_outcome outcome; /* of the last input */
} desk;

/* Shows the first frame. Close it with ph_ui_destroy(desk.ui). */
desk open_desk(void (*describe)(ph_ui *ui), float width, float height);
ph_ui_outcome show(desk *self);
/* These show a frame afterwards, as the program does. Points are in window coordinates. */
void give(desk *self, ph_input input);
void point(desk *self, ph_input_kind kind, ph_vec2 at);
void tap(desk *self, ph_vec2 at);
void say(desk *self, ph_input_kind kind, const char *text);
/* Key names with spaces between them. */
void keys(desk *self, const char *names);

/* Fails the test if there is none. */
const ph_element *element_named(const desk *self, const char *id);
/* In units. */
ph_rect rect_of(const desk *self, const char *id);
/* In window coordinates. */
ph_vec2 middle_of(const desk *self, const char *id);
/* The id of the control that has the keyboard, or "". */
const char *focus_of(const desk *self);

/* The second returns what has gone to standard error since the first. */
void begin_warnings(void);
const char *end_warnings(void);

#endif
