/* Makes moves, checks them, and carries them out. */
#include "ufo/moves.h"

/* No value of a miss is further from 0 than this, except the disc's number. */
static const float miss_limit = 99;

const ph_topic ufo_shot_fired = {"shot fired"};

ph_move ufo_hit_move(const ufo_flyer *flyer) { return (ph_move){"hit", {(float)flyer->number}}; }

/* Few digits keep replays short. */
static float rounded(float value, float steps_in_one)
{
    return roundf(ph_clamp(value, -miss_limit, miss_limit) * steps_in_one) / steps_in_one;
}

ph_move ufo_miss_move(const ufo_miss *miss)
{
    return (ph_move){"miss",
                     {rounded(miss->aim.x, 1000), rounded(miss->aim.y, 1000), (float)miss->disc,
                      rounded(miss->by.x, 100), rounded(miss->by.y, 100)}};
}

static ufo_flyer *disc_numbered(const ufo_run *run, float number)
{
    bool valid = number >= 1 && number <= UFO_MOST_IN_ROUND && number == floorf(number);
    return valid ? ufo_find_disc(run->discs, (int)number) : NULL;
}

static bool hit(ph_scene *scene, ufo_run *run, const float *values)
{
    const ufo_flyer *flyer = disc_numbered(run, values[0]);
    if (!flyer || !ufo_schedule_shoot(&run->schedule))
        return false;
    int multiplier = ufo_multiplier(run->score);
    int points = ufo_score_hit(run->score, &flyer->launch);
    if (ufo_is_decoy(flyer->launch.disc)) {
        ufo_record_decoy(&run->record);
    } else {
        ufo_difficulty_update(&run->difficulty, true);
        ufo_record_hit(&run->record, ufo_place_of(&run->discs->frustum, flyer->body.position),
                       flyer->age);
    }
    ph_publish(scene, &ufo_shot_fired,
               &(ufo_shot){flyer, .points = points, .streak = run->score->streak,
                           .raised_multiplier = ufo_multiplier(run->score) > multiplier});
    ph_return(run->discs->factory, flyer->node);
    return true;
}

static bool within_limit(ph_vec2 v) { return fabsf(v.x) <= miss_limit && fabsf(v.y) <= miss_limit; }

static bool miss(ph_scene *scene, ufo_run *run, const float *values)
{
    ufo_flyer *nearest = disc_numbered(run, values[2]);
    ufo_miss shot = {{values[0], values[1]}, nearest ? nearest->number : 0, {values[3], values[4]}};
    if ((!nearest && values[2] != 0) || !within_limit(shot.aim) || !within_limit(shot.by) ||
        !ufo_schedule_shoot(&run->schedule))
        return false;
    ph_vec2 place = nearest ? ufo_place_of(&run->discs->frustum, nearest->body.position) : shot.aim;
    bool late = ufo_record_miss(&run->record, &shot, place) == UFO_SHOT_LATE;
    if (nearest && !late && !nearest->shot_at) {
        nearest->shot_at = true;
        nearest->chance = nearest->body.position;
    }
    ph_publish(scene, &ufo_shot_fired,
               &(ufo_shot){.aim = shot.aim, .points = ufo_score_miss(run->score)});
    return true;
}

bool ufo_run_move(ph_scene *scene, void *self, const ph_move *move)
{
    if (ph_same(move->name, "next"))
        return ufo_run_next_round(scene, self);
    if (ph_game_phase(scene) != PH_PLAYING)
        return false;
    if (ph_same(move->name, "hit"))
        return hit(scene, self, move->values);
    return ph_same(move->name, "miss") && miss(scene, self, move->values);
}
