/* The controls for each type of field. */
#include "core/span.h"
#include "ui/inspector_rows.h"
#include "ui/state.h"

enum { CAPTION_WIDTH = 116, CAPTION_SIZE = 18, MOST_NAMES_SHOWN = 30 };

static const char *string_or(const ph_ui *ui, const char *key, const char *fallback)
{
    return ph_has_string(ui, key) ? ph_tr(ui, key) : fallback;
}

/* "pass_mark" as "pass mark". */
static const char *as_words(ph_ui *ui, const char *key)
{
    char words[PH_NAME_SIZE];
    ph_format(words, sizeof words, "%s", key);
    for (char *gap = strchr(words, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return ph_ui_copy(ui, words);
}

const char *ph_field_label(ph_ui *ui, const char *strings, const ph_field *field)
{
    PH_REQUIRE(ui && strings && field && field->key, "");
    return string_or(ui, ph_print(ui, "%s.%s", strings, field->key), as_words(ui, field->key));
}

const char *ph_inspector_help(ph_ui *ui, const ph_inspector *inspector)
{
    PH_REQUIRE(ui && inspector, "");
    const ph_field *field = inspector->pointed;
    if (!field)
        return "";
    return string_or(ui, ph_print(ui, "%s.help", inspector->pointed_key),
                     field->help ? field->help : "");
}

/* ---- Rows ---- */

/* Opens a row that begins with its caption; `part`, if given, names one number of several. */
static void open_tinted_row(ph_ui *ui, const char *caption, const char *part, ph_color color)
{
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    ph_open(ui, &(ph_box){.row = true, .width = CAPTION_WIDTH, .gap = 2});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, caption, &(ph_text_style){CAPTION_SIZE, color});
    ph_close(ui);
    if (part)
        ph_label(ui, part, &(ph_text_style){14, PH_INK_DIM});
    ph_close(ui);
}

static void open_row(ph_ui *ui, const char *caption, const char *part)
{
    open_tinted_row(ui, caption, part, PH_INK);
}

static void heading(const ph_inspected *at)
{
    ph_label(at->ui, at->label, &(ph_text_style){CAPTION_SIZE, .align = PH_ALIGN_START});
}

static bool number_row(const ph_inspected *at, const char *caption, const char *part, void *value)
{
    ph_ui *ui = at->ui;
    const char *id = part ? ph_print(ui, "%s.%s", at->id, part) : at->id;
    open_row(ui, caption, part ? string_or(ui, ph_print(ui, "inspector.%s", part), part) : NULL);
    bool changed = ph_inspect_number(at, id, value);
    ph_close(ui);
    ph_inspect_error(at, id);
    return changed;
}

/* Whether the field is expanded. A press expands it or folds it. */
static bool unfolds(const ph_inspected *at, bool pressed)
{
    uint64_t key = ph_ui_hash(at->id);
    if (pressed) {
        at->inspector->unfolded = at->inspector->unfolded == key ? 0 : key;
        at->inspector->search[0] = '\0';
    }
    return at->inspector->unfolded == key;
}

/* ---- Types ---- */

static bool inspect_range(const ph_inspected *at)
{
    ph_range *range = at->member;
    bool low = number_row(at, at->label, "low", &range->low);
    range->high = low ? ph_max(range->low, range->high) : range->high;
    bool high = number_row(at, "", "high", &range->high);
    range->low = high ? ph_min(range->low, range->high) : range->low;
    return low || high;
}

static bool inspect_vector(const ph_inspected *at)
{
    ph_vec3 *vector = at->member;
    bool changed = number_row(at, at->label, "x", &vector->x);
    changed |= number_row(at, "", "y", &vector->y);
    changed |= number_row(at, "", "z", &vector->z);
    return changed;
}

static void paint_swatch(ph_ui *ui, ph_rect area, const void *color)
{
    ph_paint_rect(ui, area, 9, ph_color_fade(PH_INK, 0.35F));
    ph_paint_rect(ui, ph_rect_inset(area, 1.5F), 7.5F, *(const ph_color *)color);
}

static bool swatch(ph_ui *ui, const char *id, const ph_color *color, float width)
{
    bool pressed = ph_open_button(ui, id, &(ph_box){.padding = 3});
    ph_canvas(ui, ph_v2(width, 36), paint_swatch, color);
    ph_close(ui);
    return pressed;
}

static bool inspect_channels(const ph_inspected *at)
{
    static const char *const channels[] = {"red", "green", "blue"};
    ph_ui *ui = at->ui;
    ph_color *color = at->member;
    bool changed = false;
    for (unsigned i = 0; i < 3; i++) {
        unsigned shift = 24 - 8 * i;
        float level = (float)(*color >> shift & 0xFFU);
        open_row(ui, "", ph_tr(ui, ph_print(ui, "inspector.%s", channels[i])));
        changed |= ph_slider(ui, ph_print(ui, "%s.%s", at->id, channels[i]), &level, 0, 255, 5);
        ph_close(ui);
        *color = (*color & ~(0xFFU << shift)) | (ph_color)level << shift;
    }
    return changed;
}

static bool inspect_color(const ph_inspected *at)
{
    static const ph_color palette[] = {PH_RGB(0xF7F4EA), PH_RGB(0x1D1F27), PH_RGB(0xEC3F36),
                                       PH_RGB(0xFF8A2B), PH_RGB(0xFFD23F), PH_RGB(0x4CC45A),
                                       PH_RGB(0x3B9DF5), PH_RGB(0x9A62E8), PH_RGB(0xFF7EB6)};
    ph_ui *ui = at->ui;
    ph_color *color = at->member;
    open_row(ui, at->label, NULL);
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    bool unfolded = unfolds(at, swatch(ui, at->id, color, 120));
    ph_close(ui);
    bool changed = ph_inspect_typed(at, at->id, &(ph_field){"", PH_COLOR, 0, sizeof *color}, color);
    ph_close(ui);
    ph_inspect_error(at, at->id);
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 3});
    for (int i = 0; i < PH_COUNT(palette); i++) {
        if (swatch(ui, ph_print(ui, "%s.%d", at->id, i), &palette[i], 36)) {
            *color = palette[i];
            changed = true;
        }
    }
    ph_close(ui);
    return (unfolded && inspect_channels(at)) || changed;
}

static bool inspect_choice(const ph_inspected *at)
{
    ph_ui *ui = at->ui;
    int count = 0;
    while (at->field->choices && at->field->choices[count])
        count++;
    const char *labels[count + 1];
    float width = 0;
    for (int i = 0; i < count; i++) {
        const char *choice = at->field->choices[i];
        labels[i] = string_or(ui, ph_print(ui, "%s.%s", at->key, choice), as_words(ui, choice));
        width += ph_text_width(ui, labels[i], CAPTION_SIZE) + 2 * PH_LABEL_PADDING + 4;
    }
    bool beside = width < 2.4F * CAPTION_WIDTH;
    if (beside)
        open_row(ui, at->label, NULL);
    else
        heading(at);
    ph_open(ui, &(ph_box){.grow = beside, .align = PH_ALIGN_STRETCH});
    bool changed = ph_choice(ui, at->id, at->member, labels, count);
    ph_close(ui);
    if (beside)
        ph_close(ui);
    return changed;
}

static const char *name_at(ph_ui *ui, const ph_names *names, int index)
{
    return names->first ? names->first + (size_t)index * names->stride
                        : ph_print(ui, "%d", index + 1);
}

static bool holds_word(const char *text, const char *word)
{
    for (ph_span rest = ph_span_of(text); !ph_take_word(&rest, word);)
        if (!ph_take_next(&rest))
            return false;
    return true;
}

static int share_of(const ph_shares *shares, int index)
{
    for (int i = 0; shares && i < shares->count; i++)
        if (shares->items[i].index == index)
            return i;
    return -1;
}

int ph_inspect_names(ph_ui *ui, ph_inspector *inspector, const char *id, const ph_names *names,
                     const ph_shares *taken)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && inspector && id && names, -1);
    bool many = names->count > MOST_NAMES_SHOWN;
    if (many) {
        open_row(ui, ph_tr(ui, "inspector.search"), NULL);
        ph_text_box(ui, ph_print(ui, "%s.search", id), inspector->search, sizeof inspector->search);
        ph_close(ui);
    }
    int pressed = -1;
    int found = 0;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 6});
    for (int i = 0; i < names->count && found <= MOST_NAMES_SHOWN; i++) {
        const char *name = name_at(ui, names, i);
        if ((many && !holds_word(name, inspector->search)) || found++ == MOST_NAMES_SHOWN)
            continue;
        ph_button_desc button = {ph_shortened(ui, name, PH_BODY, 300),
                                 .selected = share_of(taken, i) >= 0, .grow = true};
        pressed = ph_button(ui, ph_print(ui, "%s.%d", id, i), &button) ? i : pressed;
    }
    ph_close(ui);
    if (found > MOST_NAMES_SHOWN)
        ph_label(ui, ph_tr(ui, "inspector.more"), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    return pressed;
}

/* Takes the name out of the shares, or puts it in with an average weight. */
static bool toggle_share(const ph_inspected *at, int index, float total)
{
    ph_shares *shares = at->member;
    int place = share_of(shares, index);
    if (place >= 0) {
        shares->count--;
        memmove(shares->items + place, shares->items + place + 1,
                (size_t)(shares->count - place) * sizeof *shares->items);
        shares->items[shares->count] = (struct ph_share){0};
        return true;
    }
    if (shares->count == PH_MAX_SHARES) {
        at->ui->outcome.sound = &ph_sound_refuse;
        return false;
    }
    double low = 0;
    double high = 0;
    ph_field_bounds(at->field, &low, &high);
    float weight = total > 0 ? ceilf(total / (float)shares->count) : 1;
    shares->items[shares->count++] =
        (struct ph_share){index, ph_clamp(weight, (float)low, (float)high)};
    return true;
}

static bool inspect_list(const ph_inspected *at, const ph_names *names)
{
    const ph_shares *list = at->member;
    heading(at);
    int chosen =
        ph_inspect_names(at->ui, at->inspector, ph_print(at->ui, "%s.name", at->id), names, list);
    return chosen >= 0 && toggle_share(at, chosen, (float)list->count);
}

static bool inspect_shares(const ph_inspected *at, const ph_names *names)
{
    ph_ui *ui = at->ui;
    ph_shares *shares = at->member;
    float total = 0;
    for (int i = 0; i < shares->count; i++)
        total += shares->items[i].weight;

    open_row(ui, at->label, NULL);
    bool pressed = ph_button(ui, at->id,
                             &(ph_button_desc){ph_tr(ui, "inspector.choose"), PH_ICON_EDIT,
                                               .selected = unfolds(at, false), .grow = true});
    ph_close(ui);
    int chosen =
        unfolds(at, pressed)
            ? ph_inspect_names(ui, at->inspector, ph_print(ui, "%s.name", at->id), names, shares)
            : -1;
    bool changed = false;
    for (int i = 0; i < shares->count; i++) {
        struct ph_share *share = &shares->items[i];
        const char *name = share->index < names->count ? name_at(ui, names, share->index) : "?";
        const char *id = ph_print(ui, "%s.%d", at->id, i);
        int percent = total > 0 ? ph_percent((int)ceilf(share->weight / total * 1e6F), 1000000) : 0;
        open_tinted_row(ui, ph_shortened(ui, name, CAPTION_SIZE, CAPTION_WIDTH - 42),
                        ph_print(ui, "%d%%", percent), PH_CALM);
        changed |= ph_inspect_number(at, id, &share->weight);
        ph_close(ui);
        ph_inspect_error(at, id);
    }
    return (chosen >= 0 && toggle_share(at, chosen, total)) || changed;
}

static bool inspect_field(const ph_inspected *at, const ph_rules *rules)
{
    ph_names names = rules ? ph_rules_names(rules, at->field) : (ph_names){0};
    switch (at->field->type) {
    case PH_INT:
    case PH_FLOAT:
        return number_row(at, at->label, NULL, at->member);
    case PH_RANGE:
        return inspect_range(at);
    case PH_VEC3:
        return inspect_vector(at);
    case PH_COLOR:
        return inspect_color(at);
    case PH_CHOICE:
        return inspect_choice(at);
    case PH_SHARES:
        return (ph_field_has_weights(at->field) ? inspect_shares : inspect_list)(at, &names);
    default:
        break;
    }
    open_row(at->ui, at->label, NULL);
    ph_open(at->ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    bool changed = at->field->type == PH_BOOL
                       ? ph_toggle(at->ui, at->id, at->member)
                       : ph_text_box(at->ui, at->id, at->member, at->field->size);
    ph_close(at->ui);
    ph_close(at->ui);
    return changed;
}

/* Whether the keyboard is in the box just described or, if it is nowhere, the pointer is over it.
 */
static bool has_attention(const ph_ui *ui, int box)
{
    for (int i = box; ui->focus && i < ui->tree.count; i++)
        if (ph_ui_element(ui, i)->key == ui->focus)
            return true;
    if (ui->focus || ui->modal > ph_ui_element(ui, box)->root || !ui->pointer.present)
        return false;
    for (const ph_element *was = ui->before.elements; was < ui->before.elements + ui->before.count;
         was++)
        if (was->key == ph_ui_element(ui, box)->key)
            return ph_rect_holds(ph_rect_overlap(was->rect, was->clip), ui->pointer.point);
    return false;
}

const ph_field *ph_inspect(ph_ui *ui, ph_inspector *inspector, const ph_inspect_desc *desc)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && inspector && desc && desc->id && desc->fields &&
                   desc->object,
               NULL);
    const char *strings = desc->strings ? desc->strings : desc->id;
    const ph_field *changed = NULL;
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .gap = 6});
    for (const ph_field *field = desc->fields; field->key; field++) {
        if (desc->hides && desc->hides(desc->rules, field))
            continue;
        ph_inspected at = {ui,
                           inspector,
                           field,
                           ph_field_in(field, desc->object),
                           .id = ph_print(ui, "%s.%s", desc->id, field->key),
                           .label = ph_field_label(ui, strings, field),
                           .key = ph_print(ui, "%s.%s", strings, field->key)};
        int box = ui->tree.count;
        ph_open(ui, &(ph_box){.id = at.id, .align = PH_ALIGN_STRETCH, .gap = 3});
        changed = inspect_field(&at, desc->rules) ? field : changed;
        ph_close(ui);
        if (has_attention(ui, box)) {
            inspector->pointed = field;
            ph_format(inspector->pointed_key, sizeof inspector->pointed_key, "%s", at.key);
        }
    }
    ph_close(ui);
    return changed;
}
