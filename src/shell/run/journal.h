/* The journal holds all that a run depends on: its rules, its seed and its input. */
#ifndef PLAYHOUSE_SHELL_RUN_JOURNAL_H
#define PLAYHOUSE_SHELL_RUN_JOURNAL_H

#include <playhouse/game.h>

enum {
    PH_BLEND_STEPS = 256,          /* frames between two ticks that can be told apart */
    PH_CHECK_TICKS = PH_TICK_RATE, /* between two state hashes */
    PH_KEPT_FRAMES = 3, /* one being made, one on the screen, and one for clicks that come late */
};

/* ---- Entries: things that happen once ---- */

/* The point in a run at which a frame was made. */
typedef struct ph_moment {
    int tick;
    int entries; /* how many the journal had */
    int blend;   /* 0 to PH_BLEND_STEPS */
} ph_moment;

/* A ray in whole numbers. A click is rounded to this before the game gets it, so that a replay
 * gives the game exactly the same ray. */
typedef struct ph_aim {
    int origin[3], direction[3];
} ph_aim;

ph_aim ph_aim_from(ph_ray ray);
ph_ray ph_aim_ray(const ph_aim *aim);

/* A game with a `move` callback has moves in place of clicks, keys and commands. */
typedef enum ph_entry_kind {
    PH_ENTRY_CHECK,
    PH_ENTRY_RESTART,
    PH_ENTRY_CLICK,
    PH_ENTRY_KEY,
    PH_ENTRY_COMMAND,
    PH_ENTRY_MOVE
} ph_entry_kind;

static inline bool ph_kind_has_name(ph_entry_kind kind) { return kind >= PH_ENTRY_KEY; }

typedef struct ph_entry {
    ph_entry_kind kind;
    int tick;      /* how many had run before it */
    uint32_t hash; /* of the state after it */
    int name;      /* where it starts in the journal's `names` */
    union {
        struct { /* of a click */
            ph_aim aim;
            ph_moment seen;
        };
        float values[PH_MOVE_VALUES];
    };
} ph_entry;

/* ---- Tracks: values that last until they change, such as the pointer or a held key ---- */

enum { PH_TRACK_VALUES = 3, PH_TRACK_NAME_SIZE = 32 };

typedef struct ph_sample {
    int tick;
    int values[PH_TRACK_VALUES];
} ph_sample;

/* At most one sample for each tick, in order. Before the first, all values are 0. */
typedef struct ph_track {
    char name[PH_TRACK_NAME_SIZE];
    ph_sample *samples;
    int count, capacity;
} ph_track;

/* Adds a sample, in place of any earlier one of the same tick. */
void ph_track_add(ph_track *track, ph_sample sample);
/* The same, unless the values have not changed. */
void ph_track_set(ph_track *track, ph_sample sample);
/* How many samples were taken at or before this tick. */
int ph_track_count_at(const ph_track *track, int tick);
ph_sample ph_track_at(const ph_track *track, int tick);

/* ---- The journal ---- */

/* Rules that were taken up at the run's nth call of ph_refresh_rules. The first have call 0. */
typedef struct ph_revision {
    int call;
    ph_rules *rules;
} ph_revision;

typedef struct ph_journal {
    const ph_game *game;
    uint64_t seed;
    bool format1_timing; /* see ph_scene_keep_format1_timing */
    ph_revision *revisions;
    int revision_count, revision_capacity;
    ph_entry *entries;
    int count, capacity;
    ph_buffer names;
    ph_track *tracks;
    int track_count, track_capacity;
    int ticks;
} ph_journal;

/* The journal frees `rules`. */
void ph_journal_revise(ph_journal *journal, int call, ph_rules *rules);
/* The rules that the run began with; NULL for a game without rules. */
const ph_rules *ph_journal_rules(const ph_journal *journal);
void ph_journal_add(ph_journal *journal, ph_entry entry, const char *name);
/* NULL for a kind of entry that has no name. */
const char *ph_entry_name(const ph_journal *journal, const ph_entry *entry);
/* Adds an empty track if there is none of this name. Valid until another track is added. */
ph_track *ph_journal_track(ph_journal *journal, const char *name);
/* The track's values at that tick; 0 if there is no such track. */
ph_sample ph_journal_sample(const ph_journal *journal, const char *name, int tick);
/* Moves all tracks to `to`, without the samples after its last tick. */
void ph_journal_move_tracks(ph_journal *from, ph_journal *to);
void ph_journal_free(ph_journal *journal);

#endif
