/* Sorts shots and discs into the classes of the report. */
#include "ufo/model/record.h"

/* A shot is near a disc within this many half heights of the field, or widths of the disc. */
static const float near_distance = 0.6F, near_widths = 2;

static void add_attempt(ufo_attempts *attempts, bool hit)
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

/* The tick that ends a slice belongs to it, so a minute has twelve slices and not thirteen. */
static int present_slice(const ufo_record *record)
{
    return (record->ticks - 1) / PH_TICK_RATE / ufo_slice_seconds(record);
}

void ufo_record_tick(ufo_record *record)
{
    record->ticks++;
    if (present_slice(record) == UFO_SLICES)
        merge_slices(record);
    record->slices_used = present_slice(record) + 1;
}

static void count_shot(ufo_record *record, ufo_shot_class kind)
{
    record->shots[kind]++;
    add_attempt(&record->slices[present_slice(record)], kind == UFO_SHOT_HIT);
}

/* The row or column for a coordinate from -1 to 1. */
static int zone_of(float coordinate)
{
    return (int)ph_clamp((coordinate + 1) / 2 * UFO_ZONES_ACROSS, 0, UFO_ZONES_ACROSS - 1);
}

static void count_disc(ufo_record *record, ufo_disc_class kind, ph_vec2 place)
{
    record->discs[kind]++;
    add_attempt(&record->zones[zone_of(-place.y)][zone_of(place.x)], kind == UFO_DISC_HIT);
}

static float median_reaction(const ufo_record *record)
{
    int ticks = 0;
    for (int quicker = record->reactions[0]; quicker * 2 < record->shots[UFO_SHOT_HIT];)
        quicker += record->reactions[++ticks];
    return (float)ticks / PH_TICK_RATE;
}

void ufo_record_hit(ufo_record *record, ph_vec2 place, int disc_age)
{
    ufo_record_dent(record, disc_age);
    ufo_record_downed(record, place);
}

void ufo_record_downed(ufo_record *record, ph_vec2 place)
{
    count_disc(record, UFO_DISC_HIT, place);
}

void ufo_record_dent(ufo_record *record, int disc_age)
{
    count_shot(record, UFO_SHOT_HIT);
    int since_hit = record->ticks - record->latest_hit;
    int ticks = ph_min_int(since_hit, disc_age);
    record->reactions[ph_min_int(ticks, UFO_LONGEST_REACTION)]++;
    record->latest_hit = record->ticks;
    record->median_reaction = median_reaction(record);
}

void ufo_record_decoy(ufo_record *record) { count_shot(record, UFO_SHOT_DECOY); }

static float squared_length(ph_vec2 v) { return v.x * v.x + v.y * v.y; }

static float squared_distance(ph_vec2 a, ph_vec2 b)
{
    return squared_length(ph_v2((a.x - b.x) * UFO_ASPECT, a.y - b.y));
}

static ufo_shot_class class_of(const ufo_record *record, const ufo_miss *miss, ph_vec2 disc_place)
{
    float distance = squared_distance(miss->aim, disc_place);
    bool is_near = miss->disc > 0 && (distance <= near_distance * near_distance ||
                                      squared_length(miss->by) <= near_widths * near_widths);
    if (record->ticks < record->latest_escape.until &&
        (!is_near || squared_distance(miss->aim, record->latest_escape.place) < distance))
        return UFO_SHOT_LATE;
    if (!is_near)
        return UFO_SHOT_FAR;
    if (fabsf(miss->by.y) > fabsf(miss->by.x))
        return UFO_SHOT_ASIDE;
    return miss->by.x > 0 ? UFO_SHOT_AHEAD : UFO_SHOT_BEHIND;
}

ufo_shot_class ufo_record_miss(ufo_record *record, const ufo_miss *miss, ph_vec2 disc_place)
{
    ufo_shot_class kind = class_of(record, miss, disc_place);
    if (kind == UFO_SHOT_LATE && !record->latest_escape.shot_at) {
        record->latest_escape.shot_at = true;
        record->discs[UFO_DISC_IGNORED]--;
        record->discs[UFO_DISC_MISSED]++;
    }
    if (kind != UFO_SHOT_LATE && kind != UFO_SHOT_FAR)
        record->near_misses[ufo_near_misses(record) % UFO_MISSES_KEPT] = miss->by;
    count_shot(record, kind);
    return kind;
}

void ufo_record_escape(ufo_record *record, ph_vec2 chance, ph_vec2 last_place, bool shot_at)
{
    count_disc(record, shot_at ? UFO_DISC_MISSED : UFO_DISC_IGNORED, chance);
    record->latest_escape.until = record->ticks + UFO_LATE_TICKS;
    record->latest_escape.place = last_place;
    record->latest_escape.shot_at = shot_at;
}

void ufo_record_passing(ufo_record *record, ph_vec2 place)
{
    record->passed[zone_of(-place.y)][zone_of(place.x)]++;
}

void ufo_record_unfinished(ufo_record *record) { record->discs[UFO_DISC_UNFINISHED]++; }

/* The part of `v` that is seen when looking along `direction`. */
static ph_vec3 across(ph_vec3 v, ph_vec3 direction)
{
    return ph_sub(v, ph_times(direction, ph_dot(v, direction)));
}

static ph_vec2 missed_by(ph_ray ray, ph_vec3 position, ph_vec3 velocity, float size)
{
    ph_vec3 offset = across(ph_sub(ray.origin, position), ray.direction);
    ph_vec3 path = ph_normalize(across(velocity, ray.direction));
    if (ph_is_zero(path))
        return ph_v2(0, ph_length(offset) / size);
    ph_vec3 side = ph_cross(path, ray.direction);
    return ph_v2(ph_dot(offset, path) / size, ph_dot(offset, side) / (side.y < 0 ? -size : size));
}

void ufo_miss_compare(ufo_miss *miss, ph_ray ray, int disc, ph_vec3 position, ph_vec3 velocity,
                      float size)
{
    ph_vec2 by = missed_by(ray, position, velocity, size);
    if (miss->disc == 0 || squared_length(by) < squared_length(miss->by))
        *miss = (ufo_miss){miss->aim, disc, by};
}
