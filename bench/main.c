/* playhouse-bench WORKLOAD N: times one workload and prints one line of JSON. */
#include "workloads.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_N = 1000000 };

static const struct {
    const char *name;
    bench_workload *run;
    const char *about;
    int extras; /* how many arguments may follow N */
} workloads[] = {
    {"actions", bench_actions, "N nodes that move to and fro for ever"},
    {"kinds", bench_kinds, "the same with each kind of action and each ease, one line for each"},
    {"mix", bench_mix, "N nodes, each running one random recipe after another"},
    {"churn", bench_churn, "N pooled nodes, each taken, moved for a second and returned"},
    {"pick", bench_pick, "N spheres that move, and one click a frame"},
    {"pick64", bench_pick, "the same with 64 clicks"},
    {"ray", bench_pick, "pick, with ph_raycast"},
    {"ray64", bench_pick, "pick64, with ph_raycast"},
    {"pickmix", bench_pick, "64 clicks, and N colliders of four shapes that travel far"},
    {"nest", bench_nest, "a recipe of combinators nested N deep, run to its end"},
    {"chain", bench_family, "N colliders, each the child of the last, that turn; one ray a frame"},
    {"family", bench_family, "the same with all N the children of one node"},
    {"quiet", bench_quiet, "N still nodes that wait on timers, and one that moves and turns"},
    {"edit", bench_quiet, "the same with one node replaced and one ray a frame"},
    {"characters", bench_characters, "N characters that walk among N walls; then their length", 1},
    {"triggers", bench_characters, "the same with N triggers as well", 1},
    {"hills", bench_characters, "the same on a landscape, with its trees and rocks", 1},
    {"sweeps", bench_characters, "a ball swept 20 units among them", 1},
    {"path", bench_path, "a path across N by N cells; then maze, rooms, rubble or posts", 1},
    {"repath", bench_path, "the same, with a cell changed before each path", 1},
    {"flow", bench_path, "a flow field over such a map", 1},
    {"crowd", bench_crowd, "N walkers that follow a flow field"},
    {"frame", bench_frame, "N tumbling discs, in a window"},
    {"framefull", bench_frame, "the same with no levels of detail: 96 triangles a disc"},
    {"town", bench_town, "64 tiles and N walking knights, all triangles; then a PNG to save", 1},
    {"townlod", bench_town, "the same with levels of detail, and palettes baked into colours", 1},
    {"first", bench_first_frame, "draws that scene once, and prints \"drawn\""},
    {"start", bench_start, "from starting a process to that first frame"},
    {"scene", bench_scene, "N seconds of a bot's play; then menu or GAME[.MODE], and a quality", 2},
    {"change", bench_change, "N seconds after a change of scene; then from, and to or restart", 2},
    {"stage", bench_stage, "stage N of Invasion, as the camera travels; then a quality", 1},
    {"tour", bench_tour, "N seconds of a moving camera in a landscape; then a quality", 1},
    {"lights", bench_lights, "the same at night, with N moving lights; then a quality", 1},
    {"weather", bench_weather, "N seconds; then fair, night, storm, snow, canyon or glow", 1},
    {"discs", bench_discs, "Hit UFO with N discs in the air; then a quality", 1},
    {"enemies", bench_enemies, "Attack Marks with N enemies on the field; then a quality", 1},
    {"lord", bench_lord, "N seconds of a last wave in Attack Marks; then the map, and a quality",
     2},
    {"solve", bench_solve, "N priests and N devils with 4 seats: a shortest way, and their count"},
    {"hint", bench_hint, "a hint from every state of the hardest playable puzzle of N + N"},
    {"levels", bench_levels,
     "opening each river level N times, and a hint from each of its states"},
    {"daily", bench_daily, "drawing and solving the river's daily puzzle of N days"},
    {"verdict", bench_verdict, "each frame's part of solving that puzzle of N + N in an editor"},
    {"rules", bench_rules, "reads, checks and prints a rules file of N rounds"},
    {"classic", bench_classic, "N whole games of Hit UFO's classic mode, played by script"},
    {"physics", bench_physics, "N discs of Hit UFO's physics flight model"},
    {"state", bench_state, "a script's state line, with N discs in the air"},
    {"replay", bench_replay, "verifies up to N seconds of Hit UFO's campaign"},
    {"link", bench_link, "open and verify the link of up to N seconds of play"},
    {"seek", bench_seek, "the longest frame while seeking in up to N seconds of each game"},
    {"music", bench_music, "mixes tune N of 9, with ambience; [--wav FILE] writes it", 2},
    {"backup", bench_backup,
     "restoring N runs into an empty folder; also making, and restoring again"},
    {"history", bench_history, "start-up, and opening the statistics, with N runs stored"},
};

static void print_usage(FILE *to)
{
    fprintf(to, "usage: playhouse-bench WORKLOAD N, with N from 1 to %d\n\n", MAX_N);
    for (int i = 0; i < PH_COUNT(workloads); i++)
        fprintf(to, "  %-10s %s\n", workloads[i].name, workloads[i].about);
}

static int refuse(const char *problem, const char *argument)
{
    ph_warn("playhouse-bench: %s%s", problem, argument);
    print_usage(stderr);
    return 2;
}

int main(int argc, char **argv)
{
    if (argc == 2 && ph_same(argv[1], "--help")) {
        print_usage(stdout);
        return 0;
    }
    if (argc < 3)
        return refuse("it takes two arguments", "");
    char *end = NULL;
    long n = strtol(argv[2], &end, 10);
    if (*end || n < 1 || n > MAX_N)
        return refuse("N cannot be ", argv[2]);
    for (int i = 0; i < PH_COUNT(workloads); i++) {
        if (!ph_same(workloads[i].name, argv[1]))
            continue;
        if (argc > 3 + workloads[i].extras)
            return refuse("one argument too many: ", argv[3 + workloads[i].extras]);
        return workloads[i].run(&(bench){argv[1], (int)n, argv, .random = 2463534242U});
    }
    return refuse("there is no workload called ", argv[1]);
}
