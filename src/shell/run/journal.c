/* The journal of a run, in memory. */
#include "shell/run/journal.h"

#include <stdlib.h>

/* Both are far finer than a pixel of the largest window. */
static const float origin_steps = 4096;
static const float direction_steps = 262144;

static void round_into(int whole[3], ph_vec3 v, float steps)
{
    const float parts[] = {v.x, v.y, v.z};
    for (int i = 0; i < 3; i++)
        whole[i] = (int)floorf(ph_clamp(parts[i] * steps, -2e9F, 2e9F) + 0.5F);
}

static ph_vec3 as_vector(const int whole[3])
{
    return ph_v3((float)whole[0], (float)whole[1], (float)whole[2]);
}

ph_aim ph_aim_from(ph_ray ray)
{
    ph_aim aim;
    round_into(aim.origin, ray.origin, origin_steps);
    round_into(aim.direction, ray.direction, direction_steps);
    return aim;
}

ph_ray ph_aim_ray(const ph_aim *aim)
{
    return (ph_ray){ph_times(as_vector(aim->origin), 1 / origin_steps),
                    ph_normalize(as_vector(aim->direction))};
}

void ph_track_add(ph_track *track, ph_sample sample)
{
    track->count = ph_track_count_at(track, sample.tick - 1);
    PH_RESERVE(track->samples, track->capacity, track->count + 1);
    track->samples[track->count++] = sample;
}

void ph_track_set(ph_track *track, ph_sample sample)
{
    if (memcmp(ph_track_at(track, sample.tick).values, sample.values, sizeof sample.values) != 0)
        ph_track_add(track, sample);
}

int ph_track_count_at(const ph_track *track, int tick)
{
    int low = 0;
    for (int high = track->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (track->samples[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ph_sample ph_track_at(const ph_track *track, int tick)
{
    int count = ph_track_count_at(track, tick);
    return count > 0 ? track->samples[count - 1] : (ph_sample){0};
}

void ph_journal_revise(ph_journal *journal, int call, ph_rules *rules)
{
    PH_RESERVE(journal->revisions, journal->revision_capacity, journal->revision_count + 1);
    journal->revisions[journal->revision_count++] = (ph_revision){call, rules};
}

const ph_rules *ph_journal_rules(const ph_journal *journal)
{
    return journal->revision_count > 0 ? journal->revisions[0].rules : NULL;
}

void ph_journal_add(ph_journal *journal, ph_entry entry, const char *name)
{
    if (name) {
        entry.name = journal->names.length;
        ph_buffer_add(&journal->names, name, strlen(name) + 1);
    }
    PH_RESERVE(journal->entries, journal->capacity, journal->count + 1);
    journal->entries[journal->count++] = entry;
}

const char *ph_entry_name(const ph_journal *journal, const ph_entry *entry)
{
    return ph_kind_has_name(entry->kind) ? journal->names.chars + entry->name : NULL;
}

static ph_track *find_track(const ph_journal *journal, const char *name)
{
    for (int i = 0; i < journal->track_count; i++)
        if (ph_same(journal->tracks[i].name, name))
            return &journal->tracks[i];
    return NULL;
}

ph_sample ph_journal_sample(const ph_journal *journal, const char *name, int tick)
{
    const ph_track *track = find_track(journal, name);
    return track ? ph_track_at(track, tick) : (ph_sample){0};
}

ph_track *ph_journal_track(ph_journal *journal, const char *name)
{
    ph_track *track = find_track(journal, name);
    if (track)
        return track;
    PH_RESERVE(journal->tracks, journal->track_capacity, journal->track_count + 1);
    track = &journal->tracks[journal->track_count++];
    ph_format(track->name, sizeof track->name, "%s", name);
    return track;
}

void ph_journal_move_tracks(ph_journal *from, ph_journal *to)
{
    for (int i = 0; i < from->track_count; i++) {
        ph_track moved = from->tracks[i];
        moved.count = ph_track_count_at(&moved, to->ticks);
        ph_track *track = ph_journal_track(to, moved.name);
        from->tracks[i] = *track; /* so that it is freed with `from` */
        *track = moved;
    }
}

void ph_journal_free(ph_journal *journal)
{
    for (int i = 0; i < journal->revision_count; i++)
        ph_rules_free(journal->revisions[i].rules);
    for (int i = 0; i < journal->track_count; i++)
        free(journal->tracks[i].samples);
    free(journal->tracks);
    free(journal->revisions);
    free(journal->entries);
    ph_buffer_free(&journal->names);
    *journal = (ph_journal){0};
}
