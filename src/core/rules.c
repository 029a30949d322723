/* Rules in memory, and changes to their lists. */
#include "core/rules.h"

#include <stdlib.h>

const ph_section *ph_schema_section(const ph_schema *schema, const char *name)
{
    PH_REQUIRE(schema, NULL);
    for (const ph_section *section = schema->sections; section->name; section++)
        if (ph_same(section->name, name))
            return section;
    return NULL;
}

int ph_section_most(const ph_section *section)
{
    PH_REQUIRE(section, 0);
    if (!section->item_size)
        return 1;
    return section->most ? section->most : PH_RULES_MAX_ITEMS;
}

/* Games know a list by its own type, so it is only ever touched here as bytes. */
static ph_any_list list_of(const ph_rules *rules, const ph_section *section)
{
    ph_any_list list = {(char *)rules->values + section->offset, 1};
    if (section->item_size)
        memcpy(&list, (char *)rules->values + section->offset, sizeof list);
    return list;
}

void ph_rules_set_list(ph_rules *rules, const ph_section *section, ph_any_list list)
{
    memcpy((char *)rules->values + section->offset, &list, sizeof list);
}

int ph_rules_count(const ph_rules *rules, const ph_section *section)
{
    PH_REQUIRE(rules && section, 0);
    return list_of(rules, section).count;
}

static bool item_exists(const ph_rules *rules, const ph_section *section, int index)
{
    return index >= 0 && index < ph_rules_count(rules, section);
}

void *ph_rules_item(const ph_rules *rules, const ph_section *section, int index)
{
    PH_REQUIRE(item_exists(rules, section, index), NULL);
    return list_of(rules, section).items + (size_t)index * section->item_size;
}

static ph_names names_of(const ph_rules *rules, const ph_section *section)
{
    if (!section || !section->named)
        return (ph_names){0};
    ph_any_list list = list_of(rules, section);
    return (ph_names){list.items, section->item_size, list.count};
}

ph_names ph_rules_names(const ph_rules *rules, const ph_field *field)
{
    PH_REQUIRE(rules && field, (ph_names){0});
    return names_of(rules, ph_schema_section(rules->schema, field->refers));
}

static int by_name(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = ph_compare_names(first, second);
    return order ? order : (first > second) - (first < second);
}

ph_names ph_rules_sorted_names(const ph_rules *rules, const ph_section *section)
{
    ph_names names = names_of(rules, section);
    names.sorted = ph_alloc((size_t)names.count, sizeof *names.sorted);
    for (int i = 0; i < names.count; i++)
        names.sorted[i] = ph_name_at(&names, i);
    qsort(names.sorted, (size_t)names.count, sizeof *names.sorted, by_name);
    return names;
}

/* A copy of the list's items, with room for `spare` more. */
static ph_any_list copy_list(const ph_rules *rules, const ph_section *section, int spare)
{
    ph_any_list list = list_of(rules, section);
    char *items = ph_alloc((size_t)list.count + (size_t)spare, section->item_size);
    if (list.count > 0)
        memcpy(items, list.items, (size_t)list.count * section->item_size);
    return (ph_any_list){items, list.count};
}

ph_rules *ph_rules_copy(const ph_rules *rules)
{
    PH_REQUIRE(rules, NULL);
    ph_rules *copy = ph_alloc(1, sizeof *copy);
    *copy = *rules;
    copy->values = memcpy(ph_alloc(1, rules->schema->size), rules->values, rules->schema->size);
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        if (section->item_size)
            ph_rules_set_list(copy, section, copy_list(rules, section, 0));
    return copy;
}

void ph_rules_free(ph_rules *rules)
{
    if (!rules)
        return;
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        if (section->item_size)
            free(list_of(rules, section).items);
    free(rules->values);
    free(rules);
}

/* How the items of a list have moved. */
typedef struct shift {
    enum { INSERTED, REMOVED, SWAPPED } kind;
    int at, with;
} shift;

/* -1 for an item that has gone. */
static int index_after(shift change, int index)
{
    if (change.kind == INSERTED)
        return index + (index >= change.at);
    if (change.kind == REMOVED)
        return index == change.at ? -1 : index - (index > change.at);
    return index == change.at ? change.with : index == change.with ? change.at : index;
}

static void shift_shares(ph_shares *shares, shift change)
{
    ph_shares kept = {0};
    for (int i = 0; i < shares->count; i++) {
        int index = index_after(change, shares->items[i].index);
        if (index >= 0)
            kept.items[kept.count++] = (struct ph_share){index, shares->items[i].weight};
    }
    *shares = kept;
}

static void follow(ph_rules *rules, const ph_section *changed, shift change)
{
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        for (const ph_field *field = section->fields; field->key; field++)
            if (field->type == PH_SHARES && ph_same(field->refers, changed->name))
                for (int i = 0; i < ph_rules_count(rules, section); i++)
                    shift_shares(ph_field_in(field, ph_rules_item(rules, section, i)), change);
}

/* Names item `index` "STEM 2", or with the first higher number that is free. */
static void give_free_name(ph_rules *rules, const ph_section *section, int index)
{
    const char *name = ph_rules_item(rules, section, index);
    char stem[PH_NAME_SIZE - 8];
    ph_format(stem, sizeof stem, "%s", *name ? name : section->name);
    char *space = strrchr(stem, ' ');
    if (space && space > stem && space[1 + strspn(space + 1, "0123456789")] == '\0')
        *space = '\0';
    char fresh[PH_NAME_SIZE];
    for (int number = *name ? 2 : 1; number <= ph_section_most(section) + 1; number++)
        if (ph_rules_rename(rules, section, index,
                            ph_format(fresh, sizeof fresh, "%s %d", stem, number), NULL))
            return;
}

int ph_rules_add(ph_rules *rules, const ph_section *section, int index)
{
    PH_REQUIRE(rules && section &&
                   (ph_rules_count(rules, section) == 0 || item_exists(rules, section, index)),
               -1);
    if (ph_rules_count(rules, section) >= ph_section_most(section))
        return -1;
    ph_any_list list = copy_list(rules, section, 1);
    int added = list.count > 0 ? index + 1 : 0;
    char *item = list.items + (size_t)added * section->item_size;
    if (list.count > 0)
        memmove(item, item - section->item_size, (size_t)(list.count - index) * section->item_size);
    else
        ph_fields_reset(section->fields, item);
    list.count++;
    free(list_of(rules, section).items);
    ph_rules_set_list(rules, section, list);
    follow(rules, section, (shift){INSERTED, added});
    if (section->named)
        give_free_name(rules, section, added);
    return added;
}

bool ph_rules_remove(ph_rules *rules, const ph_section *section, int index)
{
    PH_REQUIRE(item_exists(rules, section, index), false);
    ph_any_list list = list_of(rules, section);
    if (!section->item_size || list.count <= section->least)
        return false;
    char *item = ph_rules_item(rules, section, index);
    list.count--;
    memmove(item, item + section->item_size, (size_t)(list.count - index) * section->item_size);
    ph_rules_set_list(rules, section, list);
    follow(rules, section, (shift){REMOVED, index});
    return true;
}

void ph_rules_swap(ph_rules *rules, const ph_section *section, int a, int b)
{
    PH_REQUIRE(item_exists(rules, section, a) && item_exists(rules, section, b), );
    char *first = ph_rules_item(rules, section, a);
    char *second = ph_rules_item(rules, section, b);
    for (size_t i = 0; i < section->item_size; i++) {
        char byte = first[i];
        first[i] = second[i];
        second[i] = byte;
    }
    follow(rules, section, (shift){SWAPPED, a, b});
}

bool ph_name_check(const char *name, ph_error *error)
{
    return ph_text_check(name, PH_NAME_SIZE, error) &&
           (!ph_span_empty(ph_span_trim(ph_span_of(name))) || ph_fail(error, "the name is empty"));
}

bool ph_rules_rename(ph_rules *rules, const ph_section *section, int index, const char *name,
                     ph_error *error)
{
    PH_REQUIRE(item_exists(rules, section, index) && name, false);
    if (!section->named)
        return ph_fail(error, "a [%s] takes no name", section->name);
    if (!ph_name_check(name, error))
        return false;
    for (int i = 0; i < ph_rules_count(rules, section); i++)
        if (i != index && ph_compare_names(name, ph_rules_item(rules, section, i)) == 0)
            return ph_fail(error, "another [%s] is named %s", section->name,
                           ph_excerpt_of(ph_span_of(name)).text);
    char padded[PH_NAME_SIZE] = "";
    memcpy(ph_rules_item(rules, section, index), ph_format(padded, sizeof padded, "%s", name),
           sizeof padded);
    return true;
}
