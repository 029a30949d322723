/* Whatever way the player leaves, all that the screen had credited is there at the next start. A
 * bot plays every mode, sometimes beside a second copy of the program, and leaves at a random
 * moment. */
#include "support/folder.h"
#include "support/live.h"

#include "program.h"

#include <playhouse/history.h>

typedef enum way_out { MENU, RESTART, CLOSE, KILL, RELOAD, WAYS_OUT } way_out;

/* One copy of the program, and what its screen has shown as earned. */
typedef struct copy {
    ph_director *director;
    uint64_t seed;
    bool has_result, won;
    int score;
    int next_round; /* after a round that was cleared */
    int steps;      /* of an unfinished puzzle */
} copy;

/* One quick wave, and then endless play. */
static const char short_war[] = "[mode]\ngame = marks\nname = short\n[shrine]\nhealth = 99\n"
                                "[enemy imp]\nspeed = 6\n[wave]\nenemies = imp\npacks = 1\n"
                                "[endless]\nenemies = imp\n";

static copy open_copy(const ph_game *game, const char *mode, uint64_t seed)
{
    const ph_program *program = &playhouse_program;
    ph_director *director = ph_director_create(
        &(ph_director_desc){program->games, program->assets, .data_dir = in_folder("data"),
                            .seeded = true, .seed = seed, .stepped = true});
    ph_error error;
    if (!ph_director_play(
            director, &(ph_play_desc){game, mode, mode ? NULL : in_folder("short.ini")}, &error))
        fail_msg("%s", error.message);
    return (copy){director, seed};
}

static bool shows(ph_director *director, const char *text)
{
    return strstr(state_of(director), text) != NULL;
}

static void read_screen(copy *c, const ph_game *game)
{
    ph_director *director = c->director;
    bool won = shows(director, "\"phase\": \"won\"");
    bool lost = shows(director, "\"phase\": \"lost\"");
    bool endless = has_button(director, "finish");
    if (won || lost || endless) {
        c->has_result = true;
        c->won = !lost;
        c->score = ph_match_result(ph_top(director)->match).score;
    }
    if (has_button(director, "next") && game->begin_at)
        c->next_round = (int)number_in_state(director, "round") + 1;
    if (game->resumes)
        c->steps = won ? 0 : (int)number_in_state(director, "steps");
}

static void press_any(ph_director *director, const char *const *ids)
{
    while (*ids && !has_button(director, *ids))
        ids++;
    if (*ids)
        play(director, "press %s", *ids);
}

static void act(copy *c, const ph_game *game, ph_random *random)
{
    ph_director *director = c->director;
    thing things[64];
    int count = things_in_state(director, things, PH_COUNT(things));
    ph_vec2 point = count ? things[ph_random_int(random, 0, count - 1)].screen : ph_v2(-1, -1);
    if (shows(director, "\"phase\": \"won\""))
        return;
    if (shows(director, "\"phase\": \"lost\""))
        press_any(director, (const char *[]){"undo", NULL});
    else if (game->resumes && ph_random_chance(random, 0.3F))
        press_any(director,
                  (const char *[]){ph_random_chance(random, 0.1F) ? "solve" : "go", NULL});
    else if (point.x >= 0 && point.y >= 0 && !ph_ui_covers(director->ui, point))
        click_at(director, director->now, point);
    else
        press_any(director, (const char *[]){"next", NULL});
    read_screen(c, game);
    play(director, "wait %d.%d", game->resumes, ph_random_int(random, 1, 9));
    read_screen(c, game);
}

/* After a kill or a reload the director stays open, so that it cannot save anything more. */
static void leave(copy *c, const ph_game *game, way_out way)
{
    ph_director *director = c->director;
    if (way == MENU || way == RESTART)
        play(director, "press %s", way == MENU ? "menu" : "restart");
    if (way == RESTART && game->resumes)
        c->steps = 0;
    if (way == CLOSE || way == RELOAD)
        ph_director_input(director,
                          &(ph_input){way == CLOSE ? PH_CLOSE : PH_FOCUS_LOST, director->now});
}

static bool has_attempt(const ph_game *game, const char *mode, uint64_t seed, int steps)
{
    /* A daily with another seed is another puzzle. */
    copy next = open_copy(game, mode, ph_same(mode, "daily") ? seed : 1);
    bool found = number_in_state(next.director, "steps") == steps;
    for (int i = 0; i < 4 && !found && has_button(next.director, "other-attempt"); i++) {
        play(next.director, "press other-attempt");
        found = number_in_state(next.director, "steps") == steps;
    }
    ph_director_destroy(next.director);
    return found;
}

static void check_next_start(const copy *c, const ph_game *game, const char *mode)
{
    copy next = open_copy(game, mode, 1);
    int count = 0;
    int rows = 0;
    const ph_record *runs = ph_history(next.director, &count);
    for (const ph_record *run = runs; run < runs + count; run++) {
        if (run->seed != c->seed)
            continue;
        rows++;
        assert_true(run->won == c->won && run->result.score == c->score);
        char path[PH_PATH_SIZE];
        assert_true(ph_data_path(next.director, run->replay, path));
        assert_int_equal(ph_verify_replay(next.director, path, NULL, NULL), PH_EXIT_DONE);
    }
    assert_int_equal(rows, c->has_result);
    if (c->next_round > 0 && ph_same(mode, "campaign")) {
        play(next.director, "press continue");
        assert_true(number_in_state(next.director, "round") >= c->next_round);
    }
    ph_director_destroy(next.director);
    if (c->steps > 0)
        assert_true(has_attempt(game, mode, c->seed, c->steps));
}

/* How often each kind of thing was earned, to show that the test has met them all. */
static struct {
    int wins, losses, rounds, puzzles;
} seen;

static void play_and_leave(const ph_game *game, const char *mode, way_out way, ph_random *random)
{
    remove_tree(in_folder("data"));
    copy copies[2];
    int count = 1 + ph_random_chance(random, 0.4F);
    for (int i = 0; i < count; i++) {
        copies[i] = open_copy(game, mode, 100 + ph_random_bits(random) % 100000);
    }
    for (int i = 0; i < count; i++)
        play(copies[i].director, "press start");
    for (int turns = ph_random_int(random, 1, game->resumes ? 30 : 120); turns > 0; turns--)
        act(&copies[ph_random_int(random, 0, count - 1)], game, random);
    for (int i = 0; i < count; i++)
        leave(&copies[i], game, way);
    for (int i = 0; i < count; i++) {
        const copy *c = &copies[i];
        check_next_start(c, game, mode);
        seen.wins += c->has_result && c->won;
        seen.losses += c->has_result && !c->won;
        seen.rounds += c->next_round > 0;
        seen.puzzles += c->steps > 0;
    }
    for (int i = 0; i < count; i++)
        ph_director_destroy(copies[i].director);
}

TEST(what_the_screen_credited_is_there_at_the_next_start)
{
    ph_random random = ph_random_seeded(10);
    put_text(in_folder("short.ini"), short_war);
    int turn = 0;
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        /* The first modes are left in every way, and the many levels in one way each. */
        for (int mode = 0; (*game)->modes[mode]; mode++)
            for (int i = 0; i < (mode < 2 ? WAYS_OUT : 1); i++)
                play_and_leave(*game, (*game)->modes[mode], (way_out)(turn++ % WAYS_OUT), &random);
    }
    for (way_out way = 0; way < WAYS_OUT; way++)
        play_and_leave(ph_find_game(playhouse_program.games, "marks"), NULL, way, &random);
    print_message("%d wins, %d losses, %d cleared rounds, %d unfinished puzzles\n", seen.wins,
                  seen.losses, seen.rounds, seen.puzzles);
    assert_true(seen.wins >= 5 && seen.losses >= 3 && seen.rounds >= 3 && seen.puzzles >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(what_the_screen_credited_is_there_at_the_next_start)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
