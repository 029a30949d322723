/* The life of a scene, its steps, its errors and its services. */
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

ph_scene *ph_scene_create(uint64_t seed)
{
    ph_scene *scene = ph_alloc(1, sizeof *scene);
    scene->random = ph_random_seeded(seed);
    scene->actions.number_drivers = PH_TABLE_OF(ph_number_driver);
    ph_nodes_open(&scene->nodes);
    return scene;
}

static bool is_stepping(const ph_scene *scene)
{
    return scene->actions.stepping || scene->actions.finishes > 0 || scene->in_service;
}

void ph_scene_destroy(ph_scene *scene)
{
    if (!scene)
        return;
    if (is_stepping(scene) || scene->nesting > 0) {
        ph_refuse(scene, "ph_scene_destroy: a callback cannot destroy its own scene");
        return;
    }
    /* A service may ask for another as it closes, so none is freed until all have closed. */
    scene->in_service = true;
    for (int closed = 0, count; (count = scene->service_count) > closed; closed = count)
        for (int i = count - 1; i >= closed; i--)
            if (scene->services[i].service->close)
                scene->services[i].service->close(scene, scene->services[i].self);
    for (int i = 0; i < scene->service_count; i++)
        free(scene->services[i].self);
    ph_factories_close(scene);
    ph_actions_close(&scene->actions);
    ph_nodes_close(&scene->nodes);
    free(scene->services);
    free(scene->events.subscriptions);
    free(scene->lights);
    free(scene->visuals);
    free(scene);
}

void ph_scene_step(ph_scene *scene, double seconds)
{
    if (!PH_GIVEN(scene))
        return;
    if (!(seconds >= 0 && seconds <= PH_MAX_SECONDS)) {
        ph_refuse(scene, "ph_scene_step: %g is not from 0 to 1e9 seconds", seconds);
        return;
    }
    if (is_stepping(scene)) {
        ph_refuse(scene, "ph_scene_step: a callback cannot step its own scene");
        return;
    }
    scene->in_service = true;
    for (int i = 0; i < scene->service_count; i++)
        if (scene->services[i].service->before_step)
            scene->services[i].service->before_step(scene, scene->services[i].self);
    scene->in_service = false;
    ph_nodes_remember(&scene->nodes);
    scene->time_before = scene->time;
    ph_actions_step(scene, ph_time_from(seconds));
    scene->in_service = true;
    for (int i = 0; i < scene->service_count; i++)
        if (scene->services[i].service->after_step)
            scene->services[i].service->after_step(scene, scene->services[i].self);
    scene->in_service = false;
}

void ph_scene_keep_format1_timing(ph_scene *scene) { scene->format1_timing = true; }

ph_time ph_scene_time(const ph_scene *scene) { return PH_GIVEN(scene) ? scene->time : 0; }

ph_random *ph_scene_random(ph_scene *scene) { return PH_GIVEN(scene) ? &scene->random : NULL; }

bool ph_scene_enter(ph_scene *scene, const char *caller)
{
    enum { MAX_NESTING = 1000 };
    /* All calls are refused until the outermost returns, or two calls at each level would not end.
     */
    if (scene->nesting >= MAX_NESTING && !scene->too_deep)
        scene->too_deep =
            !ph_refuse(scene, "%s: callbacks are nested %d deep; one may be calling itself", caller,
                       MAX_NESTING);
    scene->nesting += !scene->too_deep;
    return !scene->too_deep;
}

bool ph_refuse(ph_scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->error.message, sizeof scene->error.message, format, arguments);
    va_end(arguments);
    ph_warn("playhouse: %s", scene->error.message);
    return false;
}

const char *ph_scene_error(const ph_scene *scene)
{
    return PH_GIVEN(scene) && scene->error.message[0] ? scene->error.message : NULL;
}

ph_scene_counts ph_scene_count(const ph_scene *scene)
{
    if (!PH_GIVEN(scene))
        return (ph_scene_counts){0};
    ph_scene_counts counts = {.nodes = scene->nodes.live,
                              .actions = scene->actions.live,
                              .colliders = scene->nodes.collider_count,
                              .subscriptions = scene->events.count - scene->events.ended};
    ph_factories_count(scene, &counts);
    return counts;
}

void *ph_service_of(ph_scene *scene, const ph_service *service)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(service))
        return NULL;
    for (int i = 0; i < scene->service_count; i++)
        if (scene->services[i].service == service)
            return scene->services[i].self;

    ph_service_instance made = {service, ph_alloc(1, service->size)};
    int place = scene->service_count++;
    PH_RESERVE(scene->services, scene->service_capacity, scene->service_count);
    scene->services[place] = made;
    scene->nesting++;
    if (service->open)
        service->open(scene, made.self);
    ph_scene_leave(scene);
    /* It goes after any that it asked for while opening, so that they close after it. */
    for (; place + 1 < scene->service_count; place++)
        scene->services[place] = scene->services[place + 1];
    scene->services[place] = made;
    return made.self;
}
