/* The overlay that F3 shows. */
#include "support/screen.h"
#include "support/toy.h"

#include "stage/shown.h"

TEST(f3_shows_what_the_scene_holds_and_hides_it_again)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    play(director, "press start\nkey f3");
    ph_scene *scene = ph_director_scene(director);
    static const ph_prefab coin = {.tag = "coin"};
    ph_factory *coins = ph_factory_create(scene, &(ph_factory_desc){.prefab = &coin});
    ph_node first = ph_take(coins, ph_v3(0, 0, 0));
    ph_take(coins, ph_v3(0, 0, 0));
    ph_return(coins, first);
    assert_contains(text_on_screen(director), "|Pool coin: 1 out, 2 made|");
    assert_contains(text_on_screen(director), " 2 colliders|");
    play(director, "key f3");
    assert_contains(text_on_screen(director), "draw calls");
    play(director, "key f3");
    assert_null(strstr(text_on_screen(director), "draw calls"));
    ph_director_destroy(director);
}

typedef struct survey {
    ph_scene *scene;
    ph_vec3 inside;
    int lines;
} survey;

/* A ray from outside, aimed through the line's end at the inside, goes in just there. */
static void check_on_surface(void *user, ph_vec3 from, ph_vec3 to)
{
    survey *s = user;
    ph_vec3 point = ph_mix(from, to, 0.001F);
    ph_vec3 out = ph_normalize(ph_sub(point, s->inside));
    ph_hit hit =
        ph_raycast(s->scene, (ph_ray){ph_add(point, out), ph_times(out, -1)}, (ph_filter){0});
    assert_true(hit.found);
    assert_near(hit.distance, 1, 0.01);
    s->lines++;
}

TEST(outlines_lie_on_what_rays_hit)
{
    static const ph_shape shapes[] = {PH_SPHERE, PH_ELLIPSOID, PH_BOX, PH_CAPSULE};
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 100; i++) {
        ph_prefab solid = {.collider = {shapes[i % PH_COUNT(shapes)]}};
        solid.position = ph_random_point(&random, ph_v3(-5, -5, -5), ph_v3(5, 5, 5));
        solid.rotation = ph_random_point(&random, ph_v3(0, 0, 0), ph_v3(360, 360, 360));
        solid.scale = ph_random_point(&random, ph_v3(1, 1, 1), ph_v3(3, 3, 3));
        solid.collider.size = ph_random_point(&random, ph_v3(1, 1, 1), ph_v3(2, 4, 2));
        survey s = {ph_scene_create(1), solid.position};
        ph_node node = ph_spawn(s.scene, &solid);
        ph_scene_outlines(s.scene, 1, check_on_surface, &s);
        assert_true(s.lines >= 12);

        s.lines = 0;
        ph_set_hidden(s.scene, node, true);
        ph_scene_outlines(s.scene, 1, check_on_surface, &s);
        assert_int_equal(s.lines, 0);
        ph_scene_destroy(s.scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f3_shows_what_the_scene_holds_and_hides_it_again),
        cmocka_unit_test(outlines_lie_on_what_rays_hit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
