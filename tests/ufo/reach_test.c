/* No disc of a built-in mode is impossible to hit. */
#include "player.h"

#include "ufo/stages.h"
#include "ufo/view/display.h"

static const ph_vec2 windows[] = {{1280, 720}, {390, 844}, {844, 390}, {2520, 1080}};
/* The pixels in one unit of the interface, in each of those. */
static const float unit_sizes[] = {1, 0.8125F, 0.8125F, 1.5F};

/* The fraction of the height, from the top, that the score and the buttons take. */
static const float top_bars[] = {0.14F, 0.16F, 0.19F, 0.14F};

typedef struct demands {
    float pixels;  /* wide, at 1280x720 */
    float seconds; /* in the air */
    bool fixed;    /* no flight is cut short at the edge of the field */
} demands;

static void assert_reachable(const ufo_discs *discs, const ufo_flyer *flyer, float least_pixels)
{
    const float finger_pixels = 32;
    for (int i = 0; i < PH_COUNT(windows); i++) {
        ph_vec2 window = windows[i];
        ufo_layout layout =
            ufo_layout_for(discs, ph_v2(window.x / unit_sizes[i], window.y / unit_sizes[i]), false);
        ph_vec3 at = ufo_drawn(&layout, flyer->body.position);
        float pixels = ph_camera_zoom(&layout.camera, window, at) * ufo_drawn_size(&layout, flyer);
        ph_vec2 point;
        assert_true(ph_camera_project(&layout.camera, window, at, &point));
        if (pixels < (unit_sizes[i] < 1 ? finger_pixels : least_pixels) ||
            point.y < window.y * top_bars[i])
            fail_msg("in window %d a %s disc is %g pixels wide and %g from the top", i,
                     flyer->launch.disc->name, pixels, point.y);
        assert_true(point.x > 0 && point.x < window.x && point.y < window.y);
    }
}

static void assert_in_sight(ph_scene *scene, const ufo_flyer *flyer)
{
    ph_vec3 eye = ph_scene_camera(scene)->position;
    ph_ray ray = {eye, ph_normalize(ph_sub(ph_position(scene, flyer->node), eye))};
    assert_string_equal(ph_raycast(scene, ray, (ph_filter){0}).tag, "disc");
}

static void on_escape(ph_scene *scene, const void *event, void *user)
{
    const ufo_flyer *flyer = event;
    const demands *least = user;
    if ((float)flyer->age * PH_TICK_SECONDS < least->seconds)
        fail_msg("from (%g, %g, %g) a %s disc is gone in %d ticks", flyer->launch.from.x,
                 flyer->launch.from.y, flyer->launch.from.z, flyer->launch.disc->name, flyer->age);
    ph_vec3 at = ph_position(scene, flyer->node);
    if (least->fixed && flyer->launch.flight == UFO_ARC)
        assert_near(ph_distance(at, flyer->launch.to), 0, 1e-3);
    else if (least->fixed)
        assert_near(at.y, UFO_FLOOR, 1e-3);
}

/* Flies `count` discs of each ruler, one at a time, and looks at them every few ticks. */
static void fly_mode(const char *mode, int count, demands least)
{
    ph_rules *rules = ph_mode_rules(&ufo_game, mode, NULL);
    const ufo_rules *values = rules->values;
    ph_scene *scene = ph_scene_create(1);
    ufo_discs *discs = ufo_display_of(scene)->discs;
    ufo_set_field(discs, values);
    ph_subscribe(scene, &ufo_disc_escaped, on_escape, &least);
    for (int i = 0; i < count * values->rulers.count; i++) {
        ufo_trial trial = ufo_draw_trial(&values->rulers.items[i / count], ph_scene_random(scene));
        ufo_launch launch = ufo_draw_launch(values, &trial, ph_scene_random(scene));
        ufo_launch_disc(discs, &launch, 1);
        for (int tick = 0; ufo_flying(discs) > 0; tick++) {
            if (tick % 3 == 0)
                assert_reachable(discs, ufo_flyer_at(discs, 0), least.pixels);
            if (tick % 24 == i % 24)
                assert_in_sight(scene, ufo_flyer_at(discs, 0));
            ph_scene_step(scene, ph_seconds(PH_TICK));
        }
    }
    assert_null(ph_scene_error(scene));
    ph_scene_destroy(scene);
    ph_rules_free(rules);
}

TEST(classic) { fly_mode("classic", 40, (demands){28, 1.3F, .fixed = true}); }
TEST(arcade) { fly_mode("arcade", 50, (demands){20, 2, .fixed = true}); }
TEST(campaign) { fly_mode("campaign", 30, (demands){20, 1.2F}); }
TEST(daily) { fly_mode("daily", 20, (demands){20, 1.2F}); }
TEST(practice) { fly_mode("practice", 60, (demands){40, 1.2F}); }

TEST(the_field_fills_an_upright_window)
{
    ph_director *director = open_game(&ufo_game, "practice", 1);
    ph_director_resize(director, windows[1], 1);
    play(director, "press start\nwait 3");
    ph_vec2 low = windows[1];
    ph_vec2 high = {0};
    for (thing disc; !is_over(director); play(director, "wait 0.25")) {
        if (things_in_state(director, &disc, 1) > 0) {
            low = ph_v2(ph_min(low.x, disc.screen.x), ph_min(low.y, disc.screen.y));
            high = ph_v2(ph_max(high.x, disc.screen.x), ph_max(high.y, disc.screen.y));
        }
    }
    assert_in_range((int)(high.x - low.x), 330, 390);
    assert_in_range((int)(high.y - low.y), 422, 844);
    ph_director_destroy(director);
}

/* Shoots each disc at its `screen` point, at a random age, and returns the final hash. */
static void play_in_window(const char *mode, ph_vec2 window, ph_language language, char hash[17])
{
    ph_random random = ph_random_seeded(1);
    ph_director *director = open_game(&ufo_game, mode, 3);
    ph_director_resize(director, window, 1);
    ph_director_settings(director)->language = language;
    play(director, "press start");
    for (int shots = 0; shots < 45 && !is_over(director);) {
        thing disc;
        play(director, "wait 0.%d", ph_random_int(&random, 1, 7));
        if (has_button(director, "next"))
            play(director, "press next");
        if (things_in_state(director, &disc, 1) == 0)
            continue;
        /* The pointer lingers over a disc in one language only, which must change nothing. */
        if (language == PH_CHINESE)
            play(director, "move %.2f %.2f\nstate", disc.screen.x, disc.screen.y);
        play(director, "click %.0f %.0f", disc.screen.x, disc.screen.y);
        const ufo_tally *total = &run_of(director)->score->total;
        assert_int_equal(total->hits + total->decoys, ++shots);
    }
    ph_format(hash, 17, "%s", strstr(state_of(director), "\"hash\": \"") + strlen("\"hash\": \""));
    ph_director_destroy(director);
}

TEST(screen_points_hit_and_the_game_is_the_same_in_every_window)
{
    /* Later modes have discs whose `screen` point, and so the hit, depends on the window. */
    for (const char *const *mode = ufo_game.modes; !ph_same(*mode, "track"); mode++) {
        char hashes[PH_COUNT(windows)][17];
        for (int i = 0; i < PH_COUNT(windows); i++) {
            play_in_window(*mode, windows[i], i % 2 ? PH_CHINESE : PH_ENGLISH, hashes[i]);
            assert_string_equal(hashes[i], hashes[0]);
        }
    }
}

/* Shoots each disc of a stage at its `screen` point, two at a time. */
static void play_stage_on_phone(const char *mode, int shape)
{
    ph_director *director = open_game(&ufo_game, mode, 5);
    ph_director_resize(director, windows[shape], 1);
    play(director, "press start");
    const ufo_run *run = run_of(director);
    const ufo_display *display = ufo_display_of(ph_director_scene(director));
    while (!is_over(director)) {
        thing discs[32];
        play(director, "wait 0.45");
        things_in_state(director, discs, PH_COUNT(discs));
        for (int i = 0, shown = 0; i < ufo_flying(run->discs); i++) {
            const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
            if (flyer->closed)
                continue;
            ph_vec2 at = discs[shown++].screen;
            float pixels = ufo_drawn_size(&display->layout, flyer) *
                           ph_camera_zoom(&display->layout.camera, windows[shape],
                                          ufo_drawn(&display->layout, flyer->body.position));
            if (pixels < 32 || at.y < windows[shape].y * top_bars[shape] ||
                at.y > windows[shape].y || at.x < 0 || at.x > windows[shape].x)
                fail_msg("%s: a %s is %g pixels wide at (%g, %g)", mode, flyer->launch.disc->name,
                         pixels, at.x, at.y);
        }
        for (int i = 0; i < 2; i++) {
            int last = things_in_state(director, discs, PH_COUNT(discs)) - 1;
            while (last >= 0 && ph_same(discs[last].kind, "balloon"))
                last--;
            if (last >= 0)
                click_thing(director, &discs[last]);
        }
    }
    assert_int_equal(run->record.shots[UFO_SHOT_HIT] + run->record.shots[UFO_SHOT_DECOY],
                     run->score->total.shots);
    assert_true(run->won);
    ph_director_destroy(director);
}

TEST(every_stage_suits_a_finger)
{
    for (int i = 0; i < UFO_STAGES; i++)
        play_stage_on_phone(ufo_stage_at(i).mode, 1 + i % 2);
    play_stage_on_phone("invasion-20", 1);
    play_stage_on_phone("precision", 1);
    play_stage_on_phone("precision", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic),
        cmocka_unit_test(arcade),
        cmocka_unit_test(campaign),
        cmocka_unit_test(daily),
        cmocka_unit_test(practice),
        cmocka_unit_test(every_stage_suits_a_finger),
        cmocka_unit_test(the_field_fills_an_upright_window),
        cmocka_unit_test(screen_points_hit_and_the_game_is_the_same_in_every_window)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
