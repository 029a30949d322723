/* The tables of text in each language, and text that is put together for a pass. */
#include "ui/state.h"

/* The first entry whose hash is not below this one. */
static int place_of(const ph_strings *strings, uint64_t hash)
{
    int low = 0;
    for (int high = strings->count; low < high;) {
        int middle = (low + high) / 2;
        if (strings->entries[middle].hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct ph_string *find(const ph_strings *strings, const char *key)
{
    uint64_t hash = ph_ui_hash(key);
    for (int i = place_of(strings, hash); i < strings->count && strings->entries[i].hash == hash;
         i++)
        if (ph_same(strings->entries[i].key, key))
            return &strings->entries[i];
    return NULL;
}

static void define(ph_strings *strings, ph_language language, const char *key, const char *text)
{
    struct ph_string *entry = find(strings, key);
    if (!entry) {
        uint64_t hash = ph_ui_hash(key);
        int place = place_of(strings, hash);
        PH_RESERVE(strings->entries, strings->capacity, strings->count + 1);
        entry = &strings->entries[place];
        memmove(entry + 1, entry, (size_t)(strings->count++ - place) * sizeof *entry);
        *entry = (struct ph_string){.hash = hash, .key = key};
    }
    entry->texts[language] = text;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r", text[length - 1]))
        text[--length] = '\0';
    return text;
}

static char *unescape(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool line_break = from[0] == '\\' && from[1] == 'n';
        *to++ = *from;
        if (line_break) {
            to[-1] = '\n';
            from++;
        }
    }
    *to = '\0';
    return text;
}

static void read_table(ph_strings *strings, ph_language language, const ph_asset *file)
{
    char *rest = ph_arena_copy(&strings->arena, file->bytes, file->size);
    if (strncmp(rest, "\xEF\xBB\xBF", 3) == 0)
        rest += 3;
    for (int number = 1; *rest; number++) {
        char *line = rest;
        rest += strcspn(rest, "\n");
        if (*rest)
            *rest++ = '\0';
        line = trim(line);
        if (*line == '\0' || *line == '#' || *line == ';')
            continue;
        char *equals = strchr(line, '=');
        if (equals) {
            *equals = '\0';
            define(strings, language, trim(line), unescape(trim(equals + 1)));
        } else {
            ph_warn("%s:%d: expected key = text", file->path, number);
        }
    }
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && ph_same(text + strlen(text) - strlen(end), end);
}

void ph_ui_add_strings(ph_ui *ui, const ph_asset *assets)
{
    for (; assets && assets->path; assets++)
        if (ends_with(assets->path, "strings/en.ini"))
            read_table(&ui->strings, PH_ENGLISH, assets);
        else if (ends_with(assets->path, "strings/zh.ini"))
            read_table(&ui->strings, PH_CHINESE, assets);
        else if (ends_with(assets->path, ".otf") || ends_with(assets->path, ".ttf"))
            ph_font_add(ui->font, assets);
}

bool ph_ui_lacks_characters(const ph_ui *ui) { return ph_font_was_lacking(ui->font); }

static const char *text_of(const ph_ui *ui, const char *key)
{
    if (!key)
        return NULL;
    const struct ph_string *plain = find(&ui->strings, key);
    const struct ph_string *touch =
        ui->pointer.finger ? find(&ui->strings, ph_format((char[256]){0}, 256, "%s.touch", key))
                           : NULL;
    const ph_language languages[] = {ui->pass.language, PH_ENGLISH};
    for (int i = 0; i < PH_COUNT(languages); i++) {
        if (touch && touch->texts[languages[i]])
            return touch->texts[languages[i]];
        if (plain && plain->texts[languages[i]])
            return plain->texts[languages[i]];
    }
    return NULL;
}

const char *ph_tr_errors(ph_ui *ui, const char *errors) { return ph_ui_copy(ui, errors); }

const char *ph_tr(const ph_ui *ui, const char *key)
{
    const char *text = text_of(ui, key);
    return text ? text : key;
}

bool ph_has_string(const ph_ui *ui, const char *key) { return text_of(ui, key) != NULL; }

const char *ph_print(ph_ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_clear(&ui->scratch);
    ph_buffer_vprint(&ui->scratch, format, arguments);
    va_end(arguments);
    return ph_ui_copy(ui, ui->scratch.chars);
}

const char *ph_tr_with(ph_ui *ui, const char *key, const char *const *values)
{
    int count = 0;
    while (values[count])
        count++;
    ph_buffer_clear(&ui->scratch);
    for (const char *text = ph_tr(ui, key); text && *text;) {
        if (text[0] == '{' && text[1] >= '1' && text[1] < '1' + count && text[2] == '}') {
            const char *value = values[text[1] - '1'];
            ph_buffer_add(&ui->scratch, value, strlen(value));
            text += 3;
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            ph_buffer_add(&ui->scratch, text, length);
            text += length;
        }
    }
    return ph_ui_copy(ui, ui->scratch.chars);
}

const char *ph_shortened(ph_ui *ui, const char *text, float size, float width)
{
    if (ph_text_width(ui, text, size) <= width)
        return text;
    float room = (width - ph_text_width(ui, "...", size)) / size;
    const char *end = text;
    for (const char *next = text; ph_next_character(&next) && room >= 0;
         end = room < 0 ? end : next)
        room -= ph_font_width(ui->font, end, next);
    return ph_print(ui, "%.*s...", (int)(end - text), text);
}
