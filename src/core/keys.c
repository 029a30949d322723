/* The names of keys. */
#include <playhouse/base.h>
#include <playhouse/input.h>

#include <strings.h>

static const struct {
    const char *name, *alias;
} named_keys[] = {{"space"},
                  {"enter", "return"},
                  {"escape", "esc"},
                  {"tab"},
                  {"backspace"},
                  {"delete", "del"},
                  {"left"},
                  {"right"},
                  {"up"},
                  {"down"},
                  {"home"},
                  {"end"},
                  {"pageup"},
                  {"pagedown"},
                  {"f1"},
                  {"f2"},
                  {"f3"},
                  {"f4"},
                  {"f5"},
                  {"f6"},
                  {"f7"},
                  {"f8"},
                  {"f9"},
                  {"f10"},
                  {"f11"},
                  {"f12"}};

static const char *const modifiers[] = {"ctrl+", "alt+", "shift+"};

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

    char single[2] = {spelled[0]};
    if (single[0] >= 'A' && single[0] <= 'Z')
        single[0] += 'a' - 'A';
    const char *key = single[0] > ' ' && single[0] <= '~' && !spelled[1] ? single : NULL;
    for (int i = 0; i < PH_COUNT(named_keys); i++) {
        const char *alias = named_keys[i].alias;
        if (strcasecmp(spelled, named_keys[i].name) == 0 ||
            (alias && strcasecmp(spelled, alias) == 0))
            key = named_keys[i].name;
    }
    if (key)
        ph_format(name, PH_INPUT_TEXT_SIZE, "%s%s%s%s", held[0], held[1], held[2], key);
    return key != NULL;
}
