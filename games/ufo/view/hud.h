/* The interface during play. */
#ifndef GAMES_UFO_VIEW_HUD_H
#define GAMES_UFO_VIEW_HUD_H

#include "ufo/run.h"

#include <playhouse/ui.h>

/* `self` is a ufo_run. */
void ufo_hud(ph_scene *scene, void *self, ph_ui *ui);

/* Text that lasts until the next frame: "7", "7/10", "70%". */
static inline const char *ufo_number(ph_ui *ui, int number) { return ph_print(ui, "%d", number); }

static inline const char *ufo_fraction(ph_ui *ui, int part, int whole)
{
    return ph_print(ui, "%d/%d", part, whole);
}

static inline const char *ufo_percentage(ph_ui *ui, int part, int whole)
{
    return whole > 0 ? ph_print(ui, "%d%%", ph_percent(part, whole)) : "-";
}

#endif
