/* All that is written or drawn over the world. */
#ifndef GAMES_RIVER_VIEW_HUD_H
#define GAMES_RIVER_VIEW_HUD_H

#include "river/model/map.h"
#include "river/view/view.h"

#include <playhouse/ui.h>

enum { RIVER_HURRY_SECONDS = 10 };

typedef struct river_hud {
    river_view *view;
    const river_match *match;
    const river_graph *graph;

    /* The controller sets these. */
    bool solving, hinting;
    river_move hint;

    bool map_open;
    const char *notice; /* a string's key */
    bool refusal;
    ph_time notice_ends;
    ph_node pointed;
    const char *tip;
    bool tip_allowed;
    river_map map;
    int map_revision, map_columns; /* that it was drawn up for */
} river_hud;

void river_hud_open(river_hud *hud, ph_scene *scene, river_view *view, const river_graph *graph);
void river_hud_toggle_chart(river_hud *hud, ph_scene *scene);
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
    river_kind kind;
    const char *board, *land;
} river_key_pair;

/* The keys for each kind of figure that the puzzle has. Returns how many kinds. */
int river_key_pairs(const river_puzzle *puzzle, river_key_pair pairs[RIVER_KINDS]);

/* ---- panels.c: the game's part of the start screen and the result screen ---- */

void river_hud_brief(river_hud *hud, ph_scene *scene, ph_ui *ui);
void river_hud_sum_up(const river_hud *hud, ph_ui *ui, bool has_next);
/* "2 priests and 1 devil" */
const char *river_crowd_text(ph_ui *ui, river_crowd crowd);

/* ---- chart.c ---- */

/* The panel with the state graph, and the room that it needs down the window. */
void river_hud_chart(river_hud *hud, ph_ui *ui, float top);
enum { RIVER_CHART_HEIGHT = 226 };

#endif
