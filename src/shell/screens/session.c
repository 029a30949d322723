/* Starts, pauses and ends the runs of a session, and gives them the player's input. */
#include "shell/screens/session.h"

#include "platform/platform.h"
#include "shell/run/modes.h"
#include "shell/run/pointer.h"
#include "shell/save/progress.h"

#include <playhouse/exchange.h>
#include <playhouse/program.h>

#include <stdlib.h>

/* Resuming plays every tick again, so a puzzle that is left alone this long is paused. */
enum { LEFT_ALONE_TICKS = 10 * 60 * PH_TICK_RATE };
/* How long a screen that the game has brought up ignores clicks. */
static const double guard_seconds = 0.4;

/* ---- Rules and seeds ---- */

/* Takes up the rules file if it has changed. After an error, the last good rules stay. */
static bool reread_file(ph_session *session)
{
    ph_rules *rules = ph_rules_file_read(&session->file, session->game->schema);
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
    if (!reread_file(session))
        return NULL;
    bool fits = session->match->journal.revision_count < PH_REPLAY_MAX_REVISIONS;
    ph_director_notify(session->director,
                       ph_tr(session->director->ui, fits ? "rules.reloaded" : "rules.next_run"));
    return fits ? ph_rules_copy(session->rules) : NULL;
}

uint64_t ph_today(void)
{
    const struct tm *date = localtime(&(time_t){time(NULL)});
    int stamp = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)stamp;
}

/* Today's date as a number, if the rules are a daily's; otherwise 0. */
static uint64_t daily_seed(const ph_session *session)
{
    return ph_is_daily(session->game, session->rules) ? ph_today() : 0;
}

static uint64_t next_seed(const ph_session *session)
{
    if (session->seeded || daily_seed(session))
        return session->seeded ? session->seed : daily_seed(session);
    double moment[] = {(double)time(NULL), ph_platform_now()};
    /* Short enough to read out and type again. */
    return ph_hash(PH_HASH_START, moment, sizeof moment) % 1000000000;
}

/* ---- Runs ---- */

static void flush(ph_session *session)
{
    if (session->director->save.count > 0 && session->director->retry_at == 0)
        ph_flush_player_data(session->director);
}

/* Saves what the latest tick or input has earned, and prepares the screen that it brings up. */
static void follow_match(ph_session *session)
{
    const ph_match *match = session->match;
    ph_autosave *autosave = &session->autosave;
    bool ended = match->verdict_count > autosave->verdict_count;
    ph_autosave_result(autosave);
    if (ended) {
        session->finished_one = true;
        ph_record_match(session->director, match);
        ph_autosave_unfinished(autosave);
    }
    flush(session);
    if (match->phase == session->phase)
        return;
    session->phase = match->phase;
    if (match->phase == PH_ROUND_OVER || ph_match_is_over(match))
        session->director->guarded_until =
            session->director->now - ph_seconds(session->entry->carry) + guard_seconds;
    int round = ph_match_result(match).round;
    bool retry = match->phase == PH_LOST && !session->rival &&
                 ph_can_begin_at(session->game, session->rules, round);
    session->continue_round = retry ? round : 0;
}

static void leave_run(ph_session *session)
{
    if (!session->match)
        return;
    /* A run in which nothing was done is no reason to record over one that was finished. */
    bool played = session->touched_at >= 0 || session->match->verdict_count > 0;
    if (!session->entry->waiting && (played || !session->finished_one))
        ph_record_match(session->director, session->match);
    ph_autosave_all(&session->autosave);
    flush(session);
    if (session->autosave.round > session->furthest_round)
        session->furthest_round = session->autosave.round;
    ph_match_destroy(session->match);
    session->match = session->entry->match = NULL;
}

static void go_on(ph_session *session)
{
    session->entry->waiting = false;
    session->entry->rate = 1;
    session->confirming = NULL;
    session->sharing = false;
    ph_devices_forget_changes(&session->director->devices);
}

static void enter_run(ph_session *session, ph_match *match, int first_round)
{
    uint64_t today = daily_seed(session);
    match->source = revised_rules;
    match->source_user = session;
    match->built_in = session->rules && !session->custom;
    session->match = match;
    session->autosave = (ph_autosave){&session->director->history, match,
                                      session->custom || (today && match->journal.seed != today),
                                      first_round, session->autosave.unfinished};
    ph_autosave_begin(&session->autosave);
    session->today = today;
    session->calendar = (ph_calendar){session->director, session->game, ph_match_mode(match),
                                      session->autosave.custom ? 0 : today};
    session->calendar.has_stars = today && (!session->game->gives_stars ||
                                            session->game->gives_stars(session->rules->values));
    ph_reserve_pointer(match);
    session->phase = match->phase;
    session->touched_at = -1;
    session->continue_round = 0;
    ph_show_match(session->entry, match);
    go_on(session);
}

/* `attempt` picks one of the unfinished runs, if there are several. */
static void show_start_screen(ph_session *session, int attempt)
{
    ph_director *director = session->director;
    leave_run(session);
    ph_match_desc desc = {session->game, session->rules, next_seed(session)};
    /* A race begins at the start, and leaves the player's own unfinished run as it is. */
    ph_match *resumed = session->rival
                            ? NULL
                            : ph_unfinished_load(&session->autosave.unfinished, &director->save,
                                                 &director->host, &desc, session->custom, attempt);
    enter_run(session, resumed ? resumed : ph_match_create(&director->host, &desc), 1);
    session->entry->waiting = true;
    session->entry->rate = resumed ? 0 : 1;
    if (session->rules && session->game->begin_at && !session->custom && !session->rival &&
        !session->today) {
        int round = ph_progress_load(&director->save, session->game, session->rules->name);
        round = ph_max_int(round, session->furthest_round);
        session->continue_round = ph_can_begin_at(session->game, session->rules, round) ? round : 0;
    }
}

static void start_run(ph_session *session, int round)
{
    leave_run(session);
    ph_rules *rules = session->rules ? ph_rules_copy(session->rules) : NULL;
    if (!(rules && round > 1 && session->game->begin_at(rules->values, round)))
        round = 1;
    enter_run(session,
              ph_match_create(&session->director->host,
                              &(ph_match_desc){session->game, rules, next_seed(session)}),
              round);
    ph_rules_free(rules);
    ph_match_start(session->match);
    /* Starting is not yet a change that is worth saving. */
    session->autosave.model_hash = ph_match_model_hash(session->match);
    follow_match(session);
}

static void follow_input(ph_session *session)
{
    session->touched_at = session->match->journal.ticks;
    follow_match(session);
    ph_autosave_unfinished(&session->autosave);
    flush(session);
}

static void give(ph_session *session, ph_entry entry, const char *name, const ph_sight *sight)
{
    if (ph_match_apply(session->match, entry, name, sight))
        follow_input(session);
}

/* A run belongs to the day that it began. Once it is over, or before it starts, a new day brings
 * its own start screen. */
static bool turn_day(ph_session *session, bool leaves_run)
{
    bool turns = (leaves_run || session->entry->waiting) && session->today &&
                 session->today != daily_seed(session);
    if (turns)
        show_start_screen(session, 0);
    return turns;
}

static void start(ph_session *session, bool again)
{
    if (turn_day(session, !session->game->restart || session->match->phase == PH_WON) && again)
        return;
    if (reread_file(session))
        ph_session_set_address(session);
    bool changed =
        session->file.path[0] && ph_rules_hash(session->rules) != session->autosave.rules_hash;
    /* The changed rules may have an unfinished run of their own. */
    if (changed && session->game->resumes)
        show_start_screen(session, 0);
    const ph_match *match = session->match;
    bool can_go_on = match->phase != PH_READY && (!changed || session->game->resumes);
    if (can_go_on && (!again || (session->game->restart && match->phase != PH_WON))) {
        go_on(session);
        if (again)
            give(session, (ph_entry){PH_ENTRY_RESTART}, NULL, NULL);
    } else {
        start_run(session, ph_restart_round(session));
    }
}

static bool is_in_play(const ph_session *session)
{
    return !session->entry->waiting && session->entry->rate > 0 &&
           !ph_match_is_over(session->match);
}

static void pause_play(void *self)
{
    ph_session *session = self;
    if (!session->match || !is_in_play(session))
        return;
    ph_release_all(session->director);
    session->entry->rate = 0;
    ph_autosave_all(&session->autosave);
    flush(session);
}

/* One slip of the hand must not end a run, so such a button first pauses and asks. */
static bool asks_first(ph_session *session, const char *id)
{
    const ph_game *game = session->game;
    bool loses_run = ph_same(id, "menu") ? !game->resumes || session->rival
                                         : ph_same(id, "restart") && !game->restart;
    if (!loses_run || !is_in_play(session) || session->director->deliberate)
        return false;
    pause_play(session);
    session->confirming = ph_same(id, "menu") ? "menu" : "restart";
    /* So that the keyboard leaves that button. */
    ph_ui_enter_scene(session->director->ui, session->director->depth);
    return true;
}

/* Back in a browser is such a slip too. Once the player has been asked, a second one leaves. */
static bool guards_run(void *self)
{
    ph_session *session = self;
    bool is_saved = session->game->resumes && !session->rival;
    if (session->entry->waiting || ph_match_is_over(session->match) || is_saved ||
        ph_same(session->confirming, "menu"))
        return false;
    pause_play(session);
    session->confirming = "menu";
    return true;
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
    turn_day(session, false);
    ph_autosave_unfinished(&session->autosave);
    flush(session);
}

static void load(ph_scene *scene, void *self)
{
    ph_session *session = self;
    session->director = ph_scene_director(scene);
    session->entry = ph_entry_of(scene);
    session->entry->interrupt = pause_play;
    session->entry->advanced = advanced;
    session->entry->shortcut = shortcut;
    session->entry->guards_run = guards_run;
    ph_session_set_address(session);
    if (session->match)
        enter_run(session, session->match, 1);
    else
        show_start_screen(session, 0);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    ph_session *session = self;
    leave_run(session);
    ph_rules_free(session->rules);
    ph_buffer_free(&session->file.errors);
    ph_buffer_free(&session->link);
    if (session->rival)
        ph_challenge_free(session->rival);
    free(session->rival);
}

static void tick(ph_scene *scene, void *self)
{
    (void)scene;
    ph_session *session = self;
    ph_match_tick(session->match);
    if (session->entry->waiting)
        return;
    follow_match(session);
    if (ph_controls_are_active(ph_controls_of(session->match->scene)))
        session->touched_at = session->match->journal.ticks;
    int alone = session->match->journal.ticks - session->touched_at;
    if (session->autosave.unfinished.stem[0] && !session->director->desc.stepped && alone > 0 &&
        alone % LEFT_ALONE_TICKS == 0)
        session->entry->rate = 0;
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    (void)scene;
    ph_session *session = self;
    if (!is_in_play(session))
        return;
    ph_record_click(session->match, made);
    /* A puzzle is saved after every move, so its replay leaves out the pointer's path. */
    if (!session->game->resumes)
        ph_record_pointer(session->match, made);
    give(session,
         (ph_entry){PH_ENTRY_CLICK, .aim = ph_aim_from(made->ray),
                    .seen = session->director->clicked->moment},
         NULL, made->sight);
}

static void drag(ph_scene *scene, void *self, const ph_drag *made)
{
    (void)scene;
    ph_session *session = self;
    ph_drag given = *made;
    if (!is_in_play(session)) {
        session->director->drag.active = false;
        given.stage = PH_DRAG_CANCELLED;
    }
    if (ph_match_drag(session->match, &given))
        follow_input(session);
}

static void zoom(ph_scene *scene, void *self, const ph_click *at, float factor)
{
    (void)scene;
    const ph_match *match = ((ph_session *)self)->match;
    if (is_in_play(self) && match->game->controller.zoom)
        match->game->controller.zoom(match->scene, match->self, at, factor);
}

static void key(ph_scene *scene, void *self, const char *name)
{
    (void)scene;
    if (is_in_play(self))
        give(self, (ph_entry){PH_ENTRY_KEY}, name, NULL);
}

static void choose_mode(const ph_session *session, const char *mode)
{
    ph_error error;
    ph_play_desc play = {
        session->game,        mode,           .seeded = session->seeded, .seed = session->seed,
        .offers_modes = true, .replace = true};
    if (!ph_same(mode, session->rules->name) && !ph_director_play(session->director, &play, &error))
        ph_director_notify(session->director, error.message);
}

static void command(ph_scene *scene, void *self, const char *id)
{
    (void)scene;
    ph_session *session = self;
    const ph_unfinished *unfinished = &session->autosave.unfinished;
    bool waiting = session->entry->waiting;
    bool of_calendar = session->calendar.date && !is_in_play(session) &&
                       strncmp(id, PH_CALENDAR_ID, strlen(PH_CALENDAR_ID)) == 0;
    if (of_calendar || asks_first(session, id) || ph_session_link_command(session, id))
        return;
    if (ph_same(id, "start") || ph_same(id, "restart")) {
        start(session, ph_same(id, "restart"));
    } else if (ph_same(id, "continue") && session->continue_round) {
        reread_file(session);
        if (!turn_day(session, true))
            start_run(session, session->continue_round);
    } else if (ph_same(id, "other-attempt") && waiting && unfinished->count > 1) {
        show_start_screen(session, (unfinished->index + 1) % unfinished->count);
    } else if (strncmp(id, "mode.", strlen("mode.")) == 0 && waiting && ph_offers_modes(session)) {
        choose_mode(session, id + strlen("mode."));
    } else if (ph_same(id, "pause")) {
        pause_play(session);
    } else if (ph_same(id, "resume")) {
        go_on(session);
    } else if (ph_same(id, "menu")) {
        if (!ph_leave_for_menu(session->director))
            show_start_screen(session, 0);
    } else {
        give(session, (ph_entry){PH_ENTRY_COMMAND}, id, NULL);
    }
}

/* Under a moving camera even a pointer at rest fills the replay, so it must be worth watching. */
static bool uses_pointer(const ph_session *session)
{
    const ph_controls *controls = ph_controls_of(session->match->scene);
    bool aims = controls->uses_ray || session->game->controller.click;
    return !controls->wants_lock &&
           (!controls->uses_movement || (aims && !session->director->pad.in_use));
}

static void hover(ph_scene *scene, void *self, const ph_click *would_be)
{
    (void)scene;
    const ph_session *session = self;
    would_be = is_in_play(session) ? would_be : NULL;
    if (is_in_play(session) && !session->game->resumes)
        ph_record_pointer(session->match, uses_pointer(session) ? would_be : NULL);
    if (session->game->controller.hover)
        session->game->controller.hover(session->match->scene, session->match->self, would_be);
}

static void describe(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    ph_session_describe(self, ui);
}

static bool may_close(ph_scene *scene, void *self)
{
    (void)scene;
    const ph_match *match = ((ph_session *)self)->match;
    const ph_controller *game = &match->game->controller;
    return !game->may_close || game->may_close(match->scene, match->self);
}

static void wake(ph_scene *scene, void *self)
{
    (void)scene;
    const ph_match *match = ((ph_session *)self)->match;
    if (match->game->controller.wake)
        match->game->controller.wake(match->scene, match->self);
}

static const ph_controller session_controller = {
    sizeof(ph_session), load,      unload,       tick,         click,       key, command, hover,
    describe,           may_close, .wake = wake, .drag = drag, .zoom = zoom};

/* ---- Opening a session ---- */

void ph_session_adopt(ph_director *director, ph_match *match)
{
    const ph_rules *rules = ph_journal_rules(&match->journal);
    ph_director_push(director, &session_controller,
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
    ph_director_push(director, &session_controller, &session);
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
        if (!reread_file(session))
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
        ph_director_replace(director, &session_controller, &session);
    else
        ph_director_push(director, &session_controller, &session);
    return true;
}
