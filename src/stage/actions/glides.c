/* Straight moves with a simple ease, swept eight at a time. They come out the same, to the bit, as
 * ph_motion_apply would make them. */
#include "../lanes.h"
#include "../stage.h"

enum { LANES = 8, BATCH = 32 /* blocks that are searched for ending moves together */ };

/* What the sweep reads at every step. */
typedef struct ph_glide_block {
    uint32_t began[LANES]; /* the scene's time, which wraps round harmlessly */
    float length[LANES], bow[LANES], wave[LANES];
    float from[3][LANES], offset[3][LANES];
    uint32_t at[LANES]; /* of the node's position, in floats */
} block;

/* What it reads when a move ends. */
typedef struct ph_glider {
    ph_strand *strand; /* NULL in a gap */
    ph_time due;
    const ph_leg *then; /* in a patrol */
} glider;

static inline void load(ph_glides *glides, unsigned place, const ph_leg *leg, ph_time due)
{
    block *b = &glides->blocks[place / LANES];
    unsigned lane = place % LANES;
    ph_vec3 offset = ph_sub(leg->to, leg->from);
    ph_bend bend = ph_bend_of(leg->ease);
    ph_time *soonest = &glides->soonest[place / LANES];
    *soonest = due < *soonest ? due : *soonest;
    b->began[lane] = (uint32_t)(due - leg->length);
    b->length[lane] = (float)leg->length;
    b->bow[lane] = bend.bow;
    b->wave[lane] = bend.wave;
    b->from[0][lane] = leg->from.x;
    b->from[1][lane] = leg->from.y;
    b->from[2][lane] = leg->from.z;
    b->offset[0][lane] = offset.x;
    b->offset[1][lane] = offset.y;
    b->offset[2][lane] = offset.z;
    glides->gliders[place].due = due;
    glides->gliders[place].then = leg->next;
}

/* A lane that is not in use writes zeros to slot 0, which holds zeros anyway. */
static void idle(ph_glides *glides, unsigned place)
{
    load(glides, place, &(ph_leg){.length = 1}, INT64_MAX);
    glides->blocks[place / LANES].at[place % LANES] = 0;
}

/* Gaps are filled in the order they opened, so moves that began together stay in order. */
static int find_place(ph_glides *glides)
{
    if (glides->gaps_filled < glides->gap_count) {
        int place = glides->gaps[glides->gaps_filled++];
        if (glides->gaps_filled == glides->gap_count)
            glides->gaps_filled = glides->gap_count = 0;
        return place;
    }
    if (glides->count % LANES == 0) {
        int blocks = glides->count / LANES + 1;
        glides->soonest =
            ph_reserve(glides->soonest, &(int){glides->block_capacity}, blocks, sizeof(ph_time));
        PH_RESERVE(glides->blocks, glides->block_capacity, blocks);
        PH_RESERVE(glides->gliders, glides->glider_capacity, glides->count + LANES);
        for (int lane = 0; lane < LANES; lane++)
            idle(glides, (unsigned)(glides->count + lane));
    }
    return glides->count++;
}

void ph_glides_put(ph_glides *glides, ph_strand *strand)
{
    if (strand->room != PH_GLIDING) {
        strand->room = PH_GLIDING;
        strand->place = find_place(glides);
    }
    unsigned place = (unsigned)strand->place;
    const ph_motion *motion = &strand->stretch.motion;
    ph_leg leg = {strand->part->leg ? strand->part->leg->next : NULL, motion->from.vector,
                  motion->to.vector, (int32_t)motion->length, motion->recipe->ease};
    load(glides, place, &leg, strand->due + strand->run->origin);
    glides->blocks[place / LANES].at[place % LANES] = 3 * strand->run->node.slot;
    glides->gliders[place].strand = strand;
}

void ph_glides_remove(ph_glides *glides, int place)
{
    glides->gliders[place].strand = NULL;
    if (glides->gap_count == glides->gap_capacity)
        PH_RESERVE(glides->gaps, glides->gap_capacity, glides->gap_count + 1);
    glides->gaps[glides->gap_count++] = place;
}

static void move_lane(ph_glides *glides, int source, int place)
{
    glides->gliders[place] = glides->gliders[source];
    glides->gliders[place].strand->place = place;
    block *to = &glides->blocks[place / LANES];
    const block *from = &glides->blocks[source / LANES];
    glides->soonest[place / LANES] = 0;
#define MOVE(member) (to->member[place % LANES] = from->member[source % LANES])
    MOVE(began);
    MOVE(length);
    MOVE(bow);
    MOVE(wave);
    for (int axis = 0; axis < 3; axis++) {
        MOVE(from[axis]);
        MOVE(offset[axis]);
    }
    MOVE(at);
#undef MOVE
}

/* Fills the gaps that no new move has taken with moves from the end. */
static void close_gaps(ph_glides *glides)
{
    int end = glides->count;
    glides->count -= glides->gap_count - glides->gaps_filled;
    for (int source = glides->count, gap = glides->gaps_filled; source < end; source++) {
        if (glides->gliders[source].strand) {
            while (glides->gaps[gap] >= glides->count)
                gap++;
            move_lane(glides, source, glides->gaps[gap++]);
        }
        idle(glides, (unsigned)source);
    }
    glides->gaps_filled = glides->gap_count = 0;
}

/* Lists the places of the moves that have ended in the blocks from `first` up to `end`. It counts
 * rather than branches, since such branches would be guessed wrong. */
static int find_ended(ph_glides *glides, unsigned first, unsigned end, ph_time now,
                      unsigned *places)
{
    unsigned busy[BATCH];
    int busy_count = 0;
    for (unsigned i = first; i < end; i++) {
        busy[busy_count] = i;
        busy_count += glides->soonest[i] <= now;
    }
    int count = 0;
    for (int i = 0; i < busy_count; i++) {
        ph_time soonest = INT64_MAX;
#pragma GCC unroll 8
        for (unsigned lane = 0; lane < LANES; lane++) {
            places[count] = busy[i] * LANES + lane;
            ph_time due = glides->gliders[places[count]].due;
            count += due <= now;
            due = due <= now ? INT64_MAX : due;
            soonest = due < soonest ? due : soonest;
        }
        glides->soonest[busy[i]] = soonest;
    }
    return count;
}

/* Of the moves that have ended, a patrol goes on to its next leg; any other is listed. */
static void end_moves(ph_glides *glides, unsigned first, unsigned end, ph_time now,
                      ph_strands *ended)
{
    unsigned places[BATCH * LANES];
    int count = find_ended(glides, first, end, now, places);
    for (int i = 0; i < count; i++) {
        const glider *g = &glides->gliders[places[i]];
        __builtin_prefetch(g->then ? (const void *)g->then : g->strand);
    }
    for (int i = 0; i < count; i++) {
        const glider *g = &glides->gliders[places[i]];
        const ph_leg *leg = g->then;
        if (!leg) {
            /* Held back, so that it does not overshoot. */
            glides->blocks[places[i] / LANES].began[places[i] % LANES] += (uint32_t)(now - g->due);
            ph_strands_add(ended, g->strand);
            continue;
        }
        ph_time due = g->due + leg->length;
        for (; due <= now; due += leg->length)
            leg = leg->next;
        load(glides, places[i], leg, due);
    }
}

PH_INLINE void put_four(const block *b, int lane, ph_four shares, char *positions)
{
    ph_four x = ph_four_at(b->from[0] + lane) + ph_four_at(b->offset[0] + lane) * shares;
    ph_four y = ph_four_at(b->from[1] + lane) + ph_four_at(b->offset[1] + lane) * shares;
    ph_four z = ph_four_at(b->from[2] + lane) + ph_four_at(b->offset[2] + lane) * shares;
    ph_four_pairs xy[] = {(ph_four_pairs)PH_SHUFFLE(x, y, 0, 4, 1, 5),
                          (ph_four_pairs)PH_SHUFFLE(x, y, 2, 6, 3, 7)};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        char *position = positions + b->at[lane + i] * sizeof(float);
        memcpy(position, &(double){xy[i / 2][i % 2]}, 2 * sizeof(float));
        memcpy(position + 2 * sizeof(float), &(float){z[i]}, sizeof(float));
    }
}

/* Two short loops let the processor work on more blocks at once than one long loop would. */
PH_INLINE void place_nodes(const block *blocks, unsigned count, bool ahead, uint32_t now,
                           char *positions)
{
    float shares[BATCH][LANES];
    for (unsigned k = 0; k < count; k++) {
        const block *b = &blocks[k];
#pragma GCC unroll 2
        for (int i = 0; i < LANES; i++)
            shares[k][i] =
                ph_bent(b->bow[i], b->wave[i], (float)(int32_t)(now - b->began[i]) / b->length[i]);
    }
    for (unsigned k = 0; k < count; k++) {
        const block *b = &blocks[k];
        /* Two passes hide from the processor that memory is being read straight through. */
        if (ahead) {
#pragma GCC unroll 6
            for (size_t at = 0; at < sizeof *b; at += 64)
                __builtin_prefetch((const char *)(b + BATCH) + at);
        }
        put_four(b, 0, ph_four_at(shares[k]), positions);
        put_four(b, 4, ph_four_at(shares[k] + 4), positions);
    }
}

PH_WIDEN(place_nodes,
         (const block *blocks, unsigned count, bool ahead, uint32_t now, char *positions), blocks,
         count, ahead, now, positions)

void ph_glides_sweep(ph_scene *scene, ph_strands *ended)
{
    ph_glides *glides = &scene->actions.glides;
    close_gaps(glides);
    const block *blocks = glides->blocks;
    unsigned count = ((unsigned)glides->count + LANES - 1) / LANES;
    for (unsigned first = 0; first < count; first += BATCH) {
        unsigned batch = count - first < BATCH ? count - first : BATCH;
        end_moves(glides, first, first + batch, scene->time, ended);
        place_nodes_widely(blocks + first, batch, first + 8 * BATCH < count, (uint32_t)scene->time,
                           (char *)scene->nodes.now.position);
    }
    if (ph_nodes_move_crowd(&scene->nodes, glides->count))
        return;
    for (int i = 0; i < glides->count; i++)
        ph_nodes_note(&scene->nodes, blocks[i / LANES].at[i % LANES] / 3, PH_MOVED);
}
