/* Prints the script's `state` line. */
#include "shell/script/state_line.h"

#include "shell/input/targets.h"
#include "shell/run/report.h"

#include <inttypes.h>

static void write_buttons(const ph_director *director, ph_buffer *line)
{
    ph_buffer_print(line, ", \"buttons\": [");
    ph_ui_target target;
    /* A button is listed as soon as a real click would press it. */
    bool guarded = !director->desc.stepped && director->now < director->guarded_until;
    for (int i = 0; !guarded && ph_ui_target_at(director->ui, i, &target); i++) {
        ph_json_separate(line);
        ph_buffer_print(line, "{\"id\": ");
        ph_buffer_quote(line, target.id);
        ph_json_numbers(line, "screen", (float[]){target.center.x, target.center.y}, 2, 1);
        ph_buffer_add(line, "}", 1);
    }
    ph_buffer_add(line, "]", 1);
}

void ph_print_state(ph_director *director, ph_buffer *line)
{
    static const char *const phases[] = {"menu",   "ready",      "countdown", "playing",
                                         "paused", "round-over", "won",       "lost"};
    const ph_match *match = ph_top(director)->match;
    ph_report report = {ph_director_scene(director), .locate = ph_locate_thing};
    report.into = &report.fields;
    ph_buffer_clear(&report.things);
    if (match) {
        const ph_game *game = match->game;
        if (game->report || game->model)
            (game->report ? game->report : game->model)(match->scene, match->self, &report);
        while (report.depth > 0)
            ph_report_end(&report);
        ph_buffer_print(line, "{\"game\": ");
        ph_buffer_quote(line, game->id);
        ph_buffer_print(line, ", \"mode\": ");
        ph_buffer_quote(line, ph_match_mode(match));
    } else {
        ph_buffer_print(line, "{\"game\": null, \"mode\": null");
    }
    ph_buffer_print(line, ", \"phase\": \"%s\", \"time\": ", phases[ph_director_phase(director)]);
    ph_json_number(line, ph_game_time(ph_director_scene(director)), 4);
    ph_buffer_print(line, ", \"hash\": \"%016" PRIx64 "\"", match ? ph_match_hash(match) : 0);
    write_buttons(director, line);
    ph_buffer_print(line, ", \"things\": [%s]", report.things.chars);
    if (report.fields.length > 0)
        ph_buffer_print(line, ", %s", report.fields.chars);
    ph_buffer_print(line, "}\n");
    ph_buffer_free(&report.fields);
    ph_buffer_free(&report.things);
}
