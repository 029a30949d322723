/* What the reader, the checker, the printer and the editor of rules share. */
#ifndef PLAYHOUSE_CORE_RULES_H
#define PLAYHOUSE_CORE_RULES_H

#include "core/ini.h"
#include "core/value.h"

#include <playhouse/rules.h>

/* Any PH_LIST. */
typedef struct ph_any_list {
    char *items;
    int count;
} ph_any_list;

/* Gives the section these items, without freeing those it had. */
void ph_rules_set_list(ph_rules *rules, const ph_section *section, ph_any_list list);
/* The names of a section's items, with `sorted` for the caller to free. Equal names are in the
 * order of their items. */
ph_names ph_rules_sorted_names(const ph_rules *rules, const ph_section *section);
/* The section that a heading begins, or NULL. `label` is what follows the section's name. */
const ph_section *ph_section_headed(const ph_schema *schema, ph_span heading, ph_span *label);
/* Whether a mode or an item may be called this. */
bool ph_name_check(const char *name, ph_error *error);

struct ph_faults {
    const ph_rules *rules;
    ph_rules_fault *found;
    int count, capacity;
};

/* The section that every file has. */
typedef struct ph_mode {
    int game;
    char name[PH_NAME_SIZE];
    int version;
} ph_mode;

enum { PH_MODE_GAME, PH_MODE_NAME, PH_MODE_VERSION, PH_MODE_FIELDS };

/* Fills the table of [mode], for a choice of `games`. */
void ph_mode_fields(const char *const *games, ph_field fields[PH_MODE_FIELDS + 1]);
/* Reads [mode], finds the line of its heading, and makes empty rules for the game that it names.
 * NULL if that is none of these. */
ph_rules *ph_mode_read(ph_ini *ini, const ph_schema *const *schemas, int *line);

#endif
