/* All that a run depends on: its rules, its seed, and its input as it was judged. */
#ifndef PLAYHOUSE_SHELL_JOURNAL_H
#define PLAYHOUSE_SHELL_JOURNAL_H

#include <playhouse/game.h>

enum {
    PH_BLEND_STEPS = 256,          /* frames between two ticks that can be told apart */
    PH_CHECK_TICKS = PH_TICK_RATE, /* between two state hashes */
};

/* The point in a run at which a frame was made. */
typedef struct ph_moment {
    int tick;
    int entries; /* how many the journal had */
    int blend;   /* 0 to PH_BLEND_STEPS */
} ph_moment;

/* A ray in whole numbers. Clicks are rounded to this before they are judged, so that a replay
 * judges the very same ray. */
typedef struct ph_aim {
    int origin[3], direction[3];
} ph_aim;

ph_aim ph_aim_from(ph_ray ray);
ph_ray ph_aim_ray(const ph_aim *aim);

typedef enum ph_entry_kind {
    PH_ENTRY_CHECK,
    PH_ENTRY_CLICK,
    PH_ENTRY_KEY,
    PH_ENTRY_COMMAND,
    PH_ENTRY_RESTART
} ph_entry_kind;

static inline bool ph_kind_has_name(ph_entry_kind kind)
{
    return kind == PH_ENTRY_KEY || kind == PH_ENTRY_COMMAND;
}

typedef struct ph_entry {
    ph_entry_kind kind;
    int tick;      /* how many had run before it */
    uint32_t hash; /* of the state after it */
    int name;      /* of a key or a command: where it starts in `names` */
    ph_aim aim;    /* of a click */
    ph_moment seen;
} ph_entry;

/* Rules that came into force at the run's nth call of ph_refresh_rules; 0 for those it began with.
 */
typedef struct ph_revision {
    int call;
    ph_rules *rules;
} ph_revision;

typedef struct ph_journal {
    const ph_game *game;
    uint64_t seed;
    ph_revision *revisions;
    int revision_count, revision_capacity;
    ph_entry *entries;
    int count, capacity;
    ph_buffer names;
    int ticks;
} ph_journal;

/* Takes over `rules`. */
void ph_journal_revise(ph_journal *journal, int call, ph_rules *rules);
void ph_journal_add(ph_journal *journal, ph_entry entry, const char *name);
/* NULL for an entry of a kind that has none. */
const char *ph_entry_name(const ph_journal *journal, const ph_entry *entry);
void ph_journal_free(ph_journal *journal);

#endif
