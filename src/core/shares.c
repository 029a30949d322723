/* Weighted choices among names: "white 38, grey 62". */
#include "core/value.h"

#include <stdlib.h>

int ph_shares_choose(const ph_shares *shares, float roll)
{
    PH_REQUIRE(shares && shares->count <= PH_MAX_SHARES, -1);
    float total = 0;
    for (int i = 0; i < shares->count; i++)
        total += shares->items[i].weight;
    float passed = 0;
    int chosen = -1;
    for (int i = 0; i < shares->count; i++) {
        if (shares->items[i].weight <= 0)
            continue;
        chosen = shares->items[i].index;
        passed += shares->items[i].weight;
        if (roll * total < passed)
            break;
    }
    return chosen;
}

static int compare_with_sorted(const void *name, const void *sorted)
{
    return ph_compare_names(name, *(const char *const *)sorted);
}

int ph_names_find(const ph_names *names, ph_span text)
{
    char name[PH_NAME_SIZE];
    if (ph_span_empty(text) || !ph_span_copy(text, name, sizeof name, NULL))
        return -1;
    if (names->sorted) {
        const char **found =
            bsearch(name, names->sorted, (size_t)names->count, sizeof *found, compare_with_sorted);
        return found ? (int)((size_t)(*found - names->first) / names->stride) : -1;
    }
    for (int i = 0; i < names->count; i++)
        if (ph_compare_names(name, ph_name_at(names, i)) == 0)
            return i;
    return -1;
}

/* Steps past one share and its comma. */
static ph_span take_item(ph_span *text)
{
    ph_take_spaces(text);
    ph_span item = *text;
    ph_take_quoted(text);
    do
        item.end = text->at;
    while (!ph_span_empty(*text) && ph_take_next(text) != ',');
    return ph_span_trim(item);
}

static bool read_weight(ph_span text, float *weight)
{
    if (!ph_take_number(&text, &(double){0}, weight))
        return false;
    ph_take_spaces(&text);
    ph_take_if(&text, '%');
    return ph_span_empty(text);
}

/* Splits "grey 62", "grey: 62 %" or, if `joined`, "灰色62"; false if there is no weight. */
static bool split_item(ph_span item, bool joined, ph_span *name, float *weight)
{
    ph_span rest = item;
    *name = (ph_span){item.at, item.at};
    for (int before = ph_take_quoted(&rest) ? '"' : 0; !ph_span_empty(rest);) {
        bool gap = before == ' ' || before == ':' || before == '=';
        if (!gap)
            name->end = rest.at;
        bool within_number = ph_is_digit(before) || before == '.' || before == '-';
        bool may_part = gap || before == '"' || (joined && before != 0 && !within_number);
        if (may_part && read_weight(rest, weight))
            return true;
        before = ph_take_next(&rest);
    }
    *name = item;
    return false;
}

static bool fail_name(const ph_field *field, ph_span name, const ph_names *names, ph_error *error)
{
    ph_guess guess = {.typed = ph_span_inside(name)};
    for (int i = 0; error && i < names->count; i++)
        ph_guess_offer(&guess, ph_name_at(names, i));
    if (!guess.nearest)
        return ph_fail(error, "there is no [%s] named %s", field->refers,
                       ph_excerpt_of(guess.typed).text);
    return ph_fail(error, "there is no [%s] named %s; the nearest is %s", field->refers,
                   ph_excerpt_of(guess.typed).text, ph_excerpt_of(ph_span_of(guess.nearest)).text);
}

static bool read_items(const ph_field *field, ph_shares *shares, ph_span text,
                       const ph_names *names, ph_error *error)
{
    int unweighted = 0;
    shares->count = 0;
    for (ph_span rest = text; !ph_span_empty(rest);) {
        ph_span item = take_item(&rest);
        ph_span name = item;
        float weight = 1;
        int whole = ph_names_find(names, item);
        /* A share means nothing alone, so "easy2" by itself is a mistaken name. */
        bool alone = shares->count == 0 && ph_span_empty(rest);
        bool weighted = split_item(item, whole < 0 && !alone, &name, &weight);
        int index = weighted ? ph_names_find(names, name) : -1;
        if (index >= 0 && whole >= 0)
            return ph_fail(error, "%s is both a name and a name with a share: quote the name",
                           ph_excerpt_of(item).text);
        if (index < 0 && whole < 0)
            return ph_has_decimal_comma(text) && ph_is_digit(ph_peek(item))
                       ? ph_fail_decimal_comma(text, error)
                       : fail_name(field, name, names, error);
        if (shares->count == PH_MAX_SHARES)
            return ph_fail(error, "there are more than the limit of %d shares", PH_MAX_SHARES);
        unweighted += index < 0;
        shares->items[shares->count++] =
            index >= 0 ? (struct ph_share){index, weight} : (struct ph_share){whole, 1};
    }
    return unweighted == 0 || unweighted == shares->count ||
           ph_fail(error, "%s gives a share to some names only: give one to each",
                   ph_excerpt_of(text).text);
}

bool ph_shares_read(const ph_field *field, ph_shares *shares, ph_span text, const ph_names *names,
                    ph_error *error)
{
    names = names ? names : &(ph_names){0};
    /* Quotes around all of it hold either one name or the whole list. */
    if (ph_names_find(names, text) < 0) {
        text = ph_span_trim(ph_span_inside(text));
        if (ph_span_is(text, "none"))
            text.end = text.at;
    }
    return read_items(field, shares, text, names, error);
}
