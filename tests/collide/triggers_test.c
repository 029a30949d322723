/* Enter and exit events. */
#include "brute_force.h"

#include <playhouse/landscape.h>

static void note(ph_buffer *log, char sign, const ph_trigger_event *event)
{
    ph_buffer_print(log, "%c%s:%s ", sign, event->trigger_tag, event->other_tag);
}

static void log_entry(ph_scene *scene, const void *event, void *log)
{
    note(log, '+', event);
    const ph_trigger_event *touch = event;
    if (ph_same(touch->trigger_tag, "coin"))
        ph_remove(scene, touch->trigger);
}

static void log_exit(ph_scene *scene, const void *event, void *log)
{
    (void)scene;
    note(log, '-', event);
}

static void expect_events(ph_scene *scene, ph_buffer *log, const char *expected)
{
    ph_buffer_add(log, "", 0);
    assert_int_equal(log->length, 0); /* nothing comes between steps */
    ph_scene_step(scene, PH_TICK_SECONDS);
    assert_string_equal(log->length ? log->chars : "", expected);
    ph_buffer_clear(log);
}

static ph_node spawn_at(ph_scene *scene, const char *tag, float x, ph_shape shape, bool trigger)
{
    return ph_spawn(scene, &(ph_prefab){.tag = tag,
                                        .position = {x, 3, 0},
                                        .mesh = &ph_cube,
                                        .collider = {shape, .trigger = trigger}});
}

TEST(every_entry_has_one_exit)
{
    ph_scene *scene = ph_scene_create(1);
    ph_buffer log = {0};
    ph_subscribe(scene, &ph_trigger_entered, log_entry, &log);
    ph_subscribe(scene, &ph_trigger_exited, log_exit, &log);
    ph_node door = spawn_at(scene, "door", 0, PH_BOX, true);
    ph_node pit = spawn_at(scene, "pit", 5.5F, PH_MESH, true);
    ph_node cat = spawn_at(scene, "cat", 0, PH_SPHERE, false);
    ph_node dog = spawn_at(scene, "dog", 5, PH_CAPSULE, false);
    ph_spawn_in(scene, cat, &(ph_prefab){.tag = "nose", .collider = {PH_BOX, .trigger = true}});
    expect_events(scene, &log, "+door:cat +pit:dog ");
    expect_events(scene, &log, "");
    ph_teleport(scene, cat, ph_v3(5, 3, 0));
    ph_teleport(scene, dog, ph_v3(0, 3, 0));
    expect_events(scene, &log, "-door:cat -pit:dog +door:dog +pit:cat ");
    ph_set_hidden(scene, dog, true);
    ph_set_hidden(scene, pit, true);
    expect_events(scene, &log, "-door:dog -pit:cat ");
    ph_set_hidden(scene, dog, false);
    expect_events(scene, &log, "+door:dog ");
    ph_remove(scene, dog);
    spawn_at(scene, "hen", 0, PH_BOX, false); /* in the dog's slot */
    expect_events(scene, &log, "-door:dog +door:hen ");

    ph_remove(scene, door);
    spawn_at(scene, "fox", 0, PH_BOX, false);
    spawn_at(scene, "coin", 0, PH_SPHERE, true); /* two reach it at once, and only one gets it */
    expect_events(scene, &log, "-door:hen +coin:hen ");
    expect_events(scene, &log, "-coin:hen ");

    ph_set_landscape(scene, &(ph_landscape){.size = 20, .clearing = 20});
    ph_teleport(scene, cat, ph_v3(5, 0, 0));
    expect_events(scene, &log, "+nose:ground ");
    ph_buffer_free(&log);
    ph_scene_destroy(scene);
}

enum { EACH = 12 };

/* The first EACH nodes are triggers. */
static void flip(ph_scene *scene, const void *event, void *inside)
{
    const ph_trigger_event *touch = event;
    uint32_t other = ph_node_id(scene, touch->other) - 1 - EACH;
    ((uint32_t *)inside)[ph_node_id(scene, touch->trigger) - 1] ^= 1U << other;
}

TEST(events_add_up_to_what_brute_force_finds)
{
    ph_scene *scene = ph_scene_create(1);
    ph_random random = ph_random_seeded(4);
    ph_volume volumes[2 * EACH];
    ph_node nodes[2 * EACH];
    uint32_t inside[EACH] = {0};
    for (int i = 0; i < 2 * EACH; i++) {
        volumes[i] = random_volume(&random, 4, i < EACH ? PH_CAPSULE : PH_MESH);
        nodes[i] = spawn_volume(scene, &volumes[i]);
        if (i < EACH) {
            ph_set_scale(scene, nodes[i], ph_v3(1, 1, 1));
            ph_set_collider(scene, nodes[i],
                            (ph_collider){volumes[i].shape, volumes[i].size, .trigger = true});
        }
    }
    ph_subscribe(scene, &ph_trigger_entered, flip, inside);
    ph_subscribe(scene, &ph_trigger_exited, flip, inside);
    for (int step = 0; step < 30; step++) {
        for (int i = step % 3; i < 2 * EACH; i += 3) {
            volumes[i].center = point_within(&random, 4);
            ph_set_position(scene, nodes[i], volumes[i].center);
        }
        ph_scene_step(scene, PH_TICK_SECONDS);
        for (unsigned pair = 0; pair < EACH * EACH; pair++) {
            float gap = gap_between(&volumes[pair / EACH], &volumes[EACH + pair % EACH]);
            assert_true(inside[pair / EACH] >> pair % EACH & 1U ? gap < 0.01F : gap > 0);
        }
    }
    ph_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_entry_has_one_exit),
                                       cmocka_unit_test(events_add_up_to_what_brute_force_finds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
