/* Plays Attack Marks' replays of format 1; see playhouse/format1.h. */
#ifndef GAMES_MARKS_FORMAT1_FORMAT1_H
#define GAMES_MARKS_FORMAT1_FORMAT1_H

#include <playhouse/game.h>

extern const ph_game marks_format1_game;

#endif
