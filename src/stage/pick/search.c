#include "search.h"

void ph_search_straighten(ph_search *search)
{
    search->ray.direction = ph_normalize(search->ray.direction);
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
    hits[at] = (ph_hit){true, contact->distance, node, .tag = tag, .normal = contact->normal};
    search->count += search->count < search->capacity;
    if (search->count == search->capacity)
        search->limit = hits[search->count - 1].distance;
}

int ph_search_end(ph_search *search)
{
    if (search->scene->has_landscape && search->layers & PH_LAYER(PH_LAYER_SCENERY))
        ph_search_scenery(search);
    for (ph_hit *hit = search->hits; hit < search->hits + search->count; hit++) {
        hit->point = ph_ray_at(search->ray, hit->distance);
        hit->normal = ph_normalize(hit->normal);
        if (hit->node.slot) {
            hit->owner = ph_owner(search->scene, hit->node);
            hit->tag = ph_search_tag(search, hit->node);
        }
    }
    return search->count;
}
