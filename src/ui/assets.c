/* Reads a game's strings files and finds its fonts. */
#include "core/ini.h"
#include "ui/state.h"

/* Text is full of # and ;, as in "C#", "Level #{1}" and "a; b". So a comment needs a space before
 * it, and # needs one after it too. */
static const char *comment_in(ph_ini *ini, int line, ph_span text)
{
    ph_take_spaces(&text);
    ph_span rest = text;
    int before = ph_take_quoted(&rest) && ph_span_blank(rest) && *text.at == '"' ? ' ' : 0;
    for (rest = before ? rest : text; !ph_span_empty(rest);) {
        const char *at = rest.at;
        int mark = ph_take_next(&rest);
        int after = ph_peek(rest);
        if (before == ' ' &&
            (mark == ';' || (mark == '#' && strchr(" #", after < 0x80 ? after : 'x'))))
            return at;
        bool is_value =
            ph_is_digit(after) || after == '{' || strspn(rest.at, "0123456789abcdefABCDEF") >= 3;
        if (before == ' ' && mark == '#' && !is_value)
            ph_ini_error(ini, line,
                         "%s is read as text: for a comment, put a space after the #; for text, "
                         "put all of it in quotes",
                         ph_excerpt_of((ph_span){at, rest.end}).text);
        before = mark;
    }
    return text.end;
}

/* A copy with \n as a line break. Straight quotes around all of it are dropped. Curly ones stay,
 * since in text they are punctuation. */
static const char *unquoted(ph_ui *ui, ph_span span)
{
    char *text = ph_arena_copy(&ui->string_texts, span.at, (size_t)(span.end - span.at));
    if (*span.at == '"' || *span.at == '\'')
        ph_span_copy(span, text, strlen(text) + 1, NULL);
    for (char *at = strstr(text, "\\n"); at; at = strstr(at, "\\n")) {
        memmove(at, at + 1, strlen(at));
        *at = '\n';
    }
    return text;
}

/* A key may be a whole message, so it goes on to the first = outside its quotes. */
static bool split(ph_span line, ph_span *key, ph_span *text)
{
    *text = line;
    for (ph_take_quoted(text); !ph_span_empty(*text);) {
        *key = (ph_span){line.at, text->at};
        if (ph_take_next(text) == '=' && !ph_span_empty(*key))
            return true;
    }
    return ph_ini_split(line, key, text);
}

static void read_string(ph_ui *ui, ph_language language, const ph_asset *file, ph_ini *ini,
                        const ph_ini_line *line)
{
    ph_span key;
    ph_span text;
    if (!split(line->text, &key, &text)) {
        ph_ini_error(ini, line->number, "%s is not \"key = text\" or a comment after # or ;",
                     ph_excerpt_of(line->text).text);
        return;
    }
    const char *name = unquoted(ui, ph_span_trim(key));
    ph_string *entry = ph_table_add(&ui->strings, &(uint64_t){ph_name_hash(ph_span_of(name))});
    if (entry->file == file->bytes && entry->line < line->number)
        ph_ini_error(ini, line->number, "the key \"%s\" is repeated: line %d has set it already",
                     name, entry->line);
    text.end = comment_in(ini, line->number, text);
    entry->name = name;
    entry->texts[language] = unquoted(ui, ph_span_trim(text));
    entry->file = file->bytes;
    entry->line = line->number;
}

static void read_strings(ph_ui *ui, ph_language language, const ph_asset *file)
{
    ph_ini ini;
    if (ph_ini_open(&ini, file->path, file->bytes, file->size))
        for (ph_ini_line line = {0}; ph_ini_next_line(ini.text.chars, &line);)
            if (!ph_span_blank(line.text))
                read_string(ui, language, file, &ini, &line);
    ph_buffer errors = {0};
    if (!ph_ini_close(&ini, &errors))
        ph_warn("%.*s", errors.length - 1, errors.chars);
    ph_buffer_free(&errors);
}

void ph_ui_add_strings(ph_ui *ui, const ph_asset *assets)
{
    for (; assets && assets->path; assets++) {
        const char *path = assets->path;
        ph_span start = ph_span_of(path);
        if (ph_has_ending(path, "strings/en.ini"))
            read_strings(ui, PH_ENGLISH, assets);
        else if (ph_has_ending(path, "strings/zh.ini"))
            read_strings(ui, PH_CHINESE, assets);
        else if (ph_has_ending(path, ".otf") || ph_has_ending(path, ".ttf") ||
                 ph_has_ending(path, ".ttc") || ph_has_ending(path, ".otc") ||
                 ph_has_ending(path, ".woff") || ph_has_ending(path, ".woff2"))
            ph_font_add(ui->font, assets, ph_take_word(&start, "fonts/"));
        else if (ph_take_word(&start, "strings/") && strstr(path, ".ini"))
            ph_warn("%s: not used: name it strings/en.ini or strings/zh.ini", path);
    }
}
