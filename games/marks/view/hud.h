/* What is written over the field. It all keeps to the top of the window. */
#ifndef GAMES_MARKS_VIEW_HUD_H
#define GAMES_MARKS_VIEW_HUD_H

#include "marks/model/keeper.h"

#include <playhouse/playhouse.h>

/* A few words at a point of the world, in the player's language, for a moment. */
typedef struct marks_remark {
    const char *key; /* NULL for none */
    ph_vec3 point;
    ph_time made;
} marks_remark;

typedef struct marks_hud {
    int count;
    float readiness[MARKS_MOST_MARKS]; /* 1 for a mark in stock; less while it is out */
    bool alarmed;                      /* a click has just found the stock empty */
} marks_hud;

void marks_draw_stock(ph_ui *ui, const marks_hud *hud);
/* Score, wave and the shrine's health. */
void marks_draw_standing(ph_ui *ui, const marks_keeper *keeper, const marks_rules *rules, int wave);
bool marks_remark_shows(ph_scene *scene, const marks_remark *remark);
void marks_draw_remark(ph_scene *scene, ph_ui *ui, const marks_remark *remark);
void marks_draw_summary(ph_ui *ui, const marks_keeper *keeper, int wave);
/* Points, rising from where a blow landed. */
void marks_show_earnings(ph_scene *scene, ph_vec3 point, int felled, int earned);
void marks_show_penalty(ph_scene *scene, ph_vec3 point, int lost);

#endif
