/* Emitters and trails. Each remembers where its node has lately been. The rest follows from the
 * time: particle n is born n / rate seconds after the start. */
#include "stage.h"

#include <stdlib.h>

enum { MAX_EFFECTS = 1024, MAX_ALIVE = 10000 /* particles of one emitter */ };
enum { SAMPLES = PH_TRAIL_POINTS - 1 };

typedef struct sample {
    double time;
    ph_transform world;
    bool gap; /* the node was hidden, or jumped here from the sample before */
} sample;

typedef struct effect {
    uint32_t id;
    bool is_trail;
    union {
        ph_emitter emitter;
        ph_trail trail;
    };
    ph_node node;
    float seconds;           /* how long the past still shows */
    double started, stopped; /* INFINITY until it is stopped */
    sample latest;           /* as the last step began, or when it was started or stopped */
    int sample_count;
    sample samples[SAMPLES]; /* the newest first */
} effect;

typedef struct effects {
    effect *list;
    int count, capacity;
    uint32_t last_id;
} effects;

static const ph_transform unmoved = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static bool has_node(ph_node node) { return !ph_same_node(node, (ph_node){0}); }

static sample sample_at(const ph_scene *scene, const effect *e, float blend)
{
    sample now = {ph_scene_shown_seconds(scene, blend), e->latest.world, e->latest.gap};
    if (ph_exists(scene, e->node)) {
        ph_placed placed = ph_nodes_place(&scene->nodes, e->node.slot, blend);
        now.world = placed.world;
        now.gap = placed.hidden;
    }
    return now;
}

static void keep(effect *e, sample now)
{
    e->sample_count += e->sample_count < SAMPLES;
    memmove(e->samples + 1, e->samples, (size_t)(e->sample_count - 1) * sizeof(sample));
    e->samples[0] = now;
}

/* A node that was teleported begins a step away from where it ended the one before. */
static bool has_jumped(const effect *e, const sample *before)
{
    return before->time >= e->latest.time &&
           ph_distance(before->world.origin, e->latest.world.origin) > 0.01F;
}

static void follow(const ph_scene *scene, effect *e)
{
    if (!ph_exists(scene, e->node)) {
        e->stopped = e->latest.time;
        return;
    }
    sample before = sample_at(scene, e, 0);
    if (has_jumped(e, &before)) {
        keep(e, e->latest);
        before.gap = true;
        keep(e, before);
    }
    e->latest = sample_at(scene, e, 1);
    if (e->latest.time - e->samples[0].time >= e->seconds / (SAMPLES - 4))
        keep(e, e->latest);
}

static void follow_all(ph_scene *scene, void *self)
{
    effects *all = self;
    for (int i = all->count - 1; i >= 0; i--) {
        effect *e = &all->list[i];
        if (e->stopped + e->seconds < ph_scene_shown_seconds(scene, 0))
            *e = all->list[--all->count];
        else if (has_node(e->node) && e->stopped == INFINITY)
            follow(scene, e);
    }
}

static void close_all(ph_scene *scene, void *self)
{
    (void)scene;
    free(((effects *)self)->list);
}

static const ph_service service = {sizeof(effects), .close = close_all, .before_step = follow_all};

/* Fills `path` with the samples up to the frame's time, the newest first. Returns how many. */
static int path_of(const ph_scene *scene, const effect *e, float blend, sample *path)
{
    path[0] = sample_at(scene, e, blend);
    sample before = sample_at(scene, e, 0);
    path[0].gap |= has_jumped(e, &before);
    if (path[0].time > e->stopped)
        path[0] = e->latest;
    int count = 1;
    for (int i = 0; i < e->sample_count; i++)
        if (e->samples[i].time < path[0].time)
            path[count++] = e->samples[i];
    return count;
}

/* ---- Emitters ---- */

static ph_vec3 point_in(const ph_emitter *emitter, ph_random *random)
{
    ph_vec3 point = ph_random_point(random, ph_v3(-1, -1, -1), ph_v3(1, 1, 1));
    float angle = PH_PI * point.x;
    float radius = emitter->shape == PH_ON_RING ? 1 : sqrtf(fabsf(point.z));
    if (emitter->shape == PH_IN_SPHERE)
        point = ph_times(ph_random_direction(random), sqrtf(radius));
    else if (emitter->shape != PH_IN_BOX)
        point = ph_v3(radius * ph_cos(angle), point.y, radius * ph_sin(angle));
    return ph_mul(point, emitter->reach);
}

/* Where the node was at a time. `*index` moves along the path, so ask for ever earlier times. */
static sample place_at(const sample *path, int count, int *index, double time)
{
    while (*index + 1 < count && path[*index + 1].time > time)
        ++*index;
    sample place = path[*index];
    if (*index + 1 < count) {
        const sample *older = &path[*index + 1];
        float t = (float)((place.time - time) / (place.time - older->time));
        place.world = (ph_transform){ph_mix(place.world.x, older->world.x, t),
                                     ph_mix(place.world.y, older->world.y, t),
                                     ph_mix(place.world.z, older->world.z, t),
                                     ph_mix(place.world.origin, older->world.origin, t)};
    }
    return place;
}

static void show_emitter(const ph_scene *scene, const effect *e, float blend, ph_burst_drawer *draw,
                         void *user)
{
    const ph_emitter *emitter = &e->emitter;
    sample path[PH_TRAIL_POINTS];
    int count = path_of(scene, e, blend, path);
    sample now = sample_at(scene, e, blend);
    int index = 0;
    for (int64_t n = (int64_t)floor((fmin(now.time, e->stopped) - e->started) * emitter->rate);
         n >= 0; n--) {
        ph_live_burst live = {emitter->burst, e->started + (double)n / emitter->rate};
        float age = (float)(now.time - live.born);
        if (age >= e->seconds)
            break;
        sample place = emitter->attached ? now : place_at(path, count, &index, live.born);
        if (place.gap)
            continue;
        ph_random random = ph_random_seeded((uint64_t)e->id << 40U ^ (uint64_t)n);
        live.seed = ph_random_bits(&random);
        ph_vec3 point = point_in(emitter, &random);
        if (emitter->orbit != 0)
            point = ph_rotate(ph_quat_about(ph_v3(0, 1, 0), emitter->orbit * age), point);
        ph_burst *burst = &live.burst;
        burst->position = ph_transform_point(&place.world, ph_add(burst->position, point));
        burst->velocity = ph_times(ph_normalize(ph_transform_vector(&place.world, burst->velocity)),
                                   ph_length(burst->velocity));
        draw(user, &live, age);
    }
}

static void show_particles(ph_scene *scene, float blend, ph_particle kind, ph_burst_drawer *draw,
                           void *user)
{
    const effects *all = ph_service_of(scene, &service);
    for (const effect *e = all->list; e && e < all->list + all->count; e++)
        if (!e->is_trail && e->emitter.burst.kind == kind)
            show_emitter(scene, e, blend, draw, user);
}

/* ---- Trails ---- */

static void show_trail(const ph_scene *scene, const effect *e, float blend, ph_trail_drawer *draw,
                       void *user)
{
    sample path[PH_TRAIL_POINTS];
    int count = path_of(scene, e, blend, path);
    double now = ph_scene_shown_seconds(scene, blend);
    ph_trail_point points[PH_TRAIL_POINTS];
    int length = 0;
    for (int i = 0; i < count; i++) {
        ph_trail_point point = {ph_transform_point(&path[i].world, e->trail.offset),
                                (float)(now - path[i].time) / e->seconds};
        bool over = point.used >= 1;
        if (over && length > 0) { /* cut the last piece where it runs out */
            const ph_trail_point *last = &points[length - 1];
            float t = (1 - last->used) / (point.used - last->used);
            point = (ph_trail_point){ph_mix(last->position, point.position, t), 1};
        }
        if (length == 0 || ph_distance(point.position, points[length - 1].position) > 0.001F)
            points[length++] = point;
        if (over || path[i].gap || i + 1 == count) {
            draw(user, &e->trail, points, length);
            length = 0;
        }
        if (over)
            break;
    }
}

static void show_trails(ph_scene *scene, float blend, ph_trail_drawer *draw, void *user)
{
    const effects *all = ph_service_of(scene, &service);
    for (const effect *e = all->list; e && e < all->list + all->count; e++)
        if (e->is_trail)
            show_trail(scene, e, blend, draw, user);
}

/* ---- Starting and stopping ---- */

static ph_effect start(ph_scene *scene, const char *caller, effect *e)
{
    static const ph_effect_hooks hooks = {show_particles, show_trails};
    effects *all = ph_service_of(scene, &service);
    if ((e->is_trail || has_node(e->node)) && !ph_exists(scene, e->node))
        return ph_refuse(scene, "%s: the node does not exist", caller), (ph_effect){0};
    if (all->count == MAX_EFFECTS)
        return ph_refuse(scene, "%s: a scene can have %d emitters and trails at most", caller,
                         MAX_EFFECTS),
               (ph_effect){0};
    scene->effect_hooks = &hooks;
    e->id = ++all->last_id;
    e->latest.world = unmoved;
    e->latest = sample_at(scene, e, 1);
    e->started += e->latest.time;
    e->stopped = INFINITY;
    keep(e, e->latest);
    PH_RESERVE(all->list, all->capacity, all->count + 1);
    all->list[all->count++] = *e;
    return (ph_effect){e->id};
}

static bool check_emitter(ph_scene *scene, const ph_emitter *emitter)
{
    if ((unsigned)emitter->shape > PH_IN_BOX)
        return ph_refuse(scene, "ph_start_emitter: %d is not a shape", (int)emitter->shape);
    if (!ph_is_finite(ph_add(emitter->reach, ph_v3(emitter->orbit, emitter->rate, 0))) ||
        emitter->rate < 0)
        return ph_refuse(scene, "ph_start_emitter: a number is infinite or NaN, or the rate is "
                                "negative");
    return (emitter->rate * ph_max(emitter->burst.seconds, 0.1F) * (float)emitter->burst.count <=
            MAX_ALIVE) ||
           ph_refuse(scene, "ph_start_emitter: rate * seconds * count is over %d particles",
                     MAX_ALIVE);
}

ph_effect ph_start_emitter(ph_scene *scene, const ph_emitter *emitter)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(emitter))
        return (ph_effect){0};
    effect e = {.emitter = *emitter, .node = emitter->node};
    e.emitter.rate = emitter->rate != 0 ? emitter->rate : 20;
    e.emitter.burst.count = emitter->burst.count ? emitter->burst.count : 1;
    if (!ph_complete_burst(scene, __func__, &e.emitter.burst) || !check_emitter(scene, &e.emitter))
        return (ph_effect){0};
    e.seconds = e.emitter.burst.seconds;
    e.started = emitter->prewarmed ? -e.seconds : 0;
    return start(scene, __func__, &e);
}

ph_effect ph_start_trail(ph_scene *scene, const ph_trail *trail)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(trail))
        return (ph_effect){0};
    if (!ph_is_finite(ph_add(trail->offset, ph_v3(trail->width, trail->seconds, 0))) ||
        trail->width < 0 || trail->seconds < 0) {
        ph_refuse(scene, "ph_start_trail: a number is infinite or NaN, or a size is negative");
        return (ph_effect){0};
    }
    effect e = {.is_trail = true, .trail = *trail, .node = trail->node};
    e.trail.color = trail->color ? trail->color : PH_WHITE;
    e.trail.end_color = trail->end_color ? trail->end_color : e.trail.color;
    e.trail.width = ph_positive_or(trail->width, 0.4F);
    e.seconds = ph_positive_or(trail->seconds, 0.5F);
    return start(scene, __func__, &e);
}

void ph_stop_effect(ph_scene *scene, ph_effect handle)
{
    effects *all = ph_service_of(scene, &service);
    for (int i = 0; all && i < all->count; i++) {
        effect *e = &all->list[i];
        if (e->id == handle.id && e->stopped == INFINITY) {
            e->latest = sample_at(scene, e, 1);
            e->stopped = e->latest.time;
        }
    }
}
