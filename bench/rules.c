/* `rules`: what `playhouse check` does, to a file of N rounds that each have their own ruler. */
#include "workloads.h"

#include "ufo/model/rules.h"

static int check(void *state)
{
    const ph_buffer *file = state;
    ph_buffer printed = {0};
    ph_rules *rules = ph_rules_parse((const ph_schema *[]){&ufo_schema, NULL}, "bench.ini",
                                     file->chars, (size_t)file->length, &printed);
    if (rules)
        ph_rules_print(rules, false, &printed);
    else
        ph_warn("%s", printed.chars);
    ph_rules_free(rules);
    ph_buffer_free(&printed);
    return rules != NULL;
}

int bench_rules(bench *run)
{
    ph_buffer file = {0};
    ph_buffer_print(&file, "[mode]\ngame = ufo\n[launcher sides]\n[disc white]\n[disc grey]\n");
    for (int i = 0; i < run->n; i++) {
        double share = bench_draw(run, 1, 99);
        double speed = bench_draw(run, 1, 2);
        ph_buffer_print(&file,
                        "\n[ruler r%d]\ndiscs = white %.0f, grey %.0f\nlaunchers = sides\n"
                        "volley = 1 to 3\nspeed = 1 to %.2f  # a comment\n\n"
                        "[round]\nruler = r%d\ntrials = 10\ninterval = %.2f\npass_mark = %d\n",
                        i, share, 100 - share, speed, i, 2 / speed, i);
    }
    bool sound = check(&file);
    if (sound) {
        bench_field(run, "bytes", file.length);
        bench_measure(run, "ms/file", 1, check, &file);
    }
    ph_buffer_free(&file);
    return sound ? 0 : 2;
}
