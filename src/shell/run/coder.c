/* A binary arithmetic coder that writes digits of base 64. */
#include "shell/run/coder.h"

#include <playhouse/maths.h>

#include <stdlib.h>

enum {
    DIGIT_BITS = 6,
    WINDOW_DIGITS = 5, /* the interval is this many digits wide */
    TOP_SHIFT = (WINDOW_DIGITS - 1) * DIGIT_BITS,
    WINDOW_MASK = (1 << WINDOW_DIGITS * DIGIT_BITS) - 1,
    CERTAIN = 1 << 12, /* a probability of 1 */
    TABLE_BITS = 19,
    LEARNED_BITS = 4,    /* of a number; its lower bits are as good as random */
    MOST_BITS = 2000000, /* bounds the time and the memory that a stranger's link can cost */
};

const char ph_link_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void read_digit(ph_coder *coder)
{
    coder->cut |= coder->next == coder->end;
    ptrdiff_t digit = coder->cut ? 0 : strchr(ph_link_digits, *coder->next++) - ph_link_digits;
    coder->read = (coder->read << DIGIT_BITS & WINDOW_MASK) | (uint32_t)digit;
}

ph_coder ph_coder_writer(ph_buffer *output)
{
    return (ph_coder){output, .high = WINDOW_MASK, .counts = ph_alloc(1 << TABLE_BITS, 2)};
}

ph_coder ph_coder_reader(const char *digits, size_t count)
{
    ph_coder coder = ph_coder_writer(NULL);
    coder.next = digits;
    coder.end = digits + count;
    for (int i = 0; i < WINDOW_DIGITS; i++)
        read_digit(&coder);
    return coder;
}

/* Moves on past the interval's first digit. */
static void shift(ph_coder *coder)
{
    if (coder->output)
        ph_buffer_add(coder->output, &ph_link_digits[coder->low >> TOP_SHIFT], 1);
    else
        read_digit(coder);
    coder->low = coder->low << DIGIT_BITS & WINDOW_MASK;
    coder->high = (coder->high << DIGIT_BITS & WINDOW_MASK) | ((1U << DIGIT_BITS) - 1);
}

void ph_coder_close(ph_coder *coder)
{
    for (int i = 0; coder->output && i < WINDOW_DIGITS; i++)
        shift(coder);
    free(coder->counts);
}

static uint32_t mix(uint32_t a, uint32_t b)
{
    uint32_t hash = (a + 1) * 0x9E3779B1U;
    return ((hash ^ hash >> 15) + b) * 0x85EBCA6BU;
}

/* The contexts go from general to specific. Each corrects the guess of those before it, by as much
 * as it has seen. `place` says which bit of its value this is. */
static uint32_t code_bit(ph_coder *coder, const uint32_t *contexts, int count, uint32_t place,
                         uint32_t bit)
{
    coder->too_large |= ++coder->bits > MOST_BITS;
    if (ph_coder_failed(coder))
        return 0;
    uint8_t *seen[5];
    uint32_t one = CERTAIN / 2;
    for (int i = 0; i < count; i++) {
        seen[i] = coder->counts[mix(contexts[i], place) >> (32 - TABLE_BITS)];
        one = (seen[i][1] * CERTAIN + 2 * one) / (seen[i][0] + seen[i][1] + 2U);
    }
    uint32_t middle =
        coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * (one | 1) / CERTAIN);
    bit = coder->output ? bit : coder->read <= middle;
    if (bit)
        coder->high = middle;
    else
        coder->low = middle + 1;
    while (coder->low >> TOP_SHIFT == coder->high >> TOP_SHIFT)
        shift(coder);
    for (int i = 0; i < count; i++) {
        if (++seen[i][bit] == UINT8_MAX) {
            seen[i][0] /= 2;
            seen[i][1] /= 2;
        }
    }
    return bit;
}

/* First how many bits it has, and then those below its highest. */
uint32_t ph_code_number(ph_coder *coder, uint32_t field, uint32_t hint, uint32_t value)
{
    const uint32_t contexts[] = {field, mix(field, hint)};
    uint32_t length = 0;
    while (length < 32 && code_bit(coder, contexts, 2, length, value >> length != 0))
        length++;
    uint32_t number = length > 0;
    for (uint32_t i = 1; i < length; i++)
        number = number << 1 | code_bit(coder, contexts, i < LEARNED_BITS ? 2 : 0,
                                        number << 6 | length, value >> (length - 1 - i) & 1);
    return ph_coder_failed(coder) ? 0 : number;
}

/* 0, -1, 1, -2 are 0, 1, 2, 3. */
int32_t ph_code_signed(ph_coder *coder, uint32_t field, uint32_t hint, int32_t value)
{
    uint32_t twice = (uint32_t)value << 1;
    uint32_t folded = ph_code_number(coder, field, hint, value < 0 ? ~twice : twice);
    return folded & 1 ? -1 - (int32_t)(folded >> 1) : (int32_t)(folded >> 1);
}

/* Each byte is guessed from the 0, 1, 2, 3 and 4 bytes before it. A zero ends the text. */
void ph_code_text(ph_coder *coder, const char *text, int longest, ph_buffer *coded)
{
    ph_buffer_clear(coded);
    for (;;) {
        uint32_t contexts[5];
        for (uint32_t i = 0; i < PH_COUNT(contexts); i++)
            contexts[i] = mix(~i, coder->recent & (uint32_t)((1ULL << 8 * i) - 1));
        uint32_t given = coder->output ? (uint8_t)text[coded->length] : 0;
        uint32_t byte = 1;
        for (int i = 7; i >= 0; i--)
            byte = byte << 1 | code_bit(coder, contexts, PH_COUNT(contexts), byte, given >> i & 1);
        byte &= UINT8_MAX;
        coder->recent = coder->recent << 8 | byte;
        coder->too_large |= byte != 0 && coded->length == longest;
        if (byte == 0 || ph_coder_failed(coder))
            break;
        ph_buffer_add(coded, (const char *)&(uint8_t){(uint8_t)byte}, 1);
    }
    if (ph_coder_failed(coder))
        ph_buffer_clear(coded);
}
