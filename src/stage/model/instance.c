/* Spawns a model as nodes, and shows them. */
#include "core/span.h"
#include "models.h"
#include "stage/files/files.h"

static ph_model_instance *take_instance(ph_loaded_model *model)
{
    ph_model_data *data = &model->data;
    ph_model_instance *instance = model->spare;
    if (instance) {
        model->spare = instance->next_spare;
    } else {
        instance = ph_model_alloc(
            data, 1, sizeof *instance + (size_t)data->node_count * sizeof *instance->parts);
        instance->joints = ph_model_alloc(data, data->joint_count, sizeof *instance->joints);
    }
    *instance = (ph_model_instance){.model = model, .joints = instance->joints};
    model->users++;
    return instance;
}

static void attach(ph_nodes *nodes, uint32_t slot, ph_model_instance *instance, ph_model_part *part)
{
    *part = (ph_model_part){instance, ph_nodes_handle(nodes, slot)};
    nodes->info[slot].part = part;
    instance->live++;
}

void ph_model_release_part(ph_model_part *part)
{
    ph_model_instance *instance = part->instance;
    if (--instance->live > 0)
        return;
    instance->next_spare = instance->model->spare;
    instance->model->spare = instance;
    ph_model_release(instance->model);
}

static bool is_listed(const char *const *names, const char *name)
{
    while (names && *names && !ph_same(*names, name))
        names++;
    return names && *names;
}

static void check_names(ph_loaded_model *model, const char *const *names)
{
    for (; names && *names; names++) {
        ph_guess guess = {ph_span_of(*names)};
        int i = 0;
        for (; i < model->data.node_count && !ph_same(model->data.nodes[i].name, *names); i++)
            ph_guess_offer(&guess, model->data.nodes[i].name);
        if (i < model->data.node_count || model->names_checked)
            continue;
        ph_error error;
        ph_fail(&error, "%s: it has no part called %s%s%s", model->file, *names,
                guess.nearest ? "; the nearest is " : "", guess.nearest ? guess.nearest : "");
        ph_report_file_error(&error);
        model->names_checked = true;
    }
}

/* Gives the collider the size of the box, and moves it there. */
static ph_collider fitted(ph_collider collider, ph_model_box box)
{
    if (box.low.x > box.high.x)
        return (ph_collider){PH_NO_SHAPE};
    /* A size of zero would mean the default. */
    ph_vec3 size = ph_most(ph_sub(box.high, box.low), ph_v3(1e-6F, 1e-6F, 1e-6F));
    if (collider.shape == PH_SPHERE)
        size.x = ph_largest(size);
    else if (collider.shape == PH_CAPSULE)
        size.x = ph_min(size.x, size.z); /* a figure at rest has its arms out */
    collider.size = size;
    collider.center = ph_add(collider.center, ph_mix(box.low, box.high, 0.5F));
    return collider;
}

static ph_prefab prefab_of(const ph_model_data *data, const ph_model_node *node,
                           const ph_prefab *root)
{
    const ph_model_mesh *mesh = node->mesh < 0 ? NULL : &data->meshes[node->mesh];
    ph_prefab part = {node->name, .layer = root->layer, .mesh = mesh ? &mesh->baked.mesh : NULL,
                      .hidden = is_listed(root->model->hidden, node->name)};
    if (root->collider.shape != PH_MESH)
        return part;
    part.collider = root->collider;
    if (!mesh || mesh->joint_count > 0) {
        part.collider.shape = PH_BOX;
        part.collider.center = ph_v3(0, 0, 0);
        part.collider = fitted(part.collider, node->skin);
    }
    return part;
}

static void add_to_box(ph_model_box *box, const ph_model_node *node, const ph_model_mesh *mesh)
{
    static const ph_transform unmoved = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    ph_model_box_join(box, mesh->box, mesh->joint_count > 0 ? &unmoved : &node->rest_in_model);
}

void ph_model_spawn(ph_scene *scene, uint32_t slot, const ph_prefab *prefab)
{
    ph_loaded_model *model = ph_model_load(prefab->model->assets, prefab->model->file, NULL);
    if (!model)
        return;
    check_names(model, prefab->model->hidden);
    ph_nodes *nodes = &scene->nodes;
    ph_model_instance *instance = take_instance(model);
    attach(nodes, slot, instance, &instance->root);
    ph_model_box shown = PH_EMPTY_BOX;
    for (int i = 0; i < model->data.node_count; i++) {
        const ph_model_node *node = &model->data.nodes[i];
        ph_prefab part = prefab_of(&model->data, node, prefab);
        uint32_t parent = node->parent < 0 ? slot : instance->parts[node->parent].node.slot;
        uint32_t made =
            ph_nodes_spawn(scene, parent, &part, ph_xyz(node->rest.parts[PH_POSE_POSITION]));
        if (!made) { /* the prefab was refused, with a message */
            instance->parts[i].node = PH_NO_NODE;
            continue;
        }
        ph_nodes_turn(nodes, made, node->rest.parts[PH_POSE_ROTATION]);
        ph_nodes_resize(nodes, made, ph_xyz(node->rest.parts[PH_POSE_SCALE]));
        nodes->info[made].owner = nodes->info[slot].owner;
        attach(nodes, made, instance, &instance->parts[i]);
        if (part.mesh && !part.hidden)
            add_to_box(&shown, node, &model->data.meshes[node->mesh]);
    }
    ph_collider given = prefab->collider;
    if (given.shape == PH_MESH && !prefab->mesh)
        ph_set_collider(scene, instance->root.node, (ph_collider){PH_NO_SHAPE});
    else if (given.shape != PH_NO_SHAPE && given.shape != PH_MESH && ph_is_zero(given.size))
        ph_set_collider(scene, instance->root.node, fitted(given, shown));
}

/* The skin of a bone that was removed shrinks to the nearest bone above it. */
static ph_transform bone_in_world(const ph_nodes *nodes, const ph_model_instance *instance,
                                  int index, float blend)
{
    int at = index;
    while (at >= 0 && !ph_nodes_slot(nodes, instance->parts[at].node))
        at = instance->model->data.nodes[at].parent;
    uint32_t slot = ph_nodes_slot(nodes, at < 0 ? instance->root.node : instance->parts[at].node);
    ph_transform world = ph_nodes_place(nodes, slot, blend).world;
    return at == index ? world : (ph_transform){.origin = world.origin};
}

static bool is_moved(const ph_uv_transform *uv)
{
    return uv->tiling.x != 0 || uv->tiling.y != 0 || uv->offset.x != 0 || uv->offset.y != 0;
}

void ph_model_show_part(ph_scene *scene, ph_model_part *part, float blend, ph_visual *visual)
{
    const ph_nodes *nodes = &scene->nodes;
    ph_model_instance *instance = part->instance;
    if (part == &instance->root)
        return;
    uint32_t root = ph_nodes_slot(nodes, instance->root.node);
    if (root) {
        visual->color = ph_color_tint(visual->color, nodes->color[root]);
        visual->texture = visual->texture ? visual->texture : nodes->info[root].texture;
        visual->style |= nodes->info[root].style;
        visual->emission = visual->emission ? visual->emission : nodes->info[root].emission;
        visual->uv = is_moved(&visual->uv) ? visual->uv : nodes->info[root].uv;
    }
    const ph_model_node *node = &instance->model->data.nodes[part - instance->parts];
    ph_model_mesh *mesh = node->mesh < 0 ? NULL : &instance->model->data.meshes[node->mesh];
    if (!mesh || visual->mesh != &mesh->baked.mesh)
        return;
    bool needs_texture = visual->texture || visual->emission || is_moved(&visual->uv);
    ph_mesh_variant *variant = needs_texture ? &mesh->textured : &mesh->baked;
    visual->mesh = &variant->mesh;
    ph_transform to_mesh;
    if (mesh->joint_count == 0 || !ph_transform_invert(&visual->world, &to_mesh))
        return;
    ph_transform *joints = instance->joints + node->first_joint;
    for (int i = 0; i < mesh->joint_count; i++) {
        ph_transform bone = bone_in_world(nodes, instance, mesh->joints[i].node, blend);
        joints[i] = ph_transform_mul(&to_mesh, &bone);
    }
    part->skin = ph_model_pose_skin(variant, joints);
    visual->skin = &part->skin;
}
