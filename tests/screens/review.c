/* Walks the laid-out tree of the interface, and complains of what a player would. */
#include "screens/review.h"

#include "shell/director/director.h"
#include "ui/state.h"

#include <playhouse/display.h>
#include <playhouse/storage.h>

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>

/* In window coordinates. The kit makes a small control reach further, but not into its neighbour.
 */
enum { SMALLEST_TEXT = 10, FINGER_PITCH = 34 };

static const struct window {
    ph_vec2 size;
    bool phone;
} windows[] = {
    {{1280, 720}}, {{1920, 1080}}, {{2520, 1080}}, {{390, 844}, true}, {{844, 390}, true}};

static char place[256];
static int complaints;
static const ph_language *only_language;
static ph_display *display; /* it keeps the size that it was opened with */
static float display_width;

static void complain(const char *what, const char *text)
{
    print_error("%s: %s: %s\n", place, what, text);
    complaints++;
}

/* What ph_tr gives back for a key that no table has, such as "ufo.score". */
static bool looks_like_a_key(const char *text)
{
    return text[0] >= 'a' && strchr(text, '.') && !strstr(text, ".ini") &&
           text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-.")] == '\0';
}

static void check_text(ph_ui *ui, const char *text)
{
    if (text && looks_like_a_key(text))
        complain("no string", text);
    for (const char *at = text; at && *at;) {
        if (ph_placeholder_at(at) >= 0)
            complain("a value is missing", text);
        int character = ph_next_character(&at);
        if (character != '\n' && !ph_font_has(ui->font, character))
            complain("not in the font", text);
    }
}

static void check_label(ph_ui *ui, const ph_element *label)
{
    if (label->style.size * ui->scale < SMALLEST_TEXT)
        complain("tiny text", label->text);
    for (const char *text = label->text; text && label->unbroken > label->rect.width;) {
        text = ph_font_line(ui->font, text, label->rect.width / label->style.size).next;
        if (text && isalnum((unsigned char)text[0]) && isalnum((unsigned char)text[-1]))
            complain("a word is broken", label->text);
    }
}

static const char *name_of(const ph_ui *ui, const ph_element *element)
{
    while (!element->id && !element->text && element->first)
        element = ph_ui_element(ui, element->first);
    return element->id ? element->id : element->text ? element->text : "a box";
}

static bool is_within(float start, float length, float outer_start, float outer_length)
{
    return start > outer_start - 0.6F && start + length < outer_start + outer_length + 0.6F;
}

/* Start screens, result screens and settings. Only a practice report is meant to be long. */
static bool is_read_at_a_glance(const ph_element *box)
{
    return ph_same(box->id, "briefing") || ph_same(box->id, "settings") ||
           (ph_same(box->id, "summary") && !strstr(place, "practice"));
}

static void check_place(ph_ui *ui, const ph_element *element)
{
    ph_rect rect = element->rect;
    const ph_element *box = ph_ui_link(ui, element->parent);
    if (!is_within(rect.x, rect.width, 0, ui->size.x))
        complain("outside the window", name_of(ui, element));
    if (box &&
        (!is_within(rect.x, rect.width, box->rect.x, box->rect.width) ||
         (box->overflow == 0 && !is_within(rect.y, rect.height, box->rect.y, box->rect.height))))
        complain("outside its box", name_of(ui, element));
    if (element->breaks && !element->box.wrap && !ph_ui_element(ui, element->first)->compact)
        complain("a row is broken in two", name_of(ui, element));
    if (element->overflow > 0 && is_read_at_a_glance(element))
        complain("has to be scrolled", element->id);
    if (!box && element->overflow > 0)
        complain("scrolls its heading and buttons away", name_of(ui, element));
}

static void check_control(ph_ui *ui, const ph_element *control)
{
    ph_rect rect = control->rect;
    if (control->kind == PH_UI_BUTTON && rect.width < control->least.x - 0.5F)
        complain("squeezed", control->id);
    for (const ph_element *other = ph_ui_element(ui, 1); other < control; other++) {
        if (!other->clickable || other->root < ui->modal)
            continue;
        ph_vec2 a = ph_rect_center(rect), b = ph_rect_center(other->rect);
        float apart = ph_max(fabsf(a.x - b.x), fabsf(a.y - b.y)) * ui->scale;
        if (other->key == control->key)
            complain("two controls with one id", control->id);
        if (ph_ui_is_touch(ui) && other->clip.y == control->clip.y && apart < FINGER_PITCH)
            complain("too near another for a finger", control->id);
    }
}

/* The part of the window that it covers, if it hides what is under it or takes clicks. */
static ph_rect cover_of(const ph_element *element)
{
    bool covers = element->clickable || element->text || element->box.look != PH_BARE;
    return covers ? ph_rect_overlap(element->rect, element->clip) : (ph_rect){0};
}

/* These may pass over anything. */
static bool floats(const ph_element *root)
{
    return root->pinned || root->kind == PH_UI_BANNER || ph_same(root->id, "notices") ||
           ph_same(root->id, "debug");
}

static void check_overlap(ph_ui *ui, const ph_element *element)
{
    const ph_element *root = ph_ui_element(ui, element->root);
    if (floats(root))
        return;
    for (const ph_element *other = ph_ui_element(ui, ui->modal ? ui->modal : 1); other < root;
         other++) {
        if (!floats(ph_ui_element(ui, other->root)) &&
            !ph_rect_is_empty(ph_rect_overlap(cover_of(element), cover_of(other)))) {
            complain(ph_print(ui, "lies over %s", name_of(ui, other)), name_of(ui, element));
            return;
        }
    }
}

static void check_tree(ph_ui *ui)
{
    for (int i = ui->modal ? ui->modal : 1; i < ui->tree.count; i++) {
        const ph_element *element = ph_ui_element(ui, i);
        if (element->left_out)
            continue;
        check_text(ui, element->text);
        check_text(ui, element->button.label);
        check_text(ui, element->button.tip);
        check_place(ui, element);
        check_overlap(ui, element);
        if (element->kind == PH_UI_TEXT)
            check_label(ui, element);
        if (element->clickable)
            check_control(ui, element);
    }
}

static bool is_in_view(const ph_ui *ui, const char *id)
{
    ph_ui_target target;
    for (int i = 0; ph_ui_target_at(ui, i, &target); i++)
        if (ph_same(target.id, id))
            return true;
    return false;
}

static bool is_wanted(const char *pattern)
{
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern ? pattern : ".", REG_EXTENDED | REG_NOSUB), 0);
    bool wanted = regexec(&compiled, place, 0, NULL, 0) == 0;
    regfree(&compiled);
    return wanted;
}

static void close_display(void)
{
    if (display)
        ph_display_close(display);
    display = NULL;
}

static void take_picture(ph_director *director)
{
    const char *folder = getenv("SCREENSHOTS");
    if (!folder || !is_wanted(getenv("SCREENS")))
        return;
    ph_error error;
    char path[PH_PATH_SIZE];
    ph_format(path, sizeof path, "%s/%s.png", folder, place);
    if (!display || display_width != director->desc.window.x) {
        close_display();
        display = ph_display_open(director, &(ph_display_desc){.offscreen = true}, &error);
        display_width = director->desc.window.x;
    }
    if (!display || !ph_display_screenshot(display, path, &error))
        fail_msg("%s", error.message);
}

void review(ph_director *director, const char *name, const char *way_out)
{
    ph_settings *settings = ph_director_settings(director);
    settings->reduced_motion = true;
    for (int i = PH_COUNT(windows) * PH_LANGUAGE_COUNT - 1; i >= 0; i--) {
        struct window window = windows[i / PH_LANGUAGE_COUNT];
        ph_language language = (ph_language)(i % PH_LANGUAGE_COUNT);
        /* In units this window is the first one again, so only its picture is new. */
        bool repeats = window.size.x == 1920 && !getenv("SCREENSHOTS");
        if (repeats || (only_language && language != *only_language))
            continue;
        settings->language = language;
        ph_format(place, sizeof place, "%s.%s.%gx%g", name,
                  settings->language == PH_ENGLISH ? "en" : "zh", window.size.x, window.size.y);
        ph_director_resize(director, window.size, 1);
        ph_director_input(director, &(ph_input){PH_POINTER_MOVE, .finger = window.phone});
        ph_director_input(director, &(ph_input){PH_POINTER_LEAVE, .finger = window.phone});
        ph_director_compose(director);
        check_tree(director->ui);
        if (!is_in_view(director->ui, way_out))
            complain("out of reach", way_out);
        take_picture(director);
    }
}

void review_only_in(ph_director *director, const ph_language *language)
{
    only_language = language;
    ph_director_settings(director)->language = *language;
}

void end_review(ph_director *director)
{
    only_language = NULL;
    close_display();
    ph_director_destroy(director);
}

int review_complaints(void) { return complaints; }
