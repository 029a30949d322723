/* The screens that every game gets: start, pause and result, and the buttons in the corner. */
#include "shell/session.h"

#include <playhouse/history.h>

enum { ROW_WIDTH = 464 };

/* The mode's own string, or else the game's, or else NULL. */
static const char *game_string(ph_ui *ui, const ph_game *game, const char *mode, const char *what)
{
    const char *key = ph_print(ui, "%s.%s.%s", game->id, mode, what);
    if (!ph_has_string(ui, key))
        key = ph_print(ui, "%s.%s", game->id, what);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : NULL;
}

const char *ph_game_title(ph_ui *ui, const ph_game *game)
{
    const char *title = game_string(ui, game, "", "title");
    return title ? title : game->id;
}

const char *ph_mode_title(ph_ui *ui, const ph_game *game, const char *mode)
{
    const char *key = ph_print(ui, "%s.%s.title", game->id, mode);
    return ph_has_string(ui, key) ? ph_tr(ui, key) : mode;
}

/* As wide as its row of buttons, or as what a game puts in it. */
static void open_panel(ph_ui *ui, const char *id, ph_anchor anchor, bool clear)
{
    ph_open(ui, &(ph_box){.id = id,
                          .anchor = anchor ? anchor : PH_CENTER,
                          .look = PH_PANEL,
                          .modal = true,
                          .clear = clear,
                          .gap = 16});
}

/* In a small window this part scrolls, so that the title and the buttons stay in view. */
static void open_body(ph_ui *ui, const char *id)
{
    ph_open(ui, &(ph_box){.id = id, .scroll = true, .gap = 14});
}

static void close_body_and_open_buttons(ph_ui *ui)
{
    ph_close(ui);
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = ROW_WIDTH});
}

static void button(ph_ui *ui, const char *id, const char *label, ph_icon icon, bool primary)
{
    ph_button(ui, id,
              &(ph_button_desc){.label = label, .icon = icon, .primary = primary, .grow = true});
}

static void menu_button(const ph_session *session, ph_ui *ui)
{
    if (ph_session_has_menu(session))
        button(ui, "menu", ph_tr(ui, "menu"), PH_ICON_HOME, false);
}

static void file_faults(const ph_session *session, ph_ui *ui, ph_anchor anchor)
{
    const char *faults = session->file_faults.chars;
    if (session->file_faults.length == 0)
        return;
    ph_open(ui, &(ph_box){.id = "file-faults",
                          .anchor = anchor,
                          .offset.y = anchor ? 104 : 0,
                          .look = anchor ? PH_GLASS : PH_INSET,
                          .passive = true,
                          .gap = 2});
    ph_label(ui, ph_tr(ui, "rules.broken"), &(ph_text_style){PH_SMALL, PH_BAD});
    ph_label(ui, ph_print(ui, "%.*s", (int)strcspn(faults, "\n"), faults),
             &(ph_text_style){PH_SMALL});
    ph_close(ui);
}

static void best_so_far(const ph_session *session, ph_ui *ui)
{
    ph_best best =
        ph_history_best(session->director, session->game->id, ph_match_mode(session->match));
    if (!session->custom && best.score > 0)
        ph_label(ui, ph_trf(ui, "best", ph_print(ui, "%d", best.score)),
                 &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

static void mode_buttons(const ph_session *session, ph_ui *ui, const char *mode)
{
    const ph_game *game = session->game;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = ROW_WIDTH});
    for (const char *const *each = game->modes; *each; each++) {
        ph_button_desc desc = {ph_mode_title(ui, game, *each), .selected = ph_same(*each, mode),
                               .grow = true};
        ph_play_desc play = {game,
                             *each,
                             .seeded = session->seeded,
                             .seed = session->seed,
                             .offers_modes = true,
                             .replace = true};
        ph_error error;
        if (ph_button(ui, ph_print(ui, "mode.%s", *each), &desc) && !desc.selected &&
            !ph_director_play(session->director, &play, &error))
            ph_director_notify(session->director, error.message);
    }
    ph_close(ui);
}

static void start_screen(ph_session *session, ph_ui *ui)
{
    const ph_game *game = session->game;
    const ph_match *match = session->match;
    const char *mode = ph_match_mode(match);
    open_panel(ui, "start-screen", game->panel_anchor, true);
    ph_open(ui, &(ph_box){.gap = -1});
    ph_label(ui, ph_game_title(ui, game), &(ph_text_style){40});
    bool choice = session->offers_modes && !session->custom && game->modes && game->modes[1];
    if (*mode && !choice)
        ph_label(ui, ph_mode_title(ui, game, mode), &(ph_text_style){22, PH_GOLD});
    ph_close(ui);
    open_body(ui, "briefing");
    if (choice)
        mode_buttons(session, ui, mode);
    const char *how = game_string(ui, game, mode, "how");
    if (how)
        ph_label(ui, how, &(ph_text_style){18, PH_RGB(0xD5DEEA)});
    if (game->briefing)
        game->briefing(match->scene, match->self, ui);
    best_so_far(session, ui);
    file_faults(session, ui, PH_IN_FLOW);

    bool resumed = match->phase != PH_READY;
    close_body_and_open_buttons(ui);
    menu_button(session, ui);
    if (resumed)
        button(ui, "restart", ph_tr(ui, "restart"), PH_ICON_RESTART, false);
    button(ui, "start", ph_tr(ui, resumed ? "resume" : "start"), PH_ICON_PLAY, true);
    if (session->may_continue)
        button(ui, "continue", ph_trf(ui, "continue", ph_print(ui, "%d", session->furthest_round)),
               PH_ICON_NEXT, false);
    ph_close(ui);
    ph_close(ui);
}

static void pause_screen(const ph_session *session, ph_ui *ui)
{
    open_panel(ui, "pause-screen", PH_CENTER, false);
    ph_label(ui, ph_tr(ui, "paused"), &(ph_text_style){36});
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .width = 284});
    ph_button(ui, "resume", &(ph_button_desc){ph_tr(ui, "resume"), PH_ICON_PLAY, .primary = true});
    ph_button(ui, "restart", &(ph_button_desc){ph_tr(ui, "restart"), PH_ICON_RESTART});
    ph_button(ui, "menu", &(ph_button_desc){ph_tr(ui, "menu"), PH_ICON_HOME});
    ph_close(ui);
    ph_label(
        ui,
        ph_trf(ui, "seed", ph_print(ui, "%llu", (unsigned long long)session->match->journal.seed)),
        &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
}

const char *ph_verdict_title(ph_ui *ui, const ph_match *match)
{
    const char *title = ph_match_result(match).title;
    return ph_tr(ui, title ? title : match->phase == PH_WON ? "won" : "lost");
}

static void plain_summary(ph_ui *ui, ph_result result)
{
    if (result.stars > 0)
        ph_stars(ui, result.stars, 3, 44);
    ph_open(ui, &(ph_box){.row = true, .gap = 40});
    ph_stat(ui, "final-score", ph_tr(ui, "score"), result.score);
    if (result.shots > 0)
        ph_stat_text(ui, ph_tr(ui, "accuracy"),
                     ph_print(ui, "%.0f%%", 100.0 * result.hits / result.shots));
    ph_close(ui);
}

static void result_screen(ph_session *session, ph_ui *ui)
{
    const ph_match *match = session->match;
    bool won = match->phase == PH_WON;
    ph_result result = ph_match_result(match);
    /* A panel that stands aside does so to leave the action in view. */
    ph_anchor anchor = session->game->panel_anchor;
    open_panel(ui, "result-screen", anchor, anchor && anchor != PH_CENTER);
    ph_label(ui, ph_verdict_title(ui, match), &(ph_text_style){36, won ? PH_GOLD : PH_BAD});
    open_body(ui, "summary");
    if (session->new_best)
        ph_label(ui, ph_tr(ui, "new_best"), &(ph_text_style){.color = PH_GOOD});
    if (session->game->summary)
        session->game->summary(match->scene, match->self, ui);
    else
        plain_summary(ui, result);
    close_body_and_open_buttons(ui);
    menu_button(session, ui);
    button(ui, "restart", ph_tr(ui, won ? "play_again" : "try_again"), PH_ICON_RESTART,
           !result.leads_on);
    ph_button(ui, "save-replay",
              &(ph_button_desc){.icon = PH_ICON_DOWNLOAD, .tip = ph_tr(ui, "replay.save")});
    ph_close(ui);
    ph_close(ui);
}

static void corner_buttons(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_TOP_RIGHT, .row = true, .gap = 8});
    ph_button(ui, "menu", &(ph_button_desc){.icon = PH_ICON_HOME, .tip = ph_tr(ui, "menu")});
    ph_button(ui, "restart",
              &(ph_button_desc){.icon = PH_ICON_RESTART, .tip = ph_tr(ui, "restart")});
    ph_button(ui, "pause", &(ph_button_desc){.icon = PH_ICON_PAUSE, .tip = ph_tr(ui, "pause")});
    ph_close(ui);
}

void ph_session_describe(ph_session *session, ph_ui *ui)
{
    ph_phase phase = ph_director_phase(session->director);
    if (phase == PH_READY) {
        start_screen(session, ui);
        return;
    }
    ph_match *match = session->match;
    match->shown_paused = phase == PH_PAUSED;
    if (session->game->controller.ui)
        session->game->controller.ui(match->scene, match->self, ui);
    match->shown_paused = false;
    file_faults(session, ui, PH_TOP);
    if (phase == PH_PAUSED)
        pause_screen(session, ui);
    else if (phase == PH_WON || phase == PH_LOST)
        result_screen(session, ui);
    else
        corner_buttons(ui);
}
