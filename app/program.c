/* Lists the games, the menu and the subcommands of the program. */
#include "program.h"

#include "marks/marks.h"
#include "menu/menu.h"
#include "modes/list.h"
#include "river/river.h"
#include "solve.h"
#include "stats/stats.h"
#include "ufo/ufo.h"
#include "workshop/workshop.h"

extern const ph_asset app_assets[];

static int solve(const ph_program *program, int argc, char **argv)
{
    (void)program;
    return solve_command(argc, argv);
}

static void keep_rules(ph_director *director, ph_ui *ui, ph_rules *rules)
{
    mode_list list = {0};
    mode_file saved = {0};
    mode_list_read(&list, director);
    if (mode_list_find(&list, rules) || mode_list_add(&list, rules, &(mode_file){0}, &saved))
        ph_director_notify(director, ph_trf(ui, "menu.kept", rules->name));
    mode_file_free(&saved);
    mode_list_free(&list);
}

static const ph_game *const games[] = {&ufo_game, &river_game, &marks_game, NULL};

static const ph_subcommand subcommands[] = {
    {"solve", "--mode NAME | --rules FILE | --priests N --devils N --seats N [--json | --dot]",
     "print a best way across the river", solve},
    {"scores", NULL, "open the statistics screen", .scene = &stats_controller},
    {"workshop", NULL, "make a mode of any of the three games", .scene = &workshop_controller},
    {0}};

const ph_program playhouse_program = {.name = "playhouse",
                                      .games = games,
                                      .assets = app_assets,
                                      .menu = &menu_controller,
                                      .subcommands = subcommands,
                                      .site = PLAYHOUSE_SITE_URL,
                                      .keep_rules = keep_rules};
