/* A game that has waves: sends them, judges strikes, offers blessings and decides the end. */
#ifndef GAMES_MARKS_BATTLE_H
#define GAMES_MARKS_BATTLE_H

#include "marks/enemies.h"
#include "marks/events.h"
#include "marks/priests.h"
#include "marks/strikes.h"

/* Published with the marks_rules when they change, or when a blessing changes what they give. */
extern const ph_topic marks_rules_changed;

typedef struct marks_battle {
    const marks_rules *rules;
    marks_map map; /* it stays the same when the rules change */
    marks_keeper keeper;
    int unlocked; /* the stars that decide what is offered; see marks_draw_offer */
    int number;   /* of the wave, from 1 */
    marks_wave wave;
    const marks_enemy *newcomer; /* a kind whose gait or trait no earlier wave had; may be NULL */
    unsigned met;
    int packs_sent;
    ph_shares gates;  /* of this wave, and in a rest those of the next */
    ph_random random; /* on a map, each wave has its own, so it does not depend on the player */
    marks_pack next;  /* on a map, it is known ahead */
    ph_time next_time;
    float bearing;     /* of the latest pack */
    ph_running timer;  /* to the next pack or the next wave */
    ph_time began;     /* when the wave began, or the rest after it */
    marks_offer offer; /* while the player is choosing */
    struct {
        marks_blessing blessing;
        ph_time when;   /* 0 before the first */
        bool timed_out; /* the player did not choose it */
    } latest;
    marks_strikes strikes;
    bool over;
} marks_battle;

void marks_battle_load(ph_scene *scene, marks_battle *battle);
void marks_battle_start(ph_scene *scene, marks_battle *battle);
void marks_battle_tick(ph_scene *scene, marks_battle *battle);
/* Lands the strike of a mark whose time is up, or that strikes early. */
void marks_battle_strike(ph_scene *scene, marks_battle *battle, ph_vec3 point, bool early);
/* How far a strike reaches, blessings included. */
float marks_battle_reach(const marks_battle *battle);
/* Takes this marks_blessing. False if it is not on offer. */
bool marks_battle_bless(ph_scene *scene, marks_battle *battle, int blessing);
/* The player has this many stars. False if that unlocks nothing more. */
bool marks_battle_unlock(marks_battle *battle, int stars);
/* Whether this handicap is unlocked, and may still be switched on or off: until the first strike.
 */
bool marks_battle_allows(const marks_battle *battle, int unlocked, int handicap);
bool marks_battle_handicap(ph_scene *scene, marks_battle *battle, int handicap);
/* Ends endless play with the win that came before it. False if there is no such win. */
bool marks_battle_finish(ph_scene *scene, marks_battle *battle);
void marks_battle_report_model(ph_scene *scene, const marks_battle *battle, ph_report *report);

#endif
