/* Plays clips. A pose depends only on the times at which the clips began, and not on the steps. */
#include "core/span.h"
#include "models.h"

/* Where a clip's action keeps its own data, in its motion's `to`. */
enum { CLIP_INDEX, TURN };

static ph_model_instance *instance_on(const ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    ph_model_part *part = nodes->info[ph_nodes_slot(nodes, node)].part;
    return part && part == &part->instance->root ? part->instance : NULL;
}

/* Returns `clip_count` if there is none. */
static int find_clip(const ph_model_data *data, const char *name)
{
    int index = 0;
    while (index < data->clip_count && !ph_same(data->clips[index].name, name))
        index++;
    return index;
}

static double rate_of(const ph_action *recipe, const ph_model_clip *clip)
{
    if (recipe->seconds > 0 && !recipe->loop)
        return (double)ph_max(clip->seconds - recipe->offset, 0) / recipe->seconds;
    return ph_positive_or(recipe->speed, 1);
}

bool ph_model_plan_clip(ph_scene *scene, ph_node node, ph_motion *motion)
{
    const ph_action *recipe = motion->recipe;
    const ph_model_instance *instance = instance_on(scene, node);
    if (!instance)
        return ph_refuse(scene, "ph_play_clip: the node's prefab has no model");
    if (!(recipe->fade >= 0 && recipe->offset >= 0 &&
          recipe->fade + recipe->offset <= PH_MAX_SECONDS))
        return ph_refuse(scene, "ph_play_clip: .fade and .offset must be from 0 to 1e9");
    const ph_model_data *data = &instance->model->data;
    int index = find_clip(data, recipe->clip);
    if (index == data->clip_count) {
        ph_guess guess = {ph_span_of(recipe->clip)};
        for (int i = 0; i < data->clip_count; i++)
            ph_guess_offer(&guess, data->clips[i].name);
        return ph_refuse(scene, "ph_play_clip: %s has no clip called %s; %s%s",
                         instance->model->file, recipe->clip,
                         guess.nearest ? "the nearest is " : "playhouse-import --list names them",
                         guess.nearest ? guess.nearest : "");
    }
    motion->to.words[CLIP_INDEX] = (uint32_t)index;
    const ph_model_clip *clip = &data->clips[index];
    if (recipe->seconds == 0 && recipe->loop) {
        motion->length = PH_UNTIMED;
    } else if (recipe->seconds == 0) {
        double seconds = ph_max(clip->seconds - recipe->offset, 0) / rate_of(recipe, clip);
        motion->length = ph_time_from(seconds < PH_MAX_SECONDS ? seconds : PH_MAX_SECONDS);
    }
    /* A clip that is only a pose still lasts through its fade. */
    if (motion->length == 0)
        motion->length = ph_time_from(recipe->fade) + 1;
    return true;
}

static void drop_layers(ph_model_instance *instance, int count)
{
    instance->layer_count -= count;
    memmove(instance->layers, instance->layers + count,
            (size_t)instance->layer_count * sizeof *instance->layers);
}

/* The layer goes on from this instant by the clock of the clip that has taken over. */
static void hand_over(const ph_scene *scene, ph_clip_layer *layer)
{
    layer->stopped = !ph_is_running(scene, layer->handle) || layer->run->paused;
    if (layer->stopped)
        return;
    const ph_run_state *run = layer->run;
    ph_time now = run->finishing ? run->now : scene->actions.clock - run->origin;
    layer->played = now > layer->span.began ? now - layer->span.began : 0;
}

void ph_model_begin_clip(ph_scene *scene, ph_action_track *track)
{
    ph_model_instance *instance = instance_on(scene, track->run->node);
    ph_motion *motion = &track->clip.motion;
    const ph_action *recipe = motion->recipe;
    const ph_model_clip *clip = &instance->model->data.clips[motion->to.words[CLIP_INDEX]];
    if (instance->layer_count > 0)
        hand_over(scene, &instance->layers[instance->layer_count - 1]);
    if (instance->layer_count == PH_CLIP_LAYERS) {
        drop_layers(instance, 1);
        instance->layers[0].fade = 0;
    }
    /* The first clip has nothing to fade from: a rest pose is not meant to be seen. */
    ph_time fade = instance->layer_count > 0 ? ph_time_from(recipe->fade) : 0;
    instance->layers[instance->layer_count++] = (ph_clip_layer){
        clip,           track->clip, track->run,          track->run->handle, rate_of(recipe, clip),
        recipe->offset, fade,        .loop = recipe->loop};
    motion->to.words[TURN] = ++instance->turn;
}

static float second_of(const ph_clip_layer *layer, ph_time played)
{
    ph_time elapsed = ph_clip_elapsed(&layer->span, layer->span.began + played);
    double second = layer->offset + ph_seconds(elapsed) * layer->rate;
    double length = layer->clip->seconds;
    if (layer->loop && length > 0)
        return (float)fmod(second, length);
    return (float)(second < length && elapsed != layer->span.motion.length ? second : length);
}

static ph_quat sample_channel(const ph_clip_channel *channel, float second)
{
    const float *times = channel->times;
    int low = 0;
    int high = channel->key_count - 1;
    if (!(second > times[low] && second < times[high]))
        return channel->values[second >= times[high] ? high : low];
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(times[middle] <= second ? &low : &high) = middle;
    }
    return ph_pose_part_mix(channel->part, channel->values[low], channel->values[high],
                            (second - times[low]) / (times[high] - times[low]));
}

static void sample_clip(const ph_model_data *data, const ph_model_clip *clip, float second,
                        ph_local_pose *poses)
{
    for (int i = 0; i < data->node_count; i++)
        poses[i] = data->nodes[i].rest;
    for (const ph_clip_channel *c = clip->channels; c < clip->channels + clip->channel_count; c++)
        poses[c->node].parts[c->part] = sample_channel(c, second);
}

/* Blends the layers, from the newest down. Each gets what the newer ones leave of the weight. */
static const ph_local_pose *blend_layers(ph_model_instance *instance)
{
    const ph_model_data *data = &instance->model->data;
    ph_local_pose *blended = instance->model->poses[0];
    ph_local_pose *older = instance->model->poses[1];
    ph_time played = 0;
    float left = 1;
    for (int i = instance->layer_count - 1; i >= 0; i--) {
        const ph_clip_layer *layer = &instance->layers[i];
        bool newest = i == instance->layer_count - 1;
        played += layer->played;
        bool last = played >= layer->fade || i == 0;
        float weight = left * (last ? 1 : ph_smoothstep(0, (float)layer->fade, (float)played));
        left -= weight;
        float second = second_of(layer, layer->stopped ? layer->played : played);
        sample_clip(data, layer->clip, second, newest ? blended : older);
        for (int node = 0; !newest && left < 1 && node < data->node_count; node++)
            for (ph_pose_part part = PH_POSE_POSITION; part <= PH_POSE_SCALE; part++)
                blended[node].parts[part] =
                    ph_pose_part_mix(part, blended[node].parts[part], older[node].parts[part],
                                     ph_min(weight / (1 - left), 1));
        if (last) {
            drop_layers(instance, i);
            break;
        }
    }
    return blended;
}

static void pose_nodes(ph_nodes *nodes, ph_model_instance *instance, const ph_local_pose *poses)
{
    const ph_model_data *data = &instance->model->data;
    for (int i = 0; i < data->node_count; i++) {
        const ph_model_node *node = &data->nodes[i];
        uint32_t slot = ph_nodes_slot(nodes, instance->parts[i].node);
        ph_node parent =
            node->parent < 0 ? instance->root.node : instance->parts[node->parent].node;
        /* A part that was taken off the model is left alone. */
        if (!slot || nodes->family[slot].parent != parent.slot)
            continue;
        if (node->animated & 1U << PH_POSE_POSITION)
            ph_nodes_move(nodes, slot, ph_xyz(poses[i].parts[PH_POSE_POSITION]), !instance->posed);
        if (node->animated & 1U << PH_POSE_ROTATION)
            ph_nodes_turn(nodes, slot, poses[i].parts[PH_POSE_ROTATION]);
        if (node->animated & 1U << PH_POSE_SCALE)
            ph_nodes_resize(nodes, slot, ph_xyz(poses[i].parts[PH_POSE_SCALE]));
        if (!instance->posed && node->animated) { /* no motion is shown from the rest pose */
            nodes->before.rotation[slot] = nodes->now.rotation[slot];
            nodes->before.scale[slot] = nodes->now.scale[slot];
        }
    }
    instance->posed = true;
}

void ph_model_prepare_run(ph_scene *scene, const ph_run_state *run)
{
    ph_model_instance *instance = instance_on(scene, run->node);
    const ph_action_node *part = instance ? run->root : NULL;
    while (part && !ph_plays_model(&part->recipe))
        part = part->following;
    if (!part)
        return;
    if (!part->recipe.loop) {
        instance->single = run->handle;
        instance->single_at = scene->time;
    }
    const ph_model_data *data = &instance->model->data;
    int index = find_clip(data, part->recipe.clip);
    if (instance->posed || index == data->clip_count)
        return;
    const ph_model_clip *clip = &data->clips[index];
    float second = ph_max(part->recipe.offset, 0);
    sample_clip(data, clip,
                part->recipe.loop && clip->seconds > 0 ? fmodf(second, clip->seconds) : second,
                instance->model->poses[0]);
    pose_nodes(&scene->nodes, instance, instance->model->poses[0]);
}

/* A clip's updater is given its track in place of `user`. */
bool ph_update_clip(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)progress;
    const ph_action_track *track = user;
    ph_model_instance *instance = instance_on(scene, node);
    if (track->clip.motion.to.words[TURN] != instance->turn)
        return track->clip.motion.length != PH_UNTIMED;
    ph_time played = track->reported - track->clip.first;
    instance->layers[instance->layer_count - 1].played = played < 0 ? -played : played;
    pose_nodes(&scene->nodes, instance, blend_layers(instance));
    return true;
}

/* Whether ph_loop_clip must leave the model as it is. */
static bool keeps_its_clip(const ph_scene *scene, const ph_model_instance *instance,
                           const char *name)
{
    /* A clip that was run in this tick has no layer until the next step. */
    if (instance->single_at == scene->time && ph_is_running(scene, instance->single))
        return true;
    if (instance->layer_count == 0)
        return false;
    const ph_clip_layer *layer = &instance->layers[instance->layer_count - 1];
    return ph_is_running(scene, layer->handle) && layer->played < ph_clip_duration(&layer->span) &&
           (!layer->loop || ph_same(layer->clip->name, name));
}

void ph_loop_clip(ph_scene *scene, ph_node node, const char *name, float fade)
{
    if (!PH_GIVEN(scene) || !ph_exists(scene, node))
        return;
    const ph_model_instance *instance = instance_on(scene, node);
    if (!instance || !keeps_its_clip(scene, instance, name))
        ph_run(scene, node, ph_play_clip(name, .loop = true, .fade = fade));
}

ph_clip_info ph_current_clip(const ph_scene *scene, ph_node node)
{
    const ph_model_instance *instance = instance_on(scene, node);
    if (!instance || instance->layer_count == 0)
        return (ph_clip_info){0};
    const ph_clip_layer *layer = &instance->layers[instance->layer_count - 1];
    return (ph_clip_info){layer->clip->name, layer->clip->seconds, second_of(layer, layer->played)};
}
