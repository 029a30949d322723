/* An arena: a list of blocks that are filled one after another. */
#include "ui/arena.h"

#include <stdlib.h>

enum { BLOCK_SIZE = 128 * 1024, ALIGNMENT = 8 };

void *ph_arena_take(ph_arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    while (arena->current < arena->count &&
           arena->used + size > arena->blocks[arena->current].size) {
        arena->current++;
        arena->used = 0;
    }
    if (arena->current == arena->count) {
        size_t room = size > BLOCK_SIZE / 2 ? 2 * size : BLOCK_SIZE;
        PH_RESERVE(arena->blocks, arena->capacity, arena->count + 1);
        arena->blocks[arena->count++] = (struct ph_arena_block){ph_alloc(room, 1), room};
    }
    char *start = arena->blocks[arena->current].bytes + arena->used;
    arena->used += size;
    return start;
}

char *ph_arena_copy(ph_arena *arena, const char *text, size_t length)
{
    char *copy = ph_arena_take(arena, length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void ph_arena_clear(ph_arena *arena)
{
    arena->current = 0;
    arena->used = 0;
}

void ph_arena_free(ph_arena *arena)
{
    for (int i = 0; i < arena->count; i++)
        free(arena->blocks[i].bytes);
    free(arena->blocks);
    *arena = (ph_arena){0};
}
