/* What playhouse-import keeps, leaves out and refuses. */
#include "arm.h"
#include "stage/files/files.h"
#include "stage/model/models.h"

#include <stb_image_write.h>

#include <stdio.h>
#include <sys/stat.h>

#define SAMPLES "/usr/share/assimp/models/"

static const ph_model_data *data_of(const char *arguments)
{
    return &ph_model_load(NULL, load_converted(arguments)->file, NULL)->data;
}

static const ph_model_surface *plate_of(const char *arguments)
{
    const ph_model_data *data = data_of(arguments);
    const ph_model_node *node = data->nodes;
    while (!ph_same(node->name, "Plate"))
        node++;
    return data->meshes[node->mesh].surfaces;
}

TEST(colours_are_srgb_and_opacity_counts_only_with_blending)
{
    write_arm(NULL, NULL);
    const ph_model_surface *plate = plate_of("arm.gltf");
    assert_string_equal(said, "");
    assert_int_equal(plate->vertices->color, 0x80FF00FF);
    assert_int_equal(plate->flags, 0);
    assert_at(plate->vertices->normal, 0, 0, 1);
    write_arm("{'pbr", "{'alphaMode': 'BLEND', 'doubleSided': true, 'pbr");
    plate = plate_of("arm.gltf");
    assert_int_equal(plate->vertices->color, 0x80FF0080);
    assert_int_equal(plate->flags, PH_SURFACE_SEE_THROUGH | PH_SURFACE_TWO_SIDED);
    assert_int_equal(plate_of("--one-sided arm.gltf")->flags, PH_SURFACE_SEE_THROUGH);
}

static void write_pictured_arm(const char *uri, const char *mode)
{
    char json[512];
    write_arm(
        "'materials': [{'pbrMetallicRoughness': {",
        ph_format(json, sizeof json,
                  "'images': [{'uri': '%s'}], 'textures': [{'source': 0}], 'materials': [{"
                  "'alphaMode': '%s', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0},",
                  uri, mode));
}

static int alpha_of_picture(void)
{
    ph_image image;
    assert_true(ph_image_make(data_of("arm.gltf")->pictures->texture, &image, NULL));
    int alpha = image.pixels[3];
    assert_int_equal(image.pixels[1], 20);
    free(image.pixels);
    return alpha;
}

TEST(pictures_are_found_wherever_the_artist_had_them)
{
    const uint8_t pixel[] = {10, 20, 30, 100};
    mkdir(in_folder("maps"), 0777);
    stbi_write_png(in_folder("maps/old oak.png"), 1, 1, 4, pixel, 0);
    stbi_write_tga(in_folder("bark.tga"), 1, 1, 4, pixel);
    const char *names[] = {"maps/old%20oak.png", "C:\\\\Users\\\\me\\\\Old Oak.PNG",
                           "/home/me/old oak.psd", "bark.tga"};
    for (int i = 0; i < PH_COUNT(names); i++) {
        write_pictured_arm(names[i], "BLEND");
        assert_int_equal(alpha_of_picture(), 100);
    }
    write_pictured_arm(names[0], "OPAQUE");
    assert_int_equal(alpha_of_picture(), 255);
    write_pictured_arm(names[0], "MASK");
    assert_int_equal(alpha_of_picture(), 0);

    write_pictured_arm(names[1], "BLEND");
    assert_int_equal(run_importer("--assets . arm.gltf named.model"), 0);
    ph_buffer file = {0};
    ph_model_data named = {0};
    assert_true(ph_buffer_read(&file, in_folder("named.model"), 9999, NULL));
    assert_true(ph_model_read(file.chars, (size_t)file.length, &named, NULL));
    assert_string_equal(named.pictures->name, "maps/old oak.png");
    assert_int_equal(named.pictures->size, 0);
    ph_model_data_free(&named);
    ph_buffer_free(&file);

    write_pictured_arm("lost.png", "BLEND");
    assert_int_equal(data_of("arm.gltf")->picture_count, 0);
    assert_contains(said, "arm.gltf: left out: the picture lost.png, which is missing");
}

static const ph_visual *plate_in(ph_scene *scene, ph_mesh_data *data)
{
    int count = 0;
    const ph_visual *visual = ph_scene_visuals(scene, 1, &count);
    while (--count > 0 && visual->skin)
        visual++;
    ph_mesh_build(visual->mesh, 0, data);
    return visual;
}

TEST(a_plain_picture_is_baked_until_the_node_changes_its_texture)
{
    stbi_write_png(in_folder("grey.png"), 1, 1, 3, (uint8_t[]){128, 128, 128}, 0);
    write_pictured_arm("grey.png", "OPAQUE");
    ph_scene *scene = ph_scene_create(1);
    ph_node node = ph_spawn(scene, &(ph_prefab){.model = load_converted("arm.gltf")});
    ph_mesh_data data = {0};
    plate_in(scene, &data);
    assert_true(data.vertices->color == 0x408000FF && !data.submeshes->look.texture);
    const ph_texture other = {.file = in_folder("grey.png")};
    ph_set_texture(scene, node, &other);
    assert_ptr_equal(plate_in(scene, &data)->texture, &other);
    assert_true(data.vertices->color == 0x80FF00FF && data.submeshes->look.texture);
    ph_mesh_data_free(&data);
    ph_scene_destroy(scene);

    const ph_model_data *logo = data_of(SAMPLES "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb");
    assert_true(logo->meshes->surface_count == 1 && !logo->meshes->surfaces->baked);
}

TEST(a_game_chooses_its_clips)
{
    write_arm("{'asset'", "\xEF\xBB\xBF{'asset'");
    assert_int_equal(run_importer("--list arm.gltf"), 0);
    assert_contains(said, "\n      Elbow\n        Plate: rigid");
    assert_contains(said, "clips:\n  Lift: 1 s\n  Bend: 1 s\n");
    const ph_model *model = load_converted("--clip Bend arm.gltf");
    assert_string_equal(ph_model_clip_at(model, 0).name, "Bend");
    assert_null(ph_model_clip_at(model, 1).name);
    rename(in_folder("arm.gltf"), in_folder("arm@Both.gltf"));
    write_arm("'animations'", "'extras'");
    assert_string_equal(ph_model_clip_at(load_converted("--add arm@Both.gltf arm.gltf"), 1).name,
                        "Bend");
    rename(in_folder("arm.gltf"), in_folder("still.gltf"));
    write_arm("},\n {'name': 'Bend'", "}], 'extras': [{'name': 'Bend'");
    rename(in_folder("arm.gltf"), in_folder("arm@Rise.gltf"));
    const ph_model_clip *added = data_of("--add arm@Rise.gltf still.gltf")->clips;
    assert_string_equal(added->name, "Rise");
    assert_at(ph_xyz(added->channels->values[1]), 0, 4, 0);
    write_arm(NULL, NULL);
    assert_null(ph_model_clip_at(load_converted("--no-clips arm.gltf"), 0).name);
}

TEST(a_file_that_cannot_be_used_is_named_with_the_cause)
{
    const char *cases[][2] = {
        {"--clip bend arm.gltf x", "arm.gltf: it has no clip called bend; the nearest is Bend"},
        {"lost.glb x", "lost.glb: No such file"},
        {"empty.fbx x", "empty.fbx: the file is empty"},
        {"said x", "said: a model must be a .glb, .gltf or .fbx file"},
        {"arm.gltf ./arm.gltf", "the output must be another file"},
        {"arm.gltf no/folder", "cannot write no/folder"},
        {"arm.gltf", "usage:"},
        {SAMPLES "glTF2/MissingBin/BoxTextured.gltf x", "BoxTextured0.bin"},
        {SAMPLES "glTF2/BoxWithInfinites-glTF-Binary/BoxWithInfinites.glb x", "no triangles"}};
    write_arm(NULL, NULL);
    put_text(in_folder("empty.fbx"), "");
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(run_importer(cases[i][0]), 2);
        assert_contains(said, cases[i][1]);
    }
    assert_int_equal(stat(in_folder("x"), &(struct stat){0}), -1);
    load_converted(SAMPLES
                   "glTF2/glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf");
    assert_contains(said, "left out: the morph targets of AnimatedMorphCube");
}

TEST(an_fbx_file_comes_out_in_metres_with_y_up)
{
    /* A cube that stands on the ground, 47.24 inches high along z. */
    const ph_model *model = load_converted(SAMPLES "FBX/embedded_ascii/box.FBX");
    ph_collider box = ph_collider_around(&(ph_mesh){.file = model->file}, PH_BOX);
    assert_near(box.size.y, 1.2, 0.01);
    assert_near(box.center.y, 0.6, 0.01);
    assert_near(box.center.z, 0, 0.01);
    /* Its bones rest in another pose than the skin was bound in. three.js finds the same size. */
    model = load_converted(SAMPLES "FBX/animation_with_skeleton.fbx");
    box = ph_collider_around(&(ph_mesh){.file = model->file}, PH_BOX);
    assert_near(box.size.x, 71.2, 0.3);
    assert_near(box.size.y, 6.4, 0.3);
    const ph_model_data *data = data_of(SAMPLES "FBX/huesitos.fbx");
    for (int i = 0; i < data->node_count; i++)
        assert_near(ph_largest_scale(&data->nodes[i].rest_in_model), 1, 0.01);
}

static double volume_of(const ph_mesh_data *mesh)
{
    double sum = 0;
    for (const uint32_t *i = mesh->indices; i < mesh->indices + mesh->index_count; i += 3)
        sum += ph_dot(mesh->vertices[i[0]].position,
                      ph_cross(mesh->vertices[i[1]].position, mesh->vertices[i[2]].position));
    return sum / 6;
}

TEST(levels_of_detail_have_fewer_triangles_and_keep_the_size)
{
    const ph_model *model = load_converted(SAMPLES "FBX/global_settings.fbx"); /* a sphere */
    ph_mesh mesh = {.file = model->file};
    ph_mesh_data full = {0};
    ph_mesh_data level = {0};
    ph_mesh_build(&mesh, 0, &full);
    assert_true(full.error == 0);
    for (int i = 1; i < PH_MESH_LEVELS; i++) {
        ph_mesh_build(&mesh, i, &level);
        float area = 4 * PH_PI * full.radius * full.radius;
        assert_near(volume_of(&level), volume_of(&full), area * level.error);
    }
    assert_true(level.index_count < full.index_count / 4);
    ph_mesh_data_free(&full);
    ph_mesh_data_free(&level);
}

TEST(the_reader_refuses_every_file_that_is_cut_short_or_of_another_version)
{
    ph_buffer file = {0};
    ph_error error;
    assert_true(ph_buffer_read(&file, SOURCE_DIR "/tests/models/arm.model", 9999, NULL));
    for (int size = 0; size <= file.length + 1; size++) {
        ph_model_data data = {0};
        assert_int_equal(ph_model_read(file.chars, (size_t)size, &data, &error),
                         size == file.length);
        ph_model_data_free(&data);
    }
    file.chars[strlen(PH_MODEL_MAGIC)]++;
    assert_false(ph_model_read(file.chars, (size_t)file.length, &(ph_model_data){0}, &error));
    assert_contains(error.message, "another version");
    ph_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(colours_are_srgb_and_opacity_counts_only_with_blending),
        folder_test(pictures_are_found_wherever_the_artist_had_them),
        folder_test(a_plain_picture_is_baked_until_the_node_changes_its_texture),
        folder_test(a_game_chooses_its_clips),
        folder_test(a_file_that_cannot_be_used_is_named_with_the_cause),
        folder_test(an_fbx_file_comes_out_in_metres_with_y_up),
        folder_test(levels_of_detail_have_fewer_triangles_and_keep_the_size),
        cmocka_unit_test(the_reader_refuses_every_file_that_is_cut_short_or_of_another_version)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
