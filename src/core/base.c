/* Memory, error messages, UTF-8 and embedded files. */
#include "core/require.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static _Noreturn void stop_for_memory(void)
{
    ph_warn("out of memory");
    abort();
}

static void *or_stop(void *memory)
{
    if (!memory)
        stop_for_memory();
    return memory;
}

void *ph_alloc(size_t count, size_t size)
{
    return or_stop(calloc(count ? count : 1, size ? size : 1));
}

void *ph_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t had = (size_t)*capacity;
    size_t room = had ? had : 8;
    while (room < (size_t)needed && room <= INT_MAX)
        room *= 2;
    if (room > INT_MAX || room > SIZE_MAX / size)
        stop_for_memory();
    *capacity = (int)room;
    if (!items)
        return ph_alloc(room, size); /* pages from calloc take no memory until they are used */
    char *grown = or_stop(realloc(items, room * size));
    memset(grown + had * size, 0, (room - had) * size);
    return grown;
}

static void format_whole_characters(char *buffer, size_t size, const char *format,
                                    va_list arguments) PH_PRINTF(3, 0);

static void format_whole_characters(char *buffer, size_t size, const char *format,
                                    va_list arguments)
{
    if ((size_t)vsnprintf(buffer, size, format, arguments) < size || size < 2)
        return;
    char *last = buffer + size - 2;
    while (last > buffer && ((unsigned char)*last & 0xC0U) == 0x80)
        last--;
    if (ph_next_character(&(const char *){last}) < 0)
        *last = '\0';
}

char *ph_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_whole_characters(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}

bool ph_fail(ph_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (error)
        format_whole_characters(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void ph_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void ph_warn_refused(bool *warned, const char *function, const char *condition)
{
    if (!*warned)
        ph_warn("%s: wrong use; this must hold: %s", function, condition);
    *warned = true;
}

const char *ph_file_name(const char *path)
{
    PH_REQUIRE(path, "");
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

bool ph_has_ending(const char *name, const char *ending)
{
    PH_REQUIRE(name && ending, false);
    return strlen(name) >= strlen(ending) &&
           strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

int ph_next_character(const char **text)
{
    PH_REQUIRE(text && *text, 0);
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] == 0)
        return 0;
    (*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return -1;
    unsigned following = 1U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    unsigned character = bytes[0] & 0x3FU >> following;
    for (unsigned i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0U) != 0x80)
            return -1;
        character = character << 6U | (bytes[i] & 0x3FU);
    }
    static const unsigned least[] = {0, 0x80, 0x800, 0x10000};
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[following] || character > 0x10FFFF || surrogate)
        return -1;
    *text += following;
    return (int)character;
}

const ph_asset *ph_asset_find(const ph_asset *assets, const char *path)
{
    for (; assets && assets->path; assets++)
        if (ph_same(assets->path, path))
            return assets;
    return NULL;
}
