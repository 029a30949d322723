/* Rules files: INI text read into a game's own structs through field tables.
 *
 *     [mode]                  every file has this section, and the kit reads it
 *     game = ufo
 *     name = classic
 *
 *     [scoring]               a single section fills a struct
 *     win_score = 30
 *
 *     [disc white]            a repeated one adds to a list, and may have a name
 *     speed = 4
 *
 * docs/rules.md has the whole syntax. */
#ifndef PLAYHOUSE_RULES_H
#define PLAYHOUSE_RULES_H

#include <playhouse/fields.h>

enum {
    PH_RULES_VERSION = 1,
    PH_RULES_MAX_BYTES = 8 * 1024 * 1024,
    PH_RULES_MAX_ITEMS = 10000, /* of a repeated section that gives no `most` */
    PH_RULES_MAX_FAULTS = 25    /* reading stops after this many errors */
};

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
    int least, most;  /* how many times a repeated section may appear */
    bool named;       /* each item begins with `char name[PH_NAME_SIZE]` */
    const char *help;
} ph_section;

/* Collects the errors of one file. In these names, a "fault" is an error. */
typedef struct ph_faults ph_faults;

typedef struct ph_schema {
    const char *game;
    size_t size;                /* of the game's rules struct */
    const ph_section *sections; /* ends with {0} */
    /* Optional: looks for errors that involve several fields. It runs once every field is valid. */
    void (*check)(const void *values, ph_faults *faults);
    /* Optional: whether the normal form leaves this key out while it has its initial value. Saved
     * runs of a player's own rules are found by their normal form, so say yes for a key that you
     * add after a release. */
    bool (*omits_default)(const void *values, const ph_field *field);
} ph_schema;

/* Reports an error at the line that set `member`, which points into the values being checked. A
 * pointer to a list means its last item, and NULL the whole file. Returns false. */
bool ph_fault(ph_faults *faults, const void *member, const char *format, ...) PH_PRINTF(3, 4);

typedef struct ph_rules {
    const ph_schema *schema;
    char name[PH_NAME_SIZE];
    void *values; /* the game's rules struct */
} ph_rules;

/* Reads the text of a rules file. `schemas` lists the games that it may name, and ends with NULL.
 * On failure, returns NULL and adds a line "FILE:LINE: cause" to `errors` for each error. */
ph_rules *ph_rules_parse(const ph_schema *const *schemas, const char *file, const char *text,
                         size_t size, ph_buffer *errors);
/* The same for a file on disk. */
ph_rules *ph_rules_load(const ph_schema *const *schemas, const char *path, ph_buffer *errors);
ph_rules *ph_rules_copy(const ph_rules *rules);
void ph_rules_free(ph_rules *rules);

/* Adds the rules to `text` in normal form: the one standard way to write them. Reading that text
 * gives the same rules again. With `commented`, a comment explains each key. */
void ph_rules_print(const ph_rules *rules, bool commented, ph_buffer *text);
/* Adds the rules as an edit of `old_text`, the file that they will replace. Every comment is kept,
 * and so are the order and spelling of all that has not changed. */
void ph_rules_print_over(const ph_rules *rules, const char *old_text, size_t old_size,
                         ph_buffer *text);
/* Adds Markdown that documents every section and key. */
void ph_schema_print(const ph_schema *schema, ph_buffer *text);

/* ---- Editing. A single section counts as a list of one. When items are added, removed or
 * swapped, all shares still refer to the same items. ---- */

/* The section of this name, or NULL. */
const ph_section *ph_schema_section(const ph_schema *schema, const char *name);
int ph_section_most(const ph_section *section);

int ph_rules_count(const ph_rules *rules, const ph_section *section);
/* The struct that the section's fields describe, valid until its list changes. NULL, with a
 * message, if there is no such item. */
void *ph_rules_item(const ph_rules *rules, const ph_section *section, int index);
/* The names that a field's shares refer to; none for other fields. */
ph_names ph_rules_names(const ph_rules *rules, const ph_field *field);

/* Puts a copy of item `index` after it, and returns the copy's index, or -1 if the list is full.
 * An empty list gets an item of initial values. A named item gets a name of its own. */
int ph_rules_add(ph_rules *rules, const ph_section *section, int index);
/* Removes the item and every share of it; false if the list may not be shorter. */
bool ph_rules_remove(ph_rules *rules, const ph_section *section, int index);
void ph_rules_swap(ph_rules *rules, const ph_section *section, int a, int b);
/* Fails if the name is empty, too long or taken. */
bool ph_rules_rename(ph_rules *rules, const ph_section *section, int index, const char *name,
                     ph_error *error);

typedef struct ph_rules_fault {
    const ph_section *section; /* NULL: the mode as a whole */
    int index;                 /* the item; -1: the list as a whole */
    const ph_field *field;     /* NULL: the item as a whole, or its name */
    char cause[512];
} ph_rules_fault;

/* Checks rules in memory, in the same way as a file. Stores up to `capacity` errors and returns
 * how many there are. Rules with no errors can be played, printed and read again. */
int ph_rules_check(const ph_rules *rules, ph_rules_fault *faults, int capacity);

#endif
