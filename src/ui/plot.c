/* Bar charts and line plots. */
#include <playhouse/plot.h>

#include "ui/draw.h"

enum { CAPTION_SIZE = 14, CAPTION_ROW = 20, WIDEST_BAR = 54, DOT_RADIUS = 6 };

#define FAINT ph_color_fade(PH_INK, 0.13F)

/* A plot fitted to its area. */
typedef struct frame {
    const ph_plot *plot;
    ph_rect area;
    float low, high;
    int slots;
} frame;

static void caption(ph_ui *ui, float x, float y, ph_align align, const char *text)
{
    ph_paint_text(ui, ph_v2(x, y), text, &(ph_text_style){CAPTION_SIZE, PH_INK_DIM, align});
}

/* The least number from `value` up whose half is round too. */
static float rounded_up(float value)
{
    static const float steps[] = {1, 1.2F, 1.6F, 2, 3, 4, 6, 8};
    if (!(value > 0))
        return 0;
    float decade = powf(10, floorf(log10f(value)));
    for (int i = 0; i < PH_COUNT(steps); i++)
        if (steps[i] * decade >= value)
            return steps[i] * decade;
    return 10 * decade;
}

static bool is_gap(const frame *self, int index)
{
    return !isfinite(self->plot->points[index].value);
}

static void fit_values(frame *self)
{
    const ph_plot *plot = self->plot;
    for (int i = 0; i < plot->count; i++) {
        float value = is_gap(self, i) ? 0 : plot->points[i].value;
        self->low = ph_min(self->low, value);
        self->high = ph_max(self->high, value);
    }
    if (plot->unit) {
        self->low = 0 - rounded_up(-self->low);
        self->high = rounded_up(self->high);
    }
    if (plot->top > 0 || self->high == self->low)
        self->high = plot->top > 0 ? plot->top : 1;
}

static float y_of(const frame *self, float value)
{
    float fraction = ph_clamp((value - self->low) / (self->high - self->low), 0, 1);
    return self->area.y + self->area.height * (1 - fraction);
}

static float pitch_of(const frame *self) { return self->area.width / (float)self->slots; }

/* A line runs from end to end, unless its points have captions, which need their slots. */
static ph_vec2 place_of(const frame *self, int index)
{
    const ph_plot *plot = self->plot;
    float slot = (float)(self->slots - plot->count + index);
    bool spans = plot->line && self->slots > 1 && !plot->points[0].caption && !plot->points[0].note;
    float x =
        spans ? ph_lerp(DOT_RADIUS, self->area.width - DOT_RADIUS, slot / (float)(self->slots - 1))
              : pitch_of(self) * (slot + 0.5F);
    return ph_v2(self->area.x + x, y_of(self, plot->points[index].value));
}

static void take_top(frame *self, float height)
{
    self->area.y += height;
    self->area.height -= height;
}

/* Takes its room off the left of the area. */
static void draw_scale(ph_ui *ui, frame *self)
{
    const float values[] = {self->low, self->low < 0 ? 0 : self->high / 2, self->high};
    const char *texts[PH_COUNT(values)];
    float width = 0;
    for (int i = 0; i < PH_COUNT(values); i++) {
        texts[i] = ph_print(ui, "%.6g%s", values[i], self->plot->unit);
        width = ph_max(width, ph_text_width(ui, texts[i], CAPTION_SIZE) + 8);
    }
    self->area.x += width;
    self->area.width -= width;
    take_top(self, CAPTION_SIZE / 2.0F);
    for (int i = 0; i < PH_COUNT(values); i++) {
        float y = y_of(self, values[i]);
        if (i == 1 || fabsf(y - y_of(self, values[1])) > CAPTION_SIZE)
            caption(ui, self->area.x - 8, y, PH_ALIGN_END, texts[i]);
        if (!self->plot->tracks && values[i] != 0)
            ph_paint_rect(ui, (ph_rect){self->area.x, y, self->area.width, 1}, 0, FAINT);
    }
}

static void draw_notes(ph_ui *ui, frame *self)
{
    float widest = 0;
    for (int i = 0; i < self->plot->count; i++)
        widest = ph_max(widest, ph_text_width(ui, self->plot->points[i].note, CAPTION_SIZE));
    if (widest == 0 || widest + 4 > pitch_of(self))
        return;
    for (int i = 0; i < self->plot->count; i++)
        ph_paint_text(ui, ph_v2(place_of(self, i).x, self->area.y + 7), self->plot->points[i].note,
                      &(ph_text_style){.size = CAPTION_SIZE});
    take_top(self, CAPTION_ROW - 2);
}

static void draw_captions(ph_ui *ui, const frame *self)
{
    const ph_rect *area = &self->area;
    float y = area->y + area->height + CAPTION_ROW / 2.0F + 2;
    caption(ui, area->x, y, PH_ALIGN_START, self->plot->from);
    caption(ui, area->x + area->width, y, PH_ALIGN_END, self->plot->to);
    /* Where they would run together, some are left out. */
    float free_from = -INFINITY;
    for (int i = 0; i < self->plot->count; i++) {
        const char *text = self->plot->points[i].caption;
        float x = place_of(self, i).x;
        float half = ph_text_width(ui, text, CAPTION_SIZE) / 2;
        if (text && x - half >= free_from) {
            caption(ui, x, y, PH_ALIGN_CENTER, text);
            free_from = x + half + 3;
        }
    }
}

static void draw_bars(ph_ui *ui, const frame *self, ph_color color)
{
    float width = ph_min(pitch_of(self) * 0.8F, WIDEST_BAR);
    float zero = y_of(self, 0);
    for (int i = 0; i < self->plot->count; i++) {
        if (is_gap(self, i))
            continue;
        ph_vec2 end = place_of(self, i);
        ph_color own = self->plot->points[i].color;
        if (self->plot->tracks)
            ph_paint_rect(ui, (ph_rect){end.x - width / 2, self->area.y, width, self->area.height},
                          3, FAINT);
        ph_paint_rect(ui,
                      (ph_rect){end.x - width / 2, ph_min(end.y, zero), width, fabsf(zero - end.y)},
                      3, own ? own : color);
    }
}

/* The shade under the line is stronger the further it is from 0. */
static ph_color shade_at(const frame *self, int index, ph_color color)
{
    return ph_color_fade(color, 0.4F * fabsf(place_of(self, index).y - y_of(self, 0)) /
                                    ph_max(self->area.height, 1));
}

static void draw_line(ph_ui *ui, const frame *self, ph_color color)
{
    for (int i = 1; i < self->plot->count; i++)
        if (!is_gap(self, i - 1) && !is_gap(self, i))
            ph_draw_under_line(ui, place_of(self, i - 1), place_of(self, i), y_of(self, 0),
                               shade_at(self, i - 1, color), shade_at(self, i, color));
    for (int i = 1; i < self->plot->count; i++)
        if (!is_gap(self, i - 1) && !is_gap(self, i))
            ph_paint_line(ui, place_of(self, i - 1), place_of(self, i), 2.5F, color);
    for (int i = 0; i < self->plot->count; i++) {
        if (is_gap(self, i))
            continue;
        bool joined =
            (i > 0 && !is_gap(self, i - 1)) || (i + 1 < self->plot->count && !is_gap(self, i + 1));
        ph_color own = self->plot->points[i].color;
        if (own)
            ph_paint_circle(ui, place_of(self, i), DOT_RADIUS, own);
        else if (pitch_of(self) > 14 || !joined)
            ph_paint_circle(ui, place_of(self, i), 3.5F, color);
    }
}

ph_rect ph_paint_plot(ph_ui *ui, ph_rect area, const ph_plot *plot)
{
    PH_REQUIRE(ph_in_ui_or_painter(ui) && plot && (plot->points || plot->count <= 0), area);
    frame self = {plot, area, .slots = ph_max_int(plot->slots, plot->count)};
    if (plot->from || plot->to || (plot->count > 0 && plot->points[0].caption))
        self.area.height -= CAPTION_ROW;
    fit_values(&self);
    if (plot->unit)
        draw_scale(ui, &self);
    draw_notes(ui, &self);
    draw_captions(ui, &self);
    if (!plot->tracks)
        ph_paint_rect(ui, (ph_rect){self.area.x, y_of(&self, 0), self.area.width, 1}, 0,
                      ph_color_fade(PH_INK, 0.3F));
    (plot->line ? draw_line : draw_bars)(ui, &self, plot->color ? plot->color : PH_CALM);
    return self.area;
}
