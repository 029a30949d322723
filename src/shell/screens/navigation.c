/* Opens the screen that an address names. */
#include "shell/screens/navigation.h"

#include "core/require.h"
#include "shell/run/lines.h"
#include "shell/screens/session.h"
#include "shell/screens/viewer.h"

#include <playhouse/links.h>
#include <playhouse/program.h>

#include <ctype.h>
#include <stdlib.h>

static bool refuse(ph_director *director, ph_link_status status)
{
    ph_ui *ui = director->ui;
    ph_director_alert(director, ph_tr(ui, "link.cannot_open"), ph_tr(ui, ph_link_message(status)));
    return false;
}

/* ---- Links that hold a mode or a run ---- */

bool ph_open_link(ph_director *director, const char *found)
{
    if (director->host.replaying)
        return true;
    ph_challenge *challenge = ph_alloc(1, sizeof *challenge);
    ph_link_status status =
        ph_challenge_open(challenge, &director->host, director->desc.games, found);
    if (status == PH_LINK_VALID && challenge->link.kind != PH_LINK_WATCH) {
        ph_session_accept(director, challenge, found);
        return true;
    }
    if (status == PH_LINK_VALID &&
        ph_watch_text(director, &challenge->replay, challenge->link.name, PH_LINK_FILE, NULL))
        status = PH_LINK_DAMAGED;
    ph_challenge_free(challenge);
    free(challenge);
    return status == PH_LINK_VALID || refuse(director, status);
}

/* ---- Queries, such as ?game=river&mode=level-05 ---- */

typedef struct query {
    char game[PH_NAME_SIZE], mode[PH_NAME_SIZE], seed[PH_NAME_SIZE], page[PH_NAME_SIZE];
    bool unsupported;
} query;

/* Copies text up to the first of `ends`, in lower case and with no spaces. */
static const char *read_part(const char *text, const char *ends, char part[PH_NAME_SIZE])
{
    int length = 0;
    for (; !strchr(ends, *text); text++) {
        if (strncmp(text, "%20", 3) == 0)
            text += 2;
        else if (*text != '+' && length < PH_NAME_SIZE - 1)
            part[length++] = (char)tolower((unsigned char)*text);
    }
    part[length] = '\0';
    return text;
}

/* Most other names are ignored, since sites add their own to the links that are shared on them. */
static query read_query(const char *address)
{
    static const char unsupported[] = " rules level puzzle priests devils seats round replay run ";
    query q = {0};
    for (const char *at = strchr(address, '?'); at && (*at == '?' || *at == '&');) {
        char name[PH_NAME_SIZE];
        char other[PH_NAME_SIZE];
        at = read_part(at + 1, "=&# \r\n", name);
        char *value = ph_same(name, "game")   ? q.game
                      : ph_same(name, "mode") ? q.mode
                      : ph_same(name, "seed") ? q.seed
                      : ph_same(name, "page") ? q.page
                                              : other;
        at = read_part(at + (*at == '='), "&# \r\n", value);
        q.unsupported |= strstr(unsupported, ph_format(other, sizeof other, " %s ", name)) != NULL;
    }
    return q;
}

/* Closes scenes until `depth` are left. False if one would lose something, and asks the player. */
static bool close_down_to(ph_director *director, int depth)
{
    while (director->depth > depth) {
        const ph_stack_entry *top = ph_top(director);
        director->busy++;
        bool willing =
            !(top->guards_run && top->guards_run(top->self)) &&
            (!top->controller->may_close || top->controller->may_close(top->scene, top->self));
        director->busy--;
        if (!willing)
            return false;
        ph_director_pop(director);
    }
    return true;
}

/* A game opens over the menu or the editor that is there, but never over another game. */
static bool close_games(ph_director *director)
{
    int depth = director->depth;
    while (depth > 0 && director->stack[depth - 1]->match)
        depth--;
    return close_down_to(director, depth);
}

static bool open_game(ph_director *director, const ph_game *game, const query *q)
{
    ph_play_desc play = {game, *q->mode ? q->mode : NULL, .seeded = *q->seed != '\0',
                         .offers_modes = !director->desc.menu};
    const char *seed = q->seed;
    ph_rules *rules = play.mode ? ph_mode_rules(game, play.mode, NULL) : NULL;
    bool valid = !*q->page && (rules || !play.mode) &&
                 (!play.seeded || (ph_read_unsigned(&seed, 10, &play.seed) && !*seed));
    ph_rules_free(rules);
    if (!valid)
        return refuse(director, PH_LINK_UNKNOWN);
    return close_games(director) && ph_director_play(director, &play, NULL);
}

static bool open_screen(ph_director *director, const ph_controller *screen, const char *page)
{
    int depth = director->depth;
    while (depth > 0 && director->stack[depth - 1]->controller != screen)
        depth--;
    const ph_controller *menu = director->desc.menu;
    bool has_menu = director->depth > 0 && director->stack[0]->controller == menu;
    if (!close_down_to(director, depth ? depth : has_menu))
        return false;
    if (director->depth == 0 && menu && screen != menu)
        ph_director_push(director, menu, NULL);
    if (depth == 0)
        ph_director_push(director, screen, NULL);
    const ph_stack_entry *top = ph_top(director);
    director->busy++;
    bool found = screen->open_page ? screen->open_page(top->scene, top->self, page) : !*page;
    director->busy--;
    ph_apply_changes(director, true);
    return found || refuse(director, PH_LINK_UNKNOWN);
}

static bool open_query(ph_director *director, const char *address)
{
    query q = read_query(address);
    const ph_program *program = director->desc.program;
    const ph_controller *screen = *q.game ? NULL : director->desc.menu;
    for (const ph_subcommand *each = program ? program->subcommands : NULL; each && each->name;
         each++)
        screen = ph_same(each->name, q.game) ? each->scene : screen;
    const ph_game *game =
        *q.game || screen ? ph_find_game(director->desc.games, q.game) : director->desc.games[0];
    if (q.unsupported || !(game || (screen && !*q.mode)))
        return refuse(director, PH_LINK_UNKNOWN);
    return game ? open_game(director, game, &q) : open_screen(director, screen, q.page);
}

/* A game that is still on the stack is taken up as it was left. */
static bool open_address(ph_director *director, const char *address)
{
    const char *found = ph_find_link(address);
    if (!found && ph_ends_in_cut_link(address))
        return refuse(director, PH_LINK_DAMAGED);
    for (int i = director->depth - 1; i >= 0; i--) {
        const ph_stack_entry *entry = director->stack[i];
        bool has_pages = !entry->match && entry->controller->open_page;
        if (!has_pages && ph_same(entry->address.chars, found ? found : address))
            return close_down_to(director, i + 1);
    }
    return found ? close_games(director) && ph_open_link(director, found)
                 : open_query(director, address);
}

bool ph_open_address(ph_director *director, const char *address)
{
    PH_REQUIRE(ph_is_idle(director) && address, false);
    ph_apply_changes(director, true);
    ph_buffer_clear(&director->alert.title);
    bool opened = open_address(director, address);
    if (director->depth == 0)
        open_query(director, "");
    ph_describe_ui(director, NULL, false);
    return opened;
}
