/* Input is a queue of events. The window, scripts and tests all feed the same one. */
#ifndef PLAYHOUSE_INPUT_H
#define PLAYHOUSE_INPUT_H

#include <playhouse/maths.h>

typedef enum ph_input_kind {
    PH_POINTER_MOVE,
    PH_POINTER_DOWN,
    PH_POINTER_UP,
    PH_POINTER_LEAVE, /* it left the window, or a finger lifted */
    PH_WHEEL,
    PH_KEY,
    PH_TYPED,     /* finished text */
    PH_COMPOSING, /* what an input method has so far */
    PH_FOCUS_LOST,
    PH_FOCUS_GAINED,
    PH_FILE,             /* dropped on the window, or picked */
    PH_FULLSCREEN_ENDED, /* by the system, as a browser does at Escape */
    PH_CLOSE             /* the player asks to close the window */
} ph_input_kind;

enum { PH_INPUT_TEXT_SIZE = 64 };

typedef struct ph_input {
    ph_input_kind kind;
    double time;   /* seconds, on the clock given to ph_director_advance */
    ph_vec2 point; /* in window coordinates, from the top left */
    float wheel;   /* notches; positive scrolls up */
    /* Typed text, or a key's name: "a", "7", "space", "enter", "escape", "tab", "backspace",
     * "delete", "left", "right", "up", "down", "home", "end", "pageup", "pagedown", "f1" to "f12",
     * after any of "ctrl+", "alt+" and "shift+", in that order. */
    char text[PH_INPUT_TEXT_SIZE];
    const char *path; /* of a PH_FILE; it lasts until the next input is taken */
    bool finger;      /* the pointer is one, and so less exact */
} ph_input;

/* Writes a key's name in the form above, given it in any letter case, with its modifiers in any
 * order, or as "esc" or "return". False if there is no such key. */
bool ph_key_name(const char *spelled, char name[PH_INPUT_TEXT_SIZE]);

#endif
