/* How the player aimed, for the report. Every shot is counted in exactly one class, and so is every
 * disc. The record has one size however long the game is. Start from {0}. */
#ifndef GAMES_UFO_MODEL_RECORD_H
#define GAMES_UFO_MODEL_RECORD_H

#include "ufo/model/field.h"

enum {
    UFO_SLICES = 12,
    UFO_ZONES_ACROSS = 4, /* the map has this many columns, and this many rows */
    UFO_MISSES_KEPT = 64,
    UFO_LONGEST_REACTION = UFO_LONGEST_FLIGHT * PH_TICK_RATE,
    UFO_LATE_TICKS = 40 /* after a disc has escaped, in which a shot may have been meant for it */
};

typedef enum ufo_shot_class {
    UFO_SHOT_HIT,
    UFO_SHOT_BEHIND, /* the nearest disc */
    UFO_SHOT_AHEAD,
    UFO_SHOT_ASIDE, /* more to the side of its path than along it */
    UFO_SHOT_LATE,  /* at a disc that had just escaped */
    UFO_SHOT_FAR,   /* with no disc near */
    UFO_SHOT_DECOY,
    UFO_SHOT_CLASSES
} ufo_shot_class;

/* How a disc ended. Decoys are not counted. */
typedef enum ufo_disc_class {
    UFO_DISC_HIT,
    UFO_DISC_MISSED,     /* it was shot at, and escaped */
    UFO_DISC_IGNORED,    /* it escaped with no shot at it */
    UFO_DISC_UNFINISHED, /* it was still flying when the time ran out */
    UFO_DISC_CLASSES
} ufo_disc_class;

typedef struct ufo_attempts {
    int hits, tries;
} ufo_attempts;

/* A shot that hit nothing. Start from {aim}, and give each disc to ufo_miss_compare. */
typedef struct ufo_miss {
    ph_vec2 aim; /* as ufo_project gives it */
    int disc;    /* the number of the nearest disc; 0 for none */
    ph_vec2 by;  /* in widths of that disc: x ahead of it, y to the upper side of its path */
} ufo_miss;

typedef struct ufo_record {
    int shots[UFO_SHOT_CLASSES], discs[UFO_DISC_CLASSES];
    /* Shots over time. When the game gets too long for them, each slice becomes twice as long. */
    ufo_attempts slices[UFO_SLICES];
    int slice_doublings, slices_used;
    /* The discs that were hit or escaped, by their place in the field; top left first. */
    ufo_attempts zones[UFO_ZONES_ACROSS][UFO_ZONES_ACROSS];
    /* The discs that were there with no shot at them yet, once a player could have reacted. */
    int passed[UFO_ZONES_ACROSS][UFO_ZONES_ACROSS];
    /* Hits, by the ticks since the disc appeared or since the last hit, whichever is shorter. */
    int reactions[UFO_LONGEST_REACTION + 1];
    float median_reaction; /* in seconds; 0 without a hit */
    /* The `by` of the latest shots that were behind, ahead or aside. */
    ph_vec2 near_misses[UFO_MISSES_KEPT];

    int ticks, latest_hit;
    struct {
        int until; /* the tick from which no shot is late for it */
        ph_vec2 place;
        bool shot_at;
    } latest_escape;
} ufo_record;

/* Places are as ufo_project gives them. */

/* Call once for each tick of play. */
void ufo_record_tick(ufo_record *record);
/* A shot that downs a disc. It is both of the next two. */
void ufo_record_hit(ufo_record *record, ph_vec2 place, int disc_age);
void ufo_record_dent(ufo_record *record, int disc_age);
void ufo_record_downed(ufo_record *record, ph_vec2 place);
void ufo_record_decoy(ufo_record *record);
/* `disc_place` is where the miss's nearest disc is, if it has one. */
ufo_shot_class ufo_record_miss(ufo_record *record, const ufo_miss *miss, ph_vec2 disc_place);
/* The map counts the disc at `chance`, where the player could have hit it. */
void ufo_record_escape(ufo_record *record, ph_vec2 chance, ph_vec2 last_place, bool shot_at);
void ufo_record_passing(ufo_record *record, ph_vec2 place);
void ufo_record_unfinished(ufo_record *record);

/* Makes this disc the miss's nearest one, if the ray passed it closer than those before. */
void ufo_miss_compare(ufo_miss *miss, ph_ray ray, int disc, ph_vec3 position, ph_vec3 velocity,
                      float size);

int ufo_slice_seconds(const ufo_record *record);

static inline int ufo_near_misses(const ufo_record *record)
{
    return record->shots[UFO_SHOT_BEHIND] + record->shots[UFO_SHOT_AHEAD] +
           record->shots[UFO_SHOT_ASIDE];
}

#endif
