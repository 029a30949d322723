/* Decides when a live run is saved, and as what. */
#include "shell/save/autosave.h"

#include "shell/run/modes.h"
#include "shell/save/progress.h"

#include <inttypes.h>
#include <limits.h>

/* A puzzle is saved at once after a move. One that changes by itself is saved at most this often.
 */
enum { TICKS_BETWEEN_SAVES = PH_TICK_RATE / 2 };

bool ph_can_begin_at(const ph_game *game, const ph_rules *rules, int round)
{
    if (!rules || !game->begin_at || round <= 1)
        return false;
    ph_rules *trial = ph_rules_copy(rules);
    bool can = game->begin_at(trial->values, round);
    ph_rules_free(trial);
    return can;
}

void ph_autosave_begin(ph_autosave *autosave)
{
    const ph_match *match = autosave->match;
    autosave->verdict_count = match->verdict_count;
    autosave->entries = match->journal.count;
    autosave->saved_at = match->journal.ticks;
    autosave->model_hash = ph_match_model_hash(match);
    autosave->rules_hash = autosave->custom ? ph_rules_hash(ph_journal_rules(&match->journal)) : 0;
}

/* ---- The round reached ---- */

static void save_round(ph_autosave *autosave, int round)
{
    const ph_match *match = autosave->match;
    const ph_rules *rules = ph_journal_rules(&match->journal);
    if (match->phase == PH_ROUND_OVER && autosave->checked_round != round) {
        autosave->checked_round = round;
        round += ph_can_begin_at(match->game, rules, round + 1);
    }
    if (round <= autosave->round)
        return;
    autosave->round = round;
    if (rules && match->game->begin_at && !autosave->custom)
        ph_progress_save(autosave->history->save, match->game, rules->name, round);
}

/* ---- The result: one row of the history for each attempt ---- */

static ph_history_row row_of(const ph_autosave *autosave)
{
    const ph_match *match = autosave->match;
    return (ph_history_row){{.game = match->game->id,
                             .mode = ph_match_mode(match),
                             .seed = match->journal.seed,
                             .custom = autosave->custom,
                             .replay = "",
                             .first_round = autosave->first_round},
                            .rules = autosave->rules_hash};
}

static bool is_daily(const ph_autosave *autosave)
{
    return ph_is_daily(autosave->match->game, ph_journal_rules(&autosave->match->journal));
}

ph_best ph_autosave_best(const ph_autosave *autosave)
{
    ph_history_row like = row_of(autosave);
    return ph_history_best_like(autosave->history, &like, is_daily(autosave));
}

/* The key under which this attempt was last saved, or 0. */
static uint64_t earlier_key(const ph_autosave *autosave, int attempt)
{
    const ph_verdict *verdicts = autosave->match->verdicts;
    for (int i = autosave->verdict_count - 1; !autosave->open_key && i >= 0; i--)
        if (verdicts[i].attempt == attempt)
            return verdicts[i].key;
    return autosave->open_key;
}

/* Whether a win, if the player undoes it and plays on, must stay as it was. */
static bool is_better(const ph_record *old, const ph_record *run)
{
    return old->won && (!run->won || run->result.score < old->result.score ||
                        run->result.helped > old->result.helped);
}

static void save_row(ph_autosave *autosave, ph_result result, uint64_t key, bool with_replay)
{
    const ph_match *match = autosave->match;
    ph_history_store *history = autosave->history;
    ph_history_refresh(history, INT_MAX);
    ph_history_row row = row_of(autosave);
    const ph_history_row *old =
        ph_history_find(history, &row, earlier_key(autosave, result.attempt));
    time_t when = old ? (time_t)old->record.when : time(NULL);
    row.id = old ? old->id : key;
    row.key = key;
    row.record.when = when;
    row.record.won = match->phase == PH_WON || result.already_won;
    row.record.seconds = result.seconds;
    row.record.result = result;

    ph_best others = ph_history_best_like(history, &row, is_daily(autosave));
    autosave->new_best = !result.helped && autosave->first_round <= 1 && others.runs > 0 &&
                         result.score > others.score;
    char date[32];
    char name[PH_SAVE_NAME_SIZE];
    if (old && !autosave->open_key && is_better(&old->record, &row.record)) {
        row.record = old->record;
        autosave->new_best = with_replay = false;
    } else if (history->save->folder[0]) {
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&when));
        row.record.replay = ph_format(name, sizeof name, "replays/%s-%s-%08" PRIx32 ".replay", date,
                                      match->game->id, (uint32_t)row.id);
    }
    /* The replay is queued first, so that a kill never leaves a row without one. */
    if (with_replay && row.record.replay[0])
        ph_replay_print(match, &ph_save_queue(history->save, name, ph_write_text)->text);
    ph_history_put(history, &row, old ? old->key : 0);
}

static bool same_numbers(const ph_result *a, const ph_result *b)
{
    return a->score == b->score && a->stars == b->stars && a->round == b->round &&
           a->shots == b->shots && a->hits == b->hits;
}

/* A replay grows long, so in endless play it is written only now and then. */
static void save_open_win(ph_autosave *autosave, ph_result result, bool leaving)
{
    const ph_match *match = autosave->match;
    if (!result.already_won || ph_match_is_over(match) ||
        (autosave->open_key && !leaving && same_numbers(&result, &autosave->open_result)))
        return;
    save_row(autosave, result, ph_match_key(match),
             leaving || !autosave->open_key || result.round != autosave->open_result.round);
    autosave->open_key = ph_match_key(match);
    autosave->open_result = result;
}

void ph_autosave_result(ph_autosave *autosave)
{
    const ph_match *match = autosave->match;
    ph_result result = ph_match_result(match);
    save_round(autosave, result.round);
    if (result.attempt != autosave->open_result.attempt)
        autosave->open_key = 0;
    save_open_win(autosave, result, false);
    autosave->new_best &= ph_match_is_over(match);
    if (match->verdict_count == autosave->verdict_count)
        return;
    save_row(autosave, result, match->verdicts[match->verdict_count - 1].key, true);
    autosave->verdict_count = match->verdict_count;
    autosave->open_key = 0;
    autosave->saved_at = -TICKS_BETWEEN_SAVES;
}

/* ---- The unfinished run ---- */

static void save_unfinished(ph_autosave *autosave, bool leaving)
{
    const ph_journal *journal = &autosave->match->journal;
    if (!autosave->unfinished.stem[0] || autosave->match->phase == PH_READY)
        return;
    bool moved = false;
    for (; autosave->entries < journal->count; autosave->entries++)
        moved |= journal->entries[autosave->entries].kind != PH_ENTRY_CHECK;
    if (!moved && !leaving && journal->ticks < autosave->saved_at + TICKS_BETWEEN_SAVES)
        return;
    uint64_t hash = ph_match_model_hash(autosave->match);
    bool has_file = autosave->unfinished.text_hash != 0;
    bool clock_ran = leaving && has_file && journal->ticks > autosave->saved_at;
    if (!moved && !clock_ran && hash == autosave->model_hash)
        return;
    ph_unfinished_save(&autosave->unfinished, autosave->history->save, autosave->match, moved);
    autosave->model_hash = hash;
    autosave->saved_at = journal->ticks;
}

void ph_autosave_unfinished(ph_autosave *autosave) { save_unfinished(autosave, false); }

void ph_autosave_all(ph_autosave *autosave)
{
    save_open_win(autosave, ph_match_result(autosave->match), true);
    save_unfinished(autosave, true);
}
