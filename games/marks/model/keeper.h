/* The score keeper: points, the shrine's health and the stars. */
#ifndef GAMES_MARKS_MODEL_KEEPER_H
#define GAMES_MARKS_MODEL_KEEPER_H

#include "marks/model/rules.h"

/* What one strike did. */
typedef struct marks_toll {
    int wounded, felled, priests;
    int points; /* that the felled were worth */
} marks_toll;

typedef struct marks_keeper {
    int score, health, full_health;
    int strikes, hits; /* a hit is a strike that reached an enemy */
    int felled, best_strike, priests_struck;
    int damage; /* all that the shrine has taken */
    int stars;  /* 0 until the last wave is outlasted */
} marks_keeper;

/* Takes up the rules, at the start or when they change. Health lost stays lost, short of a fall. */
void marks_keep_rules(marks_keeper *keeper, const marks_rules *rules);
/* The extra points for felling this many with one strike. */
int marks_bonus(const marks_rules *rules, int felled);
void marks_keep_strike(marks_keeper *keeper, const marks_rules *rules, marks_toll toll);
void marks_keep_damage(marks_keeper *keeper, int damage);
/* Wave `number` is over and the shrine stands. */
void marks_keep_wave(marks_keeper *keeper, const marks_rules *rules, int number);

#endif
