/* How each look is drawn: as a figure in the world, and as a portrait in the interface. */
#ifndef GAMES_RIVER_VIEW_CAST_H
#define GAMES_RIVER_VIEW_CAST_H

#include "river/model/puzzle.h"

#include <playhouse/node.h>
#include <playhouse/paint.h>

/* What a figure does while it waits. */
typedef enum river_habit {
    RIVER_GLANCES,
    RIVER_HOPS,
    RIVER_BOWS, /* or grazes, or nods off */
    RIVER_SPINS,
    RIVER_WOBBLES
} river_habit;

typedef struct river_character {
    river_habit habit;
    int8_t voice;  /* in semitones from the usual pitch */
    bool is_small; /* a child */
    bool is_wild;  /* it chases its victims, where a person would scold them */
    bool four_legged;
} river_character;

const river_character *river_character_of(river_look look);
bool river_has_hands(river_look look);
/* A figure of figures.h, with no collider. `pair` is from 1, or 0 for none. */
ph_node river_spawn_actor(ph_scene *scene, ph_node parent, river_look look, int pair);
/* The head, in a square of this size. One of a pair has its pair's letter too. */
void river_paint_portrait(ph_ui *ui, river_look look, int pair, ph_vec2 center, float size);
/* The pair's letter on its colour. */
void river_paint_pair(ph_ui *ui, int pair, ph_vec2 center, float radius);

#endif
