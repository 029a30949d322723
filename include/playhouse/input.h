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
    PH_CLOSE,            /* the player asks to close the window */
    PH_BUTTON_DOWN,      /* any button that makes neither PH_KEY nor PH_POINTER_DOWN */
    PH_BUTTON_UP,        /* the release of such a button, or of a key */
    PH_LEFT_STICK,       /* `point` is its place, up to 1 from the middle, with y up */
    PH_RIGHT_STICK,
    PH_MOUSE_MOTION, /* of a locked mouse; `point` is how far it has moved */
    PH_LOCK_ENDED,   /* the system has freed a locked mouse, as a browser does at Escape */
    PH_NAVIGATE,     /* Back or Forward in a browser; `path` is the address */
    PH_PASTE         /* text was pasted or dropped outside a text box; `path` is that text */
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
    const char *path; /* for PH_FILE and the like; valid until the next input is taken */
    bool finger;      /* the pointer is a finger, which is less exact than a mouse */
    int touch;        /* which finger; any number that no other finger on the screen has */
    /* The key or button that went down or up. A key is named by its
     * place, as on a US keyboard, with no modifiers. There are also "shift", "ctrl", "alt",
     * "mouse-left", "mouse-middle", "mouse-right", "mouse-back", "mouse-forward", and a gamepad's
     * buttons, named as on an Xbox pad: "pad-a", "pad-b", "pad-x", "pad-y", the shoulders "pad-lb"
     * and "pad-rb", the triggers "pad-lt" and "pad-rt", the sticks "pad-ls" and "pad-rs",
     * "pad-back", "pad-start", "pad-up", "pad-down", "pad-left" and "pad-right". */
    const char *button;
} ph_input;

/* Writes the name of a key in the form above. `spelled` may have any letter case, modifiers in any
 * order, and "esc" or "return". Returns false if there is no such key. */
bool ph_key_name(const char *spelled, char name[PH_INPUT_TEXT_SIZE]);

#endif
