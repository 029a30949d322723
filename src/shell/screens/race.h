/* What a race against the run in a link adds to the screens of a session. */
#ifndef PLAYHOUSE_SHELL_SCREENS_RACE_H
#define PLAYHOUSE_SHELL_SCREENS_RACE_H

#include "shell/run/challenge.h"

/* The number that a run is judged by, with its caption: "Score 60". */
const char *ph_result_text(ph_ui *ui, const ph_result *result);
/* For the start screen: who sent it, and the result that this program found. */
void ph_describe_challenge(ph_ui *ui, const ph_challenge *rival);
/* For play: the ghost, and both running scores. `blend` is as in ph_director_blend. */
void ph_describe_race(ph_ui *ui, ph_challenge *rival, const ph_match *own, float blend);
/* For the result screen: whose result is better, and both results. */
void ph_describe_race_winner(ph_ui *ui, const ph_challenge *rival, const ph_match *own);
void ph_describe_race_result(ph_ui *ui, const ph_challenge *rival, const ph_match *own);

/* The ring of a click that was `age` ticks ago. It shows for PH_RING_TICKS. */
void ph_paint_click(ph_ui *ui, ph_vec2 at, int age, ph_color color);
enum { PH_RING_TICKS = PH_TICK_RATE * 3 / 4 };

#endif
