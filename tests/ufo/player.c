/* Starts runs of Hit UFO, plays them, and checks their reports. */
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

static int sum_of(const int *counts, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        assert_true(counts[i] >= 0);
        sum += counts[i];
    }
    return sum;
}

static void assert_attempts(const ufo_attempts *attempts, int count, int hits, int tries)
{
    for (int i = 0; i < count; i++) {
        hits -= attempts[i].hits;
        tries -= attempts[i].tries;
    }
    assert_true(hits == 0 && tries == 0);
}

void assert_report_adds_up(const ufo_run *run)
{
    const ufo_record *record = &run->record;
    const ufo_tally *total = &run->score->total;
    assert_int_equal(sum_of(record->shots, UFO_SHOT_CLASSES), total->shots);
    assert_int_equal(record->shots[UFO_SHOT_HIT], total->hits);
    assert_int_equal(record->shots[UFO_SHOT_DECOY], total->decoys);
    assert_int_equal(record->discs[UFO_DISC_HIT], total->downed);
    assert_int_equal(record->discs[UFO_DISC_MISSED] + record->discs[UFO_DISC_IGNORED],
                     total->escaped);
    assert_int_equal(sum_of(record->reactions, PH_COUNT(record->reactions)), total->hits);
    assert_attempts(record->slices, UFO_SLICES, total->hits, total->shots);
    assert_attempts((const ufo_attempts *)record->zones, UFO_ZONES_ACROSS * UFO_ZONES_ACROSS,
                    total->downed, ufo_ended(total));
    int ended = sum_of(record->discs, UFO_DISC_CLASSES);
    bool has_decoys = false;
    for (int i = 0; i < run->rules->discs.count; i++)
        has_decoys |= ufo_is_decoy(&run->rules->discs.items[i]);
    if (!has_decoys)
        assert_int_equal(ended + ufo_flying(run->discs), run->launched);
}
