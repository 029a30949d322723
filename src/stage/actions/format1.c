/* Format-1 replays hash the bits of positions, so they need what callbacks saw when they were
 * recorded. That differs only for a straight move with a simple ease, in the step where it ends. */
#include "../stage.h"

static bool is_simple_move(const ph_action *recipe, ph_time length)
{
    return recipe->kind == PH_DO_MOVE && recipe->ease <= PH_EASE_IN_OUT && length > 0 &&
           length < 1 << 29;
}

/* Whether it is an endless repeat of such moves, to fixed points, with no callbacks. */
static bool is_simple_loop(const ph_action_node *loop)
{
    bool simple = loop && loop->recipe.kind == PH_DO_REPEAT && loop->recipe.times == PH_ENDLESS;
    for (const ph_action_node *part = simple ? loop->following : NULL; part; part = part->next) {
        const ph_action *move = &part->recipe;
        simple &= is_simple_move(move, ph_duration(move->seconds)) && !move->relative &&
                  move->speed == 0 && !move->yoyo && !move->on_start && !move->on_done;
    }
    return simple;
}

/* Whether the run has its node to itself, and does one thing at a time with no callbacks. */
static bool is_alone(const ph_scene *scene, const ph_run_state *run)
{
    bool alone = !run->next && !run->previous && !ph_has_listener(scene, &ph_action_started) &&
                 !ph_has_listener(scene, &ph_action_completed);
    for (const ph_action_node *part = run->root; part && alone; part = part->following) {
        const ph_action *r = &part->recipe;
        alone = !r->on_start && !r->on_done && !r->yoyo &&
                (r->kind < PH_DO_FLOAT || r->kind == PH_DO_SEQUENCE || r->kind == PH_DO_REPEAT);
    }
    return alone;
}

/* A loop is seen where it will be after the step. Any other move is seen at its end, with a
 * rounding error unless its run is alone. */
void ph_format1_swept(ph_scene *scene, ph_action_track *track)
{
    ph_motion move = track->clip.motion;
    if (!track->driving || ph_clip_duration(&track->clip) != move.length ||
        track->clip.first != 0 || !is_simple_move(move.recipe, move.length))
        return;
    const ph_action_node *part = track->part;
    ph_time elapsed = scene->time - track->run->origin - track->clip.began;
    track->format1_loop = is_simple_loop(part->parent);
    if (!track->format1_loop && is_alone(scene, track->run))
        return;
    while (track->format1_loop && elapsed >= move.length) {
        elapsed -= move.length;
        part = part->next ? part->next : part->parent->following;
        move = (ph_motion){
            &part->recipe, ph_duration(part->recipe.seconds), move.to, {part->recipe.to}};
    }
    float t = ph_eased(move.recipe->ease, (float)elapsed / (float)move.length);
    ph_nodes_move(&scene->nodes, track->run->node.slot, ph_mix(move.from.vector, move.to.vector, t),
                  false);
}

/* Takes the loop to its next move, and leaves its node where it is. */
void ph_format1_wake(ph_scene *scene, ph_action_track *track)
{
    ph_vec3 position = scene->nodes.now.position[track->run->node.slot];
    ph_track_wake(scene, track);
    ph_nodes_move(&scene->nodes, track->run->node.slot, position, false);
    track->format1_loop = !track->batch;
}
