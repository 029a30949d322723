/* Plays Priests and Devils as a script would: by the state line and by clicks. */
#ifndef TESTS_RIVER_PLAYER_H
#define TESTS_RIVER_PLAYER_H

#include "support/play.h"

#include "river/model/rules.h"
#include "river/river.h"
#include "river/view/layout.h"

typedef struct board {
    int count; /* of figures */
    thing figures[RIVER_MAX_FIGURES + 1];
    thing boat;
} board;

board board_of(ph_director *director);
int count_at(ph_director *director, const char *kind, const char *place);
bool is_busy(ph_director *director);
enum { HASH_SIZE = 17 };
const char *hash_of(ph_director *director, char hash[HASH_SIZE]);

/* A director that has pressed Start on these rules, in a window of this size. */
ph_director *start_rules(const river_rules *rules, ph_vec2 window);
ph_director *start_mode(const char *mode);

/* Where things stand in the present window. */
const river_layout *layout_of(ph_director *director);

void click_on(ph_director *director, thing target);
/* Clicks the first figure of that kind at that place, and returns its index in the board. */
int click_one(ph_director *director, const char *kind, const char *place);
/* Waits until nothing moves. */
void settle(ph_director *director);

#endif
