#include "render/models.h"

#include <stb_image.h>

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_TEXTURE_SIZE = 128, LARGEST_TEXTURE = 4096 };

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
        for (int level = 0; slot->model && level < PH_MESH_LEVELS; level++)
            ph_geometry_free(&slot->model->levels[level]);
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
    }
    model->mesh = mesh;
    model->ball = (ph_ball){data->center, data->radius + data->error};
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

static GLuint paint(const ph_texture *texture)
{
    int size = texture->size > 0 ? texture->size : DEFAULT_TEXTURE_SIZE;
    size = size < LARGEST_TEXTURE ? size : LARGEST_TEXTURE;
    uint8_t *pixels = ph_alloc((size_t)size * (size_t)size, 4);
    uint8_t *next = pixels;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            ph_color color =
                texture->paint(((float)x + 0.5F) / (float)size, ((float)y + 0.5F) / (float)size);
            for (int shift = 24; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(color >> shift);
        }
    GLuint name = ph_gpu_texture(size, size, pixels, GL_REPEAT);
    free(pixels);
    return name;
}

static GLuint decode(const ph_asset *image)
{
    const uint8_t *bytes = (const uint8_t *)image->bytes;
    int size = image->size < INT_MAX ? (int)image->size : 0;
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, size, &width, &height, NULL) &&
        (width > LARGEST_TEXTURE || height > LARGEST_TEXTURE)) {
        ph_warn("%s: a texture may be %d pixels along a side at most", image->path,
                LARGEST_TEXTURE);
        return 0;
    }
    uint8_t *pixels = stbi_load_from_memory(bytes, size, &width, &height, NULL, 4);
    if (!pixels) {
        ph_warn("%s: not a PNG or JPEG image (%s)", image->path, stbi_failure_reason());
        return 0;
    }
    GLuint name = ph_gpu_texture(width, height, pixels, GL_REPEAT);
    stbi_image_free(pixels);
    return name;
}

GLuint ph_texture_of(ph_models *models, const ph_texture *texture)
{
    struct ph_shelved *slot = shelve(&models->shelf, texture);
    if (slot->texture)
        return slot->texture;
    if (texture->image)
        slot->texture = decode(texture->image);
    else if (texture->paint)
        slot->texture = paint(texture);
    if (!slot->texture)
        slot->texture = ph_gpu_texture(1, 1, &(ph_color){PH_WHITE}, GL_REPEAT);
    ph_gl.GenerateMipmap(GL_TEXTURE_2D);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return slot->texture;
}
