/* Any bytes as a replay. Its inputs are then played with no regard for its hashes, as they would be
 * if whoever made the file had worked those out. */
#include "program.h"
#include "shell/director/director.h"
#include "shell/run/migration.h"
#include "shell/run/playback.h"

#include <stdlib.h>

enum { MOST_TICKS = 240, MOST_INPUTS = 64 };

static void play_regardless(ph_director *director, const ph_journal *journal)
{
    director->host.replaying = true;
    ph_match *match = ph_match_again(&director->host, journal);
    ph_sight *sight = ph_sight_create();
    for (int i = 0; i < journal->count && i < MOST_INPUTS; i++) {
        const ph_entry *entry = &journal->entries[i];
        while (match->journal.ticks < entry->tick && match->journal.ticks < MOST_TICKS)
            ph_match_tick(match);
        ph_sight_capture(sight, match->scene,
                         entry->kind == PH_ENTRY_CLICK ? (float)entry->seen.blend / PH_BLEND_STEPS
                                                       : 1);
        ph_match_apply(match, *entry, ph_entry_name(journal, entry), sight);
    }
    ph_sight_destroy(sight);
    ph_match_destroy(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static ph_director *director;
    if (!director)
        director =
            ph_director_create(&(ph_director_desc){playhouse_program.games, .stepped = true});
    ph_buffer text = {0};
    ph_buffer_add(&text, (const char *)bytes, size);
    ph_replay replay;
    ph_error error = {0};
    ph_file_status status =
        ph_replay_parse(&replay, playhouse_program.games, "fuzz.replay", &text, &error);
    if ((status == PH_FILE_VALID) != (error.message[0] == '\0'))
        abort();
    if (replay.journal.game && replay.version == 1 && replay.journal.ticks <= MOST_TICKS) {
        ph_journal_free(&replay.journal);
        ph_buffer_clear(&text);
        ph_buffer_add(&text, (const char *)bytes, size);
        ph_replay_open(&replay, &director->host, playhouse_program.games, "old", &text, &error);
    }
    if (replay.journal.game && replay.version == 1 && replay.journal.game->format1)
        replay.journal.game = replay.journal.game->format1;
    if (replay.journal.game) {
        ph_playback playback = {&replay, &director->host};
        ph_playback_begin(&playback);
        ph_playback_run(&playback, MOST_TICKS, INFINITY);
        ph_playback_free(&playback);
        ph_match_destroy(playback.match);
        play_regardless(director, &replay.journal);
    }
    ph_journal_free(&replay.journal);
    ph_buffer_free(&text);
    return 0;
}
