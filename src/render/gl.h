/* The part of OpenGL that 3.3 core and ES 3.0 share, reached through pointers so that a program
 * with no window needs no OpenGL library: ph_gl.Clear(GL_COLOR_BUFFER_BIT). */
#ifndef PLAYHOUSE_RENDER_GL_H
#define PLAYHOUSE_RENDER_GL_H

#include <playhouse/base.h>

#include <GLES3/gl3.h>

/* clang-format off */
#define PH_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) \
    X(BindTexture) X(BindVertexArray) X(BlendFunc) X(BlitFramebuffer) X(BufferData) \
    X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(ColorMask) X(CompileShader) \
    X(CreateProgram) X(CreateShader) X(CullFace) X(DeleteBuffers) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) \
    X(DeleteTextures) X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) X(DetachShader) X(Disable) \
    X(DrawArrays) X(DrawArraysInstanced) X(DrawBuffers) X(DrawElementsInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(Finish) X(Flush) X(FramebufferRenderbuffer) \
    X(FramebufferTexture2D) X(GenBuffers) X(GenerateMipmap) X(GenFramebuffers) \
    X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) X(GetError) X(GetIntegerv) \
    X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) X(GetString) X(GetUniformLocation) \
    X(LinkProgram) X(ReadBuffer) X(ReadPixels) X(RenderbufferStorageMultisample) X(Scissor) \
    X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1i) X(Uniform3fv) \
    X(Uniform4fv) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribDivisor) X(VertexAttribPointer) \
    X(Viewport)
/* These are NULL in a browser, which may not wait for a fence. */
#define PH_GL_FENCE_FUNCTIONS(X) X(ClientWaitSync) X(DeleteSync) X(FenceSync)
/* clang-format on */

extern struct ph_gl {
#define PH_GL_POINTER(name) __typeof__(gl##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    PH_GL_FUNCTIONS(PH_GL_POINTER)
    PH_GL_FENCE_FUNCTIONS(PH_GL_POINTER)
#undef PH_GL_POINTER
    void (*ReleaseShaderCompiler)(void); /* NULL before OpenGL 4.1 */
    bool embedded;                       /* OpenGL ES or WebGL */
    bool software;                       /* the driver draws with the processor */
} ph_gl;

/* Finds every function in the current context. */
bool ph_gl_load(void *(*find)(const char *name), ph_error *error);

/* A software driver sorts triangles on the caller's thread and fills them on others, but only once
 * it is flushed. In chunks, both go on at once. Large chunks are a little quicker, and small ones
 * leave memory for a landscape. */
enum { PH_SMALL_CHUNK = 3000, PH_LARGE_CHUNK = 12000 };

typedef struct ph_gl_queue {
    int chunk;
    int waiting;  /* triangles since the last flush */
    GLsync fence; /* after that flush */
} ph_gl_queue;

/* Notes triangles that were drawn, and flushes a software driver after each chunk. It then waits
 * for the chunk before, since the driver needs up to a kilobyte for each triangle that waits. */
void ph_gl_pace(ph_gl_queue *queue, int triangles);
/* Call it at the end of a frame. */
void ph_gl_end_queue(ph_gl_queue *queue);

/* Builds a program, or returns 0 with the compiler's message. Each stage gets the #version line
 * that suits the context, then VERTEX or FRAGMENT defined, then `prelude`, then `source`. */
GLuint ph_gl_program(const char *prelude, const char *source, ph_error *error);

#endif
