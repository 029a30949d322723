/* Rays against a scene as one frame showed it. A sight meets few rays, so it is a plain list. */
#include "search.h"
#include "stage/shown.h"

#include <stdlib.h>

typedef struct seen {
    ph_solid solid;
    ph_vec3 position;
    ph_node node;
    int layer;
} seen;

struct ph_sight {
    ph_scene *scene;
    seen *things;
    int count, capacity;
};

ph_sight *ph_sight_create(void) { return ph_alloc(1, sizeof(ph_sight)); }

void ph_sight_destroy(ph_sight *sight)
{
    if (sight)
        free(sight->things);
    free(sight);
}

void ph_sight_capture(ph_sight *sight, ph_scene *scene, float blend)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    PH_RESERVE(sight->things, sight->capacity, nodes->collider_count);
    sight->scene = scene;
    sight->count = 0;
    for (int i = 0; i < nodes->collider_count; i++) {
        uint32_t slot = nodes->colliders[i].slot;
        ph_placed placed = ph_nodes_place(nodes, slot, blend);
        if (!placed.hidden)
            sight->things[sight->count++] =
                (seen){ph_solid_at(scene, slot, &placed), placed.world.origin,
                       ph_nodes_handle(nodes, slot), nodes->info[slot].layer};
    }
}

int ph_pick_all(const ph_click *click, ph_filter filter, ph_hit *hits, int capacity)
{
    const ph_sight *sight = click->sight;
    ph_search search;
    if (!sight || !sight->scene ||
        !ph_search_begin(&search, sight->scene, &click->ray, &filter, hits, capacity))
        return 0;
    for (const seen *thing = sight->things; thing < sight->things + sight->count; thing++) {
        if (ph_ball_entry(&thing->solid.bound, &search.ray) <= search.limit &&
            ph_exists(sight->scene, thing->node) &&
            ph_search_wants(&search, thing->node, thing->layer)) {
            ph_contact contact = ph_solid_cast(&thing->solid, &search.ray);
            ph_search_offer(&search, &contact, thing->node, NULL);
        }
    }
    return ph_search_end(&search);
}

ph_hit ph_pick(const ph_click *click, ph_filter filter)
{
    ph_hit hit = {0};
    ph_pick_all(click, filter, &hit, 1);
    return hit;
}

ph_vec3 ph_seen_at(const ph_click *click, ph_node node)
{
    const ph_sight *sight = click->sight;
    if (!sight || !sight->scene)
        return ph_v3(0, 0, 0);
    for (int i = 0; i < sight->count; i++)
        if (ph_same_node(sight->things[i].node, node))
            return sight->things[i].position;
    return ph_world_position(sight->scene, node);
}

int ph_scene_bounds(ph_scene *scene, ph_node node, float blend, ph_bound *bounds, int capacity)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    ph_node owner = ph_owner(scene, node);
    uint32_t root = ph_nodes_slot(nodes, node);
    int count = 0;
    for (uint32_t slot = root; slot && count < capacity;
         slot = ph_nodes_walk(nodes->family, root, slot)) {
        if (!nodes->info[slot].collider ||
            !ph_same_node(ph_owner(scene, ph_nodes_handle(nodes, slot)), owner))
            continue;
        ph_ball ball = ph_solid_of(scene, slot, blend).bound;
        if (ball.radius > 0)
            bounds[count++] = (ph_bound){ball.center, ball.radius};
    }
    return count;
}
