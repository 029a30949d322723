/* Drawn over the preview: the paths that discs have taken, and a launcher's ranges. */
#ifndef APP_WORKSHOP_UFO_GUIDES_H
#define APP_WORKSHOP_UFO_GUIDES_H

#include "ufo/model/rules.h"

#include <playhouse/paint.h>
#include <playhouse/scene.h>

/* Start from {0}. */
typedef struct guides {
    struct guide_dot {
        ph_vec3 position;
        ph_color color;
    } dots[160];
    int dot_count; /* made so far; new dots replace the oldest */
    bool arcs;     /* a disc has flown in an arc, which ends at its launcher's target */
} guides;

/* Call every tick. */
void guides_follow(guides *self, ph_scene *scene);
/* `launcher` may be NULL. */
void guides_paint(const guides *self, ph_ui *ui, const ufo_launcher *launcher);

#endif
