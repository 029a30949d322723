/* The whole command line for a program of one game or several: options, scripts, replays, rules
 * files and statistics. `PROGRAM --help` lists them. */
#ifndef PLAYHOUSE_PROGRAM_H
#define PLAYHOUSE_PROGRAM_H

#include <playhouse/game.h>

/* Exit statuses. */
enum { PH_EXIT_DONE, PH_EXIT_NO, PH_EXIT_BAD_INPUT };

typedef struct ph_program ph_program;

/* `PROGRAM NAME ...` either runs a function, or opens a scene with the usual options. */
typedef struct ph_subcommand {
    const char *name;
    const char *arguments, *help; /* for --help */
    /* argv[0] is the name. Returns the exit status. */
    int (*run)(const ph_program *program, int argc, char **argv);
    const ph_controller *scene;
} ph_subcommand;

struct ph_program {
    const char *name;                 /* in messages, and of the data folder */
    const ph_game *const *games;      /* ends with NULL */
    const ph_asset *assets;           /* its own strings; "title" names the window */
    const ph_controller *menu;        /* opens when no game is named; default the first game */
    const ph_subcommand *subcommands; /* beside the kit's; ends with {0} */
    const char *site; /* where its page is, for links that are made on the desktop */
    /* Saves a mode that came in a link, when the player asks; by default they get its file. */
    void (*keep_rules)(ph_director *director, ph_ui *ui, ph_rules *rules);
};

/* Returns the exit status. */
int ph_main(int argc, char **argv, const ph_program *program);

/* The whole of main() for one scene that runs at once, with no start screen, pause or result. */
int ph_scene_main(int argc, char **argv, const char *name, const ph_controller *scene);

/* The game with this id, or NULL. */
const ph_game *ph_find_game(const ph_game *const *games, const char *id);

#endif
