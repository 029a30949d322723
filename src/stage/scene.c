#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

ph_scene *ph_scene_create(uint64_t seed)
{
    ph_scene *scene = ph_alloc(1, sizeof *scene);
    scene->random = ph_random_seeded(seed);
    ph_nodes_open(&scene->nodes);
    return scene;
}

void ph_scene_destroy(ph_scene *scene)
{
    if (!scene)
        return;
    while (scene->service_count > 0) {
        ph_instance last = scene->services[--scene->service_count];
        if (last.service->close)
            last.service->close(scene, last.self);
        free(last.self);
    }
    ph_factories_close(scene);
    ph_actions_close(&scene->actions);
    ph_nodes_close(&scene->nodes);
    free(scene->services);
    free(scene->events.subscriptions);
    free(scene->visuals);
    free(scene);
}

void ph_scene_step(ph_scene *scene, double seconds)
{
    if (!(seconds >= 0 && seconds <= PH_MAX_SECONDS)) {
        ph_refuse(scene, "ph_scene_step: %g is not from 0 to 1e9 seconds", seconds);
        return;
    }
    if (scene->actions.stepping || scene->actions.finishes > 0) {
        ph_refuse(scene, "ph_scene_step: a callback cannot step its own scene");
        return;
    }
    for (int i = 0; i < scene->service_count; i++)
        if (scene->services[i].service->before_step)
            scene->services[i].service->before_step(scene, scene->services[i].self);
    ph_nodes_remember(&scene->nodes);
    scene->time_before = scene->time;
    ph_actions_step(scene, ph_time_from(seconds));
}

void ph_scene_keep_format1_timing(ph_scene *scene) { scene->format1_timing = true; }

ph_time ph_scene_time(const ph_scene *scene) { return scene->time; }

ph_random *ph_scene_random(ph_scene *scene) { return &scene->random; }

const ph_nodes *ph_scene_nodes(const ph_scene *scene) { return &scene->nodes; }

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
    return scene->error.message[0] ? scene->error.message : NULL;
}

ph_scene_counts ph_scene_count(const ph_scene *scene)
{
    ph_scene_counts counts = {.nodes = scene->nodes.live,
                              .actions = scene->actions.live,
                              .colliders = scene->nodes.collider_count,
                              .subscriptions = scene->events.count - scene->events.ended};
    ph_factories_count(scene, &counts);
    return counts;
}

void *ph_service_of(ph_scene *scene, const ph_service *service)
{
    for (int i = 0; i < scene->service_count; i++)
        if (scene->services[i].service == service)
            return scene->services[i].self;

    ph_instance made = {service, ph_alloc(1, service->size)};
    int place = scene->service_count++;
    PH_RESERVE(scene->services, scene->service_capacity, scene->service_count);
    scene->services[place] = made;
    if (service->open)
        service->open(scene, made.self);
    /* It goes after any that it asked for while opening, so that they outlast it. */
    for (; place + 1 < scene->service_count; place++)
        scene->services[place] = scene->services[place + 1];
    scene->services[place] = made;
    return made.self;
}
