/* The discs in the air, a service of the scene. It takes them from one pool, flies them, and takes
 * them back. It knows nothing of rounds, scores or how a disc looks. */
#ifndef GAMES_UFO_DISCS_H
#define GAMES_UFO_DISCS_H

#include "ufo/model/field.h"
#include "ufo/model/physics.h"

#include <playhouse/factory.h>

enum { UFO_SLOWNESS = 4 };

/* A disc in the air. */
typedef struct ufo_flyer {
    ph_node node;
    ufo_launch launch;
    ufo_body body;    /* moved by the physics; in the other flights it follows the node */
    int last_age;     /* at which it leaves, wherever it is */
    int age;          /* in ticks */
    int ticks_within; /* the field */
    int number;       /* in its round, from 1; moves name a disc by this */
    /* For the report: where it was first shot at, or else where it was when a player could first
     * have hit it. */
    ph_vec3 chance;
    bool shot_at;

    ph_running flight, acting; /* its two actions; see flight.h and behaviours.h */
    float clock, phase; /* seconds along its path at its own speed, and where its sway began */
    int health;         /* hits left, with the shield's */
    int generation;     /* 0 if a ruler launched it, or else 1 more than its maker's */
    bool closed;        /* no shot can hit it */
    bool doomed;        /* by a blast, which is still spreading */
    int warned_at;      /* its age when it gave a warning; 0 once it has acted */
    ph_vec3 jump;       /* that a blinker is about to make */
    int ports_opened;   /* by a mothership */
    const struct ufo_flyer *leader;
    ph_vec3 slot; /* its place beside the leader; on a mothership, in widths of that */
} ufo_flyer;

typedef struct ufo_discs {
    ph_scene *scene;
    ph_factory *factory;
    const ph_prefab *saucer, *balloon; /* plain nodes, until the view sets its own */
    ufo_field field;
    ufo_physics physics;
    ufo_frustum frustum;
    ufo_grid grid;
    int stopped, slowed; /* ticks left for which time stands still, and runs slowly */
    int made;            /* discs made by other discs, since the sky was cleared */
} ufo_discs;

/* Events with a ufo_flyer. A disc that is not hit is `leaving`, after it has `escaped` or when the
 * sky is cleared. */
extern const ph_topic ufo_disc_launched, ufo_disc_escaped, ufo_disc_leaving;
/* Events with the ufo_discs. They have `moved` once each tick. */
extern const ph_topic ufo_discs_moved, ufo_field_changed;

ufo_discs *ufo_discs_of(ph_scene *scene);
/* Call before launching, and when the rules change. */
void ufo_set_field(ufo_discs *discs, const ufo_rules *rules);

/* Does nothing while UFO_MOST_FLYING are out. `launch->disc` must outlive the flight. */
void ufo_launch_disc(ufo_discs *discs, const ufo_launch *launch, int number);
/* The same for a disc that `maker` makes. Such discs have the numbers after UFO_MOST_IN_ROUND. */
void ufo_make_disc(ufo_discs *discs, const ufo_launch *launch, const ufo_flyer *maker,
                   ph_vec3 slot);
/* Begins its flight again from where it is, after a change to its launch. */
void ufo_redirect_disc(ufo_discs *discs, ufo_flyer *flyer);
/* Nothing moves for this many ticks, so that a big hit is felt. */
void ufo_stop_time(ufo_discs *discs, int ticks);
/* Discs fly at 1 / UFO_SLOWNESS of their speed, and do nothing else. */
void ufo_slow_time(ufo_discs *discs, int ticks);
/* The flying disc with this number, or NULL. */
ufo_flyer *ufo_find_disc(const ufo_discs *discs, int number);
/* Makes every disc escape in a moment. */
void ufo_hurry_discs_away(ufo_discs *discs);
/* Takes every disc away. They do not count as escaped. */
void ufo_clear_discs(ufo_discs *discs);

static inline int ufo_flying(const ufo_discs *discs) { return ph_factory_live(discs->factory); }

static inline ufo_flyer *ufo_flyer_at(const ufo_discs *discs, int index)
{
    return ph_factory_data(discs->factory, ph_factory_at(discs->factory, index));
}

#endif
