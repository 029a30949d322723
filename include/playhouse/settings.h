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
    float music_offset; /* from the default music volume; use the two functions below */
} ph_settings;

#define PH_DEFAULT_MUSIC_VOLUME 0.7F

/* From 0 to 1. `volume` applies to the music too. */
static inline float ph_music_volume(const ph_settings *settings)
{
    return ph_clamp(roundf((PH_DEFAULT_MUSIC_VOLUME + settings->music_offset) * 1000) / 1000, 0, 1);
}

static inline void ph_set_music_volume(ph_settings *settings, float volume)
{
    settings->music_offset = volume - PH_DEFAULT_MUSIC_VOLUME;
}

#endif
