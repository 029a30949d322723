/* Attack Marks, for a program's list of games. */
#ifndef GAMES_MARKS_MARKS_H
#define GAMES_MARKS_MARKS_H

#include <playhouse/game.h>

extern const ph_game marks_game;

#endif
