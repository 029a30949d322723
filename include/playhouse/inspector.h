/* Controls for any struct that has a field table. In a scene's `ui` callback:
 *
 *     ph_open(ui, &(ph_box){.anchor = PH_LEFT, .look = PH_PANEL, .width = 460});
 *     if (ph_inspect(ui, &self->inspector, &(ph_inspect_desc){"disc", disc_fields, &self->disc}))
 *         rebuild(self);
 *     ph_label(ui, ph_inspector_help(ui, &self->inspector), NULL);
 *     ph_close(ui);
 *
 * Numbers never leave their bounds. A field's label is the string "disc.speed", its help is
 * "disc.speed.help", and a choice is "disc.flight.arc". If such a string is missing, the key, the
 * field's `help` or the choice itself is shown.
 *
 * For scripts, a field's control is "disc.speed" and the box to type it in is "disc.speed.text".
 * A range has ".low" and ".high" after the key, a vector ".x", ".y" and ".z", and shares ".0",
 * ".1" and so on. */
#ifndef PLAYHOUSE_INSPECTOR_H
#define PLAYHOUSE_INSPECTOR_H

#include <playhouse/rules.h>
#include <playhouse/ui.h>

/* What is kept from frame to frame. Start from {0}; one is enough for a screen. */
typedef struct ph_inspector {
    const ph_field *pointed; /* the field last under the pointer or the keyboard */
    char pointed_key[PH_NAME_SIZE];
    uint64_t unfolded; /* the field that is expanded */
    char search[PH_NAME_SIZE];
    uint64_t typing; /* the box being typed in, which may not hold a value yet */
    char typed[32];
    bool mistyped;
    ph_shares before; /* the member as it was when the typing began; no value is larger */
} ph_inspector;

typedef struct ph_inspect_desc {
    const char *id; /* the prefix of its controls' ids */
    const ph_field *fields;
    void *object;
    const char *strings;   /* the prefix of its string keys; default `id` */
    const ph_rules *rules; /* where shares find their names */
    /* Optional: leaves out the fields that mean nothing in these rules. */
    bool (*hides)(const ph_rules *rules, const ph_field *field);
} ph_inspect_desc;

/* Adds a row of controls for each field. Returns the field that the player has changed, or NULL. */
const ph_field *ph_inspect(ph_ui *ui, ph_inspector *inspector, const ph_inspect_desc *desc);
/* The help of the field that the player last pointed at or typed in, or "". */
const char *ph_inspector_help(ph_ui *ui, const ph_inspector *inspector);
/* A field's label, for messages about it. */
const char *ph_field_label(ph_ui *ui, const char *strings, const ph_field *field);

/* Buttons "ID.0", "ID.1" and so on for the names, with a search box if there are many; if
 * `names->first` is NULL they are numbered. Those in `taken`, if given, show as selected. Returns
 * the index of the one pressed, or -1. */
int ph_inspect_names(ph_ui *ui, ph_inspector *inspector, const char *id, const ph_names *names,
                     const ph_shares *taken);

#endif
