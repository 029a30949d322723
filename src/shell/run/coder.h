/* An arithmetic coder, which packs the numbers and text of a link. It learns what is likely as it
 * goes, so a move that is like earlier ones takes only a few bits.
 *
 * The same calls write and read. When writing, each takes a value and returns it. When reading, it
 * ignores that value and returns the next one in the link. So a format is described only once.
 *
 * Links are a stored format: any change to the arithmetic needs a new version of it. */
#ifndef PLAYHOUSE_SHELL_RUN_CODER_H
#define PLAYHOUSE_SHELL_RUN_CODER_H

#include <playhouse/base.h>

#include <stdint.h>

typedef struct ph_coder {
    ph_buffer *output;      /* NULL when reading */
    const char *next, *end; /* the digits that are not read yet */
    bool cut;               /* it needed more digits than there are */
    bool too_large;         /* it has coded more than any link may hold */

    uint32_t low, high, read; /* the interval, and the digits that lie in it */
    int bits;
    uint32_t recent;      /* the last four bytes of text */
    uint8_t (*counts)[2]; /* the zeros and ones seen in each context */
} ph_coder;

/* The digits of base 64 that are safe in an address. */
extern const char ph_link_digits[];

/* Adds digits to `output`. */
ph_coder ph_coder_writer(ph_buffer *output);
/* `digits` must hold only ph_link_digits. */
ph_coder ph_coder_reader(const char *digits, size_t count);
/* Writes the last digits, and frees its memory. */
void ph_coder_close(ph_coder *coder);

/* After a failure, all numbers are 0 and all text is empty. */
static inline bool ph_coder_failed(const ph_coder *coder) { return coder->cut || coder->too_large; }

/* Any two numbers make a context, in which values are expected to be alike. `field` says what the
 * value is, and `hint` is something else that helps to guess it. */
uint32_t ph_code_number(ph_coder *coder, uint32_t field, uint32_t hint, uint32_t value);
int32_t ph_code_signed(ph_coder *coder, uint32_t field, uint32_t hint, int32_t value);
/* Puts the text in `coded`, in place of what that held. Fails if it is over `longest` bytes. */
void ph_code_text(ph_coder *coder, const char *text, int longest, ph_buffer *coded);

#endif
