/* The replay viewer: pause, speed, a seek bar, and the player's pointer and clicks. */
#include "shell/screens/viewer.h"

#include "shell/director/director.h"
#include "shell/run/migration.h"
#include "shell/run/modes.h"
#include "shell/run/playback.h"
#include "shell/run/pointer.h"
#include "shell/screens/race.h"
#include "shell/screens/titles.h"

#include <playhouse/exchange.h>
#include <playhouse/history.h>
#include <playhouse/links.h>

enum {
    JUMP_TICKS = 5 * PH_TICK_RATE,
    ENDING_TICKS = 4 * PH_TICK_RATE, /* a replay ends at its verdict; this shows what follows */
    USUAL_SPEED = 2,
    BAR_HEIGHT = 76
};

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8};
static const char *const speed_labels[] = {"0.25×", "0.5×", "1×", "2×", "4×", "8×"};
/* How long a frame may spend on a seek. The game then races there, and the window stays alive. */
static const double seek_slice_seconds = 0.03;

typedef struct viewer {
    ph_replay replay;
    ph_buffer text; /* as it came, for saving */
    char file[PH_NAME_SIZE];
    char player[PH_LINK_NAME_SIZE];
    bool custom;
    ph_playback playback;
    ph_stack_entry *entry;
    bool paused;
    int speed;
    bool seeking;
    int target; /* the tick being sought */
    int ending; /* ticks run since the end */
} viewer;

static int position(const viewer *v)
{
    return v->seeking ? v->target : v->playback.match->journal.ticks;
}

static bool has_ended(const viewer *v) { return !v->seeking && ph_playback_is_done(&v->playback); }

static void set_clock(viewer *v)
{
    bool ending =
        !v->playback.differs && ph_match_is_over(v->playback.match) && v->ending < ENDING_TICKS;
    v->entry->rate = v->paused || v->seeking || (has_ended(v) && !ending) ? 0 : speeds[v->speed];
    v->entry->working = v->seeking;
}

static void rewind_run(viewer *v)
{
    ph_match_destroy(v->playback.match);
    v->ending = 0;
    ph_playback_begin(&v->playback);
    v->playback.match->built_in = !v->custom;
    ph_show_match(v->entry, v->playback.match);
}

static void seek(viewer *v, int tick)
{
    v->target = ph_clamp_int(tick, v->replay.start, v->replay.journal.ticks);
    v->seeking = true;
    set_clock(v);
}

static void go_on_seeking(void *self)
{
    viewer *v = self;
    if (!v->seeking)
        return;
    if (v->target < v->playback.match->journal.ticks)
        rewind_run(v);
    bool stepped = v->playback.host->director->desc.stepped;
    v->seeking = !ph_playback_run(&v->playback, v->target, stepped ? INFINITY : seek_slice_seconds);
    set_clock(v);
}

static void pause_viewer(void *self)
{
    viewer *v = self;
    v->paused = true;
    set_clock(v);
}

/* ---- The controller ---- */

/* The viewer's address is a link to watch. Its Share button gives a challenge. */
static bool print_link(const viewer *v, ph_link_kind kind, ph_buffer *text)
{
    ph_link link = {kind, .replay = v->replay};
    memcpy(link.name, v->player, sizeof link.name);
    return ph_link_print(&link, text);
}

static void load(ph_scene *scene, void *self)
{
    viewer *v = self;
    v->entry = ph_entry_of(scene);
    v->entry->interrupt = pause_viewer;
    v->entry->advanced = go_on_seeking;
    v->entry->watched = true;
    v->playback = (ph_playback){&v->replay, &ph_scene_director(scene)->host};
    v->speed = USUAL_SPEED;
    v->custom = !ph_is_built_in(v->replay.journal.game, ph_journal_rules(&v->replay.journal));
    if (!print_link(v, PH_LINK_WATCH, &v->entry->address))
        ph_buffer_free(&v->entry->address);
    rewind_run(v);
    seek(v, 0);
    go_on_seeking(v);
}

static void unload(ph_scene *scene, void *self)
{
    (void)scene;
    viewer *v = self;
    ph_match_destroy(v->playback.match);
    ph_playback_free(&v->playback);
    ph_journal_free(&v->replay.journal);
    ph_buffer_free(&v->text);
}

static void tick(ph_scene *scene, void *self)
{
    (void)scene;
    viewer *v = self;
    if (has_ended(v)) {
        v->ending++;
        ph_scene_step(v->playback.match->scene, ph_seconds(PH_TICK));
    } else {
        ph_playback_step(&v->playback);
    }
    set_clock(v);
}

static void command(ph_scene *scene, void *self, const char *id)
{
    viewer *v = self;
    if (ph_same(id, "pause") || ph_same(id, "resume"))
        v->paused = ph_same(id, "pause");
    if (ph_same(id, "restart") || (ph_same(id, "resume") && has_ended(v))) {
        v->paused = false;
        seek(v, 0);
    }
    if (ph_same(id, "slower") || ph_same(id, "faster"))
        v->speed += ph_same(id, "faster") ? 1 : -1;
    if (ph_same(id, "save-replay"))
        ph_offer_file(ph_scene_director(scene), v->file, v->text.chars, (size_t)v->text.length);
    ph_buffer link = {0};
    if (ph_same(id, "share") && print_link(v, PH_LINK_RUN, &link))
        ph_share(ph_scene_director(scene), v->entry->title, NULL, link.chars);
    ph_buffer_free(&link);
    if (ph_same(id, "menu") && !ph_leave_for_menu(ph_scene_director(scene)))
        ph_director_pop(ph_scene_director(scene));
    set_clock(v);
}

static void key(ph_scene *scene, void *self, const char *name)
{
    (void)scene;
    viewer *v = self;
    if (ph_same(name, "left") || ph_same(name, "right"))
        seek(v, position(v) + (ph_same(name, "left") ? -JUMP_TICKS : JUMP_TICKS));
    else if (ph_same(name, "home") || ph_same(name, "end"))
        seek(v, ph_same(name, "home") ? 0 : v->replay.journal.ticks);
}

static bool pointer_of(viewer *v, ph_vec3 *point)
{
    return ph_pointer_at(&v->replay.journal, v->playback.match, point) && !has_ended(v);
}

/* The game sees the recorded pointer, and never the viewer's own. */
static void hover(ph_scene *scene, void *self, const ph_click *own)
{
    (void)own;
    viewer *v = self;
    const ph_match *match = v->playback.match;
    const ph_shown_frame *frame = ph_scene_director(scene)->shown;
    ph_vec3 point;
    ph_vec2 at = {0};
    bool pointing = pointer_of(v, &point) && ph_frame_project(frame, point, &at);
    ph_click click = ph_frame_click(frame, at);
    if (match->game->controller.hover)
        match->game->controller.hover(match->scene, match->self, pointing ? &click : NULL);
}

static void paint_clicks(viewer *v, ph_ui *ui)
{
    const ph_track *clicks = ph_click_track(&v->replay.journal);
    int now = v->playback.match->journal.ticks + v->ending;
    ph_vec2 at;
    for (int i = ph_track_count_at(clicks, now - PH_RING_TICKS); i < ph_track_count_at(clicks, now);
         i++)
        if (clicks->samples[i].tick >= v->replay.start &&
            ph_ui_project(ui, ph_sample_point(clicks->samples[i], v->playback.match), &at))
            ph_paint_click(ui, at, now - clicks->samples[i].tick, PH_GOLD);
}

static const char *clock_text(ph_ui *ui, int ticks)
{
    return ph_print_clock(ui, ticks / PH_TICK_RATE);
}

static void describe_outcome(const viewer *v, ph_ui *ui)
{
    const ph_match *match = v->playback.match;
    if (v->playback.differs) {
        ph_banner(ui, ph_tr(ui, "replay.differs"),
                  ph_trf(ui, "replay.differs_at", clock_text(ui, match->journal.ticks)));
    } else if (ph_match_is_over(match) && !v->seeking) {
        ph_result result = ph_match_result(match);
        ph_banner(ui, ph_verdict_title(ui, match),
                  match->game->result ? ph_result_text(ui, &result) : NULL);
    }
}

static void describe_controls(viewer *v, ph_ui *ui)
{
    int length = v->replay.journal.ticks;
    int start = v->replay.start;
    bool stopped = v->paused || has_ended(v);
    ph_open(ui, &(ph_box){.id = "replay-bar",
                          .anchor = PH_BOTTOM,
                          .look = PH_GLASS,
                          .row = true,
                          .width = 780,
                          .gap = 10,
                          .padding = 8});
    ph_button(ui, stopped ? "resume" : "pause",
              &(ph_button_desc){.icon = stopped ? PH_ICON_PLAY : PH_ICON_PAUSE,
                                .key = "space",
                                .tip = ph_tr(ui, stopped ? "resume" : "pause")});
    float tick = (float)position(v);
    if (ph_slider(ui, "seek", &tick, (float)start, (float)ph_max_int(length, start + 1), 1))
        seek(v, (int)tick);
    if (!ph_ui_narrow(ui))
        ph_label(ui,
                 ph_print(ui, "%s / %s", clock_text(ui, position(v) - start),
                          clock_text(ui, length - start)),
                 &(ph_text_style){PH_SMALL});
    ph_button(ui, "slower",
              &(ph_button_desc){.icon = PH_ICON_MINUS,
                                .key = "down",
                                .tip = ph_tr(ui, "replay.slower"),
                                .disabled = v->speed == 0});
    ph_open(ui, &(ph_box){.width = 56});
    ph_label(ui, speed_labels[v->speed], NULL);
    ph_close(ui);
    ph_button(ui, "faster",
              &(ph_button_desc){.icon = PH_ICON_PLUS,
                                .key = "up",
                                .tip = ph_tr(ui, "replay.faster"),
                                .disabled = v->speed == PH_COUNT(speeds) - 1});
    ph_close(ui);

    ph_open(ui, &(ph_box){.anchor = PH_TOP_RIGHT, .row = true, .gap = 8});
    /* On an upright phone a fourth button would cover the game's numbers. */
    if (v->entry->address.chars && !ph_ui_narrow(ui))
        ph_button(ui, "share", &(ph_button_desc){.icon = PH_ICON_SHARE, .tip = ph_tr(ui, "share")});
    ph_button(ui, "save-replay",
              &(ph_button_desc){.icon = PH_ICON_DOWNLOAD, .tip = ph_tr(ui, "replay.save")});
    ph_button(ui, "restart",
              &(ph_button_desc){.icon = PH_ICON_RESTART, .tip = ph_tr(ui, "restart")});
    ph_button(ui, "menu",
              &(ph_button_desc){.icon = PH_ICON_CROSS, .key = "escape", .tip = ph_tr(ui, "back")});
    ph_close(ui);
}

static void describe(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    viewer *v = self;
    const ph_match *match = v->playback.match;
    ph_format(v->entry->title, sizeof v->entry->title, "%s · %s", ph_tr(ui, "replay.title"),
              ph_run_title(ui, match->game, ph_match_mode(match), v->custom));
    ph_ui_clear_foot(ui, BAR_HEIGHT);
    ph_vec3 point;
    ph_vec2 pointer;
    ph_ui_begin_watching(ui, pointer_of(v, &point) && ph_ui_project(ui, point, &pointer) ? &pointer
                                                                                         : NULL);
    if (match->game->controller.ui)
        match->game->controller.ui(match->scene, match->self, ui);
    ph_ui_end_watching(ui);
    ph_ui_clear_foot(ui, 0);
    ph_ui_cursor(ui, PH_CURSOR_ARROW);
    paint_clicks(v, ui);
    describe_outcome(v, ui);
    describe_controls(v, ui);
}

ph_file_status ph_watch_text(ph_director *director, const ph_buffer *text, const char *player,
                             const char *file, ph_error *error)
{
    static const ph_controller controller = {sizeof(viewer), load,          unload,
                                             tick,           .key = key,    .command = command,
                                             .hover = hover, .ui = describe};
    viewer v = {0};
    ph_buffer lines = {0};
    ph_buffer_add(&lines, text->chars, (size_t)text->length);
    ph_file_status status =
        ph_replay_open(&v.replay, &director->host, director->desc.games, file, &lines, error);
    ph_buffer_free(&lines);
    if (status != PH_FILE_VALID) {
        ph_journal_free(&v.replay.journal);
        return status;
    }
    ph_buffer_add(&v.text, text->chars, (size_t)text->length);
    ph_format(v.file, sizeof v.file, "%s", ph_file_name(file));
    ph_format(v.player, sizeof v.player, "%s", player);
    v.replay.start =
        v.replay.start < v.replay.journal.ticks ? v.replay.start : v.replay.journal.ticks;
    ph_director_push(director, &controller, &v);
    return status;
}

ph_file_status ph_watch_replay(ph_director *director, const char *path, ph_error *error)
{
    if (director->host.replaying)
        return PH_FILE_VALID;
    ph_buffer text = {0};
    ph_file_status status =
        ph_replay_read(&text, &director->host, director->desc.games, path, error);
    if (status == PH_FILE_VALID)
        status =
            ph_watch_text(director, &text, "", ph_find_link(path) ? PH_LINK_FILE : path, error);
    ph_buffer_free(&text);
    return status;
}

bool ph_director_replay(ph_director *director, const char *path, ph_error *error)
{
    return director && path ? ph_watch_replay(director, path, error) == PH_FILE_VALID
                            : ph_fail(error, "ph_director_replay needs a director and a path");
}
