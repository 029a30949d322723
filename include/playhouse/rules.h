/* Rules files: INI text read into a game's own structs through field tables.
 *
 *     [mode]                  every file has this section, and the kit reads it
 *     game = ufo
 *     name = classic
 *
 *     [scoring]               a single section fills a struct
 *     win_score = 30
 *
 *     [disc white]            a repeated one adds to a list, and may carry a name
 *     speed = 4
 */
#ifndef PLAYHOUSE_RULES_H
#define PLAYHOUSE_RULES_H

#include <playhouse/fields.h>

/* The items of a repeated section. Declare a typed one with PH_LIST(disc) discs; */
#define PH_LIST(type) \
    struct {          \
        type *items;  \
        int count;    \
    }

typedef struct ph_section {
    const char *name;
    const ph_field *fields;
    size_t offset;    /* in the rules: of the struct to fill or, if repeated, of the PH_LIST */
    size_t item_size; /* not 0 makes the section repeated */
    int least, most;  /* how many times a repeated section may stand */
    bool named;       /* each item begins with `char name[PH_NAME_SIZE]` */
    const char *help;
} ph_section;

/* Collects the faults of one file. */
typedef struct ph_faults ph_faults;

typedef struct ph_schema {
    const char *game;
    size_t size;                /* of the game's rules struct */
    const ph_section *sections; /* ends with {0} */
    /* Optional: looks for what no single field can show, once every field is sound. */
    void (*check)(const void *values, ph_faults *faults);
} ph_schema;

/* Reports a fault at the line that set `member`, which points into the values being checked. */
void ph_fault(ph_faults *faults, const void *member, const char *format, ...) PH_PRINTF(3, 4);

typedef struct ph_rules {
    const ph_schema *schema;
    char name[PH_NAME_SIZE];
    void *values; /* the game's rules struct */
} ph_rules;

/* Reads text for whichever of `schemas` (ending with NULL) it names. On failure returns NULL and
 * adds a line "FILE:LINE: cause" to `faults` for each fault. */
ph_rules *ph_rules_parse(const ph_schema *const *schemas, const char *file, const char *text,
                         size_t size, ph_buffer *faults);
/* The same for a file on disk. */
ph_rules *ph_rules_load(const ph_schema *const *schemas, const char *path, ph_buffer *faults);
ph_rules *ph_rules_copy(const ph_rules *rules);
void ph_rules_free(ph_rules *rules);

/* Adds the rules in normal form, which reads back equal; `commented` explains each key. */
void ph_rules_print(const ph_rules *rules, bool commented, ph_buffer *text);

#endif
