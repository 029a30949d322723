/* Rays against a scene as it is now. The spheres around its colliders are brought up to date by the
 * first ray after a change, so a scene that nobody picks pays nothing. */
#include "search.h"

#include <stdlib.h>

typedef enum listing {
    UNLISTED,
    CENTERED, /* its sphere is wherever its position says */
    CARRIED   /* by a parent, or off its own centre */
} listing;

typedef struct bounds {
    ph_spheres spheres; /* each item is a node's slot */
    uint8_t *listings;  /* by slot */
    int listing_capacity, carried;
    ph_stamps seen;
} bounds;

static void close_bounds(ph_scene *scene, void *self)
{
    (void)scene;
    bounds *all = self;
    ph_spheres_free(&all->spheres);
    free(all->listings);
}

static const ph_service bounds_service = {sizeof(bounds), .close = close_bounds};

/* Drops the colliders that have gone and appends new ones, so that the rest stay sorted. */
static void relist(bounds *all, const ph_nodes *nodes)
{
    ph_spheres *spheres = &all->spheres;
    PH_RESERVE(all->listings, all->listing_capacity, nodes->slots);
    int count = 0;
    for (int place = 0; place < spheres->count; place++) {
        uint32_t slot = spheres->items[place];
        if (nodes->info[slot].collider)
            spheres->items[count++] = slot;
        else
            all->listings[slot] = UNLISTED;
    }
    ph_spheres_resize(spheres, nodes->collider_count);
    for (int i = 0; count < nodes->collider_count; i++)
        if (all->listings[nodes->colliders[i].slot] == UNLISTED)
            spheres->items[count++] = nodes->colliders[i].slot;
}

static void measure(bounds *all, ph_scene *scene, const ph_nodes *nodes)
{
    all->carried = 0;
    for (int place = 0; place < all->spheres.count; place++) {
        uint32_t slot = all->spheres.items[place];
        const ph_collider *collider = &nodes->colliders[nodes->info[slot].collider - 1].collider;
        bool carried = nodes->family[slot].parent || !ph_is_zero(collider->center) ||
                       collider->shape == PH_MESH;
        all->listings[slot] = carried ? CARRIED : CENTERED;
        all->carried += carried;
        ph_spheres_put(&all->spheres, place, ph_solid_of(scene, slot, 1).bound);
    }
}

static void follow(bounds *all, ph_scene *scene, const ph_nodes *nodes)
{
    ph_spheres_gather(&all->spheres, nodes->now.position);
    for (int place = 0; all->carried && place < all->spheres.count; place++) {
        uint32_t slot = all->spheres.items[place];
        if (all->listings[slot] == CARRIED)
            ph_spheres_put(&all->spheres, place, ph_solid_of(scene, slot, 1).bound);
    }
}

static void update(bounds *all, ph_scene *scene, const ph_nodes *nodes)
{
    bool listed = all->seen.colliders == nodes->stamps.colliders;
    bool measured = listed && all->seen.turned == nodes->stamps.turned;
    if (measured && all->seen.moved == nodes->stamps.moved)
        return;
    if (!listed)
        relist(all, nodes);
    if (measured)
        follow(all, scene, nodes);
    else
        measure(all, scene, nodes);
    ph_spheres_moved(&all->spheres);
    all->seen = nodes->stamps;
}

static float try_collider(void *user, uint32_t slot, const ph_ball *bound)
{
    ph_search *search = user;
    const ph_nodes *nodes = search->nodes;
    const ph_node_info *info = &nodes->info[slot];
    ph_node node = ph_nodes_handle(nodes, slot);
    if (!ph_search_wants(search, node, info->layer))
        return search->limit;
    ph_contact contact = PH_NO_CONTACT;
    if (nodes->colliders[info->collider - 1].collider.shape == PH_SPHERE) {
        contact = ph_ball_cast(bound, &search->ray);
    } else if (ph_ball_entry(bound, &search->ray) <= search->limit) {
        ph_solid solid = ph_solid_of(search->scene, slot, 1);
        contact = ph_solid_cast(&solid, &search->ray);
    }
    ph_search_offer(search, &contact, node, NULL);
    return search->limit;
}

static int cast(ph_scene *scene, const ph_ray *ray, const ph_filter *filter, ph_hit *hits,
                int capacity)
{
    ph_search search;
    if (!ph_search_begin(&search, scene, ray, filter, hits, capacity))
        return 0;
    bounds *all = ph_service_of(scene, &bounds_service);
    update(all, scene, search.nodes);
    ph_spheres_cast(&all->spheres, &search.ray, search.limit, try_collider, &search);
    return ph_search_end(&search);
}

int ph_raycast_all(ph_scene *scene, ph_ray ray, ph_filter filter, ph_hit *hits, int capacity)
{
    return cast(scene, &ray, &filter, hits, capacity);
}

ph_hit ph_raycast(ph_scene *scene, ph_ray ray, ph_filter filter)
{
    ph_hit hit;
    return cast(scene, &ray, &filter, &hit, 1) ? hit : (ph_hit){0};
}
