/* Any bytes are either refused with an error, or are rules that pass the check in memory and whose
 * printed forms read back the same. */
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

static void check_round_trip(const ph_rules *rules, bool commented)
{
    ph_buffer printed = {0};
    ph_buffer normal = {0};
    ph_buffer again = {0};
    ph_rules_print(rules, commented, &printed);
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
        check_round_trip(rules, size % 2 == 1);
    }
    for (const char *at = errors.chars; at && *at;)
        require(ph_next_character(&at) > 0, "a message is not UTF-8", errors.chars);
    ph_rules_free(rules);
    ph_buffer_free(&errors);
    return 0;
}
