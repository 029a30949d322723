/* The inside of a scene, shared by the files that make it up. */
#ifndef PLAYHOUSE_STAGE_STAGE_H
#define PLAYHOUSE_STAGE_STAGE_H

#include "actions/actions.h"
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
    int ended;      /* how many wait to be cleared away */
    int publishing; /* how many calls of ph_publish are under way */
} ph_events;

typedef struct ph_instance {
    const ph_service *service;
    void *self;
} ph_instance;

enum { PH_MAX_CUES = 32 };

struct ph_scene {
    ph_time time, time_before;
    ph_random random;
    ph_nodes nodes;
    ph_events events;
    ph_actions actions;
    struct ph_factory *factories;
    bool has_landscape;
    bool format1_timing;

    ph_instance *services;
    int service_count, service_capacity;

    ph_cue cues[PH_MAX_CUES]; /* a ring */
    int first_cue, cue_count;

    ph_visual *visuals;
    int visual_capacity;

    ph_error error;
};

/* Words ph_scene_error, prints it, and returns false. */
bool ph_refuse(ph_scene *scene, const char *format, ...) PH_PRINTF(2, 3);

bool ph_has_listener(const ph_scene *scene, const ph_topic *topic);

/* Tells a factory that its node is being removed. */
void ph_lease_end(struct ph_lease *lease);
void ph_factories_count(const ph_scene *scene, ph_scene_counts *counts);
void ph_factories_close(ph_scene *scene);

#endif
