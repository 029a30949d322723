/* One run of Attack Marks: the marks, the battle if the rules have waves, and the player's moves.
 *
 * This file, battle.h, enemies.h and priests.h decide the game. They work in x and z, on invisible
 * nodes at y = 0, and publish what happens. The view listens, and gives each of those nodes a child
 * to draw. They never include the view, so it is free to change. */
#ifndef GAMES_MARKS_RUN_H
#define GAMES_MARKS_RUN_H

#include "marks/battle.h"

typedef struct marks_run {
    marks_stock stock;
    ph_factory *marks;
    int placed, refused;
    bool has_waves;
    marks_battle battle;
} marks_run;

/* Subscribe to the events first: this already publishes some. */
void marks_run_load(ph_scene *scene, marks_run *run);
/* These are the callbacks of a ph_game whose struct begins with a marks_run. The moves are:
 *
 *     mark X Z       a click on the ground; it is refused, and counted, while all marks are out.
 *                    With MARKS_TRIGGER, a click on a mark makes it strike
 *     miss X Y Z     a click on anything else
 *     bless NUMBER   takes that marks_blessing, if it is on offer
 *     unlock STARS   the player holds this many stars
 *     handicap NUMBER   switches that handicap on or off
 *     finish         ends endless play */
void marks_run_start(ph_scene *scene, void *run);
void marks_run_tick(ph_scene *scene, void *run);
bool marks_run_move(ph_scene *scene, void *run, const ph_move *move);
void marks_run_report_model(ph_scene *scene, const void *run, ph_report *report);
ph_result marks_run_result(const void *run);

/* The move that a button stands for. A blessing's button has the blessing's name. */
ph_move marks_move_of_button(const char *id);
/* Whether the mark has struck early. It is still out until its time ends. */
bool marks_is_spent(const marks_run *run, ph_node mark);
/* How far a mark reaches, blessings included. */
float marks_run_reach(const marks_run *run);

#endif
