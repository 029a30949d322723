/* A hash table. An entry is a struct whose first member is `key`. Keys are compared byte by byte,
 * so they must have no padding.
 *
 *     typedef struct known { const ph_mesh *key; int uses; } known;
 *     ph_table table = PH_TABLE_OF(known);
 *     known *entry = ph_table_add(&table, &mesh);
 *
 * The entries are an array, in the order in which they were added. Adding one may move the array,
 * and removing one puts the last in its place. */
#ifndef PLAYHOUSE_TABLE_H
#define PLAYHOUSE_TABLE_H

#include <playhouse/base.h>

typedef struct ph_table {
    size_t key_size, entry_size;
    char *entries;
    int *slots; /* twice `capacity` of them: an entry's index plus one, or 0 */
    int count, capacity;
} ph_table;

#define PH_TABLE_OF(entry) ((ph_table){sizeof(((entry *)0)->key), sizeof(entry)})

/* The entry with this key, or NULL. */
void *ph_table_find(const ph_table *table, const void *key);
/* The entry with this key. A new one is zeroed, except for its key. */
void *ph_table_add(ph_table *table, const void *key);
void ph_table_remove(ph_table *table, const void *key);
/* The entry at an index below `count`; NULL for any other index. */
void *ph_table_at(const ph_table *table, int index);
/* Frees the memory. The table is then empty, and can be used again. */
void ph_table_free(ph_table *table);

#endif
