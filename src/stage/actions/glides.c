/* Straight moves with a simple ease, in blocks whose loops a compiler turns into vector code. They
 * come out the same, to the bit, as ph_motion_apply would make them. */
#include "actions.h"

enum { LANES = 8, BATCH = 256 /* moves that stay in the cache from one pass to the next */ };

typedef struct ph_glide_block {
    int32_t left[LANES], length[LANES]; /* of time */
    float bow[LANES], wave[LANES];
    float from[3][LANES], offset[3][LANES];
    uint32_t slot[LANES];
    const ph_leg *then[LANES]; /* in a patrol */
} block;

static int32_t shorten(ph_time step)
{
    return step < PH_LONGEST_GLIDE ? (int32_t)step : PH_LONGEST_GLIDE;
}

static inline void load(block *b, int lane, const ph_leg *leg, ph_time left)
{
    ph_vec3 offset = ph_sub(leg->to, leg->from);
    b->left[lane] = (int32_t)left;
    b->length[lane] = leg->length;
    b->bow[lane] = ph_bend_of(leg->ease).bow;
    b->wave[lane] = ph_bend_of(leg->ease).wave;
    b->from[0][lane] = leg->from.x;
    b->from[1][lane] = leg->from.y;
    b->from[2][lane] = leg->from.z;
    b->offset[0][lane] = offset.x;
    b->offset[1][lane] = offset.y;
    b->offset[2][lane] = offset.z;
    b->then[lane] = leg->next;
}

void ph_glides_put(ph_glides *glides, ph_strand *strand, ph_time elapsed)
{
    if (strand->room != PH_GLIDING) {
        strand->room = PH_GLIDING;
        strand->place = glides->strands.count;
        ph_strands_add(&glides->strands, strand);
        if (strand->place / LANES == glides->block_capacity)
            PH_RESERVE(glides->blocks, glides->block_capacity, strand->place / LANES + 1);
    }
    const ph_motion *motion = &strand->stretch.motion;
    ph_leg leg = {strand->part->leg ? strand->part->leg->next : NULL, motion->from.vector,
                  motion->to.vector, (int32_t)motion->length, motion->recipe->ease};
    block *b = &glides->blocks[strand->place / LANES];
    load(b, strand->place % LANES, &leg, motion->length - elapsed);
    b->slot[strand->place % LANES] = strand->run->node.slot;
}

void ph_glides_remove(ph_glides *glides, int place)
{
    int last = --glides->strands.count;
    glides->strands.items[place] = glides->strands.items[last];
    glides->strands.items[place]->place = place;
    block *to = &glides->blocks[place / LANES];
    const block *from = &glides->blocks[last / LANES];
#define MOVE(member) (to->member[place % LANES] = from->member[last % LANES])
    MOVE(left);
    MOVE(length);
    MOVE(bow);
    MOVE(wave);
    for (int axis = 0; axis < 3; axis++) {
        MOVE(from[axis]);
        MOVE(offset[axis]);
    }
    MOVE(slot);
    MOVE(then);
#undef MOVE
}

/* Lists the places, from `first` up to `end` or a little past it, of the moves that will end within
 * `step`. It counts rather than branches, since such branches would be guessed wrong. */
static int find_ending(const block *blocks, int first, int end, int32_t step, int *places)
{
    int busy[BATCH / LANES] = {0};
    int busy_count = 0;
    for (int i = first / LANES; i * LANES < end; i++) {
        int32_t spare = 0; /* negative if any lane's is */
        for (int lane = 0; lane < LANES; lane++)
            spare |= blocks[i].left[lane] - step - 1;
        busy[busy_count] = i;
        busy_count += spare < 0;
    }
    int count = 0;
    for (int i = 0; i < busy_count; i++) {
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++) {
            places[count] = busy[i] * LANES + lane;
            count += blocks[busy[i]].left[lane] <= step;
        }
    }
    return count;
}

/* Of the moves that will end within `step`, a patrol goes on to its next leg; any other is listed.
 */
static void end_moves(ph_glides *glides, int first, int end, ph_time step, ph_strands *ended)
{
    int32_t short_step = shorten(step);
    int ending[BATCH];
    int count = find_ending(glides->blocks, first, end, short_step, ending);
    for (int i = 0; i < count; i++)
        __builtin_prefetch(glides->blocks[ending[i] / LANES].then[ending[i] % LANES]);
    for (int i = 0; i < count && ending[i] < end; i++) {
        block *b = &glides->blocks[ending[i] / LANES];
        int lane = ending[i] % LANES;
        const ph_leg *leg = b->then[lane];
        if (!leg) {
            ph_strands_add(ended, glides->strands.items[ending[i]]);
            continue;
        }
        ph_time left = b->left[lane] - step + leg->length;
        for (; left <= 0; left += leg->length)
            leg = leg->next;
        load(b, lane, leg, left + short_step); /* which `advance` takes off again */
    }
}

/* Works out how much of the way each lane has come. */
static inline void advance(block *b, int32_t step, float *restrict shares)
{
#pragma GCC unroll 2
    for (int i = 0; i < LANES; i++) {
        int32_t left = b->left[i] > step ? b->left[i] - step : 0;
        float gone = (float)(b->length[i] - left) / (float)b->length[i];
        shares[i] = ph_bent(b->bow[i], b->wave[i], gone);
        b->left[i] = left;
    }
}

static inline void place_nodes(const block *b, int used, const float *shares, ph_vec3 *positions)
{
    float x[LANES];
    float y[LANES];
    float z[LANES];
#pragma GCC unroll 2
    for (int i = 0; i < LANES; i++) {
        x[i] = b->from[0][i] + b->offset[0][i] * shares[i];
        y[i] = b->from[1][i] + b->offset[1][i] * shares[i];
        z[i] = b->from[2][i] + b->offset[2][i] * shares[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < used; i++)
        positions[b->slot[i]] = ph_v3(x[i], y[i], z[i]);
}

/* Three passes over a batch hide from the processor that memory is being read straight through. */
static inline void prefetch(const block *b)
{
#pragma GCC unroll 8
    for (size_t at = 0; at < offsetof(block, then); at += 64)
        __builtin_prefetch((const char *)b + at);
}

void ph_glides_sweep(ph_glides *glides, ph_time step, ph_vec3 *positions, ph_strands *ended)
{
    for (int first = 0; first < glides->strands.count; first += BATCH) {
        int count = glides->strands.count - first < BATCH ? glides->strands.count - first : BATCH;
        block *blocks = &glides->blocks[first / LANES];
        float shares[BATCH / LANES][LANES];
        end_moves(glides, first, first + count, step, ended);
        for (int i = 0; i * LANES < count; i++)
            advance(&blocks[i], shorten(step), shares[i]);
        for (int i = 0; i < count / LANES; i++) {
            if (first + 2 * BATCH <= glides->strands.count)
                prefetch(&blocks[i + BATCH / LANES]);
            place_nodes(&blocks[i], LANES, shares[i], positions);
        }
        if (count % LANES)
            place_nodes(&blocks[count / LANES], count % LANES, shares[count / LANES], positions);
    }
}
