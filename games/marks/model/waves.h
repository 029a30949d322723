/* What comes when: the waves, and the packs in them. */
#ifndef GAMES_MARKS_MODEL_WAVES_H
#define GAMES_MARKS_MODEL_WAVES_H

#include "marks/model/map.h"

#include <playhouse/random.h>

/* Endless play stops here if the shrine still stands. */
enum { MARKS_MOST_ENDLESS_WAVES = 200 };

/* Fills in wave `number`, counted from 1; false if the rules have no such wave. */
bool marks_plan_wave(const marks_rules *rules, int number, marks_wave *wave);

/* Names the gates that the wave uses on this map. A daily draws them, and two of its kinds. */
void marks_fit_wave(marks_wave *wave, const marks_map *map, ph_random *random);

typedef struct marks_pack {
    const marks_enemy *kind;
    int count;
    float bearing;           /* from the shrine, as for marks_field_point */
    int gate;                /* on a map with gates */
    const marks_enemy *head; /* one that leads the pack; may be NULL */
} marks_pack;

/* The wave's next pack. It comes from a different direction than `last_bearing`. */
marks_pack marks_draw_pack(const marks_rules *rules, const marks_wave *wave, float last_bearing,
                           ph_random *random);
/* The enemy that comes before the packs. The count is 0 if the wave has no leader. */
marks_pack marks_draw_leader(const marks_rules *rules, const marks_wave *wave, ph_random *random);
/* One of the kinds, by weight. */
const marks_enemy *marks_draw_kind(const marks_rules *rules, const ph_shares *kinds,
                                   ph_random *random);
/* Where one of its members stands, from the pack's middle. */
ph_vec3 marks_pack_place(const marks_pack *pack, int member);

#endif
