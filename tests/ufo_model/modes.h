/* Rules for the model's tests. */
#ifndef TESTS_UFO_MODEL_MODES_H
#define TESTS_UFO_MODEL_MODES_H

#include "support/check.h"

#include "ufo/model/rules.h"

static inline ph_rules *parse_rules(const char *text, ph_buffer *faults)
{
    return ph_rules_parse((const ph_schema *const[]){&ufo_schema, NULL}, "test.ini", text,
                          strlen(text), faults);
}

/* A built-in mode, to free with ph_rules_free. */
static inline ph_rules *mode_rules(const char *mode)
{
    char path[64];
    ph_buffer faults = {0};
    const ph_asset *file =
        ph_asset_find(ufo_assets, ph_format(path, sizeof path, "modes/%s.ini", mode));
    ph_rules *rules = parse_rules(file->bytes, &faults);
    assert_string_equal(faults.chars ? faults.chars : "", "");
    return rules;
}

#endif
