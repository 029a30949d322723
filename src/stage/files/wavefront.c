/* Splits OBJ and MTL files into lines, words and numbers. */
#include "wavefront.h"

#include "files.h"

#include <stdio.h>
#include <stdlib.h>

bool ph_wavefront_open(ph_wavefront *file, const ph_asset *assets, const char *path,
                       ph_error *error)
{
    *file = (ph_wavefront){assets, path, error, .next_line_number = 1};
    if (!ph_file_read(assets, path, &file->text, error))
        return false;
    file->next = file->text.chars;
    if (strncmp(file->next, "\xFF\xFE", 2) == 0 || strncmp(file->next, "\xFE\xFF", 2) == 0)
        return ph_fail(error, "%s: it is in UTF-16; save it as UTF-8", path);
    if (strlen(file->next) != (size_t)file->text.length)
        return ph_fail(error,
                       "%s: not a text file; a mesh is Wavefront OBJ, or a .glb, .gltf or .fbx "
                       "file in the assets",
                       path);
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
    /* Windows prints infinity as 1.#INF00, which is one word and no comment. */
    while (line->at < line->end && (unsigned char)*line->at > ' ' &&
           (*line->at != '#' || (line->at > start && line->at[-1] == '.')))
        line->at++;
    return (ph_span){start, line->at};
}

ph_span ph_wavefront_name(ph_wavefront *file)
{
    ph_span name = ph_wavefront_word(file);
    file->line.at = name.at;
    /* 3ds Max gives names like "Material #25". */
    for (const char *at = name.at; at < file->line.end; at++) {
        if (*at == '#' && (unsigned char)at[-1] <= ' ' && !ph_is_digit(at[1]))
            break;
        name.end = (unsigned char)*at > ' ' ? at + 1 : name.end;
    }
    return name;
}

bool ph_wavefront_take(ph_wavefront *file, const char *word)
{
    ph_span next = ph_wavefront_word(file);
    file->line.at = ph_span_is(next, word) ? next.end : next.at;
    return file->line.at > next.at;
}

/* A model has millions of numbers, and strtod is slow and depends on the locale. */
static bool read_number(ph_span word, double *number)
{
    const char *at = word.at + (*word.at == '-' || *word.at == '+'), *point = NULL;
    double digits = 0, scale = 1;
    for (; ph_is_digit(*at) || (*at == '.' && !point); at++)
        if (*at == '.')
            point = at;
        else
            digits = digits * 10 + (*at - '0');
    if (at == word.at || !(ph_is_digit(at[-1]) || (at - 1 > word.at && ph_is_digit(at[-2]))))
        return false;
    double exponent = point ? (double)(point + 1 - at) : 0;
    if (ph_fold_ascii(*at) == 'e')
        exponent += (double)strtol(at + 1, (char **)&at, 10);
    for (int tens = (int)fmin(fabs(exponent), 400); tens > 0; tens--)
        scale *= 10;
    *number = (*word.at == '-' ? -1 : 1) * (exponent < 0 ? digits / scale : digits * scale);
    return at == word.end && ph_fold_ascii(at[-1]) != 'e';
}

bool ph_wavefront_take_number(ph_wavefront *file, float *number)
{
    ph_span word = ph_wavefront_word(file);
    double value = 0;
    bool valid = read_number(word, &value) && fabs(value) <= 1e9;
    file->line.at = valid ? word.end : word.at;
    *number = valid ? (float)value : *number;
    return valid;
}

int ph_wavefront_numbers(ph_wavefront *file, float *numbers, int least, int most)
{
    int count = 0;
    while (count < most && ph_wavefront_take_number(file, &numbers[count]))
        count++;
    ph_span word = ph_wavefront_word(file);
    if (ph_span_empty(word) && count >= least)
        return count;
    if (ph_span_empty(word))
        return ph_wavefront_fail(file, "this line needs %d numbers, and has %d", least, count);
    if (count == most)
        return ph_wavefront_fail(file, "this line takes %d numbers at most", most);
    bool comma = memchr(word.at, ',', (size_t)(word.end - word.at));
    return ph_wavefront_fail(file, "%s is not a number%s", ph_excerpt_of(word).text,
                             comma ? "; write 1.5, not 1,5" : " from -1e9 to 1e9");
}

PH_PRINTF(3, 0)
static void describe(const ph_wavefront *file, ph_error *error, const char *format, va_list values)
{
    char cause[sizeof error->message / 2];
    vsnprintf(cause, sizeof cause, format, values);
    ph_fail(error, "%s:%d: %s", file->path, file->line_number, cause);
}

bool ph_wavefront_fail(ph_wavefront *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    describe(file, file->error, format, values);
    va_end(values);
    return false;
}

bool ph_wavefront_warn(ph_wavefront *file, const char *format, ...)
{
    enum { MOST_WARNINGS = 10 };
    ph_error warning;
    va_list values;
    va_start(values, format);
    describe(file, &warning, format, values);
    va_end(values);
    if (file->warnings++ < MOST_WARNINGS)
        ph_warn("%s", warning.message);
    return true;
}

ph_color ph_wavefront_color(const float rgb[3])
{
    float scale = ph_max(rgb[0], ph_max(rgb[1], rgb[2])) < 2 ? 255 : 1;
    ph_color color = 0;
    for (int i = 0; i < 3; i++)
        color = (color | (ph_color)(ph_clamp(rgb[i] * scale, 0, 255) + 0.5F)) << 8U;
    return color | 0xFFU;
}
