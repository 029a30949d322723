/* The subcommands `rules` and `check`. */
#include "shell/cli/commands.h"
#include "shell/run/modes.h"

#include <stdio.h>

/* Frees the rules as well. */
static int print_rules(ph_rules *rules, bool commented)
{
    ph_buffer text = {0};
    ph_rules_print(rules, commented, &text);
    fputs(text.chars, stdout);
    ph_buffer_free(&text);
    ph_rules_free(rules);
    return PH_EXIT_DONE;
}

static int print_reference(const ph_program *program)
{
    ph_buffer text = {0};
    ph_buffer_print(
        &text,
        "# Rules reference\n\nEvery section and key of a rules file; "
        "[rules.md](rules.md) has the syntax and `[mode]`.\n"
        "`%s rules --reference` prints this page from the tables that read the files.\n",
        program->name);
    for (const ph_game *const *game = program->games; *game; game++) {
        if ((*game)->schema) {
            ph_buffer_print(&text, "\n");
            ph_schema_print((*game)->schema, &text);
        }
    }
    fputs(text.chars, stdout);
    ph_buffer_free(&text);
    return PH_EXIT_DONE;
}

static int print_modes(const ph_program *program, FILE *to)
{
    fprintf(to, "Usage: %s rules GAME [MODE]\n       %s rules --reference\n\n", program->name,
            program->name);
    for (const ph_game *const *game = program->games; *game; game++) {
        fprintf(to, "  %s:", (*game)->id);
        for (const char *const *mode = (*game)->modes; mode && *mode; mode++)
            fprintf(to, " %s", *mode);
        fputc('\n', to);
    }
    return to == stdout ? PH_EXIT_DONE : PH_EXIT_BAD_INPUT;
}

int ph_rules_command(const ph_program *program, int argc, char **argv)
{
    if (argc == 2 && ph_same(argv[1], "--reference"))
        return print_reference(program);
    if (argc == 2 && ph_same(argv[1], "--help"))
        return print_modes(program, stdout);
    if (argc < 2 || argc > 3) {
        ph_refuse_usage(program, "rules takes a game and one of its modes");
        return print_modes(program, stderr);
    }
    const ph_game *game = ph_find_game(program->games, argv[1]);
    if (!game) {
        ph_warn("%s: no game is called \"%s\"", program->name, argv[1]);
        return print_modes(program, stderr);
    }
    ph_error error;
    ph_rules *rules = ph_mode_rules(game, argc == 3 ? argv[2] : NULL, &error);
    return rules ? print_rules(rules, true) : ph_refuse_usage(program, error.message);
}

int ph_check_command(const ph_program *program, int argc, char **argv)
{
    if (argc != 2)
        return ph_refuse_usage(program, "check takes one rules file");
    if (ph_same(argv[1], "--help")) {
        printf("Usage: %s check FILE\n", program->name);
        return PH_EXIT_DONE;
    }
    ph_buffer errors = {0};
    ph_rules *rules = ph_rules_of_file(program->games, argv[1], &errors);
    return rules ? print_rules(rules, false) : ph_refuse_errors(&errors);
}
