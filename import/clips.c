/* Imports the clips, without the keys that interpolation gives anyway. */
#include "core/span.h"
#include "importer.h"

#include <stdlib.h>

enum { LONGEST_GAP = 120, LONGEST_SECONDS = 3000 };

static float difference(ph_quat a, ph_quat b)
{
    return ph_max(ph_max(fabsf(a.x - b.x), fabsf(a.y - b.y)),
                  ph_max(fabsf(a.z - b.z), fabsf(a.w - b.w)));
}

/* q and -q are the same rotation. This gives the one that is nearer to `other`. */
static ph_quat facing(ph_quat q, ph_quat other)
{
    bool far = q.x * other.x + q.y * other.y + q.z * other.z + q.w * other.w < 0;
    return far ? (ph_quat){-q.x, -q.y, -q.z, -q.w} : q;
}

static bool spans(const ph_clip_channel *c, int from, int to, float tolerance)
{
    for (int i = from + 1; i < to; i++) {
        float t = (c->times[i] - c->times[from]) / (c->times[to] - c->times[from]);
        ph_quat between = ph_pose_part_mix(c->part, c->values[from], c->values[to], t);
        if (difference(between, c->values[i]) > tolerance)
            return false;
    }
    return to - from <= LONGEST_GAP;
}

static void drop_keys(ph_clip_channel *c, ph_quat rest)
{
    float size = 0;
    float change = 0;
    for (int i = 0; i < c->key_count; i++) {
        size = ph_max(size, difference(c->values[i], (ph_quat){0}));
        change = ph_max(change, difference(c->values[i], c->values[0]));
    }
    /* A long way, as a walk across a level is, must keep its small steps. */
    float tolerance = c->part == PH_POSE_POSITION ? ph_min(size, 1) / 5000 : 1 / 5000.0F;
    if (change <= tolerance) {
        c->key_count = c->key_count > 0 && difference(c->values[0], rest) > tolerance;
        return;
    }
    int kept = 1;
    for (int from = 0, i = 1; i < c->key_count; i++) {
        if (i + 1 < c->key_count && spans(c, from, i + 1, tolerance))
            continue;
        /* No key that is still needed is overwritten, since `kept` is at most `i`. */
        c->times[kept] = c->times[i];
        c->values[kept++] = c->values[i];
        from = i;
    }
    c->key_count = kept;
}

/* The key in the node's new space. Returns its time in ticks. */
static double key_at(const importer *im, const struct aiNodeAnim *source, const ph_clip_channel *c,
                     unsigned index, ph_quat *value)
{
    if (c->part == PH_POSE_ROTATION) {
        struct aiQuaternion q = source->mRotationKeys[index].mValue;
        float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
        *value = (ph_quat){q.x / length, q.y / length, q.z / length, q.w / length};
        return source->mRotationKeys[index].mTime;
    }
    bool scale = c->part == PH_POSE_SCALE;
    const struct aiVectorKey *key = &(scale ? source->mScalingKeys : source->mPositionKeys)[index];
    int parent = im->model.nodes[c->node].parent;
    float unit =
        (parent < 0 ? 1 : im->sources[parent].unit) / (scale ? im->sources[c->node].unit : 1);
    *value = (ph_quat){key->mValue.x * unit, key->mValue.y * unit, key->mValue.z * unit};
    return key->mTime;
}

static void read_channel(importer *im, const struct aiNodeAnim *source, double rate,
                         ph_clip_channel *c)
{
    unsigned counts[] = {source->mNumPositionKeys, source->mNumRotationKeys,
                         source->mNumScalingKeys};
    c->times = ph_model_alloc(&im->model, (int)counts[c->part], sizeof *c->times);
    c->values = ph_model_alloc(&im->model, (int)counts[c->part], sizeof *c->values);
    ph_quat rest = im->model.nodes[c->node].rest.parts[c->part];
    for (unsigned i = 0; i < counts[c->part]; i++) {
        ph_quat value;
        double seconds = key_at(im, source, c, i, &value) / rate;
        if (!(fabs(seconds) <= LONGEST_SECONDS && import_is_usable(ph_xyz(value)) &&
              isfinite(value.w))) {
            import_note(im, "left out: keys that are NaN, or later than %d seconds",
                        LONGEST_SECONDS);
            continue;
        }
        float time = (float)(round(seconds * IMPORT_TIME_STEPS) / IMPORT_TIME_STEPS);
        if (c->key_count > 0 && time <= c->times[c->key_count - 1])
            continue;
        ph_quat before = c->key_count > 0 ? c->values[c->key_count - 1] : rest;
        c->times[c->key_count] = time;
        c->values[c->key_count++] = c->part == PH_POSE_ROTATION ? facing(value, before) : value;
    }
    drop_keys(c, rest);
}

/* Returns whether the model has any of the nodes that it moves. */
static bool read_clip(importer *im, const struct aiAnimation *source, ph_model_clip *clip)
{
    double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : 25;
    double seconds = round(source->mDuration / rate * IMPORT_TIME_STEPS) / IMPORT_TIME_STEPS;
    clip->seconds = ph_clamp((float)seconds, 0, LONGEST_SECONDS);
    clip->channels =
        ph_model_alloc(&im->model, 3 * (int)source->mNumChannels, sizeof *clip->channels);
    bool *taken = ph_alloc((size_t)im->model.node_count, sizeof *taken);
    bool fits = source->mNumChannels == 0;
    for (unsigned i = 0; i < source->mNumChannels; i++) {
        int node = import_find_node(im, source->mChannels[i]->mNodeName.data, taken);
        for (ph_pose_part part = PH_POSE_POSITION; node >= 0 && part <= PH_POSE_SCALE; part++) {
            ph_clip_channel *channel = &clip->channels[clip->channel_count];
            *channel = (ph_clip_channel){node, .part = part};
            read_channel(im, source->mChannels[i], rate, channel);
            clip->channel_count += channel->key_count > 0;
            taken[node] = fits = true;
        }
    }
    free(taken);
    return fits;
}

static int index_of(const char **names, int count, const char *name)
{
    while (--count >= 0 && !ph_same(names[count], name))
        continue;
    return count;
}

typedef struct clip_list {
    const char **names, **files;
    const struct aiAnimation **sources;
    int count;
} clip_list;

/* Blender's FBX files call the clip Walk "Armature|Walk". The only clip of "fox@Walk.fbx" is called
 * Walk too, as in Unity. Every clip gets a name of its own. */
static void list_clips(importer *im, const struct aiScene *scene, const char *file, clip_list *list)
{
    const char *at = scene != im->scene && scene->mNumAnimations == 1 ? strrchr(file, '@') : NULL;
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        const char *name = scene->mAnimations[i]->mName.data;
        const char *bar = im->fbx ? strrchr(name, '|') : NULL;
        if (at && !strchr(at, '/'))
            name = import_copy(im, at + 1, (size_t)(strrchr(at, '.') - at - 1));
        else if (bar && index_of(list->names, list->count, bar + 1) < 0)
            name = bar + 1;
        char numbered[sizeof(struct aiString) + 16];
        if (!*name || index_of(list->names, list->count, name) >= 0)
            name = ph_format(numbered, sizeof numbered, "%s %d", *name ? name : "Clip",
                             list->count + 1);
        list->names[list->count] = import_copy(im, name, strlen(name));
        list->files[list->count] = file;
        list->sources[list->count++] = scene->mAnimations[i];
    }
}

static bool check_wanted(importer *im, const clip_list *list, const char *name)
{
    ph_guess guess = {ph_span_of(name)};
    for (int i = 0; i < list->count; i++)
        ph_guess_offer(&guess, list->names[i]);
    return index_of(list->names, list->count, name) >= 0 ||
           ph_fail(&im->error, "it has no clip called %s; %s%s", name,
                   guess.nearest ? "the nearest is " : "playhouse-import --list names them",
                   guess.nearest ? guess.nearest : "");
}

bool import_clips(importer *im)
{
    const import_options *options = &im->options;
    ph_model_data *model = &im->model;
    int count = (int)im->scene->mNumAnimations;
    for (int i = 0; i < options->clip_file_count; i++)
        count += (int)im->clip_scenes[i]->mNumAnimations;
    clip_list list = {ph_model_alloc(model, count, sizeof *list.names),
                      ph_model_alloc(model, count, sizeof *list.files),
                      ph_model_alloc(model, count, sizeof *list.sources)};
    list_clips(im, im->scene, options->path, &list);
    for (int i = 0; i < options->clip_file_count; i++)
        list_clips(im, im->clip_scenes[i], options->clip_files[i], &list);
    for (int i = 0; i < options->clip_count; i++)
        if (!check_wanted(im, &list, options->clips[i]))
            return false;
    model->clips = ph_model_alloc(model, count, sizeof *model->clips);
    for (int i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        if (options->choose_clips && index_of(options->clips, options->clip_count, name) < 0)
            continue;
        model->clips[model->clip_count].name = name;
        if (!read_clip(im, list.sources[i], &model->clips[model->clip_count++]))
            import_note(im, "the clip %s of %s moves none of its nodes", name, list.files[i]);
    }
    return true;
}
