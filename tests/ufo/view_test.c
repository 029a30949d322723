/* What Invasion shows: with reduced motion, and while a replay is watched. */
#include "player.h"
#include "support/folder.h"

#include "shell/director/director.h"
#include "stage/shown.h"
#include "ufo/behaviours.h"
#include "ui/state.h"

static void shoot_and_wait(ph_director *director)
{
    thing discs[64];
    int count = things_in_state(director, discs, PH_COUNT(discs));
    if (count > 0 && !ph_same(discs[count - 1].kind, "balloon"))
        click_thing(director, &discs[count - 1]);
    play(director, "wait 0.125");
}

typedef struct motion {
    int camera_moves, lightnings, great_flashes, score;
} motion;

static motion motion_of_last_stage(bool reduced)
{
    ph_director *director = open_game(&ufo_game, "invasion-20", 1);
    ph_director_settings(director)->reduced_motion = reduced;
    play(director, "press start");
    ph_scene *scene = ph_director_scene(director);
    ph_color ambient = ph_lighting_of(scene).ambient;
    motion seen = {0};
    for (int after_end = 0; after_end < 30; after_end += is_over(director)) {
        float z = ph_scene_camera(scene)->position.z;
        shoot_and_wait(director);
        seen.camera_moves += ph_scene_camera(scene)->position.z != z;
        seen.lightnings += ph_lighting_of(scene).ambient != ambient;
        int count;
        const ph_live_burst *bursts = ph_scene_bursts(scene, &count);
        for (int i = 0; i < count; i++)
            seen.great_flashes += bursts[i].burst.kind == PH_FLASH && bursts[i].burst.size > 20;
    }
    assert_phase(director, "won");
    seen.score = run_of(director)->score->total.points;
    ph_director_destroy(director);
    return seen;
}

TEST(with_reduced_motion_the_camera_cuts_and_nothing_lights_up_the_screen)
{
    motion usual = motion_of_last_stage(false), reduced = motion_of_last_stage(true);
    assert_true(usual.camera_moves > 10 && usual.lightnings > 0 && usual.great_flashes > 0);
    assert_int_equal(reduced.camera_moves, 1);
    assert_int_equal(reduced.lightnings, 0);
    assert_int_equal(reduced.great_flashes, 0);
    assert_int_equal(reduced.score, usual.score);
}

/* How far down the window, in units, the interface has painted in this colour. */
static float lowest_in(ph_director *director, ph_color color)
{
    ph_director_compose(director);
    const ph_ui_mesh *mesh = ph_ui_mesh_of(director->ui);
    float lowest = 0;
    for (const ph_ui_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        if (PH_RGB((uint32_t)(v->color[0] << 16 | v->color[1] << 8 | v->color[2])) == color)
            lowest = ph_max(lowest, v->y);
    return lowest * director->ui->size.y / mesh->size.y;
}

/* Of the highest control in the lower half of the window. */
static float top_of_bar(ph_ui *ui)
{
    float top = INFINITY;
    for (int i = 1; i < ui->tree.count; i++)
        if (ph_ui_element(ui, i)->clickable && ph_ui_element(ui, i)->rect.y > ui->size.y / 2)
            top = ph_min(top, ph_ui_element(ui, i)->rect.y);
    return top;
}

TEST(the_meters_stay_just_above_the_bar_of_a_replay)
{
    ph_director *director = start_mode("invasion-05", 1);
    while (!ufo_mothership(run_of(director)->discs))
        shoot_and_wait(director);
    play(director, "wait 1");
    double seconds = number_in_state(director, "time");
    ph_buffer text = {0};
    ph_replay_print(ph_top(director)->match, &text);
    put_text(in_folder("run.replay"), text.chars);
    ph_buffer_free(&text);
    assert_true(ph_director_replay(director, in_folder("run.replay"), NULL));
    play(director, "wait %.2f", seconds - 0.5);
    static const ph_vec2 windows[] = {{1280, 720}, {390, 844}, {844, 390}};
    for (int i = 0; i < 2 * PH_COUNT(windows); i++) {
        ph_director_resize(director, windows[i / 2], 1);
        /* The lives are red, and the mothership's health is green. */
        float lowest = lowest_in(director, i % 2 ? PH_BAD : PH_GOOD);
        float bar = top_of_bar(director->ui);
        assert_true(lowest <= bar && lowest > bar - 130);
    }
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_reduced_motion_the_camera_cuts_and_nothing_lights_up_the_screen),
        folder_test(the_meters_stay_just_above_the_bar_of_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
