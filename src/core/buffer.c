/* Text that grows, and reading a whole file into it. */
#include "core/require.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* Lengthens the text by `size` bytes and returns where they go. */
static char *extend(ph_buffer *buffer, size_t size)
{
    PH_RESERVE(buffer->chars, buffer->capacity, buffer->length + (int)size + 1);
    char *start = buffer->chars + buffer->length;
    buffer->length += (int)size;
    start[size] = '\0';
    return start;
}

void ph_buffer_add(ph_buffer *buffer, const char *bytes, size_t size)
{
    PH_REQUIRE(buffer && (bytes || size == 0), );
    char *start = extend(buffer, size);
    if (size > 0)
        memcpy(start, bytes, size);
}

void ph_buffer_vprint(ph_buffer *buffer, const char *format, va_list arguments)
{
    PH_REQUIRE(buffer && format, );
    va_list again;
    va_copy(again, arguments);
    char *end = extend(buffer, 0);
    size_t room = (size_t)(buffer->capacity - buffer->length);
    size_t size = (size_t)vsnprintf(end, room, format, arguments);
    char *start = extend(buffer, size);
    if (size >= room)
        vsnprintf(start, size + 1, format, again);
    va_end(again);
}

void ph_buffer_print(ph_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void ph_buffer_quote(ph_buffer *buffer, const char *text)
{
    PH_REQUIRE(text, );
    ph_buffer_add(buffer, "\"", 1);
    while (*text) {
        const char *start = text;
        int character = ph_next_character(&text);
        if (character == '"' || character == '\\')
            ph_buffer_print(buffer, "\\%c", character);
        else if (character < ' ')
            ph_buffer_print(buffer, "\\u%04x", character < 0 ? 0xFFFDU : (unsigned)character);
        else
            ph_buffer_add(buffer, start, (size_t)(text - start));
    }
    ph_buffer_add(buffer, "\"", 1);
}

void ph_buffer_clear(ph_buffer *buffer)
{
    PH_REQUIRE(buffer, );
    buffer->length = 0;
    extend(buffer, 0);
}

void ph_buffer_free(ph_buffer *buffer)
{
    PH_REQUIRE(buffer, );
    free(buffer->chars);
    *buffer = (ph_buffer){0};
}

bool ph_buffer_read(ph_buffer *buffer, const char *path, size_t limit, ph_error *error)
{
    PH_REQUIRE(buffer && path, false);
    FILE *file = fopen(path, "rb");
    if (!file)
        return ph_fail(error, "%s: %s (the file was not read)", path, strerror(errno));
    char chunk[16384];
    size_t total = 0;
    size_t got = 0;
    do {
        got = fread(chunk, 1, sizeof chunk, file);
        ph_buffer_add(buffer, chunk, got);
        total += got;
    } while (got == sizeof chunk && total <= limit);
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause)
        return ph_fail(error, "%s: %s (the file was not read)", path, strerror(cause));
    return total <= limit ||
           ph_fail(error, "%s: larger than the limit of %zu KiB", path, limit / 1024);
}
