/* The lines of an INI file, and the errors found in them. */
#ifndef PLAYHOUSE_CORE_INI_H
#define PLAYHOUSE_CORE_INI_H

#include "core/value.h"

#include <playhouse/rules.h>

typedef struct ph_ini {
    const char *file;
    ph_buffer text;
    /* In the order of their lines. One past the limit shows that there are more. */
    struct ph_ini_error {
        int line;
        char *cause;
    } errors[PH_RULES_MAX_FAULTS + 1];
    int error_count;
} ph_ini;

/* Start from {0}. */
typedef struct ph_ini_line {
    int number;
    ph_span whole, text; /* the second is trimmed */
    const char *next;
} ph_ini_line;

/* Copies the text. One that is too large or not UTF-8 gets an error, and false. */
bool ph_ini_open(ph_ini *ini, const char *file, const char *text, size_t size);
/* Prints the errors, frees the memory, and returns whether there were none. */
bool ph_ini_close(ph_ini *ini, ph_buffer *errors);
void ph_ini_error(ph_ini *ini, int line, const char *format, ...) PH_PRINTF(3, 4);

/* Steps to the next line of `text`; false at the end. */
bool ph_ini_next_line(const char *text, ph_ini_line *line);
/* Steps to the next line that is neither blank nor a comment; false at the end, and once there
 * are too many errors to go on. */
bool ph_ini_next(const ph_ini *ini, ph_ini_line *line);
static inline bool ph_ini_is_heading(const ph_ini_line *line) { return ph_peek(line->text) == '['; }
/* The text between the brackets. False if they are not closed, or more than a comment follows. */
bool ph_ini_heading(ph_span line, ph_span *heading);

/* A struct that is being filled from lines. */
typedef struct ph_ini_block {
    const char *section; /* NULL in a file without sections */
    const ph_field *fields;
    void *object;
    int *lines;            /* for each field, the line that set it, or 0 */
    const ph_names *names; /* for each field; may be NULL */
    const ph_section *all; /* the file's sections, where an unknown key may belong; may be NULL */
} ph_ini_block;

int ph_fields_count(const ph_field *fields);
/* The field with this key, or the {0} that ends the table. */
const ph_field *ph_fields_find(const ph_field *fields, ph_span key);
/* Splits "key = value". */
bool ph_ini_split(ph_span line, ph_span *key, ph_span *value);
void ph_ini_read_entry(ph_ini *ini, const ph_ini_line *line, const ph_ini_block *block);
/* Reports an error at line `heading` for each required key that was not given. */
void ph_ini_require(ph_ini *ini, int heading, const ph_ini_block *block);

#endif
