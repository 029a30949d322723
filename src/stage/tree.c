/* Parents and children. Nothing here recurses, so a chain may have any depth. */
#include "core/maths_inline.h"
#include "stage.h"

void ph_nodes_link(ph_nodes *nodes, uint32_t slot, uint32_t parent)
{
    ph_family *family = nodes->family;
    uint32_t first = family[parent].first_child;
    family[slot].parent = parent;
    if (first) {
        family[slot].previous = family[first].previous;
        family[family[first].previous].next = slot;
        family[first].previous = slot;
    } else {
        family[parent].first_child = family[slot].previous = slot;
        /* Caches are kept up to date only for nodes with children. */
        nodes->caches[0][parent].stamp = nodes->caches[1][parent].stamp = 0;
    }
}

void ph_nodes_unlink(ph_nodes *nodes, uint32_t slot)
{
    ph_family *family = nodes->family;
    ph_family was = family[slot];
    if (!was.parent)
        return;
    uint32_t first = family[was.parent].first_child;
    family[was.next ? was.next : first].previous = was.previous;
    if (slot == first)
        family[was.parent].first_child = was.next;
    else
        family[was.previous].next = was.next;
    family[slot] = (ph_family){.first_child = was.first_child};
}

uint32_t ph_nodes_walk(const ph_family *family, uint32_t root, uint32_t slot)
{
    if (family[slot].first_child)
        return family[slot].first_child;
    while (slot != root && !family[slot].next)
        slot = family[slot].parent;
    return slot == root ? 0 : family[slot].next;
}

/* Whether `slot` is at or below `root`. It cannot be more levels below than `root` has nodes, so
 * counting those at the same time ends a long climb early. */
static bool is_within(const ph_family *family, uint32_t slot, uint32_t root)
{
    for (uint32_t counted = root; slot && counted; counted = ph_nodes_walk(family, root, counted)) {
        if (slot == root)
            return true;
        slot = family[slot].parent;
    }
    return false;
}

/* The rotation with these axes, which have length 1 and are at right angles. Each branch gives
 * the quaternion times one of its own members, and is taken where that member is not small. */
static ph_quat rotation_of(ph_vec3 x, ph_vec3 y, ph_vec3 z)
{
    ph_quat q;
    if (x.x + y.y + z.z > 0)
        q = (ph_quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z};
    else if (x.x > y.y && x.x > z.z)
        q = (ph_quat){1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y};
    else if (y.y > z.z)
        q = (ph_quat){x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z};
    else
        q = (ph_quat){z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x};
    return ph_quat_normalize(q);
}

/* Converts a node's pose to the space of `parent`, dropping any shear, which a pose cannot hold. */
static bool convert_pose(const ph_nodes *nodes, ph_poses poses, uint32_t slot, uint32_t parent,
                         float blend)
{
    ph_transform from = ph_nodes_place(nodes, nodes->family[slot].parent, blend).world;
    ph_transform to = ph_nodes_place(nodes, parent, blend).world;
    if (!ph_transform_invert(&to, &to))
        return false;
    ph_transform pose =
        ph_transform_make(poses.position[slot], poses.rotation[slot], ph_v3(1, 1, 1));
    pose = ph_transform_mul(&from, &pose);
    pose = ph_transform_mul(&to, &pose);

    ph_vec3 stretch = {ph_length(pose.x), ph_length(pose.y), ph_length(pose.z)};
    ph_vec3 y = ph_normalize(pose.y);
    ph_vec3 x = ph_normalize(ph_cross(y, pose.z));
    if (ph_dot(x, pose.x) < 0)
        stretch.x = -stretch.x;
    poses.position[slot] = pose.origin;
    poses.scale[slot] = ph_mul(poses.scale[slot], stretch);
    if (!ph_is_zero(x))
        poses.rotation[slot] = rotation_of(x, y, ph_cross(x, y));
    return true;
}

bool ph_set_parent(ph_scene *scene, ph_node node, ph_node parent)
{
    if (!ph_exists(scene, node))
        return false;
    ph_nodes *nodes = &scene->nodes;
    uint32_t slot = node.slot;
    if (parent.slot && !ph_exists(scene, parent))
        return ph_refuse(scene, "ph_set_parent: the parent is gone");
    if (nodes->family[slot].parent == parent.slot)
        return true;
    if (is_within(nodes->family, parent.slot, slot))
        return ph_refuse(scene, "ph_set_parent: a node cannot be put below itself");
    if (!convert_pose(nodes, nodes->now, slot, parent.slot, 1))
        return ph_refuse(scene, "ph_set_parent: the parent has a scale of zero");
    if (nodes->info[slot].id > nodes->last_old_id ||
        !convert_pose(nodes, nodes->before, slot, parent.slot, 0)) {
        nodes->before.position[slot] = nodes->now.position[slot];
        nodes->before.rotation[slot] = nodes->now.rotation[slot];
        nodes->before.scale[slot] = nodes->now.scale[slot];
    }

    ph_nodes_unlink(nodes, slot);
    if (parent.slot)
        ph_nodes_link(nodes, slot, parent.slot);
    ph_nodes_note(nodes, slot, PH_ALTERED);
    return true;
}

ph_node ph_parent(const ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    return ph_nodes_handle(nodes, nodes->family[ph_nodes_slot(nodes, node)].parent);
}

ph_node ph_first_child(const ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    return ph_nodes_handle(nodes, nodes->family[ph_nodes_slot(nodes, node)].first_child);
}

ph_node ph_next_sibling(const ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    return ph_nodes_handle(nodes, nodes->family[ph_nodes_slot(nodes, node)].next);
}

ph_node ph_find(const ph_scene *scene, ph_node root, const char *name)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    uint32_t slot = ph_nodes_slot(nodes, root);
    while (slot && !ph_same(nodes->info[slot].name, name))
        slot = ph_nodes_walk(nodes->family, root.slot, slot);
    return ph_nodes_handle(nodes, slot);
}
