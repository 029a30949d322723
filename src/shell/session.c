#include "shell/session.h"

#include "platform/platform.h"
#include "shell/player/player.h"
#include "shell/replay/replay.h"

#include <playhouse/exchange.h>
#include <playhouse/history.h>
#include <playhouse/program.h>

#include <stdlib.h>
#include <time.h>

enum {
    /* How long the effects of a move may take to play out, and so to be worth storing. */
    SETTLING_TICKS = 10 * PH_TICK_RATE,
    /* Resuming plays every tick again, so a run that is left alone pauses instead of piling them
       up. */
    LEFT_ALONE_TICKS = 10 * 60 * PH_TICK_RATE
};

/* ---- Rules from a file ---- */

/* Takes up the file if it has changed and is sound. A fault leaves the last good rules in force. */
static bool reread_file(ph_session *session)
{
    if (!session->file[0])
        return false;
    ph_buffer text = {0};
    ph_error error;
    ph_rules *rules = NULL;
    bool read = ph_buffer_read(&text, session->file, PH_RULES_MAX_BYTES, &error);
    uint64_t hash = read ? ph_hash(PH_HASH_START, text.chars, (size_t)text.length) : 0;
    if (!read || hash != session->file_hash)
        ph_buffer_clear(&session->file_faults);
    if (!read)
        ph_buffer_print(&session->file_faults, "%s\n", error.message);
    else if (hash != session->file_hash)
        rules = ph_rules_parse((const ph_schema *[]){session->game->schema, NULL}, session->file,
                               text.chars, (size_t)text.length, &session->file_faults);
    ph_buffer *faults = &session->file_faults;
    if (faults->length > 0 && faults->chars[faults->length - 1] == '\n')
        faults->chars[--faults->length] = '\0';
    if (faults->length > 0 && session->rules && hash != session->file_hash)
        ph_warn("%s", faults->chars);
    session->file_hash = hash;
    ph_buffer_free(&text);
    if (rules) {
        ph_rules_free(session->rules);
        session->rules = rules;
    }
    return rules != NULL;
}

static ph_rules *revised_rules(void *user, int call)
{
    (void)call;
    ph_session *session = user;
    if (session->match->journal.revision_count >= PH_REPLAY_MOST_REVISIONS || !reread_file(session))
        return NULL;
    ph_director_notify(session->director, ph_tr(session->director->ui, "rules.reloaded"));
    return ph_rules_copy(session->rules);
}

/* ---- Runs ---- */

static uint64_t next_seed(const ph_session *session)
{
    if (session->seeded)
        return session->seed;
    time_t now = time(NULL);
    if (session->rules && session->game->is_daily &&
        session->game->is_daily(session->rules->values)) {
        const struct tm *date = localtime(&now);
        int stamp = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
        return (uint64_t)stamp;
    }
    double moment[] = {(double)now, ph_platform_now()};
    /* Short enough to read out and type again. */
    return ph_hash(PH_HASH_START, moment, sizeof moment) % 1000000000;
}

static void keep_unfinished(ph_session *session)
{
    ph_error error;
    if (session->unfinished[0] && session->moved_at >= 0) {
        bool kept = ph_player_keep_unfinished(session->match, session->unfinished, &error);
        if (!kept && !session->cannot_keep)
            ph_director_complain(session->director, "cannot_save", error.message);
        session->cannot_keep = !kept;
    }
    session->kept_entries = session->match->journal.count;
}

static void leave_run(ph_session *session)
{
    if (!session->match)
        return;
    /* A run in which nothing was done is no reason to record over one that was finished. */
    bool played = session->moved_at >= 0 || session->verdicts > 0;
    if (!session->storey->waiting && (played || !session->finished_one))
        ph_player_record(session->director, session->match);
    keep_unfinished(session);
    ph_match_destroy(session->match);
    session->match = NULL;
}

static void enter_run(ph_session *session, ph_match *match)
{
    match->source = revised_rules;
    match->source_user = session;
    session->match = match;
    session->verdicts = match->verdicts;
    session->moved_at = -1;
    session->kept_entries = match->journal.count;
    session->head_start = session->new_best = false;
    ph_show_match(session->storey, match);
    session->storey->rate = 1;
    session->storey->waiting = false;
}

/* Stores a verdict or a new round the moment it comes, so that a crash cannot lose it. */
static void keep_outcome(ph_session *session)
{
    const ph_match *match = session->match;
    ph_result result = ph_match_result(match);
    const char *mode = ph_match_mode(match);
    if (session->rules && session->game->begin_at && !session->custom &&
        result.round > session->furthest_round) {
        session->furthest_round = result.round;
        ph_player_keep_round(session->director, session->game, mode, result.round);
    }
    if (match->verdicts == session->verdicts)
        return;
    session->verdicts = match->verdicts;
    session->finished_one = true;
    bool custom = session->custom || session->head_start;
    ph_best before = ph_history_best(session->director, session->game->id, mode);
    session->new_best = !custom && !result.helped && before.runs > 0 && result.score > before.score;
    if (!result.repeated)
        ph_player_keep_result(session->director, match, custom);
    ph_player_record(session->director, match);
    keep_unfinished(session);
}

static void move(ph_session *session, ph_entry entry, const char *name, const ph_sight *sight)
{
    int before = session->match->journal.count;
    ph_match_apply(session->match, entry, name, sight);
    if (session->match->journal.count == before)
        return;
    session->moved_at = session->match->journal.ticks;
    keep_outcome(session);
    keep_unfinished(session);
}

static ph_match *find_unfinished(ph_session *session)
{
    return session->game->resumes
               ? ph_player_resume(session->director, session->game, session->rules, session->custom,
                                  session->unfinished)
               : NULL;
}

static void show_start_screen(ph_session *session)
{
    leave_run(session);
    ph_match *resumed = find_unfinished(session);
    enter_run(session, resumed ? resumed
                               : ph_match_create(session->director, session->game, session->rules,
                                                 next_seed(session)));
    session->storey->waiting = true;
    if (session->furthest_round > 1) {
        ph_rules *trial = ph_rules_copy(session->rules);
        session->may_continue = session->game->begin_at(trial->values, session->furthest_round);
        ph_rules_free(trial);
    }
    session->storey->rate = resumed ? 0 : 1;
    /* Nobody wants to come back to a lost game; its moves are still there to undo. */
    if (resumed && resumed->phase == PH_LOST)
        ph_match_apply(resumed, (ph_entry){PH_ENTRY_RESTART}, NULL, NULL);
}

static void start_run(ph_session *session, int round)
{
    leave_run(session);
    ph_rules *rules = session->rules ? ph_rules_copy(session->rules) : NULL;
    bool head_start = rules && round > 1 && session->game->begin_at(rules->values, round);
    enter_run(session,
              ph_match_create(session->director, session->game, rules, next_seed(session)));
    ph_rules_free(rules);
    session->head_start = head_start;
    ph_match_start(session->match);
    keep_outcome(session);
}

static void go_on(ph_session *session)
{
    session->storey->waiting = false;
    session->storey->rate = 1;
}

static void start(ph_session *session, bool again)
{
    bool under_way = session->match->phase != PH_READY;
    bool changed = reread_file(session);
    if (changed && session->game->resumes) {
        /* The changed rules may have an unfinished run of their own. */
        show_start_screen(session);
        under_way = session->match->phase != PH_READY;
        changed = false;
    }
    if (changed || !under_way || (again && !session->game->restart)) {
        start_run(session, again && session->head_start ? session->furthest_round : 1);
        return;
    }
    go_on(session);
    if (again)
        move(session, (ph_entry){PH_ENTRY_RESTART}, NULL, NULL);
}

bool ph_session_has_menu(const ph_session *session)
{
    return session->director->depth > 1 || session->director->desc.menu ||
           !session->storey->waiting;
}

bool ph_leave_for_menu(ph_director *director)
{
    bool has_menu = director->depth > 1 || director->desc.menu;
    if (director->depth > 1)
        ph_director_pop(director);
    else if (has_menu)
        ph_director_replace(director, director->desc.menu, NULL);
    return has_menu;
}

static bool is_in_play(const ph_session *session)
{
    return !session->storey->waiting && session->storey->rate > 0 &&
           !ph_match_is_over(session->match);
}

static void pause_play(void *self)
{
    ph_session *session = self;
    if (is_in_play(session))
        session->storey->rate = 0;
}

/* ---- The controller ---- */

static bool shortcut(void *self, const char *key)
{
    ph_session *session = self;
    if (!ph_same(key, "escape") && !ph_same(key, "p"))
        return false;
    if (is_in_play(session))
        pause_play(session);
    else if (ph_director_phase(session->director) == PH_PAUSED)
        go_on(session);
    else
        return false;
    return true;
}

static void advanced(void *self)
{
    ph_session *session = self;
    const ph_journal *journal = &session->match->journal;
    if (journal->count == session->kept_entries)
        return;
    if (journal->entries[session->kept_entries].tick - session->moved_at <= SETTLING_TICKS)
        keep_unfinished(session);
}

static void load(ph_scene *scene, void *self)
{
    ph_session *session = self;
    session->director = ph_scene_director(scene);
    session->storey = ph_storey_of(scene);
    session->storey->interrupt = pause_play;
    session->storey->advanced = advanced;
    session->storey->shortcut = shortcut;
    if (session->rules && session->game->begin_at && !session->custom)
        session->furthest_round =
            ph_player_round(session->director, session->game, session->rules->name);
    if (session->match)
        enter_run(session, session->match);
    else
        show_start_screen(session);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    ph_session *session = self;
    leave_run(session);
    ph_rules_free(session->rules);
    ph_buffer_free(&session->file_faults);
}

static void tick(ph_scene *scene, void *self)
{
    (void)scene;
    ph_session *session = self;
    ph_match_tick(session->match);
    /* A game's result may be costly to work out, so a new round is looked for once a second. */
    bool due = session->match->verdicts != session->verdicts ||
               session->match->journal.ticks % PH_TICK_RATE == 0;
    if (!session->storey->waiting && due)
        keep_outcome(session);
    int alone = session->match->journal.ticks - session->moved_at;
    if (session->unfinished[0] && !session->director->desc.stepped && alone % LEFT_ALONE_TICKS == 0)
        session->storey->rate = 0;
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    (void)scene;
    ph_session *session = self;
    if (is_in_play(session))
        move(session,
             (ph_entry){PH_ENTRY_CLICK, .aim = ph_aim_from(made->ray),
                        .seen = session->director->judged->moment},
             NULL, made->sight);
}

static void key(ph_scene *scene, void *self, const char *name)
{
    (void)scene;
    if (is_in_play(self))
        move(self, (ph_entry){PH_ENTRY_KEY}, name, NULL);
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

static void command(ph_scene *scene, void *self, const char *id)
{
    (void)scene;
    ph_session *session = self;
    if (ph_same(id, "start") || ph_same(id, "restart")) {
        start(session, ph_same(id, "restart"));
    } else if (ph_same(id, "continue") && session->storey->waiting) {
        start_run(session, session->furthest_round);
    } else if (ph_same(id, "pause")) {
        pause_play(session);
    } else if (ph_same(id, "resume")) {
        go_on(session);
    } else if (ph_same(id, "save-replay")) {
        offer_replay(session);
    } else if (ph_same(id, "menu")) {
        if (!ph_leave_for_menu(session->director))
            show_start_screen(session);
    } else {
        move(session, (ph_entry){PH_ENTRY_COMMAND}, id, NULL);
    }
}

static void hover(ph_scene *scene, void *self, const ph_click *would_be)
{
    (void)scene;
    const ph_session *session = self;
    if (session->game->controller.hover)
        session->game->controller.hover(session->match->scene, session->match->self,
                                        is_in_play(session) ? would_be : NULL);
}

static void describe(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    ph_session_describe(self, ui);
}

static const ph_controller session_controller = {
    sizeof(ph_session), load, unload, tick, click, key, command, hover, describe};

void ph_session_adopt(ph_director *director, ph_match *match)
{
    const ph_journal *journal = &match->journal;
    ph_session session = {match->game, .custom = true, .seeded = true, .seed = journal->seed,
                          .match = match};
    if (journal->revision_count > 0)
        session.rules = ph_rules_copy(journal->revisions[0].rules);
    ph_director_push(director, &session_controller, &session);
}

static bool read_rules(ph_session *session, const ph_play_desc *desc, ph_error *error)
{
    if (desc->rules) {
        session->rules = ph_rules_copy(desc->rules);
    } else if (desc->rules_file && desc->game->schema) {
        ph_format(session->file, sizeof session->file, "%s", desc->rules_file);
        if (!reread_file(session)) {
            ph_fail(error, "%s",
                    session->file_faults.length ? session->file_faults.chars
                                                : "the rules file has no name");
            ph_buffer_free(&session->file_faults);
        }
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
    if (director->replaying)
        return true;
    ph_session session = {desc->game, .custom = desc->rules || desc->rules_file,
                          .offers_modes = desc->offers_modes,
                          .seeded = desc->seeded || director->desc.seeded,
                          .seed = desc->seeded ? desc->seed : director->desc.seed};
    if (!read_rules(&session, desc, error))
        return false;
    if (desc->game->assets && !ph_find_game(director->desc.games, desc->game->id))
        ph_ui_add_strings(director->ui, desc->game->assets);
    if (desc->replace)
        ph_director_replace(director, &session_controller, &session);
    else
        ph_director_push(director, &session_controller, &session);
    return true;
}
