#include "ufo/model/record.h"

static void note(ufo_attempts *attempts, bool hit)
{
    attempts->tries++;
    attempts->hits += hit;
}

int ufo_slice_seconds(const ufo_record *record) { return 5 << record->slice_doublings; }

static void merge_slices(ufo_record *record)
{
    for (int i = 0; i < UFO_SLICES; i++) {
        ufo_attempts slice = record->slices[i];
        record->slices[i] = (ufo_attempts){0};
        record->slices[i / 2].hits += slice.hits;
        record->slices[i / 2].tries += slice.tries;
    }
    record->slice_doublings++;
}

void ufo_record_shot(ufo_record *record, int tick, bool hit)
{
    int second = tick / PH_TICK_RATE;
    while (second / ufo_slice_seconds(record) >= UFO_SLICES)
        merge_slices(record);
    int slice = second / ufo_slice_seconds(record);
    note(&record->slices[slice], hit);
    record->slices_used = slice + 1;
}

void ufo_record_reaction(ufo_record *record, int tick, int disc_age)
{
    int since_hit = tick - record->latest_hit;
    int ticks = since_hit < disc_age ? since_hit : disc_age;
    record->reactions[ticks < UFO_LONGEST_REACTION ? ticks : UFO_LONGEST_REACTION]++;
    record->latest_hit = tick;
}

static int zone(float share, int zones)
{
    return (int)ph_clamp(share * (float)zones, 0, (float)zones - 1);
}

void ufo_record_zone(ufo_record *record, ph_vec3 shown, bool hit)
{
    int row = zone((1 - shown.y) / 2, UFO_ZONE_ROWS);
    int column = zone((1 + shown.x) / 2, UFO_ZONE_COLUMNS);
    note(&record->zones[row][column], hit);
}

void ufo_record_miss(ufo_record *record, ph_vec2 offset)
{
    record->misses[(record->ahead + record->behind) % UFO_MISSES_KEPT] = offset;
    if (offset.x > 0)
        record->ahead++;
    else
        record->behind++;
}

/* The part of `v` that is seen when looking along `direction`. */
static ph_vec3 across(ph_vec3 v, ph_vec3 direction)
{
    return ph_sub(v, ph_times(direction, ph_dot(v, direction)));
}

ph_vec2 ufo_miss_offset(ph_ray ray, ph_vec3 position, ph_vec3 velocity, float size)
{
    ph_vec3 offset = across(ph_sub(ray.origin, position), ray.direction);
    ph_vec3 path = ph_normalize(across(velocity, ray.direction));
    if (ph_is_zero(path))
        return ph_v2(0, ph_length(offset) / size);
    ph_vec3 side = ph_cross(path, ray.direction);
    return ph_v2(ph_dot(offset, path) / size, ph_dot(offset, side) / (side.y < 0 ? -size : size));
}

float ufo_median_reaction(const ufo_record *record)
{
    int hits = 0;
    for (int ticks = 0; ticks <= UFO_LONGEST_REACTION; ticks++)
        hits += record->reactions[ticks];
    int ticks = 0;
    for (int quicker = record->reactions[0]; quicker * 2 < hits;)
        quicker += record->reactions[++ticks];
    return (float)ticks / PH_TICK_RATE;
}
