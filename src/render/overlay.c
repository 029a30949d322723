/* Uploads the interface's triangles and glyph atlas, and draws them. */
#include "render/overlay.h"

#include "render/models.h"
#include "ui/mesh.h"

#include <stdlib.h>

extern const ph_asset ph_shader_assets[];

struct ph_overlay {
    struct program {
        GLuint name;
        GLint scale;
    } stamped, plain, pictured;
    ph_models pictures;
    GLuint vertex_array, vertices, atlas;
    ph_gl_queue queue;
    int atlas_height;
    ph_fill unused_fill; /* the first that has not been tried */
};

static bool build(struct program *program, const char *prelude, ph_error *error)
{
    program->name =
        ph_gl_program(prelude, ph_asset_find(ph_shader_assets, "overlay.glsl")->bytes, error);
    if (program->name)
        program->scale = ph_gl.GetUniformLocation(program->name, "scale");
    return program->name != 0;
}

ph_overlay *ph_overlay_create(ph_error *error)
{
    ph_overlay *overlay = ph_alloc(1, sizeof *overlay);
    ph_models_open(&overlay->pictures);
    if (!build(&overlay->stamped, "#define ATLAS\n", error) || !build(&overlay->plain, "", error)) {
        ph_overlay_destroy(overlay);
        return NULL;
    }
    overlay->unused_fill = PH_FILL_STRETCHED;
    overlay->queue.chunk = PH_SMALL_CHUNK;
    overlay->vertex_array = ph_gpu_layout(2, 2);
    ph_gl.GenBuffers(1, &overlay->vertices);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, overlay->vertices);
    ph_gpu_attribute(0, 4, GL_FLOAT, sizeof(ph_ui_vertex), 0);
    ph_gpu_attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(ph_ui_vertex), offsetof(ph_ui_vertex, color));
    ph_gl.BindVertexArray(0);

    ph_gl.GenTextures(1, &overlay->atlas);
    return overlay;
}

void ph_overlay_destroy(ph_overlay *overlay)
{
    if (!overlay)
        return;
    ph_gl.DeleteProgram(overlay->stamped.name);
    ph_gl.DeleteProgram(overlay->plain.name);
    ph_gl.DeleteProgram(overlay->pictured.name);
    ph_models_free(&overlay->pictures);
    ph_gl.DeleteVertexArrays(1, &overlay->vertex_array);
    ph_gl.DeleteBuffers(1, &overlay->vertices);
    ph_gl.DeleteTextures(1, &overlay->atlas);
    free(overlay);
}

static void upload_atlas(ph_overlay *overlay, ph_atlas *atlas)
{
    ph_gl.ActiveTexture(GL_TEXTURE0);
    ph_gl.BindTexture(GL_TEXTURE_2D, overlay->atlas);
    if (overlay->atlas_height != atlas->height)
        ph_gl.TexImage2D(GL_TEXTURE_2D, 0, GL_R8, PH_ATLAS_SIZE, atlas->height, 0, GL_RED,
                         GL_UNSIGNED_BYTE, atlas->pixels);
    else if (atlas->dirty_to > atlas->dirty_from)
        ph_gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->dirty_from, PH_ATLAS_SIZE,
                            atlas->dirty_to - atlas->dirty_from, GL_RED, GL_UNSIGNED_BYTE,
                            &atlas->pixels[atlas->dirty_from * PH_ATLAS_SIZE]);
    overlay->atlas_height = atlas->height;
    atlas->dirty_from = atlas->dirty_to = 0;
}

/* Its program is built for the first picture, since most games show none. */
static void use_picture(ph_overlay *overlay, const ph_texture *picture, const float scale[2])
{
    ph_error error;
    if (!overlay->pictured.name && !build(&overlay->pictured, "#define PICTURE\n", &error))
        ph_warn("overlay.glsl: %s", error.message);
    ph_gl.UseProgram(overlay->pictured.name);
    ph_gl.Uniform4fv(overlay->pictured.scale, 1, (float[]){scale[0], scale[1], 1, 1});
    ph_gpu_bind(PH_UNIT_PICTURE, ph_texture_of(&overlay->pictures, picture).name);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void draw_batch(ph_overlay *overlay, const ph_ui_batch *batch, int height,
                       const float scale[2])
{
    const ph_rect *clip = &batch->clip;
    ph_gl.Scissor((GLint)clip->x, height - (GLint)(clip->y + clip->height), (GLsizei)clip->width,
                  (GLsizei)clip->height);
    if (batch->fill == PH_FILL_PICTURE) {
        use_picture(overlay, batch->picture, scale);
    } else if (batch->fill == PH_FILL_STRETCHED || batch->fill == PH_FILL_ATLAS) {
        GLint filter = batch->fill == PH_FILL_STRETCHED ? GL_LINEAR : GL_NEAREST;
        ph_gl.UseProgram(overlay->stamped.name);
        ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        ph_gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    } else {
        ph_gl.UseProgram(overlay->plain.name);
    }
    (batch->fill == PH_FILL_OPAQUE ? ph_gl.Disable : ph_gl.Enable)(GL_BLEND);
    for (int done = 0; done < batch->count; done += 3 * PH_SMALL_CHUNK) {
        int count = ph_min_int(batch->count - done, 3 * PH_SMALL_CHUNK);
        ph_gl.DrawArrays(GL_TRIANGLES, batch->first + done, count);
        ph_gl_pace(&overlay->queue, count / 3);
    }
    if (batch->fill == PH_FILL_PICTURE)
        ph_gpu_bind(PH_UNIT_PICTURE, overlay->atlas);
}

void ph_overlay_draw(ph_overlay *overlay, ph_ui *ui, int width, int height)
{
    ph_ui_mesh *picture = ph_ui_mesh_of(ui);
    if (picture->vertex_count == 0)
        return;
    ph_models_begin_frame(&overlay->pictures);
    upload_atlas(overlay, &picture->atlas);
    ph_gl.BindVertexArray(overlay->vertex_array);
    ph_gl.BindBuffer(GL_ARRAY_BUFFER, overlay->vertices);
    ph_gl.BufferData(GL_ARRAY_BUFFER,
                     (GLsizeiptr)((size_t)picture->vertex_count * sizeof(ph_ui_vertex)),
                     picture->vertices, GL_STREAM_DRAW);
    const float scale[] = {2 / (float)width, -2 / (float)height, 1.0F / PH_ATLAS_SIZE,
                           1 / (float)picture->atlas.height};
    ph_gl.UseProgram(overlay->plain.name);
    ph_gl.Uniform4fv(overlay->plain.scale, 1, scale);
    ph_gl.UseProgram(overlay->stamped.name);
    ph_gl.Uniform4fv(overlay->stamped.scale, 1, scale);

    ph_gl.Viewport(0, 0, width, height);
    ph_gl.Disable(GL_DEPTH_TEST);
    ph_gl.Disable(GL_CULL_FACE);
    ph_gl.Enable(GL_SCISSOR_TEST);
    ph_gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < picture->batch_count; i++)
        draw_batch(overlay, &picture->batches[i], height, scale);
    /* One way to fill is tried in each of the first frames, so that no later one waits for it. */
    if (overlay->unused_fill <= PH_FILL_OPAQUE)
        draw_batch(overlay, &(ph_ui_batch){overlay->unused_fill++, .count = 3}, height, scale);
    ph_gl.Disable(GL_SCISSOR_TEST);
    ph_gl_end_queue(&overlay->queue);
    ph_gl.Disable(GL_BLEND);
    ph_gl.BindVertexArray(0);
}
