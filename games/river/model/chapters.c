/* Lists the modes and the chapters. */
#include "river/model/chapters.h"

const char *const river_modes[] = {
    "classic",  "timed",    "level-01", "level-02", "level-03", "level-04", "level-05",
    "level-06", "level-07", "level-08", "level-09", "level-10", "level-11", "level-12",
    "level-13", "level-14", "level-15", "level-16", "level-17", "level-18", "level-19",
    "level-20", "level-21", "level-22", "level-23", "level-24", NULL};

const river_chapter river_chapters[] = {
    {"valley", river_modes + 2, 10, {RIVER_PRIEST, RIVER_DEVIL}},
    {"islands", river_modes + 12, 8, {RIVER_DEVIL, RIVER_PRIEST}},
    {"extras", river_modes + 20, 6, {RIVER_DEVIL, RIVER_DEVIL}},
    {0}};

int river_level_number(const char *mode)
{
    const char *const *levels = river_chapters[0].levels;
    for (int i = 0; levels[i]; i++)
        if (ph_same(mode, levels[i]))
            return i + 1;
    return 0;
}

const river_chapter *river_chapter_of(const char *mode)
{
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++)
        for (int i = 0; i < chapter->count; i++)
            if (ph_same(mode, chapter->levels[i]))
                return chapter;
    return NULL;
}
