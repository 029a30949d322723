/* Reads the lines of an INI file into structs, and collects the errors. */
#include "core/ini.h"

#include <stdlib.h>

void ph_ini_error(ph_ini *ini, int line, const char *format, ...)
{
    if (ini->error_count == PH_COUNT(ini->errors))
        return;
    ph_buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_vprint(&cause, format, arguments);
    va_end(arguments);
    int at = ini->error_count++;
    for (; at > 0 && ini->errors[at - 1].line > line; at--)
        ini->errors[at] = ini->errors[at - 1];
    ini->errors[at] = (struct ph_ini_error){line, cause.chars};
}

static const char *wide_encoding(const char *text, size_t size)
{
    if (size < 4)
        return NULL;
    if (memcmp(text, "\xFF\xFE\0\0", 4) == 0 || memcmp(text, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32";
    bool marked = memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0;
    bool spaced = !text[0] == !text[2] && !text[1] == !text[3] && !text[0] != !text[1];
    return marked || spaced ? "UTF-16" : NULL;
}

static void check_encoding(ph_ini *ini)
{
    const char *end = ini->text.chars + ini->text.length;
    const char *wide = wide_encoding(ini->text.chars, (size_t)ini->text.length);
    if (wide)
        ph_ini_error(ini, 1, "the file is %s, not UTF-8: save it as UTF-8", wide);
    int line = 1;
    for (const char *at = ini->text.chars; at < end && ini->error_count == 0;) {
        unsigned byte = (unsigned char)*at;
        int character = ph_next_character(&at);
        if (character == 0)
            ph_ini_error(ini, line, "a NUL byte: this is not a text file, or it is damaged");
        else if (character < 0)
            ph_ini_error(ini, line,
                         "the byte 0x%02X is not UTF-8: save the file as UTF-8, not as ANSI or GBK",
                         byte);
        line += character == '\n' || (character == '\r' && *at != '\n');
    }
}

bool ph_ini_open(ph_ini *ini, const char *file, const char *text, size_t size)
{
    *ini = (ph_ini){.file = file};
    if (size > PH_RULES_MAX_BYTES) {
        ph_ini_error(ini, 1, "larger than the limit of %d KiB", PH_RULES_MAX_BYTES / 1024);
        return false;
    }
    ph_buffer_add(&ini->text, text, size);
    check_encoding(ini);
    return ini->error_count == 0;
}

bool ph_ini_close(ph_ini *ini, ph_buffer *errors)
{
    for (int i = 0; i < ini->error_count; i++) {
        if (errors)
            ph_buffer_print(errors, "%s:%d: %s\n", ini->file, ini->errors[i].line,
                            i < PH_RULES_MAX_FAULTS ? ini->errors[i].cause
                                                    : "there are more faults: mend these first");
        free(ini->errors[i].cause);
    }
    ph_buffer_free(&ini->text);
    return ini->error_count == 0;
}

bool ph_ini_next_line(const char *text, ph_ini_line *line)
{
    const char *start = line->number ? line->next : text;
    line->whole = (ph_span){start, start + strcspn(start, "\r\n")};
    line->text = ph_span_trim(line->whole);
    line->next = line->whole.end + (*line->whole.end == '\r');
    line->next += *line->next == '\n';
    line->number++;
    return *start != '\0';
}

bool ph_ini_next(const ph_ini *ini, ph_ini_line *line)
{
    while (ini->error_count <= PH_RULES_MAX_FAULTS && ph_ini_next_line(ini->text.chars, line))
        if (!ph_span_blank(line->text))
            return true;
    return false;
}

bool ph_ini_heading(ph_span line, ph_span *heading)
{
    ph_take_next(&line);
    ph_take_spaces(&line);
    *heading = line;
    bool quoted = false;
    for (int before = 0; !ph_span_empty(line);) {
        if (!quoted && (before == ' ' || ph_peek(line) == '"')) {
            quoted = ph_peek(line) == '"' || ph_peek(line) == '\'';
            ph_take_quoted(&line);
        }
        const char *at = line.at;
        before = ph_take_next(&line);
        if (before == ']' && ph_span_blank(line)) {
            *heading = ph_span_trim((ph_span){heading->at, at});
            return true;
        }
    }
    return false;
}

int ph_fields_count(const ph_field *fields)
{
    int count = 0;
    while (fields[count].key)
        count++;
    return count;
}

const ph_field *ph_fields_find(const ph_field *fields, ph_span key)
{
    while (fields->key && !ph_span_is(key, fields->key))
        fields++;
    return fields;
}

bool ph_ini_split(ph_span line, ph_span *key, ph_span *value)
{
    for (*value = line; !ph_span_empty(*value);) {
        const char *at = value->at;
        int character = ph_take_next(value);
        if (ph_is_comment_mark(character))
            break;
        if (character == '=' || character == ':') {
            *key = ph_span_inside(ph_span_trim((ph_span){line.at, at}));
            return !ph_span_empty(*key);
        }
    }
    return false;
}

static void report_unknown_key(ph_ini *ini, int line, ph_span key, const ph_ini_block *block)
{
    ph_guess guess = {.typed = key};
    for (const ph_field *field = block->fields; field->key; field++)
        ph_guess_offer(&guess, field->key);
    char place[PH_NAME_SIZE] = "";
    if (block->section)
        ph_format(place, sizeof place, " in [%s]", block->section);
    const char *nearest = guess.nearest ? guess.nearest : "";
    /* A line added at the end of a file is often a good key under the wrong heading. */
    char elsewhere[2 * PH_NAME_SIZE] = "";
    for (const ph_section *other = block->all; other && other->name; other++) {
        int distance = guess.distance;
        for (const ph_field *field = other->fields; field->key; field++)
            ph_guess_offer(&guess, field->key);
        if (guess.distance < distance && guess.distance <= PH_ONE_TYPO)
            ph_format(elsewhere, sizeof elsewhere, ", but [%s] has \"%s\"", other->name,
                      guess.nearest);
    }
    ph_ini_error(ini, line, "unknown key %s%s; the nearest is \"%s\"%s", ph_excerpt_of(key).text,
                 place, nearest, elsewhere);
}

void ph_ini_read_entry(ph_ini *ini, const ph_ini_line *line, const ph_ini_block *block)
{
    ph_span key;
    ph_span value;
    if (!ph_ini_split(line->text, &key, &value)) {
        ph_ini_error(ini, line->number, "%s is not \"key = value\"%s or a comment after # or ;",
                     ph_excerpt_of(line->text).text, block->section ? ", a [section]" : "");
        return;
    }
    const ph_field *field = ph_fields_find(block->fields, key);
    ptrdiff_t index = field - block->fields;
    if (!field->key) {
        report_unknown_key(ini, line->number, key, block);
        return;
    }
    if (block->lines[index]) {
        ph_ini_error(ini, line->number, "the key \"%s\" is repeated: line %d has set it already",
                     field->key, block->lines[index]);
        return;
    }
    block->lines[index] = line->number;
    ph_error error;
    if (!ph_value_read(field, block->object, value, block->names ? &block->names[index] : NULL,
                       &error))
        ph_ini_error(ini, line->number, "%s: %s", field->key, error.message);
}

void ph_ini_require(ph_ini *ini, int heading, const ph_ini_block *block)
{
    for (int i = 0; block->fields[i].key; i++) {
        if (block->lines[i] || block->fields[i].initial)
            continue;
        ph_buffer wanted = {0};
        if (block->section)
            ph_buffer_print(&wanted, " from [%s]", block->section);
        ph_buffer_print(&wanted, ": give ");
        ph_field_describe(&block->fields[i], &wanted);
        ph_ini_error(ini, heading, "the key \"%s\" is missing%s", block->fields[i].key,
                     wanted.chars);
        ph_buffer_free(&wanted);
    }
}

bool ph_fields_read(const ph_field *fields, void *object, const char *file, const char *text,
                    size_t size, ph_buffer *errors)
{
    PH_REQUIRE(fields && object && file && (text || size == 0), false);
    ph_ini ini;
    if (ph_ini_open(&ini, file, text, size)) {
        ph_ini_block block = {.fields = fields, .object = object};
        block.lines = ph_alloc((size_t)ph_fields_count(fields), sizeof(int));
        for (ph_ini_line line = {0}; ph_ini_next(&ini, &line);)
            ph_ini_read_entry(&ini, &line, &block);
        ph_ini_require(&ini, 1, &block);
        free(block.lines);
    }
    return ph_ini_close(&ini, errors);
}
