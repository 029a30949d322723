/* Decodes Ogg Vorbis, with stb_vorbis. */
#include "audio/recording.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

static void *open_file(const void *bytes, int size, int *sample_rate, const char **cause)
{
    /* The first packet, which names the codec, follows a page header of this size. */
    enum { FIRST_PACKET = 28, NAME_SIZE = 7 };
    if (size >= FIRST_PACKET + NAME_SIZE &&
        memcmp((const char *)bytes + FIRST_PACKET, "\1vorbis", NAME_SIZE) != 0) {
        *cause = "it holds Opus, FLAC or video; save it as Ogg Vorbis";
        return NULL;
    }
    stb_vorbis *file = stb_vorbis_open_memory(bytes, size, NULL, NULL);
    unsigned rate = file ? stb_vorbis_get_info(file).sample_rate : 0;
    if (rate >= 1000 && rate <= 384000 && stb_vorbis_stream_length_in_samples(file) > 0) {
        *sample_rate = (int)rate;
        return file;
    }
    stb_vorbis_close(file);
    *cause = "it is damaged or cut short";
    return NULL;
}

static int read_frames(void *file, int16_t (*frames)[2], int capacity)
{
    return stb_vorbis_get_samples_short_interleaved(file, 2, (short *)frames, 2 * capacity);
}

static void rewind_file(void *file) { stb_vorbis_seek_start(file); }

static void close_file(void *file) { stb_vorbis_close(file); }

const ph_decoder ph_vorbis = {open_file, read_frames, rewind_file, close_file};
