/* The score keeper: points, the streak, the shrine's health, blessings and stars. */
#ifndef GAMES_MARKS_MODEL_KEEPER_H
#define GAMES_MARKS_MODEL_KEEPER_H

#include "marks/model/blessings.h"
#include "marks/model/rules.h"

/* What one strike did. */
typedef struct marks_impact {
    int wounded, felled, priests;
    int points; /* that the felled were worth */
} marks_impact;

typedef struct marks_keeper {
    int score, health, full_health;
    int strikes, hits; /* a hit is a strike that reached an enemy */
    int streak;        /* hits since the last miss or priest */
    int felled, best_strike, priests_struck;
    int damage;                    /* all that the shrine has taken */
    int stars;                     /* 0 until the last wave is over */
    bool health_star, priest_star; /* which of the two extra stars were earned */
    marks_blessings held;
} marks_keeper;

/* Applies the rules, at the start or when they change. Lost health stays lost, but 1 is left. */
void marks_keep_rules(marks_keeper *keeper, const marks_rules *rules);
float marks_health_fraction(const marks_keeper *keeper);
/* The extra points for felling this many with one strike. */
int marks_bonus(const marks_rules *rules, int felled);
/* What the streak multiplies points by. */
int marks_multiplier(const marks_keeper *keeper, const marks_rules *rules);
/* These two return the points earned. A blow comes from a blessing, so it changes neither the
 * streak nor the accuracy. */
int marks_keep_strike(marks_keeper *keeper, const marks_rules *rules, marks_impact impact);
int marks_keep_blow(marks_keeper *keeper, const marks_rules *rules, marks_impact impact);
void marks_keep_damage(marks_keeper *keeper, int damage);
void marks_keep_mending(marks_keeper *keeper, int health);
void marks_keep_blessing(marks_keeper *keeper, const marks_rules *rules, marks_blessing blessing);
/* Wave `number` is over and the shrine stands. */
void marks_keep_wave(marks_keeper *keeper, const marks_rules *rules, int number);

#endif
