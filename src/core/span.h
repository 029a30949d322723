/* Parts of a UTF-8 text, read as their writer meant them: a full-width sign counts as the ASCII
 * one, a curly quote as a straight one, and every kind of space as a space. */
#ifndef PLAYHOUSE_CORE_SPAN_H
#define PLAYHOUSE_CORE_SPAN_H

#include <playhouse/base.h>

#include <stdint.h>

/* Lies within valid UTF-8 that ends in a zero. */
typedef struct ph_span {
    const char *at, *end;
} ph_span;

static inline ph_span ph_span_of(const char *text) { return (ph_span){text, text + strlen(text)}; }
static inline bool ph_span_empty(ph_span span) { return span.at >= span.end; }
static inline bool ph_is_digit(int character) { return character >= '0' && character <= '9'; }
static inline bool ph_is_comment_mark(int character)
{
    return character == '#' || character == ';';
}

int ph_fold_beyond_ascii(int character);

/* The character in lower case, and as ASCII if it is a form of an ASCII one. */
static inline int ph_fold_ascii(int character)
{
    if (character >= 0x80)
        return ph_fold_beyond_ascii(character);
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    return character == '\t' || character == '\f' ? ' ' : character;
}

/* Steps past the first character and returns it, folded and in lower case; 0 at the end. */
static inline int ph_take_next(ph_span *span)
{
    if (ph_span_empty(*span))
        return 0;
    return ph_fold_ascii((unsigned char)*span->at < 0x80 ? *span->at++
                                                         : ph_next_character(&span->at));
}

static inline int ph_peek(ph_span span) { return ph_take_next(&span); }
bool ph_take_if(ph_span *span, int character);
/* Returns whether there were any. */
bool ph_take_spaces(ph_span *span);
/* Steps past `word` if the span begins with it, compared as ph_compare_names does. */
bool ph_take_word(ph_span *span, const char *word);
/* Steps past an opening quote, the text and its closing quote, if all are there. */
bool ph_take_quoted(ph_span *span);
/* Reads a decimal number. `rounded` is the nearest float to it, which a cast might miss. */
bool ph_take_number(ph_span *span, double *number, float *rounded);

ph_span ph_span_trim(ph_span span);
/* What is inside the quotes, if the span is wholly quoted, or else the span. */
ph_span ph_span_inside(ph_span span);
/* Whether the whole span is `word`. */
bool ph_span_is(ph_span span, const char *word);
/* Names that ph_compare_names finds equal have the same hash. */
uint64_t ph_name_hash(ph_span name);
/* Whether it holds only spaces, and perhaps a comment. */
bool ph_span_blank(ph_span span);
/* Copies the text, less any quotes around it. Fails if it does not fit or a quote is left open. */
bool ph_span_copy(ph_span span, char *text, size_t size, ph_error *error);

/* For messages: the span in quotes, shortened if long, with control characters made harmless. */
typedef struct ph_excerpt {
    char text[208];
} ph_excerpt;
ph_excerpt ph_excerpt_of(ph_span span);

/* Finds the word that a mistyped one is nearest to: set `typed`, and offer each in turn. */
typedef struct ph_guess {
    ph_span typed;
    const char *nearest;
    int distance;
} ph_guess;
/* The distance of a word with one letter wrong. */
enum { PH_ONE_TYPO = 3 };
void ph_guess_offer(ph_guess *guess, const char *word);

#endif
