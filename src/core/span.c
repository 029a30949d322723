/* Reads, compares and quotes parts of a text. */
#include "core/span.h"

#include "core/require.h"

#include <playhouse/fields.h>

static const struct {
    int first, last, as;
} ascii_forms[] = {
    {0x00A0, 0x00A0, ' '}, {0x00AB, 0x00AB, '"'}, {0x00BB, 0x00BB, '"'},  {0x2000, 0x200B, ' '},
    {0x200E, 0x200F, ' '}, {0x2010, 0x2015, '-'}, {0x2018, 0x201B, '\''}, {0x201C, 0x201F, '"'},
    {0x202F, 0x202F, ' '}, {0x205F, 0x2060, ' '}, {0x2212, 0x2212, '-'},  {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'}, {0x300C, 0x300F, '"'},  {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'}, {0x301C, 0x301C, '~'}, {0xFEFF, 0xFEFF, ' '},
};

int ph_fold_beyond_ascii(int character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return ph_fold_ascii(character - 0xFF01 + '!');
    bool latin = character >= 0xC0 && character <= 0xDE && character != 0xD7;
    bool greek = character >= 0x391 && character <= 0x3A9;
    bool cyrillic = character >= 0x410 && character <= 0x42F;
    if (latin || greek || cyrillic)
        return character + 0x20;
    for (int i = 0; i < PH_COUNT(ascii_forms); i++)
        if (character >= ascii_forms[i].first && character <= ascii_forms[i].last)
            return ascii_forms[i].as;
    return character;
}

bool ph_take_if(ph_span *span, int character)
{
    ph_span rest = *span;
    if (ph_take_next(&rest) != character)
        return false;
    *span = rest;
    return true;
}

bool ph_take_spaces(ph_span *span)
{
    bool any = false;
    while (ph_take_if(span, ' '))
        any = true;
    return any;
}

static bool is_gap(int character)
{
    return character == ' ' || character == '-' || character == '_';
}

/* The next character of a name, in which any run of gaps is one. */
static int take_letter(ph_span *span)
{
    int character = ph_take_next(span);
    if (!is_gap(character))
        return character;
    while (is_gap(ph_peek(*span)))
        ph_take_next(span);
    return '_';
}

int ph_compare_names(const char *a, const char *b)
{
    PH_REQUIRE(a && b, 1);
    /* Most of the time, two names begin with the same plain letters. */
    while (*a == *b && *a > ' ' && *a < 0x7F && !is_gap(*a)) {
        a++;
        b++;
    }
    ph_span first = ph_span_of(a);
    ph_span second = ph_span_of(b);
    for (;;) {
        int letter = take_letter(&first);
        int other = take_letter(&second);
        if (letter != other || letter == 0)
            return letter - other;
    }
}

uint64_t ph_name_hash(ph_span name)
{
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    while (!ph_span_empty(name))
        hash = (hash ^ (unsigned)take_letter(&name)) * 0x100000001B3U;
    return hash;
}

bool ph_take_word(ph_span *span, const char *word)
{
    ph_span rest = *span;
    for (ph_span letters = ph_span_of(word); !ph_span_empty(letters);)
        if (take_letter(&letters) != take_letter(&rest))
            return false;
    *span = rest;
    return true;
}

bool ph_span_is(ph_span span, const char *word)
{
    return ph_take_word(&span, word) && ph_span_empty(span);
}

bool ph_take_quoted(ph_span *span)
{
    ph_span rest = *span;
    int quote = ph_take_next(&rest);
    if (quote != '"' && quote != '\'')
        return false;
    /* Straight double quotes can hold anything: other quotes are text, and "" stands for ". */
    for (const char *at = rest.at; *span->at == '"' && at < rest.end; at++) {
        if (*at == '"' && (++at == rest.end || *at != '"')) {
            span->at = at;
            return true;
        }
    }
    while (!ph_span_empty(rest)) {
        if (ph_take_next(&rest) == quote) {
            *span = rest;
            return true;
        }
    }
    return false;
}

static const char *last_character(ph_span span)
{
    const char *last = span.end - 1;
    while (last > span.at && ((unsigned char)*last & 0xC0U) == 0x80)
        last--;
    return last;
}

ph_span ph_span_trim(ph_span span)
{
    ph_take_spaces(&span);
    while (!ph_span_empty(span) && ph_peek((ph_span){last_character(span), span.end}) == ' ')
        span.end = last_character(span);
    return span;
}

ph_span ph_span_inside(ph_span span)
{
    ph_span rest = span;
    if (ph_take_quoted(&rest) && ph_span_empty(rest)) {
        ph_take_next(&span);
        span.end = last_character(span);
    }
    return span;
}

bool ph_span_blank(ph_span span)
{
    ph_take_spaces(&span);
    return ph_span_empty(span) || ph_is_comment_mark(ph_peek(span));
}

bool ph_span_copy(ph_span span, char *text, size_t size, ph_error *error)
{
    if (ph_peek(span) == '"' && !ph_take_quoted(&(ph_span){span.at, span.end}))
        return ph_fail(error, "a quote is opened and never closed");
    ph_span inside = ph_span_inside(span);
    bool doubled = inside.at != span.at && *span.at == '"';
    size_t length = 0;
    for (const char *at = inside.at; at < inside.end; at += doubled && *at == '"' ? 2 : 1) {
        if (length + 1 == size)
            return ph_fail(error,
                           "%s is too long: the limit is %zu bytes, or %zu Chinese characters",
                           ph_excerpt_of(inside).text, size - 1, (size - 1) / 3);
        text[length++] = *at;
    }
    memset(text + length, 0, size - length);
    return true;
}

ph_excerpt ph_excerpt_of(ph_span span)
{
    enum { MOST_CHARACTERS = 48 };
    ph_excerpt excerpt = {"\""};
    size_t length = 1;
    for (int count = 0; count < MOST_CHARACTERS && !ph_span_empty(span); count++) {
        const char *start = span.at;
        int character = ph_take_next(&span);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        size_t size = control ? 1 : (size_t)(span.at - start);
        memcpy(excerpt.text + length, control ? "?" : start, size);
        length += size;
    }
    ph_format(excerpt.text + length, sizeof excerpt.text - length, "%s\"",
              ph_span_empty(span) ? "" : "...");
    return excerpt;
}

enum { MOST_LETTERS = 32 };

static int letters_of(ph_span span, int *letters)
{
    int count = 0;
    while (count < MOST_LETTERS && !ph_span_empty(span))
        letters[count++] = take_letter(&span);
    return count;
}

/* Edit distance, in which leaving letters out is cheapest: people shorten long keys. */
void ph_guess_offer(ph_guess *guess, const char *word)
{
    enum { LEAVE_OUT = 1, SWAP = 2, ADD = PH_ONE_TYPO, CHANGE = PH_ONE_TYPO };
    int typed[MOST_LETTERS];
    int meant[MOST_LETTERS];
    int rows = letters_of(guess->typed, typed);
    int columns = letters_of(ph_span_of(word), meant);
    int cost[MOST_LETTERS + 1][MOST_LETTERS + 1] = {{0}};
    for (int j = 0; j <= columns; j++)
        cost[0][j] = j * LEAVE_OUT;
    for (int i = 1; i <= rows; i++) {
        cost[i][0] = i * ADD;
        for (int j = 1; j <= columns; j++) {
            int best = ph_min_int(cost[i - 1][j] + ADD, cost[i][j - 1] + LEAVE_OUT);
            best =
                ph_min_int(best, cost[i - 1][j - 1] + (typed[i - 1] == meant[j - 1] ? 0 : CHANGE));
            if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1])
                best = ph_min_int(best, cost[i - 2][j - 2] + SWAP);
            cost[i][j] = best;
        }
    }
    if (!guess->nearest || cost[rows][columns] < guess->distance) {
        guess->nearest = word;
        guess->distance = cost[rows][columns];
    }
}
