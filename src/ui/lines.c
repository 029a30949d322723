/* Where lines break: at spaces and after hyphens in English, and between any two characters in
 * Chinese, except that punctuation stays with the words it belongs to. */
#include "ui/font.h"

static bool is_among(int character, const uint_least32_t *set)
{
    while (*set && *set != (uint_least32_t)character)
        set++;
    return *set != 0;
}

static bool is_wide(int character) { return character >= 0x2E80; }

static bool may_break(int before, int after)
{
    if (after == ' ')
        return false;
    bool hyphen = (before == '-' && after >= 'A') || before == '/' || before == 0x2014;
    if (before != ' ' && !hyphen && !is_wide(before) && !is_wide(after))
        return false;
    return !is_among(after, U",.;:!?)]}%·…—’”、。，．；：！？）］｝〉》」』】％～") &&
           !is_among(before, U"([{‘“（［｛〈《「『【");
}

ph_line ph_font_line(ph_font *font, const char *text, float room)
{
    /* Text is often given exactly its own width, less rounding. */
    room += 0.001F;
    ph_line inked = {.end = text}; /* up to the last character that is not a space */
    ph_line fitting = {0};         /* up to the last place where it may break */
    float width = 0;
    for (int previous = 0;;) {
        const char *start = text;
        int character = ph_next_character(&text);
        if (character == 0 || character == '\n') {
            inked.next = character ? text : NULL;
            return inked;
        }
        inked.next = start;
        if (inked.width > 0 && may_break(previous, character))
            fitting = inked;
        width += ph_font_kerning(font, previous, character) + ph_font_advance(font, character);
        previous = character;
        if (character == ' ')
            continue;
        if (width > room && inked.width > 0)
            return fitting.end ? fitting : (ph_line){inked.end, inked.next, inked.width};
        inked = (ph_line){.end = text, .width = width, .last = character};
    }
}

static int lines_in_paragraph(ph_font *font, const char *text, float room)
{
    int count = 0;
    do {
        text = ph_font_line(font, text, room).next;
        count++;
    } while (text && text[-1] != '\n');
    return count;
}

/* How much unevenness a break after this character makes up for, as a fraction of the room. Chinese
 * gains most, since any other break there may split a word. */
static float break_bonus(int last)
{
    return is_among(last, U".!?。！？")  ? 0.4F
           : is_among(last, U"，；：、") ? 0.3F
           : is_among(last, U",;:")      ? 0.22F
                                         : 0;
}

ph_line ph_font_even_line(ph_font *font, const char *text, float room)
{
    enum { MOST_LINES = 8 };
    ph_line best = ph_font_line(font, text, room);
    int lines = lines_in_paragraph(font, text, room);
    if (lines == 1 || lines > MOST_LINES)
        return best;
    float even = ph_font_line(font, text, INFINITY).width / (float)lines;
    float least = INFINITY;
    for (ph_line line = best; line.last && lines_in_paragraph(font, line.next, room) < lines;) {
        float cost = fabsf(line.width - even) / room - break_bonus(line.last);
        if (cost < least) {
            least = cost;
            best = line;
        }
        ph_line shorter = ph_font_line(font, text, line.width - 0.01F);
        if (shorter.end == line.end)
            break;
        line = shorter;
    }
    return best;
}
