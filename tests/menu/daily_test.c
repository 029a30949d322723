/* The dailies, on a clock that the test sets: across midnight, and across time zones. */
#include "river/river.h"
#include "support/folder.h"
#include "support/screen.h"

#include <playhouse/date.h>

#include <stdlib.h>
#include <time.h>

static const time_t minute = 60, hour = 3600, day = 86400;
static const time_t new_year = 1798761600; /* 1 January 2027, 00:00 UTC, a Friday */

static time_t now;
static char clipboard[256];

/* NOLINTBEGIN */
time_t __wrap_time(time_t *out);
time_t __wrap_time(time_t *out) { return out ? *out = now : now; }

bool __wrap_ph_platform_copy(const char *text);
bool __wrap_ph_platform_copy(const char *text)
{
    return ph_format(clipboard, sizeof clipboard, "%s", text) != NULL;
}
/* NOLINTEND */

static ph_director *open_at(const char *zone, time_t moment)
{
    setenv("TZ", zone, 1);
    tzset();
    now = moment;
    return ph_director_create(&(ph_director_desc){.data_dir = in_folder("data"), .stepped = true});
}

/* ---- Any game gets it. In this one a digit wins with that score, and "l" loses. ---- */

typedef struct dice_rules {
    bool daily;
} dice_rules;

static void dice_key(ph_scene *scene, void *self, const char *key)
{
    *(int *)self = (int)strtol(key, NULL, 10);
    ph_set_phase(scene, ph_same(key, "l") ? PH_LOST : PH_WON);
}

static ph_result dice_result(const void *self) { return (ph_result){*(const int *)self, 2}; }
static bool dice_is_daily(const void *rules) { return rules != NULL; }

static const char dice_mode[] = "[mode]\ngame = dice\nname = daily\n";
static const ph_game dice = {
    .id = "dice",
    .assets = (const ph_asset[]){{"modes/daily.ini", dice_mode, sizeof dice_mode - 1}, {0}},
    .modes = (const char *const[]){"daily", NULL},
    .schema = &(const ph_schema){.game = "dice",
                                 .size = sizeof(dice_rules),
                                 .sections = (const ph_section[]){{0}}},
    .controller = {sizeof(int), .key = dice_key},
    .result = dice_result,
    .is_daily = dice_is_daily};

static ph_director *open_daily(const ph_game *game, const char *zone, time_t moment)
{
    ph_director *director = open_at(zone, moment);
    assert_true(ph_director_play(director, &(ph_play_desc){game, "daily"}, NULL));
    return director;
}

static void play_once(const char *zone, time_t moment, const char *key)
{
    ph_director *director = open_daily(&dice, zone, moment);
    play(director, "press start\nkey %s", key);
    ph_director_destroy(director);
}

static int streak_at(const char *zone, time_t moment)
{
    ph_director *director = open_at(zone, moment);
    int days = ph_history_streak(director, "dice", "daily", ph_today());
    ph_director_destroy(director);
    return days;
}

TEST(dates_agree_with_the_c_library)
{
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < 2000; i++) {
        int days = ph_random_int(&random, -20000, 30000);
        const struct tm *date = gmtime(&(time_t){new_year + days * day});
        int stamp = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
        assert_int_equal(ph_date_add(20270101, days), stamp);
        assert_int_equal(ph_weekday((uint64_t)stamp), (date->tm_wday + 6) % 7);
    }
    assert_int_equal(ph_date_add(21000228, 1), 21000301);
}

TEST(a_streak_counts_lost_days_and_ends_with_a_day_left_out)
{
    play_once("UTC0", new_year - day, "5");
    play_once("UTC0", new_year, "l");
    play_once("UTC0", new_year + hour, "l");
    assert_int_equal(streak_at("UTC0", new_year + hour), 2);
    assert_int_equal(streak_at("UTC0", new_year + day), 2);
    assert_int_equal(streak_at("UTC0", new_year + day + day), 0);

    ph_director *director = open_daily(&dice, "UTC0", new_year + day);
    assert_true(ph_history_day(director, "dice", "daily", 20261231).won);
    ph_day lost = ph_history_day(director, "dice", "daily", 20270101);
    assert_true(lost.played && !lost.won);
    assert_contains(text_on_screen(director), "2 January 2027|2 days in a row|");
    play(director, "press start\nkey 7\npress calendar.copy");
    assert_string_equal(clipboard,
                        "dice · daily · 2 January 2027\nWon · Score 7 · ★★☆\n3 days in a row");
    play(director, "press calendar\npress calendar.later\npress calendar.earlier");
    assert_contains(text_on_screen(director), "December 2026");
    play(director, "key escape\npress restart\nexpect phase playing");
    ph_director_destroy(director);
}

TEST(the_best_is_that_of_the_day)
{
    play_once("UTC0", new_year, "9");
    ph_director *director = open_daily(&dice, "UTC0", new_year + day);
    assert_null(strstr(text_on_screen(director), "best"));
    play(director, "press start\nkey 3\npress restart\nwait 1\nkey 4");
    assert_contains(text_on_screen(director), "A new best!");
    play(director, "press restart\nwait 2\nkey 1\npress calendar\npress calendar.copy");
    assert_contains(clipboard, "Score 4");
    play(director, "press calendar.close\npress menu");
    assert_contains(text_on_screen(director), "Your best today: 4");
    ph_director_destroy(director);
}

TEST(a_start_screen_turns_at_midnight_and_a_run_does_not)
{
    ph_director *director = open_daily(&dice, "CST-8", new_year - 8 * hour - 1);
    assert_contains(text_on_screen(director), "31 December 2026");
    now += 2;
    play(director, "wait 0.1");
    assert_contains(text_on_screen(director), "1 January 2027");
    play(director, "press start");
    now += day;
    play(director, "wait 1\nkey 5");
    assert_contains(text_on_screen(director), "1 January 2027|1 day in a row|");
    assert_true(ph_history_day(director, "dice", "daily", 20270101).won);
    assert_false(ph_history_day(director, "dice", "daily", 20270102).played);
    play(director, "press restart\nexpect phase ready");
    assert_contains(text_on_screen(director), "2 January 2027");
    ph_director_destroy(director);
}

TEST(a_streak_survives_a_journey_and_a_change_to_summer_time)
{
    /* The evening of 1 January in Tokyo, then its next morning, which is still the 1st in Hawaii.
     */
    play_once("JST-9", new_year + 10 * hour, "1");
    play_once("JST-9", new_year + 20 * hour, "1");
    assert_int_equal(streak_at("HST10", new_year + 21 * hour), 2);
    play_once("HST10", new_year + 21 * hour, "1");
    assert_int_equal(streak_at("HST10", new_year + 21 * hour), 2);
    play_once("HST10", new_year + 2 * day + 12 * hour, "1");
    assert_int_equal(streak_at("JST-9", new_year + 3 * day), 3);

    /* 28 March has 23 hours in Berlin. These are 23:30 on the 27th, and 00:15 on the 29th. */
    const char *berlin = "CET-1CEST,M3.5.0,M10.5.0/3";
    time_t evening = new_year + 85 * day + 22 * hour + 30 * minute;
    play_once(berlin, evening, "1");
    assert_int_equal(streak_at(berlin, evening + day - hour), 1);
    assert_int_equal(streak_at(berlin, evening + day - 15 * minute), 0);
}

TEST(another_days_seed_is_not_on_the_calendar)
{
    ph_director *director = open_at("UTC0", new_year + day - 1);
    assert_true(
        ph_director_play(director, &(ph_play_desc){&dice, .seeded = true, .seed = 20270101}, NULL));
    assert_true(has_button(director, "calendar"));
    now += 2;
    play(director, "wait 0.1");
    assert_contains(text_on_screen(director), "not today's");
    play(director, "press start\nkey 1");
    assert_false(has_button(director, "calendar"));
    assert_false(ph_history_day(director, "dice", "daily", 20270101).played);
    ph_director_destroy(director);
}

TEST(yesterdays_unfinished_puzzle_is_not_todays)
{
    ph_director *director = open_daily(&river_game, "UTC0", new_year + 3 * day);
    play(director, "press start\nkey 1\nwait 1\nexpect steps 1");
    ph_director_destroy(director);

    director = open_daily(&river_game, "UTC0", new_year + 4 * day - 1);
    assert_string_equal(label_of(director, "start"), "Resume");
    now += 2;
    play(director,
         "wait 0.1\npress start\nexpect steps 0\nkey 2\nwait 1\nkey w\nwait 1\nexpect steps 2");
    ph_director_destroy(director);

    for (int days = 3; days <= 4; days++) {
        director = open_daily(&river_game, "UTC0", new_year + days * day + hour);
        play(director, "expect steps %d", days - 2);
        ph_director_destroy(director);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_agree_with_the_c_library),
        folder_test(a_streak_counts_lost_days_and_ends_with_a_day_left_out),
        folder_test(the_best_is_that_of_the_day),
        folder_test(a_start_screen_turns_at_midnight_and_a_run_does_not),
        folder_test(a_streak_survives_a_journey_and_a_change_to_summer_time),
        folder_test(another_days_seed_is_not_on_the_calendar),
        folder_test(yesterdays_unfinished_puzzle_is_not_todays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
