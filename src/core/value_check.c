/* Whether a value is one that its field allows. */
#include "core/value.h"

#include <float.h>
#include <limits.h>

void ph_field_bounds(const ph_field *field, double *low, double *high)
{
    PH_REQUIRE(field && low && high, );
    /* Shares are added up, which must not overflow. */
    double widest = field->type == PH_INT ? INT_MAX : field->type == PH_SHARES ? 1e6 : FLT_MAX;
    bool any = field->min == 0 && field->max == 0 && field->type != PH_SHARES;
    *low = any ? -widest : field->min;
    *high = field->max == 0 && field->min >= 0 ? widest : field->max;
}

static bool fail_bounds(const ph_field *field, double number, ph_error *error)
{
    ph_buffer text = {0};
    if (field->type == PH_INT)
        ph_buffer_print(&text, "%d", (int)number);
    else
        ph_number_print((float)number, &text);
    ph_buffer_print(&text, " is out of range: give ");
    ph_field_describe(field, &text);
    ph_fail(error, "%s", text.chars);
    ph_buffer_free(&text);
    return false;
}

static bool check_number(const ph_field *field, double number, ph_error *error)
{
    double low = 0;
    double high = 0;
    ph_field_bounds(field, &low, &high);
    /* The float nearest to a bound such as 0.1 may lie just outside it. */
    bool within = field->type == PH_INT ? number >= low && number <= high
                                        : number >= (float)low && number <= (float)high;
    return within || fail_bounds(field, number, error);
}

bool ph_text_check(const char *text, size_t size, ph_error *error)
{
    if (!memchr(text, 0, size))
        return ph_fail(error, "the text is too long: the limit is %zu bytes", size - 1);
    while (*text) {
        int character = ph_next_character(&text);
        if (character < 0)
            return ph_fail(error, "the text is not UTF-8");
        if ((character < ' ' && character != '\t') || character == 0x7F)
            return ph_fail(error, "the text holds the control character U+%04X", character);
    }
    return true;
}

static bool check_choice(const ph_field *field, int index, ph_error *error)
{
    for (int i = 0; field->choices[i]; i++)
        if (i == index)
            return true;
    return ph_fail(error, "there is no choice number %d", index);
}

static bool check_shares(const ph_field *field, const ph_shares *shares, const ph_names *names,
                         ph_error *error)
{
    if (shares->count == 0)
        return ph_same(field->initial, "") || ph_same(field->initial, "none") ||
               ph_fail(error, "name at least one [%s]", field->refers);
    if (shares->count < 0 || shares->count > PH_MAX_SHARES)
        return ph_fail(error, "there are more than the limit of %d shares", PH_MAX_SHARES);
    float total = 0;
    for (int i = 0; i < shares->count; i++) {
        struct ph_share share = shares->items[i];
        if (!names || share.index < 0 || share.index >= names->count)
            return ph_fail(error, "there is no [%s] number %d", field->refers, share.index);
        for (int j = 0; j < i; j++)
            if (shares->items[j].index == share.index)
                return ph_fail(error, "%s is repeated",
                               ph_excerpt_of(ph_span_of(ph_name_at(names, share.index))).text);
        if (!check_number(field, share.weight, error))
            return false;
        total += share.weight;
    }
    return total > 0 || ph_fail(error, "every share is 0: at least one must be more");
}

bool ph_field_check(const ph_field *field, const void *object, const ph_names *names,
                    ph_error *error)
{
    PH_REQUIRE(field && object, false);
    const void *member = ph_field_in(field, object);
    const ph_range *range = member;
    const ph_vec3 *vector = member;
    switch (field->type) {
    case PH_INT:
        return check_number(field, *(const int *)member, error);
    case PH_FLOAT:
        return check_number(field, *(const float *)member, error);
    case PH_RANGE:
        return check_number(field, range->low, error) && check_number(field, range->high, error) &&
               (range->low <= range->high ||
                ph_fail(error, "the range runs backwards: put the lower number first"));
    case PH_VEC3:
        return check_number(field, vector->x, error) && check_number(field, vector->y, error) &&
               check_number(field, vector->z, error);
    case PH_CHOICE:
        return check_choice(field, *(const int *)member, error);
    case PH_TEXT:
        return ph_text_check(member, field->size, error);
    case PH_SHARES:
        return check_shares(field, member, names, error);
    default:
        return true;
    }
}
