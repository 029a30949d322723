/* Says where each stage of Invasion belongs. */
#include "ufo/stages.h"

#include <playhouse/base.h>

static const char *const modes[UFO_STAGES] = {UFO_STAGE_MODES};

ufo_stage ufo_stage_at(int index)
{
    static const char *const places[UFO_ACTS] = {"lake", "farm", "canyon", "town"};
    int act = index / UFO_STAGES_IN_ACT;
    return (ufo_stage){modes[index], places[act], act, (index + 1) % UFO_STAGES_IN_ACT == 0};
}

int ufo_stage_index(const char *mode)
{
    int index = UFO_STAGES - 1;
    while (index >= 0 && !ph_same(mode, modes[index]))
        index--;
    return index;
}
