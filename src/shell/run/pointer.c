/* Records where the player pointed and clicked. */
#include "shell/run/pointer.h"

#include <playhouse/camera.h>

static const float steps_per_unit = 64;
enum { USUAL_SAMPLES = 5 * 60 * PH_TICK_RATE };

static int to_steps(float value)
{
    return (int)floorf(ph_clamp(value * steps_per_unit, -1e9F, 1e9F) + 0.5F);
}

static ph_vec3 view_scale(const ph_match *match)
{
    return match->game->view_scale ? match->game->view_scale(match->scene) : ph_v3(1, 1, 1);
}

static ph_sample sample_on(const ph_match *match, ph_ray ray, float distance)
{
    ph_vec3 at = ph_ray_at(ray, distance);
    ph_vec3 scale = view_scale(match);
    return (ph_sample){
        match->journal.ticks,
        {to_steps(at.x / scale.x), to_steps(at.y / scale.y), to_steps(at.z / scale.z)}};
}

static float target_distance(const ph_match *match, ph_ray ray)
{
    return ph_distance(ray.origin, ph_scene_camera(match->scene)->target);
}

void ph_reserve_pointer(ph_match *match)
{
    const char *const names[] = {"pointing", "pointer", "clicks"};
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
        ph_track_set(ph_journal_track(journal, "pointer"),
                     sample_on(match, click->ray, target_distance(match, click->ray)));
}

void ph_record_click(ph_match *match, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    float distance = target_distance(match, click->ray);
    if (hit.found && (hit.distance < 2 * distance || ph_exists(match->scene, hit.node)))
        distance = hit.distance;
    ph_track_add(ph_journal_track(&match->journal, "clicks"),
                 sample_on(match, click->ray, distance));
}

bool ph_pointer_at(ph_journal *journal, const ph_match *shown, ph_vec3 *point)
{
    int tick = shown->journal.ticks;
    *point = ph_sample_point(ph_track_at(ph_journal_track(journal, "pointer"), tick), shown);
    return ph_track_at(ph_journal_track(journal, "pointing"), tick).values[0];
}

const ph_track *ph_click_track(ph_journal *journal) { return ph_journal_track(journal, "clicks"); }

ph_vec3 ph_sample_point(ph_sample sample, const ph_match *shown)
{
    const int *at = sample.values;
    ph_vec3 steps = {(float)at[0], (float)at[1], (float)at[2]};
    return ph_mul(ph_times(steps, 1 / steps_per_unit), view_scale(shown));
}
