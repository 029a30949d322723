/* The command line: finds the subcommand or the game, and starts it. */
#include "core/require.h"
#include "platform/platform.h"
#include "shell/cli/commands.h"
#include "shell/run/modes.h"

#include <playhouse/links.h>

#include <stdio.h>

static const ph_subcommand kit_subcommands[] = {
    {"replay", "FILE|LINK [--headless]",
     "watch a replay; headless, verify it and print its last state", ph_replay_command},
    {"link", "FILE [--name NAME]", "print the link of a replay or a rules file", ph_link_command},
    {"class", "FILE|FOLDER|LINK... [--csv]", "verify pupils' runs, and print one table",
     ph_class_command},
    {"stats", "[--csv | --json] [--data-dir DIR]", "print the history of runs", ph_stats_command},
    {"backup", "FILE [--data-dir DIR]", "write all player data to one file", ph_backup_command},
    {"restore", "FILE [--data-dir DIR]", "add a backup to the player data", ph_restore_command},
    {"rules", "GAME MODE", "print a built-in mode as a commented rules file", ph_rules_command},
    {"check", "FILE", "print a rules file in normal form, or its errors", ph_check_command},
    {0}};

static const char options_help[] =
    "\nOptions:\n"
    "  --mode NAME          a built-in mode of the game\n"
    "  --rules FILE         play by a rules file, which is taken up again when it changes\n"
    "  --open LINK          start at the screen, the mode or the challenge of a link\n"
    "  --seed N             the same game every time\n"
    "  --lang en|zh         default: the system's\n"
    "  --size WxH           of the window; default 1280x720\n"
    "  --quality low|medium|high\n"
    "  --mute\n"
    "  --data-dir DIR       where settings, history and replays are kept\n"
    "  --record FILE        write the replay of the latest run here too\n"
    "  --script FILE|-      take input from a script\n"
    "  --headless           with --script: open no window\n"
    "  --realtime           with --script: let the clock and the mouse run too\n"
    "  --help, --version\n"
    "\nExit status: 0 done, 1 a negative answer, 2 bad input or usage.\n";

static int print_help(const ph_program *program)
{
    printf("Usage: %s ", program->name);
    const ph_game *const *games = program->games;
    for (int i = 0; games[0] && games[1] && games[i]; i++)
        printf("%s%s%s", i ? "|" : "[", games[i]->id, games[i + 1] ? "" : "] ");
    printf("[OPTION...]\n");
    const ph_subcommand *tables[] = {kit_subcommands, program->subcommands};
    for (int i = 0; i < PH_COUNT(tables); i++)
        for (const ph_subcommand *command = tables[i]; command && command->name; command++)
            printf("       %s %s %s\n           %s\n", program->name, command->name,
                   command->arguments ? command->arguments : "[OPTION...]", command->help);
    fputs(options_help, stdout);
    return PH_EXIT_DONE;
}

static const ph_subcommand *find_subcommand(const ph_program *program, const char *name)
{
    const ph_subcommand *tables[] = {program->subcommands,
                                     ph_platform_is_page() ? NULL : kit_subcommands};
    for (int i = 0; i < PH_COUNT(tables); i++)
        for (const ph_subcommand *command = tables[i]; command && command->name; command++)
            if (ph_same(command->name, name))
                return command;
    return NULL;
}

static bool check_together(const ph_options *options, bool has_game, ph_error *error)
{
    if (options->mode && options->rules)
        return ph_fail(error, "give either --mode or --rules, not both");
    if (options->mode && !has_game)
        return ph_fail(error, "--mode %s needs the name of a game before it", options->mode);
    if (options->headless && !options->script)
        return ph_fail(error, "--headless needs --script, or nothing would play");
    return true;
}

/* A link may stand in place of a game's name. */
static void take_link(ph_options *options)
{
    if (options->operand && !options->open && strpbrk(options->operand, "?#")) {
        options->open = options->operand;
        options->operand = NULL;
    }
}

/* A page gives its address as options too, so that a wrong one is refused before anything loads. */
static bool check_mode(const ph_program *program, const ph_game *game, const char *mode,
                       ph_error *error)
{
    ph_rules *rules = mode ? ph_mode_rules(game ? game : program->games[0], mode, error) : NULL;
    bool valid = !mode || rules;
    ph_rules_free(rules);
    return valid;
}

static int play(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    bool read =
        ph_read_options(argc, argv,
                        "mode rules seed lang size quality mute data-dir record script headless "
                        "realtime version open ",
                        &options, &error);
    take_link(&options);
    const ph_subcommand *command = find_subcommand(program, options.operand);
    if (command && command->run && !options.help)
        read = ph_fail(&error, "\"%s\" must come before its options", options.operand);
    if (!read)
        return ph_refuse_usage(program, error.message);
    if (options.help && !ph_platform_is_page())
        return print_help(program);
    if (options.version)
        return printf("%s %s\n", program->name, PH_VERSION) < 0;

    const ph_game *game = ph_find_game(program->games, options.operand);
    const ph_controller *scene = command ? command->scene : program->menu;
    if (options.operand && !game && !(command && scene)) {
        ph_fail(&error, "no game or command is called \"%s\"; see --help", options.operand);
        return ph_refuse_usage(program, error.message);
    }
    if (!check_together(&options, game || !scene, &error))
        return ph_refuse_usage(program, error.message);
    if (options.rules) {
        ph_buffer errors = {0};
        game = ph_game_of_file(game ? (const ph_game *[]){game, NULL} : program->games,
                               options.rules, &errors);
        if (!game)
            return ph_refuse_errors(&errors);
    }

    if (options.open && !check_mode(program, game, options.mode, &error))
        return ph_refuse_usage(program, error.message);
    /* A link's seed is for its own game, and not for those that the player opens later. */
    options.seeded &= !(options.open && game);

    ph_director *director = ph_open_director(program, &options);
    if (options.open) {
        ph_open_address(director, options.open);
    } else if (!game && scene) {
        if (command && program->menu)
            ph_director_push(director, program->menu, NULL);
        ph_director_push(director, scene, NULL);
    } else if (!ph_director_play(director,
                                 &(ph_play_desc){game ? game : program->games[0], options.mode,
                                                 options.rules, .offers_modes = !program->menu},
                                 &error)) {
        ph_director_destroy(director);
        return ph_refuse_usage(program, error.message);
    }
    return ph_run_director(program, &options, director);
}

int ph_main(int argc, char **argv, const ph_program *program)
{
    PH_REQUIRE(argv && program && program->name && program->games, PH_EXIT_BAD_INPUT);
    const ph_subcommand *command = argc > 1 ? find_subcommand(program, argv[1]) : NULL;
    int status = command && command->run ? command->run(program, argc - 1, argv + 1)
                                         : play(program, argc, argv);
    if (status == PH_WANTS_HELP && command && !ph_platform_is_page() &&
        command == find_subcommand(&(ph_program){0}, command->name))
        status = print_help(program);
    if (fflush(stdout) != 0 || ferror(stdout))
        return ph_refuse_usage(program, "cannot write to standard output");
    return status;
}

int ph_game_main(int argc, char **argv, const ph_game *game)
{
    PH_REQUIRE(game, PH_EXIT_BAD_INPUT);
    return ph_main(argc, argv, &(ph_program){game->id, (const ph_game *[]){game, NULL}});
}

int ph_scene_main(int argc, char **argv, const char *name, const ph_controller *scene)
{
    return ph_main(argc, argv, &(ph_program){name, (const ph_game *[]){NULL}, .menu = scene});
}
