#include "player.h"

ph_director *start_mode(const char *mode, uint64_t seed)
{
    ph_director *director = open_game(&ufo_game, mode, seed);
    play(director, "press start");
    return director;
}

ph_director *start_rules(const char *text, uint64_t seed)
{
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_parse((const ph_schema *const[]){&ufo_schema, NULL}, "test.ini",
                                     text, strlen(text), &faults);
    assert_string_equal(faults.chars ? faults.chars : "", "");
    ph_director *director = open_game(&ufo_game, "classic", seed);
    assert_true(ph_director_play(
        director,
        &(ph_play_desc){&ufo_game, .rules = rules, .seeded = true, .seed = seed, .replace = true},
        NULL));
    ph_rules_free(rules);
    play(director, "press start");
    return director;
}

void click_thing(ph_director *director, const thing *disc)
{
    play(director, "click %.2f %.2f", disc->screen.x, disc->screen.y);
}

void play_round(ph_director *director, int hits)
{
    int wanted = run_of(director)->score->total.hits + hits;
    while (phase_of(director) == PH_PLAYING) {
        thing discs[16];
        bool shooting =
            run_of(director)->score->total.hits < wanted && ufo_flying(run_of(director)->discs) > 0;
        int count = shooting ? things_in_state(director, discs, PH_COUNT(discs)) : 0;
        while (count > 0 && ph_same(discs[count - 1].kind, "balloon"))
            count--;
        if (count > 0)
            click_thing(director, &discs[count - 1]);
        play(director, "wait 0.25");
    }
}
