/* The links of a session: its address, and what its Share, Keep and Watch buttons do. */
#include "shell/screens/session.h"
#include "shell/screens/viewer.h"

#include <playhouse/exchange.h>
#include <playhouse/links.h>
#include <playhouse/program.h>

#include <inttypes.h>

void ph_session_set_address(ph_session *session)
{
    ph_buffer *address = &session->entry->address;
    ph_buffer_clear(address);
    if (session->link.length > 0) {
        ph_buffer_print(address, "%s", session->link.chars);
    } else if (session->custom && session->rules) {
        if (!ph_link_print_rules(session->game, session->rules, address))
            ph_buffer_free(address);
    } else {
        ph_buffer_print(address, "?game=%s", session->game->id);
        if (session->rules)
            ph_buffer_print(address, "&mode=%s", session->rules->name);
        if (session->seeded)
            ph_buffer_print(address, "&seed=%" PRIu64, session->seed);
    }
}

static void offer_replay(const ph_session *session)
{
    char name[128];
    ph_buffer text = {0};
    ph_replay_print(session->match, &text);
    ph_format(name, sizeof name, "%s-%llu.replay", session->game->id,
              (unsigned long long)session->match->journal.seed);
    ph_offer_file(session->director, name, text.chars, (size_t)text.length);
    ph_buffer_free(&text);
}

static void share_run(const ph_session *session)
{
    ph_director *director = session->director;
    ph_ui *ui = director->ui;
    const ph_match *match = session->match;
    ph_link link = {PH_LINK_RUN,
                    .replay = {.journal = match->journal, .hash = ph_match_hash(match)}};
    ph_clean_name(link.name, sizeof link.name, director->player_name);
    ph_buffer address = {0};
    if (ph_link_print(&link, &address)) {
        ph_share(director, session->entry->title, NULL, address.chars);
    } else {
        ph_director_notify(director, ph_tr(ui, "share.as_file"));
        offer_replay(session);
    }
    ph_buffer_free(&address);
}

static void keep_rules(ph_session *session)
{
    ph_director *director = session->director;
    const ph_program *program = director->desc.program;
    ph_rules *rules = ph_rules_copy(session->rules);
    if (program && program->keep_rules)
        program->keep_rules(director, director->ui, rules);
    else
        ph_offer_rules(director, rules);
    ph_rules_free(rules);
}

bool ph_session_link_command(ph_session *session, const char *id)
{
    ph_director *director = session->director;
    bool waiting = session->entry->waiting;
    if (!waiting && !ph_match_is_over(session->match))
        return false;
    if (ph_same(id, "share") && !waiting) {
        session->sharing = true;
    } else if (ph_same(id, "share") && session->custom && !session->rival) {
        ph_share_rules(director, session->game, session->rules);
    } else if (ph_same(id, "share")) {
        ph_share(director, session->entry->title, NULL, session->entry->address.chars);
    } else if (ph_same(id, "share.send") || ph_same(id, "share.cancel")) {
        if (ph_same(id, "share.send"))
            share_run(session);
        session->sharing = false;
    } else if (ph_same(id, "save-replay")) {
        offer_replay(session);
    } else if (ph_same(id, "keep") && session->offers_keep) {
        keep_rules(session);
    } else if (ph_same(id, "watch") && session->rival) {
        ph_watch_text(director, &session->rival->replay, session->rival->link.name, PH_LINK_FILE,
                      NULL);
    } else {
        return false;
    }
    return true;
}
