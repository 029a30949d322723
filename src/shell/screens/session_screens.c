/* The screens that every game gets: start, pause and result, and the buttons in the corner. */
#include "shell/screens/backup_screen.h"
#include "shell/screens/race.h"
#include "shell/screens/session.h"
#include "shell/screens/titles.h"

enum { ROW_WIDTH = 464, MEDIUM_ROW_WIDTH = 620, LONG_ROW_WIDTH = 780 };

/* As wide as its row of buttons, or as what a game puts in it. */
static void open_panel(ph_ui *ui, const char *id, ph_anchor anchor, bool clear)
{
    ph_open(ui, &(ph_box){.id = id,
                          .anchor = anchor ? anchor : PH_CENTER,
                          .look = PH_PANEL,
                          .modal = true,
                          .clear = clear,
                          .align = PH_ALIGN_STRETCH,
                          .gap = ph_ui_low(ui) ? 10 : 16});
}

/* Opens two boxes. The inner one is for the title and a line under it, and the outer one also takes
 * the week or the rival. A low window has these side by side, if the panel may grow wider. */
static void open_heading_and_title(const ph_session *session, ph_ui *ui, bool may_widen)
{
    bool low = ph_ui_low(ui), row = low && may_widen;
    bool one_line = row && !session->rival && !session->calendar.date;
    ph_open(ui, &(ph_box){.row = row,
                          .wrap = true,
                          .gap = row   ? 20.0F
                                 : low ? 6.0F
                                       : 14.0F,
                          .rigid = true});
    ph_open(ui, &(ph_box){.row = one_line, .wrap = true, .gap = one_line ? 16 : -1});
}

/* In a small window this part scrolls, so that the title and the buttons stay in view. */
static void open_body(ph_ui *ui, const char *id)
{
    ph_open(ui, &(ph_box){.id = id, .scroll = true, .gap = ph_ui_low(ui) ? 10 : 14});
}

static void close_body_and_open_buttons(const ph_session *session, ph_ui *ui)
{
    ph_close(ui);
    /* A link, a saved run or a later round brings more buttons, and a low window has no room for a
     * second row. */
    bool waiting = session->entry->waiting;
    bool offers_round = session->continue_round && !session->sharing && (ph_ui_low(ui) || !waiting);
    bool offers_more = session->link.length > 0 || (waiting && session->match->phase != PH_READY);
    int width = offers_round ? LONG_ROW_WIDTH : offers_more ? MEDIUM_ROW_WIDTH : ROW_WIDTH;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = (float)width});
}

static void button(ph_ui *ui, const char *id, const char *label, ph_icon icon, bool primary)
{
    ph_button(ui, id,
              &(ph_button_desc){.label = label, .icon = icon, .primary = primary, .grow = true});
}

static const char *with_number(ph_ui *ui, const char *key, int number)
{
    return ph_trf(ui, key, ph_print(ui, "%d", number));
}

static void icon_button(ph_ui *ui, const char *id, ph_icon icon, const char *tip)
{
    ph_button(ui, id, &(ph_button_desc){.icon = icon, .tip = ph_tr(ui, tip)});
}

static void menu_button(const ph_session *session, ph_ui *ui)
{
    bool waiting = session->entry->waiting;
    if (session->director->depth > 1 || session->director->desc.menu || !waiting)
        ph_button(ui, "menu",
                  &(ph_button_desc){ph_tr(ui, "menu"), PH_ICON_HOME, waiting ? "escape" : NULL,
                                    .grow = true});
    else if (session->director->save.folder[0] &&
             ph_button(ui, "backup",
                       &(ph_button_desc){.icon = PH_ICON_FOLDER, .tip = ph_tr(ui, "backup.offer")}))
        ph_open_backup_screen(session->director);
}

static const char *seed_text(const ph_session *session, ph_ui *ui)
{
    return ph_print(ui, "%llu", (unsigned long long)session->match->journal.seed);
}

/* The start screen lists them all. Over the game there is room for the first few. */
static void file_errors(const ph_session *session, ph_ui *ui, ph_anchor anchor)
{
    if (session->file.errors.length == 0)
        return;
    const char *errors = ph_tr_errors(ui, session->file.errors.chars);
    const char *end = errors;
    for (int lines = 0; *end && (!anchor || lines < 3); end++)
        lines += *end == '\n';
    ph_open(ui, &(ph_box){.id = "file-errors",
                          .anchor = anchor,
                          .offset.y = !anchor            ? 0
                                      : ph_ui_narrow(ui) ? 200.0F
                                                         : 104,
                          .look = anchor ? PH_GLASS : PH_INSET,
                          .passive = true,
                          .gap = 2});
    ph_label(ui, ph_tr(ui, "rules.broken"), &(ph_text_style){PH_SMALL, PH_BAD});
    ph_label(ui, ph_print(ui, "%.*s%s", (int)(end - errors), errors, *end ? "…" : ""),
             &(ph_text_style){PH_SMALL, .align = PH_ALIGN_START});
    ph_close(ui);
}

static void best_so_far(const ph_session *session, ph_ui *ui)
{
    ph_refresh_history(session->director, false);
    ph_best best = ph_autosave_best(&session->autosave);
    const char *key = session->calendar.date ? "best.today" : "best";
    const char *text = best.score > 0 ? with_number(ui, key, best.score) : NULL;
    if (!text && best.moves > 0)
        text = with_number(ui, "best.moves", best.moves);
    if (session->game->best_text)
        text = session->game->best_text(session->match->self, ui, &best);
    if (text)
        ph_label(ui, text, &(ph_text_style){PH_SMALL, PH_INK_DIM});
}

static void other_attempts(const ph_session *session, ph_ui *ui)
{
    const ph_unfinished *unfinished = &session->autosave.unfinished;
    if (unfinished->count < 2)
        return;
    ph_label(ui,
             ph_trf(ui, "attempts", ph_print(ui, "%d", unfinished->count),
                    ph_print(ui, "%d", unfinished->index + 1)),
             &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_button(ui, "other-attempt", &(ph_button_desc){ph_tr(ui, "attempts.next"), PH_ICON_NEXT});
}

bool ph_offers_modes(const ph_session *session)
{
    const char *const *modes = session->game->modes;
    return session->offers_modes && !session->custom && modes && modes[1];
}

static void mode_buttons(const ph_session *session, ph_ui *ui, const char *mode)
{
    int count = 0;
    while (session->game->modes[count])
        count++;
    float width = ph_ui_low(ui) && count > 4 ? MEDIUM_ROW_WIDTH : ROW_WIDTH;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = width});
    for (const char *const *each = session->game->modes; *each; each++)
        ph_button(ui, ph_print(ui, "mode.%s", *each),
                  &(ph_button_desc){ph_mode_title(ui, session->game, *each),
                                    .selected = ph_same(*each, mode), .grow = true});
    ph_close(ui);
}

static void start_screen(ph_session *session, ph_ui *ui)
{
    const ph_game *game = session->game;
    const ph_match *match = session->match;
    const char *mode = ph_match_mode(match);
    open_panel(ui, "start-screen", game->panel_anchor, true);
    open_heading_and_title(session, ui, true);
    ph_label(ui, ph_game_title(ui, game), &(ph_text_style){ph_ui_low(ui) ? 30 : 40});
    bool choice = ph_offers_modes(session);
    if (*mode && !choice)
        ph_label(ui, session->custom ? mode : ph_mode_title(ui, game, mode),
                 &(ph_text_style){22, PH_GOLD});
    ph_close(ui);
    if (session->rival)
        ph_describe_challenge(ui, session->rival);
    else
        ph_describe_week(&session->calendar, ui, NULL);
    ph_close(ui);
    open_body(ui, "briefing");
    other_attempts(session, ui);
    if (choice)
        mode_buttons(session, ui, mode);
    const char *how = ph_game_string(ui, game, session->custom ? "" : mode, "how");
    if (how)
        ph_label(ui, how, &(ph_text_style){18, PH_RGB(0xD5DEEA)});
    if (game->briefing)
        game->briefing(match->scene, match->self, ui);
    if (session->autosave.custom && !session->custom)
        ph_label(ui, ph_trf(ui, "not_today", seed_text(session, ui)),
                 &(ph_text_style){PH_SMALL, PH_GOLD});
    best_so_far(session, ui);
    file_errors(session, ui, PH_IN_FLOW);

    bool resumed = match->phase != PH_READY;
    close_body_and_open_buttons(session, ui);
    menu_button(session, ui);
    if (resumed)
        button(ui, "restart", ph_tr(ui, "restart"), PH_ICON_RESTART, false);
    if (session->offers_keep)
        button(ui, "keep", ph_tr(ui, "share.keep"), PH_ICON_DOWNLOAD, false);
    if (session->rival)
        button(ui, "watch", ph_tr(ui, "race.watch"), PH_ICON_EYE, false);
    else
        icon_button(ui, "share", PH_ICON_SHARE, "share");
    const char *go = session->rival ? "race.start" : resumed ? "resume" : "start";
    button(ui, "start", ph_tr(ui, go), PH_ICON_PLAY, true);
    if (session->continue_round)
        button(ui, "continue", with_number(ui, "continue", session->continue_round), PH_ICON_NEXT,
               false);
    ph_close(ui);
    ph_close(ui);
}

int ph_restart_round(const ph_session *session)
{
    return ph_match_is_over(session->match) ? 1 : session->autosave.first_round;
}

static const char *restart_label(const ph_session *session, ph_ui *ui)
{
    int round = ph_restart_round(session);
    return round > 1 ? with_number(ui, "restart_round", round) : ph_tr(ui, "restart");
}

static void paint_speaker(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_icon(ui, PH_ICON_SOUND, ph_rect_center(area), area.width, PH_INK_DIM);
}

/* The settings are in the menu, and going there ends the run. */
static void volume_row(ph_director *director, ph_ui *ui)
{
    ph_open(ui, &(ph_box){.row = true});
    ph_canvas(ui, ph_v2(26, 26), paint_speaker, NULL);
    ph_slider(ui, "pause.volume", &ph_director_settings(director)->volume, 0, 1, 0.05F);
    ph_close(ui);
}

static void pause_screen(const ph_session *session, ph_ui *ui)
{
    open_panel(ui, "pause-screen", PH_CENTER, false);
    ph_open(ui, &(ph_box){.gap = -1});
    ph_label(ui, ph_tr(ui, "paused"), &(ph_text_style){36});
    ph_label(ui, ph_shortened(ui, session->entry->title, PH_SMALL, 380),
             &(ph_text_style){PH_SMALL, PH_GOLD});
    ph_close(ui);
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .width = 284});
    ph_button(ui, "resume", &(ph_button_desc){ph_tr(ui, "resume"), PH_ICON_PLAY, .primary = true});
    ph_button(ui, "restart", &(ph_button_desc){restart_label(session, ui), PH_ICON_RESTART});
    ph_button(ui, "menu", &(ph_button_desc){ph_tr(ui, "menu"), PH_ICON_HOME});
    volume_row(session->director, ui);
    ph_close(ui);
    ph_label(ui, ph_trf(ui, "seed", seed_text(session, ui)), &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
}

static void confirm_screen(const ph_session *session, ph_ui *ui)
{
    bool leaves = ph_same(session->confirming, "menu");
    bool won = ph_match_result(session->match).already_won;
    open_panel(ui, "confirm-screen", PH_CENTER, false);
    ph_label(ui, ph_tr(ui, leaves ? "confirm.menu" : "confirm.restart"), &(ph_text_style){30});
    ph_label(ui, ph_tr(ui, won ? "confirm.won" : "confirm.lost"), &(ph_text_style){18, PH_INK_DIM});
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = ROW_WIDTH});
    button(ui, session->confirming, leaves ? ph_tr(ui, "menu") : restart_label(session, ui),
           leaves ? PH_ICON_HOME : PH_ICON_RESTART, false);
    button(ui, "resume", ph_tr(ui, "confirm.stay"), PH_ICON_PLAY, true);
    ph_close(ui);
    ph_close(ui);
}

static void plain_summary(ph_ui *ui, ph_result result)
{
    if (result.stars > 0)
        ph_stars(ui, result.stars, 3, 44);
    ph_open(ui, &(ph_box){.row = true, .gap = 40});
    if (result.score != 0 || result.moves == 0)
        ph_stat(ui, "final-score", ph_tr(ui, "score"), result.score);
    if (result.moves > 0)
        ph_stat(ui, "final-moves", ph_tr(ui, "moves"), result.moves);
    if (result.shots > 0)
        ph_stat_text(ui, ph_tr(ui, "accuracy"),
                     ph_print(ui, "%d%%", ph_percent(result.hits, result.shots)));
    ph_close(ui);
}

static void result_screen(ph_session *session, ph_ui *ui)
{
    const ph_match *match = session->match;
    bool won = match->phase == PH_WON;
    ph_result result = ph_match_result(match);
    /* A panel that stands aside does so to leave the action in view. */
    ph_anchor anchor = session->game->panel_anchor;
    bool stands_aside = anchor && anchor != PH_CENTER;
    open_panel(ui, "result-screen", anchor, stands_aside);
    open_heading_and_title(session, ui, !stands_aside);
    ph_label(ui, ph_verdict_title(ui, match),
             &(ph_text_style){ph_ui_low(ui) ? 30 : 36, won ? PH_GOLD : PH_BAD});
    if (session->rival)
        ph_describe_race_winner(ui, session->rival, match);
    if (session->autosave.new_best)
        ph_label(ui, ph_tr(ui, "new_best"), &(ph_text_style){.color = PH_GOOD});
    ph_close(ui);
    if (session->rival)
        ph_describe_race_result(ui, session->rival, match);
    ph_describe_week(&session->calendar, ui,
                     &(ph_record){.won = won || result.already_won, .result = result});
    ph_close(ui);
    open_body(ui, "summary");
    if (session->game->summary)
        session->game->summary(match->scene, match->self, ui);
    else if (session->game->result)
        plain_summary(ui, result);
    close_body_and_open_buttons(session, ui);
    int lost_round = session->continue_round;
    if (lost_round)
        button(ui, "continue", with_number(ui, "retry_round", lost_round), PH_ICON_RESTART,
               !result.leads_on);
    else if (ph_ui_narrow(ui) && !session->rival) /* so that all four fit in one row */
        icon_button(ui, "menu", PH_ICON_HOME, "menu");
    else
        menu_button(session, ui);
    button(ui, "restart",
           lost_round || session->autosave.first_round > 1
               ? with_number(ui, "from_round", 1)
               : ph_tr(ui, won ? "play_again" : "try_again"),
           lost_round ? PH_ICON_PLAY : PH_ICON_RESTART, !result.leads_on && !lost_round);
    if (lost_round)
        menu_button(session, ui);
    if (session->rival)
        button(ui, "share", ph_tr(ui, "race.send_back"), PH_ICON_SHARE, false);
    else
        icon_button(ui, "share", PH_ICON_SHARE, "share");
    icon_button(ui, "save-replay", PH_ICON_DOWNLOAD, "replay.save");
    ph_close(ui);
    ph_close(ui);
}

static void share_screen(const ph_session *session, ph_ui *ui)
{
    char *name = session->director->player_name;
    open_panel(ui, "share-screen", PH_CENTER, false);
    ph_label(ui, ph_tr(ui, session->rival ? "race.send_back" : "share.title"),
             &(ph_text_style){30});
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .width = ROW_WIDTH, .gap = 8});
    ph_label(ui, ph_tr(ui, "share.about"), &(ph_text_style){18, PH_RGB(0xD5DEEA)});
    ph_label(ui, ph_tr(ui, "share.name"),
             &(ph_text_style){PH_SMALL, PH_INK_DIM, .align = PH_ALIGN_START});
    ph_text_box(ui, "share.name", name, PH_LINK_NAME_SIZE);
    close_body_and_open_buttons(session, ui);
    ph_button(ui, "share.cancel",
              &(ph_button_desc){ph_tr(ui, "back"), PH_ICON_BACK, "escape", .grow = true});
    button(ui, "share.send", ph_tr(ui, "share.send"), PH_ICON_SHARE, true);
    ph_close(ui);
    ph_close(ui);
}

static void corner_buttons(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_TOP_RIGHT, .row = true, .gap = 8});
    icon_button(ui, "menu", PH_ICON_HOME, "menu");
    icon_button(ui, "restart", PH_ICON_RESTART, "restart");
    icon_button(ui, "pause", PH_ICON_PAUSE, "pause");
    ph_close(ui);
}

void ph_session_describe(ph_session *session, ph_ui *ui)
{
    ph_phase phase = ph_director_phase(session->director);
    const char *title =
        ph_run_title(ui, session->game, ph_match_mode(session->match), session->custom);
    if (session->rival)
        title = ph_print(ui, "%s · %s", ph_tr(ui, "race.title"), title);
    ph_format(session->entry->title, sizeof session->entry->title, "%s", title);
    if (session->calendar.month) {
        ph_describe_month(&session->calendar, ui);
        return;
    }
    if (phase == PH_READY) {
        start_screen(session, ui);
        return;
    }
    ph_match *match = session->match;
    match->shown_paused = phase == PH_PAUSED;
    if (session->game->controller.ui)
        session->game->controller.ui(match->scene, match->self, ui);
    match->shown_paused = false;
    file_errors(session, ui, PH_TOP);
    if (session->rival && !ph_match_is_over(match))
        ph_describe_race(ui, session->rival, match, ph_director_blend(session->director));
    if (phase == PH_PAUSED && session->confirming)
        confirm_screen(session, ui);
    else if (phase == PH_PAUSED)
        pause_screen(session, ui);
    else if (session->sharing && ph_match_is_over(match))
        share_screen(session, ui);
    else if (phase == PH_WON || phase == PH_LOST)
        result_screen(session, ui);
    else
        corner_buttons(ui);
}
