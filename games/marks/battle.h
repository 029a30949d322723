/* A game that has waves: sends them, judges strikes, offers blessings and decides the end. */
#ifndef GAMES_MARKS_BATTLE_H
#define GAMES_MARKS_BATTLE_H

#include "marks/enemies.h"
#include "marks/events.h"
#include "marks/priests.h"

/* Published with the new marks_rules when the run starts to use a changed rules file. */
extern const ph_topic marks_rules_changed;

typedef struct marks_battle {
    const marks_rules *rules;
    marks_keeper keeper;
    int number; /* of the wave, from 1 */
    marks_wave wave;
    const marks_enemy *newcomer; /* a kind whose gait no earlier wave had; may be NULL */
    unsigned gaits_met;
    int packs_sent;
    float bearing;     /* of the latest pack */
    ph_running timer;  /* to the next pack or the next wave */
    ph_time began;     /* when the wave began, or the rest after it */
    marks_offer offer; /* while the player is choosing */
    struct {
        marks_blessing blessing;
        ph_time when;   /* 0 before the first */
        bool timed_out; /* the player did not choose it */
    } latest;
    ph_factory *echoes;
    bool over;
} marks_battle;

void marks_battle_load(ph_scene *scene, marks_battle *battle);
void marks_battle_start(ph_scene *scene, marks_battle *battle);
void marks_battle_tick(ph_scene *scene, marks_battle *battle);
/* Lands the strike of a mark whose time is up. */
void marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point);
/* How far a strike reaches, blessings included. */
float marks_battle_reach(const marks_battle *battle);
/* Takes this marks_blessing. False if it is not on offer. */
bool marks_battle_bless(ph_scene *scene, marks_battle *battle, int blessing);
/* Ends endless play with the win that came before it. False if there is no such win. */
bool marks_battle_finish(ph_scene *scene, marks_battle *battle);
void marks_battle_report_model(ph_scene *scene, const marks_battle *battle, ph_report *report);

#endif
