/* Where everything stands. The river runs along z, with the near bank at -x and the far bank at +x.
 * The boat moves along z = 0, in front of the jetties and the island, and the water is at y = 0. */
#ifndef GAMES_RIVER_VIEW_LAYOUT_H
#define GAMES_RIVER_VIEW_LAYOUT_H

#include "river/model/rules.h"

#include <playhouse/maths.h>

/* The height of the banks, the island and the jetties. */
#define RIVER_BANK 0.55F

/* Figures are on layer 0. A click on this layer rows the boat. */
enum { RIVER_LAYER_BOAT = 1 };

/* The valley is as large as the boat, the crowd and the island need. */
typedef enum river_valley {
    RIVER_NARROW,
    RIVER_WIDE,
    RIVER_SMALL_ISLAND,
    RIVER_LARGE_ISLAND,
    RIVER_CHASM,
    RIVER_VALLEYS
} river_valley;

typedef struct river_shores {
    float half_width;
    float back;     /* the z behind which nobody stands */
    ph_vec2 island; /* half its size along x and z; 0 for none */
    float island_z;
    float water; /* its level */
} river_shores;

extern const river_shores river_shores_of[RIVER_VALLEYS];

/* A crowd stands in rows that face the camera, far enough apart that no head is hidden. */
typedef struct river_layout {
    river_valley valley;
    int seats, figures;
    int landings;
    bool bridge;  /* they walk, with a torch in place of the boat */
    bool upright; /* the camera is behind the near bank, and not at the side */
    int arrangement;
    float pitch;  /* how far the camera looks down, in degrees */
    int rows;     /* on a bank */
    float spread; /* is added to the least gap between neighbours */
    ph_vec2 size; /* along x and z, of the crowd on a bank */
} river_layout;

/* The valley for a puzzle. Its crowds are in the first arrangement. */
river_layout river_layout_of(const river_puzzle *puzzle, river_scenery scenery);

enum { RIVER_ARRANGEMENTS = 120 };
/* Arranges the crowds in one of that many ways. The first look best: a low camera, and few, close
 * rows. Returns false if the crowds do not fit the ground in this way. */
bool river_arrange(river_layout *layout, bool upright, int arrangement);

/* The level direction in which the camera looks. */
static inline ph_vec3 river_ahead(const river_layout *layout)
{
    return layout->upright ? ph_v3(1, 0, 0) : ph_v3(0, 0, -1);
}

/* A figure's own spot at a landing place. */
ph_vec3 river_spot(const river_layout *layout, river_place place, int figure);
/* Where the head count of a landing place is shown, clear of its crowd. In a low window the front
 * row of a deep crowd reaches down to the buttons. */
ph_vec3 river_signpost(const river_layout *layout, river_place place, bool low_window);
/* The middle of a circle of this radius on dry ground at a landing place. */
ph_vec3 river_clearing(const river_layout *layout, river_place place, float radius);
/* Half the boat's length and half its width. */
ph_vec2 river_boat_half_size(int seats);
/* Where a passenger stands, in the boat's own space. */
ph_vec3 river_seat(int seats, int seat);
/* Where the boat lies at a landing place. */
ph_vec3 river_dock(const river_layout *layout, river_place place);

#endif
