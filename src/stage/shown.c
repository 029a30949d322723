/* What a scene gives to the renderer. */
#include "model_hooks.h"
#include "stage.h"

ph_visual *ph_scene_visuals(ph_scene *scene, float blend, int *count)
{
    const ph_nodes *nodes = &scene->nodes;
    PH_RESERVE(scene->visuals, scene->visual_capacity, nodes->live);
    int found = 0;
    for (uint32_t slot = 1; slot < (uint32_t)nodes->slots; slot++) {
        const ph_node_info *info = &nodes->info[slot];
        if (!info->mesh || info->hidden)
            continue;
        ph_placed placed = ph_nodes_place(nodes, slot, blend);
        if (placed.hidden)
            continue;
        ph_visual *visual = &scene->visuals[found++];
        *visual = (ph_visual){placed.world, info->mesh,  info->texture,  nodes->color[slot],
                              placed.glow,  info->style, info->emission, info->uv};
        if (info->part)
            ph_linked_models->show(scene, info->part, blend, visual);
    }
    *count = found;
    return scene->visuals;
}

double ph_scene_shown_seconds(const ph_scene *scene, float blend)
{
    return ph_seconds(scene->time) - (1.0 - blend) * ph_seconds(scene->time - scene->time_before);
}
