#include "render/gl.h"

#include <playhouse/maths.h>

struct ph_gl ph_gl;

bool ph_gl_load(void *(*find)(const char *name), ph_error *error)
{
#define ENTRY(name) {"gl" #name, &ph_gl.name},
    static const struct {
        const char *name;
        void *pointer;
    } entries[] = {PH_GL_FUNCTIONS(ENTRY)};
#undef ENTRY
    for (int i = 0; i < PH_COUNT(entries); i++) {
        void *function = find(entries[i].name);
        if (!function)
            return ph_fail(error, "OpenGL 3.3 is needed, and the driver has no %s",
                           entries[i].name);
        memcpy(entries[i].pointer, &function, sizeof function);
    }
    return true;
}

static bool attach(GLuint program, GLenum stage, const char *prelude, const char *source,
                   ph_error *error)
{
    bool embedded = strstr((const char *)ph_gl.GetString(GL_VERSION), "OpenGL ES") != NULL;
    const char *parts[] = {
        embedded ? "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n"
                 : "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n", prelude, source};
    GLuint shader = ph_gl.CreateShader(stage);
    ph_gl.ShaderSource(shader, PH_COUNT(parts), parts, NULL);
    ph_gl.CompileShader(shader);
    GLint compiled = 0;
    ph_gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        ph_gl.GetShaderInfoLog(shader, sizeof error->message, NULL, error->message);
    ph_gl.AttachShader(program, shader);
    ph_gl.DeleteShader(shader);
    return compiled;
}

GLuint ph_gl_program(const char *prelude, const char *source, ph_error *error)
{
    GLuint program = ph_gl.CreateProgram();
    ph_error log = {0};
    GLint linked = 0;
    if (attach(program, GL_VERTEX_SHADER, prelude, source, &log) &&
        attach(program, GL_FRAGMENT_SHADER, prelude, source, &log)) {
        ph_gl.LinkProgram(program);
        ph_gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked)
            return program;
        ph_gl.GetProgramInfoLog(program, sizeof log.message, NULL, log.message);
    }
    ph_gl.DeleteProgram(program);
    ph_fail(error, "the OpenGL driver refused a shader: %s", log.message);
    return 0;
}
