/* Records where the player pointed and clicked. */
#include "shell/run/pointer.h"

#include <playhouse/camera.h>

static const float steps_per_unit = 64;
enum { USUAL_SAMPLES = 5 * 60 * PH_TICK_RATE, GLIDE_TICKS = PH_TICK_RATE * 2 / 5 };
static const char *const names[] = {"pointing", "pointer", PH_CLICK_TRACK};

static int to_steps(float value)
{
    return (int)floorf(ph_clamp(value * steps_per_unit, -1e9F, 1e9F) + 0.5F);
}

static ph_vec3 view_scale(const ph_match *match)
{
    return match->game->view_scale ? match->game->view_scale(match->scene) : ph_v3(1, 1, 1);
}

ph_sample ph_sample_at(const ph_match *match, ph_vec3 at)
{
    ph_vec3 scale = view_scale(match);
    return (ph_sample){
        match->journal.ticks,
        {to_steps(at.x / scale.x), to_steps(at.y / scale.y), to_steps(at.z / scale.z)}};
}

static float target_distance(const ph_match *match, ph_ray ray)
{
    return ph_distance(ray.origin, ph_scene_camera(match->scene)->target);
}

bool ph_is_pointer_track(const ph_track *track)
{
    for (int i = 0; i < PH_COUNT(names); i++)
        if (ph_same(track->name, names[i]))
            return true;
    return false;
}

void ph_reserve_pointer(ph_match *match)
{
    for (int i = 0; i < PH_COUNT(names); i++) {
        ph_track *track = ph_journal_track(&match->journal, names[i]);
        PH_RESERVE(track->samples, track->capacity, USUAL_SAMPLES);
    }
}

void ph_record_pointer(ph_match *match, const ph_click *click)
{
    ph_journal *journal = &match->journal;
    ph_track_set(ph_journal_track(journal, "pointing"),
                 (ph_sample){journal->ticks, {click != NULL}});
    if (click)
        ph_track_set(
            ph_journal_track(journal, "pointer"),
            ph_sample_at(match, ph_ray_at(click->ray, target_distance(match, click->ray))));
}

void ph_record_click(ph_match *match, const ph_click *click)
{
    /* A landscape is not scaled with the view, so a point on it would not be kept anyway. */
    uint32_t skipped = match->game->view_scale ? PH_LAYER(PH_LAYER_SCENERY) : 0;
    ph_hit hit = ph_pick(click, (ph_filter){~(skipped | PH_LAYER(PH_LAYER_IGNORED))});
    float distance = target_distance(match, click->ray);
    if (hit.found && (hit.distance < 2 * distance || ph_exists(match->scene, hit.node)))
        distance = hit.distance;
    ph_track_add(ph_journal_track(&match->journal, PH_CLICK_TRACK),
                 ph_sample_at(match, ph_ray_at(click->ray, distance)));
}

bool ph_pointer_at(ph_journal *journal, const ph_match *shown, ph_vec3 *point)
{
    int tick = shown->journal.ticks;
    *point = ph_sample_point(ph_track_at(ph_journal_track(journal, "pointer"), tick), shown);
    return ph_track_at(ph_journal_track(journal, "pointing"), tick).values[0];
}

const ph_track *ph_click_track(ph_journal *journal)
{
    return ph_journal_track(journal, PH_CLICK_TRACK);
}

ph_vec3 ph_sample_point(ph_sample sample, const ph_match *shown)
{
    const int *at = sample.values;
    ph_vec3 steps = {(float)at[0], (float)at[1], (float)at[2]};
    return ph_mul(ph_times(steps, 1 / steps_per_unit), view_scale(shown));
}

static int glide_start(const ph_track *track, int index)
{
    int start = track->samples[index].tick - GLIDE_TICKS;
    int earliest = index > 0 ? track->samples[index - 1].tick : 0;
    return ph_max_int(start, earliest);
}

ph_sample ph_glide_at(const ph_track *track, int tick)
{
    int next = ph_track_count_at(track, tick);
    ph_sample at = track->samples[next > 0 ? next - 1 : 0];
    at.tick = tick;
    if (next == 0 || next == track->count)
        return at;
    const ph_sample *to = &track->samples[next];
    double part = ph_smoothstep((float)glide_start(track, next), (float)to->tick, (float)tick);
    for (int i = 0; i < PH_TRACK_VALUES; i++)
        at.values[i] += (int)(((double)to->values[i] - at.values[i]) * part);
    return at;
}

void ph_record_glide(ph_journal *journal, const ph_track *clicks, int index)
{
    ph_sample click = clicks->samples[index];
    ph_track_add(ph_journal_track(journal, PH_CLICK_TRACK), click);
    if (journal->game->resumes)
        return;
    int start = glide_start(clicks, index);
    ph_track_set(ph_journal_track(journal, "pointing"), (ph_sample){start, {true}});
    for (int tick = start; tick <= click.tick; tick++)
        ph_track_set(ph_journal_track(journal, "pointer"), ph_glide_at(clicks, tick));
}
