/* Players with one bad habit each, and what the practice report tells them. */
#include "player.h"

#include "ufo/model/advice.h"

enum { SEEDS = 2 };

typedef enum habit {
    NO_HABIT,
    FIRES_LATE,
    FIRES_BEHIND,
    FIRES_AHEAD,
    FIRES_ANYWHERE,
    IGNORES_LEFT,
    IGNORES_RIGHT,
    IGNORES_STARTS_ON_LEFT,
    STOPS_HALFWAY,
    NEVER_FIRES
} habit;

static void fire_after_it_leaves(ph_director *director, thing disc)
{
    for (thing now; things_in_state(director, &now, 1) > 0; play(director, "wait 0.1"))
        disc = now;
    if (!is_over(director))
        click_thing(director, &disc);
}

static void meet_disc(ph_director *director, habit how, int number)
{
    thing first;
    thing disc;
    things_in_state(director, &first, 1);
    play(director, "wait 0.3");
    if (things_in_state(director, &disc, 1) == 0)
        return;
    bool lapse = number % 2 == 0;
    if (how == FIRES_LATE && lapse) {
        fire_after_it_leaves(director, disc);
        return;
    }
    if (how == FIRES_ANYWHERE && lapse)
        disc.screen.x += disc.screen.x < 640 ? 600 : -600;
    if ((how == FIRES_BEHIND || how == FIRES_AHEAD) && lapse) {
        float dx = disc.screen.x - first.screen.x;
        float dy = disc.screen.y - first.screen.y;
        float scale = (how == FIRES_AHEAD ? 110.0F : -110.0F) / hypotf(dx, dy);
        disc.screen = ph_v2(ph_clamp(disc.screen.x + dx * scale, 0, 1279),
                            ph_clamp(disc.screen.y + dy * scale, 100, 719));
    }
    if (how != NEVER_FIRES && !(how == IGNORES_LEFT && disc.screen.x < 640) &&
        !(how == IGNORES_RIGHT && disc.screen.x > 640) &&
        !(how == IGNORES_STARTS_ON_LEFT && first.screen.x < 640) &&
        !(how == STOPS_HALFWAY && ph_game_time(ph_director_scene(director)) > 30))
        click_thing(director, &disc);
}

static ufo_record practise(habit how, uint64_t seed)
{
    ph_director *director = start_mode("practice", seed);
    const ufo_run *run = run_of(director);
    for (int met = 0; !is_over(director); play(director, "wait 0.1"))
        if (run->launched > met && ufo_flying(run->discs) > 0)
            meet_disc(director, how, met = run->launched);
    assert_report_adds_up(run);
    ufo_record record = run->record;
    ph_director_destroy(director);
    return record;
}

TEST(each_habit_gets_its_own_advice)
{
    static const ufo_tip tips[] = {
        [NO_HABIT] = UFO_TIP_CLEAN,        [FIRES_LATE] = UFO_TIP_LATE,
        [FIRES_BEHIND] = UFO_TIP_BEHIND,   [FIRES_AHEAD] = UFO_TIP_AHEAD,
        [FIRES_ANYWHERE] = UFO_TIP_FAR,    [IGNORES_LEFT] = UFO_TIP_LEFT,
        [IGNORES_RIGHT] = UFO_TIP_RIGHT,   [IGNORES_STARTS_ON_LEFT] = UFO_TIP_LEFT,
        [STOPS_HALFWAY] = UFO_TIP_IGNORED, [NEVER_FIRES] = UFO_TIP_NO_SHOTS};
    for (int how = 0; how < PH_COUNT(tips); how++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            ufo_record record = practise((habit)how, seed);
            ufo_advice advice = ufo_advise(&record);
            if (advice.tip != tips[how])
                fail_msg("habit %d, seed %d: tip %d, %d of %d", how, (int)seed, advice.tip,
                         advice.part, advice.whole);
        }
    }
}

TEST(the_map_shows_a_half_in_which_the_player_never_shoots)
{
    ph_director *director = start_mode("practice", 1);
    for (thing disc; !is_over(director); play(director, "wait 0.2"))
        if (things_in_state(director, &disc, 1) > 0 && disc.screen.x > 640)
            click_thing(director, &disc);
    const ufo_record *record = &run_of(director)->record;
    int passed = 0;
    for (int row = 0; row < UFO_ZONES_ACROSS; row++) {
        assert_int_equal(record->zones[row][0].hits + record->zones[row][1].hits, 0);
        passed += record->passed[row][0] + record->passed[row][1];
    }
    assert_true(passed >= 10);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_habit_gets_its_own_advice),
        cmocka_unit_test(the_map_shows_a_half_in_which_the_player_never_shoots)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
