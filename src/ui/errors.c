/* Translates the errors of rules files. They arrive as English text, so a message is matched
 * against the keys of the strings, in which {1}, {2} and so on stand for any text. */
#include "core/span.h"
#include "ui/state.h"

enum { MOST_PARTS = 9 };

/* Each placeholder takes as little as it can, but never only the start of a quotation. */
static bool matches(const char *key, ph_span text, ph_span *parts)
{
    for (; *key && ph_placeholder_at(key) < 0; key++, text.at++)
        if (ph_span_empty(text) || *text.at != *key)
            return false;
    if (!*key)
        return ph_span_empty(text);
    ph_span *part = &parts[ph_placeholder_at(key)];
    part->at = text.at;
    if (key[3] != '"')
        ph_take_quoted(&text);
    while (!matches(key + 3, text, parts))
        if (!ph_take_next(&text))
            return false;
    part->end = text.at;
    return true;
}

/* The best key is the one whose own words begin soonest, and then the longest. */
static const char *translation_of(const ph_ui *ui, ph_span message, ph_span *parts)
{
    const char *best = NULL;
    ptrdiff_t best_score = PTRDIFF_MIN;
    for (int i = 0; i < ui->strings.capacity; i++) {
        const ph_string *entry = ph_table_at(&ui->strings, i);
        const char *text = entry ? entry->texts[ui->pass.language] : NULL;
        ph_span found[MOST_PARTS] = {0};
        if (!text || !strchr(entry->name, ' ') || !matches(entry->name, message, found))
            continue;
        int quote = entry->name[0] == '"';
        int first = ph_placeholder_at(entry->name + quote);
        ptrdiff_t start = first < 0 ? 0 : found[first].end + quote - message.at;
        ptrdiff_t score = (ptrdiff_t)strlen(entry->name) - 1000 * start;
        if (score > best_score) {
            best = text;
            best_score = score;
            memcpy(parts, found, sizeof found);
        }
    }
    return best;
}

/* The parts of a message may be messages too. What is in quotes is the player's, and stays. */
static void translate(const ph_ui *ui, ph_span message, bool quoted, ph_buffer *out)
{
    ph_span parts[MOST_PARTS];
    quoted |= ph_span_inside(message).at != message.at;
    const char *text = quoted ? NULL : translation_of(ui, message, parts);
    if (!text)
        ph_buffer_add(out, message.at, (size_t)(message.end - message.at));
    for (; text && *text; text++) {
        int index = ph_placeholder_at(text);
        if (index >= 0 && parts[index].at) {
            ph_span part = parts[index];
            translate(ui, part, part.at > message.at && part.at[-1] == '"' && *part.end == '"',
                      out);
            text += 2;
        } else {
            ph_buffer_add(out, text, 1);
        }
    }
}

/* Steps past "FILE:LINE: " and returns LINE, or NULL if the text does not begin so. */
static const char *take_line_number(ph_ui *ui, ph_span *text)
{
    for (const char *at = text->at; at < text->end && *at != '"'; at++) {
        size_t digits = *at == ':' ? strspn(at + 1, "0123456789") : 0;
        if (digits > 0 && strncmp(at + 1 + digits, ": ", 2) == 0) {
            text->at = at + digits + 3;
            return ph_arena_copy(&ui->texts, at + 1, digits);
        }
    }
    return NULL;
}

const char *ph_tr_errors(ph_ui *ui, const char *errors)
{
    PH_REQUIRE(ui && errors, "");
    const char *all = "";
    for (errors += strspn(errors, "\n"); *errors; errors += strspn(errors, "\n")) {
        ph_span line = {errors, errors + strcspn(errors, "\n")};
        errors = line.end;
        const char *number = take_line_number(ui, &line);
        ph_buffer_clear(&ui->scratch);
        translate(ui, line, false, &ui->scratch);
        const char *cause = ph_ui_copy(ui, ui->scratch.chars);
        all = ph_print(ui, "%s%s%s", all, *all ? "\n" : "",
                       number ? ph_trf(ui, "errors.line", number, cause) : cause);
    }
    return all;
}
