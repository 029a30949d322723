/* Carries out a script's lines, one at a time. */
#ifndef PLAYHOUSE_SHELL_SCRIPT_INTERPRETER_H
#define PLAYHOUSE_SHELL_SCRIPT_INTERPRETER_H

#include <playhouse/display.h>

enum { PH_LONGEST_LINE = 8192 };

typedef struct ph_script_drag {
    bool active;
    ph_vec2 from, to;
    double began;
} ph_script_drag;

typedef struct ph_script_finger {
    bool down;
    ph_vec2 point;
} ph_script_finger;

typedef struct ph_interpreter {
    ph_director *director;
    ph_display *display;   /* the window, if there is one */
    ph_display *offscreen; /* opened when first needed if there is none; the caller closes it */
    const char *name;      /* of the script, for messages */
    int line;
    ph_buffer *output;
    double wake_at;      /* in real time, `wait` only sets this */
    bool unexpected;     /* `expect` or `tap` has found the game in another state */
    ph_script_drag drag; /* it lasts until `wake_at` */
    ph_script_finger fingers[10];
} ph_interpreter;

/* Moves the pointer of a `drag` to where it is by now. Returns whether the drag goes on. */
bool ph_continue_drag(ph_interpreter *interpreter);
/* `text` is one line, without its ending. */
bool ph_interpret(ph_interpreter *interpreter, const char *text, size_t length, ph_error *error);

#endif
