#include "marks/marks.h"

const ph_game marks_game = {.id = "marks"};
