/* The coach makes discs harder after a hit and easier after an escape, by steps whose sizes balance
 * at the wanted share of hits. */
#ifndef GAMES_UFO_MODEL_COACH_H
#define GAMES_UFO_MODEL_COACH_H

#include "ufo/model/ruler.h"

typedef struct ufo_coach {
    float wanted; /* the share of hits; 0 leaves discs as they are */
    float level;  /* from 0, large and slow, to 1, small and fast */
    int discs;    /* seen to their end */
} ufo_coach;

ufo_coach ufo_coach_for(int percent);
void ufo_coach_note(ufo_coach *coach, bool hit);
void ufo_coach_adjust(const ufo_coach *coach, ufo_launch *launch);
/* The level as the player is told it, from 1 to 20. */
int ufo_coach_rank(const ufo_coach *coach);

#endif
