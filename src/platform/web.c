/* The platform in a browser. It calls `Module.host` (web/page.js) for what needs JavaScript. Files
 * are in Emscripten's memory, and web/store.js saves those of the player. */
#include "platform/gamepad.h"
#include "platform/platform.h"
#include "render/gl.h"

#include <playhouse/display.h>

#include <emscripten.h>
#include <emscripten/html5.h>

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- The window ---- */

struct ph_window {
    ph_loop_callbacks callbacks;
    ph_buffer state;
    ph_buffer text; /* of the latest input */
    char button[256];
    ph_gamepads gamepads; /* as they were last reported */
};

/* A page has only one window. */
static ph_window page;

ph_window *ph_window_open(const ph_window_desc *desc, ph_error *error)
{
    (void)desc;
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2; /* web/page.js has made the context, and chosen the rest */
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#screen", &wanted);
    EM_ASM({ Module.host.opened($0); }, context > 0);
    if (context > 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS)
        return &page;
    ph_fail(error, "WebGL 2 is needed, and this browser does not offer it");
    return NULL;
}

void ph_window_close(ph_window *window) { (void)window; }

/* As GL_RENDERER, browsers give their own name. An extension gives the real one. */
static const GLubyte *unmasked_string(GLenum name)
{
    enum { UNMASKED_RENDERER = 0x9246 };
    bool unmasks = name == GL_RENDERER &&
                   emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                     "WEBGL_debug_renderer_info");
    return glGetString(unmasks ? UNMASKED_RENDERER : name);
}

/* Emscripten's own look-up would bring the whole of WebGL into the download. */
void *ph_window_gl_function(const char *name)
{
#define ENTRY(name) {"gl" #name, (void *)gl##name},
    static const struct {
        const char *name;
        void *function;
    } entries[] = {{"glGetString", (void *)unmasked_string}, PH_GL_FUNCTIONS(ENTRY)};
#undef ENTRY
    for (int i = 0; i < PH_COUNT(entries); i++)
        if (ph_same(entries[i].name, name))
            return entries[i].function;
    return NULL;
}

ph_window_state ph_window_measure(ph_window *window)
{
    (void)window;
    float values[7];
    EM_ASM({ HEAPF32.set(Module.host.screen.measure(), $0 >> 2); }, values);
    return (ph_window_state){.size = {values[0], values[1]},
                             .pixel_width = (int)values[2],
                             .pixel_height = (int)values[3],
                             .visible = values[4] != 0,
                             .stale = values[5] != 0,
                             .context = (int)values[6],
                             .refresh_rate = 60};
}

void ph_window_present(ph_window *window)
{
    (void)window;
    EM_ASM({ Module.host.screen.present(); });
}

bool ph_fullscreen_makes_sense(void)
{
    return EM_ASM_INT({ return document.fullscreenEnabled; });
}

void ph_window_set_fullscreen(ph_window *window, bool fullscreen)
{
    (void)window;
    EM_ASM({ Module.host.screen.setFullscreen(!!$0); }, fullscreen);
}

void ph_window_set(ph_window *window, const ph_window_options *options)
{
    static const char *const cursors[] = {"default", "pointer", "text", "none"};
    (void)window;
    EM_ASM({ Module.host.screen.set(UTF8ToString($0), UTF8ToString($1)); }, options->title,
           cursors[options->cursor]);
    EM_ASM({ Module.host.cover.setLanguage($0 ? "zh" : "en"); }, options->language == PH_CHINESE);
    EM_ASM({ Module.host.keyboard.set($0, $1, $2, $3, $4, $5); }, options->focused, options->typing,
           options->numeric, options->caret.x, options->caret.y, options->caret.height);
    EM_ASM({ Module.host.setLock($0); }, options->locked);
    if (options->address)
        EM_ASM({ Module.host.setAddress(UTF8ToString($0)); }, options->address);
}

/* ---- Input and the main loop ---- */

/* clang-format off */
EM_JS(bool, next_input, (char *kind, char *button, size_t size, char *text, int room, float *numbers), {
    const input = Module.host.inputs.shift();
    if (input) {
        stringToUTF8(input.kind, kind, size);
        stringToUTF8(input.text || "", text, room);
        stringToUTF8(input.button || "", button, size);
        HEAPF32.set([input.x || 0, input.y || 0, input.wheel || 0, input.finger ? 1 : 0, input.touch % 1e6 || 0], numbers >> 2);
    }
    return !!input;
})

EM_JS(int, read_gamepads, (ph_raw_gamepad *into, int room), {
    const pads = Module.host.gamepads().slice(0, room);
    HEAPF32.set(pads.flat(), into >> 2);
    return pads.length;
})
/* clang-format on */

static bool next_gamepad_input(ph_window *window, ph_input *input)
{
    ph_raw_gamepad raw[4];
    ph_gamepads now = {0};
    for (int count = read_gamepads(raw, PH_COUNT(raw)); count-- > 0;)
        ph_gamepads_add(&now, &raw[count]);
    return ph_gamepads_next_input(&window->gamepads, &now, input);
}

bool ph_window_poll(ph_window *window, ph_input *input, double timeout)
{
    static const char *const kinds[] = {
        [PH_POINTER_MOVE] = "move",   [PH_POINTER_DOWN] = "down",
        [PH_POINTER_UP] = "up",       [PH_POINTER_LEAVE] = "leave",
        [PH_WHEEL] = "wheel",         [PH_KEY] = "key",
        [PH_TYPED] = "typed",         [PH_COMPOSING] = "composing",
        [PH_FOCUS_LOST] = "blur",     [PH_FOCUS_GAINED] = "focus",
        [PH_FILE] = "file",           [PH_FULLSCREEN_ENDED] = "windowed",
        [PH_BUTTON_DOWN] = "press",   [PH_BUTTON_UP] = "release",
        [PH_MOUSE_MOTION] = "motion", [PH_LOCK_ENDED] = "unlocked",
        [PH_NAVIGATE] = "navigate",   [PH_PASTE] = "paste"};
    (void)timeout;
    char kind[sizeof window->button];
    /* A unit of a JavaScript string takes at most three bytes. */
    int length =
        EM_ASM_INT({ return Module.host.inputs[0] && (Module.host.inputs[0].text || "").length; });
    char *text = PH_RESERVE(window->text.chars, window->text.capacity, 3 * length + 1);
    float numbers[5];
    if (next_input(kind, window->button, sizeof kind, text, window->text.capacity, numbers)) {
        *input = (ph_input){.point = {numbers[0], numbers[1]},
                            .wheel = numbers[2],
                            .path = text,
                            .finger = numbers[3] > 0,
                            .touch = (int)numbers[4],
                            .button = *window->button ? window->button : NULL};
        for (int i = 0; i < PH_COUNT(kinds); i++)
            if (ph_same(kinds[i], kind))
                input->kind = (ph_input_kind)i;
        ph_format(input->text, sizeof input->text, "%s", text);
        if (input->kind == PH_KEY && !ph_key_name(text, input->text))
            input->kind = PH_BUTTON_DOWN;
        return true;
    }
    return next_gamepad_input(window, input);
}

bool ph_platform_is_page(void) { return true; }

void ph_window_run_loop(ph_window *window, const ph_loop_callbacks *callbacks)
{
    window->callbacks = *callbacks;
    EM_ASM({ Module.host.run(); });
    /* This leaves main() without ending it, so the callers' local variables stay valid. */
    emscripten_unwind_to_js_event_loop();
}

EMSCRIPTEN_KEEPALIVE ph_loop_state ph_web_update(bool refresh)
{
    return page.callbacks.update(page.callbacks.user, refresh);
}

EMSCRIPTEN_KEEPALIVE bool ph_web_may_leave(void)
{
    return page.callbacks.may_leave(page.callbacks.user);
}

EMSCRIPTEN_KEEPALIVE const char *ph_web_state(void)
{
    ph_buffer_clear(&page.state);
    page.callbacks.describe(page.callbacks.user, &page.state);
    return page.state.chars;
}

EMSCRIPTEN_KEEPALIVE const char *ph_web_verify(void)
{
    ph_buffer_clear(&page.state);
    page.callbacks.verify(page.callbacks.user, "verified.replay", &page.state);
    return page.state.chars;
}

/* ---- Sound ---- */

enum { SOUND_BLOCK = 512 };

struct ph_speaker {
    ph_speaker_source *source;
    void *user;
    float samples[2 * SOUND_BLOCK];
};

static ph_speaker the_speaker;

ph_speaker *ph_speaker_open(ph_speaker_source *source, void *user, ph_error *error)
{
    the_speaker.source = source;
    the_speaker.user = user;
    if (EM_ASM_INT({ return Module.host.speaker.open($0, $1); }, PH_SAMPLE_RATE, SOUND_BLOCK))
        return &the_speaker;
    ph_fail(error, "Web Audio");
    return NULL;
}

EMSCRIPTEN_KEEPALIVE const float *ph_web_mix(void)
{
    the_speaker.source(the_speaker.user, the_speaker.samples, SOUND_BLOCK);
    return the_speaker.samples;
}

void ph_speaker_close(ph_speaker *speaker) { (void)speaker; }

void ph_speaker_lock(ph_speaker *speaker) { (void)speaker; }

void ph_speaker_unlock(ph_speaker *speaker)
{
    (void)speaker;
    EM_ASM({ Module.host.speaker.feed(); });
}

/* ---- Files ---- */

/* Takes the result from web/store.js: 0 if saved, 1 if storage is full, 2 if it is refused. */
static bool stored(int answer)
{
    if (answer)
        errno = answer == 1 ? ENOSPC : EACCES;
    return answer == 0;
}

int ph_platform_open(const char *path, int flags) { return open(path, flags, 0666); }

bool ph_platform_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

/* A temporary file is stored only when it replaces the real one. */
bool ph_platform_flush(int file)
{
    (void)file;
    return true;
}

bool ph_platform_replace(const char *from, const char *to)
{
    return stored(EM_ASM_INT(
        { return Module.host.store.replace(UTF8ToString($0), UTF8ToString($1)); }, from, to));
}

bool ph_platform_remove(const char *path)
{
    return stored(EM_ASM_INT({ return Module.host.store.remove(UTF8ToString($0)); }, path)) &&
           unlink(path) == 0;
}

/* A tab cannot wait for another. It loads their changes, and its write follows with no pause. */
bool ph_platform_lock(int file)
{
    (void)file;
    EM_ASM({ Module.host.store.refresh(); });
    return true;
}

void ph_platform_follow_links(const char *path, char *target, size_t size)
{
    ph_format(target, size, "%s", path);
}

bool ph_platform_data_dir(const char *program, char *path, size_t size, ph_error *error)
{
    ph_format(path, size, "/%s", program);
    if (!stored(EM_ASM_INT({ return Module.host.store.open(UTF8ToString($0)); }, path)))
        ph_fail(error, "storage_refused");
    return true;
}

bool ph_platform_take_storage_warning(void)
{
    return EM_ASM_INT({ return Module.host.store.takeWarning(); });
}

bool ph_platform_pick_file(void)
{
    EM_ASM({ Module.host.files.pick(); });
    return true;
}

void ph_platform_go_to_page(const char *address)
{
    /* Some hosts, such as itch.io, find a page only by its file's name. */
    bool is_folder = *address && address[strlen(address) - 1] == '/';
    EM_ASM(
        {
            const file = $1 && location.pathname.endsWith("/index.html") ? "index.html" : "";
            location.assign("./" + UTF8ToString($0) + file);
        },
        address, is_folder);
}

bool ph_platform_copy(const char *text)
{
    return EM_ASM_INT({ return Module.host.files.copy(UTF8ToString($0)); }, text);
}

bool ph_platform_download(const char *name, const char *bytes, size_t size)
{
    EM_ASM({ Module.host.files.download(UTF8ToString($0), HEAPU8.slice($1, $1 + $2)); }, name,
           bytes, size);
    return true;
}

/* ---- The rest ---- */

static void draw_glyph(int character, float size, ph_vec2 pen, unsigned char *pixels, int side)
{
    EM_ASM({ HEAPU8.set(Module.host.glyphs.draw($0, $1, $2, $3, $4), $5); }, character, size, side,
           pen.x, pen.y, pixels);
}

ph_glyph_drawer *ph_platform_glyph_drawer(void)
{
    return EM_ASM_INT({ return Module.host.glyphs.work; }) ? draw_glyph : NULL;
}

const ph_asset *ph_platform_extra_font(void)
{
    static ph_asset fonts[2];
    size_t size = (size_t)EM_ASM_INT({ return Module.host.extraFont().length; });
    if (size > 0 && !fonts[0].path) {
        fonts[0] = (ph_asset){"extra/font.otf", ph_alloc(size + 1, 1), size};
        EM_ASM({ HEAPU8.set(Module.host.extraFont(), $0); }, fonts[0].bytes);
    }
    return fonts[0].path ? fonts : NULL;
}

double ph_platform_now(void)
{
    return EM_ASM_DOUBLE({ return Module.host.now(); });
}

/* A page has no script to wait for, and must never sleep. */
bool ph_platform_readable(int descriptor, double timeout)
{
    (void)descriptor;
    (void)timeout;
    return true;
}

void ph_platform_sleep(double seconds) { (void)seconds; }

const char *ph_platform_site(void)
{
    static char site[1024];
    EM_ASM({ stringToUTF8(location.origin + location.pathname, $0, $1); }, site, sizeof site);
    return site;
}

bool ph_platform_share(const char *title, const char *text)
{
    return EM_ASM_INT({ return Module.host.share(UTF8ToString($0), UTF8ToString($1)); }, title,
                      text);
}

ph_language ph_platform_language(void)
{
    return EM_ASM_INT({ return Module.host.chinese; }) ? PH_CHINESE : PH_ENGLISH;
}

bool ph_platform_prefers_reduced_motion(void)
{
    return EM_ASM_INT({ return Module.host.reducedMotion; });
}
