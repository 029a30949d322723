/* Writes a match as a replay. */
#include "shell/run/lines.h"
#include "shell/run/replay.h"

#include <inttypes.h>

static void print_revision(const ph_revision *revision, ph_buffer *text)
{
    ph_buffer rules = {0};
    ph_rules_print(revision->rules, false, &rules);
    ph_buffer_print(text, "rules %d\n", revision->call);
    ph_lines lines = ph_lines_of(&rules);
    for (const char *line; (line = ph_next_line(&lines));)
        ph_buffer_print(text, "| %s\n", line);
    ph_buffer_free(&rules);
}

/* The samples of ticks that follow each other share a line. Each is written as its difference from
 * the one before, which is a small number. */
static void print_track(const ph_track *track, ph_buffer *text)
{
    int width = 1;
    for (int i = 0; i < track->count; i++)
        for (int value = width; value < PH_TRACK_VALUES; value++)
            width = track->samples[i].values[value] ? value + 1 : width;
    ph_buffer_print(text, "track %s %d", track->name, width);
    ph_sample before = {-2};
    for (int i = 0; i < track->count; before = track->samples[i++]) {
        const ph_sample *sample = &track->samples[i];
        if (sample->tick != before.tick + 1)
            ph_buffer_print(text, "\n@ %d", sample->tick);
        for (int value = 0; value < width; value++)
            ph_buffer_print(text, " %d", sample->values[value] - before.values[value]);
    }
    ph_buffer_add(text, "\n", 1);
}

static void print_entry(const ph_journal *journal, const ph_entry *entry, ph_buffer *text)
{
    static const char *const words[] = {PH_ENTRY_WORDS};
    ph_buffer_print(text, "%d %s %08" PRIx32, entry->tick, words[entry->kind], entry->hash);
    if (ph_kind_has_name(entry->kind))
        ph_buffer_print(text, " %s", ph_entry_name(journal, entry));
    if (entry->kind == PH_ENTRY_CLICK) {
        const int *from = entry->aim.origin;
        const int *along = entry->aim.direction;
        ph_buffer_print(text, " %d %d %d %d %d %d %d %d %d", from[0], from[1], from[2], along[0],
                        along[1], along[2], entry->seen.tick, entry->seen.entries,
                        entry->seen.blend);
    }
    int count = entry->kind == PH_ENTRY_MOVE ? PH_MOVE_VALUES : 0;
    while (count > 0 && entry->values[count - 1] == 0)
        count--;
    for (int i = 0; i < count; i++) {
        ph_buffer_add(text, " ", 1);
        ph_number_print(entry->values[i], text);
    }
    ph_buffer_add(text, "\n", 1);
}

void ph_replay_print(const ph_match *match, ph_buffer *text)
{
    const ph_journal *journal = &match->journal;
    ph_buffer_clear(text);
    ph_buffer_print(text, PH_REPLAY_FORMAT " %d\ngame %s\nseed %" PRIu64 "\n", PH_REPLAY_VERSION,
                    match->game->id, journal->seed);
    if (journal->format1_timing)
        ph_buffer_print(text, "timing 1\n");
    if (ph_match_attempt_start(match) > 0)
        ph_buffer_print(text, "start %d\n", ph_match_attempt_start(match));
    for (int i = 0; i < journal->revision_count; i++)
        print_revision(&journal->revisions[i], text);
    for (int i = 0; i < journal->track_count; i++)
        if (journal->tracks[i].count > 0)
            print_track(&journal->tracks[i], text);
    for (int i = 0; i < journal->count; i++)
        print_entry(journal, &journal->entries[i], text);
    ph_buffer_print(text, "end %d %016" PRIx64 "\n", journal->ticks, ph_match_hash(match));
    /* No line ending, so that the loss of even one byte shows. */
    ph_buffer_print(text, "sum %016" PRIx64,
                    ph_hash(PH_HASH_START, text->chars, (size_t)text->length));
}
