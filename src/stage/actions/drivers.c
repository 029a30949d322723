/* Each property has one driver at a time: the last track that began to change it. So the order in
 * which motions are evaluated never matters. */
#include "../stage.h"

static ph_action_track **driver_of(ph_actions *actions, const ph_run_state *run,
                                   const ph_action *recipe)
{
    if (recipe->kind == PH_DO_FLOAT)
        return &((ph_number_driver *)ph_table_add(&actions->number_drivers, &recipe->value))->track;
    return &actions->of_node[run->node.slot].drivers[ph_property_of(recipe)];
}

/* A run that is being finished has left the scene's clock behind. */
static ph_time instant_of(const ph_actions *actions, const ph_run_state *run)
{
    return run->finishing ? run->now : actions->clock - run->origin;
}

void ph_driver_claim(ph_scene *scene, ph_action_track *track, const ph_action *recipe)
{
    ph_action_track **driver = driver_of(&scene->actions, track->run, recipe);
    ph_action_track *old = *driver;
    *driver = track;
    track->driving = true;
    if (!old)
        return;
    ph_time now = old->run == track->run ? old->run->now : instant_of(&scene->actions, old->run);
    ph_time elapsed = ph_clip_elapsed(&old->clip, now);
    ph_motion_apply(scene, old->run->node, &old->clip.motion, elapsed);
    ph_record_clip(&scene->actions, old, elapsed);
    old->driving = false;
    ph_track_wait(scene, old);
}

void ph_driver_release(ph_actions *actions, const ph_action_track *track)
{
    const ph_action *recipe = track->clip.motion.recipe;
    if (recipe->kind == PH_DO_FLOAT)
        ph_table_remove(&actions->number_drivers, &recipe->value);
    else
        *driver_of(actions, track->run, recipe) = NULL;
}

void ph_driver_interrupt(ph_scene *scene, const ph_action_track *track)
{
    const ph_run_state *run = track->run;
    const ph_motion_clip *clip = &track->clip;
    ph_driver_release(&scene->actions, track);
    /* The sweep has gone on to the end of the step, so this goes back. But a value that a callback
     * has set since then is kept. */
    ph_time shown = track->shown ? ph_clip_elapsed(clip, scene->time - run->origin) : clip->first;
    ph_time elapsed = ph_clip_elapsed(clip, instant_of(&scene->actions, run));
    if (elapsed != shown && !scene->format1_timing &&
        ph_motion_is_at(scene, run->node, &clip->motion, shown))
        ph_motion_apply(scene, run->node, &clip->motion, elapsed);
}

void ph_record_clip(ph_actions *actions, const ph_action_track *track, ph_time last)
{
    ph_action_node *yoyo = track->reversing ? ph_yoyo_above(track->part) : track->part->yoyo;
    for (; yoyo; yoyo = ph_yoyo_above(yoyo)) {
        ph_played_clip *added = ph_free_list_take(&actions->spare_clips, sizeof *added);
        *added = (ph_played_clip){yoyo->played, track->clip};
        added->clip.last = last;
        yoyo->played = added;
    }
}
