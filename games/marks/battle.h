/* The course of a game that has waves: sends them, judges strikes, and calls the end. */
#ifndef GAMES_MARKS_BATTLE_H
#define GAMES_MARKS_BATTLE_H

#include "marks/model/keeper.h"

#include <playhouse/playhouse.h>

/* Published when the run has taken up a changed rules file. */
extern const ph_topic marks_rules_changed;

typedef struct marks_battle {
    const marks_rules *rules;
    marks_keeper keeper;
    ph_node shrine;
    int number; /* of the wave, from 1 */
    marks_wave wave;
    int packs_sent;
    float bearing;    /* of the latest pack */
    ph_running timer; /* to the next pack or the next wave */
    ph_time began;    /* when the wave did */
    bool over;
} marks_battle;

void marks_battle_load(ph_scene *scene, marks_battle *battle);
void marks_battle_start(ph_scene *scene, marks_battle *battle);
void marks_battle_tick(ph_scene *scene, marks_battle *battle);
/* Lands a strike, and returns what it did. */
marks_toll marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point, float radius);
/* Ends endless play with the win that was earned before it. */
void marks_battle_retire(ph_scene *scene, marks_battle *battle);
void marks_battle_report(ph_scene *scene, const marks_battle *battle, ph_report *report);

#endif
