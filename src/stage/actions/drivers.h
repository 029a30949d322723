/* Each property has one driver at a time: the strand that began to change it last. So the order in
 * which strands are swept never matters. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_DRIVERS_H
#define PLAYHOUSE_STAGE_ACTIONS_DRIVERS_H

#include "../stage.h"

/* Where the driver of a number is kept. */
ph_strand **ph_number_seat(ph_actions *actions, const float *number);
/* Takes a driver's property away for `run`, leaving it as it is at this instant. */
void ph_driver_stop(ph_scene *scene, const ph_run_state *run, ph_strand *driver);
/* Puts the strand's stretch, as far as `last`, on the tape of every yo-yo above it. */
void ph_record(ph_actions *actions, const ph_strand *strand, ph_time last);

static inline ph_strand **ph_seat_of(ph_actions *actions, const ph_run_state *run,
                                     const ph_action *recipe)
{
    ph_property property = ph_property_of(recipe);
    return property == PH_NUMBER ? ph_number_seat(actions, recipe->value)
                                 : &actions->casts[run->node.slot].drivers[property];
}

/* Stops whatever drives the property that `recipe` changes. */
static inline void ph_driver_evict(ph_scene *scene, const ph_run_state *run,
                                   const ph_action *recipe)
{
    ph_strand *driver = *ph_seat_of(&scene->actions, run, recipe);
    if (driver)
        ph_driver_stop(scene, run, driver);
}

static inline void ph_driver_seat(ph_actions *actions, ph_strand *strand)
{
    const ph_action *recipe = strand->stretch.motion.recipe;
    strand->same_bucket = NULL;
    *ph_seat_of(actions, strand->run, recipe) = strand;
    if (recipe->kind == PH_DO_FLOAT)
        actions->numbers_driven++;
}

static inline void ph_driver_unseat(ph_actions *actions, ph_strand *strand)
{
    const ph_action *recipe = strand->stretch.motion.recipe;
    ph_strand **seat = ph_seat_of(actions, strand->run, recipe);
    if (*seat != strand)
        return;
    *seat = strand->same_bucket;
    if (recipe->kind == PH_DO_FLOAT)
        actions->numbers_driven--;
}

#endif
