/* Values, and what fields take, as text. */
#include "core/value.h"

#include <limits.h>

static void add(ph_buffer *text, const char *more) { ph_buffer_add(text, more, strlen(more)); }

static void print_quoted(const char *words, ph_buffer *text)
{
    add(text, "\"");
    for (; *words; words++)
        ph_buffer_add(text, *words == '"' ? "\"\"" : words, *words == '"' ? 2 : 1);
    add(text, "\"");
}

static bool holds_any(const char *words, const char *signs)
{
    for (ph_span rest = ph_span_of(words); !ph_span_empty(rest);) {
        int character = ph_take_next(&rest);
        if (character < 0x80 && strchr(signs, character))
            return true;
    }
    return false;
}

static void print_text(const char *words, ph_buffer *text)
{
    ph_span trimmed = ph_span_trim(ph_span_of(words));
    if (trimmed.at != words || *trimmed.end || ph_peek(trimmed) == '\'' || holds_any(words, "\"#;"))
        print_quoted(words, text);
    else
        add(text, words);
}

void ph_name_print(const char *name, ph_buffer *text)
{
    if (holds_any(name, " \"'#;,:=[]%") || ph_compare_names(name, "none") == 0)
        print_quoted(name, text);
    else
        add(text, name);
}

static void print_shares(const ph_shares *shares, const ph_names *names, ph_buffer *text)
{
    /* Beside an item named "ufo 2", the words "ufo 2" could mean two things. */
    for (int i = 0; names && i < shares->count; i++) {
        add(text, i > 0 ? ", " : "");
        const char *name = ph_name_at(names, shares->items[i].index);
        ph_buffer plain = {0};
        ph_name_print(name, &plain);
        add(&plain, " ");
        ph_number_print(shares->items[i].weight, &plain);
        if (ph_names_find(names, ph_span_of(plain.chars)) >= 0) {
            print_quoted(name, text);
            add(text, ": ");
            ph_number_print(shares->items[i].weight, text);
        } else {
            add(text, plain.chars);
        }
        ph_buffer_free(&plain);
    }
}

static void print_names(const ph_shares *shares, const ph_names *names, ph_buffer *text)
{
    for (int i = 0; names && i < shares->count; i++) {
        add(text, i > 0 ? ", " : "");
        const char *name = ph_name_at(names, shares->items[i].index);
        /* Without quotes, a number in a name could be read as a weight. */
        if (strpbrk(name, "0123456789"))
            print_quoted(name, text);
        else
            ph_name_print(name, text);
    }
}

void ph_field_print(const ph_field *field, const void *object, const ph_names *names,
                    ph_buffer *text)
{
    PH_REQUIRE(field && object && text, );
    const void *member = ph_field_in(field, object);
    const ph_range *range = member;
    const ph_vec3 *vector = member;
    const ph_color *color = member;
    add(text, "");
    switch (field->type) {
    case PH_BOOL:
        add(text, *(const bool *)member ? "yes" : "no");
        break;
    case PH_INT:
        ph_buffer_print(text, "%d", *(const int *)member);
        break;
    case PH_FLOAT:
        ph_number_print(*(const float *)member, text);
        break;
    case PH_RANGE:
        ph_number_print(range->low, text);
        if (range->high != range->low) {
            add(text, " to ");
            ph_number_print(range->high, text);
        }
        break;
    case PH_VEC3:
        ph_number_print(vector->x, text);
        add(text, " ");
        ph_number_print(vector->y, text);
        add(text, " ");
        ph_number_print(vector->z, text);
        break;
    case PH_COLOR:
        if ((*color & 0xFFU) == 0xFF)
            ph_buffer_print(text, "#%06x", (unsigned)(*color >> 8U));
        else
            ph_buffer_print(text, "#%08x", (unsigned)*color);
        break;
    case PH_CHOICE:
        add(text, field->choices[*(const int *)member]);
        break;
    case PH_TEXT:
        print_text(member, text);
        break;
    case PH_SHARES:
        (ph_field_has_weights(field) ? print_shares : print_names)(member, names, text);
        break;
    }
}

static void print_bound(const ph_field *field, const char *word, double bound, ph_buffer *text)
{
    if (fabs(bound) >= INT_MAX)
        return;
    add(text, word);
    if (field->type == PH_INT)
        ph_buffer_print(text, "%d", (int)bound);
    else
        ph_number_print((float)bound, text);
}

static void describe_numbers(const ph_field *field, const char *kind, ph_buffer *text)
{
    double low = 0;
    double high = 0;
    ph_field_bounds(field, &low, &high);
    add(text, kind);
    print_bound(field, " from ", low, text);
    print_bound(field, fabs(low) >= INT_MAX ? " up to " : " to ", high, text);
}

void ph_field_describe(const ph_field *field, ph_buffer *text)
{
    PH_REQUIRE(field && text, );
    switch (field->type) {
    case PH_BOOL:
        add(text, "yes or no");
        break;
    case PH_INT:
        describe_numbers(field, "a whole number", text);
        break;
    case PH_FLOAT:
        describe_numbers(field, "a number", text);
        break;
    case PH_RANGE:
        describe_numbers(field, "a number or \"LOW to HIGH\",", text);
        if (text->chars[text->length - 1] == ',')
            text->chars[--text->length] = '\0';
        break;
    case PH_VEC3:
        describe_numbers(field, "three numbers", text);
        break;
    case PH_COLOR:
        add(text, "a colour such as #ff8800");
        break;
    case PH_CHOICE:
        for (int i = 0; field->choices[i]; i++) {
            add(text, i == 0 ? "" : field->choices[i + 1] ? ", " : " or ");
            add(text, field->choices[i]);
        }
        break;
    case PH_TEXT:
        ph_buffer_print(text, "text of up to %zu bytes", field->size - 1);
        break;
    case PH_SHARES:
        ph_buffer_print(text, "names of [%s] between commas", field->refers);
        if (ph_field_has_weights(field))
            describe_numbers(field, ", each with a share", text);
        break;
    }
}

void ph_comment_print(const char *prose, ph_buffer *text)
{
    enum { WIDTH = 96 };
    while (*prose) {
        size_t length = strcspn(prose, " \n");
        while (prose[length] == ' ' && length + 1 + strcspn(prose + length + 1, " \n") <= WIDTH)
            length += 1 + strcspn(prose + length + 1, " \n");
        ph_buffer_print(text, "# %.*s\n", (int)length, prose);
        prose += length + (prose[length] != '\0');
    }
}

void ph_entry_print(const ph_field *field, const void *object, const ph_names *names,
                    bool commented, ph_buffer *text)
{
    enum { NOTE_COLUMN = 28 };
    if (commented && field->help)
        ph_comment_print(field->help, text);
    int line = text->length;
    add(text, field->key);
    add(text, " = ");
    int value = text->length;
    ph_field_print(field, object, names, text);
    text->length -= text->length == value;
    if (commented) {
        int width = text->length - line;
        ph_buffer_print(text, "%*s  # ", width < NOTE_COLUMN ? NOTE_COLUMN - width : 0, "");
        ph_field_describe(field, text);
        if (field->initial && *field->initial)
            ph_buffer_print(text, "; default %s", field->initial);
        add(text, field->initial ? "" : "; required");
    }
    add(text, "\n");
}

void ph_fields_print(const ph_field *fields, const void *object, bool commented, ph_buffer *text)
{
    PH_REQUIRE(fields && object, );
    for (const ph_field *field = fields; field->key; field++)
        ph_entry_print(field, object, NULL, commented, text);
}
