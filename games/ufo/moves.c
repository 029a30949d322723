/* Makes moves, checks them, and carries them out. */
#include "ufo/moves.h"

/* No value of a miss is further from 0 than this, except the disc's number. */
static const float miss_limit = 99;

const ph_topic ufo_shot_fired = {"shot fired"};

ph_move ufo_hit_move(const ufo_flyer *flyer, bool open_side)
{
    return (ph_move){"hit", {(float)flyer->number, open_side ? 1.0F : 0}};
}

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
    bool valid = number >= 1 && number <= (float)(UFO_MOST_IN_ROUND + run->discs->made) &&
                 number == floorf(number);
    return valid ? ufo_find_disc(run->discs, (int)number) : NULL;
}

static int score_blow(ufo_run *run, const ufo_flyer *flyer, ufo_blow blow)
{
    ph_vec2 place = ufo_place_of(&run->discs->frustum, flyer->body.position);
    if (ufo_is_decoy(flyer->launch.disc)) {
        ufo_record_decoy(&run->record);
    } else if (blow == UFO_DENTED) {
        ufo_record_dent(&run->record, flyer->age);
        return ufo_score_dent(run->score);
    } else if (blow == UFO_BLASTED) {
        ufo_record_downed(&run->record, place);
        return ufo_score_blast(run->score, &flyer->launch);
    } else {
        ufo_difficulty_update(&run->difficulty, true);
        ufo_record_hit(&run->record, place, flyer->age);
    }
    return ufo_score_hit(run->score, &flyer->launch);
}

static void on_blow(const ufo_flyer *flyer, ufo_blow blow, void *user)
{
    ufo_run *run = user;
    int multiplier = ufo_multiplier(run->score);
    int points = score_blow(run, flyer, blow);
    ph_publish(run->discs->scene, &ufo_shot_fired,
               &(ufo_shot){flyer, .points = points, .streak = run->score->streak,
                           .raised_multiplier = ufo_multiplier(run->score) > multiplier,
                           .blow = blow, .beam = ufo_has_beam(run)});
}

static bool hit(ufo_run *run, const float *values)
{
    ufo_flyer *flyer = disc_numbered(run, values[0]);
    if (!flyer || flyer->closed || !ufo_schedule_shoot(&run->schedule))
        return false;
    ufo_strike(run->discs, flyer, values[1] == 1, on_blow, run);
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
               &(ufo_shot){.aim = shot.aim,
                           .points = ufo_score_miss(run->score),
                           .beam = ufo_has_beam(run)});
    return true;
}

bool ufo_run_move(ph_scene *scene, void *self, const ph_move *move)
{
    if (ph_same(move->name, "next"))
        return ufo_run_next_round(scene, self);
    if (ph_game_phase(scene) != PH_PLAYING || ufo_has_beam(self))
        return false;
    if (ph_same(move->name, "hit"))
        return hit(self, move->values);
    return ph_same(move->name, "miss") && miss(scene, self, move->values);
}

/* Only the ray's direction is used, so where the view has its camera makes no difference. */
static void fire_beam(ph_scene *scene, ufo_run *run)
{
    const ufo_frustum *frustum = &run->discs->frustum;
    ph_ray ray;
    bool pointing = ph_pointer_ray(scene, &ray);
    ray.origin = frustum->eye;
    ufo_miss shot = {pointing ? ufo_place_of(frustum, ph_ray_at(ray, 20)) : ph_v2(0, -miss_limit)};
    bool any = false;
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        any |= !flyer->closed;
        if (pointing && !flyer->closed)
            ufo_miss_compare(&shot, ray, flyer->number, flyer->body.position, flyer->body.velocity,
                             flyer->launch.size);
    }
    ph_move move = ufo_miss_move(&shot);
    if (shot.disc > 0 && shot.by.x * shot.by.x + shot.by.y * shot.by.y <= 0.25F)
        hit(run, (const float[]){(float)shot.disc, 0});
    else if (any)
        miss(scene, run, move.values);
}

void ufo_tick_and_fire(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    ufo_run_tick(scene, run);
    if (ufo_has_beam(run) && ph_game_phase(scene) == PH_PLAYING &&
        run->record.ticks % (PH_TICK_RATE / UFO_BEAM_RATE) == 0)
        fire_beam(scene, run);
}
