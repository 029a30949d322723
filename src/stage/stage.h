/* The inside of a scene, shared by the files that make it up. */
#ifndef PLAYHOUSE_STAGE_STAGE_H
#define PLAYHOUSE_STAGE_STAGE_H

#include "actions/actions.h"
#include "core/given.h"
#include "nodes.h"
#include "shown.h"

#include <playhouse/events.h>

typedef struct ph_subscription {
    const ph_topic *topic; /* NULL once it has ended */
    ph_listener *listener;
    void *user;
} ph_subscription;

typedef struct ph_events {
    ph_subscription *subscriptions;
    int count, capacity;
    int ended;      /* how many have ended, but are still in the list */
    int publishing; /* how many calls of ph_publish have not returned */
} ph_events;

typedef struct ph_service_instance {
    const ph_service *service;
    void *self;
} ph_service_instance;

typedef struct ph_node_light {
    ph_node node; /* may be gone */
    ph_light light;
} ph_node_light;

struct ph_scene {
    ph_time time, time_before;
    ph_random random;
    ph_nodes nodes;
    ph_events events;
    ph_actions actions;
    struct ph_factory *factories;
    bool has_landscape;
    bool format1_timing;
    bool in_service; /* a service's `before_step`, `after_step` or `close` is running */
    int nesting;     /* see ph_scene_enter */
    bool too_deep;

    ph_service_instance *services;
    int service_count, service_capacity;

    ph_cues cues;
    const ph_effect_hooks *effect_hooks;

    ph_lighting lighting;
    ph_node_light *lights;
    int light_count, light_capacity;

    ph_visual *visuals;
    int visual_capacity;

    ph_error error;
};

/* Sets ph_scene_error, prints the message, and returns false. */
bool ph_refuse(ph_scene *scene, const char *format, ...) PH_PRINTF(2, 3);

/* Go round any call of the game's code that could call the kit in the same way again. False, with a
 * message, if such calls are nested too deep; ph_scene_leave must then not be called. */
bool ph_scene_enter(ph_scene *scene, const char *caller);
static inline void ph_scene_leave(ph_scene *scene) { scene->too_deep &= --scene->nesting > 0; }

/* Whether no number in it is infinite or NaN. */
static inline bool ph_is_finite(ph_vec3 v) { return v.x * 0 + v.y * 0 + v.z * 0 == 0; }

/* Fills in the defaults, or refuses the burst. */
bool ph_complete_burst(ph_scene *scene, const char *caller, ph_burst *burst);

bool ph_has_listener(const ph_scene *scene, const ph_topic *topic);

/* Tells a factory that its node is being removed. */
void ph_pooled_node_end(struct ph_pooled_node *pooled);
void ph_factories_count(const ph_scene *scene, ph_scene_counts *counts);
void ph_factories_close(ph_scene *scene);

#endif
