#include "search.h"

#include <float.h>

bool ph_search_begin(ph_search *search, ph_scene *scene, const ph_ray *ray, const ph_filter *filter,
                     ph_hit *hits, int capacity)
{
    *search = (ph_search){.scene = scene,
                          .ray = *ray,
                          .layers = filter->layers ? filter->layers : ~PH_LAYER(PH_LAYER_IGNORED),
                          .tag = filter->tag,
                          .limit = filter->reach != 0 ? ph_min(filter->reach, FLT_MAX) : FLT_MAX,
                          .hits = hits,
                          .capacity = capacity};
    float square = ph_dot(ray->direction, ray->direction);
    if (fabsf(square - 1) > 1e-6F)
        search->ray.direction = ph_normalize(ray->direction);
    return capacity > 0 && isnormal(square) && isfinite(ph_dot(ray->origin, ray->origin));
}

static const char *tag_of(const ph_scene *scene, ph_node node)
{
    const char *tag = ph_tag(scene, node);
    return tag ? tag : ph_tag(scene, ph_owner(scene, node));
}

bool ph_search_wants(const ph_search *search, ph_node node, int layer)
{
    return search->layers & PH_LAYER(layer) &&
           (!search->tag || ph_same(search->tag, tag_of(search->scene, node)));
}

/* At equal distances the older node comes first, and the landscape last. */
static bool comes_before(const ph_scene *scene, float distance, ph_node node, const ph_hit *other)
{
    if (distance != other->distance)
        return distance < other->distance;
    return ph_node_id(scene, node) - 1 < ph_node_id(scene, other->node) - 1;
}

void ph_search_offer(ph_search *search, const ph_contact *contact, ph_node node, const char *tag)
{
    if (!(contact->distance <= search->limit))
        return;
    ph_hit *hits = search->hits;
    int at = search->count;
    for (; at > 0 && comes_before(search->scene, contact->distance, node, &hits[at - 1]); at--)
        if (at < search->capacity)
            hits[at] = hits[at - 1];
    if (at == search->capacity)
        return;
    hits[at] = (ph_hit){true, node, .tag = tag, .normal = contact->normal, contact->distance};
    search->count += search->count < search->capacity;
    if (search->count == search->capacity)
        search->limit = hits[search->count - 1].distance;
}

int ph_search_end(ph_search *search)
{
    if (search->layers & PH_LAYER(PH_LAYER_SCENERY))
        ph_search_scenery(search);
    for (ph_hit *hit = search->hits; hit < search->hits + search->count; hit++) {
        hit->point = ph_ray_at(search->ray, hit->distance);
        hit->normal = ph_normalize(hit->normal);
        if (hit->node.slot) {
            hit->owner = ph_owner(search->scene, hit->node);
            hit->tag = tag_of(search->scene, hit->node);
        }
    }
    return search->count;
}
