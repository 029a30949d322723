/* The main loop: stepped by a script, in real time, or called by a page. */
#include "shell/cli/loop.h"

#include "shell/director/director.h"
#include "shell/display/display.h"
#include "shell/screens/backup_screen.h"
#include "shell/script/interpreter.h"
#include "shell/script/state_line.h"

#include <playhouse/history.h>
#include <playhouse/program.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* How long to wait for input with nothing to draw. */
static const double idle_seconds = 0.25;
/* How often a real-time script is read: while the game moves, and while it is idle. */
static const double script_poll_seconds = 0.002, idle_poll_seconds = 0.02;

typedef struct loop {
    ph_director *director;
    ph_display *display;
    double origin; /* the platform's time when the director's was 0 */
    ph_error *error;
    bool ended, failed;

    /* The script is read without stdio, whose buffer would hide lines from ph_platform_readable. */
    int script; /* or -1 */
    char text[2 * PH_LONGEST_LINE];
    size_t start, end;
    bool at_eof;
    ph_interpreter interpreter;
    ph_buffer output;
} loop;

static double now_of(const loop *l) { return ph_platform_now() - l->origin; }

static bool is_running(const loop *l) { return !l->ended && !l->failed && ph_top(l->director); }

/* ---- The script ---- */

static void read_more(loop *l)
{
    memmove(l->text, l->text + l->start, l->end - l->start);
    l->end -= l->start;
    l->start = 0;
    ssize_t got = read(l->script, l->text + l->end, (unsigned)(sizeof l->text - l->end));
    if (got < 0 && errno != EINTR)
        l->failed = !ph_fail(l->error, "%s: %s", l->interpreter.name, strerror(errno));
    l->end += got > 0 ? (size_t)got : 0;
    l->at_eof = got == 0;
}

/* The length of the next line, with its ending in `ending`; false if it has not all come yet. */
static bool find_line(const loop *l, size_t *length, size_t *ending)
{
    const char *line = l->text + l->start;
    size_t waiting = l->end - l->start;
    for (*length = 0; *length < waiting; ++*length) {
        bool lone_return =
            line[*length] == '\r' && *length + 1 < waiting && line[*length + 1] != '\n';
        if (line[*length] == '\n' || lone_return)
            break;
    }
    *ending = *length < waiting;
    return *ending || *length >= PH_LONGEST_LINE || (l->at_eof && waiting > 0);
}

/* Runs the next line if it comes within `timeout` seconds. */
static bool run_line(loop *l, double timeout)
{
    size_t length = 0;
    size_t ending = 0;
    while (!find_line(l, &length, &ending)) {
        l->ended |= l->at_eof;
        if (!is_running(l) || !ph_platform_readable(l->script, timeout))
            return false;
        read_more(l);
    }
    l->failed = !ph_interpret(&l->interpreter, l->text + l->start, length, l->error);
    l->start += length + ending;
    if (l->output.length > 0) {
        fputs(l->output.chars, stdout);
        fflush(stdout);
        ph_buffer_clear(&l->output);
    }
    return true;
}

/* The script moves the time. The window only shows the result, and the player can only close it. */
static void run_stepped(loop *l)
{
    bool behind = false;
    double shown_at = ph_platform_now();
    while (is_running(l)) {
        bool ran = run_line(l, l->display ? ph_display_period(l->display) : idle_seconds);
        behind |= ran;
        if (!l->display || (ran && ph_platform_now() < shown_at + ph_display_period(l->display)))
            continue;
        for (ph_input input; ph_display_poll(l->display, &input, 0); behind = true)
            l->ended |= input.kind == PH_CLOSE;
        if (behind && is_running(l))
            ph_display_show(l->display);
        behind = false;
        shown_at = ph_platform_now();
    }
}

/* ---- Real time ---- */

static bool take_input(loop *l, double timeout)
{
    ph_input input;
    if (!l->display)
        ph_platform_sleep(timeout);
    if (!l->display || !ph_display_poll(l->display, &input, timeout))
        return false;
    input.time = now_of(l);
    ph_director_input(l->director, &input);
    return true;
}

static bool take_line(loop *l)
{
    double began = now_of(l);
    if (l->script < 0 || (began < l->interpreter.wake_at && !l->interpreter.drag.active))
        return false;
    ph_director_advance(l->director, began);
    if (ph_continue_drag(&l->interpreter))
        return false;
    bool ran = run_line(l, 0);
    /* A screenshot can take long enough to be mistaken for the machine's sleep. */
    double took = now_of(l) - began;
    if (took > idle_seconds)
        l->origin += took;
    return ran;
}

static void show_frame(loop *l)
{
    if (l->display)
        ph_display_show(l->display);
    else
        ph_compose(l->director, false);
    /* What came in while this frame was being drawn was aimed at the one before. */
    while (l->display && take_input(l, 0)) {
    }
    ph_director_shown(l->director, now_of(l));
}

double ph_loop_frame_interval(double period) { return 1 / (1 / period + 1); }

static void run_in_real_time(loop *l)
{
    double due = 0;
    while (is_running(l)) {
        bool wanted = !l->display || ph_display_wants_frame(l->display);
        double now = now_of(l);
        if (now >= due) {
            ph_director_advance(l->director, now);
            if (wanted) {
                show_frame(l);
                double period = l->display ? ph_display_period(l->display) : PH_TICK_SECONDS;
                due = fmax(due + ph_loop_frame_interval(period), now);
            }
        }
        while (is_running(l) && take_line(l) && now_of(l) < now + idle_seconds) {
        }
        double timeout = wanted ? ceil((due - now_of(l)) * 1000) / 1000 : idle_seconds;
        if (l->script >= 0)
            timeout = fmin(timeout, wanted ? script_poll_seconds : idle_poll_seconds);
        take_input(l, timeout);
    }
}

/* ---- In a page, which calls these ---- */

static ph_loop_state update(void *user, bool refresh)
{
    loop *l = user;
    /* A frame reaches the screen at the refresh after it was drawn. */
    if (refresh)
        ph_director_shown(l->director, now_of(l));
    while (is_running(l) && take_input(l, 0)) {
    }
    if (refresh)
        ph_director_advance(l->director, now_of(l));
    if (!is_running(l))
        return PH_LOOP_ENDED;
    ph_advise_backup(l->director);
    bool wanted = ph_display_wants_frame(l->display);
    if (refresh && wanted)
        ph_display_show(l->display);
    else /* A browser gives full screen or a phone's keyboard only during an input. */
        ph_display_follow(l->display);
    return wanted ? PH_LOOP_ANIMATING : PH_LOOP_IDLE;
}

/* Unlike PH_CLOSE this unloads nothing, since the player may still stay, or come back. */
static bool may_leave(void *user)
{
    ph_director *director = ((loop *)user)->director;
    if (!ph_may_quit(director))
        return false;
    for (int i = director->depth - 1; i >= 0; i--) {
        const ph_stack_entry *entry = director->stack[i];
        if (entry->guards_run && entry->guards_run(entry->self))
            return false;
        if (entry->controller->may_close &&
            !entry->controller->may_close(entry->scene, entry->self))
            return false;
    }
    return true;
}

static void describe(void *user, ph_buffer *line)
{
    ph_print_state(((loop *)user)->director, line);
}

static void verify(void *user, const char *path, ph_buffer *line)
{
    ph_director *separate = ph_director_create(
        &(ph_director_desc){((loop *)user)->director->desc.games, .stepped = true});
    ph_error error;
    if (ph_verify_replay(separate, path, line, &error) != PH_EXIT_DONE) {
        ph_buffer_print(line, "{\"error\": ");
        ph_buffer_quote(line, error.message);
        ph_buffer_print(line, "}");
    }
    ph_director_destroy(separate);
}

/* ---- Starting the loop ---- */

int ph_loop_run(ph_director *director, ph_display *display, const char *script, ph_error *error)
{
    loop l = {director, display, .error = error, .script = -1};
    bool piped = ph_same(script, "-");
    if (script) {
        l.script = piped ? STDIN_FILENO : open(script, O_RDONLY);
        if (l.script < 0) {
            ph_fail(error, "%s: %s", script, strerror(errno));
            return PH_EXIT_BAD_INPUT;
        }
        l.interpreter = (ph_interpreter){director, display, .name = piped ? "stdin" : script,
                                         .output = &l.output};
    }
    if (display)
        ph_display_show(display);
    l.origin = ph_platform_now();
    if (ph_platform_is_page())
        ph_window_run_loop(ph_display_window(display),
                           &(ph_loop_callbacks){update, may_leave, describe, verify, &l});
    else if (director->desc.stepped)
        run_stepped(&l);
    else
        run_in_real_time(&l);
    if (script && !piped)
        close(l.script);
    ph_display_close(l.interpreter.offscreen);
    ph_buffer_free(&l.output);
    return !l.failed ? PH_EXIT_DONE : l.interpreter.unexpected ? PH_EXIT_NO : PH_EXIT_BAD_INPUT;
}
