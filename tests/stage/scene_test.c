/* Services, events and the queue of sounds. */
#include "fixture.h"

#include "stage/shown.h"

static void close_inner(ph_scene *scene, void *self)
{
    (void)scene;
    ph_buffer_print(*(ph_buffer **)self, "inner ");
}

static const ph_service inner = {sizeof(ph_buffer *), .close = close_inner};

static void open_outer(ph_scene *scene, void *self)
{
    *(void **)self = ph_service_of(scene, &inner);
}

static void close_outer(ph_scene *scene, void *self)
{
    (void)scene;
    ph_buffer_print(**(ph_buffer ***)self, "outer ");
}

TEST(a_service_outlasts_one_that_opened_it)
{
    static const ph_service outer = {sizeof(void *), open_outer, close_outer};
    ph_scene *scene = ph_scene_create(1);
    ph_buffer log = {0};
    void **self = ph_service_of(scene, &outer);
    assert_ptr_equal(*self, ph_service_of(scene, &inner));
    *(ph_buffer **)*self = &log;
    ph_scene_destroy(scene);
    assert_string_equal(log.chars, "outer inner ");
    ph_buffer_free(&log);
}

static void keep_time(ph_scene *scene, void *self) { *(ph_time *)self = ph_scene_time(scene); }

SCENE_TEST(a_service_hears_of_each_step_before_it)
{
    static const ph_service watch = {sizeof(ph_time), .before_step = keep_time};
    const ph_time *seen = ph_service_of(scene, &watch);
    run_ticks(scene, 3);
    assert_int_equal(*seen, 2 * PH_TICK);
}

static const ph_topic news = {"news"};
static const ph_topic gossip = {"news"};
static char a[] = "a";
static char b[] = "b";
static char c[] = "c";

static void hear(ph_scene *scene, const void *event, void *user)
{
    (void)event;
    note(scene, PH_NO_NODE, user);
}

static void reshuffle(ph_scene *scene, const void *event, void *user)
{
    ph_unsubscribe(scene, &news, reshuffle, user);
    ph_unsubscribe(scene, &news, hear, b);
    for (int i = 0; i < 10; i++)
        ph_subscribe(scene, &news, hear, ".");
    ph_publish(scene, &gossip, event);
}

SCENE_TEST(listeners_may_subscribe_unsubscribe_and_publish)
{
    ph_subscribe(scene, &news, hear, a);
    ph_subscribe(scene, &news, reshuffle, NULL);
    ph_subscribe(scene, &news, hear, b);
    ph_subscribe(scene, &news, hear, c);
    ph_subscribe(scene, &gossip, hear, "g");
    ph_publish(scene, &news, NULL);
    assert_string_equal(f->log, "agc");
    ph_publish(scene, &news, NULL);
    assert_string_equal(f->log, "agcac..........");
    assert_int_equal(ph_scene_count(scene).subscriptions, 13);
}

SCENE_TEST(only_the_latest_sounds_wait_to_be_heard)
{
    static const ph_sound beep = {0};
    for (int i = 1; i <= 1000; i++)
        ph_play_voice(scene, &beep, (ph_voice){.semitones = (float)i});
    ph_cue first;
    ph_cue cue;
    assert_true(ph_scene_next_cue(scene, &first));
    assert_true(first.voice.semitones > 900 && first.voice.volume == 1);
    float expected = first.voice.semitones;
    while (ph_scene_next_cue(scene, &cue))
        assert_near(cue.voice.semitones, ++expected, 0);
    assert_near(expected, 1000, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_service_outlasts_one_that_opened_it),
        WITH_SCENE(a_service_hears_of_each_step_before_it),
        WITH_SCENE(listeners_may_subscribe_unsubscribe_and_publish),
        WITH_SCENE(only_the_latest_sounds_wait_to_be_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
