/* A game fills in one table, and the shell gives it a start screen, pause, restart, a result
 * screen, rules files and scripts.
 *
 *     static const ph_game game = {.id = "pop", .controller = {.load = load, .click = click}};
 *     int main(int argc, char **argv) { return ph_game_main(argc, argv, &game); }
 *
 * Every run has a scene of its own. `load` builds it, once behind the start screen and afresh at
 * Start and at each Restart, so nothing can be left over. Then `start` sets the game going.
 *
 * A run depends on its rules, its seed and its input alone. To keep it so, change the simulation
 * only in `start`, `tick`, `click`, `key`, `command` and the callbacks of actions.
 *
 * examples/archery.c is a game with modes. The shell takes these strings from the game's tables,
 * for a game "ID" and each mode "MODE": ID.title, ID.about, ID.how, and optionally ID.MODE.title,
 * ID.MODE.about and ID.MODE.how. */
#ifndef PLAYHOUSE_GAME_H
#define PLAYHOUSE_GAME_H

#include <playhouse/director.h>
#include <playhouse/report.h>
#include <playhouse/rules.h>

typedef enum ph_phase {
    PH_MENU,
    PH_READY,
    PH_COUNTDOWN,
    PH_PLAYING,
    PH_PAUSED,
    PH_ROUND_OVER,
    PH_WON,
    PH_LOST
} ph_phase;

/* How a run went. */
typedef struct ph_result {
    int score;
    int stars;         /* 0 to 3 */
    int round;         /* the last one reached */
    int shots, hits;   /* for accuracy */
    float reaction;    /* the median, in seconds; 0 if the game has none */
    bool helped;       /* by a hint or the like */
    bool repeated;     /* brought back by undo or redo, so it is in the history already */
    bool leads_on;     /* the summary has the primary button, such as "Next level" */
    const char *title; /* the string key that heads the result screen; default "won" or "lost" */
} ph_result;

struct ph_game {
    const char *id;
    const ph_asset *assets;   /* modes/NAME.ini, strings/en.ini, strings/zh.ini */
    const char *const *modes; /* names, the default first; ends with NULL */
    const ph_schema *schema;  /* how to read them */
    ph_controller controller;

    /* All optional. */
    void (*start)(ph_scene *scene, void *self);
    /* For a game whose Restart is a move that can be undone: called in place of loading afresh. */
    void (*restart)(ph_scene *scene, void *self);
    void (*report)(ph_scene *scene, const void *self, ph_report *report);
    ph_result (*result)(const void *self);
    /* Adds to the start screen, under how to play. */
    void (*briefing)(ph_scene *scene, void *self, ph_ui *ui);
    /* Fills the result screen, between its title and its buttons. */
    void (*summary)(ph_scene *scene, void *self, ph_ui *ui);
    /* Where those two stand, so as to leave the action in view; default the centre. */
    ph_anchor panel_anchor;
    /* Whether these rules take their seed from the date. */
    bool (*is_daily)(const void *rules);
    /* Changes the rules to begin at a later round, or returns false if they may not. The start
     * screen then offers to go on from the last round reached. */
    bool (*begin_at)(void *rules, int round);
    /* An unfinished run is there again at the next start. */
    bool resumes;
    /* A finger's tap that just misses something on these layers (see PH_LAYER) is moved onto it. */
    uint32_t touch_layers;
};

/* The run's rules: the struct that the game's schema describes. */
const void *ph_game_rules(ph_scene *scene);
/* Call between rounds: if the rules came from a file that has changed since, the run takes them up
 * and this returns true. What ph_game_rules gave before stays valid until the scene goes. */
bool ph_refresh_rules(ph_scene *scene);

/* Only the `ui` callback is ever told PH_PAUSED, so that pausing cannot change a run. */
ph_phase ph_game_phase(ph_scene *scene);
/* A game moves itself between PH_COUNTDOWN, PH_PLAYING (where it starts), PH_ROUND_OVER, PH_WON and
 * PH_LOST. The last two stop the clock and bring up the result screen; actions run on behind it. */
void ph_set_phase(ph_scene *scene, ph_phase phase);
/* Seconds of play since the start. */
double ph_game_time(ph_scene *scene);

/* What to play. */
typedef struct ph_play_desc {
    const ph_game *game;
    const char *mode;       /* a built-in mode; default the first */
    const char *rules_file; /* or a file, which is watched for changes */
    const ph_rules *rules;  /* or rules in memory, which are copied */
    bool seeded;            /* every run uses `seed`; otherwise each draws its own */
    uint64_t seed;
    bool offers_modes; /* on the start screen, for a program with no menu */
    bool replace;      /* takes the place of the top scene instead of going over it */
} ph_play_desc;

/* Has the director open the game at its start screen. Fails if the rules cannot be read. */
bool ph_director_play(ph_director *director, const ph_play_desc *desc, ph_error *error);
/* A built-in mode's rules, to free with ph_rules_free; NULL if there is no such mode. */
ph_rules *ph_mode_rules(const ph_game *game, const char *mode, ph_error *error);

/* Names in the player's language; where there is no string, the id or the mode as it is. */
const char *ph_game_title(ph_ui *ui, const ph_game *game);
const char *ph_mode_title(ph_ui *ui, const ph_game *game, const char *mode);

/* The whole of main() for a program of one game; see program.h. */
int ph_game_main(int argc, char **argv, const ph_game *game);

#endif
