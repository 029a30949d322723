/* Where everything stands. The river runs along z, with the near bank at -x and the far bank at +x.
 * The boat plies along z = 0, in front of the jetties and the island, and the water is at y = 0. */
#ifndef GAMES_RIVER_VIEW_LAYOUT_H
#define GAMES_RIVER_VIEW_LAYOUT_H

#include "river/model/puzzle.h"

#include <playhouse/camera.h>
#include <playhouse/paint.h>

/* The height of the banks, the island and the jetties. */
#define RIVER_BANK 0.55F

/* The river is as wide as the boat and the island need. */
typedef enum river_reach {
    RIVER_NARROW,
    RIVER_WIDE,
    RIVER_SMALL_ISLAND,
    RIVER_LARGE_ISLAND
} river_reach;

typedef struct river_shores {
    float half_width;
    ph_vec2 island; /* half its size along x and z; 0 for none */
    float island_z;
} river_shores;

extern const river_shores river_shores_of[RIVER_LARGE_ISLAND + 1];

typedef struct river_layout {
    river_reach reach;
    int seats, priests, devils;
    int columns, priest_rows, rows; /* of the block in which the figures stand */
} river_layout;

river_layout river_layout_of(const river_puzzle *puzzle);

/* A figure's own spot at a landing place. The priests are numbered first. */
ph_vec3 river_spot(const river_layout *layout, river_place place, int figure);
/* The middle of the spots at a landing place, and how far they reach from it along x and z. */
ph_vec3 river_yard(const river_layout *layout, river_place place);
ph_vec2 river_yard_reach(const river_layout *layout);
/* Where the boat lies at a landing place. */
ph_vec3 river_dock(const river_layout *layout, river_place place);

/* Whether a window of this shape sees the crossing from behind the near bank, not from the side. */
static inline bool river_upright(ph_vec2 window) { return window.x < 0.9F * window.y; }
/* The camera that fills `area` of the window with the play field. */
ph_camera river_frame(const river_layout *layout, ph_vec2 window, ph_rect area);

#endif
