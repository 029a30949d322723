/* A scene holds all that one screen of a game is made of: nodes, actions, factories, events,
 * services, a camera and a landscape. Destroying it releases them all. It knows nothing of
 * windows, so a test can make one and step it:
 *
 *     ph_scene *scene = ph_scene_create(1);
 *     ph_node ball = ph_spawn(scene, &(ph_prefab){.mesh = &ph_sphere});
 *     ph_run(scene, ball, ph_move_to(ph_v3(0, 2, 0), .seconds = 1));
 *     ph_scene_step(scene, 0.5);
 *
 * In a game the director makes and steps the scenes (director.h). */
#ifndef PLAYHOUSE_SCENE_H
#define PLAYHOUSE_SCENE_H

#include <playhouse/base.h>
#include <playhouse/random.h>

typedef struct ph_scene ph_scene;

ph_scene *ph_scene_create(uint64_t seed);
/* A scene's own callbacks cannot destroy it or step it: such calls are refused. */
void ph_scene_destroy(ph_scene *scene);

/* Advances actions and lifetimes, then runs the callbacks that are due. */
void ph_scene_step(ph_scene *scene, double seconds);
/* How long the scene has been stepped for. */
ph_time ph_scene_time(const ph_scene *scene);
/* The simulation's random numbers. Use them only for what decides the game. */
ph_random *ph_scene_random(ph_scene *scene);

/* A call that the kit refuses does nothing and says why on standard error. This is the latest
 * such message, or NULL if there has been none. A NULL scene, factory or pool is refused too, but
 * that message goes only to standard error. */
const char *ph_scene_error(const ph_scene *scene);

typedef struct ph_scene_counts {
    int nodes, actions, colliders, factories, pooled_live, pooled_created, subscriptions;
} ph_scene_counts;

/* What the scene holds now, for tests and the debug overlay. */
ph_scene_counts ph_scene_count(const ph_scene *scene);

/* ---- Services: one instance in each scene, where other engines use singletons ----
 *
 *     static const ph_service score_keeper = {.size = sizeof(scores)};
 *     scores *score = ph_service_of(scene, &score_keeper);
 */
typedef struct ph_service {
    size_t size;
    void (*open)(ph_scene *scene, void *self);        /* optional; `self` is zeroed */
    void (*close)(ph_scene *scene, void *self);       /* optional; the last opened closes first */
    void (*before_step)(ph_scene *scene, void *self); /* optional; as each step begins */
    void (*after_step)(ph_scene *scene, void *self);  /* optional; as each step ends */
} ph_service;

/* The scene's instance, made at the first call. Its address never changes. */
void *ph_service_of(ph_scene *scene, const ph_service *service);

#endif
