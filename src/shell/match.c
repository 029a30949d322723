#include "shell/match.h"

#include "shell/stack.h"

#include <stdlib.h>

/* Room for a quarter of an hour, so that play seldom has to allocate. */
enum { USUAL_ENTRIES = 2048 };

ph_match *ph_match_create(ph_director *director, const ph_game *game, const ph_rules *rules,
                          uint64_t seed)
{
    ph_match *match = ph_alloc(1, sizeof *match);
    *match = (ph_match){.game = game,
                        .scene = ph_scene_create(seed),
                        .self = ph_alloc(1, game->controller.size),
                        .phase = PH_READY,
                        .journal = {.game = game, .seed = seed}};
    if (rules)
        ph_journal_revise(&match->journal, 0, ph_rules_copy(rules));
    *ph_backstage_of(match->scene) = (ph_backstage){director, match};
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
    free(match->self);
    free(match);
}

static void note(ph_match *match, ph_entry entry, const char *name)
{
    entry.tick = match->journal.ticks;
    entry.hash = (uint32_t)ph_match_hash(match);
    ph_journal_add(&match->journal, entry, name);
}

void ph_match_start(ph_match *match)
{
    PH_RESERVE(match->journal.entries, match->journal.capacity, USUAL_ENTRIES);
    PH_RESERVE(match->journal.names.chars, match->journal.names.capacity, USUAL_ENTRIES);
    match->phase = PH_PLAYING;
    if (match->game->start)
        match->game->start(match->scene, match->self);
    note(match, (ph_entry){PH_ENTRY_CHECK}, NULL);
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
        note(match, (ph_entry){PH_ENTRY_CHECK}, NULL);
}

void ph_match_apply(ph_match *match, ph_entry entry, const char *name, const ph_sight *sight)
{
    const ph_controller *controller = &match->game->controller;
    if (entry.kind == PH_ENTRY_CLICK && controller->click) {
        controller->click(match->scene, match->self, &(ph_click){ph_aim_ray(&entry.aim), sight});
    } else if (entry.kind == PH_ENTRY_KEY && controller->key) {
        controller->key(match->scene, match->self, name);
    } else if (entry.kind == PH_ENTRY_COMMAND && controller->command) {
        controller->command(match->scene, match->self, name);
    } else if (entry.kind == PH_ENTRY_RESTART && match->game->restart) {
        match->phase = PH_PLAYING;
        match->played = 0;
        match->game->restart(match->scene, match->self);
    } else {
        return;
    }
    if (match->phase != PH_READY)
        note(match, entry, name);
}

bool ph_match_is_over(const ph_match *match)
{
    return match->phase == PH_WON || match->phase == PH_LOST;
}

ph_result ph_match_result(const ph_match *match)
{
    return match->game->result ? match->game->result(match->self) : (ph_result){0};
}

const char *ph_match_mode(const ph_match *match)
{
    return match->journal.revision_count ? match->journal.revisions[0].rules->name : "";
}

/* ---- What a game asks of its run ---- */

const void *ph_game_rules(ph_scene *scene)
{
    const ph_match *match = ph_backstage_of(scene)->match;
    int count = match ? match->journal.revision_count : 0;
    return count ? match->journal.revisions[count - 1].rules->values : NULL;
}

bool ph_refresh_rules(ph_scene *scene)
{
    ph_match *match = ph_backstage_of(scene)->match;
    if (!match || !match->source || match->phase == PH_READY)
        return false;
    ph_rules *rules = match->source(match->source_user, ++match->refreshes);
    if (rules)
        ph_journal_revise(&match->journal, match->refreshes, rules);
    return rules != NULL;
}

ph_phase ph_game_phase(ph_scene *scene)
{
    const ph_match *match = ph_backstage_of(scene)->match;
    if (!match)
        return PH_MENU;
    return match->shown_paused ? PH_PAUSED : match->phase;
}

void ph_set_phase(ph_scene *scene, ph_phase phase)
{
    ph_match *match = ph_backstage_of(scene)->match;
    if (!match || match->phase == PH_READY || phase == PH_MENU || phase == PH_READY ||
        phase == PH_PAUSED) {
        ph_warn("ph_set_phase: the shell alone starts, pauses and leaves a game");
        return;
    }
    bool was_over = ph_match_is_over(match);
    match->phase = phase;
    match->verdicts += !was_over && ph_match_is_over(match);
}

double ph_game_time(ph_scene *scene)
{
    const ph_match *match = ph_backstage_of(scene)->match;
    return match ? (double)match->played / PH_TICK_RATE : 0;
}
