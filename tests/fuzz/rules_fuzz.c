/* Any bytes are either refused with an error, or are rules that pass the check in memory and whose
 * printed forms read back the same, also when edited and printed over those bytes. */
#include "marks/model/rules.h"
#include "river/model/rules.h"
#include "ufo/model/rules.h"

#include <stdlib.h>

static const ph_schema *const schemas[] = {&ufo_schema, &river_schema, &marks_schema, NULL};

static void require(bool holds, const char *what, const char *text)
{
    if (!holds) {
        ph_warn("%s:\n%s", what, text ? text : "");
        abort();
    }
}

static void check_round_trip(const ph_rules *rules, const char *old, size_t size)
{
    ph_buffer printed = {0};
    ph_buffer normal = {0};
    ph_buffer again = {0};
    if (old)
        ph_rules_print_over(rules, old, size, &printed);
    else
        ph_rules_print(rules, size % 2 == 1, &printed);
    ph_rules_print(rules, false, &normal);
    ph_rules *read =
        ph_rules_parse(schemas, "again.ini", printed.chars, (size_t)printed.length, &again);
    require(read, "the printed rules are refused", again.chars);
    ph_rules_print(read, false, &again);
    require(ph_same(normal.chars, again.chars), "the printed rules read differently", normal.chars);
    ph_rules_free(read);
    ph_buffer_free(&printed);
    ph_buffer_free(&normal);
    ph_buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    ph_buffer errors = {0};
    ph_rules *rules = ph_rules_parse(schemas, "fuzz.ini", (const char *)bytes, size, &errors);
    require(!rules == (errors.length > 0), "errors and rules disagree", errors.chars);
    if (rules) {
        ph_rules_fault error = {0};
        require(ph_rules_check(rules, &error, 1) == 0, "the reader let an error by", error.cause);
        check_round_trip(rules, NULL, size);
        for (const ph_section *section = rules->schema->sections; section->name; section++) {
            int last = ph_rules_count(rules, section) - 1;
            if (last < 0)
                continue;
            ph_rules_swap(rules, section, 0, last);
            ph_rules_rename(rules, section, 0, "new name", NULL);
            if (size % 3 == 0)
                ph_rules_add(rules, section, last);
        }
        if (ph_rules_check(rules, NULL, 0) == 0)
            check_round_trip(rules, (const char *)bytes, size);
    }
    for (const char *at = errors.chars; at && *at;)
        require(ph_next_character(&at) > 0, "a message is not UTF-8", errors.chars);
    ph_rules_free(rules);
    ph_buffer_free(&errors);
    return 0;
}
