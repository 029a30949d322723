/* What the player has chosen. None of it may change the result of a game. */
#ifndef PLAYHOUSE_SETTINGS_H
#define PLAYHOUSE_SETTINGS_H

#include <playhouse/crosshair.h>
#include <playhouse/ui.h>

typedef enum ph_quality {
    PH_QUALITY_AUTO, /* follows how long frames take */
    PH_QUALITY_LOW,
    PH_QUALITY_MEDIUM,
    PH_QUALITY_HIGH
} ph_quality;

typedef struct ph_settings {
    ph_language language;
    float volume; /* 0 to 1 */
    ph_quality quality;
    bool fullscreen;
    bool reduced_motion; /* no shaking, sliding or drifting */
    ph_crosshair crosshair;
} ph_settings;

#endif
