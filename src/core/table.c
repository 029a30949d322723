/* The hash table: open addressing with linear probing, at most half full. */
#include <playhouse/random.h>
#include <playhouse/table.h>

#include <stdlib.h>

static char *entry_at(const ph_table *table, int index)
{
    return table->entries + (size_t)index * table->entry_size;
}

/* Takes eight bytes at a time, which is several times faster than ph_hash. */
static unsigned hash_of(const char *key, size_t size)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15ULL;
    uint64_t hash = 0, word;
    for (; size >= sizeof word; key += sizeof word, size -= sizeof word) {
        memcpy(&word, key, sizeof word);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32U;
    }
    return (unsigned)((size ? ph_hash(hash, key, size) : hash) * golden_ratio >> 32U);
}

/* The index that holds the key, or the empty one where it belongs. */
static int probe(const ph_table *table, const void *key)
{
    unsigned mask = (unsigned)table->capacity - 1;
    unsigned at = hash_of(key, table->key_size) & mask;
    while (table->used[at] && memcmp(entry_at(table, (int)at), key, table->key_size) != 0)
        at = (at + 1) & mask;
    return (int)at;
}

static void insert(ph_table *table, const void *entry)
{
    int at = probe(table, entry);
    table->used[at] = true;
    memmove(entry_at(table, at), entry, table->entry_size);
}

void *ph_table_at(const ph_table *table, int index)
{
    return table->used[index] ? entry_at(table, index) : NULL;
}

void *ph_table_find(const ph_table *table, const void *key)
{
    return table->count ? ph_table_at(table, probe(table, key)) : NULL;
}

void *ph_table_add(ph_table *table, const void *key)
{
    if (2 * table->count >= table->capacity) {
        ph_table old = *table;
        table->capacity = old.capacity ? 2 * old.capacity : 64;
        table->entries = ph_alloc((size_t)table->capacity, table->entry_size);
        table->used = ph_alloc((size_t)table->capacity, sizeof(bool));
        for (int i = 0; i < old.capacity; i++)
            if (old.used[i])
                insert(table, entry_at(&old, i));
        ph_table_free(&old);
    }
    int at = probe(table, key);
    if (!table->used[at]) {
        memcpy(memset(entry_at(table, at), 0, table->entry_size), key, table->key_size);
        table->used[at] = true;
        table->count++;
    }
    return entry_at(table, at);
}

void ph_table_remove(ph_table *table, const void *key)
{
    int at = table->count ? probe(table, key) : 0;
    if (!table->count || !table->used[at])
        return;
    table->used[at] = false;
    table->count--;
    /* A search stops at a gap, so the entries that follow the gap are inserted again. */
    for (at = (at + 1) % table->capacity; table->used[at]; at = (at + 1) % table->capacity) {
        table->used[at] = false;
        insert(table, entry_at(table, at));
    }
}

void ph_table_free(ph_table *table)
{
    free(table->entries);
    free(table->used);
    *table = (ph_table){table->key_size, table->entry_size};
}
