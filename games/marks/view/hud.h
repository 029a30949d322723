/* The numbers at the top of the window, and short notices over the field. */
#ifndef GAMES_MARKS_VIEW_HUD_H
#define GAMES_MARKS_VIEW_HUD_H

#include "marks/run.h"

typedef enum marks_notice_kind {
    MARKS_NO_NOTICE,
    MARKS_NOTICE_GROUND,
    MARKS_NOTICE_STOCK,
    MARKS_NOTICE_PRIEST
} marks_notice_kind;

/* A few words at a point of the world, shown for a moment. */
typedef struct marks_notice {
    marks_notice_kind kind;
    ph_vec3 point;
    ph_time made;
} marks_notice;

/* Kept from the layout of a frame until it is painted. */
typedef struct marks_hud {
    int count;
    float readiness[MARKS_MOST_MARKS]; /* 1 for a mark in stock; less while it is out */
    bool alarmed;                      /* a click has just found the stock empty */
} marks_hud;

/* The score, the wave, the shrine's health and the marks in stock. */
void marks_draw_hud(ph_scene *scene, ph_ui *ui, marks_hud *hud, const marks_run *run,
                    const marks_notice *notice);
void marks_draw_notice(ph_scene *scene, ph_ui *ui, const marks_notice *notice);

#endif
