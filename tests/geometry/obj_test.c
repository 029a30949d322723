/* Meshes from Wavefront OBJ files. */
#include "rays.h"
#include "shapes.h"

#include "stage/files/obj.h"

#define CORNERS \
    "v 1 1 -1\nv 1 -1 -1\nv 1 1 1\nv 1 -1 1\nv -1 1 -1\nv -1 -1 -1\nv -1 1 1\nv -1 -1 1\n"
#define SIDES "f 1 5 7 3\nf 4 3 7 8\nf 8 7 5 6\nf 6 2 4 8\nf 2 1 3 4\nf 6 5 1 2\n"
#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define ASSET(path, text)            \
    {                                \
        path, text, sizeof(text) - 1 \
    }

static ph_mesh_data mesh;
static ph_error error;

static bool read_bytes(const char *text, size_t size)
{
    const ph_asset assets[] = {
        {"models/m.obj", text, size},
        ASSET("models/two tone.mtl",
              "# Blender MTL File\r\nnewmtl Red paint\r\nNs 250\r\nKd 1.0 0.0 0.2\r\n"
              "map_Kd C:\\rust.png\r\n\r\nnewmtl \xBA\xEC\r\nKd 0.2\r\n"),
        ASSET("models/bad.mtl", "newmtl a\nKd red\n"),
        {0}};
    ph_mesh_data_free(&mesh);
    return ph_obj_read(assets, "models/m.obj", &mesh, &error);
}

static bool read_text(const char *text) { return read_bytes(text, strlen(text)); }

TEST(corners_may_be_written_in_every_way)
{
    static const char *const faces[] = {
        "f 1 2 3",      "f -3 -2 -1", "f 1/1 2/1 3/1", "f 1//1 2//1 3//-1", "f 1/1/1 2/-1/1 +3/1/1",
        "f 1// 2/ 3/1/"};
    for (int i = 0; i < PH_COUNT(faces); i++) {
        char text[200];
        assert_true(read_text(
            ph_format(text, sizeof text, TRIANGLE "vt 0.25 0.75 0\nvn 0 3 4\n%s", faces[i])));
        assert_at(area_at(&mesh, 0), 0, 0, 0.5F);
        ph_vertex first = corner_of(&mesh, 0);
        assert_near(first.normal.z, i == 3 || i == 4 ? 0.8 : 1, 1e-6);
        assert_near(first.uv.y, i == 2 || i == 4 ? 0.25 : 1, 0);
    }
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r\x1A",
        "  V\t-0.0  0 0 1\n\nv 1.E+0 .0 1e-99 # C:\\\nv 0 100e-2 +0#\nF 1 \\\r\n 2 3  ",
        "# \xC4\xE3\xBA\xC3\no \xE8\x88\xB9\ng\ns\nusemtl (null)\n" TRIANGLE
        "vn 0 0 0\nl 1 2\nf 1//1 2//1 3//1\n",
        "mtllib lost.mtl\nusemtl a\nv 9 9 9\n" TRIANGLE "f -3 -2 -1\nv 7 7 7\n"};
    for (int i = 0; i < PH_COUNT(texts); i++) {
        assert_true(read_text(texts[i]));
        assert_int_equal(mesh.vertex_count, 3);
        assert_at(area_at(&mesh, 0), 0, 0, 0.5F);
        assert_at(mesh.vertices[0].normal, 0, 0, 1);
        assert_int_equal(mesh.vertices[0].color, PH_WHITE);
    }
}

TEST(missing_normals_are_flat_or_smooth_as_the_file_says)
{
    assert_true(read_text(CORNERS "s off\n" SIDES));
    assert_int_equal(mesh.vertex_count, 24);
    assert_near(volume_of(&mesh), 8, 1e-5);
    assert_at(mesh.vertices[0].normal, 0, 1, 0);
    assert_true(read_text(CORNERS "s 1\n" SIDES));
    assert_int_equal(mesh.vertex_count, 8);
    assert_at(mesh.vertices[0].normal, 0.57735F, 0.57735F, -0.57735F);
}

TEST(concave_faces_and_faces_with_a_hole_keep_their_outline)
{
    assert_true(read_text("v 0 0 0\nv 2 1 0\nv 0 2 0\nv 1 1 0\nf 1 2 3 4\n"));
    assert_near(area_of(&mesh), 1, 1e-6);
    assert_true(read_text("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n"
                          "v 1.5 0 0\nf 1 9 2 3 4 1 5 6 7 8 5\n"));
    assert_near(area_of(&mesh), 8, 1e-6);
}

TEST(colours_come_from_vertices_or_else_materials)
{
    assert_true(
        read_text("mtllib C:\\art\\two tone.mtl\nv 0 0 0 0 1 0\nv 1 0 0 0 128 255 255\nv 0 1 0\n"
                  "usemtl Red paint \nf 1 2 3\nusemtl \xBA\xEC\nf 3 2 1\n"));
    assert_int_equal(mesh.vertices[0].color, PH_RGB(0x00FF00));
    assert_int_equal(mesh.vertices[1].color, PH_RGB(0x0080FF));
    assert_int_equal(mesh.vertices[2].color, PH_RGB(0xFF0033));
    assert_int_equal(mesh.vertices[3].color, PH_RGB(0x333333));
}

TEST(a_fault_is_named_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"v 0 0\n", "models/m.obj:1: this line needs 3 numbers"},
        {"\r\n\r\nv 0,5 0 0\n", ":3: \"0,5\" is not a number; write 1.5"},
        {"v nan 0 0\n", ":1: \"nan\" is not a number"},
        {"v 1e999 0 0\n", ":1: \"1e999\" is not from"},
        {"vn 1 2 3 4\n", "3 numbers at most"},
        {TRIANGLE "f 1 \\\n2 3\nf 1 2 4\n", ":6: there is no vertex 4"},
        {TRIANGLE "f 0 1 2\n", ":4: there is no vertex 0"},
        {TRIANGLE "f 1 2 -4\n", "no vertex -4"},
        {TRIANGLE "f 1//1 2 3\n", "no normal 1"},
        {TRIANGLE "f 1 2 3x\n", "\"3x\" is not a corner"},
        {TRIANGLE "f 1 2\n", "needs 3 corners"},
        {TRIANGLE, "models/m.obj: it has no faces"},
        {"", "it has no faces"},
        {"solid cube\n", ":1: no line of a Wavefront OBJ file begins with \"solid\""},
        {"\xFF\xFEv", "UTF-16"},
        {"mtllib bad.mtl\n", "models/bad.mtl:2: \"red\" is not a number"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_false(read_text(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
    assert_false(read_bytes("glTF\2\0\0\0", 8));
    assert_contains(error.message, "not a text file");
}

TEST(too_many_corners_or_triangles_are_refused)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, TRIANGLE "vn 0 0 1\nf");
    for (int i = 1; i <= 1002 * 1001; i++)
        ph_buffer_add(&text, i % 1002 ? " 1  " : " 1\nf", 4);
    assert_false(read_text(text.chars));
    assert_contains(error.message, ":1005: the limit is 1000000 triangles");
    for (char *at = strchr(text.chars, 'f') + 1; *at; at++)
        *at = *at == '1' ? '1' : ' ';
    assert_false(read_text(text.chars));
    assert_contains(error.message, ":5: a face has 1024 corners at most");
    ph_buffer_free(&text);
}

TEST(a_damaged_file_is_refused_or_gives_a_sound_mesh)
{
    static const char whole[] = CORNERS "vt 0 1\nvn 0 1 0\ns 2\nf 1/1/1 -2//1 3/1\n" SIDES;
    static const char letters[] = "0123456789-/. \n\r\\#efvnts\xE4";
    ph_random random = ph_random_seeded(9);
    int read = 0;
    for (int round = 0; round < 10000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof text);
        for (int changes = round % 3; changes >= 0; changes--) {
            int at = ph_random_int(&random, 0, PH_COUNT(text) - 2);
            text[at] = letters[ph_random_int(&random, 0, PH_COUNT(letters) - 1)];
        }
        if (!read_text(text))
            continue;
        read++;
        for (int i = 0; i < mesh.index_count; i++)
            assert_true(mesh.indices[i] < (uint32_t)mesh.vertex_count &&
                        isfinite(ph_length(corner_of(&mesh, i).normal)));
    }
    assert_in_range(read, 500, 9000);
}

static const ph_asset embedded[] = {ASSET("meshes/box.obj", CORNERS SIDES), {0}};
static const ph_mesh box = {.file = "meshes/box.obj", .assets = embedded};

SCENE_TEST(a_file_is_tinted_and_picked_like_any_mesh)
{
    ph_spawn(scene, &(ph_prefab){.mesh = &box, .scale = {1, 1, 3}, .collider = {PH_MESH}});
    assert_at(ph_raycast(scene, ahead(0.9F, 0.9F), anything).point, 0.9F, 0.9F, 3);
    assert_at(ph_collider_around(&box, PH_BOX).size, 2, 2, 2);
    ph_mesh_build(&box, 3, &mesh);
    assert_true(mesh.vertices[0].tinted && mesh.index_count == 36);
}

TEST(loading_says_what_is_missing)
{
    assert_true(ph_load_mesh(&box, &error));
    assert_false(ph_load_mesh(&(ph_mesh){.file = "box.obj", .assets = embedded}, &error));
    assert_contains(error.message, "box.obj: not among the assets; the nearest is meshes/box.obj");
    const ph_mesh lost = {.file = SOURCE_DIR "/tests/geometry/lost.obj"};
    ph_mesh_build(&lost, 0, &mesh);
    assert_int_equal(mesh.index_count, 0);
    assert_false(ph_load_mesh(&lost, &error));
    assert_contains(error.message, "lost.obj: No such file");
    ph_mesh_build(&(ph_mesh){.file = SOURCE_DIR "/tests/geometry/wedge.obj"}, 0, &mesh);
    assert_near(volume_of(&mesh), 0.5, 1e-6);
    assert_int_equal(mesh.vertices[0].color, PH_RGB(0xCC6633));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_may_be_written_in_every_way),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(missing_normals_are_flat_or_smooth_as_the_file_says),
        cmocka_unit_test(concave_faces_and_faces_with_a_hole_keep_their_outline),
        cmocka_unit_test(colours_come_from_vertices_or_else_materials),
        cmocka_unit_test(a_fault_is_named_with_its_file_and_line),
        cmocka_unit_test(too_many_corners_or_triangles_are_refused),
        cmocka_unit_test(a_damaged_file_is_refused_or_gives_a_sound_mesh),
        WITH_SCENE(a_file_is_tinted_and_picked_like_any_mesh),
        cmocka_unit_test(loading_says_what_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
