/* What the inspector's two files share. */
#ifndef PLAYHOUSE_UI_INSPECTOR_ROWS_H
#define PLAYHOUSE_UI_INSPECTOR_ROWS_H

#include <playhouse/inspector.h>

/* One field of one struct, while its controls are being described. */
typedef struct ph_inspected {
    ph_ui *ui;
    ph_inspector *inspector;
    const ph_field *field;
    void *member;
    const char *id, *label;
    const char *key; /* of its strings */
} ph_inspected;

/* A box in which `value`, the member or a part of it, is typed as `as` reads it. True if the
 * member may have changed. */
bool ph_inspect_typed(const ph_inspected *at, const char *id, const ph_field *as, void *value);
/* After the row of that box: says what is wanted, if what it holds is not valid. */
void ph_inspect_error(const ph_inspected *at, const char *id);

/* A slider and a box for the int or float at `value`, within the field's bounds. */
bool ph_inspect_number(const ph_inspected *at, const char *id, void *value);

#endif
