/* Finds the errors of rules in memory, and says where each is. */
#include "core/rules.h"

#include <stdlib.h>

static void note(ph_faults *faults, ph_rules_fault place, const char *cause)
{
    ph_format(place.cause, sizeof place.cause, "%s", cause);
    if (faults->count < faults->capacity)
        faults->found[faults->count] = place;
    faults->count++;
}

static bool lies_within(const void *member, const void *start, size_t size)
{
    return (uintptr_t)member - (uintptr_t)start < size;
}

static ph_rules_fault place_of(const ph_rules *rules, const void *member)
{
    ph_rules_fault place = {0};
    for (const ph_section *section = rules->schema->sections; section->name; section++) {
        const char *own = (const char *)rules->values + section->offset;
        int count = ph_rules_count(rules, section);
        int index = 0;
        if (section->item_size) {
            if (lies_within(member, own, sizeof(ph_any_list)))
                return (ph_rules_fault){section, count - 1};
            const char *first = count ? ph_rules_item(rules, section, 0) : NULL;
            if (!lies_within(member, first, (size_t)count * section->item_size))
                continue;
            index = (int)((size_t)((const char *)member - first) / section->item_size);
        }
        const void *item = ph_rules_item(rules, section, index);
        for (const ph_field *field = section->fields; field->key; field++)
            if (lies_within(member, ph_field_in(field, item), field->size))
                return (ph_rules_fault){section, index, field};
        if (section->item_size || member == item)
            place = (ph_rules_fault){section, index};
    }
    return place;
}

bool ph_fault(ph_faults *faults, const void *member, const char *format, ...)
{
    PH_REQUIRE(faults && format, false);
    ph_buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_vprint(&cause, format, arguments);
    va_end(arguments);
    note(faults, place_of(faults->rules, member), cause.chars);
    ph_buffer_free(&cause);
    return false;
}

static void check_names(ph_faults *faults, const ph_section *section)
{
    ph_error error;
    ph_names names = ph_rules_sorted_names(faults->rules, section);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.sorted[i];
        bool valid = ph_name_check(name, &error);
        if (valid && i > 0 && ph_compare_names(name, names.sorted[i - 1]) == 0)
            valid = ph_fail(&error, "another [%s] is named %s", section->name,
                            ph_excerpt_of(ph_span_of(name)).text);
        if (!valid)
            note(faults,
                 (ph_rules_fault){section, (int)((size_t)(name - names.first) / names.stride)},
                 error.message);
    }
    free(names.sorted);
}

static void check_section(ph_faults *faults, const ph_section *section)
{
    ph_error error;
    int count = ph_rules_count(faults->rules, section);
    if (count < section->least || count > ph_section_most(section)) {
        ph_fail(&error, "there must be from %d to %d of [%s], not %d", section->least,
                ph_section_most(section), section->name, count);
        note(faults, (ph_rules_fault){section, -1}, error.message);
    }
    check_names(faults, section);
    for (int i = 0; i < count; i++) {
        for (const ph_field *field = section->fields; field->key; field++) {
            ph_names names = ph_rules_names(faults->rules, field);
            if (!ph_field_check(field, ph_rules_item(faults->rules, section, i), &names, &error))
                note(faults, (ph_rules_fault){section, i, field}, error.message);
        }
    }
}

int ph_rules_check(const ph_rules *rules, ph_rules_fault *faults, int capacity)
{
    PH_REQUIRE(rules && (faults || capacity <= 0), 0);
    ph_faults all = {rules, faults, 0, capacity};
    ph_error error;
    if (!ph_name_check(rules->name, &error))
        note(&all, (ph_rules_fault){0}, error.message);
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        check_section(&all, section);
    if (all.count == 0 && rules->schema->check)
        rules->schema->check(rules->values, &all);
    return all.count;
}
