/* Finds values in the `state` line. That is the kit's own JSON, with ", " and ": " between its
 * parts, so none of it is checked.
 */
#include "shell/script/state_query.h"

#include "core/span.h"

#include <stdlib.h>

static const char *end_of_value(const char *at)
{
    bool quoted = false;
    for (int depth = 0; *at && (quoted || depth > 0 || !strchr(",]}:", *at)); at++) {
        if (quoted && *at == '\\')
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

/* The parts of a list or an object, in which keys and values take turns; NULL after the last. */
static const char *first_part(const char *value)
{
    return strchr("]}", value[1]) ? NULL : value + 1;
}

static const char *next_part(const char *part)
{
    const char *end = end_of_value(part);
    return *end == ',' || *end == ':' ? end + 2 : NULL;
}

static const char *item(const char *list, const char *index, size_t length)
{
    if (length == 0 || length > 9 || strspn(index, "0123456789") < length)
        return NULL;
    const char *at = first_part(list);
    for (long left = strtol(index, NULL, 10); at && left > 0; left--)
        at = next_part(at);
    return at;
}

static const char *member(const char *object, const char *key, size_t length)
{
    if (object && *object == '[')
        return item(object, key, length);
    if (!object || *object != '{')
        return NULL;
    for (const char *at = first_part(object); at; at = next_part(next_part(at)))
        if (strncmp(at + 1, key, length) == 0 && at[length + 1] == '"')
            return next_part(at);
    return NULL;
}

static bool is_text(const char *value, const char *text)
{
    ph_buffer quoted = {0};
    ph_buffer_quote(&quoted, text);
    bool same = strncmp(value, quoted.chars, (size_t)quoted.length) == 0;
    ph_buffer_free(&quoted);
    return same;
}

static bool read_number(ph_span text, double *number)
{
    return ph_take_number(&text, number, &(float){0}) && ph_span_empty(text);
}

bool ph_state_has(const char *line, const char *path, const char *wanted, ph_error *found)
{
    found->message[0] = '\0';
    const char *value = line;
    for (bool deeper = true; deeper;) {
        size_t length = strcspn(path, ".");
        value = member(value, path, length);
        deeper = path[length] == '.';
        path += length + deeper;
    }
    if (!value)
        return false;
    int count = 0;
    for (const char *at = *value == '[' ? first_part(value) : NULL; at; at = next_part(at))
        count++;
    if (*value == '[')
        ph_fail(found, "%d", count);
    else
        ph_fail(found, "%.*s", (int)(end_of_value(value) - value), value);
    double is = 0;
    double should_be = 0;
    if (read_number(ph_span_of(found->message), &is) && read_number(ph_span_of(wanted), &should_be))
        return is == should_be;
    return ph_same(found->message, wanted) || is_text(value, wanted);
}

static float coordinate(const char *value)
{
    double number = -1;
    read_number((ph_span){value, end_of_value(value)}, &number);
    return (float)number;
}

bool ph_state_locate(const char *line, const char *kind, ph_vec2 window, ph_vec2 *point)
{
    const char *things = member(line, "things", strlen("things"));
    for (const char *thing = first_part(things); thing; thing = next_part(thing)) {
        const char *screen = member(thing, "screen", strlen("screen"));
        if (!screen || !is_text(member(thing, "kind", strlen("kind")), kind))
            continue;
        *point = ph_v2(coordinate(screen + 1), coordinate(next_part(screen + 1)));
        if (point->x >= 0 && point->y >= 0 && point->x < window.x && point->y < window.y)
            return true;
    }
    return false;
}
