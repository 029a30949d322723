/* The hash table, checked against a plain array. */

#include <playhouse/random.h>
#include <playhouse/table.h>

#include "support/check.h"

typedef struct entry {
    int key, value;
} entry;

TEST(a_table_holds_what_was_added_and_not_removed)
{
    int expected[500] = {0};
    int count = 0;
    ph_random random = ph_random_seeded(1);
    ph_table table = PH_TABLE_OF(entry);
    for (int turn = 1; turn <= 20000; turn++) {
        int key = ph_random_int(&random, 0, PH_COUNT(expected) - 1);
        const entry *found = ph_table_find(&table, &key);
        assert_int_equal(found ? found->value : 0, expected[key]);
        count -= expected[key] != 0;
        if (ph_random_chance(&random, 0.6F)) {
            entry *added = ph_table_add(&table, &key);
            assert_int_equal(added->value, expected[key]);
            added->value = expected[key] = turn;
            count++;
        } else {
            ph_table_remove(&table, &key);
            expected[key] = 0;
        }
        assert_int_equal(table.count, count);
    }
    for (int i = 0; i < table.capacity; i++)
        count -= ph_table_at(&table, i) != NULL;
    assert_int_equal(count, 0);
    ph_table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_holds_what_was_added_and_not_removed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
