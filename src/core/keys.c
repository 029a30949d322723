/* The names of keys and buttons. */
#include "core/keys.h"

#include <playhouse/base.h>
#include <playhouse/input.h>

#include <strings.h>

/* clang-format off */
static const char *const names[] = {
    "space", "left", "right", "up", "down", "enter", "tab", "escape", "backspace", "delete", "home",
    "end", "pageup", "pagedown", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11",
    "f12",
    "shift", "ctrl", "alt",
    "mouse-left", "mouse-middle", "mouse-right", "mouse-back", "mouse-forward",
    "pad-a", "pad-b", "pad-x", "pad-y", "pad-lb", "pad-rb", "pad-lt", "pad-rt", "pad-back",
    "pad-start", "pad-ls", "pad-rs", "pad-up", "pad-down", "pad-left", "pad-right"};
/* clang-format on */
_Static_assert(PH_CODE_SPACE + PH_COUNT(names) == PH_CODE_ON_SCREEN, "each code has a name");

static const struct {
    const char *alias, *name;
} aliases[] = {{"return", "enter"}, {"esc", "escape"}, {"del", "delete"}, {"control", "ctrl"}};

static const char *const modifiers[] = {"ctrl+", "alt+", "shift+"};

static bool spells(const char *text, size_t length, const char *name)
{
    return strlen(name) == length && strncasecmp(text, name, length) == 0;
}

int ph_button_code(const char *name, size_t length)
{
    if (length == 1 && *name > ' ' && *name <= '~')
        return *name >= 'A' && *name <= 'Z' ? *name + 'a' - 'A' : *name;
    if (length > strlen("gamepad-") && strncasecmp(name, "gamepad-", strlen("gamepad-")) == 0)
        return ph_button_code(name + strlen("game"), length - strlen("game"));
    for (int i = 0; i < PH_COUNT(aliases); i++)
        if (spells(name, length, aliases[i].alias))
            return ph_button_code(aliases[i].name, strlen(aliases[i].name));
    for (int i = 0; i < PH_COUNT(names); i++)
        if (spells(name, length, names[i]))
            return PH_CODE_SPACE + i;
    return 0;
}

const char *ph_button_name(int code) { return names[code - PH_CODE_SPACE]; }

/* Steps past one modifier and returns its index, or -1 if the text starts with none. */
static int take_modifier(const char **text)
{
    for (int i = 0; i < PH_COUNT(modifiers); i++) {
        if (strncasecmp(*text, modifiers[i], strlen(modifiers[i])) == 0) {
            *text += strlen(modifiers[i]);
            return i;
        }
    }
    return -1;
}

bool ph_key_name(const char *spelled, char name[PH_INPUT_TEXT_SIZE])
{
    const char *held[] = {"", "", ""};
    for (int i = take_modifier(&spelled); i >= 0; i = take_modifier(&spelled))
        held[i] = modifiers[i];
    int code = ph_button_code(spelled, strlen(spelled));
    if (code == 0 || code >= PH_CODE_SHIFT)
        return false;
    const char character[2] = {(char)code};
    ph_format(name, PH_INPUT_TEXT_SIZE, "%s%s%s%s", held[0], held[1], held[2],
              code < PH_CODE_SPACE ? character : ph_button_name(code));
    return true;
}
