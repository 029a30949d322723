/* The ways to open a session: on a mode, a rules file, a link, or a match that was played back. */
#include "shell/run/modes.h"
#include "shell/screens/session.h"

#include <stdlib.h>

void ph_session_adopt(ph_director *director, ph_match *match)
{
    const ph_rules *rules = ph_journal_rules(&match->journal);
    ph_director_push(director, &ph_session_controller,
                     &(ph_session){match->game, rules ? ph_rules_copy(rules) : NULL, .custom = true,
                                   .seeded = true, .seed = match->journal.seed, .match = match});
}

void ph_session_accept(ph_director *director, ph_challenge *challenge, const char *found)
{
    const ph_journal *journal = &challenge->link.replay.journal;
    const ph_rules *rules = ph_journal_rules(journal);
    bool custom = !ph_is_built_in(journal->game, rules);
    ph_session session = {journal->game,
                          rules ? ph_rules_copy(rules) : NULL,
                          custom,
                          .seeded = director->desc.seeded,
                          .seed = director->desc.seed,
                          .offers_keep = custom};
    ph_buffer_add(&session.link, found, ph_link_length(found));
    if (challenge->link.kind == PH_LINK_RUN) {
        session.rival = challenge;
        session.seeded = true;
        session.seed = journal->seed;
    } else {
        ph_challenge_free(challenge);
        free(challenge);
    }
    ph_director_push(director, &ph_session_controller, &session);
}

static bool read_rules(ph_session *session, const ph_play_desc *desc, ph_error *error)
{
    if (desc->rules && desc->rules->schema != desc->game->schema) {
        ph_fail(error, "these rules are not for %s", desc->game->id);
    } else if (desc->rules) {
        session->rules = ph_rules_copy(desc->rules);
    } else if (desc->rules_file && desc->game->schema) {
        ph_rules_file *file = &session->file;
        ph_format(file->path, sizeof file->path, "%s", desc->rules_file);
        if (!ph_session_reread_file(session))
            ph_fail(error, "%s",
                    file->errors.length ? file->errors.chars : "the rules file has no name");
        ph_buffer_free(&file->errors);
    } else if (desc->rules_file) {
        ph_fail(error, "%s has no rules to read from %s", desc->game->id, desc->rules_file);
    } else if (desc->game->modes || desc->mode) {
        session->rules = ph_mode_rules(desc->game, desc->mode, error);
    } else {
        return true;
    }
    return session->rules != NULL;
}

bool ph_director_play(ph_director *director, const ph_play_desc *desc, ph_error *error)
{
    if (!director || !desc || !desc->game || !desc->game->id)
        return ph_fail(error, "ph_director_play needs a director, and a game with an id");
    if (director->host.replaying)
        return true;
    ph_session session = {desc->game, .custom = desc->rules || desc->rules_file,
                          .offers_modes = desc->offers_modes,
                          .seeded = desc->seeded || director->desc.seeded,
                          .seed = desc->seeded ? desc->seed : director->desc.seed};
    if (!read_rules(&session, desc, error))
        return false;
    if (session.file.path[0])
        memcpy(director->last_rules_file, session.file.path, sizeof session.file.path);
    if (desc->game->assets && !ph_find_game(director->desc.games, desc->game->id))
        ph_ui_add_strings(director->ui, desc->game->assets);
    if (desc->replace)
        ph_director_replace(director, &ph_session_controller, &session);
    else
        ph_director_push(director, &ph_session_controller, &session);
    return true;
}
