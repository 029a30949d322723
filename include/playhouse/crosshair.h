/* The crosshairs that a player can choose from. A game that draws one reads the choice from
 * ph_settings. */
#ifndef PLAYHOUSE_CROSSHAIR_H
#define PLAYHOUSE_CROSSHAIR_H

typedef enum ph_crosshair {
    PH_CROSSHAIR_RING,
    PH_CROSSHAIR_CROSS,
    PH_CROSSHAIR_DOT,
    PH_CROSSHAIR_BRACKETS,
    PH_CROSSHAIR_COUNT
} ph_crosshair;

/* Their names in files, in the same order, and then NULL. */
extern const char *const ph_crosshair_names[];

#endif
