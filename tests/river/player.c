/* Reads the state line, and clicks what it lists. */
#include "player.h"

#include "river/moves.h"

const river_layout *layout_of(ph_director *director)
{
    ph_director_compose(director);
    return &((const river_play *)ph_director_self(director))->view.layout;
}

board board_of(ph_director *director)
{
    board t = {0};
    t.count = things_in_state(director, t.figures, PH_COUNT(t.figures)) - 1;
    t.boat = t.figures[t.count];
    assert_string_equal(t.boat.kind, "boat");
    return t;
}

int count_at(ph_director *director, const char *kind, const char *place)
{
    board t = board_of(director);
    int count = 0;
    for (int i = 0; i <= t.count; i++)
        count += ph_same(t.figures[i].kind, kind) && ph_same(t.figures[i].place, place);
    return count;
}

bool is_busy(ph_director *director) { return strstr(state_of(director), "\"busy\": true"); }

const char *hash_of(ph_director *director, char hash[HASH_SIZE])
{
    static const char label[] = "\"hash\": \"";
    return ph_format(hash, HASH_SIZE, "%s", strstr(state_of(director), label) + strlen(label));
}

ph_director *start_rules(const river_rules *rules, ph_vec2 window)
{
    static const ph_game *const games[] = {&river_game, NULL};
    ph_director *director =
        ph_director_create(&(ph_director_desc){games, .window = window, .stepped = true});
    river_rules values = *rules;
    ph_play_desc desc = {&river_game, .rules = &(ph_rules){&river_schema, "test", &values},
                         .seeded = true};
    assert_true(ph_director_play(director, &desc, NULL));
    play(director, "press start");
    return director;
}

ph_director *start_mode(const char *mode)
{
    ph_director *director = open_game(&river_game, mode, 1);
    play(director, "press start");
    return director;
}

void click_on(ph_director *director, thing target)
{
    play(director, "click %.2f %.2f", target.screen.x, target.screen.y);
}

int click_one(ph_director *director, const char *kind, const char *place)
{
    board t = board_of(director);
    for (int i = 0; i < t.count; i++)
        if (ph_same(t.figures[i].kind, kind) && ph_same(t.figures[i].place, place)) {
            click_on(director, t.figures[i]);
            return i;
        }
    fail_msg("no %s is at %s", kind, place);
    return -1;
}

void settle(ph_director *director)
{
    for (int waits = 0; is_busy(director); waits++) {
        assert_true(waits < 200);
        play(director, "wait 0.55");
    }
}
