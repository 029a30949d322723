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
    const marks_enemy *newcomer; /* whose gait no earlier wave had; may be NULL */
    unsigned gaits_met;
    int packs_sent;
    float bearing;     /* of the latest pack */
    ph_running timer;  /* to the next pack or the next wave */
    ph_time began;     /* when the wave did, or the rest after it */
    marks_offer offer; /* while the player is choosing */
    bool chosen;       /* in this rest */
    ph_factory *echoes;
    bool over;
} marks_battle;

void marks_battle_load(ph_scene *scene, marks_battle *battle);
void marks_battle_start(ph_scene *scene, marks_battle *battle);
void marks_battle_tick(ph_scene *scene, marks_battle *battle);
/* Calls down the strike of a mark that has just been placed. */
void marks_battle_aim(ph_scene *scene, const marks_battle *battle, ph_vec3 point);
/* Lands a mark's strike, and returns what it did. */
marks_toll marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point);
/* How far a strike reaches, blessings included. */
float marks_battle_reach(const marks_battle *battle);
/* Takes the blessing of this name, if it is on offer. */
void marks_battle_bless(ph_scene *scene, marks_battle *battle, const char *name);
/* Ends endless play with the win that was earned before it. */
void marks_battle_retire(ph_scene *scene, marks_battle *battle);
void marks_battle_report(ph_scene *scene, const marks_battle *battle, ph_report *report);

#endif
