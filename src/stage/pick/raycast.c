/* Rays against a scene as it is now. The spheres around its colliders are brought up to date by the
 * first ray after a change, so a scene that nobody picks pays nothing. */
#include "search.h"

#include <stdlib.h>

typedef struct listing {
    int place;   /* among the spheres, plus one; 0 for a node with no collider */
    int carried; /* the same among those whose spheres are not simply at their positions */
} listing;

typedef struct ph_bounds {
    ph_spheres spheres; /* each item is a node's slot */
    listing *listings;  /* by slot */
    uint32_t *carried;
    int listing_capacity, carried_count, carried_capacity;
    unsigned sorts; /* of the spheres, when their places were listed */
} bounds;

static void close_bounds(ph_scene *scene, void *self)
{
    scene->bounds = NULL;
    bounds *all = self;
    ph_spheres_free(&all->spheres);
    free(all->listings);
    free(all->carried);
}

static const ph_service bounds_service = {sizeof(bounds), .close = close_bounds};

static void set_listed(bounds *all, uint32_t slot, bool listed)
{
    ph_spheres *spheres = &all->spheres;
    int *place = &all->listings[slot].place;
    if (listed && !*place) {
        *place = spheres->count + 1;
        ph_spheres_resize(spheres, *place);
        spheres->items[*place - 1] = slot;
    } else if (!listed && *place) {
        int last = spheres->count - 1;
        spheres->items[*place - 1] = spheres->items[last];
        ph_spheres_put(spheres, *place - 1, ph_spheres_get(spheres, last));
        all->listings[spheres->items[last]].place = *place;
        *place = 0;
        ph_spheres_resize(spheres, last);
    }
}

static void set_carried(bounds *all, uint32_t slot, bool carried)
{
    int *place = &all->listings[slot].carried;
    if (carried && !*place) {
        *place = ++all->carried_count;
        PH_RESERVE(all->carried, all->carried_capacity, *place);
        all->carried[*place - 1] = slot;
    } else if (!carried && *place) {
        uint32_t last = all->carried[--all->carried_count];
        all->carried[*place - 1] = last;
        all->listings[last].carried = *place;
        *place = 0;
    }
}

static void relist(bounds *all, const ph_nodes *nodes, uint32_t slot)
{
    uint32_t number = nodes->info[slot].collider;
    const ph_collider *collider = number ? &nodes->colliders[number - 1].collider : NULL;
    set_listed(all, slot, collider);
    set_carried(all, slot,
                collider && (nodes->family[slot].parent || !ph_is_zero(collider->center) ||
                             collider->shape == PH_MESH));
}

/* Returns whether the node has a sphere, or had one. */
static bool follow(bounds *all, ph_scene *scene, uint32_t slot, unsigned kinds)
{
    const listing *listed = &all->listings[slot];
    bool had = listed->place;
    if (kinds & PH_ALTERED)
        relist(all, &scene->nodes, slot);
    if (!listed->place)
        return had;
    ph_ball ball = ph_spheres_get(&all->spheres, listed->place - 1);
    ball.center = scene->nodes.now.position[slot];
    if (kinds & PH_ALTERED || listed->carried)
        ball = ph_solid_of(scene, slot, 1).bound;
    ph_spheres_put(&all->spheres, listed->place - 1, ball);
    return true;
}

static bool follow_changes(bounds *all, ph_scene *scene, ph_changes *changes)
{
    const ph_family *family = scene->nodes.family;
    PH_RESERVE(all->listings, all->listing_capacity, scene->nodes.slots);
    for (int place = 0; all->sorts != all->spheres.sorts && place < all->spheres.count; place++)
        all->listings[all->spheres.items[place]].place = place + 1;
    all->sorts = all->spheres.sorts;
    bool moved = false;
    for (int i = 0; i < changes->count; i++) {
        uint32_t slot = changes->slots[i];
        moved |= follow(all, scene, slot, changes->kinds[slot]);
        for (uint32_t child = family[slot].first_child; child; child = family[child].next)
            ph_changes_add(changes, child, PH_MOVED);
    }
    while (changes->count > 0)
        changes->kinds[changes->slots[--changes->count]] = 0;
    return moved;
}

static void update(bounds *all, ph_scene *scene, ph_changes *changes)
{
    bool moved = changes->crowd_moved;
    if (moved) {
        ph_spheres_gather(&all->spheres, scene->nodes.now.position);
        for (int i = 0; i < all->carried_count; i++)
            ph_changes_add(changes, all->carried[i], PH_MOVED);
        changes->crowd_moved = false;
    }
    if (changes->count > 0)
        moved |= follow_changes(all, scene, changes);
    if (moved)
        ph_spheres_moved(&all->spheres);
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
    if (!scene->bounds)
        scene->bounds = ph_service_of(scene, &bounds_service);
    bounds *all = scene->bounds;
    ph_changes *changes = &scene->nodes.since_ray;
    if (changes->count > 0 || changes->crowd_moved)
        update(all, scene, changes);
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
