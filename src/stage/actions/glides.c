/* Straight moves with a simple ease, in blocks whose loops a compiler turns into vector code. They
 * come out the same, to the bit, as ph_motion_apply would make them. */
#include "actions.h"

enum { LANES = 8, LONGEST = 1 << 29 /* 12 minutes; two such times add up within 32 bits */ };

struct ph_glide_block {
    int32_t elapsed[LANES], length[LANES];
    float bow[LANES], wave[LANES];
    uint32_t slot[LANES];
    ph_vec3 from[LANES], offset[LANES];
};

bool ph_can_glide(const ph_strand *strand)
{
    const ph_motion *motion = &strand->stretch.motion;
    return strand->driving && motion->recipe->kind == PH_DO_MOVE &&
           motion->recipe->ease <= PH_EASE_IN_OUT && strand->stretch.first == 0 &&
           strand->stretch.last == motion->length && motion->length > 0 && motion->length < LONGEST;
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
    struct ph_glide_block *block = &glides->blocks[strand->place / LANES];
    int lane = strand->place % LANES;
    block->elapsed[lane] = (int32_t)elapsed;
    block->length[lane] = (int32_t)motion->length;
    block->bow[lane] = ph_bend_of(motion->recipe->ease).bow;
    block->wave[lane] = ph_bend_of(motion->recipe->ease).wave;
    block->slot[lane] = strand->run->node.slot;
    block->from[lane] = motion->from.vector;
    block->offset[lane] = ph_sub(motion->to.vector, motion->from.vector);
}

void ph_glides_remove(ph_glides *glides, int place)
{
    int last = --glides->strands.count;
    glides->strands.items[place] = glides->strands.items[last];
    glides->strands.items[place]->place = place;
    struct ph_glide_block *to = &glides->blocks[place / LANES];
    const struct ph_glide_block *from = &glides->blocks[last / LANES];
#define MOVE(member) (to->member[place % LANES] = from->member[last % LANES])
    MOVE(elapsed);
    MOVE(length);
    MOVE(bow);
    MOVE(wave);
    MOVE(slot);
    MOVE(from);
    MOVE(offset);
#undef MOVE
}

void ph_glides_sweep(ph_glides *glides, ph_time step, ph_vec3 *positions, ph_strands *ended)
{
    int32_t gone = (int32_t)(step < LONGEST ? step : LONGEST);
    for (int first = 0; first < glides->strands.count; first += LANES) {
        struct ph_glide_block *block = &glides->blocks[first / LANES];
        float shares[LANES];
        for (int i = 0; i < LANES; i++) {
            int32_t elapsed = block->elapsed[i] + gone;
            block->elapsed[i] = elapsed < block->length[i] ? elapsed : block->length[i];
            shares[i] = ph_bent(block->bow[i], block->wave[i],
                                (float)block->elapsed[i] / (float)block->length[i]);
        }
        for (int i = 0; i < LANES && first + i < glides->strands.count; i++) {
            positions[block->slot[i]] =
                ph_add(block->from[i], ph_times(block->offset[i], shares[i]));
            if (block->elapsed[i] == block->length[i])
                ph_strands_add(ended, glides->strands.items[first + i]);
        }
    }
}
