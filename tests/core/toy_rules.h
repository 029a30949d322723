/* A schema that has every type of field and every kind of section. */
#ifndef TESTS_CORE_TOY_RULES_H
#define TESTS_CORE_TOY_RULES_H

#include <playhouse/rules.h>

typedef struct toy_scoring {
    int win_score;
    bool streaks;
    char motto[24];
    ph_vec3 wind;
} toy_scoring;

typedef struct toy_disc {
    char name[PH_NAME_SIZE];
    float speed;
    ph_color color;
    int flight;
} toy_disc;

typedef struct toy_round {
    ph_shares discs, decoys;
    ph_range height;
    int pass_mark;
} toy_round;

typedef struct toy_rules {
    toy_scoring scoring;
    PH_LIST(toy_disc) discs;
    PH_LIST(toy_round) rounds;
} toy_rules;

extern const ph_schema toy_schema;
extern const char toy_text[];

/* Reads text as the file "toy.ini". */
ph_rules *toy_parse(const char *text, ph_buffer *errors);
/* Whether two sets of toy rules hold the same bytes. */
bool toy_equal(const ph_rules *a, const ph_rules *b);

#endif
