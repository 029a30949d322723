/* Finished runs. */
#include "shell/player/player.h"

#include "shell/replay/replay.h"
#include "shell/stack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

void ph_player_open(ph_director *director)
{
    director->player = ph_alloc(1, sizeof *director->player);
    ph_player_load_settings(director);
    ph_describe_ui(director, NULL, false);
    ph_ledger_open(director);
}

/* The result matters more than its replay, so it is tried whatever became of that. */
static void save_runs(ph_director *director)
{
    ph_player *player = director->player;
    ph_error error;
    while (player->unsaved_count > 0) {
        struct ph_unsaved_replay *replay = &player->unsaved[player->unsaved_count - 1];
        char path[PH_PATH_SIZE];
        if (ph_data_path(director, replay->name, path) &&
            !ph_file_write(path, replay->text.chars, (size_t)replay->text.length, &error))
            break;
        ph_buffer_free(&replay->text);
        player->unsaved_count--;
    }
    if (!ph_ledger_save(director, &error) || player->unsaved_count > 0)
        ph_director_complain(director, "cannot_save", error.message);
}

void ph_player_close(ph_director *director)
{
    ph_player *player = director->player;
    ph_player_keep_settings(director);
    ph_player_save_settings(director);
    save_runs(director);
    for (int i = 0; i < player->unsaved_count; i++)
        ph_buffer_free(&player->unsaved[i].text);
    free(player->unsaved);
    ph_ledger_free(&player->ledger);
    free(player);
}

/* Returns its name, which sorts by date. Two runs share one only if they are the same throughout.
 */
static const char *queue_replay(ph_player *player, const ph_match *match, time_t when)
{
    PH_RESERVE(player->unsaved, player->unsaved_capacity, player->unsaved_count + 1);
    struct ph_unsaved_replay *replay = &player->unsaved[player->unsaved_count++];
    ph_replay_print(match, &replay->text);
    char date[32];
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&when));
    uint64_t hash = ph_hash(PH_HASH_START, replay->text.chars, (size_t)replay->text.length);
    return ph_format(replay->name, sizeof replay->name, "replays/%s-%s-%08" PRIx32 ".replay", date,
                     match->game->id, (uint32_t)hash);
}

void ph_player_keep_result(ph_director *director, const ph_match *match, bool custom)
{
    time_t now = time(NULL);
    ph_ledger_add(director, &(ph_record){.when = now,
                                         .game = match->game->id,
                                         .mode = ph_match_mode(match),
                                         .seed = match->journal.seed,
                                         .won = match->phase == PH_WON,
                                         .custom = custom,
                                         .seconds = (float)match->played / PH_TICK_RATE,
                                         .result = ph_match_result(match),
                                         .replay = director->desc.data_dir
                                                       ? queue_replay(director->player, match, now)
                                                       : ""});
    save_runs(director);
}

void ph_player_record(ph_director *director, const ph_match *match)
{
    ph_error error;
    director->player->record_failed =
        director->desc.record && !ph_replay_save(match, director->desc.record, &error);
    if (director->player->record_failed)
        ph_director_complain(director, "cannot_save", error.message);
}
