#include "ufo/shooting.h"

#include "ufo/view/feedback.h"

#include <playhouse/game.h>

/* A shot further than this from every disc, in the disc's widths, was aimed at none. */
static const float widest_miss = 5;

static ufo_shot hit(ufo_run *run, const ph_click *click, const ufo_flyer *flyer)
{
    bool decoy = ufo_is_decoy(flyer->launch.disc);
    ph_vec3 seen = ph_seen_at(click, flyer->node);
    int multiplier = ufo_multiplier(run->score);
    int points = ufo_score_hit(run->score, &flyer->launch);
    if (!decoy) {
        ufo_coach_note(&run->coach, true);
        ufo_record_reaction(&run->record, run->ticks, flyer->age);
        ufo_record_zone(&run->record, ufo_project(&run->discs->lens, seen), true);
    }
    ufo_show_hit(run->discs, flyer, seen, points, run->score->streak);
    if (ufo_multiplier(run->score) > multiplier)
        ph_play_sound(run->discs->scene, &ph_sound_chime);
    ph_return(run->discs->factory, flyer->node);
    return decoy ? UFO_HIT_DECOY : UFO_HIT;
}

static ufo_shot miss(ufo_run *run, const ph_click *click)
{
    float nearest = widest_miss * widest_miss;
    ph_vec2 missed_by = {0};
    ph_vec3 aimed_at = {0};
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        ph_vec3 seen = ph_seen_at(click, flyer->node);
        ph_vec2 by = ufo_miss_offset(click->ray, seen, flyer->body.velocity, flyer->launch.size);
        if (!ufo_is_decoy(flyer->launch.disc) && by.x * by.x + by.y * by.y < nearest) {
            nearest = by.x * by.x + by.y * by.y;
            missed_by = by;
            aimed_at = seen;
        }
    }
    if (nearest < widest_miss * widest_miss) {
        ufo_record_miss(&run->record, missed_by);
        ufo_record_zone(&run->record, ufo_project(&run->discs->lens, aimed_at), false);
    }
    ufo_show_miss(run->discs, click->ray, ufo_score_miss(run->score));
    return UFO_MISSED;
}

void ufo_shoot(ph_scene *scene, ufo_run *run, const ph_click *click)
{
    run->shot_at = ph_scene_time(scene);
    run->shot_through = ph_ray_at(click->ray, ph_length(run->discs->lens.eye));
    if (ph_game_phase(scene) != PH_PLAYING || !ufo_schedule_shoot(&run->schedule)) {
        run->shot = UFO_REFUSED;
        ph_play_sound(scene, &ph_sound_refuse);
        return;
    }
    const ufo_flyer *flyer = ufo_disc_under(run->discs, click);
    run->shot = flyer ? hit(run, click, flyer) : miss(run, click);
    ufo_record_shot(&run->record, run->ticks, run->shot == UFO_HIT);
}
