/* Factories: lifetimes, data and growth. */
#include "fixture.h"

static const ph_prefab plain = {.tag = "plain"};

SCENE_TEST(a_lifetime_ends_on_the_tick)
{
    for (int ticks = 1; ticks <= 150; ticks++) {
        ph_factory *factory = ph_factory_create(
            scene, &(ph_factory_desc){&plain, .lifetime = (float)ticks / 60, .on_expire = note});
        ph_node taken = ph_take(factory, along_x(0));
        run_ticks(scene, ticks - 1);
        assert_near(ph_time_left(factory, taken), PH_TICK_SECONDS, 1e-9);
        run_ticks(scene, 1);
        assert_false(ph_exists(scene, taken));
        assert_int_equal(f->calls, ticks);
    }
}

SCENE_TEST(a_lifetime_is_no_action)
{
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&plain, .lifetime = 1});
    ph_node taken = ph_take(factory, along_x(0));
    assert_false(ph_is_busy(scene, taken) || ph_is_busy(scene, PH_NO_NODE));
    assert_int_equal(ph_scene_count(scene).actions, 0);
    ph_cancel_all(scene, taken);
    ph_cancel_timers(scene);
    ph_scene_step(scene, 1);
    assert_int_equal(ph_factory_live(factory), 0);
}

static void replace(ph_scene *scene, ph_node node, void *user)
{
    ph_factory *factory = *(ph_factory **)user;
    note(scene, node, NULL);
    assert_true(ph_return(factory, node));
    assert_true(ph_exists(scene, ph_take(factory, along_x(0))));
}

SCENE_TEST(on_expire_may_return_the_node_and_take_another)
{
    ph_factory *factory = NULL;
    factory = ph_factory_create(
        scene, &(ph_factory_desc){&plain, 1, 0.3F, .on_expire = replace, .user = &factory});
    ph_take(factory, along_x(0));
    ph_scene_step(scene, 1);
    assert_int_equal(f->calls, 3);
    assert_near(ph_time_left(factory, ph_factory_at(factory, 0)), 0.2, 1e-6);
}

SCENE_TEST(data_stays_in_place_as_a_factory_grows)
{
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&plain, .data_size = 20});
    ph_node first = ph_take(factory, along_x(0));
    void *data = ph_factory_data(factory, first);
    for (int i = 0; i < 999; i++)
        memset(ph_factory_data(factory, ph_take(factory, along_x(0))), 0xFF, 20);
    assert_ptr_equal(ph_factory_data(factory, first), data);
    for (int i = ph_factory_live(factory) - 1; i >= 0; i--)
        assert_true(ph_return(factory, ph_factory_at(factory, i)));
    ph_scene_counts counts = ph_scene_count(scene);
    assert_true(counts.nodes == 1 && counts.pooled_live == 0 && counts.pooled_created == 1000);
}

SCENE_TEST(a_pooled_node_goes_back_with_its_parent)
{
    ph_factory *factory =
        ph_factory_create(scene, &(ph_factory_desc){&plain, 1, 1, .on_expire = note});
    ph_node rider = ph_take_as(factory, &(ph_prefab){.tag = "other"}, along_x(0));
    assert_string_equal(ph_tag(scene, rider), "other");
    ph_set_parent(scene, rider, node);
    ph_remove(scene, node);
    ph_scene_step(scene, 2);
    assert_int_equal(ph_factory_live(factory), 0);
    assert_int_equal(f->calls, 0);
}

SCENE_TEST(an_invalid_factory_gives_nothing)
{
    ph_factory *factory = ph_factory_create(scene, &(ph_factory_desc){&plain, .lifetime = NAN});
    assert_contains(ph_scene_error(scene), "lifetime");
    assert_false(ph_exists(scene, ph_take(factory, along_x(0))));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(a_lifetime_ends_on_the_tick),
        WITH_SCENE(a_lifetime_is_no_action),
        WITH_SCENE(on_expire_may_return_the_node_and_take_another),
        WITH_SCENE(data_stays_in_place_as_a_factory_grows),
        WITH_SCENE(a_pooled_node_goes_back_with_its_parent),
        WITH_SCENE(an_invalid_factory_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
