#include "river/river.h"

const ph_game river_game = {.id = "river"};
