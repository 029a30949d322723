/* Gives a number to each key and each button of the mouse and the gamepad. */
#ifndef PLAYHOUSE_CORE_KEYS_H
#define PLAYHOUSE_CORE_KEYS_H

#include <stddef.h>

/* A key that types a character has that character as its code. */
enum {
    PH_CODE_SPACE = 128,
    PH_CODE_LEFT,
    PH_CODE_RIGHT,
    PH_CODE_UP,
    PH_CODE_DOWN,
    PH_CODE_ENTER,
    PH_CODE_TAB,
    PH_CODE_SHIFT = PH_CODE_SPACE + 26, /* the first that makes no PH_KEY input */
    PH_CODE_MOUSE_LEFT = PH_CODE_SHIFT + 3,
    PH_CODE_MOUSE_MIDDLE,
    PH_CODE_MOUSE_RIGHT,
    PH_CODE_PAD_A = PH_CODE_MOUSE_LEFT + 5, /* in the order of a browser's "standard" gamepad */
    PH_CODE_PAD_B,
    PH_CODE_PAD_LT = PH_CODE_PAD_A + 6,
    PH_CODE_PAD_RT,
    PH_CODE_PAD_BACK,
    PH_CODE_PAD_START,
    PH_CODE_PAD_UP = PH_CODE_PAD_A + 12,
    PH_CODE_PAD_DOWN,
    PH_CODE_PAD_LEFT,
    PH_CODE_PAD_RIGHT,
    PH_CODE_ON_SCREEN, /* and up: one for each binding */
    PH_CODE_COUNT = 256
};

/* The code of the first `length` characters of `name`, in any letter case; 0 if there is none. */
int ph_button_code(const char *name, size_t length);
/* Only for codes from PH_CODE_SPACE to PH_CODE_PAD_RIGHT. */
const char *ph_button_name(int code);

#endif
