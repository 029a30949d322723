/* Reads sound files, and plays them at any speed, once or in a loop. */
#include "audio/recording.h"

#include "core/given.h"
#include "stage/files/files.h"

#include <stdlib.h>

static const char *keep_compressed(const ph_decoder *decoder, const ph_buffer *file,
                                   ph_recording **recording)
{
    if (!decoder)
        return "a page can play an Ogg file only if its name ends in .ogg";
    const char *cause = NULL;
    int sample_rate = 0;
    void *state = decoder->open(file->chars, file->length, &sample_rate, &cause);
    if (!state)
        return cause;
    decoder->close(state);
    *recording = ph_alloc(1, sizeof **recording + (size_t)file->length);
    **recording = (ph_recording){0, sample_rate, decoder, file->length};
    memcpy((*recording)->frames, file->chars, (size_t)file->length);
    return NULL;
}

ph_recording *ph_recording_read(const ph_asset *assets, const char *path, ph_error *error)
{
    ph_buffer file = {0};
    ph_recording *recording = NULL;
    if (ph_file_read(assets, path, &file, error)) {
        const char *cause = file.length >= 4 && memcmp(file.chars, "OggS", 4) == 0
                                ? keep_compressed(&ph_vorbis, &file, &recording)
                                : ph_wav_decode(&file, &recording);
        if (cause)
            ph_fail(error, "%s: %s", path, cause);
    }
    ph_buffer_free(&file);
    return recording;
}

static void *read_file(const ph_asset *assets, const char *path, ph_error *error)
{
    return ph_recording_read(assets, path, error);
}

const ph_recording *ph_recording_of(const ph_asset *assets, const char *path, ph_error *error)
{
    return path ? ph_file_once(read_file, assets, path, error) : NULL;
}

bool ph_load_sound(const ph_sound *sound, ph_error *error)
{
    if (!PH_GIVEN(sound))
        return ph_fail(error, "there is no sound to load");
    for (int i = 0; sound && i < PH_LONGEST_CHAIN; i++, sound = sound->with)
        if (sound->file && !ph_recording_of(sound->assets, sound->file, error))
            return false;
    return true;
}

/* ---- Playing ---- */

typedef struct playback {
    ph_stream stream;
    const ph_recording *recording;
    void *state; /* the decoder's */
    bool loop;
    int past_end; /* frames; the first of them is silence, for the last frame to slope to */
    int16_t decoded[512][2];
    const int16_t (*frames)[2]; /* those at hand: the decoded ones, or the whole recording */
    int count, next;
    float pace;                /* frames of the file for each frame that is mixed */
    float before[2], after[2]; /* the frames on each side of the position */
    float between;             /* the position, from 0 to 1 */
    float correction[2];       /* see advance */
} playback;

static bool refill(playback *self, bool from_start)
{
    const ph_decoder *decoder = self->recording->decoder;
    self->next = 0;
    if (!decoder) {
        self->frames = self->recording->frames;
        self->count = from_start ? self->recording->frame_count : 0;
    } else if (self->state) {
        if (from_start)
            decoder->rewind(self->state);
        self->frames = (const int16_t(*)[2])self->decoded;
        self->count = decoder->read(self->state, self->decoded, PH_COUNT(self->decoded));
    }
    return self->count > 0;
}

/* A file whose end does not meet its start would click in a loop. So the start is shifted to where
 * the wave was heading, and that correction dies away in a few milliseconds. */
static void advance(playback *self)
{
    bool at_end = self->next == self->count && !refill(self, false);
    if (at_end && !(self->loop && refill(self, true))) {
        memcpy(self->before, self->after, sizeof self->before);
        self->after[0] = self->after[1] = 0;
        self->past_end++;
        return;
    }
    for (int side = 0; side < 2; side++) {
        float sample = (float)self->frames[self->next][side] / 32768;
        float *correction = &self->correction[side];
        if (at_end)
            *correction = 2 * self->after[side] - self->before[side] - sample;
        self->before[side] = self->after[side];
        self->after[side] = sample + *correction;
        *correction = fabsf(*correction) > 1e-6F ? *correction * 0.99F : 0;
    }
    self->next++;
}

static bool render(ph_stream *stream, float speed, float block[2][PH_MIX_BLOCK])
{
    const float fastest = 32; /* each frame that is skipped must still be decoded */
    playback *self = (playback *)stream;
    float pace = ph_min(self->pace * speed, fastest);
    for (int i = 0; i < PH_MIX_BLOCK; i++) {
        while (self->between >= 1) {
            advance(self);
            self->between--;
        }
        if (self->past_end > 1)
            return false;
        for (int side = 0; side < 2; side++)
            block[side][i] = ph_lerp(self->before[side], self->after[side], self->between);
        self->between += pace;
    }
    return true;
}

static void close_playback(ph_stream *stream)
{
    playback *self = (playback *)stream;
    if (self->state)
        self->recording->decoder->close(self->state);
    free(self);
}

ph_stream *ph_recording_open(const ph_recording *recording, bool loop, float sample_rate)
{
    playback *self = ph_alloc(1, sizeof *self);
    /* Two frames are read before the first is played. */
    *self = (playback){{render, close_playback},
                       recording,
                       .loop = loop,
                       .between = 2,
                       .pace = (float)recording->sample_rate / sample_rate};
    if (recording->decoder)
        self->state = recording->decoder->open(recording->frames, recording->file_size, &(int){0},
                                               &(const char *){NULL});
    refill(self, true);
    return &self->stream;
}
