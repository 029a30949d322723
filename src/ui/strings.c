/* Looks up text in the player's language, and puts text together for a pass. */
#include "core/span.h"
#include "ui/state.h"

static const ph_string *find(const ph_ui *ui, const char *key)
{
    return ph_table_find(&ui->strings, &(uint64_t){ph_name_hash(ph_span_of(key))});
}

void ph_ui_set_glyph_drawer(ph_ui *ui, ph_glyph_drawer *draw)
{
    ph_font_set_drawer(ui->font, draw);
}

bool ph_ui_lacks_characters(const ph_ui *ui) { return ph_font_was_lacking(ui->font); }

static const char *text_of(const ph_ui *ui, const char *key)
{
    char touch_key[256];
    const ph_string *plain = find(ui, key);
    const ph_string *touch = ui->pointer.finger
                                 ? find(ui, ph_format(touch_key, sizeof touch_key, "%s.touch", key))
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

const char *ph_tr(const ph_ui *ui, const char *key)
{
    PH_REQUIRE(ui, key);
    const char *text = key ? text_of(ui, key) : NULL;
    return text ? text : key;
}

bool ph_has_string(const ph_ui *ui, const char *key)
{
    PH_REQUIRE(ui, false);
    return key && text_of(ui, key);
}

const char *ph_print(ph_ui *ui, const char *format, ...)
{
    PH_REQUIRE(ui && format, "");
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_clear(&ui->scratch);
    ph_buffer_vprint(&ui->scratch, format, arguments);
    va_end(arguments);
    return ph_ui_copy(ui, ui->scratch.chars);
}

const char *ph_print_clock(ph_ui *ui, int seconds)
{
    seconds = ph_max_int(seconds, 0);
    return seconds < 3600
               ? ph_print(ui, "%d:%02d", seconds / 60, seconds % 60)
               : ph_print(ui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

const char *ph_tr_with(ph_ui *ui, const char *key, const char *const *values)
{
    PH_REQUIRE(ui && key && values, "");
    int count = 0;
    while (values[count])
        count++;
    ph_buffer_clear(&ui->scratch);
    for (const char *text = ph_tr(ui, key); *text;) {
        int index = ph_placeholder_at(text);
        const char *value = index >= 0 && index < count ? values[index] : NULL;
        size_t length = value ? 3 : 1 + strcspn(text + 1, "{");
        ph_buffer_add(&ui->scratch, value ? value : text, value ? strlen(value) : length);
        text += length;
    }
    return ph_ui_copy(ui, ui->scratch.chars);
}

const char *ph_shortened(ph_ui *ui, const char *text, float size, float width)
{
    PH_REQUIRE(ui && text, "");
    if (ph_text_width(ui, text, size) <= width)
        return text;
    float room = (width - ph_text_width(ui, "...", size)) / size;
    const char *end = text;
    for (const char *next = text; ph_next_character(&next) && room >= 0;
         end = room < 0 ? end : next)
        room -= ph_font_width(ui->font, end, next);
    return ph_print(ui, "%.*s...", (int)(end - text), text);
}
