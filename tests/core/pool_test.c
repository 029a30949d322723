/* Pools: reuse, wrong returns, and random use against a plain list. */
#include <playhouse/pool.h>
#include <playhouse/random.h>

#include "support/check.h"

TEST(a_fixed_pool_runs_out_and_reuses_the_last_returned)
{
    ph_pool *pool = ph_pool_create(sizeof(int), 2);
    ph_handle first = ph_pool_take(pool);
    ph_handle second = ph_pool_take(pool);
    assert_null(ph_pool_get(pool, ph_pool_take(pool)));
    *(int *)ph_pool_get(pool, first) = 7;
    ph_pool_return(pool, second);
    ph_pool_return(pool, first);
    ph_handle again = ph_pool_take(pool);
    assert_int_equal(again.slot, first.slot);
    assert_int_equal(*(int *)ph_pool_get(pool, again), 0);
    assert_null(ph_pool_get(pool, first));
    ph_pool_destroy(pool);
}

TEST(returning_twice_or_to_another_pool_is_refused)
{
    ph_pool *ours = ph_pool_create(sizeof(int), 0);
    ph_pool *theirs = ph_pool_create(sizeof(int), 0);
    ph_handle item = ph_pool_take(ours);
    assert_false(ph_pool_return(ours, ph_pool_take(theirs)));
    assert_false(ph_pool_return(ours, (ph_handle){0}));
    assert_true(ph_pool_return(ours, item));
    assert_false(ph_pool_return(ours, item));
    assert_int_equal(ph_pool_live(ours), 0);
    assert_int_equal(ph_pool_live(theirs), 1);
    ph_pool_destroy(ours);
    ph_pool_destroy(theirs);
}

TEST(random_use_matches_a_plain_list)
{
    enum { COUNT = 200 };
    ph_random random = ph_random_seeded(1);
    ph_pool *pool = ph_pool_create(sizeof(int), 0);
    ph_handle held[COUNT] = {0};
    bool out[COUNT] = {0};
    int live = 0;
    int most = 0;
    for (int turn = 0; turn < 20000; turn++) {
        int i = ph_random_int(&random, 0, COUNT - 1);
        assert_int_equal(ph_pool_return(pool, held[i]), out[i]);
        out[i] = !out[i];
        if (out[i]) {
            held[i] = ph_pool_take(pool);
            *(int *)ph_pool_get(pool, held[i]) = i;
        }
        live += out[i] ? 1 : -1;
        most = live > most ? live : most;
        assert_int_equal(ph_pool_live(pool), live);
    }
    assert_int_equal(ph_pool_created(pool), most);
    for (int i = live - 1; i >= 0; i--) {
        int owner = *(int *)ph_pool_get(pool, ph_pool_at(pool, i));
        assert_true(ph_pool_return(pool, held[owner]));
    }
    assert_int_equal(ph_pool_live(pool), 0);
    ph_pool_destroy(pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fixed_pool_runs_out_and_reuses_the_last_returned),
        cmocka_unit_test(returning_twice_or_to_another_pool_is_refused),
        cmocka_unit_test(random_use_matches_a_plain_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
