/* Loads the OpenGL functions, and builds shader programs. */
#include "render/gl.h"

#include <playhouse/maths.h>

struct ph_gl ph_gl;

static bool is_software(const char *driver)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (int i = 0; driver && i < PH_COUNT(names); i++)
        if (strstr(driver, names[i]))
            return true;
    return false;
}

bool ph_gl_load(void *(*find)(const char *name), ph_error *error)
{
#define ENTRY(name) {"gl" #name, &ph_gl.name},
#define OPTIONAL_ENTRY(name) {"gl" #name, &ph_gl.name, true},
    static const struct {
        const char *name;
        void *pointer;
        bool optional;
    } entries[] = {PH_GL_FUNCTIONS(ENTRY) PH_GL_FENCE_FUNCTIONS(OPTIONAL_ENTRY)};
#undef ENTRY
#undef OPTIONAL_ENTRY
    for (int i = 0; i < PH_COUNT(entries); i++) {
        void *function = find(entries[i].name);
        if (!function && !entries[i].optional)
            return ph_fail(error, "OpenGL 3.3 is needed, and the driver has no %s",
                           entries[i].name);
        memcpy(entries[i].pointer, &function, sizeof function);
    }
    ph_gl.embedded = strstr((const char *)ph_gl.GetString(GL_VERSION), "OpenGL ES") != NULL;
    ph_gl.software = is_software((const char *)ph_gl.GetString(GL_RENDERER));
    GLint major = 0;
    GLint minor = 0;
    ph_gl.GetIntegerv(GL_MAJOR_VERSION, &major);
    ph_gl.GetIntegerv(GL_MINOR_VERSION, &minor);
    void *release = 10 * major + minor >= 41 ? find("glReleaseShaderCompiler") : NULL;
    memcpy(&ph_gl.ReleaseShaderCompiler, &release, sizeof release);
    return true;
}

void ph_gl_pace(ph_gl_queue *queue, int triangles)
{
    queue->waiting += triangles;
    if (!ph_gl.software || queue->waiting < queue->chunk)
        return;
    GLsync fence = ph_gl.FenceSync ? ph_gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0) : NULL;
    ph_gl.Flush();
    if (queue->fence)
        ph_gl.ClientWaitSync(queue->fence, 0, 1000000000 /* nanoseconds */);
    ph_gl_end_queue(queue);
    queue->fence = fence;
}

void ph_gl_end_queue(ph_gl_queue *queue)
{
    if (queue->fence)
        ph_gl.DeleteSync(queue->fence);
    *queue = (ph_gl_queue){queue->chunk};
}

static GLuint compile(GLenum stage, const char *prelude, const char *source)
{
    const char *parts[] = {
        ph_gl.embedded
            ? "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n"
            : "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n", prelude, source};
    GLuint shader = ph_gl.CreateShader(stage);
    ph_gl.ShaderSource(shader, PH_COUNT(parts), parts, NULL);
    ph_gl.CompileShader(shader);
    return shader;
}

GLuint ph_gl_program(const char *prelude, const char *source, ph_error *error)
{
    GLuint program = ph_gl.CreateProgram();
    const GLuint shaders[] = {compile(GL_VERTEX_SHADER, prelude, source),
                              compile(GL_FRAGMENT_SHADER, prelude, source)};
    for (int i = 0; i < PH_COUNT(shaders); i++)
        ph_gl.AttachShader(program, shaders[i]);
    ph_gl.LinkProgram(program);
    GLint linked = 0;
    ph_gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    ph_error log = {0};
    for (int i = 0; i < PH_COUNT(shaders); i++) {
        if (!linked && !log.message[0])
            ph_gl.GetShaderInfoLog(shaders[i], sizeof log.message, NULL, log.message);
        /* An attached shader keeps the compiler's working memory. */
        ph_gl.DetachShader(program, shaders[i]);
        ph_gl.DeleteShader(shaders[i]);
    }
    if (linked)
        return program;
    if (!log.message[0])
        ph_gl.GetProgramInfoLog(program, sizeof log.message, NULL, log.message);
    ph_gl.DeleteProgram(program);
    ph_fail(error, "the OpenGL driver refused a shader: %s", log.message);
    return 0;
}
