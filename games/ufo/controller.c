#include "ufo/ufo.h"

const ph_game ufo_game = {.id = "ufo"};
