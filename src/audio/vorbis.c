/* Decodes Ogg Vorbis, with stb_vorbis. */
#include "audio/recording.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <stdlib.h>

/* stb_vorbis gets its memory in one piece, since it leaks its own when a file is damaged. */
typedef struct decoder {
    stb_vorbis *file;
    max_align_t memory[];
} decoder;

/* An Ogg page begins with these, and then the size of each of its segments. */
enum { POSITION_AT = 6, CHECKSUM_AT = 22, PAGE_HEADER_SIZE = 27 };

static bool has_right_checksum(const uint8_t *page, int size)
{
    uint32_t crc = 0;
    for (int i = 0; i < size; i++) {
        crc ^= i < CHECKSUM_AT || i >= CHECKSUM_AT + 4 ? (uint32_t)page[i] << 24U : 0;
        for (int bit = 0; bit < 8; bit++)
            crc = crc << 1U ^ (crc >> 31U ? 0x04C11DB7U : 0);
    }
    return memcmp(&crc, page + CHECKSUM_AT, sizeof crc) == 0;
}

/* stb_vorbis trusts the sizes in a file's headers, so a damaged one could crash it. This checks
 * the pages up to the first that has sound in it. */
static bool headers_are_whole(const uint8_t *page, int left)
{
    int64_t position = 0;
    while (position <= 0) {
        if (left < PAGE_HEADER_SIZE)
            return false;
        int segments = page[PAGE_HEADER_SIZE - 1];
        int size = PAGE_HEADER_SIZE + segments;
        for (int i = 0; i < segments && size <= left; i++)
            size += page[PAGE_HEADER_SIZE + i];
        if (size > left || !has_right_checksum(page, size))
            return false;
        memcpy(&position, page + POSITION_AT, sizeof position);
        page += size;
        left -= size;
    }
    return true;
}

static void *open_file(const void *bytes, int size, int *sample_rate, const char **cause)
{
    /* The first packet, which names the codec, follows a page header of this size. */
    enum { FIRST_PACKET = 28, NAME_SIZE = 7 };
    if (size >= FIRST_PACKET + NAME_SIZE &&
        memcmp((const char *)bytes + FIRST_PACKET, "\1vorbis", NAME_SIZE) != 0) {
        *cause = "it holds Opus, FLAC or video; save it as Ogg Vorbis";
        return NULL;
    }
    *cause = "it is damaged or cut short";
    if (!headers_are_whole(bytes, size))
        return NULL;
    /* Its tables take about 200 kB. It also copies the tags, which may hold a large picture. */
    int memory_size = 512 * 1024 + size;
    decoder *self = ph_alloc(1, sizeof *self + (size_t)memory_size);
    stb_vorbis *file = self->file = stb_vorbis_open_memory(
        bytes, size, NULL, &(stb_vorbis_alloc){(char *)self->memory, memory_size});
    unsigned rate = file ? stb_vorbis_get_info(file).sample_rate : 0;
    if (rate >= 1000 && rate <= 384000 && stb_vorbis_stream_length_in_samples(file) > 0) {
        *sample_rate = (int)rate;
        return self;
    }
    free(self);
    return NULL;
}

static int read_frames(void *state, int16_t (*frames)[2], int capacity)
{
    decoder *self = state;
    return stb_vorbis_get_samples_short_interleaved(self->file, 2, (short *)frames, 2 * capacity);
}

static void rewind_file(void *state) { stb_vorbis_seek_start(((decoder *)state)->file); }

const ph_decoder ph_vorbis = {open_file, read_frames, rewind_file, free};
