/* Looks at every level in three windows: each figure must show whole, wherever it may stand. */
#include "player.h"

#include "river/model/chapters.h"
#include "river/view/state.h"

#include <playhouse/figures.h>

static const ph_vec2 windows[] = {{1280, 720}, {390, 844}, {844, 390}};

/* Whether a figure that stands at `feet` is between the camera and the point. */
static bool hides(ph_vec3 feet, ph_vec3 eye, ph_vec3 point)
{
    const float radius = PH_FIGURE_WIDTH / 2;
    ph_vec3 way = ph_normalize(ph_sub(point, eye));
    for (int i = 0; i <= 3; i++) {
        float height = ph_lerp(radius, PH_FIGURE_HEIGHT - radius, (float)i / 3);
        ph_vec3 ball = ph_sub(ph_add(feet, ph_v3(0, height, 0)), eye);
        if (ph_length(ph_cross(ball, way)) < radius && ph_dot(ball, way) < ph_distance(point, eye))
            return true;
    }
    return false;
}

typedef struct sight {
    const char *mode;
    ph_vec2 window;
    const ph_camera *camera;
    const river_layout *layout;
} sight;

static ph_vec2 screen_of(const sight *s, ph_vec3 world)
{
    ph_vec2 at;
    assert_true(ph_camera_project(s->camera, s->window, world, &at));
    assert_true(at.x > 0 && at.x < s->window.x && at.y > 0 && at.y < s->window.y);
    return at;
}

static void check_crowd(const sight *s, const ph_vec3 *feet, int count, float least_gap)
{
    /* Across and up: the feet, the body, both cheeks and the hat. */
    static const ph_vec2 parts[] = {
        {0, 0.15F}, {0, 0.5F}, {-0.36F, 0.9F}, {0.36F, 0.9F}, {0, 1.5F}};
    ph_vec3 right = ph_cross(river_ahead(s->layout), ph_v3(0, 1, 0));
    for (int i = 0; i < count; i++)
        for (int part = 0; part < PH_COUNT(parts); part++) {
            ph_vec3 offset = ph_add(ph_times(right, parts[part].x), ph_v3(0, parts[part].y, 0));
            ph_vec2 at = screen_of(s, ph_add(feet[i], offset));
            for (int other = 0; other < count; other++) {
                ph_vec2 its = screen_of(s, ph_add(feet[other], offset));
                float gap = hypotf(at.x - its.x, at.y - its.y);
                if (other != i && hides(feet[other], s->camera->position, ph_add(feet[i], offset)))
                    fail_msg("%s at %.0f wide: %d hides part %d of %d", s->mode,
                             (double)s->window.x, other, part, i);
                if (other != i && gap < least_gap)
                    fail_msg("%s at %.0f wide: %d is %.0f pixels from %d", s->mode,
                             (double)s->window.x, other, (double)gap, i);
            }
        }
}

static void check_level(const sight *s)
{
    river_layout layout = *s->layout;
    for (river_place place = 0; (int)place < layout.landings; place++) {
        ph_vec3 feet[RIVER_MAX_FIGURES + RIVER_MAX_SEATS];
        int count = 0;
        for (int i = 0; i < layout.figures; i++)
            feet[count++] = river_spot(&layout, place, i);
        for (int seat = 0; seat < layout.seats; seat++)
            feet[count++] = ph_add(river_dock(&layout, place), river_seat(layout.seats, seat));
        /* A tap goes to the nearest figure, so the gap between two is the width of the target. */
        int least_gap = layout.figures <= 8 ? 43 : layout.figures <= 14 ? 38 : 30;
        check_crowd(s, feet, count, (float)least_gap);
    }
}

TEST(no_figure_hides_another)
{
    for (const char *const *mode = river_modes; *mode; mode++) {
        if (ph_same(*mode, "daily"))
            continue;
        ph_director *director = start_mode(*mode);
        for (int i = 0; i < PH_COUNT(windows); i++) {
            ph_director_resize(director, windows[i], 1);
            ph_director_compose(director);
            ph_scene *scene = ph_director_scene(director);
            check_level(&(sight){*mode, windows[i], ph_scene_camera(scene), layout_of(director)});
        }
        ph_director_destroy(director);
    }
}

TEST(any_crowd_fits_any_valley)
{
    for (int i = 0; i < RIVER_MAX_FIGURES * 12; i++) {
        river_puzzle puzzle = {.seats = i % 2 ? RIVER_MAX_SEATS : 2, .island = i % 3 == 1};
        puzzle.everyone.of[0] = 1 + i / 12;
        river_layout layout = river_layout_of(&puzzle, i % 3 == 2 ? RIVER_GORGE : RIVER_FARM);
        int ways = 0;
        for (int way = 0; way < RIVER_ARRANGEMENTS; way++)
            ways += river_arrange(&layout, i % 12 >= 6, way);
        assert_true(ways > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_figure_hides_another),
                                       cmocka_unit_test(any_crowd_fits_any_valley)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
