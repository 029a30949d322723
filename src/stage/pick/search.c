/* Finds a ray's nearest hits among the colliders of a sight and in the landscape. */
#include "sight.h"
#include "stage/land/land.h"
#include "stage/stage.h"

#include <float.h>

typedef struct ray_search {
    ph_scene *scene;
    ph_sight *sight;
    ph_ray ray;
    const ph_filter *filter;
    float limit;  /* nothing further away is wanted */
    ph_hit *hits; /* in order; until the end they hold only node, tag, distance and normal */
    int count, capacity;
} ray_search;

/* At equal distances the older node comes first, and the landscape last. */
static bool comes_before(const ph_scene *scene, float distance, ph_node node, const ph_hit *other)
{
    if (distance != other->distance)
        return distance < other->distance;
    return ph_node_id(scene, node) - 1 < ph_node_id(scene, other->node) - 1;
}

/* Keeps a contact if it is among the nearest. `tag` is for the landscape, which has no node. */
static inline void offer(ray_search *search, const ph_contact *contact, ph_node node,
                         const char *tag)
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

/* ---- The landscape ---- */

static bool wants_tag(const ray_search *search, const char *tag)
{
    return ph_filter_wants_tag(search->filter, tag);
}

static ph_contact hit_water(const ph_terrain *terrain, ph_ray ray)
{
    const ph_landscape *landscape = &terrain->landscape;
    float distance = (landscape->water_level - ray.origin.y) / ray.direction.y;
    if (!landscape->water || ray.direction.y >= 0 || distance < 0)
        return PH_NO_CONTACT;
    ph_vec3 point = ph_ray_at(ray, distance);
    bool wet = fabsf(point.x - landscape->center.x) <= landscape->size / 2 &&
               fabsf(point.z - landscape->center.y) <= landscape->size / 2 &&
               ph_terrain_at(terrain, point.x, point.z).position.y < landscape->water_level;
    return wet ? (ph_contact){distance, {0, 1, 0}} : PH_NO_CONTACT;
}

static void search_props(ray_search *search, const ph_terrain *terrain)
{
    ph_surface *surfaces[PH_PROP_KINDS];
    float reaches[PH_PROP_KINDS]; /* from the foot */
    for (int kind = 0; kind < PH_PROP_KINDS; kind++) {
        surfaces[kind] = ph_surface_of(search->scene, &ph_prop_meshes[kind]);
        reaches[kind] = ph_length(surfaces[kind]->mesh.center) + surfaces[kind]->mesh.radius;
    }
    for (int i = 0; i < terrain->prop_count; i++) {
        const ph_prop *prop = &terrain->props[i];
        const char *tag = prop->kind < PH_BOULDER ? "tree" : "rock";
        ph_bound around = {prop->position, prop->size * reaches[prop->kind]};
        if (!(ph_bound_entry(&around, &search->ray) <= search->limit) || !wants_tag(search, tag))
            continue;
        ph_transform world = ph_prop_transform(prop);
        ph_solid solid = ph_solid_of_surface(surfaces[prop->kind], &world);
        ph_contact contact = ph_solid_cast(&solid, &search->ray, INFINITY);
        offer(search, &contact, PH_NO_NODE, tag);
    }
}

static void search_landscape(ray_search *search)
{
    bool ground = wants_tag(search, "ground");
    bool water = wants_tag(search, "water");
    bool props = wants_tag(search, "tree") || wants_tag(search, "rock");
    const ph_land *land = ground || water || props ? ph_scene_land(search->scene) : NULL;
    if (!land)
        return;
    if (ground) {
        ph_contact contact = PH_NO_CONTACT;
        contact.distance = ph_land_cast(land, search->ray, &contact.normal);
        offer(search, &contact, PH_NO_NODE, "ground");
    }
    if (water) {
        ph_contact contact = hit_water(&land->terrain, search->ray);
        offer(search, &contact, PH_NO_NODE, "water");
    }
    if (props)
        search_props(search, &land->terrain);
}

/* ---- Colliders ---- */

static float try_collider(void *user, int item)
{
    ray_search *search = user;
    const ph_sight *sight = search->sight;
    /* Most that the tree offers are missed, and this finds out from the least memory. */
    ph_bound bound = ph_seen_bound(sight, item);
    float entry = ph_bound_entry(&bound, &search->ray);
    const ph_seen_shape *shape = &sight->shapes[item];
    if (!(entry <= search->limit) ||
        !ph_filter_accepts(search->filter, &search->scene->nodes, shape))
        return search->limit;
    ph_contact contact;
    if (shape->solid.shape == PH_SPHERE) {
        contact = ph_sphere_contact(&bound, &search->ray, entry);
    } else {
        ph_solid solid = shape->solid;
        ph_solid_move(&solid, ph_seen_position(sight, shape));
        contact = ph_solid_cast(&solid, &search->ray, search->limit);
    }
    offer(search, &contact, shape->node, NULL);
    return search->limit;
}

static void search_colliders(ray_search *search, ph_bvh_visitor *visit)
{
    if (ph_bvh_is_loose(&search->sight->tree))
        ph_sight_update_spheres(search->sight);
    ph_bvh_cast(&search->sight->tree, &search->ray, search->limit, visit, search);
}

/* False if nothing can be hit. */
static inline bool begin(ray_search *search, const ph_click *click, const ph_filter *filter,
                         ph_hit *hits, int capacity)
{
    if (!click || !click->sight || !click->sight->scene || !hits || capacity <= 0)
        return false;
    /* A query may reorder the tree. That changes no answer, so to its user the sight is const. */
    *search = (ray_search){.scene = click->sight->scene,
                           .sight = (ph_sight *)click->sight,
                           .ray = click->ray,
                           .filter = filter,
                           .limit = filter->reach != 0 ? ph_min(filter->reach, FLT_MAX) : FLT_MAX,
                           .hits = hits,
                           .capacity = capacity};
    float square = ph_dot(click->ray.direction, click->ray.direction);
    if (fabsf(square - 1) > 1e-6F)
        search->ray.direction = ph_normalize(click->ray.direction);
    return isnormal(square) && isfinite(ph_dot(click->ray.origin, click->ray.origin));
}

static bool is_part_of(const ph_scene *scene, ph_node part, ph_node node)
{
    return ph_same_node(part, node) || ph_same_node(ph_owner(scene, part), node);
}

/* Ends the search once anything is in front of the hit that it began with. */
static float try_blocker(void *user, int item)
{
    ray_search *search = user;
    ph_node first = search->hits->node;
    float limit = try_collider(search, item);
    return ph_same_node(search->hits->node, first) ? limit : -1;
}

bool ph_click_reaches(const ph_click *click, uint32_t layers, ph_node node)
{
    ph_hit hit;
    ray_search search;
    ph_filter filter = {layers};
    if (!begin(&search, click, &filter, &hit, 1))
        return false;
    const ph_nodes *nodes = &search.scene->nodes;
    uint32_t root = ph_nodes_slot(nodes, node);
    for (uint32_t slot = root; slot; slot = ph_nodes_walk(nodes->family, root, slot)) {
        int item = ph_sight_find(search.sight, ph_nodes_handle(nodes, slot));
        if (item >= 0 && is_part_of(search.scene, ph_nodes_handle(nodes, slot), node))
            try_collider(&search, item);
    }
    if (search.count == 0)
        return false;
    search_colliders(&search, try_blocker);
    return is_part_of(search.scene, hit.node, node);
}

static inline void search_all(ray_search *search)
{
    search_colliders(search, try_collider);
    if (search->scene->has_landscape &&
        ph_filter_layers(search->filter) & PH_LAYER(PH_LAYER_SCENERY))
        search_landscape(search);
}

static inline ph_hit completed(const ray_search *search, const ph_hit *hit)
{
    return (ph_hit){true,
                    hit->distance,
                    hit->node,
                    ph_owner(search->scene, hit->node),
                    hit->node.slot ? ph_hit_tag(&search->scene->nodes, hit->node) : hit->tag,
                    ph_ray_at(search->ray, hit->distance),
                    ph_normalize(hit->normal)};
}

int ph_pick_all(const ph_click *click, ph_filter filter, ph_hit *hits, int capacity)
{
    if (!hits && capacity > 0)
        ph_warn("playhouse: ph_pick_all or ph_raycast_all: `hits` is NULL");
    ray_search search;
    if (!begin(&search, click, &filter, hits, capacity))
        return 0;
    search_all(&search);
    for (int i = 0; i < search.count; i++)
        hits[i] = completed(&search, &hits[i]);
    return search.count;
}

ph_hit ph_pick(const ph_click *click, ph_filter filter)
{
    ph_hit hit;
    ray_search search;
    if (!begin(&search, click, &filter, &hit, 1))
        return (ph_hit){0};
    search_all(&search);
    return search.count ? completed(&search, &hit) : (ph_hit){0};
}

static const ph_sight *sight_for_rays(ph_scene *scene)
{
    if (!scene)
        ph_warn("playhouse: ph_raycast: the scene is NULL");
    return scene ? ph_sight_now(scene) : NULL;
}

int ph_raycast_all(ph_scene *scene, ph_ray ray, ph_filter filter, ph_hit *hits, int capacity)
{
    return ph_pick_all(&(ph_click){ray, sight_for_rays(scene)}, filter, hits, capacity);
}

ph_hit ph_raycast(ph_scene *scene, ph_ray ray, ph_filter filter)
{
    return ph_pick(&(ph_click){ray, sight_for_rays(scene)}, filter);
}
