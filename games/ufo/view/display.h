/* Shows the field and its discs, and finds what a click points at. It is a service of the scene,
 * which listens to the events of discs.h, run.h and moves.h. */
#ifndef GAMES_UFO_VIEW_DISPLAY_H
#define GAMES_UFO_VIEW_DISPLAY_H

#include "ufo/model/record.h"
#include "ufo/view/layout.h"

#include <playhouse/pick.h>

/* What the latest click did. */
typedef enum ufo_outcome {
    UFO_NO_SHOT,
    UFO_HIT,
    UFO_MISSED,
    UFO_HIT_DECOY,
    UFO_REFUSED
} ufo_outcome;

typedef struct ufo_display {
    ufo_discs *discs;
    ufo_layout layout;
    ph_vec2 window;
    ph_node lineup; /* the discs on show at the start screen */
    ph_node hovered;
    ufo_outcome shot;
    ph_time shot_at; /* on the scene's clock */
    ph_vec3 shot_through;
    bool beam;                /* see ufo_layout_for */
    float ahead, heading_for; /* how far the camera has travelled, and will */
    ph_running travel;
    float hurt;                         /* 1 as a life is lost, and soon 0 again */
    ph_node first_seen[UFO_BEHAVIOURS]; /* of each behaviour, the disc that carries a hint */
} ufo_display;

/* Call before the field is first set. */
ufo_display *ufo_display_of(ph_scene *scene);
/* `window` is in the units of ui.h. */
void ufo_fit_display(ufo_display *display, ph_vec2 window);

/* Moves the camera forward or back. With no seconds, or with reduced motion, it cuts. */
void ufo_travel_to(ufo_display *display, float ahead, float seconds);

/* A flyer's own node is where the model has it. What is seen and hit is this child of it. */
ph_node ufo_hull_of(const ufo_display *display, const ufo_flyer *flyer);
/* The nearest disc on the click's ray, or NULL. `open_side` is set unless the ray met a shield. */
ufo_flyer *ufo_disc_under(const ufo_display *display, const ph_click *click, bool *open_side);
/* Where the click was, and how it passed the nearest disc as the player saw it. */
ufo_miss ufo_miss_of(const ufo_display *display, const ph_click *click);
/* Lights up the disc under the pointer; `click` may be NULL. */
void ufo_hover_discs(ufo_display *display, const ph_click *click);
/* Answers a click that fired no shot. */
void ufo_show_refusal(ufo_display *display, ph_vec2 aim);

#endif
