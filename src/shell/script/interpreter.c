/* The commands of a script. */
#include "shell/script/interpreter.h"

#include "audio/soundtrack.h"
#include "core/keys.h"
#include "core/value.h"
#include "platform/platform.h"
#include "shell/input/held.h"
#include "shell/run/report.h"
#include "shell/script/state_line.h"
#include "shell/script/state_query.h"
#include "stage/files/files.h"
#include "stage/shown.h"

#include <playhouse/script.h>

#include <strings.h>

static const double longest_wait = 24 * 60 * 60, longest_drag = 60 * 60, most_frames = 1e6;
static const char spaces[] = " \t\r\f\v";

static void send(ph_interpreter *interpreter, ph_input input)
{
    input.time = interpreter->director->now;
    ph_director_input(interpreter->director, &input);
    ph_apply_changes(interpreter->director, true);
}

/* The script looks at the scene, and its clicks are judged against what it saw. */
static void look(ph_director *director)
{
    ph_compose(director, false);
    ph_director_shown(director, director->now);
}

static void click_at(ph_interpreter *interpreter, ph_vec2 point)
{
    if (interpreter->director->desc.stepped)
        look(interpreter->director);
    interpreter->director->refocused_until = 0;
    send(interpreter, (ph_input){PH_POINTER_DOWN, .point = point});
    send(interpreter, (ph_input){PH_POINTER_UP, .point = point});
}

/* Cuts the next word off the text; empty at its end. */
static char *next_word(char **text)
{
    char *word = *text + strspn(*text, spaces);
    *text = word + strcspn(word, spaces);
    if (**text)
        *(*text)++ = '\0';
    *text += strspn(*text, spaces);
    return word;
}

static bool read_number(const char *word, double low, double high, double *number, ph_error *error)
{
    ph_span text = ph_span_of(word);
    if (ph_has_decimal_comma(text))
        return ph_fail_decimal_comma(text, error);
    if (!ph_take_number(&text, number, &(float){0}) || !ph_span_empty(text))
        return ph_fail(error, "\"%s\" is not a number", word);
    return (*number >= low && *number <= high) ||
           ph_fail(error, "%s is not from %.0f to %.0f", word, low, high);
}

static bool read_point(char **words, ph_vec2 *point, ph_error *error)
{
    double x = 0;
    double y = 0;
    if (!read_number(words[0], -1e6, 1e6, &x, error) ||
        !read_number(words[1], -1e6, 1e6, &y, error))
        return false;
    *point = ph_v2((float)x, (float)y);
    return true;
}

/* ---- The commands ---- */

static bool do_wait(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_director *director = interpreter->director;
    double seconds = 0;
    if (!read_number(words[0], 0, longest_wait, &seconds, error))
        return false;
    interpreter->wake_at = director->now + seconds;
    if (director->desc.stepped)
        ph_director_advance(director, interpreter->wake_at);
    return true;
}

static bool do_click(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_vec2 point;
    if (!read_point(words, &point, error))
        return false;
    ph_vec2 window = interpreter->director->desc.window;
    if (point.x < 0 || point.y < 0 || point.x > window.x || point.y > window.y)
        ph_warn("%s:%d: click %s %s is outside the window, and does nothing", interpreter->name,
                interpreter->line, words[0], words[1]);
    else
        click_at(interpreter, point);
    return true;
}

static bool do_move(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_input input = {PH_POINTER_MOVE};
    if (!read_point(words, &input.point, error))
        return false;
    send(interpreter, input);
    return true;
}

static bool do_wheel(ph_interpreter *interpreter, char **words, ph_error *error)
{
    double notches = 0;
    if (!read_number(words[0], -1000, 1000, &notches, error))
        return false;
    send(interpreter, (ph_input){PH_WHEEL, .wheel = (float)notches});
    return true;
}

static bool find_button(ph_director *director, const char *id, ph_ui_target *target)
{
    ph_describe_ui(director, NULL, false);
    for (int i = 0; ph_ui_target_at(director->ui, i, target); i++)
        if (strcasecmp(target->id, id) == 0)
            return true;
    return false;
}

static bool do_press(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_director *director = interpreter->director;
    ph_ui_target target;
    if (find_button(director, words[0], &target) ||
        (ph_ui_scroll_to(director->ui, words[0]) && find_button(director, words[0], &target))) {
        director->deliberate = true;
        click_at(interpreter, target.center);
        director->deliberate = false;
        return true;
    }
    ph_buffer others = {0};
    for (int i = 0; ph_ui_target_at(director->ui, i, &target); i++)
        ph_buffer_print(&others, "%s%s", i ? ", " : "; there are: ", target.id);
    ph_fail(error, "no button \"%s\" is on screen%s", words[0], others.length ? others.chars : "");
    ph_buffer_free(&others);
    return false;
}

/* The input that a real key or button of that name makes. */
static bool send_button(ph_interpreter *interpreter, const char *name, bool down, ph_error *error)
{
    ph_director *director = interpreter->director;
    ph_input input = {down ? PH_BUTTON_DOWN : PH_BUTTON_UP, .button = name};
    int code = ph_button_code(name, strlen(name));
    if (ph_key_name(name, input.text))
        input.kind = down ? PH_KEY : PH_BUTTON_UP;
    else if (code == PH_CODE_MOUSE_LEFT)
        input = (ph_input){down ? PH_POINTER_DOWN : PH_POINTER_UP, .point = director->pointer};
    else if (!code)
        return ph_fail(error, "no key is called \"%s\"", name);
    if (down && code >= PH_CODE_MOUSE_LEFT && director->desc.stepped)
        look(director);
    else if (down && ph_top(director))
        ph_describe_ui(director, NULL, false);
    send(interpreter, input);
    return true;
}

static bool do_hold(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_button(interpreter, words[0], true, error);
}

static bool do_release(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_button(interpreter, words[0], false, error);
}

static bool send_stick(ph_interpreter *interpreter, ph_input_kind kind, char **words,
                       ph_error *error)
{
    double x = 0;
    double y = 0;
    if (!read_number(words[0], -1, 1, &x, error) || !read_number(words[1], -1, 1, &y, error))
        return false;
    send(interpreter, (ph_input){kind, .point = {(float)x, (float)y}});
    return true;
}

static bool do_stick(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_stick(interpreter, PH_LEFT_STICK, words, error);
}

static bool do_right_stick(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_stick(interpreter, PH_RIGHT_STICK, words, error);
}

static bool do_look(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_vec2 degrees;
    if (!read_point(words, &degrees, error))
        return false;
    send(interpreter, (ph_input){PH_MOUSE_MOTION,
                                 .point = {degrees.x / PH_MOUSE_TURN, -degrees.y / PH_MOUSE_TURN}});
    return true;
}

bool ph_continue_drag(ph_interpreter *interpreter)
{
    ph_script_drag *drag = &interpreter->drag;
    if (!drag->active)
        return false;
    double now = interpreter->director->now;
    drag->active = now < interpreter->wake_at;
    float done =
        drag->active ? (float)((now - drag->began) / (interpreter->wake_at - drag->began)) : 1;
    ph_vec2 point = {ph_lerp(drag->from.x, drag->to.x, done),
                     ph_lerp(drag->from.y, drag->to.y, done)};
    send(interpreter, (ph_input){PH_POINTER_MOVE, .point = point});
    if (!drag->active) {
        if (interpreter->director->desc.stepped)
            look(interpreter->director);
        send(interpreter, (ph_input){PH_POINTER_UP, .point = point});
    }
    return drag->active;
}

static bool do_drag(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_director *director = interpreter->director;
    ph_script_drag drag = {true, .began = director->now};
    double seconds = 0;
    if (!read_point(words, &drag.from, error) || !read_point(words + 2, &drag.to, error) ||
        !read_number(words[4], 0, longest_drag, &seconds, error))
        return false;
    send(interpreter, (ph_input){PH_POINTER_MOVE, .point = drag.from});
    send_button(interpreter, "mouse-left", true, error);
    interpreter->drag = drag;
    interpreter->wake_at = drag.began + seconds;
    while (director->desc.stepped && ph_continue_drag(interpreter))
        ph_director_advance(director, fmin(director->now + PH_TICK_SECONDS, interpreter->wake_at));
    return true;
}

/* A finger's first input puts it down, and later ones move it. */
static bool send_finger(ph_interpreter *interpreter, char **words, bool lifts, ph_error *error)
{
    double number = 0;
    if (!read_number(words[0], 1, PH_COUNT(interpreter->fingers), &number, error))
        return false;
    ph_script_finger *finger = &interpreter->fingers[(int)number - 1];
    if (!lifts && !read_point(words + 1, &finger->point, error))
        return false;
    ph_input input = {finger->down ? PH_POINTER_MOVE : PH_POINTER_DOWN, .point = finger->point,
                      .finger = true, .touch = (int)number};
    finger->down = !lifts;
    if (interpreter->director->desc.stepped)
        look(interpreter->director);
    input.kind = lifts ? PH_POINTER_UP : input.kind;
    send(interpreter, input);
    input.kind = PH_POINTER_LEAVE;
    if (lifts)
        send(interpreter, input);
    return true;
}

static bool do_touch(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_finger(interpreter, words, false, error);
}

static bool do_lift(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return send_finger(interpreter, words, true, error);
}

static bool do_blur(ph_interpreter *interpreter, char **words, ph_error *error)
{
    (void)words;
    (void)error;
    send(interpreter, (ph_input){PH_FOCUS_LOST});
    send(interpreter, (ph_input){PH_FOCUS_GAINED});
    interpreter->director->refocused_until = 0;
    return true;
}

static bool do_key(ph_interpreter *interpreter, char **words, ph_error *error)
{
    return do_hold(interpreter, words, error) && do_release(interpreter, words, error);
}

static bool do_type(ph_interpreter *interpreter, char **words, ph_error *error)
{
    (void)error;
    ph_input input = {PH_TYPED};
    for (const char *text = words[0]; *text; text += strlen(input.text)) {
        ph_format(input.text, sizeof input.text, "%s", text);
        send(interpreter, input);
    }
    return true;
}

static bool do_paste(ph_interpreter *interpreter, char **words, ph_error *error)
{
    (void)error;
    send(interpreter, (ph_input){PH_PASTE, .path = words[0]});
    return true;
}

static bool do_state(ph_interpreter *interpreter, char **words, ph_error *error)
{
    (void)words;
    (void)error;
    look(interpreter->director);
    if (interpreter->output)
        ph_print_state(interpreter->director, interpreter->output);
    /* The script has now seen the screen, so its next click is meant for that screen. */
    if (interpreter->director->desc.stepped)
        interpreter->director->guarded_until = interpreter->director->press.time = -INFINITY;
    return true;
}

static bool do_tap(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_buffer line = {0};
    look(interpreter->director);
    ph_print_state(interpreter->director, &line);
    ph_vec2 point;
    bool found = ph_state_locate(line.chars, words[0], interpreter->director->desc.window, &point);
    ph_buffer_free(&line);
    if (found)
        click_at(interpreter, point);
    interpreter->unexpected = !found;
    return found || ph_fail(error, "the game reports no \"%s\" in view", words[0]);
}

/* Each comparison says whether it holds for less, equal and greater. */
static const struct comparison {
    const char *sign;
    bool holds[3];
} comparisons[] = {{"=", {0, 1, 0}}, {"==", {0, 1, 0}}, {"~", {0, 1, 0}}, {"!=", {1, 0, 1}},
                   {"<", {1, 0, 0}}, {"<=", {1, 1, 0}}, {">", {0, 0, 1}}, {">=", {0, 1, 1}}};

/* The words are KEY, maybe a sign, VALUE, and maybe a tolerance. */
static bool do_expect(ph_interpreter *interpreter, char **words, ph_error *error)
{
    const char *key = *words++;
    const bool *holds = comparisons[0].holds;
    bool has_sign = false;
    for (int i = 0; i < PH_COUNT(comparisons) && words[1] && !has_sign; i++) {
        has_sign = ph_same(*words, comparisons[i].sign);
        holds = has_sign ? comparisons[i].holds : holds;
    }
    const char *wanted = words[has_sign];
    if (!has_sign && strchr("<>", *wanted) && !wanted[strspn(wanted, "<>=-.0123456789")])
        return ph_fail(error, "write a sign, a space and a number, as in \"expect score > 3\"");
    char **rest = words + has_sign + 1;
    rest += *rest && rest[1] &&
            (ph_same(*rest, "within") || ph_same(*rest, "+-") || ph_same(*rest, "±") ||
             ph_same(*rest, "~"));
    if (*rest && rest[1])
        return ph_fail(error, "expected \"expect KEY [< or >] VALUE [TOLERANCE]\"");
    double tolerance = 0;
    double number = 0;
    bool needs_numbers = *rest || holds[0] != holds[2];
    if ((*rest && !read_number(*rest, 0, 1e15, &tolerance, error)) ||
        (needs_numbers && !read_number(wanted, -1e15, 1e15, &number, error)))
        return false;

    ph_buffer line = {0};
    look(interpreter->director);
    ph_print_state(interpreter->director, &line);
    ph_error found;
    int order = ph_state_has(line.chars, key, wanted, &found) ? 1 : 0;
    ph_buffer_free(&line);
    if (!found.message[0])
        return ph_fail(error, "the game reports no \"%s\"", key);
    double is = 0;
    bool is_number = read_number(found.message, -INFINITY, INFINITY, &is, NULL);
    /* So that 0.4 counts as within 0.1 of 0.3, although binary numbers make it a tiny bit more. */
    tolerance *= 1 + 1e-9;
    if (needs_numbers && is_number)
        order = fabs(is - number) <= tolerance ? 1 : is < number ? 0 : 2;
    interpreter->unexpected = !holds[order] || (needs_numbers && !is_number);
    return !interpreter->unexpected || ph_fail(error, "%s is %s", key, found.message);
}

static ph_display *display_of(ph_interpreter *interpreter, ph_error *error)
{
    const ph_display_desc hidden = {.offscreen = true, .unsynced = true};
    if (!interpreter->display && !interpreter->offscreen)
        interpreter->offscreen = ph_display_open(interpreter->director, &hidden, error);
    return interpreter->display ? interpreter->display : interpreter->offscreen;
}

static bool do_screenshot(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_display *display = display_of(interpreter, error);
    return display && ph_display_screenshot(display, words[0], error);
}

static bool do_frames(ph_interpreter *interpreter, char **words, ph_error *error)
{
    ph_director *director = interpreter->director;
    double count = 0;
    if (!director->desc.stepped)
        return ph_fail(error, "frames moves the clock itself, so leave out --realtime");
    ph_display *display = read_number(words[0], 1, most_frames, &count, error)
                              ? display_of(interpreter, error)
                              : NULL;
    if (!display)
        return false;
    ph_buffer list = {0};
    double from = director->now;
    for (int frame = 1; frame <= count && ph_top(director); frame++) {
        double began = ph_platform_now();
        ph_director_advance(director, from + (double)frame / PH_TICK_RATE);
        ph_display_show(display);
        ph_director_shown(director, director->now);
        ph_json_separate(&list);
        ph_json_number(&list, 1000 * (ph_platform_now() - began), 2);
    }
    if (interpreter->output)
        ph_buffer_print(interpreter->output, "[%s]\n", list.chars);
    ph_buffer_free(&list);
    return true;
}

enum { REST_OF_LINE = -1, MOST_WORDS = 5 };

static const struct command {
    const char *name, *usage;
    bool (*run)(ph_interpreter *interpreter, char **words, ph_error *error);
    int words, optional_words;
} commands[] = {
    {"wait", "wait SECONDS", do_wait, 1},
    {"click", "click X Y", do_click, 2},
    {"press", "press ID", do_press, 1},
    {"key", "key NAME", do_key, 1},
    {"state", "state", do_state, 0},
    {"screenshot", "screenshot FILE", do_screenshot, REST_OF_LINE},
    {"move", "move X Y", do_move, 2},
    {"wheel", "wheel NOTCHES", do_wheel, 1},
    {"type", "type TEXT", do_type, REST_OF_LINE},
    {"paste", "paste TEXT", do_paste, REST_OF_LINE},
    {"tap", "tap KIND", do_tap, REST_OF_LINE},
    {"hold", "hold KEY", do_hold, 1},
    {"release", "release KEY", do_release, 1},
    {"stick", "stick X Y", do_stick, 2},
    {"right-stick", "right-stick X Y", do_right_stick, 2},
    {"look", "look RIGHT UP", do_look, 2},
    {"drag", "drag X1 Y1 X2 Y2 SECONDS", do_drag, 5},
    {"touch", "touch FINGER X Y", do_touch, 3},
    {"lift", "lift FINGER", do_lift, 1},
    {"blur", "blur", do_blur, 0},
    {"expect", "expect KEY VALUE", do_expect, 2, 3},
    {"frames", "frames COUNT", do_frames, 1},
};

static char *unquoted(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || (text[0] != '"' && text[0] != '\'') || text[length - 1] != text[0])
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static bool run_command(ph_interpreter *interpreter, const struct command *command, char *rest,
                        ph_error *error)
{
    char *words[MOST_WORDS + 2] = {0};
    bool complete = true;
    if (command->words == REST_OF_LINE) {
        words[0] = unquoted(rest);
        complete = *words[0];
    } else {
        for (int i = 0; i < command->words; i++) {
            words[i] = next_word(&rest);
            complete = *words[i];
        }
        for (int i = 0; i < command->optional_words && *rest && *rest != '#'; i++)
            words[command->words + i] = next_word(&rest);
        complete &= !*rest || *rest == '#';
    }
    return complete ? command->run(interpreter, words, error)
                    : ph_fail(error, "expected \"%s\"", command->usage);
}

static bool run_line(ph_interpreter *interpreter, char *rest, ph_error *error)
{
    const char *name = next_word(&rest);
    if (!*name || *name == '#')
        return true;
    ph_apply_changes(interpreter->director, true);
    if (!ph_top(interpreter->director))
        return ph_fail(error, "the last scene has closed");
    for (int i = 0; i < PH_COUNT(commands); i++)
        if (strcasecmp(name, commands[i].name) == 0)
            return run_command(interpreter, &commands[i], rest, error);
    ph_buffer names = {0};
    for (int i = 0; i < PH_COUNT(commands); i++)
        ph_buffer_print(&names, "%s%s", i ? ", " : "", commands[i].name);
    ph_fail(error, "unknown command; there are %s", names.chars);
    ph_buffer_free(&names);
    return false;
}

static bool is_utf8(const char *text)
{
    int character = 0;
    do
        character = ph_next_character(&text);
    while (character > 0);
    return character == 0;
}

bool ph_interpret(ph_interpreter *interpreter, const char *text, size_t length, ph_error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    interpreter->line++;
    if (length >= PH_LONGEST_LINE)
        return ph_fail(error, "%s:%d: the line is longer than %d bytes", interpreter->name,
                       interpreter->line, PH_LONGEST_LINE);
    if (length >= 3 && memcmp(text, byte_order_mark, 3) == 0) {
        text += 3;
        length -= 3;
    }
    while (length > 0 && text[length - 1] && strchr(spaces, text[length - 1]))
        length--;
    char line[PH_LONGEST_LINE];
    memcpy(line, text, length);
    line[length] = '\0';
    if (strlen(line) < length || !is_utf8(line))
        return ph_fail(error, "%s:%d: this is not UTF-8 text; save the script as UTF-8",
                       interpreter->name, interpreter->line);
    ph_error cause;
    bool carried_out = run_line(interpreter, line, &cause);
    /* With no speaker to play them, sounds are still read, so that a wrong name is found. */
    ph_scene *scene = ph_checks_files_early() ? ph_director_scene(interpreter->director) : NULL;
    if (scene && !interpreter->display)
        ph_check_sounds(scene);
    if (carried_out)
        return true;
    char quoted[80];
    return ph_fail(error, "%s:%d: \"%s\": %s", interpreter->name, interpreter->line,
                   ph_format(quoted, sizeof quoted, "%.*s", (int)length, text), cause.message);
}

bool ph_script_run(ph_director *director, const char *lines, ph_buffer *output, ph_error *error)
{
    if (!ph_is_idle(director) || !lines)
        return ph_fail(error, "ph_script_run needs a director and lines, outside its callbacks");
    ph_interpreter interpreter = {director, .name = "script", .output = output};
    bool carried_out = true;
    while (carried_out && *lines) {
        size_t length = strcspn(lines, "\n");
        carried_out = ph_interpret(&interpreter, lines, length, error);
        /* In real time nothing here moves the clock, so a drag ends at once. */
        interpreter.wake_at = 0;
        ph_continue_drag(&interpreter);
        lines += length + (lines[length] == '\n');
    }
    ph_display_close(interpreter.offscreen);
    return carried_out;
}
