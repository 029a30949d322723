/* The director owns the clock and a stack of scenes, routes input to the top one, and changes scene
 * between ticks. It needs no window: a test makes one and drives it by script (script.h). */
#ifndef PLAYHOUSE_DIRECTOR_H
#define PLAYHOUSE_DIRECTOR_H

#include <playhouse/controls.h>
#include <playhouse/input.h>
#include <playhouse/pick.h>
#include <playhouse/settings.h>

typedef struct ph_director ph_director;
typedef struct ph_game ph_game;

/* A scene controller. `self` is its own struct of `size` bytes, zeroed before `load`. Every
 * callback is optional. */
typedef struct ph_controller {
    size_t size;
    void (*load)(ph_scene *scene, void *self);
    void (*unload)(ph_scene *scene, void *self);
    /* PH_TICK_RATE times a second, after the scene's actions have advanced. */
    void (*tick)(ph_scene *scene, void *self);
    /* A click that the interface did not take. */
    void (*click)(ph_scene *scene, void *self, const ph_click *click);
    /* A key that the interface did not take, named as in input.h. */
    void (*key)(ph_scene *scene, void *self, const char *key);
    /* The id of a button that was pressed. */
    void (*command)(ph_scene *scene, void *self, const char *id);
    /* Called before each frame, with the click that the pointer would make if it were pressed.
     * `click` is NULL if a press would not reach the scene. */
    void (*hover)(ph_scene *scene, void *self, const ph_click *click);
    /* Describes the interface. It may be called several times a frame, and must not change the
     * game. In it, ph_position and the other getters give nodes as they are drawn. */
    void (*ui)(ph_scene *scene, void *self, ph_ui *ui);
    /* The player is closing the window. Return false to stay, and ask about unsaved work. */
    bool (*may_close)(ph_scene *scene, void *self);
    /* The player has dropped or picked a file; see exchange.h. */
    void (*open_file)(ph_scene *scene, void *self, const char *path);
    /* The scene over this one has been closed. A replay does not call `may_close`, `open_file` or
     * `wake`, so they must not change a game's state. */
    void (*wake)(ph_scene *scene, void *self);
    /* Follows the pointer from a click until it is released. A replay does not call this, so a game
     * may only change what is shown, or call ph_make_move. See also ph_pointer_ray. */
    void (*drag)(ph_scene *scene, void *self, const ph_drag *drag);
    /* The scene's named actions; see controls.h. Ends with {0}. */
    const ph_binding *bindings;
    /* Keys that the shell leaves to the scene during play, such as "escape p tab f3". */
    const char *claims;
    /* The wheel has turned, or two fingers pinch, around `at`. A `factor` above 1 zooms in. A
     * replay does not call this, so it may only change what is shown. */
    void (*zoom)(ph_scene *scene, void *self, const ph_click *at, float factor);
    /* The player has come by the address of one of the scene's pages; see links.h. Return false if
     * there is no such page. */
    bool (*open_page)(ph_scene *scene, void *self, const char *page);
} ph_controller;

typedef struct ph_director_desc {
    const ph_game *const *games; /* whose strings to load; ends with NULL */
    const ph_asset *assets;      /* the program's own strings */
    const ph_controller *menu;   /* where the Menu button leads; without one, to the start screen */
    ph_vec2 window;              /* default 1280 by 720 */
    ph_settings settings;        /* until the player has stored others */
    const char *data_dir;        /* where player data is kept; NULL keeps none */
    const char *record;          /* a file for the replay of the latest run */
    bool seeded;                 /* every game opened without a seed of its own takes `seed` */
    uint64_t seed;
    bool stepped; /* time moves only when told to, so fades and slides are skipped */
    const struct ph_program *program; /* for the addresses of its screens, and for its links */
} ph_director_desc;

ph_director *ph_director_create(const ph_director_desc *desc);
void ph_director_destroy(ph_director *director);
ph_director *ph_scene_director(ph_scene *scene);

/* ---- Scenes. A change takes effect once the callback that asked for it has returned. ---- */

/* Loads a scene over the present one, which stops until it is on top again. `self` starts as a copy
 * of `initial`, if given. */
void ph_director_push(ph_director *director, const ph_controller *controller, const void *initial);
void ph_director_replace(ph_director *director, const ph_controller *controller,
                         const void *initial);
/* Unloads the top scene. The program ends with the last one. */
void ph_director_pop(ph_director *director);
/* Unloads all scenes. If something could not be saved, it first asks the player. */
void ph_director_quit(ph_director *director);
/* False in a browser, where a Quit button could do nothing. */
bool ph_quitting_makes_sense(void);
/* The top scene, or NULL when there is none left. */
ph_scene *ph_director_scene(const ph_director *director);
/* The top scene's `self`. */
void *ph_director_self(const ph_director *director);

const ph_game *const *ph_director_games(const ph_director *director);
/* To read and write; a change shows in the next frame. */
ph_settings *ph_director_settings(ph_director *director);
/* The quality that frames are drawn at; PH_QUALITY_AUTO only until the first of them. */
ph_quality ph_director_quality(const ph_director *director);
/* Shows a line at the bottom of the window for a few seconds. */
void ph_director_notify(ph_director *director, const char *text);
/* Shows a message over the scene until the player closes it. Long text scrolls. */
void ph_director_alert(ph_director *director, const char *title, const char *text);

/* ---- The clock. The main loop calls these, and so can a test. A callback cannot. ---- */

/* Advances to the input's time and handles it. A click is tested against the latest frame that had
 * been shown by then. */
void ph_director_input(ph_director *director, const ph_input *input);
/* Runs the ticks that are due by `now`, in seconds from 0. A gap of over a second, as when the
 * machine has slept, pauses the game instead of catching up. */
void ph_director_advance(ph_director *director, double now);
/* Makes the next frame ready: hovering, the interface, and what clicks on it will hit. */
void ph_director_compose(ph_director *director);
/* Says that the composed frame reached the screen at this time. */
void ph_director_shown(ph_director *director, double now);
/* The window's size in its own coordinates, and how many pixels make one of them. */
void ph_director_resize(ph_director *director, ph_vec2 window, float pixel_ratio);

#endif
