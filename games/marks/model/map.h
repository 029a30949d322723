/* A map: what the ground is made of, where the shrines and gates are, and the lanes between them.
 * All points have y = 0. Rules without gates have an open field with one shrine. */
#ifndef GAMES_MARKS_MODEL_MAP_H
#define GAMES_MARKS_MODEL_MAP_H

#include "marks/model/rules.h"

#define MARKS_SHRINE ph_v3(0, 0, 8) /* where it stands unless the rules place it */
#define MARKS_SHRINE_RADIUS 1.9F
#define MARKS_LANE_RADIUS 1.1F /* the room to either side of a lane's middle */

enum { MARKS_LANE_POINTS = 64 };

/* The way from a gate to a shrine, as evenly spaced points. */
typedef struct marks_lane {
    ph_vec3 points[MARKS_LANE_POINTS];
    float length;
} marks_lane;

/* A feature: all within `radius` of a line that goes `half_length` each way from `center`. */
typedef struct marks_patch {
    marks_ground kind;
    ph_vec3 center, along;
    float half_length, radius;
} marks_patch;

typedef struct marks_map {
    marks_setting setting;
    int patch_count, shrine_count, gate_count;
    marks_patch patches[MARKS_MOST_FEATURES];
    ph_vec3 shrines[MARKS_MOST_SHRINES];
    marks_lane lanes[MARKS_MOST_GATES][2]; /* both are the same unless the gate splits its packs */
} marks_map;

/* The seed matters only for a daily. Returns the index of a gate that has no way to a shrine, or -1
 * if all is well. */
int marks_build_map(marks_map *map, const marks_rules *rules, uint64_t seed);
void marks_add_feature(marks_map *map, marks_feature feature);

/* How far the point is outside the patch; less than 0 inside it. */
float marks_patch_distance(const marks_patch *patch, ph_vec3 point);
/* A later feature covers an earlier one, as a bridge covers water. */
marks_ground marks_ground_at(const marks_map *map, ph_vec3 point);
bool marks_is_blocked(const marks_map *map, ph_vec3 point);
float marks_shrine_distance(const marks_map *map, ph_vec3 point);
/* The point that lies this far along the lane. */
ph_vec3 marks_lane_point(const marks_lane *lane, float along);

#endif
