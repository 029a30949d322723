/* The three games alone, for a build in which their art has been changed. */
#include "marks/marks.h"
#include "river/river.h"
#include "ufo/ufo.h"

#include <playhouse/program.h>

int main(int argc, char **argv)
{
    const ph_game *const games[] = {&ufo_game, &river_game, &marks_game, NULL};
    return ph_main(argc, argv, &(ph_program){"disturbed", games});
}
