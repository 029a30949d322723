/* Reads and writes the player's settings. */
#include "shell/save/settings.h"

#include "shell/save/ini_file.h"

enum { VERSION = 2 };

typedef struct stored {
    int version;
    int language; /* 0 follows the system; otherwise one more than a ph_language */
    float volume;
    ph_quality quality;
    bool fullscreen, reduced_motion;
    ph_crosshair crosshair;
    float music_volume; /* version 1 lacks it, so its field has a default */
} stored;

static const char *const languages[] = {"system", "en", "zh", NULL};
static const char *const qualities[] = {"auto", "low", "medium", "high", NULL};

static const ph_field fields[] = {
    PH_FIELD(stored, language, PH_CHOICE, .choices = languages),
    PH_FIELD(stored, volume, PH_FLOAT, .max = 1),
    PH_FIELD(stored, music_volume, PH_FLOAT, .max = 1, .initial = "0.7"),
    PH_FIELD(stored, quality, PH_CHOICE, .choices = qualities),
    PH_FIELD(stored, fullscreen, PH_BOOL),
    PH_FIELD(stored, reduced_motion, PH_BOOL),
    PH_FIELD(stored, crosshair, PH_CHOICE, .choices = ph_crosshair_names),
    PH_VERSION_FIELD(stored),
    {0}};

static stored stored_from(const ph_settings *settings)
{
    return (stored){VERSION,
                    (int)settings->language + 1,
                    settings->volume,
                    settings->quality,
                    settings->fullscreen,
                    settings->reduced_motion,
                    settings->crosshair,
                    ph_music_volume(settings)};
}

static ph_ini_file read_file(const ph_save *save, const ph_saved_settings *saved, stored *values,
                             bool quietly)
{
    *values = stored_from(&saved->defaults);
    values->language = 0;
    ph_ini_file file = {"settings", fields, values, sizeof *values, VERSION};
    ph_ini_read(save, &file, quietly);
    return file;
}

void ph_settings_load(const ph_save *save, ph_saved_settings *saved, ph_settings *settings)
{
    stored values;
    saved->defaults = *settings;
    read_file(save, saved, &values, false);
    *settings =
        (ph_settings){values.language ? (ph_language)(values.language - 1) : settings->language,
                      values.volume,
                      values.quality,
                      values.fullscreen,
                      values.reduced_motion,
                      values.crosshair};
    ph_set_music_volume(settings, values.music_volume);
    saved->known = *settings;
}

static bool same_in(const ph_field *field, stored *a, stored *b)
{
    return memcmp(ph_field_in(field, a), ph_field_in(field, b), field->size) == 0;
}

/* The write's number has a bit for each field that this copy of the program changed. */
static bool write_changes(ph_save *save, const ph_write *write, ph_error *error)
{
    const ph_saved_settings *saved = write->user;
    stored values;
    stored wanted = stored_from(&saved->known);
    ph_ini_file file = read_file(save, saved, &values, true);
    for (unsigned i = 0; fields[i].key; i++)
        if (write->number & 1U << i)
            memcpy(ph_field_in(&fields[i], &values), ph_field_in(&fields[i], &wanted),
                   fields[i].size);
    return ph_ini_write(&file, error);
}

void ph_settings_save(ph_save *save, ph_saved_settings *saved, const ph_settings *settings)
{
    stored before = stored_from(&saved->known);
    stored now = stored_from(settings);
    saved->known = *settings;
    for (unsigned i = 0; fields[i].key; i++) {
        if (same_in(&fields[i], &before, &now))
            continue;
        ph_write *write = ph_save_queue(save, "settings", write_changes);
        write->number |= 1U << i;
        write->user = saved;
    }
}

ph_merge ph_settings_merge(const ph_save *save, const ph_saved_settings *saved, ph_buffer *text,
                           ph_error *error)
{
    stored defaults = stored_from(&saved->defaults);
    defaults.language = 0;
    stored theirs = defaults;
    ph_ini_parse(&(ph_ini_file){"", fields, &theirs, sizeof theirs, VERSION}, "", text, NULL);
    theirs.version = VERSION;
    stored ours;
    ph_ini_file file = read_file(save, saved, &ours, true);
    bool changed = false;
    for (const ph_field *field = fields; field->key; field++) {
        if (same_in(field, &ours, &defaults) && !same_in(field, &ours, &theirs)) {
            memcpy(ph_field_in(field, &ours), ph_field_in(field, &theirs), field->size);
            changed = true;
        }
    }
    if (!changed)
        return PH_MERGE_NOT_NEEDED;
    return ph_ini_write(&file, error) ? PH_MERGED : PH_MERGE_FAILED;
}
