/* How the player aimed, for the report. It has one size however long the game. Start from {0}. */
#ifndef GAMES_UFO_MODEL_RECORD_H
#define GAMES_UFO_MODEL_RECORD_H

#include "ufo/model/field.h"

enum {
    UFO_SLICES = 12,
    UFO_ZONE_COLUMNS = 4,
    UFO_ZONE_ROWS = 3,
    UFO_MISSES_KEPT = 64,
    UFO_LONGEST_REACTION = UFO_LONGEST_FLIGHT * PH_TICK_RATE
};

typedef struct ufo_attempts {
    int hits, tries;
} ufo_attempts;

typedef struct ufo_record {
    /* Shots over time. When the game outgrows them, each slice comes to span twice as long. */
    ufo_attempts slices[UFO_SLICES];
    int slice_doublings, slices_used;
    /* Shots by where the disc was; top left first. */
    ufo_attempts zones[UFO_ZONE_ROWS][UFO_ZONE_COLUMNS];
    /* Hits, by the ticks since the disc appeared or the hit before, whichever was later. */
    int reactions[UFO_LONGEST_REACTION + 1];
    int latest_hit;
    /* The latest misses, in widths of the disc: x ahead of it, y to the upper side of its path. */
    ph_vec2 misses[UFO_MISSES_KEPT];
    int ahead, behind;
} ufo_record;

void ufo_record_shot(ufo_record *record, int tick, bool hit);
void ufo_record_reaction(ufo_record *record, int tick, int disc_age);
/* `shown` is from ufo_project. */
void ufo_record_zone(ufo_record *record, ph_vec3 shown, bool hit);
void ufo_record_miss(ufo_record *record, ph_vec2 offset);

/* Where a ray passed a disc, as the player saw it, in the terms of `misses`. */
ph_vec2 ufo_miss_offset(ph_ray ray, ph_vec3 position, ph_vec3 velocity, float size);
int ufo_slice_seconds(const ufo_record *record);
/* In seconds; 0 without a hit. */
float ufo_median_reaction(const ufo_record *record);

#endif
