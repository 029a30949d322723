/* What the readers and printers of single values share. */
#ifndef PLAYHOUSE_CORE_VALUE_H
#define PLAYHOUSE_CORE_VALUE_H

#include "core/require.h"
#include "core/span.h"

#include <playhouse/fields.h>

static inline const char *ph_name_at(const ph_names *names, int index)
{
    return names->first + (size_t)index * names->stride;
}

/* The index of the name, which may be in quotes, or -1. */
int ph_names_find(const ph_names *names, ph_span text);

/* ph_field_read for a part of a line. */
bool ph_value_read(const ph_field *field, void *object, ph_span text, const ph_names *names,
                   ph_error *error);
bool ph_shares_read(const ph_field *field, ph_shares *shares, ph_span text, const ph_names *names,
                    ph_error *error);
/* Where the comment after a value begins, or the end of the text. */
const char *ph_comment_in(ph_span text, ph_field_type type);
/* Whether a comma in the text is between two digits. */
bool ph_has_decimal_comma(ph_span text);
bool ph_fail_decimal_comma(ph_span text, ph_error *error);
/* Whether text is UTF-8 that fits on one line and in `size` bytes. */
bool ph_text_check(const char *text, size_t size, ph_error *error);

/* Adds a name as a heading or shares need it, in quotes unless it is one plain word. */
void ph_name_print(const char *name, ph_buffer *text);
/* Adds "key = value" as a line, under its explanation if `commented`. */
void ph_entry_print(const ph_field *field, const void *object, const ph_names *names,
                    bool commented, ph_buffer *text);
/* Adds prose as comment lines. */
void ph_comment_print(const char *prose, ph_buffer *text);

#endif
