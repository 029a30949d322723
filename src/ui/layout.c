/* Layout takes four sweeps: the widths that things prefer, upwards; the widths they get,
 * downwards; the heights that follow from those, upwards; and heights and places, downwards.
 * A child always comes after its parent in the array, so each sweep is one loop. */
#include "ui/state.h"

typedef enum axis { ACROSS, DOWN } axis;

/* Less than this is rounding. */
#define SLACK 0.05F

static float along(ph_vec2 size, axis way) { return way == ACROSS ? size.x : size.y; }
static bool is_box(const ph_element *element) { return element->kind <= PH_UI_STEPPER; }

static bool grows(const ph_element *element, axis way)
{
    return element->box.grow || (way == ACROSS && element->fills);
}

/* A row or a column, or one line of a row that breaks: the children from `first` up to `end`. */
typedef struct run {
    ph_element *first, *end;
} run;

#define EACH_IN(ui, child, run)                                    \
    for (ph_element * (child) = (run).first; (child) != (run).end; \
         (child) = ph_ui_link(ui, (child)->next))

static run line_from(const ph_ui *ui, ph_element *first)
{
    run line = {first, first};
    while (line.end && (line.end == first || !line.end->starts_line))
        line.end = ph_ui_link(ui, line.end->next);
    return line;
}

#define EACH_LINE(ui, line, box)                                               \
    for (run line = line_from(ui, ph_ui_link(ui, (box)->first)); (line).first; \
         (line) = line_from(ui, (line).end))

/* Gives each child the size nearest to `level` that it accepts, and returns their total. */
static float size_to_level(const ph_ui *ui, run line, axis way, float gap, float level, bool spare)
{
    float total = -gap;
    EACH_IN(ui, child, line)
    {
        float preferred = along(child->preferred, way);
        float size = !spare              ? ph_clamp(level, along(child->least, way), preferred)
                     : grows(child, way) ? ph_max(level, preferred)
                                         : preferred;
        *(way == ACROSS ? &child->rect.width : &child->rect.height) = size;
        total += size + gap;
    }
    return total;
}

/* Spare room goes to the smallest of those that grow, and a shortage is taken from the largest of
 * those that can shrink, so that neighbours come out even. Returns the room used. */
static float distribute(const ph_ui *ui, run line, axis way, float gap, float room)
{
    float wanted = size_to_level(ui, line, way, gap, 0, true);
    if (fabsf(wanted - room) < SLACK)
        return wanted;
    bool spare = wanted < room;
    float extreme = size_to_level(ui, line, way, gap, spare ? room : 0, spare);
    if (spare ? extreme <= room : extreme >= room)
        return extreme;
    float low = 0;
    for (float high = room; high - low > ph_max(SLACK, room / 1e6F);) {
        float level = (low + high) / 2;
        *(size_to_level(ui, line, way, gap, level, spare) > room ? &high : &low) = level;
    }
    return size_to_level(ui, line, way, gap, low, spare);
}

/* ---- Widths ---- */

static int count_lines(const ph_ui *ui, const ph_element *label, float room, float *widest)
{
    int count = 0;
    *widest = 0;
    for (const char *text = label->text; text; count++) {
        ph_line line = ph_font_line(ui->font, text, room / label->style.size);
        *widest = ph_max(*widest, line.width * label->style.size);
        text = line.next;
    }
    return count;
}

static void measure_box_width(const ph_ui *ui, ph_element *element)
{
    const ph_box *box = &element->box;
    float preferred = 0;
    float least = 0;
    PH_EACH_CHILD(ui, child, element)
    {
        float gap = child->next ? box->gap : 0;
        preferred =
            box->row ? preferred + child->preferred.x + gap : ph_max(preferred, child->preferred.x);
        least =
            box->row && !box->wrap ? least + child->least.x + gap : ph_max(least, child->least.x);
        /* Something can only take the spare width if the boxes around it do. */
        bool wants_width = child->fills || (box->row && child->box.grow && !child->compact &&
                                            element->kind != PH_UI_STEPPER);
        element->fills |= wants_width && box->width <= 0 && element->kind != PH_UI_CARD;
    }
    element->preferred.x = box->width > 0 ? box->width : preferred + 2 * box->padding;
    element->least.x = ph_min(least + 2 * box->padding, element->preferred.x);
}

static void measure_width(ph_ui *ui, ph_element *element)
{
    float size = element->style.size;
    if (is_box(element)) {
        measure_box_width(ui, element);
    } else if (element->kind == PH_UI_TEXT) {
        int lines = count_lines(ui, element, INFINITY, &element->unbroken);
        /* Long lines are hard to read, so prose alone does not make a dialog wide. */
        bool in_dialog = ph_ui_element(ui, element->root)->box.look == PH_PANEL;
        element->preferred.x = in_dialog ? ph_min(element->unbroken, 31 * size) : element->unbroken;
        element->preferred.y = (float)lines * size * PH_LINE_HEIGHT;
        element->least.x = ph_min(element->preferred.x, 6 * size);
    } else if (element->kind == PH_UI_NUMBER) {
        float width =
            element->box.width > 0 ? element->box.width : ph_text_width(ui, element->text, size);
        element->preferred = element->least = ph_v2(ph_max(width, 1.5F * size), 1.2F * size);
    }
}

static float margin_of(const ph_ui *ui, const ph_element *root)
{
    return root->box.look == PH_PANEL && ph_ui_is_cramped(ui) ? 10 : PH_MARGIN;
}

/* The fractions of the window's spare room that go to the left of an outermost box and above it. */
static ph_vec2 anchor_fractions(ph_anchor anchor)
{
    int place = (int)(anchor == PH_IN_FLOW ? PH_CENTER : anchor) - PH_TOP_LEFT;
    int row = place / 3;
    return ph_v2((float)(place % 3) / 2, (float)row / 2);
}

/* The window less its margins, and less an offset away from the edge that the box is held to. */
static float room_for(const ph_ui *ui, const ph_element *root, axis way)
{
    float inwards = 1 - 2 * along(anchor_fractions(root->box.anchor), way);
    float offset = ph_max(along(root->box.offset, way) * inwards, 0);
    return ph_max(along(ui->size, way) - 2 * margin_of(ui, root) - offset, 0);
}

/* A row that was not asked to wrap still does so rather than run out of its box. Returns how often
 * it breaks. */
static int break_at(const ph_ui *ui, const ph_element *row, float room)
{
    float used = 0;
    int breaks = 0;
    PH_EACH_CHILD(ui, child, row)
    {
        float width = row->box.wrap ? child->preferred.x : child->least.x;
        child->starts_line = used > 0 && used + width > room + SLACK;
        breaks += child->starts_line;
        used = (child->starts_line ? 0 : used) + width + row->box.gap;
    }
    return breaks;
}

/* A few lines are evened out: seven things go four and three, not six and one. */
static void break_row(const ph_ui *ui, ph_element *row, float room)
{
    int breaks = break_at(ui, row, room);
    row->breaks = breaks > 0;
    if (breaks == 0 || breaks > 4)
        return;
    for (float low = room / 2; room - low > 4;) {
        float middle = (low + room) / 2;
        *(break_at(ui, row, middle) > breaks ? &low : &room) = middle;
    }
    break_at(ui, row, room);
}

static void give_widths(const ph_ui *ui, ph_element *element)
{
    const ph_box *box = &element->box;
    float room = ph_max(element->rect.width - 2 * box->padding, 0);
    if (box->row) {
        break_row(ui, element, room);
        EACH_LINE(ui, line, element)
        distribute(ui, line, ACROSS, box->gap, room);
    }
    PH_EACH_CHILD(ui, child, element)
    {
        bool stretched = box->align == PH_ALIGN_STRETCH && child->box.width <= 0 &&
                         child->kind != PH_UI_STARS && child->kind != PH_UI_TOGGLE;
        if (!box->row)
            child->rect.width =
                child->fills || stretched || child->kind == PH_UI_TEXT ? room : child->preferred.x;
        child->rect.width = ph_min(child->rect.width, room);
        if (child->kind == PH_UI_TEXT && child->style.align == PH_ALIGN_CENTER)
            child->style.align = box->row ? PH_ALIGN_START : box->align;
    }
}

/* ---- Heights ---- */

static ph_vec2 tallest_in(const ph_ui *ui, run line)
{
    ph_vec2 preferred_and_least = {0, 0};
    EACH_IN(ui, child, line)
    preferred_and_least = ph_v2(ph_max(preferred_and_least.x, child->preferred.y),
                                ph_max(preferred_and_least.y, child->least.y));
    return preferred_and_least;
}

/* The height that a box's content prefers, and the least that it needs. */
static ph_vec2 content_heights(const ph_ui *ui, const ph_element *element)
{
    ph_vec2 sum = {0, 0};
    if (element->box.row) {
        EACH_LINE(ui, line, element)
        {
            ph_vec2 tallest = tallest_in(ui, line);
            sum.x += tallest.x + (line.end ? element->box.gap : 0);
            sum.y = element->breaks ? sum.x : tallest.y;
        }
        return sum;
    }
    PH_EACH_CHILD(ui, child, element)
    {
        float gap = child->next ? element->box.gap : 0;
        sum = ph_v2(sum.x + child->preferred.y + gap, sum.y + child->least.y + gap);
    }
    return sum;
}

static void measure_height(const ph_ui *ui, ph_element *element)
{
    const ph_box *box = &element->box;
    if (element->kind == PH_UI_TEXT && element->unbroken > element->rect.width)
        element->preferred.y = (float)count_lines(ui, element, element->rect.width, &(float){0}) *
                               element->style.size * PH_LINE_HEIGHT;
    element->least.y = element->preferred.y;
    if (!is_box(element))
        return;
    ph_vec2 content = content_heights(ui, element);
    float least = content.y + 2 * box->padding;
    element->preferred.y = box->height > 0 ? box->height : content.x + 2 * box->padding;
    if (box->scroll)
        least = ph_min(element->preferred.y, 2 * PH_CONTROL_HEIGHT);
    element->preferred.y = ph_max(element->preferred.y, least);
    element->least.y = box->rigid ? element->preferred.y : least;
}

/* ---- Places ---- */

static void place_row(const ph_ui *ui, const ph_element *row, ph_rect inner)
{
    const ph_box *outer = &ph_ui_element(ui, row->parent)->box;
    float fraction = outer->row ? 0.5F : ph_align_fraction(outer->align);
    EACH_LINE(ui, line, row)
    {
        float height = row->breaks ? tallest_in(ui, line).x : inner.height;
        float used = -row->box.gap;
        EACH_IN(ui, child, line)
        used += child->rect.width + row->box.gap;
        float x = inner.x + (inner.width - used) * fraction;
        EACH_IN(ui, child, line)
        {
            bool stretched = row->box.align == PH_ALIGN_STRETCH && is_box(child);
            child->rect.height = stretched ? height : ph_min(child->preferred.y, height);
            child->rect.x = x;
            child->rect.y =
                inner.y + (height - child->rect.height) * ph_align_fraction(row->box.align);
            x += child->rect.width + row->box.gap;
        }
        inner.y += height + row->box.gap;
    }
}

static void place_column(const ph_ui *ui, const ph_element *column, ph_rect inner)
{
    run all = {ph_ui_link(ui, column->first), NULL};
    float used = distribute(ui, all, DOWN, column->box.gap, inner.height);
    if (column->kind == PH_UI_CARD && column->box.height > 0)
        inner.y += (inner.height - used) / 2;
    EACH_IN(ui, child, all)
    {
        child->rect.x =
            inner.x + (inner.width - child->rect.width) * ph_align_fraction(column->box.align);
        child->rect.y = inner.y;
        inner.y += child->rect.height + column->box.gap;
    }
}

static void place_children(const ph_ui *ui, ph_element *element)
{
    ph_rect inner = ph_rect_inset(element->rect, element->box.padding);
    /* An outermost box scrolls when it must, so that nothing is ever out of reach. */
    if (element->box.scroll || !element->parent) {
        float overflow = content_heights(ui, element).y - inner.height;
        element->overflow = overflow > 0.5F ? overflow : 0;
        ph_ui_scroll_by(element, 0);
        inner.y -= element->state.scroll;
        inner.height += element->overflow;
    }
    if (element->box.row)
        place_row(ui, element, inner);
    else
        place_column(ui, element, inner);
    PH_EACH_CHILD(ui, child, element)
    {
        child->rect.x += child->box.offset.x;
        child->rect.y += child->box.offset.y;
        child->clip =
            element->overflow > 0 ? ph_rect_overlap(element->clip, element->rect) : element->clip;
    }
}

static void place_root(const ph_ui *ui, ph_element *root)
{
    ph_rect *rect = &root->rect;
    float room = room_for(ui, root, DOWN);
    bool grown = root->box.grow && !root->box.row && root->box.height <= 0;
    rect->height = grown ? room : ph_min(root->preferred.y, room);
    float margin = margin_of(ui, root);
    ph_vec2 fractions = anchor_fractions(root->box.anchor);
    ph_vec2 spare = {ui->size.x - rect->width, ui->size.y - rect->height};
    rect->x =
        ph_clamp(ph_lerp(margin, spare.x - margin, fractions.x) + root->box.offset.x, 0, spare.x);
    rect->y =
        ph_clamp(ph_lerp(margin, spare.y - margin, fractions.y) + root->box.offset.y, 0, spare.y);
    if (root->pinned)
        *rect = (ph_rect){root->box.offset.x - rect->width / 2, root->box.offset.y - rect->height,
                          rect->width, rect->height};
    root->clip = (ph_rect){0, 0, ui->size.x, ui->size.y};
}

void ph_ui_lay_out(ph_ui *ui)
{
    ph_element *window = ph_ui_element(ui, 0);
    ph_element *end = window + ui->tree.count;
    for (ph_element *element = end - 1; element > window; element--)
        measure_width(ui, element);
    ui->modal = 0;
    PH_EACH_CHILD(ui, root, window)
    {
        float room = room_for(ui, root, ACROSS);
        /* A row that may wrap does so before its dialog spans a wide window. */
        if (root->box.look == PH_PANEL && root->box.width <= 0 && !root->box.grow)
            room = ph_min(room, ph_max(root->least.x, 880));
        bool grown = root->box.grow && root->box.width <= 0;
        root->rect.width = grown ? room : ph_min(root->preferred.x, room);
        if (root->box.modal)
            ui->modal = root->root;
    }
    for (ph_element *element = window + 1; element < end; element++)
        if (element->first)
            give_widths(ui, element);
    for (ph_element *element = end - 1; element > window; element--)
        measure_height(ui, element);
    for (ph_element *element = window + 1; element < end; element++) {
        if (!element->parent)
            place_root(ui, element);
        if (element->first)
            place_children(ui, element);
    }
}
