/* A game fills in one table, and gets a start screen, pause, restart, a result screen, rules files
 * and scripts. The part of the kit that gives it these is called the shell.
 *
 *     static const ph_game game = {.id = "pop", .controller = {.load = load, .click = click}};
 *     int main(int argc, char **argv) { return ph_game_main(argc, argv, &game); }
 *
 * A run is one game played from Start to its result. Every run has a new scene, so nothing is left
 * over from the run before. `load` builds the scene: once behind the start screen, and again at
 * Start and at each Restart. Then `start` begins the game.
 *
 * A run depends only on its rules, its seed and its input. That is what makes replays work. So
 * change the game's state only in `start`, `tick`, `click`, `key`, `command` and the callbacks of
 * actions. A larger game also fills in `move` and `model`, so that its replays still play after
 * its art changes. A steered game asks about held keys and sticks in `tick`; see controls.h.
 *
 * examples/archery.c is a game with modes. The shell looks for these keys in the game's strings,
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

/* The result of a run. The shell asks for it after every tick, so keep that quick. */
typedef struct ph_result {
    int score;
    int stars;         /* 0 to 3 */
    int round;         /* the last one reached */
    int shots, hits;   /* for accuracy */
    float reaction;    /* the median, in seconds; 0 if the game has none */
    bool helped;       /* the player used a hint or other help */
    bool repeated;     /* brought back by undo or redo, so it is in the history already */
    bool leads_on;     /* the main button, such as "Next level", is in `summary` */
    const char *title; /* the string key of the result screen's title; default "won" or "lost" */
    /* The run is already won, and play goes on. The shell saves the win now, and saves it again
     * whenever the result changes. */
    bool already_won;
    int moves; /* in a puzzle, how many the win took; fewer is better */
    /* The history has one row for each attempt, and a Restart begins the next attempt. A game that
     * can undo a Restart sets both of these: the number of Restarts before this attempt, and how
     * long it has lasted. */
    int attempt;
    float seconds;
    /* In a race, a puzzle shows another number than the score, such as its moves so far. The
     * caption is the key of a string. */
    int running;
    const char *running_caption;
} ph_result;

/* The best of a mode's runs. Each number may come from a different run. */
typedef struct ph_best {
    int runs, wins;
    int score, stars;
    float seconds; /* of the quickest win */
    int moves;     /* the fewest of any win; 0 if no win counted them */
} ph_best;

enum { PH_MOVE_VALUES = 6 };

/* What an input meant, such as {"board", {3}} or {"mark", {x, z}}. The name is one short word. */
typedef struct ph_move {
    const char *name;
    float values[PH_MOVE_VALUES];
} ph_move;

/* The table that a game fills in. Its id names its strings and its saved data. */
struct ph_game {
    const char *id;
    const ph_asset *assets;   /* modes/NAME.ini, strings/en.ini, strings/zh.ini */
    const char *const *modes; /* names, the default first; ends with NULL */
    const ph_schema *schema;  /* how to read them */
    ph_controller controller;

    /* All optional. */
    void (*start)(ph_scene *scene, void *self);
    /* If Restart is a move that can be undone, set this. Restart then keeps the scene. */
    void (*restart)(ph_scene *scene, void *self);
    /* Describes the game's state for scripts; see report.h. Default `model`. */
    void (*report)(ph_scene *scene, const void *self, ph_report *report);
    ph_result (*result)(const void *self);
    /* Adds to the start screen, under how to play. */
    void (*briefing)(ph_scene *scene, void *self, ph_ui *ui);
    /* Fills the result screen, between its title and its buttons. */
    void (*summary)(ph_scene *scene, void *self, ph_ui *ui);
    /* Where those two screens are placed, to leave the game in view; default the centre. */
    ph_anchor panel_anchor;
    /* Whether these rules take their seed from the date. The start and result screens of such a
     * built-in mode show the date, a calendar and a streak, and the best is that of the day. */
    bool (*is_daily)(const void *rules);
    /* Changes the rules to begin at a later round, or returns false if they may not. The start
     * screen then offers to go on from the furthest round reached. In PH_ROUND_OVER, that is the
     * round after the result's. */
    bool (*begin_at)(void *rules, int round);
    /* An unfinished run is saved, and is there again at the next start. */
    bool resumes;
    /* A finger's tap that just misses something on these layers (see PH_LAYER) is moved onto it. */
    uint32_t touch_layers;

    /* Carries out a move, or returns false if the rules forbid it. With this callback a replay
     * holds moves and not clicks, so it still plays after the art has changed. `click`, `key` and
     * `command` then only call ph_make_move, or change what is shown: a replay never calls them.
     * Check the values, since they may come from a damaged file. */
    bool (*move)(ph_scene *scene, void *self, const ph_move *move);
    /* Reports the model: all that decides the game, and nothing that is only shown. Replays are
     * checked against the hash of this, and `report` is then free to change. Default `report`. */
    void (*model)(ph_scene *scene, const void *self, ph_report *report);
    /* Plays the replays of format 1 that this game made before it had `move`; see format1.h. */
    const ph_game *format1;
    /* Whether a win by these rules earns stars; default yes. */
    bool (*gives_stars)(const void *rules);
    /* The start screen's line about the best so far, or NULL for none; default the best score. */
    const char *(*best_text)(const void *self, ph_ui *ui, const ph_best *best);
    /* If the game scales its world to fit the window, this returns that scale; default
     * 1, 1, 1. With it, a replay's pointer is in the right place in a window of any shape. */
    ph_vec3 (*view_scale)(ph_scene *scene);
};

/* Call from `click`, `drag`, `key` or `command`. Gives the move to the game's `move` and, unless
 * that returns false, adds it to the replay. `tick` needs no moves: a replay calls it too. */
bool ph_make_move(ph_scene *scene, ph_move move);

/* The run's rules: the struct that the game's schema describes. */
const void *ph_game_rules(ph_scene *scene);
/* The run's seed. For a daily it is the date, as in 20270131. */
uint64_t ph_game_seed(ph_scene *scene);
/* The name of the run's built-in mode; NULL if the rules are the player's own. It is only for
 * showing: it is set after `load`, and never while a replay is being verified. */
const char *ph_game_mode(ph_scene *scene);
/* Call between rounds: if the rules came from a file that has changed since, the run now uses the
 * new rules and this returns true. The old rules stay valid until the scene is destroyed. */
bool ph_refresh_rules(ph_scene *scene);

/* Only the `ui` callback ever gets PH_PAUSED, so that pausing cannot change a run. */
ph_phase ph_game_phase(ph_scene *scene);
/* A game moves itself between PH_COUNTDOWN, PH_PLAYING (where it starts), PH_ROUND_OVER, PH_WON and
 * PH_LOST. The last two stop the clock and bring up the result screen; actions keep running behind
 * it. */
void ph_set_phase(ph_scene *scene, ph_phase phase);
/* Seconds of play since the start. */
double ph_game_time(ph_scene *scene);

/* The local date as a number, which is the seed of today's dailies. */
uint64_t ph_today(void);

/* What to play. */
typedef struct ph_play_desc {
    const ph_game *game;
    const char *mode;       /* a built-in mode; default the first */
    const char *rules_file; /* or a file, which is watched for changes */
    const ph_rules *rules;  /* or rules in memory, which are copied */
    bool seeded;            /* every run uses `seed`; otherwise each gets a new one */
    uint64_t seed;
    bool offers_modes; /* on the start screen, for a program with no menu */
    bool replace;      /* takes the place of the top scene instead of going over it */
} ph_play_desc;

/* Opens the game at its start screen. Fails if the rules cannot be read. */
bool ph_director_play(ph_director *director, const ph_play_desc *desc, ph_error *error);
/* A built-in mode's rules, to free with ph_rules_free; NULL if there is no such mode. */
ph_rules *ph_mode_rules(const ph_game *game, const char *mode, ph_error *error);

/* Names in the player's language; where there is no string, the id or the mode as it is. */
const char *ph_game_title(ph_ui *ui, const ph_game *game);
const char *ph_mode_title(ph_ui *ui, const ph_game *game, const char *mode);

/* The whole of main() for a program of one game; see program.h. */
int ph_game_main(int argc, char **argv, const ph_game *game);

#endif
