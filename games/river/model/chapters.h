/* The built-in modes, and the chapters that the levels are in. A level's season and place are in
 * its rules. The strings are river.chapter.ID.title and .about, and river.MODE.title and .about. */
#ifndef GAMES_RIVER_MODEL_CHAPTERS_H
#define GAMES_RIVER_MODEL_CHAPTERS_H

#include "river/model/puzzle.h"

/* Those that are no level come first, and then the levels in order of play. Ends with NULL. */
extern const char *const river_modes[];

typedef struct river_chapter {
    const char *id;
    const char *const *levels; /* in river_modes */
    int count;
    river_look cast[2]; /* two figures that stand for it */
} river_chapter;

/* Ends with {0}. The last one holds the extras. */
extern const river_chapter river_chapters[];

/* NULL if the mode is no level. */
const river_chapter *river_chapter_of(const char *mode);
/* Counts from 1 through all the chapters; 0 if the mode is no level. */
int river_level_number(const char *mode);

#endif
