/* Runs scripts on a director, and reads its state line. */
#include "support/play.h"

#include "program.h"
#include "support/folder.h"

#include <playhouse/storage.h>

#include <stdio.h>
#include <stdlib.h>

static ph_buffer output;

ph_director *open_game(const ph_game *game, const char *mode, uint64_t seed)
{
    ph_director *director = ph_director_create(
        &(ph_director_desc){playhouse_program.games, playhouse_program.assets, .stepped = true});
    ph_error error;
    if (!ph_director_play(director, &(ph_play_desc){game, mode, .seeded = true, .seed = seed},
                          &error))
        fail_msg("%s", error.message);
    return director;
}

ph_director *open_menu(void)
{
    static char folder[PH_PATH_SIZE];
    ph_format(folder, sizeof folder, "%s", in_folder("."));
    const ph_program *program = &playhouse_program;
    ph_director *director = ph_director_create(
        &(ph_director_desc){program->games, program->assets, program->menu, .data_dir = folder,
                            .seeded = true, .seed = 7, .stepped = true, .program = program});
    ph_director_push(director, program->menu, NULL);
    return director;
}

void play(ph_director *director, const char *format, ...)
{
    ph_buffer lines = {0};
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_vprint(&lines, format, arguments);
    va_end(arguments);
    ph_buffer_clear(&output);
    ph_error error;
    bool sound = ph_script_run(director, lines.chars, &output, &error);
    ph_buffer_free(&lines);
    if (!sound)
        fail_msg("%s", error.message);
}

void drop_file(ph_director *director, const char *name, const char *text)
{
    if (text)
        put_text(in_folder(name), text);
    ph_director_input(director, &(ph_input){PH_FILE, .path = in_folder(name)});
}

const char *state_of(ph_director *director)
{
    play(director, "state");
    return output.chars;
}

double number_in_state(ph_director *director, const char *key)
{
    char label[PH_NAME_SIZE];
    ph_format(label, sizeof label, "\"%s\": ", key);
    const char *last = NULL;
    for (const char *at = strstr(state_of(director), label); at; at = strstr(at + 1, label))
        last = at + strlen(label);
    if (last)
        return *last == 't' ? 1 : strtod(last, NULL);
    fail_msg("no %s in %s", key, output.chars);
    return 0;
}

bool has_button(ph_director *director, const char *id)
{
    char label[PH_NAME_SIZE];
    return strstr(state_of(director), ph_format(label, sizeof label, "{\"id\": \"%s\"", id)) !=
           NULL;
}

/* What follows `label` in the entry; empty if it is not there. */
static const char *after(const char *entry, const char *label)
{
    const char *found = strstr(entry, label);
    return found ? found + strlen(label) : "";
}

int things_in_state(ph_director *director, thing *things, int capacity)
{
    int count = 0;
    const char *next = strstr(after(state_of(director), "\"things\": ["), "{\"id\": ");
    for (; next && count < capacity; next = strstr(next + 1, "{\"id\": ")) {
        char entry[1024];
        ph_format(entry, sizeof entry, "%.*s", (int)strcspn(next, "}"), next);
        thing *found = &things[count++];
        *found = (thing){0};
        sscanf(entry, "{\"id\": %d, \"kind\": \"%127[^\"]", &found->id, found->kind);
        sscanf(after(entry, "\"pos\": ["), "%f, %f, %f", &found->position.x, &found->position.y,
               &found->position.z);
        sscanf(after(entry, "\"screen\": ["), "%f, %f", &found->screen.x, &found->screen.y);
        sscanf(after(entry, "\"place\": \""), "%15[^\"]", found->place);
    }
    return count;
}
