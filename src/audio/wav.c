/* Reads uncompressed WAV files. */
#include "audio/recording.h"

enum { PCM = 1, FLOATS = 3, EXTENSIBLE = 0xFFFE, LONGEST_SECONDS = 600 };

typedef struct chunk {
    const uint8_t *bytes;
    size_t size;
} chunk;

typedef struct format {
    uint64_t encoding, channels, sample_rate;
    size_t width; /* of one sample, in bytes */
    size_t slot;  /* the bytes that it takes in the file, which may be more */
} format;

static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    while (size > 0)
        number = number << 8U | bytes[--size];
    return number;
}

/* A program that records to a pipe cannot know the length, and claims more than there is. */
static chunk find_chunk(chunk file, const char *name)
{
    for (size_t at = 12; at + 8 <= file.size;) {
        uint64_t claimed = little_endian(file.bytes + at + 4, 4);
        size_t size = claimed < file.size - at - 8 ? (size_t)claimed : file.size - at - 8;
        if (memcmp(file.bytes + at, name, 4) == 0)
            return (chunk){file.bytes + at + 8, size};
        at += 8 + size + size % 2;
    }
    return (chunk){0};
}

static format format_of(chunk header)
{
    format f = {little_endian(header.bytes, 2), little_endian(header.bytes + 2, 2),
                little_endian(header.bytes + 4, 4),
                (size_t)(little_endian(header.bytes + 14, 2) + 7) / 8};
    f.slot = f.channels ? (size_t)(little_endian(header.bytes + 12, 2) / f.channels) : 0;
    f.slot = f.slot > f.width ? f.slot : f.width;
    if (f.encoding == EXTENSIBLE && header.size >= 26)
        f.encoding = little_endian(header.bytes + 24, 2);
    return f;
}

static int16_t sample_at(const uint8_t *bytes, const format *f)
{
    if (f->encoding == PCM && f->width == 1)
        return (int16_t)((bytes[0] - 128) * 256);
    if (f->encoding == PCM)
        return (int16_t)little_endian(bytes + f->width - 2, 2);
    float narrow = 0;
    double value = 0; /* every machine that the kit runs on is little-endian, like the file */
    memcpy(f->width == 8 ? (void *)&value : (void *)&narrow, bytes, f->width);
    value = f->width == 8 ? value : narrow;
    return (int16_t)(isnan(value) ? 0 : fmin(fmax(value * 32768, INT16_MIN), INT16_MAX));
}

static const char *error_in(const format *f, size_t data_size)
{
    bool whole = f->encoding == PCM && f->width >= 1 && f->width <= 4;
    if (!whole && !(f->encoding == FLOATS && (f->width == 4 || f->width == 8)))
        return "its samples are compressed; save it as 16-bit PCM";
    if (f->channels < 1 || f->channels > 2)
        return "it is neither mono nor stereo";
    if (f->sample_rate < 1000 || f->sample_rate > 384000)
        return "its sample rate is not from 1,000 to 384,000";
    if (data_size < f->channels * f->slot)
        return "it has no samples";
    if (data_size > LONGEST_SECONDS * f->sample_rate * f->channels * f->slot)
        return "it is longer than the limit of ten minutes";
    return NULL;
}

/* A sample that is smaller than its slot should fill the high bytes. ALSA's recorder fills the low
 * ones, and then the highest byte only ever holds the sign. */
static size_t offset_in_slot(chunk data, const format *f)
{
    for (size_t at = f->slot - 1; f->slot > f->width && at < data.size; at += f->slot)
        if (data.bytes[at] != 0 && data.bytes[at] != 0xFF)
            return f->slot - f->width;
    return 0;
}

static const char *decode(chunk file, ph_recording **recording)
{
    if (file.size < 12 || memcmp(file.bytes, "RIFF", 4) != 0 ||
        memcmp(file.bytes + 8, "WAVE", 4) != 0)
        return "not a WAV file or an Ogg Vorbis file";
    chunk header = find_chunk(file, "fmt ");
    chunk data = find_chunk(file, "data");
    if (header.size < 16 || !data.bytes)
        return "it is damaged or cut short";
    format f = format_of(header);
    const char *cause = error_in(&f, data.size);
    if (cause)
        return cause;
    size_t stride = (size_t)f.channels * f.slot;
    size_t count = data.size / f.slot / (size_t)f.channels;
    ph_recording *made = ph_alloc(1, sizeof *made + count * sizeof made->frames[0]);
    *made = (ph_recording){(int)count, (int)f.sample_rate};
    const uint8_t *first = data.bytes + offset_in_slot(data, &f);
    for (size_t i = 0; i < count; i++) {
        made->frames[i][0] = sample_at(first + i * stride, &f);
        made->frames[i][1] = sample_at(first + (i + 1) * stride - f.slot, &f);
    }
    *recording = made;
    return NULL;
}

const char *ph_wav_decode(const ph_buffer *file, ph_recording **recording)
{
    return decode((chunk){(const uint8_t *)file->chars, (size_t)file->length}, recording);
}
