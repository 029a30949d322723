/* The player's settings, in settings.ini. */
#include "shell/player/kept.h"
#include "shell/player/player.h"
#include "shell/stack.h"

typedef struct stored {
    int version;
    int language; /* 0 follows the system; otherwise one more than a ph_language */
    float volume;
    ph_quality quality;
    bool fullscreen, reduced_motion;
    ph_crosshair crosshair;
} stored;

static const char *const languages[] = {"system", "en", "zh", NULL};
static const char *const qualities[] = {"auto", "low", "medium", "high", NULL};
static const char *const crosshairs[] = {"ring", "cross", "dot", "brackets", NULL};

static const ph_field fields[] = {PH_FIELD(stored, language, PH_CHOICE, .choices = languages),
                                  PH_FIELD(stored, volume, PH_FLOAT, .max = 1),
                                  PH_FIELD(stored, quality, PH_CHOICE, .choices = qualities),
                                  PH_FIELD(stored, fullscreen, PH_BOOL),
                                  PH_FIELD(stored, reduced_motion, PH_BOOL),
                                  PH_FIELD(stored, crosshair, PH_CHOICE, .choices = crosshairs),
                                  PH_VERSION_FIELD(stored),
                                  {0}};

static stored stored_from(const ph_settings *settings)
{
    return (stored){PH_SHEET_VERSION,   (int)settings->language + 1, settings->volume,
                    settings->quality,  settings->fullscreen,        settings->reduced_motion,
                    settings->crosshair};
}

static stored defaults_of(const ph_player *player)
{
    stored values = stored_from(&player->default_settings);
    values.language = 0;
    return values;
}

void ph_player_load_settings(ph_director *director)
{
    ph_settings *settings = &director->desc.settings;
    director->player->default_settings = *settings;
    stored values = defaults_of(director->player);
    ph_read_sheet(director, &(ph_sheet){"settings", fields, &values, sizeof values});
    *settings =
        (ph_settings){values.language ? (ph_language)(values.language - 1) : settings->language,
                      values.volume,
                      values.quality,
                      values.fullscreen,
                      values.reduced_motion,
                      values.crosshair};
    ph_player_overlook_settings(director);
}

void ph_player_overlook_settings(ph_director *director)
{
    director->player->seen_settings = director->desc.settings;
}

/* Only what this copy of the program changed, so that it does not undo what another has stored. */
static void put_changes(void *values, const void *user)
{
    const ph_player *player = user;
    stored wanted = stored_from(&player->seen_settings);
    for (unsigned i = 0; fields[i].key; i++)
        if (player->unsaved_settings & 1U << i)
            memcpy(ph_field_in(&fields[i], values), ph_field_in(&fields[i], &wanted),
                   fields[i].size);
}

void ph_player_save_settings(ph_director *director)
{
    ph_player *player = director->player;
    stored values = defaults_of(player);
    if (player->unsaved_settings &&
        ph_update_sheet(director, &(ph_sheet){"settings", fields, &values, sizeof values},
                        put_changes, player))
        player->unsaved_settings = 0;
}

void ph_player_keep_settings(ph_director *director)
{
    ph_player *player = director->player;
    stored before = stored_from(&player->seen_settings);
    stored now = stored_from(&director->desc.settings);
    unsigned changed = 0;
    for (unsigned i = 0; fields[i].key; i++)
        if (memcmp(ph_field_in(&fields[i], &before), ph_field_in(&fields[i], &now),
                   fields[i].size) != 0)
            changed |= 1U << i;
    if (!changed)
        return;
    player->unsaved_settings |= changed;
    ph_player_overlook_settings(director);
    ph_player_save_settings(director);
}
