/* Loads and unloads the files of models. */
#include "models.h"
#include "stage/files/files.h"

#include <stdlib.h>

/* A picture from inside a model. It is never freed, since a mesh that was built from the model may
 * last longer than the model does. Models with the same picture share it. */
typedef struct inner_picture {
    struct inner_picture *next;
    ph_texture texture;
    ph_asset file[2];
    char bytes[];
} inner_picture;

static const ph_texture *texture_inside(const ph_model_picture *picture, const char *path)
{
    static inner_picture *known;
    size_t size = (size_t)picture->size;
    for (const inner_picture *p = known; p; p = p->next)
        if (p->file->size == size && memcmp(p->bytes, picture->bytes, size) == 0)
            return &p->texture;
    inner_picture *made = ph_alloc(1, sizeof *made + size + 1);
    made->file[0] = (ph_asset){path, memcpy(made->bytes, picture->bytes, size), size};
    made->texture = (ph_texture){.file = path, .assets = made->file};
    made->next = known;
    known = made;
    return &made->texture;
}

static void *read_model(const ph_asset *assets, const char *path, ph_error *error)
{
    ph_loaded_model *model = ph_alloc(1, sizeof *model);
    *model = (ph_loaded_model){.file = path, .users = 1};
    ph_model_data *data = &model->data;
    ph_buffer file = {0};
    ph_error cause;
    bool valid = ph_file_read(assets, path, &file, error) &&
                 (ph_model_read(file.chars, (size_t)file.length, data, &cause) ||
                  ph_fail(error, "%s: %s", path, cause.message));
    ph_buffer_free(&file);
    if (!valid) {
        ph_model_data_free(data);
        free(model);
        return NULL;
    }
    for (ph_model_picture *p = data->pictures; p < data->pictures + data->picture_count; p++)
        p->texture =
            p->size ? texture_inside(p, path) : ph_texture_from_file(assets, p->name, NULL);
    for (int i = 0; i < PH_COUNT(model->poses); i++)
        model->poses[i] = ph_model_alloc(data, data->node_count, sizeof(ph_local_pose));
    ph_model_open_meshes(data);
    return model;
}

ph_loaded_model *ph_model_load(const ph_asset *assets, const char *file, ph_error *error)
{
    return (ph_loaded_model *)ph_file_once(read_model, assets, file, error);
}

void ph_model_release(ph_loaded_model *model)
{
    if (--model->users > 0)
        return;
    for (int i = 0; i < model->data.picture_count; i++)
        ph_unload_texture(model->data.pictures[i].texture);
    ph_model_close_meshes(&model->data);
    ph_model_data_free(&model->data);
    free(model);
}

bool ph_load_model(const ph_model *model, ph_error *error)
{
    ph_use_models();
    if (!model || !model->file)
        return ph_fail(error, "a model needs .file");
    return ph_model_load(model->assets, model->file, error);
}

void ph_unload_model(const ph_model *model)
{
    ph_loaded_model *loaded = model ? ph_file_forget(read_model, model->assets, model->file) : NULL;
    if (loaded)
        ph_model_release(loaded);
}

ph_clip_info ph_model_clip_at(const ph_model *model, int index)
{
    if (!PH_GIVEN(model) || !PH_GIVEN(model->file))
        return (ph_clip_info){0};
    const ph_loaded_model *loaded = ph_model_load(model->assets, model->file, NULL);
    if (!loaded || index < 0 || index >= loaded->data.clip_count)
        return (ph_clip_info){0};
    return (ph_clip_info){loaded->data.clips[index].name, loaded->data.clips[index].seconds};
}

void ph_use_models(void)
{
    static const ph_model_hooks hooks = {
        ph_model_spawn,       ph_model_release_part, ph_model_show_part,
        ph_model_prepare_run, ph_model_plan_clip,    ph_model_begin_clip,
        ph_load_model,        ph_unload_model,       ph_model_add_mesh};
    ph_linked_models = &hooks;
}
