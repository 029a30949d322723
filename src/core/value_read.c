/* Text to the value of one field. */
#include "core/value.h"

#include <limits.h>
#include <stdlib.h>

static bool fail_kind(const ph_field *field, ph_span text, ph_error *error)
{
    ph_buffer wanted = {0};
    ph_field_describe(field, &wanted);
    if (ph_span_empty(text))
        ph_fail(error, "the value is missing: give %s", wanted.chars);
    else
        ph_fail(error, "%s is not %s", ph_excerpt_of(text).text, wanted.chars);
    ph_buffer_free(&wanted);
    return false;
}

bool ph_has_decimal_comma(ph_span text)
{
    for (int before = 0; !ph_span_empty(text);) {
        int character = ph_take_next(&text);
        if (character == ',' && ph_is_digit(before) && ph_is_digit(ph_peek(text)))
            return true;
        before = character;
    }
    return false;
}

bool ph_fail_decimal_comma(ph_span text, ph_error *error)
{
    return ph_fail(
        error, "%s has a decimal comma or a thousands separator: write numbers like 1.5 and 1500",
        ph_excerpt_of(text).text);
}

static bool fail_numbers(const ph_field *field, ph_span text, ph_error *error)
{
    return ph_has_decimal_comma(text) ? ph_fail_decimal_comma(text, error)
                                      : fail_kind(field, text, error);
}

static bool take_float(ph_span *text, float *number)
{
    return ph_take_number(text, &(double){0}, number) && isfinite(*number);
}

static bool read_int(ph_span text, int *value)
{
    double number = 0;
    if (!ph_take_number(&text, &number, &(float){0}) || !ph_span_empty(text) ||
        number != floor(number) || fabs(number) > INT_MAX)
        return false;
    *value = (int)number;
    return true;
}

/* What is inside "(...)" or "[...]", or else the text. */
static ph_span without_brackets(ph_span text)
{
    ph_span inside = text;
    int opener = ph_take_next(&inside);
    if (opener != '(' && opener != '[')
        return text;
    for (ph_span rest = inside; !ph_span_empty(rest);) {
        inside.end = rest.at;
        if (ph_take_next(&rest) == (opener == '(' ? ')' : ']') && ph_span_empty(rest))
            return ph_span_trim(inside);
    }
    return text;
}

static bool read_range(ph_span text, ph_range *range)
{
    static const char *const links[] = {"to", "...", "..", "…", "~", ",", "到", "至"};
    if (ph_has_decimal_comma(text) || !take_float(&text, &range->low))
        return false;
    range->high = range->low;
    bool spaced = ph_take_spaces(&text);
    if (ph_span_empty(text))
        return true;
    bool linked = false;
    for (int i = 0; i < PH_COUNT(links) && !linked; i++)
        linked = ph_take_word(&text, links[i]);
    /* A dash links "1-4" and "1 - 4", but is a sign in "-4 -1". */
    ph_span rest = text;
    if (!linked && ph_take_if(&rest, '-') && (!spaced || ph_peek(rest) == ' ')) {
        text = rest;
        linked = true;
    }
    ph_take_spaces(&text);
    return (linked || spaced) && take_float(&text, &range->high) && ph_span_empty(text);
}

static bool read_vec3(ph_span text, ph_vec3 *vector)
{
    bool may_be_decimal = ph_has_decimal_comma(text);
    float *parts[] = {&vector->x, &vector->y, &vector->z};
    for (int i = 0; i < 3; i++) {
        bool spaced = ph_take_spaces(&text);
        bool comma = i > 0 && ph_take_if(&text, ',');
        spaced = ph_take_spaces(&text) || spaced;
        /* "1,0,2" is three numbers, but "1,5 2" may well be two. */
        if (i > 0 && (spaced ? may_be_decimal : !comma))
            return false;
        if (!take_float(&text, parts[i]))
            return false;
    }
    return ph_span_empty(text);
}

static bool read_color(ph_span text, ph_color *color)
{
    bool marked = ph_take_if(&text, '#') || ph_take_word(&text, "0x");
    uint32_t bits = 0;
    int count = 0;
    for (; !ph_span_empty(text); count++) {
        int digit = ph_take_next(&text);
        if (!ph_is_digit(digit) && (digit < 'a' || digit > 'f'))
            return false;
        bits = bits << 4U | (uint32_t)(ph_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    if (count == 3)
        bits = (bits & 0xF00U) * 0x1100 + (bits & 0xF0U) * 0x110 + (bits & 0xFU) * 0x11;
    *color = count == 8 ? bits : PH_RGB(bits);
    return count == 6 || (marked && (count == 3 || count == 8));
}

static bool read_choice(const char *const *choices, ph_span text, int *index)
{
    for (*index = 0; choices[*index]; ++*index)
        if (ph_span_is(text, choices[*index]))
            return true;
    return false;
}

static bool read_bool(ph_span text, bool *value)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1",
                                        "n",  "y",   "否",    "是",   "关",  "开", NULL};
    int index = 0;
    bool known = read_choice(words, text, &index);
    *value = index % 2 == 1;
    return known;
}

/* Any value but text, which has no fixed size. */
typedef union any_value {
    bool flag;
    int whole;
    float number;
    ph_range range;
    ph_vec3 vector;
    ph_color color;
    ph_shares shares;
} any_value;

static bool read_any(const ph_field *field, any_value *value, ph_span text, const ph_names *names,
                     ph_error *error)
{
    ph_span bare = ph_span_trim(ph_span_inside(text));
    ph_span rest = bare;
    switch (field->type) {
    case PH_BOOL:
        return read_bool(bare, &value->flag) || fail_kind(field, bare, error);
    case PH_INT:
        return read_int(bare, &value->whole) || fail_numbers(field, bare, error);
    case PH_FLOAT:
        return (take_float(&rest, &value->number) && ph_span_empty(rest)) ||
               fail_numbers(field, bare, error);
    case PH_RANGE:
        return read_range(without_brackets(bare), &value->range) ||
               fail_numbers(field, bare, error);
    case PH_VEC3:
        return read_vec3(without_brackets(bare), &value->vector) ||
               fail_numbers(field, bare, error);
    case PH_COLOR:
        return read_color(bare, &value->color) || fail_kind(field, bare, error);
    case PH_CHOICE:
        return read_choice(field->choices, bare, &value->whole) || fail_kind(field, bare, error);
    default:
        return ph_shares_read(field, &value->shares, text, names, error);
    }
}

/* Names may hold the marks that begin comments, as "C#", "Level #2" and "a;b" do. */
static bool starts_comment(ph_field_type type, int before, int mark, int after)
{
    if (!ph_is_comment_mark(mark))
        return false;
    if (type == PH_COLOR)
        return before != 0 || mark == ';' || after == ' ';
    if (type != PH_TEXT && type != PH_SHARES)
        return true;
    if (before == ' ' || before == 0)
        return mark == ';' || !ph_is_digit(after) || type == PH_SHARES;
    return before == '"' ||
           (type == PH_SHARES && (mark == ';' || ph_is_digit(before) || before == '%'));
}

const char *ph_comment_in(ph_span text, ph_field_type type)
{
    bool may_quote = true;
    for (int before = 0; !ph_span_empty(text);) {
        if (may_quote && ph_take_quoted(&text)) {
            before = '"';
            may_quote = false;
            continue;
        }
        const char *at = text.at;
        int character = ph_take_next(&text);
        if (starts_comment(type, before, character, ph_peek(text)))
            return at;
        may_quote = type == PH_SHARES && (character == ',' || (character == ' ' && may_quote));
        before = character;
    }
    return text.end;
}

/* In "white 38; grey 62" the second half was surely not meant as a comment. */
static bool comment_is_more_value(const ph_field *field, ph_span comment, const ph_names *names)
{
    if ((field->type != PH_SHARES && field->type != PH_RANGE) || !ph_take_if(&comment, ';'))
        return false;
    comment = ph_span_trim(comment);
    comment.end = ph_comment_in(comment, field->type);
    any_value value = {0};
    return !ph_span_empty(comment) && read_any(field, &value, ph_span_trim(comment), names, NULL);
}

/* In "tiles = ####" the signs were surely meant as the text, since the key must have one. */
static bool comment_is_the_text(const ph_field *field, ph_span comment)
{
    return field->type == PH_TEXT && !field->initial && ph_take_next(&comment) &&
           !ph_span_empty(comment) && ph_peek(comment) != ' ';
}

bool ph_value_read(const ph_field *field, void *object, ph_span text, const ph_names *names,
                   ph_error *error)
{
    text = ph_span_trim(text);
    ph_span comment = {ph_comment_in(text, field->type), text.end};
    ph_span meant = ph_span_trim((ph_span){text.at, comment.at});
    if (meant.end == comment.at && comment_is_more_value(field, comment, names))
        return ph_fail(error, "a semicolon begins a comment, so %s would be lost: write %s instead",
                       ph_excerpt_of(comment).text, field->type == PH_RANGE ? "\"to\"" : "a comma");
    if (ph_span_empty(meant) && comment_is_the_text(field, comment))
        return ph_fail(
            error, "%s is read as a comment: to use it as text, put it in straight double quotes",
            ph_excerpt_of(comment).text);

    ph_field alone = *field;
    alone.offset = 0;
    any_value value;
    memset(&value, 0, sizeof value);
    void *read = field->type == PH_TEXT ? ph_alloc(field->size, 1) : &value;
    bool valid = field->type == PH_TEXT ? ph_span_copy(meant, read, field->size, error)
                                        : read_any(field, &value, meant, names, error);
    valid = valid && ph_field_check(&alone, read, names, error);
    if (valid)
        memcpy(ph_field_in(field, object), read, field->size);
    if (read != &value)
        free(read);
    return valid;
}

bool ph_field_read(const ph_field *field, void *object, const char *text, const ph_names *names,
                   ph_error *error)
{
    PH_REQUIRE(field && object && text, false);
    return ph_text_check(text, strlen(text) + 1, error) &&
           ph_value_read(field, object, ph_span_of(text), names, error);
}

void ph_fields_reset(const ph_field *fields, void *object)
{
    PH_REQUIRE(fields && object, );
    for (const ph_field *field = fields; field->key; field++) {
        memset(ph_field_in(field, object), 0, field->size);
        ph_error error;
        if (field->initial && field->type != PH_SHARES &&
            !ph_field_read(field, object, field->initial, NULL, &error))
            ph_warn("the initial value of the field %s: %s", field->key, error.message);
    }
}
