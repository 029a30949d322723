/* The pointer in a journal. It is only for showing, so it is kept as a point in the world: that
 * point is on the same target in a window of any shape. */
#ifndef PLAYHOUSE_SHELL_RUN_POINTER_H
#define PLAYHOUSE_SHELL_RUN_POINTER_H

#include "shell/run/match.h"

#define PH_CLICK_TRACK "clicks"

/* Whether it is one of the tracks that this file records. No game reads those. */
bool ph_is_pointer_track(const ph_track *track);
/* Makes room for five minutes of motion, so that play seldom has to allocate. */
void ph_reserve_pointer(ph_match *match);
/* `click` is the one that the pointer would make; NULL while it would make none. */
void ph_record_pointer(ph_match *match, const ph_click *click);
void ph_record_click(ph_match *match, const ph_click *click);

/* `shown` is the match that plays the journal back. False if the pointer was not over the game at
 * its present tick. */
bool ph_pointer_at(ph_journal *journal, const ph_match *shown, ph_vec3 *point);
/* A sample for each click. */
const ph_track *ph_click_track(ph_journal *journal);
ph_vec3 ph_sample_point(ph_sample sample, const ph_match *shown);
ph_sample ph_sample_at(const ph_match *match, ph_vec3 at);

/* A link has clicks and no pointer. This is a pointer that glides to each sample in time for it. */
ph_sample ph_glide_at(const ph_track *track, int tick);
/* Records one of those clicks, and that pointer on its way there. */
void ph_record_glide(ph_journal *journal, const ph_track *clicks, int index);

#endif
