/* What the renderer draws, read back pixel by pixel. */
#include "pixels.h"

TEST(outlines_are_true_to_half_a_pixel_at_any_distance)
{
    static picture pixels;
    ph_random random = ph_random_seeded(1);
    int fewest = INT32_MAX;
    int most = 0;
    for (int trial = 0; trial < 40; trial++) {
        ph_scene *scene = ph_scene_create(1);
        ph_camera camera = {{0, 0, 1.2F / ph_random_float(&random, 0.03F, 1)}};
        ph_cut_to(scene, camera);
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_cylinder,
                                     .rotation = {90, 0, 0},
                                     .scale = {1, 0.001F, 1},
                                     .color = MAGENTA,
                                     .style = PH_UNLIT});
        int triangles = draw((ph_frame){scene, .quality = PH_QUALITY_LOW}, pixels).triangles;
        fewest = triangles < fewest ? triangles : fewest;
        most = triangles > most ? triangles : most;
        float radius = ph_camera_zoom(&camera, ph_v2(WIDTH, HEIGHT), ph_v3(0, 0, 0)) / 2;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                float out =
                    hypotf((float)x + 0.5F - WIDTH / 2.0F, (float)y + 0.5F - HEIGHT / 2.0F) -
                    radius;
                assert_true(fabsf(out) < 0.5F || is_magenta(pixels[y][x]) == (out < 0));
            }
        ph_scene_destroy(scene);
    }
    assert_true(3 * fewest < most);
}

TEST(what_is_out_of_view_is_not_drawn)
{
    static picture pixels;
    ph_scene *scene = ph_scene_create(1);
    ph_cut_to(scene, (ph_camera){{0, 0, 10}});
    const ph_vec3 places[] = {{0, 0, 0}, {1, 0, 0}, {50, 0, 0}, {0, 0, 20}};
    for (int i = 0; i < PH_COUNT(places); i++)
        ph_spawn(scene,
                 &(ph_prefab){.mesh = &ph_cube, .position = places[i], .style = PH_NO_SHADOW});
    ph_frame_counts counts = draw((ph_frame){scene, .quality = PH_QUALITY_LOW}, pixels);
    assert_int_equal(counts.culled, 2);
    assert_int_equal(counts.draw_calls, 1);
    assert_int_equal(counts.triangles, 2 * 12);
    ph_scene_destroy(scene);
}

/* The wider box is too large for a patch. */
TEST(the_ground_hides_nodes_and_particles_at_every_tier)
{
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++)
        for (int kind = 0; kind < 3; kind++)
            for (int buried = 0; buried < 2; buried++) {
                ph_scene *scene = open_meadow(false);
                ph_vec3 at = {0, buried ? -3.0F : 2, 0};
                if (kind < 2)
                    ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                                 .position = at,
                                                 .scale = {kind ? 60.0F : 1, 1, 1},
                                                 .color = MAGENTA,
                                                 .style = PH_UNLIT});
                else
                    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = MAGENTA, .size = 0.6F});
                ph_scene_step(scene, 0.05);
                assert_int_equal(magenta_in(scene, quality) == 0, buried);
                ph_scene_destroy(scene);
            }
}

TEST(a_node_casts_a_shadow_unless_told_not_to)
{
    static picture pixels[2];
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++) {
        for (int i = 0; i < 2; i++) {
            ph_scene *scene = open_meadow(false);
            ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                         .position = {0, 2, 0},
                                         .scale = {2, 2, 2},
                                         .style = i ? PH_NO_SHADOW : 0});
            draw((ph_frame){scene, .quality = quality, .finished = true}, pixels[i]);
            ph_scene_destroy(scene);
        }
        assert_in_range(differences(pixels[0], pixels[1]), 100, 3000);
    }
}

TEST(frames_drawn_piecemeal_come_to_the_finished_picture)
{
    static picture earlier, piecemeal, finished;
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_MEDIUM; quality++) {
        ph_scene *scene = open_meadow(true);
        int frames = 1;
        for (; draw((ph_frame){scene, .quality = quality}, earlier).refining; frames++)
            assert_true(frames < 100);
        ph_frame later = {scene, .quality = quality, .ambient_seconds = 7};
        for (int turn = 0; turn < 3; turn++)
            draw(later, piecemeal);
        later.finished = true;
        draw(later, finished);
        assert_true(differences(earlier, finished) > 2000);
        assert_in_range(differences(piecemeal, finished), 0, 20);
        ph_scene_destroy(scene);
    }
}

static const uint8_t *middle_of(ph_scene *scene, ph_quality quality)
{
    static picture pixels;
    draw((ph_frame){scene, .quality = quality, .finished = true}, pixels);
    return pixels[HEIGHT / 2][WIDTH / 2];
}

TEST(the_cached_background_follows_the_camera)
{
    static picture first, moved, fresh;
    const ph_camera cameras[] = {{{9, 4, 6}, {0, 1, 0}}, {{0, 5, 12}, {0, 1, 0}, .fov = 25}};
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++)
        for (int i = 0; i < PH_COUNT(cameras); i++) {
            ph_scene *scene = open_meadow(true);
            ph_frame frame = {scene, .quality = quality, .finished = true};
            draw(frame, first);
            ph_cut_to(scene, cameras[i]);
            draw(frame, moved);
            renew_renderer();
            draw(frame, fresh);
            assert_true(differences(first, fresh) > 5000);
            assert_int_equal(differences(moved, fresh), 0);
            ph_scene_destroy(scene);
        }
}

/* A still camera gets smoother edges, and nothing else. */
TEST(a_moving_camera_sees_the_same_picture_as_a_still_one)
{
    static picture moving, first, refined;
    ph_scene *scene = open_meadow(true);
    ph_frame frame = {scene, .quality = PH_QUALITY_LOW};
    for (int i = 0; i < 4; i++) {
        ph_scene_camera(scene)->position.x += 3;
        draw(frame, moving);
    }
    renew_renderer();
    draw(frame, first);
    assert_int_equal(differences(moving, first), 0);
    frame.finished = true;
    draw(frame, refined);
    assert_in_range(differences(moving, refined), 1, WIDTH * HEIGHT / 8);
    ph_scene_destroy(scene);
}

TEST(every_frame_shows_the_water_at_one_moment)
{
    static picture frames[2][6];
    ph_scene *scene = open_meadow(true);
    ph_cut_to(scene, (ph_camera){{0, 12, 12}, {0, 1, 0}}); /* no clouds, which take another turn */
    for (int i = 0; i < 12; i++)
        draw((ph_frame){scene, .quality = PH_QUALITY_LOW, .finished = i < 6,
                        .ambient_seconds = i % 6},
             frames[i / 6][i % 6]);
    for (int i = 0; i < 6; i++) {
        int matches = 0;
        for (int moment = 0; moment < 6; moment++)
            matches += differences(frames[1][i], frames[0][moment]) == 0;
        assert_int_equal(matches, 1);
    }
    ph_scene_destroy(scene);
}

TEST(an_overcast_sky_looks_the_same_to_a_moving_camera)
{
    static picture moving, still;
    ph_scene *scene = ph_scene_create(1);
    ph_set_landscape(scene, &(ph_landscape){.seed = 7, .weather = PH_RAIN});
    ph_cut_to(scene, (ph_camera){{1, 2, 12}, {0, 6, 0}});
    ph_frame frame = {scene, .quality = PH_QUALITY_LOW};
    draw(frame, moving);
    assert_true(draw(frame, still).refining);
    assert_in_range(differences(moving, still), 0, 50);
    ph_scene_destroy(scene);
}

TEST(a_hidden_scene_is_prepared_in_a_few_frames_and_then_drawn_whole)
{
    static picture prepared, direct;
    ph_scene *scene = open_meadow(true);
    ph_frame frame = {scene, .quality = PH_QUALITY_LOW, .hidden = true};
    renew_renderer();
    int frames = 0;
    for (; draw(frame, prepared).preparing; frames++)
        assert_true(frames < 4);
    assert_true(frames >= 3);
    renew_renderer();
    frame.hidden = false;
    assert_false(draw(frame, direct).preparing);
    assert_in_range(differences(prepared, direct), 0, WIDTH * HEIGHT / 100);
    ph_scene_destroy(scene);
}

static int links;
static void (*link_program)(GLuint program);

static void count_link(GLuint program)
{
    links++;
    link_program(program);
}

static ph_color paint_mist(float u, float v) { return ph_color_fade(MAGENTA, u * v / 2); }

TEST(what_turns_up_in_play_needs_no_new_shader)
{
    static const ph_texture mist = {paint_mist, 5};
    static picture before, after;
    ph_scene *scene = open_meadow(true);
    ph_frame frame = {scene, .quality = PH_QUALITY_LOW};
    ph_node lamp = ph_spawn(
        scene, &(ph_prefab){.position = {0, 3, 500}, .light = &(ph_light){PH_WHITE, 2, 4}});
    renew_renderer();
    link_program = ph_gl.LinkProgram;
    ph_gl.LinkProgram = count_link;
    draw(frame, before);
    int at_first = links;
    ph_spawn(scene, &(ph_prefab){.position = {-3, 2, 0}, .mesh = &ph_sphere});
    ph_spawn(scene, &(ph_prefab){.position = {3, 2, 0},
                                 .mesh = &ph_cube,
                                 .texture = &mist,
                                 .style = PH_UNLIT | PH_NO_SHADOW});
    ph_teleport(scene, lamp, ph_v3(0, 3, 0));
    draw(frame, after);
    ph_gl.LinkProgram = link_program;
    assert_true(at_first > 10 && differences(before, after) > 1000);
    assert_int_equal(links, at_first);
    ph_scene_destroy(scene);
}

TEST(an_orthographic_view_draws_things_where_the_camera_says)
{
    static picture pixels;
    ph_camera camera = {{20, 25, 30}, .covered.left = 0.2F, .orthographic = 12};
    for (int variant = 0; variant < 4; variant++) {
        ph_scene *scene = variant % 2 ? open_meadow(false) : ph_scene_create(1);
        ph_cut_to(scene, camera);
        ph_vec3 at = ph_add(ph_v3(2, 2, 0), ph_times(camera.position, variant < 2 ? 0 : 0.7F));
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_square,
                                     .position = at,
                                     .scale = {2, 2, 2},
                                     .color = MAGENTA,
                                     .style = PH_UNLIT | PH_BILLBOARD});
        float side = 2 * ph_camera_zoom(&camera, ph_v2(WIDTH, HEIGHT), camera.target);
        assert_near(magenta_in(scene, PH_QUALITY_LOW), side * side, 2.5 * side);
        draw((ph_frame){scene, .quality = PH_QUALITY_LOW}, pixels);
        assert_true(is_magenta(pixel_at(scene, pixels, at)));
        ph_scene_destroy(scene);
    }
}

TEST(a_static_node_is_drawn_once_and_again_when_it_changes)
{
    static picture pixels;
    ph_scene *scene = open_meadow(false);
    ph_frame frame = {scene, .quality = PH_QUALITY_LOW, .finished = true};
    draw(frame, pixels);
    int bare = draw(frame, pixels).triangles;
    ph_node node = ph_spawn(scene, &(ph_prefab){.mesh = &ph_sphere,
                                                .position = {0, 1, 0},
                                                .scale = {3, 3, 3},
                                                .color = MAGENTA,
                                                .style = PH_STATIC | PH_UNLIT});
    assert_true(is_magenta(middle_of(scene, PH_QUALITY_LOW)));
    assert_in_range(draw(frame, pixels).triangles, 1, bare + 12);
    ph_set_color(scene, node, PH_WHITE);
    assert_int_equal(magenta_in(scene, PH_QUALITY_LOW), 0);
    ph_set_color(scene, node, MAGENTA);
    assert_true(is_magenta(middle_of(scene, PH_QUALITY_LOW)));
    ph_set_position(scene, node, ph_v3(4, 1, 0));
    assert_false(is_magenta(middle_of(scene, PH_QUALITY_LOW)));
    assert_true(magenta_in(scene, PH_QUALITY_LOW) > 500);
    ph_remove(scene, node);
    assert_int_equal(magenta_in(scene, PH_QUALITY_LOW), 0);
    ph_scene_destroy(scene);
}

static float mound(float x, float z, float height)
{
    return height + 3 * ph_exp(-(x * x + z * z) / 8);
}

TEST(a_draped_node_follows_the_ground)
{
    const ph_camera camera = {{0, 9, 6}, {0, 3, 0}};
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++)
        for (int draped = 0; draped < 2; draped++) {
            ph_scene *scene = ph_scene_create(1);
            ph_set_landscape(scene, &(ph_landscape){.sculpt = mound, .clearing = 14});
            ph_cut_to(scene, camera);
            ph_spawn(scene, &(ph_prefab){.mesh = &ph_plane,
                                         .scale = {4, 1, 4},
                                         .color = MAGENTA,
                                         .style = PH_UNLIT | (draped ? PH_DRAPED : 0)});
            assert_int_equal(is_magenta(middle_of(scene, quality)), draped);
            ph_scene_destroy(scene);
        }
}

/* Clear, a quarter opaque, three quarters, and solid, from left to right. */
static ph_color paint_steps(float u, float v)
{
    (void)v;
    return 0xFF000000U | (u < 0.25F ? 0 : u < 0.5F ? 64U : u < 0.75F ? 191 : 255);
}

static const ph_asset model_files[] = {
    PH_TEXT_ASSET("panes.obj", "mtllib panes.mtl\n"
                               "v -4 -1 0\nv 0 -1 0\nv 4 -1 0\nv -4 1 0\nv 0 1 0\nv 4 1 0\n"
                               "vt 0.5 0.5\n"
                               "usemtl glass\nf 1 2 5 4\nusemtl picture\nf 2/1 3/1 6/1 5/1\n"),
    PH_TEXT_ASSET("panes.mtl", "newmtl glass\nKd 1 0 0\nd 0.1\n"
                               "newmtl picture\nKd 0 0 0\nmap_Kd red.png\n"),
    PH_TEXT_ASSET("red.png", "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52"
                             "\x00\x00\x00\x01\x00\x00\x00\x01\x08\x02\x00\x00\x00\x90\x77\x53"
                             "\xde\x00\x00\x00\x0c\x49\x44\x41\x54\x78\x9c\x63\xf8\xcf\xc0\x00"
                             "\x00\x03\x01\x01\x00\xc9\xfe\x92\xef\x00\x00\x00\x00\x49\x45\x4e"
                             "\x44\xae\x42\x60\x82"), /* one pixel */
    {0}};

/* The prefab is 8 wide and red, and stands before a blue wall that is spawned after it. Checks how
 * much of each quarter is red, from 0 to 255. */
static void assert_red_over_blue(ph_prefab prefab, const int reds[4])
{
    static picture pixels;
    const ph_camera camera = {{0, 4, 10}, {0, 4, 0}};
    prefab.position.y = 4;
    for (int variant = 0; variant < 4; variant++) {
        ph_scene *scene = variant ? open_meadow(false) : ph_scene_create(1);
        ph_cut_to(scene, camera);
        prefab.style = PH_UNLIT | PH_STATIC;
        ph_spawn(scene, &prefab);
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                     .position = {0, 4, -1},
                                     .scale = {10, 3, 1},
                                     .color = PH_RGB(0x0000FF),
                                     .style = PH_UNLIT});
        draw((ph_frame){scene, .quality = variant ? (ph_quality)variant : PH_QUALITY_LOW}, pixels);
        float zoom = ph_camera_zoom(&camera, ph_v2(WIDTH, HEIGHT), camera.target);
        for (int i = 0; i < 4; i++) {
            const uint8_t *pixel = pixels[HEIGHT / 2][WIDTH / 2 + (int)((float)(2 * i - 3) * zoom)];
            assert_near(pixel[0], reds[i], 2);
            assert_near(pixel[2], 255 - reds[i], 2);
        }
        ph_scene_destroy(scene);
    }
}

TEST(soft_alpha_in_a_texture_is_blended)
{
    static const ph_texture steps = {paint_steps};
    assert_red_over_blue(
        (ph_prefab){
            .mesh = &ph_plane, .texture = &steps, .rotation = {90, 0, 0}, .scale = {8, 1, 2}},
        (int[]){0, 64, 191, 255});
}

TEST(each_material_of_a_model_has_its_own_opacity_and_picture)
{
    static const ph_mesh panes = {.file = "panes.obj", .assets = model_files};
    assert_red_over_blue((ph_prefab){.mesh = &panes}, (int[]){26, 26, 255, 255});
}

static GLenum (*real_status)(GLenum target);
static int targets_allowed;

static GLenum limited_status(GLenum target)
{
    return --targets_allowed == -1 ? GL_FRAMEBUFFER_UNSUPPORTED : real_status(target);
}

static GLenum failed_status(GLenum target)
{
    (void)target;
    return GL_FRAMEBUFFER_UNSUPPORTED;
}

TEST(a_target_that_cannot_be_made_lowers_the_tier)
{
    static picture wanted, got;
    ph_scene *scene = open_meadow(true);
    ph_spawn(
        scene,
        &(ph_prefab){.mesh = &ph_cube, .position = {0, 2, 0}, .color = MAGENTA, .style = PH_UNLIT});
    ph_frame frame = {scene, .quality = PH_QUALITY_MEDIUM, .finished = true};
    real_status = ph_gl.CheckFramebufferStatus;
    renew_renderer();
    /* `high` makes these again: the multisampled target and two shadow maps. */
    for (int failing = 0; failing < 3; failing++) {
        frame.quality = PH_QUALITY_MEDIUM;
        draw(frame, wanted);
        targets_allowed = failing;
        ph_gl.CheckFramebufferStatus = limited_status;
        frame.quality = PH_QUALITY_HIGH;
        for (int again = 0; again < 2; again++) {
            assert_int_equal(draw(frame, got).quality, PH_QUALITY_MEDIUM);
            assert_int_equal(differences(wanted, got), 0);
        }
        renew_renderer();
    }
    ph_gl.CheckFramebufferStatus = failed_status;
    assert_true(magenta_in(scene, PH_QUALITY_HIGH) > 100);
    ph_gl.CheckFramebufferStatus = real_status;
    renew_renderer();
    ph_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_are_true_to_half_a_pixel_at_any_distance),
        cmocka_unit_test(what_is_out_of_view_is_not_drawn),
        cmocka_unit_test(the_ground_hides_nodes_and_particles_at_every_tier),
        cmocka_unit_test(a_node_casts_a_shadow_unless_told_not_to),
        cmocka_unit_test(frames_drawn_piecemeal_come_to_the_finished_picture),
        cmocka_unit_test(the_cached_background_follows_the_camera),
        cmocka_unit_test(a_moving_camera_sees_the_same_picture_as_a_still_one),
        cmocka_unit_test(every_frame_shows_the_water_at_one_moment),
        cmocka_unit_test(an_overcast_sky_looks_the_same_to_a_moving_camera),
        cmocka_unit_test(a_hidden_scene_is_prepared_in_a_few_frames_and_then_drawn_whole),
        cmocka_unit_test(what_turns_up_in_play_needs_no_new_shader),
        cmocka_unit_test(an_orthographic_view_draws_things_where_the_camera_says),
        cmocka_unit_test(a_static_node_is_drawn_once_and_again_when_it_changes),
        cmocka_unit_test(a_draped_node_follows_the_ground),
        cmocka_unit_test(soft_alpha_in_a_texture_is_blended),
        cmocka_unit_test(each_material_of_a_model_has_its_own_opacity_and_picture),
        cmocka_unit_test(a_target_that_cannot_be_made_lowers_the_tier)};
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
