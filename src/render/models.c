/* Uploads meshes and textures, and caches them by the address of their description. */
#include "render/models.h"

#include "stage/files/files.h"

#include <stdlib.h>

enum { SMALL_LEVEL = 130 }; /* triangles */

void ph_geometry_upload(ph_geometry *geometry, const ph_mesh_data *data)
{
    bool again = geometry->buffers[0] != 0;
    if (!again)
        ph_gl.GenBuffers(2, geometry->buffers);
    GLenum usage = again ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, geometry->buffers[0]);
    ph_gl.BufferData(GL_ARRAY_BUFFER, data->vertex_count * (GLsizeiptr)sizeof(ph_vertex),
                     data->vertices, usage);
    ph_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->buffers[1]);
    ph_gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, data->index_count * (GLsizeiptr)sizeof(uint32_t),
                     data->indices, usage);
    geometry->index_count = data->index_count;
    geometry->submesh_count = data->submesh_count;
    PH_RESERVE(geometry->submeshes, geometry->submesh_capacity, data->submesh_count);
    for (int i = 0; i < data->submesh_count; i++)
        geometry->submeshes[i] = data->submeshes[i];
}

void ph_geometry_bind(const ph_geometry *geometry, const ph_gpu *gpu)
{
    size_t stride = sizeof(ph_vertex);
    ph_gl.BindVertexArray(gpu->mesh_layout);
    ph_gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->buffers[1]);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, geometry->buffers[0]);
    ph_gpu_attribute(0, 3, GL_FLOAT, stride, offsetof(ph_vertex, position));
    ph_gpu_attribute(1, 3, GL_FLOAT, stride, offsetof(ph_vertex, normal));
    ph_gpu_attribute(2, 2, GL_FLOAT, stride, offsetof(ph_vertex, uv));
    ph_gpu_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(ph_vertex, color));
    ph_gpu_attribute(4, 2, GL_UNSIGNED_BYTE, stride, offsetof(ph_vertex, tinted));
}

void ph_geometry_free(ph_geometry *geometry)
{
    ph_gl.DeleteBuffers(2, geometry->buffers);
    free(geometry->submeshes);
    *geometry = (ph_geometry){0};
}

typedef struct cached {
    const void *key; /* a ph_mesh or a ph_texture */
    ph_gpu_mesh *model;
    ph_loaded_texture texture;
} cached;

void ph_models_open(ph_models *models) { *models = (ph_models){PH_TABLE_OF(cached)}; }

static void free_entry(const cached *entry)
{
    for (int level = 0; entry->model && level < PH_MESH_LEVELS; level++) {
        ph_geometry_free(&entry->model->levels[level]);
        ph_mesh_data_free(&entry->model->kept[level]);
    }
    free(entry->model);
    ph_gl.DeleteTextures(1, &entry->texture.name);
}

void ph_models_free(ph_models *models)
{
    for (int i = 0; i < models->cache.capacity; i++)
        if (ph_table_at(&models->cache, i))
            free_entry(ph_table_at(&models->cache, i));
    for (int i = 0; i < models->posed_capacity && models->posed[i]; i++) {
        ph_geometry_free(models->posed[i]);
        free(models->posed[i]);
    }
    free(models->posed);
    ph_table_free(&models->cache);
    ph_mesh_data_free(&models->data);
}

void ph_models_begin_frame(ph_models *models)
{
    models->posed_count = 0;
    if (models->unloads == ph_unload_count())
        return;
    ph_table old = models->cache;
    models->cache = PH_TABLE_OF(cached);
    for (int i = 0; i < old.capacity; i++) {
        const cached *entry = ph_table_at(&old, i);
        if (entry && ph_unloaded_since(entry->key, models->unloads))
            free_entry(entry);
        else if (entry)
            *(cached *)ph_table_add(&models->cache, &entry->key) = *entry;
    }
    ph_table_free(&old);
    models->unloads = ph_unload_count();
}

ph_geometry *ph_posed_geometry(ph_models *models, const ph_skin_pose *skin, int level)
{
    PH_RESERVE(models->posed, models->posed_capacity, models->posed_count + 1);
    ph_geometry **geometry = &models->posed[models->posed_count++];
    if (!*geometry)
        *geometry = ph_alloc(1, sizeof **geometry);
    ph_mesh_data posed = skin->build(skin, level, &models->data);
    ph_geometry_upload(*geometry, &posed);
    return *geometry;
}

static float usual_edge(const ph_mesh_data *data)
{
    float areas = 1e-20F;
    float squares = 0;
    for (const uint32_t *corner = data->indices; corner < data->indices + data->index_count;
         corner += 3) {
        ph_vec3 a = data->vertices[corner[0]].position;
        float area = ph_length(ph_cross(ph_sub(data->vertices[corner[1]].position, a),
                                        ph_sub(data->vertices[corner[2]].position, a)));
        areas += area;
        squares += area * area;
    }
    return sqrtf(squares / areas);
}

ph_gpu_mesh *ph_model_of(ph_models *models, const ph_mesh *mesh)
{
    cached *entry = ph_table_add(&models->cache, &mesh);
    if (entry->model)
        return entry->model;
    ph_gpu_mesh *model = entry->model = ph_alloc(1, sizeof *model);
    ph_mesh_data *data = &models->data;
    for (int level = PH_MESH_LEVELS - 1; level >= 0; level--) {
        ph_mesh_build(mesh, level, data);
        model->errors[level] = data->error;
        model->triangles[level] = data->index_count / 3;
        for (int i = 0; i < data->submesh_count; i++) {
            ph_material_look look = data->submeshes[i].look;
            model->textured |= look.texture != NULL;
            model->blended |= look.see_through || ph_texture_of(models, look.texture).soft;
        }
        /* Small levels are uploaded at once, so that play seldom has to build one. */
        if (model->triangles[level] <= SMALL_LEVEL &&
            (level == PH_MESH_LEVELS - 1 || model->errors[level + 1] > 0))
            ph_geometry_upload(&model->levels[level], data);
    }
    model->mesh = mesh;
    model->edge = usual_edge(data);
    model->bound = (ph_bound){data->center, data->radius + data->error};
    model->middle = ph_mix(data->low, data->high, 0.5F);
    model->reach = ph_sub(data->high, model->middle);
    return model;
}

int ph_model_level(const ph_gpu_mesh *model, float zoom)
{
    int level = PH_MESH_LEVELS - 1;
    while (level > 0 && model->errors[level] * zoom >= 0.5F)
        level--;
    return level;
}

ph_geometry *ph_model_geometry(ph_models *models, ph_gpu_mesh *model, int level)
{
    ph_geometry *geometry = &model->levels[level];
    if (!geometry->buffers[0]) {
        ph_mesh_build(model->mesh, level, &models->data);
        ph_geometry_upload(geometry, &models->data);
    }
    return geometry;
}

const ph_mesh_data *ph_model_triangles(ph_gpu_mesh *model, int level)
{
    if (!model->kept[level].vertices)
        ph_mesh_build(model->mesh, level, &model->kept[level]);
    return &model->kept[level];
}

/* Multiplies the colours by their alpha, so that filtering does not mix in the colours of clear
 * pixels. Notes what kinds of alpha there are. */
static void premultiply(ph_image *image, ph_loaded_texture *loaded)
{
    for (int i = 0; i < image->width * image->height; i++) {
        uint8_t *pixel = &image->pixels[4 * i];
        bool clear = (float)pixel[3] < 255 * PH_OPAQUE_ALPHA;
        loaded->solid |= !clear;
        loaded->holed |= clear;
        loaded->soft |= clear && pixel[3] > 0;
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
    }
}

/* Halves the image in place. Each new pixel is the mean of four, or of two in a single row. */
static void halve(ph_image *image)
{
    int width = ph_max_int(image->width / 2, 1);
    int height = ph_max_int(image->height / 2, 1);
    int right = image->width > 1 ? 4 : 0;
    int below = image->height > 1 ? 4 * image->width : 0;
    uint8_t *to = image->pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int first = y * image->height / height * image->width + x * image->width / width;
            const uint8_t *from = &image->pixels[4 * first];
            for (int i = 0; i < 4; i++, from++)
                *to++ =
                    (uint8_t)((from[0] + from[right] + from[below] + from[below + right] + 2) / 4);
        }
    image->width = width;
    image->height = height;
}

/* Uses up the image. The mipmaps are made here, since a software driver would stop the game to
 * compile shaders for glGenerateMipmap. */
static GLuint upload_with_mipmaps(ph_image *image)
{
    GLuint name = ph_gpu_texture(image->width, image->height, image->pixels, GL_REPEAT);
    for (int level = 1; image->width > 1 || image->height > 1; level++) {
        halve(image);
        ph_gl.TexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, image->pixels);
    }
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return name;
}

ph_loaded_texture ph_texture_of(ph_models *models, const ph_texture *texture)
{
    if (!texture)
        return (ph_loaded_texture){0};
    ph_loaded_texture *loaded = &((cached *)ph_table_add(&models->cache, &texture))->texture;
    if (loaded->name)
        return *loaded;
    ph_image image;
    ph_error error;
    if (ph_image_make(texture, &image, &error)) {
        premultiply(&image, loaded);
        loaded->name = upload_with_mipmaps(&image);
        free(image.pixels);
    } else {
        ph_report_file_error(&error);
        loaded->name = ph_gpu_texture(1, 1, &(ph_color){PH_WHITE}, GL_REPEAT);
        loaded->solid = true;
    }
    if (texture->pixelated)
        ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return *loaded;
}
