/* Render targets, textures and quads. */
#include "render/gpu.h"

#include <stdlib.h>

void ph_gpu_open(ph_gpu *gpu)
{
    gpu->mesh_layout = ph_gpu_layout(13, 5); /* as in common.glsl */
    gpu->quad_layout = ph_gpu_layout(4, 0);
    ph_gl.GenBuffers(1, &gpu->quad_buffer);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, gpu->quad_buffer);
    for (GLuint i = 0; i < 4; i++)
        ph_gpu_attribute(i, 4, GL_FLOAT, sizeof(ph_quad), i * sizeof(float[4]));
    PH_RESERVE(gpu->quads, gpu->quad_capacity, 2048);
}

void ph_gpu_close(ph_gpu *gpu)
{
    for (int i = 0; i < gpu->program_count; i++)
        ph_gl.DeleteProgram(gpu->programs[i].name);
    free(gpu->programs);
    ph_gl.DeleteVertexArrays(1, &gpu->mesh_layout);
    ph_gl.DeleteVertexArrays(1, &gpu->quad_layout);
    ph_gl.DeleteBuffers(1, &gpu->quad_buffer);
    free(gpu->quads);
}

void ph_gpu_look(ph_gpu *gpu, const ph_render_view *view)
{
    gpu->uniforms.to_clip = view->to_clip;
    gpu->uniforms.eye = view->eye;
}

void ph_gpu_bind(ph_unit unit, GLuint texture)
{
    ph_gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    ph_gl.BindTexture(unit == PH_UNIT_CUBE ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, texture);
}

GLuint ph_gpu_layout(GLuint count, GLuint per_vertex)
{
    GLuint layout = 0;
    ph_gl.GenVertexArrays(1, &layout);
    ph_gl.BindVertexArray(layout);
    for (GLuint i = 0; i < count; i++) {
        ph_gl.EnableVertexAttribArray(i);
        ph_gl.VertexAttribDivisor(i, i >= per_vertex);
    }
    return layout;
}

void ph_gpu_attribute(GLuint index, int size, GLenum type, size_t stride, size_t offset)
{
    ph_gl.VertexAttribPointer(index, size, type, type != GL_FLOAT, (GLsizei)stride,
                              (const void *)offset); /* NOLINT(performance-no-int-to-ptr) */
}

GLuint ph_gpu_new_texture(GLint filter, GLint wrap)
{
    GLuint texture = 0;
    ph_gl.GenTextures(1, &texture);
    ph_gpu_bind(PH_UNIT_EXTRA, texture);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

GLuint ph_gpu_texture(int width, int height, const void *pixels, GLint wrap)
{
    GLuint texture = ph_gpu_new_texture(GL_LINEAR, wrap);
    ph_gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels);
    return texture;
}

/* ---- Targets ---- */

static void attach_samples(ph_target *target)
{
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    const GLenum points[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    ph_gl.GenRenderbuffers(2, target->samples);
    for (int i = 0; i < 2; i++) {
        ph_gl.BindRenderbuffer(GL_RENDERBUFFER, target->samples[i]);
        ph_gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, 4, formats[i], target->width,
                                             target->height);
        ph_gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, points[i], GL_RENDERBUFFER,
                                      target->samples[i]);
    }
}

static void attach_depth(ph_target *target, bool shadow)
{
    target->depth = ph_gpu_new_texture(shadow ? GL_LINEAR : GL_NEAREST, GL_CLAMP_TO_EDGE);
    ph_gl.TexImage2D(GL_TEXTURE_2D, 0, shadow ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT24,
                     target->width, target->height, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
    ph_gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->depth,
                               0);
    if (!shadow)
        return;
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    ph_gl.DrawBuffers(1, &(GLenum){GL_NONE});
    ph_gl.ReadBuffer(GL_NONE);
}

static void attach_color(ph_target *target, GLint filter, bool windowlike)
{
    enum { BGRA = 0x80E1 };
    target->color = ph_gpu_new_texture(filter, GL_CLAMP_TO_EDGE);
    /* Software drivers copy bytes, and run no shader, between targets in a window's byte order.
     * They also compile each shader once for each byte order. */
    ph_gl.TexImage2D(GL_TEXTURE_2D, 0, windowlike ? GL_RGBA : GL_RGBA8, target->width,
                     target->height, 0, windowlike ? BGRA : GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    ph_gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color,
                               0);
}

bool ph_target_fit(ph_target *target, ph_target_kind kind, int width, int height)
{
    if (target->kind == kind && target->width == width && target->height == height)
        return true;
    ph_target_free(target);
    *target = (ph_target){.kind = kind, .width = width, .height = height};
    ph_gl.GenFramebuffers(1, &target->frame);
    ph_gl.BindFramebuffer(GL_FRAMEBUFFER, target->frame);
    if (kind == PH_MULTISAMPLED_TARGET)
        attach_samples(target);
    else if (kind != PH_FLAT_TARGET && kind != PH_MIPMAPPED_TARGET)
        attach_depth(target, kind == PH_SHADOW_TARGET);
    if (kind != PH_MULTISAMPLED_TARGET && kind != PH_SHADOW_TARGET)
        attach_color(target,
                     kind == PH_FILTERED_TARGET || kind == PH_MIPMAPPED_TARGET ? GL_LINEAR
                                                                               : GL_NEAREST,
                     kind != PH_EXACT_TARGET && !ph_gl.embedded);
    if (kind == PH_MIPMAPPED_TARGET) {
        ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        ph_gl.GenerateMipmap(GL_TEXTURE_2D);
    }
    bool made = ph_gl.GetError() != GL_OUT_OF_MEMORY &&
                ph_gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (!made) {
        ph_target_free(target);
    } else if (kind == PH_CANVAS_TARGET) {
        ph_gl.GenFramebuffers(1, &target->color_frame);
        ph_gl.BindFramebuffer(GL_FRAMEBUFFER, target->color_frame);
        ph_gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   target->color, 0);
    }
    return made;
}

void ph_target_free(ph_target *target)
{
    if (!target->frame)
        return;
    ph_gl.DeleteFramebuffers(1, &target->frame);
    ph_gl.DeleteFramebuffers(1, &target->color_frame);
    ph_gl.DeleteTextures(1, &target->color);
    ph_gl.DeleteTextures(1, &target->depth);
    ph_gl.DeleteRenderbuffers(2, target->samples);
    *target = (ph_target){0};
}

void ph_target_enter(const ph_target *target)
{
    ph_gl.BindFramebuffer(GL_FRAMEBUFFER, target->frame);
    ph_gl.Viewport(0, 0, target->width, target->height);
}

void ph_target_enter_color(const ph_target *target)
{
    ph_gl.BindFramebuffer(GL_FRAMEBUFFER,
                          target->color_frame ? target->color_frame : target->frame);
    ph_gl.Viewport(0, 0, target->width, target->height);
}

void ph_target_clear(const ph_target *target, ph_color color)
{
    ph_vec3 rgb = ph_color_rgb(color);
    ph_target_enter(target);
    ph_gl.DepthMask(GL_TRUE);
    ph_gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    ph_gl.ClearColor(rgb.x, rgb.y, rgb.z, (float)(color & 0xFFU) / 255);
    ph_gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void ph_target_begin_shadow_map(const ph_target *map)
{
    ph_target_clear(map, 0);
    ph_gl.Scissor(1, 1, map->width - 2, map->height - 2);
    ph_gl.Enable(GL_SCISSOR_TEST);
}

void ph_target_read(const ph_target *target)
{
    ph_gpu_bind(PH_UNIT_PICTURE, target->color);
    ph_gpu_bind(PH_UNIT_DEPTH, target->depth);
}

static void blit(const ph_target *from, ph_area a, const ph_target *to, ph_area b, GLbitfield what)
{
    ph_gl.BindFramebuffer(GL_READ_FRAMEBUFFER, from->frame);
    ph_gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, to->frame);
    ph_gl.BlitFramebuffer(a.x, a.y, a.x + a.width, a.y + a.height, b.x, b.y, b.x + b.width,
                          b.y + b.height, what, GL_NEAREST);
}

void ph_target_copy(const ph_target *from, ph_area source, const ph_target *to, ph_area destination)
{
    blit(from, source, to, destination, GL_COLOR_BUFFER_BIT);
}

void ph_target_copy_depth(const ph_target *from, const ph_target *to)
{
    blit(from, ph_target_area(to), to, ph_target_area(to), GL_DEPTH_BUFFER_BIT);
}

void ph_target_copy_all(const ph_target *from, const ph_target *to)
{
    blit(from, ph_target_area(to), to, ph_target_area(to),
         GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* ---- Quads ---- */

void ph_gpu_add_quad(ph_gpu *gpu, const ph_quad *quad)
{
    PH_RESERVE(gpu->quads, gpu->quad_capacity, gpu->quad_count + 1);
    gpu->quads[gpu->quad_count++] = *quad;
}

/* The centre and the half size of an area, as fractions of its target. */
static void fraction_of(const ph_target *target, ph_area area, float fraction[4])
{
    fraction[2] = (float)area.width / (float)(2 * target->width);
    fraction[3] = (float)area.height / (float)(2 * target->height);
    fraction[0] = (float)area.x / (float)target->width + fraction[2];
    fraction[1] = (float)area.y / (float)target->height + fraction[3];
}

void ph_gpu_add_copy(ph_gpu *gpu, const ph_target *from, ph_area source, const ph_target *to,
                     ph_area destination)
{
    float place[4];
    fraction_of(to, destination, place);
    ph_quad quad = {.center = {2 * place[0] - 1, 2 * place[1] - 1, 0},
                    .across = {2 * place[2], 0, 0},
                    .up = {0, 2 * place[3], 0}};
    fraction_of(from, source, quad.data);
    ph_gpu_add_quad(gpu, &quad);
}

void ph_gpu_draw_quads(ph_gpu *gpu, ph_shader program, ph_blend_mode blend_mode)
{
    if (gpu->quad_count == 0)
        return;
    ph_gpu_use(gpu, program, blend_mode);
    ph_gl.Disable(GL_CULL_FACE);
    ph_gl.BindVertexArray(gpu->quad_layout);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, gpu->quad_buffer);
    ph_gl.BufferData(GL_ARRAY_BUFFER, gpu->quad_count * (GLsizeiptr)sizeof(ph_quad), gpu->quads,
                     GL_STREAM_DRAW);
    /* Not a strip, in which a software driver would not see a rectangle that it can fill quickly.
     */
    ph_gl.DrawArraysInstanced(GL_TRIANGLES, 0, 6, gpu->quad_count);
    gpu->counts.draw_calls++;
    gpu->counts.triangles += 2 * gpu->quad_count;
    ph_gl_pace(&gpu->queue, 2 * gpu->quad_count);
    gpu->quad_count = 0;
}
