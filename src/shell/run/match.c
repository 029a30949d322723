/* Runs one match, and writes its journal. */
#include "shell/run/match.h"

#include "shell/run/report.h"
#include "stage/shown.h"

#include <stdlib.h>

/* Room for a quarter of an hour, so that play seldom has to allocate. */
enum { USUAL_ENTRIES = 2048 };

ph_scene_context *ph_context_of(ph_scene *scene)
{
    static const ph_service context = {.size = sizeof(ph_scene_context)};
    return ph_service_of(scene, &context);
}

ph_match *ph_match_create(const ph_host *host, const ph_match_desc *desc)
{
    const ph_game *game = desc->game;
    ph_match *match = ph_alloc(1, sizeof *match);
    *match = (ph_match){.game = game,
                        .scene = ph_scene_create(desc->seed),
                        .self = ph_alloc(1, game->controller.size),
                        .phase = PH_READY,
                        .journal = {game, desc->seed, desc->format1_timing},
                        .inputs_hash = desc->seed};
    if (desc->format1_timing)
        ph_scene_keep_format1_timing(match->scene);
    if (desc->rules)
        ph_journal_revise(&match->journal, 0, ph_rules_copy(desc->rules));
    *ph_context_of(match->scene) = (ph_scene_context){host->director, match, &game->controller};
    if (game->controller.load)
        game->controller.load(match->scene, match->self);
    return match;
}

void ph_match_destroy(ph_match *match)
{
    if (!match)
        return;
    if (match->game->controller.unload)
        match->game->controller.unload(match->scene, match->self);
    ph_scene_destroy(match->scene);
    ph_journal_free(&match->journal);
    free(match->verdicts);
    free(match->self);
    free(match);
}

/* ---- Hashes ---- */

static uint64_t hash_with_clock(const ph_match *match, int ticks)
{
    const ph_game *game = match->game;
    ph_report report = ph_report_begin(match->scene, match->phase, ticks);
    if (game->model || game->report)
        (game->model ? game->model : game->report)(match->scene, match->self, &report);
    return report.hash;
}

uint64_t ph_match_hash(const ph_match *match) { return hash_with_clock(match, match->played); }

uint64_t ph_match_model_hash(const ph_match *match) { return hash_with_clock(match, 0); }

uint64_t ph_match_key(const ph_match *match)
{
    return ph_hash(match->inputs_hash, &match->journal.ticks, sizeof match->journal.ticks);
}

/* ---- Playing ---- */

static void record(ph_match *match, ph_entry entry, const char *name)
{
    entry.tick = match->journal.ticks;
    entry.hash = (uint32_t)ph_match_hash(match);
    match->inputs_hash = ph_hash(ph_match_key(match), &entry.hash, sizeof entry.hash);
    if (match->phase != PH_READY)
        ph_journal_add(&match->journal, entry, name);
}

/* A game's result is asked for only after its callback has returned, when it is complete. */
static void record_verdict(ph_match *match)
{
    ph_result result = match->just_ended ? ph_match_result(match) : (ph_result){0};
    if (match->just_ended && !result.repeated) {
        PH_RESERVE(match->verdicts, match->verdict_capacity, match->verdict_count + 1);
        match->verdicts[match->verdict_count++] = (ph_verdict){result.attempt, ph_match_key(match)};
    }
    match->just_ended = false;
}

void ph_match_start(ph_match *match)
{
    PH_RESERVE(match->journal.entries, match->journal.capacity, USUAL_ENTRIES);
    PH_RESERVE(match->journal.names.chars, match->journal.names.capacity, 4 * USUAL_ENTRIES);
    match->phase = PH_PLAYING;
    if (match->game->start)
        match->game->start(match->scene, match->self);
    record(match, (ph_entry){PH_ENTRY_CHECK}, NULL);
    record_verdict(match);
}

void ph_match_tick(ph_match *match)
{
    bool started = match->phase != PH_READY;
    match->journal.ticks += started;
    match->played += started && !ph_match_is_over(match);
    ph_scene_step(match->scene, ph_seconds(PH_TICK));
    if (!started)
        return;
    if (match->game->controller.tick)
        match->game->controller.tick(match->scene, match->self);
    if (match->journal.ticks % PH_CHECK_TICKS == 0)
        record(match, (ph_entry){PH_ENTRY_CHECK}, NULL);
    record_verdict(match);
}

/* False if the game has no callback for it. */
static bool give_input(ph_match *match, const ph_entry *entry, const char *name,
                       const ph_sight *sight)
{
    const ph_controller *controller = &match->game->controller;
    if (entry->kind == PH_ENTRY_CLICK && controller->click)
        controller->click(match->scene, match->self, &(ph_click){ph_aim_ray(&entry->aim), sight});
    else if (entry->kind == PH_ENTRY_KEY && controller->key)
        controller->key(match->scene, match->self, name);
    else if (entry->kind == PH_ENTRY_COMMAND && controller->command)
        controller->command(match->scene, match->self, name);
    else
        return false;
    return true;
}

static bool give_move(ph_match *match, const ph_entry *entry, const char *name)
{
    ph_move move = {name};
    memcpy(move.values, entry->values, sizeof move.values);
    return match->game->move && match->game->move(match->scene, match->self, &move);
}

static bool give_restart(ph_match *match)
{
    if (!match->game->restart)
        return false;
    match->phase = PH_PLAYING;
    match->played = 0;
    match->restarts++;
    match->game->restart(match->scene, match->self);
    return true;
}

bool ph_match_apply(ph_match *match, ph_entry entry, const char *name, const ph_sight *sight)
{
    int count = match->journal.count;
    bool is_input = entry.kind != PH_ENTRY_MOVE && entry.kind != PH_ENTRY_RESTART;
    bool took_moves = match->takes_moves;
    match->takes_moves = is_input;
    bool recorded = is_input ? give_input(match, &entry, name, sight) && !match->game->move
                    : entry.kind == PH_ENTRY_MOVE ? give_move(match, &entry, name)
                                                  : give_restart(match);
    match->takes_moves = took_moves;
    if (recorded)
        record(match, entry, name);
    record_verdict(match);
    return match->journal.count > count;
}

bool ph_match_drag(ph_match *match, const ph_drag *drag)
{
    int count = match->journal.count;
    match->takes_moves = drag->stage != PH_DRAG_CANCELLED;
    if (match->game->controller.drag)
        match->game->controller.drag(match->scene, match->self, drag);
    match->takes_moves = false;
    return match->journal.count > count;
}

bool ph_match_is_over(const ph_match *match)
{
    return match->phase == PH_WON || match->phase == PH_LOST;
}

ph_result ph_match_result(const ph_match *match)
{
    ph_result result = match->game->result ? match->game->result(match->self) : (ph_result){0};
    if (!(result.seconds > 0)) {
        result.attempt = match->restarts;
        result.seconds = (float)match->played / PH_TICK_RATE;
    }
    return result;
}

const char *ph_match_mode(const ph_match *match)
{
    const ph_rules *rules = ph_journal_rules(&match->journal);
    return rules ? rules->name : "";
}

int ph_match_attempt_start(const ph_match *match)
{
    int restarts = ph_match_result(match).attempt;
    for (int i = 0; restarts > 0 && i < match->journal.count; i++)
        if (match->journal.entries[i].kind == PH_ENTRY_RESTART && --restarts == 0)
            return match->journal.entries[i].tick;
    return 0;
}

/* ---- What a game asks of its match ---- */

static ph_match *match_of(ph_scene *scene) { return scene ? ph_context_of(scene)->match : NULL; }

bool ph_make_move(ph_scene *scene, ph_move move)
{
    ph_match *match = match_of(scene);
    ph_entry entry = {PH_ENTRY_MOVE};
    size_t length = move.name ? strlen(move.name) : 0;
    bool valid = length > 0 && length < PH_NAME_SIZE && !strpbrk(move.name, " \t\r\n");
    for (int i = 0; i < PH_MOVE_VALUES; i++) {
        valid &= isfinite(move.values[i]) != 0;
        entry.values[i] = move.values[i] + 0.0F; /* -0 becomes 0, as it does in a file */
    }
    bool allowed = match && match->game->move && match->takes_moves;
    if (allowed && valid)
        return ph_match_apply(match, entry, move.name, NULL);
    if (allowed)
        ph_warn("ph_make_move: a move needs a name of one word, and finite values");
    else if (!match || match->misplaced_moves++ == 0) /* `tick` would repeat it 60 times a second */
        ph_warn("ph_make_move: call it from `click`, `drag`, `key` or `command`, in a game with "
                "`move`. In `tick`, change the game directly: held input is in the replay already");
    return false;
}

const void *ph_game_rules(ph_scene *scene)
{
    const ph_match *match = match_of(scene);
    int count = match ? match->journal.revision_count : 0;
    return count ? match->journal.revisions[count - 1].rules->values : NULL;
}

uint64_t ph_game_seed(ph_scene *scene)
{
    const ph_match *match = match_of(scene);
    return match ? match->journal.seed : 0;
}

const char *ph_game_mode(ph_scene *scene)
{
    const ph_match *match = match_of(scene);
    return match && match->built_in ? ph_match_mode(match) : NULL;
}

bool ph_refresh_rules(ph_scene *scene)
{
    ph_match *match = match_of(scene);
    if (!match || !match->source || match->phase == PH_READY)
        return false;
    ph_rules *rules = match->source(match->source_user, ++match->refreshes);
    if (rules)
        ph_journal_revise(&match->journal, match->refreshes, rules);
    return rules != NULL;
}

ph_phase ph_game_phase(ph_scene *scene)
{
    const ph_match *match = match_of(scene);
    if (!match)
        return PH_MENU;
    return match->shown_paused ? PH_PAUSED : match->phase;
}

void ph_set_phase(ph_scene *scene, ph_phase phase)
{
    ph_match *match = match_of(scene);
    if (!match || match->phase == PH_READY || phase < PH_COUNTDOWN || phase > PH_LOST ||
        phase == PH_PAUSED) {
        ph_warn("ph_set_phase: only the shell starts, pauses and leaves a game");
        return;
    }
    bool was_over = ph_match_is_over(match);
    match->phase = phase;
    match->just_ended = ph_match_is_over(match) && (match->just_ended || !was_over);
}

double ph_game_time(ph_scene *scene)
{
    const ph_match *match = match_of(scene);
    return match ? (double)match->played / PH_TICK_RATE : 0;
}
