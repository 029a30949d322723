/* Drives a director as the window's loop does, on a clock of the test's own. */
#ifndef TESTS_SUPPORT_LIVE_H
#define TESTS_SUPPORT_LIVE_H

#include "support/folder.h"
#include "support/play.h"

#include "shell/director/director.h"
#include "shell/run/replay.h"

static inline void show_frame(ph_director *director, double now)
{
    ph_director_advance(director, now);
    ph_director_compose(director);
    ph_director_shown(director, now);
}

/* Shows frames at this rate, the last of them at `until`. */
static inline void show_frames(ph_director *director, double until, double rate)
{
    for (int frame = (int)(director->now * rate) + 1; frame / rate < until; frame++)
        show_frame(director, frame / rate);
    show_frame(director, until);
}

static inline void click_at(ph_director *director, double now, ph_vec2 point)
{
    ph_director_input(director, &(ph_input){PH_POINTER_DOWN, now, point});
    ph_director_input(director, &(ph_input){PH_POINTER_UP, now, point});
}

static inline uint64_t hash_of_run(const ph_director *director)
{
    return ph_match_hash(ph_top(director)->match);
}

/* Writes the run into the test's folder, and returns the path. */
static inline const char *save_replay(const ph_director *director)
{
    ph_buffer text = {0};
    ph_replay_print(ph_top(director)->match, &text);
    put_text(in_folder("run.replay"), text.chars);
    ph_buffer_free(&text);
    return in_folder("run.replay");
}

#endif
