/* Lines, words and numbers of the shell's own text files. */
#include "shell/run/lines.h"

#include <limits.h>

ph_lines ph_lines_of(ph_buffer *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    ph_buffer_add(text, "", 0);
    bool marked = strncmp(text->chars, byte_order_mark, 3) == 0;
    return (ph_lines){text->chars + (marked ? 3 : 0), text->chars + text->length};
}

static bool is_gap(char character) { return character == ' ' || character == '\t'; }

char *ph_next_line(ph_lines *lines)
{
    while (lines->rest < lines->end) {
        char *start = lines->rest;
        char *stop = start + strcspn(start, "\r\n");
        while (!*stop && stop < lines->end)
            stop += 1 + strcspn(stop + 1, "\r\n");
        lines->rest = stop + (stop < lines->end) + (stop[0] == '\r' && stop[1] == '\n');
        lines->number++;
        while (start < stop && is_gap(*start))
            start++;
        while (start < stop && is_gap(stop[-1]))
            stop--;
        if (start < stop) {
            *stop = '\0';
            lines->length = (size_t)(stop - start);
            return start;
        }
    }
    return NULL;
}

static bool step_to(const char **text, const char *end)
{
    if (end == *text || (*end && !is_gap(*end)))
        return false;
    *text = end + is_gap(*end);
    return true;
}

bool ph_read_word(const char **text, const char *word)
{
    return strncmp(*text, word, strlen(word)) == 0 && step_to(text, *text + strlen(word));
}

bool ph_read_name(const char **text, char *name, size_t size)
{
    size_t length = strcspn(*text, " \t");
    if (length >= size)
        return false;
    memcpy(name, *text, length);
    name[length] = '\0';
    return step_to(text, *text + length);
}

static unsigned digit_of(char character)
{
    if (character >= '0' && character <= '9')
        return (unsigned)(character - '0');
    return character >= 'a' && character <= 'f' ? (unsigned)(character - 'a' + 10) : UINT_MAX;
}

/* Not strtoull, which takes signs and spaces, and would be most of the cost of a long history. */
bool ph_read_unsigned(const char **text, unsigned base, uint64_t *value)
{
    const char *at = *text;
    uint64_t sum = 0;
    for (unsigned digit; (digit = digit_of(*at)) < base; at++)
        if (__builtin_mul_overflow(sum, base, &sum) || __builtin_add_overflow(sum, digit, &sum))
            return false;
    *value = sum;
    return step_to(text, at);
}

bool ph_read_int(const char **text, int low, int high, int *value)
{
    bool negative = **text == '-';
    const char *at = *text + negative;
    uint64_t size = 0;
    if (!ph_read_unsigned(&at, 10, &size) || size > UINT32_MAX)
        return false;
    int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high)
        return false;
    *value = (int)number;
    *text = at;
    return true;
}

int ph_version_in(const char *line, const char *format)
{
    int version = 0;
    return line && ph_read_word(&line, format) && ph_read_int(&line, 1, INT_MAX, &version) && !*line
               ? version
               : 0;
}
