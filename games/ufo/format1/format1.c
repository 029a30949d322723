/* Turns the rays of a format-1 replay into moves. The colliders, the pose and the report here are
 * what those replays were recorded with, so they must never change. */
#include "ufo/format1/format1.h"

#include "ufo/moves.h"

#include <playhouse/format1.h>

static const ph_prefab dome = {.collider = {PH_SPHERE, {0.52F, 0.52F, 0.52F}, {0, 0.13F, 0}}};
static const ph_prefab saucer = {
    .collider = {PH_ELLIPSOID, {1.05F, 0.36F, 1.05F}}, .children = &dome, .child_count = 1};
static const ph_prefab basket = {.collider = {PH_ELLIPSOID, {0.28F, 0.34F, 0.28F}, {0, -0.66F, 0}}};
static const ph_prefab balloon = {.collider = {PH_SPHERE}, .children = &basket, .child_count = 1};

static void pose(const ufo_discs *discs, const ufo_flyer *flyer)
{
    bool decoy = ufo_is_decoy(flyer->launch.disc);
    ph_vec3 to_eye = ph_normalize(ph_sub(discs->frustum.eye, flyer->body.position));
    float sideways = flyer->body.velocity.x;
    float tip = decoy ? 0 : 0.5F - to_eye.y;
    float bank = sideways / (fabsf(sideways) + 10) * (decoy ? 0.25F : 0.45F);
    ph_vec3 up = ph_normalize(ph_v3(to_eye.x * tip + bank, 1, to_eye.z * tip));
    float w = sqrtf((1 + up.y) / 2);
    ph_quat lean = {up.z / (2 * w), 0, -up.x / (2 * w), w};
    float cosine = ph_clamp(ph_normalize(ph_v3(to_eye.x, 0, to_eye.z)).z, -1, 1);
    ph_quat yaw = {0, copysignf(sqrtf((1 - cosine) / 2), to_eye.x), 0, sqrtf((1 + cosine) / 2)};
    ph_set_rotation(discs->scene, flyer->node, ph_quat_mul(lean, yaw));
}

static void on_launched(ph_scene *scene, const void *event, void *discs)
{
    const ufo_flyer *flyer = event;
    float size = flyer->launch.size;
    ph_set_scale(scene, flyer->node, ph_v3(size, size, size));
    pose(discs, flyer);
}

static void on_moved(ph_scene *scene, const void *discs, void *user)
{
    (void)scene;
    (void)user;
    for (int i = 0; i < ufo_flying(discs); i++)
        pose(discs, ufo_flyer_at(discs, i));
}

static void load(ph_scene *scene, void *self)
{
    ufo_discs *discs = ufo_discs_of(scene);
    discs->saucer = &saucer;
    discs->balloon = &balloon;
    ph_subscribe(scene, &ufo_disc_launched, on_launched, discs);
    ph_subscribe(scene, &ufo_discs_moved, on_moved, NULL);
    ufo_run_load(scene, self);
}

static void make_move(ph_scene *scene, ufo_run *run, ph_move move)
{
    if (ufo_run_move(scene, run, &move))
        ph_migrate_move(scene, move);
}

static ph_move move_of(const ufo_discs *discs, const ph_click *click)
{
    ph_hit hit = ph_pick(click, (ph_filter){0});
    if (hit.found)
        return ufo_hit_move(ph_factory_data(discs->factory, hit.owner), false);
    ufo_miss miss = {ufo_place_of(&discs->frustum, ph_ray_at(click->ray, 20))};
    for (int i = 0; i < ufo_flying(discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (!ufo_is_decoy(flyer->launch.disc))
            ufo_miss_compare(&miss, click->ray, flyer->number, ph_seen_at(click, flyer->node),
                             flyer->body.velocity, flyer->launch.size);
    }
    return ufo_miss_move(&miss);
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    make_move(scene, self, move_of(ufo_discs_of(scene), made));
}

static void command(ph_scene *scene, void *self, const char *id)
{
    if (ph_same(id, "next"))
        make_move(scene, self, (ph_move){"next"});
}

/* The hash takes the values in their order, and not their keys. */
static void report(ph_scene *scene, const void *self, ph_report *out)
{
    const ufo_run *run = self;
    const ufo_discs *discs = ufo_discs_of(scene);
    for (int i = 0; i < ufo_flying(discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(discs, i);
        ph_report_thing(out, flyer->node, flyer->launch.disc->name);
        ph_report_number(out, "", flyer->launch.size);
        ph_report_int(out, "", ufo_worth(run->score->rule, &flyer->launch));
        ph_report_end(out);
    }
    const ufo_tally *total = &run->score->total;
    const int counts[] = {total->points,
                          run->score->round + 1,
                          run->launched,
                          total->shots,
                          total->hits,
                          ufo_flying(discs),
                          ph_factory_created(discs->factory),
                          ufo_misses(total),
                          total->escaped,
                          total->decoys,
                          ufo_discs_left(run),
                          run->schedule.trials,
                          run->score->streak};
    for (int i = 0; i < PH_COUNT(counts); i++)
        ph_report_int(out, "", counts[i]);
    if (run->schedule.trial.shots > 0)
        ph_report_int(out, "", run->schedule.shots_left);
    if (ufo_is_practice(run))
        ph_report_int(out, "", ufo_difficulty_rank(&run->difficulty));
}

const ph_game ufo_format1 = {.id = "ufo",
                             .schema = &ufo_schema,
                             .controller = {.size = sizeof(ufo_run),
                                            .load = load,
                                            .tick = ufo_run_tick,
                                            .click = click,
                                            .command = command},
                             .start = ufo_run_start,
                             .report = report,
                             .result = ufo_run_result};
