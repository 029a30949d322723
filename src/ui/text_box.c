/* A line of text that the player edits. The caret is a byte offset, always between characters. */
#include "ui/state.h"

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0U) == 0x80; }

static size_t step_back(const char *text, size_t at, bool word)
{
    while (word && at > 0 && text[at - 1] == ' ')
        at--;
    at -= at > 0;
    while (at > 0 && (continues_character(text[at]) || (word && text[at - 1] != ' ')))
        at--;
    return at;
}

static size_t step_on(const char *text, size_t at, bool word)
{
    at += text[at] != '\0';
    while (text[at] && (continues_character(text[at]) || (word && text[at - 1] != ' ')))
        at++;
    return at;
}

static bool erase(ph_editor *editor, char *text, size_t from, size_t to)
{
    if (editor->all_selected) {
        from = 0;
        to = strlen(text);
    }
    memmove(text + from, text + to, strlen(text + to) + 1);
    editor->caret = from;
    editor->all_selected = false;
    return to > from;
}

/* Takes whole characters for as long as they fit. */
static bool insert(ph_ui *ui, ph_element *box, char *text, size_t size, const char *typed)
{
    ph_editor *editor = &ui->editor;
    bool changed = erase(editor, text, editor->caret, editor->caret);
    while (*typed) {
        const char *start = typed;
        int character = ph_next_character(&typed);
        size_t length = (size_t)(typed - start);
        if (character < ' ' || character == 0x7F)
            continue;
        if (strlen(text) + length >= size) {
            box->state.refused = ui->pass.seconds;
            ui->outcome.sound = &ph_sound_refuse;
            break;
        }
        char *at = text + editor->caret;
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, start, length); /* NOLINT(bugprone-not-null-terminated-result) */
        editor->caret += length;
        changed = true;
    }
    return changed;
}

static bool press_key(ph_editor *editor, char *text, const char *key)
{
    bool word = strncmp(key, "ctrl+", 5) == 0;
    const char *plus = strrchr(key, '+');
    key = plus ? plus + 1 : key;
    size_t back = step_back(text, editor->caret, word);
    size_t on = step_on(text, editor->caret, word);
    if (ph_same(key, "backspace"))
        return erase(editor, text, back, editor->caret);
    if (ph_same(key, "delete"))
        return erase(editor, text, editor->caret, on);

    bool select_all = word && ph_same(key, "a");
    if (ph_same(key, "home") || (editor->all_selected && ph_same(key, "left")))
        editor->caret = 0;
    else if (ph_same(key, "end") || select_all)
        editor->caret = strlen(text);
    else if (ph_same(key, "left"))
        editor->caret = back;
    else if (ph_same(key, "right"))
        editor->caret = on;
    else
        return false;
    editor->all_selected = select_all;
    return false;
}

static size_t caret_nearest(ph_ui *ui, const char *text, float offset)
{
    size_t at = 0;
    while (text[at]) {
        size_t next = step_on(text, at, false);
        float width = ph_font_width(ui->font, text + at, text + next) * PH_BODY;
        if (offset < width / 2)
            break;
        offset -= width;
        at = next;
    }
    return at;
}

static bool edit(ph_ui *ui, ph_element *box, char *text, size_t size)
{
    ph_editor *editor = &ui->editor;
    const ph_input *input = ui->pass.input;
    editor->moved = ui->pass.seconds;
    if (ui->request.verb == PH_DO_POINT) {
        editor->caret =
            caret_nearest(ui, text, ui->request.along - PH_FIELD_PADDING + editor->scroll);
        editor->all_selected = false;
        return false;
    }
    if (input->kind == PH_KEY)
        /* While an input method is composing, the keys are its own. */
        return !editor->composing[0] && press_key(editor, text, input->text);
    bool typed = input->kind == PH_TYPED;
    ph_format(editor->composing, sizeof editor->composing, "%s", typed ? "" : input->text);
    return typed && insert(ui, box, text, size, input->text);
}

bool ph_text_box(ph_ui *ui, const char *id, char *text, size_t size)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && id && text && memchr(text, 0, size), false);
    ph_element *box = ph_ui_add(ui, PH_UI_TEXT_BOX, id);
    box->clickable = box->focusable = box->fills = true;
    box->preferred = ph_v2(220, PH_CONTROL_HEIGHT - 8);
    box->least.x = 90;

    /* A dialog opens ready for typing, but not where that would bring up a phone's keyboard. */
    const ph_element *root = ph_ui_element(ui, box->root);
    const ph_element *focused = ph_ui_find(ui, ui->focus);
    bool opens = root->box.modal && !root->state.laid_out && !ui->pointer.finger &&
                 (!focused || focused < root);
    if (opens)
        ui->focus = box->key;

    bool changed = false;
    if (ui->focus == box->key) {
        ph_editor *editor = &ui->editor;
        size_t length = strlen(text);
        if (editor->key != box->key)
            *editor = (ph_editor){.key = box->key,
                                  .caret = length,
                                  .all_selected = opens && length > 0,
                                  .moved = ui->pass.seconds};
        /* The owner may have changed the text since the last pass. */
        if (editor->caret > length || continues_character(text[editor->caret]))
            editor->caret = length;
        if (ui->request.key == box->key)
            changed = edit(ui, box, text, size);
    }
    box->text = ph_ui_copy(ui, text);
    return changed;
}

float ph_ui_caret_offset(ph_ui *ui, const ph_element *box)
{
    return (ph_font_width(ui->font, box->text, box->text + ui->editor.caret) +
            ph_font_width(ui->font, ui->editor.composing, NULL)) *
           PH_BODY;
}

void ph_ui_settle_editor(ph_ui *ui)
{
    ph_editor *editor = &ui->editor;
    const ph_element *box = editor->key == ui->focus ? ph_ui_find(ui, editor->key) : NULL;
    if (!box) {
        editor->key = 0;
        return;
    }
    float room = box->rect.width - 2 * PH_FIELD_PADDING;
    float caret = ph_ui_caret_offset(ui, box);
    float whole = caret + ph_text_width(ui, box->text + editor->caret, PH_BODY);
    editor->scroll = ph_max(ph_clamp(ph_min(editor->scroll, whole - room), caret - room, caret), 0);
    ui->outcome.typing = true;
    ui->outcome.caret =
        (ph_rect){(box->rect.x + PH_FIELD_PADDING + caret - editor->scroll) * ui->scale,
                  box->rect.y * ui->scale, 2 * ui->scale, box->rect.height * ui->scale};
}
