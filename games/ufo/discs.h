/* The disc factory, a service of the scene: it launches discs from one pool, keeps them flying and
 * takes them back. It knows nothing of rounds or scores. */
#ifndef GAMES_UFO_DISCS_H
#define GAMES_UFO_DISCS_H

#include "ufo/model/air.h"
#include "ufo/model/field.h"

#include <playhouse/factory.h>
#include <playhouse/pick.h>

/* A disc in the air. */
typedef struct ufo_flyer {
    ph_node node;
    ufo_launch launch;
    ufo_body body; /* moved by the physics model; under the others it follows the node */
    int age;       /* in ticks */
    int last_age;  /* at which it leaves, wherever it is */
    bool entered;  /* it has been within the field */
} ufo_flyer;

typedef struct ufo_discs {
    ph_scene *scene;
    ph_factory *factory;
    ufo_field field;
    ufo_physics physics;
    ufo_lens lens;
    ph_node hovered;
    ufo_air air;
} ufo_discs;

/* Published, with its ufo_flyer, for a disc that is about to leave without having been hit. */
extern const ph_topic ufo_disc_escaped;

ufo_discs *ufo_discs_of(ph_scene *scene);
/* Sets the camera, the landscape and the air. Call it before launching, and when rules change. */
void ufo_set_field(ufo_discs *discs, const ufo_rules *rules);

/* Does nothing while UFO_MOST_FLYING are out. `launch->disc` must outlast the flight. */
void ufo_launch_disc(ufo_discs *discs, const ufo_launch *launch);
/* The nearest disc on the click's ray, or NULL. */
ufo_flyer *ufo_disc_under(ufo_discs *discs, const ph_click *click);
/* Lights up the disc under the pointer; `click` may be NULL. */
void ufo_hover_discs(ufo_discs *discs, const ph_click *click);
/* Has every disc escape in a moment. */
void ufo_scare_discs(ufo_discs *discs);
/* Sends every disc away, without counting it as escaped. */
void ufo_recall_discs(ufo_discs *discs);

static inline int ufo_flying(const ufo_discs *discs) { return ph_factory_live(discs->factory); }

static inline ufo_flyer *ufo_flyer_at(const ufo_discs *discs, int index)
{
    return ph_factory_data(discs->factory, ph_factory_at(discs->factory, index));
}

#endif
