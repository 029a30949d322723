/* Publish and subscribe within a scene: one part of a game tells others, without knowing them.
 *
 *     static const ph_topic verdict_reached = {"verdict reached"};
 *     ph_subscribe(scene, &verdict_reached, on_verdict, controller);
 *     ph_publish(scene, &verdict_reached, &verdict);
 */
#ifndef PLAYHOUSE_EVENTS_H
#define PLAYHOUSE_EVENTS_H

#include <playhouse/scene.h>

/* A topic is known by its address, so two can never clash. */
typedef struct ph_topic {
    const char *name;
    const ph_service *source; /* optional: the service that publishes it; subscribing opens that */
} ph_topic;

typedef void ph_listener(ph_scene *scene, const void *event, void *user);

void ph_subscribe(ph_scene *scene, const ph_topic *topic, ph_listener *listener, void *user);
void ph_unsubscribe(ph_scene *scene, const ph_topic *topic, ph_listener *listener, void *user);
/* Calls the topic's listeners at once, in the order they subscribed. Listeners may publish,
 * subscribe and unsubscribe; a new listener gets the next event, not this one. If listeners
 * publish events inside each other more than 1,000 deep, the call is refused. */
void ph_publish(ph_scene *scene, const ph_topic *topic, const void *event);

#endif
