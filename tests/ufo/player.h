/* Ways of playing Hit UFO that several tests share. */
#ifndef TESTS_UFO_PLAYER_H
#define TESTS_UFO_PLAYER_H

#include "support/play.h"

#include "ufo/run.h"
#include "ufo/ufo.h"

#define assert_state(director, key, value) assert_near(number_in_state(director, key), value, 0)

/* A director in a built-in mode, or in a rules text, just after Start. */
ph_director *start_mode(const char *mode, uint64_t seed);
ph_director *start_rules(const char *text, uint64_t seed);

static inline const ufo_run *run_of(ph_director *director) { return ph_director_self(director); }
static inline ph_phase phase_of(ph_director *director)
{
    return ph_game_phase(ph_director_scene(director));
}
static inline bool is_over(ph_director *director)
{
    return phase_of(director) == PH_WON || phase_of(director) == PH_LOST;
}

void click_thing(ph_director *director, const thing *disc);
/* Plays until the round ends, shooting each disc but decoys while `hits` of them are wanted. */
void play_round(ph_director *director, int hits);
/* Every shot and every disc is in exactly one class of the report, and of each of its plots. */
void assert_report_adds_up(const ufo_run *run);

#endif
