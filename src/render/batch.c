/* Groups instances by material, and makes one instanced draw call for each group. */
#include "render/batch.h"

#include <stdlib.h>

void ph_batch_free(ph_instance_batch *batch)
{
    ph_gl.DeleteBuffers(1, &batch->buffer);
    free(batch->groups);
    free(batch->members);
    free(batch->sorted);
}

static int group_of(ph_instance_batch *batch, ph_material material, bool in_order)
{
    int latest = material.geometry->group;
    if (latest >= batch->group_count ||
        batch->groups[latest].material.geometry != material.geometry)
        latest = -1;
    int earliest = in_order && batch->group_count > 0 ? batch->group_count - 1 : 0;
    for (int i = latest; i >= earliest; i = batch->groups[i].sibling) {
        const ph_material *known = &batch->groups[i].material;
        if (known->texture == material.texture && known->inside_out == material.inside_out &&
            known->submesh == material.submesh && known->features == material.features &&
            known->lamps == material.lamps)
            return i;
    }
    PH_RESERVE(batch->groups, batch->group_capacity, batch->group_count + 1);
    batch->groups[batch->group_count] = (struct ph_group){material, .sibling = latest};
    return material.geometry->group = batch->group_count++;
}

void ph_batch_add(ph_instance_batch *batch, ph_material material, const ph_draw_instance *instance,
                  bool in_order)
{
    int group = group_of(batch, material, in_order);
    batch->groups[group].count++;
    PH_RESERVE(batch->members, batch->capacity, batch->count + 1);
    batch->members[batch->count++] = (struct ph_member){*instance, group};
}

static void upload_by_group(ph_instance_batch *batch)
{
    int end = 0;
    for (int i = 0; i < batch->group_count; i++) {
        end += batch->groups[i].count;
        batch->groups[i].first = end;
    }
    PH_RESERVE(batch->sorted, batch->sorted_capacity, batch->count);
    for (int i = batch->count - 1; i >= 0; i--)
        batch->sorted[--batch->groups[batch->members[i].group].first] = batch->members[i].instance;
    if (!batch->buffer)
        ph_gl.GenBuffers(1, &batch->buffer);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    ph_gl.BufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof(ph_draw_instance),
                     batch->sorted, GL_STREAM_DRAW);
}

/* OpenGL ES cannot start from a given instance, so the attributes are pointed at it. */
static void point_at(int first)
{
    size_t stride = sizeof(ph_draw_instance);
    size_t start = (size_t)first * stride;
    for (GLuint axis = 0; axis < 4; axis++)
        ph_gpu_attribute(5 + axis, 3, GL_FLOAT, stride, start + axis * sizeof(ph_vec3));
    ph_gpu_attribute(9, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(ph_draw_instance, color));
    ph_gpu_attribute(10, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(ph_draw_instance, emission));
    ph_gpu_attribute(11, 4, GL_FLOAT, stride, start + offsetof(ph_draw_instance, glow));
    ph_gpu_attribute(12, 4, GL_FLOAT, stride, start + offsetof(ph_draw_instance, uv));
}

static void draw_group(const struct ph_group *group, GLuint instances, ph_gpu *gpu)
{
    const ph_geometry *geometry = group->material.geometry;
    ph_submesh part =
        group->material.submesh ? *group->material.submesh : (ph_submesh){0, geometry->index_count};
    int most = ph_gl.software ? gpu->queue.chunk / (part.index_count / 3 + 1) + 1 : group->count;
    ph_geometry_bind(geometry, gpu);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, instances);
    for (int done = 0; done < group->count; done += most) {
        point_at(group->first + done);
        ph_draw_triangles(gpu, group->material, part.first_index, part.index_count,
                          group->count - done < most ? group->count - done : most);
    }
}

static unsigned features_of(const ph_material *material)
{
    return (material->texture ? PH_WITH_TEXTURED : 0U) | material->features;
}

void ph_batch_draw(ph_instance_batch *batch, ph_gpu *gpu, ph_shader program,
                   ph_blend_mode blend_mode)
{
    if (batch->count == 0)
        return;
    upload_by_group(batch);
    for (int i = 0; i < batch->group_count; i++) {
        const struct ph_group *group = &batch->groups[i];
        const ph_material *material = &group->material;
        const ph_material *last = i > 0 ? &group[-1].material : NULL;
        gpu->uniforms.draw.x = material->cutoff;
        if (!last || features_of(material) != features_of(last) ||
            material->cutoff != last->cutoff || material->lamps != last->lamps)
            ph_gpu_use_variant(gpu, program, blend_mode, features_of(material), material->lamps);
        if (material->texture)
            ph_gpu_bind(PH_UNIT_EXTRA, material->texture);
        draw_group(group, batch->buffer, gpu);
    }
    batch->count = batch->group_count = 0;
}

void ph_draw_triangles(ph_gpu *gpu, ph_material material, int first_index, int index_count,
                       int instances)
{
    if (index_count == 0)
        return;
    size_t offset = (size_t)first_index * sizeof(uint32_t);
    ph_gl.Enable(GL_CULL_FACE);
    ph_gl.CullFace(material.inside_out ? GL_FRONT : GL_BACK);
    ph_gl.DrawElementsInstanced(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                                (const void *)offset, /* NOLINT(performance-no-int-to-ptr) */
                                instances);
    gpu->counts.draw_calls++;
    gpu->counts.triangles += index_count / 3 * instances;
    ph_gl_pace(&gpu->queue, index_count / 3 * instances);
}
