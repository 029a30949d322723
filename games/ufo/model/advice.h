/* Chooses the report's advice, from the numbers that the report shows. */
#ifndef GAMES_UFO_MODEL_ADVICE_H
#define GAMES_UFO_MODEL_ADVICE_H

#include "ufo/model/record.h"

typedef enum ufo_tip {
    UFO_TIP_NO_SHOTS,
    UFO_TIP_CLEAN, /* nine in ten of the shots hit, and nine in ten of the discs were hit */
    /* One half of the map is far worse than the other: `part` of its `whole` discs were hit. */
    UFO_TIP_LEFT,
    UFO_TIP_RIGHT,
    UFO_TIP_TOP,
    UFO_TIP_BOTTOM,
    /* `part` of the `whole` discs got no shot, and no class of misses is larger. */
    UFO_TIP_IGNORED,
    /* The largest class of misses has `part` of the `whole` misses. */
    UFO_TIP_BEHIND,
    UFO_TIP_AHEAD,
    UFO_TIP_BOTH_WAYS, /* behind and ahead together, if neither is twice the other */
    UFO_TIP_ASIDE,
    UFO_TIP_LATE,
    UFO_TIP_FAR,
    UFO_TIP_DECOYS,
    UFO_TIPS
} ufo_tip;

typedef struct ufo_advice {
    ufo_tip tip;
    int part, whole;
} ufo_advice;

ufo_advice ufo_advise(const ufo_record *record);

#endif
