/* What the player has chosen. None of it may change how a game plays out. */
#ifndef PLAYHOUSE_SETTINGS_H
#define PLAYHOUSE_SETTINGS_H

#include <playhouse/ui.h>

typedef enum ph_quality {
    PH_QUALITY_AUTO, /* picked from the machine */
    PH_QUALITY_LOW,
    PH_QUALITY_MEDIUM,
    PH_QUALITY_HIGH
} ph_quality;

typedef enum ph_crosshair {
    PH_CROSSHAIR_RING,
    PH_CROSSHAIR_CROSS,
    PH_CROSSHAIR_DOT,
    PH_CROSSHAIR_BRACKETS,
    PH_CROSSHAIR_COUNT
} ph_crosshair;

typedef struct ph_settings {
    ph_language language;
    float volume; /* 0 to 1 */
    ph_quality quality;
    bool fullscreen;
    bool reduced_motion; /* no shaking, sliding or drifting */
    ph_crosshair crosshair;
} ph_settings;

#endif
