/* The options of the command line, read and checked. */
#ifndef PLAYHOUSE_SHELL_CLI_OPTIONS_H
#define PLAYHOUSE_SHELL_CLI_OPTIONS_H

#include <playhouse/program.h>

typedef struct ph_options {
    const char *operand; /* the one word that is no option */
    const char *mode, *rules, *data_dir, *record, *script, *open, *name;
    bool seeded;
    uint64_t seed;
    int language, quality; /* -1 unless given */
    ph_vec2 size;
    bool mute, headless, realtime, csv, json, help, version;
} ph_options;

/* `allowed` lists the long names that make sense for this command, with a space after each. */
bool ph_read_options(int argc, char **argv, const char *allowed, ph_options *options,
                     ph_error *error);

#endif
