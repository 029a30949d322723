/* Verifies the links and replays that a class hands in. */
#include <playhouse/links.h>

#include "core/require.h"
#include "shell/director/director.h"
#include "shell/run/challenge.h"
#include "shell/run/migration.h"
#include "shell/run/modes.h"
#include "shell/run/playback.h"
#include "shell/screens/navigation.h"

#include <stdlib.h>

static void set_result(ph_submission *run, const ph_journal *journal, ph_outcome outcome)
{
    const ph_rules *rules = ph_journal_rules(journal);
    run->game = journal->game;
    ph_clean_name(run->mode, sizeof run->mode, rules ? rules->name : "");
    run->seed = journal->seed;
    run->custom = journal->revision_count > 1 || !ph_is_built_in(journal->game, rules);
    run->won = outcome.won;
    run->lost = outcome.lost;
    run->result = outcome.result;
    run->key = outcome.key;
}

static void set_problem(ph_submission *run, ph_link_status status)
{
    run->problem = ph_link_message(status) + strlen("link.");
    run->key = ph_hash(PH_HASH_START, run->source.chars, (size_t)run->source.length);
}

static void check_link(ph_submission *run, ph_director *director)
{
    ph_challenge challenge;
    ph_link_status status =
        ph_challenge_open(&challenge, &director->host, director->desc.games, run->source.chars);
    if (*challenge.link.name)
        ph_format(run->name, sizeof run->name, "%s", challenge.link.name);
    if (status != PH_LINK_VALID)
        set_problem(run, status);
    else
        set_result(run, &challenge.link.replay.journal, challenge.outcome);
    ph_challenge_free(&challenge);
}

static void check_file(ph_submission *run, ph_director *director)
{
    static const ph_link_status problems[] = {[PH_FILE_DAMAGED] = PH_LINK_DAMAGED,
                                              [PH_FILE_NEWER] = PH_LINK_NEWER,
                                              [PH_FILE_REFUSED] = PH_LINK_MISSING};
    const char *path = run->source.chars;
    ph_replay replay;
    ph_error error;
    ph_playback playback = {&replay, &director->host};
    ph_file_status status =
        ph_replay_load(&replay, playback.host, director->desc.games, path, &error);
    if (status == PH_FILE_VALID)
        status = ph_playback_verify(&playback, path, status, &error);
    if (status == PH_FILE_VALID) {
        set_result(run, &replay.journal, ph_outcome_of(playback.match));
    } else {
        ph_warn("%s", error.message);
        set_problem(run, playback.differs ? PH_LINK_DIFFERS : problems[status]);
    }
    ph_match_destroy(playback.match);
    ph_journal_free(&replay.journal);
}

static bool add(ph_submissions *list, ph_director *director, const char *name, const char *source,
                size_t length)
{
    if (list->count == PH_MOST_SUBMISSIONS)
        return false;
    ph_submission run = {0};
    ph_clean_name(run.name, sizeof run.name, name);
    ph_buffer_add(&run.source, source, length);
    (ph_find_link(run.source.chars) ? check_link : check_file)(&run, director);
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->items[i].key != run.key)
            continue;
        if (ph_same(list->items[i].name, run.name)) {
            ph_buffer_free(&run.source);
            return true;
        }
        run.same_as = i + 1;
    }
    PH_RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = run;
    return true;
}

bool ph_add_submissions(ph_submissions *list, ph_director *director, const char *source)
{
    PH_REQUIRE(list && director && source, false);
    ph_buffer text = {0};
    char name[PH_NAME_SIZE] = "";
    const char *found = ph_find_link(source);
    if (!found) {
        ph_format(name, sizeof name, "%s", ph_file_name(source));
        if (strrchr(name, '.'))
            *strrchr(name, '.') = '\0';
        ph_buffer_read(&text, source, PH_REPLAY_MAX_BYTES, NULL);
        found = ph_link_in_file(&text);
    }
    bool fits = found || add(list, director, name, source, strlen(source));
    /* A mail may quote the teacher's own link to the puzzle, which is no run. */
    for (; found && fits; found = ph_find_link(found + 1))
        if (ph_link_kind_of(found) != PH_LINK_MODE)
            fits = add(list, director, name, found, ph_link_length(found));
    ph_buffer_free(&text);
    return fits;
}

void ph_submissions_free(ph_submissions *list)
{
    PH_REQUIRE(list, );
    for (int i = 0; i < list->count; i++)
        ph_buffer_free(&list->items[i].source);
    free(list->items);
    *list = (ph_submissions){0};
}
