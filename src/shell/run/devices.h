/* What the player's hands are doing, collected between two ticks. */
#ifndef PLAYHOUSE_SHELL_RUN_DEVICES_H
#define PLAYHOUSE_SHELL_RUN_DEVICES_H

#include "core/keys.h"

#include <playhouse/maths.h>

/* A set of the codes in core/keys.h. */
typedef struct ph_button_set {
    uint32_t bits[PH_CODE_COUNT / 32];
} ph_button_set;

static inline bool ph_set_has(const ph_button_set *set, int code)
{
    return set->bits[code / 32] >> (unsigned)(code % 32) & 1U;
}

static inline void ph_set_put(ph_button_set *set, int code, bool member)
{
    uint32_t bit = 1U << (unsigned)(code % 32);
    set->bits[code / 32] = member ? set->bits[code / 32] | bit : set->bits[code / 32] & ~bit;
}

static inline bool ph_sets_overlap(const ph_button_set *a, const ph_button_set *b)
{
    uint32_t both = 0;
    for (int i = 0; i < PH_CODE_COUNT / 32; i++)
        both |= a->bits[i] & b->bits[i];
    return both != 0;
}

typedef struct ph_devices {
    ph_button_set down; /* now */
    /* A tick takes one change of each button, so quick taps wait for their turn. */
    uint8_t changes[PH_CODE_COUNT];
    bool has_changes;
    ph_vec2 left_stick, right_stick, touch_stick; /* y is up */
    ph_vec2 look;                                 /* degrees that no tick has taken yet */
    float wheel;
} ph_devices;

void ph_devices_set_button(ph_devices *devices, int code, bool down);
/* The buttons that are down for the next tick. */
ph_button_set ph_devices_take_buttons(ph_devices *devices);
/* Forgets the taps and motion that no tick has taken. What is held stays held. */
void ph_devices_forget_changes(ph_devices *devices);

#endif
