/* Recording, reading, verifying and watching replays. */
#include "support/folder.h"
#include "support/live.h"
#include "support/toy.h"

#include "program.h"
#include "shell/run/replay.h"

#include <playhouse/history.h>
#include <playhouse/storage.h>

#include <stdio.h>

static ph_error error;

/* Not ph_file_write, which would wait for the disk thousands of times. */
static int verify_bytes(ph_director *director, const char *bytes, size_t size)
{
    FILE *file = fopen(in_folder("tried.replay"), "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    return ph_verify_replay(director, in_folder("tried.replay"), NULL, &error);
}

static int verify_text(ph_director *director, const char *text)
{
    return verify_bytes(director, text, strlen(text));
}

/* The text with the first `old` replaced. It lasts until the next call. */
static const char *edited(const char *text, const char *old, const char *new)
{
    static ph_buffer result;
    const char *at = strstr(text, old);
    assert_non_null(at);
    ph_buffer_clear(&result);
    ph_buffer_print(&result, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    return result.chars;
}

static ph_director *play_a_little(void)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    play(director, "press start\nwait 1.5\nclick 600 600\nwait 1\nkey n\nwait 1\nkey w");
    return director;
}

TEST(clicks_on_the_very_rim_get_the_same_verdict_at_any_speed_and_by_seeking)
{
    enum { CLICKS = 150 };
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.window = {1001, 777}});
    play(director, "press start");
    ph_random random = ph_random_seeded(3);
    const toy *game = ph_director_self(director);
    for (int i = 0; i < CLICKS; i++) {
        show_frame(director, director->now + ph_random_float(&random, 0.004F, 0.1F));
        /* Halves the gap between a hit and a miss down to far less than a pixel. */
        ph_vec2 middle = toy_disc_on_screen(director);
        float inside = 0;
        float outside = 60;
        for (int step = 0; step < 22; step++) {
            float between = (inside + outside) / 2;
            ph_click click = ph_frame_click(director->shown, ph_v2(middle.x + between, middle.y));
            *(ph_same_node(ph_pick(&click, (ph_filter){0}).node, game->disc) ? &inside : &outside) =
                between;
        }
        click_at(director, director->now + ph_random_float(&random, 0, 0.03F),
                 ph_v2(middle.x + inside, middle.y));
    }
    assert_in_range(game->hits, CLICKS / 5, CLICKS * 4 / 5);
    uint64_t played = hash_of_run(director);

    const char *const ways[] = {
        "wait 30", "press faster\npress faster\npress faster\nwait 5",
        "press slower\npress slower\nwait 120",
        "press pause\npress seek\nkey end\nkey left\nkey right\nkey home\nkey end"};
    for (int i = 0; i < PH_COUNT(ways); i++) {
        ph_director *viewer = ph_director_create(&(ph_director_desc){toy_games, .stepped = true});
        assert_true(ph_director_replay(viewer, save_replay(director), NULL));
        play(viewer, "%s", ways[i]);
        assert_int_equal(number_in_state(viewer, "hits"), game->hits);
        assert_true(hash_of_run(viewer) == played);
        ph_director_destroy(viewer);
    }
    ph_director_destroy(director);
}

TEST(the_viewer_pauses_changes_speed_and_seeks)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    play(director, "press start\nwait 8");
    uint64_t at_eight = hash_of_run(director);
    play(director, "wait 12");
    assert_true(ph_director_replay(director, save_replay(director), NULL));
    play(director, "wait 1\nkey space\nwait 5");
    assert_phase(director, "paused");
    assert_near(number_in_state(director, "time"), 1, 0);
    play(director, "press resume\npress faster\nwait 6");
    assert_near(number_in_state(director, "time"), 13, 0);
    play(director, "key left");
    assert_true(hash_of_run(director) == at_eight);
    play(director, "press seek");
    assert_near(number_in_state(director, "time"), 10, 0.1);
    play(director, "click 640 300\nkey w\nwait 60");
    assert_near(number_in_state(director, "time"), 20, 0);
    assert_int_equal(number_in_state(director, "shots"), 0);
    play(director, "press menu");
    assert_int_equal(director->depth, 1);
    ph_director_destroy(director);
}

TEST(no_cut_and_no_changed_byte_verifies)
{
    ph_director *director = play_a_little();
    char text[2048];
    size_t size = strlen(ph_format(text, sizeof text, "%s", text_of(save_replay(director))));
    assert_int_equal(verify_text(director, text), PH_EXIT_DONE);
    for (size_t i = 0; i < size; i++) {
        int status = verify_bytes(director, text, i);
        assert_int_equal(status, i < strlen("playhouse-replay 1") ? PH_EXIT_BAD_INPUT : PH_EXIT_NO);
        text[i] ^= 1;
        assert_int_not_equal(verify_bytes(director, text, size), PH_EXIT_DONE);
        text[i] ^= 1;
    }
    ph_director_destroy(director);
}

TEST(the_first_tick_that_differs_is_named)
{
    ph_director *director = play_a_little();
    const char *text = text_of(save_replay(director));
    const char *const cases[][3] = {{"seed 1", "seed 2", "at tick 0,"},
                                    {"speed = 30", "speed = 31", "at tick 60,"},
                                    {"\n90 click", "\n91 click", "at tick 91,"},
                                    {" n\n", " m\n", "at tick 150,"},
                                    {"end 210", "end 211", "at tick 211,"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(verify_text(director, edited(text, cases[i][0], cases[i][1])), PH_EXIT_NO);
        assert_contains(error.message, cases[i][2]);
    }
    ph_director_destroy(director);
}

TEST(a_replay_that_went_through_an_editor_still_verifies)
{
    ph_director *director = play_a_little();
    ph_buffer text = {0};
    ph_buffer_print(&text, "\xEF\xBB\xBF");
    for (const char *at = text_of(save_replay(director)); *at; at++)
        ph_buffer_print(&text, *at == '\n' ? " \r\n\r%c" : "%c", *at);
    ph_buffer_print(&text, "\r\n");
    assert_int_equal(verify_text(director, text.chars), PH_EXIT_DONE);
    ph_buffer_free(&text);
    ph_director_destroy(director);
}

TEST(other_files_and_greedy_ones_are_refused_with_the_cause)
{
    ph_director *director = play_a_little();
    const char *text = text_of(save_replay(director));
    const char *const cases[][3] = {
        {"playhouse-replay 2", "playhouse-replay 3", "version 3 is from a newer program"},
        {"playhouse-replay 2", "[mode]", "not a replay"},
        {"game toy", "game chess", "does not have"},
        {"end 210", "end 2000000000", "at most 48 hours"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(verify_text(director, edited(text, cases[i][0], cases[i][1])),
                         PH_EXIT_BAD_INPUT);
        assert_contains(error.message, "tried.replay");
        assert_contains(error.message, cases[i][2]);
    }
    /* Claiming a long run buys no time: the first missing check ends it. */
    assert_int_equal(verify_text(director, edited(text, "end 210", "end 10000000")), PH_EXIT_NO);
    assert_contains(error.message, "at tick 240,");
    ph_director_destroy(director);
}

TEST(rules_that_changed_in_mid_run_are_in_the_replay)
{
    ph_director *director = ph_director_create(&(ph_director_desc){toy_games, .stepped = true});
    char path[PH_PATH_SIZE];
    put_text(ph_format(path, sizeof path, "%s", in_folder("mine.ini")),
             "[mode]\ngame = toy\nname = 我的\n[play]\nspeed = 2\n");
    assert_true(ph_director_play(director, &(ph_play_desc){&toy_game, .rules_file = path}, NULL));
    play(director, "press start\nwait 1\nkey n");
    put_text(path, "[mode]\ngame = toy\nname = 我的\n[play]\nspeed = 7\n");
    play(director, "wait 1\nkey n\nwait 1");
    put_text(path, "[mode]\ngame = toy\nname = 我的\n[play]\nspeed = fast\n");
    play(director, "key n\nwait 1");
    remove(path);
    const char *text = text_of(save_replay(director));
    assert_contains(text, "rules 2\n");
    assert_null(strstr(text, "rules 3\n"));
    assert_int_equal(verify_text(director, text), PH_EXIT_DONE);
    ph_director_destroy(director);
}

static void act_at_random(ph_director *director, ph_random *random)
{
    static const char *const keys[] = {"p", "space", "left", "right", "enter", "g", "u", "h", "1"};
    thing things[32];
    int count = things_in_state(director, things, PH_COUNT(things));
    ph_vec2 point = {ph_random_float(random, 0, director->desc.window.x)};
    point.y = ph_random_float(random, 100, director->desc.window.y);
    if (count > 0 && ph_random_chance(random, 0.7F))
        point = things[ph_random_int(random, 0, count - 1)].screen;
    ph_director_input(director, &(ph_input){PH_POINTER_MOVE, director->now, point});
    show_frame(director, director->now + ph_random_float(random, 0, 0.05F));
    if (ph_random_chance(random, 0.1F))
        play(director, "key %s", keys[ph_random_int(random, 0, PH_COUNT(keys) - 1)]);
    else if (!ph_ui_covers(director->ui, point))
        click_at(director, director->now + ph_random_float(random, 0, 0.05F), point);
    show_frame(director, director->now + ph_random_float(random, 0, 0.6F));
    const char *const onwards[] = {"resume", "next", "start"};
    for (int i = 0; i < PH_COUNT(onwards); i++)
        if (has_button(director, onwards[i]))
            play(director, "press %s", onwards[i]);
}

TEST(live_play_of_every_game_verifies_in_another_window_and_language)
{
    ph_director *checker =
        ph_director_create(&(ph_director_desc){playhouse_program.games, .stepped = true});
    ph_random random = ph_random_seeded(11);
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        for (int mode = 0; mode < 5 && (*game)->modes[mode]; mode++) {
            ph_director *director = ph_director_create(&(ph_director_desc){
                playhouse_program.games, .window = mode % 2 ? ph_v2(390, 844) : ph_v2(2100, 900),
                .settings.language = PH_CHINESE, .seeded = true, .seed = ph_random_bits(&random)});
            assert_true(
                ph_director_play(director, &(ph_play_desc){*game, (*game)->modes[mode]}, NULL));
            show_frames(director, 1, 10);
            play(director, "press start");
            for (int i = 0; i < 60 && !ph_match_is_over(ph_top(director)->match); i++)
                act_at_random(director, &random);
            assert_contains(text_of(save_replay(director)), "track clicks");
            if (ph_verify_replay(checker, save_replay(director), NULL, &error) != PH_EXIT_DONE)
                fail_msg("%s %s: %s", (*game)->id, (*game)->modes[mode], error.message);
            ph_director_destroy(director);
        }
    }
    ph_director_destroy(checker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(clicks_on_the_very_rim_get_the_same_verdict_at_any_speed_and_by_seeking),
        folder_test(the_viewer_pauses_changes_speed_and_seeks),
        folder_test(no_cut_and_no_changed_byte_verifies),
        folder_test(the_first_tick_that_differs_is_named),
        folder_test(a_replay_that_went_through_an_editor_still_verifies),
        folder_test(other_files_and_greedy_ones_are_refused_with_the_cause),
        folder_test(rules_that_changed_in_mid_run_are_in_the_replay),
        folder_test(live_play_of_every_game_verifies_in_another_window_and_language)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
