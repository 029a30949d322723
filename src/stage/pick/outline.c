/* Shows where colliders are, as lines or as spheres, from the same solids that rays hit. */
#include "solid.h"
#include "stage/shown.h"

enum { HALF_TURN = 12 }; /* segments */

typedef struct tracing {
    ph_transform frame;
    ph_tracer *trace;
    void *user;
} tracing;

static void segment(const tracing *t, ph_vec3 from, ph_vec3 to)
{
    t->trace(t->user, ph_transform_point(&t->frame, from), ph_transform_point(&t->frame, to));
}

/* Two half circles, from `across` through `up`, with `shaft` between each and `center`. */
static void loop(const tracing *t, ph_vec3 center, ph_vec3 across, ph_vec3 up, float shaft)
{
    for (int half = 0; half < 2; half++) {
        ph_vec3 middle = ph_add(center, ph_times(up, shaft));
        ph_vec3 last = ph_add(ph_sub(center, ph_times(up, shaft)), across);
        for (int i = shaft > 0 ? 0 : 1; i <= HALF_TURN; i++) {
            float angle = PH_PI * (float)i / HALF_TURN;
            ph_vec3 out = ph_add(ph_times(across, ph_cos(angle)), ph_times(up, ph_sin(angle)));
            segment(t, last, ph_add(middle, out));
            last = ph_add(middle, out);
        }
        across = ph_times(across, -1);
        up = ph_times(up, -1);
    }
}

static void trace_round(const tracing *t, float shaft)
{
    const ph_vec3 x = {1, 0, 0};
    const ph_vec3 y = {0, 1, 0};
    const ph_vec3 z = {0, 0, 1};
    loop(t, ph_v3(0, 0, 0), x, y, shaft);
    loop(t, ph_v3(0, 0, 0), z, y, shaft);
    loop(t, ph_v3(0, shaft, 0), x, z, 0);
    if (shaft > 0)
        loop(t, ph_v3(0, -shaft, 0), x, z, 0);
}

static ph_vec3 corner(ph_vec3 low, ph_vec3 high, unsigned bits)
{
    return ph_v3(bits & 1U ? high.x : low.x, bits & 2U ? high.y : low.y,
                 bits & 4U ? high.z : low.z);
}

static void trace_box(const tracing *t, ph_vec3 low, ph_vec3 high)
{
    for (unsigned bits = 0; bits < 8; bits++)
        for (unsigned axis = 1; axis < 8; axis *= 2)
            if (!(bits & axis))
                segment(t, corner(low, high, bits), corner(low, high, bits | axis));
}

void ph_scene_outlines(ph_scene *scene, float blend, ph_tracer *trace, void *user)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    for (int i = 0; i < nodes->collider_count; i++) {
        ph_solid solid = ph_solid_of(scene, nodes->colliders[i].slot, blend);
        float radius = solid.bound.radius;
        if (!(radius > 0))
            continue;
        tracing t = {solid.frame, trace, user};
        if (solid.shape == PH_SPHERE)
            t.frame =
                (ph_transform){{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}, solid.bound.center};
        float tall = solid.shape == PH_BOX ? 1 : 0;
        if (solid.shape == PH_MESH)
            trace_box(&t, solid.surface->mesh.low, solid.surface->mesh.high);
        else if (solid.shape == PH_BOX || solid.shape == PH_PLANE)
            trace_box(&t, ph_v3(-1, -tall, -1), ph_v3(1, tall, 1));
        else
            trace_round(&t, solid.shaft);
    }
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
        ph_bound bound = ph_solid_of(scene, slot, blend).bound;
        if (bound.radius > 0)
            bounds[count++] = (ph_bound){bound.center, bound.radius};
    }
    return count;
}
