/* Adaptive difficulty. Discs get harder after a hit and easier after an escape. The two steps
 * cancel out when the player hits the wanted fraction of the discs. */
#ifndef GAMES_UFO_MODEL_DIFFICULTY_H
#define GAMES_UFO_MODEL_DIFFICULTY_H

#include "ufo/model/ruler.h"

typedef struct ufo_difficulty {
    float wanted; /* the fraction of hits; 0 leaves discs as they are */
    float level;  /* from 0, large and slow, to 1, small and fast */
    int discs;    /* that were hit or escaped */
} ufo_difficulty;

ufo_difficulty ufo_difficulty_for(int percent);
void ufo_difficulty_update(ufo_difficulty *difficulty, bool hit);
void ufo_difficulty_apply(const ufo_difficulty *difficulty, ufo_launch *launch);
/* The level as the player sees it, from 1 to 20. */
int ufo_difficulty_rank(const ufo_difficulty *difficulty);

#endif
