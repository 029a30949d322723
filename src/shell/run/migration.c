/* Converts replays of format 1. playhouse/format1.h says how a game takes part. */
#include "shell/run/migration.h"

#include "shell/run/challenge.h"
#include "shell/run/playback.h"
#include "shell/run/pointer.h"

#include <playhouse/format1.h>

static void free_moves(ph_scene *scene, void *moves)
{
    (void)scene;
    ph_journal_free(moves);
}

/* What the old game has found that the player did. */
static ph_journal *moves_of(ph_scene *scene)
{
    static const ph_service moves = {sizeof(ph_journal), .close = free_moves};
    return ph_service_of(scene, &moves);
}

void ph_migrate_move(ph_scene *scene, ph_move move)
{
    const ph_match *old = scene ? ph_context_of(scene)->match : NULL;
    if (!old || !move.name) {
        ph_warn("ph_migrate_move: give it a game's scene, and a move with a name");
        return;
    }
    ph_entry entry = {PH_ENTRY_MOVE, old->journal.ticks};
    for (int i = 0; i < PH_MOVE_VALUES; i++)
        entry.values[i] = move.values[i] + 0.0F; /* -0 becomes 0, as it does in a file */
    ph_journal_add(moves_of(scene), entry, move.name);
}

static void before_entry(ph_match *old, const ph_entry *entry, const ph_click *click)
{
    if (click)
        ph_record_click(old, click);
    /* Format 1 has no pointer between the clicks, so it rests where the latest one was. */
    if (click && !old->game->resumes)
        ph_record_pointer(old, click);
    if (entry->kind == PH_ENTRY_RESTART)
        ph_journal_add(moves_of(old->scene), *entry, NULL);
}

/* Plays the old match's moves in today's game. NULL if that does not come to the same result. */
static ph_match *play_moves(ph_host *host, const ph_journal *source, ph_match *old)
{
    const ph_journal *moves = moves_of(old->scene);
    host->replaying = true;
    ph_match *match = ph_match_again(host, source);
    bool same = true;
    for (int i = 0; same && i <= moves->count; i++) {
        const ph_entry *move = i < moves->count ? &moves->entries[i] : NULL;
        while (match->journal.ticks < (move ? move->tick : old->journal.ticks))
            ph_match_tick(match);
        same = !move || ph_match_apply(match, *move, ph_entry_name(moves, move), NULL);
    }
    host->replaying = false;
    ph_journal_move_tracks(&old->journal, &match->journal);
    if (same && match->phase == old->phase && match->played == old->played &&
        ph_match_result(match).score == ph_match_result(old).score)
        return match;
    ph_match_destroy(match);
    return NULL;
}

static ph_file_status convert(ph_replay *replay, ph_host *host, const char *file,
                              ph_file_status status, ph_error *error)
{
    const ph_game *game = replay->journal.game;
    ph_replay as_it_was = *replay;
    as_it_was.journal.game = game->format1 ? game->format1 : game;
    as_it_was.journal.format1_timing = true;
    ph_playback old = {&as_it_was, host, .before_entry = before_entry};
    status = ph_playback_verify(&old, file, status, error);

    ph_buffer text = {0};
    ph_match *match = game->format1 ? play_moves(host, &replay->journal, old.match) : NULL;
    if (match || !game->format1)
        ph_replay_print(match ? match : old.match, &text);
    ph_match_destroy(match);
    ph_match_destroy(old.match);
    ph_journal_free(&replay->journal);
    bool converted = ph_replay_parse(replay, (const ph_game *[]){game, NULL}, file, &text, NULL) ==
                     PH_FILE_VALID;
    ph_buffer_free(&text);
    if (converted || status != PH_FILE_VALID)
        return status;
    ph_fail(error, "%s: this version of the game does not reach the replay's result", file);
    return PH_FILE_DAMAGED;
}

ph_file_status ph_replay_open(ph_replay *replay, ph_host *host, const ph_game *const *games,
                              const char *file, ph_buffer *text, ph_error *error)
{
    ph_file_status status = ph_replay_parse(replay, games, file, text, error);
    bool is_old = replay->version == 1 && replay->journal.game && status <= PH_FILE_DAMAGED;
    return is_old ? convert(replay, host, file, status, error) : status;
}

ph_file_status ph_replay_load(ph_replay *replay, ph_host *host, const ph_game *const *games,
                              const char *path, ph_error *error)
{
    *replay = (ph_replay){0};
    ph_buffer text = {0};
    ph_file_status status = ph_replay_read(&text, host, games, path, error);
    if (status == PH_FILE_VALID)
        status = ph_replay_open(replay, host, games, path, &text, error);
    ph_buffer_free(&text);
    return status;
}
