/* The shell's side of a game's report. */
#ifndef PLAYHOUSE_SHELL_RUN_REPORT_H
#define PLAYHOUSE_SHELL_RUN_REPORT_H

#include <playhouse/game.h>

struct ph_report {
    ph_scene *scene;
    uint64_t hash;
    int depth; /* of open things and groups */

    /* The rest is for JSON. While `into` is NULL, the report is only hashed. */
    ph_buffer *into;
    ph_buffer fields, things;
    /* Finds a point of the window where a click reaches the node. */
    bool (*locate)(ph_scene *scene, ph_node node, ph_vec2 *point);
};

/* A report whose hash already covers the phase, the clock and the scene's random numbers. */
ph_report ph_report_begin(ph_scene *scene, ph_phase phase, int ticks);

/* Adds a comma, unless a list or an object has just been opened. */
void ph_json_separate(ph_buffer *text);
void ph_json_number(ph_buffer *text, double value, int decimals);
/* Adds `, "key": [1, 2]`. */
void ph_json_numbers(ph_buffer *text, const char *key, const float *values, int count,
                     int decimals);

#endif
