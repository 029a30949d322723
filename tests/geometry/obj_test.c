/* Meshes from Wavefront OBJ files. */
#include "rays.h"
#include "shapes.h"

#include "stage/files/files.h"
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

static const char *library = ""; /* the text of models/m.mtl */
static const char pixel[] =
    "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0:~\x9BU\0\0\0\nIDATx\x9C"
    "ch\0\0\0\x82\0\x81w\xCDr\xB6\0\0\0\0IEND\xAE"
    "B`\x82";

static bool read_bytes(const char *text, size_t size)
{
    const ph_asset assets[] = {{"models/m.obj", text, size},
                               ASSET("models/two tone.mtl",
                                     "newmtl Red paint\r\nNs 250\r\nKd 1.0 0.0 0.2\r\n"
                                     "map_Kd C:\\rust.png\r\n\r\nnewmtl \xBA\xEC\r\nKd 0.2\r\n"),
                               {"models/m.mtl", library, strlen(library)},
                               ASSET("models/sub/s.mtl", "newmtl s\nmap_Kd wood.png\n"),
                               ASSET("models/wood.png", pixel),
                               ASSET("models/sub/wood.png", pixel),
                               ASSET("models/maps/old oak.png", pixel),
                               ASSET("images/Stone.png", pixel),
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
        TRIANGLE "vn nan nan nan\nvn -1.#IND00 0 1\nvt -nan(ind) inf\nf 1/1/1 2//2 3\n",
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

static ph_vertex read_material(const char *text)
{
    library = text;
    assert_true(read_text("mtllib m.mtl\n" TRIANGLE "vt 2.5 -1\nusemtl a # x\nf 1/1 2/1 3/1\n"));
    assert_int_equal(mesh.submesh_count, 1);
    return mesh.vertices[0];
}

TEST(colour_and_opacity_are_read_as_the_format_says)
{
    static const struct {
        const char *text;
        ph_color color;
    } cases[] = {
        {"# Blender 4.0.2 MTL File: 'None'\nnewmtl a\nKd 0.2248 0.0767 0.0374\n", 0x824E36FF},
        {"# caf\xE9\n#\u00A0Blender\u00A0MTL\nnewmtl a\nKd 0.2248 0.0767 0.0374\n", 0x824E36FF},
        {"newmtl a\nKd 0.2248 0.0767 0.0374\n", 0x39140AFF},
        {"newmtl a\nKd xyz 0.4124 0.2126 0.0193\n", 0xFF0000FF},
        {"newmtl a\nKd spectral red.rfl\n", PH_WHITE},
        {"newmtl a\nd 0.2\n", 0xFFFFFF33},
        {"newmtl a\nd -halo 0.2\n", 0xFFFFFF33},
        {"newmtl b\nd 1\nnewmtl a\nTr 0.8\n", 0xFFFFFF33},
        {"newmtl a\nd 1\nTr 0.5\n", PH_WHITE},
        {"newmtl a\nTr 1\nd nan\n", PH_WHITE},
        {"newmtl a\nKd 0 1 0\nmap_Kd lost.png\n", 0x00FF00FF},
        {"Kd 0 0 0\nnewmtl b\nKd 0 0 0\n", PH_WHITE}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(read_material(cases[i].text).color, cases[i].color);
        assert_int_equal(mesh.submeshes[0].look.see_through, (cases[i].color & 0xFFU) != 0xFF);
    }
}

TEST(a_picture_is_found_and_shown_in_place_of_the_colour)
{
    static const char *const cases[][2] = {
        {"wood.png", "models/wood.png"},
        {"sub/wood.png # grain", "models/sub/wood.png"},
        {"-bm 0.5 -clamp on -mm 0 1 -imfchan r maps\\old oak.png", "models/maps/old oak.png"},
        {"C:\\\\Users\\\\me\\\\sub\\\\wood.png", "models/sub/wood.png"},
        {"/home/me/wood.png", "models/wood.png"},
        {"../images/stone.PNG", "images/Stone.png"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char text[200];
        ph_format(text, sizeof text, "newmtl a\nmap_Kd %s\nKd 0 0 0\n", cases[i][0]);
        assert_int_equal(read_material(text).color, PH_WHITE);
        assert_string_equal(mesh.submeshes[0].look.texture->file, cases[i][1]);
    }
    ph_vec2 uv = read_material("newmtl a\nmap_Kd -s 2 3 1 -o 0.5 wood.png\n").uv;
    assert_true(uv.x == 5.5F && uv.y == 4);
}

TEST(several_libraries_and_pictures_give_one_submesh_for_each_look)
{
    library = "newmtl Material #1\nd 0.5\nnewmtl Material #2\nmap_Kd wood.png\n";
    assert_true(read_text("mtllib m.mtl two tone.mtl sub\\s.mtl # three\n" TRIANGLE
                          "usemtl Material #1\nf 1 2 3\nusemtl s\nf 1 2 3\nusemtl Material #2\n"
                          "f 1 2 3\nusemtl Red paint\nf 1 2 3\nusemtl s\nf 1 2 3\n"));
    assert_int_equal(mesh.submesh_count, 4);
    const ph_submesh *parts = mesh.submeshes;
    assert_string_equal(parts[0].look.texture->file, "models/sub/wood.png");
    assert_string_equal(parts[1].look.texture->file, "models/wood.png");
    assert_true(parts[0].index_count == 6 && parts[1].first_index == 6);
    assert_int_equal(corner_of(&mesh, parts[2].first_index).color, PH_RGB(0xFF0033));
    assert_true(parts[3].look.see_through && parts[3].first_index == 12);
}

TEST(an_error_is_named_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"v 0 0\n", "models/m.obj:1: this line needs 3 numbers"},
        {"\r\n\r\nv 0,5 0 0\n", ":3: \"0,5\" is not a number; write 1.5"},
        {"v nan 0 0\n", ":1: \"nan\" is not a number"},
        {"v 1e999 0 0\n", ":1: \"1e999\" is not a number from"},
        {"v 0 0 1.#INF00\n", ":1: \"1.#INF00\" is not a number"},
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

TEST(a_damaged_file_is_refused_or_gives_a_valid_mesh)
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

static const ph_asset painted[] = {
    ASSET("a.obj", "mtllib a.mtl\n" TRIANGLE "usemtl a\nf 1 1 1\nf 1 2 3\n"),
    ASSET("a.mtl", "newmtl a\nmap_Kd a.png\n"),
    ASSET("a.png", pixel),
    {0}};

static void build_around_file(ph_builder *builder)
{
    const ph_mesh file = {.file = ph_builder_user(builder), .assets = painted};
    for (int i = 0; i < 2; i++) {
        ph_add_part(builder, &(ph_part){&file});
        ph_add_part(builder, &(ph_part){&ph_cube});
    }
}

TEST(a_file_keeps_its_picture_as_a_part)
{
    ph_mesh_build(&(ph_mesh){build_around_file, "a.obj"}, 0, &mesh);
    assert_int_equal(mesh.submesh_count, 2);
    assert_true(mesh.submeshes[0].look.texture && mesh.submeshes[0].index_count == 6);
    assert_true(!mesh.submeshes[1].look.texture && mesh.submeshes[1].index_count == 72);
}

SCENE_TEST(each_unusable_file_counts_once_even_if_it_is_never_drawn)
{
    static const ph_mesh around = {build_around_file, "typo.obj"};
    static const ph_texture typo = {.file = "typo.png", .assets = painted};
    int before = ph_file_error_count();
    assert_false(ph_load_texture(&typo, &error));
    assert_int_equal(ph_file_error_count(), before);
    ph_check_files_early();
    for (int i = 0; i < 2; i++)
        ph_set_mesh(scene, ph_spawn(scene, &(ph_prefab){.mesh = &box, .texture = &typo}), &around);
    assert_int_equal(ph_file_error_count(), before + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_may_be_written_in_every_way),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(missing_normals_are_flat_or_smooth_as_the_file_says),
        cmocka_unit_test(concave_faces_and_faces_with_a_hole_keep_their_outline),
        cmocka_unit_test(colours_come_from_vertices_or_else_materials),
        cmocka_unit_test(an_error_is_named_with_its_file_and_line),
        cmocka_unit_test(too_many_corners_or_triangles_are_refused),
        cmocka_unit_test(a_damaged_file_is_refused_or_gives_a_valid_mesh),
        WITH_SCENE(a_file_is_tinted_and_picked_like_any_mesh),
        cmocka_unit_test(loading_says_what_is_missing),
        cmocka_unit_test(colour_and_opacity_are_read_as_the_format_says),
        cmocka_unit_test(a_picture_is_found_and_shown_in_place_of_the_colour),
        cmocka_unit_test(several_libraries_and_pictures_give_one_submesh_for_each_look),
        cmocka_unit_test(a_file_keeps_its_picture_as_a_part),
        WITH_SCENE(each_unusable_file_counts_once_even_if_it_is_never_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
