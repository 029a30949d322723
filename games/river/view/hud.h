/* The HUD: all that is written or drawn over the world during play. */
#ifndef GAMES_RIVER_VIEW_HUD_H
#define GAMES_RIVER_VIEW_HUD_H

#include "river/model/run.h"
#include "river/view/classroom.h"
#include "river/view/graph_panel.h"
#include "river/view/pictures.h"
#include "river/view/view.h"

enum { RIVER_HURRY_SECONDS = 10 };

typedef struct river_hud {
    river_view *view;
    const river_run *run;
    const char *mode; /* NULL for the player's own rules */
    river_graph_panel graph_panel;
    river_classroom classroom;
    river_cards cards;
    float cards_height;
    int card_asked;     /* whose sentence is shown while the notice lasts, or -1 */
    int held;           /* the figure under the player's finger or button, or -1 */
    const char *notice; /* a string's key */
    bool refusal;
    ph_time notice_ends;
    ph_node pointed;
    const char *tip;
    bool tip_allowed;
    float fingertip; /* its radius in units; 0 while the player uses a mouse */
} river_hud;

void river_hud_open(river_hud *hud, ph_scene *scene, river_view *view, const river_run *run);
/* Shows the string of this key for a moment; NULL takes it away. */
void river_hud_say(river_hud *hud, ph_scene *scene, const char *key, bool refusal);
/* Lights up what the pointer is over, and says what a click would do or why it would not. */
void river_hud_point(river_hud *hud, ph_scene *scene, ph_node node, const char *tip, bool allowed);
void river_hud_describe(river_hud *hud, ph_scene *scene, ph_ui *ui);
/* Keeps the play field clear of the interface, whatever the window's shape. */
void river_hud_frame(river_hud *hud, ph_scene *scene, ph_vec2 window);

/* The id of the button for one of river_match_ways. */
const char *river_go_button(int way, river_place to);

/* The button "undo" or "redo", with its icon and its key. */
void river_history_button(ph_ui *ui, const char *id, ph_button_desc button);

typedef struct river_key_pair {
    int role;
    const char *board, *land;
} river_key_pair;

/* The keys for each role that the puzzle has. Returns how many roles. */
int river_key_pairs(const river_puzzle *puzzle, river_key_pair pairs[RIVER_MAX_ROLES]);

#endif
