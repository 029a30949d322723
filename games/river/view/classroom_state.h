/* The classroom's data, which its buttons and its picture share. */
#ifndef GAMES_RIVER_VIEW_CLASSROOM_STATE_H
#define GAMES_RIVER_VIEW_CLASSROOM_STATE_H

#include "river/model/run.h"
#include "river/model/search.h"

#include <playhouse/scene.h>
#include <playhouse/ui.h>

typedef struct river_classroom {
    const river_run *run;
    bool open, table_open;
    /* The crossings that the player has made, undone or not, as the graph's ids. */
    struct river_trip {
        int from, to;
    } * trips;
    int trip_count, trip_capacity;
    int present;         /* the id of the match's state */
    river_search search; /* has no graph while the player's own states are shown */
    bool running;
    int ticks;
    /* The states in the order of finding. A state keeps its place as others are added. */
    struct river_spot {
        int id;
        int column, row;
    } * spots;
    int spot_count, spot_capacity;
    int *heights, height_capacity; /* of the columns */
    int tallest;
    bool fitted;    /* the view follows the graph, until the player moves it */
    ph_vec2 middle; /* the point of the graph in the middle of the window */
    float zoom;
    ph_vec2 window;
} river_classroom;

#endif
