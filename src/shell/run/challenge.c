/* Verifies the run in a link, and notes what a race against it must show. */
#include "shell/run/challenge.h"

#include "shell/run/controls.h"
#include "shell/run/playback.h"
#include "shell/run/pointer.h"

#include <playhouse/camera.h>

#include <stdlib.h>
#include <time.h>

/* The most that a stranger's link may cost, on the slowest machine. */
enum { LONGEST_VERIFYING_SECONDS = 10 };

ph_outcome ph_outcome_of(const ph_match *match)
{
    ph_result result = ph_match_result(match);
    bool won = match->phase == PH_WON || result.already_won;
    uint64_t key = ph_hash(match->journal.seed, &result.score, sizeof result.score);
    for (const ph_entry *entry = match->journal.entries;
         entry < match->journal.entries + match->journal.count; entry++)
        if (entry->kind != PH_ENTRY_CHECK || entry->tick <= match->played)
            key = ph_hash(key, &entry->hash, sizeof entry->hash);
    return (ph_outcome){result, won, !won && match->phase == PH_LOST, key};
}

int ph_compare_outcomes(const ph_outcome *a, const ph_outcome *b)
{
    /* In a puzzle, the time breaks a tie. In whole seconds, since that is what players see. */
    bool timed = a->result.moves > 0;
    const double leads[] = {a->won - b->won, a->won ? b->result.helped - a->result.helped : 0,
                            (double)a->result.score - b->result.score,
                            (double)b->result.moves - a->result.moves,
                            timed ? floorf(b->result.seconds) - floorf(a->result.seconds) : 0};
    for (int i = 0; i < PH_COUNT(leads); i++)
        if (leads[i] != 0)
            return leads[i] > 0 ? 1 : -1;
    return 0;
}

int ph_running_score(const ph_result *result)
{
    return result->running_caption ? result->running : result->score;
}

static void note_tick(ph_challenge *challenge, const ph_match *match)
{
    ph_result result = ph_match_result(match);
    ph_track_set(&challenge->scores,
                 (ph_sample){match->journal.ticks, {ph_running_score(&result)}});
    if (ph_controls_of(match->scene)->uses_movement)
        ph_track_set(&challenge->path, ph_sample_at(match, ph_scene_camera(match->scene)->target));
}

static ph_link_status verify(ph_challenge *challenge, ph_host *host)
{
    ph_replay *replay = &challenge->link.replay;
    ph_playback playback = {replay, host};
    clock_t limit = clock() + LONGEST_VERIFYING_SECONDS * CLOCKS_PER_SEC;
    ph_playback_begin(&playback);
    ph_match *match = playback.match;
    note_tick(challenge, match);
    while (!ph_playback_is_done(&playback) &&
           (match->journal.ticks % PH_CHECK_TICKS != 0 || clock() < limit)) {
        ph_playback_step(&playback);
        note_tick(challenge, match);
    }
    ph_link_status status = !ph_playback_is_done(&playback) ? PH_LINK_TOO_LARGE
                            : !playback.differs             ? PH_LINK_VALID
                            : challenge->link.mode_changed  ? PH_LINK_CHANGED
                                                            : PH_LINK_DIFFERS;
    if (status == PH_LINK_VALID) {
        challenge->outcome = ph_outcome_of(match);
        replay->start = ph_match_attempt_start(match);
        const ph_track *clicks = ph_click_track(&replay->journal);
        for (int i = 0; i < clicks->count; i++)
            ph_record_glide(&match->journal, clicks, i);
        ph_replay_print(match, &challenge->replay);
    }
    ph_playback_free(&playback);
    ph_match_destroy(match);
    return status;
}

ph_link_status ph_challenge_open(ph_challenge *challenge, ph_host *host,
                                 const ph_game *const *games, const char *found)
{
    *challenge = (ph_challenge){0};
    ph_link_status status = ph_link_parse(&challenge->link, games, found);
    return status || challenge->link.kind == PH_LINK_MODE ? status : verify(challenge, host);
}

void ph_challenge_free(ph_challenge *challenge)
{
    ph_journal_free(&challenge->link.replay.journal);
    free(challenge->scores.samples);
    free(challenge->path.samples);
    ph_buffer_free(&challenge->replay);
}

const char *ph_link_in_file(const ph_buffer *text)
{
    return text->chars && !strstr(text->chars, PH_REPLAY_FORMAT " ") ? ph_find_link(text->chars)
                                                                     : NULL;
}

ph_file_status ph_replay_read(ph_buffer *text, ph_host *host, const ph_game *const *games,
                              const char *source, ph_error *error)
{
    static const struct {
        ph_file_status status;
        const char *cause;
    } failures[] = {
        [PH_LINK_VALID] = {PH_FILE_REFUSED, "holds rules, and no run"},
        [PH_LINK_DAMAGED] = {PH_FILE_DAMAGED, "has been cut short or altered"},
        [PH_LINK_NEWER] = {PH_FILE_NEWER, "is from a newer version of this program"},
        [PH_LINK_TOO_LARGE] = {PH_FILE_REFUSED, "holds more than a link may"},
        [PH_LINK_UNKNOWN] = {PH_FILE_REFUSED, "needs a game or a mode that this program lacks"},
        [PH_LINK_CHANGED] = {PH_FILE_DAMAGED, "is of a mode that has changed; ask for its replay"},
        [PH_LINK_DIFFERS] = {PH_FILE_DAMAGED, "holds a run that the game does not play that way"}};
    const char *found = ph_find_link(source);
    if (!found && !ph_buffer_read(text, source, PH_REPLAY_MAX_BYTES, error))
        return PH_FILE_REFUSED;
    found = found ? found : ph_link_in_file(text);
    if (!found)
        return PH_FILE_VALID;
    ph_challenge challenge;
    ph_link_status status = ph_challenge_open(&challenge, host, games, found);
    ph_buffer_free(text);
    *text = challenge.replay;
    challenge.replay = (ph_buffer){0};
    ph_challenge_free(&challenge);
    if (text->length > 0)
        return PH_FILE_VALID;
    ph_fail(error, "the link %s", failures[status].cause);
    return failures[status].status;
}
