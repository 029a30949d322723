/* The platform on Linux, Windows and macOS, through SDL. Files are in posix.c or windows.c. */
#include "platform/platform.h"

#include "core/keys.h"
#include "platform/gamepad.h"

#include <playhouse/display.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <limits.h>
#include <stdlib.h>
#include <time.h>

/* ---- The window ---- */

struct ph_window {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Cursor *cursors[PH_CURSOR_NONE];
    ph_cursor cursor;
    bool stale, offscreen;
    char *dropped;     /* the latest file's path, or text */
    char pasted[4096]; /* more than any text box holds */
    size_t pasted_at;  /* how much of it has been typed */
    bool has_gamepads; /* SDL has been asked to look for them */
    SDL_GameController *gamepads[8];
    ph_gamepads gamepads_now, gamepads_reported;
};

static bool start_video(bool offscreen, ph_error *error)
{
    /* With SDL's own handlers, Ctrl+C would be ignored while a script waits for its next line. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"); /* the director decides */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");       /* each finger has its own events */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* A is always at the bottom */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", offscreen ? "0" : "1");
    SDL_SetMainReady();
#if !defined _WIN32 && !defined __APPLE__
    /* Windows and macOS have no EGL for this driver. They use a hidden window instead. */
    if (offscreen)
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return ph_fail(error, "cannot open a window: %s", SDL_GetError());
    /* With no display, SDL falls back to a window that nobody can see. */
    if (!SDL_GetHint("SDL_VIDEODRIVER") && ph_same(SDL_GetCurrentVideoDriver(), "offscreen")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return ph_fail(error, "cannot open a window: there is no display");
    }
    return true;
}

/* Shrinks a window that is too large for the desktop, so that its title bar can be reached. */
static void fit_to_desktop(SDL_Window *handle, int width, int height)
{
    SDL_Rect area;
    int top = 0, left = 0, bottom = 0, right = 0;
    SDL_PumpEvents(); /* on X11 the borders come in an event */
    SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right);
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &area) != 0)
        return;
    area = (SDL_Rect){area.x + left, area.y + top, area.w - left - right, area.h - top - bottom};
    double scale = fmin((double)area.w / width, (double)area.h / height);
    if (scale >= 1)
        return;
    width = (int)lround(width * scale);
    height = (int)lround(height * scale);
    SDL_SetWindowSize(handle, width, height);
    SDL_SetWindowPosition(handle, area.x + (area.w - width) / 2, area.y + (area.h - height) / 2);
}

ph_window *ph_window_open(const ph_window_desc *desc, ph_error *error)
{
    if (!start_video(desc->offscreen, error))
        return NULL;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* the renderer has its own */

    ph_window *window = ph_alloc(1, sizeof *window);
    window->offscreen = desc->offscreen;
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                   (desc->offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_ALLOW_HIGHDPI);
    window->handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      desc->width, desc->height, flags);
    if (window->handle)
        window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context) {
        ph_fail(error, "OpenGL 3.3 is needed, and this machine's driver does not offer it (%s)",
                SDL_GetError());
        ph_window_close(window);
        ph_platform_leave_console(error ? error->message : NULL);
        return NULL;
    }
    ph_platform_leave_console(NULL);
    SDL_GL_SetSwapInterval(desc->vsync ? 1 : 0);
    SDL_SetWindowMinimumSize(window->handle, PH_SMALLEST_WINDOW, PH_SMALLEST_WINDOW);
    if (!desc->offscreen)
        fit_to_desktop(window->handle, desc->width, desc->height);
    SDL_StopTextInput(); /* or an input method would take the games' keys */
    return window;
}

void ph_window_close(ph_window *window)
{
    if (!window)
        return;
    for (int i = 0; i < PH_COUNT(window->cursors); i++)
        SDL_FreeCursor(window->cursors[i]);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_free(window->dropped);
    for (int i = 0; i < PH_COUNT(window->gamepads); i++)
        if (window->gamepads[i])
            SDL_GameControllerClose(window->gamepads[i]);
    if (window->has_gamepads)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void *ph_window_gl_function(const char *name) { return SDL_GL_GetProcAddress(name); }

ph_window_state ph_window_measure(ph_window *window)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    Uint32 hidden = window->offscreen ? 0 : SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED;
    ph_window_state state = {.size = {(float)width, (float)height},
                             .visible = !(SDL_GetWindowFlags(window->handle) & hidden),
                             .stale = window->stale,
                             .refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60};
    SDL_GL_GetDrawableSize(window->handle, &state.pixel_width, &state.pixel_height);
    return state;
}

void ph_window_present(ph_window *window)
{
    SDL_GL_SwapWindow(window->handle);
    window->stale = false;
    /* Looking for gamepads can be slow, so the first frame does not wait for it. */
    if (!window->offscreen && !window->has_gamepads) {
        window->has_gamepads = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool ph_fullscreen_makes_sense(void) { return true; }

void ph_window_set_fullscreen(ph_window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void set_cursor(ph_window *window, ph_cursor cursor)
{
    static const SDL_SystemCursor shapes[] = {SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND,
                                              SDL_SYSTEM_CURSOR_IBEAM};
    if (cursor == window->cursor)
        return;
    window->cursor = cursor;
    SDL_ShowCursor(cursor != PH_CURSOR_NONE);
    if (cursor == PH_CURSOR_NONE)
        return;
    if (!window->cursors[cursor])
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    SDL_SetCursor(window->cursors[cursor]);
}

void ph_window_set(ph_window *window, const ph_window_options *options)
{
    if (!ph_same(options->title, SDL_GetWindowTitle(window->handle)))
        SDL_SetWindowTitle(window->handle, options->title);
    set_cursor(window, options->cursor);
    if (options->locked != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(options->locked);
    ph_rect at = options->caret;
    if (options->typing)
        SDL_SetTextInputRect(&(SDL_Rect){(int)at.x, (int)at.y, (int)at.width, (int)at.height});
    if (options->typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    if (!options->typing && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

/* ---- Input ---- */

/* "Left Shift" is "Shift", and "Keypad 7" is "7". NULL for a key that has no name in input.h. */
static const char *place_of(SDL_Scancode key)
{
    const char *name = SDL_GetScancodeName(key);
    const char *space = strchr(name, ' ');
    name = space ? space + 1 : name;
    return ph_button_code(name, strlen(name)) ? name : NULL;
}

static bool read_key(ph_window *window, const SDL_KeyboardEvent *event, ph_input *input)
{
    SDL_Keysym key = event->keysym;
    /* If a letter key's own character is not Latin, its place on the keyboard names it. */
    if (key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK) && key.scancode <= SDL_SCANCODE_Z)
        key.sym = SDLK_a + (int)key.scancode - SDL_SCANCODE_A;
    /* If these repeated while held, the game would flip between two screens. */
    if (event->repeat && (key.sym == SDLK_ESCAPE || key.sym == SDLK_RETURN ||
                          key.sym == SDLK_KP_ENTER || key.sym == SDLK_SPACE || key.sym == SDLK_F11))
        return false;
    bool pastes = key.sym == SDLK_v && key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT);
    if (pastes && !SDL_IsTextInputActive()) {
        SDL_free(window->dropped);
        input->kind = PH_PASTE;
        input->path = window->dropped = SDL_GetClipboardText();
        return !event->repeat;
    }
    if (pastes) {
        char *clipboard = SDL_GetClipboardText();
        SDL_utf8strlcpy(window->pasted, clipboard, sizeof window->pasted);
        window->pasted_at = 0;
        SDL_free(clipboard);
    }
    const char *name = SDL_GetKeyName(key.sym);
    input->kind = PH_KEY;
    char spelled[PH_INPUT_TEXT_SIZE];
    ph_format(spelled, sizeof spelled, "%s%s%s%s", key.mod & (KMOD_CTRL | KMOD_GUI) ? "ctrl+" : "",
              key.mod & KMOD_ALT ? "alt+" : "", key.mod & KMOD_SHIFT ? "shift+" : "",
              SDL_strncmp(name, "Keypad ", 7) == 0 ? name + 7 : name);
    input->button = place_of(key.scancode);
    if (!ph_key_name(spelled, input->text))
        input->kind = PH_BUTTON_DOWN;
    return input->kind == PH_KEY || input->button;
}

static ph_vec2 in_window(const ph_window *window, float across, float down)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return ph_v2(across * (float)width, down * (float)height);
}

static bool read_mouse_button(const ph_window *window, const SDL_MouseButtonEvent *event,
                              ph_input *input)
{
    bool down = event->state == SDL_PRESSED;
    input->point = SDL_GetRelativeMouseMode() ? in_window(window, 0.5F, 0.5F)
                                              : ph_v2((float)event->x, (float)event->y);
    if (event->button == SDL_BUTTON_LEFT) {
        input->kind = down ? PH_POINTER_DOWN : PH_POINTER_UP;
    } else if (event->button <= SDL_BUTTON_X2) {
        input->kind = down ? PH_BUTTON_DOWN : PH_BUTTON_UP;
        input->button = ph_button_name(PH_CODE_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT);
    }
    return event->button <= SDL_BUTTON_X2;
}

static bool read_finger(const ph_window *window, const SDL_TouchFingerEvent *event, ph_input *input)
{
    input->kind = event->type == SDL_FINGERDOWN ? PH_POINTER_DOWN
                  : event->type == SDL_FINGERUP ? PH_POINTER_UP
                                                : PH_POINTER_MOVE;
    input->point = in_window(window, event->x, event->y);
    input->finger = true;
    input->touch = (int)event->fingerId;
    /* A trackpad has fingers too, but it moves the mouse. */
    return SDL_GetTouchDeviceType(event->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static ph_raw_gamepad read_gamepad(SDL_GameController *gamepad, const SDL_Event *event)
{
    static const SDL_GameControllerButton buttons[PH_PAD_BUTTONS] = {
        SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_B,
        SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_Y,
        SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
        SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
        SDL_CONTROLLER_BUTTON_INVALID,
        SDL_CONTROLLER_BUTTON_INVALID,
        SDL_CONTROLLER_BUTTON_BACK,
        SDL_CONTROLLER_BUTTON_START,
        SDL_CONTROLLER_BUTTON_LEFTSTICK,
        SDL_CONTROLLER_BUTTON_RIGHTSTICK,
        SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    ph_raw_gamepad raw = {0};
    /* After a slow frame, the button of this event may already be up again. */
    int pressed = event->type == SDL_CONTROLLERBUTTONDOWN ? event->cbutton.button : INT_MAX;
    for (int i = 0; i < PH_PAD_BUTTONS; i++)
        if (buttons[i] == pressed || SDL_GameControllerGetButton(gamepad, buttons[i]))
            raw.buttons[i] = 1;
    /* To SDL, the triggers are the two axes after the sticks. */
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        float value = (float)SDL_GameControllerGetAxis(gamepad, axis) / SDL_JOYSTICK_AXIS_MAX;
        if (axis < PH_COUNT(raw.axes))
            raw.axes[axis] = value;
        else
            raw.buttons[PH_CODE_PAD_LT - PH_CODE_PAD_A + axis - PH_COUNT(raw.axes)] = value;
    }
    return raw;
}

static void follow_gamepads(ph_window *window, const SDL_Event *event)
{
    bool added = event->type == SDL_CONTROLLERDEVICEADDED;
    window->gamepads_now = (ph_gamepads){0};
    for (int i = 0; i < PH_COUNT(window->gamepads); i++) {
        SDL_GameController **gamepad = &window->gamepads[i];
        if (*gamepad && !SDL_GameControllerGetAttached(*gamepad)) {
            SDL_GameControllerClose(*gamepad);
            *gamepad = NULL;
        }
        if (!*gamepad && added) {
            *gamepad = SDL_GameControllerOpen(event->cdevice.which);
            added = false;
        }
        if (*gamepad) {
            ph_raw_gamepad raw = read_gamepad(*gamepad, event);
            ph_gamepads_add(&window->gamepads_now, &raw);
        }
    }
}

static bool next_gamepad_input(ph_window *window, ph_input *input)
{
    return ph_gamepads_next_input(&window->gamepads_reported, &window->gamepads_now, input);
}

static bool read_window_event(ph_window *window, Uint8 event, ph_input *input)
{
    switch (event) {
    case SDL_WINDOWEVENT_LEAVE:
        input->kind = PH_POINTER_LEAVE;
        return true;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        input->kind = PH_FOCUS_LOST;
        return true;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        input->kind = PH_FOCUS_GAINED;
        return true;
    default:
        window->stale = true;
        return false;
    }
}

static bool read_event(ph_window *window, const SDL_Event *event, ph_input *input)
{
    *input = (ph_input){0};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        input->kind = SDL_GetRelativeMouseMode() ? PH_MOUSE_MOTION : PH_POINTER_MOVE;
        input->point = input->kind == PH_MOUSE_MOTION
                           ? ph_v2((float)event->motion.xrel, (float)event->motion.yrel)
                           : ph_v2((float)event->motion.x, (float)event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_mouse_button(window, &event->button, input);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return read_finger(window, &event->tfinger, input);
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        follow_gamepads(window, event);
        return next_gamepad_input(window, input);
    case SDL_KEYUP:
        input->kind = PH_BUTTON_UP;
        input->button = place_of(event->key.keysym.scancode);
        return input->button != NULL;
    case SDL_MOUSEWHEEL:
        input->kind = PH_WHEEL;
        input->wheel = event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
        return read_key(window, &event->key, input);
    case SDL_TEXTINPUT:
        input->kind = PH_TYPED;
        return ph_format(input->text, sizeof input->text, "%s", event->text.text);
    case SDL_TEXTEDITING:
        input->kind = PH_COMPOSING;
        return ph_format(input->text, sizeof input->text, "%s", event->edit.text);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        SDL_free(window->dropped);
        input->kind = event->type == SDL_DROPFILE ? PH_FILE : PH_PASTE;
        input->path = window->dropped = event->drop.file;
        return true;
    case SDL_WINDOWEVENT:
        return read_window_event(window, event->window.event, input);
    case SDL_QUIT:
        input->kind = PH_CLOSE;
        return true;
    default:
        return false;
    }
}

bool ph_window_poll(ph_window *window, ph_input *input, double timeout)
{
    const char *pasted = window->pasted + window->pasted_at;
    if (*pasted) {
        *input = (ph_input){PH_TYPED};
        size_t taken = SDL_utf8strlcpy(input->text, pasted, sizeof input->text);
        window->pasted_at += taken ? taken : 1; /* nothing is taken from invalid UTF-8 */
        return true;
    }
    if (next_gamepad_input(window, input))
        return true;
    SDL_Event event;
    for (int wait = (int)(fmax(timeout, 0) * 1000); SDL_WaitEventTimeout(&event, wait); wait = 0)
        if (read_event(window, &event, input))
            return true;
    return false;
}

/* ---- Sound ---- */

struct ph_speaker {
    SDL_AudioDeviceID device;
    ph_speaker_source *source;
    void *user;
};

static void fill_speaker(void *user, Uint8 *stream, int size)
{
    ph_speaker *speaker = user;
    speaker->source(speaker->user, (float *)stream, size / (int)(2 * sizeof(float)));
}

#ifdef __linux__
static void ignore_error(void) {}

/* With no sound card, ALSA prints a dozen lines. The player needs only our one. */
static void silence_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(void (*)(void)) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(ignore_error);
}
#endif

ph_speaker *ph_speaker_open(ph_speaker_source *source, void *user, ph_error *error)
{
#ifdef __linux__
    silence_alsa();
#endif
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        ph_fail(error, "%s", SDL_GetError());
        return NULL;
    }
    ph_speaker *speaker = ph_alloc(1, sizeof *speaker);
    *speaker = (ph_speaker){.source = source, .user = user};
    SDL_AudioSpec wanted = {.freq = PH_SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = 512,
                            .callback = fill_speaker,
                            .userdata = speaker};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!speaker->device) {
        ph_fail(error, "%s", SDL_GetError());
        ph_speaker_close(speaker);
        return NULL;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void ph_speaker_close(ph_speaker *speaker)
{
    if (!speaker)
        return;
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker);
}

void ph_speaker_lock(ph_speaker *speaker) { SDL_LockAudioDevice(speaker->device); }

void ph_speaker_unlock(ph_speaker *speaker) { SDL_UnlockAudioDevice(speaker->device); }

/* ---- The rest ---- */

double ph_platform_now(void)
{
#ifdef CLOCK_BOOTTIME
    /* SDL's clock stands still while Linux sleeps. */
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
#endif
}

void ph_platform_sleep(double seconds) { SDL_Delay((Uint32)ceil(fmax(seconds, 0) * 1000)); }

bool ph_platform_data_dir(const char *program, char *path, size_t size, ph_error *error)
{
    char *found = SDL_GetPrefPath("", program);
    if (!found)
        return ph_fail(error, "%s", SDL_GetError());
    ph_format(path, size, "%.*s", (int)strlen(found) - 1, found);
    SDL_free(found);
    return true;
}

const char *ph_platform_site(void) { return NULL; }

bool ph_platform_share(const char *title, const char *text)
{
    (void)title;
    (void)text;
    return false;
}

ph_language ph_platform_language(void)
{
#ifdef __linux__
    /* SDL reads LANG first, but these two should come before it. */
    const char *overriding[] = {getenv("LC_ALL"), getenv("LC_MESSAGES")};
    for (int i = 0; i < PH_COUNT(overriding); i++)
        if (overriding[i] && *overriding[i])
            return strncmp(overriding[i], "zh", 2) == 0 ? PH_CHINESE : PH_ENGLISH;
#endif
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    const SDL_Locale *known = preferred;
    while (known && known->language && !ph_same(known->language, "zh") &&
           !ph_same(known->language, "en"))
        known++;
    bool chinese = known && ph_same(known->language, "zh");
    SDL_free(preferred);
    return chinese ? PH_CHINESE : PH_ENGLISH;
}

/* ---- What only a browser has ---- */

bool ph_platform_is_page(void) { return false; }

void ph_window_run_loop(ph_window *window, const ph_loop_callbacks *callbacks)
{
    (void)window;
    (void)callbacks;
}

bool ph_platform_take_storage_warning(void) { return false; }

bool ph_platform_pick_file(void) { return false; }

void ph_platform_go_to_page(const char *address) { (void)address; }

bool ph_platform_copy(const char *text)
{
    return SDL_WasInit(SDL_INIT_VIDEO) && SDL_SetClipboardText(text) == 0;
}

bool ph_platform_download(const char *name, const char *bytes, size_t size)
{
    (void)name;
    (void)bytes;
    (void)size;
    return false;
}

ph_glyph_drawer *ph_platform_glyph_drawer(void) { return NULL; }

const ph_asset *ph_platform_extra_font(void) { return NULL; }
