/* The workloads, each in the file of its subject and in main.c's table. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "measure.h"
#include "screen.h"

int bench_actions(bench *run);
int bench_kinds(bench *run);
int bench_mix(bench *run);
int bench_churn(bench *run);
int bench_pick(bench *run);
int bench_nest(bench *run);
int bench_family(bench *run);
int bench_quiet(bench *run);
int bench_characters(bench *run);
int bench_path(bench *run);
int bench_crowd(bench *run);
int bench_frame(bench *run);
int bench_first_frame(bench *run);
int bench_town(bench *run);
int bench_start(bench *run);
int bench_scene(bench *run);
int bench_change(bench *run);
int bench_stage(bench *run);
int bench_tour(bench *run);
int bench_lights(bench *run);
int bench_weather(bench *run);
int bench_discs(bench *run);
int bench_enemies(bench *run);
int bench_lord(bench *run);
int bench_solve(bench *run);
int bench_hint(bench *run);
int bench_levels(bench *run);
int bench_daily(bench *run);
int bench_verdict(bench *run);
int bench_rules(bench *run);
int bench_classic(bench *run);
int bench_physics(bench *run);
int bench_state(bench *run);
int bench_replay(bench *run);
int bench_link(bench *run);
int bench_seek(bench *run);
int bench_music(bench *run);
int bench_backup(bench *run);
int bench_history(bench *run);

/* tour.c: a scene whose camera always moves, by day or with some lights at night. */
void bench_push_tour(ph_director *director, int lights);

/* ufo.c: replaces the discs that have left with those of the last ruler in `values`, Hit UFO's
 * rules. */
void bench_keep_flying(ph_scene *scene, const void *values, int count);

#endif
