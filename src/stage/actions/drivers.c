#include "drivers.h"

#include <stdlib.h>

/* The link that leads to the driver of a number, or the empty one at the end of its bucket. */
static ph_strand **number_seat(ph_actions *actions, const float *number)
{
    uint64_t hash = (uint64_t)(uintptr_t)number * 0x9E3779B97F4A7C15ULL >> 32U;
    ph_strand **seat = &actions->buckets[hash % (uint64_t)actions->bucket_count];
    while (*seat && (*seat)->stretch.motion.recipe->value != number)
        seat = &(*seat)->same_bucket;
    return seat;
}

static void add_buckets(ph_actions *actions)
{
    ph_strand **old = actions->buckets;
    int old_count = actions->bucket_count;
    actions->bucket_count = old_count ? 2 * old_count : 64;
    actions->buckets = ph_alloc((size_t)actions->bucket_count, sizeof *old);
    for (int i = 0; i < old_count; i++)
        for (ph_strand *strand = old[i], *next; strand; strand = next) {
            next = strand->same_bucket;
            strand->same_bucket = NULL;
            *number_seat(actions, strand->stretch.motion.recipe->value) = strand;
        }
    free(old);
}

ph_strand **ph_number_seat(ph_actions *actions, const float *number)
{
    if (actions->numbers_driven >= actions->bucket_count)
        add_buckets(actions);
    return number_seat(actions, number);
}

void ph_driver_stop(ph_scene *scene, const ph_run_state *run, ph_strand *driver)
{
    ph_actions *actions = &scene->actions;
    ph_patrol_catch_up(actions, driver);
    const ph_run_state *its = driver->run;
    ph_time now = its == run || its->finishing ? its->now : actions->clock - its->origin;
    ph_time elapsed = ph_stretch_elapsed(&driver->stretch, now);
    ph_motion_apply(scene, its->node, &driver->stretch.motion, elapsed);
    ph_record(actions, driver, elapsed);
    ph_driver_unseat(actions, driver);
    driver->driving = false;
    if (driver->room == PH_GLIDING) {
        ph_strand_fetch(actions, driver);
        ph_strand_rest(scene, driver);
    }
}

static ph_clause *yoyo_above(const ph_clause *part)
{
    return part->parent ? part->parent->yoyo : NULL;
}

void ph_record(ph_actions *actions, const ph_strand *strand, ph_time last)
{
    ph_clause *yoyo = strand->retracing ? yoyo_above(strand->part) : strand->part->yoyo;
    for (; yoyo; yoyo = yoyo_above(yoyo)) {
        ph_tape *added = ph_slab_take(&actions->tape_slab, sizeof *added);
        *added = (ph_tape){yoyo->tape, strand->stretch};
        added->stretch.last = last;
        yoyo->tape = added;
    }
}
