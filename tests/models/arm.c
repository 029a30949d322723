/* Writes the arm's glTF file, and runs the importer. */
#include "arm.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

/* With ' in place of ". */
static const char text[] =
    "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],\n"
    "'nodes': [{'name': 'Rig', 'children': [1, 4]}, {'name': 'Shoulder', 'children': [2]},\n"
    " {'name': 'Elbow', 'translation': [0, 1, 0], 'children': [3]},\n"
    " {'name': 'Plate', 'translation': [3, 0, 0], 'mesh': 1},\n"
    " {'name': 'Skin', 'mesh': 0, 'skin': 0}],\n"
    "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 3}],\n"
    "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [0.2159, 1, 0, 0.5]}}],\n"
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 1, 'JOINTS_0': 2},\n"
    "  'mode': 5}]}, {'primitives': [{'attributes': {'POSITION': 0}, 'mode': 5, 'material': "
    "0}]}],\n"
    "'animations': [{'name': 'Lift', 'samplers': [{'input': 4, 'output': 5}],\n"
    "  'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}]},\n"
    " {'name': 'Bend', 'samplers': [{'input': 4, 'output': 6}],\n"
    "  'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'rotation'}}]}],\n"
    "'buffers': [{'uri': 'arm%20data.bin', 'byteLength': 384}],\n"
    "'bufferViews': [{'buffer': 0, 'byteLength': 384}],\n"
    "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 6, 'type': 'VEC3'},\n"
    " {'bufferView': 0, 'byteOffset': 72, 'componentType': 5126, 'count': 6, 'type': 'VEC4'},\n"
    " {'bufferView': 0, 'byteOffset': 360, 'componentType': 5121, 'count': 6, 'type': 'VEC4'},\n"
    " {'bufferView': 0, 'byteOffset': 168, 'componentType': 5126, 'count': 2, 'type': 'MAT4'},\n"
    " {'bufferView': 0, 'byteOffset': 296, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},\n"
    " {'bufferView': 0, 'byteOffset': 304, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},\n"
    " {'bufferView': 0, 'byteOffset': 328, 'componentType': 5126, 'count': 2, 'type': 'VEC4'}]}\n";

static const struct {
    float positions[6][3], weights[6][4], binds[2][16], times[2], lifts[2][3], bends[2][4];
    uint8_t joints[6][4];
} data = {{{-0.1F, 0}, {0.1F, 0}, {-0.1F, 1}, {0.1F, 1}, {-0.1F, 2}, {0.1F, 2}},
          {{1}, {1}, {1}, {1}, {1}, {1}},
          {{1, [5] = 1, [10] = 1, [15] = 1}, {1, [5] = 1, [10] = 1, [13] = -1, [15] = 1}},
          {0, 1},
          {{0}, {0, 4}},
          {{0, 0, 0, 1}, {0, 0, 0.70710678F, 0.70710678F}},
          {{0}, {0}, {1}, {1}, {1}, {1}}};

void write_arm(const char *old, const char *replacement)
{
    const char *at = old ? strstr(text, old) : text;
    assert_non_null(at);
    ph_buffer file = {0};
    ph_buffer_print(&file, "%.*s%s%s", (int)(at - text), text, old ? replacement : "",
                    at + (old ? strlen(old) : 0));
    for (char *quote; (quote = strchr(file.chars, '\''));)
        *quote = '"';
    put_text(in_folder("arm.gltf"), file.chars);
    ph_buffer_free(&file);
    FILE *binary = fopen(in_folder("arm data.bin"), "wb");
    assert_int_equal(fwrite(&data, sizeof data, 1, binary), 1);
    fclose(binary);
}

const char *said;

int run_importer(const char *arguments)
{
    char command[2048];
    int status = system(ph_format(command, sizeof command, "cd '%s' && '%s-import' %s >said 2>&1",
                                  in_folder("."), PROGRAM, arguments));
    said = text_of(in_folder("said"));
    return WEXITSTATUS(status);
}

const ph_model *load_converted(const char *arguments)
{
    static char path[1024];
    static const ph_model model = {path};
    char all[1024];
    ph_unload_model(&model);
    ph_format(path, sizeof path, "%s", in_folder("out.model"));
    assert_int_equal(run_importer(ph_format(all, sizeof all, "%s out.model", arguments)), 0);
    assert_true(ph_load_model(&model, NULL));
    return &model;
}
