/* One number, to slide or to type. */
#include "ui/inspector_rows.h"
#include "ui/state.h"

#include <limits.h>

enum { BOX_WIDTH = 92, COLOR_BOX_WIDTH = 124, MOST_STOPS = 800 };

/* A slider stops only at round numbers, which lie farther apart as they grow, so that one track
 * serves for both 3 and 30,000. They are whole numbers of `1 / per_unit`. */
typedef struct slider_stops {
    int64_t stops[MOST_STOPS];
    int count;
    double per_unit;
} slider_stops;

/* The largest of 1, 2, 5, 10, 20 and so on that is at most `limit`, or 1. */
static int64_t round_step(int64_t limit)
{
    int64_t decade = 1;
    while (decade * 10 <= limit)
        decade *= 10;
    return decade * (limit >= 5 * decade ? 5 : limit >= 2 * decade ? 2 : 1);
}

static void build_stops(slider_stops *made, double low, double high, bool whole)
{
    made->per_unit = 1;
    while (!whole && (high - low) * made->per_unit < 200 && made->per_unit < 1e6)
        made->per_unit *= 10;
    int64_t last = (int64_t)floor(high * made->per_unit + 1e-6);
    int64_t stop = (int64_t)ceil(low * made->per_unit - 1e-6);
    int64_t span = last - stop;
    /* Fractions either side of 0 are places or angles, which matter as much far out as near. */
    bool even = !whole && low < 0;
    int64_t finest = whole ? 1 : round_step(span / (even ? 100 : 300));
    int64_t coarsest = round_step(span / 40);
    for (made->count = 0; stop < last && made->count < MOST_STOPS - 1;) {
        made->stops[made->count++] = stop;
        int64_t step = even ? finest : round_step((stop < 0 ? -stop - 1 : stop) / 10);
        step = step < finest ? finest : step > coarsest ? coarsest : step;
        stop += step - (stop % step + step) % step;
    }
    made->stops[made->count++] = last;
}

static bool slide(ph_ui *ui, const char *id, double *number, double low, double high, bool whole)
{
    slider_stops steps;
    build_stops(&steps, low, high, whole);
    int nearest = 0;
    while (nearest + 1 < steps.count &&
           (double)(steps.stops[nearest] + steps.stops[nearest + 1]) < 2 * *number * steps.per_unit)
        nearest++;
    float place = (float)nearest;
    if (!ph_slider(ui, id, &place, 0, (float)(steps.count - 1), 1))
        return false;
    *number = fmin(fmax((double)steps.stops[(int)place] / steps.per_unit, low), high);
    return true;
}

static uint64_t key_of_box(ph_ui *ui, const char *id)
{
    return ph_ui_hash(ph_print(ui, "%s.text", id)) + PH_UI_TEXT_BOX;
}

static const char *printed(ph_ui *ui, const ph_field *as, const void *value)
{
    ph_buffer_clear(&ui->scratch);
    ph_field_print(as, value, NULL, &ui->scratch);
    return ph_ui_copy(ui, ui->scratch.chars);
}

bool ph_inspect_typed(const ph_inspected *at, const char *id, const ph_field *as, void *value)
{
    ph_ui *ui = at->ui;
    ph_inspector *inspector = at->inspector;
    uint64_t key = key_of_box(ui, id);
    bool typing = ui->focus == key;
    bool begins = typing && (inspector->typing != key || ui->editor.key != key);
    char shown[sizeof inspector->typed];
    char *text = typing ? inspector->typed : shown;
    if (!typing || begins)
        ph_format(text, sizeof shown, "%s", printed(ui, as, value));
    if (begins) {
        inspector->typing = key;
        inspector->mistyped = false;
        memcpy(&inspector->before, at->member, at->field->size);
    }

    ph_open(ui, &(ph_box){.width = as->type == PH_COLOR ? COLOR_BOX_WIDTH : BOX_WIDTH});
    bool typed = ph_text_box(ui, ph_print(ui, "%s.text", id), text, sizeof shown);
    ph_close(ui);
    ui->outcome.numeric |= typing && as->type != PH_COLOR && as->min >= 0;
    if (begins) {
        ui->editor.all_selected = true;
        ui->editor.caret = strlen(text);
    }
    if (typed) {
        /* The "2" on the way to "25" must leave no trace. */
        memcpy(at->member, &inspector->before, at->field->size);
        inspector->mistyped = !ph_field_read(as, value, text, NULL, NULL);
    }
    return typed;
}

/* A field for one number, with the bounds of a field that may have several. */
static ph_field one_number_of(const ph_field *field)
{
    ph_field one = {field->key, field->type == PH_INT ? PH_INT : PH_FLOAT, .size = sizeof(float)};
    ph_field_bounds(field, &one.min, &one.max);
    return one;
}

static bool is_bounded(const ph_field *one) { return one->min > -INT_MAX && one->max < INT_MAX; }

void ph_inspect_error(const ph_inspected *at, const char *id)
{
    ph_ui *ui = at->ui;
    if (!at->inspector->mistyped || ui->focus != key_of_box(ui, id))
        return;
    ph_field one = one_number_of(at->field);
    const char *wanted = at->field->type == PH_COLOR ? "inspector.give_color"
                         : one.type == PH_INT        ? "inspector.give_whole"
                                                     : "inspector.give_number";
    const char *text = ph_tr(ui, wanted);
    if (at->field->type != PH_COLOR && one.min > -INT_MAX) {
        const ph_field any = {.type = PH_FLOAT};
        const char *low = printed(ui, &any, &(float){(float)one.min});
        const char *high = printed(ui, &any, &(float){(float)one.max});
        text =
            ph_trf(ui, is_bounded(&one) ? "inspector.between" : "inspector.from", text, low, high);
    }
    ph_label(ui, text, &(ph_text_style){PH_SMALL, PH_BAD, PH_ALIGN_END});
}

bool ph_inspect_number(const ph_inspected *at, const char *id, void *value)
{
    ph_field one = one_number_of(at->field);
    bool whole = one.type == PH_INT;
    double number = whole ? (double)*(int *)value : *(float *)value;
    bool slides = is_bounded(&one) && one.min < one.max;
    /* Shares only count against each other, so small whole ones are the usual. */
    bool whole_stops = whole || (at->field->type == PH_SHARES && one.max - one.min >= 10);
    bool slid = slides && slide(at->ui, id, &number, one.min, one.max, whole_stops);
    if (slid && whole)
        *(int *)value = (int)number;
    else if (slid)
        *(float *)value = (float)number;
    return ph_inspect_typed(at, id, &one, value) || slid;
}
