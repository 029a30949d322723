/* A match is one run of a game: its scene, its phase and its journal. Live play and replays both
 * drive one. */
#ifndef PLAYHOUSE_SHELL_RUN_MATCH_H
#define PLAYHOUSE_SHELL_RUN_MATCH_H

#include "shell/run/journal.h"

/* What a match knows of the program around it. */
typedef struct ph_host {
    ph_director *director;
    bool replaying; /* the director ignores what a replayed game asks of it */
} ph_host;

/* Answers the run's nth ph_refresh_rules with new rules for it to free, or with NULL. */
typedef ph_rules *ph_rules_source(void *user, int call);

/* A win or a loss. A run has several where a loss can be undone. */
typedef struct ph_verdict {
    int attempt;
    uint64_t key; /* ph_match_key at that moment */
} ph_verdict;

typedef struct ph_match {
    const ph_game *game;
    ph_scene *scene;
    void *self;
    ph_phase phase;    /* never PH_PAUSED: a run does not know when it is paused */
    bool shown_paused; /* but its `ui` callback is told */
    bool takes_moves;  /* an input is being handled, so ph_make_move is allowed */
    int played;        /* ticks on the game's clock, which stops at a verdict */
    int restarts;
    int misplaced_moves;  /* calls of ph_make_move where none is allowed */
    bool built_in;        /* its rules are a built-in mode's; whoever shows it sets this */
    bool just_ended;      /* within the callback that is running */
    ph_verdict *verdicts; /* without those that undo or redo brought back */
    int verdict_count, verdict_capacity;
    ph_journal journal;
    uint64_t inputs_hash;
    ph_rules_source *source;
    void *source_user;
    int refreshes;
    const ph_journal *recorded; /* in a replay, where the controls come from */
} ph_match;

/* How a scene finds its director and its match. */
typedef struct ph_scene_context {
    ph_director *director;
    ph_match *match;
    const ph_controller *controller;
} ph_scene_context;

ph_scene_context *ph_context_of(ph_scene *scene);

typedef struct ph_match_desc {
    const ph_game *game;
    const ph_rules *rules; /* copied; NULL for a game that has none */
    uint64_t seed;
    bool format1_timing;
} ph_match_desc;

ph_match *ph_match_create(const ph_host *host, const ph_match_desc *desc);
void ph_match_destroy(ph_match *match);
void ph_match_start(ph_match *match);
/* Before the start, this only lets the scene's actions run. */
void ph_match_tick(ph_match *match);
/* Gives the game an input or a move. A click is picked in `sight`. Returns whether the journal has
 * grown. */
bool ph_match_apply(ph_match *match, ph_entry entry, const char *name, const ph_sight *sight);
/* Gives the game a drag. Returns whether the journal has grown, by a move. */
bool ph_match_drag(ph_match *match, const ph_drag *drag);

bool ph_match_is_over(const ph_match *match);
/* With the defaults of `attempt` and `seconds` filled in. */
ph_result ph_match_result(const ph_match *match);
/* The name in its rules; empty for a game without rules. */
const char *ph_match_mode(const ph_match *match);
/* The tick at which the present attempt began. */
int ph_match_attempt_start(const ph_match *match);

/* Of the game's model, its phase and its clock. */
uint64_t ph_match_hash(const ph_match *match);
/* The same without the clock, so it changes only when something happens. */
uint64_t ph_match_model_hash(const ph_match *match);
/* Names this moment of this run: a replay of the run has the same key at the same moment. */
uint64_t ph_match_key(const ph_match *match);

#endif
