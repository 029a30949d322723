/* One run of a game: its scene, its phase and its journal. Live play and replays both drive one. */
#ifndef PLAYHOUSE_SHELL_MATCH_H
#define PLAYHOUSE_SHELL_MATCH_H

#include "shell/journal.h"

/* Answers the run's nth ph_refresh_rules with rules for it to own, or NULL for no change. */
typedef ph_rules *ph_rules_source(void *user, int call);

typedef struct ph_match {
    const ph_game *game;
    ph_scene *scene;
    void *self;
    ph_phase phase;    /* never PH_PAUSED: a run does not know when it is paused */
    bool shown_paused; /* but its interface is told, while it is described */
    int played;        /* ticks on the game's clock, which stops at a verdict */
    int verdicts;      /* more than one where a loss can be undone */
    ph_journal journal;
    ph_rules_source *source;
    void *source_user;
    int refreshes;
} ph_match;

/* Copies the rules, which are NULL for a game that has none. */
ph_match *ph_match_create(ph_director *director, const ph_game *game, const ph_rules *rules,
                          uint64_t seed);
void ph_match_destroy(ph_match *match);
void ph_match_start(ph_match *match);
/* Before the start this only lets the scene's actions run. */
void ph_match_tick(ph_match *match);
/* Hands the game a click, judged against `sight`, or a key or command by `name`, or a restart. */
void ph_match_apply(ph_match *match, ph_entry entry, const char *name, const ph_sight *sight);

bool ph_match_is_over(const ph_match *match);
ph_result ph_match_result(const ph_match *match);
/* The name that its rules give it; empty for a game without rules. */
const char *ph_match_mode(const ph_match *match);
uint64_t ph_match_hash(const ph_match *match);

#endif
