/* Rules as a file, and a schema as its reference page. */
#include "core/ini.h"
#include "core/rules.h"

#include <stdlib.h>

static bool is_omitted(const ph_rules *rules, const ph_field *field, const void *item,
                       const ph_names *names)
{
    const ph_schema *schema = rules->schema;
    if (!schema->omits_default || !schema->omits_default(rules->values, field))
        return false;
    ph_buffer value = {0};
    ph_field_print(field, item, names, &value);
    bool is_initial = ph_same(value.chars, field->initial);
    ph_buffer_free(&value);
    return is_initial;
}

static void print_section(const ph_rules *rules, const ph_section *section, bool commented,
                          ph_buffer *text)
{
    int field_count = ph_fields_count(section->fields);
    ph_names *names = ph_alloc((size_t)field_count, sizeof *names);
    for (int f = 0; f < field_count; f++)
        if (section->fields[f].type == PH_SHARES)
            names[f] = ph_rules_sorted_names(
                rules, ph_schema_section(rules->schema, section->fields[f].refers));
    for (int i = 0; i < ph_rules_count(rules, section); i++) {
        /* A list's keys are explained once, at its first item. */
        bool explained = commented && i == 0;
        const void *item = ph_rules_item(rules, section, i);
        ph_buffer_print(text, "\n");
        if (explained && section->help)
            ph_comment_print(section->help, text);
        ph_buffer_print(text, "[%s%s", section->name, section->named ? " " : "");
        if (section->named)
            ph_name_print(item, text);
        if (commented && section->item_size && !section->named)
            ph_buffer_print(text, "]  # %d\n", i + 1);
        else
            ph_buffer_print(text, "]\n");
        for (int f = 0; f < field_count; f++)
            if (explained || !is_omitted(rules, &section->fields[f], item, &names[f]))
                ph_entry_print(&section->fields[f], item, &names[f], explained, text);
    }
    for (int f = 0; f < field_count; f++)
        free(names[f].sorted);
    free(names);
}

void ph_rules_print(const ph_rules *rules, bool commented, ph_buffer *text)
{
    PH_REQUIRE(rules && text, );
    const char *const games[] = {rules->schema->game, NULL};
    ph_field fields[PH_MODE_FIELDS + 1];
    ph_mode_fields(games, fields);
    ph_mode mode = {.version = PH_RULES_VERSION};
    memcpy(mode.name, rules->name, sizeof mode.name);
    if (commented)
        ph_comment_print("A rules file. Change it as you like, and keep it as UTF-8. A key that "
                         "is left out takes its default.\n",
                         text);
    ph_buffer_print(text, "%s[mode]\n", commented ? "\n" : "");
    ph_fields_print(fields, &mode, false, text);
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        print_section(rules, section, commented, text);
}

static void print_table(const ph_field *fields, ph_buffer *text)
{
    ph_buffer_print(text, "\n| key | takes | default | meaning |\n|---|---|---|---|\n");
    for (const ph_field *field = fields; field->key; field++) {
        ph_buffer_print(text, "| `%s` | ", field->key);
        ph_field_describe(field, text);
        if (field->initial && *field->initial)
            ph_buffer_print(text, " | `%s`", field->initial);
        else
            ph_buffer_print(text, " | %s", field->initial ? "empty" : "required");
        ph_buffer_print(text, " | %s |\n", field->help ? field->help : "");
    }
}

void ph_schema_print(const ph_schema *schema, ph_buffer *text)
{
    PH_REQUIRE(schema && text, );
    ph_buffer_print(text, "## `game = %s`\n", schema->game);
    for (const ph_section *section = schema->sections; section->name; section++) {
        ph_buffer_print(text, "\n### `[%s%s]`\n\n", section->name, section->named ? " NAME" : "");
        if (section->help)
            ph_buffer_print(text, "%s ", section->help);
        if (section->item_size)
            ph_buffer_print(text, "A file has from %d to %d of these.\n", section->least,
                            ph_section_most(section));
        else
            ph_buffer_print(text, "A file has at most one.\n");
        print_table(section->fields, text);
    }
}
