/* Reads the options of the command line. */
#include "shell/cli/options.h"

#include "platform/platform.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <strings.h>

enum {
    MODE = 256,
    RULES,
    SEED,
    LANG,
    SIZE,
    QUALITY,
    MUTE,
    DATA_DIR,
    RECORD,
    SCRIPT,
    OPEN,
    NAME,
    HEADLESS,
    REALTIME,
    CSV,
    JSON,
    HELP,
    VERSION,
    OPTIONS = VERSION - MODE + 1
};

/* In the order of the names above. */
static const struct option table[] = {{"mode", required_argument, NULL, MODE},
                                      {"rules", required_argument, NULL, RULES},
                                      {"seed", required_argument, NULL, SEED},
                                      {"lang", required_argument, NULL, LANG},
                                      {"size", required_argument, NULL, SIZE},
                                      {"quality", required_argument, NULL, QUALITY},
                                      {"mute", no_argument, NULL, MUTE},
                                      {"data-dir", required_argument, NULL, DATA_DIR},
                                      {"record", required_argument, NULL, RECORD},
                                      {"script", required_argument, NULL, SCRIPT},
                                      {"open", required_argument, NULL, OPEN},
                                      {"name", required_argument, NULL, NAME},
                                      {"headless", no_argument, NULL, HEADLESS},
                                      {"realtime", no_argument, NULL, REALTIME},
                                      {"csv", no_argument, NULL, CSV},
                                      {"json", no_argument, NULL, JSON},
                                      {"help", no_argument, NULL, HELP},
                                      {"version", no_argument, NULL, VERSION},
                                      {0}};

/* Digits alone, where strtoull would also take spaces and a minus. Returns what follows, or NULL.
 */
static const char *read_whole(const char *text, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && errno == 0 ? end : NULL;
}

static bool read_size(const char *text, ph_vec2 *size)
{
    uint64_t sides[2] = {0};
    text = read_whole(text, &sides[0]);
    if (!text || (*text != 'x' && *text != 'X') || !ph_same(read_whole(text + 1, &sides[1]), ""))
        return false;
    *size = ph_v2((float)sides[0], (float)sides[1]);
    return ph_min(size->x, size->y) >= PH_SMALLEST_WINDOW &&
           ph_max(size->x, size->y) <= PH_LARGEST_WINDOW;
}

static int index_of(const char *text, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i;
    return -1;
}

static bool take(ph_options *options, int option, const char *value, ph_error *error)
{
    const char **texts[OPTIONS] = {[0] = &options->mode,
                                   [RULES - MODE] = &options->rules,
                                   [DATA_DIR - MODE] = &options->data_dir,
                                   [RECORD - MODE] = &options->record,
                                   [SCRIPT - MODE] = &options->script,
                                   [OPEN - MODE] = &options->open,
                                   [NAME - MODE] = &options->name};
    bool *flags[OPTIONS] = {
        [MUTE - MODE] = &options->mute,         [HEADLESS - MODE] = &options->headless,
        [REALTIME - MODE] = &options->realtime, [CSV - MODE] = &options->csv,
        [JSON - MODE] = &options->json,         [HELP - MODE] = &options->help,
        [VERSION - MODE] = &options->version};
    switch (option) {
    case SEED:
        options->seeded = true;
        return ph_same(read_whole(value, &options->seed), "") ||
               ph_fail(error, "--seed %s: expected a whole number from 0 to 2^64 - 1", value);
    case LANG:
        options->language = index_of(value, (const char *[]){"en", "zh", NULL});
        return options->language >= 0 || ph_fail(error, "--lang %s: expected en or zh", value);
    case QUALITY:
        options->quality = index_of(value, (const char *[]){"auto", "low", "medium", "high", NULL});
        return options->quality >= 0 ||
               ph_fail(error, "--quality %s: expected low, medium or high", value);
    case SIZE:
        return read_size(value, &options->size) ||
               ph_fail(error, "--size %s: expected WxH, such as 1280x720, each from %d to %d",
                       value, PH_SMALLEST_WINDOW, PH_LARGEST_WINDOW);
    default:
        if (!texts[option - MODE])
            return *flags[option - MODE] = true;
        *texts[option - MODE] = value;
        return *value || ph_fail(error, "--%s needs a value", table[option - MODE].name);
    }
}

static bool take_operand(ph_options *options, const char *word, ph_error *error)
{
    if (options->operand)
        return ph_fail(error, "unexpected \"%s\" after \"%s\"", word, options->operand);
    options->operand = word;
    return true;
}

bool ph_read_options(int argc, char **argv, const char *allowed, ph_options *options,
                     ph_error *error)
{
    *options = (ph_options){.language = -1, .quality = -1};
    optind = 0;
    for (int at = 1, option; (option = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         at = optind) {
        char name[32];
        option = option == 'h' ? HELP : option;
        if (option == ':')
            return ph_fail(error, "%s needs a value", argv[at]);
        if (option == '?' ||
            (option != 1 && option != HELP &&
             !strstr(allowed, ph_format(name, sizeof name, "%s ", table[option - MODE].name))))
            return ph_fail(error, "unknown option %s; see --help", argv[at]);
        if (option == 1 ? !take_operand(options, optarg, error)
                        : !take(options, option, optarg, error))
            return false;
    }
    while (optind < argc)
        if (!take_operand(options, argv[optind++], error))
            return false;
    return true;
}
