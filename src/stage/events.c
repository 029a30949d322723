/* Publish and subscribe. */
#include "stage.h"

/* Waits until nothing is being published, since that goes through the list by index. */
static void clear_ended(ph_events *events)
{
    if (events->ended == 0 || events->publishing > 0)
        return;
    int kept = 0;
    for (int i = 0; i < events->count; i++)
        if (events->subscriptions[i].topic)
            events->subscriptions[kept++] = events->subscriptions[i];
    events->count = kept;
    events->ended = 0;
}

void ph_subscribe(ph_scene *scene, const ph_topic *topic, ph_listener *listener, void *user)
{
    if (!PH_GIVEN(scene))
        return;
    if (!topic || !listener) {
        ph_refuse(scene, "ph_subscribe: it needs a topic and a listener");
        return;
    }
    if (topic->source)
        ph_service_of(scene, topic->source);
    ph_events *events = &scene->events;
    PH_RESERVE(events->subscriptions, events->capacity, events->count + 1);
    events->subscriptions[events->count++] = (ph_subscription){topic, listener, user};
}

void ph_unsubscribe(ph_scene *scene, const ph_topic *topic, ph_listener *listener, void *user)
{
    if (!PH_GIVEN(scene))
        return;
    ph_events *events = &scene->events;
    for (int i = 0; i < events->count; i++) {
        ph_subscription *one = &events->subscriptions[i];
        if (topic && one->topic == topic && one->listener == listener && one->user == user) {
            one->topic = NULL;
            events->ended++;
        }
    }
    clear_ended(events);
}

bool ph_has_listener(const ph_scene *scene, const ph_topic *topic)
{
    for (int i = 0; i < scene->events.count; i++)
        if (scene->events.subscriptions[i].topic == topic)
            return true;
    return false;
}

void ph_publish(ph_scene *scene, const ph_topic *topic, const void *event)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(topic) || !ph_scene_enter(scene, "ph_publish"))
        return;
    ph_events *events = &scene->events;
    events->publishing++;
    for (int i = 0, count = events->count; i < count; i++) {
        ph_subscription one = events->subscriptions[i];
        if (one.topic == topic)
            one.listener(scene, event, one.user);
    }
    events->publishing--;
    ph_scene_leave(scene);
    clear_ended(events);
}
