/* Tests of the modes that have waves, played through scripts. */
#include "marks/enemies.h"
#include "marks/marks.h"
#include "marks/model/route.h"
#include "support/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define HEAD "[mode]\ngame = marks\nname = test\n"
/* One pack of three, and nobody in the way. */
#define WAVE "[wave]\nenemies = imp\npacks = 1\npack = 3\npriests = 0\n"

static ph_director *begin(ph_play_desc desc)
{
    ph_director *director = ph_director_create(
        &(ph_director_desc){.games = (const ph_game *[]){&marks_game, NULL}, .stepped = true});
    desc.game = desc.game ? desc.game : &marks_game;
    desc.seeded = true;
    ph_error error;
    if (!ph_director_play(director, &desc, &error))
        fail_msg("%s", error.message);
    play(director, "press start");
    return director;
}

static ph_rules *parse(const char *text)
{
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_parse((const ph_schema *[]){&marks_schema, NULL}, "test.ini", text,
                                     strlen(text), &faults);
    if (!rules)
        fail_msg("%s", faults.chars);
    return rules;
}

static ph_director *begin_seeded(const char *text, uint64_t seed)
{
    ph_rules *rules = parse(text);
    ph_director *director = begin((ph_play_desc){.rules = rules, .seed = seed});
    ph_rules_free(rules);
    return director;
}

static ph_director *begin_with(const char *text) { return begin_seeded(text, 0); }

static void click_ground(ph_director *director, ph_vec3 point)
{
    ph_scene *scene = ph_director_scene(director);
    ph_vec2 screen;
    point.y = ph_ground_height(scene, point.x, point.z);
    assert_true(ph_camera_project(ph_scene_camera(scene), ph_v2(1280, 720), point, &screen));
    play(director, "click %g %g", screen.x, screen.y);
}

/* Marks the ground this far ahead of the first thing of the kind, on its way to the shrine. */
static void lead(ph_director *director, const char *kind, float distance)
{
    thing things[16];
    int count = things_in_state(director, things, PH_COUNT(things)), i = 0;
    while (i < count && !ph_same(things[i].kind, kind))
        i++;
    assert_true(i < count);
    ph_vec3 at = things[i].position;
    click_ground(director, ph_add(at, ph_times(ph_normalize(ph_sub(MARKS_SHRINE, at)), distance)));
}

TEST(a_strike_lands_when_its_mark_ends_so_it_must_lead)
{
    ph_director *director = begin_with(HEAD "[marks]\nradius = 2\n[enemy imp]\nspeed = 2\n" WAVE);
    play(director, "wait 2");
    lead(director, "imp", 0);
    lead(director, "imp", 4);
    play(director, "wait 1.95");
    assert_int_equal(number_in_state(director, "enemies"), 3);
    play(director, "wait 0.1");
    assert_int_equal(number_in_state(director, "strikes"), 2);
    assert_int_equal(number_in_state(director, "hits"), 1);
    assert_int_equal(number_in_state(director, "score"), 3 * 10 + 5 + 10);
    assert_int_equal(number_in_state(director, "stars"), 3);
    play(director, "wait 1.5");
    assert_phase(director, "won");
    ph_director_destroy(director);
}

TEST(a_hardy_enemy_takes_a_strike_for_each_point_of_health)
{
    ph_director *director = begin_with(HEAD "[marks]\nradius = 3\n[enemy imp]\nhealth = 2\n" WAVE);
    play(director, "wait 2");
    for (int left = 3; left >= 0; left -= 3) {
        lead(director, "imp", 3);
        play(director, "wait 2");
        assert_int_equal(number_in_state(director, "enemies"), left);
    }
    ph_director_destroy(director);
}

TEST(a_click_on_a_priest_marks_the_ground_and_the_strike_costs_health)
{
    ph_director *director = begin_with(
        HEAD "[priests]\nspeed = 0.1\n[enemy imp]\n[wave]\nenemies = imp\npriests = 1\n");
    lead(director, "priest", 0);
    play(director, "wait 2");
    assert_int_equal(number_in_state(director, "priests_struck"), 1);
    assert_int_equal(number_in_state(director, "shrine"), 18);
    ph_director_destroy(director);
}

TEST(priests_do_not_walk_into_marks)
{
    ph_director *director = begin_with(
        HEAD
        "[marks]\nradius = 3\nseconds = 6\n[priests]\nspeed = 2\n"
        "[enemy imp]\nspeed = 0.4\n[wave]\nenemies = imp\npace = 0.25\npacks = 1\npriests = 2\n");
    for (int i = 0; i < 60; i++) {
        ph_vec3 spot = marks_field_point((float)(i % 5 * 20 - 40), 11);
        thing things[16];
        bool clear = true;
        for (int n = things_in_state(director, things, PH_COUNT(things)); n-- > 0;)
            clear &= !ph_same(things[n].kind, "priest") ||
                     !marks_reaches(spot, 3.3F, things[n].position, 0);
        if (clear)
            click_ground(director, spot);
        play(director, "wait 2");
    }
    assert_true(number_in_state(director, "strikes") > 15);
    assert_int_equal(number_in_state(director, "priests_struck"), 0);
    ph_director_destroy(director);
}

/* Lets short waves run into a sturdy shrine until the blessing is on offer, and takes it. */
static ph_director *blessed_with(const char *name)
{
    const char *text = HEAD "[marks]\nradius = 3\n[shrine]\nhealth = 999\n[blessings]\nevery = 1\n"
                            "[enemy imp]\nspeed = 2\nhealth = 2\n" WAVE WAVE;
    ph_director *director = NULL;
    for (uint64_t seed = 1; !director || !has_button(director, name); seed++) {
        assert_true(seed < 30);
        ph_director_destroy(director);
        director = begin_seeded(text, seed);
        play(director, "wait 12");
    }
    play(director, "press %s\nwait 2.8", name);
    assert_int_equal(number_in_state(director, "wave"), 2);
    assert_int_equal(number_in_state(director, name), 1);
    return director;
}

TEST(each_blessing_does_what_it_says)
{
    static const struct {
        const char *name, *key;
        double low, high;
    } cases[] = {{"reach", "radius", 3.29, 3.31},
                 {"might", "felled", 3, 3},
                 {"echo", "felled", 1, 3},
                 {"walls", "shrine", 1008, 1008}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_director *director = blessed_with(cases[i].name);
        lead(director, "imp", 4.6F);
        play(director, "wait 2.7");
        double value = number_in_state(director, cases[i].key);
        assert_true(value >= cases[i].low && value <= cases[i].high);
        ph_director_destroy(director);
    }
    ph_director *director = blessed_with("mire");
    thing before[3], after[3];
    things_in_state(director, before, 3);
    play(director, "wait 5");
    things_in_state(director, after, 3);
    assert_near(ph_distance(before[0].position, after[0].position), 5 * 2 * 0.92, 0.25);
    ph_director_destroy(director);

    director = blessed_with("ward");
    play(director, "wait 6.8");
    assert_contains(state_of(director), "\"health\": 1");
    assert_int_equal(number_in_state(director, "strikes"), 0);
    ph_director_destroy(director);
}

TEST(rules_without_wait_give_a_blessing_when_the_time_is_up)
{
    ph_director *director =
        begin_with(HEAD "[blessings]\nevery = 1\nseconds = 5\n[enemy imp]\nspeed = 10\n" WAVE WAVE);
    play(director, "wait 7.5");
    assert_phase(director, "round-over");
    play(director, "wait 1.5");
    assert_phase(director, "playing");
    int ranks = 0;
    for (int i = 0; i < MARKS_BLESSING_COUNT; i++)
        ranks += (int)number_in_state(director, marks_blessing_table[i].name);
    assert_int_equal(ranks, 1);
    ph_director_destroy(director);
}

TEST(the_built_in_modes_wait_for_the_choice_of_a_blessing)
{
    for (int i = 0; i < 2; i++) {
        ph_rules *rules = ph_mode_rules(&marks_game, i ? "siege" : "defence", NULL);
        marks_rules *values = rules->values;
        values->shrine.health = 9999;
        ph_director *director = begin((ph_play_desc){.rules = rules});
        play(director, "wait 200");
        assert_phase(director, "round-over");
        int offered = 0;
        for (int b = 0; b < MARKS_BLESSING_COUNT; b++) {
            assert_int_equal(number_in_state(director, marks_blessing_table[b].name), 0);
            offered += has_button(director, marks_blessing_table[b].name);
        }
        assert_int_equal(offered, MARKS_OFFERED);
        ph_director_destroy(director);
        ph_rules_free(rules);
    }
}

static void try_bad_moves(ph_scene *scene, void *self, const char *key)
{
    static const ph_move moves[] = {{"mark", {NAN, 0}},
                                    {"mark", {0, 1e30F}},
                                    {"miss", {0, INFINITY}},
                                    {"bless", {-1}},
                                    {"bless", {0.5F}},
                                    {"bless", {MARKS_BLESSING_COUNT}},
                                    {"finish"},
                                    {"dance"}};
    for (int i = 0; i < PH_COUNT(moves); i++)
        assert_false(marks_game.move(scene, self, &moves[i]));
    if (ph_same(key, "m"))
        assert_true(ph_make_move(scene, (ph_move){"mark", {1, 2}}));
}

TEST(a_move_that_the_rules_forbid_changes_nothing)
{
    ph_game game = marks_game;
    game.controller.key = try_bad_moves;
    ph_rules *rules = parse(HEAD "[blessings]\nevery = 1\n[enemy imp]\nspeed = 10\n" WAVE WAVE);
    ph_director *director = begin((ph_play_desc){&game, .rules = rules});
    play(director, "wait 5\nexpect phase round-over");
    ph_buffer before = {0};
    ph_buffer_print(&before, "%s", state_of(director));
    play(director, "key a");
    assert_string_equal(state_of(director), before.chars);
    play(director, "key m\nexpect placed 1");
    ph_buffer_free(&before);
    ph_director_destroy(director);
    ph_rules_free(rules);
}

/* Makes the same clicks, with or without other input between them, and takes the state's hash. */
static void play_clicks(ph_director *director, bool restless, char hash[17])
{
    ph_random random = ph_random_seeded(5);
    for (int i = 0; i < 40; i++) {
        float x = ph_random_float(&random, 300, 980);
        float y = ph_random_float(&random, 200, 500);
        if (restless) {
            ph_director_resize(director, ph_v2(390, 844), 2);
            play(director, "move %g %g\nwait 0.3\nstate\nmove 100 400\nwait 0.4", x / 4, y);
            ph_director_resize(director, ph_v2(1280, 720), 1);
        } else {
            play(director, "wait 0.7");
        }
        play(director, "click %g %g", x, y);
    }
    assert_true(number_in_state(director, "felled") > 0);
    ph_format(hash, 17, "%s", strstr(state_of(director), "\"hash\": \"") + strlen("\"hash\": \""));
    ph_director_destroy(director);
}

TEST(the_hash_is_blind_to_window_settings_and_hovering)
{
    char plain[17], restless[17];
    ph_director *director = begin((ph_play_desc){.mode = "siege"});
    /* A big hit shakes the picture, and so moves the ground under a pixel. */
    ph_director_settings(director)->reduced_motion = true;
    play_clicks(director, false, plain);
    director = begin((ph_play_desc){.mode = "siege"});
    *ph_director_settings(director) =
        (ph_settings){PH_CHINESE, .quality = PH_QUALITY_HIGH, .reduced_motion = true};
    play_clicks(director, true, restless);
    assert_string_equal(plain, restless);
}

TEST(the_whole_field_is_open_ground_in_view_of_any_window)
{
    const ph_vec2 windows[] = {{1280, 720},  {390, 844}, {844, 390},
                               {2560, 1080}, {600, 660}, {768, 1024}};
    ph_director *director = begin((ph_play_desc){0});
    ph_scene *scene = ph_director_scene(director);
    for (int w = 0; w < PH_COUNT(windows); w++) {
        ph_director_resize(director, windows[w], 1);
        play(director, "state");
        for (int i = 0; i < 11 * 8; i++) {
            int spoke = i % 11 - 5, ring = i / 11;
            ph_vec3 at =
                marks_field_point(MARKS_FIELD_SPREAD * (float)spoke / 5, 1 + 3 * (float)ring);
            at.y = ph_ground_height(scene, at.x, at.z);
            ph_vec2 point;
            assert_true(ph_camera_project(ph_scene_camera(scene), windows[w], at, &point));
            assert_true(point.x > 0 && point.x < windows[w].x && point.y > 0 &&
                        point.y < windows[w].y);
            ph_hit hit = ph_raycast(scene, ph_camera_ray(ph_scene_camera(scene), windows[w], point),
                                    (ph_filter){0});
            assert_string_equal(hit.tag, "ground");
            assert_near(ph_distance(hit.point, at), 0, 0.05);
        }
    }
    ph_director_destroy(director);
}

TEST(an_undefended_shrine_falls_and_nothing_counts_afterwards)
{
    ph_director *director = begin((ph_play_desc){0});
    assert_contains(state_of(director), "\"mode\": \"defence\"");
    play(director, "wait 90");
    assert_phase(director, "lost");
    double damage = number_in_state(director, "damage");
    double enemies = number_in_state(director, "enemies");
    play(director, "wait 30");
    assert_int_equal(number_in_state(director, "shrine"), 0);
    assert_int_equal(number_in_state(director, "damage"), damage);
    assert_int_equal(number_in_state(director, "enemies"), enemies);
    ph_director_destroy(director);
}

TEST(the_win_stands_whether_endless_play_is_left_or_lost)
{
    for (int left = 0; left < 2; left++) {
        ph_director *director =
            begin_with(HEAD "[enemy imp]\nspeed = 10\n" WAVE "[endless]\nenemies = imp\n");
        assert_false(has_button(director, "finish"));
        play(director, "wait 4");
        assert_phase(director, "round-over");
        play(director, "wait 3");
        assert_phase(director, "playing");
        assert_int_equal(number_in_state(director, "wave"), 2);
        play(director, "%s", left ? "press finish" : "wait 60");
        assert_phase(director, "won");
        assert_int_equal(number_in_state(director, "shrine") > 0, left);
        ph_director_destroy(director);
    }
}

TEST(crowds_run_to_hundreds_and_wait_for_room)
{
    ph_director *director = begin_with(HEAD "[enemy imp]\n[wave]\nenemies = imp\npacks = 20\n"
                                            "pack = 50\ninterval = 0.1\n");
    play(director, "wait 4");
    assert_in_range(number_in_state(director, "enemies"), 300, MARKS_MOST_ENEMIES);
    assert_int_equal(number_in_state(director, "enemies") + 50 * number_in_state(director, "packs"),
                     1000);
    ph_director_destroy(director);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

TEST(a_changed_file_is_taken_up_at_the_next_wave)
{
    char path[] = "/tmp/marks-rules-XXXXXX";
    close(mkstemp(path));
    write_file(path, HEAD "[enemy imp]\nspeed = 10\n" WAVE WAVE WAVE);
    ph_director *director = begin((ph_play_desc){.rules_file = path});
    write_file(path, HEAD "[marks]\ncount = 1\n[enemy imp]\nspeed = 10\n" WAVE WAVE);
    play(director, "click 600 400\nclick 700 400");
    assert_int_equal(number_in_state(director, "live"), 2);
    play(director, "wait 6.5\nclick 600 400\nclick 700 400");
    assert_int_equal(number_in_state(director, "live"), 1);
    assert_int_equal(number_in_state(director, "waves"), 2);

    write_file(path, HEAD "[enemy imp]\n" WAVE);
    play(director, "wait 10");
    assert_phase(director, "won");
    ph_director_destroy(director);
    remove(path);
}

/* Mostly a limit of the field, since that is where rules go wrong. */
static void add_random_fields(ph_buffer *text, const ph_field *fields, ph_random *random)
{
    for (const ph_field *field = fields; field->key; field++) {
        /* Hours of play would take the test too long, and show nothing more. */
        double most = ph_same(field->key, "packs") ? 3 : field->max;
        double limits[] = {field->min, most, ceil((field->min + most) / 4)};
        double value = limits[ph_random_int(random, 0, 2)];
        int choices = 0;
        while (field->choices && field->choices[choices])
            choices++;
        if (ph_same(field->key, "gates"))
            continue;
        if (field->type == PH_SHARES)
            ph_buffer_print(text, "%s = a 1, b %d\n", field->key, ph_random_int(random, 1, 3));
        else if (choices > 0)
            ph_buffer_print(text, "%s = %s\n", field->key,
                            field->choices[ph_random_int(random, 0, choices - 1)]);
        else if (field->type != PH_COLOR && field->type != PH_BOOL)
            ph_buffer_print(text, "%s = %g\n", field->key, value);
    }
}

static void add_random_rules(ph_buffer *text, ph_random *random)
{
    ph_buffer_print(text, HEAD);
    for (const ph_section *section = marks_schema.sections; section->name; section++) {
        int times = section->named ? 2 : 1;
        if (ph_same(section->name, "endless") || ph_same(section->name, "gate"))
            times = ph_random_int(random, 0, 1);
        /* Random ground would mostly shut a gate in, which is an error. */
        if (ph_same(section->name, "feature"))
            times = 0;
        for (int i = 0; i < times; i++) {
            ph_buffer_print(text, "[%s%s]\n", section->name,
                            !section->named ? ""
                            : i             ? " b"
                                            : " a");
            add_random_fields(text, section->fields, random);
        }
    }
}

TEST(any_rules_play_to_an_end_in_bounded_memory)
{
    ph_random random = ph_random_seeded(3);
    for (int round = 0; round < 20; round++) {
        ph_buffer text = {0};
        add_random_rules(&text, &random);
        ph_director *director = begin_with(text.chars);
        ph_scene *scene = ph_director_scene(director);
        for (int waits = 0; ph_game_phase(scene) < PH_WON; waits++) {
            assert_true(waits < 200);
            /* Endless play can outlast the test too, so it is left after two waves. */
            if (number_in_state(director, "wave") > 2 && has_button(director, "finish")) {
                play(director, "press finish");
                continue;
            }
            click_ground(director, marks_field_point(0, ph_random_float(&random, 0, 20)));
            play(director, "wait 4");
            assert_true(ph_scene_count(scene).nodes < 1400);
            assert_null(ph_scene_error(scene));
        }
        ph_director_destroy(director);
        ph_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strike_lands_when_its_mark_ends_so_it_must_lead),
        cmocka_unit_test(a_hardy_enemy_takes_a_strike_for_each_point_of_health),
        cmocka_unit_test(a_click_on_a_priest_marks_the_ground_and_the_strike_costs_health),
        cmocka_unit_test(priests_do_not_walk_into_marks),
        cmocka_unit_test(each_blessing_does_what_it_says),
        cmocka_unit_test(rules_without_wait_give_a_blessing_when_the_time_is_up),
        cmocka_unit_test(the_built_in_modes_wait_for_the_choice_of_a_blessing),
        cmocka_unit_test(a_move_that_the_rules_forbid_changes_nothing),
        cmocka_unit_test(the_hash_is_blind_to_window_settings_and_hovering),
        cmocka_unit_test(the_whole_field_is_open_ground_in_view_of_any_window),
        cmocka_unit_test(an_undefended_shrine_falls_and_nothing_counts_afterwards),
        cmocka_unit_test(the_win_stands_whether_endless_play_is_left_or_lost),
        cmocka_unit_test(crowds_run_to_hundreds_and_wait_for_room),
        cmocka_unit_test(a_changed_file_is_taken_up_at_the_next_wave),
        cmocka_unit_test(any_rules_play_to_an_end_in_bounded_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
