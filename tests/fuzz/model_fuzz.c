/* Any bytes as a converted model. One that is accepted is spawned, played, skinned and unloaded. */
#include "stage/shown.h"

#include <playhouse/model.h>

static void draw(ph_scene *scene)
{
    int count = 0;
    const ph_visual *visuals = ph_scene_visuals(scene, 0.5F, &count);
    ph_mesh_data data = {0};
    for (int i = 0; i < count; i++)
        for (int level = 0; level < PH_MESH_LEVELS; level += 4) {
            ph_mesh_build(visuals[i].mesh, level, &data);
            if (visuals[i].skin)
                visuals[i].skin->build(visuals[i].skin, level, &data);
        }
    ph_mesh_data_free(&data);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static ph_asset assets[2];
    static const ph_model model = {"fuzz.glb", assets};
    assets[0] = (ph_asset){model.file, (const char *)bytes, size};
    if (!ph_load_model(&model, &(ph_error){0}))
        return 0;
    ph_scene *scene = ph_scene_create(1);
    ph_node node = ph_spawn(scene, &(ph_prefab){.model = &model, .collider = {PH_MESH}});
    for (int i = 0; i < 3 && ph_model_clip_at(&model, i).name; i++) {
        ph_run(scene, node, ph_play_clip(ph_model_clip_at(&model, i).name, .loop = i, .fade = 1));
        ph_scene_step(scene, 0.4);
    }
    draw(scene);
    ph_scene_destroy(scene);
    ph_unload_model(&model);
    return 0;
}
