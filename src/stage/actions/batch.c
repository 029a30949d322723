/* The motions that are playing, in one batch for each formula and ease. A batch is a struct of
 * arrays with one lane for each motion, so that its loops have no branches and become SIMD code. */
#include "../lanes.h"
#include "../stage.h"
#include "curves.h"

enum { LANES = 64, SIMD_WIDTH = 16, CACHED_LANES = 4096 /* so few need no prefetch */ };

/* Times are the scene's. A double holds them exactly for hundreds of years. */
typedef struct ph_motion_block {
    double due[LANES];
    double zero[LANES]; /* when the elapsed time is 0: in the future, if it plays backwards */
    ph_action_track *track[LANES];
    float length[LANES];
    uint32_t slot[LANES];
    float floats[PH_COUNT((ph_curve){0}.floats)][LANES];
    double doubles[PH_COUNT((ph_curve){0}.doubles)][LANES];
    float *number[LANES];
} block;

/* What each formula changes, and how much of a ph_curve it reads. */
static const struct {
    ph_property property;
    int floats, doubles;
} formulas[] = {
    [PH_CURVE_MOVE] = {PH_PROPERTY_POSITION, 6},     [PH_CURVE_JUMP] = {PH_PROPERTY_POSITION, 7},
    [PH_CURVE_THROW] = {PH_PROPERTY_POSITION, 7, 1}, [PH_CURVE_ARC] = {PH_PROPERTY_POSITION, 10, 4},
    [PH_CURVE_TURN_TO] = {PH_PROPERTY_ROTATION, 9},  [PH_CURVE_TURN_BY] = {PH_PROPERTY_ROTATION, 7},
    [PH_CURVE_SCALE] = {PH_PROPERTY_SCALE, 6},       [PH_CURVE_TINT] = {PH_PROPERTY_COLOR, 8},
    [PH_CURVE_NUMBER] = {PH_PROPERTY_NUMBER, 2},
};

void ph_lane_add(ph_actions *actions, ph_action_track *track)
{
    const ph_motion_clip *clip = &track->clip;
    ph_curve curve;
    ph_formula formula = ph_curve_of(&clip->motion, &curve);
    ph_motion_batch *batch = &actions->batches[formula * PH_EASES + clip->motion.recipe->ease];
    if (batch->count % LANES == 0)
        PH_RESERVE(batch->blocks, batch->block_capacity, batch->count / LANES + 1);
    track->batch = batch;
    track->lane = batch->count++;
    block *b = &batch->blocks[(unsigned)track->lane / LANES];
    unsigned i = (unsigned)track->lane % LANES;
    ph_time began = clip->began + track->run->origin;
    b->due[i] = (double)(track->due + track->run->origin);
    b->zero[i] = (double)(clip->last > clip->first ? began - clip->first : began + clip->first);
    b->length[i] = (float)clip->motion.length;
    b->slot[i] = track->run->node.slot;
    b->track[i] = track;
    if (formula == PH_CURVE_NUMBER)
        b->number[i] = clip->motion.recipe->value;
    for (int k = 0; k < formulas[formula].floats; k++)
        b->floats[k][i] = curve.floats[k];
    for (int k = 0; k < formulas[formula].doubles; k++)
        b->doubles[k][i] = curve.doubles[k];
}

/* Fills a lane with the last one of its batch. */
PH_INLINE void remove_lane(ph_motion_batch *batch, ph_formula formula, unsigned lane)
{
    unsigned last = (unsigned)--batch->count;
    if (lane == last)
        return;
    block *to = &batch->blocks[lane / LANES];
    const block *from = &batch->blocks[last / LANES];
#define COPY(column) (to->column[lane % LANES] = from->column[last % LANES])
    COPY(due);
    COPY(zero);
    COPY(length);
    COPY(slot);
    COPY(track)->lane = (int)lane;
    if (formula == PH_CURVE_NUMBER)
        COPY(number);
    for (int k = 0; k < formulas[formula].floats; k++)
        COPY(floats[k]);
    for (int k = 0; k < formulas[formula].doubles; k++)
        COPY(doubles[k]);
#undef COPY
}

void ph_lane_remove(ph_actions *actions, ph_action_track *track)
{
    if (track->batch)
        remove_lane(track->batch, (ph_formula)((track->batch - actions->batches) / PH_EASES),
                    (unsigned)track->lane);
    track->batch = NULL;
}

/* These loops run on to a multiple of the SIMD width. The extra results are not used. */
PH_INLINE void ease_lanes(ph_ease ease, const block *b, int count, double now, float *restrict t)
{
    for (int i = 0; i < (count + SIMD_WIDTH - 1) / SIMD_WIDTH * SIMD_WIDTH; i++)
        t[i] = ph_ease_at(ease, (float)fabs(now - b->zero[i]) / b->length[i]);
}

PH_INLINE void play_lanes(ph_formula formula, const block *b, int count, const float *t,
                          ph_nodes *nodes)
{
    uint32_t words[4][LANES];
    for (int i = 0; i < (count + SIMD_WIDTH - 1) / SIMD_WIDTH * SIMD_WIDTH; i++) {
        ph_curve curve;
        for (int k = 0; k < PH_COUNT(curve.floats); k++)
            curve.floats[k] = b->floats[k][i];
        for (int k = 0; k < PH_COUNT(curve.doubles); k++)
            curve.doubles[k] = b->doubles[k][i];
        ph_property_value value = {0};
        ph_curve_at(formula, &curve, t[i], &value);
        for (int k = 0; k < 4; k++)
            words[k][i] = value.words[k];
    }
    ph_property property = formulas[formula].property;
    char *arrays[] = {(char *)nodes->now.position, (char *)nodes->now.rotation,
                      (char *)nodes->now.scale, (char *)nodes->color, NULL};
    uint32_t *revision = nodes->revision;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        size_t slot = b->slot[i];
        char *to = property == PH_PROPERTY_NUMBER ? (char *)b->number[i]
                                                  : arrays[property] + slot * ph_size_of(property);
        for (size_t k = 0; k < ph_size_of(property) / sizeof(uint32_t); k++)
            memcpy(to + k * sizeof(uint32_t), &words[k][i], sizeof(uint32_t));
        if (property == PH_PROPERTY_ROTATION || property == PH_PROPERTY_SCALE)
            revision[slot]++;
    }
}

/* Each case passes a constant, so that the compiler leaves one formula in each copy of the loop. */
#define CASE(constant, loop, ...)    \
    case constant:                   \
        loop(constant, __VA_ARGS__); \
        break

PH_INLINE void play_block(ph_formula formula, ph_ease ease, const block *b, int count,
                          ph_scene *scene)
{
    float t[LANES];
    switch (ease) {
        CASE(PH_LINEAR, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_IN, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_OUT, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_IN_OUT, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_SINE, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_BACK, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_ELASTIC, ease_lanes, b, count, (double)scene->time, t);
        CASE(PH_EASE_BOUNCE, ease_lanes, b, count, (double)scene->time, t);
    }
    switch (formula) {
        CASE(PH_CURVE_MOVE, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_JUMP, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_THROW, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_ARC, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_TURN_TO, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_TURN_BY, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_SCALE, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_TINT, play_lanes, b, count, t, &scene->nodes);
        CASE(PH_CURVE_NUMBER, play_lanes, b, count, t, &scene->nodes);
    case PH_FORMULAS:
        break;
    }
}

/* Goes from the last lane to the first, so that a lane that fills a gap is already evaluated. */
PH_INLINE void sweep_batch(ph_scene *scene, int index, double until)
{
    ph_actions *actions = &scene->actions;
    ph_motion_batch *batch = &actions->batches[index];
    ph_formula formula = (ph_formula)(index / PH_EASES);
    for (int first = (batch->count - 1) / LANES * LANES; first >= 0; first -= LANES) {
        const block *b = &batch->blocks[first / LANES];
        int count = batch->count - first < LANES ? batch->count - first : LANES;
        if (first > CACHED_LANES)
            ph_prefetch(b - 1, offsetof(block, floats) +
                                   (size_t)formulas[formula].floats * sizeof *b->floats);
        play_block(formula, (ph_ease)(index % PH_EASES), b, count, scene);
        uint64_t ended = 0;
        for (uint64_t i = 0; i < LANES; i++)
            ended |= (uint64_t)(b->due[i] <= until) << i;
        for (ended &= UINT64_MAX >> (unsigned)(LANES - count); ended;) {
            unsigned i = LANES - 1 - (unsigned)__builtin_clzll(ended);
            ended ^= (uint64_t)1 << i;
            actions->ended[actions->ended_count++] = b->track[i];
            remove_lane(batch, formula, (unsigned)first + i);
        }
    }
    ph_property property = formulas[formula].property;
    unsigned change = property == PH_PROPERTY_POSITION ? PH_MOVED : PH_ALTERED;
    if (property < PH_PROPERTY_COLOR && !ph_nodes_note_many(&scene->nodes, batch->count, change))
        for (int i = 0; i < batch->count; i++)
            ph_nodes_note(&scene->nodes, batch->blocks[i / LANES].slot[i % LANES], change);
}

PH_WIDEN(sweep_batch, (ph_scene * scene, int index, double until), scene, index, until)

void ph_batches_sweep(ph_scene *scene, double until)
{
    ph_actions *actions = &scene->actions;
    actions->ended_count = 0;
    for (int i = 0; i < PH_COUNT(actions->batches); i++) {
        if (actions->batches[i].count == 0)
            continue;
        PH_RESERVE(actions->ended, actions->ended_capacity,
                   actions->ended_count + actions->batches[i].count);
        sweep_batch_widely(scene, i, until);
    }
}
