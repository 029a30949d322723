/* Plays a replay, and compares it with the match that results. */
#include "shell/run/playback.h"

#include "stage/shown.h"

#include <limits.h>
#include <time.h>

/* The most that a stranger's file may cost. A day of real play verifies in less. */
enum { LONGEST_VERIFYING_SECONDS = 60 };

static ph_rules *recorded_rules(void *user, int call)
{
    const ph_journal *source = user;
    for (int i = 1; i < source->revision_count; i++)
        if (source->revisions[i].call == call)
            return ph_rules_copy(source->revisions[i].rules);
    return NULL;
}

static const ph_sight *sight_at(const ph_playback *playback, ph_moment moment)
{
    for (int i = 0; i < PH_COUNT(playback->frames) && i < playback->frame_count; i++)
        if (memcmp(&playback->frames[i].moment, &moment, sizeof moment) == 0)
            return playback->frames[i].sight;
    return NULL;
}

/* Captures the present state for each coming click that was aimed at it. Clicks follow the order of
 * their frames, so the search stops at the first that needs a later one. */
static void capture_frames(ph_playback *playback)
{
    const ph_journal *source = &playback->replay->journal;
    const ph_journal *own = &playback->match->journal;
    for (; playback->ahead < source->count; playback->ahead++) {
        const ph_entry *entry = &source->entries[playback->ahead];
        if (entry->kind != PH_ENTRY_CLICK || sight_at(playback, entry->seen))
            continue;
        if (entry->seen.tick != own->ticks || entry->seen.entries != own->count)
            return;
        struct ph_captured_frame *kept =
            &playback->frames[playback->frame_count++ % PH_COUNT(playback->frames)];
        kept->moment = entry->seen;
        kept->sight = kept->sight ? kept->sight : ph_sight_create();
        ph_sight_capture(kept->sight, playback->match->scene,
                         (float)entry->seen.blend / PH_BLEND_STEPS);
    }
}

/* Compares the entry that the match has just made, if any, with the replay's. */
static void compare(ph_playback *playback)
{
    const ph_journal *source = &playback->replay->journal;
    const ph_journal *own = &playback->match->journal;
    if (playback->agreed < own->count && playback->agreed < source->count) {
        const ph_entry *made = &own->entries[playback->agreed];
        const ph_entry *wanted = &source->entries[playback->agreed];
        playback->agreed += made->tick == wanted->tick && made->kind == wanted->kind &&
                            (made->hash == wanted->hash || playback->replay->unchecked);
    }
    /* A file that is cut short says nothing about what follows the cut. */
    playback->differs = playback->agreed < own->count &&
                        (playback->agreed < source->count || playback->replay->ended);
    capture_frames(playback);
}

static void apply(ph_playback *playback, const ph_entry *entry)
{
    const ph_sight *sight = entry->kind == PH_ENTRY_CLICK ? sight_at(playback, entry->seen) : NULL;
    int agreed = playback->agreed;
    if (playback->before_entry)
        playback->before_entry(playback->match, entry,
                               sight ? &(ph_click){ph_aim_ray(&entry->aim), sight} : NULL);
    if (sight || entry->kind != PH_ENTRY_CLICK)
        ph_match_apply(playback->match, *entry, ph_entry_name(&playback->replay->journal, entry),
                       sight);
    compare(playback);
    playback->differs |= playback->agreed == agreed;
}

static void finish_tick(ph_playback *playback)
{
    const ph_replay *replay = playback->replay;
    const ph_journal *source = &replay->journal;
    int tick = playback->match->journal.ticks;
    compare(playback);
    while (!playback->differs && playback->agreed < source->count &&
           source->entries[playback->agreed].tick <= tick)
        apply(playback, &source->entries[playback->agreed]);
    if (tick == source->ticks && replay->ended)
        playback->differs |= ph_match_hash(playback->match) != replay->hash;
}

ph_match *ph_match_again(const ph_host *host, const ph_journal *journal)
{
    ph_match *match =
        ph_match_create(host, &(ph_match_desc){journal->game, ph_journal_rules(journal),
                                               journal->seed, journal->format1_timing});
    match->source = recorded_rules;
    match->source_user = (void *)journal;
    match->recorded = journal;
    ph_match_start(match);
    return match;
}

void ph_playback_begin(ph_playback *playback)
{
    playback->agreed = playback->ahead = playback->frame_count = 0;
    playback->host->replaying = true;
    playback->match = ph_match_again(playback->host, &playback->replay->journal);
    finish_tick(playback);
    playback->host->replaying = false;
}

void ph_playback_free(ph_playback *playback)
{
    for (int i = 0; i < PH_COUNT(playback->frames); i++)
        ph_sight_destroy(playback->frames[i].sight);
}

bool ph_playback_is_done(const ph_playback *playback)
{
    return playback->differs || playback->match->journal.ticks >= playback->replay->journal.ticks;
}

void ph_playback_step(ph_playback *playback)
{
    playback->host->replaying = true;
    ph_match_tick(playback->match);
    finish_tick(playback);
    playback->host->replaying = false;
}

bool ph_playback_run(ph_playback *playback, int tick, double seconds)
{
    enum { TICKS_BETWEEN_LOOKS = 64 };
    clock_t began = clock();
    bool in_time = true;
    for (int steps = 1;
         in_time && !ph_playback_is_done(playback) && playback->match->journal.ticks < tick;
         steps++) {
        ph_playback_step(playback);
        in_time = steps % TICKS_BETWEEN_LOOKS != 0 ||
                  (double)(clock() - began) < seconds * CLOCKS_PER_SEC;
    }
    for (ph_cue cue; ph_scene_next_cue(playback->match->scene, &cue);) {
    }
    return in_time;
}

ph_file_status ph_playback_verify(ph_playback *playback, const char *file, ph_file_status status,
                                  ph_error *error)
{
    ph_playback_begin(playback);
    bool in_time = ph_playback_run(playback, INT_MAX, LONGEST_VERIFYING_SECONDS);
    ph_playback_free(playback);
    playback->match->source = NULL;
    playback->match->recorded = NULL;
    if (!in_time) {
        ph_fail(error, "%s: still not played out after %d seconds, which is the limit", file,
                LONGEST_VERIFYING_SECONDS);
        return PH_FILE_REFUSED;
    }
    if (!playback->differs)
        return status;
    ph_error damage = status == PH_FILE_VALID || !error ? (ph_error){0} : *error;
    int tick = playback->match->journal.ticks;
    ph_fail(error, "%s: the game differs from the replay at tick %d, %d seconds in%s%s", file, tick,
            tick / PH_TICK_RATE, damage.message[0] ? "\n" : "", damage.message);
    return PH_FILE_DAMAGED;
}
