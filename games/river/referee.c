/* Answers each event with a verdict. */
#include "river/referee.h"

const ph_topic river_boat_landed = {"boat landed"};
const ph_topic river_time_ran_out = {"time ran out"};
const ph_topic river_verdict_given = {"verdict given"};

static void judge_landing(ph_scene *scene, const void *event, void *user)
{
    (void)user;
    const river_landing *landing = event;
    river_verdict verdict = river_judge(landing->puzzle, &landing->state, &landing->move);
    ph_publish(scene, &river_verdict_given, &verdict);
}

static void call_time(ph_scene *scene, const void *event, void *user)
{
    (void)event;
    (void)user;
    ph_publish(scene, &river_verdict_given, &(river_verdict){RIVER_OUT_OF_TIME});
}

void river_referee_subscribe(ph_scene *scene)
{
    ph_subscribe(scene, &river_boat_landed, judge_landing, NULL);
    ph_subscribe(scene, &river_time_ran_out, call_time, NULL);
}
