/* The hash table. Its slots use open addressing with linear probing, and are at most half full.
 * They hold only numbers of entries, so many of them fit in the cache. */
#include <playhouse/random.h>
#include <playhouse/table.h>

#include <stdlib.h>

static char *entry_at(const ph_table *table, int index)
{
    return table->entries + (size_t)index * table->entry_size;
}

/* Keys are short, so these two take eight bytes at a time and call nothing for most. */

static uint64_t word_at(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Fibonacci hashing. Its high bits spread keys that rise in even steps with few collisions. */
static uint32_t hash_of(const char *key, size_t size)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15ULL;
    uint64_t hash = 0;
    for (; size >= 8; key += 8, size -= 8)
        hash = (hash ^ hash >> 32U ^ word_at(key)) * golden_ratio;
    return (uint32_t)((size ? ph_hash(hash, key, size) * golden_ratio : hash) >> 32U);
}

static bool same_key(const char *a, const char *b, size_t size)
{
    for (; size >= 8; a += 8, b += 8, size -= 8)
        if (word_at(a) != word_at(b))
            return false;
    return size == 0 || memcmp(a, b, size) == 0;
}

static unsigned mask_of(const ph_table *table) { return 2 * (unsigned)table->capacity - 1; }

/* The slot that leads to the key, or the empty one where it belongs. */
static inline int *slot_for(const ph_table *table, const void *key)
{
    unsigned mask = mask_of(table);
    unsigned at = (unsigned)((uint64_t)hash_of(key, table->key_size) * (mask + 1) >> 32U);
    while (table->slots[at] &&
           !same_key(entry_at(table, table->slots[at] - 1), key, table->key_size))
        at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(ph_table *table)
{
    enum { LEAST_CAPACITY = 32 };
    int wanted = table->capacity ? 2 * table->capacity : LEAST_CAPACITY;
    table->entries = ph_reserve(table->entries, &table->capacity, wanted, table->entry_size);
    free(table->slots);
    table->slots = ph_alloc(mask_of(table) + 1, sizeof *table->slots);
    for (int i = 0; i < table->count; i++)
        *slot_for(table, entry_at(table, i)) = i + 1;
}

void *ph_table_at(const ph_table *table, int index)
{
    return index >= 0 && index < table->count ? entry_at(table, index) : NULL;
}

void *ph_table_find(const ph_table *table, const void *key)
{
    return table->count ? ph_table_at(table, *slot_for(table, key) - 1) : NULL;
}

void *ph_table_add(ph_table *table, const void *key)
{
    if (table->count == table->capacity)
        grow(table);
    int *slot = slot_for(table, key);
    if (!*slot) {
        memcpy(entry_at(table, table->count), key, table->key_size);
        *slot = ++table->count;
    }
    return entry_at(table, *slot - 1);
}

void ph_table_remove(ph_table *table, const void *key)
{
    int *slot = table->count ? slot_for(table, key) : NULL;
    if (!slot || !*slot)
        return;
    int number = *slot;
    *slot = 0;
    /* A search stops at a gap, so the slots that follow the gap are filled again. */
    unsigned mask = mask_of(table), at = (unsigned)(slot - table->slots);
    for (at = (at + 1) & mask; table->slots[at]; at = (at + 1) & mask) {
        int moved = table->slots[at];
        table->slots[at] = 0;
        *slot_for(table, entry_at(table, moved - 1)) = moved;
    }
    char *last = entry_at(table, --table->count);
    if (number <= table->count) {
        *slot_for(table, last) = number;
        memcpy(entry_at(table, number - 1), last, table->entry_size);
    }
    memset(last, 0, table->entry_size);
}

void ph_table_free(ph_table *table)
{
    free(table->entries);
    free(table->slots);
    *table = (ph_table){table->key_size, table->entry_size};
}
