/* The synthesiser, which plays a score in a loop. */
#ifndef PLAYHOUSE_AUDIO_SYNTH_H
#define PLAYHOUSE_AUDIO_SYNTH_H

#include "audio/score.h"
#include "audio/stream.h"

/* The stream owns the score's notes from here on. */
ph_stream *ph_synth_open(const ph_music *music, ph_score score, float sample_rate);

#endif
