#include "wavefront.h"

#include "files.h"

#include <stdio.h>

bool ph_wavefront_open(ph_wavefront *file, const ph_asset *assets, const char *path,
                       ph_error *error)
{
    *file = (ph_wavefront){path, error, .next_line_number = 1};
    if (!ph_file_read(assets, path, &file->text, error))
        return false;
    file->next = file->text.chars;
    if (strncmp(file->next, "\xFF\xFE", 2) == 0 || strncmp(file->next, "\xFE\xFF", 2) == 0)
        return ph_fail(error, "%s: it is in UTF-16; save it as UTF-8", path);
    if (strlen(file->next) != (size_t)file->text.length)
        return ph_fail(error, "%s: not a text file; export it as Wavefront OBJ", path);
    if (strncmp(file->next, "\xEF\xBB\xBF", 3) == 0)
        file->next += 3;
    return true;
}

/* A backslash at the end of a line joins the next to it, unless it is part of a path or comment. */
static void take_line(ph_wavefront *file)
{
    file->line_number = file->next_line_number;
    file->line.at = file->next;
    for (;;) {
        char *start = file->next;
        char *end = start + strcspn(start, "\r\n");
        file->line.end = end;
        file->next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        file->next_line_number++;
        if (end == start || end[-1] != '\\' || memchr(start, '#', (size_t)(end - start)))
            return;
        memset(end - 1, ' ', (size_t)(file->next - end) + 1);
    }
}

bool ph_wavefront_next_line(ph_wavefront *file, ph_span *keyword)
{
    while (*file->next) {
        take_line(file);
        *keyword = ph_wavefront_word(file);
        if (!ph_span_empty(*keyword))
            return true;
    }
    return false;
}

ph_span ph_wavefront_word(ph_wavefront *file)
{
    ph_span *line = &file->line;
    while (line->at < line->end && (unsigned char)*line->at <= ' ')
        line->at++;
    const char *start = line->at;
    while (line->at < line->end && (unsigned char)*line->at > ' ' && *line->at != '#')
        line->at++;
    return (ph_span){start, line->at};
}

static bool take_sign(const char **at)
{
    bool negative = **at == '-';
    *at += negative || **at == '+';
    return negative;
}

/* Returns how many digits it added to `number`. */
static int take_digits(const char **at, double *number)
{
    const char *start = *at;
    for (; ph_is_digit(**at); (*at)++)
        *number = *number * 10 + (**at - '0');
    return (int)(*at - start);
}

/* strtof would be slower, and would heed the locale. */
static bool read_number(ph_span word, double *number)
{
    enum { MOST_EXPONENT = 400 };
    const char *at = word.at;
    bool negative = take_sign(&at);
    double digits = 0;
    int whole = take_digits(&at, &digits);
    at += *at == '.';
    int decimals = take_digits(&at, &digits);
    double exponent = 0;
    if (*at == 'e' || *at == 'E') {
        at++;
        bool shrinks = take_sign(&at);
        if (take_digits(&at, &exponent) == 0)
            return false;
        exponent = shrinks ? -exponent : exponent;
    }
    exponent -= decimals;
    double scale = 1;
    for (int tens = (int)fmin(fabs(exponent), MOST_EXPONENT); tens > 0; tens--)
        scale *= 10;
    digits = exponent < 0 ? digits / scale : digits * scale;
    *number = negative ? -digits : digits;
    return whole + decimals > 0 && at == word.end;
}

int ph_wavefront_numbers(ph_wavefront *file, float *numbers, int least, int most)
{
    int count = 0;
    for (ph_span word; !ph_span_empty(word = ph_wavefront_word(file)); count++) {
        double number = 0;
        if (!read_number(word, &number)) {
            bool comma = memchr(word.at, ',', (size_t)(word.end - word.at));
            return ph_wavefront_fail(file, "%s is not a number%s", ph_excerpt_of(word).text,
                                     comma ? "; write 1.5, not 1,5" : "");
        }
        if (!(fabs(number) <= 1e9))
            return ph_wavefront_fail(file, "%s is not from -1e9 to 1e9", ph_excerpt_of(word).text);
        if (count == most)
            return ph_wavefront_fail(file, "this line takes %d numbers at most", most);
        numbers[count] = (float)number;
    }
    if (count < least)
        return ph_wavefront_fail(file, "this line needs %d numbers, and has %d", least, count);
    return count;
}

bool ph_wavefront_fail(ph_wavefront *file, const char *format, ...)
{
    char cause[sizeof file->error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return ph_fail(file->error, "%s:%d: %s", file->path, file->line_number, cause);
}

ph_color ph_wavefront_color(const float rgb[3])
{
    float scale = ph_max(rgb[0], ph_max(rgb[1], rgb[2])) < 2 ? 255 : 1;
    ph_color color = 0;
    for (int i = 0; i < 3; i++)
        color = (color | (ph_color)(ph_clamp(rgb[i] * scale, 0, 255) + 0.5F)) << 8U;
    return color | 0xFFU;
}
