/* Memory that is handed out piece by piece, never moves, and is all taken back at once. */
#ifndef PLAYHOUSE_UI_ARENA_H
#define PLAYHOUSE_UI_ARENA_H

#include <playhouse/base.h>

/* Start from {0}. */
typedef struct ph_arena {
    struct ph_arena_block {
        char *bytes;
        size_t size;
    } * blocks;
    int count, capacity, current;
    size_t used; /* of the current block */
} ph_arena;

void *ph_arena_take(ph_arena *arena, size_t size) __attribute__((returns_nonnull));
/* A copy of `length` bytes with a zero after them. */
char *ph_arena_copy(ph_arena *arena, const char *text, size_t length);
/* Takes everything back and keeps the memory. */
void ph_arena_clear(ph_arena *arena);
void ph_arena_free(ph_arena *arena);

#endif
