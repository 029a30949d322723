/* The subcommands `link` and `class`. */
#include "shell/cli/commands.h"
#include "shell/director/director.h"
#include "shell/run/migration.h"
#include "shell/run/modes.h"

#include <playhouse/links.h>

#include <stdio.h>

static const char too_long[] = "this is too long for a link; send the file itself";

static int link_of_rules(const ph_program *program, const char *path, ph_buffer *link)
{
    ph_buffer errors = {0};
    ph_rules *rules = ph_rules_of_file(program->games, path, &errors);
    if (!rules)
        return ph_refuse_errors(&errors);
    bool fits = ph_link_print_rules(ph_find_game(program->games, rules->schema->game), rules, link);
    ph_rules_free(rules);
    if (!fits)
        ph_warn("%s: %s", path, too_long);
    return fits ? PH_EXIT_DONE : PH_EXIT_NO;
}

static int link_of_run(const ph_program *program, const ph_options *options, ph_buffer *text)
{
    ph_director *director =
        ph_director_create(&(ph_director_desc){program->games, .stepped = true});
    ph_error error;
    ph_link link = {PH_LINK_RUN};
    ph_clean_name(link.name, sizeof link.name, options->name ? options->name : "");
    int status = ph_verify_replay(director, options->operand, NULL, &error);
    if (status == PH_EXIT_DONE &&
        (ph_replay_load(&link.replay, &director->host, program->games, options->operand, &error) ||
         !ph_link_print(&link, text))) {
        ph_fail(&error, "%s: %s", options->operand, too_long);
        status = PH_EXIT_NO;
    }
    if (status != PH_EXIT_DONE)
        ph_warn("%s", error.message);
    ph_journal_free(&link.replay.journal);
    ph_director_destroy(director);
    return status;
}

int ph_link_command(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "name ", &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return PH_WANTS_HELP;
    if (!options.operand)
        return ph_refuse_usage(program, "link needs the name of a replay or a rules file");
    ph_buffer link = {0};
    int status = ph_has_ending(options.operand, ".ini")
                     ? link_of_rules(program, options.operand, &link)
                     : link_of_run(program, &options, &link);
    if (status == PH_EXIT_DONE)
        printf("%s%s\n", ph_site_of(program), link.chars);
    ph_buffer_free(&link);
    return status;
}

/* Names come last, since no table can know how wide a terminal draws them. */
static void print_table(const ph_submissions *list)
{
    printf("%4s  %-10s %8s %6s %8s %5s  %s\n", "no.", "result", "score", "moves", "seconds", "help",
           "name: mode");
    for (const ph_submission *run = list->items; run < list->items + list->count; run++) {
        const char *name = *run->name ? run->name : "(no name)";
        printf("%4d  ", (int)(run - list->items) + 1);
        if (!run->game) {
            printf("%-41s  %s: %s\n", "NOT VERIFIED", name, run->problem);
            continue;
        }
        char moves[16] = "-";
        if (run->result.moves > 0)
            ph_format(moves, sizeof moves, "%d", run->result.moves);
        printf("%-10s %8d %6s %8d %5s  %s: %s %s%s",
               run->won    ? "won"
               : run->lost ? "lost"
                           : "unfinished",
               run->result.score, moves, (int)run->result.seconds,
               run->result.helped ? "yes" : "no", name, run->game->id, run->mode,
               run->custom ? " (own rules)" : "");
        if (run->same_as)
            printf(" (the same run as no. %d)", run->same_as);
        putchar('\n');
    }
    puts("\nVerifying proves that these moves give this result. It cannot prove who played, how "
         "many\n"
         "tries it took, or that no help came from elsewhere. Anyone can type any name.");
}

static bool add_source(ph_submissions *list, ph_director *director, const char *source)
{
    static const char *const endings[] = {".replay", ".txt"};
    int files = 0;
    bool fits = true;
    for (int i = 0; i < PH_COUNT(endings); i++) {
        ph_listing listing = ph_list_folder(source, endings[i]);
        char path[PH_PATH_SIZE];
        for (int j = 0; j < listing.count; j++, files++)
            fits &= ph_add_submissions(
                list, director, ph_format(path, sizeof path, "%s/%s", source, listing.names[j]));
        ph_listing_free(&listing);
    }
    return files > 0 ? fits : ph_add_submissions(list, director, source);
}

int ph_class_command(const ph_program *program, int argc, char **argv)
{
    int sources = 0;
    bool csv = false;
    for (int i = 1; i < argc; i++) {
        if (ph_same(argv[i], "--help") || ph_same(argv[i], "-h"))
            return PH_WANTS_HELP;
        csv |= ph_same(argv[i], "--csv");
        sources += argv[i][0] != '-';
        if (argv[i][0] == '-' && !ph_same(argv[i], "--csv"))
            return ph_refuse_usage(program, "the only option of class is --csv");
    }
    if (sources == 0)
        return ph_refuse_usage(program, "class needs replays, links, or files or folders of them");

    ph_director *director =
        ph_director_create(&(ph_director_desc){program->games, .stepped = true});
    ph_submissions list = {0};
    bool fits = true;
    for (int i = 1; i < argc && fits; i++)
        fits = argv[i][0] == '-' || add_source(&list, director, argv[i]);
    ph_buffer text = {0};
    ph_print_submissions(&list, &text);
    if (csv)
        fputs(text.chars, stdout);
    else
        print_table(&list);
    int status = PH_EXIT_DONE;
    for (int i = 0; i < list.count; i++)
        status = list.items[i].game ? status : PH_EXIT_NO;
    if (!fits) {
        ph_warn("%s: a table holds %d runs, and the rest are left out", program->name,
                PH_MOST_SUBMISSIONS);
        status = PH_EXIT_BAD_INPUT;
    }
    ph_buffer_free(&text);
    ph_submissions_free(&list);
    ph_director_destroy(director);
    return status;
}
