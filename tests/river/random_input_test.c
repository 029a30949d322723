/* Thousands of random clicks, keys, pauses and restarts. */
#include "player.h"

#include "river/view/boat.h"
#include "river/view/layout.h"

typedef struct trial {
    ph_director *director;
    ph_random random;
    river_layout layout;
    board start, now;
    int rests;
    bool crossed_back;
} trial;

static river_place place_named(const char *name)
{
    for (river_place place = 0; place < RIVER_BOAT; place++)
        if (ph_same(name, river_place_name(place)))
            return place;
    assert_string_equal(name, "boat");
    return RIVER_BOAT;
}

static void check_spots(trial *s)
{
    ph_vec3 dock = river_dock(&s->layout, place_named(s->now.boat.place));
    assert_near(ph_distance(s->now.boat.position, dock), 0, 1e-3);
    unsigned seats_taken = 0;
    for (int i = 0; i < s->now.count; i++) {
        const thing *figure = &s->now.figures[i];
        river_place place = place_named(figure->place);
        if (place != RIVER_BOAT) {
            assert_near(ph_distance(figure->position, river_spot(&s->layout, place, i)), 0, 1e-3);
            continue;
        }
        unsigned seats = 0;
        for (int seat = 0; seat < s->layout.seats; seat++)
            if (ph_distance(figure->position, ph_add(dock, river_seat(s->layout.seats, seat))) <
                1e-3F)
                seats |= 1U << seat;
        assert_true(seats && !(seats & seats_taken));
        seats_taken |= seats;
    }
    s->rests++;
}

static void check(trial *s)
{
    s->now = board_of(s->director);
    assert_int_equal(s->now.count, s->start.count);
    int aboard = 0, priests[RIVER_LANDINGS + 1] = {0}, devils[RIVER_LANDINGS + 1] = {0};
    for (int i = 0; i < s->now.count; i++) {
        const thing *figure = &s->now.figures[i];
        assert_int_equal(figure->id, s->start.figures[i].id);
        assert_string_equal(figure->kind, s->start.figures[i].kind);
        bool sails = ph_same(figure->place, "boat");
        aboard += sails;
        (ph_same(figure->kind, "priest")
             ? priests
             : devils)[place_named(sails ? s->now.boat.place : figure->place)]++;
    }
    assert_true(aboard <= s->layout.seats);

    const char *line = state_of(s->director);
    for (int place = 0; place < RIVER_LANDINGS; place++)
        if (priests[place] > 0 && devils[place] > priests[place])
            assert_contains(line, "\"phase\": \"lost\"");
    if (strstr(line, "\"busy\": false"))
        check_spots(s);
    s->crossed_back |= strstr(line, "\"crossings\": 2") != NULL;
}

static void press_if_there(trial *s, const char *id)
{
    if (has_button(s->director, id))
        play(s->director, "press %s", id);
}

static void random_input(trial *s)
{
    static const char *const keys[] = {"1", "2", "3", "4", "q", "w", "e",
                                       "r", "g", "f", "z", "y", "h", "m"};
    static const char *const buttons[] = {"go",   "go",    "go",     "undo",  "undo",
                                          "redo", "solve", "resume", "resume"};
    int roll = ph_random_int(&s->random, 0, 99);
    if (roll < 25) {
        thing target = s->now.figures[ph_random_int(&s->random, 0, s->now.count)];
        play(s->director, "click %.2f %.2f", ph_clamp(target.screen.x, 0, 1279),
             ph_clamp(target.screen.y, 0, 719));
    } else if (roll < 32) {
        /* Below the shell's Menu button, and beside its panels. */
        int x = ph_random_int(&s->random, 0, 300);
        int y = ph_random_int(&s->random, 90, 719);
        play(s->director, "click %d %d", x, y);
    } else if (roll < 50) {
        play(s->director, "key %s", keys[ph_random_int(&s->random, 0, PH_COUNT(keys) - 1)]);
    } else if (roll < 70) {
        press_if_there(s, buttons[ph_random_int(&s->random, 0, PH_COUNT(buttons) - 1)]);
    } else if (roll < 72) {
        press_if_there(s, roll % 2 ? "pause" : "restart");
    } else if (roll < 73) {
        press_if_there(s, "menu");
    } else {
        play(s->director, "wait %.3f", ph_random_float(&s->random, 0, 1));
    }
    if (ph_game_phase(ph_director_scene(s->director)) == PH_READY)
        play(s->director, "press start");
}

static void run_trial(river_rules rules, uint64_t seed)
{
    trial s = {start_rules(&rules, ph_v2(1280, 720)), ph_random_seeded(seed)};
    s.layout = *layout_of(s.director);
    s.now = s.start = board_of(s.director);
    ph_scene_counts before = ph_scene_count(ph_director_scene(s.director));
    for (int i = 0; i < 1000; i++) {
        random_input(&s);
        check(&s);
    }
    ph_scene *scene = ph_director_scene(s.director);
    assert_null(ph_scene_error(scene));
    assert_int_equal(ph_scene_count(scene).nodes, before.nodes);
    assert_true(ph_scene_count(scene).actions < 2 * before.actions);
    assert_true(s.rests > 100 && s.crossed_back);
    ph_director_destroy(s.director);
}

TEST(the_classic_puzzle) { run_trial(river_default_rules(), 1); }

TEST(walking_against_the_clock)
{
    run_trial((river_rules){{3, 2, 3, 12, 12, .direct = true}, {RIVER_WALK, 25, .next = "none"}},
              2);
}

TEST(an_island_and_few_rowers)
{
    run_trial((river_rules){{5, 3, 4, 2, 1, .island = true, .direct = true}, {.next = "none"}}, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_classic_puzzle),
                                       cmocka_unit_test(walking_against_the_clock),
                                       cmocka_unit_test(an_island_and_few_rowers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
