/* Rays against a scene as it is now: a sight that the first ray after a change captures. */
#include "search.h"

typedef struct present {
    ph_sight *sight;
    uint64_t change_count;
} present;

static void close_present(ph_scene *scene, void *self)
{
    (void)scene;
    ph_sight_destroy(((present *)self)->sight);
}

static const ph_service present_service = {sizeof(present), .close = close_present};

int ph_raycast_all(ph_scene *scene, ph_ray ray, ph_filter filter, ph_hit *hits, int capacity)
{
    present *now = ph_service_of(scene, &present_service);
    if (!now->sight || now->change_count != scene->nodes.change_count) {
        now->sight = now->sight ? now->sight : ph_sight_create();
        now->change_count = scene->nodes.change_count;
        ph_sight_capture(now->sight, scene, 1);
    }
    return ph_pick_all(&(ph_click){ray, now->sight}, filter, hits, capacity);
}

ph_hit ph_raycast(ph_scene *scene, ph_ray ray, ph_filter filter)
{
    ph_hit hit = {0};
    ph_raycast_all(scene, ray, filter, &hit, 1);
    return hit;
}
