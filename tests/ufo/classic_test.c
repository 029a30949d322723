/* The classic and arcade modes, played by script. */
#include "player.h"

TEST(discs_come_one_a_second_and_fall_as_thrown)
{
    ph_director *director = open_game(&ufo_game, "classic", 1);
    assert_phase(director, "ready");
    play(director, "wait 5\npress start\nwait 0.95");
    assert_state(director, "launched", 0);
    play(director, "wait 0.05");
    thing first;
    thing discs[4];
    assert_int_equal(things_in_state(director, &first, 1), 1);
    assert_string_equal(first.kind, "white");
    for (int tick = 1;; tick++) {
        play(director, "wait %.9f", 1.0 / 60);
        double t = tick / 60.0;
        double y = first.position.y + 4 * t - 4.9 * t * t;
        int count = things_in_state(director, discs, 4);
        while (count > 0 && discs[count - 1].id != first.id)
            count--;
        assert_int_equal(count > 0, y >= -4);
        assert_state(director, "launched", 1 + (tick >= 60));
        if (count == 0)
            break;
        assert_near(discs[count - 1].position.y, y, 0.01);
        assert_near(discs[count - 1].position.x, first.position.x * (1 - 0.4 * t), 0.01);
    }
    ph_director_destroy(director);
}

TEST(a_hit_scores_and_a_miss_costs_nothing)
{
    ph_director *director = start_mode("classic", 2);
    thing disc;
    play(director, "wait 1.5");
    things_in_state(director, &disc, 1);
    play(director, "click 640 200");
    assert_contains(state_of(director),
                    "\"score\": 0, \"round\": 1, \"launched\": 1, \"shots\": 1, "
                    "\"hits\": 0, \"pool\": {\"live\": 1, \"created\": 1}");
    click_thing(director, &disc);
    click_thing(director, &disc);
    assert_contains(state_of(director),
                    "\"score\": 1, \"round\": 1, \"launched\": 1, \"shots\": 3, "
                    "\"hits\": 1, \"pool\": {\"live\": 0, \"created\": 1}");
    assert_state(director, "left", 9);
    ph_director_destroy(director);
}

TEST(a_hit_on_the_dome_counts)
{
    ph_director *director = start_mode("classic", 2);
    play(director, "wait 1.5");
    ph_scene *scene = ph_director_scene(director);
    ph_node disc = ph_first_child(scene, ufo_flyer_at(run_of(director)->discs, 0)->node);
    ph_transform place = ph_world_transform(scene, disc);
    const ph_vec2 window = {1280, 720};
    ph_vec2 top;
    ph_camera_project(ph_scene_camera(scene), window,
                      ph_transform_point(&place, ph_v3(0, 0.33F, 0)), &top);
    ph_hit hits[2];
    assert_int_equal(ph_raycast_all(scene, ph_camera_ray(ph_scene_camera(scene), window, top),
                                    (ph_filter){.tag = "disc"}, hits, 2),
                     1);
    assert_true(ph_same_node(hits[0].node, ph_find(scene, disc, "dome")));
    play(director, "click %.2f %.2f", top.x, top.y);
    assert_state(director, "hits", 1);
    ph_director_destroy(director);
}

TEST(one_click_hits_only_the_nearer_of_two)
{
    ph_director *director = start_rules(
        "[mode]\ngame = ufo\nname = t\n[disc d]\nsize = 4\nspeed = 1\nflight = arc\n"
        "[launcher l]\nfrom_x = 0\nfrom_y = 2\nto_x = 0\nto_y = 2\nto_z = 30\n"
        "[ruler r]\ndiscs = d\nlaunchers = l\nvolley = 2\nstagger = 0.2\n[round]\nruler = r\n",
        1);
    thing discs[2];
    play(director, "wait 1.3");
    assert_int_equal(things_in_state(director, discs, 2), 2);
    int further = discs[1].position.z > discs[0].position.z;
    int further_id = discs[further].id;
    click_thing(director, &discs[!further]);
    assert_int_equal(things_in_state(director, discs, 2), 1);
    assert_int_equal(discs[0].id, further_id);
    ph_director_destroy(director);
}

TEST(rounds_wait_for_next_and_refuse_clicks_meanwhile)
{
    ph_director *director = start_mode("classic", 3);
    assert_false(has_button(director, "next"));
    play_round(director, 4);
    play(director, "wait 30\nclick 200 500");
    assert_phase(director, "round-over");
    assert_contains(state_of(director),
                    "\"score\": 4, \"round\": 1, \"launched\": 10, \"shots\": 4, \"hits\": 4");
    play(director, "press next\nwait 1");
    assert_contains(state_of(director), "\"score\": 4, \"round\": 2, \"launched\": 11");
    play(director, "press restart");
    assert_contains(state_of(director), "\"score\": 0, \"round\": 1, \"launched\": 0");
    ph_director_destroy(director);
}

/* Shoots only discs that keep the total within `score`. */
static void finish_classic_with(int score, const char *phase)
{
    ph_director *director = start_mode("classic", 4);
    while (!is_over(director)) {
        play(director, phase_of(director) == PH_ROUND_OVER ? "press next" : "wait 0.5");
        const ufo_run *run = run_of(director);
        thing discs[4];
        int left = score - run->score->total.points;
        if (things_in_state(director, discs, 4) == 0)
            continue;
        int points = ufo_flyer_at(run->discs, 0)->launch.disc->points;
        if (points <= left && (points > 1 || left % 4 != 0))
            click_thing(director, discs);
    }
    assert_state(director, "score", score);
    assert_state(director, "launched", 30);
    assert_contains(state_of(director), phase);
    assert_true(number_in_state(director, "created") <= 3);
    ph_director_destroy(director);
}

TEST(thirty_wins_and_twenty_nine_loses)
{
    finish_classic_with(30, "\"won\"");
    finish_classic_with(29, "\"lost\"");
}

TEST(arcade_counts_down_and_refuses_clicks_meanwhile)
{
    ph_director *director = start_mode("arcade", 1);
    play(director, "wait 1\npress pause\nwait 10\npress resume\nwait 1.95\nclick 640 500");
    assert_phase(director, "countdown");
    assert_state(director, "shots", 0);
    play(director, "wait 0.05");
    assert_phase(director, "playing");
    play(director, "wait 10");
    assert_state(director, "launched", 10);
    ph_director_destroy(director);
}

TEST(arcade_discs_arc_at_constant_speed)
{
    ph_director *director = start_mode("arcade", 5);
    play(director, "wait 4");
    const ufo_flyer *flyer = ufo_flyer_at(run_of(director)->discs, 0);
    ph_vec3 target = flyer->launch.to;
    float whole = ph_distance(flyer->launch.from, target);
    for (int step = 0; step < 8; step++) {
        play(director, "wait 0.5");
        ph_vec3 to_go = ph_sub(target, flyer->body.position);
        float cosine = ph_dot(ph_normalize(to_go), ph_normalize(flyer->body.velocity));
        assert_near(ph_length(flyer->body.velocity), 10, 0.05);
        assert_near(ph_degrees(acosf(cosine)), ph_min(45 * ph_length(to_go) / whole, 42), 0.5);
    }
    ph_director_destroy(director);
}

static void arcade_ends(const int hits[3], int round, const char *phase)
{
    ph_director *director = start_mode("arcade", 6);
    play(director, "wait 3");
    for (int i = 0; i < round; i++) {
        play_round(director, hits[i]);
        assert_state(director, "launched", 30 * (i + 1));
        assert_state(director, "live", 0);
        assert_false(has_button(director, "next"));
        play(director, "wait 2");
    }
    assert_state(director, "round", round);
    assert_contains(state_of(director), phase);
    ph_director_destroy(director);
}

TEST(arcade_keeps_its_pass_marks)
{
    arcade_ends((int[]){19, 30, 30}, 1, "\"lost\"");
    arcade_ends((int[]){21, 9, 30}, 2, "\"lost\"");
    arcade_ends((int[]){21, 10, 6}, 3, "\"lost\"");
    arcade_ends((int[]){20, 11, 6}, 3, "\"won\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_come_one_a_second_and_fall_as_thrown),
        cmocka_unit_test(a_hit_scores_and_a_miss_costs_nothing),
        cmocka_unit_test(a_hit_on_the_dome_counts),
        cmocka_unit_test(one_click_hits_only_the_nearer_of_two),
        cmocka_unit_test(rounds_wait_for_next_and_refuse_clicks_meanwhile),
        cmocka_unit_test(thirty_wins_and_twenty_nine_loses),
        cmocka_unit_test(arcade_counts_down_and_refuses_clicks_meanwhile),
        cmocka_unit_test(arcade_discs_arc_at_constant_speed),
        cmocka_unit_test(arcade_keeps_its_pass_marks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
