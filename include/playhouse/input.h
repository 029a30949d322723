/* Input events. Those from the window, from scripts and from tests all go into the same queue. */
#ifndef PLAYHOUSE_INPUT_H
#define PLAYHOUSE_INPUT_H

#include <playhouse/maths.h>

typedef enum ph_input_kind {
    PH_POINTER_MOVE,
    PH_POINTER_DOWN,
    PH_POINTER_UP,
    PH_POINTER_LEAVE, /* the mouse left the window, or a finger was lifted */
    PH_WHEEL,
    PH_KEY,
    PH_TYPED,     /* finished text */
    PH_COMPOSING, /* unfinished text in an input method, such as pinyin */
    PH_FOCUS_LOST,
    PH_FOCUS_GAINED,
    PH_FILE,             /* a file was dropped on the window, or chosen in a dialog */
    PH_FULLSCREEN_ENDED, /* the system left full screen, as a browser does at Escape */
    PH_CLOSE             /* the player asks to close the window */
} ph_input_kind;

enum { PH_INPUT_TEXT_SIZE = 64 };

typedef struct ph_input {
    ph_input_kind kind;
    double time;   /* seconds, on the clock given to ph_director_advance */
    ph_vec2 point; /* in window coordinates, from the top left */
    float wheel;   /* steps of the wheel; positive scrolls up */
    /* Typed text, or a key's name: "a", "7", "space", "enter", "escape", "tab", "backspace",
     * "delete", "left", "right", "up", "down", "home", "end", "pageup", "pagedown", "f1" to "f12",
     * with any of "ctrl+", "alt+" and "shift+" in front, in that order. */
    char text[PH_INPUT_TEXT_SIZE];
    const char *path; /* for PH_FILE; valid until the next input is taken */
    bool finger;      /* the pointer is a finger, which is less exact than a mouse */
} ph_input;

/* Writes the name of a key in the form above. `spelled` may have any letter case, modifiers in any
 * order, and "esc" or "return". Returns false if there is no such key. */
bool ph_key_name(const char *spelled, char name[PH_INPUT_TEXT_SIZE]);

#endif
