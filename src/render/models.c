#include "render/models.h"

#include "stage/files/files.h"

#include <stdlib.h>

enum { SMALL_LEVEL = 130 }; /* triangles */

void ph_geometry_upload(ph_geometry *geometry, const ph_mesh_data *data)
{
    bool again = geometry->layout != 0;
    if (!again) {
        ph_gl.GenVertexArrays(1, &geometry->layout);
        ph_gl.GenBuffers(2, geometry->buffers);
    }
    GLenum usage = again ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    ph_gl.BindVertexArray(geometry->layout);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, geometry->buffers[0]);
    ph_gl.BufferData(GL_ARRAY_BUFFER, data->vertex_count * (GLsizeiptr)sizeof(ph_vertex),
                     data->vertices, usage);
    ph_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->buffers[1]);
    ph_gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, data->index_count * (GLsizeiptr)sizeof(uint32_t),
                     data->indices, usage);
    size_t stride = sizeof(ph_vertex);
    ph_gpu_attribute(0, 3, GL_FLOAT, stride, offsetof(ph_vertex, position), false);
    ph_gpu_attribute(1, 3, GL_FLOAT, stride, offsetof(ph_vertex, normal), false);
    ph_gpu_attribute(2, 2, GL_FLOAT, stride, offsetof(ph_vertex, uv), false);
    ph_gpu_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(ph_vertex, color), false);
    ph_gpu_attribute(4, 2, GL_UNSIGNED_BYTE, stride, offsetof(ph_vertex, tinted), false);
    geometry->index_count = data->index_count;
}

void ph_geometry_free(ph_geometry *geometry)
{
    ph_gl.DeleteVertexArrays(1, &geometry->layout);
    ph_gl.DeleteBuffers(2, geometry->buffers);
    *geometry = (ph_geometry){0};
}

/* The recipe's slot, or the empty one where it belongs. */
static struct ph_shelved *probe(const ph_shelf *shelf, const void *recipe)
{
    uint32_t at = (uint32_t)((uintptr_t)recipe >> 3U) * 2654435761U >> 8U;
    for (;; at++) {
        struct ph_shelved *slot = &shelf->slots[at & (uint32_t)(shelf->capacity - 1)];
        if (!slot->recipe || slot->recipe == recipe)
            return slot;
    }
}

static struct ph_shelved *shelve(ph_shelf *shelf, const void *recipe)
{
    if (2 * shelf->count >= shelf->capacity) {
        ph_shelf old = *shelf;
        shelf->capacity = old.capacity ? 2 * old.capacity : 256;
        shelf->slots = ph_alloc((size_t)shelf->capacity, sizeof *shelf->slots);
        for (int i = 0; i < old.capacity; i++)
            if (old.slots[i].recipe)
                *probe(shelf, old.slots[i].recipe) = old.slots[i];
        free(old.slots);
    }
    struct ph_shelved *slot = probe(shelf, recipe);
    shelf->count += !slot->recipe;
    slot->recipe = recipe;
    return slot;
}

void ph_models_free(ph_models *models)
{
    for (int i = 0; i < models->shelf.capacity; i++) {
        struct ph_shelved *slot = &models->shelf.slots[i];
        for (int level = 0; slot->model && level < PH_MESH_LEVELS; level++) {
            ph_geometry_free(&slot->model->levels[level]);
            ph_mesh_data_free(&slot->model->kept[level]);
        }
        free(slot->model);
        ph_gl.DeleteTextures(1, &slot->texture);
    }
    free(models->shelf.slots);
    ph_mesh_data_free(&models->data);
}

ph_model *ph_model_of(ph_models *models, const ph_mesh *mesh)
{
    struct ph_shelved *slot = shelve(&models->shelf, mesh);
    if (slot->model)
        return slot->model;
    ph_model *model = slot->model = ph_alloc(1, sizeof *model);
    ph_mesh_data *data = &models->data;
    for (int level = PH_MESH_LEVELS - 1; level >= 0; level--) {
        ph_mesh_build(mesh, level, data);
        model->errors[level] = data->error;
        model->triangles[level] = data->index_count / 3;
        /* Small levels are kept now, so that a change of level in play seldom builds anything. */
        if (model->triangles[level] <= SMALL_LEVEL &&
            (level == PH_MESH_LEVELS - 1 || model->errors[level + 1] > 0))
            ph_geometry_upload(&model->levels[level], data);
    }
    model->mesh = mesh;
    model->bound = (ph_bound){data->center, data->radius + data->error};
    model->middle = ph_mix(data->low, data->high, 0.5F);
    model->reach = ph_sub(data->high, model->middle);
    return model;
}

int ph_model_level(const ph_model *model, float zoom)
{
    int level = PH_MESH_LEVELS - 1;
    while (level > 0 && model->errors[level] * zoom >= 0.5F)
        level--;
    return level;
}

ph_geometry *ph_model_geometry(ph_models *models, ph_model *model, int level)
{
    ph_geometry *geometry = &model->levels[level];
    if (!geometry->layout) {
        ph_mesh_build(model->mesh, level, &models->data);
        ph_geometry_upload(geometry, &models->data);
    }
    return geometry;
}

const ph_mesh_data *ph_model_triangles(ph_model *model, int level)
{
    if (!model->kept[level].vertices)
        ph_mesh_build(model->mesh, level, &model->kept[level]);
    return &model->kept[level];
}

GLuint ph_texture_of(ph_models *models, const ph_texture *texture)
{
    struct ph_shelved *slot = shelve(&models->shelf, texture);
    if (slot->texture)
        return slot->texture;
    ph_image picture;
    ph_error error;
    if (ph_image_make(texture, &picture, &error)) {
        slot->texture = ph_gpu_texture(picture.width, picture.height, picture.pixels, GL_REPEAT);
        free(picture.pixels);
    } else {
        ph_warn("%s", error.message);
        slot->texture = ph_gpu_texture(1, 1, &(ph_color){PH_WHITE}, GL_REPEAT);
    }
    ph_gl.GenerateMipmap(GL_TEXTURE_2D);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return slot->texture;
}
