/* A scene with one node at the origin, and a log for callbacks to write in. */
#ifndef TESTS_STAGE_FIXTURE_H
#define TESTS_STAGE_FIXTURE_H

#include <playhouse/factory.h>

#include "support/check.h"

#include <stdlib.h>

typedef struct fixture {
    ph_scene *scene;
    ph_node node;
    char log[256];
    ph_running runs[4];
    int calls;
} fixture;

static inline fixture *fixture_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(fixture)};
    return ph_service_of(scene, &service);
}

static inline int open_fixture(void **state)
{
    ph_scene *scene = ph_scene_create(1);
    fixture *f = fixture_of(scene);
    *f = (fixture){scene, ph_spawn(scene, &(ph_prefab){0})};
    *state = f;
    return 0;
}

static inline int close_fixture(void **state)
{
    ph_scene_destroy(((fixture *)*state)->scene);
    return 0;
}

/* SCENE_TEST(name) { ... } has `f`, `scene` and `node`; list it in main with WITH_SCENE(name). */
#define SCENE_TEST(name)                                                         \
    static void name##_body(fixture *f, ph_scene *scene, ph_node node);          \
    static void name(void **state)                                               \
    {                                                                            \
        fixture *f = *state;                                                     \
        name##_body(f, f->scene, f->node);                                       \
    }                                                                            \
    static void name##_body(fixture *f __attribute__((unused)), ph_scene *scene, \
                            ph_node node __attribute__((unused)))
#define WITH_SCENE(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

/* A callback that counts its calls, and adds `user`, a string, to the log. */
static inline void note(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    fixture *f = fixture_of(scene);
    size_t length = strlen(f->log);
    ph_format(f->log + length, sizeof f->log - length, "%s", user ? (const char *)user : "");
    f->calls++;
}

static inline void run_ticks(ph_scene *scene, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ph_scene_step(scene, 1.0 / PH_TICK_RATE);
}

static inline ph_vec3 along_x(float x) { return ph_v3(x, 0, 0); }

#define assert_exactly(actual, expected)                                    \
    assert_true((actual).x == (expected).x && (actual).y == (expected).y && \
                (actual).z == (expected).z)

#endif
